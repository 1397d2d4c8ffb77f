// Photographs a soldier for his sprites. The pictures come from the same model and light as a near
// soldier, so he keeps his colour, and their mips are true averages, so ranks show no moiré.
//
// Each band of the screen gets the parallel projection that perspective has there. Soldiers are
// stood on the ground at the spots which that projection takes to their cells.
#include "engine/render/impostor_atlas.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHEET_SIZE = IMPOSTOR_FACINGS * IMPOSTOR_CELL_TEXELS
};

static const float stale_turn = 0.06f;  // Radians that the view may turn before new pictures.
static const float least_tilt = 0.08f;  // Radians down. Flatter than this, shadows do not show.
static const float body_radius = 0.24f; // Of his height.
static const float spear_height = 1.2f; // Of his height.
static const int faintest_alpha = 6;
static const float far_away = 1e5f;

/// Takes a point to metres across and up a picture, and depth into it.
typedef struct projection {
    ty_vec3 across, up, sight;
} projection_t;

static ty_vec3 xyz(vec4s v) {
    return V3(v.x, v.y, v.z);
}

static projection_t project_band(const pass_uniforms_t *seen, int band) {
    ty_vec3 right = ty_vec3_normalize(xyz(seen->ray_right));
    ty_vec3 up = ty_vec3_normalize(xyz(seen->ray_up)), forward = ty_vec3_cross(up, right);
    float clip_y = ((float)band + 0.5f) / IMPOSTOR_BANDS * 2 - 1;
    float slope = ty_vec3_dot(v3_step(xyz(seen->ray_centre), xyz(seen->ray_up), clip_y), up);
    slope = fminf(slope, (-least_tilt - forward.y) / fmaxf(up.y, 0.01f));
    return (projection_t){right, v3_step(up, forward, -slope),
                          ty_vec3_normalize(v3_step(forward, up, slope))};
}

/// The square, about the feet, that holds the soldier and his shadow.
static vec4s frame_soldier(const projection_t *lens, const soldier_type_t *kind, ty_vec3 to_sun) {
    ty_vec3 head = V3(0, kind->height, 0);
    ty_vec3 ends[] = {ty_vec3_scale(head, spear_height),
                      v3_step(head, to_sun, -kind->height / to_sun.y)};
    vec2s low = {0}, high = {0};
    for (int i = 0; i < 2; i++) {
        vec2s end = {{ty_vec3_dot(ends[i], lens->across), ty_vec3_dot(ends[i], lens->up)}};
        low = glms_vec2_minv(low, end);
        high = glms_vec2_maxv(high, end);
    }
    float size = fmaxf(high.x - low.x, high.y - low.y) + 2 * body_radius * kind->height;
    return (vec4s){{(low.x + high.x) / 2, (low.y + high.y) / 2, size, 0}};
}

static void stand_soldiers(const impostor_atlas_t *sheet, const projection_t *lens, int band,
                           batch_set_t *batches) {
    const figure_t *figure = sheet->type->low_detail;
    ty_vec3 away = ty_vec3_cross(V3(0, 1, 0), lens->across);
    away = ty_vec3_scale(away, 1 / ty_vec3_dot(away, lens->up));
    for (int stance = 0; stance < IMPOSTOR_POSES; stance++) {
        pose_t pose = muster_sprite_pose(sheet->type, stance);
        float y = ((float)(band * IMPOSTOR_POSES + stance) + 0.5f) * IMPOSTOR_CELL_METRES;
        for (int facing = 0; facing < IMPOSTOR_FACINGS; facing++) {
            float x = ((float)facing + 0.5f) * IMPOSTOR_CELL_METRES;
            ty_vec3 feet = v3_step(ty_vec3_scale(lens->across, x - sheet->frames[band].x), away,
                                   y - sheet->frames[band].y);
            transform_t joints[MAX_JOINTS];
            figure_place(figure, &pose,
                         PLACE(.at = feet, .yaw = TY_TAU * (float)facing / IMPOSTOR_FACINGS),
                         joints);
            for (int j = 0; j < figure->joint_count; j++) {
                if (figure->joints[j].model) {
                    batch_add(batch_find(batches, figure->joints[j].model), &joints[j],
                              (material_t){.tint = sheet->tint});
                }
            }
        }
    }
}

