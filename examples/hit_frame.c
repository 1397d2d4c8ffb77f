// A sword swing whose hit frame knocks a dummy back and shakes it, and which then fades to idle.
#include <tiltyard/tiltyard.h>

#include <stdio.h>

enum {
    IDLE,
    SWING,
    CLIP_COUNT
};

static const ty_marker hit_frame = {.time = 0.3f};
static const ty_clip clips[CLIP_COUNT] = {
    [IDLE] = {.length = 2, .loop = true},
    [SWING] = {.length = 0.5f, .markers = &hit_frame, .marker_count = 1},
};

static const ty_vec3 upright = {0, 0, 0};
static const ty_vec3 back = {0.2f, 0, 0};

int main(void) {
    ty_animator_def animator_def = ty_animator_default();
    animator_def.clips = clips;
    animator_def.clip_count = CLIP_COUNT;
    ty_actions_def actions_def = ty_actions_default();
    ty_animator *animator;
    ty_actions *actions;
    if (ty_animator_create(&animator_def, &animator).error ||
        ty_actions_create(&actions_def, &actions).error) {
        return 1;
    }

    ty_handle wobble = {0};
    ty_animator_play(animator, 0, SWING, 0);
    for (int tick = 1; tick <= 48; tick++) {
        ty_actions_step(actions, 1.0f / 60);
        ty_animator_step(animator, 1.0f / 60);
        if (ty_animator_events(animator).count > 0) {
            printf("tick %2d: hit!\n", tick);
            ty_action knock[] = {ty_tween(upright, back, 0.05f, TY_EASE_QUAD_OUT),
                                 ty_tween(back, upright, 0.05f, TY_EASE_QUAD_IN),
                                 ty_shake(ty_vec3_scale(back, -0.5f), 7, 0.35f)};
            ty_actions_start_sequence(actions, knock, 3, &wobble);
        }
        if (ty_actions_finished(actions).count > 0) {
            printf("tick %2d: the dummy is still\n", tick);
        }
        if (ty_animator_playing(animator, 0) == TY_NO_CLIP) {
            ty_animator_play(animator, 0, IDLE, 0.2f);
        }
        if (tick % 4 == 0) { // A game would pose its skeleton and its dummy from these.
            ty_clip_sample newest = ty_animator_blend(animator, 0).samples[0];
            ty_vec3 lean = ty_actions_value(actions, wobble, upright);
            printf("tick %2d: %s at %.2f s, weight %.2f; the dummy leans %+.3f\n", tick,
                   newest.clip == SWING ? "swing" : "idle", (double)newest.time,
                   (double)newest.weight, (double)lean.x);
        }
    }
    ty_actions_destroy(actions);
    ty_animator_destroy(animator);
    return wobble.generation == 0;
}
