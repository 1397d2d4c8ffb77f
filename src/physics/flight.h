// One projectile's motion, shared by the set, the trace and the aim solver.
#ifndef TILTYARD_PHYSICS_FLIGHT_H
#define TILTYARD_PHYSICS_FLIGHT_H

#include "physics/dvec3.h"
#include "tiltyard/projectiles.h"

#define TY_MAX_LIFETIME 3600.0f ///< Seconds.
#define TY_MAX_DRAG_PER_MASS 100.0f

typedef struct ty_flight {
    dvec3 position, velocity;
    double life_left;     ///< Seconds.
    ty_vec3 acceleration; ///< From gravity and the constant force.
    ty_vec3 air;
    float drag; ///< Per unit of mass, so in 1/m.
    int tag;
    ty_unit_filter hits;
    bool has_flown;
} ty_flight;

typedef struct ty_chord_hit {
    int surface; ///< As in a ty_hit.
    float share; ///< Of the way along the chord.
    ty_handle unit;
    ty_vec3 origin; ///< Of a unit's `offset`.
} ty_chord_hit;

/// What a flight can meet.
typedef struct ty_flight_world {
    const ty_surface *surfaces;
    int surface_count;
    /// Finds what else a short, straight piece of the flight meets first. May be null.
    ty_chord_hit (*test_chord)(const void *context, ty_flight *flight, ty_vec3 from, ty_vec3 to);
    const void *context;
} ty_flight_world;

/// Checks `shot` and starts its flight.
ty_status ty_flight_begin(const ty_projectile *shot, ty_flight *out);

ty_status ty_check_surfaces(const ty_flight_world *world);

/// Flies for `seconds`, ignoring surfaces, lifetime and the world's edge.
void ty_flight_integrate(ty_flight *flight, double seconds);

/// Flies for `seconds`, or until the flight ends. Then it returns true, and fills all of `hit`
/// but the handle.
bool ty_flight_advance(ty_flight *flight, double seconds, const ty_flight_world *world,
                       ty_hit *hit);

/// ty_projectile_trace and ty_projectiles_step, in any world.
ty_status ty_projectile_trace_in(const ty_projectile *shot, const ty_flight_world *world,
                                 ty_hit *out);
ty_status ty_projectiles_step_in(ty_projectiles *projectiles, float dt,
                                 const ty_flight_world *world);

#endif
