// The aim solver.
//
// Without drag, a shot reaches the target at time t if |offset - acceleration t^2 / 2| = speed t,
// which is a quadratic in t^2. With drag, that answer is the first guess for Newton's method on the
// launch velocity and the flight time together. Trial flights show how the landing point answers
// to the launch; that gives, to first order, a line of launches that hit, one for each flight
// time, and the next guess is where the line has the right speed.
#include "physics/flight.h"

#include "base/support.h"

enum {
    AIM_ROUNDS = 40
};

static const double aim_goal = 1e-5;      // Metres: near enough to stop trying.
static const double aim_tolerance = 5e-4; // Metres: near enough to accept.

typedef struct aim_problem {
    ty_flight flight;
    precise target;
    double speed;
    int root; ///< 0 for the low arc, 1 for the high.
} aim_problem;

typedef struct aim_guess {
    precise velocity;
    double time;
} aim_guess;

static precise with_length(precise v, double length) {
    double present = precise_length(v);
    return present > 0 ? precise_scale(v, length / present) : (precise){0, length, 0};
}

/// Exact without drag. For a target out of range it is the throw that needs the least speed.
static aim_guess vacuum_guess(const aim_problem *problem) {
    precise offset = precise_sub(problem->target, problem->flight.position);
    precise bend = precise_scale(precise_from(problem->flight.acceleration), 0.5);
    double half_b = -precise_dot(offset, bend) - problem->speed * problem->speed / 2;
    double squares[2];
    if (!quadratic_roots(precise_dot(bend, bend), half_b, precise_dot(offset, offset), squares)) {
        squares[0] = squares[1] = precise_length(offset) / precise_length(bend);
    }
    double time = fmin(sqrt(fabs(squares[problem->root])), problem->flight.life_left);
    return (aim_guess){with_length(precise_along(offset, bend, -time * time), problem->speed),
                       time};
}

static ty_flight trial_flight(const aim_problem *problem, precise velocity, double time) {
    ty_flight flight = problem->flight;
    flight.velocity = velocity;
    ty_flight_coast(&flight, time);
    return flight;
}

/// The mix of three columns that makes `sum`, by Cramer's rule.
static precise solve_columns(const precise columns[3], precise sum) {
    precise across = precise_cross(columns[1], columns[2]);
    precise mix = {precise_dot(sum, across),
                   precise_dot(sum, precise_cross(columns[2], columns[0])),
                   precise_dot(sum, precise_cross(columns[0], columns[1]))};
    return precise_scale(mix, 1 / precise_dot(columns[0], across));
}

static aim_guess improve_guess(const aim_problem *problem, aim_guess guess, const ty_flight *end) {
    const precise axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    double nudge = problem->speed * 1e-4;
    precise answers[3];
    for (int i = 0; i < 3; i++) {
        precise nudged = precise_along(guess.velocity, axes[i], nudge);
        precise moved = trial_flight(problem, nudged, guess.time).position;
        answers[i] = precise_scale(precise_sub(moved, end->position), 1 / nudge);
    }
    // A flight `delay` longer hits if it is launched at `launch` - `easing` * `delay`.
    precise miss = precise_sub(problem->target, end->position);
    precise launch = precise_along(guess.velocity, solve_columns(answers, miss), 1);
    precise easing = solve_columns(answers, end->velocity);
    double a = precise_dot(easing, easing);
    double half_b = -precise_dot(launch, easing);
    double excess = precise_dot(launch, launch) - problem->speed * problem->speed;
    double delays[2];
    double delay = quadratic_roots(a, half_b, excess, delays) ? delays[problem->root] : -half_b / a;
    double longest = fmin(guess.time / 2, problem->flight.life_left - guess.time);
    delay = fmax(fmin(delay, longest), -guess.time / 3);
    return (aim_guess){with_length(precise_along(launch, easing, -delay), problem->speed),
                       guess.time + delay};
}

static bool solve_aim(const aim_problem *problem, ty_vec3 *velocity) {
    aim_guess guess = vacuum_guess(problem);
    for (int round = 0;; round++) {
        ty_flight end = trial_flight(problem, guess.velocity, guess.time);
        double miss = precise_length(precise_sub(problem->target, end.position));
        if (miss <= aim_goal || round == AIM_ROUNDS || problem->flight.drag == 0) {
            if (miss <= aim_tolerance) {
                *velocity = precise_round(guess.velocity);
            }
            return miss <= aim_tolerance;
        }
        guess = improve_guess(problem, guess, &end);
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
    aim_problem problem = {.target = precise_from(target), .speed = (double)speed};
    ty_status status = ty_flight_begin(&at_rest, &problem.flight);
    if (status.error) {
        return status;
    }
    // With nothing to bend the path there is only one arc.
    bool bent = precise_length(precise_from(problem.flight.acceleration)) > 0;
    problem.root = arc == TY_ARC_HIGH && bent;
    if (!solve_aim(&problem, velocity)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the target is out of range at that speed");
    }
    return ty_ok();
}
