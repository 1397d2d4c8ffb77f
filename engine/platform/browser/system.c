// The system's services in a browser, most of which are the page's own scripts in web/.
#include "engine/platform/system.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, system_fetch_storage, (void), { page.storage.fetch(FS); })
EM_JS(bool, system_commit_storage, (void), { return page.storage.commit(FS); })
EM_JS(void, system_forget_link_value, (const char *name), { forgetLinkValue(UTF8ToString(name)); })
EM_JS(bool, system_allows_sound, (void), { return page.allowsSound(); })
EM_JS(bool, page_has_touch, (void), { return matchMedia("(pointer: coarse)").matches; })

EM_JS(bool, system_offer_file, (const char *path), {
    page.files.download(FS, UTF8ToString(path));
    return true;
})
// clang-format on

bool system_is_browser(void) {
    return true;
}

device_t system_usual_device(void) {
    return page_has_touch() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
}
