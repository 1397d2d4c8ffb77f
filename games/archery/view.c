// Archery's view: its table, and what it does on each tick.
#include "games/archery/view.h"

/// Between the reticles of players who shoot at once, before they first move them.
#define RETICLE_SPACING 0.4f

static void *open_view(const void *game, const game_context_t *context) {
    (void)context;
    archery_view_t *view = feedback_open_view(sizeof *view);
    if (view) {
        archery_reset_motion(view, game);
        int players = ((const archery_t *)game)->players;
        for (int seat = 0; seat < players && archery_is_free_for_all(game); seat++) {
            view->controls[seat].reticle.x =
                RETICLE_SPACING * ((float)seat - (float)(players - 1) / 2);
        }
    }
    return view;
}

static void observe(void *state, const void *game, const game_context_t *context) {
    archery_view_t *view = state;
    const archery_t *rules = game;
    feedback_step(&view->feedback, rules->events.began, context);
    if (rules->events.began) {
        archery_reset_motion(view, rules);
    }
    archery_step_motion(view, rules, context->reduced_motion);
    archery_react(view, rules, context);
    archery_learn(view, rules, context);

    // The effects of a hit go along with the target as it glides.
    const archery_shot_t *shot = archery_last_shot(rules, rules->round.turn);
    if (shot && !shot->miss) {
        ty_vec3 glide = {0, 0, view->before.distance - view->now.distance};
        effects_carry_bursts(view->feedback.effects, glide);
        effects_carry_words(view->feedback.effects, glide);
    }
}

const game_view_t ARCHERY_VIEW = {.open = open_view,
                                  .close = feedback_close_view,
                                  .control = archery_control,
                                  .observe = observe,
                                  .hud = archery_hud,
                                  .results = archery_results,
                                  .draw = archery_draw,
                                  .keep_clear = archery_keep_clear};
