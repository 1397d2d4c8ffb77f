// Archers: choosing a target, drawing together, and where each arrow lands.
//
// An arrow is aimed in the mean wind and flies in the gust of its moment. It flies over the ground
// alone, and only the last of its fall is cast against the crowd: one query for each arrow.
#include "games/battle/rules/fight.h"

enum {
    VOLLEY_TICKS = 45 * BEAT_TICKS,
    DRAWING_BEATS = 5 ///< Over which a regiment's archers begin to draw.
};

static const float gravity = 9.81f;
static const float still_range = 70;  ///< Metres, in still air, at a tempo of 1.
static const float wind_push = 0.25f; ///< Metres a second squared, for each metre a second of wind.
static const float bow_height = 1.7f, body_height = 1.8f;
static const float overdraw = 1.03f; ///< Over the least speed that would carry as far.
static const float near_scatter = 1.6f, far_scatter = 0.014f; ///< Metres, and more for each metre.
static const float arrow_wear = 0.075f;
static const float wind_force = 0.02f;   ///< The share more, for each metre a second behind it.
static const float arrow_shock = 0.012f; ///< For each hit, over the head count.
static const float wood_cover = 0.5f;    ///< The share of arrows that trees stop.
static const float castle_cover = 0.85f; ///< The same for a castle, while its gate stands.

ty_vec2 battle_wind(const battle_t *battle) {
    float seconds = (float)battle->fight.ticks * TICK_SECONDS;
    return ty_vec3_to_ground(ty_wind_at(&battle->field.wind, seconds));
}

/// The range in still air. It grows with the armies, though less than their size does.
static float plain_range(const battle_t *battle) {
    return still_range * sqrtf(battle->tempo);
}

float battle_bow_range(const battle_t *battle, ty_vec2 direction) {
    ty_vec2 wind = ty_vec3_to_ground(battle->field.wind.mean);
    float lean = wind_push * ty_vec2_dot(wind, direction) / gravity;
    return plain_range(battle) * (sqrtf(1 + lean * lean) + lean);
}

/// The range toward a place, which grows by the height that the archers stand above it.
static float range_toward(const battle_t *battle, ty_vec2 from, ty_vec2 to) {
    float drop = ty_map_height(battle->field.map, from) - ty_map_height(battle->field.map, to);
    return battle_bow_range(battle, way_to(from, to, (ty_vec2){0, 1})) + drop;
}

float out_of_range_by(const battle_t *battle, const regiment_t *archers, const regiment_t *target) {
    return ty_vec2_distance(archers->centre, target->centre) -
           range_toward(battle, archers->centre, target->centre);
}

/// The one that they were told to attack; or else the nearest that no friend is fighting.
static int choose_target(const battle_t *battle, const regiment_t *archers) {
    const regiment_t *enemies = enemies_of(battle, archers);
    bool is_told = regiment_task(archers) == ORDER_ATTACK;
    int best = -1;
    float least = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        bool is_mark = is_told ? i == archers->tasks[0].target : enemies[i].clashed_at == NEVER;
        if (is_mark && regiment_is_seen(&enemies[i])) {
            float beyond = out_of_range_by(battle, archers, &enemies[i]);
            best = beyond < least ? i : best;
            least = fminf(least, beyond);
        }
    }
    return best;
}

/// The place among the units of one of a regiment's soldiers, at random.
static int any_soldier(battle_t *battle, const regiment_t *regiment) {
    for (;;) {
        int id = regiment->first_id + ty_random_int(&battle->fight.random, 0, regiment->raised - 1);
        if (battle->work->index_of[id] >= 0) {
            return battle->work->index_of[id];
        }
    }
}

static void loose_arrow(battle_t *battle, int index, const regiment_t *target) {
    const ty_crowd_view *units = &battle->work->units;
    const ty_map *map = battle->field.map;
    ty_random *random = &battle->fight.random;
    ty_vec2 from = unit_place(units, index), mark = unit_place(units, any_soldier(battle, target));
    float distance = ty_vec2_distance(from, mark);
    float scatter = near_scatter + far_scatter * distance;
    mark = moved(mark, target->velocity, sqrtf(1.4f * distance / gravity));
    mark.x += scatter * ty_random_normal(random);
    mark.y += scatter * ty_random_normal(random);

    // A near mark takes a lighter draw, so that every arrow clears the ranks in front.
    float share = ty_vec2_distance(from, mark) / fmaxf(range_toward(battle, from, mark), 1);
    float speed = overdraw * sqrtf(gravity * plain_range(battle) * ty_clamp(share, 0.05f, 1.3f));
    ty_projectile arrow = ty_projectile_default();
    arrow.position = above_ground(from, ty_map_height(map, from) + bow_height);
    arrow.force = ty_vec3_scale(battle->field.wind.mean, wind_push);
    arrow.tag = battle->soldiers[units->ids[index]].side;
    ty_vec3 aim = above_ground(mark, ty_map_height(map, mark));
    if (!ty_projectile_aim(&arrow, aim, speed, TY_ARC_LOW, &arrow.velocity).error) {
        arrow.force = above_ground(ty_vec2_scale(battle_wind(battle), wind_push), 0);
        ty_status status = ty_projectiles_add(battle->arrows, &arrow, NULL);
        expect_ok(status.error == TY_ERROR_FULL ? (ty_status){TY_OK, "no error"} : status);
    }
}

