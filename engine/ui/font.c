// Glyph metrics and the atlas, on stb_truetype.
#include "engine/ui/font.h"

#include <stb/stb_rect_pack.h>
#include <stb/stb_truetype.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_SIZE = 2048,
    PICTURE_SLOTS = 4096,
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
        glyph_picture_t picture;
    } pictures[PICTURE_SLOTS];
    int picture_count;
    stbrp_context packer;
    stbrp_node packer_nodes[ATLAS_SIZE];
    bool full;
    int rows;
    unsigned version;
    uint8_t atlas[ATLAS_SIZE * ATLAS_SIZE];
};

font_t *font_create(const unsigned char *const faces[FACE_COUNT]) {
    font_t *fonts = calloc(1, sizeof *fonts);
    if (!fonts) {
        return NULL;
    }
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!stbtt_InitFont(&fonts->faces[face], faces[face], 0)) {
            free(fonts);
            return NULL;
        }
        fonts->ems_per_unit[face] = stbtt_ScaleForMappingEmToPixels(&fonts->faces[face], 1);
    }
    font_clear_atlas(fonts);
    return fonts;
}

void font_destroy(font_t *fonts) {
    free(fonts);
}

uint32_t utf8_next(const char **text) {
    uint32_t character = (unsigned char)*(*text)++;
    if (character < 0x80) {
        return character;
    }
    int more = character >= 0xf0 ? 3 : character >= 0xe0 ? 2 : character >= 0xc0;
    if (more == 0) {
        return 0xfffd;
    }
    for (character &= 0x3fU >> more; more > 0; more--) {
        if ((**text & 0xc0) != 0x80) {
            return 0xfffd;
        }
        character = character << 6 | (uint32_t)(*(*text)++ & 0x3f);
    }
    return character;
}

static uint32_t cache_slot(uint32_t key) {
    return key * 0x9e3779b1U >> (32 - CACHE_BITS);
}

glyph_t font_glyph(font_t *fonts, font_face_t face, uint32_t character) {
    uint32_t key = character * FACE_COUNT + face + 1, slot = cache_slot(key);
    if (fonts->glyphs[slot].key != key) {
        glyph_t found = {.face = face,
                         .index = stbtt_FindGlyphIndex(&fonts->faces[face], (int)character)};
        if (found.index == 0) {
            found.face = FACE_FALLBACK;
            found.index = stbtt_FindGlyphIndex(&fonts->faces[FACE_FALLBACK], (int)character);
        }
        int advance;
        stbtt_GetGlyphHMetrics(&fonts->faces[found.face], found.index, &advance, NULL);
        found.advance = (float)advance * fonts->ems_per_unit[found.face];
        fonts->glyphs[slot].key = key;
        fonts->glyphs[slot].glyph = found;
    }
    return fonts->glyphs[slot].glyph;
}

float font_kerning(font_t *fonts, glyph_t before, glyph_t after) {
    if (before.face != after.face || before.face == FACE_FALLBACK || !before.index) {
        return 0;
    }
    uint32_t key = (uint32_t)(before.index << 16 | after.index << 1) | before.face;
    uint32_t slot = cache_slot(key);
    if (fonts->kerning[slot].key != key) {
        int units =
            stbtt_GetGlyphKernAdvance(&fonts->faces[before.face], before.index, after.index);
        fonts->kerning[slot].key = key;
        fonts->kerning[slot].ems = (float)units * fonts->ems_per_unit[before.face];
    }
    return fonts->kerning[slot].ems;
}

/// Finds room in the atlas, with an empty texel to the right and below.
static bool reserve_texels(font_t *fonts, int width, int height, rect_t *texels) {
    stbrp_rect room = {.w = width + 1, .h = height + 1};
    if (fonts->picture_count >= PICTURE_SLOTS / 2 || !stbrp_pack_rects(&fonts->packer, &room, 1)) {
        fonts->full = true;
        return false;
    }
    *texels = (rect_t){(float)room.x, (float)room.y, (float)width, (float)height};
    fonts->rows = room.y + room.h > fonts->rows ? room.y + room.h : fonts->rows;
    fonts->version++;
    return true;
}

