// The join screen: what to play, and who sits where.
#include "app/screens/widgets.h"

#include "art/players.h"
#include "art/sounds.h"
#include "art/theme.h"

enum {
    MAX_CONTESTS = MAX_GAMES * MAX_MODES + 2
};

// In points.
#define PAGE_WIDTH 480.0f
#define CORNER_BUTTON_WIDTH 124.0f

join_t join_default(void) {
    join_t join = {.seating = {MAX_PLAYERS, .skill = SKILL_GOOD}};
    for (int i = 0; i < GAME_COUNT && !join.game; i++) {
        if (find_party_mode(GAMES[i]) >= 0) {
            join.game = GAMES[i];
            join.mode = find_party_mode(GAMES[i]);
        }
    }
    return join;
}

bool join_take(join_t *join, frontend_t *frontend, const event_t *event) {
    seating_t *seating = &join->seating;
    seat_t device = device_of(event, frontend->input.bindings);
    int seat = seating_find(seating, device);
    if (event->type != EVENT_DOWN || event->repeat) {
        return false;
    }
    if (seat < 0 && event->button == seat_button(device) && seating_join(seating, device)) {
        sound_play(&frontend->sounds, &SOUND_CHIME, 1, 0,
                   sound_scale_pitch(seating_people(seating)));
        return true;
    }
    if (seat >= 0 && event->button == BUTTON_PAD_EAST) {
        seating->seats[seat] = (seat_t){SEAT_BOT};
        sound_play(&frontend->sounds, &SOUND_BACK, 1, 0, 1);
        return true;
    }
    return false;
}

static bool is_by_turns(const join_t *join) {
    return !join->game || join->game->modes[join->mode].by_turns;
}

static void choose_contest(ui_t *ui, join_t *join) {
    struct {
        const game_t *game;
        int mode; ///< With no game, whether the tournament is the daily one.
        char name[96];
    } contests[MAX_CONTESTS];
    const char *names[MAX_CONTESTS];
    int count = 0, chosen = 0;
    for (int i = 0; i <= GAME_COUNT; i++) {
        const game_t *game = i < GAME_COUNT ? GAMES[i] : NULL;
        for (int mode = 0; mode < (game ? game->mode_count : 2); mode++) {
            if (game && game->modes[mode].max_players < 2) {
                continue;
            }
            contests[count].game = game;
            contests[count].mode = mode;
            snprintf(contests[count].name, sizeof contests->name, "%s%s%s",
                     ui_string(ui, game   ? game->title
                                   : mode ? STR_DAILY
                                          : STR_TOURNAMENT),
                     game ? " · " : "", ui_string(ui, game ? game->modes[mode].title : NULL));
            names[count] = contests[count].name;
            chosen =
                game == join->game && mode == (game ? join->mode : join->daily) ? count : chosen;
            count++;
        }
    }
    if (ui_choice(ui, "contest", NULL, names, count, &chosen)) {
        join->game = contests[chosen].game;
        join->mode = join->game ? contests[chosen].mode : 0;
        join->daily = !join->game && contests[chosen].mode;
    }
}

static void choose_count_and_skill(ui_t *ui, seating_t *seating) {
    static const char *const COUNTS[MAX_PLAYERS - 1] = {"2", "3", "4"};
    int index = seating->count - 2, skill = (int)seating->skill;
    if (ui_choice(ui, "players", ui_string(ui, STR_PLAYERS), COUNTS, TY_COUNT_OF(COUNTS), &index)) {
        seating->count = index + 2;
        for (int seat = seating->count; seat < MAX_PLAYERS; seat++) {
            seating->seats[seat] = (seat_t){SEAT_BOT};
        }
    }
    const char *skills[TY_COUNT_OF(STR_SKILLS)];
    for (int i = 0; i < TY_COUNT_OF(skills); i++) {
        skills[i] = ui_string(ui, STR_SKILLS[i]);
    }
    if (ui_choice(ui, "skill", ui_string(ui, STR_BOTS), skills, TY_COUNT_OF(skills), &skill)) {
        seating->skill = (skill_t)skill;
    }
}

/// Pressing a person's seat gives it to a bot. Pressing a bot's gives it to a person with no device
/// of their own, where there can be one.
static void show_seat(screen_t *screen, join_t *join, int index) {
    ui_t *ui = screen->ui;
    seat_t *seat = &join->seating.seats[index];
    char id[16], name[SEAT_NAME_BYTES];
    snprintf(id, sizeof id, "seat%d", index + 1);
    if (ui_open_button(ui, id, UI_CHIP, (ui_box_t){.row = true})) {
        bool can_share = is_by_turns(join) || seating_people(&join->seating) == 0;
        if (seat->kind == SEAT_BOT && !can_share) {
            ui_notify(ui, "%s", ui_string(ui, STR_NEEDS_OWN_CONTROLS));
        }
        *seat = (seat_t){seat->kind == SEAT_BOT && can_share ? SEAT_SHARED : SEAT_BOT};
    }
    frontend_name_seat(screen->frontend, *seat, name);
    show_badge(ui, index);
    ui_tinted_text(ui, seat->kind == SEAT_BOT ? UI_BODY : UI_STRONG,
                   seat->kind == SEAT_BOT ? THEME.muted : THEME.text, "%s", name);
    ui_close(ui);
}

