// Sparks from a pool, on a fixed step: the same state at 30, 60 and 144 frames a second.
#include <tiltyard/tiltyard.h>

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_SPARKS = 64
};

typedef struct spark {
    ty_vec2 position, velocity;
} spark;

static void step_sparks(ty_pool *sparks, ty_random *random, float dt) {
    ty_handle handle;
    if (!ty_pool_add(sparks, &handle).error) { // A full pool only skips a spark.
        spark *fresh = ty_pool_get(sparks, handle);
        fresh->velocity = ty_vec2_rotate((ty_vec2){4, 0}, ty_random_float(random, 0, TY_TAU));
    }
    for (int index = 0; index < MOST_SPARKS; index++) {
        spark *each = ty_pool_at(sparks, index, &handle);
        if (!each) {
            continue;
        }
        each->position = ty_vec2_add(each->position, ty_vec2_scale(each->velocity, dt));
        if (ty_vec2_length(each->position) > 3) {
            ty_pool_remove(sparks, handle);
        }
    }
}

static uint64_t play_two_seconds(ty_pool *sparks, int frames_per_second) {
    ty_pool_clear(sparks);
    ty_random random = ty_random_seeded(7);
    ty_clock clock = ty_clock_default();
    for (int frame = 0; frame < 2 * frames_per_second; frame++) {
        double seconds = 1.0001 / frames_per_second; // A game measures this, and it is never exact.
        for (int steps = ty_clock_advance(&clock, seconds); steps > 0; steps--) {
            step_sparks(sparks, &random, 1.0f / 60);
        }
    }
    uint64_t hash = 0;
    ty_handle_span live = ty_pool_handles(sparks);
    for (int i = 0; i < live.count; i++) {
        hash = ty_hash(hash, ty_pool_get(sparks, live.items[i]), sizeof(spark));
    }
    return hash;
}

int main(void) {
    ty_pool_def def = ty_pool_default();
    def.capacity = MOST_SPARKS;
    def.item_size = sizeof(spark);
    ty_pool *sparks;
    if (ty_pool_create(&def, &sparks).error) {
        return 1;
    }
    uint64_t hash = play_two_seconds(sparks, 60);
    bool same = play_two_seconds(sparks, 30) == hash && play_two_seconds(sparks, 144) == hash;
    printf("%016" PRIx64 " at %s frame rate\n", hash, same ? "every" : "only one");
    ty_pool_destroy(sparks);
    return !same;
}
