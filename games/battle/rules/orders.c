// Turns an order into a placement and a task for each of its regiments.
#include "games/battle/rules/fight.h"

static const float shortest_way = 3;   ///< A march of fewer metres keeps its facing.
static const float about_turn = -0.7f; ///< The cosine of a turn in which each flank keeps its side.
static const float most_spread = 2.5f; ///< By which a group opens out, so as not to overlap.
static const float least_haste = 0.5f; ///< Of the pace, for a regiment with less far to go.

static int obeying(const side_t *side, const battle_order_t *order) {
    int bits = 0;
    for (int i = 0; i < side->regiment_count; i++) {
        bits |= (side->regiments[i].state == REGIMENT_STEADY) << i;
    }
    return bits & order->regiments;
}

/// Where a regiment sets off from, in the shape that it is told to take.
static deployment_t origin_of(const regiment_t *regiment, const battle_order_t *order) {
    deployment_t origin = {regiment->layout, regiment_frame(regiment)};
    for (int i = 0; order->queue && i < regiment->task_count; i++) {
        if (regiment->tasks[i].kind == ORDER_MARCH) {
            origin.frame = regiment->tasks[i].goal;
            origin.layout.files = regiment->tasks[i].files;
        }
    }
    if (!order->queue && regiment_task(regiment) == ORDER_MARCH) {
        origin.layout.files = regiment->tasks[0].files; // It may not have taken them yet.
    }
    origin.layout.count = regiment->soldiers;
    if (order->shape) {
        origin.layout.shape = (regiment_shape_t)(order->shape - 1);
        origin.layout.files = 0;
    }
    return origin;
}

static ty_frame middle_of(const deployment_t *placements, int bits) {
    ty_frame middle = {0};
    ty_vec2 any_facing = {0};
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            middle.position = moved(middle.position, placements[i].frame.position,
                                    1 / (float)__builtin_popcount((unsigned)bits));
            any_facing = placements[i].frame.facing;
            middle.facing = ty_vec2_add(middle.facing, any_facing);
        }
    }
    middle.facing = direction_or(middle.facing, any_facing);
    return middle;
}

/// Widens or narrows the regiments toward `width` together.  Returns the largest factor that any
/// took.
static float stretch(deployment_t *placements, int bits, ty_frame middle, float width) {
    extent_t span = NO_EXTENT;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            float x = frame_to_local(middle, placements[i].frame.position).x;
            float half = layout_size(&placements[i].layout).x / 2;
            extent_add(&span, (ty_vec2){x - half, 0});
            extent_add(&span, (ty_vec2){x + half, 0});
        }
    }
    float largest = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            layout_t *layout = &placements[i].layout;
            float before = layout_size(layout).x;
            layout->files = layout_files_for(layout, before * width / extent_size(span).x);
            largest = fmaxf(largest, layout_size(layout).x / before);
        }
    }
    return largest;
}

/// The least factor for their places at which no two regiments that stand abreast overlap.
static float room_needed(const deployment_t *placements, int bits, ty_frame middle) {
    float factor = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        for (int j = 0; j < i; j++) {
            if (bits >> i & bits >> j & 1) {
                ty_vec2 apart = ty_vec2_sub(frame_to_local(middle, placements[i].frame.position),
                                            frame_to_local(middle, placements[j].frame.position));
                ty_vec2 room = ty_vec2_lerp(layout_size(&placements[i].layout),
                                            layout_size(&placements[j].layout), 0.5f);
                bool is_abreast = fabsf(apart.y) < room.y && fabsf(apart.x) > room.x / most_spread;
                factor = is_abreast ? fmaxf(factor, room.x / fabsf(apart.x)) : factor;
            }
        }
    }
    return factor;
}

