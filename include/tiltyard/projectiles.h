/// Points that fly under gravity, wind and drag, and hit discs and planes at any speed.
///
/// Without drag the path is the exact parabola, whatever the steps. Hits are found on the curved
/// path, not on its chords.
#ifndef TILTYARD_PROJECTILES_H
#define TILTYARD_PROJECTILES_H

#include "map.h"
#include "query.h"

/// In a hit, says that the projectile outlived its lifetime or left the world.
#define TY_NO_SURFACE (-1)
#define TY_HIT_GROUND (-2) ///< In a hit, says that it met a map's ground.
#define TY_HIT_UNIT (-3)   ///< In a hit, says that it met a unit's body.

typedef struct ty_projectiles ty_projectiles;

typedef struct ty_projectiles_def {
    int capacity;           ///< Most in flight at once, 1 to TY_CAPACITY_LIMIT. Default 256.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_projectiles_def;

/// A shot. Start from ty_projectile_default. Each part of a velocity, and of the acceleration from
/// gravity and force, is at most 16,384.
typedef struct ty_projectile {
    ty_vec3 position; ///< Within TY_WORLD_LIMIT.
    ty_vec3 velocity; ///< Metres a second.
    float gravity;    ///< Downward, in m/s^2. Default 9.81.
    float mass;       ///< Kilograms, above 0. Default 1.
    ty_vec3 force;    ///< A constant push in newtons: the simple kind of wind.
    /// Half of air density * drag coefficient * cross-section, in kg/m; at most 100 * mass. The
    /// drag force is this times the square of the speed through the air, so set `mass` too.
    /// Default 0.
    float drag;
    ty_vec3 air;    ///< The air's velocity: the real kind of wind. It does nothing without `drag`.
    float lifetime; ///< Seconds until it ends without a hit, up to 3,600. Default 60.
    int tag;        ///< Yours; its hit and its segments carry it.
    /// The units that it can hit, among ty_targets. Default all. Unless this names one to leave out
    /// or takes only enemies, the body that it starts in is left out, as the shooter's.
    ty_unit_filter hits;
} ty_projectile;

/// A flat disc or an endless plane that stops projectiles from either side. One that starts in
/// its plane can leave it.
typedef struct ty_surface {
    ty_vec3 centre;   ///< Where it is at the start of the step.
    ty_vec3 normal;   ///< Of any length but zero.
    float radius;     ///< Metres, above 0, rim included. INFINITY for a plane.
    ty_vec3 velocity; ///< How it moves during the step.
} ty_surface;

/// All that can stop a projectile. Any part may be zero.
typedef struct ty_targets {
    const ty_surface *surfaces;
    int surface_count;
    const ty_map *
        map; ///< Its ground. Without one, units stand at a height of 0, and no ground stops a shot.
    ty_crowd *crowd;      ///< Its units, as upright cylinders where they stand now.
    float height;         ///< Of every unit, in metres. Zero for 1.8.
    const float *heights; ///< If not null, each unit's own, by its handle's index. 0 cannot be hit.
} ty_targets;

/// The end of a flight.
typedef struct ty_hit {
    ty_handle projectile; ///< Now stale.
    int tag;
    int surface; ///< Its index among the surfaces, TY_NO_SURFACE, TY_HIT_GROUND or TY_HIT_UNIT.
    ty_vec3 position; ///< Where the flight ended.
    ty_vec3 offset; ///< To `position`, from the surface's centre at that moment or the unit's feet.
    ty_vec3 velocity;
    float time;     ///< Seconds from the start of the step or trace.
    ty_handle unit; ///< Zero unless it hit one.
} ty_hit;

typedef struct ty_hit_span {
    const ty_hit *items;
    int count;
} ty_hit_span;

/// Where a projectile went in one step.
typedef struct ty_segment {
    ty_handle projectile; ///< Stale if the flight ended in that step.
    int tag;
    ty_vec3 from, to;
} ty_segment;

typedef struct ty_segment_span {
    const ty_segment *items;
    int count;
} ty_segment_span;

/// Which of the two ways to reach a point.
typedef enum ty_arc {
    TY_ARC_LOW,  ///< The quicker, as an archer shoots.
    TY_ARC_HIGH, ///< The slower, as a mortar does.
} ty_arc;

/// A shot at rest at the origin, with the defaults above.
TY_API ty_projectile ty_projectile_default(void);

/// Finds the velocity of `speed` m/s that takes `shot` within 1 mm of `target`, allowing for its
/// gravity, force, drag and air. The shot's own velocity is ignored. Fails with TY_ERROR_ARGUMENT,
/// or with TY_ERROR_NO_SOLUTION if the target is out of range, or the flight would outlast the
/// shot's lifetime or leave the world.
TY_API ty_status ty_projectile_aim(const ty_projectile *shot, ty_vec3 target, float speed,
                                   ty_arc arc, ty_vec3 *velocity);

/// The same for a target that is at `target` now and keeps its velocity. The seconds until they
/// meet go to `time`, which may be null.
TY_API ty_status ty_projectile_lead(const ty_projectile *shot, ty_vec3 target,
                                    ty_vec3 target_velocity, float speed, ty_arc arc,
                                    ty_vec3 *velocity, float *time);

/// Flies `shot` to its end at once, to see which of `count` surfaces it would hit. With a shorter
/// lifetime it shows where the shot is at that time. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_projectile_trace(const ty_projectile *shot, const ty_surface *surfaces,
                                     int count, ty_hit *out);

