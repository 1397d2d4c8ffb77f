// The sun's shadows. Only the part of the map in which something has moved is drawn again.
#include "engine/render/shadow_map.h"

#include "engine/render/visibility.h"

#include <string.h>

static const float blur_margin = 4; // Texels that filtering reaches.

// The outermost texels stay clear, so that all beyond the map is in the sun.
static const rect whole_map = {0, 0, SHADOW_SIZE, SHADOW_SIZE};
static const rect inner_map = {1, 1, SHADOW_SIZE - 2, SHADOW_SIZE - 2};

shadow_map shadow_map_create(void) {
    shadow_map map = {.used = whole_map};
    map.texture = gpu_texture(UNIT_SHADOW_MAP, GL_DEPTH_COMPONENT16, SHADOW_SIZE, SHADOW_SIZE, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    map.framebuffer = gpu_framebuffer(GL_DEPTH_ATTACHMENT, map.texture);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
    return map;
}

/// The texels that a model's shadow may cover.
static rect footprint(const instance *body, const pass_uniforms *seen, batch_set *batches) {
    if (body->style.no_shadow || body->style.fade > 0) {
        return (rect){0};
    }
    transform to_map = transform_within(seen->to_shadow, body->place);
    bounds box = bounds_transformed(batch_find(batches, body->shape)->extent, &to_map);
    float x = floorf(box.low.x * SHADOW_SIZE) - blur_margin;
    float y = floorf(box.low.y * SHADOW_SIZE) - blur_margin;
    return rect_intersection((rect){x, y, ceilf(box.high.x * SHADOW_SIZE) + blur_margin - x,
                                    ceilf(box.high.y * SHADOW_SIZE) + blur_margin - y},
                             whole_map);
}

static uint64_t hash_transform(uint64_t hash, const transform *place) {
    uint64_t words[sizeof *place / sizeof hash];
    memcpy(words, place, sizeof words);
    for (int i = 0; i < TY_COUNT_OF(words); i++) {
        hash = (hash ^ hash >> 29 ^ words[i]) * 0x9E3779B97F4A7C15u;
    }
    return hash;
}

/// Notes what is in the map now, and gives the texels that have changed.
static rect survey(shadow_map *map, const model_list *models, const pass_uniforms *seen,
                   batch_set *batches) {
    shadow_map before = *map;
    map->still_hash = hash_transform(1, &seen->to_shadow);
    map->moving = map->used = (rect){0};
    for (int i = 0; i < models->count; i++) {
        const instance *body = &models->items[i].body;
        rect covered = footprint(body, seen, batches);
        map->used = rect_union(map->used, covered);
        if (!body->style.still) {
            map->moving = rect_union(map->moving, covered);
        } else if (!rect_is_empty(covered)) {
            map->still_hash =
                hash_transform(map->still_hash + (uintptr_t)body->shape, &body->place);
        }
    }
    return map->still_hash == before.still_hash ? rect_union(map->moving, before.moving)
                                                : rect_union(map->used, before.used);
}

static void scissor_to(rect area) {
    glScissor((GLint)area.x, (GLint)area.y, (GLsizei)area.width, (GLsizei)area.height);
}

void shadow_map_update(shadow_map *map, const model_list *models, const pass_uniforms *seen,
                       batch_set *batches, shader_set *shaders) {
    rect changed = survey(map, models, seen, batches);
    if (rect_is_empty(changed)) {
        return;
    }
    // Clearing all of a target is so much cheaper than clearing a part that it soon pays.
    if (changed.width * changed.height > SHADOW_SIZE * SHADOW_SIZE / 4.0f) {
        changed = whole_map;
    }
    for (int i = 0; i < models->count; i++) {
        const instance *body = &models->items[i].body;
        if (!rect_is_empty(rect_intersection(footprint(body, seen, batches), changed))) {
            batch_add(batch_find(batches, body->shape), &body->place, PLAIN);
        }
    }
    pass_uniforms pass = *seen;
    pass.viewport = (vec4s){{0, 0, SHADOW_SIZE, SHADOW_SIZE}};
    pass_apply(&pass);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glEnable(GL_SCISSOR_TEST);
    scissor_to(changed);
    glClear(GL_DEPTH_BUFFER_BIT);
    scissor_to(rect_intersection(changed, inner_map));
    // Seen from above with Z up the picture, the map is a mirror image.
    glFrontFace(GL_CW);
    shader_use(shaders, SHADER_DEPTH);
    batch_set_draw(batches);
    batch_set_clear(batches);
    glFrontFace(GL_CCW);
    glDisable(GL_SCISSOR_TEST);
}

bounds shadow_map_ground(const shadow_map *map, const pass_uniforms *seen) {
    float texel = seen->to_sun.w;
    vec4s origin = glms_vec4_scale(seen->to_shadow.col[3], SHADOW_SIZE);
    ty_vec3 low = {(map->used.x - origin.x) * texel, 0, (map->used.y - origin.y) * texel};
    return (bounds){low, {low.x + map->used.width * texel, 0, low.z + map->used.height * texel}};
}

void shadow_map_free(shadow_map *map) {
    glDeleteFramebuffers(1, &map->framebuffer);
    glDeleteTextures(1, &map->texture);
}
