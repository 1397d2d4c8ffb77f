// Replays, backups and maps, in and out.
#include "app/player_files.h"

#include "app/replay/file.h"
#include "app/storage/backup.h"
#include "formats/lines.h"

#include <strings.h>

static bool restore_backup(profile_t *profile, const char *path, problem_t *error) {
    FILE *file = input_open(path, error);
    bool restored = file && backup_read(profile, file, path, error);
    input_close(file);
    return restored;
}

/// A round that is already of the mode that takes maps keeps its level and tuning.
static void play_on_map(director_t *director, const game_t *game, const char *path) {
    round_spec_t spec = director->session->match.spec;
    if (!round_mode(&spec)->takes_map) {
        spec = round_spec_for(game, find_map_mode(game), 0, spec.seed);
    }
    problem_t error;
    if (!read_map_at(path, &spec.map, &error)) {
        frontend_warn(director->host.frontend, &error, STR_MAP_DAMAGED);
    } else if (!director_retune(director, &spec, &error)) {
        frontend_warn(director->host.frontend, &error, STR_CANNOT_START);
    }
    free(spec.map.cells);
}

/// The game that a file is a map for, or null: the one on show or, at the menu, any.
static const game_t *game_for_map(const session_t *session, const char *path) {
    const char *suffix = strrchr(path, '.');
    bool is_for_any = session->kind == SESSION_BACKDROP && suffix &&
                      (strcasecmp(suffix, ".map") == 0 || strcasecmp(suffix, ".png") == 0);
    for (int i = 0; i < GAME_COUNT; i++) {
        bool is_on_show = session->kind != SESSION_BACKDROP && session->match.spec.game == GAMES[i];
        if ((is_for_any || is_on_show) && find_map_mode(GAMES[i]) >= 0) {
            return GAMES[i];
        }
    }
    return NULL;
}

static void give_to_game(director_t *director, const char *path) {
    const session_t *session = director->session;
    game_context_t context = session_context(session);
    if (game_for_map(session, path)) {
        play_on_map(director, game_for_map(session, path), path);
    } else if (context.mode->view->open_file && session->kind == SESSION_PLAYER) {
        context.mode->view->open_file(session->view, &context, path);
    } else {
        frontend_say(session->host->frontend, STR_FILE_UNKNOWN);
    }
}

void open_players_file(director_t *director, const char *path) {
    frontend_t *frontend = director->host.frontend;
    problem_t error;
    bool is_backup = file_has_format(path, BACKUP_FORMAT);
    if (!is_backup && !is_replay_name(path) && !file_has_format(path, REPLAY_FORMAT)) {
        give_to_game(director, path);
    } else if (is_backup ? !restore_backup(director->host.profile, path, &error)
                         : !director_watch_file(director, path, &error)) {
        frontend_warn(frontend, &error,
                      error.exit_code == EXIT_BAD_INPUT ? STR_FILE_DAMAGED
                      : is_backup                       ? STR_NOT_STORED
                                                        : STR_CANNOT_START);
    } else if (is_backup) {
        frontend_say(frontend, STR_RESTORED);
    }
}

/// `out` is not open if `error` says why.
static void hand_over(frontend_t *frontend, output_file_t *out, problem_t *error) {
    if (!out->file || !output_commit(out, error)) {
        frontend_warn(frontend, error, STR_FILE_NOT_SAVED);
    } else if (system_offer_file(out->path)) {
        ui_notify(frontend->ui, ui_string(frontend->ui, STR_DOWNLOADED_AS),
                  strrchr(out->path, '/') + 1);
    } else {
        ui_notify(frontend->ui, ui_string(frontend->ui, STR_SAVED_AS), out->path);
    }
}

void save_players_replay(frontend_t *frontend, const replay_t *replay) {
    char ending[64];
    snprintf(ending, sizeof ending, "%s-%s" REPLAY_SUFFIX, replay->spec.game->name,
             round_mode(&replay->spec)->name);
    output_file_t out = {0};
    problem_t error;
    if (open_saved_file(&out, ending, &error)) {
        replay_write(replay, out.file);
    }
    hand_over(frontend, &out, &error);
}

void save_players_backup(frontend_t *frontend, profile_t *profile) {
    output_file_t out = {0};
    problem_t error;
    if (open_saved_file(&out, "tiltyard-backup.txt", &error)) {
        backup_write(profile, out.file);
    }
    hand_over(frontend, &out, &error);
}
