// The parade's own settings, and handing the rest to the formation.
#include "games/formations/settings.h"

#include "formats/formation_values.h"
#include "games/formations/lettering.h"
#include "games/formations/rules/presets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char own_names[] =
    "preset, text, pace, matching, walls, companies, company, cross, capacity";

static const char *const preset_names[PRESET_COUNT] = {
    "phalanx", "staggered", "hollow_square", "rabble", "three_rings", "spiral",
    "star",    "arrowhead", "crescent",      "cohort", "legion",      "host"};
static const char *const pace_names[PACE_COUNT] = {"0", "1", "4", "16"};
static const char *const matching_names[] = {"nearest", "in_order"};
static const char *const wall_names[WALL_LAYOUT_COUNT] = {"none", "gate", "two_gates", "pocket"};

static bool named(setting_t value, const char *name) {
    return strcmp(value.name, name) == 0;
}

static bool parse_pick(setting_t value, const char *const *words, int count, int *choice,
                       problem_t *error) {
    int index = 0;
    bool known = parse_choice(value.name, value.value, words, count, &index, error);
    *choice = CHOICE(index);
    return known;
}

static bool is_command(setting_t value) {
    return named(value, "pace") || named(value, "matching") || named(value, "companies") ||
           named(value, "company") || named(value, "cross") || named(value, "walls");
}

static bool set_command(setting_t value, formations_intent_t *intent, problem_t *error) {
    if (named(value, "pace")) {
        return parse_pick(value, pace_names, PACE_COUNT, &intent->pace, error);
    }
    if (named(value, "matching")) {
        return parse_pick(value, matching_names, TY_COUNT_OF(matching_names), &intent->matching,
                          error);
    }
    if (named(value, "walls")) {
        return parse_pick(value, wall_names, WALL_LAYOUT_COUNT, &intent->walls, error);
    }
    if (named(value, "cross")) {
        ty_parameter_span fields = {FORMATIONS_INTENT, FORMATIONS_INTENT_COUNT};
        return parse_parameter(ty_parameter_find(fields, "cross"), value.value, intent, error);
    }
    int *field = named(value, "company") ? &intent->company : &intent->companies;
    return parse_whole(value.name, value.value, 1, PARADE_COMPANIES, field, error);
}

static bool set_preset(setting_t value, ty_formation *formation, problem_t *error) {
    int choice = 0;
    if (!parse_pick(value, preset_names, PRESET_COUNT, &choice, error)) {
        return false;
    }
    apply_preset(formation, (preset_t)(choice - 1));
    return true;
}

static bool set_text(const char *words, ty_formation *formation, problem_t *error) {
    if (strlen(words) >= MOST_WORD_BYTES) {
        return bad_input(error, "text takes at most %d bytes", MOST_WORD_BYTES - 1);
    }
    lettering_t letters = letter_words(words);
    if (letters.missing) {
        return bad_input(error, "the game's fonts have no character U+%04X for text '%s'",
                         (unsigned)letters.missing, words);
    }
    if (!letters.legible) {
        return bad_input(error, "text must have a character that can be seen");
    }
    formation->shape = TY_SHAPE_MASK;
    formation->mask = (ty_mask_shape){.amount = letters.legible, .mask = letters.mask};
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
            good = set_preset(settings[i], formation, error);
        } else if (named(settings[i], "text")) {
            good = set_text(settings[i].value, formation, error);
        } else if (!is_command(settings[i])) {
            values[value_count++] = settings[i];
        }
    }
    good = good && set_formation_values(formation, values, value_count, own_names, error);
    free(values);
    return good;
}

void formations_make_room(const setting_t *settings, int count, formations_tuning_t *tuning) {
    ty_formation first = ty_formation_default();
    problem_t ignored;
    int slots = 0;
    if (tuning->capacity == USUAL_CAPACITY && read_formation(settings, count, &first, &ignored) &&
        !ty_formation_count(&first, &slots).error && slots > tuning->capacity) {
        tuning->capacity = slots;
    }
}

static bool set_formation(const parade_t *rules, const setting_t *settings, int count,
                          formations_intent_t *intent, problem_t *error) {
    int index = intent->company ? intent->company - 1 : rules->selected;
    const parade_company_t *company = &rules->companies[index];
    const ty_formation *before = &company->formation;
    ty_formation next = *before;
    int slots = 0;
    if (!read_formation(settings, count, &next, error)) {
        return false;
    }
    if (parade_refusal(company, &next, &slots)) {
        bad_input(error, "that %s has %d slots, and %s company holds at most %d soldiers",
                  ty_shape_name(next.shape), slots, index ? "the second" : "a", company->capacity);
        if (index == 0 || slots <= USUAL_CAPACITY) {
            problem_append(error, "; raise that with --set capacity=%d", slots);
        }
        return false;
    }
    intent_ask_formation(intent, &next, before);
    return true;
}

static bool refuse_for_drill(setting_t value, problem_t *error) {
    bad_input(error, "unknown value '%.60s' for a drill; the names are:", value.name);
    list_parameters((ty_parameter_span){FORMATIONS_TUNING, FORMATIONS_TUNING_COUNT}, error);
    return false;
}

bool formations_could_set(int mode, setting_t value, problem_t *error) {
    if (mode == FORMATIONS_DRILL) {
        return refuse_for_drill(value, error);
    }
    if (is_command(value)) {
        return set_command(value, &(formations_intent_t){0}, error);
    }
    int choice = 0;
    return named(value, "preset") ? parse_pick(value, preset_names, PRESET_COUNT, &choice, error)
           : named(value, "text") ? set_text(value.value, &(ty_formation){0}, error)
                                  : any_shape_takes(value, own_names, error);
}

bool formations_set(const formations_t *rules, const setting_t *settings, int count,
                    formations_intent_t *intent, problem_t *error) {
    if (count == 0) {
        return true;
    }
    if (rules->mode == FORMATIONS_DRILL) {
        return refuse_for_drill(settings[0], error);
    }
    int commands = 0;
    for (int i = 0; i < count; i++) {
        commands += is_command(settings[i]);
        if (is_command(settings[i]) && !set_command(settings[i], intent, error)) {
            return false;
        }
        if (named(settings[i], "text")) {
            snprintf(intent->words, sizeof intent->words, "%s", settings[i].value);
        }
    }
    if (intent->company > parade_company_count(&rules->parade)) {
        return bad_input(error, "company=2 needs companies=2 on an earlier tick");
    }
    return commands == count || set_formation(&rules->parade, settings, count, intent, error);
}
