// Pieces that several screens are built from.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"
#include "games/common/medals.h"

const char *say(const app *self, string_id id) {
    return ui_string(self->screen, (int)id);
}

bool say_button(app *self, const char *id, string_id label, ui_look style) {
    return ui_styled_button(self->screen, id, say(self, label), style);
}

void open_page(app *self, const char *title, float width) {
    ui *screen = self->screen;
    bool beside = self->now.backdrop && !ui_is_narrow(screen);
    ui_open(screen, (ui_box){.panel = true,
                             .anchor = beside               ? UI_LEFT
                                       : self->now.backdrop ? UI_BOTTOM
                                                            : UI_CENTER,
                             .width = width});
    ui_tinted_text(screen, UI_HEADING, HEX(PAINT_GOLD), "%s", title);
    ui_open(screen, (ui_box){.id = "page", .scroll = true});
}

ui_box results_box(const app *self) {
    ui_anchor side = ui_is_narrow(self->screen) ? UI_BOTTOM : UI_RIGHT;
    return (ui_box){.id = "results", .panel = true, .anchor = side, .width = 400};
}

void close_page(app *self) {
    ui_close(self->screen);
    ui_rule(self->screen);
    if (say_button(self, "back", STR_BACK, UI_PLAIN)) {
        screens_pop(self);
    }
    ui_close(self->screen);
}

void show_medal(ui *screen, medal award, float size) {
    static const struct {
        float size;
        ui_point places[MEDAL_GOLD];
    } stars[] = {
        [MEDAL_BRONZE] = {0.62f, {{0, 0}}},
        [MEDAL_SILVER] = {0.44f, {{-0.42f, 0}, {0.42f, 0}}},
        [MEDAL_GOLD] = {0.4f, {{0, -0.42f}, {-0.41f, 0.27f}, {0.41f, 0.27f}}},
    };
    if (award == MEDAL_NONE) {
        return;
    }
    float radius = 0.36f * size;
    ui_point middle = {radius, size - radius};
    color engraving = color_mix(medal_metal(award), HEX(PAINT_INK), 0.55f);
    UI_FIGURE_BOX(screen, NULL, 2 * radius, size) {
        ui_mark_triangle(screen, (ui_point){0, 0}, (ui_point){radius, 0}, middle,
                         HEX(PAINT_CRIMSON));
        ui_mark_triangle(screen, (ui_point){radius, 0}, (ui_point){2 * radius, 0}, middle,
                         HEX(PAINT_CREAM));
        ui_mark_disc(screen, middle, radius, medal_metal(award));
        // One, two or three stars, so that colour is not all that tells.
        for (int i = 0; i < (int)award; i++) {
            ui_point at = stars[award].places[i];
            show_star(screen, (ui_point){middle.x + at.x * radius, middle.y + at.y * radius},
                      stars[award].size * radius, engraving);
        }
    }
}

void show_score(app *self, ui_style style, const game_mode *mode, double score) {
    ui_text(self->screen, style, say(self, mode ? mode->score_format : STR_POINTS), score);
}

void show_record(app *self, record_name name, const game_mode *mode) {
    const record *best = records_find(&self->bests, name);
    if (!best) {
        return;
    }
    UI_COLUMN(self->screen, .align = UI_END, .tight = true) {
        show_score(self, UI_STRONG, mode, best->score);
        if (self->chosen.game_speed < 100) {
            ui_text(self->screen, UI_CAPTION, "%s", say(self, STR_SLOWED));
        }
    }
    show_medal(self->screen, best->award, 34);
}

void start_round(app *self, const game *kind, int mode, int level, uint64_t seed) {
    round_spec spec = round_spec_for(kind, mode, level, seed);
    problem why;
    if (!session_play(self, &spec, &why)) {
        app_warn(self, &why);
    }
}

bool row_button(app *self, const char *id, string_id label, ui_look style) {
    return key_button(self, id, label, "", style);
}

bool key_button(app *self, const char *id, string_id label, const char *key, ui_look style) {
    bool pressed =
        ui_open_button(self->screen, id, style, (ui_box){.grow = true, .align = UI_MIDDLE});
    bool shown = *key && self->in.device != DEVICE_TOUCH;
    ui_text(self->screen, UI_STRONG, "%s%s%s", say(self, label), shown ? " " : "",
            shown ? key : "");
    ui_close(self->screen);
    return pressed;
}

void go_to_menu(app *self) {
    problem why;
    if (!session_menu(self, &why)) {
        app_warn(self, &why);
    }
}
