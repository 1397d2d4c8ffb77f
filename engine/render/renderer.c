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
    gpu_limits limits;
    shader_set shaders;
    GLuint pass_buffer, no_vertices;
    vertex_stream effects, sprites, interface;
    batch_set batches;
    shadow_map shadows;
    backdrop land;
    smoothing target;
    LIST(sprite_sheet) sheets; ///< One for each of the scene's armies.
    muster roll;               ///< All of the scene's models, the soldiers among them.
    sprite_layer layer;
    GLuint atlas;
    int atlas_size;
    unsigned atlas_version;
};

/// Names the batch that holds the scene's cloth.
static const model cloth_model;

static const attribute effect_attributes[] = {
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex, position)},
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(effect_vertex, offset)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(effect_vertex, tint)},
    {0},
};

static const attribute sprite_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(sprite, feet)},
    {.size = 2, .type = GL_FLOAT, .offset = offsetof(sprite, lean)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(sprite, facing), .whole = true},
    {0},
};

static const attribute canvas_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(canvas_vertex, x)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(canvas_vertex, tint)},
    {0},
};

static GLuint bound_framebuffer(void) {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return (GLuint)framebuffer;
}

static void free_memory(renderer *painter, bool context_lives) {
    batch_set_free(&painter->batches, context_lives);
    shadow_map_free(&painter->shadows, context_lives);
    muster_free(&painter->roll);
    for (int i = 0; i < painter->sheets.count; i++) {
        sprite_sheet_free(&painter->sheets.items[i], context_lives);
    }
    free(painter->sheets.items);
    sprite_layer_free(&painter->layer, context_lives);
}

bool renderer_restore(renderer *painter) {
    free_memory(painter, false);
    GLuint window = bound_framebuffer();
    *painter = (renderer){
        .limits = gpu_get_limits(),
        .effects = stream_create(effect_attributes, sizeof(effect_vertex)),
        .sprites = stream_create(sprite_attributes, sizeof(sprite)),
        .interface = stream_create(canvas_attributes, sizeof(canvas_vertex)),
        .shadows = shadow_map_create(),
        .layer.threads = painter->layer.threads,
    };
    glBindFramebuffer(GL_FRAMEBUFFER, window);
    glGenVertexArrays(1, &painter->no_vertices);
    glGenBuffers(1, &painter->pass_buffer);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, painter->pass_buffer);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDepthFunc(GL_LEQUAL);
#ifdef GL_PROGRAM_POINT_SIZE // Always on in ES.
    glEnable(GL_PROGRAM_POINT_SIZE);
#endif
    return shader_use(&painter->shaders, SHADER_DEPTH) != 0 || platform_context_lost();
}

renderer *renderer_create(ty_parallel threads) {
    renderer *painter = calloc(1, sizeof *painter);
    if (!painter) {
        return NULL;
    }
    painter->layer.threads = threads;
    if (!renderer_restore(painter)) {
        renderer_destroy(painter);
        return NULL;
    }
    return painter;
}

void renderer_destroy(renderer *painter) {
    if (!painter) {
        return;
    }
    shader_set_free(&painter->shaders);
    stream_free(&painter->effects);
    stream_free(&painter->sprites);
    stream_free(&painter->interface);
    backdrop_free(&painter->land);
    smoothing_free(&painter->target);
    glDeleteVertexArrays(1, &painter->no_vertices);
    glDeleteBuffers(1, &painter->pass_buffer);
    glDeleteTextures(1, &painter->atlas);
    free_memory(painter, true);
    free(painter);
}

static void gather_models(renderer *painter, const scene *stage) {
    model_list *models = &painter->roll.models;
    models->count = 0;
    for (int i = 0; i < stage->instances.count; i++) {
        LIST_PUSH(models, (mustered){.body = stage->instances.items[i]});
    }
    if (stage->cloth.indices.count > 0) {
        batch_set_mesh(batch_find(&painter->batches, &cloth_model), &stage->cloth);
        LIST_PUSH(models, (mustered){.body = {.place = GLMS_MAT4_IDENTITY, .shape = &cloth_model}});
    }
}

