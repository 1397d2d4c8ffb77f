// Gusts as value noise: random strengths at even times, joined by smooth curves.
#include "tiltyard/wind.h"

#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

/// From -1 to 1. Each stream is unrelated to the others.
static float smooth_noise(uint64_t seed, int stream, double phase) {
    const uint64_t streams = 8;
    // The offset keeps the streams from all levelling off at the same moments.
    phase += (double)ty_random_at(~seed, (uint64_t)stream);
    double whole = floor(phase);
    uint64_t index = (uint64_t)(int64_t)whole * streams + (uint64_t)stream;
    float t = (float)(phase - whole);
    float blend = t * t * (3 - 2 * t);
    return 2 * ty_lerp(ty_random_at(seed, index), ty_random_at(seed, index + streams), blend) - 1;
}

/// A slow swell with a quicker flutter on top.
static float gust_strength(uint64_t seed, int axis, double phase) {
    const double flutter_rate = 2.7;
    const float flutter_share = 0.25f;
    return ty_lerp(smooth_noise(seed, 2 * axis, phase),
                   smooth_noise(seed, 2 * axis + 1, phase * flutter_rate), flutter_share);
}

ty_vec3 ty_wind_at(const ty_wind *wind, float time) {
    double phase = wind->period > 0 ? (double)time / (double)wind->period : (double)NAN;
    if (!(fabs(phase) < 1e15)) {
        return wind->mean;
    }
    return (ty_vec3){wind->mean.x + wind->gust.x * gust_strength(wind->seed, 0, phase),
                     wind->mean.y + wind->gust.y * gust_strength(wind->seed, 1, phase),
                     wind->mean.z + wind->gust.z * gust_strength(wind->seed, 2, phase)};
}
