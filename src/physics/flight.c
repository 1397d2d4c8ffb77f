// Flying one projectile, and finding what it hits.
//
// A path is a chain of parabolas, one for each substep. Without drag one substep is exact for any
// time. With drag, a substep is one step of the classical Runge-Kutta method, short enough that the
// parabola through its ends stays within a fraction of a millimetre of the path. The height of a
// substep over a plane is a quadratic in time, so its roots are the hits.
#include "physics/flight.h"

#include "base/support.h"

static const double max_drag_substep = 1.0 / 30; // Seconds.
static const double max_loss_per_substep = 0.04; // Of the speed through the air.

typedef struct substep {
    dvec3 start, velocity;
    dvec3 half_acceleration;
    dvec3 end, end_velocity;
    double duration;
} substep;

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
    if (!(drag >= 0 && drag <= TY_MAX_DRAG_PER_MASS)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the drag must be from 0 to 100 times the mass");
    }
    if (!(shot->lifetime >= 0 && shot->lifetime <= TY_MAX_LIFETIME)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the lifetime must be from 0 to 3,600 seconds");
    }
    if ((unsigned)shot->hits.side > TY_SIDE_ENEMIES) {
        return ty_fail(TY_ERROR_ARGUMENT, "the side that a shot hits must be one of ty_side");
    }
    *out = (ty_flight){
        .position = dvec3_from(shot->position),
        .velocity = dvec3_from(shot->velocity),
        .life_left = (double)shot->lifetime * (1 - TY_TIME_SLACK),
        .acceleration = acceleration,
        .air = shot->air,
        .drag = drag,
        .tag = shot->tag,
        .hits = shot->hits,
    };
    return ty_ok();
}

