// What lies over a game in play: its own HUD, a replay's controls, and the pause menu.
#include "app/screens/widgets.h"

#include "art/players.h"

static void show_pause_button(screen_t *screen) {
    ui_t *ui = screen->ui;
    if (ui_open_button(ui, "pause", UI_PLAIN, (ui_box_t){.anchor = UI_TOP_RIGHT})) {
        ASK(screen, COMMAND_OPEN, SCREEN_PAUSE);
    }
    UI_FIGURE_BOX(ui, NULL, 14, 16) {
        ui_mark_rect(ui, (rect_t){0, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
        ui_mark_rect(ui, (rect_t){9, 0, 5, 15}, 1.5f, 0, HEX(PAINT_CREAM));
    }
    ui_close(ui);
}

static void show_replay_controls(screen_t *screen) {
    static const char *const SPEEDS[REPLAY_SPEED_COUNT] = {"¼×", "½×", "1×", "2×", "4×"};
    ui_t *ui = screen->ui;
    const session_t *session = screen->session;
    int speed = session->replay_speed;
    ui_take_keys(ui);
    bool one_line = ui_width(ui) > 440;
    ui_open(ui, (ui_box_t){.id = "replay",
                           .panel = true,
                           .anchor = UI_BOTTOM,
                           .row = one_line,
                           .width = one_line ? 400 : 320,
                           .gap = (one_line ? 3 : 1) * UI_STEP});
    UI_ROW(ui, .gap = 3 * UI_STEP, .width = one_line ? 260 : 0) {
        if (ui_choice(ui, "speed", NULL, SPEEDS, REPLAY_SPEED_COUNT, &speed)) {
            ASK(screen, COMMAND_REPLAY_SPEED, .index = speed);
        }
        ROW_BUTTON(screen, "hold", session->replay_paused ? STR_PLAY : STR_PAUSE,
                   {COMMAND_PAUSE_REPLAY}, UI_PRIMARY);
    }
    ui_open(ui,
            (ui_box_t){.row = !one_line, .grow = one_line, .gap = (one_line ? 1 : 3) * UI_STEP});
    show_string(ui, UI_CAPTION, STR_REPLAY);
    ui_meter(ui, (float)session->match.ticks / (float)(session->match.source.ticks + 1),
             HEX(PAINT_GOLD));
    ui_close(ui);
    ui_close(ui);
}

/// The corners' controls, or in a tournament by turns the player's badge, under the pause button.
static void mark_seats(const screen_t *screen) {
    const session_t *session = screen->session;
    game_context_t context = session_context(session);
    // Until the round begins, the start card lies where the lower corners' controls go.
    bool corners = context.party.in_corners && session->match.outcome.phase != ROUND_READY;
    for (int seat = 0; seat < context.party.count && corners; seat++) {
        seat_t sitter = screen->frontend->seating.seats[seat];
        if (sitter.kind == SEAT_CORNER) {
            touch_corner_hud(&session->corners[seat], &context, sitter.index, seat);
        }
    }
    if (screen->standings) {
        rect_t pause = ui_rect(screen->ui, "pause");
        float radius = 1.3f * BADGE_RADIUS * ui_scale(screen->ui);
        mark_badge(screen->ui,
                   (ui_point_t){pause.x + pause.width / 2, pause.y + pause.height + 2 * radius},
                   radius, session->host->turn);
    }
}

void show_play(screen_t *screen) {
    const session_t *session = screen->session;
    if (!session->match.diverged) {
        game_context_t context = session_context(session);
        context.pick_file = &(bool){false};
        context.change = &screen->command.change;
        context.mode->view->hud(session->view, session->match.rules, &context);
        if (*context.pick_file) {
            screen->command.kind = COMMAND_PICK_FILE;
        } else if (context.change->tuning) {
            screen->command.kind = COMMAND_CHANGE_ROUND;
        }
    }
    if (session_shows_card(session)) {
        show_results(screen);
        return;
    }
    mark_seats(screen);
    show_pause_button(screen);
    show_score_to_beat(screen);
    if (session->kind == SESSION_REPLAY) {
        show_replay_controls(screen);
    }
}

void show_pause(screen_t *screen) {
    ui_t *ui = screen->ui;
    UI_COLUMN(ui, .id = "page", .panel = true, .scroll = true, .width = 340) {
        UI_COLUMN(ui, .align = UI_MIDDLE) {
            show_title(ui, UI_FIGURE, STR_PAUSED);
        }
        int unplugged = seating_unplugged(&screen->frontend->seating);
        if (unplugged >= 0) {
            UI_ROW(ui, .id = "unplugged", .inset = true) {
                show_badge(ui, unplugged);
                ui_text(ui, UI_BODY, ui_string(ui, STR_PAD_LOST), unplugged + 1);
            }
        }
        BUTTON(screen, "resume", STR_RESUME, {COMMAND_BACK}, UI_PRIMARY);
        if (screen->watching_own_round) {
            BUTTON(screen, "results_again", STR_BACK_TO_RESULTS, {COMMAND_STOP_WATCHING});
        }
        if (!screen->session->single_round || screen->session->match.outcome.phase != ROUND_OVER) {
            BUTTON(screen, "again", STR_RESTART, {COMMAND_RETRY});
        }
        BUTTON(screen, "settings", STR_SETTINGS, {COMMAND_OPEN, SCREEN_SETTINGS});
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, "save", STR_SAVE_REPLAY, {COMMAND_SAVE_REPLAY});
            ROW_BUTTON(screen, "link", STR_COPY_LINK, {COMMAND_COPY_LINK});
        }
        UI_ROW(ui, .wrap = true) {
            if (screen->session->kind == SESSION_PLAYER &&
                screen->session->match.spec.players > 1) {
                show_players_button(screen);
            }
            ROW_BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
        }
    }
}
