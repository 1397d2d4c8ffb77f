// Buttons, pages, medals and scores.
#include "app/screens/widgets.h"

#include <math.h>

#include "games/common/medals.h"

void show_string(ui_t *ui, ui_style_t style, string_t string) {
    ui_text(ui, style, "%s", ui_string(ui, string));
}

void show_title(ui_t *ui, ui_style_t style, string_t string) {
    ui_tinted_text(ui, style, HEX(PAINT_GOLD), "%s", ui_string(ui, string));
}

void show_button(screen_t *screen, command_button_t button) {
    if (ui_styled_button(screen->ui, button.id, ui_string(screen->ui, button.label), button.look)) {
        screen->command = button.command;
    }
}

bool show_row_button(screen_t *screen, command_button_t button) {
    ui_t *ui = screen->ui;
    const input_t *input = &screen->frontend->input;
    bool pressed =
        ui_open_button(ui, button.id, button.look, (ui_box_t){.grow = true, .align = UI_MIDDLE});
    if (pressed) {
        screen->command = button.command;
    }
    const char *key =
        button.key && input->device != DEVICE_TOUCH
            ? screen->frontend->keys.in_use[bindings_index(input->bindings, button.key)]
            : "";
    ui_text(ui, UI_STRONG, "%s%s%s", ui_string(ui, button.label), *key ? " " : "", key);
    ui_close(ui);
    return pressed;
}

void show_again_buttons(screen_t *screen) {
    UI_ROW(screen->ui, .wrap = true) {
        ROW_BUTTON(screen, "new", STR_NEW_ROUND, {COMMAND_NEW_ROUND}, UI_PRIMARY, &ACTION_START);
        ROW_BUTTON(screen, "again", STR_RETRY, {COMMAND_RETRY}, UI_PLAIN, &ACTION_RETRY);
    }
}

ui_anchor_t page_anchor(const screen_t *screen) {
    return screen->session->kind != SESSION_BACKDROP ? UI_CENTER
           : ui_is_narrow(screen->ui)                ? UI_BOTTOM
                                                     : UI_LEFT;
}

void open_page(screen_t *screen, string_t title, float width) {
    ui_t *ui = screen->ui;
    ui_open(ui, (ui_box_t){.panel = true, .anchor = page_anchor(screen), .width = width});
    show_title(ui, UI_HEADING, title);
    ui_open(ui, (ui_box_t){.id = "page", .scroll = true});
}

void close_page(screen_t *screen) {
    ui_close(screen->ui);
    BUTTON(screen, "back", STR_BACK, {COMMAND_BACK});
    ui_close(screen->ui);
}

ui_box_t results_box(const ui_t *ui) {
    const float width = 400, share = 0.64f; // The rest of the window shows the closing picture.
    ui_box_t box = {.id = "results", .panel = true, .anchor = UI_RIGHT, .width = width};
    if (ui_width(ui) < ui_height(ui)) {
        box.anchor = UI_BOTTOM;
        box.max_height = share * ui_height(ui);
    } else {
        box.width = fminf(width, share * ui_width(ui));
    }
    return box;
}

void show_medal(ui_t *ui, medal_t medal, float size) {
    static const struct {
        float size;
        ui_point_t places[MEDAL_GOLD];
    } STARS[] = {
        [MEDAL_BRONZE] = {0.62f, {{0, 0}}},
        [MEDAL_SILVER] = {0.44f, {{-0.42f, 0}, {0.42f, 0}}},
        [MEDAL_GOLD] = {0.4f, {{0, -0.42f}, {-0.41f, 0.27f}, {0.41f, 0.27f}}},
    };
    if (medal == MEDAL_NONE) {
        return;
    }
    float radius = 0.36f * size;
    ui_point_t middle = {radius, size - radius};
    color_t engraving = color_mix(medal_metal(medal), HEX(PAINT_INK), 0.55f);
    UI_FIGURE_BOX(ui, NULL, 2 * radius, size) {
        ui_mark_triangle(ui, (ui_point_t){0, 0}, (ui_point_t){radius, 0}, middle,
                         HEX(PAINT_CRIMSON));
        ui_mark_triangle(ui, (ui_point_t){radius, 0}, (ui_point_t){2 * radius, 0}, middle,
                         HEX(PAINT_CREAM));
        ui_mark_disc(ui, middle, radius, medal_metal(medal));
        // One, two or three stars, so that colour is not all that tells.
        for (int i = 0; i < (int)medal; i++) {
            ui_point_t at = STARS[medal].places[i];
            show_star(ui, (ui_point_t){middle.x + at.x * radius, middle.y + at.y * radius},
                      STARS[medal].size * radius, engraving);
        }
    }
}

void show_score(ui_t *ui, ui_style_t style, const game_mode_t *mode, double score) {
    string_t points = score == 1 ? STR_ONE_POINT : STR_POINTS;
    ui_text(ui, style, ui_string(ui, mode ? score_format(mode, score) : points), score);
}

void show_best(ui_t *ui, const record_t *best, const game_mode_t *mode) {
    if (best) {
        UI_ROW(ui, .gap = UI_STEP) {
            show_string(ui, UI_CAPTION, STR_BEST);
            show_score(ui, UI_CAPTION, mode, best->score);
        }
    }
}
