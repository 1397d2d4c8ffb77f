// Reading and saving the player's files.
#include "app/storage/profile.h"

#include "app/replay/file.h"

/// Ghosts share this many files, picked by a hash of mode and seed.
enum {
    GHOST_FILES = 32,
    MAX_LESSONS = 32
};

static void sync_store(profile_t *profile, const store_t *store, void *found, const void *saved) {
    problem_t error;
    if (profile->stored && !store_sync(store, found, saved, &error)) {
        profile->warning = error;
    }
}

static lessons_t *lessons_of(profile_t *profile, const round_spec_t *spec) {
    return &profile->lessons[game_index(spec->game)][!round_mode(spec)->score_format];
}

/// Each lesson is a record of its own, such as "pickup.lesson.2", so they merge as records do. A
/// sandbox's are named for its mode. Lesson -1 is release 0.1's mark for all the basic ones.
static record_name_t lesson_name(const round_spec_t *spec, int lesson) {
    record_name_t name;
    const game_mode_t *mode = round_mode(spec);
    snprintf(name.text, sizeof name.text, lesson < 0 ? "%s.played" : "%s.lesson.%d",
             mode->score_format ? spec->game->name : mode->name, lesson);
    return name;
}

static void read_lessons(profile_t *profile, const round_spec_t *spec) {
    lessons_t *lessons = lessons_of(profile, spec);
    bool played = records_find(&profile->records, lesson_name(spec, -1));
    for (int lesson = 0; lesson < MAX_LESSONS; lesson++) {
        if ((played && lesson < FIRST_ADVANCED_LESSON) ||
            records_find(&profile->records, lesson_name(spec, lesson))) {
            lessons->done = lessons->saved |= 1U << lesson;
        }
    }
}

unsigned *profile_lessons(profile_t *profile, const round_spec_t *spec) {
    return &lessons_of(profile, spec)->done;
}

void profile_save_lessons(profile_t *profile, const round_spec_t *spec) {
    lessons_t *lessons = lessons_of(profile, spec);
    for (int lesson = 0; lesson < MAX_LESSONS && lessons->done != lessons->saved; lesson++) {
        if ((lessons->done & ~lessons->saved) >> lesson & 1) {
            profile_offer_record(profile, (record_t){lesson_name(spec, lesson), 1});
            lessons->saved |= 1U << lesson;
        }
    }
}

void profile_open(profile_t *profile, bool stored) {
    *profile = (profile_t){.stored = stored, .settings = settings_default()};
    sync_store(profile, &SETTINGS_STORE, &profile->settings, NULL);
    sync_store(profile, &RECORDS_STORE, &profile->records, NULL);
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++) {
            read_lessons(profile, &(round_spec_t){.game = GAMES[game], .mode = mode});
        }
    }
}

void profile_close(profile_t *profile) {
    ARRAY_FREE(&profile->records);
}

int profile_language(const profile_t *profile) {
    return profile->language_override >= 0 ? profile->language_override
                                           : profile->settings.language;
}

int profile_quality(const profile_t *profile) {
    return profile->quality_override >= 0 ? profile->quality_override : profile->settings.quality;
}

bool profile_is_slowed(const profile_t *profile) {
    return profile->settings.game_speed < 100;
}

void profile_save_settings(profile_t *profile) {
    settings_t replaced = settings_default();
    sync_store(profile, &SETTINGS_STORE, &replaced, &profile->settings);
}

bool profile_offer_record(profile_t *profile, record_t record) {
    const record_t *best = records_find(&profile->records, record.name);
    double before = best ? best->score : -1;
    if (!records_offer(&profile->records, record)) {
        return false;
    }
    sync_store(profile, &RECORDS_STORE, &profile->records, &profile->records);
    return before != record.score &&
           records_find(&profile->records, record.name)->score == record.score;
}

static bool ghost_path(const round_spec_t *spec, char path[PATH_MAX]) {
    uint64_t hash = ty_hash(spec->seed, &spec->mode, sizeof spec->mode);
    char name[RECORD_NAME_BYTES];
    snprintf(name, sizeof name, "ghost-%s-%02d.replay", spec->game->name,
             (int)(hash % GHOST_FILES));
    return system_path(FOLDER_RECORDS, name, path, PATH_MAX);
}

bool profile_load_ghost(const round_spec_t *spec, replay_t *ghost) {
    char path[PATH_MAX];
    problem_t ignored;
    return ghost_path(spec, path) && replay_load(ghost, path, &ignored) &&
           ghost->spec.mode == spec->mode &&
           game_index(ghost->spec.game) == game_index(spec->game) &&
           ghost->spec.level == spec->level && ghost->spec.seed == spec->seed;
}

void profile_offer_ghost(profile_t *profile, const replay_t *run) {
    replay_t stored = {0};
    bool beaten = !profile_load_ghost(&run->spec, &stored) ||
                  score_beats(round_mode(&run->spec), run->result.score, stored.result.score);
    replay_free(&stored);
    char path[PATH_MAX];
    if (beaten && ghost_path(&run->spec, path)) {
        replay_save(run, path, &profile->warning);
        system_commit_storage();
    }
}
