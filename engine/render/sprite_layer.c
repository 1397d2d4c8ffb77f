// Paints sprites in memory. Low quality is for machines with no GPU, where the driver would do the
// same work on the same processor, but over each sprite's whole square and in blocks of sixteen
// pixels. Here only the pixels that a soldier touches are visited.
//
// A colour is spread over a 64-bit word, a byte in every 16 bits, so one multiply scales all four.
#include "engine/render/sprite_layer.h"

#include "engine/render/backdrop.h"

#include <stdlib.h>
#include <string.h>

static const uint64_t channel_mask = 0x00FF00FF00FF00FFu, channel_half = 0x0080008000800080u;
static const float most_texels_per_pixel = 1.3f; // More would shimmer.

enum {
    ONE = 1 << 16 ///< A texel, in fixed point.
};

/// Pixels from `low` up to but not including `high`.
typedef struct extent {
    int low, high;
} extent;

static uint64_t spread(uint32_t rgba) {
    return (rgba | (uint64_t)rgba << 24) & channel_mask;
}

/// Takes channels that have been scaled by 256.
static uint64_t scaled_back(uint64_t channels) {
    return (channels + channel_half) >> 8 & channel_mask;
}

/// Lays filtered texels over pixels. The weights of the two rows total at most 256.
static void paint_run(uint32_t *pixels, int count, const uint32_t *lower, const uint32_t *upper,
                      uint32_t lower_weight, uint32_t upper_weight, int u, int step) {
    for (int i = 0; i < count; i++, u += step) {
        int left = u >> 16;
        uint32_t across = (uint32_t)u & (ONE - 1);
        uint32_t lower_right = lower_weight * across >> 16,
                 upper_right = upper_weight * across >> 16;
        uint64_t paint = scaled_back(spread(lower[left]) * (lower_weight - lower_right) +
                                     spread(lower[left + 1]) * lower_right +
                                     spread(upper[left]) * (upper_weight - upper_right) +
                                     spread(upper[left + 1]) * upper_right);
        paint += scaled_back(spread(pixels[i]) * (255 - (paint >> 48)));
        pixels[i] = (uint32_t)(paint | paint >> 24);
    }
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static int most(int a, int b) {
    return a > b ? a : b;
}

/// The pixels, from 0 to `limit`, whose centres lie between two places.
static extent pixels_between(float from, float to, int limit) {
    return (extent){most((int)(from + 0.51f), 0), least((int)(to + 0.49f), limit)};
}

/// Gives the rows that it may have touched.
static extent paint_sprite(sprite_layer *layer, sprite_sheet *sheet, const sprite *man) {
    int level = 0;
    float density = (float)SPRITE_CELL_TEXELS / SPRITE_CELL_METRES;
    for (; level < SPRITE_LEVELS - 1 && density > most_texels_per_pixel * man->scale.x; level++) {
        density /= 2;
    }
    const sprite_texels *mip = sprite_sheet_texels(sheet, level);
    int size = (SPRITE_CELL_TEXELS >> level) + 2, cell = man->row * SPRITE_FACINGS + man->facing;
    const uint32_t *texels = &mip->texels.items[cell * size * size];
    const texel_span *spans = &mip->spans.items[cell * size];

    // Where the centre of the cell's first texel falls, and the pixels from one texel to the next.
    ty_vec2 pitch = {man->scale.x / density, man->scale.y / density};
    ty_vec2 rate = {density / man->scale.x, density / man->scale.y};
    float last = (float)(size - 1);
    float left = man->feet.x + sheet->frames[man->band].x * man->scale.x - pitch.x * last / 2;
    float bottom = man->feet.y + sheet->frames[man->band].y * man->scale.y - pitch.y * last / 2;
    extent rows = pixels_between(bottom, bottom + pitch.y * last, layer->height);
    for (int y = rows.low; y < rows.high; y++) {
        int v = (int)(((float)y + 0.5f - bottom) * rate.y * 256), row = least(v >> 8, size - 2);
        int first = least(spans[row].first, spans[row + 1].first) - 1;
        int end = most(spans[row].last, spans[row + 1].last) + 1;
        float start = left + man->lean * ((float)y + 0.5f - man->feet.y);
        extent run = pixels_between(start + (float)first * pitch.x, start + (float)end * pitch.x,
                                    layer->width);
        if (run.low < run.high) {
            uint32_t weight = man->cover + 1u, upper_weight = weight * (uint32_t)(v & 255) >> 8;
            paint_run(&layer->pixels.items[y * layer->width + run.low], run.high - run.low,
                      &texels[row * size], &texels[(row + 1) * size], weight - upper_weight,
                      upper_weight, (int)(((float)run.low + 0.5f - start) * rate.x * ONE),
                      (int)(rate.x * ONE));
        }
    }
    return rows;
}

static void resize(sprite_layer *layer, int width, int height) {
    glDeleteTextures(1, &layer->texture);
    layer->texture = gpu_texture(UNIT_PICTURE, GL_RGBA8, width, height, 1);
    layer->width = width;
    layer->height = height;
    layer->pixels.count = 0;
    memset(LIST_EXTEND(&layer->pixels, width * height), 0,
           sizeof(uint32_t) * (size_t)(width * height));
}

void sprite_layer_draw(sprite_layer *layer, const scene *stage, sprite_sheet *sheet,
                       const sprite *sprites) {
    rect area = stage->view.viewport;
    int width = (int)roundf(area.width), height = (int)roundf(area.height);
    if (layer->width != width || layer->height != height) {
        resize(layer, width, height);
    }
    glFlush(); // The driver draws the ground meanwhile.
    extent touched = {height, 0};
    for (int i = 0; i < sheet->count; i++) {
        extent rows = paint_sprite(layer, sheet, &sprites[i]);
        touched = (extent){least(touched.low, rows.low), most(touched.high, rows.high)};
    }
    int count = touched.high - touched.low;
    if (count <= 0) {
        return;
    }
    uint32_t *first = &layer->pixels.items[touched.low * width];
    gpu_bind_texture(UNIT_PICTURE, layer->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, touched.low, width, count, GL_RGBA, GL_UNSIGNED_BYTE,
                    first);
    memset(first, 0, sizeof *first * (size_t)(count * width));
    scissor_scene(
        stage, (rect){area.x, area.y + (float)(height - touched.high), area.width, (float)count});
    glDrawArrays(GL_TRIANGLES, 0, 3);
    scissor_scene(stage, area);
}

void sprite_layer_free(sprite_layer *layer, bool context_lives) {
    if (context_lives) {
        glDeleteTextures(1, &layer->texture);
    }
    free(layer->pixels.items);
}