/// The same among units and over a map's ground, as to see whether a shot is clear.
TY_API ty_status ty_projectile_trace_among(const ty_projectile *shot, const ty_targets *targets,
                                           ty_hit *out);

/// The defaults above.
TY_API ty_projectiles_def ty_projectiles_default(void);

/// Makes a set with nothing in flight. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_projectiles_create(const ty_projectiles_def *def, ty_projectiles **out);

/// Frees the set. Null is fine.
TY_API void ty_projectiles_destroy(ty_projectiles *projectiles);

/// Launches a copy of `shot`. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_projectiles_add(ty_projectiles *projectiles, const ty_projectile *shot,
                                    ty_handle *out);

/// Ends a flight and reports no hit. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_projectiles_remove(ty_projectiles *projectiles, ty_handle handle);

/// Removes every projectile.
TY_API void ty_projectiles_clear(ty_projectiles *projectiles);

/// Changes the velocity of the air around one projectile, for gusts. Fails with
/// TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_projectiles_set_air(ty_projectiles *projectiles, ty_handle handle, ty_vec3 air);

/// Reads where a projectile is and how it moves. Either output may be null. Fails with
/// TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_projectiles_get(const ty_projectiles *projectiles, ty_handle handle,
                                    ty_vec3 *position, ty_vec3 *velocity);

/// Flies every projectile for `dt` seconds. Each ends at the first of `count` surfaces that it
/// meets and is removed, so it hits once. Fails with TY_ERROR_ARGUMENT if `dt` is negative or not
/// finite, or a surface is not valid.
TY_API ty_status ty_projectiles_step(ty_projectiles *projectiles, float dt,
                                     const ty_surface *surfaces, int count);

/// The same among units and over a map's ground, which are met on chords of up to 1/30 s.
TY_API ty_status ty_projectiles_step_among(ty_projectiles *projectiles, float dt,
                                           const ty_targets *targets);

/// The flights that ended in the last step. Valid until the next step.
TY_API ty_hit_span ty_projectiles_hits(const ty_projectiles *projectiles);

/// One segment for each projectile that flew in the last step, for drawing or for your own
/// collision. Valid until the next step.
TY_API ty_segment_span ty_projectiles_segments(const ty_projectiles *projectiles);

/// Writes a save of every flight to `bytes`, and its length to `size`; with null and 0, only the
/// length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
TY_API ty_status ty_projectiles_save(const ty_projectiles *projectiles, void *bytes,
                                     size_t capacity, size_t *size);

/// Replaces the state with a saved one, whose handles are then valid. Fails with TY_ERROR_BAD_SAVE,
/// or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_projectiles_load(ty_projectiles *projectiles, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_projectiles_hash(const ty_projectiles *projectiles);

#endif
