// The aim solver.
//
// Without drag, a shot reaches the target at time t if |offset - acceleration t^2 / 2| = speed t,
// which is a quadratic in t^2, or a quartic in t if the target moves. With drag, that answer is the
// first guess for Newton's method on the launch velocity and the flight time together. Finite
// differences give the Jacobian of the end point by the launch velocity. To first order, the
// launches that hit then form a line, one for each flight time, and the next guess is the point of
// that line that has the right speed.
#include "physics/flight.h"

#include "base/support.h"

enum {
    AIM_MAX_ITERATIONS = 40,
    AIM_BISECTIONS = 64,
    QUARTIC = 4
};

static const double aim_goal = 1e-5;      // Metres: near enough to stop trying.
static const double aim_tolerance = 5e-4; // Metres: near enough to accept.

typedef struct aim_problem {
    ty_flight flight;
    dvec3 target, target_velocity;
    double speed;
    int root; ///< 0 for the low arc, 1 for the high.
} aim_problem;

typedef struct aim_guess {
    dvec3 velocity;
    double time;
} aim_guess;

static dvec3 with_length(dvec3 v, double length) {
    double present = dvec3_length(v);
    return present > 0 ? dvec3_scale(v, length / present) : (dvec3){0, length, 0};
}

static dvec3 target_at(const aim_problem *problem, double time) {
    return dvec3_mul_add(problem->target, problem->target_velocity, time);
}

/// `terms[i]` is the coefficient of t^i.
static double polynomial_at(const double *terms, int degree, double t) {
    return degree == 0 ? terms[0] : terms[0] + t * polynomial_at(terms + 1, degree - 1, t);
}

/// Finds the roots from 0 to the longest lifetime, in order, and returns how many. A polynomial is
/// monotonic between the roots of its derivative, so each such interval holds one at most.
static int polynomial_roots(const double *terms, int degree, double roots[QUARTIC]) {
    double derivative[QUARTIC], ends[QUARTIC + 1] = {0};
    for (int i = 0; i < degree; i++) {
        derivative[i] = (i + 1) * terms[i + 1];
    }
    int turns = degree > 1 ? polynomial_roots(derivative, degree - 1, ends + 1) : 0;
    ends[turns + 1] = (double)TY_MAX_LIFETIME;
    int count = 0;
    for (int i = 0; i <= turns; i++) {
        double low = ends[i], high = ends[i + 1];
        bool above = polynomial_at(terms, degree, low) > 0;
        if (above != (polynomial_at(terms, degree, high) > 0)) {
            for (int round = 0; round < AIM_BISECTIONS; round++) {
                double middle = (low + high) / 2;
                *(above == (polynomial_at(terms, degree, middle) > 0) ? &low : &high) = middle;
            }
            roots[count++] = high;
        }
    }
    return count;
}

static double still_target_time(const aim_problem *problem, dvec3 offset, dvec3 half_acceleration) {
    double half_b = -dvec3_dot(offset, half_acceleration) - problem->speed * problem->speed / 2;
    double squares[2];
    if (!quadratic_roots(dvec3_dot(half_acceleration, half_acceleration), half_b,
                         dvec3_dot(offset, offset), squares)) {
        squares[0] = squares[1] = dvec3_length(offset) / dvec3_length(half_acceleration);
    }
    return sqrt(fabs(squares[problem->root]));
}

static double moving_target_time(const aim_problem *problem, dvec3 offset,
                                 dvec3 half_acceleration) {
    dvec3 velocity = problem->target_velocity;
    const double terms[] = {dvec3_dot(offset, offset), 2 * dvec3_dot(offset, velocity),
                            dvec3_dot(velocity, velocity) -
                                2 * dvec3_dot(offset, half_acceleration) -
                                problem->speed * problem->speed,
                            -2 * dvec3_dot(velocity, half_acceleration),
                            dvec3_dot(half_acceleration, half_acceleration)};
    double times[QUARTIC];
    int count = polynomial_roots(terms, QUARTIC, times);
    if (count > 0) {
        return times[problem->root ? count - 1 : 0];
    }
    // The speed that a flight needs is least where the quartic over t^2 has no slope.
    const double slope[] = {-2 * terms[0], -terms[1], 0, terms[3], 2 * terms[4]};
    return polynomial_roots(slope, QUARTIC, times) > 0 ? times[0]
                                                       : dvec3_length(offset) / problem->speed;
}

/// Exact without drag. For a target out of range it is the throw that needs the least speed.
static aim_guess vacuum_guess(const aim_problem *problem) {
    dvec3 offset = dvec3_sub(problem->target, problem->flight.position);
    dvec3 half_acceleration = dvec3_scale(dvec3_from(problem->flight.acceleration), 0.5);
    bool moves = dvec3_length(problem->target_velocity) > 0 && dvec3_length(offset) > 0;
    double time =
        (moves ? moving_target_time : still_target_time)(problem, offset, half_acceleration);
    time = fmin(time, problem->flight.life_left);
    offset = dvec3_sub(target_at(problem, time), problem->flight.position);
    return (aim_guess){
        with_length(dvec3_mul_add(offset, half_acceleration, -time * time), problem->speed), time};
}

static ty_flight trial_flight(const aim_problem *problem, dvec3 velocity, double time) {
    ty_flight flight = problem->flight;
    flight.velocity = velocity;
    ty_flight_integrate(&flight, time);
    return flight;
}

