// A small supersampling rasteriser. A battle shows a few hundred of its 600,000 possible pictures
// at once, so each is painted when it is first wanted; here that needs no render target, and a CPU
// renderer never has to read one back.
#include "engine/render/impostor_bake.h"

#include "engine/render/occlusion.h"

static const float min_tilt = 0.08f;       // Radians down. Flatter than this, shadows do not show.
static const float min_sun_height = 0.55f; // A longer shadow would cost more than the soldier.
static const float shadow_shortening = 0.7f; // At full emphasis.
static const float nothing = -1e9f;          // The height of a sample that shows no face.

static ty_vec3 xyz(vec4s v) {
    return V3(v.x, v.y, v.z);
}

band_view_t band_view_of(const pass_uniforms_t *pass, int band) {
    float middle = ((float)band + 0.5f) / IMPOSTOR_BANDS * 2 - 1;
    ty_vec3 right = ty_vec3_normalize(xyz(pass->ray_right));
    ty_vec3 up = ty_vec3_normalize(xyz(pass->ray_up)), forward = ty_vec3_cross(up, right);
    ty_vec3 ray = v3_step(xyz(pass->ray_centre), xyz(pass->ray_up), middle);
    float slope = fminf(ty_vec3_dot(ray, up), (-min_tilt - forward.y) / fmaxf(up.y, 0.01f));
    float height = fmaxf(pass->eye.y, 1);
    return (band_view_t){right, v3_step(up, forward, -slope),
                         ty_vec3_normalize(v3_step(forward, up, slope)),
                         army_emphasis(pass->air.w, height, height / fmaxf(-ray.y, 1e-3f))};
}

/// One picture being painted.
typedef struct bake {
    impostor_baker_t *baker;
    const band_view_t *view;
    const pass_uniforms_t *pass;
    color_t tint;
    float emphasis;
    int columns, rows; ///< Of samples.
    float samples_per_metre;
    ty_vec2 corner; ///< Metres from the feet to the first sample's centre.
} bake_t;

static float tone_map(float light) {
    float power = light * light * light * light;
    return sqrtf(fmaxf(light, 0) / sqrtf(sqrtf(sqrtf(1 + power * power))));
}

/// The light of shaders/solid.glsl, less its rim and highlight, which are lost at this size.
static color_t lit_face(const bake_t *bake, const mesh_vertex_t *vertex, ty_vec3 normal,
                        float height) {
    const pass_uniforms_t *pass = bake->pass;
    const uint8_t paints[] = {vertex->color.r, vertex->color.g, vertex->color.b};
    const uint8_t tints[] = {bake->tint.r, bake->tint.g, bake->tint.b};
    float shine = vertex->surface.shine / 255.0f, openness = vertex->color.a / 255.0f;
    float glow = fmaxf(vertex->surface.glow / 255.0f, 0.3f * sqrtf(bake->emphasis));
    float occlusion = ty_lerp(0.45f, 1, openness) *
                      ty_clamp(0.66f + 0.6f * height + fmaxf(normal.y, 0), 0.66f, 1);
    // The last factor stands in for the shadows of helmet, shield and neighbours.
    float sunshine = fmaxf(ty_vec3_dot(normal, xyz(pass->to_sun)), 0) * (1 - 0.7f * glow) *
                     ty_lerp(0.7f, 1, openness) * glm_clamp_zo(0.2f + 0.5f * height);
    float towards_tint = 0.75f * bake->emphasis * (2 - bake->emphasis) * (1 - shine), albedo[3];
    for (int c = 0; c < 3; c++) {
        float tint = tints[c] / 255.0f;
        float paint = paints[c] / 255.0f * ty_lerp(1, tint, vertex->surface.tint / 255.0f);
        paint = ty_lerp(paint, tint, towards_tint);
        albedo[c] = paint * paint;
    }
    static const float bounce[] = {0.55f, 0, -0.45f};
    uint8_t lit[3];
    for (int c = 0; c < 3; c++) {
        float fill = ty_lerp(pass->ground_fill.raw[c], pass->sky_fill.raw[c], 0.5f + normal.y / 2);
        fill *= occlusion * (1 + 0.4f * shine) * (1 + (albedo[0] - albedo[2]) * bounce[c]);
        lit[c] = (uint8_t)(255 * tone_map(albedo[c] * (ty_lerp(fill, 1.2f, glow) +
                                                       pass->sun.raw[c] * sunshine)));
    }
    return (color_t){lit[0], lit[1], lit[2], 255};
}

