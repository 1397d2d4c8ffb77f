// Samples clips and blends poses. Each channel follows a monotone cubic through its keys (Fritsch
// and Butland), so motion is smooth, and a held or extreme pose is never overshot.
#include "engine/render/figure.h"

static joint_pose_t joint_add(joint_pose_t sum, joint_pose_t other, float weight) {
    return (joint_pose_t){sum.pitch + other.pitch * weight, sum.yaw + other.yaw * weight,
                          sum.roll + other.roll * weight, v3_step(sum.shift, other.shift, weight)};
}

/// The four keys around a moment, which lies between the middle two.
typedef struct key_window {
    const clip_key_t *keys[4];
    float gaps[3]; ///< Zero past the end of a clip that does not loop.
    float t;       ///< From 0 to 1 across the middle gap.
} key_window_t;

static key_window_t find_window(const clip_t *clip, float phase) {
    int count = clip->key_count, next = 0;
    phase = clip->loops ? phase - floorf(phase) : phase;
    while (next < count && clip->keys[next].at <= phase) {
        next++;
    }
    key_window_t window;
    float times[4];
    for (int i = 0; i < 4; i++) {
        int index = next - 2 + i;
        int laps = clip->loops ? (index + 2 * count) / count - 2 : 0;
        index -= laps * count;
        window.keys[i] = &clip->keys[index < 0 ? 0 : index < count ? index : count - 1];
        times[i] = window.keys[i]->at + (float)laps;
    }
    for (int i = 0; i < 3; i++) {
        window.gaps[i] = times[i + 1] - times[i];
    }
    window.t = window.gaps[1] > 0 ? (phase - times[1]) / window.gaps[1] : 0;
    return window;
}

/// The rate at a key, per middle gap, from the changes over that gap and over the one beside it.
static float tangent(float change, float gap, float other_change, float other_gap) {
    if (change * other_change <= 0 || other_gap <= 0) {
        return 0;
    }
    float other = other_change * gap / other_gap;
    return 2 * change * other / (change + other);
}

static float curve(const key_window_t *window, float a, float b, float c, float d) {
    float t = window->t, change = c - b;
    float leaving = tangent(change, window->gaps[1], b - a, window->gaps[0]);
    float arriving = tangent(change, window->gaps[1], d - c, window->gaps[2]);
    return b + change * t * t * (3 - 2 * t) + t * (1 - t) * (leaving * (1 - t) - arriving * t);
}

pose_t clip_sample(const clip_t *clip, float phase) {
    key_window_t window = find_window(clip, phase);
    pose_t result;
    for (int j = 0; j < MAX_JOINTS; j++) {
        const joint_pose_t *a = &window.keys[0]->joints[j], *b = &window.keys[1]->joints[j];
        const joint_pose_t *c = &window.keys[2]->joints[j], *d = &window.keys[3]->joints[j];
#define CURVE(channel) curve(&window, a->channel, b->channel, c->channel, d->channel)
        result.joints[j] = (joint_pose_t){CURVE(pitch),
                                          CURVE(yaw),
                                          CURVE(roll),
                                          {CURVE(shift.x), CURVE(shift.y), CURVE(shift.z)}};
#undef CURVE
    }
    return result;
}

void pose_add_clip(pose_t *sum, const clip_t *clip, float phase, float weight) {
    pose_t sample = clip_sample(clip, phase);
    for (int j = 0; j < MAX_JOINTS; j++) {
        sum->joints[j] = joint_add(sum->joints[j], sample.joints[j], weight);
    }
}

void pose_overlay(pose_t *base, const pose_t *layer, float weight, uint32_t mask) {
    for (int j = 0; j < MAX_JOINTS; j++) {
        if (mask & JOINT_BIT(j)) {
            joint_pose_t kept = joint_add((joint_pose_t){0}, base->joints[j], 1 - weight);
            base->joints[j] = joint_add(kept, layer->joints[j], weight);
        }
    }
}

void figure_place(const figure_t *figure, const pose_t *pose, transform_t transform,
                  transform_t joints[MAX_JOINTS]) {
    for (int j = 0; j < figure->joint_count; j++) {
        const joint_t *joint = &figure->joints[j];
        const joint_pose_t *change = &pose->joints[j];
        transform_t local =
            PLACE(.at = ty_vec3_add(ty_vec3_add(joint->pivot, joint->offset), change->shift),
                  .yaw = glm_rad(change->yaw), .pitch = glm_rad(change->pitch),
                  .roll = glm_rad(change->roll));
        local = glms_translate(local, v3_to_glm(ty_vec3_scale(joint->pivot, -1)));
        joints[j] = transform_within(j == 0 ? transform : joints[joint->parent], local);
    }
}
