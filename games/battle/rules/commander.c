// The built-in commander. He advances in line, and then gives each regiment an enemy of its own.
//
// At level 1 his horse rushes ahead, and everyone goes at whoever is nearest. From level 2 he keeps
// his horse off spear points, guards his archers, shoots at the unshielded and goes round to open
// flanks. At level 3 he also draws out his line, and brings spare spears round.
#include "games/battle/rules/fight.h"

/// Fight ticks between two thoughts, each of which is about one regiment.
static const int THOUGHT_TICKS[ENEMY_LEVELS] = {24, 12, 6};

static const float commit_range = 0.75f;    ///< Of a bow's range: where the advance in line ends.
static const float stinging_morale = 0.85f; ///< Below which a post with an alarm is left.
static const float deploying_gap = 40;      ///< The least at which a column has time to form line.
static const float line_stretch = 1.35f;
static const float line_fill = 0.93f; ///< Of the way to a neighbour, that a regiment may take up.
static const float surprise_seconds = 25; ///< For which an ambushed regiment gets no orders.
static const float threat_gap =
    30;                       ///< From his archers, within which an enemy is a threat to them.
static const float berth = 4; ///< That a regiment gives an enemy as it goes round.
static const float reserve_gap = 10;  ///< That a regiment keeps behind a friend.
static const float heedless_move = 5; ///< How far a march's goal may shift with no new order.

// What makes one target worse than another, in metres of marching at a tempo of 1.
static const float shared_cost = 22;   ///< For each other regiment that is already sent at it.
static const float changing_cost = 10; ///< Unless it is the present one.
static const float threat_cost = -25;
static const float KIND_COSTS[TROOP_KIND_COUNT][TROOP_KIND_COUNT] = {
    [TROOP_SPEARS] = {[TROOP_SPEARS] = 0, [TROOP_ARCHERS] = 20, [TROOP_HORSE] = 45},
    [TROOP_ARCHERS] = {[TROOP_SPEARS] = 25, [TROOP_ARCHERS] = 0, [TROOP_HORSE] = 0},
    [TROOP_HORSE] = {[TROOP_SPEARS] = 0, [TROOP_ARCHERS] = 15, [TROOP_HORSE] = 0},
};

/// What a commander has before him.
typedef struct council {
    const battle_t *battle;
    commander_t *commander;
    const regiment_t *own, *enemies; ///< MAX_REGIMENTS of each.
} council_t;

static bool is_engaged(const regiment_t *regiment) {
    return regiment->clashed_at != NEVER;
}

static bool is_free(const council_t *council, int index) {
    return council->own[index].state == REGIMENT_STEADY &&
           council->commander->released >> index & 1;
}

static float gap_to_seen(const council_t *council, const regiment_t *regiment) {
    float least = INFINITY;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (regiment_is_seen(&council->enemies[i])) {
            least = fminf(least, regiment_gap(regiment, &council->enemies[i]));
        }
    }
    return least;
}

/// Where to look for an enemy who is not in sight: in each wood for a minute, and then in the
/// middle.
static ty_vec2 place_to_search(const battle_t *battle) {
    ty_vec2 places[MAX_PATCHES + 1] = {0};
    int count = 0;
    for (int i = 0; i < MAX_PATCHES; i++) {
        const patch_t *patch = &battle->scenario.ground.patches[i];
        if (patch->terrain == TERRAIN_WOOD) {
            places[count++] = ty_vec2_lerp(patch->shape.from, patch->shape.to, 0.5f);
        }
    }
    return places[battle->fight.ticks / (60 * TICKS_PER_SECOND) % (count + 1)];
}

/// The mean place of the enemies in sight.
static ty_vec2 enemy_middle(const council_t *council) {
    ty_vec2 sum = {0};
    int count = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (regiment_is_seen(&council->enemies[i])) {
            sum = ty_vec2_add(sum, council->enemies[i].centre);
            count++;
        }
    }
    return count > 0 ? ty_vec2_scale(sum, 1 / (float)count) : place_to_search(council->battle);
}

