// Draws a frame: shadows and sprite sheets, then each camera's view, then the interface.
#include "engine/render/renderer.h"

#include "engine/platform/platform.h"
#include "engine/render/backdrop.h"
#include "engine/render/shadow_map.h"
#include "engine/render/smoothing.h"
#include "engine/render/sprite_layer.h"
#include "engine/render/visibility.h"

#include <stdlib.h>

struct renderer {
    gpu_limits_t limits;
    shader_set_t shaders;
    GLuint pass_buffer, no_vertices;
    vertex_stream_t effects, sprites, interface;
    batch_set_t batches;
    shadow_map_t shadows;
    backdrop_t land;
    smoothing_t target;
    LIST(sprite_sheet_t) sheets; ///< One for each of the scene's armies.
    muster_t roll;               ///< All of the scene's models, the soldiers among them.
    sprite_layer_t layer;
    GLuint atlas;
    int atlas_size;
    unsigned atlas_version;
};

/// Names the batch that holds the scene's cloth.
static const model_t cloth_model;

static const attribute_t effect_attributes[] = {
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex_t, position)},
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex_t, offset)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(effect_vertex_t, tint)},
    {0},
};

static const attribute_t sprite_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(sprite_t, feet)},
    {.size = 2, .type = GL_FLOAT, .offset = offsetof(sprite_t, lean)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(sprite_t, facing), .whole = true},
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

static void free_memory(renderer_t *renderer, bool context_lives) {
    batch_set_free(&renderer->batches, context_lives);
    shadow_map_free(&renderer->shadows, context_lives);
    muster_free(&renderer->roll);
    for (int i = 0; i < renderer->sheets.count; i++) {
        sprite_sheet_free(&renderer->sheets.items[i], context_lives);
    }
    free(renderer->sheets.items);
    sprite_layer_free(&renderer->layer, context_lives);
}

bool renderer_restore(renderer_t *renderer) {
    free_memory(renderer, false);
    GLuint window = bound_framebuffer();
    *renderer = (renderer_t){
        .limits = gpu_get_limits(),
        .effects = stream_create(effect_attributes, sizeof(effect_vertex_t)),
        .sprites = stream_create(sprite_attributes, sizeof(sprite_t)),
        .interface = stream_create(canvas_attributes, sizeof(canvas_vertex_t)),
        .shadows = shadow_map_create(),
        .layer.threads = renderer->layer.threads,
    };
    glBindFramebuffer(GL_FRAMEBUFFER, window);
    glGenVertexArrays(1, &renderer->no_vertices);
    glGenBuffers(1, &renderer->pass_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->pass_buffer);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDepthFunc(GL_LEQUAL);
#ifdef GL_PROGRAM_POINT_SIZE // Always on in ES.
    glEnable(GL_PROGRAM_POINT_SIZE);
#endif
    return shader_use(&renderer->shaders, SHADER_DEPTH) != 0 || platform_context_lost();
}

renderer_t *renderer_create(ty_parallel threads) {
    renderer_t *renderer = calloc(1, sizeof *renderer);
    if (!renderer) {
        return NULL;
    }
    renderer->layer.threads = threads;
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
    stream_free(&renderer->sprites);
    stream_free(&renderer->interface);
    backdrop_free(&renderer->land);
    smoothing_free(&renderer->target);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteBuffers(1, &renderer->pass_buffer);
    glDeleteTextures(1, &renderer->atlas);
    free_memory(renderer, true);
    free(renderer);
}

static void gather_models(renderer_t *renderer, const scene_t *stage) {
    model_list_t *models = &renderer->roll.models;
    models->count = 0;
    for (int i = 0; i < stage->instances.count; i++) {
        LIST_PUSH(models, (mustered_t){.body = stage->instances.items[i]});
    }
    if (stage->cloth.indices.count > 0) {
        batch_set_mesh(batch_find(&renderer->batches, &cloth_model), &stage->cloth);
        LIST_PUSH(models,
                  (mustered_t){.body = {.place = GLMS_MAT4_IDENTITY, .shape = &cloth_model}});
    }
}

