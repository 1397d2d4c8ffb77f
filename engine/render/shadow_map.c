// The sun's shadows. Only the part of the map in which something has moved is drawn again.
#include "engine/render/shadow_map.h"

#include "engine/render/culling.h"
#include "tiltyard/hash.h"

#include <stdlib.h>
#include <string.h>

static const float blur_margin = 4; // Texels that filtering reaches.

enum {
    /// Clearing all of a target is so much cheaper than clearing a part that it soon pays.
    MOST_TILES_CLEARED = SHADOW_TILES * SHADOW_TILES / 4
};

// The outermost texels stay clear, so that all beyond the map is in the sun.
static const rect_t whole_map = {0, 0, SHADOW_SIZE, SHADOW_SIZE};
static const rect_t inner_map = {1, 1, SHADOW_SIZE - 2, SHADOW_SIZE - 2};

shadow_map_t shadow_map_create(void) {
    shadow_map_t map = {0};
    map.texture = gpu_texture(UNIT_SHADOW_MAP, GL_DEPTH_COMPONENT16, SHADOW_SIZE, SHADOW_SIZE, 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    map.framebuffer = gpu_framebuffer(GL_DEPTH_ATTACHMENT, map.texture);
    glDrawBuffers(1, (GLenum[]){GL_NONE});
    glReadBuffer(GL_NONE);
    return map;
}

/// The texels that a box in the map's unit cube may cover.
static rect_t texels_under(bounds_t box) {
    float x = floorf(box.low.x * SHADOW_SIZE) - blur_margin;
    float y = floorf(box.low.y * SHADOW_SIZE) - blur_margin;
    return rect_intersection((rect_t){x, y, ceilf(box.high.x * SHADOW_SIZE) + blur_margin - x,
                                      ceilf(box.high.y * SHADOW_SIZE) + blur_margin - y},
                             whole_map);
}

/// Cloth is one model whose mesh changes, so each of its triangles counts for itself.
static void survey_cloth(shadow_tiles_t *tiles, const mesh_t *cloth, const pass_uniforms_t *seen) {
    for (int i = 0; i < cloth->indices.count; i += 3) {
        vec4s corners[3], low = glms_vec4_broadcast(INFINITY), high = glms_vec4_negate(low);
        for (int k = 0; k < 3; k++) {
            ty_vec3 point = cloth->vertices.items[cloth->indices.items[i + k]].position;
            corners[k] = glms_mat4_mulv(seen->to_shadow, glms_vec4(v3_to_glm(point), 1));
            low = glms_vec4_minv(low, corners[k]);
            high = glms_vec4_maxv(high, corners[k]);
        }
        shadow_tiles_add(tiles, texels_under((bounds_t){{low.x, low.y}, {high.x, high.y}}),
                         ty_hash(1, corners, sizeof corners));
    }
}

/// Notes what is in the map now, and gives the tiles that have changed.
static tile_mask_t survey(shadow_map_t *map, const model_list_t *models, const mesh_t *cloth,
                          const pass_uniforms_t *seen, batch_set_t *batches) {
    shadow_tiles_t before = map->tiles;
    map->tiles = (shadow_tiles_t){0};
    map->used = (rect_t){0};
    map->footprints.count = 0;
    for (int i = 0; i < models->count; i++) {
        const instance_t *body = &models->items[i].body;
        rect_t covered = {0};
        if (!body->material.no_shadow && body->material.fade <= 0) {
            transform_t to_map = transform_within(seen->to_shadow, body->transform);
            covered =
                texels_under(bounds_transformed(batch_find(batches, body->model)->extent, &to_map));
            shadow_tiles_add(&map->tiles, covered,
                             ty_hash((uintptr_t)body->model, &to_map, sizeof to_map));
        }
        map->used = rect_union(map->used, covered);
        ARRAY_PUSH(&map->footprints, covered);
    }
    survey_cloth(&map->tiles, cloth, seen);
    return shadow_tiles_changed(&before, &map->tiles);
}

static void scissor_to(rect_t area) {
    glScissor((GLint)area.x, (GLint)area.y, (GLsizei)area.width, (GLsizei)area.height);
}

/// Gives the least rectangle that holds them all.
static rect_t clear_tiles(tile_mask_t tiles) {
    rect_t all = {0};
    for (rect_t area; !rect_is_empty(area = tile_mask_take(&tiles));) {
        scissor_to(area);
        glClear(GL_DEPTH_BUFFER_BIT);
        all = rect_union(all, area);
    }
    return all;
}

void shadow_map_update(shadow_map_t *map, const model_list_t *models, const mesh_t *cloth,
                       const pass_uniforms_t *seen, batch_set_t *batches, shader_set_t *shaders) {
    tile_mask_t changed = survey(map, models, cloth, seen, batches);
    int count = tile_mask_count(&changed);
    if (!map->drawn || count > MOST_TILES_CLEARED) {
        memset(&changed, 0xff, sizeof changed);
    } else if (count == 0) {
        return;
    }
    map->drawn = true;
    // What these draw outside the changed tiles is there already.
    for (int i = 0; i < models->count; i++) {
        const instance_t *body = &models->items[i].body;
        if (tile_mask_touches(&changed, map->footprints.items[i])) {
            batch_add(batch_find(batches, body->model), &body->transform, PLAIN);
        }
    }
    pass_uniforms_t pass = *seen;
    pass.viewport = (vec4s){{0, 0, SHADOW_SIZE, SHADOW_SIZE}};
    pass_apply(&pass);
    glBindFramebuffer(GL_FRAMEBUFFER, map->framebuffer);
    glEnable(GL_SCISSOR_TEST);
    scissor_to(rect_intersection(clear_tiles(changed), inner_map));
    // Seen from above with Z up the picture, the map is a mirror image.
    glFrontFace(GL_CW);
    shader_use(shaders, SHADER_DEPTH);
    batch_set_draw(batches);
    batch_set_clear(batches);
    glFrontFace(GL_CCW);
    glDisable(GL_SCISSOR_TEST);
}

bounds_t shadow_map_ground(const shadow_map_t *map, const pass_uniforms_t *seen) {
    float texel = seen->to_sun.w;
    vec4s origin = glms_vec4_scale(seen->to_shadow.col[3], SHADOW_SIZE);
    ty_vec3 low = {(map->used.x - origin.x) * texel, 0, (map->used.y - origin.y) * texel};
    return (bounds_t){low, {low.x + map->used.width * texel, 0, low.z + map->used.height * texel}};
}

void shadow_map_free(shadow_map_t *map, bool context_lives) {
    if (context_lives) {
        glDeleteFramebuffers(1, &map->framebuffer);
        glDeleteTextures(1, &map->texture);
    }
    free(map->footprints.items);
}
