/// Values that change over time: tweens, shakes and sequences of them.
///
/// Actions write to nothing. Read a value by handle and add it to your own rest pose, so that
/// overlapping or cancelled actions leave nothing behind. A value has three parts, in any unit.
#ifndef TILTYARD_ACTIONS_H
#define TILTYARD_ACTIONS_H

#include "easing.h"

#define TY_FOREVER (-1) ///< As a number of repeats.

typedef struct ty_actions ty_actions;

typedef struct ty_actions_def {
    /// Most actions at once, counting each part of a sequence, 1 to TY_CAPACITY_LIMIT. Default 256.
    int capacity;
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_actions_def;

/// One stretch of motion. Make it with ty_tween or ty_shake.
typedef struct ty_action {
    ty_vec3 from, to; ///< A tween's ends. A shake's reach goes from one to the other.
    float duration;   ///< Seconds, 0 or more.
    ty_easing easing; ///< How it gets from `from` to `to`.
    float frequency;  ///< A shake's swings a second, there and back. 0 for a tween.
    int repeats; ///< Runs after the first, or TY_FOREVER. Time left over from one goes to the next.
    bool yoyo;   ///< Every second run goes backward.
} ty_action;

/// Goes from `from` to `to` in `duration` seconds. With equal ends it is a pause in a sequence.
TY_API ty_action ty_tween(ty_vec3 from, ty_vec3 to, float duration, ty_easing easing);

/// Swings about zero `frequency` times a second, and dies away in `duration` seconds:
/// amplitude * (1 - t / duration)^2 * sin(2 pi * frequency * t). If the steps are too long to show
/// that frequency, it makes 0.4 of a swing in each.
TY_API ty_action ty_shake(ty_vec3 amplitude, float frequency, float duration);

/// The action, run `repeats` more times or TY_FOREVER, each from its start.
TY_API ty_action ty_repeat(ty_action action, int repeats);

/// The same, but every second run goes backward: with 1 it goes there and back.
TY_API ty_action ty_yoyo(ty_action action, int repeats);

/// The defaults above.
TY_API ty_actions_def ty_actions_default(void);

/// Makes a set with no actions. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_actions_create(const ty_actions_def *def, ty_actions **out);

/// Frees the set. Null is fine.
TY_API void ty_actions_destroy(ty_actions *actions);

/// Starts an action. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_actions_start(ty_actions *actions, ty_action action, ty_handle *out);

/// Starts copies of `count` parts that run one after another under one handle. Time left over
/// from a part goes to the next. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_actions_start_sequence(ty_actions *actions, const ty_action *parts, int count,
                                           ty_handle *out);

/// Ends an action without reporting it as finished. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_actions_cancel(ty_actions *actions, ty_handle handle);

/// Cancels every action.
TY_API void ty_actions_clear(ty_actions *actions);

/// Advances every action by `dt` seconds. One that lasts 1 s finishes in exactly the 60th step of
/// 1/60 s. Fails with TY_ERROR_ARGUMENT if `dt` is negative or not finite.
TY_API ty_status ty_actions_step(ty_actions *actions, float dt);

/// Whether the action has neither finished nor been cancelled.
TY_API bool ty_actions_running(const ty_actions *actions, ty_handle handle);

/// The action's value now, or `fallback` if it is not running. Pass a tween's end as its
/// fallback, and zero for a shake.
TY_API ty_vec3 ty_actions_value(const ty_actions *actions, ty_handle handle, ty_vec3 fallback);

/// How many whole runs a repeating action has made, as for counting beats; in a sequence, its
/// current part. 0 if it is not running.
TY_API int ty_actions_runs(const ty_actions *actions, ty_handle handle);

/// The actions that finished in the last step; their handles are stale. Valid until the next step.
TY_API ty_handle_span ty_actions_finished(const ty_actions *actions);

/// Writes a save of every action to `bytes`, and its length to `size`; with null and 0, only the
/// length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
TY_API ty_status ty_actions_save(const ty_actions *actions, void *bytes, size_t capacity,
                                 size_t *size);

/// Replaces the state with a saved one, whose handles are then valid. Fails with TY_ERROR_BAD_SAVE,
/// or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_actions_load(ty_actions *actions, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_actions_hash(const ty_actions *actions);

#endif
