// A home folder for each test, so that none sees the player's files or another test's.
#ifndef TESTS_APP_HOME_H
#define TESTS_APP_HOME_H

#include "engine/platform/system.h"
#include "tests/support/test.h"

/// cmocka set-up and tear-down: an empty folder that holds every XDG folder.
int enter_fresh_home(void **state);
int leave_home(void **state);
#define TEST_AT_HOME(name) cmocka_unit_test_setup_teardown(name, enter_fresh_home, leave_home)

/// The path of a file in one of the player's folders. Valid until the next call.
const char *home_path(system_folder_t folder, const char *name);
void write_text(const char *path, const char *text);
/// Valid until the next call. Empty if there is no such file.
const char *read_text(const char *path);

#endif
