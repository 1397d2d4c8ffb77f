// Turns the values of --set, scripts and links into the parade's intent.
#include "games/formations/parade/settings.h"

#include "art/lettering.h"
#include "formats/formation_values.h"
#include "games/formations/parade/mask_text.h"
#include "games/formations/parade/view.h"

#include <math.h>

static const char own_names[] =
    "preset, text, runs, at, pace, matching, walls, wall_site, ground, ground_site, painted, "
    "companies, company, queue, cross, capacity";

static const char *const preset_names[PRESET_COUNT] = {
    "phalanx", "staggered", "hollow_square", "rabble", "three_rings", "spiral",
    "star",    "arrowhead", "crescent",      "cohort", "legion",      "host"};
static const char *const company_names[] = {"1", "2"};
const char *const PACE_NAMES[] = {"0", "1", "4", "16"};
const char *const MATCHING_NAMES[] = {"nearest", "in_order"};
const char *const WALL_NAMES[] = {"none", "gate", "two_gates", "pocket"};
const char *const GROUND_NAMES[] = {"field", "river", "wood", "town"};

/// Settings that pick one of several words, for the CHOICE of that name in the intent.
static const struct {
    const char *name;
    const char *const *words;
    int count;
} choices[] = {
    {"pace", PACE_NAMES, PACE_COUNT},
    {"matching", MATCHING_NAMES, TY_COUNT_OF(MATCHING_NAMES)},
    {"walls", WALL_NAMES, WALL_LAYOUT_COUNT},
    {"ground", GROUND_NAMES, GROUND_LAYOUT_COUNT},
    {"companies", company_names, PARADE_COMPANIES},
    {"company", company_names, PARADE_COMPANIES},
};

/// The settings of one company's formation. The last three are null if they were not given.
typedef struct formation_settings {
    setting_t values[MAX_SETTINGS];
    int count;
    const char *preset, *text, *runs;
} formation_settings_t;

static bool named(setting_t pair, const char *name) {
    return strcmp(pair.name, name) == 0;
}

/// Reads up to `room` numbers with commas between, each within the world. Returns how many, or 0
/// if anything else comes before a semicolon or the end, where it leaves `text`.
static int read_numbers(const char **text, float *numbers, int room) {
    for (int count = 0; count < room;) {
        char *end;
        numbers[count] = strtof(*text, &end);
        if (end == *text || !(fabsf(numbers[count++]) <= TY_WORLD_LIMIT) || !strchr(",;", *end)) {
            break;
        }
        *text = end + (*end == ',');
        if (*end != ',') {
            return count;
        }
    }
    return 0;
}

static ty_frame frame_of(const float numbers[4]) {
    return (ty_frame){{numbers[0], numbers[1]},
                      direction_or((ty_vec2){numbers[2], numbers[3]}, (ty_vec2){0})};
}

static bool set_place(const char *text, company_command_t *command, problem_t *error) {
    float numbers[4] = {0};
    const char *rest = text;
    int count = read_numbers(&rest, numbers, 4);
    command->march = true;
    command->order = frame_of(numbers);
    return ((count == 2 || count == 4) && !*rest) ||
           bad_input(
               error,
               "at must be x,z or x,z,facing_x,facing_z in metres, such as 5,20,0,1, not '%.60s'",
               text);
}

static bool set_site(setting_t pair, site_t *site, problem_t *error) {
    float numbers[5] = {0};
    const char *rest = pair.value;
    int count = read_numbers(&rest, numbers, 5);
    *site = (site_t){frame_of(numbers), numbers[4]};
    return (count == 5 && !*rest && site->scale >= 1 && site->scale <= MAX_SITE_SCALE) ||
           bad_input(error,
                     "%s must be x,z,facing_x,facing_z,scale with a scale from 1 to %.0f, such "
                     "as 0,5,0,1,2, not '%.60s'",
                     pair.name, (double)MAX_SITE_SCALE, pair.value);
}

static bool set_painted(const char *text, ty_obstacle *walls, problem_t *error) {
    const char *rest = text;
    for (int count = 0; *rest; count++, rest += *rest == ';') {
        float numbers[5];
        if (count == MAX_PAINTED_WALLS || read_numbers(&rest, numbers, 5) != 5 ||
            numbers[4] < WALL_RADIUS) {
            return bad_input(error,
                             "painted takes up to %d walls as x,z,to_x,to_z,radius with a radius "
                             "from %g, such as 0,5,9,5,0.3;9,5,9,0,0.3, not '%.60s'",
                             MAX_PAINTED_WALLS, (double)WALL_RADIUS, text);
        }
        walls[count] =
            (ty_obstacle){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, numbers[4]};
    }
    return true;
}

