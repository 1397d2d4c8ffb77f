// Replays, backups and maps, in and out.
#include "app/player_files.h"

#include "app/replay/file.h"
#include "app/storage/backup.h"
#include "formats/lines.h"

static bool restore_backup(profile_t *profile, const char *path, problem_t *error) {
    FILE *file = input_open(path, error);
    bool restored = file && backup_read(profile, file, path, error);
    input_close(file);
    return restored;
}

/// A round that is already of `mode` keeps its level and tuning.
static void play_on_map(director_t *director, int mode, const char *path) {
    round_spec_t spec = director->session->match.spec;
    spec = spec.mode == mode ? spec : round_spec_for(spec.game, mode, 0, spec.seed);
    problem_t error;
    if (!read_map_at(path, &spec.map, &error)) {
        frontend_warn(director->host.frontend, &error, STR_MAP_DAMAGED);
    } else if (!director_retune(director, &spec, &error)) {
        frontend_warn(director->host.frontend, &error, STR_CANNOT_START);
    }
    free(spec.map.cells);
}

static void give_to_game(director_t *director, const char *path) {
    const session_t *session = director->session;
    game_context_t context = session_context(session);
    int map_mode = find_map_mode(session->match.spec.game);
    if (map_mode >= 0 && session->kind == SESSION_PLAYER) {
        play_on_map(director, map_mode, path);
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
    } else {
        ui_notify(frontend->ui, ui_string(frontend->ui, STR_SAVED_AS),
                  system_offer_file(out->path) ? strrchr(out->path, '/') + 1 : out->path);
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
