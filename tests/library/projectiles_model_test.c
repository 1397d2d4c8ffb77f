// Projectiles against a list of points that fly in small slices, through seeded random calls.
//
// The model solves for no hit. It flies each shot for as long as the set says that the shot flew,
// fails if it passes through a surface on the way, and checks that there was a reason to stop.
#include "tests/support/chance.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"
#include "tiltyard/projectiles.h"

#include <float.h>
#include <math.h>

enum {
    CAPACITY = 10,
    RECORDS = 16,
    SURFACES = 4,
    CALLS = 1500,
    YARD = 8 ///< Metres from the centre within which shots and surfaces start.
};

static const double longest_slice = 1e-3;

typedef struct model_shot {
    ty_handle handle; ///< Kept after the flight, to try as a stale one.
    bool flying;
    ty_projectile launch; ///< With its present air.
    double position[3], velocity[3], age;
    /// Its last clear height over each surface, or 0 if it has been beside it since.
    double sides[SURFACES];
} model_shot;

/// How often each thing happened, to show that the calls reach it.
typedef struct tally {
    int hits, moving_hits, expiries, escapes, refused_as_full;
} tally;

typedef struct model {
    ty_random random;
    ty_projectiles *set;
    ty_vec3 centre;
    double doubt;              ///< Metres by which the set and the model may differ.
    model_shot shots[RECORDS]; ///< By tag.
    ty_surface surfaces[SURFACES];
    int surface_count;
    tally *seen;
} model;

static double part(ty_vec3 vector, int axis) {
    return (double)(axis == 0 ? vector.x : axis == 1 ? vector.y : vector.z);
}

static double length(const double *vector) {
    return sqrt(vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]);
}

static void assert_vector(ty_vec3 actual, const double *expected, double tolerance) {
    for (int axis = 0; axis < 3; axis++) {
        assert_near(part(actual, axis), expected[axis], tolerance);
    }
}

static void accelerate(const ty_projectile *shot, const double *velocity, double *acceleration) {
    double through_air[3];
    for (int axis = 0; axis < 3; axis++) {
        through_air[axis] = velocity[axis] - part(shot->air, axis);
    }
    double braking = (double)shot->drag * length(through_air);
    for (int axis = 0; axis < 3; axis++) {
        acceleration[axis] =
            (part(shot->force, axis) - braking * through_air[axis]) / (double)shot->mass;
    }
    acceleration[1] -= (double)shot->gravity;
}

/// The midpoint method, which is exact for a parabola.
static void fly_slice(model_shot *shot, double seconds) {
    double acceleration[3], midway[3];
    accelerate(&shot->launch, shot->velocity, acceleration);
    for (int axis = 0; axis < 3; axis++) {
        midway[axis] = shot->velocity[axis] + acceleration[axis] * seconds / 2;
    }
    accelerate(&shot->launch, midway, acceleration);
    for (int axis = 0; axis < 3; axis++) {
        shot->position[axis] += midway[axis] * seconds;
        shot->velocity[axis] += acceleration[axis] * seconds;
    }
    shot->age += seconds;
}

/// How a shot lies to a surface.
typedef struct bearing {
    double offset[3];
    double height;     ///< Along the normal.
    double beyond_rim; ///< Negative over the face.
} bearing;

static bearing bearing_at(const model_shot *shot, const ty_surface *surface, double time) {
    bearing found = {0};
    double normal[3];
    for (int axis = 0; axis < 3; axis++) {
        normal[axis] = part(surface->normal, axis);
        found.offset[axis] = shot->position[axis] - part(surface->centre, axis) -
                             part(surface->velocity, axis) * time;
        found.height += found.offset[axis] * normal[axis];
    }
    found.height /= length(normal);
    double distance = length(found.offset);
    found.beyond_rim =
        sqrt(fabs(distance * distance - found.height * found.height)) - (double)surface->radius;
    return found;
}

