// Parsing the command line, and refusing options that make no sense together.
#include "app/options.h"

#include "app/challenge/challenge.h"
#include "app/storage/settings.h"
#include "formats/arguments.h"

#include <string.h>

typedef enum option_id {
    OPTION_MODE,
    OPTION_LEVEL,
    OPTION_PLAYERS,
    OPTION_SEED,
    OPTION_SET,
    OPTION_MAP,
    OPTION_LANG,
    OPTION_SIZE,
    OPTION_QUALITY,
    OPTION_BOT,
    OPTION_SKILL,
    OPTION_SCRIPT,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_CHALLENGE,
    OPTION_HEADLESS,
    OPTION_TICKS,
    OPTION_SKIP,
    OPTION_SCREENSHOT,
    OPTION_STRIP,
    OPTION_FRAME_TIMES,
    OPTION_JSON,
    OPTION_LOCKSTEP,
    OPTION_COUNT
} option_id_t;

static const option_spec_t OPTIONS[OPTION_COUNT] = {
    [OPTION_MODE] = {"mode", "NAME", "the game's mode; the first is the default"},
    [OPTION_LEVEL] = {"level", "N", "the course or battle, in a mode that has several"},
    [OPTION_PLAYERS] = {"players", "N", "1 to 4 on one screen: scramble, archery, tournament"},
    [OPTION_SEED] = {"seed", "N", "default: a fresh one, or 1 with --headless"},
    [OPTION_SET] = {"set", "NAME=VALUE", "a formation or tuning value; repeatable"},
    [OPTION_MAP] = {"map", "MAP", "a skirmish's ground: a PNG or a Moving AI .map"},
    [OPTION_LANG] = {"lang", "en|zh", "default: the system's language"},
    [OPTION_SIZE] = {"size", "WxH", "the window's size; default 1280x720"},
    [OPTION_QUALITY] = {"quality", "LEVEL", "low, medium or high; by default it adapts"},
    [OPTION_BOT] = {"bot", NULL, "the built-in player plays, in every seat"},
    [OPTION_SKILL] = {"skill", "LEVEL", "the bot's: weak, good, expert or perfect (default)"},
    [OPTION_SCRIPT] = {"script", "FILE", "input comes from a file; - is standard input"},
    [OPTION_RECORD] = {"record", "FILE", "save a replay"},
    [OPTION_REPLAY] = {"replay", "FILE", "play a replay, which names its own game"},
    [OPTION_CHALLENGE] = {CHALLENGE_NAME, "LINK", "take up a friend's challenge"},
    [OPTION_HEADLESS] = {"headless", NULL, "no window, sound, settings or records; full speed"},
    [OPTION_TICKS] = {"ticks", "N", "run exactly N ticks of 1/60 s"},
    [OPTION_SKIP] = {"skip", "N", "run the first N ticks before anything is drawn"},
    [OPTION_SCREENSHOT] = {"screenshot", "FILE.png", "save the last frame"},
    [OPTION_STRIP] = {"strip", "N", "also save a frame after every Nth tick"},
    [OPTION_FRAME_TIMES] = {"frame-times", NULL, "draw every tick, and add frame_ms to the JSON"},
    [OPTION_JSON] = {"json", NULL, "print the final state"},
    [OPTION_LOCKSTEP] = {"lockstep", NULL, "for tests: Insert runs a tick, End prints the state"},
};

void options_print_help(FILE *file) {
    fprintf(file, "Games and their modes:\n");
    for (int i = 0; i < GAME_COUNT; i++) {
        fprintf(file, "  %-12s", GAMES[i]->name);
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            fprintf(file, "%s%s", mode ? ", " : "", GAMES[i]->modes[mode].name);
        }
        fputc('\n', file);
    }
    fprintf(file, "  tournament  pickup, archery and the drill, for one total\n"
                  "  daily       the tournament whose seed is today's UTC date\n\nOptions:\n");
    print_options(file, OPTIONS, OPTION_COUNT);
}

