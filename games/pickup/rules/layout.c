// Scatters balls until par is fair, then sets some rolling and stands barrels between them.
#include "games/pickup/rules/layout.h"

#include "games/pickup/rules/route.h"
#include "tiltyard/hash.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

/// Two classic draws in five are fair, so running out has a chance of 10^-44.
#define MAX_DRAWS 200
#define MAX_TRIES 2000

// These leave the knight room to pass between two barrels, and between a barrel and the edge.
#define BARREL_GAP 1.8f
#define BARREL_HALF_FLOOR 3.8f
#define BARREL_TO_BALL 1.1f

static int at_most(int value, int most) {
    return value < most ? value : most;
}

static ty_vec2 random_point(ty_random *random, float half_side) {
    float x = ty_random_float(random, -half_side, half_side);
    return (ty_vec2){x, ty_random_float(random, -half_side, half_side)};
}

static bool clear_of(ty_vec2 point, const ty_vec2 *others, int count, float gap) {
    for (int i = 0; i < count; i++) {
        if (ty_vec2_distance(point, others[i]) < gap) {
            return false;
        }
    }
    return true;
}

/// Starts again if the floor jams, which pickup_check_tuning makes rare.
static void scatter_balls(const pickup_tuning_t *tuning, ty_random *random,
                          pickup_layout_t *layout) {
    int placed = 0;
    for (int tries = 1; placed < layout->ball_count; tries++) {
        ty_vec2 point = random_point(random, PICKUP_HALF_FLOOR - tuning->ball_radius);
        if (ty_vec2_length(point) >= tuning->start_gap &&
            clear_of(point, layout->balls, placed, tuning->ball_gap)) {
            layout->balls[placed++] = point;
        } else if (tries % MAX_TRIES == 0) {
            placed = 0;
        }
    }
    ty_vec2 origin = {0};
    layout->par = pickup_shortest_route(origin, layout->balls, placed).length / tuning->speed;
}

/// Seconds by which a par lies outside the allowed range.
static float par_error(const pickup_tuning_t *tuning, float par) {
    return fabsf(par - ty_clamp(par, tuning->par_min, tuning->par_max));
}

static pickup_layout_t draw_fair_balls(const pickup_tuning_t *tuning, ty_random *random,
                                       int count) {
    pickup_layout_t best = {.ball_count = count}, drawn = best;
    scatter_balls(tuning, random, &best);
    for (int draw = 1; draw < MAX_DRAWS && par_error(tuning, best.par) > 0; draw++) {
        scatter_balls(tuning, random, &drawn);
        if (par_error(tuning, drawn.par) < par_error(tuning, best.par)) {
            best = drawn;
        }
    }
    return best;
}

/// One ball rolls in `rolling_wave`, and one more in each later wave.
static void roll_balls(const pickup_tuning_t *tuning, ty_random *random, int wave,
                       pickup_layout_t *layout) {
    int waves_on = wave - tuning->rolling_wave;
    float speed =
        ty_clamp(tuning->roll_speed + tuning->roll_gain * (float)waves_on, 0, tuning->roll_max);
    for (int i = 0; i < at_most(waves_on + 1, layout->ball_count); i++) {
        float angle = ty_random_float(random, 0, TY_TAU);
        layout->velocities[i] = ty_vec2_rotate((ty_vec2){speed, 0}, angle);
    }
}

/// A crowded floor gets fewer barrels than the wave asks for.
static void stand_barrels(const pickup_tuning_t *tuning, ty_random *random, int wave,
                          pickup_layout_t *layout) {
    int wanted = at_most(wave - tuning->barrel_wave + 2, tuning->barrels);
    for (int tries = 0; tries < MAX_TRIES && layout->barrel_count < wanted; tries++) {
        ty_vec2 point = random_point(random, BARREL_HALF_FLOOR);
        if (clear_of(point, layout->balls, layout->ball_count, BARREL_TO_BALL) &&
            clear_of(point, layout->barrels, layout->barrel_count, BARREL_GAP)) {
            layout->barrels[layout->barrel_count++] = point;
        }
    }
}

pickup_layout_t pickup_deal(const pickup_tuning_t *tuning, uint64_t seed, int wave) {
    ty_random random = ty_random_seeded(ty_hash(seed, &wave, sizeof wave));
    int count = at_most(tuning->balls + wave - 1, tuning->wave_balls);
    pickup_layout_t layout =
        draw_fair_balls(tuning, &random, count > tuning->balls ? count : tuning->balls);
    roll_balls(tuning, &random, wave, &layout);
    if (wave >= tuning->barrel_wave) {
        stand_barrels(tuning, &random, wave, &layout);
    }
    return layout;
}
