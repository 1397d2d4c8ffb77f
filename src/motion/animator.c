// Clip times, crossfades and markers.
//
// Each layer remembers the next marker of its clip, so none can fire twice or be skipped however
// time is cut into steps. A step first counts the markers that will pass, so that it can refuse
// before it has changed anything. A clip that runs backward is mirrored, stepped forward, and
// mirrored back.
#include "tiltyard/animator.h"

#include "base/save.h"

#include <math.h>

enum {
    MAX_FADING = TY_BLEND_LIMIT,
    ANIMATOR_MAX_SPEED = 1000,
    /// As `next_marker`: the time was just set, so a marker right on it is ahead in either
    /// direction.
    MARKER_UNKNOWN = -1
};

/// Measured the way that the clip runs: from its end if that is backward.
typedef struct playhead {
    bool backward;
    double time;
    int first_marker, next_marker; ///< Before and after the last advance.
    double loops;                  ///< Times that it wrapped in the last advance.
} playhead;

typedef struct fading_clip {
    ty_clip_sample sample; ///< Its weight is the one it had when the fade began.
    float speed;
} fading_clip;

typedef struct animator_layer {
    double time;
    int clip;
    int next_marker; ///< How many of the clip's markers lie on the earlier side of `time`.
    float speed;
    float fade, fade_left; ///< Seconds.
    int fading_count;
} animator_layer;

struct ty_animator {
    ty_clip *clips;
    ty_marker *markers;
    animator_layer *layers;
    fading_clip *fading; ///< MAX_FADING for each layer, newest first.
    ty_marker_event *events;
    int clip_count, layer_count, event_count, max_events;
};

ty_animator_def ty_animator_default(void) {
    return (ty_animator_def){.layer_count = 1};
}

static ty_status check_clip(const ty_clip *clip) {
    if (!ty_is_duration(clip->length) || clip->length == 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "a clip's length must be finite and above 0");
    }
    if (clip->marker_count < 0 || (clip->marker_count > 0 && !clip->markers)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a clip's markers must match its marker_count");
    }
    float earliest = 0;
    for (int i = 0; i < clip->marker_count; i++) {
        if (!(clip->markers[i].time >= earliest && clip->markers[i].time <= clip->length)) {
            return ty_fail(TY_ERROR_ARGUMENT, "markers must be in order and within their clip");
        }
        earliest = clip->markers[i].time;
    }
    return ty_ok();
}

static ty_status check_animator_def(const ty_animator_def *def) {
    if (!ty_is_capacity(def->layer_count)) {
        return ty_fail(TY_ERROR_ARGUMENT, "layer_count must be from 1 to 16,777,216");
    }
    if (def->max_events < 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "max_events must not be negative");
    }
    if (!def->clips || def->clip_count < 1) {
        return ty_fail(TY_ERROR_ARGUMENT, "an animator needs at least one clip");
    }
    ty_status status = ty_ok();
    for (int i = 0; i < def->clip_count && !status.error; i++) {
        status = check_clip(&def->clips[i]);
    }
    return status;
}

static void lay_out_animator(void *object, ty_block *block, const void *context) {
    const ty_animator_def *def = context;
    ty_animator *animator = object;
    animator->clip_count = def->clip_count;
    animator->layer_count = def->layer_count;
    animator->max_events = def->max_events ? def->max_events : 256 + 4 * def->layer_count;
    size_t marker_count = 0;
    for (int i = 0; i < def->clip_count; i++) {
        marker_count += (size_t)def->clips[i].marker_count;
    }
    animator->clips = ty_block_take(block, (size_t)animator->clip_count, sizeof *animator->clips);
    animator->markers = ty_block_take(block, marker_count, sizeof *animator->markers);
    animator->layers =
        ty_block_take(block, (size_t)animator->layer_count, sizeof *animator->layers);
    animator->fading =
        ty_block_take(block, (size_t)animator->layer_count * MAX_FADING, sizeof *animator->fading);
    animator->events = ty_block_take(block, (size_t)animator->max_events, sizeof *animator->events);
}

static void copy_clips(ty_animator *animator, const ty_clip *clips) {
    ty_marker *next = animator->markers;
    for (int i = 0; i < animator->clip_count; i++) {
        animator->clips[i] = clips[i];
        animator->clips[i].markers = next;
        for (int marker = 0; marker < clips[i].marker_count; marker++) {
            *next++ = clips[i].markers[marker];
        }
    }
    for (int i = 0; i < animator->layer_count; i++) {
        animator->layers[i].clip = TY_NO_CLIP;
    }
}