/// Laid over grass, this colour gives exactly the grass in shade.
static color_t shadow_color(const bake_t *bake) {
    const pass_uniforms_t *pass = bake->pass;
    float lit[3], shaded[3];
    for (int c = 0; c < 3; c++) {
        float albedo = pass->grass.raw[c] * pass->grass.raw[c];
        shaded[c] = tone_map(albedo * pass->sky_fill.raw[c]);
        lit[c] = tone_map(albedo * (pass->sky_fill.raw[c] + pass->sun.raw[c] * pass->to_sun.y));
    }
    float kept = shaded[0] / fmaxf(lit[0], 1e-3f);
    float strength = 255 * (1 - 0.6f * bake->emphasis * bake->emphasis);
    return (color_t){0, (uint8_t)(strength * fmaxf(shaded[1] - lit[1] * kept, 0)),
                     (uint8_t)(strength * fmaxf(shaded[2] - lit[2] * kept, 0)),
                     (uint8_t)(strength * (1 - kept))};
}

/// A triangle in the picture, as metres across and up it, and height in the world.
typedef struct bake_triangle {
    ty_vec2 corners[3];
    float heights[3];
} bake_triangle_t;

static float double_area(const ty_vec2 corners[3]) {
    return ty_vec2_cross(ty_vec2_sub(corners[1], corners[0]), ty_vec2_sub(corners[2], corners[0]));
}

/// Tests each sample of the triangle's box against its three edges.
static void fill_triangle(const bake_t *bake, bake_triangle_t triangle, color_t color) {
    ty_vec2 *p = triangle.corners;
    for (int i = 0; i < 3; i++) {
        p[i] = ty_vec2_scale(ty_vec2_sub(p[i], bake->corner), bake->samples_per_metre);
    }
    float scale = 1 / double_area(p);
    int left = (int)(glm_max(glm_min(p[0].x, glm_min(p[1].x, p[2].x)), 0) + 0.999f);
    int bottom = (int)(glm_max(glm_min(p[0].y, glm_min(p[1].y, p[2].y)), 0) + 0.999f);
    int right = (int)glm_min(glm_max(p[0].x, glm_max(p[1].x, p[2].x)), (float)bake->columns - 1);
    int top = (int)glm_min(glm_max(p[0].y, glm_max(p[1].y, p[2].y)), (float)bake->rows - 1);
    ty_vec2 first = ty_vec2_scale(ty_vec2_sub(p[1], p[0]), scale);
    ty_vec2 second = ty_vec2_scale(ty_vec2_sub(p[2], p[0]), scale);
    const float *h = triangle.heights;
    for (int y = bottom; y <= top; y++) {
        bake_sample_t *row = &bake->baker->samples.items[y * bake->columns];
        for (int x = left; x <= right; x++) {
            ty_vec2 offset = {(float)x - p[0].x, (float)y - p[0].y};
            float u = ty_vec2_cross(offset, second), v = ty_vec2_cross(first, offset);
            float height = h[0] + u * (h[1] - h[0]) + v * (h[2] - h[0]);
            if (u >= 0 && v >= 0 && u + v <= 1 && height > row[x].height) {
                row[x] = (bake_sample_t){color, height};
            }
        }
    }
}

