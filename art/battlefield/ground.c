// Shapes and paints the ground of a battlefield, and the farmland round it. Covers are blended with
// a quadratic B-spline, so that their outlines show no steps from cell to cell.
#include "art/battlefield/parts.h"

enum {
    MAX_SAMPLES = 560 ///< Along each side.
};

static const struct {
    uint32_t paint;
    float wetness; ///< Water shows above a half.
} cover_looks[COVERS + 1] = {
    [COVER_GRASS] = {PAINT_MEADOW, 0.25f},
    [COVER_ROAD] = {PAINT_ROAD, 0.25f},
    [COVER_WOOD] = {PAINT_FOREST_FLOOR, 0.25f},
    [COVER_MARSH] = {PAINT_MARSH, 0.45f},
    [COVER_FORD] = {PAINT_SAND, 0.64f},
    [COVER_BRIDGE] = {PAINT_SAND, 1},
    [COVER_WATER] = {PAINT_SAND, 1},
    [COVER_ROCK] = {PAINT_ROCK, 0.25f},
    [COVER_PLATEAU] = {PAINT_FOREST_FLOOR, 0.25f},
};

static const uint32_t crops[] = {PAINT_GRASS_LUSH, PAINT_GRASS_DRY,      PAINT_GRASS_LUSH_MOWN,
                                 PAINT_STRAW_DARK, PAINT_GRASS_DRY_MOWN, PAINT_GRASS_LUSH,
                                 PAINT_HILL,       PAINT_GRASS_MOWN};

static const float plateau_height = 2.2f;
static const float pool_width = 3.6f, pool_wetness = 0.5f; // In a marsh.
static const float crest_height = 16; // At which grass is palest, so that hills show from above.
static const float terrace_height = 2.2f, contour_shade = 0.1f;
/// Brightness for each unit of slope along X and Z. The sun alone hardly shows a gentle hill.
static const ty_vec2 hill_shade = {1.0f, -1.7f};
static const float max_hill_shade = 0.26f;
static const float max_country_slope = 0.2f;

cover_t battlefield_cover(const battlefield_t *field, ty_vec2 place) {
    int column =
        (int)ty_clamp((place.x - field->area.x) / field->cell, 0, (float)field->columns - 1);
    int row = (int)ty_clamp((place.y - field->area.y) / field->cell, 0, (float)field->rows - 1);
    return field->covers.items[row * field->columns + column];
}

float battlefield_outside(const battlefield_t *field, ty_vec2 place) {
    rect_t area = field->area;
    return ty_vec2_distance(place, (ty_vec2){ty_clamp(place.x, area.x, area.x + area.width),
                                             ty_clamp(place.y, area.y, area.y + area.height)});
}

static ty_vec2 cell_centre(const battlefield_t *field, int column, int row) {
    return (ty_vec2){field->area.x + ((float)column + 0.5f) * field->cell,
                     field->area.y + ((float)row + 0.5f) * field->cell};
}

static bool is_plateau(const battlefield_t *field, int column, int row) {
    for (int i = 0; i < 9; i++) {
        cover_t cover =
            battlefield_cover(field, cell_centre(field, column + i % 3 - 1, row + i / 3 - 1));
        if (cover != COVER_ROCK && cover != COVER_PLATEAU) {
            return false;
        }
    }
    return true;
}

static float lattice_value(uint64_t seed, int x, int z) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1u ^ ((uint32_t)z + (uint32_t)seed * 7919) * 0x85EBCA6Bu;
    bits = (bits ^ bits >> 15) * 0xC2B2AE35u;
    return (float)(int)((bits ^ bits >> 13) & 0xFFFF) / 0xFFFF;
}

float battlefield_noise(uint64_t seed, ty_vec2 place, float width) {
    const float shift = 4096; // Keeps them positive, so that a cast rounds down.
    // The lattice is turned, so that its rows do not show.
    float x = (0.8f * place.x + 0.6f * place.y) / width + shift;
    float z = (0.8f * place.y - 0.6f * place.x) / width + shift;
    int left = (int)x, top = (int)z;
    float across = glm_smooth(x - (float)left);
    return ty_lerp(
        ty_lerp(lattice_value(seed, left, top), lattice_value(seed, left + 1, top), across),
        ty_lerp(lattice_value(seed, left, top + 1), lattice_value(seed, left + 1, top + 1), across),
        glm_smooth(z - (float)top));
}

static bool is_wet(cover_t cover) {
    return cover == COVER_FORD || cover == COVER_BRIDGE || cover == COVER_WATER;
}

