// Finds the dirty rectangle of the shadow map by comparing each caster with the last frame's. A CPU
// renderer draws only that again. A GPU clears the whole map, which spares a tiled one loading it.
#include "engine/render/shadow_map.h"

#include "engine/render/culling.h"
#include "tiltyard/hash.h"

static const float filter_reach = 4; // Texels.
/// Even on a CPU, a whole clear is so much quicker than a partial one that it pays from this share.
static const float max_partial_share = 0.25f;

// The outermost texels stay clear, so that all beyond the map is in the sun.
static const rect_t whole_map = {0, 0, SHADOW_SIZE, SHADOW_SIZE};
static const rect_t inner_map = {1, 1, SHADOW_SIZE - 2, SHADOW_SIZE - 2};

static void create_target(shadow_map_t *map) {
    map->texture = gpu_texture(UNIT_SHADOW_MAP, GL_DEPTH_COMPONENT16, SHADOW_SIZE, SHADOW_SIZE, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    map->framebuffer = gpu_framebuffer(GL_DEPTH_ATTACHMENT, map->texture);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
}

static shadow_caster_t describe_caster(const instance_t *instance, const pass_uniforms_t *pass,
                                       batch_set_t *batches) {
    transform_t to_map = transform_within(pass->to_shadow, instance->transform);
    bounds_t box = bounds_transformed(batch_find(batches, instance->model)->bounds, &to_map);
    float x = floorf(box.low.x * SHADOW_SIZE) - filter_reach;
    float y = floorf(box.low.y * SHADOW_SIZE) - filter_reach;
    rect_t texels = {x, y, ceilf(box.high.x * SHADOW_SIZE) + filter_reach - x,
                     ceilf(box.high.y * SHADOW_SIZE) + filter_reach - y};
    return (shadow_caster_t){instance, ty_hash((uintptr_t)instance->model, &to_map, sizeof to_map),
                             rect_intersection(texels, whole_map)};
}

/// Replaces the list of casters, and gives the rectangle that holds every difference.
static rect_t update_casters(shadow_map_t *map, const draw_items_t *models,
                             const pass_uniforms_t *pass, batch_set_t *batches) {
    rect_t dirty = map->used = (rect_t){0};
    int count = 0;
    for (int i = 0; i < models->count; i++) {
        const instance_t *instance = &models->items[i].instance;
        if (instance->material.no_shadow || instance->material.fade > 0) {
            continue;
        }
        if (count == map->casters.count) {
            ARRAY_PUSH(&map->casters, (shadow_caster_t){0});
        }
        shadow_caster_t caster = describe_caster(instance, pass, batches);
        shadow_caster_t *last = &map->casters.items[count++];
        bool is_cloth = !instance->model->build; // Its mesh changes in every frame.
        if (caster.hash != last->hash || is_cloth) {
            dirty = rect_union(dirty, rect_union(last->texels, caster.texels));
        }
        *last = caster;
        map->used = rect_union(map->used, caster.texels);
    }
    while (map->casters.count > count) {
        dirty = rect_union(dirty, map->casters.items[--map->casters.count].texels);
    }
    return dirty;
}

/// The map's rows run from the bottom up.
static void scissor_to(rect_t texels) {
    texels.y = SHADOW_SIZE - texels.y - texels.height;
    gpu_scissor(texels, SHADOW_SIZE, SHADOW_SIZE);
}

void shadow_map_update(shadow_map_t *map, const draw_items_t *models, const pass_uniforms_t *pass,
                       batch_set_t *batches, shader_set_t *shaders) {
    rect_t dirty = update_casters(map, models, pass, batches);
    if (!map->texture) {
        create_target(map);
        dirty = whole_map;
    } else if (rect_is_empty(dirty)) {
        return;
    } else if (!map->is_software ||
               dirty.width * dirty.height > max_partial_share * SHADOW_SIZE * SHADOW_SIZE) {
        dirty = whole_map;
    }
    for (int i = 0; i < map->casters.count; i++) {
        const instance_t *instance = map->casters.items[i].instance;
        if (!rect_is_empty(rect_intersection(dirty, map->casters.items[i].texels))) {
            batch_add(batch_find(batches, instance->model), &instance->transform, PLAIN);
        }
    }
    pass_uniforms_t depth_pass = *pass;
    depth_pass.viewport = (vec4s){{0, 0, SHADOW_SIZE, SHADOW_SIZE}};
    pass_apply(&depth_pass);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    scissor_to(dirty);
    glClear(GL_DEPTH_BUFFER_BIT);
    scissor_to(rect_intersection(dirty, inner_map));
    // Seen from above with Z up the picture, the map is a mirror image.
    glFrontFace(GL_CW);
    shader_use(shaders, SHADER_DEPTH);
    batch_set_draw(batches);
    batch_set_clear(batches);
    glFrontFace(GL_CCW);
    glDisable(GL_SCISSOR_TEST);
}

rect_t shadow_map_ground(const shadow_map_t *map, const pass_uniforms_t *pass) {
    float texel = pass->to_sun.w;
    vec4s origin = glms_vec4_scale(pass->to_shadow.col[3], SHADOW_SIZE);
    return (rect_t){(map->used.x - origin.x) * texel, (map->used.y - origin.y) * texel,
                    map->used.width * texel, map->used.height * texel};
}

void shadow_map_free(shadow_map_t *map, bool has_context) {
    if (has_context) {
        glDeleteFramebuffers(1, &map->framebuffer);
        glDeleteTextures(1, &map->texture);
    }
    free(map->casters.items);
}
