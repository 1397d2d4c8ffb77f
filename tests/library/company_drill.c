// Stepping companies until they are done, and checking where they stand.
#include "tests/library/company_drill.h"

#include <math.h>

bool is_busy(const ty_company *company) {
    ty_company_report report = ty_company_inspect(company);
    return report.marching || report.matching || report.census.moving > 0;
}

void march_both(ty_crowd *crowd, ty_company *first, ty_company *second, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        assert_ok(ty_company_step(first, SCENE_TICK));
        if (second) {
            assert_ok(ty_company_step(second, SCENE_TICK));
        }
        step_for(crowd, SCENE_TICK);
    }
}

drill_record drill_both(ty_crowd *crowd, ty_company *first, ty_company *second,
                        float most_seconds) {
    drill_record record = {0};
    do {
        march_both(crowd, first, second, 1);
        ty_crowd_view view = ty_crowd_units(crowd);
        for (int i = 0; i < view.count; i++) {
            record.lag =
                fmaxf(record.lag, hypotf(view.x[i] - view.slot_x[i], view.z[i] - view.slot_z[i]));
        }
        record.overlap = fmaxf(record.overlap, referee_overlap(view));
        record.seconds += SCENE_TICK;
        assert_true(record.seconds <= most_seconds);
    } while (is_busy(first) || is_busy(second));
    assert_true(record.overlap <= MOST_OVERLAP);
    return record;
}

drill_record drill(ty_crowd *crowd, ty_company *company, float most_seconds) {
    return drill_both(crowd, company, NULL, most_seconds);
}

void assert_formed(const ty_crowd *crowd, const ty_company *company, const ty_vec2 *slots,
                   ty_frame frame) {
    ty_member_span members = ty_company_members(company);
    bool taken[1024] = {0};
    ty_vec2 forward = ty_vec2_normalize(frame.facing), right = {-forward.y, forward.x};
    for (int i = 0; i < members.count; i++) {
        int slot = members.items[i].slot;
        assert_in_range(slot, 0, 1023);
        assert_false(taken[slot]);
        taken[slot] = true;
        ty_vec2 offset =
            ty_vec2_sub(ty_vec2_scale(right, slots[slot].x), ty_vec2_scale(forward, slots[slot].y));
        ty_unit unit = unit_of(crowd, members.items[i].unit);
        assert_at(unit.position, ty_vec2_add(frame.position, offset), 0.02f);
        assert_at(unit.facing, forward, 1e-5f);
    }
    assert_int_equal(ty_company_inspect(company).census.arrived, members.count);
}

parade parade_of(int width, int depth) {
    parade box = {.crowd = new_crowd(1024)};
    box.company = muster_box(box.crowd, width, depth, HOME, box.units);
    box.count = box_slots(width, depth, box.slots);
    return box;
}

void dismiss_parade(const parade *box) {
    ty_company_destroy(box->company);
    ty_crowd_destroy(box->crowd);
}