const glyph_picture_t *font_picture(font_t *fonts, glyph_t letter, int size, int phase) {
    uint64_t key =
        (uint64_t)size << 32 | (uint64_t)letter.index << 8 | letter.face << 4 | (unsigned)phase;
    size_t slot = (size_t)((key * UINT64_C(0x9e3779b97f4a7c15)) >> 32) % PICTURE_SLOTS;
    while (fonts->pictures[slot].key && fonts->pictures[slot].key != key) {
        slot = (slot + 1) % PICTURE_SLOTS;
    }
    glyph_picture_t *picture = &fonts->pictures[slot].picture;
    if (fonts->pictures[slot].key) {
        return picture;
    }
    const stbtt_fontinfo *face = &fonts->faces[letter.face];
    float scale = (float)size * fonts->ems_per_unit[letter.face];
    float shift = (float)phase / GLYPH_PHASES;
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(face, letter.index, scale, scale, shift, 0, &left, &top, &right,
                                    &bottom);
    if (!reserve_texels(fonts, right - left, bottom - top, &picture->texels)) {
        return NULL;
    }
    uint8_t *corner = &fonts->atlas[(int)picture->texels.y * ATLAS_SIZE + (int)picture->texels.x];
    stbtt_MakeGlyphBitmapSubpixel(face, corner, right - left, bottom - top, ATLAS_SIZE, scale,
                                  scale, shift, 0, letter.index);
    picture->left = (float)left;
    picture->top = (float)top;
    fonts->pictures[slot].key = key;
    fonts->picture_count++;
    return picture;
}

bool font_atlas_is_full(const font_t *fonts) {
    return fonts->full;
}

void font_clear_atlas(font_t *fonts) {
    memset(fonts->atlas, 0, (size_t)fonts->rows * ATLAS_SIZE);
    memset(fonts->pictures, 0, sizeof fonts->pictures);
    fonts->picture_count = fonts->rows = 0;
    fonts->full = false;
    stbrp_init_target(&fonts->packer, ATLAS_SIZE, ATLAS_SIZE, fonts->packer_nodes, ATLAS_SIZE);
    rect_t solid;
    reserve_texels(fonts, ATLAS_SOLID, ATLAS_SOLID, &solid);
    for (int row = 0; row < ATLAS_SOLID; row++) {
        memset(&fonts->atlas[row * ATLAS_SIZE], UINT8_MAX, ATLAS_SOLID);
    }
}

void font_describe_atlas(const font_t *fonts, canvas_t *sheet) {
    sheet->atlas = fonts->atlas;
    sheet->atlas_size = ATLAS_SIZE;
    sheet->atlas_rows = fonts->rows;
    sheet->atlas_version = fonts->version;
}

/// Sets the cells that the glyph covers by half or more. The pen is in cells.
static void stamp_glyph(font_t *fonts, glyph_t letter, float size, float pen_x, int pen_y,
                        uint8_t *cells, int width, int height) {
    float scale = size * fonts->ems_per_unit[letter.face];
    int columns, rows, left, top;
    uint8_t *coverage = stbtt_GetGlyphBitmapSubpixel(&fonts->faces[letter.face], scale, scale,
                                                     pen_x - floorf(pen_x), 0, letter.index,
                                                     &columns, &rows, &left, &top);
    for (int i = 0; coverage && i < columns * rows; i++) {
        int x = (int)floorf(pen_x) + left + i % columns, y = pen_y + top + i / columns;
        if (coverage[i] >= 128 && x >= 0 && x < width && y >= 0 && y < height) {
            cells[y * width + x] = 1;
        }
    }
    stbtt_FreeBitmap(coverage, NULL);
}

uint32_t font_mask(font_t *fonts, const char *text, uint8_t *cells, int width, int height) {
    const float ascent = 0.9f, line = 1.15f; // In ems: room for accents and descenders.
    memset(cells, 0, (size_t)width * (size_t)height);
    uint32_t missing = 0;
    float ems = 0;
    for (const char *next = text; *next;) {
        uint32_t character = utf8_next(&next);
        glyph_t letter = font_glyph(fonts, FACE_BOLD, character);
        missing = missing || letter.index ? missing : character;
        ems += letter.index ? letter.advance : 0;
    }
    float size = fminf((float)width / ems, (float)height / line), nib = 0;
    while (*text) {
        glyph_t letter = font_glyph(fonts, FACE_BOLD, utf8_next(&text));
        if (letter.index) {
            stamp_glyph(fonts, letter, size, nib, (int)(size * ascent), cells, width, height);
            nib += letter.advance * size;
        }
    }
    return missing;
}
