// Flying one projectile, and finding what it hits.
//
// A path is a chain of parabolas, called legs. Without drag one leg is exact for any time. With
// drag, a leg is one step of the classical Runge-Kutta method, short enough that the parabola
// through its ends stays within a fraction of a millimetre of the path. The height of a leg over a
// plane is a quadratic in time, so its roots are the hits.
#include "physics/flight.h"

#include "base/support.h"

static const float longest_lifetime = 3600;
static const float most_drag_per_mass = 100;
static const double longest_drag_leg = 1.0 / 30; // Seconds.
static const double most_loss_per_leg = 0.04;    // Of the speed through the air.

typedef struct flight_leg {
    precise start, velocity;
    precise bend; ///< Half the acceleration.
    precise end, end_velocity;
    double duration;
} flight_leg;

ty_projectile ty_projectile_default(void) {
    return (ty_projectile){.gravity = 9.81f, .mass = 1, .lifetime = 60};
}

ty_status ty_flight_begin(const ty_projectile *shot, ty_flight *out) {
    if (!shot) {
        return ty_fail(TY_ERROR_ARGUMENT, "the shot must not be null");
    }
    if (!ty_vec3_in_world(shot->position) || !ty_vec3_in_world(shot->velocity) ||
        !ty_vec3_in_world(shot->air)) {
        return ty_fail(TY_ERROR_ARGUMENT, "position, velocity and air must be within 16,384");
    }
    if (!(shot->mass > 0 && shot->mass <= FLT_MAX)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the mass must be finite and above 0");
    }
    ty_vec3 acceleration = {shot->force.x / shot->mass, shot->force.y / shot->mass - shot->gravity,
                            shot->force.z / shot->mass};
    if (!ty_vec3_in_world(acceleration)) {
        return ty_fail(TY_ERROR_ARGUMENT, "gravity and force must give at most 16,384 m/s^2");
    }
    float drag = shot->drag / shot->mass;
    if (!(drag >= 0 && drag <= most_drag_per_mass)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the drag must be from 0 to 100 times the mass");
    }
    if (!(shot->lifetime >= 0 && shot->lifetime <= longest_lifetime)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the lifetime must be from 0 to 3,600 seconds");
    }
    *out = (ty_flight){
        .position = precise_from(shot->position),
        .velocity = precise_from(shot->velocity),
        .life_left = (double)shot->lifetime * (1 - TY_TIME_SLACK),
        .acceleration = acceleration,
        .air = shot->air,
        .drag = drag,
        .tag = shot->tag,
    };
    return ty_ok();
}

ty_status ty_check_surfaces(ty_surface_span surfaces) {
    if (surfaces.count < 0 || (surfaces.count > 0 && !surfaces.items)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the surfaces must match their count");
    }
    for (int i = 0; i < surfaces.count; i++) {
        const ty_surface *surface = &surfaces.items[i];
        double length = precise_length(precise_from(surface->normal));
        if (!ty_vec3_in_world(surface->centre) || !ty_vec3_in_world(surface->velocity)) {
            return ty_fail(TY_ERROR_ARGUMENT,
                           "a surface's centre and velocity must be within 16,384");
        }
        if (!(length > 0 && isfinite(length) && surface->radius > 0)) {
            return ty_fail(TY_ERROR_ARGUMENT,
                           "a surface needs a normal, and a radius above 0: INFINITY for a plane");
        }
    }
    return ty_ok();
}

static inline precise acceleration_at(const ty_flight *flight, precise velocity) {
    precise through_air = precise_sub(velocity, precise_from(flight->air));
    double braking = (double)flight->drag * precise_length(through_air);
    return precise_along(precise_from(flight->acceleration), through_air, -braking);
}