static void gather_armies(renderer_t *renderer, const scene_t *stage, const pass_uniforms_t *seen) {
    renderer->roll.sprites.count = 0;
    for (int i = 0; i < stage->armies.count; i++) {
        if (i == renderer->sheets.count) {
            LIST_PUSH(&renderer->sheets, (sprite_sheet_t){0});
        }
        sprite_sheet_t *sheet = &renderer->sheets.items[i];
        sheet->first = renderer->roll.sprites.count;
        muster_army(&renderer->roll, stage, &stage->armies.items[i]);
        sheet->count = renderer->roll.sprites.count - sheet->first;
        if (sheet->count > 0 || (stage->armies.items[i].may_be_far && !sheet->kind)) {
            sprite_sheet_update(sheet, &stage->armies.items[i], seen, &renderer->batches,
                                &renderer->shaders);
        }
    }
}

/// Queues the solid models in view, or the faded ones, and says whether there are any.
static bool queue_models(renderer_t *renderer, const scene_t *stage, const camera_t *view,
                         bool faded) {
    frustum_t sight = frustum_of(view);
    bool any = false;
    for (int i = 0; i < renderer->roll.models.count; i++) {
        const mustered_t *each = &renderer->roll.models.items[i];
        if (each->shadow_only || (each->body.style.fade > 0) != faded) {
            continue;
        }
        batch_t *group = batch_find(&renderer->batches, each->body.shape);
        bounds_t box = bounds_transformed(group->extent, &each->body.place);
        if (frustum_touches(&sight, box) && !disc_hides(stage->cover, view->eye, box)) {
            float distance = ty_vec3_distance(view->eye, ty_vec3_lerp(box.low, box.high, 0.5f));
            group->distance = group->waiting.count ? fminf(group->distance, distance) : distance;
            batch_add(group, &each->body.place, each->body.style);
            any = true;
        }
    }
    return any;
}

static void draw_solids(renderer_t *renderer, const scene_t *stage, const camera_t *view) {
    if (queue_models(renderer, stage, view, false)) {
        shader_use(&renderer->shaders, SHADER_SOLID);
        batch_set_sort(&renderer->batches);
        batch_set_draw(&renderer->batches);
        batch_set_clear(&renderer->batches);
    }
}

/// Their depth goes down first, so that only the nearest surface of each shows.
static void draw_faded(renderer_t *renderer, const scene_t *stage, const camera_t *view) {
    if (queue_models(renderer, stage, view, true)) {
        shader_use(&renderer->shaders, SHADER_SOLID);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        batch_set_draw(&renderer->batches);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        batch_set_draw(&renderer->batches);
        batch_set_clear(&renderer->batches);
    }
}

/// The driver would shrink a point that is too large for it, and so crop the soldier.
static bool sprites_fit_points(const renderer_t *renderer) {
    float most_scale = renderer->limits.point_size / SPRITE_CELL_METRES;
    const sprite_list_t *sprites = &renderer->roll.sprites;
    for (int i = sprites->count - 1; i >= 0; i--) {
        if (sprites->items[i].scale.x > most_scale || sprites->items[i].scale.y > most_scale) {
            return false;
        }
    }
    return true;
}

/// Painting them in memory takes a texture as large as the view.
static bool paints_sprites_by_hand(const renderer_t *renderer, const scene_t *stage) {
    rect_t area = stage->view.viewport;
    return fmaxf(area.width, area.height) <= renderer->limits.texture_size &&
           (stage->level == QUALITY_LOW || !sprites_fit_points(renderer));
}

static void draw_sprites(renderer_t *renderer, const scene_t *stage) {
    bool by_hand = paints_sprites_by_hand(renderer, stage);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < stage->armies.count; i++) {
        sprite_sheet_t *sheet = &renderer->sheets.items[i];
        if (sheet->count == 0) {
            continue;
        }
        const sprite_t *sprites = renderer->roll.sprites.items + sheet->first;
        GLuint program =
            shader_use(&renderer->shaders, by_hand ? SHADER_SPRITE_LAYER : SHADER_SPRITE);
        glUniform1f(glGetUniformLocation(program, "head_height"), sheet->kind->height);
        if (by_hand) {
            glBindVertexArray(renderer->no_vertices);
            sprite_layer_draw(&renderer->layer, stage, sheet, sprites);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, bound_framebuffer());
        } else {
            glUniform4fv(glGetUniformLocation(program, "frames"), SPRITE_BANDS, sheet->frames->raw);
            gpu_bind_texture(UNIT_PICTURE, sheet->texture);
            stream_draw(&renderer->sprites, GL_POINTS, sprites, sheet->count);
        }
    }
}

