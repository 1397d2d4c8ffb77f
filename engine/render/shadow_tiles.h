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
} shadow_tiles_t;

/// A bit for each tile, row by row.
typedef struct tile_mask {
    uint32_t rows[SHADOW_TILES];
} tile_mask_t;

/// Areas are in texels, and lie within the map.
void shadow_tiles_add(shadow_tiles_t *tiles, rect_t area, uint64_t hash);
tile_mask_t shadow_tiles_changed(const shadow_tiles_t *before, const shadow_tiles_t *after);

int tile_mask_count(const tile_mask_t *mask);
bool tile_mask_touches(const tile_mask_t *mask, rect_t area);

/// Takes a rectangle of tiles out of the mask and gives its texels, or none once it is empty.
rect_t tile_mask_take(tile_mask_t *mask);

#endif
