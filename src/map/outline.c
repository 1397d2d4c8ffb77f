// Laying walls that may cross and overlap into the mesh, by snap rounding.
//
// The unit square round each end of a wall, and round each crossing of two, is a hot pixel, and has
// a vertex at its centre. A wall is bent through the centre of every hot pixel that it enters, and
// then no two cross (Hobby, "Practical segment intersection with finite precision output", 1999).
// The result does not depend on the order of the walls, so an edit need only redo its own area.
#include "map/outline.h"

enum {
    OUTLINE_PIXEL_REACH = 1, // A hot pixel's centre is within this many units of its walls.
    OUTLINE_FOOT_REACH = 3,  // And a foot within this many.
};

/// What a pass over the walls near an edit works with.
typedef struct outline_pass {
    map_outline *outline;
    map_area pixels; // Where hot pixels may change.
    map_area walls;  // Walls that meet it are lifted and laid.
    map_wall_visitor *visitor;
    uint32_t obstacle; // The one whose crossings are sought, and its outline.
    const map_ring *ring;
} outline_pass;

void ty_outline_layout(map_outline *outline, ty_block *block, int corner_capacity) {
    ty_mesh_layout(&outline->mesh, block, corner_capacity);
    size_t vertices = (size_t)outline->mesh.vertex_capacity;
    outline->listed = ty_block_take_unset(block, 6 * vertices, sizeof(int32_t));
    outline->picked = ty_block_take_unset(block, vertices, sizeof(int32_t));
}

static void outline_visit_ring(void *context, uint32_t index) {
    outline_pass *pass = context;
    map_ring ring;
    ty_obstacles_ring(pass->outline->obstacles, index, &ring);
    for (int i = 0; i < ring.count; i++) {
        pass->visitor(pass, ring.points[i], ring.points[i + 1]);
    }
}

static void outline_visit_walls(outline_pass *pass, map_wall_visitor *visitor) {
    pass->visitor = visitor;
    ty_grid_visit_walls(pass->outline->grid, pass->walls.rect, true, visitor, pass);
    ty_obstacles_visit(pass->outline->obstacles, pass->walls.rect, outline_visit_ring, pass);
}

/// Whether a wall enters a pixel, which owns its two lesser sides.
static bool outline_enters(map_point from, map_point to, map_point pixel) {
    int64_t x = to.x - from.x, z = to.z - from.z, turn = 2 * map_turn(from, to, pixel);
    int64_t reach = (x < 0 ? -x : x) + (z < 0 ? -z : z);
    return map_rects_meet(map_rect_of(from, to), (map_rect){pixel, pixel}) &&
           ((turn < reach && turn > -reach) || turn == x - z);
}

static int64_t outline_progress(map_point from, map_point to, map_point point) {
    return (int64_t)(to.x - from.x) * (point.x - from.x) +
           (int64_t)(to.z - from.z) * (point.z - from.z);
}

/// Picks the hot pixels that a wall enters and the feet near it, in order along it.
static int outline_pick(map_outline *outline, map_point from, map_point to) {
    map_mesh *mesh = &outline->mesh;
    map_area near = map_area_round(from, to, OUTLINE_FOOT_REACH - 1);
    int triangles = ty_mesh_sweep(mesh, from, to, OUTLINE_FOOT_REACH), count = 0;
    for (int i = 0; i < triangles; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            const map_vertex *vertex = &mesh->vertices[mesh_origin(mesh, edge)];
            if (vertex->edge != edge ||
                !(vertex->kind == VERTEX_FOOT ? map_area_meets(&near, vertex->at, vertex->at)
                                              : outline_enters(from, to, vertex->at))) {
                continue;
            }
            int64_t progress = outline_progress(from, to, vertex->at);
            int place = count++;
            for (; place > 0 &&
                   outline_progress(from, to, mesh->vertices[outline->picked[place - 1]].at) >
                       progress;
                 place--) {
                outline->picked[place] = outline->picked[place - 1];
            }
            outline->picked[place] = mesh_origin(mesh, edge);
        }
    }
    return count;
}

