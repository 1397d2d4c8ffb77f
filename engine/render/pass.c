// Turns a scene and a camera into the shaders' uniforms.
#include "engine/render/pass.h"

#include "engine/render/gpu.h"

// The shadow map looks along the sun's rays at a square of ground, and its depth is height.
static const float shadow_headroom = 30, shadow_footroom = 1; // Metres above and below the ground.
static const ty_vec2 cloud_velocity = {-0.03f, 0.012f};       // In their own widths a second.

enum {
    CLOUDS_ACROSS_NOISE = 8
};

static vec4s with_w(ty_vec3 v, float w) {
    return (vec4s){{v.x, v.y, v.z, w}};
}

static vec4s from_color(color_t c) {
    return glms_vec4_scale((vec4s){{c.r, c.g, c.b, c.a}}, 1.0f / 255);
}

static vec4s from_light(light_source_t source) {
    vec4s hue = from_color(source.hue);
    return glms_vec4_scale(glms_vec4_mul(hue, hue), source.strength);
}

/// The map moves by whole texels, so that the edges of shadows do not crawl.
static transform_t shadow_transform(ty_vec3 centre, float texel, ty_vec3 to_sun,
                                    const relief_t *relief) {
    float top = shadow_headroom + (relief ? relief->high : 0);
    float bottom = (relief ? relief->low : 0) - shadow_footroom;
    float scale = 1 / (texel * SHADOW_SIZE), height = top - bottom;
    ty_vec3 below = v3_step(centre, to_sun, -centre.y / to_sun.y);
    return (transform_t){
        {{scale, 0, 0, 0},
         {-to_sun.x / to_sun.y * scale, -to_sun.z / to_sun.y * scale, -1 / height, 0},
         {0, scale, 0, 0},
         {0.5f - roundf(below.x / texel) / SHADOW_SIZE,
          0.5f - roundf(below.z / texel) / SHADOW_SIZE, top / height, 1}}};
}

static void describe_relief(pass_uniforms_t *pass, const relief_t *relief) {
    float half = relief->spacing / 2;
    ty_vec2 scale = {1 / ((float)relief->columns * relief->spacing),
                     1 / ((float)relief->rows * relief->spacing)};
    pass->relief_place = (vec4s){{scale.x, scale.y, (half - relief->origin.x) * scale.x,
                                  (half - relief->origin.y) * scale.y}};
    pass->shallows = from_color(relief->shallows);
    pass->deeps = from_color(relief->deeps);
    pass->foam = from_color(relief->foam);
}

static void describe_environment(pass_uniforms_t *pass, const scene_t *scene) {
    const environment_t *environment = &scene->environment;
    const lighting_t *lighting = environment->lighting;
    const turf_t *ground = &environment->ground;
    ty_vec3 to_sun = ty_vec3_normalize(lighting->to_sun);
    float texel = 2 * fmaxf(scene->shadow_radius, 1) / SHADOW_SIZE;
    pass->to_shadow = shadow_transform(scene->shadow_centre, texel, to_sun, ground->relief);
    pass->to_sun = with_w(to_sun, texel);
    pass->sun = from_light(lighting->sun);
    pass->sky_fill = from_light(lighting->sky_fill);
    pass->ground_fill = from_light(lighting->ground_fill);
    pass->rim = from_light(lighting->rim);
    pass->zenith = from_color(lighting->zenith);
    pass->low_sky = from_color(lighting->low_sky);
    pass->horizon = from_color(lighting->horizon);
    pass->air.x = environment->fog_start;
    pass->air.y =
        environment->fog_distance > 0 ? (1 + lighting->mist) / environment->fog_distance : 0;
    pass->air.z = environment->time;
    if (environment->cloud_size > 0) {
        ty_vec2 drift = ty_vec2_scale(cloud_velocity, environment->time / CLOUDS_ACROSS_NOISE);
        pass->clouds =
            (vec4s){{drift.x, drift.y, 1 / (CLOUDS_ACROSS_NOISE * environment->cloud_size),
                     lighting->cloud_shade}};
    }
    pass->earth = from_color(ground->earth);
    pass->earth.w = ground->wear ? 0.5f / wear_reach(ground->wear) : 0;
    pass->grass = from_color(ground->grass);
    pass->mown_grass = from_color(ground->mown_grass);
    pass->sand = from_color(ground->sand);
    pass->stripes = (vec4s){{ground->stripes.x, ground->stripes.y, ground->sand_rounding, 0}};
    ty_vec2 reach = {ground->mown.width / 2, ground->mown.height / 2};
    pass->mown_patch =
        (vec4s){{ground->mown.x + reach.x, ground->mown.y + reach.y, reach.x, reach.y}};
    float sand_x = ground->sand_reach.x > 0 ? ground->sand_centre.x : 4 * TY_WORLD_LIMIT;
    pass->sand_patch =
        (vec4s){{sand_x, ground->sand_centre.y, ground->sand_reach.x, ground->sand_reach.y}};
    if (ground->relief) {
        describe_relief(pass, ground->relief);
    }
}

pass_uniforms_t pass_describe(const scene_t *scene, const camera_t *camera) {
    camera_axes_t axes = camera_get_axes(camera);
    float focal = camera_focal_length(camera);
    rect_t area = camera->viewport;
    ty_vec3 centre = v3_step(axes.forward, axes.right, -camera->shift.x / focal);
    pass_uniforms_t pass = {
        .to_clip = camera_matrix(camera),
        .viewport = {{roundf(area.x), roundf((float)scene->height - area.y - area.height),
                      roundf(area.width), roundf(area.height)}},
        .eye = with_w(camera->eye, camera_near(camera)),
        .ray_centre = with_w(v3_step(centre, axes.up, camera->shift.y / focal), 0),
        .ray_right = with_w(ty_vec3_scale(axes.right, area.width / 2 / focal), 0),
        .ray_up = with_w(ty_vec3_scale(axes.up, area.height / 2 / focal), 0),
        .air = {.w = focal},
    };
    if (scene->environment.lighting) {
        describe_environment(&pass, scene);
    }
    return pass;
}

void pass_apply(const pass_uniforms_t *pass) {
    glBufferData(GL_UNIFORM_BUFFER, sizeof *pass, pass, GL_STREAM_DRAW);
    glViewport((GLint)pass->viewport.x, (GLint)pass->viewport.y, (GLsizei)pass->viewport.z,
               (GLsizei)pass->viewport.w);
}
