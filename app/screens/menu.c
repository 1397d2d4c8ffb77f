// The main menu, and its lists of modes, courses and replays.
#include "app/replay/file.h"
#include "app/screens/widgets.h"

/// In points.
static const float MENU_WIDTH = 420, LIST_WIDTH = 480;
/// In a lower window the menu leaves these out, so that every entry shows without scrolling.
static const float TAGLINE_MIN_HEIGHT = 720, SUMMARIES_MIN_HEIGHT = 650;

/// Opens a button with a title over a line of detail. The caller may add to its row, and closes it.
static bool open_card(ui_t *ui, const char *id, emblem_t *emblem, string_t title, string_t detail) {
    bool pressed = ui_open_button(ui, id, UI_PLAIN, (ui_box_t){.row = true, .gap = 3 * UI_STEP});
    emblem(ui, detail ? 48 : 28);
    UI_COLUMN(ui, .grow = true, .tight = true) {
        show_string(ui, !detail || ui_is_short(ui) ? UI_STRONG : UI_HEADING, title);
        if (detail) {
            show_string(ui, UI_CAPTION, detail);
        }
    }
    return pressed;
}

/// A record's score and medal, at the end of a row.
static void show_record(ui_t *ui, const profile_t *profile, record_name_t name,
                        const game_mode_t *mode) {
    const record_t *best = records_find(&profile->records, name);
    if (!best) {
        return;
    }
    UI_COLUMN(ui, .align = UI_END, .tight = true) {
        show_score(ui, UI_STRONG, mode, best->score);
        if (profile_is_slowed(profile)) {
            show_string(ui, UI_CAPTION, STR_SLOWED);
        }
    }
    show_medal(ui, best->medal, 34);
}

static void show_mode_record(screen_t *screen, int mode, int level) {
    round_spec_t spec = {.game = GAMES[screen->menus->game], .mode = mode, .level = level};
    show_record(screen->ui, screen->profile,
                record_name_for(&spec, profile_is_slowed(screen->profile)), round_mode(&spec));
}

static void show_tournament_card(screen_t *screen, bool daily) {
    tournament_t today = {.daily = daily,
                          .slowed = profile_is_slowed(screen->profile),
                          .seed = daily_seed(time(NULL))};
    bool unfinished = tournaments_find(&screen->profile->unfinished, daily, NULL);
    if (open_card(screen->ui, daily ? "daily" : "tournament", daily ? emblem_sun : emblem_crown,
                  daily ? STR_DAILY : STR_TOURNAMENT, NULL)) {
        screen->menus->daily = daily;
        ASK(screen,
            unfinished ? COMMAND_OPEN
            : daily    ? COMMAND_DAILY
                       : COMMAND_TOURNAMENT,
            SCREEN_UNFINISHED);
    }
    if (unfinished) {
        show_title(screen->ui, UI_CAPTION, STR_RESUME);
    } else {
        show_record(screen->ui, screen->profile, tournament_record(&today).name, NULL);
    }
    ui_close(screen->ui);
}

static void show_masthead(ui_t *ui) {
    bool tagline = ui_height(ui) >= TAGLINE_MIN_HEIGHT;
    bool cramped = !tagline || ui_width(ui) < MENU_WIDTH;
    UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
        UI_ROW(ui, .gap = 3 * UI_STEP) {
            emblem_arms(ui, cramped ? 36 : 56);
            show_title(ui, cramped ? UI_FIGURE : UI_TITLE, STR_TITLE);
            emblem_arms(ui, cramped ? 36 : 56);
        }
        if (tagline) {
            show_string(ui, UI_CAPTION, STR_TAGLINE);
            show_bunting(ui, 300);
        }
    }
}