static void order_march(const regiment_t *regiment, ty_frame goal, battle_order_t *order) {
    bool is_bound = regiment_task(regiment) == ORDER_MARCH;
    ty_vec2 present = is_bound ? regiment->tasks[0].goal.position : regiment->centre;
    float slack = heedless_move + ty_vec2_distance(regiment->centre, goal.position) / 8;
    if (ty_vec2_distance(present, goal.position) > slack ||
        regiment_task(regiment) == ORDER_ATTACK) {
        *order = (battle_order_t){1 << regiment->index, ORDER_MARCH, .place = goal.position,
                                  .facing = goal.facing};
    }
}

static void order_attack(const regiment_t *regiment, int target, battle_order_t *order) {
    bool is_held_at_gate = regiment_attacks(regiment, TARGET_GATE) && regiment->task_count > 1 &&
                           regiment->tasks[1].kind == ORDER_ATTACK &&
                           regiment->tasks[1].target == target;
    if (!regiment_attacks(regiment, target) && !is_held_at_gate) {
        *order = (battle_order_t){1 << regiment->index, ORDER_ATTACK, .target = target};
    }
}

/// Sends a regiment to its post, or releases it from there.
static void keep_post(const council_t *council, const regiment_t *regiment, battle_order_t *order) {
    commander_t *commander = council->commander;
    const post_t *post = &council->battle->scenario.musters[commander->side][regiment->index].post;
    int bit = 1 << regiment->index, seconds = council->battle->fight.ticks / TICKS_PER_SECOND;
    bool is_cued = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *cue = &council->own[i];
        is_cued |= post->cue >> i & 1 && (is_engaged(cue) || cue->state != REGIMENT_STEADY ||
                                          commander->released >> i & 1);
    }
    bool is_stung = post->alarm > 0 && regiment->morale < stinging_morale;
    if (seconds >= post->until || is_cued || is_stung ||
        gap_to_seen(council, regiment) < post->alarm) {
        commander->released |= bit;
    } else if (seconds >= post->sets_off && !(commander->dispatched & bit)) {
        commander->dispatched |= bit;
        bool moves = ty_vec2_length(post->goal.facing) > 0;
        *order = (battle_order_t){bit,
                                  moves ? ORDER_MARCH : ORDER_NONE,
                                  post->shape,
                                  .place = post->goal.position,
                                  .facing = post->goal.facing,
                                  .width = post->width};
    }
}

/// Widens a regiment of spears where it stands, as far as its neighbours leave room.
static void draw_out(const council_t *council, const regiment_t *regiment, battle_order_t *order) {
    float width = line_stretch * regiment->size.x;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *other = &council->own[i];
        ty_vec2 local = frame_to_local(regiment_frame(regiment), other->centre);
        if (other != regiment && other->soldiers > 0 && fabsf(local.y) < regiment->size.y) {
            width = fminf(width, line_fill * fabsf(local.x));
        }
    }
    if (width > regiment->size.x) {
        *order = (battle_order_t){1 << regiment->index, ORDER_MARCH, .place = regiment->centre,
                                  .facing = regiment->facing, .width = width};
    }
}

