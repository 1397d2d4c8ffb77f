// Making, stepping and judging whichever mode is in play.
#include "games/formations/rules/formations.h"

#define DRILL(kind, field, min, max) \
    NAMED_PARAMETER(#field, formations_tuning_t, drill.field, kind, min, max)

const ty_parameter FORMATIONS_TUNING[] = {
    PARAMETER(formations_tuning_t, capacity, WHOLE, 25, TY_FORMATION_LIMIT),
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

formations_tuning_t formations_default_tuning(int course_index) {
    return (formations_tuning_t){.capacity = USUAL_CAPACITY,
                                 .drill = drill_default_tuning(course_index)};
}

ty_status formations_create(const formations_def_t *def, formations_t **out) {
    kept_memory_t memory = {.source = def->allocator};
    formations_t *game = memory_take(&memory, sizeof *game);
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

void formations_destroy(formations_t *game) {
    if (!game) {
        return;
    }
    if (game->mode == FORMATIONS_PARADE) {
        parade_destroy(&game->parade);
    }
    memory_release(game->memory);
}

void formations_step(formations_t *game, const formations_intent_t *intent) {
    if (game->mode == FORMATIONS_DRILL) {
        drill_step(&game->drill, intent);
    } else {
        parade_step(&game->parade, intent);
    }
}

outcome_t formations_outcome(const formations_t *game) {
    if (game->mode == FORMATIONS_DRILL) {
        return drill_outcome(&game->drill);
    }
    return (outcome_t){.phase = ROUND_PLAYING,
                       .began = game->parade.events.mustered,
                       .busy = game->parade.pace != PACE_PAUSED && parade_unsettled(&game->parade),
                       .seed = game->parade.seed};
}

uint64_t formations_hash(const formations_t *game) {
    return game->mode == FORMATIONS_DRILL ? drill_hash(&game->drill) : parade_hash(&game->parade);
}
