/// What every module shares: results, memory, threads, handles and vectors.
///
/// Units are metres, seconds and radians. Y is up and the ground is the XZ plane.
#ifndef TILTYARD_BASE_H
#define TILTYARD_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TY_VERSION "0.2.0"

/// Marks a function as part of the library's interface.
#ifdef __cplusplus
#define TY_LINKAGE extern "C"
#else
#define TY_LINKAGE extern
#endif
#if defined(_WIN32) && defined(TY_BUILDING_SHARED)
#define TY_API TY_LINKAGE __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TY_API TY_LINKAGE __attribute__((visibility("default")))
#else
#define TY_API TY_LINKAGE
#endif

/// Positions lie within this many metres of the origin on each axis.
#define TY_WORLD_LIMIT 16384.0f

/// The most items that one object holds.
#define TY_CAPACITY_LIMIT 16777216

/// How many items an array has, for the calls that take items and a count. Not for pointers.
#define TY_COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/// Why a call failed. A call that fails changes nothing.
typedef enum ty_error {
    TY_OK,
    TY_ERROR_ARGUMENT,     ///< A value is null, not finite, or outside its stated range.
    TY_ERROR_MEMORY,       ///< The allocator returned null.
    TY_ERROR_FULL,         ///< The capacity set at creation is used up.
    TY_ERROR_STALE_HANDLE, ///< The handle is zero, or what it named is gone.
    TY_ERROR_NO_SOLUTION,  ///< The arguments are valid but have no answer.
    TY_ERROR_BAD_SAVE,     ///< The bytes are not a whole, sound save of this kind of object.
} ty_error;

/// What a call that can fail returns. Any such call fails with TY_ERROR_ARGUMENT if its object is
/// null; the other calls treat a null object as an empty one.
typedef struct ty_status {
    ty_error error;      ///< TY_OK, which is zero, on success.
    const char *message; ///< Names the cause in English. Never null; lives as long as the program.
} ty_status;

/// Where an object gets its memory. All zero means malloc and free.
typedef struct ty_allocator {
    /// Returns `size` bytes aligned as malloc would, or null. They need not be zero.
    void *(*allocate)(void *context, size_t size);
    /// Takes back a block from `allocate`. Never given null.
    void (*release)(void *context, void *block);
    void *context;
} ty_allocator;

/// One of the independent pieces of a parallel job.
typedef void ty_task(void *job, int index);

/// The caller's threads. All zero runs everything on the calling thread. Results never depend on
/// how many threads there are.
typedef struct ty_parallel {
    /// Calls `task(job, i)` once for each i in [0, count), in any order and on any threads, and
    /// returns when all have finished.
    void (*parallel_for)(void *context, ty_task *task, void *job, int count);
    void *context;
} ty_parallel;

/// Names a thing that comes and goes. It turns stale when the thing is removed, even if its place
/// is used again. The all-zero handle names nothing. A call that gives out a new handle takes null
/// in its place if you have no use for it.
typedef struct ty_handle {
    uint32_t index;      ///< Below the owner's capacity, so it can index the caller's own arrays.
    uint32_t generation; ///< Never zero in a live handle.
} ty_handle;

typedef struct ty_handle_span {
    const ty_handle *items;
    int count;
} ty_handle_span;

/// A point or direction in a plane. On the ground, `y` holds the world's Z.
typedef struct ty_vec2 {
    float x, y;
} ty_vec2;

/// A point or direction in space.
typedef struct ty_vec3 {
    float x, y, z;
} ty_vec3;

/// Whether two handles name the same thing.
TY_API bool ty_handle_equal(ty_handle a, ty_handle b);

#endif
