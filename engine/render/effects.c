// Turns rings, lines, trails and particles into triangles.
#include "engine/render/effects.h"

static const float ring_pieces = 64;   // In a whole turn.
static const float dash_share = 0.6f;  // Of a dashed ring that is drawn.
static const float min_line_width = 2; // Pixels.
static const color_t contact_color = {16, 22, 30, 205};

static void add_quad(effect_list_t *effects, const effect_vertex_t corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    effect_vertex_t *added = ARRAY_EXTEND(effects, 6);
    for (int i = 0; i < 6; i++) {
        added[i] = corners[order[i]];
    }
}

/// A cross-section of a ribbon of quads.
typedef struct band_edge {
    ty_vec3 centre, to_edge;
    color_t tint;
} band_edge_t;

static void add_band(scene_t *scene, band_edge_t from, band_edge_t to) {
    add_quad(&scene->effects,
             (effect_vertex_t[]){{ty_vec3_sub(from.centre, from.to_edge), {-1, 0}, 0, from.tint},
                                 {ty_vec3_add(from.centre, from.to_edge), {1, 0}, 0, from.tint},
                                 {ty_vec3_add(to.centre, to.to_edge), {1, 0}, 0, to.tint},
                                 {ty_vec3_sub(to.centre, to.to_edge), {-1, 0}, 0, to.tint}});
}

static band_edge_t ring_edge(const ring_mark_t *band, float yaw) {
    ty_vec3 outward = {sinf(yaw), 0, cosf(yaw)};
    return (band_edge_t){v3_step(band->centre, outward, band->radius),
                         ty_vec3_scale(outward, band->width / 2), band->tint};
}

static void add_arc(scene_t *scene, const ring_mark_t *band, float start, float sweep) {
    int pieces = (int)ceilf(fabsf(sweep) / TY_TAU * ring_pieces);
    for (int i = 0; i < pieces; i++) {
        add_band(scene, ring_edge(band, start + sweep * (float)i / (float)pieces),
                 ring_edge(band, start + sweep * (float)(i + 1) / (float)pieces));
    }
}

void effect_ring(scene_t *scene, ring_mark_t band) {
    float sweep = band.sweep == 0 ? TY_TAU : band.sweep;
    if (band.dashes == 0) {
        add_arc(scene, &band, band.start, sweep);
    }
    for (int i = 0; i < band.dashes; i++) {
        float each = sweep / (float)band.dashes;
        add_arc(scene, &band, band.start + each * (float)i, each * dash_share);
    }
}

static void add_round(scene_t *scene, ty_vec3 centre, ty_vec3 across, ty_vec3 along, float softness,
                      color_t tint) {
    static const ty_vec2 offsets[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    effect_vertex_t corners[4];
    for (int i = 0; i < 4; i++) {
        ty_vec3 position = v3_step(v3_step(centre, across, offsets[i].x), along, offsets[i].y);
        corners[i] = (effect_vertex_t){position, offsets[i], softness, tint};
    }
    add_quad(&scene->effects, corners);
}

void effect_disc(scene_t *scene, ty_vec3 centre, float radius, float softness, color_t tint) {
    add_round(scene, centre, V3(radius, 0, 0), V3(0, 0, radius), softness, tint);
}

void effect_spot(scene_t *scene, ty_vec3 centre, float radius, float softness, color_t tint) {
    camera_axes_t axes = camera_get_axes(&scene->camera);
    add_round(scene, centre, ty_vec3_scale(axes.right, radius), ty_vec3_scale(axes.up, radius),
              softness, tint);
}

static band_edge_t line_edge(const scene_t *scene, ty_vec3 at, ty_vec3 direction, float width,
                             color_t tint) {
    ty_vec3 sight = ty_vec3_sub(at, scene->camera.eye);
    float min_width = min_line_width * ty_vec3_length(sight) / camera_focal_length(&scene->camera);
    return (band_edge_t){at,
                         ty_vec3_scale(ty_vec3_normalize(ty_vec3_cross(direction, sight)),
                                       fmaxf(width, min_width) / 2),
                         width < min_width ? color_fade(tint, width / min_width) : tint};
}

void effect_line(scene_t *scene, ty_vec3 from, ty_vec3 to, float width, color_t tint) {
    ty_vec3 direction = ty_vec3_sub(to, from);
    add_band(scene, line_edge(scene, from, direction, width, tint),
             line_edge(scene, to, direction, width, tint));
}

void effect_trail(scene_t *scene, const ty_vec3 *points, int count, float width, color_t tint) {
    band_edge_t previous = {0};
    for (int i = 0; i < count && count > 1; i++) {
        float share = (float)i / (float)(count - 1);
        ty_vec3 direction =
            ty_vec3_sub(points[i + 1 < count ? i + 1 : i], points[i > 0 ? i - 1 : i]);
        band_edge_t next =
            line_edge(scene, points[i], direction, width * share, color_fade(tint, share));
        if (i > 0) {
            add_band(scene, previous, next);
        }
        previous = next;
    }
}

void effect_quad(scene_t *scene, const ty_vec3 corners[4], const color_t tints[4]) {
    effect_vertex_t vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = (effect_vertex_t){.position = corners[i], .tint = tints[i]};
    }
    add_quad(&scene->effects, vertices);
}

/// A rounded rectangle in nine slices, or in fewer where it has no reach.
void effect_contact_shade(effect_list_t *effects, const transform_t *transform, ty_vec2 reach,
                          float margin, float strength) {
    static const float sides[] = {-1, -1, 1, 1}, offsets[] = {-1, 0, 0, 1};
    color_t tint = color_fade(contact_color, strength);
    int x_step = reach.x > 0 ? 1 : 3, z_step = reach.y > 0 ? 1 : 3;
    for (int z = 0; z < 3; z += z_step) {
        for (int x = 0; x < 3; x += x_step) {
            effect_vertex_t corners[4];
            for (int i = 0; i < 4; i++) {
                int column = x + (i == 1 || i == 2) * x_step, row = z + (i >= 2) * z_step;
                ty_vec3 local = {sides[column] * reach.x + offsets[column] * margin, -0.001f,
                                 sides[row] * reach.y + offsets[row] * margin};
                corners[i] = (effect_vertex_t){
                    transform_point(*transform, local), {offsets[column], offsets[row]}, 1, tint};
            }
            add_quad(effects, corners);
        }
    }
}
