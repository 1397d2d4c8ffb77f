// On the desktop files are files, so there is nothing to mirror or download.
#include "engine/platform/system.h"

void system_fetch_storage(void) {
}

bool system_commit_storage(void) {
    return true;
}

bool system_offer_file(const char *path) {
    (void)path;
    return false;
}

bool system_is_browser(void) {
    return false;
}

void system_forget_link_value(const char *name) {
    (void)name;
}

device_t system_usual_device(void) {
    return DEVICE_KEYBOARD;
}

bool system_allows_sound(void) {
    return true;
}
