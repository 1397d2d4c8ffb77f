// The table of wall layouts, and fitting one to a company.
#include "games/formations/parade/rules/walls.h"

#include <math.h>

static const float small_company = 12; ///< Metres. Walls grow with a wider company.
static const float wall_radius = 0.3f;
static const float clearance = 3; ///< Between the ranks and the walls, on either side.

/// In metres: X runs across the company's front, and Z ahead from the first wall.
static const struct {
    int count;
    struct {
        ty_vec2 from, to;
    } walls[MAX_WALLS];
    float depth;
} layouts[WALL_LAYOUT_COUNT] = {
    [WALLS_GATE] = {.count = 2, .walls = {{{-16, 0}, {-1.4f, 0}}, {{1.4f, 0}, {16, 0}}}},
    [WALLS_TWO_GATES] = {.count = 4,
                         .walls = {{{-16, 0}, {-4.4f, 0}},
                                   {{-1.6f, 0}, {16, 0}},
                                   {{-16, 5}, {1.6f, 5}},
                                   {{4.4f, 5}, {16, 5}}},
                         .depth = 5},
    [WALLS_POCKET] = {.count = 3,
                      .walls = {{{-5, 0}, {-5, 5}}, {{-5, 5}, {5, 5}}, {{5, 5}, {5, 0}}},
                      .depth = 5},
};

parade_walls_t lay_walls(wall_layout_t layout, ty_frame frame, extent_t area) {
    ty_vec2 size = extent_size(area);
    float scale = fmaxf(1, size.x / small_company);
    parade_walls_t laid = {.layout = layout, .count = layouts[layout].count, .scale = scale};
    ty_vec2 start = {extent_middle(area).x, area.max.y + clearance * scale};
    for (int i = 0; i < laid.count; i++) {
        ty_vec2 from = ty_vec2_add(start, ty_vec2_scale(layouts[layout].walls[i].from, scale));
        ty_vec2 to = ty_vec2_add(start, ty_vec2_scale(layouts[layout].walls[i].to, scale));
        laid.items[i] = (ty_obstacle){.from = frame_to_ground(frame, from),
                                      .to = frame_to_ground(frame, to),
                                      .radius = wall_radius * scale};
    }
    start.y += (layouts[layout].depth + clearance) * scale + size.y / 2;
    laid.beyond = frame_to_ground(frame, start);
    return laid;
}
