// Moves a company along its stage, and sends the members to their places.
#include "army/company/state.h"
#include "army/crowd/tuning.h"

/// The share of the outer file's speed that a wheel takes while there is also ground to cover.
static const float MARCH_WHEEL_SHARE = 0.7f;
/// A company slows down when a member lags by the first of these, in radii, and halts at the
/// second.
static const float MARCH_LAG_SLOW = 3, MARCH_LAG_HALT = 10;
/// While its members walk to a new shape, it keeps at least this share of its pace.
static const float MARCH_REFORMING_PACE = 0.5f;
/// Below this share of its pace it is stalled. It leaves stragglers behind who come no nearer for
/// this many seconds of that.
static const float MARCH_STALLED_PACE = 0.1f, MARCH_MAX_STALL = 8;

/// Turns the frame round while every station stays where it is on the ground.
static void march_turn_about(ty_company *company) {
    company->frame.facing = ty_vec2_scale(company->frame.facing, -1);
    for (int member = 0; member < company->count; member++) {
        company->states[member].station = ty_vec2_scale(company->states[member].station, -1);
    }
    company->lanes.across = ty_vec2_scale(company->lanes.across, -1);
    company->solving = COMPANY_UNCHANGED;
    company_rematch_all(company);
}

/// In index order an about-turn would send the ranks through each other, so that wheels.
static bool march_turns_about(const ty_company *company, ty_vec2 from, ty_vec2 to) {
    return ty_vec2_dot(from, to) < COMPANY_WIDEST_WHEEL && company->matching == TY_MATCH_NEAREST;
}

/// Wheels as far as the outer file can in `stride` metres, and returns how many of them it took.
static float march_wheel(ty_company *company, ty_vec2 wanted, float stride) {
    if (march_turns_about(company, company->frame.facing, wanted)) {
        march_turn_about(company);
    }
    ty_vec2 facing = company->frame.facing;
    float angle = company_angle(facing, wanted), arc = fabsf(angle) * company->reach;
    company->stage.wheel_left = fmaxf(arc - stride, 0);
    if (arc <= stride) {
        company->frame.facing = wanted;
        return arc;
    }
    company->frame.facing = ty_vec2_normalize(ty_vec2_rotate(facing, angle * stride / arc));
    return stride;
}

/// The way to face: along the track a little ahead, until it is time for the last wheel.
static ty_vec2 march_facing(const ty_company *company, bool passes_on) {
    const company_stage *stage = &company->stage;
    if (!stage->faces_way) {
        return stage->end.facing;
    }
    track_place here = ty_track_at(&company->track, stage->progress);
    track_place ahead = ty_track_at(&company->track, stage->progress + (double)company->reach / 2);
    ty_vec2 last = ty_track_at(&company->track, (double)stage->finish).direction;
    float arc = march_turns_about(company, last, stage->end.facing)
                    ? 0
                    : fabsf(company_angle(last, stage->end.facing)) * company->reach;
    if (!passes_on && stage->finish - here.along <= arc * (1 / MARCH_WHEEL_SHARE - 1)) {
        return stage->end.facing;
    }
    ty_vec2 chord = ty_vec2_sub(ahead.position, here.position);
    return ty_vec2_equal(here.direction, ahead.direction) || !ty_crowd_direction(&chord)
               ? here.direction
               : chord;
}

/// Puts the frame of a shift or a column where it has come to: for a column, at its middle.
static void march_place_frame(ty_company *company) {
    const company_stage *stage = &company->stage;
    if (stage->kind == STAGE_SHIFT) {
        float share = (float)(stage->progress / (double)stage->finish);
        ty_vec2 facing = ty_vec2_lerp(stage->start.facing, stage->end.facing, share);
        company->frame.position = ty_vec2_lerp(stage->start.position, stage->end.position, share);
        company->frame.facing = ty_crowd_direction(&facing) ? facing : stage->end.facing;
        company->displaced =
            stage->displaced > company->displaced ? stage->displaced : company->displaced;
        return;
    }
    double along = stage->progress - (double)stage->middle;
    track_place place = ty_track_at(&company->track, along);
    if (along > 0) {
        company->frame.position = place.position;
        company->frame.facing = stage->kind == STAGE_COLUMN && company->track.count > 1
                                    ? place.direction
                                    : company->frame.facing;
    }
}

bool ty_company_advance(ty_company *company, float *stride) {
    company_stage *stage = &company->stage;
    float left = fmaxf((float)((double)stage->finish - stage->progress), 0);
    bool passes_on = stage->ends_order && company->order_count > 1;
    if (stage->kind == STAGE_MARCH) {
        float for_wheel = fmaxf(*stride * MARCH_WHEEL_SHARE, passes_on ? 0 : *stride - left);
        *stride -= march_wheel(company, march_facing(company, passes_on), for_wheel);
    }
    if (*stride < left) {
        stage->progress += (double)*stride;
        *stride = 0;
        march_place_frame(company);
        return false;
    }
    *stride -= left;
    stage->progress = (double)stage->finish;
    company->frame.position = stage->end.position;
    if (stage->kind == STAGE_MARCH) {
        return passes_on || ty_vec2_equal(company->frame.facing, stage->end.facing);
    }
    company->frame.facing = stage->end.facing;
    company->displaced = stage->displaced;
    company->strung_out = false;
    if (stage->kind == STAGE_REFORM) {
        company_rematch_all(company);
    }
    return true;
}

