// The mesh kit: a model is a table of parts, each a simple solid with a colour and a place.
//
//     static const part_t keg_parts[] = {
//         {"staves", LATHE({0.3f, 0}, {0.4f, 0.5f}, {0.3f, 1}), .paint = PAINT_TIMBER},
//         {"handle", BOX(0.1f, 0.05f, 0.2f), .at = {0.4f, 0.6f, 0}, .mirror = true,
//          .paint = PAINT_STEEL, .shine = 1},
//     };
//     const model_t keg_model = MODEL(keg_parts);
#ifndef ART_KIT_H
#define ART_KIT_H

#include "art/palette.h"
#include "engine/render/figure.h"

/// A point of an outline.
typedef struct kit_point {
    float x, y;
} kit_point_t;

typedef enum solid_kind {
    SOLID_BOX,
    SOLID_BALL,
    SOLID_LATHE,
    SOLID_EXTRUSION,
    SOLID_ROD,
    SOLID_MODEL,
} solid_kind_t;

typedef struct part {
    const char *name;

    // Set by one of the macros below.
    const model_t *other;
    const kit_point_t *outline;
    int point_count;
    solid_kind_t kind;
    ty_vec3 size;

    ty_vec3 from, to; ///< The ends of a rod.
    int sides;        ///< Round a ball, lathe or rod. Zero means 8.
    float bevel;      ///< Metres cut from the edges of a box or an extrusion.
    float taper;      ///< The share of its width that a box loses at the top, or a rod at its end.

    ty_vec3 stretch;        ///< Applied first. Zero means 1.
    float pitch, yaw, roll; ///< Degrees about X, Y and Z, as for a placement.
    ty_vec3 at;
    int copies;   ///< Zero means 1. Each copy is `step` and `spin` on from the last.
    ty_vec3 step; ///< Metres.
    float spin;   ///< Degrees about the model's Y axis.

    uint32_t paint;  ///< From the palette. On a PIECE, it colours the tinted parts.
    uint32_t stripe; ///< If not zero, the paint of every other side of a ball, lathe or rod.
    float shine;     ///< From 0, matt, to 1, polished.
    float glow;      ///< From 0 to 1: how far it ignores shade.
    float sway;      ///< From 0 to 1: how far it stirs in the breeze, away from its own origin.

    bool open;   ///< Leaves the ends of a lathe or rod uncapped, where they are never seen.
    bool smooth; ///< Shades a ball, lathe or rod as round and not in facets.
    bool mirror; ///< Adds the reflection in X of every copy.
    bool tinted; ///< The instance's tint multiplies the paint, so white takes it exactly.
} part_t;

#define KIT_OUTLINE(...)                           \
    .outline = (const kit_point_t[]){__VA_ARGS__}, \
    .point_count = TY_COUNT_OF(((const kit_point_t[]){__VA_ARGS__}))

/// Centred, with these full sizes.
#define BOX(x, y, z) .kind = SOLID_BOX, .size = {x, y, z}
/// Centred, with these radii.
#define BALL(x, y, z) .kind = SOLID_BALL, .size = {x, y, z}
/// An outline of {radius, height} from the bottom up, turned about Y. Its ends are capped.
#define LATHE(...) .kind = SOLID_LATHE, KIT_OUTLINE(__VA_ARGS__)
/// An outline of {x, y} that does not cross itself, made `depth` thick about Z = 0.
#define EXTRUSION(depth, ...) \
    .kind = SOLID_EXTRUSION, .size = {0, 0, depth}, KIT_OUTLINE(__VA_ARGS__)
/// A round bar between `.from` and `.to`.
#define ROD(radius) .kind = SOLID_ROD, .size = {radius, 0, 0}
/// Another model, as a part of this one.
#define PIECE(piece) .kind = SOLID_MODEL, .other = &(piece)

/// In place of a paint: exactly the colour of the instance's tint.
#define TINTED .paint = PAINT_WHITE, .tinted = true

/// In place of a joint's model: an array of them.
#define VARIANTS(models) .model = (models), .variant_count = TY_COUNT_OF(models)

/// Initialisers from tables of parts, joints and keys.
#define MODEL(parts) \
    { .build = kit_build, .recipe = (parts), .count = TY_COUNT_OF(parts) }
#define FIGURE(table) \
    { .joints = (table), .joint_count = TY_COUNT_OF(table) }
#define CLIP_ONCE(table) \
    { .keys = (table), .key_count = TY_COUNT_OF(table) }
#define CLIP_LOOP(table) \
    { .keys = (table), .key_count = TY_COUNT_OF(table), .loops = true }

/// Builds a MODEL.
void kit_build(mesh_t *out, const model_t *self);

/// Adds one part, for a model that is built by a function of its own.
void kit_add(mesh_t *out, const part_t *part);

#endif
