// The table of presets, and resizing a formation.
#include "games/formations/parade/rules/presets.h"

#include "games/common/rules/geometry.h"
#include "games/rules.h"

#include <math.h>

/// A value that is not named takes its default.
static const struct {
    ty_shape shape;
    struct {
        const char *name;
        float value;
    } values[5];
} presets[PRESET_COUNT] = {
    [PRESET_PHALANX] = {TY_SHAPE_BOX, {{"width", 12}, {"depth", 6}, {"spread", 0.9f}}},
    [PRESET_STAGGERED] = {TY_SHAPE_BOX,
                          {{"width", 9}, {"depth", 8}, {"nth_offset", 0.5f}, {"spread", 1.4f}}},
    [PRESET_HOLLOW_SQUARE] = {TY_SHAPE_BOX, {{"width", 15}, {"depth", 15}, {"hollow", 1}}},
    [PRESET_RABBLE] = {TY_SHAPE_DISC, {{"amount", 72}, {"noise", 0.55f}, {"spread", 1.5f}}},
    [PRESET_THREE_RINGS] = {TY_SHAPE_RADIAL,
                            {{"amount", 90}, {"rings", 3}, {"radius", 4.2f}, {"ring_offset", 2}}},
    [PRESET_SPIRAL] =
        {TY_SHAPE_RADIAL,
         {{"amount", 120}, {"radius", 3.2f}, {"rotations", 4}, {"radius_growth", 0.06f}}},
    [PRESET_STAR] = {TY_SHAPE_PATH, {{"amount", 140}, {"ranks", 2}, {"scale", 1.5f}}},
    [PRESET_ARROWHEAD] = {TY_SHAPE_WEDGE, {{"depth", 12}}},
    [PRESET_CRESCENT] = {TY_SHAPE_ARC, {{"amount", 144}, {"ranks", 4}, {"radius", 10}}},
    [PRESET_COHORT] = {TY_SHAPE_BOX, {{"width", 40}, {"depth", 25}}},
    [PRESET_LEGION] = {TY_SHAPE_DISC, {{"amount", 10000}}},
    [PRESET_HOST] = {TY_SHAPE_BOX, {{"width", 400}, {"depth", 250}}},
};

void apply_preset(ty_formation *formation, preset_t which) {
    ty_formation defaults = ty_formation_default();
    formation->shape = presets[which].shape;
    if (formation->shape == TY_SHAPE_PATH) {
        formation->path.path = defaults.path.path;
    }
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    for (int i = 0; i < table.count; i++) {
        expect_ok(ty_parameter_set(&table.items[i], formation,
                                   ty_parameter_get(&table.items[i], &defaults)));
    }
    for (int i = 0; presets[which].values[i].name; i++) {
        expect_ok(ty_parameter_set(ty_parameter_find(table, presets[which].values[i].name),
                                   formation, (double)presets[which].values[i].value));
    }
}

void pick_shape(ty_formation *formation, ty_shape shape, int head_count, int capacity) {
    formation->shape = shape;
    // A box or wedge can round up past the capacity, and is then asked for a little less.
    int count = 0;
    while (!ty_formation_fit(formation, head_count).error &&
           !ty_formation_count(formation, &count).error && count > capacity) {
        head_count -= count - capacity;
    }
}

static int whole_within(float value, int min, int max) {
    return (int)ty_clamp(value + 0.5f, (float)min, (float)(max > min ? max : min));
}

/// False if no such box has exactly `count` slots.
static bool set_box_files(ty_box_shape *box, int files, int count) {
    int sides = (count + 4) / 2;
    if (box->hollow && sides >= 6 && count % 2 == 0) {
        box->width = whole_within((float)files, 3, sides - 3);
        box->depth = sides - box->width;
    } else if (count % files == 0) {
        *box =
            (ty_box_shape){.width = files, .depth = count / files, .nth_offset = box->nth_offset};
    } else {
        return false;
    }
    return true;
}

void set_frontage(ty_formation *formation, float present, float wanted) {
    const float min_spread = 0.75f;
    int count = 0;
    expect_ok(ty_formation_count(formation, &count));
    int files = whole_within(wanted / fmaxf(formation->spread, min_spread) + 1, 1, count);
    if (formation->shape == TY_SHAPE_BOX && !set_box_files(&formation->box, files, count)) {
        formation->shape = TY_SHAPE_LINE;
        formation->line = (ty_line_shape){.amount = count};
    }
    if (formation->shape == TY_SHAPE_LINE) {
        formation->line.ranks = (count + files - 1) / files;
    } else if (formation->shape != TY_SHAPE_BOX && present > 0) {
        formation->spread =
            fmaxf(formation->spread * wanted / present, fminf(formation->spread, min_spread));
    }
}

void follow_path(ty_formation *formation, const ty_path *path, int head_count) {
    const float step = 0.9f;
    const float max_thickness = 0.12f; // Of the line's length.
    const float free_ranks = 3;        // Up to this many ranks, the line keeps its size.
    float length = 0;
    for (int i = 1; i < path->count; i++) {
        length += ty_vec2_distance(path->points[i - 1], path->points[i]);
    }
    float room = (float)head_count * step;
    float needed = fminf(room / free_ranks, sqrtf(room / max_thickness));
    float scale = fmaxf(1, needed / fmaxf(length, 1));
    formation->shape = TY_SHAPE_PATH;
    formation->path = (ty_path_shape){.amount = head_count,
                                      .ranks = (int)ceilf(room / (fmaxf(length, 1) * scale)),
                                      .scale = scale,
                                      .path = *path};
    formation->spread = 1;
    ty_vec2 middle = extent_middle(extent_of(path->points, path->count));
    for (int i = 0; i < path->count; i++) {
        formation->path.path.points[i] = ty_vec2_sub(path->points[i], middle);
    }
    formation->offset_x = middle.x;
    formation->offset_z = middle.y;
}
