// The migration table. Rows are only ever added, at the end.
#include "app/replay/migrations.h"

#include "app/file_format.h"

const migration_t MIGRATIONS[] = {
    // Parade and drill once shared their tuning values.
    {"formations", "parade", MIGRATION_RETIRED, "tuning.course"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.march_speed"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.hurry_speed"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.steer_speed"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.soldier_speed"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.warning"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.bronze"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.silver"},
    {"formations", "parade", MIGRATION_RETIRED, "tuning.gold"},
    {"formations", "drill", MIGRATION_RETIRED, "tuning.capacity"},
    {NULL},
};

static bool applies(const migration_t *row, const round_spec_t *spec) {
    return strcmp(row->game, spec->game->name) == 0 &&
           strcmp(row->mode, round_mode(spec)->name) == 0 &&
           (row->level == 0 || row->level == spec->level + 1);
}

const char *migrate_name(const migration_t *table, const round_spec_t *spec, const char *name) {
    for (const migration_t *row = table; row->game && name; row++) {
        if (row->kind != MIGRATION_DEFAULT && strcmp(row->name, name) == 0 && applies(row, spec)) {
            name = row->to;
        }
    }
    return name;
}

bool migrate_defaults(const migration_t *table, round_spec_t *spec, problem_t *error) {
    for (const migration_t *row = table; row->game; row++) {
        const char *name = row->kind == MIGRATION_DEFAULT && applies(row, spec)
                               ? migrate_name(table, spec, row->name)
                               : NULL;
        setting_t rest;
        if (name && round_tune(spec, &(setting_t){after_prefix(name, "tuning."), row->to}, 1, &rest,
                               error) < 0) {
            return false;
        }
    }
    return true;
}
