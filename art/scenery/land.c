// One mesh serves every field. It is built round a level square, in rings that lie further apart as
// they go out, and is stretched to fit.
#include "art/scenery/land.h"

#include "tiltyard/random.h"

// In metres, before stretching.
static const float level_reach = 50; // From the centre to the square's edge.
static const float first_gap = 5, gap_growth = 1.27f;
static const float max_height = 46, max_slope = 0.3f;
static const float foot_length = 35; // Over which the slope builds up, so that no crease shows.
static const float sunk = 0.08f;     // So that it comes up through the level ground at an angle.

static const float relief = 2.2f; // Slopes are lit as if this much steeper.

enum {
    RINGS = 17,
    SPOKES = 64
};

/// Tints of the grass, of which 0x80 leaves a channel as it is.
static const uint32_t meadows[] = {0x808080, 0x808080, 0x74797C, 0x8C867C, 0x9C8C80, 0x6A7480};

static float distance_outside(ty_vec2 point) {
    return fmaxf(fabsf(point.x), fabsf(point.y)) - level_reach;
}

/// Hills are waves over a plane that is squeezed outwards, so that the further ones are broader.
static float height_at(ty_vec2 point) {
    float outside = fmaxf(distance_outside(point), 0);
    ty_vec2 wave = ty_vec2_scale(point, 1 / (9 + 0.085f * ty_vec2_length(point)));
    float hills = 0.5f +
                  0.3f * sinf(wave.x + 1.3f * sinf(0.7f * wave.y)) * cosf(0.9f * wave.y + 1) +
                  0.2f * sinf(0.55f * wave.x - 0.8f * wave.y + 0.016f * outside);
    float envelope =
        max_height * tanhf(max_slope * outside * outside / (outside + foot_length) / max_height);
    return hills * envelope * (1 - glm_smoothstep(550, 800, outside)) - sunk;
}

static ty_vec3 ring_point(int ring, int spoke) {
    float yaw = TY_TAU * ((float)spoke + 0.5f * (float)ring) / SPOKES;
    ty_vec2 outward = {sinf(yaw), cosf(yaw)};
    float edge = level_reach / fmaxf(fabsf(outward.x), fabsf(outward.y));
    float beyond = first_gap * (powf(gap_growth, (float)ring) - 1) / (gap_growth - 1);
    ty_vec2 point = ty_vec2_scale(outward, edge + beyond);
    return V3(point.x, height_at(point), point.y);
}

static void build_land(mesh_t *out, const model_t *self) {
    (void)self;
    for (int i = 0; i < RINGS * SPOKES; i++) {
        int ring = i / SPOKES, spoke = i % SPOKES;
        ty_vec3 at = ring_point(ring, spoke);
        ty_vec3 normal = {relief * (at.y - height_at((ty_vec2){at.x + 1, at.z})), 1,
                          relief * (at.y - height_at((ty_vec2){at.x, at.z + 1}))};
        float pick = ty_random_at((uint64_t)(ring / 2), (uint64_t)((spoke + ring / 2) / 3));
        uint32_t meadow = meadows[ring < 2 ? 0 : (int)(pick * TY_COUNT_OF(meadows))];
        ARRAY_PUSH(&out->vertices,
                   (mesh_vertex_t){at, ty_vec3_normalize(normal), HEX(meadow), {0}});
        uint32_t here = (uint32_t)i, next = (uint32_t)(ring * SPOKES + (spoke + 1) % SPOKES);
        const uint32_t corners[] = {here, here + SPOKES, next, next, here + SPOKES, next + SPOKES};
        if (ring + 1 < RINGS) {
            memcpy(ARRAY_EXTEND(&out->indices, 6), corners, sizeof corners);
        }
    }
}

static const model_t land_model = {.build = build_land};

static ty_vec2 unstretched(const turf_t *ground, float x, float z) {
    return (ty_vec2){(x - ground->land_centre.x) / ground->land_stretch.x,
                     (z - ground->land_centre.z) / ground->land_stretch.z};
}

void land_surround(scene_t *scene, rect_t field) {
    const float min_stretch = 0.6f; // Of the other axis too, so that hills are not drawn out.
    turf_t *ground = &scene->environment.ground;
    ty_vec2 fit = {field.width / 2 / level_reach, field.height / 2 / level_reach};
    float least = min_stretch * fmaxf(1, fmaxf(fit.x, fit.y));
    ground->land = &land_model;
    ground->land_centre = V3(field.x + field.width / 2, 0, field.y + field.height / 2);
    ty_vec3 *stretch = &ground->land_stretch, eye = scene->camera.eye;
    *stretch = V3(fmaxf(fit.x, least), 0, fmaxf(fit.y, least));
    float eye_outside = fmaxf(distance_outside(unstretched(ground, eye.x, eye.z)), 1);
    // Round a small field the hills are lower still, so that the mountains show over them.
    float size = fminf(stretch->x, stretch->z);
    stretch->y = fminf(size * fminf(0.7f * size, 1), eye.y / (eye_outside * max_slope));
}

float land_height(const scene_t *scene, float x, float z) {
    const turf_t *ground = &scene->environment.ground;
    return ground->land ? fmaxf(0, ground->land_stretch.y * height_at(unstretched(ground, x, z)))
                        : 0;
}
