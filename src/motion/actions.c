// Tweens, shakes and sequences.
//
// A step only counts time; a value is worked out when it is read. Each action's current part lies
// at its handle's index, and the parts of a sequence that are still to come form a doubly linked
// list in a packed array.
#include "tiltyard/actions.h"

#include "base/save.h"
#include "tiltyard/math.h"

#include <math.h>

enum {
    NO_PART = -1
};

/// A shake sampled twice a cycle is zero on every step, so it is slowed to stay below that
/// (the Nyquist rate).
static const double max_cycles_per_step = 0.4;

typedef struct action_part {
    ty_action action;
    int next;     ///< Its slot in `queued`, or NO_PART.
    int previous; ///< Of a queued part: a slot, or ~index for the current part at a handle's index.
} action_part;

typedef struct action_timer {
    double elapsed; ///< Seconds since the whole action started.
    double start;   ///< When the current part began, on the same clock.
    double end;     ///< When the current part ends. Infinite if none runs.
} action_timer;

struct ty_actions {
    ty_handle_table table;
    action_timer *timers; ///< By a handle's index.
    action_part *current; ///< By a handle's index.
    action_part *queued;
    int queued_count;
    ty_handle *finished;
    int finished_count;
    float last_dt; ///< Of the last step that took any time.
};

ty_action ty_tween(ty_vec3 from, ty_vec3 to, float duration, ty_easing easing) {
    return (ty_action){.from = from, .to = to, .duration = duration, .easing = easing};
}

ty_action ty_shake(ty_vec3 amplitude, float frequency, float duration) {
    ty_vec3 peak = frequency == 0 ? (ty_vec3){0, 0, 0} : amplitude;
    return (ty_action){
        .from = peak, .duration = duration, .easing = TY_EASE_QUAD_OUT, .frequency = frequency};
}

ty_action ty_repeat(ty_action action, int repeats) {
    action.repeats = repeats;
    return action;
}

ty_action ty_yoyo(ty_action action, int repeats) {
    action.yoyo = true;
    return ty_repeat(action, repeats);
}

ty_actions_def ty_actions_default(void) {
    return (ty_actions_def){.capacity = 256};
}

static void lay_out_actions(void *object, ty_block *block, const void *context) {
    const ty_actions_def *def = context;
    ty_actions *actions = object;
    size_t capacity = (size_t)def->capacity;
    actions->table = ty_handle_table_layout(block, def->capacity);
    actions->timers = ty_block_take(block, capacity, sizeof *actions->timers);
    actions->current = ty_block_take(block, capacity, sizeof *actions->current);
    actions->queued = ty_block_take(block, capacity, sizeof *actions->queued);
    actions->finished = ty_block_take(block, capacity, sizeof *actions->finished);
}

ty_status ty_actions_create(const ty_actions_def *def, ty_actions **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    return ty_create(lay_out_actions, def, def->allocator, &(ty_actions){0}, sizeof **out, out);
}

void ty_actions_destroy(ty_actions *actions) {
    ty_destroy(actions);
}

static ty_status check_action(const ty_action *action) {
    ty_vec3 change = ty_vec3_sub(action->to, action->from);
    if (!isfinite(change.x) || !isfinite(change.y) || !isfinite(change.z)) {
        return ty_fail(TY_ERROR_ARGUMENT, "an action's values must be finite");
    }
    if (!ty_is_duration(action->duration) || !ty_is_duration(action->frequency)) {
        return ty_fail(TY_ERROR_ARGUMENT, "duration and frequency must be finite and not negative");
    }
    if (action->repeats < TY_FOREVER || (action->repeats != 0 && action->duration == 0)) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "repeats must be 0 or more, or TY_FOREVER, and need a duration above 0");
    }
    if ((unsigned)action->easing >= TY_EASING_COUNT) {
        return ty_fail(TY_ERROR_ARGUMENT, "the easing is not one of ty_easing");
    }
    return ty_ok();
}

/// Seconds, with every repeat.
static double total_duration(const ty_action *action) {
    return action->repeats == TY_FOREVER ? (double)INFINITY
                                         : (double)action->duration * (action->repeats + 1.0);
}

static action_part *part_at(ty_actions *actions, int link) {
    return link < 0 ? &actions->current[~link] : &actions->queued[link];
}

/// Points the part before a queued one at `next`, and the part after it at `previous`.
static void relink(ty_actions *actions, const action_part *part, int next, int previous) {
    part_at(actions, part->previous)->next = next;
    if (part->next != NO_PART) {
        actions->queued[part->next].previous = previous;
    }
}

/// Makes the next part of a sequence current, and fills its slot with the last queued part.
static void dequeue_part(ty_actions *actions, action_part *current) {
    int slot = current->next;
    action_part *part = &actions->queued[slot];
    TY_ASSERT(slot < actions->queued_count && part_at(actions, part->previous) == current);
    current->action = part->action;
    relink(actions, part, part->next, part->previous);
    if (slot != --actions->queued_count) {
        *part = actions->queued[actions->queued_count];
        relink(actions, part, slot, slot);
    }
}

