// Draws a frame: shadows and impostors, then each camera's view, then the interface.
#include "engine/render/renderer.h"

#include "engine/platform/platform.h"
#include "engine/render/background.h"
#include "engine/render/culling.h"
#include "engine/render/impostor_raster.h"
#include "engine/render/relief_mesh.h"
#include "engine/render/render_target.h"
#include "engine/render/shadow_map.h"

#include <stdlib.h>

struct renderer {
    gpu_features_t gpu;
    shader_set_t shaders;
    GLuint pass_buffer, no_vertices;
    vertex_stream_t effects, impostors, interface;
    batch_set_t batches;
    shadow_map_t shadows;
    background_t background;
    render_target_t target;
    relief_textures_t relief;
    impostor_atlas_t atlas;
    draw_list_t list; ///< All of the scene's models, the soldiers among them.
    impostor_raster_t raster;
    GLuint font_atlas;
    int font_atlas_size;
    unsigned font_atlas_version;
};

/// Names the batch that holds the scene's cloth.
static const model_t cloth_model;

static const attribute_t effect_attributes[] = {
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex_t, position)},
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex_t, offset)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(effect_vertex_t, tint)},
    {0},
};

static const attribute_t impostor_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(impostor_quad_t, corner)},
    {.size = 2, .type = GL_FLOAT, .offset = offsetof(impostor_quad_t, skew)},
    {4, GL_UNSIGNED_SHORT, offsetof(impostor_quad_t, texels), .unnormalized = true},
    {2, GL_UNSIGNED_BYTE, offsetof(impostor_quad_t, brightness), .unnormalized = true},
    {0},
};

static const attribute_t canvas_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(canvas_vertex_t, x)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(canvas_vertex_t, tint)},
    {0},
};

