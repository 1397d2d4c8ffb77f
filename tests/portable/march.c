// Prints the hash of a company that is assigned to rings and marched past a wall, at each SIMD
// width, so that targets can be compared.
#include "tiltyard/tiltyard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 16,
    UNITS = SIDE * SIDE,
    STEPS = 400
};

static void require(ty_status status) {
    if (status.error) {
        fprintf(stderr, "%s\n", status.message);
        exit(1);
    }
}

static uint64_t march(int max_lanes) {
    ty_crowd_def crowd_def = ty_crowd_default();
    crowd_def.obstacle_capacity = 1;
    crowd_def.max_lanes = max_lanes;
    ty_company_def company_def = ty_company_default();
    ty_company *company;
    require(ty_crowd_create(&crowd_def, &company_def.crowd));
    require(ty_company_create(&company_def, &company));
    ty_crowd *crowd = company_def.crowd;
    require(ty_crowd_set_obstacles(crowd, &(ty_obstacle){{-3, -12}, {2, -13}, 0.5f}, 1));

    ty_formation formation = ty_formation_default();
    formation.box.width = formation.box.depth = SIDE;
    formation.noise = 0.2f;
    ty_vec2 slots[UNITS];
    require(ty_formation_slots(&formation, UNITS, slots));
    for (int i = 0; i < UNITS; i++) {
        ty_unit_def unit = ty_unit_default();
        unit.position = slots[i];
        ty_handle handle;
        require(ty_crowd_add(crowd, &unit, &handle));
        require(ty_company_enlist(company, handle));
    }
    formation.shape = TY_SHAPE_RADIAL;
    require(ty_formation_fit(&formation, UNITS));
    require(ty_formation_slots(&formation, UNITS, slots));
    require(ty_company_form(company, slots, UNITS, TY_MATCH_NEAREST));
    require(ty_company_order(company, (ty_frame){.position = {4, -30}, .facing = {1, -2}}));
    for (int step = 0; step < STEPS; step++) {
        require(ty_company_step(company, 1.0f / 60));
        require(ty_crowd_step(crowd, 1.0f / 60));
    }
    uint64_t hash = ty_crowd_hash(crowd);
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
    return hash;
}

int main(void) {
    uint64_t hash = march(0);
    printf("march hash %016" PRIx64 "\n", hash);
    return march(1) != hash;
}
