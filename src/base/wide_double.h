// The registers of wide.h as doubles, for sums that need more digits than a float has.
#ifndef TILTYARD_BASE_WIDE_DOUBLE_H
#define TILTYARD_BASE_WIDE_DOUBLE_H

#include "base/wide.h"

#if TY_LANES == 1
#define TY_DOUBLE_LANES 1
typedef double wide_double;
typedef int64_t wide_long;
#else
#define TY_DOUBLE_LANES (TY_LANES / 2)
typedef double wide_double __attribute__((vector_size(4 * TY_LANES)));
typedef int64_t wide_long __attribute__((vector_size(4 * TY_LANES)));
#endif

static inline wide_double wide_double_all(double value) {
    return value - (wide_double){0};
}

static inline wide_double wide_double_load(const double *from) {
    wide_double value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline double wide_double_first(wide_double value) {
    double first;
    memcpy(&first, &value, sizeof first);
    return first;
}

static inline wide_long wide_double_as_long(wide_double value) {
    wide_long bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline wide_double wide_double_from_bits(wide_long bits) {
    wide_double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/// `a < b ? yes : no` in each lane.
static inline wide_double wide_double_if_less(wide_double a, wide_double b, wide_double yes,
                                              wide_double no) {
#if TY_LANES == 1
    return a < b ? yes : no;
#elif TY_LANES == 8
    return _mm256_blendv_pd(no, yes, _mm256_cmp_pd(a, b, _CMP_LT_OQ));
#else
    wide_long less = (wide_long)(a < b);
    return (wide_double)((less & (wide_long)yes) | (~less & (wide_long)no));
#endif
}

static inline wide_double wide_double_min(wide_double a, wide_double b) {
#if defined(WIDE_X86)
    return WIDE_X86(min_pd)(a, b);
#elif defined(WIDE_WASM)
    return (wide_double)wasm_f64x2_pmin((v128_t)b, (v128_t)a);
#else
    return wide_double_if_less(a, b, a, b);
#endif
}

static inline wide_double wide_double_max(wide_double a, wide_double b) {
#if defined(WIDE_X86)
    return WIDE_X86(max_pd)(a, b);
#elif defined(WIDE_WASM)
    return (wide_double)wasm_f64x2_pmax((v128_t)b, (v128_t)a);
#else
    return wide_double_if_less(b, a, a, b);
#endif
}

/// `a < b ? a : b` and `a > b ? a : b` with no branch, which is what browsers make of those.
static inline double wide_lesser(double a, double b) {
#ifdef WIDE_WASM
    return wide_double_first(wide_double_min(wide_double_all(a), wide_double_all(b)));
#else
    return a < b ? a : b;
#endif
}

static inline double wide_greater(double a, double b) {
#ifdef WIDE_WASM
    return wide_double_first(wide_double_max(wide_double_all(a), wide_double_all(b)));
#else
    return a > b ? a : b;
#endif
}

static inline wide_double wide_double_abs(wide_double value) {
    return wide_double_from_bits(wide_double_as_long(value) & INT64_MAX);
}

/// The least of the lanes, in every lane.
static inline wide_double wide_double_least(wide_double value) {
#if TY_LANES == 8
    value = wide_double_min(value, _mm256_permute2f128_pd(value, value, 1));
    value = wide_double_min(value, _mm256_permute_pd(value, 5));
#elif TY_LANES == 4
    value = wide_double_min(value, (wide_double){value[1], value[0]});
#endif
    return value;
}

/// Replaces the bits of `mask`, the lowest of each lane, with `first`, `first + 1` and so on, so
/// that the least of many values also says which one it was.
static inline wide_double wide_double_tag(wide_double value, int64_t mask, int first) {
    static const int64_t numbers[TY_MAX_LANES / 2] = {0, 1, 2, 3};
    wide_long tags;
    memcpy(&tags, numbers, sizeof tags);
    return wide_double_from_bits((wide_double_as_long(value) & ~mask) | (tags + first));
}

#endif