static void shoot(battle_t *battle, regiment_t *archers) {
    int age = battle->fight.ticks - archers->volley_at;
    bool is_free = regiment_task(archers) != ORDER_MARCH && archers->clashed_at == NEVER &&
                   ty_vec2_length(archers->velocity) < 1;
    if (age >= VOLLEY_TICKS || !is_free) {
        archers->shoots_at = is_free ? choose_target(battle, archers) : -1;
    }
    if (age >= VOLLEY_TICKS && archers->shoots_at >= 0) {
        archers->volley_at = battle->fight.ticks;
        age = 0;
    }
    if (age > SHOOT_TICKS + DRAWING_BEATS * BEAT_TICKS) {
        return;
    }
    const regiment_t *target =
        archers->shoots_at >= 0 ? &enemies_of(battle, archers)[archers->shoots_at] : NULL;
    bool has_mark = target && target->soldiers > 0;
    if (has_mark && age == SHOOT_LOOSE_TICKS) {
        report_regiment(battle, BATTLE_EVENT_VOLLEY, archers);
    }
    for (int id = archers->first_id; id < archers->first_id + archers->raised; id++) {
        soldier_t *soldier = &battle->soldiers[id];
        int index = battle->work->index_of[id], drawn = battle->fight.ticks - soldier->since;
        if (index < 0) {
            continue;
        }
        if (soldier->activity == ACTIVITY_SHOOT && (drawn >= SHOOT_TICKS || !has_mark)) {
            set_activity(battle, soldier, ACTIVITY_NONE);
        } else if (has_mark && soldier->activity == ACTIVITY_SHOOT && drawn == SHOOT_LOOSE_TICKS) {
            loose_arrow(battle, index, target);
        } else if (has_mark && age == id % DRAWING_BEATS * BEAT_TICKS) {
            set_activity(battle, soldier, ACTIVITY_SHOOT);
            turn_soldier(battle, index, way_to(archers->centre, target->centre, archers->facing));
        }
    }
}

/// The share of arrows that never reach a soldier who stands at a place.
static float cover_at(const battle_t *battle, ty_vec2 place) {
    const field_t *field = &battle->field;
    extent_t castle = NO_EXTENT;
    for (int i = 0; i < field->landmark_count && battle->fight.gate > 0; i++) {
        if (field->landmarks[i].kind == LANDMARK_TOWER) {
            extent_add(&castle, field->landmarks[i].shape.from);
        }
    }
    bool is_within = place.x > castle.min.x && place.x < castle.max.x && place.y > castle.min.y &&
                     place.y < castle.max.y;
    return is_within ? castle_cover : field_terrain(field, place) == TERRAIN_WOOD ? wood_cover : 0;
}

static void land_arrow(battle_t *battle, const ty_hit *hit) {
    ty_vec2 place = ty_vec3_to_ground(hit->position), way = ty_vec3_to_ground(hit->velocity);
    float low_seconds = body_height / fmaxf(-hit->velocity.y, body_height);
    ty_found_unit found = {0};
    if (ty_random_float(&battle->fight.random, 0, 1) >= cover_at(battle, place)) {
        expect_ok(ty_crowd_cast(battle->crowd, moved(place, way, -low_seconds), place, 0,
                                (ty_unit_filter){0}, &found));
    }
    if (found.unit.generation && battle->phase == ROUND_PLAYING) {
        int index = battle->work->index_of[found.unit.index];
        regiment_t *regiment = regiment_of(battle, &battle->soldiers[found.unit.index]);
        way = ty_vec2_normalize(way);
        float force = arrow_wear * (1 + wind_force * ty_vec2_dot(battle_wind(battle), way));
        wear_guard(battle, index, force * exposure(battle, index, way));
        regiment->shock += arrow_shock / (float)regiment->raised;
        regiment->hit_at = battle->fight.ticks;
    } else {
        battle->stuck[battle->fight.stuck_total++ % MAX_STUCK_ARROWS] =
            (stuck_arrow_t){hit->position, ty_vec3_normalize(hit->velocity)};
    }
}

void volleys_step(battle_t *battle) {
    for (int number = 0; number < BOTH_SIDES && battle->phase == ROUND_PLAYING; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        if (regiment->state == REGIMENT_STEADY && regiment->layout.kind == TROOP_ARCHERS) {
            shoot(battle, regiment);
        }
    }
    ty_targets ground = {.map = battle->field.map};
    expect_ok(ty_projectiles_step_among(battle->arrows, BEAT_SECONDS, &ground));
    ty_hit_span hits = ty_projectiles_hits(battle->arrows);
    for (int i = 0; i < hits.count; i++) {
        if (hits.items[i].surface == TY_HIT_GROUND) {
            land_arrow(battle, &hits.items[i]);
        }
    }
}
