// A box of 100 becomes a disc: the least walking, against taking the slots in order.
#include <tiltyard/tiltyard.h>

#include <math.h>
#include <stdio.h>

enum {
    SIDE = 10,
    COUNT = SIDE * SIDE
};

static double typical_walk(const ty_assignment_problem *problem, const int *slots) {
    return sqrt(ty_assignment_cost(problem, slots) / COUNT);
}

int main(void) {
    ty_formation box = ty_formation_default();
    box.box.width = box.box.depth = SIDE;
    ty_formation disc = ty_formation_default();
    disc.shape = TY_SHAPE_DISC;
    disc.disc.amount = COUNT;

    ty_vec2 units[COUNT], places[COUNT];
    ty_assignment_problem problem = {
        .units = units, .unit_count = COUNT, .slots = places, .slot_count = COUNT};
    int best[COUNT]; // Unit i walks to places[best[i]].
    if (ty_formation_slots(&box, COUNT, units).error ||
        ty_formation_slots(&disc, COUNT, places).error || ty_assign(&problem, NULL, best).error) {
        return 1;
    }

    int in_order[COUNT];
    for (int i = 0; i < COUNT; i++) {
        in_order[i] = i;
    }
    printf("Each walks about %.1f m, not %.1f m.\n", typical_walk(&problem, best),
           typical_walk(&problem, in_order));
    return typical_walk(&problem, best) >= typical_walk(&problem, in_order);
}