/// Marches all who are free toward the enemy as one body, until he is near.
static void advance(const council_t *council, battle_order_t *order) {
    const battle_t *battle = council->battle;
    commander_t *commander = council->commander;
    ty_vec2 middle = {0}, facing = {0};

    float gap = INFINITY;
    int bits = 0, marching = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = &council->own[i];
        if (is_free(council, i) && !(commander->detached >> i & 1)) {
            bits |= 1 << i;
            middle = ty_vec2_add(middle, regiment->centre);
            marching |= (regiment->task_count > 0) << i;
            facing = regiment->task_count > 0 ? regiment->tasks[0].goal.facing : facing;
            gap = fminf(gap, gap_to_seen(council, regiment));
        }
    }
    if (!bits) {
        return;
    }
    middle = ty_vec2_scale(middle, 1 / (float)__builtin_popcount((unsigned)bits));
    ty_vec2 goal = enemy_middle(council), way = way_to(middle, goal, (ty_vec2){0, 1});
    commander->committed = gap < commit_range * battle_bow_range(battle, (ty_vec2){0});
    if (!commander->committed &&
        (!commander->advancing || marching != bits || ty_vec2_dot(facing, way) < 0.94f)) {
        commander->advancing = true;
        *order = (battle_order_t){bits, ORDER_MARCH, .place = goal, .facing = way};
    }
}

static bool threatens_archers(const council_t *council, const regiment_t *enemy) {
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *archers = &council->own[i];
        if (archers->state == REGIMENT_STEADY && archers->layout.kind == TROOP_ARCHERS &&
            enemy->layout.kind == TROOP_HORSE &&
            regiment_gap(archers, enemy) < threat_gap * council->battle->tempo) {
            return true;
        }
    }
    return false;
}

static bool has_spears(const council_t *council) {
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (is_free(council, i) && council->own[i].layout.kind == TROOP_SPEARS) {
            return true;
        }
    }
    return false;
}

/// The nearest enemy's spears, other than the target, that stand in the way to `goal`; or null.
static const regiment_t *first_in_the_way(const council_t *council, const regiment_t *regiment,
                                          const regiment_t *target, ty_vec2 goal) {
    const regiment_t *first = NULL;
    ty_frame way = {regiment->centre, way_to(regiment->centre, goal, regiment->facing)};
    float least = ty_vec2_distance(regiment->centre, goal);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &council->enemies[i];
        if (enemy == target || !regiment_is_seen(enemy) || enemy->layout.kind != TROOP_SPEARS) {
            continue;
        }
        ty_vec2 local = frame_to_local(way, enemy->centre);
        float across = regiment_breadth(enemy, way.facing);
        if (local.y > 0 && local.y < least &&
            fabsf(local.x) < (across + regiment->size.x / 2) / 2) {
            first = enemy;
            least = local.y;
        }
    }
    return first;
}

/// In metres of marching. It is infinite for one that the regiment should leave alone.
static float target_cost(const council_t *council, const regiment_t *regiment,
                         const regiment_t *enemy) {
    troop_kind_t kind = regiment->layout.kind;
    int level = council->commander->level;
    float cost = regiment_attacks(regiment, enemy->index) ? 0 : changing_cost;
    for (int i = 0; i < MAX_REGIMENTS && kind != TROOP_ARCHERS; i++) {
        const regiment_t *other = &council->own[i];
        bool shares = other != regiment && other->layout.kind == kind &&
                      (regiment_attacks(other, enemy->index) ||
                       (other->fighting > 0 && other->foe == enemy->index));
        cost += shares ? shared_cost : 0;
    }
    if (level >= 2 || kind == TROOP_SPEARS) {
        cost += KIND_COSTS[kind][enemy->layout.kind];
    }
    if (level >= 2) {
        bool is_set = enemy->layout.kind == TROOP_SPEARS && !is_engaged(enemy);
        if (kind == TROOP_HORSE && is_set) {
            cost += has_spears(council) ? INFINITY : 200;
        }
        cost += kind == TROOP_ARCHERS && is_engaged(enemy) ? INFINITY : 0;
        cost += threatens_archers(council, enemy) ? threat_cost : 0;
    }
    float distance = ty_vec2_distance(regiment->centre, enemy->centre);
    if (kind == TROOP_ARCHERS) {
        float beyond = fmaxf(out_of_range_by(council->battle, regiment, enemy), 0);
        bool is_screened = beyond > 0 && first_in_the_way(council, regiment, enemy, enemy->centre);
        distance += is_screened && level >= 2 ? INFINITY : 3 * beyond;
    }
    return distance + cost * council->battle->tempo;
}

