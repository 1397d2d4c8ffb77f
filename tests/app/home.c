// Making and removing the folder, and its files as text.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): the way to ask for nftw
#include "tests/app/home.h"

#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

static char home[64];

int enter_fresh_home(void **state) {
    (void)state;
    snprintf(home, sizeof home, "/tmp/tiltyard-test-XXXXXX");
    return !mkdtemp(home) || setenv("HOME", home, 1) || setenv("XDG_CONFIG_HOME", home, 1) ||
           setenv("XDG_DATA_HOME", home, 1) || setenv("LC_ALL", "C", 1) || unsetenv("LANGUAGE");
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    (void)about, (void)type, (void)walk;
    return remove(path);
}

int leave_home(void **state) {
    (void)state;
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *home_path(system_folder_t folder, const char *name) {
    static char path[PATH_MAX];
    assert_true(system_path(folder, name, path, sizeof path));
    return path;
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

const char *read_text(const char *path) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file) {
        fclose(file);
    }
    return text;
}
