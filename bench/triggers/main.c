// Moving spheres with enter and exit events: ours beside Bullet's broad phase.
#include "bench/support/bench.h"
#include "bench/triggers/bullet.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"
#include "tiltyard/triggers.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SPHERES = 100000,
    WARM_UP_STEPS = 10,
    ROUNDS = 7
};

static const float top_speed = 3;
static const float step_seconds = 1.0f / 60;

typedef struct scene {
    const char *name;
    float room;         ///< Square metres for each sphere, or cubic ones in a cube.
    bool cube;          ///< Otherwise the spheres lie on the ground.
    int group_size;     ///< Spheres in each scattered group; 0 for one group of all.
    float scatter;      ///< Groups lie within this many metres of the origin.
    bool mixed;         ///< Radii from 0.1 to 16, with about the same area at each scale.
    float moving_share; ///< The rest stay still.
    double targets[3];  ///< Times Bullet's speed, at each size.
} scene;

static const int sizes[] = {1000, 10000, MOST_SPHERES};
static const scene scenes[] = {
    {.name = "even", .room = 1.8f, .moving_share = 1, .targets = {3, 5, 10}},
    {.name = "mixed", .room = 1.8f, .mixed = true, .moving_share = 1, .targets = {2, 2, 2}},
    {.name = "clumps",
     .room = 0.15f,
     .group_size = 200,
     .scatter = 500,
     .moving_share = 1,
     .targets = {2, 2, 2}},
    {.name = "far-flung",
     .room = 1.8f,
     .group_size = 10,
     .scatter = 16000,
     .moving_share = 1,
     .targets = {2, 2, 2}},
    {.name = "still", .room = 1.8f, .moving_share = 0.02f, .targets = {2, 2, 2}},
    {.name = "cube", .room = 1.8f, .cube = true, .moving_share = 1, .targets = {2, 2, 2}},
};

/// Each side has its own copy of the same motion.
typedef struct world {
    ty_vec3 positions[MOST_SPHERES], velocities[MOST_SPHERES], homes[MOST_SPHERES];
    float radii[MOST_SPHERES];
    ty_handle handles[MOST_SPHERES];
    int count, moving, steps_per_round;
    float half_side;
    int contacts; ///< Enters less exits.
    ty_triggers *triggers;
    bullet_spheres *bullet;
} world;

static ty_vec3 random_offset(ty_random *random, float reach, bool cube) {
    ty_vec3 offset = {ty_random_float(random, -reach, reach), 0, 0};
    offset.z = ty_random_float(random, -reach, reach);
    offset.y = cube ? ty_random_float(random, -reach, reach) : 0;
    return offset;
}

static void deal_world(world *side, const scene *plan, int count) {
    ty_random random = ty_random_seeded(1);
    int group_size = plan->group_size ? plan->group_size : count;
    float room = plan->room * (float)group_size;
    side->count = count;
    side->moving = (int)(plan->moving_share * (float)count);
    side->steps_per_round = 4 + 200000 / count;
    side->half_side = (plan->cube ? cbrtf(room) : sqrtf(room)) / 2;
    side->contacts = 0;
    for (int i = 0; i < count; i++) {
        side->homes[i] =
            i % group_size ? side->homes[i - 1] : random_offset(&random, plan->scatter, false);
        side->positions[i] =
            ty_vec3_add(side->homes[i], random_offset(&random, side->half_side, plan->cube));
        ty_vec3 heading = ty_vec3_normalize(random_offset(&random, 1, plan->cube));
        side->velocities[i] = ty_vec3_scale(heading, ty_random_float(&random, 0, top_speed));
        side->radii[i] = plan->mixed ? 0.1f / sqrtf(ty_random_float(&random, 4e-5f, 1))
                                     : ty_random_float(&random, 0.25f, 0.5f);
    }
}

static void bounce(float *position, float *velocity, float home, float half_side) {
    if (fabsf(*position + *velocity * step_seconds - home) > half_side) {
        *velocity = -*velocity;
    }
    *position += *velocity * step_seconds;
}

static void move_world(world *side) {
    for (int i = 0; i < side->moving; i++) {
        ty_vec3 *position = &side->positions[i];
        bounce(&position->x, &side->velocities[i].x, side->homes[i].x, side->half_side);
        bounce(&position->y, &side->velocities[i].y, side->homes[i].y, side->half_side);
        bounce(&position->z, &side->velocities[i].z, side->homes[i].z, side->half_side);
    }
}

