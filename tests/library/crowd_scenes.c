// Lays out the crowd's scenes.
#include "tests/library/crowd_scenes.h"

#include "tiltyard/assignment.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <stdlib.h>

static const float BLOCK_GAP = 10;
static const float WALL_RADIUS = 0.25f;
static const int MOST_OPTIMAL = 4096;

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static int block_side(int count) {
    return (int)ceilf(sqrtf((float)count));
}

/// From the first column of a block to its last.
static float block_width(int count) {
    return (float)(block_side(count) - 1) * SCENE_SPACING;
}

ty_vec2 scene_block_point(int i, int count) {
    int side = block_side(count), row = i / side;
    return (ty_vec2){(float)(i % side) * SCENE_SPACING - block_width(count) / 2,
                     (float)row * SCENE_SPACING - block_width(count) / 2};
}

static void send(crowd_scene *scene, int i, ty_vec2 from, ty_vec2 to) {
    scene->units[i].position = from;
    scene->slots[i] = to;
}

/// One block that goes from one centre to another.
static void send_block(crowd_scene *scene, int first, int count, ty_vec2 from, ty_vec2 to) {
    for (int i = 0; i < count; i++) {
        ty_vec2 point = scene_block_point(i, count);
        send(scene, first + i, ty_vec2_add(point, from), ty_vec2_add(point, to));
    }
}

/// Blocks that each cross the origin from one of the given sides.
static void cross_blocks(crowd_scene *scene, const ty_vec2 *sides, int blocks, float distance) {
    for (int block = 0; block < blocks; block++) {
        int first = scene->count * block / blocks, end = scene->count * (block + 1) / blocks;
        send_block(scene, first, end - first, ty_vec2_scale(sides[block], distance),
                   ty_vec2_scale(sides[block], -distance));
    }
}

static void stand_in_block(crowd_scene *scene) {
    send_block(scene, 0, scene->count, (ty_vec2){0}, (ty_vec2){0});
}

/// Deals the slots afresh, for the least sum of squared distances.
static void assign_slots(crowd_scene *scene) {
    size_t count = (size_t)scene->count;
    ty_vec2 *starts = calloc(count, sizeof *starts), *slots = calloc(count, sizeof *slots);
    int *answer = calloc(count, sizeof *answer);
    require(starts && slots && answer);
    for (size_t i = 0; i < count; i++) {
        starts[i] = scene->units[i].position;
        slots[i] = scene->slots[i];
    }
    ty_assignment_problem problem = {starts, scene->count, slots, scene->count,
                                     scene->count > MOST_OPTIMAL ? TY_ASSIGN_FAST
                                                                 : TY_ASSIGN_OPTIMAL};
    require(!ty_assign(&problem, NULL, answer).error);
    for (size_t i = 0; i < count; i++) {
        scene->slots[i] = slots[answer[i]];
    }
    free(starts);
    free(slots);
    free(answer);
}

/// Puts the slots on rings, from the given radius outward.
static void lay_rings(crowd_scene *scene, float inner_radius) {
    for (int i = 0, ring = 0; i < scene->count; ring++) {
        float radius = inner_radius + (float)ring * SCENE_SPACING;
        int room = (int)(TY_TAU * radius / SCENE_SPACING);
        room = room < scene->count - i ? room : scene->count - i;
        for (int j = 0; j < room; j++) {
            scene->slots[i++] =
                ty_vec2_rotate((ty_vec2){radius, 0}, TY_TAU * (float)j / (float)room);
        }
    }
}

void scene_march(crowd_scene *scene) {
    send_block(scene, 0, scene->count, (ty_vec2){-15, 0}, (ty_vec2){15, 0});
}

void scene_rings(crowd_scene *scene) {
    stand_in_block(scene);
    lay_rings(scene, block_width(scene->count) / 4 + SCENE_SPACING);
    assign_slots(scene);
}

static const ty_vec2 SIDES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void scene_swap(crowd_scene *scene) {
    cross_blocks(scene, SIDES, 2, (block_width(scene->count / 2) + BLOCK_GAP) / 2);
}

void scene_mirror(crowd_scene *scene) {
    scene_swap(scene);
    for (int i = 0; i < scene->count; i++) {
        scene->slots[i] = (ty_vec2){-scene->units[i].position.x, scene->units[i].position.y};
    }
}