/// The share of each cover round a place. Only rivers and roads go on beyond the map.
static void blend_covers(const battlefield_t *field, ty_vec2 place, float shares[COVERS + 1]) {
    ty_vec2 within = {(place.x - field->area.x) / field->cell,
                      (place.y - field->area.y) / field->cell};
    within = (ty_vec2){within.x - floorf(within.x), within.y - floorf(within.y)};
    float weights[2][3];
    for (int axis = 0; axis < 2; axis++) {
        float t = axis ? within.y : within.x;
        weights[axis][0] = (1 - t) * (1 - t) / 2;
        weights[axis][1] = 0.5f + t * (1 - t);
        weights[axis][2] = t * t / 2;
    }
    for (int z = 0; z < 3; z++) {
        for (int x = 0; x < 3; x++) {
            ty_vec2 at = {place.x + (float)(x - 1) * field->cell,
                          place.y + (float)(z - 1) * field->cell};
            cover_t cover = battlefield_cover(field, at);
            bool goes_on =
                is_wet(cover) || cover == COVER_ROAD || rect_contains(field->area, at.x, at.y);
            shares[goes_on ? cover : COVER_GRASS] += weights[0][x] * weights[1][z];
        }
    }
}

/// Narrows the blend at the edges of dry covers. A river's bank keeps its width.
static void sharpen(float shares[COVERS + 1]) {
    for (int cover = COVER_GRASS + 1; cover <= COVER_PLATEAU; cover++) {
        if (!is_wet((cover_t)cover) && shares[cover] > 0) {
            float change = glm_smoothstep(0.3f, 0.7f, shares[cover]) - shares[cover];
            change = fminf(change, shares[COVER_GRASS]);
            shares[cover] += change;
            shares[COVER_GRASS] -= change;
        }
    }
}

static ty_vec3 rgb_of(uint32_t paint) {
    color_t color = HEX(paint);
    return V3(color.r, color.g, color.b);
}

/// From 0 to 1 as `value` passes `edge`, over about a sample of noise that is `width` metres
/// across.
static float patch_of(const battlefield_t *field, float value, float edge, float width) {
    float blur = 0.6f * field->relief.spacing / width;
    return glm_smoothstep(edge - blur, edge + blur, value);
}

/// Level grass: patches of lush and of dry.
static ty_vec3 meadow_at(const battlefield_t *field, ty_vec2 place) {
    float width = field->margin / 6;
    float growth = 0.72f * battlefield_noise(field->seed, place, width) +
                   0.28f * battlefield_noise(field->seed + 7, place, width / 3.7f);
    ty_vec3 paint = ty_vec3_lerp(rgb_of(PAINT_MEADOW), rgb_of(PAINT_MEADOW_LUSH),
                                 0.5f * growth + 0.4f * patch_of(field, growth, 0.6f, width));
    float dry = 1 - patch_of(field, growth, 0.33f, width);
    return ty_vec3_lerp(paint, rgb_of(PAINT_MEADOW_DRY), 0.22f * dry);
}

/// Grass pales by steps as the ground rises, with a darker line at each, like a map's contours.
static ty_vec3 terraced(const battlefield_t *field, ty_vec3 grass, float height, float slope) {
    float spacing = field->relief.spacing, rise = terrace_height * fmaxf(spacing, 1);
    float steps = fmaxf(height, 0) / rise, whole = floorf(steps);
    // In samples, so that a step is equally crisp on any slope.
    float past_step = (steps - whole - 0.5f) * rise / (fmaxf(slope, 0.01f) * spacing);
    // Level ground shows none, nor does a slope so steep that they would run together.
    float crisp = glm_smoothstep(0.04f, 0.09f, slope) * (1 - glm_smoothstep(0.3f, 0.5f, slope));
    float level = rise * ty_lerp(steps, whole + glm_smoothstep(-1, 1, past_step), crisp);
    float line = crisp * (1 - glm_smoothstep(0, 1.6f, fabsf(past_step + 0.8f)));
    grass = ty_vec3_lerp(grass, rgb_of(PAINT_MEADOW_DRY), glm_clamp_zo((level - 1) / crest_height));
    return ty_vec3_scale(grass, 1 - contour_shade * line);
}

/// Crooked fields, with a dark line of hedge between them.
static ty_vec3 farmland_at(const battlefield_t *field, ty_vec2 place) {
    const float hedge_width = 0.035f; // Of a field's.
    float width = field->margin / 3.5f, bend = battlefield_noise(field->seed + 1, place, 3 * width);
    float z = (0.96f * place.y + 0.28f * place.x) / width + 0.8f * bend, row = floorf(z);
    float x = (0.96f * place.x - 0.28f * place.y) / (1.4f * width) + 0.37f * row + 0.5f * bend;
    float pick = lattice_value(field->seed, (int)floorf(x), (int)row);
    float from_hedge = 0.5f - fmaxf(fabsf(x - floorf(x) - 0.5f), fabsf(z - row - 0.5f));
    return ty_vec3_lerp(rgb_of(PAINT_FOREST_FLOOR), rgb_of(crops[(int)(pick * 7.99f)]),
                        glm_smoothstep(0, 1.5f * hedge_width, from_hedge + hedge_width / 3));
}

