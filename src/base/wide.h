// The wide-float type: TY_LANES floats at once.
// Only this file and wide_double.h name intrinsics.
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
#elif defined(WIDE_WASM)
    return (wide)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return wide_select(wide_less(a, b), a, b);
#endif
}

/// Exactly `a > b ? a : b`.
static inline wide wide_max(wide a, wide b) {
#ifdef WIDE_X86
    return WIDE_X86(max_ps)(a, b);
#elif defined(WIDE_WASM)
    return (wide)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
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

static inline wide wide_clamp(wide value, wide min, wide max) {
    return wide_min(wide_max(value, min), max);
}

static inline wide wide_positive(wide value) {
    return wide_max(value, wide_all(0));
}

/// The value held between 0 and 1.
static inline wide wide_saturate(wide value) {
    return wide_clamp(value, wide_all(0), wide_all(1));
}

/// The value held between -1 and 1.
static inline wide wide_saturate_signed(wide value) {
    return wide_clamp(value, wide_all(-1), wide_all(1));
}

static inline wide_int wide_below(wide value, float limit) {
    return wide_less(value, wide_all(limit));
}

static inline wide_int wide_above(wide value, float limit) {
    return wide_less(wide_all(limit), value);
}

static inline wide_int wide_int_is(wide_int value, int32_t wanted) {
    return wide_int_equal(value, wide_int_all(wanted));
}

/// The value where the mask is set, and zero elsewhere.
static inline wide wide_keep(wide_int mask, wide value) {
    return wide_from_bits(mask & wide_as_int(value));
}

/// Each lane's whole number as a float.
static inline wide wide_from_int(wide_int value) {
#if TY_LANES == 1
    return (float)value;
#else
    return __builtin_convertvector(value, wide);
#endif
}

/// Each lane rounded down. It must fit in an int.
static inline wide_int wide_floor_to_int(wide value) {
#if TY_LANES == 1
    wide_int whole = (wide_int)value;
#else
    wide_int whole = __builtin_convertvector(value, wide_int);
#endif
    return whole + wide_less(value, wide_from_int(whole));
}

/// The low 32 bits of each product.
static inline wide_int wide_int_wrapping_product(wide_int value, uint32_t factor) {
#if TY_LANES == 1
    typedef uint32_t wide_unsigned;
#else
    typedef uint32_t wide_unsigned __attribute__((vector_size(4 * TY_LANES)));
#endif
    return (wide_int)((wide_unsigned)value * factor);
}

static inline wide wide_abs(wide value) {
    return wide_from_bits(wide_as_int(value) & INT32_MAX);
}

/// Stores the lanes that the mask picks, packed together in order, and returns how many they are.
/// It may write TY_LANES items.
static inline int wide_int_store_where(int32_t *to, wide_int mask, wide_int values) {
    unsigned bits = wide_mask_bits(mask);
#if TY_LANES == 8
    static const int32_t picks[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    __m256i order =
        _mm256_loadu2_m128i((const void *)picks[bits >> 4], (const void *)picks[bits & 15]);
    __m256 packed = _mm256_permutevar_ps(wide_from_bits(values), order);
    _mm256_storeu2_m128i((void *)(to + __builtin_popcount(bits & 15)), (void *)to,
                         _mm256_castps_si256(packed));
    return __builtin_popcount(bits);
#else
    int32_t lanes[TY_LANES];
    wide_int_store(lanes, values);
    int count = 0;
    for (int lane = 0; lane < TY_LANES; lane++) {
        to[count] = lanes[lane];
        count += (int)(bits >> lane & 1);
    }
    return count;
#endif
}

/// Four floats of a record in each lane: `field[k]` holds the kth float of every record.
typedef struct wide_fields {
    wide field[4];
} wide_fields;

#ifdef WIDE_X86
/// Transposes four by four, in each half of a 256-bit value separately.
static inline wide_fields wide_transpose(wide a, wide b, wide c, wide d) {
    wide ab_low = WIDE_X86(unpacklo_ps)(a, b), ab_high = WIDE_X86(unpackhi_ps)(a, b);
    wide cd_low = WIDE_X86(unpacklo_ps)(c, d), cd_high = WIDE_X86(unpackhi_ps)(c, d);
    return (wide_fields){{WIDE_X86(shuffle_ps)(ab_low, cd_low, 0x44),
                          WIDE_X86(shuffle_ps)(ab_low, cd_low, 0xEE),
                          WIDE_X86(shuffle_ps)(ab_high, cd_high, 0x44),
                          WIDE_X86(shuffle_ps)(ab_high, cd_high, 0xEE)}};
}
#elif defined(WIDE_WASM)
static inline wide_fields wide_transpose(wide a, wide b, wide c, wide d) {
    wide ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    wide ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    wide cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    wide cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    return (wide_fields){{__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5),
                          __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
                          __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5),
                          __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)}};
}
#endif

