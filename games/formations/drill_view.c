// The drill in three dimensions: the camera, the company, the fallen, and the forecast.
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/render/effects.h"
#include "games/formations/drill_course_view.h"
#include "games/formations/drill_stage.h"

#include <math.h>

enum {
    TOPPLE_TICKS = 20,
    FALLEN_TICKS = 130,
    CHEER_TICKS = 120
};

static const float view_angle = 0.8f;
static const float fenced_half_width = FIELD_HALF_WIDTH - 3; ///< Brings the fences to the walls.
static const float view_half_width = 9.5f, view_ahead = 26, view_behind = 7.5f; // Metres.

static float anchor_z(const drill *rules, const game_context *context) {
    return ty_lerp(rules->round.previous_anchor.y, rules->round.anchor.y, context->blend);
}

camera drill_camera(const drill_stage *stage, const drill *rules, const game_context *context) {
    rect window = {0, 0, (float)context->width, (float)context->height};
    bool upright = window.height > window.width;
    float stances = (ui_is_narrow(context->ui)  ? 210.0f
                     : ui_is_short(context->ui) ? 84.0f
                                                : 112.0f) *
                    ui_scale(context->ui);
    rect clear = {0, window.height * 0.08f, window.width, 0};
    clear.height = fmaxf(window.height - clear.y - stances, window.height / 2);
    float x = ty_lerp(stage->previous_camera_x, stage->camera_x, context->blend);
    float z = anchor_z(rules, context);
    ty_vec3 corners[] = {{x - view_half_width, 0, z + view_behind / 2},
                         {x + view_half_width, 0, z + view_behind / 2},
                         {x, 0, z + view_behind},
                         {x, 2, z - view_ahead * (upright ? 2.0f : 1.0f)}};
    camera view = camera_orbit(V3(x, 0, z), 0, upright ? 0.85f : 0.62f, 1, view_angle, window);
    view = camera_fit(view, corners, LENGTH_OF(corners), clear);
    ty_vec3 shake = effects_camera_offset(stage->effects, context);
    view.eye = ty_vec3_add(view.eye, shake);
    view.target = ty_vec3_add(view.target, shake);
    return view;
}

/// Those who are stopped fall on their backs, and those in the river go under.
static void draw_fallen(const drill_stage *stage, float blend, scene *world) {
    pose standing = clip_sample(soldier_troop.idle, 0);
    for (int i = 0; i < stage->fallen_count; i++) {
        const fallen *body = &stage->fallen[i];
        float age = (float)(stage->ticks - body->fell_at) + blend;
        float down = fminf(age / TOPPLE_TICKS, 1);
        bool drowning = body->loss.cause == HAZARD_BRIDGE;
        float sunk =
            drowning ? age / TOPPLE_TICKS : 0.8f * powf(age / FALLEN_TICKS, 6) - 0.15f * down;
        ty_vec2 at = {body->loss.at.x, body->loss.at.y + (drowning ? -down : down * 0.5f)};
        if (age < FALLEN_TICKS) {
            scene_add_figure(world, soldier_troop.coarse, &standing,
                             PLACE(.at = above_ground(at, -sunk),
                                   .yaw = TY_PI + sinf((float)i * 5) / 2,
                                   .pitch = down * down * (drowning ? 0.7f : -1.5f)),
                             (look){.dye = HEX(PAINT_BLUE)});
        }
    }
}

/// Safe places are small and pale. The others are larger, and red on white.
static void draw_forecast(const forecast *ahead, scene *world) {
    const float height = 0.16f; // Clear of a bridge's deck.
    for (int i = 0; i < ahead->count; i++) {
        ty_vec3 at = above_ground(ahead->places[i], height);
        if (ahead->caught[i]) {
            effect_disc(world, at, 0.4f, 0.1f, HEX(PAINT_WHITE));
            effect_disc(world, at, 0.31f, 0.1f, HEX(PAINT_CRIMSON));
        } else {
            effect_disc(world, at, 0.22f, 0.1f, color_fade(HEX(PAINT_WHITE), 0.8f));
        }
    }
}

void drill_draw(drill_stage *stage, const drill *rules, const game_context *context, scene *world) {
    const drill_round *round = &rules->round;
    float seconds =
        context->reduced_motion ? 0 : ((float)stage->ticks + context->blend) * TICK_SECONDS;
    float z = anchor_z(rules, context);
    world->view = drill_camera(stage, rules, context);
    if (context->backdrop) {
        world->view = scenery_tour(V3(0, 0, z), view_half_width, seconds, scene_viewport(world));
    }
    bounds field = {{-fenced_half_width, 0, round->ground.finish_z - 16},
                    {fenced_half_width, 2, 10}};
    float cheer = 1 - (float)(stage->ticks - stage->cheered_at) / CHEER_TICKS;
    scenery_parade(world, field, seconds, fmaxf(cheer, 0));
    world->shadow_centre = V3(0, 0, z - 9);
    world->shadow_radius = 24;
    draw_course(&round->ground, z, seconds, world);

    ty_crowd_view units = ty_crowd_units(round->crowd);
    for (int i = 0; i < DRILL_SOLDIERS; i++) {
        stage->soldiers[i].hidden = 1;
    }
    for (int i = 0; i < units.count; i++) {
        stage->soldiers[units.ids[i]] = troops_soldier(stage->gaits, &units, i, context->blend);
    }
    scene_add_army(world, (army){.kind = &soldier_troop,
                                 .soldiers = stage->soldiers,
                                 .count = DRILL_SOLDIERS,
                                 .colors = HEX(PAINT_BLUE),
                                 .may_be_far = true});
    draw_fallen(stage, context->blend, world);
    draw_forecast(&stage->ahead, world);
    effects_draw(stage->effects, context, world);
}
