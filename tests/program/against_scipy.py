"""Compares the costs of `tiltyard assign` with SciPy's: against_scipy.py PROGRAM."""
import json
import subprocess
import sys
import tempfile
from typing import Any

import numpy
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

CASES = 200
ALLOWED_EXCESS = {"optimal": 1e-5, "fast": 0.02}


def make_points(random: Any, count: int) -> Any:
    index = numpy.arange(count)
    side = int(count**0.5) + 1
    angle = index * random.uniform(0.01, 2.4)
    clump = random.integers(5, size=count)
    kinds = [
        random.uniform(0, side, (count, 2)),
        numpy.c_[index % side, index // side],
        random.integers(4, size=(count, 2)),
        numpy.outer(random.integers(count, size=count), random.integers(-2, 3, size=2)),
        numpy.c_[numpy.cos(angle), numpy.sin(angle)] * (2 + 0.05 * index[:, None]),
        random.normal(0, side, (5, 2))[clump]
        + random.normal(size=(count, 2)) / 3.0 ** clump[:, None],
    ]
    return kinds[random.integers(len(kinds))] + random.choice([0, 0, 0, 40, 3000])


def check_case(program: str, folder: str, seed: int) -> None:
    random = numpy.random.default_rng(seed)
    counts = random.integers(1, [700, 700] if seed % 4 else [60, 60])
    units = make_points(random, counts[0])
    slots = make_points(random, counts[1] if seed % 5 < 2 else counts[0])
    costs = cdist(units, slots, "sqeuclidean")
    rows, columns = linear_sum_assignment(costs)
    least = costs[rows, columns].sum()
    walks = slots[columns] - units[rows]
    centred = ((walks - walks.mean(axis=0)) ** 2).sum()

    paths = [f"{folder}/units.csv", f"{folder}/slots.csv"]
    for path, points in zip(paths, [units, slots]):
        numpy.savetxt(path, points, delimiter=",", header="x,z", comments="")
    for method, excess in ALLOWED_EXCESS.items():
        options = ["--json"] + ["--fast"] * (method == "fast")
        result = json.loads(subprocess.check_output([program, "assign", *paths, *options]))
        pairs = {slot: unit for unit, slot in enumerate(result["slots"]) if slot is not None}
        cost = costs[list(pairs.values()), list(pairs)].sum()
        rounding = 1e-6 + 1e-13 * least
        if (
            len(pairs) != len(rows)
            or abs(cost - result["cost"]) > rounding
            or cost - least > excess * centred + rounding
        ):
            sys.exit(f"seed {seed}, {method}: {len(pairs)} pairs cost {cost}; SciPy has {least}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work:
        for case in range(CASES):
            check_case(sys.argv[1], work, case)
    print(f"{CASES} cases agree with SciPy")
