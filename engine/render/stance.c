// Blends a soldier's clips.
#include "engine/render/stance.h"

static pose_t gait_pose(const soldier_type_t *type, const stance_t *stance) {
    pose_t pose = {0};
    if (stance->running < 1) {
        pose_add_clip(&pose, type->walk, stance->phase, 1 - stance->running);
    }
    if (stance->running > 0) {
        pose_add_clip(&pose, type->run, stance->phase, stance->running);
    }
    return pose;
}

void stance_place(const soldier_type_t *type, const stance_t *stance, transform_t transform,
                  transform_t joints[MAX_JOINTS]) {
    action_clip_t action = type->actions[stance->action];
    pose_t pose = action.clip ? clip_sample(action.clip, stance->progress)
                              : clip_sample(type->idle, stance->idle_phase);
    if (stance->walking > 0) {
        pose_t gait = gait_pose(type, stance);
        pose_overlay(&pose, &gait, stance->walking, action.clip ? action.gait_mask : ALL_JOINTS);
    }
    figure_place(type->high_detail, &pose, transform, joints);
}

stance_t stance_of_frame(int frame, frame_counts_t counts) {
    int gaits = counts.idle + 2 * counts.stride, gait = frame % gaits, step = gait - counts.idle;
    int moment = frame / gaits % counts.action;
    return (stance_t){.idle_phase = step < 0 ? (float)gait / (float)counts.idle : 0,
                      .phase = (float)(step % counts.stride) / (float)counts.stride,
                      .walking = step >= 0,
                      .running = step >= counts.stride,
                      .progress = (float)moment / (float)(counts.action - 1),
                      .action = (soldier_action_t)(frame / gaits / counts.action)};
}
