// Helpers for the parade's tests.
#include "tests/rules/formations_play.h"

parade_t *open_parade(int capacity, const ty_formation *start) {
    void *game = NULL;
    assert_ok(
        parade_create(&(parade_tuning_t){capacity}, 1, (ty_allocator){0}, (ty_parallel){0}, &game));
    if (start) {
        ask_formation(game, start);
    } else {
        COMMAND(game, 0);
    }
    return game;
}

ty_formation box_of(int width, int depth) {
    ty_formation box = ty_formation_default();
    box.box = (ty_box_shape){.width = width, .depth = depth};
    return box;
}

void ask_formation(parade_t *game, const ty_formation *wanted) {
    parade_intent_t intent = {0};
    command_ask_formation(&intent.own, wanted, &game->companies[game->selected].formation);
    parade_step(game, &intent, NULL);
}

int settle(parade_t *game) {
    int ticks = 0;
    for (; parade_outcome(game).busy; ticks++) {
        assert_true(ticks < 10000);
        COMMAND(game, 0);
    }
    return ticks;
}
