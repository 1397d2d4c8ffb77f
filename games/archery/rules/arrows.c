// Nocking, loosing, flying and landing.
#include "games/archery/rules/arrows.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/score.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"
#include "tiltyard/math.h"

#include <limits.h>
#include <math.h>

/// The tremble's amplitude in radians. It has decayed to about 6 degrees by the first swing.
#define TREMBLE_REACH ((ty_vec3){0.045f, 0.102f, 0})
#define TREMBLE_FREQUENCY 7.5f
#define TREMBLE_SECONDS 1.0f

enum {
    GROUND,
    RANGE_END,
    FIRST_TARGET
};

bool archery_is_nocked(const archery_t *game, int seat) {
    return ty_pool_get(game->arrows, game->round.archers[seat].nocked) != NULL;
}

bool archery_is_between_ends(const archery_t *game, int seat) {
    return game->tuning.ends > 0 && game->round.archers[seat].loosed % game->tuning.end_arrows == 0;
}

bool archery_can_nock(const archery_t *game, int seat) {
    const archery_round_t *round = &game->round;
    const archer_t *archer = &round->archers[seat];
    bool waits_for_end = archery_is_between_ends(game, seat) && archer->landed < archer->loosed;
    bool waits_for_turn =
        archery_is_by_turns(game) && (seat != round->turn || archer->loosed > round->turn_arrow);
    return round->phase == ROUND_PLAYING && !archery_is_nocked(game, seat) && !waits_for_end &&
           !waits_for_turn && archer->reload_ticks == 0 && !archery_is_spent(game, seat);
}

bool archery_is_spent(const archery_t *game, int seat) {
    int quiver = archery_quiver(game);
    return archery_is_out_of_time(game) ||
           (quiver > 0 && game->round.archers[seat].loosed == quiver);
}

static void remove_arrow(archery_t *game, ty_handle handle) {
    const archery_arrow_t *arrow = ty_pool_get(game->arrows, handle);
    if (ty_actions_running(game->trembles, arrow->tremble)) {
        expect_ok(ty_actions_cancel(game->trembles, arrow->tremble));
    }
    expect_ok(ty_pool_remove(game->arrows, handle));
}

static void pull_arrows(archery_t *game, int seat) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    for (int i = handles.count - 1; i >= 0; i--) {
        const archery_arrow_t *arrow = ty_pool_get(game->arrows, handles.items[i]);
        if (arrow->seat == seat) {
            remove_arrow(game, handles.items[i]);
        }
    }
}

void archery_nock(archery_t *game, int seat) {
    archer_t *archer = &game->round.archers[seat];
    if (archery_is_between_ends(game, seat)) {
        pull_arrows(game, seat);
    }
    expect_ok(ty_pool_add(game->arrows, &archer->nocked));
    ((archery_arrow_t *)ty_pool_get(game->arrows, archer->nocked))->seat = seat;
    archer->events.nocked = true;
    archery_roll_wind(game, seat);
}

void archery_loose(archery_t *game, int seat) {
    archer_t *archer = &game->round.archers[seat];
    archery_arrow_t *arrow = ty_pool_get(game->arrows, archer->nocked);
    arrow->state = ARROW_FLYING;
    arrow->ticks = 0;
    arrow->weather = archer->weather;
    arrow->wind = archery_wind(game, seat);
    arrow->aimed_at = archery_aim_point(game, ty_vec2_add(archer->aim, archery_sway(game, seat)));

    ty_projectile shot = archery_projectile(&game->tuning, arrow->wind);
    archery_launch(&game->tuning, arrow->aimed_at, (ty_vec2){0}, &shot.velocity);
    expect_ok(ty_projectiles_add(game->flights, &shot, &arrow->flight));
    arrow->tip = shot.position;

    ty_actions_clear(game->trembles);
    archer->nocked = (ty_handle){0};
    archer->loosed++;
    archer->events.loosed = true;
}

/// The surfaces that stop an arrow: the ground, the end of the range, then each standing target.
typedef struct colliders {
    ty_surface surfaces[FIRST_TARGET + ARCHERY_MAX_TARGETS];
    ty_handle targets[FIRST_TARGET + ARCHERY_MAX_TARGETS];
    int count;
} colliders_t;

static void list_colliders(const archery_t *game, colliders_t *list) {
    list->surfaces[GROUND] = (ty_surface){.normal = {0, 1, 0}, .radius = INFINITY};
    list->surfaces[RANGE_END] = (ty_surface){
        .centre = {0, 0, -archery_range_end(game)}, .normal = {0, 0, 1}, .radius = INFINITY};
    list->count = FIRST_TARGET;
    ty_handle_span handles = ty_pool_handles(game->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target_t *target = ty_pool_get(game->targets, handles.items[i]);
        if (!target->struck) {
            list->targets[list->count] = handles.items[i];
            list->surfaces[list->count++] = (ty_surface){
                .centre = target->centre,
                .normal = {0, 0, 1},
                .radius = target->radius + game->tuning.shaft_width / 2,
                .velocity = {target->speed, 0, 0},
            };
        }
    }
}

