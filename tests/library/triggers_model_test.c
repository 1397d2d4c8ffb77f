// Triggers against an all-pairs model, through seeded random sequences of calls.
#include "tests/support/test.h"
#include "tiltyard/hash.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"
#include "tiltyard/triggers.h"

#include <math.h>
#include <string.h>

enum {
    SHAPES = 160,
    STEPS = 40,
    SAMPLES = 24 ///< Moments at which the model looks along a sweep.
};

/// Shapes this near to touching may be judged either way.
static const double doubt = 1e-5;

typedef struct scene {
    ty_vec3 centre, extent;
    float smallest, largest; ///< Radii.
    float stride;            ///< The longest usual move.
    float moving_share;
    float tallest; ///< Cylinders are up to this much more than four radii high.
} scene;

typedef struct model_shape {
    ty_handle handle; ///< Zero if there is none.
    ty_trigger shape; ///< Its position is where the sweep ends.
    ty_vec3 from;
} model_shape;

typedef struct model {
    scene scene;
    ty_random random;
    ty_triggers *triggers;
    model_shape shapes[SHAPES]; ///< By tag.
    /// For each pair of tags that the events say is touching, the handle that the first had.
    ty_handle touching[SHAPES][SHAPES];
    bool entered[SHAPES][SHAPES]; ///< In the last step.
    uint64_t hash;
    int event_count;
} model;

static double along(float from, float to, double t) {
    return (double)from + ((double)to - (double)from) * t;
}

/// How far apart two shapes are at fraction `t` of the step; negative if they overlap.
static double gap_at(const model_shape *a, const model_shape *b, double t) {
    double x = along(a->from.x, a->shape.position.x, t) - along(b->from.x, b->shape.position.x, t);
    double y = along(a->from.y, a->shape.position.y, t) - along(b->from.y, b->shape.position.y, t);
    double z = along(a->from.z, a->shape.position.z, t) - along(b->from.z, b->shape.position.z, t);
    double radii = (double)a->shape.radius + (double)b->shape.radius;
    double above = fabs(y) - (double)(a->shape.height + b->shape.height) / 2;
    if (!a->shape.cylinder && !b->shape.cylinder) {
        return sqrt(x * x + y * y + z * z) - radii;
    }
    if (a->shape.cylinder && b->shape.cylinder) {
        return fmax(sqrt(x * x + z * z) - radii, above);
    }
    double ball = (double)(a->shape.cylinder ? b : a)->shape.radius;
    return hypot(fmax(sqrt(x * x + z * z) - (radii - ball), 0), fmax(above, 0)) - ball;
}

static ty_vec3 point_near(model *world, ty_vec3 centre, ty_vec3 extent) {
    centre.x += ty_random_float(&world->random, -extent.x, extent.x);
    centre.y += ty_random_float(&world->random, -extent.y, extent.y);
    centre.z += ty_random_float(&world->random, -extent.z, extent.z);
    return centre;
}

static void add_shape(model *world, int tag) {
    const scene *plan = &world->scene;
    model_shape *added = &world->shapes[tag];
    float radius =
        ty_exp(ty_random_float(&world->random, ty_log(plan->smallest), ty_log(plan->largest)));
    added->from = point_near(world, plan->centre, plan->extent);
    added->shape = ty_trigger_sphere(added->from, radius);
    if (ty_random_int(&world->random, 0, 2) == 0) {
        float height = ty_random_float(&world->random, 0, 4 * radius + plan->tallest);
        added->shape = ty_trigger_cylinder(added->from, radius, height);
    }
    added->shape.layers = (uint32_t)ty_random_int(&world->random, 1, 3);
    added->shape.mask = (uint32_t)ty_random_int(&world->random, 0, 3);
    added->shape.tag = tag;
    assert_ok(ty_triggers_add(world->triggers, &added->shape, &added->handle));
}

