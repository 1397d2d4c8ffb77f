// Prints one diagram of the library's guides as SVG. Every curve and mark comes from the library.
#include "tiltyard/tiltyard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLUE "#2b5fb3"
#define RED "#c8452f"
#define GOLD "#b9860f"
#define GREY "#7d7768"

enum {
    WIDTH = 720,
    CURVE_POINTS = 61
};

static const float tick = 1.0f / 60;

static void require(ty_status status) {
    if (status.error) {
        fprintf(stderr, "%s\n", status.message);
        exit(1);
    }
}

static void label(ty_vec2 at, const char *colour, const char *text) {
    printf("<text x='%.0f' y='%.0f' fill='%s'>%s</text>\n", (double)at.x, (double)at.y, colour,
           text);
}

static void curve(const ty_vec2 *points, int count, const char *colour) {
    printf("<polyline fill='none' stroke-width='2' stroke='%s' points='", colour);
    for (int i = 0; i < count; i++) {
        printf("%.1f,%.1f ", (double)points[i].x, (double)points[i].y);
    }
    printf("'/>\n");
}

static void line(ty_vec2 from, ty_vec2 to, const char *colour) {
    curve((ty_vec2[]){from, to}, 2, colour);
}

static void ring(ty_vec2 at, float radius, const char *colour) {
    printf("<circle cx='%.1f' cy='%.1f' r='%.1f' stroke='%s' fill='%s' fill-opacity='.15'/>\n",
           (double)at.x, (double)at.y, (double)radius, colour, colour);
}

static void draw_clock(void) {
    const int frame_milliseconds[] = {7, 7, 21, 12, 41, 9, 16, 24};
    const float pixels_per_millisecond = 4.5f;
    const float left = 80;
    ty_clock clock = ty_clock_default();
    float x = left;
    int steps = 0;
    label((ty_vec2){10, 50}, RED, "frames");
    label((ty_vec2){10, 95}, BLUE, "steps");
    for (int i = 0; i < TY_COUNT_OF(frame_milliseconds); i++) {
        int due = ty_clock_advance(&clock, frame_milliseconds[i] / 1000.0);
        x += (float)frame_milliseconds[i] * pixels_per_millisecond;
        label((ty_vec2){x - 4, 28}, RED, (char[]){(char)('0' + due), 0});
        ring((ty_vec2){x, 45}, 5, RED);
        for (; due > 0; due--) {
            ty_vec2 step = {left + (float)++steps * 1000 * tick * pixels_per_millisecond, 90};
            ring(step, 5, BLUE);
            line(step, (ty_vec2){x, 45}, GREY);
        }
    }
}

static void draw_easing(void) {
    const char *families[] = {"QUAD", "CUBIC", "SINE", "EXPO", "BACK", "BOUNCE", "ELASTIC"};
    const char *forms[] = {"IN", "OUT", "IN_OUT"};
    const char *colours[] = {BLUE, RED, GOLD};
    for (int i = 0; i < TY_EASING_COUNT - TY_EASE_QUAD_IN; i++) {
        int family = i / 3;
        int form = i % 3;
        ty_vec2 corner = {80 + 91 * (float)family, 100 + 85 * (float)form};
        ty_vec2 points[CURVE_POINTS];
        for (int point = 0; point < CURVE_POINTS; point++) {
            float t = (float)point / (CURVE_POINTS - 1);
            float value = ty_ease((ty_easing)(TY_EASE_QUAD_IN + i), t);
            points[point] = ty_vec2_add(corner, (ty_vec2){70 * t, -50 * value});
        }
        curve(points, CURVE_POINTS, colours[form]);
        if (form == 0) {
            label((ty_vec2){corner.x + 8, 28}, GREY, families[family]);
        }
        if (family == 0) {
            label((ty_vec2){10, corner.y - 20}, colours[form], forms[form]);
        }
    }
}