static GLuint bound_framebuffer(void) {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

static void free_memory(renderer_t *renderer, bool has_context) {
    batch_set_free(&renderer->batches, has_context);
    shadow_map_free(&renderer->shadows, has_context);
    draw_list_free(&renderer->list);
    impostor_atlas_free(&renderer->atlas, has_context);
    impostor_raster_free(&renderer->raster, has_context);
}

bool renderer_restore(renderer_t *renderer) {
    free_memory(renderer, false);
    gpu_features_t gpu = gpu_get_features();
    *renderer = (renderer_t){
        .gpu = gpu,
        .shadows.is_software = gpu.is_software,
        .background.is_software = gpu.is_software,
        .effects = stream_create(effect_attributes, sizeof(effect_vertex_t), false),
        .impostors = stream_create(impostor_attributes, sizeof(impostor_quad_t), true),
        .interface = stream_create(canvas_attributes, sizeof(canvas_vertex_t), false),
        .raster.threads = renderer->raster.threads,
    };
    glGenVertexArrays(1, &renderer->no_vertices);
    glGenBuffers(1, &renderer->pass_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->pass_buffer);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDepthFunc(GL_LEQUAL);
    return shader_use(&renderer->shaders, SHADER_DEPTH) != 0 || platform_context_lost();
}

renderer_t *renderer_create(ty_parallel threads) {
    renderer_t *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        return NULL;
    }
    renderer->raster.threads = threads;
    if (!renderer_restore(renderer)) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(renderer_t *renderer) {
    if (!renderer) {
        return;
    }
    shader_set_free(&renderer->shaders);
    stream_free(&renderer->effects);
    stream_free(&renderer->impostors);
    stream_free(&renderer->interface);
    background_free(&renderer->background);
    relief_textures_free(&renderer->relief);
    render_target_free(&renderer->target);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteBuffers(1, &renderer->pass_buffer);
    glDeleteTextures(1, &renderer->font_atlas);
    free_memory(renderer, true);
    free(renderer);
}

static void gather_models(renderer_t *renderer, const scene_t *scene) {
    draw_items_t *models = &renderer->list.models;
    models->count = 0;
    for (int i = 0; i < scene->instances.count; i++) {
        ARRAY_PUSH(models, (draw_item_t){.instance = scene->instances.items[i]});
    }
    if (scene->cloth.indices.count > 0) {
        batch_set_mesh(batch_find(&renderer->batches, &cloth_model), &scene->cloth);
        ARRAY_PUSH(models, (draw_item_t){.instance = {.transform = GLMS_MAT4_IDENTITY,
                                                      .model = &cloth_model}});
    }
}

static void gather_armies(renderer_t *renderer, const scene_t *scene, const pass_uniforms_t *pass) {
    renderer->list.contact_shade.count = 0;
    impostor_atlas_begin(&renderer->atlas, pass);
    for (int i = 0; i < scene->armies.count; i++) {
        const army_t *army = &scene->armies.items[i];
        draw_list_add_army(&renderer->list, scene, army,
                           impostor_atlas_look(&renderer->atlas, army));
    }
    draw_list_sort(&renderer->list);
    impostor_atlas_update(&renderer->atlas, &renderer->list, pass);
}

/// Queues the solid models in view, or the faded ones, and says whether there are any.
static bool queue_models(renderer_t *renderer, const camera_t *camera, bool faded) {
    frustum_t frustum = frustum_of(camera);
    bool any = false;
    for (int i = 0; i < renderer->list.models.count; i++) {
        const draw_item_t *item = &renderer->list.models.items[i];
        if (item->shadow_only || (item->instance.material.fade > 0) != faded) {
            continue;
        }
        batch_t *batch = batch_find(&renderer->batches, item->instance.model);
        bounds_t box = bounds_transformed(batch->bounds, &item->instance.transform);
        if (frustum_touches(&frustum, box)) {
            float distance = ty_vec3_distance(camera->eye, ty_vec3_lerp(box.low, box.high, 0.5f));
            batch->distance = batch->instances.count ? fminf(batch->distance, distance) : distance;
            batch_add(batch, &item->instance.transform, item->instance.material);
            any = true;
        }
    }
    return any;
}

static void draw_solids(renderer_t *renderer, const camera_t *camera) {
    if (queue_models(renderer, camera, false)) {
        shader_use(&renderer->shaders, SHADER_SOLID);
        batch_set_sort(&renderer->batches);
        batch_set_draw(&renderer->batches);
        batch_set_clear(&renderer->batches);
    }
}

static void draw_land(renderer_t *renderer, const scene_t *scene, const camera_t *camera) {
    const turf_t *ground = &scene->environment.ground;
    if (ground->relief) {
        relief_draw(&renderer->relief, scene, camera, &renderer->batches, &renderer->shaders);
    } else if (ground->land) {
        transform_t transform = PLACE(.at = ground->land_centre, .stretch = ground->land_stretch);
        batch_add(batch_find(&renderer->batches, ground->land), &transform, PLAIN);
        shader_use(&renderer->shaders, SHADER_LAND);
        batch_set_draw(&renderer->batches);
        batch_set_clear(&renderer->batches);
    }
}

static void draw_effects(renderer_t *renderer, const effect_list_t *effects) {
    if (effects->count > 0) {
        shader_use(&renderer->shaders, SHADER_EFFECT);
        stream_draw(&renderer->effects, effects->items, effects->count);
    }
}

/// Translucent models get a depth pre-pass, so that only the nearest surface of each shows.
static void draw_faded(renderer_t *renderer, const camera_t *camera) {
    if (queue_models(renderer, camera, true)) {
        shader_use(&renderer->shaders, SHADER_SOLID);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        batch_set_draw(&renderer->batches);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        batch_set_draw(&renderer->batches);
        batch_set_clear(&renderer->batches);
    }
}

static void draw_impostors(renderer_t *renderer, const scene_t *scene) {
    if (renderer->list.impostors.count == 0) {
        return;
    }
    impostor_atlas_t *atlas = &renderer->atlas;
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (renderer->gpu.is_software && scene->quality == QUALITY_LOW) {
        shader_use(&renderer->shaders, scene->environment.ground.relief
                                           ? SHADER_IMPOSTOR_RASTER_DEEP
                                           : SHADER_IMPOSTOR_RASTER);
        glBindVertexArray(renderer->no_vertices);
        impostor_raster_draw(&renderer->raster, scene, atlas, &renderer->list);
    } else {
        shader_use(&renderer->shaders, SHADER_IMPOSTOR);
        impostor_atlas_upload(atlas, &renderer->list);
        stream_draw(&renderer->impostors, atlas->quads.items, atlas->quads.count);
    }
}

/// Blends by the source's alpha, and keeps the picture itself opaque.
static void blend_over(void) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

/// On a GPU the colour is cleared too, though all of it is drawn over, so that it is not loaded.
static void begin_view(const renderer_t *renderer, const scene_t *scene, const camera_t *camera) {
    gpu_scissor(camera->viewport, scene->width, scene->height);
    glClear(GL_DEPTH_BUFFER_BIT | (renderer->gpu.is_software ? 0 : GL_COLOR_BUFFER_BIT));
}

static void draw_view(renderer_t *renderer, const scene_t *scene, const camera_t *camera) {
    pass_uniforms_t pass = pass_describe(scene, camera);
    pass_apply(&pass);
    begin_view(renderer, scene, camera);
    glEnable(GL_CULL_FACE);
    draw_solids(renderer, camera);
    draw_land(renderer, scene, camera);
    glBindVertexArray(renderer->no_vertices);
    glDepthMask(GL_FALSE); // So that the ground hides no mark or impostor that lies on it.
    background_draw(&renderer->background, scene, camera,
                    shadow_map_ground(&renderer->shadows, &pass), &renderer->shaders);
    glDepthMask(GL_TRUE);
    blend_over();
    draw_faded(renderer, camera);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    draw_effects(renderer, &renderer->list.contact_shade);
    draw_effects(renderer, &scene->effects);
    if (camera == &scene->camera) {
        draw_impostors(renderer, scene);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    if (renderer->gpu.is_software) {
        glFlush(); // The driver's threads fill this view while the next thing is prepared.
    }
}

static camera_t scaled_camera(camera_t camera, ty_vec2 scale) {
    rect_t area = camera.viewport;
    float left = roundf(area.x * scale.x), top = roundf(area.y * scale.y);
    camera.viewport = (rect_t){left, top, roundf((area.x + area.width) * scale.x) - left,
                               roundf((area.y + area.height) * scale.y) - top};
    camera.shift = (ty_vec2){camera.shift.x * scale.x, camera.shift.y * scale.y};
    return camera;
}

/// A copy that shares the scene's arrays, in the pixels of a smaller frame.
static scene_t scaled_scene(scene_t scene, float scale) {
    ty_vec2 size = {ceilf((float)scene.width * scale), ceilf((float)scene.height * scale)};
    ty_vec2 exact = {size.x / (float)scene.width, size.y / (float)scene.height};
    scene.width = (int)size.x;
    scene.height = (int)size.y;
    scene.camera = scaled_camera(scene.camera, exact);
    scene.inset = scaled_camera(scene.inset, exact);
    return scene;
}

static void draw_views(renderer_t *renderer, const scene_t *scene, GLuint framebuffer) {
    pass_uniforms_t pass = pass_describe(scene, &scene->camera);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    background_prepare(&renderer->background, scene);
    gather_models(renderer, scene);
    gather_armies(renderer, scene, &pass);
    const draw_items_t no_casters = {0};
    shadow_map_update(&renderer->shadows,
                      scene->shadow_radius > 0 ? &renderer->list.models : &no_casters, &pass,
                      &renderer->batches, &renderer->shaders);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    draw_view(renderer, scene, &scene->camera);
    if (!rect_is_empty(scene->inset.viewport)) {
        draw_view(renderer, scene, &scene->inset);
    }
    glDisable(GL_DEPTH_TEST);
}

/// Goes straight to the window if no target is needed, or if the driver cannot make one.
static void draw_scene(renderer_t *renderer, const scene_t *scene, GLuint window) {
    bool multisampled = scene->quality > QUALITY_LOW;
    float scale =
        quality_render_scale(scene->quality, scene->width, scene->height, scene->pixel_ratio);
    scene_t scaled = scale < 1 ? scaled_scene(*scene, scale) : *scene;
    if ((scale == 1 && !multisampled) ||
        !render_target_prepare(&renderer->target, scaled.width, scaled.height, multisampled)) {
        draw_views(renderer, scene, window);
        return;
    }
    draw_views(renderer, &scaled, renderer->target.framebuffer);
    render_target_resolve(&renderer->target, renderer->gpu);
    glBindFramebuffer(GL_FRAMEBUFFER, window);
    glViewport(0, 0, scene->width, scene->height);
    begin_view(renderer, scene, &scene->camera);
    shader_use(&renderer->shaders, SHADER_PRESENT);
    glBindVertexArray(renderer->no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_SCISSOR_TEST);
}

static void update_font_atlas(renderer_t *renderer, const canvas_t *canvas) {
    int size = canvas->atlas_size;
    if (renderer->font_atlas_size != size) {
        glDeleteTextures(1, &renderer->font_atlas);
        renderer->font_atlas = gpu_texture(UNIT_PICTURE, GL_R8, size, size, 1);
        renderer->font_atlas_size = size;
        renderer->font_atlas_version = 0;
    }
    gpu_bind_texture(UNIT_PICTURE, renderer->font_atlas);
    if (renderer->font_atlas_version != canvas->atlas_version) {
        renderer->font_atlas_version = canvas->atlas_version;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size, canvas->atlas_rows, GL_RED, GL_UNSIGNED_BYTE,
                        canvas->atlas);
    }
}

static void draw_canvas(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas) {
    pass_apply(&(pass_uniforms_t){.viewport = {{0, 0, (float)scene->width, (float)scene->height}}});
    update_font_atlas(renderer, canvas);
    shader_use(&renderer->shaders, SHADER_CANVAS);
    blend_over();
    stream_draw(&renderer->interface, canvas->vertices, canvas->vertex_count);
    glDisable(GL_BLEND);
}

void renderer_draw(renderer_t *renderer, const scene_t *scene, const canvas_t *canvas) {
    if (scene->width <= 0 || scene->height <= 0) {
        return;
    }
    renderer->shaders.quality = scene->quality;
    GLuint window = bound_framebuffer();
    if (scene->environment.lighting && !rect_is_empty(scene->camera.viewport)) {
        draw_scene(renderer, scene, window);
    } else {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (canvas && canvas->vertex_count > 0) {
        draw_canvas(renderer, scene, canvas);
    }
    gpu_discard(renderer->gpu, GL_FRAMEBUFFER, window ? GL_DEPTH_ATTACHMENT : GL_DEPTH);
}

void renderer_finish(renderer_t *renderer) {
    (void)renderer;
    glFinish();
}
