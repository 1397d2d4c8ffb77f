// Inside the interface: the frame's tree of nodes, and what is remembered between frames.
#ifndef ENGINE_UI_TREE_H
#define ENGINE_UI_TREE_H

#include "engine/ui/host.h"
#include "engine/ui/typeset.h"

#include <stdarg.h>

enum {
    MAX_NODES = 2048,
    MAX_MARKS = 4096,
    MAX_TARGETS = 512,
    MAX_DEPTH = 32,
    MAX_SCROLLS = 8,
    MAX_REQUESTS = 32,
    TEXT_BYTES = 65536,
    LINE_BYTES = 512,
    ID_BYTES = 40,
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
} node_kind;

typedef enum skin {
    SKIN_NONE,
    SKIN_BUTTON,
    SKIN_LINE,
    SKIN_FIELD
} skin;

/// What a node does with pointers and keys.
typedef enum role {
    ROLE_NONE,
    ROLE_BLOCK,   ///< Only keeps pointers from the game.
    ROLE_PRESS,   ///< A button.
    ROLE_STEPPER, ///< Pressed, or nudged with left and right.
    ROLE_DRAG,    ///< A slider's track.
} role;

/// Lengths in a node are pixels, except those of `box`.
typedef struct node {
    node_kind kind;
    ui_box box;
    struct node *parent, *first, *last, *next;

    uint32_t key; ///< The id's hash; 0 for none.
    role role;
    bool takes_keys;
    skin skin;
    ui_look look;
    ui_point padding;
    float min_height;

    const char *text;
    ui_style style;
    color tint;
    float value;
    int first_mark, mark_count;

    float wanted, least;  ///< Widths: with no wrapping, and with as much as there can be.
    float content_height; ///< More than the area's where it scrolls.
    rect area;
    float clip_top, clip_bottom;
} node;

typedef enum mark_kind {
    MARK_RECT,
    MARK_LINE,
    MARK_TRIANGLE,
    MARK_TEXT
} mark_kind;

typedef struct mark {
    mark_kind kind;
    bool in_figure;
    ui_point a, b, c; ///< A rectangle is a corner and a size.
    float radius, thickness;
    color tint;
    ui_style style;
    const char *text;
} mark;

/// A node with an id or a role, as it was last laid out.
typedef struct target {
    uint32_t key;
    char id[ID_BYTES];
    role role;
    bool takes_keys, primary;
    rect area, visible;
    uint32_t scroller; ///< The key of the box that it scrolls in, or its own, or 0.
} target;

/// What the player asked of a widget since the last frame.
typedef struct request {
    uint32_t key;
    bool pressed, by_gamepad, dragged;
    int nudge;
    float fraction;
} request;

typedef struct scroll {
    uint32_t key;
    float offset;
    bool seen;
} scroll;

typedef struct grip {
    uint32_t key; ///< Of the widget held down, or 0.
    uint32_t scroller;
    int pointer;
    bool down, scrolling, dragging;
    ui_point start;
} grip;

typedef struct edit {
    uint32_t key;                  ///< Of the field, or 0.
    bool finished, fresh, changed; ///< While it is fresh, typing replaces all of the text.
    size_t room;
    char text[LINE_BYTES];
} edit;

struct ui {
    ui_theme theme;
    font *font;
    ui_frame frame;
    float scale;

    node nodes[MAX_NODES];
    int node_count;
    node *open[MAX_DEPTH];
    int depth;
    mark marks[MAX_MARKS];
    int mark_count;
    char text[TEXT_BYTES];
    size_t text_used;
    bool overflowed; ///< The frame held more than fits above.
    bool taking_keys, pressed;
    float shade;

    target targets[MAX_TARGETS];
    int target_count;
    request requests[MAX_REQUESTS];
    int request_count;
    scroll scrolls[MAX_SCROLLS];
    ui_point pointers[MAX_POINTERS];
    bool hovering; ///< The mouse, rather than a key or finger, was used last.
    grip grip;
    edit edit;
    uint32_t next_field; ///< Pressed while another field had yet to take what was typed, or 0.
    uint32_t focus;
    bool focus_shown;
    button held_direction; ///< A gamepad's, which does not repeat by itself.
    button stick_direction;
    float repeat_wait;

    char notice[LINE_BYTES];
    float notice_seconds;
    char fault[LINE_BYTES];
    canvas canvas;
};

// tree.c
uint32_t ui_key(const char *id);
float ui_pixels(const ui *screen, float points);
typeface ui_typeface(const ui *screen, ui_style style);
/// Adds a leaf to the open box.
node *ui_add(ui *screen, node_kind kind, ui_box box);
/// Adds a box and opens it.
node *ui_add_open(ui *screen, node_kind kind, ui_box box);
/// Keeps text until the next frame.
const char *ui_keep_text(ui *screen, const char *format, va_list arguments);

// layout.c
void ui_lay_out(ui *screen, node *outermost);

// targets.c
void ui_collect_targets(ui *screen);
const target *ui_find_target(const ui *screen, uint32_t key);
/// The topmost target with a role at a point, or null.
const target *ui_target_at(const ui *screen, ui_point at);
float *ui_scroll_offset(ui *screen, uint32_t key);
request *ui_request_for(ui *screen, uint32_t key);
/// What was asked of a widget; all zero if nothing was.
request ui_request_of(ui *screen, uint32_t key);

// pointers.c and keys.c
bool ui_handle_pointer(ui *screen, const event *happened);
bool ui_handle_key(ui *screen, const event *happened);
void ui_repeat_keys(ui *screen);
void ui_settle_focus(ui *screen);

#endif
