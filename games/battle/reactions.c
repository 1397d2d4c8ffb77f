// Answering the fight: drums, horns, hooves and din, and dust, sparks and words where things
// happen.
#include "art/palette.h"
#include "games/battle/view.h"

#include <math.h>

enum {
    RALLY_TAG_TICKS = 5 * TICKS_PER_SECOND
};

static const float close_earshot = 30; ///< Metres within which single blows are heard and seen.

typedef struct answer {
    const sound_recipe_t *own, *enemy; ///< By the side that the event names.
    int rest_ticks;                    ///< The least time between two.
    bool close;                        ///< It is only heard nearby.
} answer_t;

static const answer_t ANSWERS[] = {
    [BATTLE_EVENT_ORDER] = {&SOUND_HORN, NULL, 12},
    [BATTLE_EVENT_CHARGE] = {&SOUND_CHARGE, &SOUND_ROAR, 120},
    [BATTLE_EVENT_CLASH] = {&SOUND_CLASH, &SOUND_CLASH, 40},
    [BATTLE_EVENT_VOLLEY] = {&SOUND_VOLLEY, &SOUND_VOLLEY, 30},
    [BATTLE_EVENT_BREAK] = {&SOUND_RETREAT, &SOUND_CHEER, 40},
    [BATTLE_EVENT_RALLY] = {&SOUND_GO, &SOUND_DRUM, 40},
    [BATTLE_EVENT_SIGHTED] = {&SOUND_ROAR, &SOUND_ROAR, 120},
    [BATTLE_EVENT_GATE_FALLS] = {&SOUND_GATE_FALLS, &SOUND_GATE_FALLS},
    [BATTLE_EVENT_PARRY] = {&SOUND_PARRY, &SOUND_PARRY, 7, true},
    [BATTLE_EVENT_IMPACT] = {&SOUND_THUD, &SOUND_THUD, 6, true},
    [BATTLE_EVENT_FALL] = {&SOUND_FALL, &SOUND_FALL, 14, true},
    [BATTLE_EVENT_GATE_BLOW] = {&SOUND_GATE_BLOW, &SOUND_GATE_BLOW, 25},
};

/// How a place sounds from the camera.
typedef struct hearing {
    float distance; ///< Metres.
    float volume;   ///< 1 in the middle of the picture, and less far outside it.
    float pan;
} hearing_t;

static hearing_t hear(const camera_t *camera, ty_vec3 place) {
    ty_vec3 way = ty_vec3_sub(place, camera->eye);
    float distance = ty_vec3_length(way) + 1;
    float focus = ty_vec3_distance(camera->eye, camera->target) + close_earshot;
    return (hearing_t){
        distance, ty_clamp(focus / distance, 0.25f, 1),
        ty_clamp(1.5f * ty_vec3_dot(way, camera_get_axes(camera).right) / distance, -0.8f, 0.8f)};
}

