// Checks a crowd from its positions alone, with none of the library's code.
#ifndef TESTS_LIBRARY_CROWD_REFEREE_H
#define TESTS_LIBRARY_CROWD_REFEREE_H

#include "tests/library/crowd_scenes.h"

/// The deepest overlap of two bodies, as a share of the sum of their radii. It reads only the
/// view's count, positions and radii.
float referee_overlap(ty_crowd_view view);

/// The deepest that a body is inside an obstacle, as a share of its width.
float referee_trespass(ty_crowd_view view, const ty_obstacle *obstacles, int count);

/// How a scene went. The worst figures are over every tick.
typedef struct crowd_verdict {
    float
        arrival; ///< Seconds after which everyone stayed within 0.1 m of their slots, or infinity.
    float rest;  ///< Seconds until the crowd was at rest, or infinity.
    float overlap;
    float trespass;
    float speed;            ///< As a multiple of the unit's own.
    ty_crowd_census census; ///< At the end.
} crowd_verdict;

/// Plays a scene until it is at rest, or for that many seconds.
crowd_verdict referee_play(const crowd_scene *scene, float most_seconds);

#endif
