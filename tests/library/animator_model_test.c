// An animator against a list of the clips on each layer, through seeded random calls. Times are
// multiples of a power of two, so the model is exact and markers often fall on the end of a step.
#include "tests/support/chance.h"
#include "tests/support/test.h"
#include "tiltyard/animator.h"

#include <math.h>
#include <string.h>

enum {
    LAYERS = 3,
    CLIPS = 4,
    MAX_EVENTS = 12,
    CALLS = 20000
};

static const ty_marker strides[] = {{0, 10}, {0.25f, 11}, {0.25f, 12}, {0.75f, 13}};
static const ty_marker blows[] = {{0, 20}, {0.3125f, 21}, {0.5f, 22}};
static const ty_clip clips[CLIPS] = {
    {.length = 2, .loop = true},
    {.length = 0.75f, .loop = true, .markers = strides, .marker_count = 4},
    {.length = 0.5f, .markers = blows, .marker_count = 3},
    {.length = 1.25f, .loop = true, .markers = blows + 1, .marker_count = 2},
};

typedef struct model_clip {
    int clip;
    double played; ///< Seconds, through every loop.
    double speed;
    double weight; ///< When the layer's fade began.
} model_clip;

typedef struct model_layer {
    model_clip present;
    int markers_passed;
    model_clip older[TY_BLEND_LIMIT]; ///< Newest first.
    int older_count;
    double fade, since_play;
} model_layer;

typedef struct model {
    model_layer layers[LAYERS];
    ty_marker_event events[MAX_EVENTS];
    int event_count; ///< It counts on past the room for them.
} model;

static bool is_full(const model_layer *layer) {
    return layer->older_count == TY_BLEND_LIMIT && layer->present.clip != TY_NO_CLIP;
}

/// The clips that a layer shows, with their present weights. Returns how many.
static int shown_clips(const model_layer *layer, model_clip *shown) {
    double faded = layer->since_play < layer->fade ? layer->since_play / layer->fade : 1;
    faded = faded < 1 && is_full(layer) ? 0 : faded;
    int count = 0;
    if (layer->present.clip != TY_NO_CLIP && (faded == 1 || !is_full(layer))) {
        shown[count] = layer->present;
        shown[count++].weight = faded;
    }
    for (int i = 0; i < layer->older_count && faded < 1; i++) {
        shown[count] = layer->older[i];
        shown[count++].weight *= 1 - faded;
    }
    return count;
}

/// Of equals, the oldest goes and the newest inherits its weight.
static void fade_faintest(model_layer *layer, double weight) {
    model_clip *faintest = layer->older, *strongest = layer->older;
    model_clip *last = &layer->older[TY_BLEND_LIMIT - 1];
    for (model_clip *each = layer->older; each <= last; each++) {
        faintest = each->weight <= faintest->weight ? each : faintest;
        strongest = each->weight > strongest->weight ? each : strongest;
    }
    weight = fmin(weight, faintest->weight);
    strongest->weight += weight;
    faintest->weight -= weight;
    if (faintest->weight == 0) {
        memmove(faintest, faintest + 1, (size_t)(last - faintest) * sizeof *last);
        layer->older_count--;
        layer->fade -= layer->since_play;
        layer->since_play = 0;
    }
}

static void play(model_layer *layer, int clip, double fade) {
    model_layer next = {.present = {.clip = clip, .speed = 1}, .fade = fade};
    next.older_count = shown_clips(layer, next.older);
    if (next.older_count == TY_BLEND_LIMIT) {
        fade_faintest(&next, 0);
    }
    *layer = next;
}

static void pass_markers(model *world, int index) {
    model_layer *layer = &world->layers[index];
    const ty_clip *clip = &clips[layer->present.clip];
    for (; clip->marker_count > 0; layer->markers_passed++) {
        int loop = layer->markers_passed / clip->marker_count;
        ty_marker marker = clip->markers[layer->markers_passed % clip->marker_count];
        if ((loop > 0 && !clip->loop) ||
            loop * (double)clip->length + (double)marker.time > layer->present.played) {
            return;
        }
        if (world->event_count < MAX_EVENTS) {
            world->events[world->event_count] =
                (ty_marker_event){index, layer->present.clip, marker.id};
        }
        world->event_count++;
    }
}

