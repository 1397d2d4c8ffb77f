// The wide-float type: TY_LANES floats at once. The only file that names an intrinsic.
//
// + - * / work as on floats. Comparisons give masks with all bits set in the lanes that pass,
// which combine with & | ~.
#ifndef TILTYARD_BASE_WIDE_H
#define TILTYARD_BASE_WIDE_H

#include "base/lanes.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#if TY_LANES == 1
typedef float wide;
typedef int32_t wide_int;
#define WIDE_MASK(comparison) (-(wide_int)(comparison))
#else
typedef float wide __attribute__((vector_size(4 * TY_LANES)));
typedef int32_t wide_int __attribute__((vector_size(4 * TY_LANES)));
#define WIDE_MASK(comparison) (comparison)
#endif

#if TY_LANES == 8
#include <immintrin.h>
#define WIDE_X86(name) _mm256_##name
#elif TY_LANES == 4 && defined(__SSE2__)
#include <emmintrin.h>
#define WIDE_X86(name) _mm_##name
#elif TY_LANES == 4 && defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define WIDE_WASM
#elif TY_LANES == 4
#include <arm_neon.h>
#define WIDE_NEON
#endif

static inline wide wide_all(float value) {
    return value - (wide){0};
}

static inline wide_int wide_int_all(int32_t value) {
    return value + (wide_int){0};
}

/// Loads and stores need no alignment.
static inline wide wide_load(const float *from) {
    wide value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void wide_store(float *to, wide value) {
    memcpy(to, &value, sizeof value);
}

static inline wide_int wide_int_load(const int32_t *from) {
    wide_int value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void wide_int_store(int32_t *to, wide_int value) {
    memcpy(to, &value, sizeof value);
}

/// 0, 1, 2 and so on.
static inline wide_int wide_lane_numbers(void) {
    static const int32_t numbers[TY_MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return wide_int_load(numbers);
}

static inline wide_int wide_as_int(wide value) {
    wide_int bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline wide wide_from_bits(wide_int bits) {
    wide value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline wide_int wide_less(wide a, wide b) {
    return WIDE_MASK(a < b);
}

static inline wide_int wide_less_equal(wide a, wide b) {
    return WIDE_MASK(a <= b);
}

static inline wide_int wide_int_less(wide_int a, wide_int b) {
    return WIDE_MASK(a < b);
}

static inline wide_int wide_int_equal(wide_int a, wide_int b) {
    return WIDE_MASK(a == b);
}

static inline wide_int wide_int_select(wide_int mask, wide_int yes, wide_int no) {
    return (mask & yes) | (~mask & no);
}

static inline wide wide_select(wide_int mask, wide yes, wide no) {
    return wide_from_bits(wide_int_select(mask, wide_as_int(yes), wide_as_int(no)));
}

/// Exactly `a < b ? a : b`, which is what the x86 instruction computes.
static inline wide wide_min(wide a, wide b) {
#ifdef WIDE_X86
    return WIDE_X86(min_ps)(a, b);
#else
    return wide_select(wide_less(a, b), a, b);
#endif
}

/// Exactly `a > b ? a : b`.
static inline wide wide_max(wide a, wide b) {
#ifdef WIDE_X86
    return WIDE_X86(max_ps)(a, b);
#else
    return wide_select(wide_less(b, a), a, b);
#endif
}

static inline wide wide_sqrt(wide value) {
#if defined(WIDE_X86)
    return WIDE_X86(sqrt_ps)(value);
#elif defined(WIDE_WASM)
    return (wide)wasm_f32x4_sqrt((v128_t)value);
#elif defined(WIDE_NEON)
    return vsqrtq_f32(value);
#else
    return sqrtf(value);
#endif
}

/// Bit i is set where lane i of the mask is.
static inline unsigned wide_mask_bits(wide_int mask) {
#if defined(WIDE_X86)
    return (unsigned)WIDE_X86(movemask_ps)(wide_from_bits(mask));
#elif defined(WIDE_WASM)
    return (unsigned)wasm_i32x4_bitmask((v128_t)mask);
#elif defined(WIDE_NEON)
    return (unsigned)vaddvq_s32(mask & (wide_int){1, 2, 4, 8});
#else
    return (unsigned)mask & 1;
#endif
}

#endif
