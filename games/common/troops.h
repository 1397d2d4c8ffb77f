// A crowd's units as soldiers to draw and hear: how far each is through his stride, and how fast.
#ifndef GAMES_COMMON_TROOPS_H
#define GAMES_COMMON_TROOPS_H

#include "engine/render/scene.h"
#include "games/game.h"
#include "tiltyard/crowd.h"

/// Kept by the index of a unit's handle. Zero is standing.
typedef struct gait {
    float phase, walking, running;
    float advance; ///< Of the phase, in the last step.
} gait_t;

/// Metres that item `index` of the view covered in the last step.
static inline float troops_moved(const ty_crowd_view *units, int index) {
    float x = units->x[index] - units->previous_x[index];
    float z = units->z[index] - units->previous_z[index];
    return sqrtf(x * x + z * z);
}

/// Follows one soldier through `seconds` at `speed`. Returns whether he is walking.
bool gait_follow(gait_t *legs, const soldier_type_t *type, float speed, float seconds);

/// Follows one tick, in which the crowd took `steps` steps. Returns how many are walking.
int troops_stride(gait_t *gaits, const ty_crowd_view *units, int steps);

/// Wears the grass under those who walked in that tick, and lets the rest grow.
void troops_tread(wear_map_t *wear, const ty_crowd_view *units, int steps, int64_t tick);

/// Item `index` of the view, `blend` of the way through its last step.
army_soldier_t troops_soldier(const gait_t *gaits, const ty_crowd_view *units, int index,
                              float blend);

/// The list must last until the scene is drawn. A soldier's place in it sets his stature and step.
void troops_draw(const army_soldier_t *soldiers, int count, color_t tint, scene_t *scene);

/// The pixels round every soldier of a crowd, from feet to head. Empty if there are none.
rect_t troops_on_screen(const ty_crowd *crowd, const camera_t *camera);

/// Keeps up the tramp of `walking` soldiers for this tick.
void troops_sound(const game_context_t *context, int walking, float pitch);

#endif