static double beyond_world(const model_shot *shot) {
    const double *at = shot->position;
    return fmax(fabs(at[0]), fmax(fabs(at[1]), fabs(at[2]))) - (double)TY_WORLD_LIMIT;
}

static void assert_nothing_has_stopped(const model *world, model_shot *shot, double time) {
    assert_true(beyond_world(shot) < world->doubt);
    for (int i = 0; i < world->surface_count; i++) {
        bearing now = bearing_at(shot, &world->surfaces[i], time);
        if (now.beyond_rim > -world->doubt) {
            shot->sides[i] = 0;
        } else if (fabs(now.height) > world->doubt) {
            assert_true(now.height * shot->sides[i] >= 0);
            shot->sides[i] = now.height;
        }
    }
}

static void fly(const model *world, model_shot *shot, double seconds) {
    assert_true(shot->age + seconds < (double)shot->launch.lifetime + 1e-5);
    int slices = (int)ceil(seconds / longest_slice);
    assert_nothing_has_stopped(world, shot, 0);
    for (int slice = 1; slice <= slices; slice++) {
        fly_slice(shot, seconds / slices);
        assert_nothing_has_stopped(world, shot, seconds * slice / slices);
    }
}

/// With drag, the velocity of a hit is only interpolated.
static double velocity_doubt(const model_shot *shot) {
    return shot->launch.drag > 0 ? 0.02 : 1e-4;
}

static void check_ending(model *world, const model_shot *shot, const ty_hit *hit) {
    assert_true(ty_handle_equal(hit->projectile, shot->handle));
    assert_vector(hit->position, shot->position, world->doubt);
    assert_vector(hit->velocity, shot->velocity, velocity_doubt(shot));
    if (hit->surface == TY_NO_SURFACE) {
        bool expired = shot->age > (double)shot->launch.lifetime - 1e-5;
        assert_true(expired || beyond_world(shot) > -world->doubt);
        world->seen->expiries += expired;
        world->seen->escapes += !expired;
        return;
    }
    assert_true(hit->surface >= 0 && hit->surface < world->surface_count);
    const ty_surface *surface = &world->surfaces[hit->surface];
    bearing struck = bearing_at(shot, surface, (double)hit->time);
    assert_near(struck.height, 0, world->doubt);
    assert_true(struck.beyond_rim < world->doubt);
    assert_vector(hit->offset, struck.offset, world->doubt);
    world->seen->hits++;
    world->seen->moving_hits += surface->velocity.x != 0;
}

static const ty_hit *hit_with_tag(ty_hit_span hits, int tag) {
    for (int i = 0; i < hits.count; i++) {
        if (hits.items[i].tag == tag) {
            return &hits.items[i];
        }
    }
    return NULL;
}

static void follow_segment(model *world, const ty_segment *segment, float dt) {
    model_shot *shot = &world->shots[segment->tag];
    const ty_hit *hit = hit_with_tag(ty_projectiles_hits(world->set), segment->tag);
    assert_true(shot->flying && ty_handle_equal(segment->projectile, shot->handle));
    assert_true(!hit || (hit->time >= 0 && hit->time <= dt));
    assert_vector(segment->from, shot->position, world->doubt);
    fly(world, shot, (double)(hit ? hit->time : dt));
    assert_vector(segment->to, shot->position, world->doubt);
    if (hit) {
        check_ending(world, shot, hit);
        shot->flying = false;
    }
}

static ty_vec3 any_vector(model *world, float reach) {
    ty_vec3 vector;
    vector.x = ty_random_float(&world->random, -reach, reach);
    vector.y = ty_random_float(&world->random, -reach, reach);
    vector.z = ty_random_float(&world->random, -reach, reach);
    return vector;
}

static void forget_sides(model *world, int surface) {
    for (int tag = 0; tag < RECORDS; tag++) {
        world->shots[tag].sides[surface] = 0;
    }
}