static flight_leg drag_leg(const ty_flight *flight, double most) {
    precise v = flight->velocity;
    double h = most < longest_drag_leg ? most : longest_drag_leg;
    double airspeed = precise_length(precise_sub(v, precise_from(flight->air)));
    double gain = precise_length(precise_from(flight->acceleration)) * h;
    double loss_rate = (double)flight->drag * (airspeed + gain);
    if (loss_rate * h > most_loss_per_leg) {
        h = most_loss_per_leg / loss_rate;
    }
    precise first = acceleration_at(flight, v);
    precise second = acceleration_at(flight, precise_along(v, first, h / 2));
    precise third = acceleration_at(flight, precise_along(v, second, h / 2));
    precise fourth = acceleration_at(flight, precise_along(v, third, h));
    precise middle = precise_along(second, third, 1);
    precise bend = precise_scale(precise_along(first, middle, 1), 1.0 / 6);
    precise change = precise_along(bend, precise_along(middle, fourth, 1), 1.0 / 6);
    return (flight_leg){.bend = bend, .end_velocity = precise_along(v, change, h), .duration = h};
}

static inline precise leg_point(const flight_leg *leg, double time) {
    return precise_along(leg->start, precise_along(leg->velocity, leg->bend, time), time);
}

/// The next leg, of at most `most` seconds.
static inline flight_leg next_leg(const ty_flight *flight, double most) {
    flight_leg leg;
    if (flight->drag > 0) {
        leg = drag_leg(flight, most);
    } else {
        precise acceleration = precise_from(flight->acceleration);
        leg.bend = precise_scale(acceleration, 0.5);
        leg.end_velocity = precise_along(flight->velocity, acceleration, most);
        leg.duration = most;
    }
    leg.start = flight->position;
    leg.velocity = flight->velocity;
    leg.end = leg_point(&leg, leg.duration);
    return leg;
}

static void cut_leg(flight_leg *leg, double time) {
    precise change = precise_sub(leg->end_velocity, leg->velocity);
    leg->end_velocity = precise_along(leg->velocity, change, time / leg->duration);
    leg->end = leg_point(leg, time);
    leg->duration = time;
}

void ty_flight_coast(ty_flight *flight, double seconds) {
    while (seconds > 0) {
        flight_leg leg = next_leg(flight, seconds);
        flight->position = leg.end;
        flight->velocity = leg.end_velocity;
        seconds -= leg.duration;
    }
}

static inline precise centre_at(const ty_surface *surface, double time) {
    return precise_along(precise_from(surface->centre), precise_from(surface->velocity), time);
}

/// The caller rounds a moving surface's centre to floats between steps, and that jump could carry
/// it past a projectile. So coming this near to it, in lengths of its normal, counts as crossing.
static double rounding_reach(const ty_surface *surface) {
    precise normal = precise_from(surface->normal);
    if (precise_dot(normal, precise_from(surface->velocity)) == 0) {
        return 0;
    }
    double size = 1 + precise_length(precise_from(surface->centre));
    return 4 * (double)FLT_EPSILON * size * precise_length(normal);
}

/// When a leg that starts `elapsed` seconds into the step meets the surface, or -1.
static inline double hit_time(const flight_leg *leg, const ty_surface *surface, double elapsed) {
    precise normal = precise_from(surface->normal);
    precise start = precise_sub(leg->start, centre_at(surface, elapsed));
    precise end = precise_sub(leg->end, centre_at(surface, elapsed + leg->duration));
    double height = precise_dot(normal, start);
    double end_height = precise_dot(normal, end);
    double curve = precise_dot(normal, leg->bend);
    // A leg strays from its chord by a quarter of this at most. Nearly every test ends here.
    double clear = fabs(curve) * leg->duration * leg->duration + fabs(end_height - height);
    if (fabs(height) > 2 * clear) {
        return -1;
    }
    precise velocity = precise_sub(leg->velocity, precise_from(surface->velocity));
    double times[2];
    if (!quadratic_roots(curve, precise_dot(normal, velocity) / 2, height, times)) {
        return -1;
    }
    // The ends' heights decide a crossing, so that none is lost to rounding between two legs.
    bool crossed =
        height != 0 && (height < 0 ? -end_height : end_height) <= rounding_reach(surface);
    for (int i = 0; i < 2; i++) {
        if (times[i] > 0 && (times[i] <= leg->duration || crossed)) {
            double time = fmin(times[i], leg->duration);
            precise offset = precise_sub(leg_point(leg, time), centre_at(surface, elapsed + time));
            if ((float)precise_length(offset) <= surface->radius) {
                return time;
            }
            crossed = false;
        }
    }
    return -1;
}

