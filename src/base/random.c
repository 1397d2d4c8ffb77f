// SplitMix64 (Steele, Lea and Flood, "Fast splittable pseudorandom number generators"): a counter
// passed through a bit mixer, so the value at any index costs the same as the next one.
#include "tiltyard/random.h"

#include "tiltyard/math.h"

#include <math.h>

static const uint64_t golden_gamma = UINT64_C(0x9e3779b97f4a7c15);

static uint64_t mix_counter(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static float unit_from_bits(uint64_t bits) {
    return (float)(int32_t)(bits >> 40) * 0x1p-24f;
}

ty_random ty_random_seeded(uint64_t seed) {
    return (ty_random){mix_counter(seed)};
}

uint64_t ty_random_bits(ty_random *random) {
    random->state += golden_gamma;
    return mix_counter(random->state);
}

float ty_random_float(ty_random *random, float min, float max) {
    return min + (max - min) * unit_from_bits(ty_random_bits(random));
}

int ty_random_int(ty_random *random, int min, int max) {
    uint64_t choices = max > min ? (uint64_t)((int64_t)max - min) + 1 : 1;
    // With 64 bits for at most 2^32 choices, the remainder's bias is below 2^-32.
    return (int)(min + (int64_t)(ty_random_bits(random) % choices));
}

float ty_random_normal(ty_random *random) {
    // The Box-Muller transform.
    float radius = sqrtf(-2 * ty_log(1 - ty_random_float(random, 0, 1)));
    return radius * ty_cos(ty_random_float(random, 0, TY_TAU));
}

float ty_random_at(uint64_t seed, uint64_t index) {
    return unit_from_bits(mix_counter(mix_counter(seed) + (index + 1) * golden_gamma));
}