static company_spot march_spot(const ty_company *company, const member_state *state, ty_vec2 turn) {
    const company_stage *stage = &company->stage;
    if (stage->kind == STAGE_COLUMN) {
        return ty_company_column_spot(company, state);
    }
    if (stage->kind == STAGE_SHIFT && state->to_is_clear && stage->finish > 0) {
        float share = (float)(stage->progress / (double)stage->finish);
        return (company_spot){ty_vec2_lerp(state->from, state->to, share), company->frame.facing,
                              0};
    }
    if (stage->kind == STAGE_SHIFT || company->displaced > 0) {
        return (company_spot){state->to, company->frame.facing,
                              stage->kind == STAGE_SHIFT ? INFINITY : 0};
    }
    ty_vec2 station =
        company->lanes.open > 0 ? lanes_shift(&company->lanes, state->station) : state->station;
    return (company_spot){company_on_ground(company->frame.position, turn, station),
                          company->frame.facing, 0};
}

/// A unit that is slow to stop follows a moving slot at the distance in which it could.
static float march_braking_distance(const ty_crowd *crowd, int index) {
    const crowd_columns *units = &crowd->units;
    if (!crowd->has.dynamics || units->acceleration[index] == 0) {
        return 0;
    }
    float x = units->velocity_x[index], z = units->velocity_z[index];
    return (x * x + z * z) / (2 * DYNAMICS_BRAKING * units->acceleration[index]);
}

void ty_company_send_members(ty_company *company, float stride) {
    ty_crowd *crowd = company->def.crowd;
    ty_vec2 turn = company_rotation(company, company->frame.facing);
    bool has_slow_ground = crowd->map && ty_map_has_slow_ground(crowd->map);
    company_pacing *pacing = &company->pacing;
    float slack = MARCH_LAG_SLOW * company->radius;
    pacing->lag = 0;
    pacing->ground = 1;
    int laggards = 0;
    bool meets_enemy = false;
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (!state->has_station) {
            continue;
        }
        int index = company_index_of(company, member);
        company_spot spot = march_spot(company, state, turn);
        ty_crowd_set_slot(crowd, index, company_keep_in_world(spot.position), spot.facing);

        ty_vec2 at = crowd_position(crowd, index);
        float x = at.x - spot.position.x, z = at.y - spot.position.y,
              lag = sqrtf(x * x + z * z) - stride - march_braking_distance(crowd, index);
        bool lags = lag - spot.grace > slack;
        bool is_held = lags && crowd_has_flag(crowd, index, CROWD_ENGAGED);
        laggards += lags;
        meets_enemy |= is_held;
        state->left_behind = lag > slack && !(is_held && pacing->blocked) &&
                             (state->left_behind || pacing->stalled > MARCH_MAX_STALL);
        lag = state->left_behind ? 0 : lag - spot.grace;
        pacing->lag = lag > pacing->lag ? lag : pacing->lag;
        float ground = has_slow_ground && !state->left_behind ? ty_map_speed(crowd->map, at) : 0;
        pacing->ground = ground > 0 && ground < pacing->ground ? ground : pacing->ground;
    }
    pacing->blocked = meets_enemy && laggards > company->count / COMPANY_FEW;
}

float ty_company_keep_pace(ty_company *company, float dt) {
    company_pacing *pacing = &company->pacing;
    float lag = pacing->lag / company->radius;
    float pace = ty_clamp((MARCH_LAG_HALT - lag) / (MARCH_LAG_HALT - MARCH_LAG_SLOW), 0, 1);
    if (pace > MARCH_STALLED_PACE || pacing->lag < pacing->least_lag - company->radius) {
        pacing->least_lag = pace > MARCH_STALLED_PACE ? FLT_MAX : pacing->lag;
        pacing->stalled = 0;
    } else {
        pacing->stalled = pacing->blocked ? 0 : pacing->stalled + dt;
    }
    pace = pacing->reforming && !pacing->blocked ? fmaxf(pace, MARCH_REFORMING_PACE) : pace;
    return fmaxf(pace, company->def.least_pace) * pacing->ground;
}

/// Units that walk straight and arrive together, on the best matching, do not meet (Turpin, Michael
/// and Kumar, "CAPT", 2014).
void ty_company_synchronise(const ty_company *company) {
    ty_crowd *crowd = company->def.crowd;
    float longest = 0;
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member);
        float way = ty_vec2_distance(crowd_position(crowd, index), crowd_slot(crowd, index));
        longest = fmaxf(longest, way / crowd->units.speed[index]);
    }
    for (int member = 0; member < company->count; member++) {
        crowd->units.time_left[company_index_of(company, member)] = longest;
    }
}