/// Removes the feet among the picked vertices, and adds `cover` along the rest.
static int outline_join(map_outline *outline, int picked, int cover) {
    map_mesh *mesh = &outline->mesh;
    int count = 0;
    for (int i = 0; i < picked; i++) {
        if (mesh->vertices[outline->picked[i]].kind == VERTEX_FOOT) {
            ty_mesh_remove(mesh, outline->picked[i]);
        } else {
            outline->picked[count++] = outline->picked[i];
        }
    }
    for (int i = 1; i < count; i++) {
        ty_mesh_add_wall(mesh, outline->picked[i - 1], mesh->vertices[outline->picked[i]].at,
                         cover);
    }
    return count;
}

static void outline_lift_wall(void *context, map_point from, map_point to) {
    outline_pass *pass = context;
    map_outline *outline = pass->outline;
    if (!map_area_meets(&pass->walls, from, to)) {
        return;
    }
    int count = outline_join(outline, outline_pick(outline, from, to), -1);
    for (int i = 0; i < count; i++) {
        map_vertex *vertex = &outline->mesh.vertices[outline->picked[i]];
        if (vertex->kind == VERTEX_CORNER &&
            map_area_meets(&pass->pixels, vertex->at, vertex->at)) {
            vertex->kind = VERTEX_STALE;
            outline->listed[outline->listed_count++] = outline->picked[i];
        }
    }
}

static void outline_lay_wall(void *context, map_point from, map_point to) {
    outline_pass *pass = context;
    map_mesh *mesh = &pass->outline->mesh;
    if (!map_area_meets(&pass->walls, from, to)) {
        return;
    }
    if (from.x != to.x && from.z != to.z) {
        outline_join(pass->outline, outline_pick(pass->outline, from, to), 1);
        return;
    }
    // Along an axis it meets the centre of every pixel that it enters.
    for (int32_t vertex = ty_mesh_insert(mesh, from, VERTEX_CORNER);
         !map_same(mesh->vertices[vertex].at, to);) {
        vertex = ty_mesh_add_wall(mesh, vertex, to, 1);
    }
}

static void outline_heat(outline_pass *pass, map_point pixel) {
    map_mesh *mesh = &pass->outline->mesh;
    if (!mesh->is_full && map_area_meets(&pass->pixels, pixel, pixel)) {
        int32_t vertex = ty_mesh_insert(mesh, pixel, VERTEX_CORNER);
        if (vertex != MESH_NONE) {
            mesh->vertices[vertex].kind = VERTEX_CORNER;
        }
    }
}

/// Outlines are closed, so each wall's end is another's start.
static void outline_heat_start(void *context, map_point from, map_point to) {
    (void)to;
    outline_heat(context, from);
}

/// span * part / whole, rounded exactly, with halves going up. `whole` is above zero.
static int32_t outline_scale(int32_t span, int64_t part, int64_t whole) {
    int32_t guess = map_round((double)span * (double)part / (double)whole);
    // The products overflow, but what is left of them is small.
    int64_t rest =
        (int64_t)(2 * ((uint64_t)span * (uint64_t)part - (uint64_t)guess * (uint64_t)whole));
    return guess + (rest >= whole) - (rest < -whole);
}

/// Heats the crossings of a wall with the pass's obstacle.
static void outline_heat_crossings(void *context, map_point from, map_point to) {
    outline_pass *pass = context;
    if (!map_area_meets(&pass->walls, from, to)) {
        return;
    }
    for (int i = 0; i < pass->ring->count; i++) {
        map_point a = pass->ring->points[i], b = pass->ring->points[i + 1];
        if (map_segments_cross(from, to, a, b)) {
            int64_t part = map_turn(from, to, a), whole = part - map_turn(from, to, b);
            int sign = whole > 0 ? 1 : -1;
            outline_heat(pass,
                         (map_point){a.x + outline_scale(b.x - a.x, sign * part, sign * whole),
                                     a.z + outline_scale(b.z - a.z, sign * part, sign * whole)});
        }
    }
}

static void outline_cross_later(void *context, uint32_t index) {
    if (index > ((outline_pass *)context)->obstacle) {
        outline_visit_ring(context, index);
    }
}

static void outline_cross_obstacle(void *context, uint32_t index) {
    outline_pass pass = *(outline_pass *)context;
    map_ring ring;
    ty_obstacles_ring(pass.outline->obstacles, index, &ring);
    bool is_near = false;
    for (int i = 0; i < ring.count; i++) {
        is_near |= map_area_meets(&pass.walls, ring.points[i], ring.points[i + 1]);
    }
    if (!is_near || pass.outline->mesh.is_full) {
        return;
    }
    pass.obstacle = index;
    pass.ring = &ring;
    pass.visitor = outline_heat_crossings;
    map_rect rect = map_rect_overlap(pass.outline->obstacles->items[index].bounds, pass.walls.rect);
    ty_grid_visit_walls(pass.outline->grid, rect, true, outline_heat_crossings, &pass);
    ty_obstacles_visit(pass.outline->obstacles, rect, outline_cross_later, &pass);
}

