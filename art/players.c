// The seats' colours and badges.
#include "art/players.h"

#include "art/palette.h"

#define BADGE_SIDE 32.0f ///< Points, with the diamond's corners.
#define RIM 1.17f        ///< The outline's size against the badge's.

typedef enum badge_shape {
    BADGE_DISC,
    BADGE_SQUARE,
    BADGE_DIAMOND,
    BADGE_SHIELD
} badge_shape_t;

static const struct {
    uint32_t paint, light, number;
    badge_shape_t shape;
} SEATS[] = {
    {PAINT_BLUE, PAINT_SKY_BLUE, PAINT_WHITE, BADGE_DISC},
    {PAINT_CRIMSON, PAINT_BEHIND, PAINT_WHITE, BADGE_SQUARE},
    {PAINT_GOLD, PAINT_GOLD_LIGHT, PAINT_INK, BADGE_DIAMOND},
    {PAINT_EMERALD, PAINT_AHEAD, PAINT_WHITE, BADGE_SHIELD},
};

color_t player_tint(int seat) {
    return HEX(SEATS[seat].paint);
}

color_t player_light_tint(int seat) {
    return HEX(SEATS[seat].light);
}

static void mark_shape(ui_t *ui, badge_shape_t shape, ui_point_t at, float radius, color_t tint) {
    float half = 0.88f * radius, slant = 0.6f * radius, waist = at.y + 0.4f * radius;
    if (shape == BADGE_DISC) {
        ui_mark_disc(ui, at, radius, tint);
    } else if (shape == BADGE_SQUARE) {
        ui_mark_rect(ui, (rect_t){at.x - half, at.y - half, 2 * half, 2 * half}, radius / 8, 0,
                     tint);
    } else if (shape == BADGE_DIAMOND) {
        ui_mark_line(ui, (ui_point_t){at.x - slant, at.y - slant},
                     (ui_point_t){at.x + slant, at.y + slant}, 2.83f * slant, tint);
    } else {
        ui_mark_rect(ui, (rect_t){at.x - half, at.y - half, 2 * half, waist - at.y + half + 0.5f},
                     0, 0, tint);
        ui_mark_triangle(ui, (ui_point_t){at.x - half, waist}, (ui_point_t){at.x + half, waist},
                         (ui_point_t){at.x, at.y + 1.15f * radius}, tint);
    }
}

void mark_badge(ui_t *ui, ui_point_t middle, float radius, int seat) {
    mark_shape(ui, SEATS[seat].shape, middle, RIM * radius, HEX(PAINT_CREAM));
    mark_shape(ui, SEATS[seat].shape, middle, radius, player_tint(seat));
    ui_mark_text(ui, middle, UI_STRONG, HEX(SEATS[seat].number), "%d", seat + 1);
}

void show_badge(ui_t *ui, int seat) {
    UI_FIGURE_BOX(ui, NULL, BADGE_SIDE, BADGE_SIDE) {
        mark_badge(ui, (ui_point_t){BADGE_SIDE / 2, BADGE_SIDE / 2}, BADGE_RADIUS, seat);
    }
}