/// From 0 at the map's edge and at the relief's, to 1 between them.
static float country_share(const battlefield_t *field, float outside, float rise) {
    return glm_smoothstep(0, rise, outside) *
           (1 - glm_smoothstep(0.7f * field->margin, 0.95f * field->margin, outside));
}

static color_t paint_at(const battlefield_t *field, const relief_t *cells, ty_vec2 place,
                        float height) {
    float shares[COVERS + 1] = {0}, outside = battlefield_outside(field, place);
    // The wobble disguises the long steps of an outline that runs nearly along the cells.
    float wobble =
        field->cell * (battlefield_noise(field->seed + 6, place, 3.5f * field->cell) - 0.5f);
    blend_covers(field, (ty_vec2){place.x + wobble, place.y + wobble}, shares);
    sharpen(shares);
    ty_vec2 rise = {relief_height(cells, place.x + 1, place.y) - height,
                    relief_height(cells, place.x, place.y + 1) - height};
    ty_vec3 grass = meadow_at(field, place);
    if (outside > 0) {
        grass = ty_vec3_lerp(grass, farmland_at(field, place), country_share(field, outside, 3));
    } else {
        float shade = ty_clamp(ty_vec2_dot(rise, hill_shade), -max_hill_shade, max_hill_shade / 2);
        grass = ty_vec3_scale(terraced(field, grass, height, ty_vec2_length(rise)), 1 + shade);
    }
    float scale = fmaxf(1, field->relief.spacing);
    float mottle = battlefield_noise(field->seed + 2, place, pool_width * scale) - 0.5f;
    float river = shares[COVER_WATER] + shares[COVER_FORD] + shares[COVER_BRIDGE];
    float wetness = shares[COVER_MARSH] * pool_wetness * mottle + river * 0.1f * mottle;
    ty_vec3 paint = {0};
    for (int cover = 0; cover <= COVER_PLATEAU; cover++) {
        ty_vec3 own = cover == COVER_GRASS ? grass : rgb_of(cover_looks[cover].paint);
        paint = v3_step(paint, own, shares[cover]);
        wetness += shares[cover] * cover_looks[cover].wetness;
    }
    paint = ty_vec3_lerp(paint, rgb_of(PAINT_SAND), glm_clamp_zo(5 * river));
    paint = ty_vec3_scale(
        paint, 1 + 0.06f * mottle +
                   0.045f * (lattice_value(0, (int)(3 * place.x), (int)(3 * place.y)) - 0.5f));
    // The relief's edge goes on for ever, so it must be plain.
    float plain = glm_smoothstep(0.75f, 0.97f, outside / field->margin);
    paint = ty_vec3_lerp(paint, rgb_of(PAINT_MEADOW_LUSH), plain * shares[COVER_GRASS]);
    return (color_t){(uint8_t)paint.x, (uint8_t)paint.y, (uint8_t)paint.z,
                     (uint8_t)(255 * glm_clamp_zo(wetness))};
}

/// From 0, where a river leaves the map nearest to this place, to 1, well away from any.
static float away_from_rivers(const battlefield_t *field, ty_vec2 place) {
    const int probes = 8;
    float reach = field->margin / 2, nearest = reach;
    for (int i = -probes; i <= probes; i++) {
        float step = reach * (float)i / (float)probes;
        if (is_wet(battlefield_cover(field, (ty_vec2){place.x + step, place.y})) ||
            is_wet(battlefield_cover(field, (ty_vec2){place.x, place.y + step}))) {
            nearest = fminf(nearest, fabsf(step));
        }
    }
    return nearest / reach;
}

enum {
    HILL_SIDE = 28 ///< Samples of the country's hills, which are blended.
};

static relief_t country_hills(const battlefield_t *field, float heights[HILL_SIDE * HILL_SIDE]) {
    float width = fmaxf(field->area.width, field->area.height) + 2 * field->margin;
    relief_t hills = {HILL_SIDE, HILL_SIDE, field->relief.origin, width / (HILL_SIDE - 1), heights};
    for (int i = 0; i < HILL_SIDE * HILL_SIDE; i++) {
        int column = i % HILL_SIDE, row = i / HILL_SIDE;
        ty_vec2 place = {hills.origin.x + (float)column * hills.spacing,
                         hills.origin.y + (float)row * hills.spacing};
        heights[i] = max_country_slope * field->margin / 2 * away_from_rivers(field, place) *
                     battlefield_noise(field->seed + 3, place, field->margin / 1.6f);
    }
    return hills;
}

