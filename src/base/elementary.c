// Trigonometry, exp and log from arithmetic alone.
//
// Each function reduces its argument to a small interval and sums a Taylor series there, in
// doubles. That leaves an error far below a float's last bit, and uses only operations that IEEE
// 754 rounds the same way everywhere.
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

static const double half_pi = 1.57079632679489661923;
static const double log_of_two = 0.69314718055994530942;

/// Rounds to the nearest whole number without a call to libm. |x| must be below 2^51.
static double nearest_whole(double x) {
    return (x + 0x1.8p52) - 0x1.8p52;
}

/// sin(angle + quarter_turns * pi/2).
static double shifted_sine(double angle, int quarter_turns) {
    if (!(fabs(angle) < 1e9)) {
        if (!isfinite(angle)) {
            return (double)NAN;
        }
        angle = fmod(angle, 4 * half_pi);
    }
    // pi/2 in two parts, the first short enough that its product is exact.
    double quarters = nearest_whole(angle * (1 / half_pi));
    double x = (angle - quarters * 0x1.921fb4p0) - quarters * 0x1.4442d18469899p-24;
    unsigned quadrant = (unsigned)((int)quarters + quarter_turns);
    double s = x * x;
    double value;
    if (quadrant & 1) {
        double tail = 1.0 / 40320 + s * (-1.0 / 3628800 + s * (1.0 / 479001600));
        value = 1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * tail)));
    } else {
        double tail = 1.0 / 362880 + s * (-1.0 / 39916800);
        value = x + x * s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * tail)));
    }
    return quadrant & 2 ? -value : value;
}

float ty_sin(float angle) {
    return (float)shifted_sine((double)angle, 0);
}

float ty_cos(float angle) {
    return (float)shifted_sine((double)angle, 1);
}

/// x (1 + s/3 + s^2/5 + ...): atan x for s = -x^2, and atanh x for s = x^2. For |x| up to 0.27.
static double odd_power_series(double x, double s) {
    double tail = 1.0 / 9 + s * (1.0 / 11 + s * (1.0 / 13 + s * (1.0 / 15)));
    return x + x * s * (1.0 / 3 + s * (1.0 / 5 + s * (1.0 / 7 + s * tail)));
}

/// The angle of (run, rise), where 0 <= rise <= run.
static double octant_angle(double rise, double run) {
    const double root_three = 1.73205080756887729353;
    if (rise <= run * (2 - root_three)) {
        double x = rise / run;
        return odd_power_series(x, -x * x);
    }
    double x = (rise * root_three - run) / (rise + run * root_three); // Turned back by 30 degrees.
    return half_pi / 3 + odd_power_series(x, -x * x);
}

float ty_atan2(float y, float x) {
    if (x == 0 && y == 0) {
        return 0;
    }
    double rise = fabs((double)y);
    double run = fabs((double)x);
    double angle = rise <= run ? octant_angle(rise, run) : half_pi - octant_angle(run, rise);
    angle = x < 0 ? 2 * half_pi - angle : angle;
    return (float)(y < 0 ? -angle : angle);
}

float ty_exp(float x) {
    if (!(x > -104 && x < 89)) { // Beyond what a float can hold.
        return x < 0 ? 0 : x * INFINITY;
    }
    double exponent = nearest_whole((double)x * (1 / log_of_two));
    double r = (double)x - exponent * log_of_two;
    double tail = 1.0 / 120 + r * (1.0 / 720 + r * (1.0 / 5040 + r * (1.0 / 40320)));
    double value = 1 + r * (1 + r * (1.0 / 2 + r * (1.0 / 6 + r * (1.0 / 24 + r * tail))));
    uint64_t scale_bits = (uint64_t)((int)exponent + 1023) << 52;
    double scale;
    memcpy(&scale, &scale_bits, sizeof scale);
    return (float)(value * scale);
}

float ty_log(float x) {
    if (!(x > 0 && x < INFINITY)) {
        return x == 0 ? -INFINITY : x > 0 ? x : NAN;
    }
    int exponent;
    double mantissa = frexp((double)x, &exponent);
    if (mantissa < 0.7) {
        mantissa *= 2;
        exponent--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    return (float)(exponent * log_of_two + 2 * odd_power_series(ratio, ratio * ratio));
}

float ty_angle_wrap(float angle) {
    if (fabsf(angle) <= TY_PI) {
        return angle;
    }
    double wrapped = fmod((double)angle, 4 * half_pi);
    return (float)(wrapped - 4 * half_pi * nearest_whole(wrapped / (4 * half_pi)));
}

float ty_angle_toward(float angle, float target, float max_turn) {
    float turn = ty_angle_wrap(target - angle);
    if (fabsf(turn) <= max_turn) {
        return ty_angle_wrap(target);
    }
    return ty_angle_wrap(turn < 0 ? angle - max_turn : angle + max_turn);
}

float ty_angle_lerp(float from, float to, float t) {
    return ty_angle_wrap(from + ty_angle_wrap(to - from) * t);
}
