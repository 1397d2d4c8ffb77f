// Where the soldiers stand in each of the drill's stances.
#include "games/formations/drill/rules/courses.h"
#include "games/rules.h"
#include "tiltyard/formation.h"

static const float stance_spread = 0.9f;
static const float split_offset = 4.5f;

static void ranked_slots(int count, int files, float offset, ty_vec2 *slots) {
    if (count == 0) { // As in one half of a split, when a single soldier is left.
        return;
    }
    ty_formation ranks = ty_formation_default();
    ranks.shape = TY_SHAPE_LINE;
    ranks.line = (ty_line_shape){.amount = count, .ranks = (count + files - 1) / files};
    ranks.spread = stance_spread;
    ranks.offset_x = offset;
    expect_ok(ty_formation_slots(&ranks, count, slots));
}

static void ring_slots(int count, ty_vec2 *slots) {
    ty_formation ring = ty_formation_default();
    ring.shape = TY_SHAPE_RADIAL;
    ring.radial = (ty_radial_shape){
        .amount = count, .radius = 4.2f, .rotations = 1, .rings = 2, .ring_offset = 0.8f};
    expect_ok(ty_formation_slots(&ring, count, slots));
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
    expect_ok(ty_formation_slots(&wedge, TY_COUNT_OF(whole), whole));
    for (int i = 0; i < count; i++) {
        slots[i] = whole[i];
    }
}

void stance_slots(drill_stance_t stance, int count, ty_vec2 slots[DRILL_SOLDIERS]) {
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
