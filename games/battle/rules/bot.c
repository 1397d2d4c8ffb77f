// The bot is the built-in commander on the player's side, slowed to a person's pace by its skill.
#include "games/battle/rules/bot.h"

static const commander_t COMMANDERS[] = {
    [SKILL_WEAK] = {.level = 1, .slowness = 30},
    [SKILL_GOOD] = {.level = 2, .slowness = 24},
    [SKILL_EXPERT] = {.level = 3, .slowness = 18},
    [SKILL_PERFECT] = {.level = 3},
};

void battle_bot_start(void *bot, skill_t level, uint64_t seed) {
    (void)seed;
    *(battle_bot_t *)bot = (battle_bot_t){.commander = COMMANDERS[level]};
}

bool battle_bot_play(void *state, const void *rules, void *out) {
    battle_bot_t *bot = state;
    const battle_t *battle = rules;
    battle_intent_t *intent = out;
    if (!bot->started) {
        bot->started = intent->start = true;
    } else if (battle->phase == ROUND_PLAYING) {
        commander_think(&bot->commander, battle, &intent->order);
    }
    return intent->start || battle->phase == ROUND_PLAYING;
}
