// Sums and masks over the shadow map's tiles.
#include "engine/render/shadow_tiles.h"

#include "engine/render/gpu.h"

enum {
    TILE = SHADOW_SIZE / SHADOW_TILES ///< Texels along a side.
};

/// Tiles from `first` up to but not including `end`.
typedef struct tile_span {
    int first, end;
} tile_span_t;

static tile_span_t span_of(float start, float length) {
    return (tile_span_t){(int)start / TILE, ((int)(start + length) + TILE - 1) / TILE};
}

void shadow_tiles_add(shadow_tiles_t *tiles, rect_t area, uint64_t hash) {
    tile_span_t rows = span_of(area.y, area.height), columns = span_of(area.x, area.width);
    for (int row = rows.first; row < rows.end; row++) {
        for (int column = columns.first; column < columns.end; column++) {
            tiles->sums[row][column] += hash;
        }
    }
}

tile_mask_t shadow_tiles_changed(const shadow_tiles_t *before, const shadow_tiles_t *after) {
    tile_mask_t mask = {0};
    for (int row = 0; row < SHADOW_TILES; row++) {
        for (int column = 0; column < SHADOW_TILES; column++) {
            mask.rows[row] |= (uint32_t)(before->sums[row][column] != after->sums[row][column])
                              << column;
        }
    }
    return mask;
}

int tile_mask_count(const tile_mask_t *mask) {
    int count = 0;
    for (int row = 0; row < SHADOW_TILES; row++) {
        count += __builtin_popcount(mask->rows[row]);
    }
    return count;
}

static uint32_t bits_of(tile_span_t columns) {
    return (uint32_t)((1ULL << columns.end) - (1ULL << columns.first));
}

bool tile_mask_touches(const tile_mask_t *mask, rect_t area) {
    tile_span_t rows = span_of(area.y, area.height);
    uint32_t marked = 0;
    for (int row = rows.first; row < rows.end; row++) {
        marked |= mask->rows[row];
    }
    return marked & bits_of(span_of(area.x, area.width));
}

rect_t tile_mask_take(tile_mask_t *mask) {
    int top = 0;
    while (top < SHADOW_TILES && !mask->rows[top]) {
        top++;
    }
    if (top == SHADOW_TILES) {
        return (rect_t){0};
    }
    int left = __builtin_ctz(mask->rows[top]), bottom = top;
    int width = __builtin_ctzll(~(uint64_t)(mask->rows[top] >> left));
    uint32_t run = bits_of((tile_span_t){left, left + width});
    for (; bottom < SHADOW_TILES && (mask->rows[bottom] & run) == run; bottom++) {
        mask->rows[bottom] &= ~run;
    }
    return (rect_t){(float)(left * TILE), (float)(top * TILE), (float)(width * TILE),
                    (float)((bottom - top) * TILE)};
}