static void draw_animator(void) {
    const ty_clip clips[] = {
        {.length = 2, .loop = true},
        {.length = 0.5f, .markers = &(ty_marker){.time = 0.3f}, .marker_count = 1}};
    const int swing_tick = 10;
    ty_animator *animator;
    require(ty_animator_create(
        &(ty_animator_def){.clips = clips, .clip_count = 2, .layer_count = 1}, &animator));
    ty_vec2 weights[2][CURVE_POINTS];
    for (int step = 0; step < CURVE_POINTS; step++) {
        float x = 80 + 10 * (float)step;
        if (step == swing_tick || ty_animator_playing(animator, 0) == TY_NO_CLIP) {
            require(ty_animator_play(animator, 0, step == swing_tick, step ? 0.15f : 0));
        }
        if (ty_animator_events(animator).count > 0) {
            line((ty_vec2){x, 32}, (ty_vec2){x, 120}, GOLD);
            label((ty_vec2){x - 30, 24}, GOLD, "hit frame");
        }
        weights[0][step] = weights[1][step] = (ty_vec2){x, 120};
        ty_blend blend = ty_animator_blend(animator, 0);
        for (int i = 0; i < blend.count; i++) {
            weights[blend.samples[i].clip][step].y -= 70 * blend.samples[i].weight;
        }
        require(ty_animator_step(animator, tick));
    }
    curve(weights[0], CURVE_POINTS, BLUE);
    curve(weights[1], CURVE_POINTS, RED);
    label((ty_vec2){20, 54}, BLUE, "idle");
    label((ty_vec2){20, 124}, RED, "swing");
    ty_animator_destroy(animator);
}

/// In pixels, on the plane z = 0.
static void draw_triggers(void) {
    const ty_vec3 posts[] = {{230, 75, 0}, {370, 150, 0}, {500, 70, 0}};
    const ty_vec2 from = {60, 110};
    const ty_vec2 to = {660, 75};
    const float post_radius = 32;
    const float ball_radius = 14;
    ty_triggers *triggers;
    ty_handle handle;
    require(ty_triggers_create(&(ty_triggers_def){.capacity = 4}, &triggers));
    for (int i = 0; i < 3; i++) {
        ty_trigger post = ty_trigger_sphere(posts[i], post_radius);
        require(ty_triggers_add(triggers, &post, &handle));
        ring((ty_vec2){posts[i].x, posts[i].y}, post_radius, GREY);
    }
    ty_trigger ball = ty_trigger_sphere((ty_vec3){from.x, from.y, 0}, ball_radius);
    require(ty_triggers_add(triggers, &ball, &handle));
    require(ty_triggers_move(triggers, handle, (ty_vec3){to.x, to.y, 0}));
    require(ty_triggers_step(triggers));
    line(from, to, GREY);
    ring(from, ball_radius, GOLD);
    ring(to, ball_radius, GOLD);
    label(ty_vec2_add(from, (ty_vec2){-22, 34}), GOLD, "before");
    label(ty_vec2_add(to, (ty_vec2){-16, 34}), GOLD, "after");
    ty_trigger_event_span events = ty_triggers_events(triggers);
    for (const ty_trigger_event *event = events.items; event < events.items + events.count;
         event++) {
        ty_vec2 at = ty_vec2_lerp(from, to, event->fraction);
        const char *colour = event->enter ? BLUE : RED;
        ring(at, ball_radius, colour);
        label(ty_vec2_add(at, (ty_vec2){-16, 34}), colour, event->enter ? "enter" : "exit");
    }
    ty_triggers_destroy(triggers);
}

static ty_vec2 side_view(ty_vec3 point) {
    const float pixels_per_metre = 9;
    return (ty_vec2){40 + point.x * pixels_per_metre, 390 - point.y * pixels_per_metre};
}

static void draw_flight(ty_projectile shot, ty_vec3 target, ty_arc arc, const char *colour) {
    ty_surface face = {.centre = target, .normal = {1, 0, 0}, .radius = 1};
    ty_hit end;
    require(ty_projectile_aim(&shot, target, 30, arc, &shot.velocity));
    require(ty_projectile_trace(&shot, &face, 1, &end));
    ty_vec2 points[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++) {
        ty_hit then;
        shot.lifetime = end.time * (float)i / (CURVE_POINTS - 1);
        require(ty_projectile_trace(&shot, NULL, 0, &then));
        points[i] = side_view(then.position);
    }
    curve(points, CURVE_POINTS, colour);
}

static void draw_projectiles(void) {
    const ty_vec3 target = {58, 4, 0};
    ty_projectile still = ty_projectile_default();
    ty_projectile blown = still;
    blown.drag = 0.004f;
    blown.air.x = -5;
    for (ty_arc arc = TY_ARC_LOW; arc <= TY_ARC_HIGH; arc++) {
        draw_flight(still, target, arc, BLUE);
        draw_flight(blown, target, arc, RED);
    }
    ring(side_view(target), 8, GOLD);
    line(side_view((ty_vec3){-2, 0, 0}), side_view((ty_vec3){73, 0, 0}), GREY);
    label((ty_vec2){500, 40}, BLUE, "no drag");
    label((ty_vec2){500, 62}, RED, "drag, into a 5 m/s wind");
}