static const regiment_t *choose_enemy(const council_t *council, const regiment_t *regiment) {
    const regiment_t *best = NULL;
    float least = INFINITY;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &council->enemies[i];
        float cost = regiment_is_seen(enemy) ? target_cost(council, regiment, enemy) : INFINITY;
        best = cost < least ? enemy : best;
        least = fminf(least, cost);
    }
    return best;
}

/// A place off one end of an enemy, a little behind his front. `hand` is 1 or -1.
static ty_vec2 off_the_flank(const regiment_t *regiment, const regiment_t *enemy, float hand) {
    ty_vec2 local = {hand * (enemy->size.x / 2 + regiment->size.x / 2 + berth),
                     -enemy->size.y / 2 - berth};
    return frame_to_ground(regiment_frame(enemy), local);
}

/// Which end of an enemy to go round: the nearer, unless another of his regiments stands there.
static float open_hand(const council_t *council, const regiment_t *regiment,
                       const regiment_t *enemy) {
    ty_frame frame = regiment_frame(enemy);
    float lean = frame_to_local(frame, regiment->centre).x;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *other = &council->enemies[i];
        if (other != enemy && regiment_is_seen(other) && other->layout.kind == TROOP_SPEARS &&
            regiment_gap(other, enemy) < regiment->size.x) {
            lean -= frame_to_local(frame, other->centre).x;
        }
    }
    return lean < 0 ? -1 : 1;
}

/// Attacks the target if the way is clear and leads to no spear points; otherwise marches round.
static void go_round(const council_t *council, const regiment_t *regiment, const regiment_t *target,
                     battle_order_t *order) {
    ty_vec2 local = frame_to_local(regiment_frame(target), regiment->centre);
    bool faces_points =
        target->layout.kind == TROOP_SPEARS && target->layout.shape != SHAPE_RING &&
        local.y > target->size.y / 2 + fmaxf(fabsf(local.x) - target->size.x / 2, 0) / 4;
    const regiment_t *shunned = first_in_the_way(council, regiment, target, target->centre);
    shunned = shunned ? shunned : faces_points && is_engaged(target) ? target : NULL;
    if (!shunned) {
        order_attack(regiment, target->index, order);
        return;
    }
    float hand = open_hand(council, regiment, shunned);
    ty_vec2 goal = off_the_flank(regiment, shunned, hand);
    ty_vec2 outward = way_to(shunned->centre, goal, regiment->facing);
    for (int tries = 0; tries < MAX_REGIMENTS / 2; tries++) {
        const regiment_t *next = first_in_the_way(council, regiment, shunned, goal);
        if (next) {
            shunned = next;
            hand = ty_vec2_cross(outward, next->facing) < 0 ? -1 : 1;
            goal = off_the_flank(regiment, next, hand);
        }
    }
    if (ty_vec2_distance(goal, regiment->centre) < 2 * heedless_move) {
        order_attack(regiment, target->index, order);
    } else {
        order_march(regiment, (ty_frame){goal, {0, 0}}, order);
    }
}

/// Whether a friend close ahead is fighting, or on his way to the same enemy.
static bool is_behind_friend(const council_t *council, const regiment_t *regiment,
                             const regiment_t *target) {
    ty_vec2 way = way_to(regiment->centre, target->centre, regiment->facing);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *other = &council->own[i];
        bool is_busy = is_engaged(other) || regiment_attacks(other, target->index);
        if (other != regiment && other->state == REGIMENT_STEADY && is_busy &&
            other->layout.kind != TROOP_ARCHERS && regiment_gap(regiment, other) < reserve_gap &&
            ty_vec2_dot(way, way_to(regiment->centre, other->centre, way)) > 0.6f &&
            ty_vec2_distance(other->centre, target->centre) <
                ty_vec2_distance(regiment->centre, target->centre)) {
            return true;
        }
    }
    return false;
}

