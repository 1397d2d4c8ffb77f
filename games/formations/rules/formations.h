// The formations game's rules: a parade or a drill, behind one set of functions.
#ifndef GAMES_FORMATIONS_RULES_FORMATIONS_H
#define GAMES_FORMATIONS_RULES_FORMATIONS_H

#include "games/formations/rules/drill.h"
#include "games/formations/rules/parade.h"

typedef enum formations_mode {
    FORMATIONS_PARADE,
    FORMATIONS_DRILL,
    FORMATIONS_MODE_COUNT
} formations_mode_t;

typedef struct formations_tuning {
    int capacity; ///< The most soldiers in a company on parade.
    drill_tuning_t drill;
} formations_tuning_t;

enum {
    FORMATIONS_TUNING_COUNT = 10
};
extern const ty_parameter FORMATIONS_TUNING[];

formations_tuning_t formations_default_tuning(int course_index);

typedef struct formations_def {
    formations_mode_t mode;
    uint64_t seed;
    formations_tuning_t tuning; ///< Each value within its range.
    ty_allocator allocator;
    ty_parallel parallel;
} formations_def_t;

typedef struct formations {
    formations_mode_t mode;
    kept_memory_t memory;
    union {
        parade_t parade;
        drill_t drill;
    };
} formations_t;

ty_status formations_create(const formations_def_t *def, formations_t **out);
void formations_destroy(formations_t *game);
void formations_step(formations_t *game, const formations_intent_t *intent);
outcome_t formations_outcome(const formations_t *game);
uint64_t formations_hash(const formations_t *game);

#endif