static outline_pass outline_pass_over(map_outline *outline, map_area area) {
    return (outline_pass){
        .outline = outline,
        .pixels = map_area_grow(area, OUTLINE_PIXEL_REACH),
        .walls = map_area_grow(area, OUTLINE_PIXEL_REACH + OUTLINE_FOOT_REACH),
    };
}

void ty_outline_lift(map_outline *outline, map_area area) {
    outline_pass pass = outline_pass_over(outline, area);
    if (outline->walls) {
        ty_terrain_lift(outline, area);
    }
    outline->listed_count = 0;
    outline_visit_walls(&pass, outline_lift_wall);
}

static bool outline_lay(map_outline *outline, map_area area, bool is_whole, map_rect *changed) {
    map_mesh *mesh = &outline->mesh;
    outline_pass pass = outline_pass_over(outline, area);
    outline_visit_walls(&pass, outline_heat_start);
    ty_obstacles_visit(outline->obstacles, pass.walls.rect, outline_cross_obstacle, &pass);
    if (mesh->is_full) {
        return false;
    }
    for (int i = 0; i < outline->listed_count; i++) {
        if (mesh->vertices[outline->listed[i]].kind == VERTEX_STALE) {
            ty_mesh_remove(mesh, outline->listed[i]);
        }
    }
    outline_visit_walls(&pass, outline_lay_wall);
    ty_mesh_settle(mesh);
    ty_passages_cover(mesh, &pass.walls, outline->grid->columns > 0);
    ty_gaps_update(outline, is_whole ? NULL : &pass.walls);
    if (outline->walls) {
        ty_terrain_lay(outline, area);
    }
    *changed = ty_passages_finish(mesh);
    return !mesh->is_full;
}

/// Where the hints belong: over the grid, or else over the obstacles with room for more.
static map_rect outline_bounds(const map_outline *outline) {
    const map_obstacles *obstacles = outline->obstacles;
    map_rect bounds = grid_bounds(outline->grid, grid_whole(outline->grid));
    if (outline->grid->columns > 0) {
        return bounds;
    }
    for (int i = 0; i < obstacles->table.count; i++) {
        map_rect next = obstacles->items[obstacles->table.handles[i].index].bounds;
        bounds = i == 0 ? next : map_rect_join(bounds, next);
    }
    int32_t side = map_max(bounds.max.x - bounds.min.x, bounds.max.z - bounds.min.z);
    return map_rect_overlap(map_rect_grow(bounds, side / 4), map_rect_grow(map_everywhere(), -1));
}

static void outline_refit_hints(map_outline *outline) {
    map_mesh *mesh = &outline->mesh;
    ty_mesh_fit_hints(mesh, outline_bounds(outline), mesh->live_vertices);
    ty_mesh_renew_hints(mesh, mesh->hints.bounds);
}

bool ty_outline_build(map_outline *outline) {
    ty_mesh_clear(&outline->mesh);
    ty_mesh_fit_hints(&outline->mesh, outline_bounds(outline),
                      outline->obstacles->table.count / 8 + outline->grid->columns);
    outline->listed_count = 0;
    map_rect changed;
    if (!outline_lay(outline, (map_area){.rect = map_everywhere()}, true, &changed)) {
        return false;
    }
    outline_refit_hints(outline);
    return true;
}

bool ty_outline_lay(map_outline *outline, map_area area) {
    map_rect changed;
    if (!outline_lay(outline, area, false, &changed)) {
        // An edit holds the old vertices beside the new, so a fresh start may yet fit.
        return ty_outline_build(outline);
    }
    const map_hints *hints = &outline->mesh.hints;
    if (outline->mesh.live_vertices > 4 * hints->made_for ||
        (outline->grid->columns == 0 && !map_rects_meet(hints->bounds, area.rect))) {
        outline_refit_hints(outline);
    } else {
        int32_t reach = 6 << hints->shift;
        ty_mesh_renew_hints(&outline->mesh,
                            map_rect_overlap(changed, map_rect_grow(area.rect, reach)));
    }
    return true;
}