static void lead(const council_t *council, const regiment_t *regiment, battle_order_t *order) {
    troop_kind_t kind = regiment->layout.kind;
    int level = council->commander->level;
    if (is_engaged(regiment)) {
        if (regiment->fighting > 0 && regiment_task(regiment) != ORDER_ATTACK) {
            order_attack(regiment, regiment->foe, order);
        }
        return;
    }
    if (level >= 2 && regiment->layout.shape == SHAPE_COLUMN &&
        gap_to_seen(council, regiment) > deploying_gap) {
        *order = (battle_order_t){1 << regiment->index, .shape = CHOICE(SHAPE_LINE)};
        return;
    }
    const regiment_t *target = choose_enemy(council, regiment);
    bool goes_round =
        target &&
        (kind == TROOP_HORSE ? level >= 2
                             : kind == TROOP_SPEARS && level == 3 && is_engaged(target)) &&
        ty_map_is_clear(council->battle->field.map, regiment->centre, target->centre,
                        regiment->size.x / 2);
    if (!target ||
        (!goes_round && kind != TROOP_ARCHERS && is_behind_friend(council, regiment, target))) {
        bool is_lost = gap_to_seen(council, regiment) == INFINITY;
        council->commander->committed &= !is_lost;
        council->commander->detached &= is_lost ? 0 : ~0;
        if (regiment->task_count > 0) {
            *order = (battle_order_t){1 << regiment->index, ORDER_HALT};
        }
    } else if (goes_round) {
        go_round(council, regiment, target, order);
    } else {
        order_attack(regiment, target->index, order);
    }
}

/// Whether a regiment has been, or must still be, sent at the first target that its post names.
static bool follows_plan(const council_t *council, const regiment_t *regiment,
                         battle_order_t *order) {
    const battle_t *battle = council->battle;
    int target = battle->scenario.musters[regiment->side][regiment->index].post.target - 1;
    bool stands = target == TARGET_GATE
                      ? battle->fight.gate > 0
                      : target >= 0 && regiment_is_seen(&council->enemies[target]);
    if (stands && !is_engaged(regiment)) {
        order_attack(regiment, target, order);
    }
    return stands && !is_engaged(regiment);
}

void commander_think(commander_t *commander, const battle_t *battle, battle_order_t *order) {
    int ticks = battle->fight.ticks, pause = commander->slowness;
    if (commander->level == 0 || ticks < commander->thinks_at) {
        return;
    }
    commander->thinks_at = ticks + THOUGHT_TICKS[commander->level - 1] + pause;
    const side_t *side = &battle->fight.sides[commander->side];
    council_t council = {battle, commander, side->regiments, enemies_of(battle, side->regiments)};
    int turn = commander->turn;
    commander->turn = (turn + 1) % (side->regiment_count + 1);
    if (turn == side->regiment_count) {
        if (!commander->committed) {
            advance(&council, order);
        }
        return;
    }
    const regiment_t *regiment = &side->regiments[turn];
    if (regiment->state != REGIMENT_STEADY ||
        seconds_since(battle, regiment->ambushed_at) < surprise_seconds) {
        return;
    }
    if (!is_free(&council, turn)) {
        keep_post(&council, regiment, order);
        // One that leaves a post acts alone, and does not fall in with the line. Nor does
        // the horse of the lowest level wait for it.
        const post_t *post = &battle->scenario.musters[commander->side][turn].post;
        bool rushes = commander->level == 1 && regiment->layout.kind == TROOP_HORSE;
        commander->detached |= (post->until > 0 || rushes) << turn;
        if (post->until == 0 && commander->level == 3 && regiment->layout.kind == TROOP_SPEARS) {
            draw_out(&council, regiment, order);
        }
    }
    bool acts = commander->committed || commander->detached >> turn & 1;
    if (is_free(&council, turn) && acts && !follows_plan(&council, regiment, order)) {
        lead(&council, regiment, order);
    }
}
