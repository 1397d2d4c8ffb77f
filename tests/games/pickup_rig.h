// Pickup with its controls, HUD and sounds, run as the app runs it but with no window.
#ifndef TESTS_GAMES_PICKUP_RIG_H
#define TESTS_GAMES_PICKUP_RIG_H

#include "engine/ui/host.h"
#include "games/common/actions.h"
#include "games/pickup/game.h"
#include "games/pickup/rules/bot.h"
#include "games/pickup/stage.h"
#include "tests/support/test.h"

#include "engine/audio/sound_queue.h"

typedef struct pickup_rig {
    pickup *rules, *ghost, *ghost_end;
    pickup_bot bot, ghost_bot;
    void *stage;
    language spoken;
    input in;
    sound_queue sounds; ///< Those of the last tick.
    const char *keys[ACTION_COUNT];
    game_context context;
} pickup_rig;

/// In the ready state, for a player who is new to the game.
pickup_rig *rig_open(pickup_mode mode, uint64_t seed, int width, int height, language spoken);
void rig_close(pickup_rig *rig);

/// Gives the next round a ghost, played by a good bot.
void rig_add_ghost(pickup_rig *rig);

void rig_send(pickup_rig *rig, event happened);
void rig_button(pickup_rig *rig, button which, bool down);

/// One tick from what was sent, or from a bot of `rig->bot`'s skill.
void rig_tick(pickup_rig *rig);
void rig_bot_ticks(pickup_rig *rig, int ticks);

/// Lays out the HUD.
void rig_lay_out(pickup_rig *rig);

#endif
