/// Round bodies on the ground that walk to their slots, round each other and round obstacles.
///
/// Bodies that start apart never overlap by more than 5% of their width (with radii within a factor
/// of ten), and nobody passes 1.25 times their speed unless ty_crowd_push sends them. Friends make
/// way for each other; enemies block and push. A crowd in which nobody is steered comes to rest, on
/// its slots if it can, and then costs almost nothing. Results never depend on threads or SIMD
/// width. To march in formation, use a ty_company.
#ifndef TILTYARD_CROWD_H
#define TILTYARD_CROWD_H

#include "map.h"

#define TY_CROWD_LIMIT 2000000 ///< The greatest capacity, in units.
#define TY_OBSTACLE_LIMIT 256  ///< The greatest capacity, in obstacles.
#define TY_UNIT_MIN_RADIUS 0.01f
#define TY_UNIT_MAX_RADIUS 100.0f
#define TY_UNIT_MAX_SPEED 1000.0f
#define TY_UNIT_MIN_MASS 0.001f
#define TY_UNIT_DEFAULT_MASS 80.0f
#define TY_UNIT_MAX_MASS 1e9f
#define TY_UNIT_MIN_ACCELERATION 0.01f
#define TY_UNIT_MAX_PUSH 20.0f ///< The fastest that a push sends a slower unit, in metres a second.
#define TY_CROWD_MAX_STEP 60.0f ///< The longest step, in seconds.

/// A unit has arrived when it is within this many metres of its slot.
#define TY_ARRIVAL_DISTANCE 0.1f

typedef struct ty_crowd ty_crowd;

typedef struct ty_crowd_def {
    int capacity;           ///< Most units alive at once; from 1 to TY_CROWD_LIMIT.
    int obstacle_capacity;  ///< Most obstacles at once; from 0 to TY_OBSTACLE_LIMIT.
    float turn_rate;        ///< How fast units turn to face their way, in radians a second.
    int max_lanes;          ///< Widest SIMD to use, in floats; 0 for the best available.
    ty_parallel parallel;   ///< Zero for the calling thread only.
    ty_allocator allocator; ///< Zero for malloc and free.
    /// The ground to walk on, or null for open ground. It is not copied: edit it between steps, and
    /// destroy it after the crowd. With a map, `obstacle_capacity` must be 0.
    ty_map *map;
} ty_crowd_def;

typedef struct ty_unit_def {
    ty_vec2 position; ///< Also its slot, until it is given another.
    ty_vec2 facing;   ///< A direction, of any length but zero.
    float radius;     ///< In metres, from TY_UNIT_MIN_RADIUS to TY_UNIT_MAX_RADIUS.
    float speed;      ///< Top speed in metres a second, above 0 and up to TY_UNIT_MAX_SPEED.
    int team;         ///< Units of different teams are enemies.
    float mass; ///< In kilograms, for pushing and being pushed. Zero means TY_UNIT_DEFAULT_MASS.
    /// How fast it speeds up, turns and brakes, in metres a second squared. Zero for no limit.
    float acceleration;
    uint32_t tag; ///< Yours, to be read back.
} ty_unit_def;

typedef enum ty_unit_state {
    TY_UNIT_MOVING,      ///< Walking, making way, queueing or turning.
    TY_UNIT_ARRIVED,     ///< At rest on its slot.
    TY_UNIT_CROWDED,     ///< At rest short of its slot, as near as other bodies allow.
    TY_UNIT_UNREACHABLE, ///< At rest, since its slot is inside an obstacle or walled off.
} ty_unit_state;

/// A copy of one unit as it is now.
typedef struct ty_unit {
    ty_vec2 position;
    ty_vec2 velocity; ///< Metres a second.
    ty_vec2 facing;   ///< Of length 1.
    ty_vec2 slot;
    float radius;
    float speed;
    ty_unit_state state;
    int team;
    float mass;
    float acceleration;
    uint32_t tag;
    bool holding; ///< See ty_crowd_hold.
} ty_unit;

