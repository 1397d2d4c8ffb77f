// Slot assignment beside SciPy, then on shapes and sizes that SciPy cannot reach. One thread.
#include "bench/assignment/peer.h"
#include "bench/support/bench.h"
#include "tests/library/point_sets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SMALL = 100,
    YARDSTICK = 2048,
    MEDIUM = 4096,
    ARMY = 100000,
    HORDE = 1000000,
    SMALL_ROUNDS = 101,
    MEDIUM_ROUNDS = 9,
    LARGE_ROUNDS = 3,
    PEER_LIMIT_SECONDS = 15,
    MAX_CALLS = 10000,
};

static const double optimal_excess = 1e-5, fast_excess = 0.02;
static const double small_target = 5, each_target = 30, mean_target = 100;
static const double awkward_target = 8, horde_target = 14, call_target = 3;

typedef struct scene {
    const char *name;
    point_set units, slots;
    double extra_slots; ///< For each unit.
} scene;

static const scene main_scenes[] = {
    {.name = "turned", .units = SET_GRID, .slots = SET_TURNED},
    {.name = "rings", .units = SET_GRID, .slots = SET_RINGS},
    {.name = "scatter", .units = SET_SCATTER, .slots = SET_GRID},
    {.name = "hollow", .units = SET_GRID, .slots = SET_HOLLOW},
    {0},
};

static const scene awkward_scenes[] = {
    {.name = "even scatter to box", .units = SET_SCATTER, .slots = SET_GRID},
    {.name = "a heap, 2% more slots", .units = SET_HEAP, .slots = SET_GRID, .extra_slots = 0.02},
    {.name = "plus sign to line", .units = SET_PLUS, .slots = SET_LINE},
    {.name = "plus sign to three ranks", .units = SET_PLUS, .slots = SET_RANKS},
    {.name = "30 towns to 30 others", .units = SET_TOWNS, .slots = SET_TOWNS},
    {.name = "box to hollow square", .units = SET_GRID, .slots = SET_HOLLOW},
    {.name = "hollow square to plus sign", .units = SET_HOLLOW, .slots = SET_PLUS},
    {.name = "box to wide box", .units = SET_GRID, .slots = SET_WIDE},
    {.name = "box to spiral", .units = SET_GRID, .slots = SET_SPIRAL},
    {.name = "clumps to box", .units = SET_CLUMPS, .slots = SET_GRID},
    {.name = "clumps to clumps", .units = SET_CLUMPS, .slots = SET_CLUMPS},
    {.name = "12 repeated points to box", .units = SET_STACKS, .slots = SET_GRID},
    {.name = "two camps 3 km apart", .units = SET_CAMPS, .slots = SET_CAMPS},
    {.name = "1% more slots", .units = SET_SCATTER, .slots = SET_GRID, .extra_slots = 0.01},
    {.name = "30% more slots, 3 km off", .units = SET_FAR, .slots = SET_GRID, .extra_slots = 0.3},
    {.name = "10 times the slots", .units = SET_SCATTER, .slots = SET_GRID, .extra_slots = 9},
    {0},
};

typedef struct our_result {
    double seconds, cost;
} our_result;

static ty_vec2 *centred_points(point_set set, int count, uint64_t seed) {
    ty_vec2 *points = make_points(set, count, seed);
    double x = 0, y = 0;
    for (int i = 0; i < count; i++) {
        x += (double)points[i].x / count;
        y += (double)points[i].y / count;
    }
    for (int i = 0; set != SET_FAR && i < count; i++) {
        points[i] = (ty_vec2){points[i].x - (float)x, points[i].y - (float)y};
    }
    return points;
}

static ty_assignment_problem make_problem(const scene *kind, int units) {
    int slots = units + (int)(kind->extra_slots * units);
    return (ty_assignment_problem){centred_points(kind->units, units, 1), units,
                                   centred_points(kind->slots, slots, 2), slots, TY_ASSIGN_OPTIMAL};
}

