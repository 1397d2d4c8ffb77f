// Clip times, crossfades and markers.
//
// Each layer remembers the next marker of its clip, so none can fire twice or be skipped however
// time is cut into steps. A step first counts the markers that will pass, so that it can refuse
// before it has changed anything.
#include "tiltyard/animator.h"

#include "base/handle_table.h"

#include <math.h>

enum {
    MAX_FADING = TY_BLEND_LIMIT,
    ANIMATOR_MAX_SPEED = 1000
};

typedef struct playhead {
    double time;
    int next_marker;
    double loops; ///< Times that it wrapped in the last advance.
} playhead;

typedef struct fading_clip {
    ty_clip_sample sample; ///< Its weight is the one it had when the fade began.
    float speed;
} fading_clip;

typedef struct animator_layer {
    double time;
    int clip;
    int next_marker;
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
    ty_allocator allocator;
    void *memory;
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

static ty_animator *lay_out_animator(ty_block *block, const ty_animator_def *def) {
    ty_animator *object = ty_block_take(block, 1, sizeof *object);
    ty_animator set = {
        .clip_count = def->clip_count,
        .layer_count = def->layer_count,
        .max_events = def->max_events ? def->max_events : 256 + 4 * def->layer_count,
        .allocator = def->allocator,
        .memory = block->memory,
    };
    size_t marker_count = 0;
    for (int i = 0; i < def->clip_count; i++) {
        marker_count += (size_t)def->clips[i].marker_count;
    }
    set.clips = ty_block_take(block, (size_t)set.clip_count, sizeof *set.clips);
    set.markers = ty_block_take(block, marker_count, sizeof *set.markers);
    set.layers = ty_block_take(block, (size_t)set.layer_count, sizeof *set.layers);
    set.fading = ty_block_take(block, (size_t)set.layer_count * MAX_FADING, sizeof *set.fading);
    set.events = ty_block_take(block, (size_t)set.max_events, sizeof *set.events);
    if (object) {
        *object = set;
    }
    return object;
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
    if (status.error) {
        return status;
    }
    ty_block block = {0};
    lay_out_animator(&block, def);
    status = ty_block_allocate(&block, def->allocator);
    if (!status.error) {
        *out = lay_out_animator(&block, def);
        copy_clips(*out, def->clips);
    }
    return status;
}

void ty_animator_destroy(ty_animator *animator) {
    if (animator) {
        ty_release(animator->allocator, animator->memory);
    }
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
    clips[strongest].sample.weight += weight;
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
    animator->layers[layer] = (animator_layer){
        .clip = clip, .speed = 1, .fade = fade, .fade_left = fade, .fading_count = count};
    return ty_ok();
}

ty_status ty_animator_set_speed(ty_animator *animator, int layer, float speed) {
    if (!has_layer(animator, layer)) {
        return fail_layer();
    }
    if (!(speed >= 0 && speed <= ANIMATOR_MAX_SPEED)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the speed must be from 0 to 1,000");
    }
    animator->layers[layer].speed = speed;
    return ty_ok();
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
    while (head.next_marker < clip->marker_count &&
           (double)clip->markers[head.next_marker].time <= head.time * (1 + TY_TIME_SLACK)) {
        head.next_marker++;
    }
    return head;
}

static inline playhead layer_after(const ty_clip *clip, const animator_layer *layer, float dt) {
    playhead head = {.time = layer->time, .next_marker = layer->next_marker};
    return advance_playhead(clip, head, (double)dt * (double)layer->speed);
}

static double markers_passed(const ty_clip *clip, const animator_layer *layer, playhead head) {
    return head.loops * clip->marker_count + (head.next_marker - layer->next_marker);
}

static bool markers_fit(const ty_animator *animator, float dt) {
    double count = 0;
    for (int i = 0; i < animator->layer_count; i++) {
        const animator_layer *layer = &animator->layers[i];
        if (layer->clip != TY_NO_CLIP) {
            const ty_clip *clip = &animator->clips[layer->clip];
            count += markers_passed(clip, layer, layer_after(clip, layer, dt));
        }
    }
    return count <= animator->max_events;
}

static void step_clip(ty_animator *animator, int index, float dt) {
    animator_layer *layer = &animator->layers[index];
    const ty_clip *clip = &animator->clips[layer->clip];
    playhead head = layer_after(clip, layer, dt);
    int passed = (int)markers_passed(clip, layer, head);
    TY_ASSERT(passed >= 0 && animator->event_count + passed <= animator->max_events);
    for (int i = 0; i < passed; i++) {
        int id = clip->markers[(layer->next_marker + i) % clip->marker_count].id;
        animator->events[animator->event_count++] = (ty_marker_event){index, layer->clip, id};
    }
    layer->time = head.time;
    layer->next_marker = head.next_marker;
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
        playhead head = {.time = (double)old->sample.time};
        double seconds = (double)dt * (double)old->speed;
        head = advance_playhead(&animator->clips[old->sample.clip], head, seconds);
        old->sample.time = (float)head.time;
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
    int clip = animator->layers[layer].clip;
    bool ended =
        clip != TY_NO_CLIP && animator->layers[layer].time == (double)animator->clips[clip].length;
    return ended ? TY_NO_CLIP : clip;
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
