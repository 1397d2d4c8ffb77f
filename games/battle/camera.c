// The battle's camera. It frames the armies until the player takes it, can stand at one soldier's
// shoulder, and ends on the winners. It holds still while orders are being given.
#include "games/battle/view.h"

#include <math.h>

enum {
    WHEEL_RUN_TICKS = 30,
    LAYOUT_TICKS = 3,   ///< After a cut, by when the panels' sizes are known.
    REFRAME_TICKS = 45, ///< Of one quick move to the whole fight.
    HOLD_TICKS = 150,   ///< For which it stays still after the player has pointed or ordered.
    RESUME_TICKS = 60   ///< Over which it then gathers speed.
};

typedef struct angle {
    float yaw, pitch;
    float wide; ///< As in orbit_t. It makes the near army large, and brings in the horizon.
} angle_t;

static const angle_t briefing_angle = {0.5f, 0.24f, 0.7f}, fighting_angle = {0.3f, 0.52f, 0.35f};
static const angle_t upright_angle = {0.1f, 0.85f};
static const angle_t castle_angle = {0.1f, 0.8f, 0.2f}; ///< It looks over the walls.
static const float closing_pitch = 0.2f, shoulder_pitch = 0.14f;

// Shares of the way, each tick.
static const float follow_share = 0.025f, reframe_share = 0.12f, shoulder_share = 0.08f,
                   tour_share = 0.03f;

static const float banner_room = 56; ///< Points kept over the farthest regiment.
static const float far_share =
    0.8f; ///< Of the field's half width: how far from the enemy is far off.
static const float closing_reach = 7; ///< Metres round the soldier whom the last picture shows.
static const float low_distance = 45; ///< Metres, within which zooming in also lowers the eye.
static const float shoulder_distance = 4.5f, shoulder_aside = 0.7f;

/// The part of the window between the panels.
static rect_t free_area(const game_context_t *context) {
    rect_t window = whole_window(context), area = beside_results(context);
    if (context->backdrop || context->card_shown) {
        return area;
    }
    rect_t top = ui_rect(context->ui, "balance"), time = ui_rect(context->ui, "time");
    top = time.y < top.y + top.height ? rect_union(top, time) : top;
    rect_t bottom = rect_union(ui_rect(context->ui, "orders"), ui_rect(context->ui, "replay"));
    rect_t side = ui_rect(context->ui, "aside");
    area.y = top.y + top.height;
    area.height = (bottom.height > 0 ? bottom.y : window.height) - area.y;
    area.x = side.x + side.width;
    area.width -= area.x;
    float kept = fminf(banner_room * ui_scale(context->ui), area.height / 4);
    area.y += kept;
    area.height -= kept;
    // The layout can be a frame older than the window's size.
    return area.height > window.height / 16 && area.width > window.width / 16 ? area : window;
}

framing_t battle_framing(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    return (framing_t){whole_window(context), view->clear, battle->field.map};
}

orbit_t battle_orbit(const battle_view_t *view, const game_context_t *context) {
    return orbit_between(view->previous_orbit, view->orbit, context->blend);
}

camera_t battle_camera(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context) {
    return effects_shaken(
        view->effects, context,
        orbit_camera(battle_orbit(view, context), battle_framing(view, battle, context)));
}

/// From 0, at a commander's distance, to 1, at a soldier's shoulder.
static float closeness(float distance) {
    return 1 - ty_clamp(logf(distance / shoulder_distance) / logf(low_distance / shoulder_distance),
                        0, 1);
}

/// What the wheel zooms toward: the regiment or the ground under the mouse. One run of the wheel
/// keeps to one place, though the picture moves under the mouse.
static ty_vec2 zoom_place(battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, orbit_t orbit) {
    const pointer_t *mouse = &context->input->pointers[MOUSE_POINTER];
    pick_t pick = view->hovered;
    if (view->ticks - view->zoomed_at > WHEEL_RUN_TICKS) {
        view->zoom_place =
            pick.index != NOBODY && pick.index != TARGET_GATE
                ? regiment_of(battle, pick.side, pick.index)->centre
            : mouse->known ? orbit_ground(orbit, battle_framing(view, battle, context), mouse->at)
                           : orbit.target;
    }
    view->zoomed_at = view->ticks;
    return view->zoom_place;
}