/// Until it has crossed the plane that it was aimed at, notes how the arrow lies to the target.
static void move_tip(const archery_t *game, archery_arrow_t *arrow, ty_vec3 tip, ty_vec3 velocity) {
    float to_plane = arrow->tip.z - arrow->aimed_at.z;
    if (to_plane > 0) {
        float travel = arrow->tip.z - tip.z;
        ty_vec3 at = ty_vec3_lerp(arrow->tip, tip, travel > to_plane ? to_plane / travel : 1);
        const archery_target_t *target =
            archery_nearest_target(game, (ty_vec3){at.x, at.y, arrow->aimed_at.z});
        ty_vec3 offset = ty_vec3_sub(at, target ? target->centre : arrow->aimed_at);
        arrow->passed = (ty_vec2){offset.x, offset.y};
    }
    arrow->last_tip = arrow->tip;
    arrow->tip = tip;
    arrow->direction = ty_vec3_normalize(velocity);
}

static void score_landing(archery_t *game, archery_arrow_t *arrow, const ty_hit *hit,
                          const archery_target_t *target) {
    archery_shot_t shot = {
        .distance = target ? -target->centre.z : -arrow->aimed_at.z,
        .wind = arrow->wind,
        .at = target ? (ty_vec2){hit->offset.x, hit->offset.y} : arrow->passed,
        .aim = {arrow->aimed_at.x, arrow->aimed_at.y - game->tuning.height},
        .position = hit->position,
    };
    arrow->shot = game->round.archers[arrow->seat].landed;
    archery_score_shot(game, arrow->seat, shot, target);
}

/// Removes the oldest arrow from a full target.
static void make_room_in_target(archery_t *game) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    ty_handle oldest = {0};
    int stuck = 0;
    int first_shot = INT_MAX;
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(game->arrows, handles.items[i]);
        if (arrow->state != ARROW_IN_TARGET) {
            continue;
        }
        stuck++;
        if (arrow->shot < first_shot) {
            first_shot = arrow->shot;
            oldest = handles.items[i];
        }
    }
    if (stuck == ARCHERY_KEPT_ARROWS) {
        remove_arrow(game, oldest);
    }
}

static ty_handle arrow_in_flight(const archery_t *game, ty_handle flight) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    int i = 0;
    while (!ty_handle_equal(
        ((archery_arrow_t *)ty_pool_get(game->arrows, handles.items[i]))->flight, flight)) {
        i++;
    }
    return handles.items[i];
}

static void land(archery_t *game, const ty_hit *hit, ty_handle struck) {
    ty_handle handle = arrow_in_flight(game, hit->projectile);
    archery_arrow_t *arrow = ty_pool_get(game->arrows, handle);
    archery_target_t *target = ty_pool_get(game->targets, struck);
    move_tip(game, arrow, hit->position, hit->velocity);
    score_landing(game, arrow, hit, target);
    arrow->ticks = 0;
    if (target) {
        make_room_in_target(game);
        arrow->state = ARROW_IN_TARGET;
        arrow->target = struck;
        arrow->tip = (ty_vec3){hit->offset.x, hit->offset.y, 0};
        target->struck = game->tuning.lanes > 0;
        ty_action tremble = ty_shake(TREMBLE_REACH, TREMBLE_FREQUENCY, TREMBLE_SECONDS);
        expect_ok(ty_actions_start(game->trembles, tremble, &arrow->tremble));
    } else if (hit->surface == GROUND) {
        arrow->state = ARROW_IN_GROUND;
    } else {
        remove_arrow(game, handle);
    }
}

static void age_arrows(archery_t *game) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    for (int i = handles.count - 1; i >= 0; i--) {
        archery_arrow_t *arrow = ty_pool_get(game->arrows, handles.items[i]);
        ty_vec3 tip;
        ty_vec3 velocity;
        arrow->ticks += arrow->ticks < ARCHERY_FLIGHT_TICKS;
        if (!ty_projectiles_get(game->flights, arrow->flight, &tip, &velocity).error) {
            move_tip(game, arrow, tip, velocity);
            ty_vec3 air = ty_wind_at(&arrow->weather, archery_time(game, arrow->seat));
            expect_ok(ty_projectiles_set_air(game->flights, arrow->flight, air));
        }
        bool expired = arrow->state == ARROW_IN_GROUND && arrow->ticks >= ARCHERY_GROUND_TICKS;
        bool carried_off =
            arrow->state == ARROW_IN_TARGET && !ty_pool_get(game->targets, arrow->target);
        if (expired || carried_off) {
            remove_arrow(game, handles.items[i]);
        }
    }
}

void archery_step_arrows(archery_t *game) {
    colliders_t list;
    list_colliders(game, &list);
    expect_ok(ty_actions_step(game->trembles, TICK_SECONDS));
    expect_ok(ty_projectiles_step(game->flights, TICK_SECONDS, list.surfaces, list.count));
    age_arrows(game);
    ty_hit_span hits = ty_projectiles_hits(game->flights);
    for (int i = 0; i < hits.count; i++) {
        const ty_hit *hit = &hits.items[i];
        land(game, hit, hit->surface >= FIRST_TARGET ? list.targets[hit->surface] : (ty_handle){0});
    }
}

ty_vec2 archery_tremble(const archery_t *game, const archery_arrow_t *arrow) {
    ty_vec3 swing = ty_actions_value(game->trembles, arrow->tremble, (ty_vec3){0});
    return (ty_vec2){swing.x, swing.y};
}

bool archery_is_trembling(const archery_t *game) {
    ty_handle_span handles = ty_pool_handles(game->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(game->arrows, handles.items[i]);
        if (ty_actions_running(game->trembles, arrow->tremble)) {
            return true;
        }
    }
    return false;
}
