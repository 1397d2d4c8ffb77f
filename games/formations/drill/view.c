// The drill's controls, and the sounds and effects that follow each tick.
#include "games/formations/drill/view.h"

#include "art/palette.h"
#include "art/scenery.h"
#include "games/common/framing.h"
#include "games/common/touch.h"

#include <math.h>

enum {
    CHEER_TICKS = 90
};

static const float steer_gain = 3;    ///< Of full steering, for each metre that a pointer is aside.
static const float stopped_short = 1; ///< Metres before a wall, for the marks of those it stops.
static const float way_half_width = 4;
static const float camera_lean = 0.5f, camera_ease = 0.08f;

static void *drill_open(const void *rules, const game_context_t *context) {
    (void)rules, (void)context;
    drill_view_t *view = calloc(1, sizeof *view);
    if (!view || !(view->effects = effects_create())) {
        free(view);
        return NULL;
    }
    for (int i = 0; i < STANCE_COUNT; i++) {
        view->stance_sketches[i].count = DRILL_SOLDIERS;
        stance_slots((drill_stance_t)i, DRILL_SOLDIERS, view->stance_sketches[i].dots);
    }
    view->cheered_at = -TICKS_PER_SECOND * 60;
    return view;
}

static void drill_close(void *view_state) {
    drill_view_t *view = view_state;
    effects_destroy(view->effects);
    free(view);
}

static int stance_pressed(const drill_t *rules, const input_t *in) {
    int stances = drill_stance_count(rules);
    int step =
        input_pressed(in, &ACTION_NEXT_FORMATION) - input_pressed(in, &ACTION_PREVIOUS_FORMATION);
    for (int i = 0; i < stances; i++) {
        if (input_pressed(in, &STANCE_ACTIONS[i])) {
            return CHOICE(i);
        }
    }
    return step ? CHOICE(((int)rules->round.stance + step + stances) % stances) : 0;
}

/// A held pointer draws the company toward the part of the field that it is over.
static float pointer_steering(const drill_view_t *view, const drill_t *rules,
                              const game_context_t *context) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        const pointer_t *tip = &context->input->pointers[i];
        camera_t camera = drill_camera(view, rules, context);
        ty_vec3 ground;
        if (tip->held && camera_to_ground(&camera, tip->at, &ground)) {
            return (ground.x - rules->round.anchor.x) * steer_gain;
        }
    }
    return 0;
}

static void drill_control(void *view_state, const void *rules_state, const game_context_t *context,
                          void *out) {
    drill_view_t *view = view_state;
    const drill_t *rules = rules_state;
    drill_intent_t *intent = out;
    const input_t *in = context->input;
    bool playing = rules->round.phase == ROUND_PLAYING;
    intent->start = input_pressed(in, &ACTION_START) || input_pressed(in, &ACTION_CONFIRM);
    intent->start &= !playing || input_tapped(in, &ACTION_START);
    intent->retry = input_pressed(in, &ACTION_RETRY);
    if (playing) {
        // Steering is not slowed by also holding the key that hurries.
        ty_vec2 move = actions_move(in);
        float steer = move.x * sqrtf(2) + pointer_steering(view, rules, context);
        intent->steer = ty_clamp(steer, -1, 1);
        intent->hurry = move.y < -0.5f || (view->hurry_latched && touch_in_use(context));
        intent->stance = view->asked_stance ? view->asked_stance : stance_pressed(rules, in);
        lesson_done_if(context, LESSON_HURRY, intent->hurry);
    }
    view->asked_stance = 0;
}

static float pan_of(const drill_t *rules, ty_vec2 place) {
    return ty_clamp((place.x - rules->round.anchor.x) / FIELD_HALF_WIDTH, -1, 1);
}

static void show_losses(drill_view_t *view, const drill_t *rules, const game_context_t *context) {
    static const burst_t bursts[] = {
        [HAZARD_GATE] = {BURST_CHIPS, .tint = HEX_INIT(PAINT_TIMBER_LIGHT), .count = 4, .size = 1},
        [HAZARD_BRIDGE] = {BURST_DUST, .tint = HEX_INIT(PAINT_WHITE), .count = 4, .size = 1},
        [HAZARD_VOLLEY] = {BURST_DUST, .tint = HEX_INIT(PAINT_SAND), .count = 3, .size = 1},
    };
    const drill_events_t *events = &rules->round.events;
    for (int i = 0; i < events->loss_count; i++) {
        burst_t puff = bursts[events->losses[i].cause];
        puff.at = above_ground(events->losses[i].at, 0.4f);
        effects_burst(view->effects, puff);
        view->fallen[view->fallen_count++] = (fallen_t){events->losses[i], view->ticks};
    }
    if (events->loss_count > 0) {
        sound_play(context->sounds, &SOUND_FALL, 1, pan_of(rules, events->losses[0].at), 1);
        effects_shake(view->effects, 0.08f);
    }
}

