// The command line for playing.
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "app/catalog.h"
#include "app/script.h"

enum {
    MIN_WINDOW_SIDE = 16,
    MAX_WINDOW_SIDE = 8192
};

typedef struct options {
    const game_t *game; ///< Null for the menu, a tournament or a replay.
    bool tournament, daily;
    const char *challenge; ///< A link or its code, or null.
    int mode, level;
    int players; ///< 0 unless --players gives it.
    bool has_level, has_seed;
    uint64_t seed;
    setting_t settings[MAX_SETTINGS];
    int setting_count;

    int language, quality; ///< -1 leaves each to the player's settings.
    int width, height;
    bool bot;
    skill_t skill;
    const char *map_path, *script_path, *record_path, *replay_path, *screenshot_path;
    bool headless, frame_times, json, lockstep, help, version;
    bool stores; ///< Reads and writes settings, records and ghosts.
    int strip;   ///< Ticks between the frames that are saved, or 0.
    int ticks;   ///< -1 for no limit.
    int skip;    ///< Ticks before the first frame.
} options_t;

/// The options keep pointers into `argv`, and split its NAME=VALUE words in place.
bool options_parse(int argc, char **argv, options_t *out, problem_t *error);

void options_print_help(FILE *file);

#endif
