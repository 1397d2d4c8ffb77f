// The calls into the page's script, for the platform and the system.
#include "engine/platform/browser/page.h"

#include "engine/platform/system.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, page_attach, (void), {
    page.sound.find = () => AL.currentCtx && AL.currentCtx.audioCtx;
})

EM_JS(bool, page_key_text, (const char *code, char *text, int capacity), {
    return stringToUTF8(page.keyboard.textOf(UTF8ToString(code)), text, capacity) > 0;
})

EM_JS(void, page_set_typing, (bool typing), { page.keyboard.setTyping(Boolean(typing)); })
EM_JS(uint32_t, page_next_character, (void), { return page.keyboard.nextCharacter(); })
EM_JS(bool, page_allows_gamepads, (void), { return page.allowsGamepads; })

EM_JS(int, page_gamepad_controls, (int index), {
    const pad = navigator.getGamepads()[index];
    return pad ? Math.max(pad.buttons.length, pad.axes.length) : 0;
})

EM_JS(bool, page_fullscreen, (void), { return Boolean(document.fullscreenElement); })
EM_JS(void, page_set_fullscreen, (bool wanted), { page.setFullscreen(Boolean(wanted)); })
EM_JS(void, page_pick_file, (void), { page.files.pick(); })

EM_JS(bool, page_take_file, (char *path, int capacity), {
    return stringToUTF8(page.files.take(FS), path, capacity) > 0;
})

EM_JS(void, page_add_to_link, (const char *name, const char *value), {
    page.link.add(UTF8ToString(name), UTF8ToString(value));
})

EM_JS(void, page_copy_link, (void), { page.link.copy(); })
EM_JS(void, page_fetch_storage, (void), { page.storage.fetch(FS); })
EM_JS(bool, page_commit_storage, (void), { return page.storage.commit(FS); })
EM_JS(void, page_download, (const char *path), { page.files.download(FS, UTF8ToString(path)); })
EM_JS(bool, page_is_touched, (void), { return matchMedia("(pointer: coarse)").matches; })
EM_JS(bool, page_allows_sound, (void), { return page.sound.allowed(); })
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

device system_usual_device(void) {
    return page_is_touched() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
}

bool system_can_quit(void) {
    return false;
}

bool system_allows_sound(void) {
    return page_allows_sound();
}
