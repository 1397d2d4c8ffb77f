// Recast, Detour and DetourCrowd on a grid of cells 1 m wide.
#ifndef BENCH_MAPS_RECAST_H
#define BENCH_MAPS_RECAST_H

#include "tiltyard/crowd.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct recast_map recast_map_t;

/// Builds every tile.
recast_map_t *recast_create(ty_map_view grid);
void recast_destroy(recast_map_t *map);

/// The mean seconds that a tile with open ground takes to build again.
double recast_time_tile(recast_map_t *map);

/// The length of Detour's route, or a negative number if it finds none.
float recast_route(recast_map_t *map, ty_vec2 from, ty_vec2 to);

/// Puts a crowd on the map, and sends each to its slot.
void recast_send(recast_map_t *map, const ty_vec2 *starts, const ty_vec2 *slots, int count,
                 ty_unit_def body);
void recast_step(recast_map_t *map, float dt);
ty_vec2 recast_position(recast_map_t *map, int agent);

#ifdef __cplusplus
}
#endif

#endif
