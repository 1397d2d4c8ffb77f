// Bakes impostors from the same model and light as a near soldier, so that he keeps his colour.
//
// Each band of the screen gets the parallel projection that perspective has there, and is one draw:
// a soldier is stood on the ground at each spot that the projection takes to a cell.
#include "engine/render/impostor_atlas.h"

#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_SIZE = IMPOSTOR_FACINGS * IMPOSTOR_CELL_TEXELS
};

static const float max_turn = 0.06f;       // Radians that the view may turn before a new bake.
static const float min_tilt = 0.08f;       // Radians down. Flatter than this, shadows do not show.
static const float body_radius = 0.24f;    // Of a soldier's height.
static const float spear_height = 1.2f;    // Of a soldier's height.
static const float min_sun_height = 0.55f; // A longer shadow would not fit. As in solid.glsl.
static const float max_emphasis_change = 0.1f; // Before a new bake.
static const int min_alpha = 6; // Fainter texels at the ends of a row are not rasterised.
static const float far_away = 1e5f;

/// Takes a point to metres across and up a picture, and depth into it.
typedef struct projection {
    ty_vec3 across, up, view_ray;
} projection_t;

static ty_vec3 xyz(vec4s v) {
    return V3(v.x, v.y, v.z);
}

/// In clip space.
static float band_middle(int band) {
    return ((float)band + 0.5f) / IMPOSTOR_BANDS * 2 - 1;
}

static projection_t project_band(const pass_uniforms_t *pass, int band) {
    ty_vec3 right = ty_vec3_normalize(xyz(pass->ray_right));
    ty_vec3 up = ty_vec3_normalize(xyz(pass->ray_up)), forward = ty_vec3_cross(up, right);
    float slope =
        ty_vec3_dot(v3_step(xyz(pass->ray_centre), xyz(pass->ray_up), band_middle(band)), up);
    slope = fminf(slope, (-min_tilt - forward.y) / fmaxf(up.y, 0.01f));
    return (projection_t){right, v3_step(up, forward, -slope),
                          ty_vec3_normalize(v3_step(forward, up, slope))};
}

static float band_emphasis(const pass_uniforms_t *pass, int band) {
    float fall = -(pass->ray_centre.y + pass->ray_up.y * band_middle(band));
    return army_emphasis(pass->air.w, pass->eye.y, pass->eye.y / fmaxf(fall, 1e-3f));
}

/// The square, about the feet, that holds the soldier and his shadow.
static vec4s soldier_frame(const projection_t *projection, const soldier_type_t *type, float girth,
                           ty_vec3 to_sun) {
    ty_vec3 head = V3(0, type->height, 0);
    ty_vec3 shadow_tip =
        ty_vec3_scale(V3(to_sun.x, 0, to_sun.z), -type->height / fmaxf(to_sun.y, min_sun_height));
    ty_vec3 ends[] = {ty_vec3_scale(head, spear_height), shadow_tip};
    vec2s low = {0}, high = {0};
    for (int i = 0; i < 2; i++) {
        vec2s end = {
            {ty_vec3_dot(ends[i], projection->across), ty_vec3_dot(ends[i], projection->up)}};
        low = glms_vec2_minv(low, end);
        high = glms_vec2_maxv(high, end);
    }
    float size = fmaxf(high.x - low.x, high.y - low.y) + 2 * body_radius * girth * type->height;
    return (vec4s){{(low.x + high.x) / 2, (low.y + high.y) / 2, size, 0}};
}

static void queue_soldiers(const impostor_atlas_t *atlas, const projection_t *projection, int band,
                           batch_set_t *batches) {
    const figure_t *figure = atlas->type->low_detail;
    float emphasis = atlas->emphases[band], girth = emphasised_girth(emphasis);
    ty_vec3 away = ty_vec3_cross(V3(0, 1, 0), projection->across);
    away = ty_vec3_scale(away, 1 / ty_vec3_dot(away, projection->up));
    for (int row = 0; row < IMPOSTOR_POSES; row++) {
        pose_t pose = row == 0
                          ? clip_sample(atlas->type->idle, 0)
                          : clip_sample(atlas->type->walk, (float)(row - 1) / (IMPOSTOR_POSES - 1));
        float y = ((float)(band * IMPOSTOR_POSES + row) + 0.5f) * IMPOSTOR_CELL_METRES;
        for (int facing = 0; facing < IMPOSTOR_FACINGS; facing++) {
            float x = ((float)facing + 0.5f) * IMPOSTOR_CELL_METRES;
            ty_vec3 feet = v3_step(ty_vec3_scale(projection->across, x - atlas->frames[band].x),
                                   away, y - atlas->frames[band].y);
            transform_t joints[MAX_JOINTS];
            figure_place(figure, &pose,
                         PLACE(.at = feet, .yaw = TY_TAU * (float)facing / IMPOSTOR_FACINGS,
                               .stretch = {girth, 1, girth}),
                         joints);
            for (int j = 0; j < figure->joint_count; j++) {
                if (figure->joints[j].model) {
                    batch_add(batch_find(batches, figure->joints[j].model), &joints[j],
                              (material_t){.tint = atlas->tint, .emphasis = emphasis});
                }
            }
        }
    }
}

static void apply_projection(const projection_t *projection, pass_uniforms_t pass) {
    const float scale = 2.0f / (IMPOSTOR_FACINGS * IMPOSTOR_CELL_METRES);
    // Along a ray that looks down, height alone says what is in front.
    transform_t rows = {.col = {glms_vec4(v3_to_glm(ty_vec3_scale(projection->across, scale)), -1),
                                glms_vec4(v3_to_glm(ty_vec3_scale(projection->up, scale)), -1),
                                {{0, -1.0f / IMPOSTOR_CELL_METRES, 0, 0}},
                                {{0, 0, 0, 1}}}};
    pass.to_clip = glms_mat4_transpose(rows);
    pass.eye = glms_vec4(v3_to_glm(ty_vec3_scale(projection->view_ray, -far_away)), 0);
    pass.viewport = (vec4s){{0, 0, ATLAS_SIZE, ATLAS_SIZE}};
    pass.air.y = 0;
    pass_apply(&pass);
}

