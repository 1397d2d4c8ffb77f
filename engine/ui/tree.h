// Inside the interface: the frame's tree of nodes, and what is remembered between frames.
//
// Calls go one way. host.c runs a frame. Screens call widgets.c and marks.c to describe it,
// layout.c places it, paint.c draws it, and pointers.c and keys.c take input for it. Those use
// targets.c and edit.c, then tree.c, then brush.c, typeset.c and font.c.
#ifndef ENGINE_UI_TREE_H
#define ENGINE_UI_TREE_H

#include "engine/ui/host.h"
#include "engine/ui/typeset.h"
#include "util/array.h"

#include <stdarg.h>

enum {
    MAX_NODES = 2048,
    MAX_SCROLLS = 8,
    MAX_TEXT_BYTES = 65536,
    MAX_LINE_BYTES = 512,
    MAX_ID_BYTES = 40,
};

/// In points.
#define WIDGET_HEIGHT 42.0f
#define CHIP_HEIGHT 32.0f
#define KNOB_RADIUS 9.0f

typedef enum node_kind {
    NODE_BOX,
    NODE_TEXT,
    NODE_FIGURE,
    NODE_RULE,
    NODE_METER,
    NODE_SLIDER,
    NODE_TOGGLE,
    NODE_ARROW,
} node_kind_t;

/// A widget's background.
typedef enum skin {
    SKIN_NONE,
    SKIN_BUTTON,
    SKIN_LINE,
    SKIN_FIELD
} skin_t;

/// What a node does with pointers and keys.
typedef enum role {
    ROLE_NONE,
    ROLE_BLOCK,   ///< Only keeps pointers from the game.
    ROLE_PRESS,   ///< A button.
    ROLE_STEPPER, ///< Pressed, or stepped with left and right.
    ROLE_DRAG,    ///< A slider's track.
} role_t;

/// Lengths in a node are pixels, except those of `box`.
typedef struct node {
    node_kind_t kind;
    ui_box_t box;
    struct node *parent, *first, *last, *next;

    uint32_t key; ///< The id's hash; 0 for none.
    role_t role;
    bool takes_keys;
    skin_t skin;
    ui_look_t look;
    ui_point_t padding;
    float min_height;

    const char *text;
    ui_style_t style;
    color_t tint;
    float value;
    int first_mark, mark_count;

    float preferred_width,
        min_width;        ///< Widths: with no wrapping, and with as much as there can be.
    float content_height; ///< More than the area's where it scrolls.
    rect_t area;
    bool placed; ///< Its area was given, and is not laid out.
    float clip_top, clip_bottom;
} node_t;

typedef enum mark_kind {
    MARK_RECT,
    MARK_LINE,
    MARK_TRIANGLE,
    MARK_TEXT
} mark_kind_t;

typedef struct mark {
    mark_kind_t kind;
    bool in_figure;
    ui_point_t a, b, c; ///< A rectangle is a corner and a size.
    float radius, thickness;
    color_t tint;
    ui_style_t style;
    const char *text;
} mark_t;

/// A node with an id or a role, as it was last laid out.
typedef struct target {
    uint32_t key;
    char id[MAX_ID_BYTES];
    role_t role;
    bool takes_keys, primary;
    rect_t area, visible;
    uint32_t scroller; ///< The key of the box that it scrolls in, or its own, or 0.
} target_t;

/// What the player asked of a widget since the last frame.
typedef struct request {
    uint32_t key;
    bool pressed, by_gamepad, dragged;
    bool deferred; ///< It waits a frame, so that a field can first take what was typed in it.
    int steps;
    float fraction;
} request_t;

typedef struct scroll {
    uint32_t key;
    float offset;
    bool seen;
} scroll_t;

/// The pointer that went down on the interface, which keeps it until it comes up.
typedef struct capture {
    uint32_t key; ///< Of the widget held down, or 0.
    uint32_t scroller;
    int pointer;
    bool down, scrolling, dragging;
    ui_point_t start;
} capture_t;

