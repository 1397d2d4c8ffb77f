// The strokes of the battle's icons and its emblem.
#include "art/emblems.h"
#include "games/battle/game.h"

// An icon takes the colour that it is drawn in, so these name none.
#define DOT(x, y, radius) DISC(x, y, radius, WHITE)
#define BAR(x, y, x2, y2, thickness) LINE(x, y, x2, y2, thickness, WHITE)
#define PATCH(x, y, x2, y2, x3, y3) TRIANGLE(x, y, x2, y2, x3, y3, WHITE)
#define MAN(x, y) DOT(x, y, 4.2f)

enum {
    MAX_ICON_STROKES = 10
};

/// Each ends at its first stroke of no paint.
static const stroke_t ICONS[ICON_COUNT][MAX_ICON_STROKES + 1] = {
    [ICON_SPEARS] = {BAR(8, 44, 33, 14, 4.5f), PATCH(26, 12, 36, 21, 44, 1),
                     BAR(40, 44, 15, 14, 4.5f), PATCH(22, 12, 12, 21, 4, 1)},
    [ICON_ARCHERS] = {BAR(15, 3, 27, 11, 4.5f), BAR(27, 11, 31, 24, 5), BAR(31, 24, 27, 37, 5),
                      BAR(27, 37, 15, 45, 4.5f), BAR(14, 3, 6, 24, 2), BAR(6, 24, 14, 45, 2),
                      BAR(6, 24, 38, 24, 3), PATCH(37, 18, 37, 30, 48, 24)},
    [ICON_HORSE] = {PATCH(13, 45, 43, 45, 25, 21), PATCH(42, 45, 39, 19, 22, 22),
                    PATCH(22, 27, 40, 23, 29, 7), BAR(26, 15, 9, 27, 11), DOT(29, 18, 9.5f),
                    PATCH(21, 12, 30, 10, 22, 0)},
    [ICON_LINE] = {MAN(4, 19), MAN(14, 19), MAN(24, 19), MAN(34, 19), MAN(44, 19), MAN(4, 29),
                   MAN(14, 29), MAN(24, 29), MAN(34, 29), MAN(44, 29)},
    [ICON_COLUMN] = {MAN(19, 4), MAN(19, 14), MAN(19, 24), MAN(19, 34), MAN(19, 44), MAN(29, 4),
                     MAN(29, 14), MAN(29, 24), MAN(29, 34), MAN(29, 44)},
    [ICON_WEDGE] = {MAN(24, 8), MAN(18, 18), MAN(30, 18), MAN(12, 28), MAN(24, 28), MAN(36, 28),
                    MAN(6, 38), MAN(18, 38), MAN(30, 38), MAN(42, 38)},
    [ICON_RING] = {MAN(24, 6), MAN(35, 9.5f), MAN(41, 18.5f), MAN(41, 29.5f), MAN(35, 38.5f),
                   MAN(24, 42), MAN(13, 38.5f), MAN(7, 29.5f), MAN(7, 18.5f), MAN(13, 9.5f)},
    [ICON_LOOSE] = {MAN(5, 8), MAN(24, 6), MAN(43, 9), MAN(14, 24), MAN(34, 25), MAN(4, 40),
                    MAN(24, 42), MAN(44, 40)},
    [ICON_HALT] = {BAR(13, 13, 13, 30, 5), BAR(20, 7, 20, 30, 5), BAR(27, 5, 27, 30, 5),
                   BAR(34, 9, 34, 30, 5), DOT(23.5f, 32, 13), BAR(32, 38, 43, 25, 5.5f)},
    [ICON_QUEUE] = {DOT(7, 39, 6), BAR(7, 39, 17, 13, 3), DOT(17, 13, 6), BAR(17, 13, 31, 34, 3),
                    DOT(31, 34, 6), BAR(31, 34, 41, 14, 3), PATCH(34, 13, 47, 19, 46, 3)},
    [ICON_ALL] = {BAR(7, 10, 7, 28, 11), BAR(24, 10, 24, 28, 11), BAR(41, 10, 41, 28, 11),
                  BAR(3, 42, 45, 42, 4)},
    [ICON_HOURGLASS] = {BAR(10, 5, 38, 5, 5), BAR(10, 43, 38, 43, 5), PATCH(12, 9, 36, 9, 24, 27),
                        PATCH(12, 39, 36, 39, 24, 21)},
    [ICON_HURRY] = {PATCH(3, 9, 3, 39, 25, 24), PATCH(24, 9, 24, 39, 46, 24)},
    [ICON_REWIND] = {BAR(14, 16, 32, 16, 5), BAR(32, 16, 41, 22, 5), BAR(41, 22, 41, 33, 5),
                     BAR(41, 33, 32, 40, 5), BAR(32, 40, 14, 40, 5), PATCH(18, 4, 18, 28, 2, 16)},
    [ICON_EYE] = {BAR(2, 24, 15, 11, 4), BAR(15, 11, 33, 11, 4), BAR(33, 11, 46, 24, 4),
                  BAR(2, 24, 15, 37, 4), BAR(15, 37, 33, 37, 4), BAR(33, 37, 46, 24, 4),
                  DOT(24, 24, 7.5f)},
};

void mark_icon(ui_t *ui, icon_t icon, rect_t square, color_t tint) {
    int count = 0;
    while (ICONS[icon][count].paint) {
        count++;
    }
    mark_strokes(ui, ICONS[icon], count, square, tint);
}

void battle_emblem(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {
        LINE(34, 46, 17, 4, 2.6f, TIMBER_LIGHT),
        TRIANGLE(17, 5, 23, 21, 0, 12, BLUE_LIGHT),
        TRIANGLE(17, 5, 23, 21, 5, 27, BLUE_LIGHT),
        LINE(14, 46, 31, 4, 2.6f, TIMBER_LIGHT),
        TRIANGLE(31, 5, 25, 21, 48, 12, CRIMSON),
        TRIANGLE(31, 5, 25, 21, 43, 27, CRIMSON),
        DISC(17, 4, 2.8f, GOLD),
        DISC(31, 4, 2.8f, GOLD),
        DISC(24, 31, 10, CREAM),
        DISC(24, 31, 8, GOLD),
        DISC(24, 31, 3, CREAM),
    };
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}
