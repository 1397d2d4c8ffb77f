// A backup is the stored files one after another, each from its version line on, and a last line
// that shows it to be whole.
#include "app/storage/backup.h"

#include "app/replay/file.h"
#include "app/storage/ghosts.h"
#include "app/storage/setups.h"
#include "formats/lines.h"

static const char LAST_LINE[] = "tiltyard_end = 1";

static void write_part(const store_t *store, const void *contents, FILE *file) {
    write_version(store->format, file);
    store->write(contents, file);
}

void backup_write(profile_t *profile, FILE *file) {
    profile_refresh(profile);
    write_version(BACKUP_FORMAT, file);
    write_part(&SETTINGS_STORE, &profile->settings, file);
    write_part(&RECORDS_STORE, &profile->records, file);
    write_part(&TOURNAMENTS_STORE, &profile->unfinished, file);
    ghosts_write_all(file);
    setups_write_all(file);
    fprintf(file, "%s\n", LAST_LINE);
}

typedef struct importer {
    settings_t settings;
    records_t *records;
    tournaments_t tournaments;
    ARRAY(char) part; ///< The lines of the file that is being gathered.
    bool whole;
} importer_t;

static bool offer_replay(const replay_t *replay, problem_t *error) {
    const game_mode_t *mode = round_mode(&replay->spec);
    if (mode->has_ghost && replay->result.scored) {
        return ghost_offer(replay, error);
    }
    return mode_has_setup(mode) ? setup_offer(replay, error)
                                : bad_input(error, "a replay that is no ghost or set-up");
}

static bool read_part(importer_t *importer, FILE *file, problem_t *error) {
    const store_t *stores[] = {&SETTINGS_STORE, &RECORDS_STORE, &TOURNAMENTS_STORE};
    void *contents[] = {&importer->settings, importer->records, &importer->tournaments};
    for (int i = 0; i < TY_COUNT_OF(contents); i++) {
        if (after_prefix(importer->part.items, stores[i]->format.name)) {
            return store_read(stores[i], file, stores[i]->file_name, contents[i], error);
        }
    }
    replay_t replay = {0};
    bool read =
        replay_read(&replay, file, "a ghost or set-up", error) && offer_replay(&replay, error);
    replay_free(&replay);
    return read;
}

static bool end_part(importer_t *importer, problem_t *error) {
    if (importer->part.count == 0) {
        return true;
    }
    FILE *file = fmemopen(importer->part.items, (size_t)importer->part.count, "r");
    bool read = file ? read_part(importer, file, error) : failure(error, "out of memory");
    input_close(file);
    importer->part.count = 0;
    return read;
}

static bool gather_line(void *context, char *line, int number, problem_t *error) {
    (void)number;
    importer_t *importer = context;
    setting_t pair;
    if (after_prefix(line, "tiltyard_") && !end_part(importer, error)) {
        return false;
    }
    if (after_prefix(line, BACKUP_FORMAT.name)) {
        return parse_setting(line, &pair, error) && check_version(BACKUP_FORMAT, pair.value, error);
    }
    importer->whole = strcmp(line, LAST_LINE) == 0;
    int length = importer->whole ? 0 : (int)strlen(line) + 1;
    if (!ARRAY_RESERVE(&importer->part, length + 1)) {
        return failure(error, "out of memory");
    }
    snprintf(ARRAY_EXTEND(&importer->part, length), (size_t)length + 1, "%s\n", line);
    return true;
}

bool backup_read(profile_t *profile, FILE *file, const char *name, problem_t *error) {
    importer_t importer = {.settings = profile->settings, .records = &profile->records};
    int lock = store_lock(FOLDER_RECORDS, error);
    if (lock < 0) {
        return false;
    }
    bool read = read_lines(file, name, gather_line, &importer, error) &&
                (importer.whole || bad_input(error, "%s: the backup is cut short", name));
    read = store_unlock(lock, error) && read;
    ARRAY_FREE(&importer.part);
    profile->settings = importer.settings;
    profile_save_settings(profile);
    profile_save_records(profile);
    for (int i = 0; i < importer.tournaments.count; i++) {
        profile_offer_tournament(profile, &importer.tournaments.items[i]);
    }
    return read;
}
