// The parts of archery's picture.
#ifndef GAMES_ARCHERY_DRAW_H
#define GAMES_ARCHERY_DRAW_H

#include "art/bow.h"
#include "games/archery/view.h"

/// All that drawing one frame needs.
typedef struct archery_frame {
    scene_t *scene;
    const archery_t *rules;
    const game_context_t *context;
    archery_motion_t motion;
    float idle_time; ///< For what moves only to look alive. Reduced motion holds it still.
    float radius;    ///< Of the face.
    bow_pose_t bow;
} archery_frame_t;

/// Where a target's centre is seen: upright, but for a moving one as it flips up or down.
transform_t archery_place_target(const archery_frame_t *frame, const archery_target_t *target);

/// The targets, what holds them up, and the flags.
void archery_draw_targets(const archery_frame_t *frame);

/// Those that have left the bow.
void archery_draw_arrows(const archery_frame_t *frame);

#endif
