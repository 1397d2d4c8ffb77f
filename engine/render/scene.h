// What to draw this frame. A game's view fills it, with no GL, and the renderer reads it.
#ifndef ENGINE_RENDER_SCENE_H
#define ENGINE_RENDER_SCENE_H

#include "engine/render/army.h"
#include "engine/render/camera.h"
#include "engine/render/environment.h"
#include "engine/render/quality.h"
#include "engine/render/visibility.h"

/// How one instance of a model is drawn. Zero is plain.
typedef struct look {
    color dye;      ///< Multiplies the dyed parts. Zero leaves them as painted.
    float glow;     ///< From 0 to 1: brightens it and lifts it out of shade.
    float fade;     ///< From 0, solid, to 1, invisible. What is faded casts no shadow.
    bool no_shadow; ///< It casts none.
} look;

#define PLAIN ((look){0})

typedef struct instance {
    transform place;
    const model *shape;
    look style;
} instance;

/// A corner of an unlit, translucent triangle.
typedef struct effect_vertex {
    ty_vec3 position;
    ty_vec2 offset; ///< The triangle is cut away where this is longer than 1.
    float softness; ///< From 0, a crisp edge there, to 1, a glow that fades from the centre.
    color tint;
} effect_vertex;

typedef struct scene {
    int width, height;
    quality level;
    camera view;  ///< Set this before adding anything: effects face it.
    camera inset; ///< Drawn over the view if its viewport has an area.
    environment surroundings;
    ty_vec3 shadow_centre; ///< Shadows fall within this sphere: the smaller, the sharper.
    float shadow_radius;
    upright_disc cover; ///< Lies within something solid, so what is behind it need not be drawn.

    LIST(instance) instances;
    LIST(army) armies;
    mesh cloth;
    LIST(effect_vertex) effects; ///< Three a triangle, drawn in order after all that is solid.
} scene;

/// Null if memory runs out.
scene *scene_create(void);
void scene_destroy(scene *stage);

/// Empties the scene, for a frame of this many pixels. One left empty is drawn black.
void scene_begin(scene *stage, int width, int height, quality level);

/// The whole frame.
rect scene_viewport(const scene *stage);

void scene_add_model(scene *stage, const model *shape, transform place, look style);
void scene_add_figure(scene *stage, const figure *body, const pose *posed, transform place,
                      look style);
void scene_add_army(scene *stage, army company);

/// A lit, two-sided sheet through a grid of points, given row by row, that casts a shadow: a cape
/// or a flag. `paints` holds a colour for each of the rows - 1 strips between them.
void scene_add_cloth(scene *stage, const ty_vec3 *points, int columns, int rows,
                     const color *paints);

#endif