ty_status ty_animator_create(const ty_animator_def *def, ty_animator **out) {
    ty_status status = def && out ? check_animator_def(def) : ty_fail_create();
    status = status.error ? status
                          : ty_create(lay_out_animator, def, def->allocator, &(ty_animator){0},
                                      sizeof **out, out);
    if (!status.error) {
        copy_clips(*out, def->clips);
    }
    return status;
}

void ty_animator_destroy(ty_animator *animator) {
    ty_destroy(animator);
}

static bool has_layer(const ty_animator *animator, int layer) {
    return animator && layer >= 0 && layer < animator->layer_count;
}

static ty_status fail_layer(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the animator is null, or has no such layer");
}

/// Whether the blend is too full to show the layer's own clip, whose fade has then not begun.
static bool waits_for_room(const animator_layer *layer) {
    return layer->fading_count == MAX_FADING && layer->clip != TY_NO_CLIP;
}

/// The factor on the weights of the clips that are fading out: 1 as a fade begins, 0 at its end.
static float fade_out_weight(const animator_layer *layer) {
    if (waits_for_room(layer)) {
        return 1;
    }
    return layer->fade_left > 0 ? layer->fade_left / layer->fade : 0;
}

/// The clips of a layer with their present weights, newest first. Returns how many.
static int gather_clips(const ty_animator *animator, int index, fading_clip *clips) {
    const animator_layer *layer = &animator->layers[index];
    float old_weight = fade_out_weight(layer);
    int count = 0;
    if (layer->clip != TY_NO_CLIP && layer->fading_count < MAX_FADING) {
        clips[count++] =
            (fading_clip){{layer->clip, (float)layer->time, 1 - old_weight}, layer->speed};
    }
    for (int i = 0; i < layer->fading_count; i++) {
        clips[count] = animator->fading[index * MAX_FADING + i];
        clips[count++].sample.weight *= old_weight;
    }
    return count;
}

/// Moves up to `weight` from the faintest of a full blend's clips to the strongest. If that leaves
/// it none, takes it out and returns true.
static bool fade_faintest(fading_clip *clips, float weight) {
    int faintest = 0;
    int strongest = 0;
    for (int i = 1; i < TY_BLEND_LIMIT; i++) {
        faintest = clips[i].sample.weight <= clips[faintest].sample.weight ? i : faintest;
        strongest = clips[i].sample.weight > clips[strongest].sample.weight ? i : strongest;
    }
    weight = fminf(weight, clips[faintest].sample.weight);
    clips[faintest].sample.weight -= weight;
    clips[strongest].sample.weight = fminf(clips[strongest].sample.weight + weight, 1);
    if (clips[faintest].sample.weight > 0) {
        return false;
    }
    for (int i = faintest; i + 1 < MAX_FADING; i++) {
        clips[i] = clips[i + 1];
    }
    return true;
}

ty_status ty_animator_play(ty_animator *animator, int layer, int clip, float fade) {
    if (!has_layer(animator, layer)) {
        return fail_layer();
    }
    if (clip < TY_NO_CLIP || clip >= animator->clip_count) {
        return ty_fail(TY_ERROR_ARGUMENT, "the clip must be one of the def's, or TY_NO_CLIP");
    }
    if (!ty_is_duration(fade)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the fade must be finite and not negative");
    }
    fading_clip clips[TY_BLEND_LIMIT];
    int count = fade > 0 ? gather_clips(animator, layer, clips) : 0;
    if (count == MAX_FADING && fade_faintest(clips, 0)) {
        count--;
    }
    for (int i = 0; i < count; i++) {
        animator->fading[layer * MAX_FADING + i] = clips[i];
    }
    animator->layers[layer] = (animator_layer){.clip = clip,
                                               .next_marker = MARKER_UNKNOWN,
                                               .speed = 1,
                                               .fade = fade,
                                               .fade_left = fade,
                                               .fading_count = count};
    return ty_ok();
}

ty_status ty_animator_set_speed(ty_animator *animator, int layer, float speed) {
    if (!has_layer(animator, layer)) {
        return fail_layer();
    }
    if (!(fabsf(speed) <= ANIMATOR_MAX_SPEED)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the speed must be from -1,000 to 1,000");
    }
    animator->layers[layer].speed = speed;
    return ty_ok();
}

ty_status ty_animator_set_time(ty_animator *animator, int layer, float time) {
    if (!has_layer(animator, layer)) {
        return fail_layer();
    }
    int clip = animator->layers[layer].clip;
    if (clip == TY_NO_CLIP || !(time >= 0 && time <= animator->clips[clip].length)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the layer needs a clip, and the time must be within it");
    }
    animator->layers[layer].time = (double)time;
    animator->layers[layer].next_marker = MARKER_UNKNOWN;
    return ty_ok();
}

static inline double mirror_time(const ty_clip *clip, bool backward, double time) {
    return backward ? (double)clip->length - time : time;
}

