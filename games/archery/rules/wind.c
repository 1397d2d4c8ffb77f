// Rolling the wind, and naming it.
#include "games/archery/rules/wind.h"

#include <math.h>

/// The tangent of 22.5 degrees, half way between two of the eight directions.
#define HALF_SECTOR 0.41421356f

void archery_start_wind(archery_t *game, ty_random *random) {
    const archery_tuning_t *tuning = &game->tuning;
    ty_wind weather = {
        .gust = {tuning->gust, tuning->gust * tuning->lift, 0},
        .period = tuning->gust_period,
        .seed = ty_random_bits(random),
    };
    for (int seat = 0; seat < game->players; seat++) {
        game->round.archers[seat].weather = weather;
    }
}

void archery_roll_wind(archery_t *game, int seat) {
    archer_t *archer = &game->round.archers[seat];
    int across = game->tuning.wind;
    int up = (int)floorf((float)across * game->tuning.lift + 0.5f);
    archer->weather.mean.x = (float)ty_random_int(&archer->random, -across, across);
    archer->weather.mean.y = (float)ty_random_int(&archer->random, -up, up);
}

ty_vec2 archery_wind(const archery_t *game, int seat) {
    ty_vec3 wind = ty_wind_at(&game->round.archers[seat].weather, archery_time(game, seat));
    return (ty_vec2){wind.x, wind.y};
}

int archery_wind_level(ty_vec2 wind) {
    int level = 0;
    while ((float)(2 * level * level) < wind.x * wind.x + wind.y * wind.y) {
        level++;
    }
    return level;
}

/// 0, 1 or 2 as `part` is negative, too small beside `other` to be named, or positive.
static int sign_index(float part, float other) {
    if (fabsf(part) <= fabsf(other) * HALF_SECTOR) {
        return 1;
    }
    return part < 0 ? 0 : 2;
}

wind_source_t archery_wind_source(ty_vec2 wind) {
    static const wind_source_t SOURCES[3][3] = {
        {WIND_NE, WIND_N, WIND_NW},
        {WIND_E, WIND_CALM, WIND_W},
        {WIND_SE, WIND_S, WIND_SW},
    };
    return SOURCES[sign_index(wind.y, wind.x)][sign_index(wind.x, wind.y)];
}
