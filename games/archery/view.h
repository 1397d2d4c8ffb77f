// The parts of archery's picture.
#ifndef GAMES_ARCHERY_VIEW_H
#define GAMES_ARCHERY_VIEW_H

#include "art/bow.h"
#include "games/archery/stage.h"

/// All that drawing one frame needs.
typedef struct archery_frame {
    scene *world;
    const archery *rules;
    const game_context *context;
    archery_motion motion;
    float idle_time; ///< For what moves only to look alive. Reduced motion holds it still.
    float radius;    ///< Of the face.
    bow_pose bow;
} archery_frame;

/// Where a target's centre is seen: upright, but for a moving one as it flips up or down.
transform archery_place_target(const archery_frame *at, const archery_target *target);

/// The targets, what holds them up, and the flags.
void archery_draw_targets(const archery_frame *at);

/// Those that have left the bow.
void archery_draw_arrows(const archery_frame *at);

#endif
