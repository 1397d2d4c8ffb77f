// The small parts at 1,000 and 1,000,000 items, and projectiles beside Bullet's rigid bodies.
#include "bench/parts/bullet.h"
#include "bench/parts/loads.h"
#include "bench/support/bench.h"

#include <stdlib.h>

enum {
    FEW = 1000,
    MANY = 1000000,
    ROUNDS = 7,
    RACE_STEPS = 40 ///< Too few for any shot to land.
};

/// Nanoseconds for each item and step.
static double time_steps(load *work, int steps) {
    double start = bench_thread_seconds();
    for (int step = 0; step < steps; step++) {
        work->part->step(work);
    }
    return (bench_thread_seconds() - start) * 1e9 / steps / work->count;
}

static double run_round(void *context) {
    load *work = context;
    return time_steps(work, 2 * MANY / work->count);
}

static void compare_sizes(const part *kind) {
    const int warm_up_steps = 90; // So that items have come and gone, and lie out of order.
    load few = start_load(kind, FEW);
    load many = start_load(kind, MANY);
    time_steps(&few, warm_up_steps);
    time_steps(&many, warm_up_steps);
    bench_side sides[] = {{.run = run_round, .context = &few},
                          {.run = run_round, .context = &many}};
    bench_interleave(sides, 2, ROUNDS);
    double growth = sides[1].median / sides[0].median;
    bench_row("%s | %.1f | %.1f | %.2f× | 2× %s", kind->name, sides[0].median, sides[1].median,
              growth, bench_verdict(growth <= 2));
    end_load(&few);
    end_load(&many);
}

/// The same shots on each side.
typedef struct race {
    int count;
    ty_vec3 ours, theirs; ///< Where the first shot got to.
} race;

static double race_ours(void *context) {
    race *heat = context;
    load work = start_load(&PARTS[0], heat->count);
    double nanoseconds = time_steps(&work, RACE_STEPS);
    bench_check(ty_projectiles_get(work.projectiles, work.handles[0], &heat->ours, NULL));
    end_load(&work);
    return nanoseconds;
}

static double race_bullet(void *context) {
    race *heat = context;
    load work = {.part = &PARTS[0], .random = ty_random_seeded(1)};
    ty_projectile *shots = calloc((size_t)heat->count, sizeof *shots);
    bench_require(shots, "out of memory");
    for (int i = 0; i < heat->count; i++) {
        shots[i] = random_shot(&work);
    }
    bullet_shots *bodies = bullet_shots_create(shots, heat->count);
    double start = bench_thread_seconds();
    for (int step = 0; step < RACE_STEPS; step++) {
        bullet_shots_step(bodies, STEP_SECONDS);
    }
    double seconds = bench_thread_seconds() - start;
    heat->theirs = bullet_shots_position(bodies, 0);
    bullet_shots_destroy(bodies);
    free(shots);
    return seconds * 1e9 / RACE_STEPS / heat->count;
}

static void compare_with_bullet(int count) {
    const float euler_error = 0.06f; // Bullet's steps fall g t dt / 2 further than the parabola.
    race heat = {.count = count};
    bench_side sides[] = {{.run = race_ours, .context = &heat},
                          {.run = race_bullet, .context = &heat}};
    bench_interleave(sides, 2, ROUNDS);
    bench_require(ty_vec3_distance(heat.ours, heat.theirs) < euler_error, "the flights differ");
    double ratio = sides[1].median / sides[0].median;
    bench_row("%d | %.1f | %.0f | %.0f× | 20× %s", count, sides[0].median, sides[1].median, ratio,
              bench_verdict(ratio >= 20));
}

int main(int argc, char **argv) {
    bench_table("part | ns each at 1,000 | at 1,000,000 | growth | target");
    for (const part *kind = PARTS; kind->name; kind++) {
        if (bench_wants(argc, argv, kind->name)) {
            compare_sizes(kind);
        }
    }
    if (bench_wants(argc, argv, "bullet")) {
        bench_table("projectiles | ours, ns | Bullet, ns | ratio | target");
        compare_with_bullet(FEW);
        compare_with_bullet(10 * FEW);
    }
    return bench_finish();
}
