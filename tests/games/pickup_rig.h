// Pickup with its controls, HUD and sounds, run as the app runs it but with no window.
#ifndef TESTS_GAMES_PICKUP_RIG_H
#define TESTS_GAMES_PICKUP_RIG_H

#include "engine/ui/host.h"
#include "games/common/actions.h"
#include "games/pickup/game.h"
#include "games/pickup/rules/bot.h"
#include "games/pickup/view.h"
#include "tests/support/test.h"

#include "engine/audio/sound_queue.h"

typedef struct pickup_rig {
    pickup_t *rules, *ghost, *ghost_end;
    pickup_bot_t bot, ghost_bot;
    void *view;
    language_t spoken;
    input_t in;
    sound_queue_t sounds; ///< Those of the last tick.
    bindings_t bindings;
    key_caps_t keys;
    unsigned lessons;
    game_context_t context;
} pickup_rig_t;

/// In the ready state, for a player who is new to the game.
pickup_rig_t *rig_open(pickup_mode_t mode, uint64_t seed, int width, int height, language_t spoken);
void rig_close(pickup_rig_t *rig);

/// Gives the next round a ghost, played by a good bot.
void rig_add_ghost(pickup_rig_t *rig);

void rig_send(pickup_rig_t *rig, event_t event);
void rig_button(pickup_rig_t *rig, button_t which, bool down);

/// One tick from what was sent, or from a bot of `rig->bot`'s skill.
void rig_tick(pickup_rig_t *rig);
void rig_bot_ticks(pickup_rig_t *rig, int ticks);

/// Lays out the HUD.
void rig_lay_out(pickup_rig_t *rig);

#endif