static void replace_surface(model *world, int index) {
    ty_surface *surface = &world->surfaces[index];
    surface->centre = ty_vec3_add(world->centre, any_vector(world, YARD));
    surface->normal = one_in(&world->random, 4) ? (ty_vec3){0, 1, 0} : any_vector(world, 5);
    surface->radius = one_in(&world->random, 4) ? INFINITY : ty_random_float(&world->random, 1, 9);
    surface->velocity = any_vector(world, one_in(&world->random, 2) ? 6 : 0);
    forget_sides(world, index);
}

static void move_surfaces(model *world, float dt) {
    for (int i = 0; i < SURFACES; i++) {
        ty_surface *surface = &world->surfaces[i];
        surface->centre = ty_vec3_add(surface->centre, ty_vec3_scale(surface->velocity, dt));
        if (i >= world->surface_count ||
            ty_vec3_distance(surface->centre, world->centre) > 2 * YARD) {
            replace_surface(world, i);
        }
    }
}

static int count_flying(const model *world) {
    int count = 0;
    for (int tag = 0; tag < RECORDS; tag++) {
        count += world->shots[tag].flying;
    }
    return count;
}

static float any_step(model *world) {
    static const float usual[] = {0, 1e-7f, 1.0f / 240, 1.0f / 60, 1.0f / 60, 1.0f / 30};
    if (one_in(&world->random, 40)) {
        return one_in(&world->random, 4) ? FLT_MAX : ty_random_float(&world->random, 0, 4);
    }
    return one_in(&world->random, 4) ? ty_random_float(&world->random, 0, 0.3f)
                                     : usual[ty_random_int(&world->random, 0, 5)];
}

static void step_both(model *world) {
    float dt = any_step(world);
    int flew = count_flying(world);
    assert_ok(ty_projectiles_step(world->set, dt, world->surfaces, world->surface_count));
    ty_segment_span segments = ty_projectiles_segments(world->set);
    assert_int_equal(segments.count, flew);
    bool listed[RECORDS] = {0};
    for (int i = 0; i < segments.count; i++) {
        assert_in_range(segments.items[i].tag, 0, RECORDS - 1);
        assert_false(listed[segments.items[i].tag]);
        listed[segments.items[i].tag] = true;
        follow_segment(world, &segments.items[i], dt);
    }
    assert_int_equal(ty_projectiles_hits(world->set).count, flew - count_flying(world));
    move_surfaces(world, dt);
}

static void try_launch(model *world, int tag) {
    ty_projectile launch = {.tag = tag};
    launch.position = ty_vec3_add(world->centre, any_vector(world, YARD));
    launch.velocity = any_vector(world, one_in(&world->random, 10) ? 0 : 20);
    launch.gravity = one_in(&world->random, 4) ? 0 : ty_random_float(&world->random, 0, 20);
    launch.mass = ty_random_float(&world->random, 0.2f, 3);
    launch.force = any_vector(world, one_in(&world->random, 2) ? 4 : 0);
    launch.drag = one_in(&world->random, 2) ? ty_random_float(&world->random, 0, 0.01f) : 0;
    launch.air = any_vector(world, 10);
    launch.lifetime = one_in(&world->random, 20) ? 0 : ty_random_float(&world->random, 0, 3);

    model_shot *shot = &world->shots[tag];
    bool full = count_flying(world) == CAPACITY;
    assert_fails(ty_projectiles_add(world->set, &launch, &shot->handle),
                 full ? TY_ERROR_FULL : TY_OK);
    *shot = (model_shot){.handle = shot->handle, .flying = !full, .launch = launch};
    for (int axis = 0; axis < 3; axis++) {
        shot->position[axis] = part(launch.position, axis);
        shot->velocity[axis] = part(launch.velocity, axis);
    }
    world->seen->refused_as_full += full;
}