static model after_step(model world, double dt) {
    world.event_count = 0;
    for (int index = 0; index < LAYERS; index++) {
        model_layer *layer = &world.layers[index];
        layer->since_play += dt;
        if (is_full(layer) && layer->fade > 0) {
            fade_faintest(layer, dt / layer->fade);
        }
        layer->present.played += dt * layer->present.speed;
        for (int i = 0; i < layer->older_count; i++) {
            layer->older[i].played += dt * layer->older[i].speed;
        }
        if (layer->present.clip != TY_NO_CLIP) {
            pass_markers(&world, index);
        }
    }
    return world;
}

static void check_layer(const ty_animator *animator, int index, const model_layer *layer) {
    const model_clip *present = &layer->present;
    bool ended =
        present->clip == TY_NO_CLIP ||
        (!clips[present->clip].loop && present->played >= (double)clips[present->clip].length);
    assert_int_equal(ty_animator_playing(animator, index), ended ? TY_NO_CLIP : present->clip);

    model_clip shown[TY_BLEND_LIMIT] = {0};
    ty_blend blend = ty_animator_blend(animator, index);
    assert_int_equal(blend.count, shown_clips(layer, shown));
    for (int i = 0; i < blend.count; i++) {
        const ty_clip *clip = &clips[shown[i].clip];
        double time = (clip->loop ? fmod : fmin)(shown[i].played, (double)clip->length);
        assert_int_equal(blend.samples[i].clip, shown[i].clip);
        assert_near(blend.samples[i].time, time, 1e-5);
        assert_near(blend.samples[i].weight, shown[i].weight, 1e-5);
    }
}

/// Returns whether it was a step that was refused.
static bool make_any_call(ty_animator *animator, model *world, ty_random *random) {
    int layer = ty_random_int(random, 0, LAYERS - 1), roll = ty_random_int(random, 0, 9);
    if (roll < 3) {
        int clip = ty_random_int(random, TY_NO_CLIP, CLIPS - 1);
        float fade = one_in(random, 6) ? 0 : (float)(1 << ty_random_int(random, 0, 5)) / 4;
        assert_ok(ty_animator_play(animator, layer, clip, fade));
        play(&world->layers[layer], clip, (double)fade);
        return false;
    }
    if (roll < 5) {
        float speed = (float)ty_random_int(random, 0, 8) / 2;
        assert_ok(ty_animator_set_speed(animator, layer, speed));
        world->layers[layer].present.speed = (double)speed;
        return false;
    }
    float dt = (float)ty_random_int(random, 0, one_in(random, 12) ? 64 : 4) / 16;
    model next = after_step(*world, (double)dt);
    bool fits = next.event_count <= MAX_EVENTS;
    assert_fails(ty_animator_step(animator, dt), fits ? TY_OK : TY_ERROR_FULL);
    *world = fits ? next : *world;
    return !fits;
}

TEST(random_calls_give_the_markers_times_and_weights_of_a_list_of_clips) {
    ty_animator_def def = {
        .clips = clips, .clip_count = CLIPS, .layer_count = LAYERS, .max_events = MAX_EVENTS};
    ty_animator *animator = NULL;
    assert_ok(ty_animator_create(&def, &animator));
    model world = {0};
    for (int layer = 0; layer < LAYERS; layer++) {
        world.layers[layer].present.clip = TY_NO_CLIP;
    }
    ty_random random = ty_random_seeded(1);
    int refused = 0;
    for (int call = 0; call < CALLS; call++) {
        refused += make_any_call(animator, &world, &random);
        ty_marker_event_span events = ty_animator_events(animator);
        assert_int_equal(events.count, world.event_count);
        assert_memory_equal(events.items, world.events,
                            (size_t)events.count * sizeof *events.items);
        for (int layer = 0; layer < LAYERS; layer++) {
            check_layer(animator, layer, &world.layers[layer]);
        }
    }
    assert_true(refused > 100);
    ty_animator_destroy(animator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_give_the_markers_times_and_weights_of_a_list_of_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
