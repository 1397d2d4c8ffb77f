// Settings as `name = value` lines.
#include "app/storage/settings.h"

#include "formats/lines.h"
#include "games/common/actions.h"
#include "games/rules.h"

#include <string.h>

const char *const LANGUAGE_NAMES[] = {"en", "zh", "system"};
const char *const QUALITY_NAMES[] = {"low", "medium", "high", "auto"};

#define PERCENT(field, min, max) PARAMETER(preferences_t, field, WHOLE, min, max)
#define SWITCH(field) PARAMETER(preferences_t, field, SWITCH, 0, 1)

static const ty_parameter values[] = {
    PERCENT(volume, 0, 100),
    PERCENT(music, 0, 100),
    PERCENT(text_size, 80, 130),
    PERCENT(game_speed, 50, 100),
    SWITCH(full_screen),
    SWITCH(reduced_motion),
    NAMED_PARAMETER("aim_without_holding", preferences_t, options[1][0], SWITCH, 0, 1),
    NAMED_PARAMETER("nock_by_itself", preferences_t, options[1][1], SWITCH, 0, 1),
};

const ty_parameter_span PREFERENCE_VALUES = {values, TY_COUNT_OF(values)};

preferences_t preferences_default(void) {
    return (preferences_t){.language = LANGUAGE_SYSTEM,
                           .quality = QUALITY_AUTO,
                           .volume = 80,
                           .music = 60,
                           .text_size = 100,
                           .game_speed = 100,
                           .keys = (*default_bindings())};
}

/// Reads up to two keys and two gamepad buttons, in any order, apart by spaces or commas.
static bool read_binding(binding_t *bound, const char *text, problem_t *error) {
    char words[128], *rest = words;
    if (snprintf(words, sizeof words, "%s", text) >= (int)sizeof words) {
        return bad_input(error, "expected at most %d buttons for %s", SLOT_COUNT,
                         bound->action->name);
    }
    for (char *comma = words; (comma = strchr(comma, ','));) {
        *comma = ' ';
    }
    button_t buttons[SLOT_COUNT] = {BUTTON_NONE};
    for (const char *word; *(word = next_word(&rest));) {
        button_t named;
        if (!button_from_name(word, &named) || named == BUTTON_TOUCH) {
            return bad_input(
                error, "'%s' is no button; expected one such as w, space, mouse_left or pad_south",
                word);
        }
        button_t *pair = &buttons[button_device(named) == DEVICE_GAMEPAD ? SLOT_PAD : SLOT_KEY];
        if (named && pair[1]) {
            return bad_input(error, "%s takes at most two keys and two gamepad buttons",
                             bound->action->name);
        }
        if (named) {
            pair[pair[0] != BUTTON_NONE] = named;
        }
    }
    memcpy(bound->buttons, buttons, sizeof buttons);
    return true;
}

/// The numbers are percentages, so each may end in the sign.
static bool read_value(const ty_parameter *value, const char *text, preferences_t *chosen,
                       problem_t *error) {
    char number[16];
    size_t length = strlen(text);
    if (value->kind == TY_PARAMETER_WHOLE && length > 1 && length < sizeof number &&
        text[length - 1] == '%') {
        snprintf(number, sizeof number, "%.*s", (int)length - 1, text);
        text = trim(number);
    }
    return parse_parameter(value, text, chosen, error);
}

static bool read_setting(void *contents, setting_t line, problem_t *error) {
    preferences_t *chosen = contents;
    const ty_parameter *value = ty_parameter_find(PREFERENCE_VALUES, line.name);
    const char *action_name = after_prefix(line.name, "key.");
    int bound = action_name ? bindings_find(&chosen->keys, action_name) : -1;
    if (value) {
        return read_value(value, line.value, chosen, error);
    }
    if (bound >= 0) {
        return read_binding(&chosen->keys.actions[bound], line.value, error);
    }
    if (strcmp(line.name, "language") == 0) {
        return parse_choice(line.name, line.value, LANGUAGE_NAMES, LANGUAGE_SYSTEM + 1,
                            &chosen->language, error);
    }
    if (strcmp(line.name, "quality") == 0) {
        return parse_choice(line.name, line.value, QUALITY_NAMES, QUALITY_AUTO + 1,
                            &chosen->quality, error);
    }
    return bad_input(error, "there is no setting called '%.60s'", line.name);
}

static void write_settings(const void *contents, FILE *file) {
    const preferences_t *chosen = contents;
    fprintf(file, "language = %s\nquality = %s\n", LANGUAGE_NAMES[chosen->language],
            QUALITY_NAMES[chosen->quality]);
    write_parameters("", PREFERENCE_VALUES, chosen, file);
    for (int i = 0; i < chosen->keys.count; i++) {
        const binding_t *bound = &chosen->keys.actions[i];
        fprintf(file, "key.%s =", bound->action->name);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            if (bound->buttons[slot]) {
                fprintf(file, " %s", button_name(bound->buttons[slot]));
            }
        }
        fputc('\n', file);
    }
}

const store_t SETTINGS_STORE = {FOLDER_SETTINGS, "settings.txt", &SETTINGS_FORMAT, read_setting,
                                write_settings};
