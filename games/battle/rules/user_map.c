// Fits a player's map to the field, and finds room on it for each regiment.
#include "games/battle/rules/user_map.h"

#include "games/rules.h"

#include <math.h>

enum {
    MAX_CELLS = MAX_FIELD_CELLS * MAX_FIELD_CELLS,
    MARSH_BELOW = 128, ///< Of a cell's speed.
    WOOD_BELOW = 230
};

static const float widest_cell = 4;    ///< Metres that a cell of the map may be stretched to.
static const float widest_field = 640; ///< Metres, up to which a map's cells are 1 m at least.
static const float sides_apart = 24;   ///< The least metres between two enemies at the start.

static const ty_status NO_ROOM = {TY_ERROR_NO_SOLUTION, "the map has no room for the armies"};

typedef struct survey {
    ty_map_view grid;
    int32_t regions[MAX_CELLS]; ///< Each open cell's region, by the first cell of that plus one.
    int32_t pending[MAX_CELLS];
    /// How many blocked cells lie before each corner of the grid, on both axes.
    int32_t blocked[MAX_FIELD_CELLS + 1][MAX_FIELD_CELLS + 1];
} survey_t;

/// A rectangle on the ground.
typedef struct plot {
    ty_vec2 middle, half;
} plot_t;

/// The terrain of the map's cells under one of the field's. It is rock if half of them are blocked.
static terrain_t sample(user_map_t map, float column, float row, float span) {
    int blocked = 0, count = 0, speeds = 0;
    int first_column = (int)floorf(column + fminf(span, 1) / 2);
    int first_row = (int)floorf(row + fminf(span, 1) / 2), side = (int)fmaxf(span + 0.5f, 1);
    for (int r = first_row; r < first_row + side; r++) {
        for (int c = first_column; c < first_column + side; c++) {
            bool is_inside = r >= 0 && c >= 0 && r < map.rows && c < map.columns;
            int speed = is_inside ? map.cells[r * map.columns + c] : TY_CELL_BLOCKED;
            blocked += speed == TY_CELL_BLOCKED;
            speeds += speed;
            count++;
        }
    }
    if (2 * blocked >= count) {
        return TERRAIN_ROCK;
    }
    int speed = speeds / (count - blocked);
    return speed < MARSH_BELOW ? TERRAIN_MARSH : speed < WOOD_BELOW ? TERRAIN_WOOD : TERRAIN_GRASS;
}

static float longest_side(user_map_t map) {
    return (float)(map.columns > map.rows ? map.columns : map.rows);
}

float user_map_half_width(user_map_t map, float usual) {
    return fmaxf(usual, fminf(longest_side(map), widest_field) / 2);
}

static void stretch_map(user_map_t map, const ty_map_view *grid, uint8_t *terrain) {
    float span = fmaxf(longest_side(map) / (float)grid->columns, grid->cell / widest_cell);
    float middle = (float)grid->columns / 2;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            terrain[row * grid->columns + column] =
                (uint8_t)sample(map, ((float)column - middle) * span + (float)map.columns / 2,
                                ((float)row - middle) * span + (float)map.rows / 2, span);
        }
    }
}

/// Marks the region of an open cell, and returns its size.
static int flood(survey_t *survey, const uint8_t *terrain, int first) {
    int side = survey->grid.columns, count = 1;
    survey->pending[0] = first;
    survey->regions[first] = first + 1;
    for (int i = 0; i < count; i++) {
        int cell = survey->pending[i];
        const int next[] = {cell % side > 0 ? cell - 1 : -1, cell % side < side - 1 ? cell + 1 : -1,
                            cell - side, cell + side < side * side ? cell + side : -1};
        for (int way = 0; way < TY_COUNT_OF(next); way++) {
            if (next[way] >= 0 && !survey->regions[next[way]] &&
                terrain[next[way]] != TERRAIN_ROCK) {
                survey->regions[next[way]] = first + 1;
                survey->pending[count++] = next[way];
            }
        }
    }
    return count;
}

/// Counts every cell outside the largest region as blocked, so that the armies can meet.
static void survey_terrain(survey_t *survey, const uint8_t *terrain) {
    int side = survey->grid.columns, largest = 0, best = -1;
    for (int cell = 0; cell < side * side; cell++) {
        bool is_new = terrain[cell] != TERRAIN_ROCK && !survey->regions[cell];
        int size = is_new ? flood(survey, terrain, cell) : 0;
        best = size > largest ? cell + 1 : best;
        largest = size > largest ? size : largest;
    }
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            survey->blocked[row + 1][column + 1] =
                survey->blocked[row][column + 1] + survey->blocked[row + 1][column] -
                survey->blocked[row][column] + (survey->regions[row * side + column] != best);
        }
    }
}

