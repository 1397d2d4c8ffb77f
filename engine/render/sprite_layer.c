// Paints sprites in memory. Low quality is for machines with no GPU, where the driver would do the
// same work on the same processor, but over each sprite's whole square and in blocks of sixteen
// pixels. Here only the pixels that a soldier touches are visited.
#include "engine/render/sprite_layer.h"

#include "engine/render/backdrop.h"

#include <stdlib.h>
#include <string.h>

static const float most_texels_per_pixel = 1.3f; // More would shimmer.

enum {
    ONE = 1 << 16 ///< A texel, in fixed point.
};

/// Pixels from `low` up to but not including `high`.
typedef struct extent {
    int low, high;
} extent;

// Two colours side by side, as bytes and widened to make room for a product.
typedef uint8_t narrow_pair __attribute__((vector_size(16)));
typedef uint16_t color_pair __attribute__((vector_size(16)));
typedef uint64_t two_halves __attribute__((vector_size(16)));

static color_pair load_pair(const uint32_t *colors) {
    uint64_t both;
    memcpy(&both, colors, sizeof both);
    return (color_pair)__builtin_shufflevector((narrow_pair)(two_halves){both, 0}, (narrow_pair){0},
                                               0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                                               23);
}

/// A line through a cell, between two rows of texels whose weights total at most 256.
typedef struct texel_line {
    const uint32_t *lower, *upper;
    color_pair lower_weight, upper_weight;
    int u, step;
} texel_line;

/// The two texels on either side of `u`, each already mixed between the rows.
static two_halves neighbours(const texel_line *line, int u) {
    return (two_halves)((load_pair(&line->lower[u >> 16]) * line->lower_weight +
                         load_pair(&line->upper[u >> 16]) * line->upper_weight + 128) >>
                        8);
}

/// Lays filtered texels over pixels, two at a time. With an odd count, the pixel after the last is
/// read and written back unchanged.
static void paint_run(uint32_t *pixels, int count, texel_line line) {
    uint16_t first = (uint16_t)line.u, second = (uint16_t)(line.u + line.step);
    color_pair fractions = {first, first, first, first, second, second, second, second};
    for (int i = 0; i < count; i += 2, line.u += 2 * line.step) {
        bool pair = i + 1 < count;
        two_halves a = neighbours(&line, line.u);
        two_halves b = neighbours(&line, pair ? line.u + line.step : line.u) & -(uint64_t)pair;
        color_pair left = (color_pair)(two_halves){a[0], b[0]};
        color_pair right = (color_pair)(two_halves){a[1], b[1]};
        color_pair paint = (left * 256 + (right - left) * (fractions >> 8) + 128) >> 8;
        color_pair alpha = __builtin_shufflevector(paint, paint, 3, 3, 3, 3, 7, 7, 7, 7);
        color_pair behind = load_pair(&pixels[i]) * (255 - alpha) + 128;
        narrow_pair sum = (narrow_pair)(paint + ((behind + (behind >> 8)) >> 8)); // Over 255.
        sum = __builtin_shufflevector(sum, sum, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26,
                                      28, 30);
        memcpy(&pixels[i], &sum, 2 * sizeof *pixels);
        fractions += (uint16_t)(2 * line.step);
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
    vec4s frame = sheet->frames[man->row / SPRITE_POSES];
    float last = (float)(size - 1);
    float left = man->feet.x + frame.x * man->scale.x - pitch.x * last / 2;
    float bottom = man->feet.y + frame.y * man->scale.y - pitch.y * last / 2;
    uint16_t cover = (uint16_t)(man->cover + 1), lit = (uint16_t)((cover * man->light + 128) >> 8);
    color_pair weight = {lit, lit, lit, cover, lit, lit, lit, cover};
    extent rows = pixels_between(bottom, bottom + pitch.y * last, layer->height);
    for (int y = rows.low; y < rows.high; y++) {
        int v = (int)(((float)y + 0.5f - bottom) * rate.y * 256), row = least(v >> 8, size - 2);
        int first = least(spans[row].first, spans[row + 1].first) - 1;
        int end = most(spans[row].last, spans[row + 1].last) + 1;
        float start = left + man->lean * ((float)y + 0.5f - man->feet.y);
        extent run = pixels_between(start + (float)first * pitch.x, start + (float)end * pitch.x,
                                    layer->width);
        if (run.low < run.high) {
            color_pair upper_weight = weight * (uint16_t)(v & 255) >> 8;
            paint_run(&layer->pixels.items[y * layer->width + run.low], run.high - run.low,
                      (texel_line){.lower = &texels[row * size],
                                   .upper = &texels[(row + 1) * size],
                                   .lower_weight = weight - upper_weight,
                                   .upper_weight = upper_weight,
                                   .u = (int)(((float)run.low + 0.5f - start) * rate.x * ONE),
                                   .step = (int)(rate.x * ONE)});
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
    int count = width * height + 1; // A run may read one past its end.
    memset(LIST_EXTEND(&layer->pixels, count), 0, sizeof(uint32_t) * (size_t)count);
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
    float leftmost = area.width, rightmost = 0;
    for (int i = 0; i < sheet->count; i++) {
        extent rows = paint_sprite(layer, sheet, &sprites[i]);
        touched = (extent){least(touched.low, rows.low), most(touched.high, rows.high)};
        float reach = SPRITE_CELL_METRES * sprites[i].scale.x;
        leftmost = glm_min(leftmost, sprites[i].feet.x - reach);
        rightmost = glm_max(rightmost, sprites[i].feet.x + reach);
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
    rect painted = {area.x + leftmost, area.y + (float)(height - touched.high),
                    rightmost - leftmost, (float)count};
    scissor_scene(stage, rect_intersection(painted, area));
    glDrawArrays(GL_TRIANGLES, 0, 3);
    scissor_scene(stage, area);
}

void sprite_layer_free(sprite_layer *layer, bool context_lives) {
    if (context_lives) {
        glDeleteTextures(1, &layer->texture);
    }
    free(layer->pixels.items);
}
