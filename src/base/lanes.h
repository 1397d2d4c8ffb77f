// Choosing at run time between the builds of a wide kernel.
//
// A file named *_wide.c is compiled once for each width that the target has. It names what it
// exports with TY_WIDE(name); its caller declares that with TY_WIDE_DECLARE and takes the right
// one with TY_WIDE_PICK. Every width gives the same bits.
#ifndef TILTYARD_BASE_LANES_H
#define TILTYARD_BASE_LANES_H

/// Arrays that kernels read are padded to a multiple of this, whatever the width in use.
#define TY_MAX_LANES 8

/// Declares each width's copy of a constant, usually a struct of function pointers.
#define TY_WIDE_DECLARE(type, name) extern const type name##_x1, name##_x4, name##_x8

#define TY_WIDE_JOIN(name, lanes) name##_x##lanes
#define TY_WIDE_AT(name, lanes) TY_WIDE_JOIN(name, lanes)
#define TY_WIDE(name) TY_WIDE_AT(name, TY_LANES)

#define TY_LANES_ALLOWED(lanes, max_lanes) ((max_lanes) == 0 || (max_lanes) >= (lanes))

/// The address of the widest copy that the processor runs and `max_lanes` allows (0 allows all).
#if defined(TY_HAS_X8)
#define TY_WIDE_PICK(name, max_lanes)                                              \
    (TY_LANES_ALLOWED(8, max_lanes) && __builtin_cpu_supports("avx2") ? &name##_x8 \
     : TY_LANES_ALLOWED(4, max_lanes)                                 ? &name##_x4 \
                                                                      : &name##_x1)
#elif defined(TY_HAS_X4)
#define TY_WIDE_PICK(name, max_lanes) (TY_LANES_ALLOWED(4, max_lanes) ? &name##_x4 : &name##_x1)
#else // One width only, fixed when compiling.
#define TY_WIDE_PICK(name, max_lanes) ((void)(max_lanes), &TY_WIDE(name))
#endif

#ifndef TY_LANES
#if defined(__AVX2__)
#define TY_LANES 8
#elif defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__)
#define TY_LANES 4
#else
#define TY_LANES 1
#endif
#endif

#endif