static bool parse_size(const char *text, options_t *out, problem_t *error) {
    char width[32];
    size_t split = strcspn(text, "xX");
    snprintf(width, sizeof width, "%.*s", (int)split, text);
    return (text[split] &&
            parse_whole("", width, MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, &out->width, error) &&
            parse_whole("", text + split + 1, MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, &out->height,
                        error)) ||
           bad_input(error, "--size must be WIDTHxHEIGHT, each from %d to %d, not '%.60s'",
                     MIN_WINDOW_SIDE, MAX_WINDOW_SIDE, text);
}

static bool parse_strip(const char *const given[OPTION_COUNT], options_t *out, problem_t *error) {
    const char *picture = given[OPTION_SCREENSHOT];
    if (!given[OPTION_HEADLESS] || !picture || strcmp(picture, "-") == 0) {
        return bad_input(error, "--strip needs --headless, and --screenshot with a file's name");
    }
    return parse_whole("--strip", given[OPTION_STRIP], 1, MAX_TICKS, &out->strip, error);
}

static bool refuse_any(const char *const given[OPTION_COUNT], unsigned refused, const char *reason,
                       problem_t *error) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (given[i] && refused >> i & 1) {
            return bad_input(error, "--%s %s", OPTIONS[i].name, reason);
        }
    }
    return true;
}

static bool check_together(const char *const given[OPTION_COUNT], const char *command,
                           const options_t *out, problem_t *error) {
    const unsigned of_one_game = 1U << OPTION_MODE | 1U << OPTION_LEVEL | 1U << OPTION_SET |
                                 1U << OPTION_MAP | 1U << OPTION_RECORD;
    const unsigned of_a_player = 1U << OPTION_BOT | 1U << OPTION_SKILL | 1U << OPTION_PLAYERS;
    if (out->challenge) {
        return (!command || bad_input(error, "a challenge names its own game")) &&
               refuse_any(given,
                          of_one_game | of_a_player | 1U << OPTION_SEED | 1U << OPTION_REPLAY,
                          "cannot be used with a challenge", error);
    }
    if (given[OPTION_REPLAY]) {
        return refuse_any(given,
                          (of_one_game | of_a_player | 1U << OPTION_SEED) & ~(1U << OPTION_RECORD),
                          "cannot be used with --replay, which has its own", error) &&
               (!(out->tournament || out->daily) ||
                bad_input(error, "--replay plays one game, not a tournament"));
    }
    if (!command && given[OPTION_HEADLESS] && !given[OPTION_SCREENSHOT] && !given[OPTION_SCRIPT] &&
        !given[OPTION_TICKS]) {
        return bad_input(error, "--headless needs a game; see --help");
    }
    return (out->game || refuse_any(given, command ? of_one_game : of_one_game | of_a_player,
                                    "needs a game; see --help", error)) &&
           (!out->daily || refuse_any(given, 1U << OPTION_SEED,
                                      "cannot be used with daily, whose seed is the date", error));
}

/// With no --mode, a map chooses the mode that takes one.
static bool choose_map_mode(bool has_mode, options_t *out, problem_t *error) {
    int mode = find_map_mode(out->game);
    if (mode < 0 || (has_mode && mode != out->mode)) {
        return bad_input(error, "--map cannot be used with %s's mode %s", out->game->name,
                         out->game->modes[out->mode].name);
    }
    out->mode = mode;
    return true;
}

/// With no --mode, several players choose the first mode that seats them.
static bool choose_players(const char *text, bool has_mode, options_t *out, problem_t *error) {
    if (!parse_players("--players", text, NULL, &out->players, error)) {
        return false;
    }
    if (out->game && !has_mode && out->players > 1 && find_party_mode(out->game) >= 0) {
        out->mode = find_party_mode(out->game);
    }
    return !out->game ||
           parse_players("--players", text, &out->game->modes[out->mode], &out->players, error);
}

