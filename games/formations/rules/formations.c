// Making, stepping and judging whichever mode is in play.
#include "games/formations/rules/formations.h"

#define DRILL(kind, field, min, max) \
    NAMED_PARAMETER(#field, formations_tuning, drill.field, kind, min, max)

const ty_parameter FORMATIONS_TUNING[] = {
    PARAMETER(formations_tuning, capacity, WHOLE, 25, TY_FORMATION_LIMIT),
    DRILL(WHOLE, course, 1, COURSE_COUNT),
    DRILL(NUMBER, march_speed, 0.5f, 10),
    DRILL(NUMBER, hurry_speed, 0.5f, 15),
    DRILL(NUMBER, steer_speed, 0, 10),
    DRILL(NUMBER, soldier_speed, 1, 20),
    DRILL(NUMBER, warning, 4, 50),
    DRILL(WHOLE, bronze, 0, 1e6f),
    DRILL(WHOLE, silver, 0, 1e6f),
    DRILL(WHOLE, gold, 0, 1e6f),
};

_Static_assert(TY_COUNT_OF(FORMATIONS_TUNING) == FORMATIONS_TUNING_COUNT, "count the values");

formations_tuning formations_default_tuning(int course_index) {
    return (formations_tuning){.capacity = USUAL_CAPACITY,
                               .drill = drill_default_tuning(course_index)};
}

ty_status formations_create(const formations_def *def, formations **out) {
    kept_memory memory = {.source = def->allocator};
    formations *game = memory_take(&memory, sizeof *game);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    game->mode = def->mode;
    game->memory = memory;
    ty_status status = def->mode == FORMATIONS_DRILL
                           ? drill_create(&game->drill, def->tuning.drill, def->seed, &game->memory)
                           : parade_create(&game->parade, def->tuning.capacity, def->seed,
                                           &game->memory, def->parallel);
    if (status.error) {
        formations_destroy(game);
    } else {
        *out = game;
    }
    return status;
}

void formations_destroy(formations *game) {
    if (!game) {
        return;
    }
    if (game->mode == FORMATIONS_PARADE) {
        parade_destroy(&game->parade);
    }
    memory_release(game->memory);
}

void formations_step(formations *game, const formations_intent *intent) {
    if (game->mode == FORMATIONS_DRILL) {
        drill_step(&game->drill, intent);
    } else {
        parade_step(&game->parade, intent);
    }
}

outcome formations_outcome(const formations *game) {
    if (game->mode == FORMATIONS_DRILL) {
        return drill_outcome(&game->drill);
    }
    return (outcome){.phase = ROUND_PLAYING,
                     .began = game->parade.events.mustered,
                     .busy = game->parade.pace != PACE_PAUSED && parade_unsettled(&game->parade),
                     .seed = game->parade.seed};
}

uint64_t formations_hash(const formations *game) {
    return game->mode == FORMATIONS_DRILL ? drill_hash(&game->drill) : parade_hash(&game->parade);
}
