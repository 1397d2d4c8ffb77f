// What the program asks of the page's own scripts, in web/.
#ifndef ENGINE_PLATFORM_BROWSER_PAGE_H
#define ENGINE_PLATFORM_BROWSER_PAGE_H

#include <stdbool.h>
#include <stdint.h>

#define PAGE_CANVAS "#canvas"

/// Lets the page pause the sound while it is hidden.
void page_attach(void);

/// Writes what the key with this KeyboardEvent.code types, or returns false if that is not known.
bool page_key_text(const char *code, char *text, int capacity);

void page_set_typing(bool typing);

/// The next character from an input method, a phone's keyboard or a paste: '\b' takes one back, and
/// 0 means that there are no more.
uint32_t page_next_character(void);

/// A frame on another site may be denied them, and asking Emscripten would then throw.
bool page_allows_gamepads(void);

/// How many buttons a gamepad has, or axes if it has more of those.
int page_gamepad_controls(int index);

bool page_fullscreen(void);
void page_set_fullscreen(bool wanted);

void page_pick_file(void);

/// Puts a picked or dropped file in the file system and writes its path, or returns false.
bool page_take_file(char *path, int capacity);

/// The second copies a link of the values added since the last one.
void page_add_to_link(const char *name, const char *value);
void page_copy_link(void);

#endif
