// The interface as the app runs it: events in, a frame of screens, triangles out.
#ifndef ENGINE_UI_HOST_H
#define ENGINE_UI_HOST_H

#include "engine/input/event.h"
#include "engine/ui/canvas.h"
#include "engine/ui/theme.h"
#include "engine/ui/ui.h"

typedef struct ui_frame {
    int width, height;      ///< Framebuffer pixels.
    float pixel_ratio;      ///< The display's own scale: 1, 1.5, 2.
    float text_size;        ///< The player's choice; 1 is normal.
    float sample_text_size; ///< The same for UI_SAMPLE, which shows a choice that has yet to apply.
    bool scrolls; ///< The screen is a page that scrolls, so large text may take more of its height.
    float seconds;    ///< Since the last frame.
    bool touch;       ///< The player uses fingers, so the keyboard's focus is not shown.
    int screen_depth; ///< Screens beneath this one. Each gets its focus and scrolling back.
    int language;     ///< Which of a string's texts ui_string gives.
} ui_frame_t;

/// Null if out of memory, or if a face is not a font.
ui_t *ui_create(const ui_theme_t *theme);
void ui_destroy(ui_t *ui);

/// Offers an event to what the last frame laid out. True if the interface took it.
bool ui_handle(ui_t *ui, const event_t *event);

/// Screens are described between these two. The second lays them out.
void ui_begin(ui_t *ui, const ui_frame_t *frame);
void ui_end(ui_t *ui);

/// The triangles of the last frame, valid until the next call.
const canvas_t *ui_paint(ui_t *ui);

/// Darkens the scene and keeps every pointer from it. It includes ui_take_keys.
void ui_shade(ui_t *ui, float strength);

/// Whether a widget was pressed during the last frame.
bool ui_was_pressed(const ui_t *ui);
/// Whether a field is being typed in.
bool ui_is_typing(const ui_t *ui);
/// The id of the widget with the keyboard's focus, or "".
const char *ui_focused(const ui_t *ui);

/// The id and visible part of each named thing in the last frame, from index 0 until it is null.
const char *ui_listed(const ui_t *ui, int index, rect_t *visible);

/// The name and place of each thing in the last frame that hides the scene, from index 0 until it
/// is null: panels, and widgets and text outside them. Marks and notices do not count.
const char *ui_covering(const ui_t *ui, int index, rect_t *area);

/// Describes the first thing in the last frame that is clipped, overlaps another or lacks a glyph.
/// Null if there is none.
const char *ui_find_fault(ui_t *ui);

#endif
