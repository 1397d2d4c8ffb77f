// Shorthand for the tests of crowds and companies.
#include "tests/library/crowd_helpers.h"

#include <stdlib.h>

ty_crowd *new_crowd(int capacity) {
    ty_crowd_def def = ty_crowd_default();
    def.capacity = capacity;
    def.obstacle_capacity = 16;
    ty_crowd *crowd = NULL;
    assert_ok(ty_crowd_create(&def, &crowd));
    return crowd;
}

ty_handle add_unit(ty_crowd *crowd, ty_vec2 position) {
    ty_unit_def def = ty_unit_default();
    def.position = position;
    ty_handle unit = {0};
    assert_ok(ty_crowd_add(crowd, &def, &unit));
    return unit;
}

void send_unit(ty_crowd *crowd, ty_handle unit, ty_vec2 slot) {
    assert_ok(ty_crowd_send(crowd, unit, slot, (ty_vec2){0}));
}

ty_unit unit_of(const ty_crowd *crowd, ty_handle unit) {
    ty_unit copy = {0};
    assert_ok(ty_crowd_get(crowd, unit, &copy));
    return copy;
}

void step_for(ty_crowd *crowd, float seconds) {
    for (int tick = (int)(seconds / SCENE_TICK + 0.5f); tick > 0; tick--) {
        assert_ok(ty_crowd_step(crowd, SCENE_TICK));
    }
}

ty_crowd_census come_to_rest(ty_crowd *crowd, float most_seconds) {
    for (int tick = 0; (float)tick * SCENE_TICK < most_seconds && ty_crowd_inspect(crowd).moving;
         tick++) {
        assert_ok(ty_crowd_step(crowd, SCENE_TICK));
    }
    assert_int_equal(ty_crowd_inspect(crowd).moving, 0);
    return ty_crowd_inspect(crowd);
}

void assert_scene_arrives(scene_layout *layout, int count, float most_trips) {
    crowd_scene scene = scene_make(layout, count);
    float limit = most_trips * scene_longest_trip(&scene);
    crowd_verdict verdict = referee_play(&scene, limit + 1);
    scene_free(&scene);
    assert_int_equal(verdict.census.arrived, count);
    assert_int_equal(verdict.census.moving, 0);
    assert_true(verdict.arrival <= limit);
    assert_true(verdict.overlap <= MOST_OVERLAP);
    assert_true(verdict.trespass <= 0.01f);
    assert_true(verdict.speed <= 1.25f);
}

int box_slots(int width, int depth, ty_vec2 *slots) {
    for (int x = 0; x < width; x++) {
        for (int z = 0; z < depth; z++) {
            slots[x * depth + z] =
                (ty_vec2){(float)x - (float)(width - 1) / 2, (float)z - (float)(depth - 1) / 2};
        }
    }
    return width * depth;
}

ty_company *muster_box(ty_crowd *crowd, int width, int depth, ty_frame frame, ty_handle *units) {
    ty_company_def def = ty_company_default();
    def.crowd = crowd;
    def.capacity = width * depth + 64;
    def.frame = frame;
    ty_company *company = NULL;
    assert_ok(ty_company_create(&def, &company));
    ty_vec2 *slots = calloc((size_t)def.capacity, sizeof *slots);
    int count = box_slots(width, depth, slots);
    for (int i = 0; i < count; i++) {
        ty_handle unit = add_unit(crowd, ty_company_to_ground(company, frame, slots[i]));
        assert_ok(ty_company_enlist(company, unit));
        if (units) {
            units[i] = unit;
        }
    }
    assert_ok(ty_company_form(company, slots, count, TY_MATCH_NEAREST));
    assert_ok(ty_company_step(company, 0));
    free(slots);
    return company;
}
