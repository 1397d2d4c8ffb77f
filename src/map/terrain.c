// The second mesh of a map with slow ground, on which routes can bend round a marsh or keep to a
// road.
//
// It has the walls, and also poles: vertices on the borders between speeds, at most one in each
// patch of cells. A pole stands in no body's way, and none is near enough to a wall to hide a
// narrow gap. Each triangle then has about one speed.
#include "map/outline.h"
#include "map/sight.h"

enum {
    TERRAIN_MAX_PATCHES = 1024, // Along a side of the grid.
};

static const float TERRAIN_PATCH_METRES = 2;

/// A patch's side, in cells.
static int terrain_patch(int columns, int rows, float cell) {
    return map_max((int)ceilf(TERRAIN_PATCH_METRES / cell),
                   ty_divide_up(map_max(columns, rows), TERRAIN_MAX_PATCHES));
}

int ty_terrain_patches(const ty_map_def *def) {
    int patch = terrain_patch(def->columns, def->rows, def->cell);
    return ty_divide_up(def->columns, patch) * ty_divide_up(def->rows, patch);
}

/// Speeds within about a tenth of each other are one kind of ground.
static int terrain_kind(uint8_t cell) {
    int shift = map_max(28 - __builtin_clz(cell | 1u), 0);
    return cell >> shift << shift;
}

/// How well a pole suits a cell's least corner: 2 where a border turns, 1 on one, and 0 elsewhere.
static int terrain_rate(const map_grid *grid, int column, int row) {
    int a = terrain_kind(grid_cell(grid, column - 1, row - 1));
    int b = terrain_kind(grid_cell(grid, column, row - 1));
    int c = terrain_kind(grid_cell(grid, column - 1, row));
    int d = terrain_kind(grid_cell(grid, column, row));
    return 2 - (a == b && c == d) - (a == c && b == d);
}

static void terrain_plant(map_outline *outline, const map_area *area, ty_cell_box patch) {
    map_point at = {0};
    int best = 0;
    for (int row = patch.row; row < patch.row + patch.rows; row++) {
        for (int column = patch.column; column < patch.column + patch.columns; column++) {
            int rating = terrain_rate(outline->grid, column, row);
            at = rating > best ? grid_corner(outline->grid, column, row) : at;
            best = map_max(best, rating);
        }
    }
    map_vector wall;
    if (best > 0 && map_area_meets(area, at, at) &&
        ty_sight_clearance(outline->walls, ty_mesh_locate(outline->walls, at), map_vector_of(at),
                           TERRAIN_MAX_GAP, &wall) >= TERRAIN_MAX_GAP) {
        ty_mesh_insert(&outline->mesh, at, VERTEX_POLE);
    }
}

/// Where an edit of an area can change poles.
static map_area terrain_reach(const map_grid *grid, map_area area) {
    float patch = (float)terrain_patch(grid->columns, grid->rows, grid->cell) * grid->cell;
    return map_area_grow(area, TERRAIN_MAX_GAP + (int32_t)(patch * MAP_UNITS_PER_METRE));
}

/// Lists in `found` the triangles that may meet an area.
static int terrain_flood(map_mesh *mesh, const map_area *area) {
    map_vector centre = {0.5 * (area->rect.min.x + area->rect.max.x),
                         0.5 * (area->rect.min.z + area->rect.max.z)};
    int count = ty_mesh_begin_flood(mesh, ty_mesh_locate(mesh, map_point_near(centre)));
    for (int i = 0; i < count; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            if (mesh_twin(mesh, edge) != MESH_NONE &&
                map_area_meets(area, mesh_start(mesh, edge), mesh_end(mesh, edge))) {
                mesh_reach(mesh, mesh_twin(mesh, edge) >> 2, &count);
            }
        }
    }
    return count;
}

void ty_terrain_lift(map_outline *outline, map_area area) {
    map_mesh *mesh = &outline->mesh;
    area = terrain_reach(outline->grid, area);
    int triangles = terrain_flood(mesh, &area), count = 0;
    for (int i = 0; i < triangles; i++) {
        mesh_touch(mesh, mesh->found[i]); // Its speed may change.
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            const map_vertex *vertex = &mesh->vertices[mesh_origin(mesh, edge)];
            if (vertex->kind == VERTEX_POLE && vertex->edge == edge &&
                map_area_meets(&area, vertex->at, vertex->at)) {
                outline->picked[count++] = mesh_origin(mesh, edge);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        ty_mesh_remove(mesh, outline->picked[i]);
    }
}

/// The speed at which a triangle is crossed, from its middle and a point toward each vertex.
static uint8_t terrain_speed(const map_grid *grid, const map_point *points) {
    map_vector sum = {0};
    for (int i = 0; i < 3; i++) {
        sum = map_along(sum, map_vector_of(points[i]), 1);
    }
    int times = 0, count = 0;
    for (int i = 0; i <= 3; i++) {
        map_vector at =
            i < 3 ? map_along(sum, map_vector_of(points[i]), 3) : map_along(sum, sum, 1);
        uint8_t cell = ty_grid_cell_at(grid, (map_vector){at.x / 6, at.z / 6});
        times += cell ? (1 << 20) / cell : 0;
        count += cell != TY_CELL_BLOCKED;
    }
    return (uint8_t)(count > 0 ? (count << 20) / times : TY_CELL_OPEN);
}

void ty_terrain_lay(map_outline *outline, map_area area) {
    const map_grid *grid = outline->grid;
    map_mesh *mesh = &outline->mesh;
    area = terrain_reach(grid, area);
    int side = terrain_patch(grid->columns, grid->rows, grid->cell);
    ty_cell_box box = ty_grid_box(grid, area.rect);
    for (int row = box.row - box.row % side; row < box.row + box.rows; row += side) {
        for (int column = box.column - box.column % side; column < box.column + box.columns;
             column += side) {
            terrain_plant(outline, &area, (ty_cell_box){column, row, side, side});
        }
    }
    for (int i = 0; i < mesh->touched_count; i++) {
        map_triangle *triangle = &mesh->triangles[mesh->touched[i]];
        triangle->speed = terrain_speed(grid, triangle->points);
    }
}
