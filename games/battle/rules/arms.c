// The three kinds of soldier, and the ranks of each shape.
#include "games/battle/rules/arms.h"

#include "games/common/rules/geometry.h"

#include <math.h>

// The radii and speeds keep a step of the crowd to one substep for foot, and two with horse.
const arms_t ARMS[TROOP_KIND_COUNT] = {
    [TROOP_SPEARS] = {.radius = 0.45f,
                      .mass = 90,
                      .speed = 3.3f,
                      .march_pace = 0.75f,
                      .charge_pace = 0.9f,
                      .spacing = {1.1f, 1.1f},
                      .depth = 0.4f,
                      .reach = 1.9f,
                      .force = 0.021f,
                      .guard = 1,
                      .has_shield = true},
    [TROOP_ARCHERS] = {.radius = 0.45f,
                       .mass = 70,
                       .speed = 3.3f,
                       .march_pace = 0.8f,
                       .charge_pace = 0.9f,
                       .spacing = {1.2f, 1.2f},
                       .depth = 0.4f,
                       .reach = 0.8f,
                       .force = 0.018f,
                       .guard = 0.8f},
    [TROOP_HORSE] = {.radius = 0.7f,
                     .mass = 500,
                     .speed = 6.7f,
                     .acceleration = 7,
                     .march_pace = 0.8f,
                     .charge_pace = 0.92f,
                     .spacing = {1.65f, 2.3f},
                     .depth = 0.55f,
                     .reach = 1.1f,
                     .force = 0.038f,
                     .guard = 1.7f,
                     .has_shield = true},
};

enum {
    MIN_FILES = 3,
    MIN_RANKS = 2,
    MIN_USUAL_RANKS = 3
};

static const float loose_spread = 2.3f;
static const float column_files = 0.5f; ///< Over the square root of the head count.
static const float ring_depth = 0.3f;   ///< Its ranks, likewise.
static const float drive_gain = 2.5f;
static const float backing = 0.75f; ///< The share of a rank's weight that reaches the next.

static int rounded(float value) {
    return (int)(value + 0.5f);
}

static int at_least(int value, int least) {
    return value > least ? value : least;
}

ty_vec2 layout_spacing(const layout_t *layout) {
    return ty_vec2_scale(ARMS[layout->kind].spacing,
                         layout->shape == SHAPE_LOOSE ? loose_spread : 1);
}

static int files_within_limits(const layout_t *layout, int files) {
    int most = (layout->count + MIN_RANKS - 1) / MIN_RANKS;
    int least = at_least(rounded(column_files * sqrtf((float)layout->count)), MIN_FILES);
    return at_least(files < most ? files : most, least);
}

int layout_files_for(const layout_t *layout, float width) {
    return files_within_limits(layout, rounded(width / layout_spacing(layout).x));
}

/// How many slots the front rank has room for.
static int front_length(const layout_t *layout) {
    float root = sqrtf((float)layout->count);
    if (layout->shape == SHAPE_WEDGE) {
        return 1;
    }
    if (layout->shape == SHAPE_RING) {
        ty_vec2 spacing = layout_spacing(layout);
        float ranks = (float)at_least(rounded(ring_depth * root), 1);
        return 1 +
               (int)((float)layout->count / ranks + TY_PI * spacing.y / spacing.x * (ranks - 1));
    }
    int ranks = at_least(rounded(ARMS[layout->kind].depth * root), MIN_USUAL_RANKS);
    int usual = (layout->count + ranks - 1) / ranks;
    return files_within_limits(layout, layout->shape == SHAPE_COLUMN ? 0
                                       : layout->files               ? layout->files
                                                                     : usual);
}

static float ring_radius(const layout_t *layout, int rank) {
    ty_vec2 spacing = layout_spacing(layout);
    return (float)front_length(layout) * spacing.x / TY_TAU - (float)rank * spacing.y;
}

/// How many slots a rank has, when those before it hold `before`.
static int rank_length(const layout_t *layout, int rank, int before) {
    int room =
        layout->shape == SHAPE_WEDGE ? rank + 1
        : layout->shape == SHAPE_RING
            ? rounded(fmaxf(ring_radius(layout, rank), 0) * TY_TAU / layout_spacing(layout).x)
            : front_length(layout);
    return at_least(room < layout->count - before ? room : layout->count - before, 1);
}

ty_vec2 layout_size(const layout_t *layout) {
    ty_vec2 spacing = layout_spacing(layout);
    if (layout->shape == SHAPE_RING) {
        float across = 2 * ring_radius(layout, 0) + spacing.x;
        return (ty_vec2){across, across};
    }
    bool is_wedge = layout->shape == SHAPE_WEDGE;
    float files = (float)front_length(layout);
    float ranks = ceilf(is_wedge ? sqrtf(2 * (float)layout->count + 0.25f) - 0.5f
                                 : (float)layout->count / files);
    return (ty_vec2){(is_wedge ? ranks : files) * spacing.x, ranks * spacing.y};
}

void layout_slots(const layout_t *layout, ty_vec2 *slots) {
    ty_vec2 spacing = layout_spacing(layout);
    float depths = 0;
    for (int rank = 0, placed = 0; placed < layout->count; rank++) {
        int length = rank_length(layout, rank, placed);
        int front = layout->shape == SHAPE_WEDGE ? rank + 1 : front_length(layout);
        // A short rear rank keeps to the files, so that its men can step up.
        float left = (float)(front - 1) / 2 - floorf((float)(front - length) / 2);
        float radius = layout->shape == SHAPE_RING ? fmaxf(ring_radius(layout, rank), 0) : 0;
        for (int file = 0; file < length; file++) {
            slots[placed++] =
                layout->shape == SHAPE_RING
                    ? ty_vec2_rotate((ty_vec2){0, radius}, TY_TAU * (float)file / (float)length)
                    : (ty_vec2){((float)file - left) * spacing.x, (float)-rank * spacing.y};
            depths += slots[placed - 1].y;
        }
    }
    for (int i = 0; i < layout->count; i++) {
        slots[i].y -= depths / (float)layout->count;
    }
}

void layout_drives(const layout_t *layout, float *drives) {
    for (int rank = 0, placed = 0; placed < layout->count; rank++) {
        int length = rank_length(layout, rank, placed);
        float weight = 0, plain = 0, share = 1;
        for (int behind = rank, before = placed; before < layout->count; behind++) {
            int pressing = rank_length(layout, behind, before);
            weight += share * (float)pressing / (float)length;
            plain += share;
            share *= backing;
            before += pressing;
        }
        for (int file = 0; file < length; file++) {
            drives[placed++] = fmaxf(1 + drive_gain * (weight / plain - 1), 1);
        }
    }
}

void placement_slots(const deployment_t *placement, ty_vec2 *slots) {
    layout_slots(&placement->layout, slots);
    for (int i = 0; i < placement->layout.count; i++) {
        slots[i] = frame_to_ground(placement->frame, slots[i]);
    }
}