/// Cuts the leg short at the first surface that it meets, and returns which.
static inline int stop_at_surface(flight_leg *leg, ty_surface_span surfaces, double elapsed) {
    int first = TY_NO_SURFACE;
    double soonest = (double)INFINITY;
    for (int i = 0; i < surfaces.count; i++) {
        double time = hit_time(leg, &surfaces.items[i], elapsed);
        if (time >= 0 && time < soonest) {
            first = i;
            soonest = time;
        }
    }
    if (first != TY_NO_SURFACE) {
        cut_leg(leg, soonest);
    }
    return first;
}

static inline bool beyond_world(precise point) {
    const double limit = (double)TY_WORLD_LIMIT;
    return fabs(point.x) > limit || fabs(point.y) > limit || fabs(point.z) > limit;
}

/// A long leg can leave the world and come back. This cuts it where it turns, out there.
static void stop_at_turn_beyond_world(flight_leg *leg) {
    const double speeds[] = {leg->velocity.x, leg->velocity.y, leg->velocity.z};
    const double bends[] = {leg->bend.x, leg->bend.y, leg->bend.z};
    for (int axis = 0; axis < 3; axis++) {
        double turn = bends[axis] != 0 ? -speeds[axis] / (2 * bends[axis]) : 0;
        if (turn > 0 && turn < leg->duration && beyond_world(leg_point(leg, turn))) {
            cut_leg(leg, turn);
        }
    }
}

/// Cuts a leg that ends beyond the world back to the world's edge.
static void stop_at_edge(flight_leg *leg) {
    double inside = 0;
    double outside = leg->duration;
    for (int i = 0; i < 48; i++) {
        double middle = (inside + outside) / 2;
        *(beyond_world(leg_point(leg, middle)) ? &outside : &inside) = middle;
    }
    cut_leg(leg, inside);
}

static ty_hit end_flight(const ty_flight *flight, ty_surface_span surfaces, int surface,
                         double time) {
    ty_hit hit = {
        .tag = flight->tag,
        .surface = surface,
        .position = precise_round(flight->position),
        .velocity = precise_round(flight->velocity),
        .time = (float)time,
    };
    if (surface != TY_NO_SURFACE) {
        precise centre = centre_at(&surfaces.items[surface], time);
        hit.offset = precise_round(precise_sub(flight->position, centre));
    }
    return hit;
}

bool ty_flight_advance(ty_flight *flight, double seconds, ty_surface_span surfaces, ty_hit *hit) {
    bool ended = seconds >= flight->life_left;
    double span = ended ? flight->life_left : seconds;
    double left = span;
    int surface = TY_NO_SURFACE;
    flight->life_left -= span;
    while (left > 0) {
        flight_leg leg = next_leg(flight, left);
        surface = stop_at_surface(&leg, surfaces, span - left);
        if (leg.duration > longest_drag_leg) { // A shorter one is all but straight.
            stop_at_turn_beyond_world(&leg);
        }
        bool escaped = beyond_world(leg.end);
        if (escaped) {
            surface = TY_NO_SURFACE;
            stop_at_edge(&leg);
        }
        flight->position = leg.end;
        flight->velocity = leg.end_velocity;
        left -= leg.duration;
        if (escaped || surface != TY_NO_SURFACE) {
            ended = true;
            break;
        }
    }
    if (ended) {
        *hit = end_flight(flight, surfaces, surface, span - left);
    }
    return ended;
}

ty_status ty_projectile_trace(const ty_projectile *shot, const ty_surface *surfaces, int count,
                              ty_hit *out) {
    if (!out) {
        return ty_fail(TY_ERROR_ARGUMENT, "the place for the hit must not be null");
    }
    ty_surface_span span = {surfaces, count};
    ty_flight flight;
    ty_status status = ty_flight_begin(shot, &flight);
    status = status.error ? status : ty_check_surfaces(span);
    if (!status.error) {
        flight.life_left = (double)shot->lifetime;
        ty_flight_advance(&flight, flight.life_left, span, out);
    }
    return status;
}