/// Puts a command into the intent, and anything else among the settings of its company's formation.
static bool sort_pair(setting_t pair, parade_intent_t *intent, formation_settings_t both[2],
                      problem_t *error) {
    ty_parameter_span fields = {PARADE_INTENT, PARADE_INTENT_COUNT};
    for (int i = 0, index = 0; i < TY_COUNT_OF(choices); i++) {
        if (named(pair, choices[i].name)) {
            bool known = parse_choice(pair.name, pair.value, choices[i].words, choices[i].count,
                                      &index, error);
            expect_ok(
                ty_parameter_set(ty_parameter_find(fields, pair.name), intent, CHOICE(index)));
            return known;
        }
    }
    if (named(pair, "cross") || named(pair, "queue")) {
        return parse_parameter(ty_parameter_find(fields, pair.name), pair.value, intent, error);
    }
    if (named(pair, "wall_site") || named(pair, "ground_site")) {
        return set_site(pair, named(pair, "wall_site") ? &intent->wall_site : &intent->ground_site,
                        error);
    }
    if (named(pair, "painted")) {
        return set_painted(pair.value, intent->painted, error);
    }
    bool other = strncmp(pair.name, OTHER_PREFIX, strlen(OTHER_PREFIX)) == 0;
    pair.name += other ? strlen(OTHER_PREFIX) : 0;
    formation_settings_t *settings = &both[other];
    if (named(pair, "at")) {
        return set_place(pair.value, other ? &intent->other : &intent->own, error);
    }
    if (named(pair, "preset")) {
        settings->preset = pair.value;
    } else if (named(pair, "text")) {
        settings->text = pair.value;
    } else if (named(pair, "runs")) {
        settings->runs = pair.value;
    } else {
        settings->values[settings->count++] = pair;
    }
    return true;
}

static bool set_preset(const char *name, ty_formation *formation, problem_t *error) {
    int preset = 0;
    bool known = parse_choice("preset", name, preset_names, PRESET_COUNT, &preset, error);
    apply_preset(formation, (preset_t)preset);
    return known;
}

static bool set_text(const char *words, ty_formation *formation, problem_t *error) {
    text_mask_t letters = text_to_mask(words);
    if (letters.missing) {
        return bad_input(error, "no installed font has the character U+%04X for text '%s'",
                         (unsigned)letters.missing, words);
    }
    if (!letters.shape.amount) {
        return bad_input(error, "text must have a character that can be seen");
    }
    formation->shape = TY_SHAPE_MASK;
    formation->mask = letters.shape;
    return true;
}

static bool set_runs(const char *runs, ty_formation *formation, problem_t *error) {
    formation->shape = TY_SHAPE_MASK;
    return mask_from_text(runs, &formation->mask.mask) ||
           bad_input(error, "runs must be a picture as Copy link writes it, not '%.60s'", runs);
}

/// Applies the preset, and then the mask. With `runs`, text only says what they spell.
static bool set_base(const formation_settings_t *settings, ty_formation *formation,
                     problem_t *error) {
    if (settings->text && strlen(settings->text) >= MAX_WORD_BYTES) {
        return bad_input(error, "text takes at most %d bytes", MAX_WORD_BYTES - 1);
    }
    return (!settings->preset || set_preset(settings->preset, formation, error)) &&
           (settings->runs ? set_runs(settings->runs, formation, error)
                           : !settings->text || set_text(settings->text, formation, error));
}

/// Checks each value by itself, and raises a default capacity to hold what they make together.
static bool check_start(const formation_settings_t *settings, parade_tuning_t *tuning,
                        problem_t *error) {
    ty_formation formation = ty_formation_default();
    bool valid = set_base(settings, &formation, error);
    for (int i = 0; valid && i < settings->count; i++) {
        valid = any_shape_takes(settings->values[i], own_names, error);
    }
    int slots = 0;
    if (valid && tuning && tuning->capacity == DEFAULT_CAPACITY &&
        set_formation_values(&formation, settings->values, settings->count, NULL,
                             &(problem_t){0}) &&
        !ty_formation_count(&formation, &slots).error && slots > DEFAULT_CAPACITY) {
        tuning->capacity = slots;
    }
    return valid;
}

static bool ask_formation(const parade_t *rules, int index, const formation_settings_t *settings,
                          company_command_t *command, problem_t *error) {
    if (!settings->count && !settings->preset && !settings->text && !settings->runs) {
        return true;
    }
    const parade_company_t *company = &rules->companies[index];
    ty_formation before = company->units ? company->formation : ty_formation_default();
    ty_formation next = before;
    if (!set_base(settings, &next, error) ||
        !set_formation_values(&next, settings->values, settings->count, own_names, error)) {
        return false;
    }
    int slots = 0;
    expect_ok(ty_formation_count(&next, &slots));
    if (slots > company->capacity) {
        bad_input(error, "that %s has %d slots, and %s company holds at most %d soldiers",
                  ty_shape_name(next.shape), slots, index ? "the second" : "a", company->capacity);
        if (index == 0 || slots <= DEFAULT_CAPACITY) {
            problem_append(error, "; raise that with --set capacity=%d", slots);
        }
        return false;
    }
    command_ask_formation(command, &next, &before);
    snprintf(command->words, sizeof command->words, "%s", settings->text ? settings->text : "");
    return true;
}

bool parade_set(const void *rules_state, const setting_t *pairs, int count, void *tuning, void *out,
                problem_t *error) {
    const parade_t *rules = rules_state;
    parade_intent_t *intent = out ? out : &(parade_intent_t){0};
    formation_settings_t both[2] = {0};
    for (int i = 0; i < count; i++) {
        if (!sort_pair(pairs[i], intent, both, error)) {
            return false;
        }
    }
    if (!rules) {
        return check_start(&both[0], tuning, error) && check_start(&both[1], tuning, error);
    }
    int companies = intent->companies ? intent->companies : parade_company_count(rules);
    int own = intent->company ? intent->company - 1 : companies == 2 ? rules->selected : 0;
    if (!ask_formation(rules, own, &both[0], &intent->own, error) ||
        !ask_formation(rules, 1 - own, &both[1], &intent->other, error)) {
        return false;
    }
    return companies == 2 || !(own == 1 || intent->other.shape || intent->other.march) ||
           bad_input(error, "%s needs companies=2",
                     own == 1 ? "company=2" : "a value for the other company");
}