static void change_shape(model *world, int tag) {
    const scene *plan = &world->scene;
    model_shape *shape = &world->shapes[tag];
    ty_vec3 stride = {plan->stride, plan->extent.y > 0 ? plan->stride : 0, plan->stride};
    int choice = ty_random_int(&world->random, 0, 39);
    bool far = choice % 2 && choice < 6;
    ty_vec3 to = far ? point_near(world, plan->centre, plan->extent)
                     : point_near(world, shape->shape.position, stride);
    if (!shape->handle.generation) {
        add_shape(world, tag);
    } else if (choice < 2) {
        assert_ok(ty_triggers_remove(world->triggers, shape->handle));
        shape->handle = (ty_handle){0};
    } else if (choice < 5) {
        shape->from = shape->shape.position = to;
        assert_ok(ty_triggers_place(world->triggers, shape->handle, to));
    } else if (choice < 10) {
        ty_trigger read;
        assert_ok(ty_triggers_get(world->triggers, shape->handle, &read));
        assert_true(read.radius == shape->shape.radius && read.height == shape->shape.height &&
                    read.position.x == shape->shape.position.x && read.mask == shape->shape.mask);
        read.radius = ty_clamp(read.radius * ty_random_float(&world->random, 0.6f, 1.6f),
                               plan->smallest, plan->largest);
        read.mask = (uint32_t)ty_random_int(&world->random, 0, 3);
        read.layers = choice == 9 ? read.layers % 3 + 1 : read.layers;
        read.position = choice % 2 ? to : read.position;
        shape->shape = read;
        assert_ok(ty_triggers_set(world->triggers, shape->handle, &read));
    } else {
        shape->shape.position = to;
        assert_ok(ty_triggers_move(world->triggers, shape->handle, to));
    }
}

static void follow_event(model *world, const ty_trigger_event *event) {
    ty_handle *as_a = &world->touching[event->tag_a][event->tag_b];
    ty_handle *as_b = &world->touching[event->tag_b][event->tag_a];
    const model_shape *a = &world->shapes[event->tag_a];
    const model_shape *b = &world->shapes[event->tag_b];
    if (event->enter) {
        assert_int_equal(as_a->generation, 0);
        assert_true(ty_handle_equal(event->a, a->handle) && ty_handle_equal(event->b, b->handle));
        assert_true(a->shape.mask & b->shape.layers);
        assert_true(event->fraction > 0 || gap_at(a, b, 0) < doubt);
        world->entered[event->tag_a][event->tag_b] = true;
        world->entered[event->tag_b][event->tag_a] = true;
    } else {
        assert_true(ty_handle_equal(event->a, *as_a) && ty_handle_equal(event->b, *as_b));
    }
    if (event->fraction > 0) {
        assert_near(gap_at(a, b, (double)event->fraction), 0, 1e-4);
    }
    *as_a = event->enter ? event->a : (ty_handle){0};
    *as_b = event->enter ? event->b : (ty_handle){0};
    int words[] = {event->enter, event->tag_a, event->tag_b};
    world->hash = ty_hash(world->hash, words, sizeof words);
    world->event_count++;
}

static void check_pair(const model *world, int tag_a, int tag_b) {
    const model_shape *a = &world->shapes[tag_a];
    const model_shape *b = &world->shapes[tag_b];
    bool reported = world->touching[tag_a][tag_b].generation;
    if (!a->handle.generation || !b->handle.generation ||
        !(a->shape.mask & b->shape.layers || b->shape.mask & a->shape.layers)) {
        assert_false(reported);
        return;
    }
    double gap = gap_at(a, b, 1);
    assert_true(fabs(gap) < doubt || reported == (gap < 0));
    assert_true(!reported || ty_handle_equal(world->touching[tag_a][tag_b], a->handle));
    double travel = (double)(ty_vec3_distance(a->from, a->shape.position) +
                             ty_vec3_distance(b->from, b->shape.position));
    if (gap < travel && !world->entered[tag_a][tag_b] && gap_at(a, b, 0) > doubt) {
        for (int sample = 1; sample < SAMPLES; sample++) {
            assert_true(gap_at(a, b, (double)sample / SAMPLES) > -doubt);
        }
    }
}

static void step_model(model *world) {
    memset(world->entered, 0, sizeof world->entered);
    float fraction = 0;
    do {
        assert_ok(ty_triggers_step(world->triggers));
        ty_trigger_event_span events = ty_triggers_events(world->triggers);
        for (int i = 0; i < events.count; i++) {
            assert_true(events.items[i].fraction >= fraction);
            fraction = events.items[i].fraction;
            follow_event(world, &events.items[i]);
        }
    } while (ty_triggers_pending(world->triggers));
    for (int a = 0; a < SHAPES; a++) {
        for (int b = a + 1; b < SHAPES; b++) {
            check_pair(world, a, b);
        }
        world->shapes[a].from = world->shapes[a].shape.position;
    }
}

