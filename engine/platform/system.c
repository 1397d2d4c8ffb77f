// The system calls that are the same on the desktop and under Emscripten.
#include "engine/platform/system.h"

#include "tiltyard/base.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static const struct {
    const char *variable, *under_home, *ours;
} FOLDERS[] = {
    [FOLDER_SETTINGS] = {"XDG_CONFIG_HOME", "/.config", "tiltyard"},
    [FOLDER_RECORDS] = {"XDG_DATA_HOME", "/.local/share", "tiltyard"},
    [FOLDER_EXPORTS] = {"XDG_DATA_HOME", "/.local/share", "tiltyard/saved"},
};

int64_t system_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

uint32_t system_fresh_seed(void) {
    uint32_t seed;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint32_t)system_nanoseconds();
}

const char *system_language(void) {
    static const char *const BY_RANK[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < TY_COUNT_OF(BY_RANK); i++) {
        const char *value = getenv(BY_RANK[i]);
        if (value != NULL && value[0] != '\0') {
            return value;
        }
    }
    return "";
}

static bool make_parents(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists) {
            return false;
        }
    }
    return true;
}

// The XDG specification says to ignore a relative path.
static const char *absolute_path_in(const char *variable) {
    const char *value = getenv(variable);
    return value != NULL && value[0] == '/' ? value : NULL;
}

bool system_path(system_folder_t folder, const char *name, char *path, size_t capacity) {
    const char *base = absolute_path_in(FOLDERS[folder].variable), *middle = "";
    if (base == NULL) {
        base = absolute_path_in("HOME");
        middle = FOLDERS[folder].under_home;
    }
    if (base == NULL) {
        errno = ENOENT;
        return false;
    }
    int length = snprintf(path, capacity, "%s%s/%s/%s", base, middle, FOLDERS[folder].ours, name);
    if (length < 0 || (size_t)length >= capacity) {
        errno = ENAMETOOLONG;
        return false;
    }
    return make_parents(path);
}
