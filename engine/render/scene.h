// What to draw this frame. A game's view fills it, with no GL, and the renderer reads it.
#ifndef ENGINE_RENDER_SCENE_H
#define ENGINE_RENDER_SCENE_H

#include "engine/render/army.h"
#include "engine/render/camera.h"
#include "engine/render/culling.h"
#include "engine/render/environment.h"
#include "engine/render/quality.h"

/// How one instance of a model is drawn. Zero is plain.
typedef struct material {
    color_t tint;   ///< Multiplies the tinted parts. Zero leaves them as painted.
    float glow;     ///< From 0 to 1: brightens it and lifts it out of shade.
    float emphasis; ///< From 0 to 1: draws all of its colours towards the tint, for a far soldier.
    float fade;     ///< From 0, solid, to 1, invisible. What is faded casts no shadow.
    bool no_shadow; ///< It casts none.
} material_t;

#define PLAIN ((material_t){0})

typedef struct instance {
    transform_t transform;
    const model_t *model;
    material_t material;
} instance_t;

/// A corner of an unlit, translucent triangle.
typedef struct effect_vertex {
    ty_vec3 position;
    ty_vec2 offset; ///< The triangle is cut away where this is longer than 1.
    float softness; ///< From 0, a crisp edge there, to 1, a glow that fades from the centre.
    color_t tint;
} effect_vertex_t;

/// Three to a triangle.
typedef ARRAY(effect_vertex_t) effect_list_t;

typedef struct scene {
    int width, height;
    float pixel_ratio; ///< Pixels to a unit of the interface. Zero means 1.
    quality_t quality;
    camera_t camera; ///< Set this before adding anything: effects face it.
    camera_t inset;  ///< Drawn over the view if its viewport has an area.
    environment_t environment;
    ty_vec3 shadow_centre; ///< Shadows fall within this sphere: the smaller, the sharper.
    float shadow_radius;   ///< Zero for none.

    ARRAY(instance_t) instances;
    ARRAY(army_t) armies;
    mesh_t cloth;
    effect_list_t effects; ///< Drawn in order, after all that is solid.
} scene_t;

/// Null if memory runs out.
scene_t *scene_create(void);
void scene_destroy(scene_t *scene);

/// Empties the scene, for a frame of this many pixels. One left empty is drawn black.
void scene_begin(scene_t *scene, int width, int height, quality_t quality);

/// The whole frame.
rect_t scene_viewport(const scene_t *scene);

void scene_add_model(scene_t *scene, const model_t *model, transform_t transform,
                     material_t material);
void scene_add_figure(scene_t *scene, const figure_t *figure, const pose_t *pose,
                      transform_t transform, material_t material);
void scene_add_army(scene_t *scene, army_t army);

/// A lit, two-sided sheet through a grid of points, given row by row, that casts a shadow: a cape
/// or a flag. `colors` holds a colour for each of the rows - 1 strips between them.
void scene_add_cloth(scene_t *scene, const ty_vec3 *points, int columns, int rows,
                     const color_t *colors);

#endif
