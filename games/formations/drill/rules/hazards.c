// Where each hazard is open, and whom it catches.
#include "games/formations/drill/rules/courses.h"
#include "tiltyard/math.h"

#include <math.h>

static const float max_slide = 16; ///< A sliding gate moves while the anchor is this near.

int hazard_marks(const hazard_t *hazard, volley_mark_t marks[MAX_VOLLEY_MARKS]) {
    int count = 0;
    for (int r = 0; r < TY_COUNT_OF(hazard->plan->marks); r++) {
        const mark_row_t *row = &hazard->plan->marks[r];
        for (int i = 0; i < row->count; i++) {
            float share = i > 0 ? (float)i / (float)(row->count - 1) : 0;
            ty_vec2 center = ty_vec2_add(hazard->at, ty_vec2_lerp(row->from, row->to, share));
            marks[count++] = (volley_mark_t){.center = center, .radius = row->radius};
        }
    }
    return count;
}

float hazard_middle(const hazard_t *hazard, float z, float anchor_z) {
    const hazard_plan_t *plan = hazard->plan;
    float along = ty_clamp(hazard->at.y - z, -plan->half_length, plan->half_length);
    float marched = ty_clamp(hazard->at.y - anchor_z, -max_slide, max_slide);
    return hazard->at.x + hazard->direction * (plan->skew * along + plan->slide * marched);
}

float hazard_best_x(const hazard_t *hazard, float anchor_z) {
    return hazard_middle(hazard, anchor_z, anchor_z);
}

bool hazard_is_shut(const hazard_t *hazard, float anchor_z) {
    return hazard->plan->falls_after > 0 && anchor_z <= hazard->at.y - hazard->plan->falls_after;
}

static bool under_volley(const hazard_t *hazard, ty_vec2 place) {
    volley_mark_t marks[MAX_VOLLEY_MARKS];
    for (int i = hazard_marks(hazard, marks) - 1; i >= 0; i--) {
        if (ty_vec2_distance(place, marks[i].center) < marks[i].radius) {
            return true;
        }
    }
    return false;
}

bool hazard_catches(const hazard_t *hazard, ty_vec2 place, float anchor_z) {
    const hazard_plan_t *plan = hazard->plan;
    if (plan->kind == HAZARD_VOLLEY) {
        return under_volley(hazard, place);
    }
    float aside = fabsf(place.x - hazard_middle(hazard, place.y, anchor_z));
    bool in_opening =
        fabsf(aside - plan->twin_offset) <= plan->half_opening && !hazard_is_shut(hazard, anchor_z);
    return fabsf(place.y - hazard->at.y) <= plan->half_length && !in_opening;
}

bool hazard_forecast(const hazard_t *hazard, ty_vec2 slot, float error) {
    const float just_inside = 0.99f;
    for (int edge = -1; edge <= 1; edge++) {
        float z = hazard->at.y + (float)edge * hazard->plan->half_length * just_inside;
        float anchor_z = hazard->plan->kind == HAZARD_VOLLEY ? z : z - slot.y;
        ty_vec2 place = {hazard_best_x(hazard, anchor_z) + error + slot.x, anchor_z + slot.y};
        if (hazard_catches(hazard, place, anchor_z)) {
            return true;
        }
    }
    return false;
}
