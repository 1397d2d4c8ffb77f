// The tables of hazards and courses, and laying a course out from a seed.
//
// Replays name a course by its number, so a released course is never changed: add another.
#include "games/formations/drill/rules/courses.h"

#include "games/common/rules/geometry.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>

static const float run_up = 4;  ///< Extra metres before the first hazard.
static const float run_out = 7; ///< From clearing the last hazard to the finish.

#define WALL .kind = HAZARD_GATE, .half_length = 0.45f
#define RIVER .kind = HAZARD_BRIDGE, .half_length = 3.5f

static const hazard_plan_t plans[HAZARD_TYPE_COUNT] = {
    [NARROW_GATE] = {WALL, .answer = STANCE_COLUMN, .half_opening = 1.9f},
    [PORTCULLIS] = {WALL, .answer = STANCE_BLOCK, .half_opening = 4.1f, .falls_after = 3.4f},
    [TWIN_GATES] = {WALL, .answer = STANCE_SPLIT, .half_opening = 1.8f, .twin_offset = 4.5f,
                    .falls_after = 4.4f},
    [SLIDING_GATE] = {WALL, .answer = STANCE_COLUMN, .half_opening = 2, .slide = 0.3f},
    [NARROW_BRIDGE] = {RIVER, .answer = STANCE_COLUMN, .half_opening = 1.8f},
    [TWIN_BRIDGES] = {RIVER, .answer = STANCE_SPLIT, .half_opening = 1.8f, .twin_offset = 4.5f},
    [CROOKED_BRIDGE] = {RIVER, .answer = STANCE_BLOCK, .half_opening = 5, .skew = 0.45f},
    [VOLLEY_BANDS] = {.kind = HAZARD_VOLLEY,
                      .answer = STANCE_LINE,
                      .marks = {{{-7.6f, -4.1f}, {7.6f, -4.1f}, .count = 5, .radius = 2.5f},
                                {{-7.6f, 4.1f}, {7.6f, 4.1f}, .count = 5, .radius = 2.5f}}},
    [VOLLEY_BULLSEYE] = {.kind = HAZARD_VOLLEY,
                         .answer = STANCE_RING,
                         .marks = {{.count = 1, .radius = 3.3f},
                                   {{-8.4f, 0}, {8.4f, 0}, .count = 2, .radius = 2.5f},
                                   {{0, -8.4f}, {0, 8.4f}, .count = 2, .radius = 2.5f},
                                   {{-6, -6}, {6, 6}, .count = 2, .radius = 2.5f},
                                   {{-6, 6}, {6, -6}, .count = 2, .radius = 2.5f}}},
    [VOLLEY_CHEVRON] = {.kind = HAZARD_VOLLEY,
                        .answer = STANCE_WEDGE,
                        .marks = {{{-9.2f, 2.1f}, {-2.4f, -4.7f}, .count = 4, .radius = 2.2f},
                                  {{9.2f, 2.1f}, {2.4f, -4.7f}, .count = 4, .radius = 2.2f},
                                  {{-7, 5.7f}, {7, 5.7f}, .count = 5, .radius = 2.2f}}},
};

