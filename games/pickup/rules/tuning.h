// Pickup's modes, and every value that they could be retuned by.
#ifndef GAMES_PICKUP_RULES_TUNING_H
#define GAMES_PICKUP_RULES_TUNING_H

#include "games/rules.h"

#define PICKUP_HALF_FLOOR 5.0f
#define PICKUP_BARREL_RADIUS 0.38f
/// In seconds, with all the time that balls add.
#define PICKUP_MAX_SECONDS 3600.0f

enum {
    PICKUP_MAX_BALLS = 50,
    PICKUP_MAX_BARRELS = 8,
    PICKUP_TUNING_COUNT = 36
};

typedef enum pickup_mode {
    PICKUP_CLASSIC,
    PICKUP_RELAXED,
    PICKUP_RUSH,
    PICKUP_SCRAMBLE,
    PICKUP_MODE_COUNT
} pickup_mode_t;

/// In metres, seconds and radians, unless a name says ticks.
typedef struct pickup_tuning {
    float time_limit;
    float countdown;

    int balls; ///< In the first wave.
    float ball_radius;
    float ball_gap;  ///< Least distance between two centres.
    float start_gap; ///< Least distance from the origin.
    float par_min, par_max;

    float speed, turn_speed;
    float reach; ///< The radius of the knight's trigger.
    int hit_ticks, swing_ticks;
    float stagger;
    float stagger_speed; ///< As a share of `speed`.
    float click_buffer;

    float bronze, silver, gold; ///< Multiples of par or, with waves, balls.

    bool waves;
    int wave_balls;  ///< Each wave has one more ball than the last, up to this.
    float wave_drop; ///< How long a later wave takes to land.
    float wave_time; ///< Added to the clock for clearing a wave.
    float ball_time; ///< Added for each ball of the first wave.
    float time_fade; ///< What each wave multiplies both of those by.
    int rolling_wave;
    float roll_speed; ///< In the first wave that rolls.
    float roll_gain;  ///< Added by each wave after it.
    float roll_max;
    int barrel_wave;
    int barrels;       ///< Each wave has one more barrel than the last, up to this.
    float body_radius; ///< How near a barrel or a rival the knight's centre can come.
    int streak_max;
    float streak_speed; ///< The share of `speed` gained with a full streak.

    float blow_stagger; ///< For a knight whom a rival's swing lands on.
    float overtime;     ///< The longest that play goes on past the limit while the lead is shared.
} pickup_tuning_t;

extern const ty_parameter PICKUP_TUNING[PICKUP_TUNING_COUNT];

pickup_tuning_t pickup_default_tuning(pickup_mode_t mode);

/// Fails with TY_ERROR_ARGUMENT if values that are each in range make no game together.
ty_status pickup_check_tuning(const pickup_tuning_t *tuning);

#endif
