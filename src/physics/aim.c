// The aim solver.
//
// Without drag, a shot reaches the target at time t if |offset - acceleration t^2 / 2| = speed t,
// which is a quadratic in t^2. With drag, that answer is the first guess for Newton's method on the
// launch velocity and the flight time together. Finite differences give the Jacobian of the end
// point by the launch velocity. To first order, the launches that hit then form a line, one for
// each flight time, and the next guess is the point of that line that has the right speed.
#include "physics/flight.h"

#include "base/support.h"

enum {
    AIM_MAX_ITERATIONS = 40
};

static const double aim_goal = 1e-5;      // Metres: near enough to stop trying.
static const double aim_tolerance = 5e-4; // Metres: near enough to accept.

typedef struct aim_problem {
    ty_flight flight;
    dvec3 target;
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

/// Exact without drag. For a target out of range it is the throw that needs the least speed.
static aim_guess vacuum_guess(const aim_problem *problem) {
    dvec3 offset = dvec3_sub(problem->target, problem->flight.position);
    dvec3 half_acceleration = dvec3_scale(dvec3_from(problem->flight.acceleration), 0.5);
    double half_b = -dvec3_dot(offset, half_acceleration) - problem->speed * problem->speed / 2;
    double squares[2];
    if (!quadratic_roots(dvec3_dot(half_acceleration, half_acceleration), half_b,
                         dvec3_dot(offset, offset), squares)) {
        squares[0] = squares[1] = dvec3_length(offset) / dvec3_length(half_acceleration);
    }
    double time = fmin(sqrt(fabs(squares[problem->root])), problem->flight.life_left);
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
    dvec3 miss = dvec3_sub(problem->target, end->position);
    dvec3 launch = dvec3_mul_add(guess.velocity, solve_linear(jacobian, miss), 1);
    dvec3 slope = solve_linear(jacobian, end->velocity);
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

static bool solve_aim(const aim_problem *problem, ty_vec3 *velocity) {
    aim_guess guess = vacuum_guess(problem);
    for (int iteration = 0;; iteration++) {
        ty_flight end = trial_flight(problem, guess.velocity, guess.time);
        double miss = dvec3_length(dvec3_sub(problem->target, end.position));
        if (miss <= aim_goal || iteration == AIM_MAX_ITERATIONS || problem->flight.drag == 0) {
            if (miss <= aim_tolerance) {
                *velocity = dvec3_to_float(guess.velocity);
            }
            return miss <= aim_tolerance;
        }
        guess = newton_step(problem, guess, &end);
    }
}

ty_status ty_projectile_aim(const ty_projectile *shot, ty_vec3 target, float speed, ty_arc arc,
                            ty_vec3 *velocity) {
    if (!shot || !velocity) {
        return ty_fail(TY_ERROR_ARGUMENT, "the shot and the place for the result must not be null");
    }
    if (!ty_vec3_in_world(target) || !(speed > 0 && speed <= TY_WORLD_LIMIT)) {
        return ty_fail(TY_ERROR_ARGUMENT, "target and speed must be within 16,384, speed above 0");
    }
    ty_projectile at_rest = *shot;
    at_rest.velocity = (ty_vec3){0, 0, 0};
    aim_problem problem = {.target = dvec3_from(target), .speed = (double)speed};
    ty_status status = ty_flight_begin(&at_rest, &problem.flight);
    if (status.error) {
        return status;
    }
    // With no acceleration there is only one arc.
    bool accelerated = dvec3_length(dvec3_from(problem.flight.acceleration)) > 0;
    problem.root = arc == TY_ARC_HIGH && accelerated;
    if (!solve_aim(&problem, velocity)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the target is out of range at that speed");
    }
    return ty_ok();
}
