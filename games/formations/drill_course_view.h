// The hazards of a drill course, in three dimensions.
#ifndef GAMES_FORMATIONS_DRILL_COURSE_VIEW_H
#define GAMES_FORMATIONS_DRILL_COURSE_VIEW_H

#include "engine/render/scene.h"
#include "games/formations/rules/courses.h"

/// Adds the part of the course that can be seen from behind an anchor at `anchor_z`. Gateways
/// fade once `rear_z` is through them, so that they never hide the company.
void draw_course(const course_t *ground, float anchor_z, float rear_z, float seconds,
                 scene_t *world);

/// Its marks fill from their middles as the company nears, and are full as the arrows land.
void draw_volley(const hazard_t *danger, float anchor_z, float seconds, scene_t *world);

#endif