/// Returns a hash of the events.
static uint64_t run_scene(scene plan, int max_lanes, int max_events) {
    static model world;
    memset(&world, 0, sizeof world);
    world.scene = plan;
    world.random = ty_random_seeded(7);
    ty_triggers_def def = {.capacity = SHAPES, .max_events = max_events, .max_lanes = max_lanes};
    assert_ok(ty_triggers_create(&def, &world.triggers));
    for (int tag = 0; tag < SHAPES; tag++) {
        add_shape(&world, tag);
    }
    for (int step = 0; step < STEPS; step++) {
        // A burst in the middle wakes a world that has settled.
        float share = step == STEPS / 2 ? 2 : plan.moving_share;
        for (int change = 0; change < (int)(share * SHAPES); change++) {
            change_shape(&world, ty_random_int(&world.random, 0, SHAPES - 1));
        }
        step_model(&world);
    }
    ty_triggers_destroy(world.triggers);
    assert_true(world.event_count > SHAPES);
    return world.hash;
}

static void check_scene(scene plan) {
    uint64_t hash = run_scene(plan, 0, SHAPES * SHAPES);
    assert_int_equal(run_scene(plan, 4, 4 * SHAPES / 3), hash);
    assert_int_equal(run_scene(plan, 1, SHAPES * SHAPES), hash);
}

TEST(a_flat_crowd_matches_all_pairs) {
    check_scene((scene){.extent = {8, 0, 8},
                        .smallest = 0.25f,
                        .largest = 0.5f,
                        .stride = 0.05f,
                        .moving_share = 2});
}

TEST(a_tall_world_matches_all_pairs) {
    check_scene((scene){.extent = {2, 9, 2},
                        .smallest = 0.25f,
                        .largest = 0.4f,
                        .stride = 0.1f,
                        .moving_share = 1});
}

TEST(poles_among_spheres_match_all_pairs) {
    check_scene((scene){.extent = {3, 150, 3},
                        .smallest = 0.1f,
                        .largest = 1,
                        .stride = 0.5f,
                        .moving_share = 0.5f,
                        .tallest = 30});
}

TEST(mixed_sizes_match_all_pairs) {
    check_scene((scene){.extent = {20, 3, 20},
                        .smallest = 0.0001f,
                        .largest = 30,
                        .stride = 0.5f,
                        .moving_share = 1});
}

TEST(a_clump_matches_all_pairs) {
    check_scene((scene){.extent = {1.5f, 1, 1.5f},
                        .smallest = 0.3f,
                        .largest = 0.5f,
                        .stride = 0.05f,
                        .moving_share = 0.3f});
}

TEST(a_heap_matches_all_pairs) {
    check_scene((scene){.extent = {0.3f, 0, 0.3f},
                        .centre = {1, 0, 1},
                        .smallest = 0.15f,
                        .largest = 0.4f,
                        .stride = 0.02f,
                        .moving_share = 0.6f});
}

TEST(a_mostly_still_world_matches_all_pairs) {
    check_scene((scene){.extent = {3, 3, 3},
                        .smallest = 0.3f,
                        .largest = 0.4f,
                        .stride = 0.2f,
                        .moving_share = 0.05f});
}

TEST(a_far_corner_matches_all_pairs) {
    check_scene((scene){.centre = {16000, -16000, -16000},
                        .extent = {0.3f, 0, 0.3f},
                        .smallest = 0.01f,
                        .largest = 0.02f,
                        .stride = 0.004f,
                        .moving_share = 0.5f});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_crowd_matches_all_pairs),
        cmocka_unit_test(a_tall_world_matches_all_pairs),
        cmocka_unit_test(poles_among_spheres_match_all_pairs),
        cmocka_unit_test(mixed_sizes_match_all_pairs),
        cmocka_unit_test(a_clump_matches_all_pairs),
        cmocka_unit_test(a_heap_matches_all_pairs),
        cmocka_unit_test(a_mostly_still_world_matches_all_pairs),
        cmocka_unit_test(a_far_corner_matches_all_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
