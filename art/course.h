// The pieces of a drill course. The march is along -Z, and each stands on the ground at its origin.
#ifndef ART_COURSE_H
#define ART_COURSE_H

#include "engine/render/scene.h"

#define GATE_HEIGHT 3.1f     ///< To the underside of the beam.
#define PORTCULLIS_LIFT 2.5f ///< How far the grille hangs above the ground while it is open.
#define TOWER_FLOOR 2.2f     ///< The height at which archers stand.
#define RIVER_HALF_WIDTH 3.5f
#define BRIDGE_HALF_LENGTH 4.65f

extern const model_t stakes_model, reeds_model;
extern const model_t gate_post_model; ///< Its pennant is tinted.
extern const model_t grille_model;    ///< Half a metre of portcullis, centred.
extern const model_t archer_tower_model, archer_model;
extern const model_t river_model;        ///< Runs along X, out of sight both ways.
extern const model_t parapet_model;      ///< One side of a bridge.
extern const model_t volley_arrow_model; ///< Its tip is at the origin, pointing along +Z.

// These are a metre along X, to be stretched.
extern const model_t gate_beam_model;
extern const model_t deck_model;

/// Adds a wall of stakes between two places on the ground, at `scale` times its usual size.
void course_stakes(scene_t *scene, ty_vec2 from, ty_vec2 to, float scale);

/// Adds the reeds of the river at `z`, but for those between two values of X.
void course_reeds(scene_t *scene, float z, float bare_from, float bare_to);

#endif
