// The immediate-mode interface: screens describe rows and columns of text and widgets each frame.
//
// Sizes are in points, which one scale turns into pixels. Boxes take their size from measured
// text, and text wraps to the room that it gets. Nothing here needs GL. A widget answers to where
// it was on the last frame, and an `id` is any string that is unique on the screen.
//
//     UI_COLUMN(screen, .anchor = UI_TOP_LEFT, .panel = true) {
//         ui_text(screen, UI_HEADING, "%d", score);
//         if (ui_button(screen, "restart", ui_string(screen, STR_RESTART))) { ... }
//     }
#ifndef ENGINE_UI_UI_H
#define ENGINE_UI_UI_H

#include "engine/color.h"
#include "engine/rect.h"
#include "tiltyard/parameter.h"

typedef struct ui ui_t;

#define UI_PRINTF(index) __attribute__((format(printf, index, (index) + 1)))

/// In any text, what stands between these two is drawn as a key cap.
#define UI_KEY_OPEN "\x01"
#define UI_KEY_CLOSE "\x02"

/// The spacing grid.
#define UI_STEP 4.0f

/// One language's text, among those that stand back to back. Null gives "".
const char *ui_translate(const char *translations, int language);
/// The same for the player's language.
const char *ui_string(const ui_t *ui, const char *translations);

/// Pixels a point.
float ui_scale(const ui_t *ui);
/// The window's size in points.
float ui_width(const ui_t *ui);
float ui_height(const ui_t *ui);
/// Under 640 points wide, like a phone held upright: stack things, and say less.
bool ui_is_narrow(const ui_t *ui);
/// Under 520 points high, like a phone on its side.
bool ui_is_short(const ui_t *ui);

// Boxes

/// Where an outermost box sits, inside the window's margin.
typedef enum ui_anchor {
    UI_CENTER,
    UI_TOP_LEFT,
    UI_TOP,
    UI_TOP_RIGHT,
    UI_LEFT,
    UI_RIGHT,
    UI_BOTTOM_LEFT,
    UI_BOTTOM,
    UI_BOTTOM_RIGHT,
} ui_anchor_t;

/// Across a box. The default stretches a column's children and centres a row's.
typedef enum ui_align {
    UI_FILL,
    UI_START,
    UI_MIDDLE,
    UI_END
} ui_align_t;

typedef struct ui_box {
    const char *id; ///< Needed only to scroll, or for ui_rect.
    ui_anchor_t anchor;
    ui_align_t align;
    bool row;
    bool panel;  ///< Has the panel's background and padding, and keeps clicks from the game.
    bool inset;  ///< Has a slightly different background, for a group within a panel.
    bool ghost;  ///< A panel that lets clicks through, for prompts over the action.
    bool scroll; ///< A column that scrolls when it is higher than the window or `max_height`.
    bool wrap;   ///< A row that goes on to further lines.
    bool grow;   ///< Takes an equal share of its parent's spare room; if outermost, the window.
    bool avoids; ///< Outermost, at the top: it keeps off the boxes before it, if there is room.
    bool tight;  ///< No gap between children.
    float gap;   ///< Between children; zero for two steps.
    float width; ///< Zero fits the contents. Shrinks if the window is narrower.
    float max_width, max_height;
    float fade; ///< From 0, solid, to 1, unseen.
} ui_box_t;

void ui_open(ui_t *ui, ui_box_t box);
void ui_close(ui_t *ui);

