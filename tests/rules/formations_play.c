// Helpers for the formations game's tests.
#include "tests/rules/formations_play.h"

static formations_t *open_game(formations_def_t def) {
    formations_t *game = NULL;
    assert_ok(formations_create(&def, &game));
    return game;
}

formations_t *open_parade(int capacity, const ty_formation *start) {
    formations_t *game = open_game((formations_def_t){.seed = 1, .tuning.capacity = capacity});
    if (start) {
        ask_formation(game, start);
    } else {
        COMMAND(game, 0);
    }
    return game;
}

formations_t *open_drill(int course_index, uint64_t seed) {
    return open_game((formations_def_t){
        .mode = FORMATIONS_DRILL, .seed = seed, .tuning = formations_default_tuning(course_index)});
}

ty_formation box_of(int width, int depth) {
    ty_formation box = ty_formation_default();
    box.box = (ty_box_shape){.width = width, .depth = depth};
    return box;
}

void ask_formation(formations_t *game, const ty_formation *wanted) {
    formations_intent_t intent = {0};
    intent_ask_formation(&intent, wanted, &game->parade.companies[game->parade.selected].formation);
    formations_step(game, &intent);
}

int settle(formations_t *game) {
    int ticks = 0;
    for (; formations_outcome(game).busy; ticks++) {
        assert_true(ticks < 10000);
        COMMAND(game, 0);
    }
    return ticks;
}

void play_out(formations_t *game, skill_t level, uint64_t seed) {
    formations_bot_t bot = formations_bot_start(level, seed);
    for (int ticks = 0;; ticks++) {
        formations_intent_t intent = {0};
        if (!formations_bot_play(&bot, game, &intent)) {
            return;
        }
        assert_true(ticks < 10000);
        formations_step(game, &intent);
    }
}
