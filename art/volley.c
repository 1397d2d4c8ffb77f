// Chooses how each arrow is drawn, by its size on screen.
#include "art/volley.h"

#include "art/kit.h"
#include "engine/render/effects.h"

static const float arrow_length = 0.95f;
static const float model_scale = 36;       // Pixels to the metre, above which an arrow is a model.
static const float feathers_scale = 9;     // Below this its feathers do not show.
static const float min_streak_pixels = 8;  // A far arrow in the air is drawn this long.
static const float min_stuck_scale = 3.5f; // Pixels to the metre, below which a stuck one is lost.
static const float shade_radius = 1.3f, shade_opacity = 0.22f;
static const color_t shaft_color = HEX_INIT(PAINT_LEATHER_DARK), shade_color = {16, 22, 30, 255};

/// Of those in view.
static const int max_drawn[] = {
    [QUALITY_LOW] = 700, [QUALITY_MEDIUM] = 3000, [QUALITY_HIGH] = 8000};

static const part_t arrow_parts[] = {
    {"shaft", ROD(0.016f), .sides = 3, .open = true, .to = {0, 0, -0.95f},
     .paint = PAINT_TIMBER_DARK},
    {"fletching", ROD(0.06f), .sides = 3, .taper = 0.8f, .from = {0, 0, -0.97f},
     .to = {0, 0, -0.72f}, .paint = PAINT_CREAM, .glow = 0.3f},
};
static const model_t arrow_model = MODEL(arrow_parts);

typedef struct volley {
    scene_t *scene;
    frustum_t frustum;
    float focal_length, min_scale;
    float share; ///< Of the arrows in view, that are drawn.
} volley_t;

/// Pixels to the metre at an arrow, or 0 if neither it nor its shade would show.
static float scale_at(const volley_t *volley, const volley_arrow_t *arrow) {
    ty_vec3 tip = arrow->tip;
    float scale =
        volley->focal_length / fmaxf(ty_vec3_distance(tip, volley->scene->camera.eye), 0.1f);
    bounds_t box = {{tip.x - 1, arrow->ground, tip.z - 1}, {tip.x + 1, tip.y + 1, tip.z + 1}};
    return scale > volley->min_scale && frustum_touches(&volley->frustum, box) ? scale : 0;
}

static volley_t volley_of(scene_t *scene, const volley_arrow_t *arrows, int count,
                          float min_scale) {
    volley_t volley = {scene, frustum_of(&scene->camera), camera_focal_length(&scene->camera),
                       min_scale};
    int shown = 0;
    for (int i = 0; i < count; i++) {
        shown += scale_at(&volley, &arrows[i]) > 0;
    }
    volley.share = fminf((float)max_drawn[scene->quality] / (float)(shown + 1), 1);
    return volley;
}

/// As scale_at, but also 0 for an arrow that others stand for. Near ones are left out last.
static float scale_if_drawn(const volley_t *volley, const volley_arrow_t *arrow) {
    float luck = (float)((arrow->id * 0x9E3779B1u) >> 8) / (1 << 24);
    float scale = luck < 4 * volley->share ? scale_at(volley, arrow) : 0;
    return luck < volley->share || scale > model_scale ? scale : 0;
}

/// `length` is in metres, and `feathers` the share of it that is pale.
static void add_arrow(scene_t *scene, const volley_arrow_t *arrow, float scale, float length,
                      float feathers) {
    if (scale > model_scale) {
        scene_add_model(scene, &arrow_model, transform_along(arrow->tip, arrow->heading),
                        (material_t){.no_shadow = true});
        return;
    }
    ty_vec3 tail = v3_step(arrow->tip, ty_vec3_normalize(arrow->heading), -length);
    float pixel = 1 / scale;
    if (scale < feathers_scale) {
        effect_line(scene, tail, arrow->tip, 1.1f * pixel, shaft_color);
        return;
    }
    ty_vec3 notch = ty_vec3_lerp(tail, arrow->tip, feathers);
    effect_line(scene, notch, arrow->tip, 1.4f * pixel, shaft_color);
    effect_line(scene, tail, notch, fmaxf(0.08f, 1.4f * pixel), HEX(PAINT_CREAM));
}

void volley_draw_flying(scene_t *scene, const volley_arrow_t *arrows, int count) {
    volley_t volley = volley_of(scene, arrows, count, 0);
    float radius = shade_radius * powf(volley.share, -0.4f);
    for (int i = 0; i < count; i++) {
        float scale = scale_if_drawn(&volley, &arrows[i]);
        if (scale > 0) {
            effect_disc(scene, V3(arrows[i].tip.x, arrows[i].ground + 0.1f, arrows[i].tip.z),
                        fmaxf(radius, 4 / scale), 1, color_fade(shade_color, shade_opacity));
        }
    }
    for (int i = 0; i < count; i++) {
        float scale = scale_if_drawn(&volley, &arrows[i]);
        if (scale > 0) {
            add_arrow(scene, &arrows[i], scale, fmaxf(arrow_length, min_streak_pixels / scale),
                      0.25f);
        }
    }
}

void volley_draw_stuck(scene_t *scene, const volley_arrow_t *arrows, int count) {
    volley_t volley = volley_of(scene, arrows, count, min_stuck_scale);
    for (int i = 0; i < count; i++) {
        float scale = scale_if_drawn(&volley, &arrows[i]);
        if (scale > 0) {
            add_arrow(scene, &arrows[i], scale, 0.8f * arrow_length, 0.35f);
        }
    }
}
