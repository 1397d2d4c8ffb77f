// What the program asks of the computer or browser, with or without a window.
#ifndef ENGINE_PLATFORM_SYSTEM_H
#define ENGINE_PLATFORM_SYSTEM_H

#include "engine/input/button.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum system_folder {
    FOLDER_SETTINGS, ///< $XDG_CONFIG_HOME/tiltyard
    FOLDER_RECORDS,  ///< $XDG_DATA_HOME/tiltyard
    FOLDER_EXPORTS   ///< For replays and formations that the player saves.
} system_folder_t;

/// Nanoseconds on a clock that never goes back.
int64_t system_nanoseconds(void);

uint32_t system_fresh_seed(void);

/// The player's language as the system writes it: "zh_CN.UTF-8", "en-GB" or "".
const char *system_language(void);

/// Makes the folder if need be, and writes the path of the file `name` in it. False, with errno
/// set, if there can be no such folder or the path does not fit.
bool system_path(system_folder_t folder, const char *name, char *path, size_t capacity);

/// In the browser, the folders of settings and records are in memory, mirrored to local storage.
/// Call the first before reading or listing them, and the second after any change; on the desktop
/// neither does anything. The second returns false if some of the change was not stored, and so
/// lasts only for this visit. web/storage.js has the rules.
void system_fetch_storage(void);
bool system_commit_storage(void);

/// Hands the player a file written to FOLDER_EXPORTS. Returns true if that was a download, and
/// false if the file stays where it is, so that the player should be told its path.
bool system_offer_file(const char *path);

/// There the arguments stand for a link. Its `game` comes after "--"; `mode`, `level`, `seed`,
/// `lang` and `quality` are those options; any other name is a --set.
bool system_is_browser(void);

/// Takes a value out of the link in the address bar, so that a reload does not bring it back.
void system_forget_link_value(const char *name);

/// The device to show prompts for until one is used: touch on a phone.
device_t system_usual_device(void);

/// False in the browser until the player's first gesture.
bool system_allows_sound(void);

#endif