static void paint_mesh(const bake_t *bake, const mesh_t *mesh, const baked_corner_t *corners,
                       color_t shadow) {
    const float least_area = 1e-6f, below = nothing / 2;
    for (int i = 0; i < mesh->indices.count; i += 3) {
        const uint32_t *indices = &mesh->indices.items[i];
        const baked_corner_t *a = &corners[indices[0]], *b = &corners[indices[1]],
                             *c = &corners[indices[2]];
        bake_triangle_t cast = {{a->shadow, b->shadow, c->shadow}, {below, below, below}};
        if (double_area(cast.corners) > least_area) {
            fill_triangle(bake, cast, shadow);
        }
        bake_triangle_t seen = {{a->seen, b->seen, c->seen}, {a->world.y, b->world.y, c->world.y}};
        if (double_area(seen.corners) > least_area) {
            ty_vec3 normal = ty_vec3_normalize(
                ty_vec3_cross(ty_vec3_sub(b->world, a->world), ty_vec3_sub(c->world, a->world)));
            fill_triangle(bake, seen,
                          lit_face(bake, &mesh->vertices.items[indices[0]], normal,
                                   (a->world.y + b->world.y + c->world.y) / 3));
        }
    }
}

/// Valid until the next call.
static const mesh_t *mesh_of(impostor_baker_t *baker, const model_t *model) {
    static const mesh_t empty;
    if (!model) {
        return &empty;
    }
    for (int i = 0; i < baker->models.count; i++) {
        if (baker->models.items[i].model == model) {
            return &baker->models.items[i].mesh;
        }
    }
    built_model_t *built = ARRAY_EXTEND(&baker->models, 1);
    *built = (built_model_t){.model = model};
    model->build(&built->mesh, model);
    bake_occlusion(&built->mesh);
    return &built->mesh;
}

static ty_vec2 project(const band_view_t *view, ty_vec3 point) {
    return (ty_vec2){ty_vec3_dot(point, view->across), ty_vec3_dot(point, view->up)};
}

/// Fills the baker's corners, joint after joint.
static void project_figure(const bake_t *bake, const soldier_type_t *type,
                           const transform_t *joints) {
    impostor_baker_t *baker = bake->baker;
    ty_vec3 to_sun = xyz(bake->pass->to_sun);
    to_sun = ty_vec3_scale(V3(to_sun.x, 0, to_sun.z), (1 - shadow_shortening * bake->emphasis) /
                                                          fmaxf(to_sun.y, min_sun_height));
    baker->corners.count = 0;
    for (int j = 0; j < type->low_detail->joint_count; j++) {
        const mesh_t *mesh = mesh_of(baker, type->low_detail->joints[j].model);
        baked_corner_t *corners = ARRAY_EXTEND(&baker->corners, mesh->vertices.count);
        for (int i = 0; i < mesh->vertices.count; i++) {
            ty_vec3 at = transform_point(joints[j], mesh->vertices.items[i].position);
            ty_vec3 shadow = v3_step(V3(at.x, 0, at.z), to_sun, -glm_min(at.y, type->height));
            corners[i] = (baked_corner_t){at, project(bake->view, at), project(bake->view, shadow)};
        }
    }
}

/// Sizes the picture to hold the corners, and clears its samples.
static void frame_corners(bake_t *bake, float texels_per_metre, int per_texel) {
    impostor_baker_t *baker = bake->baker;
    ty_vec2 low = {0}, high = {0};
    for (int i = 0; i < baker->corners.count; i++) {
        ty_vec2 a = baker->corners.items[i].seen, b = baker->corners.items[i].shadow;
        low = (ty_vec2){glm_min(low.x, glm_min(a.x, b.x)), glm_min(low.y, glm_min(a.y, b.y))};
        high = (ty_vec2){glm_max(high.x, glm_max(a.x, b.x)), glm_max(high.y, glm_max(a.y, b.y))};
    }
    // What would only graze a further texel is cut off.
    ty_vec2 size = ty_vec2_scale(ty_vec2_sub(high, low), texels_per_metre);
    size = (ty_vec2){ty_clamp(ceilf(size.x - 0.2f), 1, MAX_PICTURE_SIDE - 2),
                     ty_clamp(ceilf(size.y - 0.2f), 1, MAX_PICTURE_SIDE - 2)};
    ty_vec2 inner_feet = ty_vec2_sub(ty_vec2_scale(size, 0.5f),
                                     ty_vec2_scale(ty_vec2_add(low, high), texels_per_metre / 2));
    baker->width = (int)size.x + 2;
    baker->height = (int)size.y + 2;
    baker->feet = (ty_vec2){inner_feet.x + 1, inner_feet.y + 1};
    bake->columns = (int)size.x * per_texel;
    bake->rows = (int)size.y * per_texel;
    bake->samples_per_metre = texels_per_metre * (float)per_texel;
    float half = 0.5f / (float)per_texel;
    bake->corner =
        ty_vec2_scale((ty_vec2){half - inner_feet.x, half - inner_feet.y}, 1 / texels_per_metre);
    int count = bake->columns * bake->rows;
    baker->samples.count = 0;
    bake_sample_t *samples = ARRAY_EXTEND(&baker->samples, count);
    for (int i = 0; i < count; i++) {
        samples[i] = (bake_sample_t){.height = nothing};
    }
}