static bool is_open(const survey_t *survey, plot_t plot) {
    const ty_map_view *grid = &survey->grid;
    int left = (int)floorf((plot.middle.x - plot.half.x - grid->origin.x) / grid->cell);
    int right = (int)ceilf((plot.middle.x + plot.half.x - grid->origin.x) / grid->cell);
    int top = (int)floorf((plot.middle.y - plot.half.y - grid->origin.y) / grid->cell);
    int bottom = (int)ceilf((plot.middle.y + plot.half.y - grid->origin.y) / grid->cell);
    return left >= 0 && top >= 0 && right <= grid->columns && bottom <= grid->rows &&
           survey->blocked[bottom][right] - survey->blocked[top][right] ==
               survey->blocked[bottom][left] - survey->blocked[top][left];
}

/// Whether a plot is clear of those taken so far, which are the two sides' in turn.
static bool is_free(plot_t plot, const plot_t *taken, int count) {
    for (int i = 0; i < count; i++) {
        float margin = (count - i) % SIDE_COUNT ? sides_apart : 0;
        if (fabsf(plot.middle.x - taken[i].middle.x) < plot.half.x + taken[i].half.x + margin &&
            fabsf(plot.middle.y - taken[i].middle.y) < plot.half.y + taken[i].half.y + margin) {
            return false;
        }
    }
    return true;
}

/// Moves a plot to the nearest place that is open and free. False if there is none.
static bool find_room(const survey_t *survey, plot_t *plot, const plot_t *taken, int count) {
    const ty_map_view *grid = &survey->grid;
    ty_vec2 wanted = plot->middle;
    float least = INFINITY;
    for (int row = 0; row < grid->rows; row++) {
        for (int column = 0; column < grid->columns; column++) {
            plot_t tried = {{grid->origin.x + (float)column * grid->cell,
                             grid->origin.y + (float)row * grid->cell},
                            plot->half};
            float x = tried.middle.x - wanted.x, z = tried.middle.y - wanted.y;
            if (x * x + z * z < least && is_open(survey, tried) && is_free(tried, taken, count)) {
                least = x * x + z * z;
                *plot = tried;
            }
        }
    }
    return least < INFINITY;
}

/// Places every regiment in line or, if `in_blocks`, about as deep as it is wide.
static bool deploy(const survey_t *survey, scenario_t *scenario, bool in_blocks) {
    plot_t taken[SIDE_COUNT * MAX_REGIMENTS];
    scenario_t placed = *scenario;
    for (int count = 0; count < TY_COUNT_OF(taken); count++) {
        muster_t *muster = &placed.musters[count % SIDE_COUNT][count / SIDE_COUNT];
        if (muster->count == 0) {
            break;
        }
        muster->files = in_blocks ? (int)sqrtf((float)muster->count) : 0;
        deployment_t placement = muster_placement(muster, count % SIDE_COUNT);
        ty_vec2 size = layout_size(&placement.layout);
        taken[count] = (plot_t){muster->place, {size.x / 2 + 1, size.y / 2 + 1}};
        if (!find_room(survey, &taken[count], taken, count)) {
            return false;
        }
        muster->place = taken[count].middle;
    }
    *scenario = placed;
    return true;
}

ty_status user_map_fit(user_map_t map, ty_allocator allocator, field_t *field,
                       scenario_t *scenario) {
    if (map.columns > MAX_USER_MAP_SIDE || map.rows > MAX_USER_MAP_SIDE) {
        return (ty_status){TY_ERROR_FULL, "a battle's map has at most 2,048 cells a side"};
    }
    survey_t *survey = rules_allocate(allocator, sizeof *survey);
    if (!survey) {
        return OUT_OF_MEMORY;
    }
    survey->grid = ty_map_cells(field->map);
    stretch_map(map, &survey->grid, field->terrain);
    survey_terrain(survey, field->terrain);
    bool fits = deploy(survey, scenario, false) || deploy(survey, scenario, true);
    rules_release(allocator, survey);
    scenario->ground = (ground_plan_t){.half_width = field->half_width};
    return fits ? (ty_status){TY_OK, "no error"} : NO_ROOM;
}