static inline const ty_marker *marker_ahead(const ty_clip *clip, bool backward, int order) {
    return &clip->markers[backward ? clip->marker_count - 1 - order : order];
}

/// Moves `next_marker` past every marker up to `time`.
static inline int markers_up_to(const ty_clip *clip, bool backward, int next_marker, double time) {
    while (next_marker < clip->marker_count &&
           mirror_time(clip, backward, (double)marker_ahead(clip, backward, next_marker)->time) <=
               time) {
        next_marker++;
    }
    return next_marker;
}

static inline playhead advance_playhead(const ty_clip *clip, playhead head, double seconds) {
    double length = (double)clip->length;
    double slack = length * TY_TIME_SLACK;
    head.time += seconds;
    if (head.time + slack >= length && !clip->loop) {
        head.time = length;
    } else if (head.time + slack >= length) {
        slack = fmin(head.time * TY_TIME_SLACK, length / 1024);
        double over = fmod(head.time + slack, length);
        head.loops = floor((head.time + slack - over) / length + 0.5);
        // Rounding error is dropped at the wrap, so a loop of whole steps never drifts.
        head.time = over > 2 * slack ? over - slack : 0;
        head.next_marker = 0;
    }
    slack = (head.backward ? length : head.time) * TY_TIME_SLACK;
    head.next_marker = markers_up_to(clip, head.backward, head.next_marker, head.time + slack);
    return head;
}

static inline playhead layer_after(const ty_clip *clip, const animator_layer *layer, float dt) {
    bool backward = layer->speed < 0;
    double time = mirror_time(clip, backward, layer->time);
    int next = layer->next_marker == MARKER_UNKNOWN
                   ? markers_up_to(clip, backward, 0, nextafter(time, -1))
               : backward ? clip->marker_count - layer->next_marker
                          : layer->next_marker;
    return advance_playhead(clip, (playhead){backward, time, next, next, 0},
                            (double)dt * fabs((double)layer->speed));
}

static double markers_passed(const ty_clip *clip, playhead head) {
    return head.loops * clip->marker_count + (head.next_marker - head.first_marker);
}

static bool markers_fit(const ty_animator *animator, float dt) {
    double count = 0;
    for (int i = 0; i < animator->layer_count; i++) {
        const animator_layer *layer = &animator->layers[i];
        if (layer->clip != TY_NO_CLIP) {
            const ty_clip *clip = &animator->clips[layer->clip];
            count += markers_passed(clip, layer_after(clip, layer, dt));
        }
    }
    return count <= animator->max_events;
}

static void step_clip(ty_animator *animator, int index, float dt) {
    animator_layer *layer = &animator->layers[index];
    const ty_clip *clip = &animator->clips[layer->clip];
    playhead head = layer_after(clip, layer, dt);
    int passed = (int)markers_passed(clip, head);
    TY_ASSERT(passed >= 0 && animator->event_count + passed <= animator->max_events);
    for (int i = 0; i < passed; i++) {
        int id =
            marker_ahead(clip, head.backward, (head.first_marker + i) % clip->marker_count)->id;
        animator->events[animator->event_count++] = (ty_marker_event){index, layer->clip, id};
    }
    layer->time = mirror_time(clip, head.backward, head.time);
    layer->next_marker = head.backward ? clip->marker_count - head.next_marker : head.next_marker;
}

static void step_fade(ty_animator *animator, int index, float dt) {
    animator_layer *layer = &animator->layers[index];
    const float epsilon = 1e-5f; // The share of a fade that rounding can leave.
    layer->fade_left -= dt;
    if (waits_for_room(layer) &&
        fade_faintest(&animator->fading[index * MAX_FADING], dt / layer->fade)) {
        layer->fading_count--;
        layer->fade = layer->fade_left;
    }
    if (layer->fade_left <= layer->fade * epsilon) {
        layer->fade = layer->fade_left = 0;
        layer->fading_count = 0;
    }
    for (int i = 0; i < layer->fading_count; i++) {
        fading_clip *old = &animator->fading[index * MAX_FADING + i];
        const ty_clip *clip = &animator->clips[old->sample.clip];
        animator_layer alone = {.time = (double)old->sample.time, .speed = old->speed};
        playhead head = layer_after(clip, &alone, dt);
        old->sample.time = (float)mirror_time(clip, head.backward, head.time);
    }
}

ty_status ty_animator_step(ty_animator *animator, float dt) {
    if (!animator) {
        return ty_fail_null();
    }
    if (!ty_is_duration(dt)) {
        return ty_fail_step();
    }
    if (!markers_fit(animator, dt)) {
        return ty_fail(TY_ERROR_FULL, "more markers would pass in this step than max_events");
    }
    animator->event_count = 0;
    for (int i = 0; i < animator->layer_count; i++) {
        if (animator->layers[i].clip != TY_NO_CLIP) {
            step_clip(animator, i, dt);
        }
        if (animator->layers[i].fade_left > 0) {
            step_fade(animator, i, dt);
        }
    }
    return ty_ok();
}

