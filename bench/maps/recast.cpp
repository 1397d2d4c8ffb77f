// Recast is given each open cell as a span, which spares it rasterising, filtering and eroding, and
// builds no detail mesh. Its tiles are 64 cells wide, with a contour error of 1 cell. DetourCrowd
// samples adaptively at 7/3/3, with a range of 3 m.
#include "bench/maps/recast.h"

#include "bench/support/bench.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <vector>

static const int tile_cells = 64, border_cells = 3, max_corners = 6, max_path = 16384;
static const float search_box[] = {2, 2, 2};

struct recast_map {
    ty_map_view grid;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    dtCrowd crowd;
    dtPolyRef path[max_path];
    float points[3 * max_path];
};

static void add_spans(rcContext *context, ty_map_view grid, int left, int top,
                      rcHeightfield *field) {
    for (int row = rcMax(top, 0); row < rcMin(top + field->height, grid.rows); row++) {
        for (int column = rcMax(left, 0); column < rcMin(left + field->width, grid.columns);
             column++) {
            if (grid.cells[row * grid.columns + column] != TY_CELL_BLOCKED) {
                rcAddSpan(context, *field, column - left, row - top, 0, 1, RC_WALKABLE_AREA, 1);
            }
        }
    }
}

static void add_tile(dtNavMesh *mesh, const rcPolyMesh &polygons, int x, int z) {
    std::vector<unsigned short> flags(static_cast<size_t>(polygons.npolys), 1);
    dtNavMeshCreateParams tile = {};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = flags.data();
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.tileX = x;
    tile.tileY = z;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    tile.cs = tile.ch = tile.walkableClimb = 1;
    tile.walkableHeight = 2;
    tile.buildBvTree = true;
    unsigned char *data;
    int size;
    bench_require(dtCreateNavMeshData(&tile, &data, &size) &&
                      dtStatusSucceed(mesh->addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)),
                  "Detour refused a tile");
}

/// Returns whether the tile has any open ground.
static bool build_tile(recast_map *map, int x, int z) {
    const int side = tile_cells + 2 * border_cells;
    int left = x * tile_cells - border_cells, top = z * tile_cells - border_cells;
    const float low[] = {float(left), -1, float(top)};
    const float high[] = {float(left + side), 4, float(top + side)};
    rcContext context(false);
    rcHeightfield field;
    rcCompactHeightfield compact;
    rcContourSet contours;
    rcPolyMesh polygons;
    bench_require(rcCreateHeightfield(&context, field, side, side, low, high, 1, 1), "no memory");
    add_spans(&context, map->grid, left, top, &field);
    bench_require(rcBuildCompactHeightfield(&context, 2, 1, field, compact) &&
                      rcBuildDistanceField(&context, compact) &&
                      rcBuildRegions(&context, compact, border_cells, 0, 400) &&
                      rcBuildContours(&context, compact, 1, 0, contours) &&
                      rcBuildPolyMesh(&context, contours, max_corners, polygons),
                  "Recast failed on a tile");
    map->mesh.removeTile(map->mesh.getTileRefAt(x, z, 0), nullptr, nullptr);
    if (polygons.npolys > 0) {
        add_tile(&map->mesh, polygons, x, z);
    }
    return polygons.npolys > 0;
}

static int count_tiles(int cells) {
    return (cells + tile_cells - 1) / tile_cells;
}

static int build_tiles(recast_map *map) {
    int built = 0;
    for (int z = 0; z < count_tiles(map->grid.rows); z++) {
        for (int x = 0; x < count_tiles(map->grid.columns); x++) {
            built += build_tile(map, x, z);
        }
    }
    return built;
}

recast_map *recast_create(ty_map_view grid) {
    recast_map *map = new recast_map;
    map->grid = grid;
    dtNavMeshParams layout = {};
    layout.tileWidth = layout.tileHeight = tile_cells;
    layout.maxTiles = int(dtNextPow2(unsigned(count_tiles(grid.columns) * count_tiles(grid.rows))));
    layout.maxPolys = (1 << 22) / layout.maxTiles;
    bench_require(dtStatusSucceed(map->mesh.init(&layout)) &&
                      dtStatusSucceed(map->query.init(&map->mesh, 65535)),
                  "Detour refused the map");
    build_tiles(map);
    return map;
}

void recast_destroy(recast_map *map) {
    delete map;
}

double recast_time_tile(recast_map *map) {
    double start = bench_thread_seconds();
    int built = build_tiles(map);
    return (bench_thread_seconds() - start) / built;
}

static dtPolyRef find_polygon(recast_map *map, ty_vec2 point, float nearest[3]) {
    const float position[] = {point.x, 0, point.y};
    dtPolyRef polygon = 0;
    map->query.findNearestPoly(position, search_box, &map->filter, &polygon, nearest);
    return polygon;
}

float recast_route(recast_map *map, ty_vec2 from, ty_vec2 to) {
    float start[3], end[3], length = 0;
    dtPolyRef first = find_polygon(map, from, start), last = find_polygon(map, to, end);
    int count = 0;
    map->query.findPath(first, last, start, end, &map->filter, map->path, &count, max_path);
    if (count == 0 || map->path[count - 1] != last) {
        return -1;
    }
    map->query.findStraightPath(start, end, map->path, count, map->points, nullptr, nullptr, &count,
                                max_path);
    for (int i = 1; i < count; i++) {
        length += dtVdist2D(&map->points[3 * i - 3], &map->points[3 * i]);
    }
    return length;
}

void recast_send(recast_map *map, const ty_vec2 *starts, const ty_vec2 *slots, int count,
                 ty_unit_def body) {
    bench_require(map->crowd.init(count, body.radius * 4, &map->mesh), "Detour has no memory");
    dtObstacleAvoidanceParams sampling = *map->crowd.getObstacleAvoidanceParams(0);
    sampling.adaptiveDivs = 7;
    sampling.adaptiveRings = sampling.adaptiveDepth = 3;
    map->crowd.setObstacleAvoidanceParams(0, &sampling);
    dtCrowdAgentParams agent = {};
    agent.radius = body.radius;
    agent.height = 2;
    agent.maxSpeed = body.speed;
    agent.maxAcceleration = 20;
    agent.collisionQueryRange = agent.pathOptimizationRange = 3;
    agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    for (int i = 0; i < count; i++) {
        float start[3] = {starts[i].x, 0, starts[i].y}, end[3];
        dtPolyRef last = find_polygon(map, slots[i], end);
        bench_require(map->crowd.addAgent(start, &agent) == i, "Detour refused an agent");
        map->crowd.requestMoveTarget(i, last, end);
    }
}

void recast_step(recast_map *map, float dt) {
    map->crowd.update(dt, nullptr);
}

ty_vec2 recast_position(recast_map *map, int agent) {
    const float *position = map->crowd.getAgent(agent)->npos;
    return {position[0], position[2]};
}
