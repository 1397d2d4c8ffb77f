// The values that make each mode of archery. The rules know a mode by these alone.
#ifndef GAMES_ARCHERY_RULES_TUNING_H
#define GAMES_ARCHERY_RULES_TUNING_H

#include "games/rules.h"

typedef enum archery_mode {
    ARCHERY_CLASSIC,
    ARCHERY_OLYMPIC,
    ARCHERY_FAIR,
    ARCHERY_MODE_COUNT
} archery_mode_t;

enum {
    ARCHERY_MAX_ENDS = 6,
    ARCHERY_MAX_END_ARROWS = 6,
    ARCHERY_MAX_LANES = 3,
    ARCHERY_TUNING_COUNT = 37,
};

/// Metres, seconds, kilograms and radians.
typedef struct archery_tuning {
    float distance; ///< To the target at the start, or to the nearest lane.
    float height;   ///< Of the bow, and of a still target's centre.
    int rings;
    float ring_width;

    int streak_length;   ///< Bullseyes in a row that move the target, or hits that raise the bonus.
    float distance_step; ///< How far back the target moves, or how far apart the lanes are.
    float farthest;      ///< The target moves back no farther than this.
    int setback_score;   ///< A shot under this brings it home.

    float speed;
    float mass;
    float gravity;
    float shaft_width; ///< A shaft that touches a line takes the higher ring.
    float drag;        ///< The coefficient. With none, wind is a force; with any, moving air.
    float drag_width;  ///< The diameter of the cross-section that the air meets.
    float air_density;

    int wind;   ///< Each arrow's wind is a whole number up to this, to either side.
    float lift; ///< The wind up or down, as a share of that.
    float gust; ///< The most that gusts add to it.
    float gust_period;

    float sway;        ///< How far the aim wanders as the draw begins.
    float steady_time; ///< From this long into the draw the aim is at its stillest,
    float tire_time;   ///< and from this long it gets worse.
    float zoom;        ///< How much the view magnifies on the draw.

    int ends; ///< 0 for no limit on arrows.
    int end_arrows;
    float time_limit; ///< 0 for none.
    float reload;     ///< Arrows nock themselves this long after a shot. 0 leaves it to the player.

    int lanes;            ///< Of moving targets. 0 for one still target.
    float target_speed;   ///< In the nearest lane.
    float target_spacing; ///< Between targets of the nearest lane, on average.
    float hurry;          ///< The share by which targets have sped up at the time limit.
    int golden_every;     ///< One target in this many is small and golden. 0 for none.
    int golden_worth;
    int top_bonus; ///< The most that a streak multiplies points by.

    int bronze, silver, gold;
} archery_tuning_t;

extern const ty_parameter ARCHERY_TUNING[ARCHERY_TUNING_COUNT];

archery_tuning_t archery_default_tuning(archery_mode_t mode);

/// A row of moving targets. Lanes rise as they recede, so that none hides another.
typedef struct archery_lane {
    float distance;
    float height; ///< Of its targets' centres.
    float radius; ///< Of its plain targets.
    float reach;  ///< Targets come up this far to one side, and go down as far to the other.
    float speed;  ///< To the right, as the round begins.
} archery_lane_t;

archery_lane_t archery_lane_at(const archery_tuning_t *tuning, int index);

/// The radius of the still target, and of those in the nearest lane.
float archery_face_radius(const archery_tuning_t *tuning);

#endif
