"""Times SciPy on one problem: peer.py FILE ROUNDS SECONDS.

FILE holds the units and then as many slots, as pairs of floats. Prints the median seconds, cost
matrix included, and the least cost. After SECONDS (0 for never) it ends without printing.
"""
import signal
import statistics
import sys
import time

import numpy
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist


def main(path: str, rounds: int, limit: int) -> None:
    units, slots = numpy.fromfile(path, numpy.float32).astype(float).reshape(2, -1, 2)
    times = []
    signal.alarm(limit)
    for _ in range(rounds):
        start = time.thread_time()
        costs = cdist(units, slots, "sqeuclidean")
        pairs = linear_sum_assignment(costs)
        times.append(time.thread_time() - start)
    print(statistics.median(times), costs[pairs].sum())


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
