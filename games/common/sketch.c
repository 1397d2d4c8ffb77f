// Fitting a formation's dots into a button.
#include "games/common/sketch.h"

#include "art/theme.h"
#include "games/common/rules/geometry.h"

#include <math.h>

static const float aspect = 1.25f;

static void show_dots(ui_t *ui, const sketch_t *picture, float height, color_t ink) {
    extent_t area = extent_of(picture->dots, picture->count);
    ty_vec2 size = extent_size(area);
    ty_vec2 middle = extent_middle(area);
    float scale = fminf(height * aspect / (size.x + 1), height / (size.y + 1));
    float radius = ty_clamp(0.36f * scale, 0.9f, 2.2f);
    UI_FIGURE_BOX(ui, NULL, height * aspect, height) {
        for (int i = 0; i < picture->count; i++) {
            ui_point_t at = {height * aspect / 2 + (picture->dots[i].x - middle.x) * scale,
                             height / 2 + (picture->dots[i].y - middle.y) * scale};
            ui_mark_disc(ui, at, radius, ink);
        }
    }
}

bool sketch_button(ui_t *ui, const char *id, const sketch_t *picture, float height,
                   const char *label, bool selected) {
    bool pressed = ui_open_button(ui, id, selected ? UI_SELECTED : UI_CHIP,
                                  (ui_box_t){.align = UI_MIDDLE, .grow = true, .gap = 2});
    show_dots(ui, picture, height, selected ? THEME.on_accent : THEME.accent);
    ui_tinted_text(ui, UI_CAPTION, selected ? THEME.on_accent : THEME.text, "%s", label);
    ui_close(ui);
    return pressed;
}
