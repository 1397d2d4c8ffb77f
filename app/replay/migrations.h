// How the names and values in stored replays map to today's rules.
#ifndef APP_REPLAY_MIGRATIONS_H
#define APP_REPLAY_MIGRATIONS_H

#include "app/catalog.h"

typedef enum migration_kind {
    /// The tuning value was added, or its default changed: a file without it meant `to`.
    MIGRATION_DEFAULT,
    /// The tuning value, or the intent's or track's field, is now called `to`.
    MIGRATION_RENAMED,
    /// The rules no longer have it, and it is passed over.
    MIGRATION_RETIRED,
} migration_kind_t;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): a row reads best in this order.
typedef struct migration {
    const char *game, *mode;
    migration_kind_t kind;
    const char *name; ///< As in the file: "tuning.speed", "swing" or "track.x".
    const char *to;
    int level; ///< From 1, if it holds for one course only.
} migration_t;

/// Ends with a row of nulls.
extern const migration_t MIGRATIONS[];

/// Sets the tuning values to what a file that lacks them meant.
bool migrate_defaults(const migration_t *table, round_spec_t *spec, problem_t *error);

/// Today's name for one in a file of this mode, or null if it is retired.
const char *migrate_name(const migration_t *table, const round_spec_t *spec, const char *name);

#endif