/// Solves columns * x = sum for x, by Cramer's rule.
static dvec3 solve_linear(const dvec3 columns[3], dvec3 sum) {
    dvec3 across = dvec3_cross(columns[1], columns[2]);
    dvec3 mix = {dvec3_dot(sum, across), dvec3_dot(sum, dvec3_cross(columns[2], columns[0])),
                 dvec3_dot(sum, dvec3_cross(columns[0], columns[1]))};
    return dvec3_scale(mix, 1 / dvec3_dot(columns[0], across));
}

static aim_guess newton_step(const aim_problem *problem, aim_guess guess, const ty_flight *end) {
    const dvec3 axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    double epsilon = problem->speed * 1e-4;
    dvec3 jacobian[3];
    for (int i = 0; i < 3; i++) {
        dvec3 perturbed = dvec3_mul_add(guess.velocity, axes[i], epsilon);
        dvec3 moved = trial_flight(problem, perturbed, guess.time).position;
        jacobian[i] = dvec3_scale(dvec3_sub(moved, end->position), 1 / epsilon);
    }
    // A flight `delay` longer hits if it is launched at `launch` - `slope` * `delay`.
    dvec3 miss = dvec3_sub(target_at(problem, guess.time), end->position);
    dvec3 launch = dvec3_mul_add(guess.velocity, solve_linear(jacobian, miss), 1);
    dvec3 slope = solve_linear(jacobian, dvec3_sub(end->velocity, problem->target_velocity));
    double a = dvec3_dot(slope, slope);
    double half_b = -dvec3_dot(launch, slope);
    double excess = dvec3_dot(launch, launch) - problem->speed * problem->speed;
    double delays[2];
    double delay = quadratic_roots(a, half_b, excess, delays) ? delays[problem->root] : -half_b / a;
    double longest = fmin(guess.time / 2, problem->flight.life_left - guess.time);
    delay = fmax(fmin(delay, longest), -guess.time / 3);
    return (aim_guess){with_length(dvec3_mul_add(launch, slope, -delay), problem->speed),
                       guess.time + delay};
}

static bool solve_aim(const aim_problem *problem, aim_guess *guess) {
    *guess = vacuum_guess(problem);
    for (int iteration = 0;; iteration++) {
        ty_flight end = trial_flight(problem, guess->velocity, guess->time);
        double miss = dvec3_length(dvec3_sub(target_at(problem, guess->time), end.position));
        if (miss <= aim_goal || iteration == AIM_MAX_ITERATIONS || problem->flight.drag == 0) {
            return miss <= aim_tolerance;
        }
        *guess = newton_step(problem, *guess, &end);
    }
}

static ty_status explain_miss(aim_problem problem) {
    aim_guess guess;
    double lifetime = problem.flight.life_left;
    problem.flight.life_left = (double)TY_MAX_LIFETIME;
    bool too_slow = solve_aim(&problem, &guess) && guess.time > lifetime;
    return ty_fail(TY_ERROR_NO_SOLUTION,
                   too_slow ? "the flight would take longer than the shot's lifetime"
                            : "the target is out of range at that speed");
}

static bool leaves_world(const aim_problem *problem, aim_guess guess) {
    ty_flight flight = problem->flight;
    flight.velocity = guess.velocity;
    ty_hit hit;
    // It stops just short, since a target may lie on the world's edge.
    return ty_flight_advance(&flight, guess.time * 0.999, &(ty_flight_world){0}, &hit);
}

ty_status ty_projectile_lead(const ty_projectile *shot, ty_vec3 target, ty_vec3 target_velocity,
                             float speed, ty_arc arc, ty_vec3 *velocity, float *time) {
    if (!shot || !velocity) {
        return ty_fail(TY_ERROR_ARGUMENT, "the shot and the place for the result must not be null");
    }
    if (!ty_vec3_in_world(target) || !ty_vec3_in_world(target_velocity) ||
        !(speed > 0 && speed <= TY_WORLD_LIMIT)) {
        return ty_fail(TY_ERROR_ARGUMENT, "target and speeds must be within 16,384, speed above 0");
    }
    ty_projectile at_rest = *shot;
    at_rest.velocity = (ty_vec3){0, 0, 0};
    aim_problem problem = {.target = dvec3_from(target),
                           .target_velocity = dvec3_from(target_velocity),
                           .speed = (double)speed};
    ty_status status = ty_flight_begin(&at_rest, &problem.flight);
    if (status.error) {
        return status;
    }
    // With no acceleration there is only one arc.
    bool accelerated = dvec3_length(dvec3_from(problem.flight.acceleration)) > 0;
    problem.root = arc == TY_ARC_HIGH && accelerated;
    aim_guess guess;
    if (!solve_aim(&problem, &guess)) {
        return explain_miss(problem);
    }
    if (leaves_world(&problem, guess)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the flight would leave the world, 16,384 m out");
    }
    *velocity = dvec3_to_float(guess.velocity);
    if (time) {
        *time = (float)guess.time;
    }
    return ty_ok();
}

ty_status ty_projectile_aim(const ty_projectile *shot, ty_vec3 target, float speed, ty_arc arc,
                            ty_vec3 *velocity) {
    return ty_projectile_lead(shot, target, (ty_vec3){0, 0, 0}, speed, arc, velocity, NULL);
}
