// The things that furnish the tournament ground. Each stands on its origin and faces +Z.
#ifndef ART_SCENERY_PROPS_H
#define ART_SCENERY_PROPS_H

#include "art/kit.h"

/// Lengths along X, in metres, of the pieces that join into rows.
#define FENCE_LENGTH 2.0f
#define BUNTING_LENGTH 6.0f
#define STAND_LENGTH 8.0f

/// A stand's benches, each a rise above and a run behind the last.
#define STAND_TIERS 3
#define STAND_RISE 0.45f
#define STAND_RUN 0.9f

// Buildings and furniture. Cloth takes the tint.
extern const model_t fence_model, draped_fence_model, bunting_model, bunting_pole_model;
extern const model_t stand_model, canopy_model, pavilion_model, banner_model;
extern const model_t hay_bale_model, hay_stack_model, loose_hay_model, keg_model, lance_rack_model;
extern const model_t backstop_model, castle_model, ring_emblem_model;

// Nature. Leaves and petals take the tint. A hill, a mountain and a cloud reach about 1 each way.
extern const model_t oak_model, pine_model, grove_model, bush_model, tuft_model, flowers_model;
extern const model_t pebbles_model, hill_model, mountain_model, cloud_model;

// Lower levels of detail.
extern const model_t far_fence_model, far_draped_fence_model, far_oak_model;
extern const model_t furthest_oak_model, far_pine_model;

#endif