static void free_problem(ty_assignment_problem problem) {
    free((void *)problem.units);
    free((void *)problem.slots);
}

/// Times the one-call form, so allocation is included.
static our_result run_ours(ty_assignment_problem problem, ty_assignment_method method, int rounds) {
    problem.method = method;
    int *slots = calloc((size_t)problem.unit_count, sizeof *slots);
    double times[BENCH_MAX_ROUNDS];
    for (int round = 0; round < rounds; round++) {
        double start = bench_thread_seconds();
        bench_check(ty_assign(&problem, NULL, slots));
        times[round] = bench_thread_seconds() - start;
    }
    our_result result = {bench_median(times, rounds), ty_assignment_cost(&problem, slots)};
    free(slots);
    return result;
}

/// Prints a row and returns the ratio.
static double compare(const scene *kind, int count, int peer_limit) {
    ty_assignment_problem problem = make_problem(kind, count);
    int rounds = count == SMALL ? SMALL_ROUNDS : MEDIUM_ROUNDS;
    our_result optimal = run_ours(problem, TY_ASSIGN_OPTIMAL, rounds);
    peer_result peer = run_scipy(&problem, count == SMALL ? rounds : 1, peer_limit);
    our_result fast = run_ours(problem, TY_ASSIGN_FAST, rounds);
    free_problem(problem);

    double least = peer.finished ? peer.cost : optimal.cost;
    bench_require(fabs(optimal.cost / least - 1) <= optimal_excess,
                  "the costs differ from SciPy's");
    bench_require(fast.cost / least - 1 <= fast_excess, "the fast method is out by over 2%");
    double ratio = peer.seconds / optimal.seconds;
    double target = count == SMALL ? small_target : each_target;
    bool has_target = count != SMALL || kind->units != SET_SCATTER;
    const char *over = peer.finished ? "" : "over ";
    bench_row("%s | %d | %s%.3f | %.3f | %s%.1f | %g: %s | %.3f | %.3f%%", kind->name, count, over,
              1e3 * peer.seconds, 1e3 * optimal.seconds, over, ratio, target,
              has_target ? bench_verdict(ratio >= target) : "not held", 1e3 * fast.seconds,
              100 * fabs(fast.cost / least - 1));
    return ratio;
}

static void compare_with_scipy(int peer_limit) {
    bench_table("scene | units | SciPy ms | optimal ms | ratio | target | fast ms | fast's excess");
    for (const scene *kind = main_scenes; kind->name; kind++) {
        compare(kind, SMALL, peer_limit);
    }
    double logs = 0, count = 0;
    for (const scene *kind = main_scenes; kind->name; kind++, count++) {
        logs += log(compare(kind, MEDIUM, peer_limit));
    }
    double mean = exp(logs / count);
    printf("\nGeometric mean at %d: %.0f (target %g: %s)\n", MEDIUM, mean, mean_target,
           bench_verdict(mean >= mean_target));
}

static void time_armies(void) {
    ty_assignment_problem yardstick = make_problem(&main_scenes[0], YARDSTICK);
    double limit = run_scipy(&yardstick, LARGE_ROUNDS, 0).seconds;
    free_problem(yardstick);
    printf("\nSciPy takes %.0f ms for %d (turned), which is the fast method's target for %d.\n",
           1e3 * limit, YARDSTICK, ARMY);
    bench_table("scene | fast ms | target | fast's excess | optimal ms");
    for (const scene *kind = main_scenes; kind->name; kind++) {
        ty_assignment_problem problem = make_problem(kind, ARMY);
        our_result fast = run_ours(problem, TY_ASSIGN_FAST, LARGE_ROUNDS);
        our_result optimal = run_ours(problem, TY_ASSIGN_OPTIMAL, 1);
        double excess = fast.cost / optimal.cost - 1;
        bench_row("%s | %.0f | %s | %.3f%% | %.0f", kind->name, 1e3 * fast.seconds,
                  bench_verdict(fast.seconds < limit && excess <= fast_excess), 100 * excess,
                  1e3 * optimal.seconds);
        free_problem(problem);
    }
}

