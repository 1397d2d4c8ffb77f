// Finds the queues at gaps, and sends some of those who wait to look for another way.
//
// About once a second the stalled units are counted by the gap that they wait for. Each queue
// becomes a toll for the router: the distance that a unit could walk in the time that the queue
// takes to pass. Only a few at the back then search again, so the army splits and does not swing as
// one from gate to gate. A gap in which someone is deadlocked gets a heavy toll.
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "tiltyard/math.h"

typedef struct queues_gap {
    map_toll toll;
    int waiting;
    int sent;       // To look for another way.
    float farthest; // Of those waiting, from the gap.
    float min_toll; // Less is not worth a search.
} queues_gap;

typedef struct queues_survey {
    queues_gap gaps[MAP_MAX_TOLLS];
    int count;
} queues_survey;

/// Whether a unit wants to get on, and is held up near a gap.
static bool queues_is_waiting(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    float speed = units->speed[index] * (1 - units->slowdown[index]);
    float advance = units->velocity_x[index] * units->way_x[index] +
                    units->velocity_z[index] * units->way_z[index];
    if (units->state[index] != TY_UNIT_MOVING || advance > speed * QUEUE_SPEED ||
        !units->kept_leg[index] || units->stuck_timer[index] <= 0 ||
        units->blocked_time[index] > 0 ||
        crowd_has_flag(crowd, index, CROWD_UNROUTED | CROWD_STEERED)) {
        return false;
    }
    const map_leg *leg = &crowd->legs[units->id[index]];
    ty_vec2 at = crowd_position(crowd, index);
    float radius = units->radius[index];
    return leg->width < radius * QUEUE_WIDTH &&
           ty_vec2_distance(at, leg->gate) < radius * QUEUE_LENGTH &&
           ty_vec2_distance(at, crowd_slot(crowd, index)) > radius * JITTER_DISTANCE;
}

/// The gap at a point, or else a new one if there is room, or else null.
static queues_gap *queues_gap_at(queues_survey *survey, ty_vec2 at) {
    for (int i = 0; i < survey->count; i++) {
        if (ty_vec2_equal(survey->gaps[i].toll.at, at)) {
            return &survey->gaps[i];
        }
    }
    if (survey->count == MAP_MAX_TOLLS) {
        return NULL;
    }
    survey->gaps[survey->count] = (queues_gap){.toll.at = at};
    return &survey->gaps[survey->count++];
}

static bool queues_is_deadlocked(const ty_crowd *crowd, int index) {
    return crowd->units.stuck_timer[index] < JITTER_TIMER;
}

static void queues_count(const ty_crowd *crowd, int index, queues_survey *survey) {
    const map_leg *leg = &crowd->legs[crowd->units.id[index]];
    queues_gap *gap = queues_gap_at(survey, leg->gate);
    if (gap) {
        float radius = crowd->units.radius[index];
        float files = fmaxf(1, leg->width / (radius * QUEUE_FILE_WIDTH));
        float toll = gap->toll.metres + radius * QUEUE_HEADWAY / files;
        gap->toll.metres =
            queues_is_deadlocked(crowd, index) ? fmaxf(toll, radius * QUEUE_DEADLOCK) : toll;
        gap->waiting++;
        gap->farthest =
            fmaxf(gap->farthest, ty_vec2_distance(crowd_position(crowd, index), leg->gate));
        gap->min_toll = radius * QUEUE_MIN_TOLL;
    }
}

/// Keeps the tolls that matter, with what is left of the last ones, and gives them to the router.
static void queues_set_tolls(ty_crowd *crowd, queues_survey *survey) {
    crowd_run *run = &crowd->run;
    for (int i = 0; i < run->toll_count; i++) {
        queues_gap *gap = queues_gap_at(survey, run->tolls[i].at);
        if (gap) {
            gap->toll.metres = fmaxf(gap->toll.metres, run->tolls[i].metres * QUEUE_MEMORY);
            gap->min_toll = fmaxf(gap->min_toll, crowd->min_radius * QUEUE_MIN_TOLL);
        }
    }
    run->toll_count = 0;
    for (const queues_gap *gap = survey->gaps; gap < survey->gaps + survey->count; gap++) {
        if (gap->toll.metres > gap->min_toll) {
            run->tolls[run->toll_count++] = gap->toll;
        }
    }
    ty_router_set_tolls(crowd->router, run->tolls, run->toll_count);
}

static void queues_send_for_detour(ty_crowd *crowd, int index, queues_survey *survey) {
    const map_leg *leg = &crowd->legs[crowd->units.id[index]];
    queues_gap *gap = queues_gap_at(survey, leg->gate);
    if (gap && gap->toll.metres > gap->min_toll && gap->sent <= gap->waiting / QUEUE_DETOUR_SHARE &&
        crowd->units.setbacks[index] < STUCK_MAX_SETBACKS &&
        ty_vec2_distance(crowd_position(crowd, index), leg->gate) >= gap->farthest * QUEUE_BACK) {
        gap->sent++;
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
