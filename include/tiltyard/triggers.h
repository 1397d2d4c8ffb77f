/// Spheres and upright cylinders that report when they begin and stop touching.
///
/// Nothing is pushed: you move the shapes, step, and read the events. For any pair, enters and
/// exits alternate, starting with an enter. Shapes that only just meet are touching.
#ifndef TILTYARD_TRIGGERS_H
#define TILTYARD_TRIGGERS_H

#include "base.h"

typedef struct ty_triggers ty_triggers;

typedef struct ty_triggers_def {
    int capacity;           ///< Most shapes alive at once, 1 to TY_CAPACITY_LIMIT. Default 256.
    int max_events;         ///< Most events in one step. Default 0, for 4,096 and 8 more a shape.
    int max_lanes;          ///< Widest SIMD to use; default 0, for any. It changes no result.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_triggers_def;

/// A shape. Make it with ty_trigger_sphere or ty_trigger_cylinder. Two shapes report each other
/// if either one's `mask` shares a bit with the other's `layers`.
typedef struct ty_trigger {
    ty_vec3 position; ///< Its centre, within TY_WORLD_LIMIT.
    float radius;     ///< Metres, 0 to TY_WORLD_LIMIT.
    float height;     ///< A cylinder's, from base to top, 0 to TY_WORLD_LIMIT.
    bool cylinder;    ///< Otherwise it is a sphere.
    uint32_t layers;  ///< What it is. Default 1.
    uint32_t mask;    ///< What it looks for. Default all.
    int tag;          ///< Yours; events carry it, even after the shape is removed.
} ty_trigger;

/// Two shapes began or stopped touching.
typedef struct ty_trigger_event {
    bool enter; ///< Otherwise it is an exit.
    /// `a` is the one that looks for the other; if both do, the one with the lower index. The
    /// handle of a removed shape is stale.
    ty_handle a, b;
    int tag_a, tag_b;
    float fraction; ///< How far through the step's moves it happened, 0 to 1.
} ty_trigger_event;

typedef struct ty_trigger_event_span {
    const ty_trigger_event *items;
    int count;
} ty_trigger_event_span;

/// A point at the origin, with the defaults above.
TY_API ty_trigger ty_trigger_default(void);

/// A sphere about `position`, with the defaults above.
TY_API ty_trigger ty_trigger_sphere(ty_vec3 position, float radius);

/// An upright cylinder that reaches half its height above and below `position`.
TY_API ty_trigger ty_trigger_cylinder(ty_vec3 position, float radius, float height);

/// The defaults above.
TY_API ty_triggers_def ty_triggers_default(void);

/// Makes a set with no shapes. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_triggers_create(const ty_triggers_def *def, ty_triggers **out);

/// Frees the set. Null is fine.
TY_API void ty_triggers_destroy(ty_triggers *triggers);

/// Adds a shape. The next step reports what it touches. Fails with TY_ERROR_ARGUMENT or
/// TY_ERROR_FULL.
TY_API ty_status ty_triggers_add(ty_triggers *triggers, const ty_trigger *shape, ty_handle *out);

/// Removes a shape. The next step reports an exit for all that it touched. Fails with
/// TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_triggers_remove(ty_triggers *triggers, ty_handle handle);

/// Removes every shape and reports no exits.
TY_API void ty_triggers_clear(ty_triggers *triggers);

/// Has the next step sweep the shape in a straight line to `position`, so that it meets all that
/// lies between. Fails with TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_triggers_move(ty_triggers *triggers, ty_handle handle, ty_vec3 position);

/// Teleports the shape, so that it meets nothing on the way, and drops any move since the last
/// step. Fails with TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_triggers_place(ty_triggers *triggers, ty_handle handle, ty_vec3 position);

/// Reads a shape, with the position that it was last given. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_triggers_get(const ty_triggers *triggers, ty_handle handle, ty_trigger *out);

/// Gives a shape another size, kind, layers, mask or tag at once, and moves it as ty_triggers_move
/// does. Pairs that touch both before and after report nothing. Fails with TY_ERROR_ARGUMENT or
/// TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_triggers_set(ty_triggers *triggers, ty_handle handle, const ty_trigger *shape);

/// Carries out the moves and finds the events. If there are more than `max_events`, the next
/// steps report the rest, in order, and later changes wait until they have.
TY_API ty_status ty_triggers_step(ty_triggers *triggers);

/// The enters and exits of the last step, in the order that they happened. Exits from removing,
/// placing and setting come first. Valid until the next step.
TY_API ty_trigger_event_span ty_triggers_events(const ty_triggers *triggers);

/// Whether events are left over from a step that had more than `max_events`. To get them within
/// one tick, step and read until this is false.
TY_API bool ty_triggers_pending(const ty_triggers *triggers);

/// Writes a save of the shapes and their waiting changes to `bytes`, and its length to `size`; with
/// null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See
/// docs/saves.md.
TY_API ty_status ty_triggers_save(const ty_triggers *triggers, void *bytes, size_t capacity,
                                  size_t *size);

/// Replaces the state with a saved one, whose handles are then valid. Fails with TY_ERROR_BAD_SAVE,
/// or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_triggers_load(ty_triggers *triggers, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_triggers_hash(const ty_triggers *triggers);

#endif
