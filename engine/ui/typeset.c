// Advancing over glyphs and finding where lines may break.
#include "engine/ui/typeset.h"

#include "engine/ui/ui.h"

#include <math.h>
#include <string.h>

static const float key_text_scale = 0.82f;

/// Runs are kept short, since a line cannot break within one.
static const int max_run_bytes = 48;

static bool is_ideographic(uint32_t character) {
    return character >= 0x2e80;
}

/// Whether the character goes into a run for the system to shape, as Arabic and Thai need.
static bool joins_run(const pen_t *pen, uint32_t character) {
    return character > '~' && !is_ideographic(character) &&
           !font_glyph(pen->type.font, pen->type.face, character).index;
}

/// Takes the glyph from the system, for the character at `start` and those that join it.
static void use_system_font(pen_t *pen, const char *start) {
    const char *ahead = pen->next, *end = ahead;
    while (joins_run(pen, pen->character) && end - start < max_run_bytes &&
           joins_run(pen, utf8_next(&ahead))) {
        end = ahead;
    }
    glyph_t glyph = font_system_glyph(pen->type.font, start, (int)(end - start));
    if (glyph.index) {
        pen->glyph = glyph;
        pen->next = end;
    }
}

bool pen_step(pen_t *pen) {
    const char *start = pen->next;
    pen->character = utf8_next(&pen->next);
    if (pen->character == (uint32_t)UI_KEY_OPEN[0] || pen->character == (uint32_t)UI_KEY_CLOSE[0]) {
        pen->in_key = pen->character == (uint32_t)UI_KEY_OPEN[0];
        pen->x += (KEY_OUTER_MARGIN + KEY_INNER_MARGIN) * pen->type.size;
        pen->glyph = (glyph_t){0};
        return false;
    }
    glyph_t before = pen->glyph;
    pen->glyph =
        font_glyph(pen->type.font, pen->in_key ? FACE_BOLD : pen->type.face, pen->character);
    if (!pen->glyph.index && pen->character > '~') {
        use_system_font(pen, start);
    }
    pen->glyph_size = pen->in_key ? roundf(pen->type.size * key_text_scale) : pen->type.size;
    pen->glyph_x = pen->x + font_kerning(pen->type.font, before, pen->glyph) * pen->glyph_size;
    pen->x = pen->glyph_x + pen->glyph.advance * pen->glyph_size;
    return true;
}

static bool is_among(uint32_t character, const char *characters) {
    while (*characters) {
        if (utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

static bool may_break_after(const pen_t *pen) {
    if (pen->in_key || pen->character == ' ') {
        return false;
    }
    const char *ahead = pen->next;
    uint32_t following = utf8_next(&ahead);
    return following == ' ' ||
           ((is_ideographic(pen->character) || is_ideographic(following)) &&
            !is_among(following, "，。、：；！？）》”…") && !is_among(pen->character, "（《“"));
}

text_line_t break_line(typeface_t type, const char *text, float max_width) {
    pen_t pen = {.type = type, .next = text};
    text_line_t at_break = {0}, so_far = {.end = text};
    while (*pen.next && *pen.next != '\n') {
        pen_step(&pen);
        if (pen.x > max_width && so_far.end != text) {
            text_line_t line = at_break.end ? at_break : so_far;
            line.rest = line.end + strspn(line.end, " ");
            return line;
        }
        so_far = (text_line_t){.end = pen.next, .width = pen.x};
        if (may_break_after(&pen)) {
            at_break = so_far;
        }
    }
    so_far.rest = so_far.end + (*so_far.end == '\n');
    return so_far;
}

int count_lines(typeface_t type, const char *text, float max_width) {
    int lines = 0;
    do {
        text = break_line(type, text, max_width).rest;
        lines++;
    } while (*text);
    return lines;
}

float balanced_width(typeface_t type, const char *text, float min_width, float max_width) {
    int lines = count_lines(type, text, max_width);
    while (lines > 1 && max_width - min_width > type.size) {
        float middle = (min_width + max_width) / 2;
        *(count_lines(type, text, middle) > lines ? &min_width : &max_width) = middle;
    }
    return max_width;
}

void measure_text(typeface_t type, const char *text, float *whole, float *min_width) {
    *whole = *min_width = 0;
    pen_t pen = {.type = type, .next = text};
    for (float word_start = 0; *pen.next;) {
        if (*pen.next == '\n') {
            pen = (struct pen){.type = type, .next = pen.next + 1};
            word_start = 0;
            continue;
        }
        pen_step(&pen);
        *whole = fmaxf(*whole, ceilf(pen.x));
        *min_width = fmaxf(*min_width, ceilf(pen.x - word_start));
        word_start = may_break_after(&pen) ? pen.x : word_start;
    }
}

float line_height(typeface_t type) {
    return roundf(type.size * (1.12f + 4 / (4 + type.size)));
}