static bool parse_values(const char *const given[OPTION_COUNT], options_t *out, problem_t *error) {
    static const char *const SKILLS[] = {"weak", "good", "expert", "perfect"};
    int level = SKILL_PERFECT;
    const char *text;
    bool parsed =
        (!(text = given[OPTION_MODE]) ||
         parse_mode("--mode", text, out->game, &out->mode, error)) &&
        (!given[OPTION_MAP] || choose_map_mode(given[OPTION_MODE], out, error)) &&
        (!(text = given[OPTION_PLAYERS]) || choose_players(text, given[OPTION_MODE], out, error)) &&
        (!(text = given[OPTION_LEVEL]) ||
         parse_level("--level", text, &out->game->modes[out->mode], &out->level, error)) &&
        (!(text = given[OPTION_SEED]) || parse_seed("--seed", text, &out->seed, error)) &&
        (!(text = given[OPTION_LANG]) ||
         parse_choice("--lang", text, LANGUAGE_NAMES, LANGUAGE_COUNT, &out->language, error)) &&
        (!(text = given[OPTION_SIZE]) || parse_size(text, out, error)) &&
        (!given[OPTION_STRIP] || parse_strip(given, out, error)) &&
        (!(text = given[OPTION_QUALITY]) ||
         parse_choice("--quality", text, QUALITY_NAMES, QUALITY_AUTO, &out->quality, error)) &&
        (!(text = given[OPTION_SKILL]) ||
         parse_choice("--skill", text, SKILLS, SKILL_PERFECT + 1, &level, error)) &&
        (!(text = given[OPTION_SKIP]) ||
         parse_whole("--skip", text, 0, MAX_TICKS, &out->skip, error)) &&
        (!(text = given[OPTION_TICKS]) ||
         parse_whole("--ticks", text, 0, MAX_TICKS, &out->ticks, error));
    out->skill = (skill_t)level;
    out->has_level = given[OPTION_LEVEL] != NULL;
    return parsed;
}

bool options_parse(int argc, char **argv, options_t *out, problem_t *error) {
    *out = (options_t){.language = -1, .quality = -1, .width = 1280, .height = 720, .ticks = -1};
    arguments_t arguments;
    if (!parse_arguments(argc, argv, OPTIONS, OPTION_COUNT, &arguments, error)) {
        return false;
    }
    const char *const *given = arguments.values;
    const char *command = arguments.operand_count > 0 ? arguments.operands[0] : NULL;
    if (arguments.operand_count > 1) {
        return bad_input(error, "unexpected '%.60s' after '%.60s'; see --help",
                         arguments.operands[1], command);
    }
    out->challenge = given[OPTION_CHALLENGE];
    if (command && is_challenge_link(command)) {
        out->challenge = command;
        command = NULL;
    }
    memcpy(out->settings, arguments.settings, sizeof out->settings);
    out->setting_count = arguments.setting_count;
    out->help = arguments.help;
    out->version = arguments.version;
    out->has_seed = given[OPTION_SEED];
    out->bot = given[OPTION_BOT] || given[OPTION_SKILL];
    out->headless = given[OPTION_HEADLESS];
    out->stores = !out->headless;
    out->frame_times = given[OPTION_FRAME_TIMES];
    out->json = given[OPTION_JSON];
    out->lockstep = given[OPTION_LOCKSTEP];
    out->map_path = given[OPTION_MAP];
    out->script_path = given[OPTION_SCRIPT];
    out->record_path = given[OPTION_RECORD];
    out->replay_path = given[OPTION_REPLAY];
    out->screenshot_path = given[OPTION_SCREENSHOT];
    out->daily = command && strcmp(command, "daily") == 0;
    out->tournament = out->daily || (command && strcmp(command, "tournament") == 0);
    if (out->help || out->version) {
        return true;
    }
    if (command && !out->tournament && !parse_game("the game", command, &out->game, error)) {
        problem_append(error, "; see --help for the other commands");
        return false;
    }
    return check_together(given, command, out, error) && parse_values(given, out, error);
}
