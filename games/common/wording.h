// Words that depend on the moment: a prompt for the device in use, and a large count.
#ifndef GAMES_COMMON_WORDING_H
#define GAMES_COMMON_WORDING_H

#include "games/game.h"

typedef struct prompt {
    char text[256];
} prompt_t;

/// The one of three prompts that is for the device in use, with an action's key. While keys
/// are `aiming` with the ring, it is the gamepad's, with the action's second key.
prompt_t device_prompt(const game_context_t *context, const string_t *by_device,
                       const action_t *action, bool aiming);

typedef struct grouped {
    char text[16];
} grouped_t;

/// With commas between the thousands.
grouped_t group_digits(int count);

#endif
