// Finds the queues at gates, and sends some of those who wait to look for another way.
//
// A gate is the narrowest opening on a unit's leg, and a toll is a cost that the router adds to the
// routes through one. About once a second the stalled units are counted by the gate that they wait
// for. Each queue becomes a toll for the router: the distance that a unit could walk in the time
// that the queue takes to pass. Only a few at the back then search again, so the army splits and
// does not swing as one from gate to gate. A gate in which someone is deadlocked gets a heavy toll.
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "tiltyard/math.h"

typedef struct queues_gate {
    map_toll toll;
    int waiting;
    int sent;       // To look for another way.
    float farthest; // Of those waiting, from the gate.
    float min_toll; // Less is not worth a search.
} queues_gate;

typedef struct queues_survey {
    queues_gate gates[MAP_MAX_TOLLS];
    int count;
} queues_survey;

/// Whether a unit wants to get on, and is held up near a gate.
static bool queues_is_waiting(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    float speed = units->speed[index] * (1 - units->slowdown[index]);
    float advance = units->velocity_x[index] * units->stream_x[index] +
                    units->velocity_z[index] * units->stream_z[index];
    if (units->state[index] != TY_UNIT_MOVING || advance > speed * QUEUE_SPEED ||
        !units->leg_status[index] || units->stuck_countdown[index] <= 0 ||
        units->blocked_time[index] > 0 ||
        crowd_has_flag(crowd, index, CROWD_UNROUTED | CROWD_BY_VELOCITY)) {
        return false;
    }
    const map_leg *leg = &crowd->legs[units->id[index]];
    ty_vec2 at = crowd_position(crowd, index);
    float radius = units->radius[index];
    return leg->width < radius * QUEUE_WIDTH &&
           ty_vec2_distance(at, leg->gate) < radius * QUEUE_LENGTH &&
           ty_vec2_distance(at, crowd_slot(crowd, index)) > radius * JITTER_DISTANCE;
}

/// The gate at a point, or else a new one if there is room, or else null.
static queues_gate *queues_gate_at(queues_survey *survey, ty_vec2 at) {
    for (int i = 0; i < survey->count; i++) {
        if (ty_vec2_equal(survey->gates[i].toll.at, at)) {
            return &survey->gates[i];
        }
    }
    if (survey->count == MAP_MAX_TOLLS) {
        return NULL;
    }
    survey->gates[survey->count] = (queues_gate){.toll.at = at};
    return &survey->gates[survey->count++];
}

static bool queues_is_deadlocked(const ty_crowd *crowd, int index) {
    return crowd->units.stuck_countdown[index] < JITTER_COUNTDOWN;
}

static void queues_count(const ty_crowd *crowd, int index, queues_survey *survey) {
    const map_leg *leg = &crowd->legs[crowd->units.id[index]];
    queues_gate *gate = queues_gate_at(survey, leg->gate);
    if (gate) {
        float radius = crowd->units.radius[index];
        float files = fmaxf(1, leg->width / (radius * QUEUE_FILE_WIDTH));
        float toll = gate->toll.metres + radius * QUEUE_INTERVAL / files;
        gate->toll.metres =
            queues_is_deadlocked(crowd, index) ? fmaxf(toll, radius * QUEUE_DEADLOCK) : toll;
        gate->waiting++;
        gate->farthest =
            fmaxf(gate->farthest, ty_vec2_distance(crowd_position(crowd, index), leg->gate));
        gate->min_toll = radius * QUEUE_MIN_TOLL;
    }
}

/// Keeps the tolls that matter, with what is left of the last ones, and gives them to the router.
static void queues_set_tolls(ty_crowd *crowd, queues_survey *survey) {
    crowd_run *run = &crowd->run;
    for (int i = 0; i < run->toll_count; i++) {
        queues_gate *gate = queues_gate_at(survey, run->tolls[i].at);
        if (gate) {
            gate->toll.metres = fmaxf(gate->toll.metres, run->tolls[i].metres * QUEUE_MEMORY);
            gate->min_toll = fmaxf(gate->min_toll, crowd->min_radius * QUEUE_MIN_TOLL);
        }
    }
    run->toll_count = 0;
    for (const queues_gate *gate = survey->gates; gate < survey->gates + survey->count; gate++) {
        if (gate->toll.metres > gate->min_toll) {
            run->tolls[run->toll_count++] = gate->toll;
        }
    }
    ty_router_set_tolls(crowd->router, run->tolls, run->toll_count);
}

static void queues_send_for_detour(ty_crowd *crowd, int index, queues_survey *survey) {
    const map_leg *leg = &crowd->legs[crowd->units.id[index]];
    queues_gate *gate = queues_gate_at(survey, leg->gate);
    if (gate && gate->toll.metres > gate->min_toll &&
        gate->sent <= gate->waiting / QUEUE_DETOUR_SHARE &&
        crowd->units.setbacks[index] < STUCK_MAX_SETBACKS &&
        ty_vec2_distance(crowd_position(crowd, index), leg->gate) >= gate->farthest * QUEUE_BACK) {
        gate->sent++;
        crowd->units.flags[index] |= CROWD_LEG_DUE | CROWD_DETOUR_DUE;
    }
}

void ty_crowd_survey_queues(ty_crowd *crowd) {
    queues_survey survey = {.count = 0};
    for (int index = 0; index < crowd->count; index++) {
        if (queues_is_waiting(crowd, index)) {
            queues_count(crowd, index, &survey);
        }
    }
    queues_set_tolls(crowd, &survey);
    for (int index = 0; crowd->run.toll_count > 0 && index < crowd->count; index++) {
        if (queues_is_waiting(crowd, index)) {
            queues_send_for_detour(crowd, index, &survey);
        }
    }
}
