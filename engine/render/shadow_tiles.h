// Finds the parts of the shadow map that differ from the last frame's.
//
// Each tile keeps a sum of hashes of all that may cast a shadow on it, so whatever moves, comes or
// goes marks its own tiles and no others.
#ifndef ENGINE_RENDER_SHADOW_TILES_H
#define ENGINE_RENDER_SHADOW_TILES_H

#include "engine/rect.h"

#include <stdint.h>

enum {
    SHADOW_TILES = 32 ///< Along each side: one for each bit of a row's mask.
};

/// Zero is an empty map.
typedef struct shadow_tiles {
    uint64_t sums[SHADOW_TILES][SHADOW_TILES];
} shadow_tiles;

/// A bit for each tile, row by row.
typedef struct tile_mask {
    uint32_t rows[SHADOW_TILES];
} tile_mask;

/// Areas are in texels, and lie within the map.
void shadow_tiles_add(shadow_tiles *tiles, rect area, uint64_t hash);
tile_mask shadow_tiles_changed(const shadow_tiles *before, const shadow_tiles *after);

int tile_mask_count(const tile_mask *mask);
bool tile_mask_touches(const tile_mask *mask, rect area);

/// Takes a rectangle of tiles out of the mask and gives its texels, or none once it is empty.
rect tile_mask_take(tile_mask *mask);

#endif