/// All the units as parallel arrays of `count` items, for drawing. The order is the crowd's own
/// and changes, so match items to your own data by `ids`.
typedef struct ty_crowd_view {
    int count;
    const uint32_t *ids;                  ///< The `index` of each unit's handle.
    const float *x, *z;                   ///< Position.
    const float *previous_x, *previous_z; ///< Position before the last step.
    const float *facing_x, *facing_z;     ///< A direction of length 1.
    const float *slot_x, *slot_z;
    const float *radius;
    const int32_t *states; ///< Each a ty_unit_state.
    const ty_handle *handles;
    const float *velocity_x, *velocity_z; ///< Metres a second.
    const int32_t *teams;
    const uint32_t *tags;
} ty_crowd_view;

typedef enum ty_unit_event_kind {
    TY_UNIT_EVENT_ARRIVAL, ///< It is at rest on its slot, for the first time since it was sent
                           ///< there.
    TY_UNIT_EVENT_CONTACT, ///< It touches an enemy, for the first time since it was clear of all.
} ty_unit_event_kind;

typedef struct ty_unit_event {
    ty_unit_event_kind kind;
    ty_handle unit;
    /// In a contact, the nearest enemy. It is zero if a long step has parted them again already.
    ty_handle enemy;
} ty_unit_event;

typedef struct ty_unit_event_span {
    const ty_unit_event *items;
    int count;
} ty_unit_event_span;

/// Head counts. The crowd is at rest when `moving` is zero.
typedef struct ty_crowd_census {
    int units;
    int arrived;     ///< Within TY_ARRIVAL_DISTANCE of their slots, at rest or not.
    int moving;      ///< In TY_UNIT_MOVING.
    int crowded;     ///< In TY_UNIT_CROWDED.
    int unreachable; ///< In TY_UNIT_UNREACHABLE.
} ty_crowd_census;

/// Room for 4,096 units and no obstacles, turning at 10 radians a second.
TY_API ty_crowd_def ty_crowd_default(void);

/// Takes all the memory that the crowd will ever need. Fails with TY_ERROR_ARGUMENT or
/// TY_ERROR_MEMORY.
TY_API ty_status ty_crowd_create(const ty_crowd_def *def, ty_crowd **out);

/// Frees the crowd. Null is fine. Destroy its companies first.
TY_API void ty_crowd_destroy(ty_crowd *crowd);

/// At the origin, facing -Z, with radius 0.3, speed 3 and mass 80, on team 0.
TY_API ty_unit_def ty_unit_default(void);

/// Adds a unit. If it overlaps others they walk apart. Until a unit is removed, handles have the
/// indices 0, 1, 2 and so on. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_crowd_add(ty_crowd *crowd, const ty_unit_def *def, ty_handle *out);

/// Removes a unit, from its company too. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_crowd_remove(ty_crowd *crowd, ty_handle unit);

/// Removes every unit and obstacle, so that all later results are those of a new crowd. Old handles
/// turn stale. Null is fine.
TY_API void ty_crowd_clear(ty_crowd *crowd);

/// Sends a unit to `slot`, to face along `facing` once there; a zero `facing` leaves it facing the
/// way it came. It is cheap enough to call on every step, and repeating the present values does
/// nothing. Fails with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_send(ty_crowd *crowd, ty_handle unit, ty_vec2 slot, ty_vec2 facing);

/// Has a unit walk at `velocity`, or as near to that as its speed allows, until it is sent, placed
/// or steered again. Bodies and walls stop it, but it takes no route. Its slot rides one second
/// ahead of it. A zero `facing` has it face the way it goes. Fails with TY_ERROR_STALE_HANDLE or
/// TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_steer(ty_crowd *crowd, ty_handle unit, ty_vec2 velocity, ty_vec2 facing);

