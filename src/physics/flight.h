// One projectile's motion, shared by the set, the trace and the aim solver.
#ifndef TILTYARD_PHYSICS_FLIGHT_H
#define TILTYARD_PHYSICS_FLIGHT_H

#include "physics/dvec3.h"
#include "tiltyard/projectiles.h"

#define TY_MAX_LIFETIME 3600.0f ///< Seconds.
#define TY_MAX_DRAG_PER_MASS 100.0f

typedef struct ty_surface_span {
    const ty_surface *items;
    int count;
} ty_surface_span;

typedef struct ty_flight {
    dvec3 position, velocity;
    double life_left;     ///< Seconds.
    ty_vec3 acceleration; ///< From gravity and the constant force.
    ty_vec3 air;
    float drag; ///< Per unit of mass, so in 1/m.
    int tag;
} ty_flight;

/// Checks `shot` and starts its flight.
ty_status ty_flight_begin(const ty_projectile *shot, ty_flight *out);

ty_status ty_check_surfaces(ty_surface_span surfaces);

/// Flies for `seconds`, ignoring surfaces, lifetime and the world's edge.
void ty_flight_integrate(ty_flight *flight, double seconds);

/// Flies for `seconds`, or until the flight ends. Then it returns true, and fills all of `hit`
/// but the handle.
bool ty_flight_advance(ty_flight *flight, double seconds, ty_surface_span surfaces, ty_hit *hit);

#endif
