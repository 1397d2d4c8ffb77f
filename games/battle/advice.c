// The plan that a campaign battle suggests: the first post of each regiment, as the bot takes it.
#include "games/battle/view.h"

static const float near_enough = 10; ///< Metres from the post.

static const post_t *post_of(const battle_t *battle, int index) {
    const post_t *post = &battle->scenario.musters[SIDE_PLAYER][index].post;
    return is_campaign(battle) && ty_vec2_length(post->goal.facing) > 0 ? post : NULL;
}

const post_t *battle_advice(const battle_view_t *view, const battle_t *battle,
                            const game_context_t *context, int index) {
    bool is_wanted = !context->watching && !context->has_best && battle->phase != ROUND_OVER;
    return is_wanted && !(view->past_advice >> index & 1) ? post_of(battle, index) : NULL;
}

battle_order_t battle_advised_order(const post_t *advice, int index) {
    return (battle_order_t){1 << index,
                            ORDER_MARCH,
                            advice->shape,
                            .place = advice->goal.position,
                            .facing = advice->goal.facing,
                            .width = advice->width};
}

ty_vec2 battle_advised_size(const post_t *advice, const regiment_t *regiment) {
    return advice->width > 0
               ? (ty_vec2){advice->width, regiment->size.x * regiment->size.y / advice->width}
               : regiment->size;
}

void battle_follow_advice(battle_view_t *view, const battle_t *battle) {
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, i);
        const post_t *post = post_of(battle, i);
        bool is_past = !post || regiment->state != REGIMENT_STEADY || regiment->fighting > 0 ||
                       ty_vec2_distance(regiment->centre, post->goal.position) < near_enough;
        view->past_advice |= is_past << i;
    }
}