static void bake(impostor_atlas_t *atlas, const pass_uniforms_t *pass, batch_set_t *batches,
                 shader_set_t *shaders) {
    glBindFramebuffer(GL_FRAMEBUFFER, atlas->framebuffer);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int band = 0; band < IMPOSTOR_BANDS; band++) {
        projection_t projection = project_band(pass, band);
        atlas->view_rays[band] = projection.view_ray;
        atlas->emphases[band] = band_emphasis(pass, band);
        atlas->frames[band] = soldier_frame(
            &projection, atlas->type, emphasised_girth(atlas->emphases[band]), xyz(pass->to_sun));
        queue_soldiers(atlas, &projection, band, batches);
        apply_projection(&projection, *pass);
        GLuint program = shader_use(shaders, SHADER_SILHOUETTE);
        glUniform1f(glGetUniformLocation(program, "head_height"), atlas->type->height);
        batch_set_draw(batches);
        shader_use(shaders, SHADER_UNSHADOWED);
        batch_set_draw(batches);
        batch_set_clear(batches);
    }
    gpu_discard(atlas->gpu, GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT);
    gpu_bind_texture(UNIT_PICTURE, atlas->texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    memset(atlas->copied, 0, sizeof atlas->copied);
}

void impostor_atlas_update(impostor_atlas_t *atlas, const army_t *army, const pass_uniforms_t *pass,
                           batch_set_t *batches, shader_set_t *shaders) {
    if (!atlas->texture) {
        atlas->texture = gpu_texture(UNIT_PICTURE, GL_RGBA8, ATLAS_SIZE, ATLAS_SIZE, IMPOSTOR_MIPS);
        glGenerateMipmap(GL_TEXTURE_2D);
        glGenFramebuffers(1, &atlas->reader);
        atlas->framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, atlas->texture);
        atlas->depth = gpu_attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, ATLAS_SIZE,
                                          ATLAS_SIZE, 0);
    }
    bool stale = atlas->type != army->type ||
                 memcmp(&atlas->tint, &army->tint, sizeof(color_t)) != 0 ||
                 !glms_vec4_eqv(atlas->sun, pass->sun);
    for (int band = 0; band < IMPOSTOR_BANDS; band++) {
        stale |= fabsf(atlas->emphases[band] - band_emphasis(pass, band)) > max_emphasis_change;
        stale |=
            ty_vec3_distance(atlas->view_rays[band], project_band(pass, band).view_ray) > max_turn;
    }
    if (stale) {
        atlas->type = army->type;
        atlas->tint = army->tint;
        atlas->sun = pass->sun;
        bake(atlas, pass, batches, shaders);
    }
}

static bool is_clear(const uint32_t *texel) {
    return ((const uint8_t *)texel)[3] < min_alpha;
}

/// Copies one cell out of a mip, with a clear border, and finds where each row has anything.
static void copy_cell(impostor_mip_t *copy, const uint32_t *corner, int size) {
    int padded = size + 2;
    uint32_t *texels = ARRAY_EXTEND(&copy->texels, padded * padded);
    texel_span_t *spans = ARRAY_EXTEND(&copy->spans, padded);
    memset(texels, 0, sizeof *texels * (size_t)(padded * padded));
    spans[0] = spans[padded - 1] = (texel_span_t){.first = (uint8_t)padded};
    for (int y = 1; y <= size; y++, corner += size * IMPOSTOR_FACINGS) {
        int first = 0, end = size;
        while (first < size && is_clear(&corner[first])) {
            first++;
        }
        while (end > first && is_clear(&corner[end - 1])) {
            end--;
        }
        memcpy(&texels[y * padded + 1], corner, sizeof *texels * (size_t)size);
        spans[y] = first < end ? (texel_span_t){(uint8_t)(first + 1), (uint8_t)end} : spans[0];
    }
}

void impostor_atlas_read_back(impostor_atlas_t *atlas, int mip) {
    impostor_mip_t *copy = &atlas->copies[mip];
    if (atlas->copied[mip]) {
        return;
    }
    int size = IMPOSTOR_CELL_TEXELS >> mip, width = ATLAS_SIZE >> mip;
    ARRAY(uint32_t) pixels = {0};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, atlas->reader);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, atlas->texture,
                           mip);
    glReadPixels(0, 0, width, width, GL_RGBA, GL_UNSIGNED_BYTE,
                 ARRAY_EXTEND(&pixels, width * width));
    copy->texels.count = copy->spans.count = 0;
    for (int row = 0; row < IMPOSTOR_BANDS * IMPOSTOR_POSES; row++) {
        for (int facing = 0; facing < IMPOSTOR_FACINGS; facing++) {
            copy_cell(copy, &pixels.items[(row * width + facing) * size], size);
        }
    }
    free(pixels.items);
    atlas->copied[mip] = true;
}

void impostor_atlas_free(impostor_atlas_t *atlas, bool has_context) {
    if (has_context) {
        glDeleteFramebuffers(2, (GLuint[]){atlas->framebuffer, atlas->reader});
        glDeleteRenderbuffers(1, &atlas->depth);
        glDeleteTextures(1, &atlas->texture);
    }
    for (int mip = 0; mip < IMPOSTOR_MIPS; mip++) {
        free(atlas->copies[mip].texels.items);
        free(atlas->copies[mip].spans.items);
    }
}