/// Blends by the source's alpha, and keeps the picture itself opaque.
static void blend_over(void) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_view(renderer_t *renderer, const scene_t *stage, const camera_t *view) {
    pass_uniforms_t seen = pass_describe(stage, view);
    pass_apply(&seen);
    glEnable(GL_SCISSOR_TEST);
    scissor_scene(stage, view->viewport);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    draw_solids(renderer, stage, view);
    glBindVertexArray(renderer->no_vertices);
    glDepthMask(GL_FALSE); // So that the ground hides no mark or sprite that lies on it.
    backdrop_draw(&renderer->land, stage, view, shadow_map_ground(&renderer->shadows, &seen),
                  &renderer->shaders);
    glDepthMask(GL_TRUE);
    blend_over();
    draw_faded(renderer, stage, view);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    if (stage->effects.count > 0) {
        shader_use(&renderer->shaders, SHADER_EFFECT);
        stream_draw(&renderer->effects, GL_TRIANGLES, stage->effects.items, stage->effects.count);
    }
    if (view == &stage->view) {
        draw_sprites(renderer, stage);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glFlush(); // A software driver fills this view while the next thing is prepared.
}

static void draw_scene(renderer_t *renderer, const scene_t *stage, GLuint window) {
    pass_uniforms_t seen = pass_describe(stage, &stage->view);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    gather_models(renderer, stage);
    gather_armies(renderer, stage, &seen);
    shadow_map_update(&renderer->shadows, &renderer->roll.models, &stage->cloth, &seen,
                      &renderer->batches, &renderer->shaders);
    bool smooth = stage->level > QUALITY_LOW &&
                  smoothing_begin(&renderer->target, stage->width, stage->height);
    if (!smooth) {
        glBindFramebuffer(GL_FRAMEBUFFER, window);
    }
    draw_view(renderer, stage, &stage->view);
    if (!rect_is_empty(stage->inset.viewport)) {
        draw_view(renderer, stage, &stage->inset);
    }
    glDisable(GL_DEPTH_TEST);
    if (smooth) {
        glBindVertexArray(renderer->no_vertices);
        scissor_scene(stage, stage->view.viewport);
        smoothing_end(&renderer->target, window, &renderer->shaders);
    }
}

static void update_atlas(renderer_t *renderer, const canvas_t *overlay) {
    int size = overlay->atlas_size;
    if (renderer->atlas_size != size) {
        glDeleteTextures(1, &renderer->atlas);
        renderer->atlas = gpu_texture(UNIT_PICTURE, GL_R8, size, size, 1);
        renderer->atlas_size = size;
        renderer->atlas_version = 0;
    }
    gpu_bind_texture(UNIT_PICTURE, renderer->atlas);
    if (renderer->atlas_version != overlay->atlas_version) {
        renderer->atlas_version = overlay->atlas_version;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size, overlay->atlas_rows, GL_RED, GL_UNSIGNED_BYTE,
                        overlay->atlas);
    }
}

static void draw_canvas(renderer_t *renderer, const scene_t *stage, const canvas_t *overlay) {
    pass_apply(&(pass_uniforms_t){.viewport = {{0, 0, (float)stage->width, (float)stage->height}}});
    update_atlas(renderer, overlay);
    shader_use(&renderer->shaders, SHADER_CANVAS);
    blend_over();
    stream_draw(&renderer->interface, GL_TRIANGLES, overlay->vertices, overlay->vertex_count);
    glDisable(GL_BLEND);
}

void renderer_draw(renderer_t *renderer, const scene_t *stage, const canvas_t *overlay) {
    if (stage->width <= 0 || stage->height <= 0) {
        return;
    }
    renderer->shaders.level = stage->level;
    if (stage->surroundings.day && !rect_is_empty(stage->view.viewport)) {
        draw_scene(renderer, stage, bound_framebuffer());
    } else {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (overlay && overlay->vertex_count > 0) {
        draw_canvas(renderer, stage, overlay);
    }
}

void renderer_finish(renderer_t *renderer) {
    (void)renderer;
    glFinish();
}