/// Those who play at once each need a device, so whoever has none gives way as a second joins.
static void unseat_sharers(join_t *join) {
    for (int seat = join->seating.count - 1; seat >= 0 && !is_by_turns(join); seat--) {
        if (join->seating.seats[seat].kind == SEAT_SHARED && seating_people(&join->seating) > 1) {
            join->seating.seats[seat] = (seat_t){SEAT_BOT};
        }
    }
}

/// In a window with room, each corner's button is in that corner.
static void show_corner(ui_t *ui, seating_t *seating, int corner, bool in_place) {
    static const ui_anchor_t ANCHORS[CORNER_COUNT] = {UI_TOP_LEFT, UI_TOP_RIGHT, UI_BOTTOM_LEFT,
                                                      UI_BOTTOM_RIGHT};
    const float width = 36, height = 28;
    seat_t device = {SEAT_CORNER, corner};
    int seat = seating_find(seating, device);
    char id[16];
    snprintf(id, sizeof id, "corner%d", corner + 1);
    ui_box_t box = {.anchor = ANCHORS[corner],
                    .align = UI_MIDDLE,
                    .grow = !in_place,
                    .width = in_place ? CORNER_BUTTON_WIDTH : 0};
    if (ui_open_button(ui, id, in_place ? UI_PLAIN : UI_CHIP, box) && seat < 0) {
        seating_join(seating, device);
    }
    if (seat >= 0) {
        show_badge(ui, seat);
    } else {
        UI_FIGURE_BOX(ui, NULL, width, height + UI_STEP) {
            ui_mark_rect(ui, (rect_t){0, 2, width, height}, 5, 2, THEME.text);
            ui_mark_disc(ui,
                         (ui_point_t){corner % 2 ? width - 10 : 10, corner / 2 ? height - 8 : 12},
                         5, THEME.accent);
        }
    }
    if (in_place) {
        show_string(ui, UI_STRONG, seat >= 0 ? STR_SEATED : STR_SIT_HERE);
    }
    ui_close(ui);
}

void show_join(screen_t *screen) {
    ui_t *ui = screen->ui;
    join_t *join = &screen->menus->join;
    bool touch = screen->frontend->input.device == DEVICE_TOUCH,
         corners = touch && !is_by_turns(join);
    bool in_place = ui_width(ui) > PAGE_WIDTH + 2 * CORNER_BUTTON_WIDTH + 48 || ui_height(ui) > 880;
    // A low window scrolls, and shows only the top. In others the top moves with the contest's
    // rows.
    bool contest_first = ui_is_short(ui);
    unseat_sharers(join);
    UI_COLUMN(ui, .panel = true, .anchor = touch && in_place ? UI_CENTER : page_anchor(screen),
              .width = PAGE_WIDTH) {
        show_title(ui, UI_HEADING, STR_TOGETHER);
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            if (contest_first) {
                choose_contest(ui, join);
            }
            if (!touch) {
                char caps[3][SEAT_NAME_BYTES];
                for (int i = 0; i < 3; i++) {
                    button_t button = seat_button((seat_t){i < 2 ? SEAT_KEYS : SEAT_PAD, i});
                    snprintf(caps[i], sizeof *caps, UI_KEY_OPEN "%s" UI_KEY_CLOSE,
                             frontend_button_name(screen->frontend, button));
                }
                ui_text(ui, UI_BODY, ui_string(ui, STR_HOW_TO_JOIN), caps[0], caps[1], caps[2]);
            }
            if (is_by_turns(join) || corners) {
                show_string(ui, touch ? UI_BODY : UI_CAPTION,
                            corners ? STR_HOW_TO_JOIN_TOUCH : STR_HOW_TO_SHARE);
            }
            if (corners && !in_place) {
                UI_ROW(ui, .gap = UI_STEP) {
                    for (int corner = 0; corner < CORNER_COUNT; corner++) {
                        show_corner(ui, &join->seating, corner, false);
                    }
                }
            }
            UI_COLUMN(ui, .gap = UI_STEP) {
                for (int seat = 0; seat < join->seating.count; seat++) {
                    show_seat(screen, join, seat);
                }
            }
            if (!contest_first) {
                choose_contest(ui, join);
            }
            choose_count_and_skill(ui, &join->seating);
        }
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, "back", STR_BACK, {COMMAND_BACK});
            ROW_BUTTON(screen, "begin", STR_START, {COMMAND_START_PARTY}, UI_PRIMARY);
        }
    }
    for (int corner = 0; corner < CORNER_COUNT && corners && in_place; corner++) {
        show_corner(ui, &join->seating, corner, true);
    }
}

void show_players_button(screen_t *screen) {
    const round_spec_t *spec = &screen->session->match.spec;
    if (!ROW_BUTTON(screen, "party", STR_PLAYERS, {COMMAND_OPEN, SCREEN_JOIN})) {
        return;
    }
    join_t *join = &screen->menus->join;
    *join = screen->standings ? (join_t){.daily = screen->tournament->daily}
                              : (join_t){spec->game, spec->mode};
    join->seating = screen->frontend->seating;
    for (seat_t *seat = join->seating.seats; seat < join->seating.seats + MAX_PLAYERS; seat++) {
        *seat = seat->unplugged ? (seat_t){SEAT_BOT} : *seat;
    }
}