ty_marker_event_span ty_animator_events(const ty_animator *animator) {
    return animator ? (ty_marker_event_span){animator->events, animator->event_count}
                    : (ty_marker_event_span){0};
}

int ty_animator_playing(const ty_animator *animator, int layer) {
    if (!has_layer(animator, layer)) {
        return TY_NO_CLIP;
    }
    const animator_layer *state = &animator->layers[layer];
    if (state->clip == TY_NO_CLIP) {
        return TY_NO_CLIP;
    }
    const ty_clip *clip = &animator->clips[state->clip];
    bool ended = !clip->loop && state->time == (state->speed < 0 ? 0 : (double)clip->length);
    return ended ? TY_NO_CLIP : state->clip;
}

ty_blend ty_animator_blend(const ty_animator *animator, int layer) {
    fading_clip clips[TY_BLEND_LIMIT];
    ty_blend blend = {.count =
                          has_layer(animator, layer) ? gather_clips(animator, layer, clips) : 0};
    for (int i = 0; i < blend.count; i++) {
        blend.samples[i] = clips[i].sample;
    }
    return blend;
}

/// A game's clips may have changed since it saved.
static void fit_layer_to_clips(ty_animator *animator, int index) {
    animator_layer *layer = &animator->layers[index];
    if (layer->clip != TY_NO_CLIP) {
        const ty_clip *clip = &animator->clips[layer->clip];
        layer->time = fmin(layer->time, (double)clip->length);
        layer->next_marker =
            layer->next_marker > clip->marker_count ? clip->marker_count : layer->next_marker;
    }
    for (int i = 0; i < layer->fading_count; i++) {
        ty_clip_sample *sample = &animator->fading[index * MAX_FADING + i].sample;
        sample->time = fminf(sample->time, animator->clips[sample->clip].length);
    }
}

static void describe_animator(ty_archive *archive, void *object) {
    ty_animator *animator = object;
    animator_layer *layers = animator->layers;
    const ty_range seconds = TY_RANGE(0, FLT_MAX),
                   speed = TY_RANGE(-ANIMATOR_MAX_SPEED, ANIMATOR_MAX_SPEED);
    int count =
        ty_save_count(archive, "layers", &(int){animator->layer_count}, animator->layer_count);
    TY_SAVE_MEMBER(archive, "clip", layers, clip, count,
                   TY_RANGE(TY_NO_CLIP, animator->clip_count - 1));
    TY_SAVE_MEMBER(archive, "time", layers, time, count, seconds);
    TY_SAVE_MEMBER(archive, "next_marker", layers, next_marker, count,
                   TY_RANGE(MARKER_UNKNOWN, INT32_MAX));
    TY_SAVE_MEMBER(archive, "speed", layers, speed, count, speed);
    ty_column fade = TY_SAVE_MEMBER(archive, "fade", layers, fade, count, seconds);
    ty_column left = TY_SAVE_MEMBER(archive, "fade_left", layers, fade_left, count, seconds);
    ty_column fading =
        TY_SAVE_MEMBER(archive, "fading", layers, fading_count, count, TY_RANGE(0, MAX_FADING));
    for (int i = 0; ty_save_checking(archive) && i < count; i++) {
        ty_save_require(archive, ty_column_get(left, i) <= ty_column_get(fade, i) &&
                                     (ty_column_get(left, i) > 0 || ty_column_int(fading, i) == 0));
    }
    fading_clip *old = animator->fading;
    int old_count = count * MAX_FADING;
    TY_SAVE_MEMBER(archive, "fading_clip", old, sample.clip, old_count,
                   TY_RANGE_BELOW(animator->clip_count));
    TY_SAVE_MEMBER(archive, "fading_time", old, sample.time, old_count, seconds);
    TY_SAVE_MEMBER(archive, "fading_weight", old, sample.weight, old_count, TY_RANGE(0, 1));
    TY_SAVE_MEMBER(archive, "fading_speed", old, speed, old_count, speed);
    if (archive->pass == TY_SAVE_LOAD) {
        for (int i = 0; i < animator->layer_count; i++) {
            layers[i] = i < count ? layers[i] : (animator_layer){.clip = TY_NO_CLIP};
            fit_layer_to_clips(animator, i);
        }
        memset(old + old_count, 0,
               (size_t)(animator->layer_count - count) * MAX_FADING * sizeof *old);
        animator->event_count = 0;
    }
}

TY_DEFINE_SAVE(animator, "animator", 1)
