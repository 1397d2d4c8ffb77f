// The formations game's rules: a parade or a drill, behind one set of functions.
#ifndef GAMES_FORMATIONS_RULES_FORMATIONS_H
#define GAMES_FORMATIONS_RULES_FORMATIONS_H

#include "games/formations/rules/drill.h"
#include "games/formations/rules/parade.h"

typedef enum formations_mode {
    FORMATIONS_PARADE,
    FORMATIONS_DRILL,
    FORMATIONS_MODE_COUNT
} formations_mode;

typedef struct formations_tuning {
    int capacity; ///< The most soldiers in a company on parade.
    drill_tuning drill;
} formations_tuning;

enum {
    FORMATIONS_TUNING_COUNT = 10
};
extern const ty_parameter FORMATIONS_TUNING[];

formations_tuning formations_default_tuning(int course_index);

typedef struct formations_def {
    formations_mode mode;
    uint64_t seed;
    formations_tuning tuning; ///< Each value within its range.
    ty_allocator allocator;
    ty_parallel parallel;
} formations_def;

typedef struct formations {
    formations_mode mode;
    kept_memory memory;
    union {
        parade parade;
        drill drill;
    };
} formations;

ty_status formations_create(const formations_def *def, formations **out);
void formations_destroy(formations *game);
void formations_step(formations *game, const formations_intent *intent);
outcome formations_outcome(const formations *game);
uint64_t formations_hash(const formations *game);

#endif