static void react_to_hazards(drill_view_t *view, const drill_t *rules,
                             const game_context_t *context) {
    const drill_round_t *round = &rules->round;
    const hazard_t *next = drill_next_hazard(rules);
    if (next && next->plan->kind == HAZARD_VOLLEY &&
        round->anchor.y <= next->at.y + VOLLEY_FLIGHT &&
        round->previous_anchor.y > next->at.y + VOLLEY_FLIGHT) {
        sound_play(context->sounds, &SOUND_VOLLEY, 1, 0, 1);
    }
    const hazard_t *struck = round->events.landed ? round->events.landed : round->events.shut;
    if (struck) {
        sound_play(context->sounds, &SOUND_THUD_GROUND, 1, pan_of(rules, struck->at), 0.8f);
        effects_shake(view->effects, 0.12f);
    }
    if (!round->events.cleared) {
        return;
    }
    int lost = round->lost_at[round->next_hazard - 1];
    lesson_done_if(context, hazard_lesson(round->events.cleared), lost == 0);
    ty_vec3 over_company = V3(round->anchor.x, 1, round->anchor.y + 2);
    if (lost > 0) {
        view->streak = 0;
        effects_float_text(view->effects, over_company, UI_FIGURE, HEX(PAINT_CRIMSON), "-%d", lost);
    } else {
        sound_play(context->sounds, &SOUND_CHIME, 1, 0, sound_scale_pitch(view->streak++));
        effects_float_plate(view->effects, over_company, HEX(PAINT_GOLD_LIGHT), "%s",
                            ui_string(context->ui, STR_DRILL_CLEAN));
        view->cheered_at = view->ticks;
    }
}

static void react_to_round(drill_view_t *view, const drill_t *rules,
                           const game_context_t *context) {
    const drill_round_t *round = &rules->round;
    if (round->events.began) {
        effects_clear(view->effects);
        view->fallen_count = view->streak = 0;
        view->camera_x = 0;
        view->wear = (wear_map_t){0};
        view->hurry_latched = false;
        sound_play(context->sounds, &SOUND_HORN, 1, 0, 1);
    }
    if (round->events.reformed) {
        sound_play(context->sounds, &SOUND_DRUM, 1, 0, 1);
    }
    if (round->events.finished) {
        view->finished_at = view->ticks;
        bool medal_won = drill_outcome(rules).medal != MEDAL_NONE;
        sound_play(context->sounds,
                   medal_won                           ? &SOUND_FANFARE
                   : 2 * round->alive > DRILL_SOLDIERS ? &SOUND_HORN
                                                       : &SOUND_LOSE,
                   1, 0, 1);
        if (medal_won) {
            effects_confetti(view->effects);
            view->cheered_at = view->ticks;
        }
    }
}

static void update_forecast(forecast_t *ahead, const drill_t *rules) {
    const drill_round_t *round = &rules->round;
    const hazard_t *next = drill_next_hazard(rules);
    ahead->count = ahead->caught_count = 0;
    if (!next || round->phase != ROUND_PLAYING) {
        return;
    }
    ahead->count = round->alive;
    stance_slots(round->stance, round->alive, ahead->places);
    float error = round->anchor.x - hazard_best_x(next, round->anchor.y);
    ty_vec2 there = {round->anchor.x, fminf(next->at.y + next->plan->half_length, round->anchor.y)};
    ahead->distance = round->anchor.y - there.y;
    for (int i = 0; i < ahead->count; i++) {
        ahead->caught[i] = hazard_forecast(next, ahead->places[i], error);
        ahead->caught_count += ahead->caught[i];
        ahead->places[i] = ty_vec2_add(ahead->places[i], there);
        if (ahead->caught[i] && next->plan->kind == HAZARD_GATE) {
            ahead->places[i].y = next->at.y + stopped_short;
        }
    }
}

static void drill_observe(void *view_state, const void *rules_state,
                          const game_context_t *context) {
    drill_view_t *view = view_state;
    const drill_t *rules = rules_state;
    const drill_round_t *round = &rules->round;
    effects_step(view->effects);
    effects_carry_words(view->effects,
                        above_ground(ty_vec2_sub(round->anchor, round->previous_anchor), 0));
    react_to_round(view, rules, context);
    show_losses(view, rules, context);
    react_to_hazards(view, rules, context);
    update_forecast(&view->ahead, rules);
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    troops_sound(context, troops_stride(view->gaits, &units, 1),
                 1 + 0.3f * fmaxf(round->speed / rules->tuning.march_speed - 1, 0));
    troops_tread(&view->wear, &units, 1, view->ticks);
    view->cheer = scenery_follow_cheer(view->cheer, view->ticks - view->cheered_at < CHEER_TICKS);
    view->previous_camera_x = view->camera_x;
    view->camera_x = ty_lerp(view->camera_x, round->anchor.x * camera_lean, camera_ease);
    view->finale = round->phase == ROUND_OVER ? finale_step(view->finale, context) : 0;
    view->ticks++;
}

/// The company, and the way through the next hazard once that is near.
static void drill_keep_clear(const void *view_state, const void *rules_state,
                             const game_context_t *context, clear_area_t areas[MAX_CLEAR_AREAS]) {
    const drill_view_t *view = view_state;
    const drill_t *rules = rules_state;
    camera_t camera = drill_camera(view, rules, context);
    areas[0] = (clear_area_t){"the company", troops_on_screen(rules->crowd, &camera), 0};
    const hazard_t *next = drill_next_hazard(rules);
    ty_vec2 left, right;
    if (view->ahead.count > 0 && view->ahead.distance < rules->tuning.warning &&
        camera_to_pixel(&camera, V3(next->at.x - way_half_width, 1, next->at.y), &left) &&
        camera_to_pixel(&camera, V3(next->at.x + way_half_width, 0, next->at.y), &right)) {
        areas[1] = (clear_area_t){
            "the way ahead", {left.x, left.y, right.x - left.x, right.y - left.y}, 0};
    }
}

const game_view_t DRILL_VIEW = {.open = drill_open,
                                .close = drill_close,
                                .control = drill_control,
                                .observe = drill_observe,
                                .hud = drill_hud,
                                .results = drill_results,
                                .draw = drill_draw,
                                .keep_clear = drill_keep_clear};
