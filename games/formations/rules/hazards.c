// The stances' slots, and whom each hazard catches.
#include "games/formations/rules/courses.h"
#include "games/formations/rules/intent.h"
#include "tiltyard/math.h"

#include <math.h>

static const float stance_spread = 0.9f;
static const float split_offset = 4.5f;
static const float longest_slide = 16; ///< A sliding gate moves while the anchor is this near.

static void ranked_slots(int count, int files, float offset, ty_vec2 *slots) {
    ty_formation ranks = ty_formation_default();
    ranks.shape = TY_SHAPE_LINE;
    ranks.line = (ty_line_shape){.amount = count, .ranks = (count + files - 1) / files};
    ranks.spread = stance_spread;
    ranks.offset_x = offset;
    ty_formation_slots(&ranks, count, slots);
}

static void ring_slots(int count, ty_vec2 *slots) {
    ty_formation ring = ty_formation_default();
    ring.shape = TY_SHAPE_RADIAL;
    ring.radial = (ty_radial_shape){
        .amount = count, .radius = 4.2f, .rotations = 1, .rings = 2, .ring_offset = 0.8f};
    ty_formation_slots(&ring, count, slots);
}

/// The wedge keeps its size however many are lost: the last ranks are left short.
static void wedge_slots(int count, ty_vec2 *slots) {
    enum {
        DEPTH = 7
    };
    ty_formation wedge = ty_formation_default();
    wedge.shape = TY_SHAPE_WEDGE;
    wedge.wedge.depth = DEPTH;
    wedge.spread = stance_spread;
    ty_vec2 whole[DEPTH * DEPTH];
    ty_formation_slots(&wedge, LENGTH_OF(whole), whole);
    for (int i = 0; i < count; i++) {
        slots[i] = whole[i];
    }
}

void stance_slots(drill_stance stance, int count, ty_vec2 slots[DRILL_SOLDIERS]) {
    static const int files[STANCE_COUNT] = {
        [STANCE_BLOCK] = 8, [STANCE_COLUMN] = 3, [STANCE_LINE] = 16, [STANCE_SPLIT] = 3};
    if (stance == STANCE_RING) {
        ring_slots(count, slots);
    } else if (stance == STANCE_WEDGE) {
        wedge_slots(count, slots);
    } else if (stance == STANCE_SPLIT) {
        ranked_slots(count / 2, files[stance], -split_offset, slots);
        ranked_slots(count - count / 2, files[stance], split_offset, slots + count / 2);
    } else {
        ranked_slots(count, files[stance], 0, slots);
    }
}

int hazard_marks(const hazard *danger, volley_mark marks[MOST_VOLLEY_MARKS]) {
    int count = 0;
    for (int r = 0; r < LENGTH_OF(danger->plan->marks); r++) {
        const mark_row *row = &danger->plan->marks[r];
        for (int i = 0; i < row->count; i++) {
            float share = i > 0 ? (float)i / (float)(row->count - 1) : 0;
            ty_vec2 center = ty_vec2_add(danger->at, ty_vec2_lerp(row->from, row->to, share));
            marks[count++] = (volley_mark){.center = center, .radius = row->radius};
        }
    }
    return count;
}

float hazard_middle(const hazard *danger, float z, float anchor_z) {
    const hazard_plan *plan = danger->plan;
    float along = ty_clamp(danger->at.y - z, -plan->half_length, plan->half_length);
    float marched = ty_clamp(danger->at.y - anchor_z, -longest_slide, longest_slide);
    return danger->at.x + danger->hand * (plan->skew * along + plan->slide * marched);
}

float hazard_best_x(const hazard *danger, float anchor_z) {
    return hazard_middle(danger, anchor_z, anchor_z);
}

bool hazard_is_shut(const hazard *danger, float anchor_z) {
    return danger->plan->falls_after > 0 && anchor_z <= danger->at.y - danger->plan->falls_after;
}

static bool under_volley(const hazard *danger, ty_vec2 place) {
    volley_mark marks[MOST_VOLLEY_MARKS];
    for (int i = hazard_marks(danger, marks) - 1; i >= 0; i--) {
        if (ty_vec2_distance(place, marks[i].center) < marks[i].radius) {
            return true;
        }
    }
    return false;
}

bool hazard_catches(const hazard *danger, ty_vec2 place, float anchor_z) {
    const hazard_plan *plan = danger->plan;
    if (plan->kind == HAZARD_VOLLEY) {
        return under_volley(danger, place);
    }
    float aside = fabsf(place.x - hazard_middle(danger, place.y, anchor_z));
    bool in_opening =
        fabsf(aside - plan->twin_offset) <= plan->half_opening && !hazard_is_shut(danger, anchor_z);
    return fabsf(place.y - danger->at.y) <= plan->half_length && !in_opening;
}

bool hazard_forecast(const hazard *danger, ty_vec2 slot, float error) {
    const float just_inside = 0.99f;
    for (int edge = -1; edge <= 1; edge++) {
        float z = danger->at.y + (float)edge * danger->plan->half_length * just_inside;
        float anchor_z = danger->plan->kind == HAZARD_VOLLEY ? z : z - slot.y;
        ty_vec2 place = {hazard_best_x(danger, anchor_z) + error + slot.x, anchor_z + slot.y};
        if (hazard_catches(danger, place, anchor_z)) {
            return true;
        }
    }
    return false;
}
