// All that is kept about the player: settings, records, lessons, ghosts, set-ups and unfinished
// tournaments. Each change is saved as it is made, merged with what other copies of the game have
// saved.
#ifndef APP_STORAGE_PROFILE_H
#define APP_STORAGE_PROFILE_H

#include "app/play/match.h"
#include "app/storage/records.h"
#include "app/storage/settings.h"
#include "app/storage/tournaments.h"

/// A bit for each lesson that the player has done.
typedef struct lessons {
    unsigned done, saved;
} lessons_t;

typedef struct profile {
    bool stored; ///< Otherwise it lasts for this run only, and no file is touched.
    settings_t settings;
    settings_t saved_settings; ///< As they were at the last save, to tell what has changed since.
    records_t records;
    tournaments_t unfinished;
    bool tournaments_unsaved; ///< Their file has failed, so the list above is all that there is.
    lessons_t lessons[MAX_GAMES][2]; ///< For each game's scored modes, and for its sandbox.
    /// The command line's choices, which hold until the player makes others; or -1.
    int language_override, quality_override;
    problem_t warning; ///< Something to tell the player, if its exit code is not 0.
} profile_t;

void profile_open(profile_t *profile, bool stored);
void profile_close(profile_t *profile);
/// Takes in the records and tournaments that other copies have saved.
void profile_refresh(profile_t *profile);

language_t profile_language(const profile_t *profile);
/// It may be QUALITY_AUTO.
int profile_quality(const profile_t *profile);
bool profile_is_slowed(const profile_t *profile);

void profile_save_settings(profile_t *profile);

void profile_save_records(profile_t *profile);
/// Keeps whatever is better in `record`. True if its score is a new best.
bool profile_offer_record(profile_t *profile, record_t record);

/// The bits for this round's game to read and set,
unsigned *profile_lessons(profile_t *profile, const round_spec_t *spec);
/// and storing those that it has set since the last call.
void profile_save_lessons(profile_t *profile, const round_spec_t *spec);

/// Stores a scored run unless the one stored for its seed is as good.
void profile_offer_ghost(profile_t *profile, const replay_t *run);

/// Stores the level, seed, map and scene of a match, for the next time that its mode is opened.
void profile_save_setup(profile_t *profile, const match_t *match);

void profile_offer_tournament(profile_t *profile, const tournament_t *tournament);
void profile_discard_tournament(profile_t *profile, const tournament_t *tournament);

#endif