const course_plan_t COURSES[COURSE_COUNT] = {
    {.stances = 2,
     .warning = 12,
     .max_offset = 4,
     .hazards = {NARROW_GATE, NARROW_GATE, PORTCULLIS, NARROW_GATE},
     .medals = {4700, 5050, 5750}},
    {.stances = 3,
     .warning = 12,
     .max_offset = 3,
     .hazards = {VOLLEY_BANDS, NARROW_GATE, VOLLEY_BANDS, PORTCULLIS, VOLLEY_BANDS, NARROW_GATE},
     .medals = {4700, 5200, 5700}},
    {.stances = 3,
     .warning = 11,
     .max_offset = 4,
     .hazards = {NARROW_BRIDGE, VOLLEY_BANDS, NARROW_BRIDGE, PORTCULLIS, NARROW_BRIDGE},
     .medals = {4700, 4950, 5700}},
    {.stances = 4,
     .warning = 11,
     .max_offset = 4,
     .hazards = {VOLLEY_BULLSEYE, NARROW_GATE, VOLLEY_BULLSEYE, VOLLEY_BANDS, PORTCULLIS,
                 VOLLEY_BULLSEYE},
     .medals = {4700, 5350, 5750}},
    {.stances = 5,
     .warning = 11,
     .max_offset = 4,
     .hazards = {TWIN_GATES, NARROW_BRIDGE, TWIN_BRIDGES, VOLLEY_BULLSEYE, TWIN_GATES,
                 VOLLEY_BANDS},
     .medals = {4700, 5100, 5750}},
    {.stances = 6,
     .warning = 10,
     .max_offset = 4,
     .hazards = {VOLLEY_CHEVRON, NARROW_GATE, VOLLEY_BULLSEYE, VOLLEY_CHEVRON, TWIN_BRIDGES,
                 VOLLEY_BANDS, VOLLEY_CHEVRON},
     .medals = {4700, 5300, 5750}},
    {.stances = 6,
     .warning = 10,
     .max_offset = 4,
     .hazards = {SLIDING_GATE, CROOKED_BRIDGE, VOLLEY_BULLSEYE, SLIDING_GATE, VOLLEY_CHEVRON,
                 CROOKED_BRIDGE},
     .medals = {4700, 5050, 5750}},
    {.stances = 6,
     .warning = 9,
     .max_offset = 4,
     .shuffled = true,
     .hazards = {NARROW_GATE, PORTCULLIS, TWIN_GATES, SLIDING_GATE, NARROW_BRIDGE, TWIN_BRIDGES,
                 CROOKED_BRIDGE, VOLLEY_BANDS, VOLLEY_BULLSEYE, VOLLEY_CHEVRON},
     .medals = {4700, 4950, 5650}},
};

/// Puts a hazard where a company in the right stance reaches it with its anchor at `enter_z`.
static hazard_t place_hazard(hazard_type_t type, float enter_z, float max_offset,
                             ty_random *random) {
    const hazard_plan_t *plan = &plans[type];
    ty_vec2 slots[DRILL_SOLDIERS];
    stance_slots(plan->answer, DRILL_SOLDIERS, slots);
    float half_depth = extent_of(slots, DRILL_SOLDIERS).max.y;
    float reach = plan->kind == HAZARD_VOLLEY ? 0 : half_depth + plan->half_length;
    float drift = plan->skew * plan->half_length + plan->slide * reach;
    max_offset = fminf(max_offset, STEER_LIMIT - 1 - drift);
    hazard_t hazard = {
        .plan = plan, .type = type, .enter_z = enter_z, .exit_z = enter_z - 2 * reach};
    hazard.at.x = ty_random_float(random, -max_offset, max_offset);
    hazard.at.y = enter_z - reach;
    hazard.direction = ty_random_int(random, 0, 1) ? 1 : -1;
    return hazard;
}

/// A volley's marks reach past its middle, and must not lie on the hazards next to it.
static float clearance(hazard_type_t type) {
    return plans[type].kind == HAZARD_VOLLEY ? 3 : 0;
}

course_t lay_course(const course_plan_t *plan, float warning, uint64_t seed) {
    ty_random random = ty_random_seeded(seed);
    hazard_type_t order[MAX_HAZARDS] = {0};
    course_t laid = {0};
    for (int i = 0; i < MAX_HAZARDS && plan->hazards[i]; i++) {
        int other = plan->shuffled ? ty_random_int(&random, 0, i) : i;
        order[i] = order[other];
        order[other] = plan->hazards[i];
        laid.hazard_count++;
    }
    float z = -run_up;
    for (int i = 0; i < laid.hazard_count; i++) {
        laid.hazards[i] =
            place_hazard(order[i], z - warning - clearance(order[i]), plan->max_offset, &random);
        z = laid.hazards[i].exit_z - clearance(order[i]);
    }
    laid.finish_z = z - run_out;
    return laid;
}
