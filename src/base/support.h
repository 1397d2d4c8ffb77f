// What every module uses inside: statuses, checks, memory and the caller's threads.
#ifndef TILTYARD_BASE_SUPPORT_H
#define TILTYARD_BASE_SUPPORT_H

#include "tiltyard/base.h"

#include <assert.h>
#include <float.h>
#include <math.h>

#ifdef __FAST_MATH__
#error "libtiltyard gives wrong results with -ffast-math: compile it with -fno-fast-math"
#endif

/// Checks one of the library's own invariants, unless NDEBUG is defined. A caller's mistake gets a
/// status, never an assertion. With NDEBUG the condition is compiled but not evaluated.
#ifdef NDEBUG
#define TY_ASSERT(condition) ((void)(0 && (condition)))
#else
#define TY_ASSERT(condition) assert(condition)
#endif

static inline ty_status ty_ok(void) {
    return (ty_status){TY_OK, "no error"};
}

static inline ty_status ty_fail(ty_error error, const char *message) {
    return (ty_status){error, message};
}

/// False for NaN too.
static inline bool ty_in_world(float coordinate) {
    return fabsf(coordinate) <= TY_WORLD_LIMIT;
}

static inline bool ty_vec2_in_world(ty_vec2 v) {
    return ty_in_world(v.x) && ty_in_world(v.y);
}

static inline bool ty_vec3_in_world(ty_vec3 v) {
    return ty_in_world(v.x) && ty_in_world(v.y) && ty_in_world(v.z);
}

static inline bool ty_vec2_equal(ty_vec2 a, ty_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/// How many groups of `size` hold `count` things.
static inline int ty_divide_up(int count, int size) {
    return (count + size - 1) / size;
}

/// Whether it is finite and not negative.
static inline bool ty_is_duration(float seconds) {
    return seconds >= 0 && seconds <= FLT_MAX;
}

static inline ty_status ty_fail_null(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the object must not be null");
}

static inline ty_status ty_fail_step(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "dt must be finite and not negative");
}

static inline ty_status ty_fail_create(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the def and the place for the result must not be null");
}

/// Relative tolerance when a sum of steps is compared with a time. A float rounds both 1/60 and
/// 0.3, and 18 steps of the one must still reach the other.
#define TY_TIME_SLACK 0x1p-22

/// The round of ty_hash, which is one to one in each argument. Stored files depend on it.
static inline uint64_t ty_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    return hash ^ (hash >> 29);
}

/// Carves an object and all its arrays from one allocation, so that creation fails in one place
/// and destruction is one release. A layout function runs twice: first on a zeroed block, where
/// it only measures and gets null pointers, then again after ty_block_allocate.
typedef struct ty_block {
    void *memory;         ///< What to give to ty_release.
    char *zeroed, *unset; ///< Where each kind of array starts.
    uint64_t zeroed_bytes, unset_bytes;
} ty_block;

/// The next `count` items of `size` bytes, zeroed and aligned to a cache line.
void *ty_block_take(ty_block *block, size_t count, size_t size);

/// The same but not zeroed, for an array whose items are written before they are read. Its pages
/// are left untouched whatever the allocator, so capacity that is never used costs no memory.
void *ty_block_take_unset(ty_block *block, size_t count, size_t size);

ty_status ty_block_allocate(ty_block *block, ty_allocator allocator);
void ty_release(ty_allocator allocator, void *memory);

/// Fills a zeroed object from its def, with arrays from the block.
typedef void ty_layout(void *object, ty_block *block, const void *def);

/// Does both passes for an object of `size` bytes, the first on the zeroed `scratch`. `out` is the
/// address of the caller's pointer. ty_destroy frees the object, and takes null too.
ty_status ty_create(ty_layout *lay_out, const void *def, ty_allocator allocator, void *scratch,
                    size_t size, void *out);
void ty_destroy(void *object);

/// Runs `count` tasks on the caller's threads, or in a loop where there are none.
void ty_run_tasks(ty_parallel parallel, ty_task *task, void *job, int count);

#endif
