// Glyph metrics and the atlas, on stb_truetype.
#include "engine/ui/font.h"

#include "engine/platform/system_text.h"
#include "tiltyard/hash.h"

#include <stb/stb_rect_pack.h>
#include <stb/stb_truetype.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_SIZE = 2048,
    BITMAP_SLOTS = 4096,
    CACHE_BITS = 10
};

struct font {
    stbtt_fontinfo faces[FACE_COUNT];
    float ems_per_unit[FACE_COUNT];

    // Text is measured on every frame, and the font's own tables are slow to search. A clash in
    // these two caches simply replaces the older entry. Key 0 is an empty entry.
    struct {
        uint32_t key;
        glyph_t glyph;
    } glyphs[1 << CACHE_BITS];
    struct {
        uint32_t key;
        float ems;
    } kerning[1 << CACHE_BITS];

    struct {
        uint64_t key;
        glyph_bitmap_t bitmap;
    } bitmaps[BITMAP_SLOTS];
    int bitmap_count;
    stbrp_context packer;
    stbrp_node packer_nodes[ATLAS_SIZE];
    bool full;
    int rows;
    unsigned version;
    uint8_t atlas[ATLAS_SIZE * ATLAS_SIZE];
};

font_t *font_create(const unsigned char *const faces[FACE_COUNT]) {
    font_t *font = calloc(1, sizeof *font);
    if (!font) {
        return NULL;
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!stbtt_InitFont(&font->faces[face], faces[face], 0)) {
            free(font);
            return NULL;
        }
        font->ems_per_unit[face] = stbtt_ScaleForMappingEmToPixels(&font->faces[face], 1);
    }
    font_clear_atlas(font);
    return font;
}

void font_destroy(font_t *font) {
    free(font);
}

static uint32_t cache_slot(uint32_t key) {
    return key * 0x9e3779b1U >> (32 - CACHE_BITS);
}

glyph_t font_glyph(font_t *font, font_face_t face, uint32_t character) {
    uint32_t key = character * FACE_COUNT + face + 1, slot = cache_slot(key);
    if (font->glyphs[slot].key != key) {
        glyph_t found = {.face = face,
                         .index = stbtt_FindGlyphIndex(&font->faces[face], (int)character)};
        if (found.index == 0) {
            found.face = FACE_FALLBACK;
            found.index = stbtt_FindGlyphIndex(&font->faces[FACE_FALLBACK], (int)character);
        }
        int advance;
        stbtt_GetGlyphHMetrics(&font->faces[found.face], found.index, &advance, NULL);
        found.advance = (float)advance * font->ems_per_unit[found.face];
        font->glyphs[slot].key = key;
        font->glyphs[slot].glyph = found;
    }
    return font->glyphs[slot].glyph;
}

static bool draw_run(glyph_t glyph, float size, text_image_t *image) {
    char text[128];
    snprintf(text, sizeof text, "%.*s", glyph.run_bytes, glyph.run);
    return system_draw_text(text, size, false, image);
}

glyph_t font_system_glyph(font_t *font, const char *run, int run_bytes) {
    const float measuring_size = 64;
    // The top bit sets these keys apart from the embedded glyphs'.
    uint32_t key = (uint32_t)ty_hash(0, run, (size_t)run_bytes) | 1U << 31, slot = cache_slot(key);
    glyph_t glyph = {FACE_SYSTEM, (int)(key >> 1), 0, run, run_bytes};
    if (font->glyphs[slot].key != key) {
        text_image_t image;
        glyph.index = draw_run(glyph, measuring_size, &image) ? glyph.index : 0;
        glyph.advance = image.advance / measuring_size;
        free(image.coverage);
        font->glyphs[slot].key = key;
        font->glyphs[slot].glyph = glyph;
    }
    font->glyphs[slot].glyph.run = run;
    return font->glyphs[slot].glyph;
}

float font_kerning(font_t *font, glyph_t before, glyph_t after) {
    if (before.face != after.face || before.face >= FACE_FALLBACK || !before.index) {
        return 0;
    }
    uint32_t key = (uint32_t)(before.index << 16 | after.index << 1) | before.face;
    uint32_t slot = cache_slot(key);
    if (font->kerning[slot].key != key) {
        int units = stbtt_GetGlyphKernAdvance(&font->faces[before.face], before.index, after.index);
        font->kerning[slot].key = key;
        font->kerning[slot].ems = (float)units * font->ems_per_unit[before.face];
    }
    return font->kerning[slot].ems;
}

/// Finds room in the atlas, with an empty texel to the right and below.
static bool reserve_texels(font_t *font, int width, int height, rect_t *texels) {
    stbrp_rect room = {.w = width + 1, .h = height + 1};
    if (font->bitmap_count >= BITMAP_SLOTS / 2 || !stbrp_pack_rects(&font->packer, &room, 1)) {
        font->full = true;
        return false;
    }
    *texels = (rect_t){(float)room.x, (float)room.y, (float)width, (float)height};
    font->rows = room.y + room.h > font->rows ? room.y + room.h : font->rows;
    font->version++;
    return true;
}

static uint8_t *first_texel(font_t *font, const glyph_bitmap_t *bitmap) {
    return &font->atlas[(int)bitmap->texels.y * ATLAS_SIZE + (int)bitmap->texels.x];
}