/// Puts a unit at rest at `position`, which becomes its slot. A zero `facing` keeps the one it has.
/// If it overlaps others they walk apart. Fails with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_place(ty_crowd *crowd, ty_handle unit, ty_vec2 position, ty_vec2 facing);

/// Adds `impulse` over the unit's mass to its velocity. It reels, slowing by 8 metres a second
/// squared or its own acceleration if that is less, and then goes back to its slot. Bodies and
/// walls stop it. Fails with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_push(ty_crowd *crowd, ty_handle unit, ty_vec2 impulse);

/// Sets whether a unit holds its ground. One that does still walks to its slot; there it makes way
/// for no friend, and braces against enemies with 2.5 times its mass. Fails with
/// TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_crowd_hold(ty_crowd *crowd, ty_handle unit, bool hold);

/// Changes a unit's speed at any time. This and the five below take the values that ty_unit_def
/// does, and fail with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_set_speed(ty_crowd *crowd, ty_handle unit, float speed);

/// Changes a unit's radius. If it then overlaps others they walk apart.
TY_API ty_status ty_crowd_set_radius(ty_crowd *crowd, ty_handle unit, float radius);

/// Moves a unit to another team.
TY_API ty_status ty_crowd_set_team(ty_crowd *crowd, ty_handle unit, int team);

/// Changes a unit's mass.
TY_API ty_status ty_crowd_set_mass(ty_crowd *crowd, ty_handle unit, float mass);

/// Changes a unit's acceleration.
TY_API ty_status ty_crowd_set_acceleration(ty_crowd *crowd, ty_handle unit, float acceleration);

/// Changes a unit's tag.
TY_API ty_status ty_crowd_set_tag(ty_crowd *crowd, ty_handle unit, uint32_t tag);

/// Replaces all the obstacles with a copy of these; a count of zero clears them. Units that are
/// caught inside one walk out. Routes are worked out afresh, so it is not for every step. Fails
/// with TY_ERROR_FULL if `count` passes the capacity, or TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_set_obstacles(ty_crowd *crowd, const ty_obstacle *obstacles, int count);

/// Advances by `dt` seconds, from 0 to TY_CROWD_MAX_STEP. A long step is cut into short ones, so
/// its cost follows its length. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_crowd_step(ty_crowd *crowd, float dt);

/// The last step's arrivals and first contacts, valid until the next step. A unit has at most one
/// in a step; if it has both, the arrival comes in the next.
TY_API ty_unit_event_span ty_crowd_events(const ty_crowd *crowd);

/// Copies out one unit. Fails with TY_ERROR_STALE_HANDLE.
TY_API ty_status ty_crowd_get(const ty_crowd *crowd, ty_handle unit, ty_unit *out);

/// The units' arrays, valid until the next step, add or remove.
TY_API ty_crowd_view ty_crowd_units(const ty_crowd *crowd);

/// Counts the units, in one quick pass over them.
TY_API ty_crowd_census ty_crowd_inspect(const ty_crowd *crowd);

/// The deepest overlap of two bodies now, as a fraction of the sum of their radii. It searches
/// the whole crowd, at about the cost of a step, and changes no later result.
TY_API float ty_crowd_worst_overlap(ty_crowd *crowd);

/// Writes a save of every unit, and of the obstacles that ty_crowd_set_obstacles gave, to `bytes`,
/// and its length to `size`; with null and 0, only the length. A def's map and the companies have
/// saves of their own. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
TY_API ty_status ty_crowd_save(const ty_crowd *crowd, void *bytes, size_t capacity, size_t *size);

/// Replaces the state with a saved one, whose handles are then valid. Load the def's map before
/// this, and the companies after it. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not
/// fit.
TY_API ty_status ty_crowd_load(ty_crowd *crowd, const void *bytes, size_t size);

/// A hash of all that can affect a later step, for checking that two runs agree. A def's map has a
/// hash of its own.
TY_API uint64_t ty_crowd_hash(const ty_crowd *crowd);

#endif
