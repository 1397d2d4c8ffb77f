// Pieces that several screens are built from.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/emblems.h"
#include "art/palette.h"
#include "games/common/medals.h"

const char *say(const app_t *self, string_t id) {
    return ui_string(self->ui, id);
}

bool say_button(app_t *self, const char *id, string_t label, ui_look_t style) {
    return ui_styled_button(self->ui, id, say(self, label), style);
}

void open_page(app_t *self, const char *title, float width) {
    ui_t *ui = self->ui;
    bool beside = self->now.backdrop && !ui_is_narrow(ui);
    ui_open(ui, (ui_box_t){.panel = true,
                           .anchor = beside               ? UI_LEFT
                                     : self->now.backdrop ? UI_BOTTOM
                                                          : UI_CENTER,
                           .width = width});
    ui_tinted_text(ui, UI_HEADING, HEX(PAINT_GOLD), "%s", title);
    ui_open(ui, (ui_box_t){.id = "page", .scroll = true});
}

ui_box_t results_box(const app_t *self) {
    ui_anchor_t side = ui_is_narrow(self->ui) ? UI_BOTTOM : UI_RIGHT;
    return (ui_box_t){.id = "results", .panel = true, .anchor = side, .width = 400};
}

void close_page(app_t *self) {
    ui_close(self->ui);
    ui_rule(self->ui);
    if (say_button(self, "back", STR_BACK, UI_PLAIN)) {
        screens_pop(self);
    }
    ui_close(self->ui);
}

void show_medal(ui_t *ui, medal_t award, float size) {
    static const struct {
        float size;
        ui_point_t places[MEDAL_GOLD];
    } stars[] = {
        [MEDAL_BRONZE] = {0.62f, {{0, 0}}},
        [MEDAL_SILVER] = {0.44f, {{-0.42f, 0}, {0.42f, 0}}},
        [MEDAL_GOLD] = {0.4f, {{0, -0.42f}, {-0.41f, 0.27f}, {0.41f, 0.27f}}},
    };
    if (award == MEDAL_NONE) {
        return;
    }
    float radius = 0.36f * size;
    ui_point_t middle = {radius, size - radius};
    color_t engraving = color_mix(medal_metal(award), HEX(PAINT_INK), 0.55f);
    UI_FIGURE_BOX(ui, NULL, 2 * radius, size) {
        ui_mark_triangle(ui, (ui_point_t){0, 0}, (ui_point_t){radius, 0}, middle,
                         HEX(PAINT_CRIMSON));
        ui_mark_triangle(ui, (ui_point_t){radius, 0}, (ui_point_t){2 * radius, 0}, middle,
                         HEX(PAINT_CREAM));
        ui_mark_disc(ui, middle, radius, medal_metal(award));
        // One, two or three stars, so that colour is not all that tells.
        for (int i = 0; i < (int)award; i++) {
            ui_point_t at = stars[award].places[i];
            show_star(ui, (ui_point_t){middle.x + at.x * radius, middle.y + at.y * radius},
                      stars[award].size * radius, engraving);
        }
    }
}

void show_score(app_t *self, ui_style_t style, const game_mode_t *mode, double score) {
    ui_text(self->ui, style, say(self, mode ? mode->score_format : STR_POINTS), score);
}

void show_record(app_t *self, record_name_t name, const game_mode_t *mode) {
    const record_t *best = records_find(&self->bests, name);
    if (!best) {
        return;
    }
    UI_COLUMN(self->ui, .align = UI_END, .tight = true) {
        show_score(self, UI_STRONG, mode, best->score);
        if (self->chosen.game_speed < 100) {
            ui_text(self->ui, UI_CAPTION, "%s", say(self, STR_SLOWED));
        }
    }
    show_medal(self->ui, best->award, 34);
}

void start_round(app_t *self, const game_t *kind, int mode, int level, uint64_t seed) {
    round_spec_t spec = round_spec_for(kind, mode, level, seed);
    problem_t error;
    if (!session_play(self, &spec, &error)) {
        app_warn(self, &error);
    }
}

bool row_button(app_t *self, const char *id, string_t label, ui_look_t style) {
    return key_button(self, id, label, "", style);
}

bool key_button(app_t *self, const char *id, string_t label, const char *key, ui_look_t style) {
    bool pressed =
        ui_open_button(self->ui, id, style, (ui_box_t){.grow = true, .align = UI_MIDDLE});
    bool shown = *key && self->in.device != DEVICE_TOUCH;
    ui_text(self->ui, UI_STRONG, "%s%s%s", say(self, label), shown ? " " : "", shown ? key : "");
    ui_close(self->ui);
    return pressed;
}

void go_to_menu(app_t *self) {
    problem_t error;
    if (!session_menu(self, &error)) {
        app_warn(self, &error);
    }
}
