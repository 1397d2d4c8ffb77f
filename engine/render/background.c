// The ground and the sky. On a CPU renderer their pixels are most of a frame's cost, so there the
// ground is cut into screen rectangles, and each gets the simplest shader that serves it.
#include "engine/render/background.h"

#include "engine/render/culling.h"
#include "tiltyard/random.h"

#include <stdlib.h>

enum {
    NOISE_SIZE = 256,
    NOISE_LEVELS = 9,
    OCTAVES = 3
};

/// Lattice points across the texture, for the broad channel and the fine one.
static const int noise_cells[2][OCTAVES] = {{8, 16, 32}, {64, 128, 256}};
static const float octave_weights[OCTAVES] = {0.5f, 0.3f, 0.2f};
static const float sand_fray = 0.5f; // Metres by which the sand's ragged edge may pass its patch.

typedef struct noise_image {
    uint8_t lattice[NOISE_SIZE][NOISE_SIZE];
    uint8_t texels[NOISE_SIZE][NOISE_SIZE][4];
} noise_image_t;

/// Smooth value noise that tiles.
static float noise_at(const noise_image_t *image, int x, int y, int cells) {
    int span = NOISE_SIZE / cells, left = x / span, right = (left + 1) % cells;
    const uint8_t *upper = image->lattice[y / span],
                  *lower = image->lattice[(y / span + 1) % cells];
    float across = glm_smooth((float)(x % span) / (float)span);
    return glm_lerp(glm_lerp(upper[left], upper[right], across),
                    glm_lerp(lower[left], lower[right], across),
                    glm_smooth((float)(y % span) / (float)span));
}

static GLuint make_noise(void) {
    noise_image_t *image = calloc(1, sizeof *image);
    ty_random random = ty_random_seeded(1);
    for (int i = 0; image && i < NOISE_SIZE * NOISE_SIZE; i++) {
        image->lattice[i / NOISE_SIZE][i % NOISE_SIZE] = (uint8_t)ty_random_bits(&random);
    }
    for (int i = 0; image && i < NOISE_SIZE * NOISE_SIZE * 2; i++) {
        int channel = i % 2, x = i / 2 % NOISE_SIZE, y = i / 2 / NOISE_SIZE;
        float sum = 0;
        for (int octave = 0; octave < OCTAVES; octave++) {
            sum += octave_weights[octave] * noise_at(image, x, y, noise_cells[channel][octave]);
        }
        image->texels[y][x][channel] = (uint8_t)sum;
    }
    GLuint texture = gpu_texture(UNIT_NOISE, GL_RGBA8, NOISE_SIZE, NOISE_SIZE, NOISE_LEVELS);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    if (image) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, NOISE_SIZE, NOISE_SIZE, GL_RGBA, GL_UNSIGNED_BYTE,
                        image->texels);
    }
    glGenerateMipmap(GL_TEXTURE_2D);
    free(image);
    return texture;
}

/// Covers what is in `outer` and not in `inner`, which lies within it or is empty.
static void fill_around(const scene_t *scene, rect_t outer, rect_t inner, shader_set_t *shaders,
                        shader_t shader_id) {
    inner = rect_is_empty(inner) ? (rect_t){outer.x, outer.y, 0, 0} : inner;
    float right = inner.x + inner.width, bottom = inner.y + inner.height;
    const rect_t pieces[] = {
        {outer.x, outer.y, outer.width, inner.y - outer.y},
        {outer.x, bottom, outer.width, outer.y + outer.height - bottom},
        {outer.x, inner.y, inner.x - outer.x, inner.height},
        {right, inner.y, outer.x + outer.width - right, inner.height},
    };
    for (int i = 0; i < 4; i++) {
        if (!rect_is_empty(pieces[i])) {
            shader_use(shaders, shader_id);
            gpu_scissor(pieces[i], scene->width, scene->height);
            glDrawArrays(GL_TRIANGLES, 0, 3);
        }
    }
}

