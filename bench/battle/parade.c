#include "bench/battle/parade.h"

#include "bench/support/bench.h"
#include "games/formations/parade/rules/parade.h"

void marching_parade_tick(void *parade) {
    static const parade_intent_t nothing;
    parade_step(parade, &nothing, NULL);
}

void *marching_parade(int soldiers) {
    void *rules = NULL;
    bench_check(parade_create(&(parade_tuning_t){soldiers}, 1, (ty_allocator){0}, (ty_parallel){0},
                              &rules));
    parade_t *parade = rules;
    ty_formation box = ty_formation_default();
    box.box = (ty_box_shape){.width = 200, .depth = soldiers / 200};
    static parade_intent_t intent;
    command_ask_formation(&intent.own, &box, &parade->companies[0].formation);
    parade_step(parade, &intent, NULL);
    while (parade_outcome(parade).busy) {
        marching_parade_tick(parade);
    }
    ty_frame frame = parade->companies[0].report.frame;
    frame.position = ty_vec2_add(frame.position, ty_vec2_scale(frame.facing, 1000));
    intent = (parade_intent_t){.own = {.march = true, .order = frame}};
    parade_step(parade, &intent, NULL);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        marching_parade_tick(parade);
    }
    return parade;
}

void marching_parade_end(void *parade) {
    ty_crowd_census census = ty_crowd_inspect(((parade_t *)parade)->crowd);
    bench_require(census.moving == census.units, "the parade is not on the march");
    parade_destroy(parade);
}
