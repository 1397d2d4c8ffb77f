// A box of 25 soldiers re-forms as a wedge while it marches 20 m and wheels to the right.
#include <tiltyard/tiltyard.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    SOLDIERS = 25
};

static void check(ty_status status) {
    if (status.error) {
        fprintf(stderr, "%s\n", status.message);
        exit(1);
    }
}

int main(void) {
    ty_crowd_def crowd_def = ty_crowd_default();
    ty_crowd *crowd;
    check(ty_crowd_create(&crowd_def, &crowd));
    ty_company_def company_def = ty_company_default();
    company_def.crowd = crowd;
    ty_company *company;
    check(ty_company_create(&company_def, &company));

    ty_formation formation = ty_formation_default(); // A box of 5 by 5.
    ty_vec2 slots[SOLDIERS];
    check(ty_formation_slots(&formation, SOLDIERS, slots));
    for (int i = 0; i < SOLDIERS; i++) {
        ty_unit_def soldier = ty_unit_default();
        soldier.position = slots[i];
        ty_handle handle;
        check(ty_crowd_add(crowd, &soldier, &handle));
        check(ty_company_enlist(company, handle));
    }

    formation.shape = TY_SHAPE_WEDGE;
    formation.wedge.depth = 5;
    check(ty_formation_slots(&formation, SOLDIERS, slots));
    check(ty_company_form(company, slots, SOLDIERS, TY_MATCH_NEAREST));
    check(ty_company_order(company, (ty_frame){.position = {0, -20}, .facing = {1, 0}}));

    ty_company_report report;
    int tick = 0;
    do {
        check(ty_company_step(company, 1.0f / 60));
        check(ty_crowd_step(crowd, 1.0f / 60));
        report = ty_company_inspect(company);
        tick++;
    } while (report.marching || report.matching || report.census.moving > 0);
    printf("%d of %d in place after %.1f s\n", report.census.arrived, SOLDIERS, tick / 60.0);

    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
    return report.census.arrived != SOLDIERS;
}
