// Random calls on a company by a wall with a gate. Its save does not hold the crowd, so the units
// are put on the ground afresh before each step. company_save_test.c saves whole armies.
#include "tests/library/save_subjects.h"

#include <stdlib.h>

typedef struct drill_yard {
    ty_crowd *crowd;
    ty_company *company;
    ty_handle units[SUBJECT_ITEMS];
} drill_yard_t;

static void *create_yard(int capacity, ty_allocator allocator) {
    const ty_obstacle walls[] = {{{-40, 2}, {-1, 2}, 0.1f}, {{1, 2}, {40, 2}, 0.1f}};
    drill_yard_t *yard = calloc(1, sizeof *yard);
    ty_crowd_def crowd = ty_crowd_default();
    crowd.capacity = SUBJECT_ITEMS;
    crowd.obstacle_capacity = 2;
    ty_crowd_create(&crowd, &yard->crowd);
    ty_crowd_set_obstacles(yard->crowd, walls, 2);
    for (int i = 0; i < SUBJECT_ITEMS; i++) {
        ty_unit_def unit = ty_unit_default();
        ty_crowd_add(yard->crowd, &unit, &yard->units[i]);
    }
    ty_company_def def = ty_company_default();
    def.crowd = yard->crowd;
    def.capacity = capacity;
    def.budget = 300;
    def.allocator = allocator;
    ty_company_create(&def, &yard->company);
    return yard;
}

static void destroy_yard(void *object) {
    drill_yard_t *yard = object;
    ty_company_destroy(yard->company);
    ty_crowd_destroy(yard->crowd);
    free(yard);
}

static ty_status save_yard(const void *yard, void *bytes, size_t capacity, size_t *size) {
    return ty_company_save(yard ? ((const drill_yard_t *)yard)->company : NULL, bytes, capacity,
                           size);
}

static ty_status load_yard(void *yard, const void *bytes, size_t size) {
    return ty_company_load(yard ? ((drill_yard_t *)yard)->company : NULL, bytes, size);
}

static uint64_t hash_yard(const void *yard) {
    return ty_company_hash(((const drill_yard_t *)yard)->company);
}

static uint64_t inspect_yard(const void *yard) {
    const ty_company *company = ((const drill_yard_t *)yard)->company;
    ty_company_report report = ty_company_inspect(company);
    ty_member_span members = ty_company_members(company);
    uint64_t hash = ty_hash(0, members.items, (size_t)members.count * sizeof *members.items);
    MIX(hash, report.frame);
    MIX(hash, report.order);
    return MIX(hash, report.orders);
}

static ty_vec2 place_in_box(int index, int width) {
    int rank = index / width;
    return (ty_vec2){(float)(index % width) - (float)(width - 1) / 2, (float)rank - 1};
}

static uint64_t step_yard(drill_yard_t *yard, float dt) {
    ty_frame frame = ty_company_inspect(yard->company).frame;
    for (int i = 0; i < SUBJECT_ITEMS; i++) {
        ty_vec2 at = ty_company_to_ground(yard->company, frame, place_in_box(i, 4));
        at = (ty_vec2){ty_clamp(at.x, -99, 99), ty_clamp(at.y, -99, 99)};
        ty_crowd_place(yard->crowd, yard->units[i], at, (ty_vec2){0, 1});
    }
    ty_company_step(yard->company, dt);
    ty_crowd_view view = ty_crowd_units(yard->crowd);
    return ty_hash(ty_hash(0, view.slot_x, sizeof(float) * SUBJECT_ITEMS), view.slot_z,
                   sizeof(float) * SUBJECT_ITEMS);
}

static uint64_t form_yard(ty_company *company, ty_random *random) {
    ty_vec2 slots[SUBJECT_ITEMS];
    uint8_t roles[SUBJECT_ITEMS];
    int width = ty_random_int(random, 3, 5), count = ty_random_int(random, 8, SUBJECT_ITEMS);
    for (int i = 0; i < count; i++) {
        slots[i] = place_in_box(i, width);
        roles[i] = i >= 2 * width;
    }
    ty_company_matching matching =
        ty_random_int(random, 0, 4) ? TY_MATCH_NEAREST : TY_MATCH_IN_ORDER;
    return ty_company_form_roles(company, slots, roles, count, matching).error;
}

static uint64_t call_yard(void *object, ty_random *random) {
    drill_yard_t *yard = object;
    ty_handle unit = yard->units[ty_random_int(random, 0, SUBJECT_ITEMS - 1)];
    ty_frame order = {.position = ty_vec3_to_ground(random_vec3(random, 12))};
    bool has_room = ty_company_members(yard->company).count < SUBJECT_ITEMS;
    switch (ty_random_int(random, 0, 29)) {
    case 0:
        return ty_company_dismiss(yard->company, unit).error;
    case 1:
        return form_yard(yard->company, random);
    case 2:
        return ty_company_order(yard->company, order).error;
    case 3:
        return ty_company_queue_together(&yard->company, 1, order).error;
    case 4:
        return ty_company_set_role(yard->company, unit, ty_random_int(random, 0, 2)).error;
    case 5:
        return ty_company_set_pace(yard->company, ty_random_float(random, 0.5f, 1)).error;
    default:
        return has_room && ty_random_int(random, 0, 2) == 0
                   ? ty_company_enlist(yard->company, unit).error
                   : step_yard(yard, ty_random_float(random, 0, 0.5f));
    }
}

const save_subject_t company_subject = {"company", create_yard, destroy_yard, save_yard,
                                        load_yard, hash_yard,   call_yard,    inspect_yard};
