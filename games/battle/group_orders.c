// One click that means a different order for each regiment of the selection.
//
// A click on an advised place sends each to its own. An attack by several is shared out along the
// enemy's line, so that they do not all crowd onto one regiment; each then goes on to the rest of
// that line.
#include "games/battle/view.h"

#include <math.h>

static const float line_gap = 25; ///< Metres between neighbours in one line, at most.

/// The bits of an attack's regiments that close with the enemy, as archers do not.
static int chargers(const battle_t *battle, const battle_order_t *attack) {
    int bits = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        bits |= (regiment_of(battle, SIDE_PLAYER, i)->layout.kind != TROOP_ARCHERS) << i;
    }
    return attack->target == TARGET_GATE ? 0 : bits & attack->regiments;
}

static int count_of(int bits) {
    return __builtin_popcount((unsigned)bits);
}

static bool are_neighbours(const regiment_t *a, const regiment_t *b) {
    ty_vec2 apart = frame_to_local((ty_frame){a->centre, a->facing}, b->centre);
    ty_vec2 touching = ty_vec2_lerp(a->size, b->size, 0.5f);
    return fmaxf(fabsf(apart.x) - touching.x, fabsf(apart.y) - touching.y) < line_gap;
}

/// Lists an enemy and the steady regiments of its kind that stand in a line with it, the nearest
/// first. Returns how many.
static int list_line(const battle_t *battle, int target, int line[MAX_REGIMENTS]) {
    const regiment_t *enemies = battle->fight.sides[SIDE_ENEMY].regiments;
    int count = 1, listed = 1 << target;
    line[0] = target;
    for (int at = 0; at < count; at++) {
        const regiment_t *known = &enemies[line[at]];
        for (int i = 0; i < MAX_REGIMENTS; i++) {
            const regiment_t *other = &enemies[i];
            if (!(listed >> i & 1) && other->state == REGIMENT_STEADY && !other->hidden &&
                other->layout.kind == known->layout.kind &&
                is_garrison(battle, i) == is_garrison(battle, target) &&
                are_neighbours(known, other)) {
                listed |= 1 << i;
                line[count++] = i;
            }
        }
    }
    return count;
}

/// A regiment's place among those of `bits`, from 0, for one who looks along `way`.
static int rank_across(const regiment_t *regiments, int bits, int index, ty_vec2 way) {
    int rank = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        float aside = ty_vec2_cross(way, ty_vec2_sub(regiments[i].centre, regiments[index].centre));
        rank += bits >> i & 1 && (aside < 0 || (aside == 0 && i < index));
    }
    return rank;
}

/// Both sides are taken from left to right, so that no two regiments cross on the way.
void battle_share_targets(const battle_t *battle, const battle_order_t *attack,
                          int targets[MAX_REGIMENTS]) {
    const regiment_t *own = battle->fight.sides[SIDE_PLAYER].regiments,
                     *enemies = battle->fight.sides[SIDE_ENEMY].regiments;
    int bits = chargers(battle, attack), line[MAX_REGIMENTS] = {0}, faced = 0;
    int count = bits ? list_line(battle, attack->target, line) : 0;
    count = count < count_of(bits) ? count : count_of(bits);
    ty_vec2 way = {0, 0};
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        targets[i] = attack->target;
        faced |= i < count ? 1 << line[i] : 0;
        if (bits >> i & 1) {
            way = ty_vec2_add(way, ty_vec2_sub(enemies[attack->target].centre, own[i].centre));
        }
    }
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        for (int j = 0; bits >> i & 1 && j < count; j++) {
            int opposite = (2 * rank_across(own, bits, i, way) + 1) * count / (2 * count_of(bits));
            targets[i] =
                rank_across(enemies, faced, line[j], way) == opposite ? line[j] : targets[i];
        }
    }
}

static void post_attack(battle_view_t *view, const battle_t *battle, const battle_order_t *attack) {
    int targets[MAX_REGIMENTS], line[MAX_REGIMENTS], senders[MAX_REGIMENTS] = {0};
    battle_share_targets(battle, attack, targets);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        senders[targets[i]] |= attack->regiments & 1 << i;
    }
    int count = list_line(battle, attack->target, line);
    for (int i = 0; i < 2 * count; i++) {
        battle_order_t order = *attack;
        order.target = line[i % count];
        order.regiments =
            i < count ? senders[order.target] : chargers(battle, attack) & ~senders[order.target];
        order.queue |= i >= count;
        if (order.regiments) {
            ARRAY_PUSH(&view->outbox, order);
        }
    }
}

void battle_post_order(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                       const battle_order_t *order) {
    if (order->kind == ORDER_MARCH && view->plan_is_advised) {
        for (int i = 0; i < MAX_REGIMENTS; i++) {
            const post_t *advice = battle_advice(view, battle, context, i);
            if (advice && order->regiments >> i & 1) {
                battle_order_t own = battle_advised_order(advice, i);
                own.queue = order->queue;
                ARRAY_PUSH(&view->outbox, own);
            }
        }
    } else if (order->kind == ORDER_ATTACK && count_of(chargers(battle, order)) > 1) {
        post_attack(view, battle, order);
    } else if (order->regiments) {
        ARRAY_PUSH(&view->outbox, *order);
    }
}