static double milliseconds_for(const scene *kind, int count, ty_assignment_method method) {
    ty_assignment_problem problem = make_problem(kind, count);
    double seconds = run_ours(problem, method, count == MEDIUM ? LARGE_ROUNDS : 1).seconds;
    free_problem(problem);
    return 1e3 * seconds;
}

/// Each scene's optimal time, as a multiple of the even scatter's at that count.
static void time_awkward_scenes(void) {
    const int counts[] = {MEDIUM, ARMY};
    double even[2];
    bench_table("scene | optimal ms at 4,096 | of the scatter's | at 100,000 | of the scatter's | "
                "at most 8x");
    for (const scene *kind = awkward_scenes; kind->name; kind++) {
        double time[2];
        for (int i = 0; i < 2; i++) {
            time[i] = milliseconds_for(kind, counts[i], TY_ASSIGN_OPTIMAL);
            even[i] = kind == awkward_scenes ? time[i] : even[i];
        }
        bench_row("%s | %.1f | %.1fx | %.0f | %.1fx | %s", kind->name, time[0], time[0] / even[0],
                  time[1], time[1] / even[1],
                  bench_verdict(time[0] <= awkward_target * even[0] &&
                                time[1] <= awkward_target * even[1]));
    }
}

static void time_hordes(void) {
    bench_table("scene | fast ms at 100,000 | at 1,000,000 | growth | at most 14x");
    for (const scene *kind = main_scenes; kind->name; kind++) {
        double army = milliseconds_for(kind, ARMY, TY_ASSIGN_FAST),
               horde = milliseconds_for(kind, HORDE, TY_ASSIGN_FAST);
        bench_row("%s | %.0f | %.0f | %.1fx | %s", kind->name, army, horde, horde / army,
                  bench_verdict(horde <= horde_target * army));
    }
}

/// A new solver, so that the first touch of its memory counts too.
static void time_tick_budget(void) {
    bench_table("scene | calls at 100,000 | median ms | longest ms | at most 3x");
    for (const scene *kind = main_scenes; kind->name; kind++) {
        ty_assignment_problem problem = make_problem(kind, ARMY);
        problem.method = TY_ASSIGN_FAST;
        ty_assignment *solver = NULL;
        bench_check(ty_assignment_create(&(ty_assignment_def){.capacity = ARMY}, &solver));
        bench_check(ty_assignment_begin(solver, &problem));
        static double times[MAX_CALLS];
        int calls = 0;
        for (bool done = false; !done && calls < MAX_CALLS; calls++) {
            double start = bench_thread_seconds();
            done = ty_assignment_advance(solver, TY_ASSIGNMENT_TICK_BUDGET) == TY_ASSIGNMENT_DONE;
            times[calls] = 1e3 * (bench_thread_seconds() - start);
        }
        double median = bench_median(times, calls), longest = times[calls - 1];
        bench_row("%s | %d | %.1f | %.1f | %s", kind->name, calls, median, longest,
                  bench_verdict(longest <= call_target * median));
        ty_assignment_destroy(solver);
        free_problem(problem);
    }
}

int main(int argc, char **argv) {
    bool patient = argc == 2 && strcmp(argv[1], "full") == 0;
    if (bench_wants(argc, argv, patient ? "full" : "scipy")) {
        compare_with_scipy(patient ? 0 : PEER_LIMIT_SECONDS);
    }
    if (bench_wants(argc, argv, "armies")) {
        time_armies();
    }
    if (bench_wants(argc, argv, "budget")) {
        time_tick_budget();
    }
    if (bench_wants(argc, argv, "awkward")) {
        time_awkward_scenes();
    }
    if (bench_wants(argc, argv, "hordes")) {
        time_hordes();
    }
    return bench_finish();
}