void battle_steer_camera(battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    orbit_t before = view->orbit;
    orbit_read_keys(&view->orbit, context->input);
    framing_t frame = battle_framing(view, battle, context);
    if (view->companion == NOBODY && context->input->wheel > 0) {
        view->orbit.target =
            ty_vec2_lerp(zoom_place(view, battle, context, before), view->orbit.target,
                         view->orbit.distance / before.distance);
    }
    if (view->stroke.phase == STROKE_NONE) {
        orbit_read_pointers(&view->orbit, frame, context);
    }
    orbit_t *orbit = &view->orbit;
    if (orbit->distance != before.distance) {
        float near = closeness(orbit->distance);
        float lowered =
            (near - closeness(before.distance)) * (fighting_angle.pitch - shoulder_pitch);
        orbit->pitch = ty_clamp(orbit->pitch - lowered, shoulder_pitch, 1.5f);
        orbit->lift = near * 1.5f;
    }
    bool moved = ty_vec2_distance(orbit->target, before.target) > 0;
    view->companion = moved || orbit->distance > before.distance ? NOBODY : view->companion;
    float edge = battle->field.half_width;
    orbit->target =
        (ty_vec2){ty_clamp(orbit->target.x, -edge, edge), ty_clamp(orbit->target.y, -edge, edge)};
    orbit->distance = fminf(orbit->distance, fmaxf(before.distance, 8 * edge));
}

/// The place in the crowd's view of the soldier of these regiments who is nearest to `place`.
static int nearest_soldier(const battle_t *battle, int side, int regiments, ty_vec2 place) {
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    int nearest = NOBODY;
    float least = INFINITY;
    for (int i = 0; i < units.count; i++) {
        const soldier_t *soldier = &battle->soldiers[units.ids[i]];
        float distance = ty_vec2_distance(place, (ty_vec2){units.x[i], units.z[i]});
        if (soldier->side == side && regiments >> soldier->regiment & 1 && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/// The side's largest steady regiment among these, or NOBODY.
static int largest_regiment(const battle_t *battle, int side, int regiments) {
    int largest = NOBODY, most = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, side, i);
        if (regiments >> i & 1 && regiment->state == REGIMENT_STEADY && regiment->soldiers > most) {
            most = regiment->soldiers;
            largest = i;
        }
    }
    return largest;
}

/// A place in a regiment's front rank, to one side of the flag that would fill a close picture.
static ty_vec2 front_of(const regiment_t *regiment) {
    return frame_to_ground((ty_frame){regiment->centre, regiment->facing},
                           (ty_vec2){-regiment->size.x / 7, regiment->size.y / 2});
}

static void choose_companion(battle_view_t *view, const battle_t *battle, int regiments,
                             ty_vec2 place) {
    int nearest = nearest_soldier(battle, SIDE_PLAYER, regiments, place);
    view->companion = nearest == NOBODY ? NOBODY : (int)ty_crowd_units(battle->crowd).ids[nearest];
    view->orbit.following = nearest == NOBODY;
}

void battle_switch_camera(battle_view_t *view, const battle_t *battle) {
    int index = largest_regiment(battle, SIDE_PLAYER, view->selected ? view->selected : ~0);
    if (view->orbit.following && index != NOBODY) {
        choose_companion(view, battle, 1 << index,
                         front_of(regiment_of(battle, SIDE_PLAYER, index)));
    } else {
        view->companion = NOBODY;
        view->orbit.following = true;
        view->reframed_at = view->ticks;
    }
}

/// When he falls, it goes on with the man nearest to him.
static void follow_companion(battle_view_t *view, const battle_t *battle, float share) {
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    int index = 0;
    while (index < units.count && (int)units.ids[index] != view->companion) {
        index++;
    }
    orbit_t *orbit = &view->orbit;
    if (index == units.count) {
        choose_companion(view, battle, ~0, orbit->target);
        return;
    }
    const soldier_t *soldier = &battle->soldiers[view->companion];
    ty_frame stance = {{units.x[index], units.z[index]},
                       regiment_of(battle, SIDE_PLAYER, soldier->regiment)->facing};
    orbit->target =
        ty_vec2_lerp(orbit->target, frame_to_ground(stance, (ty_vec2){-shoulder_aside, 0}), share);
    orbit->yaw = ty_angle_lerp(orbit->yaw, atan2f(-stance.facing.x, -stance.facing.y), share / 2);
    orbit->distance *= powf(shoulder_distance / orbit->distance, share);
    orbit->pitch = ty_lerp(orbit->pitch, shoulder_pitch, share * closeness(orbit->distance));
    orbit->lift = ty_lerp(orbit->lift, soldier->kind == TROOP_HORSE ? 2.9f : 2, share);
}

static void add_corners(outline_t *outline, ty_frame frame, ty_vec2 size) {
    extent_t area = {ty_vec2_scale(size, -0.5f), ty_vec2_scale(size, 0.5f)};
    for (int corner = 0; corner < 4; corner++) {
        outline_add(outline, frame_to_ground(frame, extent_corner(area, corner)));
    }
}

/// What a following camera shows, and from where.
typedef struct shot {
    outline_t subject;
    angle_t angle;
} shot_t;

/// Whether one of the player's regiments is steady, and has orders or an enemy near.
static bool is_busy(const battle_t *battle, int index) {
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, index);
    float far_off = far_share * battle->field.half_width;
    bool busy = regiment->task_count > 0;
    for (int i = 0; i < MAX_REGIMENTS && !busy; i++) {
        const regiment_t *enemy = regiment_of(battle, SIDE_ENEMY, i);
        busy = enemy->state == REGIMENT_STEADY && !enemy->hidden &&
               ty_vec2_distance(regiment->centre, enemy->centre) < far_off + enemy->size.x / 2;
    }
    return busy && regiment->state == REGIMENT_STEADY;
}

