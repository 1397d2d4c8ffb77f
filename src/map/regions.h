// Which triangles a body can walk between, and the nearest place to a point that it can reach.
#ifndef TILTYARD_MAP_REGIONS_H
#define TILTYARD_MAP_REGIONS_H

#include "map/mesh.h"

enum {
    REGION_ANY = -1,
    REGION_NO_POCKET = -2,   // Any that is not a pocket.
    REGION_MAX_POCKET = 256, // The most triangles in a region that is quickly flooded.
};

/// A region is flooded when it is first asked for, and kept for all bodies that fit the same edges.
typedef struct map_regions {
    const map_mesh *mesh;
    uint64_t build;          // Of the mesh, when the labels were made.
    float width;             // The shortest edge that may be crossed.
    float refused, accepted; // The labels hold for any width above the one and up to the other.
    int32_t *members;        // Each region's triangles in a run.
    int member_count;
    int abandoned_end; // After the runs, up to here, is part of a region that was too large.
    int abandoned_at;  // Its flood goes on from this place.
    int32_t *places;   // By triangle: its place in `members`, if that place says so.
    int32_t *starts;   // By place: where its region's run starts; at that start, where it ends.
    int32_t *near, *near_places; // The same for the triangles near a point.
    int cleared;                 // How much of the arrays by triangle has ever been written.
} map_regions;

void ty_regions_layout(map_regions *regions, ty_block *block, int corner_capacity);

/// Readies the regions for a width of body, on a mesh whose `build` changes whenever it does.
void ty_regions_prepare(map_regions *regions, const map_mesh *mesh, uint64_t build, float width);

/// The region of an open triangle, if it has been flooded; otherwise MESH_NONE.
int32_t ty_regions_known(const map_regions *regions, int32_t triangle);

/// The region of an open triangle.
int32_t ty_regions_flood(map_regions *regions, int32_t triangle);

/// The same, or MESH_NONE if it has more than `limit` triangles. A call with a greater limit goes
/// on from there.
int32_t ty_regions_flood_within(map_regions *regions, int32_t triangle, int limit);

/// Whether an open triangle's region is small, which is known without flooding a large one.
bool ty_regions_is_pocket(map_regions *regions, int32_t triangle);

/// How many triangles a region has.
static inline int regions_size(const map_regions *regions, int32_t region) {
    return regions->starts[region] - region;
}

/// Moves a point to the nearest place where a body of `radius` units fits, within `region`, which
/// may be REGION_ANY or REGION_NO_POCKET. Returns false if it finds none. Adds to `work`, as a
/// search does.
bool ty_regions_nearest(map_regions *regions, int32_t region, double radius, map_point *point,
                        int *work);

#endif
