// The models that a landscape is made of. Each stands on its origin.
#ifndef ART_SCENERY_LANDMARKS_H
#define ART_SCENERY_LANDMARKS_H

#include "art/kit.h"

#define STRETCH_LENGTH 8.0f ///< Of a river's stretch, along X and centred.
#define STRETCH_RADIUS 5.0f ///< From its middle to each shore.

enum {
    WATER_VARIANTS = 3
};
extern const model_t water_models[WATER_VARIANTS], ford_model;

#define HOUSE_WIDTH 7.0f  ///< Along X, where it joins its neighbours.
#define HOUSE_RADIUS 4.0f ///< From its middle to its front and back.

enum {
    HOUSE_VARIANTS = 3
};
extern const model_t house_models[HOUSE_VARIANTS]; ///< The roof takes the tint.

#define RAMPART_LENGTH 4.0f ///< Along X and centred. It is 1 m from its middle to each face.
#define GATEWAY_LENGTH 10.0f
#define WALL_TOWER_RADIUS 2.6f

extern const model_t rampart_model, gateway_model, well_model;
extern const model_t wall_tower_model, keep_model; ///< The roof takes the tint.

/// Flat, tinted and 1 m from the middle to the edge.
extern const model_t ground_square_model, ground_disc_model;
extern const model_t cobbles_model;

#endif
