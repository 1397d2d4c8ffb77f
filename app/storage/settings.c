// Settings as `name = value` lines.
#include "app/storage/settings.h"

#include "formats/lines.h"

#include <string.h>

const char *const LANGUAGE_NAMES[] = {"en", "zh", "system"};
const char *const QUALITY_NAMES[] = {"low", "medium", "high", "auto"};

#define PERCENT(field, min, max) PARAMETER(settings_t, field, WHOLE, min, max)
#define SWITCH(field) PARAMETER(settings_t, field, SWITCH, 0, 1)

static const ty_parameter VALUES[] = {
    PERCENT(volume, 0, 100),      PERCENT(music, 0, 100), PERCENT(text_size, 80, 130),
    PERCENT(game_speed, 50, 100), SWITCH(full_screen),    SWITCH(reduced_motion),

};

const ty_parameter_span SETTING_VALUES = {VALUES, TY_COUNT_OF(VALUES)};

settings_t settings_default(void) {
    return (settings_t){.language = LANGUAGE_SYSTEM,
                        .quality = QUALITY_AUTO,
                        .volume = 80,
                        .music = 60,
                        .text_size = 100,
                        .game_speed = 100,
                        .keys = *default_bindings()};
}

static bool merge_field(void *into, const void *before, const void *after, size_t size) {
    return memcmp(before, after, size) != 0 && memcpy(into, after, size);
}

#define MERGE(field) merge_field(&into->field, &before->field, &after->field, sizeof into->field)

bool settings_merge(settings_t *into, const settings_t *before, const settings_t *after) {
    bool changed = MERGE(language);
    changed |= MERGE(quality);
    for (const ty_parameter *value = VALUES; value < VALUES + TY_COUNT_OF(VALUES); value++) {
        if (ty_parameter_get(value, before) != ty_parameter_get(value, after)) {
            changed = true;
            ty_parameter_set(value, into, ty_parameter_get(value, after));
        }
    }
    for (int i = 0; i < MAX_GAMES * MAX_GAME_OPTIONS; i++) {
        changed |= MERGE(options[i / MAX_GAME_OPTIONS][i % MAX_GAME_OPTIONS]);
    }
    for (int i = 0; i < into->keys.count; i++) {
        changed |= MERGE(keys.actions[i].buttons);
    }
    return changed;
}

bool can_pause(const bindings_t *bindings) {
    const button_t *buttons = bindings_of(bindings, &ACTION_PAUSE)->buttons;
    return (buttons[SLOT_KEY] && !button_is_mouse(buttons[SLOT_KEY])) ||
           (buttons[SLOT_OTHER_KEY] && !button_is_mouse(buttons[SLOT_OTHER_KEY]));
}

/// Reads up to two keys and two gamepad buttons, in any order, apart by spaces or commas.
static bool read_binding(binding_t *binding, const char *text, problem_t *error) {
    char words[128], *rest = words;
    if (snprintf(words, sizeof words, "%s", text) >= (int)sizeof words) {
        return bad_input(error, "expected at most %d buttons for %s", SLOT_COUNT,
                         binding->action->name);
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
                             binding->action->name);
        }
        if (named) {
            pair[pair[0] != BUTTON_NONE] = named;
        }
    }
    memcpy(binding->buttons, buttons, sizeof buttons);
    return true;
}

/// The numbers are percentages, so each may end in the sign.
static bool read_value(const ty_parameter *value, const char *text, settings_t *settings,
                       problem_t *error) {
    char number[16];
    size_t length = strlen(text);
    if (value->kind == TY_PARAMETER_WHOLE && length > 1 && length < sizeof number &&
        text[length - 1] == '%') {
        snprintf(number, sizeof number, "%.*s", (int)length - 1, text);
        text = trim(number);
    }
    return parse_parameter(value, text, settings, error);
}

static bool read_setting(void *contents, setting_t line, problem_t *error) {
    settings_t *settings = contents;
    const ty_parameter *value = ty_parameter_find(SETTING_VALUES, line.name);
    const char *action_name = after_prefix(line.name, "key.");
    int action = action_name ? bindings_find(&settings->keys, action_name) : -1;
    if (value) {
        return read_value(value, line.value, settings, error);
    }
    if (action >= 0) {
        bool read = read_binding(&settings->keys.actions[action], line.value, error);
        if (!can_pause(&settings->keys)) {
            bindings_set(&settings->keys, &ACTION_PAUSE, SLOT_KEY, BUTTON_ESCAPE);
        }
        return read;
    }
    if (strcmp(line.name, "language") == 0) {
        return parse_choice(line.name, line.value, LANGUAGE_NAMES, LANGUAGE_SYSTEM + 1,
                            &settings->language, error);
    }
    if (strcmp(line.name, "quality") == 0) {
        return parse_choice(line.name, line.value, QUALITY_NAMES, QUALITY_AUTO + 1,
                            &settings->quality, error);
    }
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < GAMES[game]->option_count; i++) {
            if (strcmp(line.name, GAMES[game]->options[i].name) == 0) {
                return parse_switch(line, &settings->options[game][i], error);
            }
        }
    }
    return bad_input(error, "there is no setting called '%.60s'", line.name);
}

static void write_settings(const void *contents, FILE *file) {
    const settings_t *settings = contents;
    fprintf(file, "language = %s\nquality = %s\n", LANGUAGE_NAMES[settings->language],
            QUALITY_NAMES[settings->quality]);
    write_parameters("", SETTING_VALUES, settings, file);
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int i = 0; i < GAMES[game]->option_count; i++) {
            fprintf(file, "%s = %d\n", GAMES[game]->options[i].name, settings->options[game][i]);
        }
    }
    for (int i = 0; i < settings->keys.count; i++) {
        const binding_t *binding = &settings->keys.actions[i];
        fprintf(file, "key.%s =", binding->action->name);
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            if (binding->buttons[slot]) {
                fprintf(file, " %s", button_name(binding->buttons[slot]));
            }
        }
        fputc('\n', file);
    }
}

const store_t SETTINGS_STORE = {
    FOLDER_SETTINGS, "settings.txt", {"tiltyard_settings", 1}, read_setting, write_settings};
