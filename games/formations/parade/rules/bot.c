// The bot's tour of the presets.
#include "games/formations/parade/rules/parade.h"
#include "games/formations/parade/rules/presets.h"

enum {
    PAUSE_TICKS = 40 ///< How long a finished formation is left standing.
};

/// The tour ends with the cohort: larger armies would take minutes to walk.
bool parade_bot_play(void *state, const void *rules, void *out) {
    parade_bot_t *bot = state;
    const parade_t *game = rules;
    parade_intent_t *intent = out;
    bot->still_ticks = parade_is_busy(game) ? 0 : bot->still_ticks + 1;
    if (bot->still_ticks < PAUSE_TICKS) {
        return true;
    }
    if (bot->next_preset > PRESET_COHORT) {
        return false;
    }
    const ty_formation *present = &game->companies[game->selected].formation;
    ty_formation next = *present;
    apply_preset(&next, (preset_t)bot->next_preset++);
    command_ask_formation(&intent->own, &next, present);
    bot->still_ticks = 0;
    return true;
}