ty_status ty_actions_start_sequence(ty_actions *actions, const ty_action *parts, int count,
                                    ty_handle *out) {
    if (!actions) {
        return ty_fail_null();
    }
    if (!parts || count < 1) {
        return ty_fail(TY_ERROR_ARGUMENT, "a sequence needs at least one part");
    }
    if (count > actions->table.capacity - actions->table.count - actions->queued_count) {
        return ty_fail_full();
    }
    for (int i = 0; i < count; i++) {
        ty_status status = check_action(&parts[i]);
        if (status.error) {
            return status;
        }
    }
    ty_handle_table_add(&actions->table, out); // There is room, as checked above.
    uint32_t index = ty_handle_table_newest(&actions->table).index;
    actions->current[index] = (action_part){.action = parts[0], .next = NO_PART};
    for (int i = 1, previous = ~(int)index; i < count; i++) {
        int slot = actions->queued_count++;
        actions->queued[slot] = (action_part){parts[i], NO_PART, previous};
        part_at(actions, previous)->next = slot;
        previous = slot;
    }
    actions->timers[index] = (action_timer){.end = total_duration(&parts[0])};
    return ty_ok();
}

ty_status ty_actions_start(ty_actions *actions, ty_action action, ty_handle *out) {
    return ty_actions_start_sequence(actions, &action, 1, out);
}

static void drop_action(ty_actions *actions, uint32_t index) {
    while (actions->current[index].next != NO_PART) {
        dequeue_part(actions, &actions->current[index]);
    }
    actions->timers[index].end = (double)INFINITY;
    ty_handle_table_remove(&actions->table, index);
}

ty_status ty_actions_cancel(ty_actions *actions, ty_handle handle) {
    if (!actions) {
        return ty_fail_null();
    }
    if (!ty_actions_running(actions, handle)) {
        return ty_fail_stale();
    }
    drop_action(actions, handle.index);
    return ty_ok();
}

void ty_actions_clear(ty_actions *actions) {
    if (!actions) {
        return;
    }
    for (int index = 0; index < actions->table.issued; index++) {
        actions->timers[index].end = (double)INFINITY;
    }
    actions->queued_count = 0;
    ty_handle_table_clear(&actions->table);
    actions->finished_count = 0;
}

static void end_part(ty_actions *actions, uint32_t index) {
    action_part *part = &actions->current[index];
    if (part->next == NO_PART) {
        ty_handle handle = {index, actions->table.entries[index].generation};
        actions->finished[actions->finished_count++] = handle;
        drop_action(actions, index);
    } else {
        dequeue_part(actions, part);
        actions->timers[index].start = actions->timers[index].end;
        actions->timers[index].end += total_duration(&part->action);
    }
}

ty_status ty_actions_step(ty_actions *actions, float dt) {
    if (!actions) {
        return ty_fail_null();
    }
    if (!ty_is_duration(dt)) {
        return ty_fail_step();
    }
    actions->finished_count = 0;
    actions->last_dt = dt > 0 ? dt : actions->last_dt;
    // Downward, so that freed indices are given out again from the lowest. A caller who restarts
    // actions in its own order then goes on reading them in the order of memory.
    for (int index = actions->table.issued - 1; index >= 0; index--) {
        action_timer *timer = &actions->timers[index];
        timer->elapsed += (double)dt;
        while (timer->elapsed >= timer->end * (1 - TY_TIME_SLACK)) {
            end_part(actions, (uint32_t)index);
        }
    }
    return ty_ok();
}

bool ty_actions_running(const ty_actions *actions, ty_handle handle) {
    return actions && ty_handle_table_find(&actions->table, handle) >= 0;
}

static double whole_runs(const ty_action *action, const action_timer *timer) {
    if (action->repeats == 0) {
        return 0;
    }
    double runs =
        floor((timer->elapsed * (1 + TY_TIME_SLACK) - timer->start) / (double)action->duration);
    return fmax(action->repeats == TY_FOREVER ? runs : fmin(runs, action->repeats), 0);
}

int ty_actions_runs(const ty_actions *actions, ty_handle handle) {
    if (!ty_actions_running(actions, handle)) {
        return 0;
    }
    return (int)fmin(
        whole_runs(&actions->current[handle.index].action, &actions->timers[handle.index]),
        INT32_MAX);
}

