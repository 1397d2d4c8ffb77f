// Finding the wrong part of a link, and the nearest right one.
#include "app/link.h"

#include "app/storage/settings.h"
#include "app/strings.inc"

#include <ctype.h>

enum {
    MAX_NAME_BYTES = 32
};

/// The search for the known word that is nearest to `word`.
typedef struct nearest {
    const char *word;
    char best[MAX_NAME_BYTES]; ///< Empty at first.
    int distance;
} nearest_t;

static int least(int a, int b) {
    return a < b ? a : b;
}

/// Letters to add, drop, change or swap, whatever their case (optimal string alignment).
static int edit_distance(const char *a, const char *b) {
    int rows = least((int)strlen(a), MAX_NAME_BYTES),
        columns = least((int)strlen(b), MAX_NAME_BYTES);
    int cost[MAX_NAME_BYTES + 1][MAX_NAME_BYTES + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            bool differs = tolower((unsigned char)a[i - 1]) != b[j - 1];
            cost[i][j] =
                least(cost[i - 1][j - 1] + differs, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

static void consider(nearest_t *search, const char *known) {
    int distance = edit_distance(search->word, known);
    if (!*search->best || distance < search->distance) {
        search->distance = distance;
        snprintf(search->best, sizeof search->best, "%s", known);
    }
}

static void consider_all(nearest_t *search, const char *const *known, int count) {
    for (int i = 0; i < count; i++) {
        consider(search, known[i]);
    }
}

static bool refuse(link_fault_t *fault, string_t format, setting_t pair, setting_t advice) {
    fault->format = format;
    snprintf(fault->part, sizeof fault->part, "%.32s=%.48s", pair.name, pair.value);
    snprintf(fault->advice, sizeof fault->advice, "%s%s%.24s", advice.name, advice.value ? "=" : "",
             advice.value ? advice.value : "");
    return false;
}

static bool check_word(link_fault_t *fault, const char *name, nearest_t search) {
    return search.distance == 0 ||
           refuse(fault, STR_LINK_UNKNOWN_NAME, (setting_t){name, search.word},
                  (setting_t){name, search.best});
}

static bool refuse_number(link_fault_t *fault, setting_t pair, double min, double max) {
    char range[48];
    snprintf(range, sizeof range, "%.7g – %.7g", min, max);
    return refuse(fault, STR_LINK_BAD_NUMBER, pair, (setting_t){range});
}

/// `spec` has no game in a link to the menu or a tournament.
static bool check_option(round_spec_t *spec, setting_t pair, link_fault_t *fault) {
    nearest_t search = {pair.value};
    problem_t ignored;
    if (strcmp(pair.name, "lang") == 0) {
        consider_all(&search, LANGUAGE_NAMES, LANGUAGE_COUNT);
    } else if (strcmp(pair.name, "quality") == 0) {
        consider_all(&search, QUALITY_NAMES, QUALITY_AUTO);
    } else if (strcmp(pair.name, "seed") == 0) {
        return parse_seed("", pair.value, &spec->seed, &ignored) ||
               refuse(fault, STR_LINK_BAD_VALUE, pair, pair);
    } else if (strcmp(pair.name, "players") == 0) {
        return parse_players("", pair.value, NULL, &spec->players, &ignored) ||
               refuse_number(fault, pair, 1, MAX_PLAYERS);
    } else if (!spec->game) {
        return (strcmp(pair.name, "mode") != 0 && strcmp(pair.name, "level") != 0) ||
               refuse(fault, STR_LINK_NEEDS_GAME, pair, (setting_t){"game", GAMES[0]->name});
    } else if (strcmp(pair.name, "mode") == 0) {
        for (int i = 0; i < spec->game->mode_count; i++) {
            consider(&search, spec->game->modes[i].name);
        }
        spec->mode = find_mode(spec->game, search.best);
    } else if (strcmp(pair.name, "level") == 0) {
        const game_mode_t *mode = round_mode(spec);
        return parse_level("", pair.value, mode, &spec->level, &ignored) ||
               refuse_number(fault, pair, 1, mode->levels > 0 ? mode->levels : 1);
    }
    return check_word(fault, pair.name, search);
}

static void consider_values(nearest_t *search, const game_rules_t *rules) {
    for (int i = 0; i < rules->tuning.fields.count; i++) {
        consider(search, rules->tuning.fields.items[i].name);
    }
    for (int i = 0; rules->set && i < rules->intent.fields.count; i++) {
        consider(search, rules->intent.fields.items[i].name);
    }
    char name[MAX_NAME_BYTES];
    for (const char *rest = rules->set_names; rest && *rest; rest += strspn(rest, ", ")) {
        rest += snprintf(name, sizeof name, "%.*s", (int)strcspn(rest, ","), rest);
        consider(search, name);
    }
}

/// Sets `*is_ours` unless the name is a stranger's, such as a sharing tag.
static bool check_value(const round_spec_t *round, setting_t pair, bool *is_ours,
                        link_fault_t *fault) {
    static const char *const OPTIONS[] = {"game", "mode", "level",   "players",
                                          "seed", "lang", "quality", "challenge"};
    nearest_t own = {pair.name}, any = {pair.name};
    if (round->game) {
        consider_values(&own, round_rules(round));
    }
    for (int i = 0; i < GAME_COUNT * MAX_MODES; i++) {
        if (i % MAX_MODES < GAMES[i / MAX_MODES]->mode_count) {
            consider_values(&any, GAMES[i / MAX_MODES]->modes[i % MAX_MODES].rules);
        }
    }
    bool known = *own.best && own.distance == 0;
    consider_all(&own, OPTIONS, TY_COUNT_OF(OPTIONS));
    *is_ours = known;
    if (!known && any.distance == 0) {
        return refuse(fault, round->game ? STR_LINK_BAD_VALUE : STR_LINK_NEEDS_GAME, pair,
                      (setting_t){"game", GAMES[0]->name});
    }
    if (!known) {
        bool is_typo = own.distance <= (strlen(pair.name) > 5 ? 2 : 1);
        return !is_typo ||
               refuse(fault, STR_LINK_UNKNOWN_NAME, pair, (setting_t){own.best, pair.value});
    }
    round_spec_t spec = round_spec_for(round->game, round->mode, round->level, 0);
    const ty_parameter *number = ty_parameter_find(round_rules(&spec)->tuning.fields, own.best);
    problem_t ignored;
    if (number) {
        return parse_parameter(number, pair.value, &spec.tuning, &ignored) ||
               refuse_number(fault, pair, (double)number->min, (double)number->max);
    }
    return round_rules(&spec)->set(NULL, &(setting_t){own.best, pair.value}, 1, &spec.tuning, NULL,
                                   &ignored) ||
           refuse(fault, STR_LINK_BAD_VALUE, pair, pair);
}

static bool check_game(round_spec_t *spec, const char *name, link_fault_t *fault) {
    nearest_t search = {name};
    consider_all(&search, (const char *[]){"tournament", "daily"}, 2);
    for (int i = 0; i < GAME_COUNT; i++) {
        consider(&search, GAMES[i]->name);
    }
    spec->game = find_game(search.best);
    return check_word(fault, "game", search);
}

/// Splits what follows `prefix` at its first equals sign. The name is null without that prefix.
static setting_t split_pair(const char *word, const char *prefix, char name[MAX_NAME_BYTES + 1]) {
    const char *rest = after_prefix(word, prefix), *equals = rest ? strchr(rest, '=') : NULL;
    if (!equals) {
        return (setting_t){NULL};
    }
    snprintf(name, MAX_NAME_BYTES + 1, "%.*s", (int)(equals - rest), rest);
    return (setting_t){name, equals + 1};
}

int check_link(int argc, char **argv, link_fault_t *fault) {
    *fault = (link_fault_t){STR_LINK_MAKES_NO_GAME, .language = -1};
    round_spec_t spec = {0};
    char name[MAX_NAME_BYTES + 1];
    int options_end = 1;
    while (options_end < argc && strcmp(argv[options_end], "--") != 0) {
        const char *language = after_prefix(argv[options_end++], "--lang=");
        if (language) {
            parse_choice("", language, LANGUAGE_NAMES, LANGUAGE_COUNT, &fault->language,
                         &(problem_t){0});
        }
    }
    if (options_end + 1 < argc && !check_game(&spec, argv[options_end + 1], fault)) {
        return -1;
    }
    // The mode decides what the others may be, so it goes first.
    for (int i = 1; i < options_end; i++) {
        const char *mode = after_prefix(argv[i], "--mode=");
        if (mode && !check_option(&spec, (setting_t){"mode", mode}, fault)) {
            return -1;
        }
    }
    int kept = 0;
    for (int i = 0; i < argc; i++) {
        const char *word = i < options_end ? argv[i] : "";
        bool is_value = after_prefix(word, "--set="), is_ours = true;
        setting_t pair = split_pair(word, is_value ? "--set=" : "--", name);
        if (pair.name && !(is_value ? check_value(&spec, pair, &is_ours, fault)
                                    : check_option(&spec, pair, fault))) {
            return -1;
        }
        argv[kept] = argv[i];
        kept += is_ours;
    }
    argv[kept] = NULL;
    return kept;
}
