// Advancing over glyphs and finding where lines may break.
#include "engine/ui/typeset.h"

#include "engine/ui/ui.h"

#include <math.h>
#include <string.h>

static const float key_text_scale = 0.82f;

bool pen_step(pen_t *nib) {
    nib->character = utf8_next(&nib->next);
    if (nib->character == (uint32_t)UI_KEY_OPEN[0] || nib->character == (uint32_t)UI_KEY_CLOSE[0]) {
        nib->in_key = nib->character == (uint32_t)UI_KEY_OPEN[0];
        nib->x += (KEY_OUTER_MARGIN + KEY_INNER_MARGIN) * nib->type.size;
        nib->glyph = (glyph_t){0};
        return false;
    }
    glyph_t before = nib->glyph;
    nib->glyph =
        font_glyph(nib->type.font, nib->in_key ? FACE_BOLD : nib->type.face, nib->character);
    nib->glyph_size = nib->in_key ? roundf(nib->type.size * key_text_scale) : nib->type.size;
    nib->glyph_x = nib->x + font_kerning(nib->type.font, before, nib->glyph) * nib->glyph_size;
    nib->x = nib->glyph_x + nib->glyph.advance * nib->glyph_size;
    return true;
}

static bool is_ideographic(uint32_t character) {
    return character >= 0x2e80;
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters) {
        if (utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

static bool may_break_after(const pen_t *nib) {
    if (nib->in_key || nib->character == ' ') {
        return false;
    }
    const char *ahead = nib->next;
    uint32_t following = utf8_next(&ahead);
    return following == ' ' ||
           ((is_ideographic(nib->character) || is_ideographic(following)) &&
            !is_among(following, "，。、：；！？）》”…") && !is_among(nib->character, "（《“"));
}

text_line_t break_line(typeface_t type, const char *text, float room) {
    pen_t nib = {.type = type, .next = text};
    text_line_t at_break = {0}, so_far = {.end = text};
    while (*nib.next && *nib.next != '\n') {
        pen_step(&nib);
        if (nib.x > room && so_far.end != text) {
            text_line_t line = at_break.end ? at_break : so_far;
            line.rest = line.end + strspn(line.end, " ");
            return line;
        }
        so_far = (text_line_t){.end = nib.next, .width = nib.x};
        if (may_break_after(&nib)) {
            at_break = so_far;
        }
    }
    so_far.rest = so_far.end + (*so_far.end == '\n');
    return so_far;
}

int count_lines(typeface_t type, const char *text, float room) {
    int lines = 0;
    do {
        text = break_line(type, text, room).rest;
        lines++;
    } while (*text);
    return lines;
}

float balanced_room(typeface_t type, const char *text, float least, float room) {
    int lines = count_lines(type, text, room);
    while (lines > 1 && room - least > type.size) {
        float middle = (least + room) / 2;
        *(count_lines(type, text, middle) > lines ? &least : &room) = middle;
    }
    return room;
}

void measure_text(typeface_t type, const char *text, float *whole, float *least) {
    *whole = *least = 0;
    pen_t nib = {.type = type, .next = text};
    for (float word_start = 0; *nib.next;) {
        if (*nib.next == '\n') {
            nib = (struct pen){.type = type, .next = nib.next + 1};
            word_start = 0;
            continue;
        }
        pen_step(&nib);
        *whole = fmaxf(*whole, ceilf(nib.x));
        *least = fmaxf(*least, ceilf(nib.x - word_start));
        word_start = may_break_after(&nib) ? nib.x : word_start;
    }
}

float line_height(typeface_t type) {
    return roundf(type.size * (1.12f + 4 / (4 + type.size)));
}