static void gather_armies(renderer *painter, const scene *stage, const pass_uniforms *seen) {
    painter->roll.sprites.count = 0;
    for (int i = 0; i < stage->armies.count; i++) {
        if (i == painter->sheets.count) {
            LIST_PUSH(&painter->sheets, (sprite_sheet){0});
        }
        sprite_sheet *sheet = &painter->sheets.items[i];
        sheet->first = painter->roll.sprites.count;
        muster_army(&painter->roll, stage, &stage->armies.items[i]);
        sheet->count = painter->roll.sprites.count - sheet->first;
        if (sheet->count > 0 || (stage->armies.items[i].may_be_far && !sheet->kind)) {
            sprite_sheet_update(sheet, &stage->armies.items[i], seen, &painter->batches,
                                &painter->shaders);
        }
    }
}

/// Queues the solid models in view, or the faded ones, and says whether there are any.
static bool queue_models(renderer *painter, const scene *stage, const camera *view, bool faded) {
    frustum sight = frustum_of(view);
    bool any = false;
    for (int i = 0; i < painter->roll.models.count; i++) {
        const mustered *each = &painter->roll.models.items[i];
        if (each->shadow_only || (each->body.style.fade > 0) != faded) {
            continue;
        }
        batch *group = batch_find(&painter->batches, each->body.shape);
        bounds box = bounds_transformed(group->extent, &each->body.place);
        if (frustum_touches(&sight, box) && !disc_hides(stage->cover, view->eye, box)) {
            float distance = ty_vec3_distance(view->eye, ty_vec3_lerp(box.low, box.high, 0.5f));
            group->distance = group->waiting.count ? fminf(group->distance, distance) : distance;
            batch_add(group, &each->body.place, each->body.style);
            any = true;
        }
    }
    return any;
}

static void draw_solids(renderer *painter, const scene *stage, const camera *view) {
    if (queue_models(painter, stage, view, false)) {
        shader_use(&painter->shaders, SHADER_SOLID);
        batch_set_sort(&painter->batches);
        batch_set_draw(&painter->batches);
        batch_set_clear(&painter->batches);
    }
}

/// Their depth goes down first, so that only the nearest surface of each shows.
static void draw_faded(renderer *painter, const scene *stage, const camera *view) {
    if (queue_models(painter, stage, view, true)) {
        shader_use(&painter->shaders, SHADER_SOLID);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        batch_set_draw(&painter->batches);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        batch_set_draw(&painter->batches);
        batch_set_clear(&painter->batches);
    }
}

/// The driver would shrink a point that is too large for it, and so crop the soldier.
static bool sprites_fit_points(const renderer *painter) {
    float most_scale = painter->limits.point_size / SPRITE_CELL_METRES;
    const sprite_list *sprites = &painter->roll.sprites;
    for (int i = sprites->count - 1; i >= 0; i--) {
        if (sprites->items[i].scale.x > most_scale || sprites->items[i].scale.y > most_scale) {
            return false;
        }
    }
    return true;
}

/// Painting them in memory takes a texture as large as the view.
static bool paints_sprites_by_hand(const renderer *painter, const scene *stage) {
    rect area = stage->view.viewport;
    return fmaxf(area.width, area.height) <= painter->limits.texture_size &&
           (stage->level == QUALITY_LOW || !sprites_fit_points(painter));
}

static void draw_sprites(renderer *painter, const scene *stage) {
    bool by_hand = paints_sprites_by_hand(painter, stage);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int i = 0; i < stage->armies.count; i++) {
        sprite_sheet *sheet = &painter->sheets.items[i];
        if (sheet->count == 0) {
            continue;
        }
        const sprite *sprites = painter->roll.sprites.items + sheet->first;
        GLuint program =
            shader_use(&painter->shaders, by_hand ? SHADER_SPRITE_LAYER : SHADER_SPRITE);
        glUniform1f(glGetUniformLocation(program, "head_height"), sheet->kind->height);
        if (by_hand) {
            glBindVertexArray(painter->no_vertices);
            sprite_layer_draw(&painter->layer, stage, sheet, sprites);
            glBindFramebuffer(GL_READ_FRAMEBUFFER, bound_framebuffer());
        } else {
            glUniform4fv(glGetUniformLocation(program, "frames"), SPRITE_BANDS, sheet->frames->raw);
            gpu_bind_texture(UNIT_PICTURE, sheet->texture);
            stream_draw(&painter->sprites, GL_POINTS, sprites, sheet->count);
        }
    }
}