/// The map's heights, with the river's bed under each bridge and the inside of rock raised.
static void shape_cells(battlefield_t *field, const battlefield_def_t *def, float *heights) {
    for (int i = 0; i < field->columns * field->rows; i++) {
        heights[i] = def->map.heights ? def->map.heights[i] : 0;
    }
    relief_t cells = {field->columns, field->rows, cell_centre(field, 0, 0), field->cell, heights};
    for (int i = 0; i < field->structures.count; i++) {
        ty_obstacle shape = field->structures.items[i].shape;
        ty_vec2 middle = ty_vec2_lerp(shape.from, shape.to, 0.5f);
        ARRAY_PUSH(&field->decks, relief_height(&cells, middle.x, middle.y));
    }
    for (int i = 0; i < field->columns * field->rows; i++) {
        if (field->covers.items[i] == COVER_BRIDGE) {
            heights[i] = def->water_level - 1;
        } else if (is_plateau(field, i % field->columns, i / field->columns)) {
            field->covers.items[i] = COVER_PLATEAU;
            heights[i] += plateau_height;
        }
    }
}

void battlefield_shade(battlefield_t *field, ty_obstacle footprint, float margin, float strength) {
    const relief_t *relief = &field->relief;
    margin = fmaxf(margin, 1.2f * relief->spacing);
    float reach = footprint.radius + margin;
    int low[2], high[2];
    for (int axis = 0; axis < 2; axis++) {
        float origin = axis ? relief->origin.y : relief->origin.x;
        float a = axis ? footprint.from.y : footprint.from.x,
              b = axis ? footprint.to.y : footprint.to.x;
        // The outermost samples go on for ever, and are left alone.
        float last = (float)(axis ? relief->rows : relief->columns) - 2;
        low[axis] = (int)fmaxf((fminf(a, b) - reach - origin) / relief->spacing, 1);
        high[axis] = (int)fminf((fmaxf(a, b) + reach - origin) / relief->spacing, last);
    }
    for (int row = low[1]; row <= high[1]; row++) {
        for (int column = low[0]; column <= high[0]; column++) {
            ty_vec2 place = {relief->origin.x + (float)column * relief->spacing,
                             relief->origin.y + (float)row * relief->spacing};
            float outside =
                distance_to_line(footprint.from, footprint.to, place) - footprint.radius;
            color_t *paint = &field->paint.items[row * relief->columns + column];
            color_t shade = {22, 44, 44, paint->a};
            *paint = color_mix(*paint, shade, strength * (1 - glm_smoothstep(0, margin, outside)));
        }
    }
}

static relief_t empty_relief(const battlefield_t *field) {
    ty_vec2 size = {field->area.width + 2 * field->margin, field->area.height + 2 * field->margin};
    float spacing = fmaxf(field->cell / 2, fmaxf(size.x, size.y) / MAX_SAMPLES);
    return (relief_t){.columns = (int)(size.x / spacing) + 1,
                      .rows = (int)(size.y / spacing) + 1,
                      .origin = {field->area.x - field->margin, field->area.y - field->margin},
                      .spacing = spacing,
                      .low = INFINITY,
                      .high = -INFINITY,
                      .shallows = HEX(PAINT_WATER_SHALLOW),
                      .deeps = HEX(PAINT_WATER_DEEP),
                      .foam = HEX(PAINT_FOAM)};
}

void battlefield_shape(battlefield_t *field, const battlefield_def_t *def) {
    ARRAY(float) cell_heights = {0};
    shape_cells(field, def, ARRAY_EXTEND(&cell_heights, field->columns * field->rows));
    relief_t cells = {field->columns, field->rows, cell_centre(field, 0, 0), field->cell,
                      cell_heights.items};
    relief_t *relief = &field->relief;
    *relief = empty_relief(field);
    float hill_heights[HILL_SIDE * HILL_SIDE];
    relief_t hills = country_hills(field, hill_heights);
    int count = relief->columns * relief->rows;
    float *heights = ARRAY_EXTEND(&field->heights, count);
    color_t *paint = ARRAY_EXTEND(&field->paint, count);
    for (int i = 0; i < count; i++) {
        int column = i % relief->columns, row = i / relief->columns;
        ty_vec2 place = {relief->origin.x + (float)column * relief->spacing,
                         relief->origin.y + (float)row * relief->spacing};
        float height = relief_height(&cells, place.x, place.y);
        float outside = battlefield_outside(field, place);
        paint[i] = paint_at(field, &cells, place, height);
        if (outside > 0 && paint[i].a <= RELIEF_SHORE) {
            height *= 1 - glm_smoothstep(0, field->margin / 2, outside);
            height += relief_height(&hills, place.x, place.y) *
                      country_share(field, outside, 0.7f * field->margin);
        }
        heights[i] = fmaxf(height, def->water_level);
        relief->low = fminf(relief->low, heights[i]);
        relief->high = fmaxf(relief->high, heights[i]);
    }
    relief->heights = heights;
    relief->paint = paint;
    free(cell_heights.items);
}
