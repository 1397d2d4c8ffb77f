// Draws emblems, and holds the menu's own.
#include "art/emblems.h"

#include <math.h>

static const float side = 48;

static ui_point_t placed(ui_point_t at, rect_t square) {
    return (ui_point_t){square.x + at.x * square.width / side,
                        square.y + at.y * square.height / side};
}

void mark_strokes(ui_t *ui, const stroke_t *strokes, int count, rect_t square, color_t tint) {
    for (const stroke_t *each = strokes; each < strokes + count; each++) {
        ui_point_t at = placed(each->at, square), to = placed(each->to, square);
        float size = each->size * square.width / side;
        color_t paint = tint.a ? tint : HEX(each->paint);
        if (each->kind == STROKE_DISC) {
            ui_mark_disc(ui, at, size, paint);
        } else if (each->kind == STROKE_LINE) {
            ui_mark_line(ui, at, to, size, paint);
        } else {
            ui_mark_triangle(ui, at, to, placed(each->third, square), paint);
        }
    }
}

void show_strokes(ui_t *ui, const stroke_t *strokes, int count, float size) {
    UI_FIGURE_BOX(ui, NULL, size, size) {
        mark_strokes(ui, strokes, count, (rect_t){0, 0, size, size}, (color_t){0});
    }
}

void emblem_crown(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {TRIANGLE(4, 12, 8, 36, 26, 36, GOLD),
                                       TRIANGLE(44, 12, 40, 36, 22, 36, GOLD),
                                       TRIANGLE(24, 6, 12, 36, 36, 36, GOLD),
                                       LINE(8, 39, 40, 39, 7, GOLD_DARK),
                                       DISC(4, 12, 3.6f, CREAM),
                                       DISC(24, 6, 3.6f, CREAM),
                                       DISC(44, 12, 3.6f, CREAM),
                                       DISC(24, 28, 4, CRIMSON)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}

void emblem_sun(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {LINE(24, 1, 24, 47, 4, GOLD), LINE(1, 24, 47, 24, 4, GOLD),
                                       LINE(8, 8, 40, 40, 4, GOLD),  LINE(8, 40, 40, 8, 4, GOLD),
                                       DISC(24, 24, 14, GOLD),       DISC(24, 24, 11, GOLD_LIGHT)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}

void emblem_arms(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {LINE(3, 46, 43, 5, 2.4f, TIMBER_LIGHT),
                                       LINE(45, 46, 5, 5, 2.4f, TIMBER_LIGHT),
                                       TRIANGLE(39, 4, 44, 9, 48, 0, SILVER),
                                       TRIANGLE(9, 4, 4, 9, 0, 0, SILVER),
                                       LINE(24, 9, 24, 28, 30, GOLD),
                                       TRIANGLE(9, 27.5f, 39, 27.5f, 24, 46, GOLD),
                                       LINE(24, 11.5f, 24, 27.5f, 25, CRIMSON),
                                       TRIANGLE(11.5f, 26.6f, 36.5f, 26.6f, 24, 42, CRIMSON),
                                       TRIANGLE(24, 15, 24.3f, 34, 17, 24.5f, GOLD_LIGHT),
                                       TRIANGLE(23.7f, 15, 23.7f, 34, 31, 24.5f, GOLD_LIGHT)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}

void emblem_party(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {
        DISC(12, 12, 11, BLUE_LIGHT), LINE(36, 2, 36, 22, 20, CRIMSON),
        LINE(7.5f, 31.5f, 16.5f, 40.5f, 17, GOLD), LINE(36, 26, 36, 39, 20, AHEAD),
        TRIANGLE(26, 38.5f, 46, 38.5f, 36, 48, AHEAD)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}

void show_star(ui_t *ui, ui_point_t middle, float radius, color_t tint) {
    const float fifth = 1.2566371f, waist = 0.4f; // A fifth of a turn; the inner corners' radius.
    for (int i = 0; i < 5; i++) {
        ui_point_t corners[3];
        for (int corner = 0; corner < 3; corner++) {
            // Each triangle runs from a tip to the two inner corners beyond the middle.
            float angle = fifth * ((float)i + 1.5f * (float)(corner - 1));
            float reach = corner == 1 ? radius : waist * radius;
            corners[corner] =
                (ui_point_t){middle.x + reach * sinf(angle), middle.y - reach * cosf(angle)};
        }
        ui_mark_triangle(ui, corners[0], corners[1], corners[2], tint);
    }
}

/// A place on the hanging string, `along` from 0 to 1.
static ui_point_t on_string(float along, float width) {
    const float top = 5, sag = 8;
    return (ui_point_t){along * width, top + sag * 4 * along * (1 - along)};
}

void show_bunting(ui_t *ui, float width) {
    static const unsigned paints[] = {PAINT_CRIMSON, PAINT_CREAM, PAINT_BLUE_LIGHT, PAINT_GOLD};
    const float pennant = 20, drop = 15, height = 32;
    int count = (int)floorf(width / pennant);
    UI_FIGURE_BOX(ui, NULL, width, height) {
        for (int i = 0; i < count; i++) {
            ui_point_t left = on_string((float)i / (float)count, width),
                       right = on_string((float)(i + 1) / (float)count, width);
            ui_mark_triangle(ui, left, right,
                             (ui_point_t){(left.x + right.x) / 2, (left.y + right.y) / 2 + drop},
                             HEX(paints[i % 4]));
            ui_mark_line(ui, left, right, 1.2f, HEX(PAINT_CREAM));
        }
    }
}