void scene_crossroads(crowd_scene *scene) {
    cross_blocks(scene, SIDES + 1, 2, block_width(scene->count / 2) + BLOCK_GAP / 2);
}

void scene_four_ways(crowd_scene *scene) {
    cross_blocks(scene, SIDES, 4, block_width(scene->count / 4) + BLOCK_GAP / 2);
}

void scene_circle(crowd_scene *scene) {
    lay_rings(scene, block_width(scene->count) + SCENE_SPACING);
    for (int i = 0; i < scene->count; i++) {
        scene->units[i].position = ty_vec2_scale(scene->slots[i], -1);
    }
}

void scene_reverse(crowd_scene *scene) {
    stand_in_block(scene);
    for (int i = 0; i < scene->count; i++) {
        scene->slots[i] = ty_vec2_scale(scene->slots[i], -1);
    }
}

void scene_shuffle(crowd_scene *scene) {
    stand_in_block(scene);
    ty_random random = ty_random_seeded(1);
    for (int i = scene->count - 1; i > 0; i--) {
        int other = ty_random_int(&random, 0, i);
        ty_vec2 slot = scene->slots[i];
        scene->slots[i] = scene->slots[other];
        scene->slots[other] = slot;
    }
}

void scene_lines(crowd_scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        int file = i / 2;
        ty_vec2 from = {i % 2 ? BLOCK_GAP / 2 : -BLOCK_GAP / 2, (float)file * SCENE_SPACING};
        send(scene, i, from, (ty_vec2){-from.x, from.y});
    }
}

void scene_files(crowd_scene *scene) {
    float shift = (float)scene->count * SCENE_SPACING / 2 + BLOCK_GAP;
    for (int i = 0; i < scene->count; i++) {
        int rank = i / 2;
        float x = (float)rank * SCENE_SPACING;
        send(scene, i, (ty_vec2){i % 2 ? x : x - shift, 0}, (ty_vec2){i % 2 ? x - shift : x, 0});
    }
}

void scene_through(crowd_scene *scene) {
    int half = scene->count / 2;
    float distance = block_width(half) + BLOCK_GAP / 2;
    send_block(scene, 0, half, (ty_vec2){-distance, 0}, (ty_vec2){distance, 0});
    send_block(scene, half, scene->count - half, (ty_vec2){0}, (ty_vec2){0});
}

void scene_clumps(crowd_scene *scene) {
    enum {
        CLUMPS = 7
    };
    const float golden_angle = 2.39996f, packing = 1.35f * SCENE_RADIUS;
    stand_in_block(scene);
    for (int i = 0; i < scene->count; i++) {
        int clump = i % CLUMPS, member = i / CLUMPS;
        ty_vec2 centre = {block_width(scene->count) * (0.6f + 0.1f * (float)clump), 0};
        ty_vec2 offset = {packing * sqrtf((float)member + 0.5f), 0};
        scene->units[i].position =
            ty_vec2_add(ty_vec2_rotate(centre, golden_angle * (float)clump),
                        ty_vec2_rotate(offset, golden_angle * (float)member));
    }
    assign_slots(scene);
}

void scene_spiral(crowd_scene *scene) {
    const float pitch = 2.5f * SCENE_SPACING;
    stand_in_block(scene);
    float angle = TY_TAU;
    for (int i = 0; i < scene->count; i++) {
        float radius = pitch * angle / TY_TAU;
        scene->slots[i] = ty_vec2_rotate((ty_vec2){radius, 0}, angle);
        angle += SCENE_SPACING / radius;
    }
    assign_slots(scene);
}

void scene_mixed(crowd_scene *scene) {
    scene_swap(scene);
    ty_random random = ty_random_seeded(2);
    for (int i = 0; i < scene->count; i++) {
        scene->units[i].radius = ty_random_float(&random, 0.25f, 0.55f);
        scene->units[i].speed = ty_random_float(&random, 1.5f, 3.5f);
    }
}

