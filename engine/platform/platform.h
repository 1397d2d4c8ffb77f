// Somewhere to draw, and the events that come from it: a window, an off-screen frame or a web page.
#ifndef ENGINE_PLATFORM_PLATFORM_H
#define ENGINE_PLATFORM_PLATFORM_H

#include "engine/input/event.h"

#include <stdio.h>

/// Only one may be open at a time.
typedef struct platform platform_t;

typedef struct platform_def {
    int width, height; ///< Of the window, or in pixels if off-screen. A page fills the browser.
    bool offscreen;    ///< Needs no display, and has no events. Desktop only.
} platform_def_t;

typedef struct frame_size {
    int width, height; ///< Framebuffer pixels. Zero while minimised: draw nothing then.
    float pixel_ratio; ///< Framebuffer pixels to a unit of the interface: 2 on a display at 200%.
} frame_size_t;

/// One value of a link: "game", "mode", "level", "seed", "challenge", or any name that --set takes.
typedef struct link_value {
    const char *name, *value;
} link_value_t;

typedef enum copy_result {
    COPY_NONE,
    COPY_DONE,
    COPY_REFUSED ///< A browser then shows the link, to be copied by hand.
} copy_result_t;

/// Makes a GL context current, with platform_framebuffer bound. On failure returns null, and
/// `failure` is one line that names the cause.
platform_t *platform_open(const platform_def_t *def, const char **failure);
void platform_close(platform_t *platform);

/// Calls `frame` once for each refresh, with fresh events, until it returns false or the window is
/// closed; then returns what `finish` returns. In the browser it never returns, and that value is
/// the exit status. The caller's stack stays valid either way.
///
/// Safari opens a file picker, the clipboard or a phone's keyboard only while a tap or key press is
/// being handled. So a browser also calls `respond` then, between frames, to act on the events
/// without drawing. It may be null.
int platform_run(platform_t *platform, bool (*frame)(void *), void (*respond)(void *),
                 int (*finish)(void *), void *context);

/// Takes the oldest event, or returns false.
bool platform_next_event(platform_t *platform, event_t *out);

frame_size_t platform_size(const platform_t *platform);

/// The GL framebuffer that a finished frame goes to: 8-bit colour with no sRGB conversion, one
/// sample, and 24-bit depth, of which WebGL promises only 16.
unsigned platform_framebuffer(const platform_t *platform);

/// Shows the frame.
void platform_present(platform_t *platform);

/// Whether the current GL context is gone for now, which a browser may bring about between any two
/// calls. Every query fails meanwhile, so draw nothing.
bool platform_context_lost(void);

/// True once after a lost context has come back empty: make every GL object again.
bool platform_context_restored(platform_t *platform);

/// These take the frame as it is now, so call them before platform_present. False on failure.
/// `rgb` gets three bytes a pixel, top row first.
bool platform_read_pixels(platform_t *platform, uint8_t *rgb);
bool platform_write_png(platform_t *platform, FILE *file);

bool platform_fullscreen(const platform_t *platform);
void platform_set_fullscreen(platform_t *platform, bool wanted);

/// The button's label on the player's layout, in UTF-8: "Z" for BUTTON_LETTER('W') on AZERTY.
/// Valid until the platform closes. `platform` may be null, for the US labels.
const char *platform_button_label(platform_t *platform, button_t button);

/// Says, each frame, whether a text field has focus. A phone then shows its keyboard.
void platform_set_typing(platform_t *platform, bool typing);

/// Asks the player for a file. Returns false where there is no picker, so that the player should
/// be told to drop one on the window.
bool platform_pick_file(platform_t *platform);

/// The path of a file that was picked, dropped or pasted, once; otherwise null. Valid until the
/// next call. It may be of any kind, except that a browser turns every picture it knows into a PNG.
const char *platform_opened_file(platform_t *platform);

/// What was pasted while no text field had focus, once; otherwise null. A page keeps the first 8
/// KB.
const char *platform_pasted_text(platform_t *platform);

/// Puts a link on the clipboard; on the desktop, the command line that does the same.
void platform_copy_link(platform_t *platform, const link_value_t *values, int count);

/// How the last copy went, once. A browser takes a few frames to tell.
copy_result_t platform_copy_result(platform_t *platform);

#endif
