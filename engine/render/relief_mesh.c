// A quadtree of instances of one flat grid, which the vertex shader lifts to the relief's heights.
// A skirt round each patch hides the cracks where it meets a finer one.
#include "engine/render/relief_mesh.h"

enum {
    PATCH_QUADS = 12, ///< Along each side.
    PATCH_SIDE = PATCH_QUADS + 3,
    LEVELS = 12
};

/// A patch is split while the eye is within this many of its widths.
static const float split_range[] = {
    [QUALITY_LOW] = 1.1f, [QUALITY_MEDIUM] = 2.2f, [QUALITY_HIGH] = 3.5f};

/// From 0 to 1 in X and Z. The outermost vertices are the skirt's, and have a Y of -1.
static void build_patch(mesh_t *out, const model_t *self) {
    (void)self;
    for (int i = 0; i < PATCH_SIDE * PATCH_SIDE; i++) {
        int column = i % PATCH_SIDE, row = i / PATCH_SIDE;
        ty_vec2 at = {(float)(column - 1) / PATCH_QUADS, (float)(row - 1) / PATCH_QUADS};
        ty_vec2 within = {glm_clamp_zo(at.x), glm_clamp_zo(at.y)};
        float drop = ty_vec2_distance(at, within) > 0;
        ARRAY_PUSH(&out->vertices,
                   (mesh_vertex_t){.position = {within.x, -drop, within.y}, .normal = {0, 1, 0}});
        uint32_t here = (uint32_t)i, below = here + PATCH_SIDE;
        const uint32_t corners[] = {here, below, here + 1, here + 1, below, below + 1};
        if (column + 1 < PATCH_SIDE && row + 1 < PATCH_SIDE) {
            memcpy(ARRAY_EXTEND(&out->indices, 6), corners, sizeof corners);
        }
    }
}

static const model_t patch_model = {.build = build_patch};

typedef struct patch {
    ty_vec2 corner;
    float width;
} patch_t;

/// Whether any of it lies over the grid, where there is detail to show.
static bool over_grid(const relief_t *relief, patch_t patch) {
    rect_t grid = {relief->origin.x, relief->origin.y, (float)relief->columns * relief->spacing,
                   (float)relief->rows * relief->spacing};
    rect_t area = {patch.corner.x, patch.corner.y, patch.width, patch.width};
    return !rect_is_empty(rect_intersection(grid, area));
}

static void queue_patches(batch_t *batch, const relief_t *relief, const camera_t *camera,
                          float range) {
    frustum_t frustum = frustum_of(camera);
    float finest = PATCH_QUADS * relief->spacing, widest = finest * (1 << LEVELS);
    patch_t stack[3 * LEVELS + 1] = {
        {{relief->origin.x - widest / 2, relief->origin.y - widest / 2}, widest}};
    for (int count = 1; count > 0;) {
        patch_t patch = stack[--count];
        bounds_t box = {{patch.corner.x, relief->low, patch.corner.y},
                        {patch.corner.x + patch.width, relief->high, patch.corner.y + patch.width}};
        if (!frustum_touches(&frustum, box)) {
            continue;
        }
        ty_vec3 eye = camera->eye;
        ty_vec3 nearest = {ty_clamp(eye.x, box.low.x, box.high.x),
                           ty_clamp(eye.y, box.low.y, box.high.y),
                           ty_clamp(eye.z, box.low.z, box.high.z)};
        float reach = patch.width * (over_grid(relief, patch) ? range : 0.25f);
        if (patch.width > 1.5f * finest && ty_vec3_distance(eye, nearest) < reach) {
            float half = patch.width / 2;
            for (int i = 0; i < 4; i++) {
                stack[count++] = (patch_t){
                    {patch.corner.x + (i & 1 ? half : 0), patch.corner.y + (i & 2 ? half : 0)},
                    half};
            }
        } else {
            float skirt = patch.width / PATCH_QUADS / 2;
            transform_t transform = PLACE(.at = {patch.corner.x, 0, patch.corner.y},
                                          .stretch = {patch.width, skirt, patch.width});
            batch_add(batch, &transform, PLAIN);
        }
    }
}

static void upload(relief_textures_t *textures, const relief_t *relief) {
    relief_textures_free(textures);
    textures->signature = relief->signature;
    textures->heights = gpu_texture(UNIT_HEIGHTS, GL_R16F, relief->columns, relief->rows, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, relief->columns, relief->rows, GL_RED, GL_FLOAT,
                    relief->heights);
    textures->paint = gpu_texture(UNIT_PICTURE, GL_RGBA8, relief->columns, relief->rows, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, relief->columns, relief->rows, GL_RGBA,
                    GL_UNSIGNED_BYTE, relief->paint);
}

void relief_draw(relief_textures_t *textures, const scene_t *scene, const camera_t *camera,
                 batch_set_t *batches, shader_set_t *shaders) {
    const turf_t *ground = &scene->environment.ground;
    if (textures->signature != ground->relief->signature) {
        upload(textures, ground->relief);
    }
    gpu_bind_texture(UNIT_PICTURE, textures->paint);
    queue_patches(batch_find(batches, &patch_model), ground->relief, camera,
                  split_range[scene->quality]);
    shader_use(shaders, scene->shadow_radius > 0 ? SHADER_RELIEF_SHADOWED : SHADER_RELIEF);
    batch_set_draw(batches);
    batch_set_clear(batches);
}

void relief_textures_free(relief_textures_t *textures) {
    glDeleteTextures(2, (GLuint[]){textures->heights, textures->paint});
}