static int step_ours(world *side) {
    for (int i = 0; i < side->moving; i++) {
        ty_triggers_move(side->triggers, side->handles[i], side->positions[i]);
    }
    bench_check(ty_triggers_step(side->triggers));
    ty_trigger_event_span events = ty_triggers_events(side->triggers);
    int change = 0;
    for (int i = 0; i < events.count; i++) {
        change += events.items[i].enter ? 1 : -1;
    }
    return change;
}

/// Nanoseconds for each sphere and step.
static double time_steps(world *side, int steps) {
    double seconds = 0;
    for (int step = 0; step < steps; step++) {
        move_world(side);
        double start = bench_wall_seconds();
        side->contacts += side->triggers
                              ? step_ours(side)
                              : bullet_spheres_step(side->bullet, side->positions, side->moving);
        seconds += bench_wall_seconds() - start;
    }
    return seconds * 1e9 / steps / side->count;
}

static double run_round(void *context) {
    world *side = context;
    return time_steps(side, side->steps_per_round);
}

/// Each shape is `like` the given one, but for its position and radius.
static void add_our_shapes(world *side, ty_trigger like) {
    ty_triggers_def def = ty_triggers_default();
    def.capacity = side->count;
    bench_check(ty_triggers_create(&def, &side->triggers));
    for (int i = 0; i < side->count; i++) {
        like.position = side->positions[i];
        like.radius = side->radii[i];
        bench_check(ty_triggers_add(side->triggers, &like, &side->handles[i]));
    }
}

static void compare(const scene *plan, int size) {
    static world ours, theirs;
    deal_world(&ours, plan, sizes[size]);
    deal_world(&theirs, plan, sizes[size]);
    add_our_shapes(&ours, ty_trigger_sphere((ty_vec3){0, 0, 0}, 0));
    theirs.bullet = bullet_spheres_create(theirs.positions, theirs.radii, theirs.count);
    time_steps(&ours, WARM_UP_STEPS);
    time_steps(&theirs, WARM_UP_STEPS);

    bench_side sides[] = {{.run = run_round, .context = &ours},
                          {.run = run_round, .context = &theirs}};
    bench_interleave(sides, 2, ROUNDS);
    // Bullet's side compares in floats, so a pair that just meets can differ.
    bench_require(abs(ours.contacts - theirs.contacts) <= 2, "the two sides' contacts differ");
    double ratio = sides[1].median / sides[0].median;
    bench_row("%s | %d | %.1f | %.1f | %.1f | %.1f× | %.0f× %s", plan->name, ours.count,
              2.0 * ours.contacts / ours.count, sides[0].median, sides[1].median, ratio,
              plan->targets[size], bench_verdict(ratio >= plan->targets[size]));
    ty_triggers_destroy(ours.triggers);
    bullet_spheres_destroy(theirs.bullet);
}

/// Shapes that a broad phase of spheres alone would find slow, beside their ordinary likes.
static void compare_hard_case(const char *name, const scene *plan, ty_trigger hard,
                              ty_trigger usual) {
    static world worlds[2];
    bench_side sides[] = {{.run = run_round, .context = &worlds[0]},
                          {.run = run_round, .context = &worlds[1]}};
    deal_world(&worlds[0], plan, sizes[1]);
    deal_world(&worlds[1], &scenes[0], sizes[1]);
    add_our_shapes(&worlds[0], hard);
    add_our_shapes(&worlds[1], usual);
    bench_interleave(sides, 2, ROUNDS);
    double ratio = sides[0].median / sides[1].median;
    bench_row("%s | %.1f | %.1f | %.1f× | 2× %s", name, sides[0].median, sides[1].median, ratio,
              bench_verdict(ratio <= 2));
    ty_triggers_destroy(worlds[0].triggers);
    ty_triggers_destroy(worlds[1].triggers);
}

int main(int argc, char **argv) {
    bench_table("scene | spheres | overlaps each | ours, ns | Bullet, ns | ratio | target");
    for (int i = 0; i < TY_COUNT_OF(scenes); i++) {
        for (int size = 0; size < TY_COUNT_OF(sizes) && bench_wants(argc, argv, scenes[i].name);
             size++) {
            compare(&scenes[i], size);
        }
    }
    if (bench_wants(argc, argv, "hard")) {
        const ty_vec3 origin = {0, 0, 0};
        bench_table("10,000 moving | ns | the usual, ns | over the usual | target");
        compare_hard_case("cylinders 100 m high", &scenes[0], ty_trigger_cylinder(origin, 0, 100),
                          ty_trigger_cylinder(origin, 0, 0.5f));
        compare_hard_case("no mask, on one spot", &(scene){.room = 1e-5f, .moving_share = 1},
                          (ty_trigger){.layers = 1}, ty_trigger_sphere(origin, 0));
    }
    return bench_finish();
}