static bool rasterize(font_t *font, glyph_t glyph, int size, int subpixel, glyph_bitmap_t *bitmap) {
    const stbtt_fontinfo *face = &font->faces[glyph.face];
    float scale = (float)size * font->ems_per_unit[glyph.face];
    float shift = (float)subpixel / SUBPIXEL_STEPS;
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(face, glyph.index, scale, scale, shift, 0, &left, &top, &right,
                                    &bottom);
    if (!reserve_texels(font, right - left, bottom - top, &bitmap->texels)) {
        return false;
    }
    stbtt_MakeGlyphBitmapSubpixel(face, first_texel(font, bitmap), right - left, bottom - top,
                                  ATLAS_SIZE, scale, scale, shift, 0, glyph.index);
    bitmap->left = (float)left;
    bitmap->top = (float)top;
    return true;
}

static bool rasterize_run(font_t *font, glyph_t glyph, int size, glyph_bitmap_t *bitmap) {
    text_image_t image;
    draw_run(glyph, (float)size, &image); // A failure leaves an empty image.
    bool fits = reserve_texels(font, image.width, image.height, &bitmap->texels);
    for (int y = 0; fits && y < image.height; y++) {
        memcpy(first_texel(font, bitmap) + y * ATLAS_SIZE, image.coverage + y * image.width,
               (size_t)image.width);
    }
    bitmap->left = (float)image.left;
    bitmap->top = (float)image.top;
    free(image.coverage);
    return fits;
}

const glyph_bitmap_t *font_bitmap(font_t *font, glyph_t glyph, int size, int subpixel) {
    uint64_t key =
        (uint64_t)size << 40 | (uint64_t)glyph.index << 8 | glyph.face << 4 | (unsigned)subpixel;
    size_t slot = (size_t)((key * UINT64_C(0x9e3779b97f4a7c15)) >> 32) % BITMAP_SLOTS;
    while (font->bitmaps[slot].key && font->bitmaps[slot].key != key) {
        slot = (slot + 1) % BITMAP_SLOTS;
    }
    glyph_bitmap_t *bitmap = &font->bitmaps[slot].bitmap;
    if (font->bitmaps[slot].key) {
        return bitmap;
    }
    if (glyph.face == FACE_SYSTEM ? !rasterize_run(font, glyph, size, bitmap)
                                  : !rasterize(font, glyph, size, subpixel, bitmap)) {
        return NULL;
    }
    font->bitmaps[slot].key = key;
    font->bitmap_count++;
    return bitmap;
}

bool font_atlas_is_full(const font_t *font) {
    return font->full;
}

void font_clear_atlas(font_t *font) {
    memset(font->atlas, 0, (size_t)font->rows * ATLAS_SIZE);
    memset(font->bitmaps, 0, sizeof font->bitmaps);
    font->bitmap_count = font->rows = 0;
    font->full = false;
    stbrp_init_target(&font->packer, ATLAS_SIZE, ATLAS_SIZE, font->packer_nodes, ATLAS_SIZE);
    rect_t solid;
    reserve_texels(font, ATLAS_SOLID, ATLAS_SOLID, &solid);
    for (int row = 0; row < ATLAS_SOLID; row++) {
        memset(&font->atlas[row * ATLAS_SIZE], UINT8_MAX, ATLAS_SOLID);
    }
}

void font_describe_atlas(const font_t *font, canvas_t *canvas) {
    canvas->atlas = font->atlas;
    canvas->atlas_size = ATLAS_SIZE;
    canvas->atlas_rows = font->rows;
    canvas->atlas_version = font->version;
}

/// Sets the cells that the glyph covers by half or more. The pen is in cells.
static void stamp_glyph(font_t *font, glyph_t glyph, float size, float pen_x, int pen_y,
                        uint8_t *cells, int width, int height) {
    float scale = size * font->ems_per_unit[glyph.face];
    int columns, rows, left, top;
    uint8_t *coverage =
        stbtt_GetGlyphBitmapSubpixel(&font->faces[glyph.face], scale, scale, pen_x - floorf(pen_x),
                                     0, glyph.index, &columns, &rows, &left, &top);
    for (int i = 0; coverage && i < columns * rows; i++) {
        int x = (int)floorf(pen_x) + left + i % columns, y = pen_y + top + i / columns;
        if (coverage[i] >= 128 && x >= 0 && x < width && y >= 0 && y < height) {
            cells[y * width + x] = 1;
        }
    }
    stbtt_FreeBitmap(coverage, NULL);
}

uint32_t font_mask(font_t *font, const char *text, uint8_t *cells, int width, int height) {
    const float ascent = 0.9f, line = 1.15f; // In ems: room for accents and descenders.
    memset(cells, 0, (size_t)width * (size_t)height);
    uint32_t missing = 0;
    float ems = 0;
    for (const char *next = text; *next;) {
        uint32_t character = utf8_next(&next);
        glyph_t glyph = font_glyph(font, FACE_BOLD, character);
        missing = missing || glyph.index ? missing : character;
        ems += glyph.index ? glyph.advance : 0;
    }
    float size = fminf((float)width / ems, (float)height / line), pen = 0;
    while (*text) {
        glyph_t glyph = font_glyph(font, FACE_BOLD, utf8_next(&text));
        if (glyph.index) {
            stamp_glyph(font, glyph, size, pen, (int)(size * ascent), cells, width, height);
            pen += glyph.advance * size;
        }
    }
    return missing;
}
