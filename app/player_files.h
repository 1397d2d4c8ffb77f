// Opening and saving the files that a player handles, and telling them how it went.
#ifndef APP_PLAYER_FILES_H
#define APP_PLAYER_FILES_H

#include "app/director.h"

/// A replay is watched, a backup is restored, and any other file goes to the game in play.
void open_players_file(director_t *director, const char *path);

void save_players_replay(frontend_t *frontend, const replay_t *replay);
void save_players_backup(frontend_t *frontend, profile_t *profile);

#endif
