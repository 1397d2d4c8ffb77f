// The table of wall layouts, and fitting one to a company.
#include "games/formations/parade/rules/walls.h"

#include <math.h>

static const float small_company = 12; ///< Metres. Walls grow with a wider company.
static const float site_half_width = 17;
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

site_t site_before(ty_frame frame, extent_t area) {
    frame.position = frame_to_ground(frame, (ty_vec2){extent_middle(area).x, area.max.y});
    return (site_t){frame, fmaxf(1, extent_size(area).x / small_company)};
}

site_t site_checked(site_t site) {
    site.frame.facing = direction_or(site.frame.facing, (ty_vec2){0, 1});
    site.scale = fmaxf(1, site.scale);
    return site;
}

parade_walls_t lay_walls(const field_plan_t *field) {
    site_t site = field->site;
    parade_walls_t laid = {.count = layouts[field->walls].count};
    for (int i = 0; i < laid.count; i++) {
        ty_vec2 from = layouts[field->walls].walls[i].from, to = layouts[field->walls].walls[i].to;
        from.y += clearance;
        to.y += clearance;
        laid.items[i] = (ty_obstacle){frame_to_ground(site.frame, ty_vec2_scale(from, site.scale)),
                                      frame_to_ground(site.frame, ty_vec2_scale(to, site.scale)),
                                      WALL_RADIUS * site.scale};
    }
    return laid;
}

static float site_depth(const field_plan_t *field) {
    return (2 * clearance + layouts[field->walls].depth) * field->site.scale;
}

bool site_meets(const field_plan_t *field, ty_frame frame, extent_t area) {
    extent_t on_site = NO_EXTENT;
    for (int i = 0; i < 4; i++) {
        extent_add(&on_site, frame_to_local(field->site.frame,
                                            frame_to_ground(frame, extent_corner(area, i))));
    }
    float reach = site_half_width * field->site.scale;
    return field->walls != WALLS_NONE && on_site.max.y > 0 && on_site.min.y < site_depth(field) &&
           on_site.max.x > -reach && on_site.min.x < reach;
}

ty_vec2 site_beyond(const field_plan_t *field, extent_t area) {
    return frame_to_ground(field->site.frame,
                           (ty_vec2){0, site_depth(field) + extent_size(area).y / 2});
}