static void show_event(battle_view_t *view, const game_context_t *context,
                       const battle_event_t *event, ty_vec3 at, float distance) {
    ty_vec3 chest = {at.x, at.y + 1.2f, at.z}, overhead = {at.x, at.y + 4, at.z};
    ui_t *ui = context->ui;
    if (event->kind == BATTLE_EVENT_PARRY && distance < 2 * close_earshot) {
        effects_burst(view->effects,
                      (burst_t){BURST_SPARKS, chest, HEX(PAINT_GOLD_LIGHT), 3, 0.6f});
    } else if (event->kind == BATTLE_EVENT_IMPACT) {
        effects_burst(view->effects, (burst_t){BURST_DUST, chest, HEX(PAINT_SAND), 3, 3});
    } else if (event->kind == BATTLE_EVENT_GATE_BLOW) {
        effects_burst(view->effects, (burst_t){BURST_CHIPS, chest, HEX(PAINT_TIMBER_LIGHT), 2, 2});
    } else if (event->kind == BATTLE_EVENT_GATE_FALLS) {
        effects_burst(view->effects, (burst_t){BURST_DUST, chest, HEX(PAINT_SAND), 40, 12});
        effects_shake(view->effects, 0.004f * view->orbit.distance);
        effects_float_plate(view->effects, overhead, HEX(PAINT_GOLD_LIGHT), "%s",
                            ui_string(ui, STR_BATTLE_GATE_DOWN));
    } else if (event->kind == BATTLE_EVENT_RALLY) {
        view->standards[event->side][event->regiment].rallied_until = view->ticks + RALLY_TAG_TICKS;
    } else if (event->kind == BATTLE_EVENT_SIGHTED) {
        effects_float_plate(view->effects, overhead,
                            HEX(event->side == SIDE_ENEMY ? PAINT_BEHIND : PAINT_AHEAD), "%s",
                            ui_string(ui, STR_BATTLE_AMBUSH));
    } else if (event->kind == BATTLE_EVENT_BREAK && event->side == SIDE_PLAYER) {
        view->broke_at = view->ticks;
    }
}

static void answer_event(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                         const camera_t *camera, const battle_event_t *event) {
    ty_vec3 at = over_field(battle, event->place, 0);
    hearing_t heard = hear(camera, at);
    show_event(view, context, event, at, heard.distance);
    const answer_t *answer = &ANSWERS[event->kind];
    const sound_recipe_t *sound = event->side == SIDE_PLAYER ? answer->own : answer->enemy;
    float volume = answer->close ? 1 - heard.distance / (3 * close_earshot) : heard.volume;
    if (sound && volume > 0 && view->ticks >= view->quiet_until[event->kind]) {
        view->quiet_until[event->kind] = view->ticks + answer->rest_ticks;
        sound_play(context->sounds, sound, volume, heard.pan, 1);
    }
}

/// From 0 for none to 1 for `many`, by their logarithm.
static float loudness(int count, float many) {
    return fminf(logf(1 + (float)count) / logf(many), 1);
}

static void keep_up_loops(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, const camera_t *camera) {
    int fighting = 0;
    ty_vec2 sum = {0, 0};
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        int count = regiment->state == REGIMENT_ABSENT ? 0 : regiment->fighting;
        fighting += count;
        sum = ty_vec2_add(sum, ty_vec2_scale(regiment->centre, (float)count));
    }
    float pitch = battle->pace == BATTLE_SLOW ? 0.6f : 1, din = loudness(fighting, 1000);
    if (fighting > 0) {
        hearing_t heard =
            hear(camera, over_field(battle, ty_vec2_scale(sum, 1 / (float)fighting), 0));
        sound_play(context->sounds, &SOUND_DIN, din * heard.volume, heard.pan / 2, pitch);
    }
    if (view->galloping > 0) {
        sound_play(context->sounds, &SOUND_HOOVES, loudness(view->galloping, 300), 0, pitch);
    }
    troops_sound(context, view->walking, pitch);
    sound_play(context->sounds, &SOUND_WAR_DRUMS, 0.8f - 0.4f * din, 0, 1);
}

void battle_react(battle_view_t *view, const battle_t *battle, const game_context_t *context) {
    camera_t camera = battle_camera(view, battle, context);
    for (int i = 0; i < battle->events.count; i++) {
        answer_event(view, battle, context, &camera, &battle->events.items[i]);
    }
    if (battle->phase == ROUND_PLAYING && battle->pace != BATTLE_PAUSED) {
        keep_up_loops(view, battle, context, &camera);
    }
    if (battle->events.began) {
        sound_play(context->sounds, &SOUND_GO, 1, 0, 1);
    }
    if (battle->events.finished) {
        sound_play(context->sounds, battle->won ? &SOUND_FANFARE : &SOUND_LOSE, 1, 0, 1);
    }
    if (battle->events.finished && battle->won) {
        effects_confetti(view->effects);
    }
}
