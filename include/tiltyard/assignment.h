/// Who goes where: matches units to slots with the least sum of squared distances, so that units
/// who walk straight and arrive together do not cross each other's way.
///
/// With unequal counts the smaller side is matched in full. Memory is linear in the counts. The
/// result depends only on the points and the method, never on budgets, threads or SIMD width.
#ifndef TILTYARD_ASSIGNMENT_H
#define TILTYARD_ASSIGNMENT_H

#include "base.h"

/// The most units, and the most slots, in one problem.
#define TY_ASSIGNMENT_LIMIT 2000000

/// What a spare unit gets in place of a slot's index.
#define TY_NO_SLOT (-1)

/// Bounds are on the cost that is left once both sets are moved to a common centre.
typedef enum ty_assignment_method {
    TY_ASSIGN_OPTIMAL, ///< Within 0.001% of the least cost.
    TY_ASSIGN_FAST,    ///< Within 2% of the least cost, and sooner. For armies.
} ty_assignment_method;

/// Points are in metres, within TY_WORLD_LIMIT. Either count may be zero.
typedef struct ty_assignment_problem {
    const ty_vec2 *units;
    int unit_count;
    const ty_vec2 *slots;
    int slot_count;
    ty_assignment_method method;
} ty_assignment_problem;

/// How far a solver has come. Each stage's answer is a complete, valid matching.
typedef enum ty_assignment_stage {
    TY_ASSIGNMENT_PENDING, ///< There is no answer yet.
    TY_ASSIGNMENT_COARSE,  ///< A rough answer, good enough to set off on, can be read.
    TY_ASSIGNMENT_DONE,    ///< The final answer can be read.
} ty_assignment_stage;

/// A solver whose work can be spread over ticks. It can be used for one problem after another.
typedef struct ty_assignment ty_assignment;

typedef struct ty_assignment_def {
    int capacity;           ///< Most units, and most slots; from 1 to TY_ASSIGNMENT_LIMIT.
    int max_lanes;          ///< Widest SIMD to use, in floats; 0 for the best available.
    ty_parallel parallel;   ///< Zero for the calling thread only.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_assignment_def;

/// A budget that suits one tick of a game: about two milliseconds of one desktop core. With it,
/// 100,000 units have a coarse answer within five calls of ty_assignment_advance.
#define TY_ASSIGNMENT_TICK_BUDGET 2000000

/// A capacity of 4,096.
TY_API ty_assignment_def ty_assignment_default(void);

/// Takes all the memory that the solver will ever need. Fails with TY_ERROR_ARGUMENT or
/// TY_ERROR_MEMORY.
TY_API ty_status ty_assignment_create(const ty_assignment_def *def, ty_assignment **out);

/// Frees the solver. Null is fine.
TY_API void ty_assignment_destroy(ty_assignment *solver);

/// Drops any problem in hand and takes a copy of this one, doing no solving yet. Fails with
/// TY_ERROR_FULL if a count passes the capacity, or TY_ERROR_ARGUMENT.
TY_API ty_status ty_assignment_begin(ty_assignment *solver, const ty_assignment_problem *problem);

/// Does about `budget` units of work and returns the stage reached. Work is counted, never timed,
/// so the same calls reach the same stage on every machine; a unit is roughly a nanosecond. A
/// budget of zero or less only asks. A solver with no problem, or a null one, is done.
TY_API ty_assignment_stage ty_assignment_advance(ty_assignment *solver, int64_t budget);

/// An estimate of the share of the work that is done. It never falls, and is 1 only when done.
TY_API float ty_assignment_progress(const ty_assignment *solver);

/// Each unit's slot, or TY_NO_SLOT, at the stage reached; null while pending or for a null solver.
/// The array holds `unit_count` items, and is valid until the next begin, advance or destroy.
TY_API const int *ty_assignment_slots(const ty_assignment *solver);

/// How many units the problem in hand has, whether it was begun or loaded.
TY_API int ty_assignment_unit_count(const ty_assignment *solver);

/// Writes a save of the problem in hand, or of its answer, to `bytes`, and its length to `size`;
/// with null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See
/// docs/saves.md.
TY_API ty_status ty_assignment_save(const ty_assignment *assignment, void *bytes, size_t capacity,
                                    size_t *size);

/// Replaces the state with a saved one. An unfinished problem is worked again as far as it had
/// come. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it passes the capacity.
TY_API ty_status ty_assignment_load(ty_assignment *assignment, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_assignment_hash(const ty_assignment *assignment);

/// Solves a problem in one call and writes each unit's slot, or TY_NO_SLOT, to `slots`, which
/// holds `unit_count` items. `def` may be null for the defaults; its capacity is ignored. Fails
/// with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_assign(const ty_assignment_problem *problem, const ty_assignment_def *def,
                           int *slots);

/// The sum of squared distances, in square metres, when each unit takes its item of `slots`. NaN
/// if an argument is null or an item is neither TY_NO_SLOT nor a slot's index.
TY_API double ty_assignment_cost(const ty_assignment_problem *problem, const int *slots);

/// Writes where each unit should walk, given its item of `slots`, to `goals`, which holds
/// `unit_count` items. A spare unit stays where it is, unless that is within `width` metres (from
/// 0.01) of another's goal: then it gets a free place nearby. Fails with TY_ERROR_ARGUMENT or
/// TY_ERROR_MEMORY.
TY_API ty_status ty_assignment_goals(const ty_assignment_problem *problem, const int *slots,
                                     float width, ty_allocator allocator, ty_vec2 *goals);

#endif