/// Blends by the source's alpha, and keeps the picture itself opaque.
static void blend_over(void) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

static void draw_view(renderer *painter, const scene *stage, const camera *view) {
    pass_uniforms seen = pass_describe(stage, view);
    pass_apply(&seen);
    glEnable(GL_SCISSOR_TEST);
    scissor_scene(stage, view->viewport);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_CULL_FACE);
    draw_solids(painter, stage, view);
    glBindVertexArray(painter->no_vertices);
    glDepthMask(GL_FALSE); // So that the ground hides no mark or sprite that lies on it.
    backdrop_draw(&painter->land, stage, view, shadow_map_ground(&painter->shadows, &seen),
                  &painter->shaders);
    glDepthMask(GL_TRUE);
    blend_over();
    draw_faded(painter, stage, view);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    if (stage->effects.count > 0) {
        shader_use(&painter->shaders, SHADER_EFFECT);
        stream_draw(&painter->effects, GL_TRIANGLES, stage->effects.items, stage->effects.count);
    }
    if (view == &stage->view) {
        draw_sprites(painter, stage);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glFlush(); // A software driver fills this view while the next thing is prepared.
}

static void draw_scene(renderer *painter, const scene *stage, GLuint window) {
    pass_uniforms seen = pass_describe(stage, &stage->view);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    gather_models(painter, stage);
    gather_armies(painter, stage, &seen);
    shadow_map_update(&painter->shadows, &painter->roll.models, &stage->cloth, &seen,
                      &painter->batches, &painter->shaders);
    bool smooth = stage->level > QUALITY_LOW &&
                  smoothing_begin(&painter->target, stage->width, stage->height);
    if (!smooth) {
        glBindFramebuffer(GL_FRAMEBUFFER, window);
    }
    draw_view(painter, stage, &stage->view);
    if (!rect_is_empty(stage->inset.viewport)) {
        draw_view(painter, stage, &stage->inset);
    }
    glDisable(GL_DEPTH_TEST);
    if (smooth) {
        glBindVertexArray(painter->no_vertices);
        scissor_scene(stage, stage->view.viewport);
        smoothing_end(&painter->target, window, &painter->shaders);
    }
}

static void update_atlas(renderer *painter, const canvas *overlay) {
    int size = overlay->atlas_size;
    if (painter->atlas_size != size) {
        glDeleteTextures(1, &painter->atlas);
        painter->atlas = gpu_texture(UNIT_PICTURE, GL_R8, size, size, 1);
        painter->atlas_size = size;
        painter->atlas_version = 0;
    }
    gpu_bind_texture(UNIT_PICTURE, painter->atlas);
    if (painter->atlas_version != overlay->atlas_version) {
        painter->atlas_version = overlay->atlas_version;
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size, overlay->atlas_rows, GL_RED, GL_UNSIGNED_BYTE,
                        overlay->atlas);
    }
}

static void draw_canvas(renderer *painter, const scene *stage, const canvas *overlay) {
    pass_apply(&(pass_uniforms){.viewport = {{0, 0, (float)stage->width, (float)stage->height}}});
    update_atlas(painter, overlay);
    shader_use(&painter->shaders, SHADER_CANVAS);
    blend_over();
    stream_draw(&painter->interface, GL_TRIANGLES, overlay->vertices, overlay->vertex_count);
    glDisable(GL_BLEND);
}

void renderer_draw(renderer *painter, const scene *stage, const canvas *overlay) {
    if (stage->width <= 0 || stage->height <= 0) {
        return;
    }
    painter->shaders.level = stage->level;
    if (stage->surroundings.day && !rect_is_empty(stage->view.viewport)) {
        draw_scene(painter, stage, bound_framebuffer());
    } else {
        glClear(GL_COLOR_BUFFER_BIT);
    }
    if (overlay && overlay->vertex_count > 0) {
        draw_canvas(painter, stage, overlay);
    }
}

void renderer_finish(renderer *painter) {
    (void)painter;
    glFinish();
}
