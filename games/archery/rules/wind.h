// The wind on the range: x to the archer's right and y up, as a force or in metres a second.
#ifndef GAMES_ARCHERY_RULES_WIND_H
#define GAMES_ARCHERY_RULES_WIND_H

#include "games/archery/rules/state.h"

/// Where the wind comes from, with up as north.
typedef enum wind_source {
    WIND_CALM,
    WIND_N,
    WIND_NE,
    WIND_E,
    WIND_SE,
    WIND_S,
    WIND_SW,
    WIND_W,
    WIND_NW
} wind_source_t;

/// Calm, but for the round's gusts.
void archery_start_wind(archery_t *game, ty_random *random);
void archery_roll_wind(archery_t *game, int seat);

/// As it blows now.
ty_vec2 archery_wind(const archery_t *game, int seat);

/// The least n with 2n^2 >= x^2 + y^2.
int archery_wind_level(ty_vec2 wind);

/// To the nearest of eight.
wind_source_t archery_wind_source(ty_vec2 wind);

#endif