int order_placements(const battle_t *battle, int side, const battle_order_t *order,
                     deployment_t placements[MAX_REGIMENTS]) {
    const side_t *own = &battle->fight.sides[side];
    int bits = obeying(own, order);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            placements[i] = origin_of(&own->regiments[i], order);
        }
    }
    if (order->kind != ORDER_MARCH || !bits) {
        return bits;
    }
    ty_frame from = middle_of(placements, bits);
    bool is_near = ty_vec2_distance(from.position, order->place) < shortest_way;
    ty_vec2 way = is_near ? from.facing : way_to(from.position, order->place, from.facing);
    ty_frame to = {order->place, direction_or(order->facing, way)};
    float spread = order->width > 0 ? stretch(placements, bits, from, order->width) : 1;
    spread = fmaxf(spread, room_needed(placements, bits, from));
    spread *= ty_vec2_dot(from.facing, to.facing) < about_turn ? -1.0f : 1.0f;
    float edge = battle->field.half_width - 1;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            ty_vec2 local = frame_to_local(from, placements[i].frame.position);
            ty_vec2 place = frame_to_ground(to, (ty_vec2){local.x * spread, local.y});
            placements[i].frame = (ty_frame){
                {ty_clamp(place.x, -edge, edge), ty_clamp(place.y, -edge, edge)}, to.facing};
        }
    }
    return bits;
}

static bool can_be_attacked(const battle_t *battle, int side, int target) {
    return target == TARGET_GATE
               ? side == SIDE_PLAYER && battle->fight.gate > 0
               : regiment_is_seen(&battle->fight.sides[other_side(side)].regiments[target]);
}

static void take_task(battle_t *battle, regiment_t *regiment, task_t task, bool queues) {
    bool repeats = task.kind == ORDER_ATTACK && regiment_task(regiment) == ORDER_ATTACK &&
                   task.target == regiment->tasks[0].target;
    if (!queues) {
        regiment->task_count = 0;
    }
    if (regiment->task_count == 0) {
        regiment->task_begun &= repeats;
    }
    if (task.kind == ORDER_HALT) {
        regiment_halt(battle, regiment);
    } else if (regiment->task_count < MAX_QUEUED_ORDERS) {
        regiment->tasks[regiment->task_count++] = task;
    }
}

void battle_give_order(battle_t *battle, int side, const battle_order_t *order) {
    bool has_task = order->kind == ORDER_ATTACK ? can_be_attacked(battle, side, order->target)
                                                : order->kind != ORDER_NONE;
    deployment_t placements[MAX_REGIMENTS];
    int bits = has_task || order->shape ? order_placements(battle, side, order, placements) : 0;
    regiment_t *regiments = battle->fight.sides[side].regiments;
    float ways[MAX_REGIMENTS], longest = shortest_way, slowest = INFINITY;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (bits >> i & 1) {
            const arms_t *arms = &ARMS[regiments[i].layout.kind];
            ways[i] =
                fmaxf(shortest_way, ty_vec2_distance(origin_of(&regiments[i], order).frame.position,
                                                     placements[i].frame.position));
            longest = fmaxf(longest, ways[i]);
            slowest = fminf(slowest, arms->speed * arms->march_pace);
        }
    }
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        regiment_t *regiment = &regiments[i];
        if (!(bits >> i & 1)) {
            continue;
        }
        if (order->shape) {
            layout_t layout = placements[i].layout;
            layout.files = order->queue ? 0 : layout.files;
            regiment_form(battle, regiment, layout);
        }
        if (order->shape && regiment->in_melee) {
            regiment_regroup(battle, regiment);
        }
        if (has_task) {
            task_t task = {.kind = (order_kind_t)order->kind,
                           .goal = placements[i].frame,
                           .files = placements[i].layout.files,
                           .speed = slowest * fmaxf(ways[i] / longest, least_haste),
                           .target = order->target};
            take_task(battle, regiment, task, order->queue && order->kind != ORDER_HALT);
        }
        report_regiment(battle, BATTLE_EVENT_ORDER, regiment);
    }
}
