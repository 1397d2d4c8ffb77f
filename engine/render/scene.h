// What to draw this frame. A game's view fills it, with no GL, and the renderer reads it.
#ifndef ENGINE_RENDER_SCENE_H
#define ENGINE_RENDER_SCENE_H

#include "engine/render/army.h"
#include "engine/render/camera.h"
#include "engine/render/environment.h"
#include "engine/render/quality.h"
#include "engine/render/visibility.h"

/// How one instance of a model is drawn. Zero is plain.
typedef struct material {
    color_t tint;   ///< Multiplies the tinted parts. Zero leaves them as painted.
    float glow;     ///< From 0 to 1: brightens it and lifts it out of shade.
    float fade;     ///< From 0, solid, to 1, invisible. What is faded casts no shadow.
    bool no_shadow; ///< It casts none.
} material_t;

#define PLAIN ((material_t){0})

typedef struct instance {
    transform_t place;
    const model_t *shape;
    material_t style;
} instance_t;

/// A corner of an unlit, translucent triangle.
typedef struct effect_vertex {
    ty_vec3 position;
    ty_vec2 offset; ///< The triangle is cut away where this is longer than 1.
    float softness; ///< From 0, a crisp edge there, to 1, a glow that fades from the centre.
    color_t tint;
} effect_vertex_t;

typedef struct scene {
    int width, height;
    quality_t level;
    camera_t view;  ///< Set this before adding anything: effects face it.
    camera_t inset; ///< Drawn over the view if its viewport has an area.
    environment_t surroundings;
    ty_vec3 shadow_centre; ///< Shadows fall within this sphere: the smaller, the sharper.
    float shadow_radius;
    upright_disc_t cover; ///< Lies within something solid, so what is behind it need not be drawn.

    LIST(instance_t) instances;
    LIST(army_t) armies;
    mesh_t cloth;
    LIST(effect_vertex_t) effects; ///< Three a triangle, drawn in order after all that is solid.
} scene_t;

/// Null if memory runs out.
scene_t *scene_create(void);
void scene_destroy(scene_t *stage);

/// Empties the scene, for a frame of this many pixels. One left empty is drawn black.
void scene_begin(scene_t *stage, int width, int height, quality_t level);

/// The whole frame.
rect_t scene_viewport(const scene_t *stage);

void scene_add_model(scene_t *stage, const model_t *shape, transform_t place, material_t style);
void scene_add_figure(scene_t *stage, const figure_t *body, const pose_t *posed, transform_t place,
                      material_t style);
void scene_add_army(scene_t *stage, army_t company);

/// A lit, two-sided sheet through a grid of points, given row by row, that casts a shadow: a cape
/// or a flag. `paints` holds a colour for each of the rows - 1 strips between them.
void scene_add_cloth(scene_t *stage, const ty_vec3 *points, int columns, int rows,
                     const color_t *paints);

#endif
