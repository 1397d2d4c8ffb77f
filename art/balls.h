// What the knight swings at: balls and barrels.
#ifndef ART_BALLS_H
#define ART_BALLS_H

#include "engine/render/mesh.h"

enum {
    BALL_DESIGNS = 7
};

/// Of radius 1, about the origin. Each has a pattern of its own, so colour is never needed.
extern const model_t ball_models[BALL_DESIGNS];

/// Of radius 1, standing on the origin.
extern const model_t barrel_model;

#endif