static color_t mean_of(const bake_sample_t *first, int side, int columns) {
    int r = 0, g = 0, b = 0, a = 0, count = side * side;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            color_t color = first[y * columns + x].color;
            r += color.r, g += color.g, b += color.b, a += color.a;
        }
    }
    return a ? (color_t){(uint8_t)(r / count), (uint8_t)(g / count), (uint8_t)(b / count),
                         (uint8_t)(a / count)}
             : (color_t){0};
}

static void resolve(const bake_t *bake, int per_texel) {
    impostor_baker_t *baker = bake->baker;
    int count = baker->width * baker->height;
    baker->texels.count = 0;
    color_t *texels = ARRAY_EXTEND(&baker->texels, count);
    memset(texels, 0, (size_t)count * sizeof *texels);
    for (int y = 0; y < baker->height - 2; y++) {
        for (int x = 0; x < baker->width - 2; x++) {
            texels[(y + 1) * baker->width + x + 1] =
                mean_of(&baker->samples.items[(y * bake->columns + x) * per_texel], per_texel,
                        bake->columns);
        }
    }
}

void impostor_bake(impostor_baker_t *baker, const soldier_type_t *type, color_t tint,
                   impostor_picture_t picture, const band_view_t *view,
                   const pass_uniforms_t *pass) {
    static const int samples_per_texel[IMPOSTOR_MIPS] = {2, 2, 3, 5, 8}; // Each way.
    stance_t stance = stance_of_frame(picture.frame, IMPOSTOR_FRAME_COUNTS);
    bake_t bake = {.baker = baker,
                   .view = view,
                   .pass = pass,
                   .tint = tint.a ? tint : HEX(0xFFFFFF),
                   .emphasis = emphasis_share(type, stance.action) * view->emphasis};
    float girth = emphasised_girth(bake.emphasis);
    transform_t joints[MAX_JOINTS];
    stance_place(type, &stance,
                 PLACE(.yaw = TY_TAU * (float)picture.facing / IMPOSTOR_FACINGS,
                       .stretch = {girth, 1, girth}),
                 joints);
    project_figure(&bake, type, joints);
    frame_corners(&bake, (float)(IMPOSTOR_TEXELS_PER_METRE >> picture.mip),
                  samples_per_texel[picture.mip]);
    color_t shadow = shadow_color(&bake);
    const baked_corner_t *corners = baker->corners.items;
    for (int j = 0; j < type->low_detail->joint_count; j++) {
        const mesh_t *mesh = mesh_of(baker, type->low_detail->joints[j].model);
        paint_mesh(&bake, mesh, corners, shadow);
        corners += mesh->vertices.count;
    }
    resolve(&bake, samples_per_texel[picture.mip]);
}

void impostor_baker_free(impostor_baker_t *baker) {
    for (int i = 0; i < baker->models.count; i++) {
        mesh_free(&baker->models.items[i].mesh);
    }
    free(baker->models.items);
    free(baker->corners.items);
    free(baker->samples.items);
    free(baker->texels.items);
}
