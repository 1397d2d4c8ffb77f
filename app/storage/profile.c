// Reading the player's files, and making each change to them.
#include "app/storage/profile.h"

#include "app/storage/ghosts.h"
#include "app/storage/setups.h"
#include "app/strings.inc"

enum {
    MAX_LESSONS = 32
};

static void warn(profile_t *profile, problem_t error) {
    profile->warning = error;
    profile->warning.for_player =
        error.exit_code == EXIT_BAD_INPUT ? STR_STORED_FILE_DAMAGED : STR_NOT_STORED;
}

static void update(profile_t *profile, const store_t *store, void *contents, store_change_t *change,
                   void *context) {
    problem_t error;
    if (!profile->stored) {
        if (change) {
            change(contents, context);
        }
    } else if (!store_update(store, contents, change, context, &error)) {
        warn(profile, error);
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
            lessons->done |= 1U << lesson;
            lessons->saved |= 1U << lesson;
        }
    }
}

static void read_all_lessons(profile_t *profile) {
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int mode = 0; mode < GAMES[game]->mode_count; mode++) {
            read_lessons(profile, &(round_spec_t){.game = GAMES[game], .mode = mode});
        }
    }
}

unsigned *profile_lessons(profile_t *profile, const round_spec_t *spec) {
    return &lessons_of(profile, spec)->done;
}

void profile_save_lessons(profile_t *profile, const round_spec_t *spec) {
    lessons_t *lessons = lessons_of(profile, spec);
    if (lessons->done == lessons->saved) {
        return;
    }
    for (int lesson = 0; lesson < MAX_LESSONS; lesson++) {
        if ((lessons->done & ~lessons->saved) >> lesson & 1) {
            records_offer(&profile->records, (record_t){lesson_name(spec, lesson), 1});
        }
    }
    lessons->saved = lessons->done;
    problem_t warning = profile->warning;
    profile_save_records(profile);
    profile->warning = warning; // A lesson that may be given twice is not worth a warning in play.
}

/// A change to the list of unfinished tournaments: `apply` with `tournament`, or none.
typedef struct tournament_change {
    void (*apply)(tournaments_t *all, const tournament_t *tournament);
    tournament_t tournament;
} tournament_change_t;

static bool change_tournaments(void *all, void *context) {
    const tournament_change_t *change = context;
    change->apply(all, &change->tournament);
    return true;
}

/// The file has the say on which are unfinished, as long as it can be used.
static void update_tournaments(profile_t *profile, tournament_change_t *change) {
    tournaments_t stored = {0};
    update(profile, &TOURNAMENTS_STORE, &stored, change ? change_tournaments : NULL, change);
    profile->tournaments_unsaved |= !profile->stored || profile->warning.exit_code == EXIT_FAILURE;
    if (!profile->tournaments_unsaved) {
        profile->unfinished = stored;
    } else if (change) {
        change_tournaments(&profile->unfinished, change);
    }
}

void profile_offer_tournament(profile_t *profile, const tournament_t *tournament) {
    update_tournaments(profile, &(tournament_change_t){tournaments_offer, *tournament});
}

void profile_discard_tournament(profile_t *profile, const tournament_t *tournament) {
    update_tournaments(profile, &(tournament_change_t){tournaments_remove, *tournament});
}

void profile_refresh(profile_t *profile) {
    update(profile, &RECORDS_STORE, &profile->records, NULL, NULL);
    read_all_lessons(profile);
    update_tournaments(profile, NULL);
}

void profile_open(profile_t *profile, bool stored) {
    *profile = (profile_t){.stored = stored,
                           .settings = settings_default(),
                           .language_override = -1,
                           .quality_override = -1};
    update(profile, &SETTINGS_STORE, &profile->settings, NULL, NULL);
    profile->saved_settings = profile->settings;
    profile_refresh(profile);
    problem_t ignored;
    int lock = stored ? store_lock(FOLDER_RECORDS, &ignored) : -1;
    if (lock >= 0) {
        ghosts_migrate();
        store_unlock(lock, &ignored);
    }
}

void profile_close(profile_t *profile) {
    ARRAY_FREE(&profile->records);
}

language_t profile_language(const profile_t *profile) {
    int language =
        profile->language_override >= 0 ? profile->language_override : profile->settings.language;
    return language != LANGUAGE_SYSTEM             ? (language_t)language
           : after_prefix(system_language(), "zh") ? LANGUAGE_ZH
                                                   : LANGUAGE_EN;
}

int profile_quality(const profile_t *profile) {
    return profile->quality_override >= 0 ? profile->quality_override : profile->settings.quality;
}

bool profile_is_slowed(const profile_t *profile) {
    return profile->settings.game_speed < 100;
}

static bool merge_settings(void *stored, void *context) {
    const profile_t *profile = context;
    return settings_merge(stored, &profile->saved_settings, &profile->settings);
}

void profile_save_settings(profile_t *profile) {
    settings_t stored = settings_default();
    update(profile, &SETTINGS_STORE, &stored, merge_settings, profile);
    if (profile->warning.exit_code != EXIT_FAILURE) {
        profile->saved_settings = profile->settings;
    }
}

typedef struct record_offer {
    const record_t *record; ///< Null to write the records as they are.
    bool is_best;
} record_offer_t;

static bool offer_record(void *records, void *context) {
    record_offer_t *offer = context;
    if (!offer->record) {
        return true;
    }
    const record_t *best = records_find(records, offer->record->name);
    bool differs = !best || best->score != offer->record->score;
    bool changed = records_offer(records, *offer->record);
    offer->is_best = changed && differs &&
                     records_find(records, offer->record->name)->score == offer->record->score;
    return changed;
}

void profile_save_records(profile_t *profile) {
    update(profile, &RECORDS_STORE, &profile->records, offer_record, &(record_offer_t){0});
    read_all_lessons(profile);
}

bool profile_offer_record(profile_t *profile, record_t record) {
    record_offer_t offer = {&record};
    if (record.score > 0) {
        update(profile, &RECORDS_STORE, &profile->records, offer_record, &offer);
    }
    return offer.is_best;
}

void profile_save_setup(profile_t *profile, const match_t *match) {
    problem_t error;
    int lock = store_lock(FOLDER_RECORDS, &error);
    bool saved = lock >= 0 && setup_save(match, &error);
    if (lock < 0 || !store_unlock(lock, &error) || !saved) {
        warn(profile, error);
    }
}

void profile_offer_ghost(profile_t *profile, const replay_t *run) {
    problem_t error;
    int lock = store_lock(FOLDER_RECORDS, &error);
    bool saved = lock >= 0 && ghost_offer(run, &error);
    if (lock < 0 || !store_unlock(lock, &error) || !saved) {
        profile->warning = error;
        profile->warning.for_player = STR_GHOST_NOT_STORED;
    }
}
