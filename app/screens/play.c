// What lies over a game in play: its own HUD, the pause button and a replay's controls.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/palette.h"

static void show_pause_button(app *self) {
    ui *screen = self->screen;
    if (ui_open_button(screen, "pause", UI_PLAIN, (ui_box){.anchor = UI_TOP_RIGHT})) {
        screens_push(self, SCREEN_PAUSE);
    }
    UI_FIGURE_BOX(screen, NULL, 14, 16) {
        ui_mark_rect(screen, (rect){0, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
        ui_mark_rect(screen, (rect){9, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
    }
    ui_close(screen);
}

static void show_replay_controls(app *self) {
    static const char *const speeds[REPLAY_SPEED_COUNT] = {"¼×", "½×", "1×", "2×", "4×"};
    ui *screen = self->screen;
    session *now = &self->now;
    ui_take_keys(screen);
    UI_COLUMN(screen, .id = "replay", .panel = true, .anchor = UI_BOTTOM, .width = 320,
              .gap = UI_STEP) {
        UI_ROW(screen, .gap = 3 * UI_STEP) {
            ui_choice(screen, "speed", NULL, speeds, REPLAY_SPEED_COUNT, &now->replay_speed);
            now->replay_paused ^=
                row_button(self, "hold", now->replay_paused ? STR_PLAY : STR_PAUSE, UI_PRIMARY);
        }
        UI_ROW(screen, .gap = 3 * UI_STEP) {
            ui_text(screen, UI_CAPTION, "%s", say(self, STR_REPLAY));
            ui_meter(screen, (float)now->play.ticks / (float)(now->play.source.ticks + 1),
                     HEX(PAINT_GOLD));
        }
    }
}

void show_play(app *self) {
    const match *play = &self->now.play;
    if (!play->diverged) {
        game_context context = session_context(self);
        play->spec.kind->hud(self->now.stage, play->rules, &context);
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