void show_menu(screen_t *screen) {
    ui_t *ui = screen->ui;
    UI_COLUMN(ui, .panel = true, .anchor = ui_is_narrow(ui) ? UI_BOTTOM : UI_LEFT,
              .width = MENU_WIDTH) {
        show_masthead(ui);
        UI_COLUMN(ui, .id = "page", .scroll = true) {
            for (int i = 0; i < GAME_COUNT; i++) {
                if (open_card(ui, GAMES[i]->name, GAMES[i]->emblem, GAMES[i]->title,
                              ui_height(ui) < SUMMARIES_MIN_HEIGHT ? NULL : GAMES[i]->summary)) {
                    screen->menus->game = i;
                    ASK(screen, COMMAND_OPEN, SCREEN_MODES);
                }
                ui_close(ui);
            }
            show_tournament_card(screen, false);
            show_tournament_card(screen, true);
            if (open_card(ui, "together", emblem_party, STR_TOGETHER, NULL)) {
                ASK(screen, COMMAND_OPEN, SCREEN_JOIN);
            }
            ui_close(ui);
        }
        UI_ROW(ui, .wrap = true) {
            ROW_BUTTON(screen, "replays", STR_REPLAYS, {COMMAND_OPEN, SCREEN_REPLAYS});
            ROW_BUTTON(screen, "settings", STR_SETTINGS, {COMMAND_OPEN, SCREEN_SETTINGS});
            if (!system_is_browser()) {
                ROW_BUTTON(screen, "quit", STR_QUIT, {COMMAND_QUIT});
            }
        }
    }
}

void show_modes(screen_t *screen) {
    const game_t *game = GAMES[screen->menus->game];
    open_page(screen, game->title, LIST_WIDTH);
    for (int i = 0; i < game->mode_count; i++) {
        const game_mode_t *mode = &game->modes[i];
        bool pressed = open_card(screen->ui, mode->name, game->emblem, mode->title, mode->summary);
        if (mode->score_format && mode->levels == 0) {
            show_mode_record(screen, i, 0);
        }
        ui_close(screen->ui);
        if (pressed && mode->usual_players) {
            screen->menus->join.game = game;
            screen->menus->join.mode = i;
            ASK(screen, COMMAND_OPEN, SCREEN_JOIN);
        } else if (pressed && mode->levels > 0 && !mode->picks_level) {
            screen->menus->mode = i;
            ASK(screen, COMMAND_OPEN, SCREEN_LEVELS);
        } else if (pressed) {
            ASK(screen, COMMAND_PLAY, .game = game, .mode = i);
        }
    }
    close_page(screen);
}

static void show_number(ui_t *ui, int number) {
    const float radius = 15;
    UI_FIGURE_BOX(ui, NULL, 2 * radius, 2 * radius) {
        ui_mark_disc(ui, (ui_point_t){radius, radius}, radius, HEX(PAINT_GOLD));
        ui_mark_text(ui, (ui_point_t){radius, radius}, UI_STRONG, HEX(PAINT_INK), "%d", number);
    }
}

void show_levels(screen_t *screen) {
    ui_t *ui = screen->ui;
    const game_t *game = GAMES[screen->menus->game];
    const game_mode_t *mode = &game->modes[screen->menus->mode];
    open_page(screen, mode->title, LIST_WIDTH);
    for (int level = 0; level < mode->levels; level++) {
        char id[24];
        snprintf(id, sizeof id, "level%d", level + 1);
        if (ui_open_button(ui, id, UI_PLAIN, (ui_box_t){.row = true, .gap = 3 * UI_STEP})) {
            ASK(screen, COMMAND_PLAY, .game = game, .mode = screen->menus->mode, .level = level);
        }
        show_number(ui, level + 1);
        show_string(ui, UI_STRONG, mode->level_titles[level]);
        ui_spring(ui);
        show_mode_record(screen, screen->menus->mode, level);
        ui_close(ui);
    }
    close_page(screen);
}

void show_replays(screen_t *screen) {
    const replay_list_t *list = &screen->menus->replays;
    open_page(screen, STR_REPLAYS, LIST_WIDTH);
    if (list->count == 0) {
        show_string(screen->ui, UI_BODY,
                    system_is_browser() ? STR_REPLAYS_DOWNLOAD : STR_NO_REPLAYS);
    }
    for (int i = 0; i < list->count; i++) {
        char label[FILE_NAME_BYTES];
        snprintf(label, sizeof label, "%.*s", (int)(strlen(list->names[i]) - strlen(REPLAY_SUFFIX)),
                 list->names[i]);
        if (ui_button(screen->ui, list->names[i], label)) {
            ASK(screen, COMMAND_WATCH_SAVED, .index = i);
        }
    }
    BUTTON(screen, "open", STR_OPEN_FILE, {COMMAND_PICK_FILE});
    close_page(screen);
}