static void apply_projection(const projection_t *lens, pass_uniforms_t pass) {
    const float scale = 2.0f / (IMPOSTOR_FACINGS * IMPOSTOR_CELL_METRES);
    // Along a ray that looks down, height alone says what is in front.
    transform_t rows = {.col = {glms_vec4(v3_to_glm(ty_vec3_scale(lens->across, scale)), -1),
                                glms_vec4(v3_to_glm(ty_vec3_scale(lens->up, scale)), -1),
                                {{0, -1.0f / IMPOSTOR_CELL_METRES, 0, 0}},
                                {{0, 0, 0, 1}}}};
    pass.to_clip = glms_mat4_transpose(rows);
    pass.eye = glms_vec4(v3_to_glm(ty_vec3_scale(lens->sight, -far_away)), 0);
    pass.viewport = (vec4s){{0, 0, SHEET_SIZE, SHEET_SIZE}};
    pass.air.y = 0;
    pass_apply(&pass);
}

static void take_pictures(impostor_atlas_t *sheet, const pass_uniforms_t *seen,
                          batch_set_t *batches, shader_set_t *shaders) {
    glBindFramebuffer(GL_FRAMEBUFFER, sheet->framebuffer);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    for (int band = 0; band < IMPOSTOR_BANDS; band++) {
        projection_t lens = project_band(seen, band);
        sheet->sights[band] = lens.sight;
        sheet->frames[band] = frame_soldier(&lens, sheet->type, xyz(seen->to_sun));
        stand_soldiers(sheet, &lens, band, batches);
        apply_projection(&lens, *seen);
        GLuint program = shader_use(shaders, SHADER_SILHOUETTE);
        glUniform1f(glGetUniformLocation(program, "head_height"), sheet->type->height);
        batch_set_draw(batches);
        shader_use(shaders, SHADER_UNSHADOWED);
        batch_set_draw(batches);
        batch_set_clear(batches);
    }
    gpu_bind_texture(UNIT_PICTURE, sheet->texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    memset(sheet->copied, 0, sizeof sheet->copied);
}

void impostor_atlas_update(impostor_atlas_t *sheet, const army_t *company,
                           const pass_uniforms_t *seen, batch_set_t *batches,
                           shader_set_t *shaders) {
    if (!sheet->texture) {
        sheet->texture =
            gpu_texture(UNIT_PICTURE, GL_RGBA8, SHEET_SIZE, SHEET_SIZE, IMPOSTOR_LEVELS);
        glGenerateMipmap(GL_TEXTURE_2D);
        glGenFramebuffers(1, &sheet->reader);
        sheet->framebuffer = gpu_framebuffer(GL_COLOR_ATTACHMENT0, sheet->texture);
        sheet->depth = gpu_attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT16, SHEET_SIZE,
                                          SHEET_SIZE, 0);
    }
    bool stale =
        sheet->type != company->type || memcmp(&sheet->tint, &company->tint, sizeof(color_t)) != 0;
    for (int band = 0; band < IMPOSTOR_BANDS; band++) {
        stale |= ty_vec3_distance(sheet->sights[band], project_band(seen, band).sight) > stale_turn;
    }
    if (stale) {
        sheet->type = company->type;
        sheet->tint = company->tint;
        take_pictures(sheet, seen, batches, shaders);
    }
}

/// Or so nearly that it is not worth painting at the end of a row.
static bool is_clear(const uint32_t *texel) {
    return ((const uint8_t *)texel)[3] < faintest_alpha;
}

/// Copies one cell out of a mip, with a clear border, and finds where each row has anything.
static void copy_cell(sprite_texels_t *copy, const uint32_t *corner, int size) {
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

void impostor_atlas_read_back(impostor_atlas_t *sheet, int mip) {
    sprite_texels_t *copy = &sheet->copies[mip];
    if (sheet->copied[mip]) {
        return;
    }
    int size = IMPOSTOR_CELL_TEXELS >> mip, width = SHEET_SIZE >> mip;
    ARRAY(uint32_t) pixels = {0};
    glBindFramebuffer(GL_READ_FRAMEBUFFER, sheet->reader);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, sheet->texture,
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
    sheet->copied[mip] = true;
}

void impostor_atlas_free(impostor_atlas_t *sheet, bool context_lives) {
    if (context_lives) {
        glDeleteFramebuffers(2, (GLuint[]){sheet->framebuffer, sheet->reader});
        glDeleteRenderbuffers(1, &sheet->depth);
        glDeleteTextures(1, &sheet->texture);
    }
    for (int mip = 0; mip < IMPOSTOR_LEVELS; mip++) {
        free(sheet->copies[mip].texels.items);
        free(sheet->copies[mip].spans.items);
    }
}
