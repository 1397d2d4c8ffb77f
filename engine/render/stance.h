// A soldier's pose, from his gait and his action. Needs no GL.
#ifndef ENGINE_RENDER_STANCE_H
#define ENGINE_RENDER_STANCE_H

#include "engine/render/army.h"

/// The fields that it shares with army_soldier_t mean the same.
typedef struct stance {
    float idle_phase, phase, walking, running, progress;
    soldier_action_t action;
} stance_t;

/// As figure_place, for the joints of the type's high detail.
void stance_place(const soldier_type_t *type, const stance_t *stance, transform_t transform,
                  transform_t joints[MAX_JOINTS]);

/// Soldiers too small to need a pose of their own share one of a few frames.
typedef struct frame_counts {
    int idle, stride; ///< In a cycle.
    int action;       ///< From its start to its end, both included.
} frame_counts_t;

#define MIN_WALKING 0.4f ///< Below this, a soldier who shares a frame is shown standing.

/// The number of the nearest frame, below SOLDIER_ACTIONS * action * (idle + 2 * stride).
static inline int stance_frame(const stance_t *stance, frame_counts_t counts) {
    bool moves = stance->walking > MIN_WALKING && stance->action != SOLDIER_FALL;
    unsigned step = (unsigned)(int)(stance->phase * (float)counts.stride + 0.5f);
    int gait = moves ? counts.idle + (int)(step % (unsigned)counts.stride) +
                           (stance->running > 0.5f ? counts.stride : 0)
                     : 0;
    if (stance->action == SOLDIER_AT_EASE) {
        return moves ? gait : (int)(stance->idle_phase * (float)counts.idle);
    }
    int moment = (int)(glm_clamp_zo(stance->progress) * (float)(counts.action - 1) + 0.5f);
    return ((int)stance->action * counts.action + moment) * (counts.idle + 2 * counts.stride) +
           gait;
}

stance_t stance_of_frame(int frame, frame_counts_t counts);

#endif