static float horizon_row(const camera_t *camera) {
    camera_axes_t axes = camera_get_axes(camera);
    rect_t area = camera->viewport;
    float rise = camera_focal_length(camera) * -axes.forward.y / fmaxf(axes.up.y, 1e-3f);
    return ceilf(area.y + area.height / 2 + camera->shift.y - rise);
}

static rect_t below_horizon(const camera_t *camera) {
    rect_t area = camera->viewport;
    float row = ty_clamp(horizon_row(camera), area.y, area.y + area.height);
    return (rect_t){area.x, row, area.width, area.y + area.height - row};
}

/// The pixels in which a patch of the ground, in X and Z, may show.
static rect_t patch_on_screen(rect_t patch, const camera_t *camera) {
    bounds_t box = {{patch.x, 0, patch.y}, {patch.x + patch.width, 0, patch.y + patch.height}};
    return rect_is_empty(patch) ? (rect_t){0} : bounds_on_screen(box, camera);
}

static rect_t sand_patch(const turf_t *ground) {
    ty_vec2 reach = {ground->sand_reach.x + sand_fray, ground->sand_reach.y + sand_fray};
    return ground->sand_reach.x > 0
               ? (rect_t){ground->sand_centre.x - reach.x, ground->sand_centre.y - reach.y,
                          2 * reach.x, 2 * reach.y}
               : (rect_t){0};
}

void background_prepare(background_t *background, const scene_t *scene) {
    if (!background->noise && scene->quality > QUALITY_LOW) {
        background->noise = make_noise();
    }
    const wear_map_t *wear = scene->environment.ground.wear;
    bool shows = scene->quality > QUALITY_LOW || !scene->environment.ground.relief;
    if (wear && shows && wear->signature != background->wear_signature) {
        background->wear_signature = wear->signature;
        if (!background->wear) {
            background->wear = gpu_texture(UNIT_WEAR, GL_R8, WEAR_SIDE, WEAR_SIDE, 1);
        }
        gpu_bind_texture(UNIT_WEAR, background->wear);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WEAR_SIDE, WEAR_SIDE, GL_RED, GL_UNSIGNED_BYTE,
                        wear->cells);
    }
}

void background_draw(const background_t *background, const scene_t *scene, const camera_t *camera,
                     rect_t shadowed, shader_set_t *shaders) {
    const turf_t *terrain = &scene->environment.ground;
    if (terrain->relief) {
        const float past_its_edge = 0.1f; // Of the view's height, below the horizon.
        rect_t sky = camera->viewport;
        sky.height = horizon_row(camera) + past_its_edge * sky.height - sky.y;
        fill_around(scene, rect_intersection(sky, camera->viewport), (rect_t){0}, shaders,
                    SHADER_SKY);
        gpu_scissor(camera->viewport, scene->width, scene->height);
        return;
    }
    rect_t worn = terrain->wear ? terrain->wear->worn : (rect_t){0};
    rect_t bare_patch = rect_union(sand_patch(terrain), worn);
    rect_t ground = below_horizon(camera);
    rect_t shady = ground, bare = rect_is_empty(bare_patch) ? (rect_t){0} : ground;
    if (background->is_software) {
        bare = rect_intersection(patch_on_screen(bare_patch, camera), ground);
        shady = rect_union(rect_intersection(patch_on_screen(shadowed, camera), ground), bare);
    }
    fill_around(scene, bare, (rect_t){0}, shaders,
                rect_is_empty(worn) ? SHADER_GROUND_SANDY : SHADER_GROUND_WORN);
    fill_around(scene, shady, bare, shaders, SHADER_GROUND_SHADOWED);
    fill_around(scene, ground, shady, shaders, SHADER_GROUND);
    fill_around(scene, camera->viewport, ground, shaders, SHADER_SKY);
    gpu_scissor(camera->viewport, scene->width, scene->height);
}

void background_free(background_t *background) {
    glDeleteTextures(2, (GLuint[]){background->noise, background->wear});
}