/// The field that is being typed in.
typedef struct edit {
    uint32_t key; ///< Of the field, or 0.
    bool finished;
    bool all_selected; ///< Nothing has been typed yet, and typing replaces the text.
    int max_characters;
    int window_height; ///< When the field was last in view.
    char text[MAX_LINE_BYTES];
} edit_t;

typedef enum number_format {
    NUMBER_WHOLE,         ///< 10,000
    NUMBER_DECIMAL_POINT, ///< 1,250.5
    NUMBER_DECIMAL_COMMA  ///< 7,5
} number_format_t;

/// What a screen gets back when the one over it closes.
typedef struct screen_state {
    uint32_t focus;
    scroll_t scrolls[MAX_SCROLLS];
} screen_state_t;

struct ui {
    ui_theme_t theme;
    font_t *font;
    ui_frame_t frame;
    float scale, sample_scale;

    node_t nodes[MAX_NODES];
    int node_count;
    node_t *open; ///< The box that takes the next node, or null.
    ARRAY(mark_t) marks;
    char text[MAX_TEXT_BYTES];
    size_t text_used;
    bool overflowed; ///< The frame had too many nodes, or too much text.
    bool taking_keys, taking_tab, pressed;
    float shade;

    ARRAY(target_t) targets;
    ARRAY(request_t) requests;
    screen_state_t screen;
    ARRAY(screen_state_t) covered_screens;
    ui_point_t pointers[MAX_POINTERS];
    bool hovering; ///< The mouse, rather than a key or finger, was used last.
    capture_t capture;
    edit_t edit;
    bool focus_shown, shift_held;
    button_t held_direction; ///< A gamepad's, which does not repeat by itself.
    int held_by_pad;
    button_t stick_directions[MAX_GAMEPADS];
    float repeat_wait;

    char notice[MAX_LINE_BYTES];
    float notice_seconds;
    char fault[MAX_LINE_BYTES];
    canvas_t canvas;
};

// tree.c
uint32_t ui_key(const char *id);
float ui_pixels(const ui_t *ui, float points);
typeface_t ui_typeface(const ui_t *ui, ui_style_t style);
/// Adds a leaf to the open box.
node_t *ui_add(ui_t *ui, node_kind_t kind, ui_box_t box);
/// Adds a box and opens it.
node_t *ui_add_open(ui_t *ui, node_kind_t kind, ui_box_t box);
/// Whether the node is the outermost thing that shows at its place. A notice lies over the rest.
bool ui_is_top_level(const node_t *node);
/// Keeps text until the next frame.
const char *ui_keep_text(ui_t *ui, const char *format, va_list arguments);

// layout.c
/// Places every outermost box that has no area yet.
void ui_lay_out(ui_t *ui);

// targets.c
void ui_collect_targets(ui_t *ui);
const target_t *ui_find_target(const ui_t *ui, uint32_t key);
/// The topmost target with a role at a point, or null.
const target_t *ui_target_at(const ui_t *ui, ui_point_t at);
float *ui_scroll_offset(ui_t *ui, uint32_t key);
request_t *ui_request_for(ui_t *ui, uint32_t key);
/// What was asked of a widget; all zero if nothing was.
request_t ui_request_of(ui_t *ui, uint32_t key);
/// Scrolls a target into view, from the next frame on.
void ui_reveal(ui_t *ui, const target_t *target);

// edit.c
/// Takes a character or a press.
void ui_edit(edit_t *edit, const event_t *event);
bool ui_edit_number(const edit_t *edit, number_format_t format, double *out);

// pointers.c and keys.c
bool ui_handle_pointer(ui_t *ui, const event_t *event);
bool ui_handle_key(ui_t *ui, const event_t *event);
void ui_repeat_keys(ui_t *ui);
void ui_ensure_focus(ui_t *ui);

#endif