/// A company of 8 by 6, standing at `frame`.
static ty_company *muster(ty_crowd *crowd, ty_frame frame) {
    enum {
        SOLDIERS = 48
    };
    ty_formation formation = ty_formation_default();
    formation.box.width = 8;
    formation.box.depth = 6;
    ty_vec2 slots[SOLDIERS];
    require(ty_formation_slots(&formation, SOLDIERS, slots));
    ty_company_def def = ty_company_default();
    def.crowd = crowd;
    def.frame = frame;
    ty_company *company;
    require(ty_company_create(&def, &company));
    for (int i = 0; i < SOLDIERS; i++) {
        ty_unit_def soldier = ty_unit_default();
        soldier.position = ty_company_to_ground(company, frame, slots[i]);
        ty_handle handle;
        require(ty_crowd_add(crowd, &soldier, &handle));
        require(ty_company_enlist(company, handle));
    }
    require(ty_company_form(company, slots, SOLDIERS, TY_MATCH_NEAREST));
    require(ty_company_order(company, (ty_frame){ty_vec2_scale(frame.position, -1), frame.facing}));
    return company;
}

/// One row of moments, as a company marches down the page and meets another or a wall.
static void draw_crowd_row(float y, bool walled) {
    const float pixels_per_metre = 8;
    const ty_obstacle walls[] = {{{-500, 0}, {-1, 0}, 0.1f}, {{1, 0}, {500, 0}, 0.1f}};
    ty_crowd_def def = ty_crowd_default();
    def.obstacle_capacity = 2;
    ty_crowd *crowd;
    require(ty_crowd_create(&def, &crowd));
    require(ty_crowd_set_obstacles(crowd, walls, walled ? 2 : 0));
    ty_company *blue = muster(crowd, (ty_frame){{0, -6}, {0, 1}});
    ty_company *red = walled ? NULL : muster(crowd, (ty_frame){{0, 6}, {0, -1}});
    for (int moment = 0; moment < 5; moment++) {
        float x = ((float)moment + 0.5f) * WIDTH / 5;
        ty_crowd_view view = ty_crowd_units(crowd);
        for (int i = 0; i < view.count; i++) {
            ring((ty_vec2){x + view.x[i] * pixels_per_metre, y + view.z[i] * pixels_per_metre},
                 view.radius[i] * pixels_per_metre,
                 (int)view.ids[i] < ty_company_members(blue).count ? BLUE : RED);
        }
        if (walled) {
            line((ty_vec2){x - pixels_per_metre, y}, (ty_vec2){x - 60, y}, GREY);
            line((ty_vec2){x + pixels_per_metre, y}, (ty_vec2){x + 60, y}, GREY);
        }
        for (int step = 0; step < (walled ? 200 : 100); step++) {
            require(ty_company_step(blue, tick));
            if (red) {
                require(ty_company_step(red, tick));
            }
            require(ty_crowd_step(crowd, tick));
        }
    }
    ty_company_destroy(blue);
    ty_company_destroy(red);
    ty_crowd_destroy(crowd);
}

static void draw_crowd(void) {
    draw_crowd_row(85, false);
    draw_crowd_row(255, true);
}

int main(int argc, char **argv) {
    const struct {
        const char *name;
        void (*draw)(void);
        int height;
    } figures[] = {{"clock", draw_clock, 115},
                   {"easing", draw_easing, 300},
                   {"animator", draw_animator, 140},
                   {"triggers", draw_triggers, 195},
                   {"projectiles", draw_projectiles, 405},
                   {"crowd", draw_crowd, 340}};
    for (int i = 0; argc == 2 && i < TY_COUNT_OF(figures); i++) {
        if (strcmp(argv[1], figures[i].name) == 0) {
            printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' viewBox='0 0 %d %d' "
                   "font-family='sans-serif' font-size='14'>\n"
                   "<rect width='100%%' height='100%%' fill='#fbf7ec'/>\n",
                   WIDTH, WIDTH, figures[i].height);
            figures[i].draw();
            printf("</svg>\n");
            return 0;
        }
    }
    fprintf(stderr, "usage: draw FIGURE\n");
    return 2;
}
