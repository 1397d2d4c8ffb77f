// The player's choices, and their file.
#ifndef APP_STORAGE_SETTINGS_H
#define APP_STORAGE_SETTINGS_H

#include "app/catalog.h"
#include "app/storage/store.h"
#include "art/strings.h"
#include "engine/input/bindings.h"
#include "engine/render/quality.h"

/// After the real choices: the system's language, and quality that follows the frame time.
enum {
    LANGUAGE_SYSTEM = LANGUAGE_COUNT,
    QUALITY_AUTO = QUALITY_HIGH + 1
};

extern const char *const LANGUAGE_NAMES[LANGUAGE_SYSTEM + 1];
extern const char *const QUALITY_NAMES[QUALITY_AUTO + 1];

typedef struct settings {
    int language, quality;
    int volume, music, text_size, game_speed; ///< In percent.
    bool full_screen, reduced_motion;
    bool options[MAX_GAMES][MAX_GAME_OPTIONS]; ///< Each game's own.
    bindings_t keys;
} settings_t;

/// All but the language, the quality, the keys and the games' options.
extern const ty_parameter_span SETTING_VALUES;

extern const store_t SETTINGS_STORE;

settings_t settings_default(void);

/// Makes in `into` just the changes that lead from `before` to `after`. True if there are any.
bool settings_merge(settings_t *into, const settings_t *before, const settings_t *after);

/// Whether Pause has a key. A table without one would trap a player with no mouse in a round.
bool can_pause(const bindings_t *bindings);

#endif
