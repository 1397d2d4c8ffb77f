// The built-in commander, who leads the enemy and plays for the bot. He gives the orders that a
// person can, one in a tick, and sees no hidden regiment and none of the other side's orders.
#ifndef GAMES_BATTLE_RULES_COMMANDER_H
#define GAMES_BATTLE_RULES_COMMANDER_H

#include "games/battle/rules/orders.h"

enum {
    ENEMY_LEVELS = 3
};

typedef struct commander {
    int side;
    int level;      ///< From 1 to ENEMY_LEVELS. At 0 he gives no orders.
    int slowness;   ///< Fight ticks that he adds between two thoughts.
    int thinks_at;  ///< The fight tick of his next thought.
    int turn;       ///< The regiment that he thinks of next.
    int dispatched; ///< A bit for each regiment that has been sent to its post,
    int released;   ///< and for each that has left it.
    int detached;   ///< Those that act alone from the first, since they had a post.
    bool advancing;
    bool committed; ///< The line has come near enough for each regiment to pick its own enemy.
} commander_t;

/// Fills a zeroed order, or leaves it so. Call it once in each tick.
void commander_think(commander_t *commander, const struct battle *battle, battle_order_t *order);

#endif
