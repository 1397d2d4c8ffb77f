// The system's services in a browser, most of which are the page's own scripts in web/.
#include "engine/platform/system.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, page_fetch_storage, (void), { page.storage.fetch(FS); })
EM_JS(bool, page_commit_storage, (void), { return page.storage.commit(FS); })
EM_JS(void, page_download, (const char *path), { page.files.download(FS, UTF8ToString(path)); })
EM_JS(void, page_forget_link_value, (const char *name), { forgetLinkValue(UTF8ToString(name)); })
EM_JS(bool, page_has_touch, (void), { return matchMedia("(pointer: coarse)").matches; })
EM_JS(bool, page_allows_sound, (void), { return page.allowsSound(); })
// clang-format on

void system_fetch_storage(void) {
    page_fetch_storage();
}

bool system_commit_storage(void) {
    return page_commit_storage();
}

bool system_offer_file(const char *path) {
    page_download(path);
    return true;
}

bool system_from_link(void) {
    return true;
}

void system_forget_link_value(const char *name) {
    page_forget_link_value(name);
}

device_t system_usual_device(void) {
    return page_has_touch() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
}

bool system_can_quit(void) {
    return false;
}

bool system_allows_sound(void) {
    return page_allows_sound();
}