ty_vec3 ty_actions_value(const ty_actions *actions, ty_handle handle, ty_vec3 fallback) {
    if (!ty_actions_running(actions, handle)) {
        return fallback;
    }
    const action_timer *timer = &actions->timers[handle.index];
    const ty_action *action = &actions->current[handle.index].action;
    double runs = whole_runs(action, timer);
    double time = timer->elapsed - timer->start - runs * (double)action->duration;
    if (action->yoyo && fmod(runs, 2) == 1) {
        time = (double)action->duration - time;
    }
    float progress = action->duration > 0 ? (float)time / action->duration : 1;
    ty_vec3 value = ty_vec3_lerp(action->from, action->to, ty_ease(action->easing, progress));
    if (action->frequency > 0) {
        bool aliased = (double)action->frequency * (double)actions->last_dt > max_cycles_per_step;
        double cycles = time * (aliased ? max_cycles_per_step / (double)actions->last_dt
                                        : (double)action->frequency);
        value = ty_vec3_scale(value, ty_sin(TY_TAU * (float)(cycles - floor(cycles))));
    }
    return value;
}

ty_handle_span ty_actions_finished(const ty_actions *actions) {
    return actions ? (ty_handle_span){actions->finished, actions->finished_count}
                   : (ty_handle_span){0};
}

/// Returns the parts' `next` links.
static ty_column describe_parts(ty_archive *archive, action_part *parts, int count,
                                const ty_handle *order, int queued) {
    ty_column from =
        TY_SAVE_MEMBER(archive, "from", parts, action.from, count, TY_RANGE_FINITE, .order = order);
    ty_column to =
        TY_SAVE_MEMBER(archive, "to", parts, action.to, count, TY_RANGE_FINITE, .order = order);
    ty_column duration = TY_SAVE_MEMBER(archive, "duration", parts, action.duration, count,
                                        TY_RANGE_FINITE, .order = order);
    ty_column repeats = TY_SAVE_MEMBER(archive, "repeats", parts, action.repeats, count,
                                       TY_RANGE_ANY, .order = order);
    TY_SAVE_MEMBER(archive, "easing", parts, action.easing, count, TY_RANGE_BELOW(TY_EASING_COUNT),
                   .order = order);
    TY_SAVE_MEMBER(archive, "frequency", parts, action.frequency, count, TY_RANGE(0, FLT_MAX),
                   .order = order);
    TY_SAVE_MEMBER(archive, "yoyo", parts, action.yoyo, count, TY_RANGE_ANY, .order = order);
    for (int i = 0; ty_save_checking(archive) && i < count; i++) {
        ty_action action = {.repeats = ty_column_int(repeats, i)};
        ty_column_read(from, i, &action.from);
        ty_column_read(to, i, &action.to);
        ty_column_read(duration, i, &action.duration);
        ty_save_require(archive, !check_action(&action).error);
    }
    return TY_SAVE_MEMBER(archive, "next", parts, next, count, TY_RANGE(NO_PART, queued - 1),
                          .order = order);
}

static void describe_actions(ty_archive *archive, void *object) {
    ty_actions *actions = object;
    ty_saved_handles handles = ty_save_handles(archive, "handles", &actions->table);
    int count = handles.count;
    int queued =
        ty_save_count(archive, "queued", &actions->queued_count, actions->table.capacity - count);
    for (int index = 0; archive->pass == TY_SAVE_LOAD && index < handles.issued; index++) {
        actions->timers[index] = (action_timer){.end = (double)INFINITY};
    }
    const ty_handle *live = actions->table.handles;
    const ty_range seconds = TY_RANGE(0, 1e100); // Beyond any sum of steps, yet safe to multiply.
    TY_SAVE_VALUE(archive, "last_dt", actions->last_dt, TY_RANGE(0, FLT_MAX));
    TY_SAVE_MEMBER(archive, "elapsed", actions->timers, elapsed, count, seconds, .order = live);
    TY_SAVE_MEMBER(archive, "start", actions->timers, start, count, seconds, .order = live);
    ty_column firsts = describe_parts(archive, actions->current, count, live, queued);
    ty_save_enter(archive, "queued", 0);
    ty_column nexts = describe_parts(archive, actions->queued, queued, NULL, queued);
    ty_column previous =
        TY_SAVE_MEMBER(archive, "previous", actions->queued, previous, queued, TY_RANGE_ANY);

    // Each link has its twin, so no part is reached twice; then all of them must be reached.
    for (int i = 0; ty_save_checking(archive) && i < count; i++) {
        int link = ~ty_column_int(handles.indices, i), slot = ty_column_int(firsts, i);
        for (; slot != NO_PART && ty_save_require(archive, ty_column_int(previous, slot) == link);
             queued--) {
            link = slot;
            slot = ty_column_int(nexts, slot);
        }
    }
    ty_save_require(archive, !ty_save_checking(archive) || queued == 0);
    if (archive->pass == TY_SAVE_LOAD) {
        for (int i = 0; i < count; i++) {
            action_timer *timer = &actions->timers[live[i].index];
            timer->end = timer->start + total_duration(&actions->current[live[i].index].action);
        }
        actions->finished_count = 0;
    }
}

TY_DEFINE_SAVE(actions, "actions", 1)