/// Runs the block that follows inside a box. Do not leave it with return or break.
#define UI_COLUMN(ui, ...) UI_SCOPE(ui, ui_open(ui, (ui_box_t){.row = false, __VA_ARGS__}))
#define UI_ROW(ui, ...) UI_SCOPE(ui, ui_open(ui, (ui_box_t){.row = true, __VA_ARGS__}))
#define UI_SCOPE(ui, open) UI_SCOPE_AT(ui, open, __LINE__)
#define UI_SCOPE_AT(ui, open, line) UI_SCOPE_NAMED(ui, open, line)
#define UI_SCOPE_NAMED(ui, open, line) \
    for (bool inside_##line = ((open), true); inside_##line; inside_##line = false, ui_close(ui))

/// Takes up the spare room of its row or column.
void ui_spring(ui_t *ui);
/// A thin line across a column.
void ui_rule(ui_t *ui);

/// Where the box or figure with this id was last laid out; empty if it was not.
rect_t ui_rect(const ui_t *ui, const char *id);

// Text

/// Text outside any panel gets a shadow, so that it reads over the scene.
typedef enum ui_style {
    UI_BODY,    ///< 17 points.
    UI_CAPTION, ///< 14, muted.
    UI_STRONG,  ///< 17, bold.
    UI_HEADING, ///< 24, bold.
    UI_FIGURE,  ///< 38, bold, for scores and clocks.
    UI_TITLE,   ///< 56, bold, in the accent colour.
    UI_SAMPLE,  ///< As UI_BODY will be at the text size that the player is choosing.
    UI_STYLE_COUNT
} ui_style_t;

void ui_text(ui_t *ui, ui_style_t style, const char *format, ...) UI_PRINTF(3);
void ui_tinted_text(ui_t *ui, ui_style_t style, color_t tint, const char *format, ...) UI_PRINTF(4);
/// A row with a muted label at the left and a bold value at the right.
void ui_stat(ui_t *ui, const char *label, const char *format, ...) UI_PRINTF(3);
/// A bar filled from 0 to 1.
void ui_meter(ui_t *ui, float fraction, color_t tint);
/// Shows a line over everything for a few seconds. An empty one takes the last away.
void ui_notify(ui_t *ui, const char *format, ...) UI_PRINTF(2);

// Widgets. Each returns true on the frame when the player pressed it or changed its value.

typedef enum ui_look {
    UI_PLAIN,
    UI_PRIMARY,  ///< The one to press; has the keyboard's focus at first.
    UI_CHIP,     ///< Small, for rows of presets.
    UI_SELECTED, ///< A chip that is the current choice.
} ui_look_t;

bool ui_button(ui_t *ui, const char *id, const char *label);
bool ui_styled_button(ui_t *ui, const char *id, const char *label, ui_look_t look);
/// Opens a column that is pressed as a whole. End it with ui_close.
bool ui_open_button(ui_t *ui, const char *id, ui_look_t look, ui_box_t box);
bool ui_switch(ui_t *ui, const char *id, const char *label, bool *value);
/// Steps through `count` options with arrows at each side, which stop at the ends. Pressing the
/// row itself goes round. `label` may be null.
bool ui_choice(ui_t *ui, const char *id, const char *label, const char *const *options, int count,
               int *index);
/// Edits one value of the struct at `values`: a switch, or a slider over the useful range beside
/// a number field that takes the whole range. Its id is the parameter's name.
bool ui_parameter(ui_t *ui, const char *label, const ty_parameter *parameter, void *values);
/// Edits UTF-8 in a buffer of `size` bytes.
bool ui_text_field(ui_t *ui, const char *id, const char *label, char *text, size_t size);

/// For this frame, gives the arrows, Tab, Enter, Space and the gamepad to the widgets that follow.
/// Without it they answer to pointers only, and those keys reach the game.
void ui_take_keys(ui_t *ui);
/// For a game's panel, which Tab enters and leaves.
void ui_take_keys_but_tab(ui_t *ui);

// Marks. Between ui_open_figure and ui_close they are in points from the figure's top left.
// Elsewhere they are in the window's pixels, beneath every box; see ui_scale.

typedef struct ui_point {
    float x, y;
} ui_point_t;

/// Reserves room for a drawing. `id` may be null.
void ui_open_figure(ui_t *ui, const char *id, float width, float height);
#define UI_FIGURE_BOX(ui, id, width, height) UI_SCOPE(ui, ui_open_figure(ui, id, width, height))

void ui_mark_disc(ui_t *ui, ui_point_t center, float radius, color_t tint);
void ui_mark_ring(ui_t *ui, ui_point_t center, float radius, float thickness, color_t tint);
void ui_mark_line(ui_t *ui, ui_point_t from, ui_point_t to, float thickness, color_t tint);
void ui_mark_triangle(ui_t *ui, ui_point_t a, ui_point_t b, ui_point_t c, color_t tint);
/// A rounded rectangle: filled, or an outline where `thickness` is not zero.
void ui_mark_rect(ui_t *ui, rect_t area, float radius, float thickness, color_t tint);
/// One line of text around `center`.
void ui_mark_text(ui_t *ui, ui_point_t center, ui_style_t style, color_t tint, const char *format,
                  ...) UI_PRINTF(5);
/// Gives an id to a part of the window that marks fill, for ui_rect and for tests. It takes no
/// input.
void ui_name_area(ui_t *ui, const char *id, rect_t area);
/// The pixels that such a line would take up.
rect_t ui_text_area(const ui_t *ui, ui_point_t center, ui_style_t style, const char *text);

#endif
