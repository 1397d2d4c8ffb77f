// What lies over a game in play: its own HUD, the pause button and a replay's controls.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

static void show_pause_button(app_t *self) {
    ui_t *ui = self->ui;
    if (ui_open_button(ui, "pause", UI_PLAIN, (ui_box_t){.anchor = UI_TOP_RIGHT})) {
        screens_push(self, SCREEN_PAUSE);
    }
    UI_FIGURE_BOX(ui, NULL, 14, 16) {
        ui_mark_rect(ui, (rect_t){0, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
        ui_mark_rect(ui, (rect_t){9, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
    }
    ui_close(ui);
}

static void show_replay_controls(app_t *self) {
    static const char *const speeds[REPLAY_SPEED_COUNT] = {"¼×", "½×", "1×", "2×", "4×"};
    ui_t *ui = self->ui;
    session_t *now = &self->now;
    ui_take_keys(ui);
    UI_COLUMN(ui, .id = "replay", .panel = true, .anchor = UI_BOTTOM, .width = 320,
              .gap = UI_STEP) {
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            ui_choice(ui, "speed", NULL, speeds, REPLAY_SPEED_COUNT, &now->replay_speed);
            now->replay_paused ^=
                row_button(self, "hold", now->replay_paused ? STR_PLAY : STR_PAUSE, UI_PRIMARY);
        }
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            ui_text(ui, UI_CAPTION, "%s", say(self, STR_REPLAY));
            ui_meter(ui, (float)now->play.ticks / (float)(now->play.source.ticks + 1),
                     HEX(PAINT_GOLD));
        }
    }
}

void show_play(app_t *self) {
    const match_t *play = &self->now.play;
    if (!play->diverged) {
        game_context_t context = session_context(self);
        round_mode(&play->spec)->view->hud(self->now.stage, play->rules, &context);
    }
    if (session_shows_card(self)) {
        show_results(self);
        return;
    }
    show_pause_button(self);
    if (play->driven_by == DRIVER_REPLAY) {
        show_replay_controls(self);
    }
}
