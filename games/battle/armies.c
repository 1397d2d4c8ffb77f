// The soldiers as figures: how each strides and holds his weapon, the fallen, and their arrows.
#include "art/warriors.h"
#include "games/battle/view.h"

#include <math.h>

enum {
    FALL_TICKS = 36,
    REEL_TICKS = 24,
    FLEE_TICKS = 20,
    CHEER_TICKS = 70
};

static const float lowering_rate = 0.1f; ///< Of the way to the ready, in each of the crowd's steps.

static const soldier_type_t *type_of(int side, int kind) {
    return &WARRIOR_TYPES[side == SIDE_PLAYER ? LIVERY_BLUE : LIVERY_CRIMSON][kind];
}

void battle_follow_armies(battle_view_t *view, const battle_t *battle) {
    if (battle->events.began) {
        memset(&view->wear, 0, sizeof view->wear);
    }
    if (battle->events.began || battle->events.jumped) {
        memset(view->gaits, 0, (size_t)battle->tuning.soldiers * sizeof *view->gaits);
        memset(view->bearings, 0, (size_t)battle->tuning.soldiers * sizeof *view->bearings);
    }
    if (!battle->events.moved) {
        return;
    }
    const float seconds = MOVE_TICKS * TICK_SECONDS;
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    troops_tread(&view->wear, &units, 1, view->ticks / MOVE_TICKS);
    view->walking = view->galloping = 0;
    for (int i = 0; i < units.count; i++) {
        uint32_t id = units.ids[i];
        const soldier_t *soldier = &battle->soldiers[id];
        bool walks = gait_follow(&view->gaits[id], type_of(soldier->side, soldier->kind),
                                 troops_moved(&units, i) / seconds, seconds);
        *(soldier->kind == TROOP_HORSE ? &view->galloping : &view->walking) += walks;
        float change = soldier->activity == ACTIVITY_NONE ? -lowering_rate : lowering_rate;
        bearing_t *bearing = &view->bearings[id];
        bearing->lowered = ty_clamp(bearing->lowered + change, 0, 1);
        if (soldier->guard < bearing->guard && battle->fight.ticks >= bearing->reels_until) {
            bearing->reels_until = battle->fight.ticks + REEL_TICKS;
        }
        bearing->guard = soldier->guard;
    }
}

static void set_action(army_soldier_t *body, const soldier_t *soldier, uint32_t id,
                       bearing_t bearing, float clock) {
    float age = fmaxf(clock - (float)soldier->since, 0);
    float reel = bearing.reels_until ? 1 - ((float)bearing.reels_until - clock) / REEL_TICKS : 1;
    switch (soldier->activity) {
    case ACTIVITY_STRIKE:
    case ACTIVITY_SHOOT:
        body->action = soldier->activity == ACTIVITY_STRIKE ? SOLDIER_STRIKE : SOLDIER_SHOOT;
        body->progress = soldier_phase(soldier, clock);
        break;
    case ACTIVITY_FLEE:
        body->action = SOLDIER_FLEE;
        body->progress = age / FLEE_TICKS;
        break;
    case ACTIVITY_CHEER:
        body->action = SOLDIER_CHEER;
        body->progress = fmodf(fmaxf(age / CHEER_TICKS - ty_random_at(0, id), 0), 1);
        break;
    default:
        body->action = reel < 1              ? SOLDIER_REEL
                       : bearing.lowered > 0 ? SOLDIER_READY
                                             : SOLDIER_AT_EASE;
        body->progress = reel < 1 ? fmaxf(reel, 0) : bearing.lowered;
    }
}

/// Those who have left the field stay hidden.
static void place_bodies(battle_view_t *view, const battle_t *battle, float blend) {
    float clock = battle_clock(battle, blend), body_blend = battle_body_blend(battle, blend);
    for (int id = 0; id < battle->tuning.soldiers; id++) {
        view->bodies[id].hidden = 1;
    }
    for (int i = 0; i < battle->fight.fallen_count; i++) {
        const fallen_t *fallen = &battle->fallen[i];
        view->bodies[fallen->id] =
            (army_soldier_t){.position = fallen->place,
                             .facing = fallen->facing,
                             .elevation = ty_map_height(battle->field.map, fallen->place),
                             .progress = ty_clamp((clock - (float)fallen->tick) / FALL_TICKS, 0, 1),
                             .action = SOLDIER_FALL};
    }
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    for (int i = 0; i < units.count; i++) {
        uint32_t id = units.ids[i];
        army_soldier_t *body = &view->bodies[id];
        *body = troops_soldier(view->gaits, &units, i, body_blend);
        body->elevation = ty_map_height(battle->field.map, body->position);
        set_action(body, &battle->soldiers[id], id, view->bearings[id], clock);
    }
}

static void draw_arrows(battle_view_t *view, const battle_t *battle, float blend, scene_t *scene) {
    ty_segment_span flights = ty_projectiles_segments(battle->arrows);
    float share = battle_arrow_blend(battle, blend);
    view->arrows.count = 0;
    for (const ty_segment *flight = flights.items; flight < flights.items + flights.count;
         flight++) {
        ty_vec3 tip = ty_vec3_lerp(flight->from, flight->to, share),
                heading = ty_vec3_sub(flight->to, flight->from);
        if (ty_vec3_length(heading) > 0) {
            ARRAY_PUSH(&view->arrows,
                       (volley_arrow_t){tip, heading,
                                        ty_map_height(battle->field.map, (ty_vec2){tip.x, tip.z}),
                                        flight->projectile.index});
        }
    }
    volley_draw_flying(scene, view->arrows.items, view->arrows.count);
    view->arrows.count = 0;
    for (int i = 0; i < battle->fight.stuck_total && i < MAX_STUCK_ARROWS; i++) {
        const stuck_arrow_t *stuck = &battle->stuck[i];
        ARRAY_PUSH(&view->arrows,
                   (volley_arrow_t){stuck->place, stuck->direction, stuck->place.y, (uint32_t)i});
    }
    volley_draw_stuck(scene, view->arrows.items, view->arrows.count);
}

void battle_draw_armies(battle_view_t *view, const battle_t *battle, float blend, scene_t *scene) {
    place_bodies(view, battle, blend);
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        if (regiment->raised == 0 ||
            (side == SIDE_ENEMY && regiment->hidden && regiment->state != REGIMENT_ABSENT)) {
            continue;
        }
        color_t tint = LIVERY_TINTS[side == SIDE_PLAYER ? LIVERY_BLUE : LIVERY_CRIMSON];
        army_t army = {type_of(side, (int)regiment->layout.kind), view->bodies + regiment->first_id,
                       regiment->raised, tint};
        scene_add_army(scene, army);
    }
    draw_arrows(view, battle, blend, scene);
}