/// Those that run are let go. So, once blows have fallen, are the player's that stand idle while
/// others are busy.
static bool is_framed(const battle_view_t *view, const battle_t *battle, int side, int index) {
    bool idles = side == SIDE_PLAYER && battle->fight.fallen_count > 0 &&
                 !is_selected(view, side, index) && !is_busy(battle, index);
    for (int i = 0; idles && i < MAX_REGIMENTS; i++) {
        if (is_busy(battle, i)) {
            return false;
        }
    }
    return is_seen(battle, side, index) &&
           regiment_of(battle, side, index)->state == REGIMENT_STEADY;
}

/// The regiments that matter, where they are advised to go, and a castle under siege.
static shot_t fight_shot(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    // A steep view needs height, so a short window takes it only for the siege.
    bool sees_castle =
        ui_is_short(context->ui) ? is_siege(battle) : field_gate(&battle->field) != NULL;
    angle_t commanding_angle = is_upright(context) ? upright_angle
                               : sees_castle       ? castle_angle
                                                   : fighting_angle;
    bool is_briefing = battle->phase == ROUND_READY && !is_upright(context);
    shot_t shot = {NO_OUTLINE, is_briefing ? briefing_angle : commanding_angle};
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        if (is_framed(view, battle, side, index) ||
            (battle->phase == ROUND_OVER && is_seen(battle, side, index))) {
            add_corners(&shot.subject, (ty_frame){regiment->centre, regiment->facing},
                        regiment->size);
        }
    }
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const post_t *advice = battle_advice(view, battle, context, i);
        if (advice) {
            shot.angle = commanding_angle;
            add_corners(&shot.subject, advice->goal, regiment_of(battle, SIDE_PLAYER, i)->size);
        }
    }
    for (int i = 0; is_siege(battle) && i < battle->field.landmark_count; i++) {
        outline_add(&shot.subject, battle->field.landmarks[i].shape.from);
    }
    if (extent_size(shot.subject.square).x < 0) {
        float side = battle->field.half_width;
        add_corners(&shot.subject, (ty_frame){{0, 0}, {0, -1}}, (ty_vec2){side, side});
    }
    return shot;
}

/// Once the card is up, it is the winners' front rank, seen from before it.
static shot_t choose_shot(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context) {
    int side = battle->won ? SIDE_PLAYER : SIDE_ENEMY;
    int index = context->card_shown && battle->phase == ROUND_OVER
                    ? largest_regiment(battle, side, ~0)
                    : NOBODY;
    if (index == NOBODY) {
        return fight_shot(view, battle, context);
    }
    const regiment_t *winners = regiment_of(battle, side, index);
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    int hero = nearest_soldier(battle, side, 1 << index, front_of(winners));
    shot_t shot = {NO_OUTLINE,
                   {atan2f(winners->facing.x, winners->facing.y) + 0.5f, closing_pitch}};
    ty_vec2 place = hero == NOBODY ? winners->centre : (ty_vec2){units.x[hero], units.z[hero]};
    add_corners(&shot.subject, (ty_frame){place, winners->facing},
                (ty_vec2){closing_reach, closing_reach});
    return shot;
}

static void follow_shot(orbit_t *orbit, framing_t frame, shot_t shot, float share) {
    orbit->yaw = ty_angle_lerp(orbit->yaw, shot.angle.yaw, share);
    orbit->wide = ty_lerp(orbit->wide, shot.angle.wide, share);
    orbit_follow(orbit, frame, shot.subject, shot.angle.pitch, share);
}

/// The second go starts from the height of the ground that the first came to.
static void cut_to_shot(orbit_t *orbit, framing_t frame, shot_t shot) {
    follow_shot(orbit, frame, shot, 1);
    follow_shot(orbit, frame, shot, 1);
}

static rect_t glide_area(rect_t area, rect_t wanted, float share) {
    return (rect_t){ty_lerp(area.x, wanted.x, share), ty_lerp(area.y, wanted.y, share),
                    ty_lerp(area.width, wanted.width, share),
                    ty_lerp(area.height, wanted.height, share)};
}

