/// The timing of animation: which clips play, how far along, how strongly, and their markers.
///
/// It never sees a joint, so it suits any skeleton or sprite sheet. A layer plays one clip at a
/// time and crossfades from the last. Layers are independent: use one for the legs and one for the
/// sword arm, and give each of many characters its own layers.
#ifndef TILTYARD_ANIMATOR_H
#define TILTYARD_ANIMATOR_H

#include "base.h"

#define TY_NO_CLIP (-1)
#define TY_BLEND_LIMIT 4 ///< Most clips in one layer's crossfade.

typedef struct ty_animator ty_animator;

/// A moment in a clip that is reported as it passes, such as a hit frame or a footstep.
typedef struct ty_marker {
    float time; ///< Seconds from the clip's start, 0 to its length.
    int id;     ///< Yours.
} ty_marker;

typedef struct ty_clip {
    float length;             ///< Seconds, above 0.
    bool loop;                ///< Otherwise it holds its last frame.
    const ty_marker *markers; ///< In order of time.
    int marker_count;
} ty_clip;

typedef struct ty_animator_def {
    const ty_clip *clips;   ///< Copied, with their markers. A clip is named by its index here.
    int clip_count;         ///< At least 1.
    int layer_count;        ///< 1 to TY_CAPACITY_LIMIT. Default 1.
    int max_events;         ///< Most markers in one step. Default 0, for 256 and 4 more a layer.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_animator_def;

/// One clip's share of a pose.
typedef struct ty_clip_sample {
    int clip;
    float time;   ///< Seconds into the clip, 0 to its length.
    float weight; ///< 0 to 1.
} ty_clip_sample;

/// What a layer shows, newest clip first. The weights add up to 1, or to less while the layer
/// fades in from nothing or out to it: the rest belongs to the pose beneath.
typedef struct ty_blend {
    ty_clip_sample samples[TY_BLEND_LIMIT];
    int count;
} ty_blend;

/// A marker that has passed.
typedef struct ty_marker_event {
    int layer;
    int clip;
    int id; ///< The marker's.
} ty_marker_event;

typedef struct ty_marker_event_span {
    const ty_marker_event *items;
    int count;
} ty_marker_event_span;

/// The defaults above. It has no clips yet.
TY_API ty_animator_def ty_animator_default(void);

/// Makes an animator with nothing playing. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_animator_create(const ty_animator_def *def, ty_animator **out);

/// Frees the animator. Null is fine.
TY_API void ty_animator_destroy(ty_animator *animator);

/// Starts `clip` from its beginning at speed 1, even if it is playing already, and crossfades to
/// it over `fade` seconds. TY_NO_CLIP fades the layer out. Clips that fade out keep moving, but
/// report no markers. No weight changes in this call: if the blend is full, its faintest clip fades
/// out before the new one fades in. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_animator_play(ty_animator *animator, int layer, int clip, float fade);

/// Sets how fast the layer's present clip runs, from -1,000 to 1,000 times its own pace. Below 0 it
/// runs backward, passes its markers in reverse, and ends at its start. Fades are not affected.
/// Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_animator_set_speed(ty_animator *animator, int layer, float speed);

/// Jumps to `time` seconds into the layer's present clip, and passes no marker on the way; one
/// right at that time passes in the next step. Call it after ty_animator_play to start a clip
/// anywhere. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_animator_set_time(ty_animator *animator, int layer, float time);

/// Advances every layer by `dt` seconds. A marker at 0.3 s passes in exactly the 18th step of
/// 1/60 s, and one at 0 in the first. Fails with TY_ERROR_ARGUMENT if `dt` is negative or not
/// finite, or with TY_ERROR_FULL if more than `max_events` markers would pass.
TY_API ty_status ty_animator_step(ty_animator *animator, float dt);

/// The markers of the last step, by layer and then by time. Valid until the next step.
TY_API ty_marker_event_span ty_animator_events(const ty_animator *animator);

/// The layer's present clip. TY_NO_CLIP if it has none, if a clip that does not loop has reached
/// its end, or if there is no such layer.
TY_API int ty_animator_playing(const ty_animator *animator, int layer);

/// What to draw for the layer. Empty if there is no such layer.
TY_API ty_blend ty_animator_blend(const ty_animator *animator, int layer);

/// Writes a save of every layer, but not the clips, to `bytes`, and its length to `size`; with null
/// and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
TY_API ty_status ty_animator_save(const ty_animator *animator, void *bytes, size_t capacity,
                                  size_t *size);

/// Replaces the state with a saved one. A time past the end of its clip is cut to that. Fails with
/// TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_animator_load(ty_animator *animator, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_animator_hash(const ty_animator *animator);

#endif
