// The people in the stands.
#ifndef ART_SCENERY_SPECTATORS_H
#define ART_SCENERY_SPECTATORS_H

#include "engine/render/scene.h"

/// At rest he sits, with the origin on the bench under him.
extern const figure_t spectator_figure;
extern const clip_t spectator_rise, spectator_cheer;

/// `person` seeds his looks and habits, and `cheer` is the whole crowd's, from 0 to 1.
void spectator_add(scene_t *scene, placement_t seat, uint64_t person, float cheer, bool is_far);

#endif