/// Behind the menu, the camera keeps to the front of one regiment.
static void follow_tour(battle_view_t *view, const battle_t *battle, float share) {
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, 0);
    if (regiment->state == REGIMENT_STEADY) {
        view->tour_centre = ty_vec2_lerp(view->tour_centre, front_of(regiment), share);
    }
}

/// Whether a regiment that matters has left the picture, or gone under the balance or the commands.
static bool has_lost_regiment(const battle_view_t *view, const battle_t *battle,
                              const game_context_t *context) {
    camera_t camera = orbit_camera(view->orbit, battle_framing(view, battle, context));
    rect_t top = ui_rect(context->ui, "balance"), area = whole_window(context);
    area.y = top.y + top.height;
    area.height = ui_rect(context->ui, "commands").y - area.y;
    bool lost = false;
    EACH_REGIMENT(side, index) {
        ty_vec3 place = over_field(battle, regiment_of(battle, side, index)->centre, 0);
        ty_vec2 pixel;
        lost |= is_framed(view, battle, side, index) &&
                !(camera_to_pixel(&camera, place, &pixel) && rect_contains(area, pixel.x, pixel.y));
    }
    return lost;
}

/// The share of the way that the picture moves in this tick. The ground must not slide under an
/// order, so it is none while the player commands; if a regiment is lost meanwhile, the camera
/// makes one quick move and stops again.
static float pace_camera(battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    if (battle->phase != ROUND_PLAYING || context->watching || context->backdrop) {
        return follow_share;
    }
    bool awaits_order = view->selected && view->selected_at > view->ordered_at;
    if (view->time_stopped || awaits_order || view->ordered_at == view->ticks ||
        ty_vec2_length(context->input->pointers[MOUSE_POINTER].travel) > 0) {
        view->commanded_at = view->ticks;
    }
    int free_ticks = view->ticks - view->commanded_at - HOLD_TICKS;
    if (battle->events.began || battle->events.jumped ||
        (free_ticks < 0 && view->orbit.following && has_lost_regiment(view, battle, context))) {
        view->reframed_at = view->ticks;
    }
    return view->stroke.phase == STROKE_HELD ? 0
           : view->ticks - view->reframed_at < REFRAME_TICKS
               ? reframe_share
               : follow_share * ty_clamp((float)free_ticks / RESUME_TICKS, 0, 1);
}

/// A window of another size is framed afresh. Turning it also ends the player's own view, which
/// would no longer hold what he chose.
static bool follow_window(battle_view_t *view, const game_context_t *context) {
    rect_t before = view->window;
    view->window = whole_window(context);
    view->orbit.following |=
        (before.height > before.width) != is_upright(context) && view->companion == NOBODY;
    return before.width != view->window.width || before.height != view->window.height;
}

void battle_follow_camera(battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, bool cut) {
    view->cut_at = follow_window(view, context) || cut ? view->ticks : view->cut_at;
    cut = view->ticks - view->cut_at <= LAYOUT_TICKS ||
          (context->card_shown && context->reduced_motion);
    if (battle->events.finished) {
        view->companion = NOBODY;
        view->orbit.following = true;
    }
    float share = pace_camera(view, battle, context);
    view->clear = glide_area(view->clear, free_area(context), cut ? 1 : 2 * share);
    framing_t frame = battle_framing(view, battle, context);
    shot_t shot = choose_shot(view, battle, context);
    if (view->companion != NOBODY && view->stroke.phase != STROKE_HELD) {
        follow_companion(view, battle, context->reduced_motion ? 1 : shoulder_share);
    } else if (view->orbit.following && cut) {
        cut_to_shot(&view->orbit, frame, shot);
    } else if (view->orbit.following && share > 0) {
        follow_shot(&view->orbit, frame, shot, share);
    }
    view->previous_orbit = cut ? view->orbit : view->previous_orbit;
    if (context->backdrop) {
        follow_tour(view, battle, cut ? 1 : tour_share);
    }
}

rect_t battle_subject_area(const battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    framing_t frame = {whole_window(context), free_area(context), battle->field.map};
    shot_t shot = choose_shot(view, battle, context);
    orbit_t orbit = view->orbit;
    cut_to_shot(&orbit, frame, shot);
    camera_t camera = orbit_camera(orbit, frame);
    ty_vec3 places[SIDE_COUNT * MAX_REGIMENTS + 1] = {
        over_field(battle, extent_middle(shot.subject.square), 1)};
    int count = 1;
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        if (!context->card_shown && is_framed(view, battle, side, index)) {
            places[count++] = over_field(battle, regiment->centre, 1);
        }
    }
    return window_bounds(&camera, places, count);
}
