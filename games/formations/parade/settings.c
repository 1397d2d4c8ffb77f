// The parade's own settings, and handing the rest to the formation.
#include "formats/formation_values.h"
#include "games/formations/parade/view.h"

static const char own_names[] =
    "preset, text, pace, matching, walls, companies, company, cross, capacity";

static const char *const preset_names[PRESET_COUNT] = {
    "phalanx", "staggered", "hollow_square", "rabble", "three_rings", "spiral",
    "star",    "arrowhead", "crescent",      "cohort", "legion",      "host"};
static const char *const pace_names[PACE_COUNT] = {"0", "1", "4", "16"};
static const char *const matching_names[] = {"nearest", "in_order"};
static const char *const company_names[] = {"1", "2"};
static const char *const wall_names[WALL_LAYOUT_COUNT] = {"none", "gate", "two_gates", "pocket"};

static bool named(setting_t value, const char *name) {
    return strcmp(value.name, name) == 0;
}

/// Settings that pick one of several words, for a CHOICE in the intent.
static const struct {
    const char *name;
    const char *const *words;
    int count;
} choices[] = {
    {"pace", pace_names, PACE_COUNT},
    {"matching", matching_names, TY_COUNT_OF(matching_names)},
    {"walls", wall_names, WALL_LAYOUT_COUNT},
    {"companies", company_names, PARADE_COMPANIES},
    {"company", company_names, PARADE_COMPANIES},
};

/// The intent's field for a setting that is a command, and no part of a formation. Otherwise null.
static const ty_parameter *command_field(setting_t pair) {
    bool command = named(pair, "cross");
    for (int i = 0; i < TY_COUNT_OF(choices); i++) {
        command |= named(pair, choices[i].name);
    }
    ty_parameter_span fields = {PARADE_INTENT, PARADE_INTENT_COUNT};
    return command ? ty_parameter_find(fields, pair.name) : NULL;
}

static bool set_command(setting_t pair, parade_intent_t *intent, problem_t *error) {
    for (int i = 0; i < TY_COUNT_OF(choices); i++) {
        int index = 0;
        if (named(pair, choices[i].name)) {
            return parse_choice(pair.name, pair.value, choices[i].words, choices[i].count, &index,
                                error) &&
                   !ty_parameter_set(command_field(pair), intent, CHOICE(index)).error;
        }
    }
    return parse_parameter(command_field(pair), pair.value, intent, error);
}

static bool set_preset(const char *name, ty_formation *formation, problem_t *error) {
    int preset = 0;
    bool known = parse_choice("preset", name, preset_names, PRESET_COUNT, &preset, error);
    apply_preset(formation, (preset_t)preset);
    return known;
}

static bool set_text(const char *words, ty_formation *formation, problem_t *error) {
    if (strlen(words) >= MAX_WORD_BYTES) {
        return bad_input(error, "text takes at most %d bytes", MAX_WORD_BYTES - 1);
    }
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

/// A preset or text comes first, and the values then change it. Commands are passed over.
static bool read_formation(const setting_t *settings, int count, ty_formation *formation,
                           problem_t *error) {
    setting_t *values = malloc((size_t)count * sizeof *values);
    bool good = values || failure(error, "out of memory");
    int value_count = 0;
    for (int i = 0; values && good && i < count; i++) {
        if (named(settings[i], "preset")) {
            good = set_preset(settings[i].value, formation, error);
        } else if (named(settings[i], "text")) {
            good = set_text(settings[i].value, formation, error);
        } else if (!command_field(settings[i])) {
            values[value_count++] = settings[i];
        }
    }
    good = good && set_formation_values(formation, values, value_count, own_names, error);
    free(values);
    return good;
}

static bool set_formation(const parade_t *rules, const setting_t *settings, int count,
                          parade_intent_t *intent, problem_t *error) {
    int index = intent->company ? intent->company - 1 : rules->selected;
    const parade_company_t *company = &rules->companies[index];
    const ty_formation *before = &company->formation;
    ty_formation next = *before;
    if (!read_formation(settings, count, &next, error)) {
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
    intent_ask_formation(intent, &next, before);
    return true;
}

/// Checks each pair by itself, and raises a default capacity to hold the formation that they make.
static bool check_start(const setting_t *pairs, int count, parade_tuning_t *tuning,
                        problem_t *error) {
    ty_formation formation = ty_formation_default();
    for (const setting_t *pair = pairs; pair < pairs + count; pair++) {
        bool own = command_field(*pair) || named(*pair, "preset") || named(*pair, "text");
        if (own ? !read_formation(pair, 1, &formation, error)
                : !any_shape_takes(*pair, own_names, error)) {
            return false;
        }
    }
    formation = ty_formation_default();
    int slots = 0;
    if (tuning && tuning->capacity == DEFAULT_CAPACITY &&
        read_formation(pairs, count, &formation, &(problem_t){0}) &&
        !ty_formation_count(&formation, &slots).error && slots > DEFAULT_CAPACITY) {
        tuning->capacity = slots;
    }
    return true;
}

bool parade_set(const void *rules, const setting_t *pairs, int count, void *tuning, void *out,
                problem_t *error) {
    parade_intent_t *intent = out ? out : &(parade_intent_t){0};
    int commands = 0;
    for (int i = 0; i < count; i++) {
        commands += command_field(pairs[i]) != NULL;
        if (command_field(pairs[i]) && !set_command(pairs[i], intent, error)) {
            return false;
        }
        if (named(pairs[i], "text")) {
            snprintf(intent->words, sizeof intent->words, "%s", pairs[i].value);
        }
    }
    if (!rules) {
        return commands == count || check_start(pairs, count, tuning, error);
    }
    if (intent->company > parade_company_count(rules)) {
        return bad_input(error, "company=2 needs companies=2 on an earlier tick");
    }
    return commands == count || set_formation(rules, pairs, count, intent, error);
}
