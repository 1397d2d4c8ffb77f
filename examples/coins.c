// A runner dashes through a row of coins in a single step, and collects each in order.
#include <tiltyard/tiltyard.h>

#include <stdio.h>

enum {
    COIN_COUNT = 5,
    COIN_LAYER = 2
};

int main(void) {
    ty_triggers_def def = ty_triggers_default();
    ty_triggers *triggers;
    if (ty_triggers_create(&def, &triggers).error) {
        return 1;
    }

    ty_handle runner;
    ty_trigger body = ty_trigger_cylinder((ty_vec3){50, 1, 0}, 0.5f, 2);
    body.mask = COIN_LAYER;
    ty_triggers_add(triggers, &body, &runner);
    for (int i = 1; i <= COIN_COUNT; i++) {
        ty_trigger coin = ty_trigger_sphere((ty_vec3){3 * (float)i, 1, 0}, 0.25f);
        coin.layers = COIN_LAYER;
        coin.mask = 0; // Coins look for nothing, so the runner is always an event's `a`.
        coin.tag = i;
        ty_triggers_add(triggers, &coin, NULL);
    }

    ty_triggers_place(triggers, runner, (ty_vec3){0, 1, 0}); // Meets nothing on the way.
    ty_triggers_move(triggers, runner, (ty_vec3){20, 1, 0}); // Meets everything.
    ty_triggers_step(triggers);

    int collected = 0;
    ty_trigger_event_span events = ty_triggers_events(triggers);
    for (int i = 0; i < events.count; i++) {
        ty_trigger_event event = events.items[i];
        if (event.enter) {
            printf("coin %d, at x = %.2f\n", event.tag_b, 20 * (double)event.fraction);
            ty_triggers_remove(triggers, event.b);
            collected++;
        }
    }
    ty_triggers_destroy(triggers);
    return collected != COIN_COUNT;
}
