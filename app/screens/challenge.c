// The page that a challenge link opens on, and a challenge's part in the results.
#include "app/screens/widgets.h"

static const challenge_t *challenge_of(const screen_t *screen) {
    return &screen->session->host->challenge;
}

static void show_rivals_score(ui_t *ui, ui_style_t style, const challenge_t *challenge) {
    const replay_t *run = &challenge->run;
    if (run->result.scored) {
        show_score(ui, style, challenge->kind == CHALLENGE_ROUND ? round_mode(&run->spec) : NULL,
                   run->result.score);
    } else {
        show_string(ui, UI_STRONG, STR_CHALLENGE_NO_SCORE);
    }
    if (run->slowed) {
        show_string(ui, UI_CAPTION, STR_SLOWED);
    }
}

static void show_round_name(ui_t *ui, const round_spec_t *spec) {
    const game_mode_t *mode = round_mode(spec);
    UI_ROW(ui, .gap = 3 * UI_STEP) {
        spec->game->emblem(ui, 40);
        UI_COLUMN(ui, .grow = true, .tight = true) {
            show_string(ui, UI_STRONG, spec->game->title);
            show_string(ui, UI_CAPTION,
                        mode->level_titles ? mode->level_titles[spec->level] : mode->title);
        }
    }
}

void show_challenge(screen_t *screen) {
    ui_t *ui = screen->ui;
    const challenge_t *challenge = challenge_of(screen);
    UI_COLUMN(ui, .panel = true, .anchor = UI_CENTER, .width = 400) {
        show_title(ui, UI_HEADING, STR_CHALLENGED);
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            UI_COLUMN(ui, .id = "rival", .inset = true, .align = UI_MIDDLE, .tight = true) {
                show_string(ui, UI_CAPTION, STR_CHALLENGE_TO_BEAT);
                show_rivals_score(ui, ui_is_short(ui) ? UI_HEADING : UI_FIGURE, challenge);
            }
            if (challenge->kind == CHALLENGE_ROUND) {
                show_round_name(ui, &challenge->run.spec);
            } else {
                show_string(ui, UI_STRONG,
                            challenge->kind == CHALLENGE_DAILY ? STR_DAILY : STR_TOURNAMENT);
            }
            show_string(ui, UI_BODY,
                        challenge->run.ticks > 0 ? STR_CHALLENGE_WITH_GHOST : STR_CHALLENGE_SAME);
        }
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, "accept", STR_CHALLENGE_ACCEPT, {COMMAND_BACK}, UI_PRIMARY);
            ROW_BUTTON(screen, "menu", STR_MENU, {COMMAND_MENU});
        }
    }
}

void show_score_to_beat(screen_t *screen) {
    const challenge_t *challenge = challenge_of(screen);
    bool answers = screen->tournament ? !screen->standings &&
                                            challenge_is_tournament(challenge, screen->tournament)
                                      : session_answers_challenge(screen->session);
    if (answers && challenge->run.result.scored) {
        UI_COLUMN(screen->ui, .id = "to_beat", .anchor = UI_TOP_RIGHT, .avoids = true,
                  .ghost = true, .align = UI_END, .tight = true) {
            show_string(screen->ui, UI_CAPTION, STR_CHALLENGE_TO_BEAT);
            show_rivals_score(screen->ui, UI_STRONG, challenge);
        }
    }
}

void show_verdict(screen_t *screen, result_t own) {
    static const struct {
        const char *id;
        string_t text;
    } VERDICTS[] = {[VERDICT_LOST] = {"challenge_lost", STR_CHALLENGE_LOST},
                    [VERDICT_DRAWN] = {"challenge_drawn", STR_CHALLENGE_DRAWN},
                    [VERDICT_WON] = {"challenge_won", STR_CHALLENGE_WON}};
    ui_t *ui = screen->ui;
    verdict_t verdict = challenge_verdict(challenge_of(screen), own);
    UI_COLUMN(ui, .id = VERDICTS[verdict].id, .inset = true, .align = UI_MIDDLE, .tight = true) {
        show_title(ui, UI_STRONG, VERDICTS[verdict].text);
        UI_ROW(ui, .gap = UI_STEP, .wrap = true) {
            show_string(ui, UI_CAPTION, STR_CHALLENGE_FRIEND);
            show_rivals_score(ui, UI_STRONG, challenge_of(screen));
        }
    }
}

void show_challenge_button(screen_t *screen, bool answers) {
    ROW_BUTTON(screen, "challenge", answers ? STR_CHALLENGE_BACK : STR_CHALLENGE,
               {COMMAND_CHALLENGE});
}