ty_status ty_check_surfaces(const ty_flight_world *world) {
    if (world->surface_count < 0 || (world->surface_count > 0 && !world->surfaces)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the surfaces must match their count");
    }
    for (int i = 0; i < world->surface_count; i++) {
        const ty_surface *surface = &world->surfaces[i];
        double length = dvec3_length(dvec3_from(surface->normal));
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

static inline dvec3 acceleration_at(const ty_flight *flight, dvec3 velocity) {
    dvec3 through_air = dvec3_sub(velocity, dvec3_from(flight->air));
    double braking = (double)flight->drag * dvec3_length(through_air);
    return dvec3_mul_add(dvec3_from(flight->acceleration), through_air, -braking);
}

static substep runge_kutta_substep(const ty_flight *flight, double max_seconds) {
    dvec3 v = flight->velocity;
    double h = max_seconds < max_drag_substep ? max_seconds : max_drag_substep;
    double airspeed = dvec3_length(dvec3_sub(v, dvec3_from(flight->air)));
    double gain = dvec3_length(dvec3_from(flight->acceleration)) * h;
    double loss_rate = (double)flight->drag * (airspeed + gain);
    if (loss_rate * h > max_loss_per_substep) {
        h = max_loss_per_substep / loss_rate;
    }
    dvec3 first = acceleration_at(flight, v);
    dvec3 second = acceleration_at(flight, dvec3_mul_add(v, first, h / 2));
    dvec3 third = acceleration_at(flight, dvec3_mul_add(v, second, h / 2));
    dvec3 fourth = acceleration_at(flight, dvec3_mul_add(v, third, h));
    dvec3 middle = dvec3_mul_add(second, third, 1);
    dvec3 half_acceleration = dvec3_scale(dvec3_mul_add(first, middle, 1), 1.0 / 6);
    dvec3 change = dvec3_mul_add(half_acceleration, dvec3_mul_add(middle, fourth, 1), 1.0 / 6);
    return (substep){.half_acceleration = half_acceleration,
                     .end_velocity = dvec3_mul_add(v, change, h),
                     .duration = h};
}

static inline dvec3 substep_point(const substep *step, double time) {
    return dvec3_mul_add(step->start, dvec3_mul_add(step->velocity, step->half_acceleration, time),
                         time);
}

/// The next substep, of at most `max_seconds` seconds.
static inline substep next_substep(const ty_flight *flight, double max_seconds) {
    substep step;
    if (flight->drag > 0) {
        step = runge_kutta_substep(flight, max_seconds);
    } else {
        dvec3 acceleration = dvec3_from(flight->acceleration);
        step.half_acceleration = dvec3_scale(acceleration, 0.5);
        step.end_velocity = dvec3_mul_add(flight->velocity, acceleration, max_seconds);
        step.duration = max_seconds;
    }
    step.start = flight->position;
    step.velocity = flight->velocity;
    step.end = substep_point(&step, step.duration);
    return step;
}

static void truncate_substep(substep *step, double time) {
    dvec3 change = dvec3_sub(step->end_velocity, step->velocity);
    step->end_velocity = dvec3_mul_add(step->velocity, change, time / step->duration);
    step->end = substep_point(step, time);
    step->duration = time;
}

void ty_flight_integrate(ty_flight *flight, double seconds) {
    while (seconds > 0) {
        substep step = next_substep(flight, seconds);
        flight->position = step.end;
        flight->velocity = step.end_velocity;
        seconds -= step.duration;
    }
}

static inline dvec3 centre_at(const ty_surface *surface, double time) {
    return dvec3_mul_add(dvec3_from(surface->centre), dvec3_from(surface->velocity), time);
}

/// The caller rounds a moving surface's centre to floats between steps, and that jump could carry
/// it past a projectile. So coming this near to it, in lengths of its normal, counts as crossing.
static double crossing_tolerance(const ty_surface *surface) {
    dvec3 normal = dvec3_from(surface->normal);
    if (dvec3_dot(normal, dvec3_from(surface->velocity)) == 0) {
        return 0;
    }
    double size = 1 + dvec3_length(dvec3_from(surface->centre));
    return 4 * (double)FLT_EPSILON * size * dvec3_length(normal);
}

/// When a substep that starts `elapsed` seconds into the step meets the surface, or -1.
static inline double hit_time(const substep *step, const ty_surface *surface, double elapsed) {
    dvec3 normal = dvec3_from(surface->normal);
    dvec3 start = dvec3_sub(step->start, centre_at(surface, elapsed));
    dvec3 end = dvec3_sub(step->end, centre_at(surface, elapsed + step->duration));
    double height = dvec3_dot(normal, start);
    double end_height = dvec3_dot(normal, end);
    double curve = dvec3_dot(normal, step->half_acceleration);
    // A substep strays from its chord by a quarter of this at most. Nearly every test ends here.
    double clearance = fabs(curve) * step->duration * step->duration + fabs(end_height - height);
    if (fabs(height) > 2 * clearance) {
        return -1;
    }
    dvec3 velocity = dvec3_sub(step->velocity, dvec3_from(surface->velocity));
    double times[2];
    if (!quadratic_roots(curve, dvec3_dot(normal, velocity) / 2, height, times)) {
        return -1;
    }
    // The ends' heights decide a crossing, so that none is lost to rounding between two substeps.
    bool crossed =
        height != 0 && (height < 0 ? -end_height : end_height) <= crossing_tolerance(surface);
    for (int i = 0; i < 2; i++) {
        if (times[i] > 0 && (times[i] <= step->duration || crossed)) {
            double time = fmin(times[i], step->duration);
            dvec3 offset = dvec3_sub(substep_point(step, time), centre_at(surface, elapsed + time));
            if ((float)dvec3_length(offset) <= surface->radius) {
                return time;
            }
            crossed = false;
        }
    }
    return -1;
}

/// Cuts the substep short at the first surface that it meets, and returns which.
static inline int stop_at_surface(substep *step, const ty_flight_world *world, double elapsed) {
    int first = TY_NO_SURFACE;
    double soonest = (double)INFINITY;
    for (int i = 0; i < world->surface_count; i++) {
        double time = hit_time(step, &world->surfaces[i], elapsed);
        if (time >= 0 && time < soonest) {
            first = i;
            soonest = time;
        }
    }
    if (first != TY_NO_SURFACE) {
        truncate_substep(step, soonest);
    }
    return first;
}

static inline bool beyond_world(dvec3 point) {
    const double limit = (double)TY_WORLD_LIMIT;
    return fabs(point.x) > limit || fabs(point.y) > limit || fabs(point.z) > limit;
}

/// A long substep can leave the world and come back. This ends it at such a turning point.
static void stop_at_turn_beyond_world(substep *step) {
    const double speeds[] = {step->velocity.x, step->velocity.y, step->velocity.z};
    const double bends[] = {step->half_acceleration.x, step->half_acceleration.y,
                            step->half_acceleration.z};
    for (int axis = 0; axis < 3; axis++) {
        double turn = bends[axis] != 0 ? -speeds[axis] / (2 * bends[axis]) : 0;
        if (turn > 0 && turn < step->duration && beyond_world(substep_point(step, turn))) {
            truncate_substep(step, turn);
        }
    }
}

/// Cuts a substep that ends beyond the world back to the world's edge.
static void stop_at_edge(substep *step) {
    double inside = 0;
    double outside = step->duration;
    for (int i = 0; i < 48; i++) {
        double middle = (inside + outside) / 2;
        *(beyond_world(substep_point(step, middle)) ? &outside : &inside) = middle;
    }
    truncate_substep(step, inside);
}

/// If the substep's chord meets something, cuts it short there and replaces `met`.
static void stop_on_chord(substep *step, ty_flight *flight, const ty_flight_world *world,
                          ty_chord_hit *met) {
    ty_chord_hit hit = world->test_chord(world->context, flight, dvec3_to_float(step->start),
                                         dvec3_to_float(step->end));
    if (hit.surface != TY_NO_SURFACE && step->duration > 0) {
        truncate_substep(step, step->duration * (double)hit.share);
        *met = hit;
    }
}

static ty_hit end_flight(const ty_flight *flight, const ty_flight_world *world, ty_chord_hit met,
                         double time) {
    ty_hit hit = {
        .tag = flight->tag,
        .surface = met.surface,
        .position = dvec3_to_float(flight->position),
        .velocity = dvec3_to_float(flight->velocity),
        .time = (float)time,
        .unit = met.unit,
    };
    if (met.surface >= 0 || met.surface == TY_HIT_UNIT) {
        dvec3 origin = met.surface >= 0 ? centre_at(&world->surfaces[met.surface], time)
                                        : dvec3_from(met.origin);
        hit.offset = dvec3_to_float(dvec3_sub(flight->position, origin));
    }
    return hit;
}

/// Compiled twice, since even the untaken test of a chord would cost a plain flight a tenth.
__attribute__((always_inline)) static inline bool advance_flight(ty_flight *flight, double seconds,
                                                                 const ty_flight_world *world,
                                                                 bool by_chords, ty_hit *hit) {
    bool ended = seconds >= flight->life_left;
    double span = ended ? flight->life_left : seconds;
    double left = span;
    ty_chord_hit met = {.surface = TY_NO_SURFACE};
    flight->life_left -= span;
    while (left > 0) {
        substep step =
            next_substep(flight, by_chords && left > max_drag_substep ? max_drag_substep : left);
        met.surface = stop_at_surface(&step, world, span - left);
        if (step.duration > max_drag_substep) { // A shorter one is all but straight.
            stop_at_turn_beyond_world(&step);
        }
        bool escaped = beyond_world(step.end);
        if (escaped) {
            met.surface = TY_NO_SURFACE;
            stop_at_edge(&step);
        }
        if (by_chords) {
            stop_on_chord(&step, flight, world, &met);
        }
        flight->position = step.end;
        flight->velocity = step.end_velocity;
        flight->has_flown = true;
        TY_ASSERT(step.duration >= 0);
        left -= step.duration;
        if (escaped || met.surface != TY_NO_SURFACE) {
            ended = true;
            break;
        }
    }
    if (ended) {
        *hit = end_flight(flight, world, met, span - left);
    }
    return ended;
}

bool ty_flight_advance(ty_flight *flight, double seconds, const ty_flight_world *world,
                       ty_hit *hit) {
    return world->test_chord ? advance_flight(flight, seconds, world, true, hit)
                             : advance_flight(flight, seconds, world, false, hit);
}

ty_status ty_projectile_trace_in(const ty_projectile *shot, const ty_flight_world *world,
                                 ty_hit *out) {
    if (!out) {
        return ty_fail(TY_ERROR_ARGUMENT, "the place for the hit must not be null");
    }
    ty_flight flight;
    ty_status status = ty_flight_begin(shot, &flight);
    status = status.error ? status : ty_check_surfaces(world);
    if (!status.error) {
        flight.life_left = (double)shot->lifetime;
        ty_flight_advance(&flight, flight.life_left, world, out);
    }
    return status;
}

ty_status ty_projectile_trace(const ty_projectile *shot, const ty_surface *surfaces, int count,
                              ty_hit *out) {
    return ty_projectile_trace_in(
        shot, &(ty_flight_world){.surfaces = surfaces, .surface_count = count}, out);
}
