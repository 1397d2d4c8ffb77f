// The rolling land round a level field.
#ifndef ART_SCENERY_LAND_H
#define ART_SCENERY_LAND_H

#include "engine/render/scene.h"

/// Gives the scene land that rises beyond `field`, but never so far as to hide any of it.
void land_surround(scene_t *scene, rect_t field);

/// The height of that land, or of the level ground where there is none.
float land_height(const scene_t *scene, float x, float z);

#endif
