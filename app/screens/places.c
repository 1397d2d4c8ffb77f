// Who came where among several players: after a round, and in a tournament by turns.
#include "app/screens/widgets.h"

#include "art/theme.h"
#include "games/common/party.h"

#define POINTS_WIDTH 46.0f ///< Of a column of the standings, in points.

void show_winner(ui_t *ui, const double *scores, int players) {
    int winner = sole_leader(scores, players);
    UI_ROW(ui, .id = "winner") {
        ui_spring(ui);
        if (winner >= 0) {
            show_badge(ui, winner);
        }
        ui_tinted_text(ui, ui_is_short(ui) || ui_is_narrow(ui) ? UI_HEADING : UI_FIGURE,
                       THEME.accent, ui_string(ui, winner < 0 ? STR_DRAW : STR_PLAYER_WINS),
                       winner + 1);
        ui_spring(ui);
    }
}

/// The seats from first to last.
static void order_by_place(const double *scores, int players, int order[MAX_PLAYERS]) {
    for (int place = 1, listed = 0; place <= players; place++) {
        for (int seat = 0; seat < players; seat++) {
            if (place_among(scores, players, seat) == place) {
                order[listed++] = seat;
            }
        }
    }
}

static bool is_bot(const screen_t *screen, int seat) {
    return screen->session->kind == SESSION_PLAYER &&
           screen->frontend->seating.seats[seat].kind == SEAT_BOT;
}

void show_places(screen_t *screen) {
    ui_t *ui = screen->ui;
    const round_spec_t *spec = &screen->session->match.spec;
    result_t result = match_result(&screen->session->match);
    int order[MAX_PLAYERS] = {0};
    order_by_place(result.scores, spec->players, order);
    UI_COLUMN(ui, .id = "places", .inset = true, .gap = UI_STEP) {
        for (const int *seat = order; seat < order + spec->players; seat++) {
            UI_ROW(ui, .gap = 2 * UI_STEP) {
                show_badge(ui, *seat);
                ui_text(ui, UI_BODY, ui_string(ui, STR_PLAYER_NUMBER), *seat + 1);
                if (is_bot(screen, *seat)) {
                    show_string(ui, UI_CAPTION, STR_BOT);
                }
                ui_spring(ui);
                show_score(ui, UI_STRONG, round_mode(spec), result.scores[*seat]);
            }
        }
    }
}

void show_next_turn_button(screen_t *screen) {
    if (!standings_in_mid_event(screen->standings)) {
        BUTTON(screen, "next", STR_STANDINGS_SO_FAR, {COMMAND_SHOW_STANDINGS}, UI_PRIMARY);
        return;
    }
    char label[64];
    snprintf(label, sizeof label, ui_string(screen->ui, STR_PLAYERS_TURN),
             standings_next_seat(screen->standings) + 1);
    if (ui_styled_button(screen->ui, "next", label, UI_PRIMARY)) {
        ASK(screen, COMMAND_NEXT_TURN);
    }
}

static void show_headings(ui_t *ui, const tournament_t *card) {
    UI_ROW(ui, .tight = true) {
        ui_spring(ui);
        for (int event = 0; event < EVENT_COUNT; event++) {
            UI_COLUMN(ui, .width = POINTS_WIDTH, .align = UI_END) {
                tournament_round(card, event).game->emblem(ui, 28);
            }
        }
        UI_COLUMN(ui, .width = 1.5f * POINTS_WIDTH, .align = UI_END) {
            show_string(ui, UI_CAPTION, STR_TOTAL);
        }
    }
}

static void show_card(screen_t *screen, int seat, bool leads) {
    ui_t *ui = screen->ui;
    const tournament_t *card = &screen->standings->cards[seat];
    UI_ROW(ui, .tight = true) {
        UI_ROW(ui, .grow = true, .gap = UI_STEP) {
            show_badge(ui, seat);
            ui_text(ui, UI_CAPTION,
                    ui_string(ui, is_bot(screen, seat) ? STR_BOT : STR_PLAYER_NUMBER), seat + 1);
        }
        for (int event = 0; event < EVENT_COUNT; event++) {
            UI_COLUMN(ui, .width = POINTS_WIDTH, .align = UI_END) {
                ui_text(ui, UI_CAPTION, event < card->finished ? "%d" : "-",
                        card->events[event].points);
            }
        }
        UI_COLUMN(ui, .width = 1.5f * POINTS_WIDTH, .align = UI_END) {
            ui_tinted_text(ui, UI_HEADING, leads ? THEME.accent : THEME.text, "%.0f",
                           tournament_record(card).score);
        }
    }
}

void show_podium(screen_t *screen) {
    ui_t *ui = screen->ui;
    const standings_t *standings = screen->standings;
    int finished = standings_finished(standings), order[MAX_PLAYERS] = {0};
    double totals[MAX_PLAYERS];
    standings_totals(standings, totals);
    order_by_place(totals, standings->players, order);
    UI_SCOPE(ui, ui_open(ui, results_box(ui))) {
        if (finished == EVENT_COUNT) {
            show_winner(ui, totals, standings->players);
        } else {
            ui_tinted_text(ui, UI_HEADING, THEME.accent, ui_string(ui, STR_AFTER_EVENT), finished,
                           EVENT_COUNT);
        }
        UI_COLUMN(ui, .id = "standings", .scroll = true, .gap = UI_STEP) {
            show_headings(ui, &standings->cards[0]);
            for (const int *seat = order; seat < order + standings->players; seat++) {
                show_card(screen, *seat, totals[*seat] == totals[order[0]]);
            }
        }
        if (finished == EVENT_COUNT) {
            show_again_buttons(screen);
        } else {
            BUTTON(screen, "next", STR_NEXT_EVENT, {COMMAND_NEXT_TURN}, UI_PRIMARY);
        }
        UI_ROW(ui, .wrap = true) {
            if (finished == EVENT_COUNT && screen->session->kind == SESSION_PLAYER) {
                show_players_button(screen);
            }
            ROW_BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
        }
    }
}