void scene_far_swap(crowd_scene *scene) {
    const ty_vec2 far = {3000, -3000};
    scene_swap(scene);
    for (int i = 0; i < scene->count; i++) {
        send(scene, i, ty_vec2_add(scene->units[i].position, far),
             ty_vec2_add(scene->slots[i], far));
    }
}

static void add_wall(crowd_scene *scene, ty_vec2 from, ty_vec2 to) {
    scene->obstacles[scene->obstacle_count++] = (ty_obstacle){from, to, WALL_RADIUS};
}

/// A wall across the X axis, too long to walk round, with a gate three bodies wide.
static void add_gate(crowd_scene *scene, ty_vec2 at) {
    const float post = 3 * SCENE_RADIUS + WALL_RADIUS, length = 1000;
    add_wall(scene, (ty_vec2){at.x, at.y + post}, (ty_vec2){at.x, length});
    add_wall(scene, (ty_vec2){at.x, at.y - post}, (ty_vec2){at.x, -length});
}

/// A block that crosses a strip of ground along the X axis.
static void cross_strip(crowd_scene *scene, float width) {
    cross_blocks(scene, SIDES, 1, (block_width(scene->count) + width + BLOCK_GAP) / 2);
}

void scene_gate(crowd_scene *scene) {
    cross_strip(scene, 0);
    add_gate(scene, (ty_vec2){0});
}

void scene_two_gates(crowd_scene *scene) {
    cross_strip(scene, 8);
    add_gate(scene, (ty_vec2){-4, 6});
    add_gate(scene, (ty_vec2){4, -6});
}

void scene_pocket(crowd_scene *scene) {
    cross_strip(scene, 0);
    float side = block_width(scene->count) / 2 + 2, depth = block_width(scene->count) + 8;
    add_wall(scene, (ty_vec2){0, -side}, (ty_vec2){0, side});
    add_wall(scene, (ty_vec2){0, side}, (ty_vec2){-depth, side});
    add_wall(scene, (ty_vec2){0, -side}, (ty_vec2){-depth, -side});
}

void scene_forest(crowd_scene *scene) {
    const float width = 48;
    cross_strip(scene, width);
    ty_random random = ty_random_seeded(3);
    while (scene->obstacle_count < TY_OBSTACLE_LIMIT) {
        ty_vec2 at;
        at.x = ty_random_float(&random, -width / 2, width / 2);
        at.y = ty_random_float(&random, -width, width);
        scene->obstacles[scene->obstacle_count++] =
            (ty_obstacle){at, at, ty_random_float(&random, 0.3f, 1.2f)};
    }
}

crowd_scene scene_make(scene_layout *layout, int count) {
    crowd_scene scene = {
        .count = count,
        .units = calloc((size_t)count, sizeof *scene.units),
        .slots = calloc((size_t)count, sizeof *scene.slots),
        .handles = calloc((size_t)count, sizeof *scene.handles),
    };
    require(scene.units && scene.slots && scene.handles);
    for (int i = 0; i < count; i++) {
        scene.units[i] =
            (ty_unit_def){.facing = {1, 0}, .radius = SCENE_RADIUS, .speed = SCENE_SPEED};
    }
    layout(&scene);
    return scene;
}

void scene_free(crowd_scene *scene) {
    free(scene->units);
    free(scene->slots);
    free(scene->handles);
}

float scene_longest_trip(const crowd_scene *scene) {
    float longest = 0;
    for (int i = 0; i < scene->count; i++) {
        const ty_unit_def *unit = &scene->units[i];
        longest = fmaxf(longest, ty_vec2_distance(unit->position, scene->slots[i]) / unit->speed);
    }
    return longest;
}

ty_crowd *scene_crowd(const crowd_scene *scene, ty_crowd_def def) {
    def.capacity = scene->count;
    def.obstacle_capacity = scene->obstacle_count;
    ty_crowd *crowd;
    require(!ty_crowd_create(&def, &crowd).error);
    require(!ty_crowd_set_obstacles(crowd, scene->obstacles, scene->obstacle_count).error);
    for (int i = 0; i < scene->count; i++) {

        require(!ty_crowd_add(crowd, &scene->units[i], &scene->handles[i]).error);
        require(!ty_crowd_send(crowd, scene->handles[i], scene->slots[i], (ty_vec2){0}).error);
    }
    return crowd;
}