/// None of these may change anything.
static void make_bad_calls(const model *world, const model_shot *shot) {
    ty_projectiles *set = world->set;
    assert_fails(ty_projectiles_add(set, &(ty_projectile){.mass = 0}, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectiles_step(set, -1, NULL, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectiles_step(set, 1, &(ty_surface){.radius = 1}, 1), TY_ERROR_ARGUMENT);
    assert_fails(ty_projectiles_set_air(set, shot->handle, (ty_vec3){0, NAN, 0}),
                 shot->flying ? TY_ERROR_ARGUMENT : TY_ERROR_STALE_HANDLE);
}

static void clear_both(model *world) {
    ty_projectiles_clear(world->set);
    for (int tag = 0; tag < RECORDS; tag++) {
        world->shots[tag].flying = false;
    }
}

static void make_any_call(model *world) {
    int tag = ty_random_int(&world->random, 0, RECORDS - 1);
    int roll = ty_random_int(&world->random, 0, 199);
    model_shot *shot = &world->shots[tag];
    ty_error liveness = shot->flying ? TY_OK : TY_ERROR_STALE_HANDLE;
    if (roll == 0) {
        clear_both(world);
    } else if (roll < 5) {
        make_bad_calls(world, shot);
    } else if (roll < 8) {
        world->surface_count = ty_random_int(&world->random, 0, SURFACES);
    } else if (roll < 14) {
        replace_surface(world, tag % SURFACES);
    } else if (roll < 24) {
        assert_fails(ty_projectiles_remove(world->set, shot->handle), liveness);
        shot->flying = false;
    } else if (roll < 50) {
        shot->launch.air = any_vector(world, 10);
        assert_fails(ty_projectiles_set_air(world->set, shot->handle, shot->launch.air), liveness);
    } else if (roll < 130 && !shot->flying) {
        try_launch(world, tag);
    } else {
        step_both(world);
    }
}

static void check_every_handle(const model *world) {
    for (const model_shot *shot = world->shots; shot < world->shots + RECORDS; shot++) {
        ty_vec3 position, velocity;
        assert_fails(ty_projectiles_get(world->set, shot->handle, &position, &velocity),
                     shot->flying ? TY_OK : TY_ERROR_STALE_HANDLE);
        if (shot->flying) {
            assert_vector(position, shot->position, world->doubt);
            assert_vector(velocity, shot->velocity, 1e-3);
        }
    }
}

static tally play_seeds(int seeds, ty_vec3 centre, double doubt) {
    tally seen = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        model world = {.random = ty_random_seeded((uint64_t)seed),
                       .centre = centre,
                       .doubt = doubt,
                       .seen = &seen};
        assert_ok(ty_projectiles_create(&(ty_projectiles_def){.capacity = CAPACITY}, &world.set));
        move_surfaces(&world, 0);
        for (int call = 0; call < CALLS; call++) {
            make_any_call(&world);
            check_every_handle(&world);
        }
        ty_projectiles_destroy(world.set);
    }
    print_message("%d hits, %d on moving surfaces, %d expired, %d left the world, %d refused\n",
                  seen.hits, seen.moving_hits, seen.expiries, seen.escapes, seen.refused_as_full);
    assert_true(seen.moving_hits > 100 && seen.hits > seen.moving_hits + 100);
    assert_true(seen.expiries > 100 && seen.refused_as_full > 100);
    return seen;
}

TEST(random_calls_match_points_flown_in_small_slices_to_a_millimetre) {
    assert_int_equal(play_seeds(30, (ty_vec3){0, 0, 0}, 1e-3).escapes, 0);
}

// Floats are a millimetre apart there, and a moving surface reaches out by several of those.
TEST(they_match_in_a_corner_of_the_world_where_shots_leave_it) {
    const float near_edge = TY_WORLD_LIMIT - 2 * YARD - 1;
    assert_true(play_seeds(10, (ty_vec3){near_edge, -near_edge, -near_edge}, 0.02).escapes > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_match_points_flown_in_small_slices_to_a_millimetre),
        cmocka_unit_test(they_match_in_a_corner_of_the_world_where_shots_leave_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