/// Reads four floats at `base + offsets[lane]` into each lane. Much faster than four gathers.
static inline wide_fields wide_gather_fields(const float *base, const int32_t *offsets) {
#if TY_LANES == 8
    wide rows[4];
    for (int row = 0; row < 4; row++) {
        rows[row] = _mm256_loadu2_m128(base + offsets[row + 4], base + offsets[row]);
    }
    return wide_transpose(rows[0], rows[1], rows[2], rows[3]);
#elif defined(WIDE_X86) || defined(WIDE_WASM)
    return wide_transpose(wide_load(base + offsets[0]), wide_load(base + offsets[1]),
                          wide_load(base + offsets[2]), wide_load(base + offsets[3]));
#elif TY_LANES == 4
    wide a = wide_load(base + offsets[0]), b = wide_load(base + offsets[1]);
    wide c = wide_load(base + offsets[2]), d = wide_load(base + offsets[3]);
    return (wide_fields){{{a[0], b[0], c[0], d[0]},
                          {a[1], b[1], c[1], d[1]},
                          {a[2], b[2], c[2], d[2]},
                          {a[3], b[3], c[3], d[3]}}};
#else
    const float *record = base + offsets[0];
    return (wide_fields){{record[0], record[1], record[2], record[3]}};
#endif
}

/// Writes each lane's four floats at `base + lane * stride`.
static inline void wide_store_fields(float *base, int stride, wide_fields fields) {
#if defined(WIDE_X86) || defined(WIDE_WASM)
    wide_fields rows =
        wide_transpose(fields.field[0], fields.field[1], fields.field[2], fields.field[3]);
    for (int row = 0; row < 4; row++) {
#if TY_LANES == 8
        _mm256_storeu2_m128(base + (row + 4) * stride, base + row * stride, rows.field[row]);
#else
        wide_store(base + row * stride, rows.field[row]);
#endif
    }
#else
    float values[4][TY_LANES];
    memcpy(values, &fields, sizeof values);
    for (int lane = 0; lane < TY_LANES; lane++) {
        for (int k = 0; k < 4; k++) {
            base[lane * stride + k] = values[k][lane];
        }
    }
#endif
}

/// The least of the lanes, in every lane.
static inline wide wide_least(wide value) {
#if TY_LANES == 8
    value = wide_min(value, _mm256_permute2f128_ps(value, value, 1));
    value = wide_min(value, _mm256_permute_ps(value, 0x4E));
    value = wide_min(value, _mm256_permute_ps(value, 0xB1));
#elif TY_LANES == 4
    value = wide_min(value, (wide){value[2], value[3], value[0], value[1]});
    value = wide_min(value, (wide){value[1], value[0], value[3], value[2]});
#endif
    return value;
}

static inline float wide_first(wide value) {
    float first;
    memcpy(&first, &value, sizeof first);
    return first;
}

/// The greatest of the lanes.
static inline float wide_greatest(wide value) {
    return -wide_first(wide_least(-value));
}

#endif
