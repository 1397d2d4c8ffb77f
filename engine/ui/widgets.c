// Buttons, switches, choices, sliders and fields, each built from boxes and text.
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// In points.
static const float label_width = 104, number_width = 66, line_height_points = 34;

enum {
    NUMBER_BYTES = 10
};

/// Steps of the arrow keys across a slider.
static const float slider_steps = 50;

void ui_take_keys(ui *screen) {
    screen->taking_keys = true;
}

static node *open_widget(ui *screen, ui_box box, role duty, skin finish) {
    node *widget = ui_add_open(screen, NODE_BOX, box);
    widget->role = duty;
    widget->skin = finish;
    widget->takes_keys = screen->taking_keys;
    widget->min_height = ui_pixels(screen, line_height_points);
    return widget;
}

/// The id of one part of a widget.
typedef struct part_id {
    char text[2 * ID_BYTES];
} part_id;

static part_id part(const char *id, const char *name) {
    part_id made;
    snprintf(made.text, sizeof made.text, "%s.%s", id, name);
    return made;
}

static node *add_leaf(ui *screen, node_kind kind, const char *id, float width, float height) {
    node *leaf = ui_add(screen, kind, (ui_box){.id = id});
    leaf->wanted = leaf->least = ui_pixels(screen, width);
    leaf->min_height = ui_pixels(screen, height);
    return leaf;
}

bool ui_open_button(ui *screen, const char *id, ui_look look, ui_box box) {
    bool chip = look == UI_CHIP || look == UI_SELECTED;
    box.id = id;
    node *opened = open_widget(screen, box, ROLE_PRESS, SKIN_BUTTON);
    opened->look = look;
    opened->min_height = ui_pixels(screen, chip ? CHIP_HEIGHT : WIDGET_HEIGHT);
    opened->padding = (ui_point){ui_pixels(screen, (chip ? 2.5f : 3.5f) * UI_STEP),
                                 ui_pixels(screen, (chip ? 1 : 2) * UI_STEP)};
    return ui_request_of(screen, opened->key).pressed;
}

bool ui_styled_button(ui *screen, const char *id, const char *label, ui_look look) {
    bool chip = look == UI_CHIP || look == UI_SELECTED;
    bool pressed = ui_open_button(screen, id, look, (ui_box){.align = UI_MIDDLE});
    color ink =
        look == UI_PRIMARY || look == UI_SELECTED ? screen->theme.on_accent : screen->theme.text;
    ui_tinted_text(screen, chip ? UI_CAPTION : UI_STRONG, ink, "%s", label);
    ui_close(screen);
    return pressed;
}

bool ui_button(ui *screen, const char *id, const char *label) {
    return ui_styled_button(screen, id, label, UI_PLAIN);
}

bool ui_switch(ui *screen, const char *id, const char *label, bool *value) {
    request asked = ui_request_of(
        screen, open_widget(screen, (ui_box){.id = id, .row = true}, ROLE_PRESS, SKIN_LINE)->key);
    *value ^= asked.pressed;
    ui_text(screen, UI_BODY, "%s", label);
    ui_spring(screen);
    add_leaf(screen, NODE_TOGGLE, NULL, 42, 24)->value = *value;
    ui_close(screen);
    return asked.pressed;
}

static int arrow(ui *screen, const char *id, int way) {
    node *added = add_leaf(screen, NODE_ARROW, part(id, way < 0 ? "previous" : "next").text,
                           CHIP_HEIGHT, CHIP_HEIGHT);
    added->role = ROLE_PRESS;
    added->skin = SKIN_BUTTON;
    added->value = (float)way;
    return ui_request_of(screen, added->key).pressed ? way : 0;
}

bool ui_choice(ui *screen, const char *id, const char *label, const char *const *options, int count,
               int *index) {
    request asked =
        ui_request_of(screen, open_widget(screen, (ui_box){.id = id, .row = true, .gap = UI_STEP},
                                          ROLE_STEPPER, SKIN_LINE)
                                  ->key);
    int step = asked.nudge + asked.pressed;
    if (label) {
        ui_text(screen, UI_BODY, "%s", label);
        ui_spring(screen);
    }
    step += arrow(screen, id, -1);
    // As wide as the widest option, so that the arrows stay under the pointer.
    float widest = 0, least;
    for (int i = 0; i < count; i++) {
        float width;
        measure_text(ui_typeface(screen, UI_STRONG), options[i], &width, &least);
        widest = fmaxf(widest, width);
    }
    UI_COLUMN(screen, .align = UI_MIDDLE, .grow = !label,
              .width = fmaxf(label_width, widest / screen->scale + 2 * UI_STEP)) {
        ui_text(screen, UI_STRONG, "%s", options[*index]);
    }
    step += arrow(screen, id, 1);
    ui_close(screen);
    *index = ((*index + step) % count + count) % count;
    return step != 0;
}

/// An edit that has just finished may belong to a field further on, so it keeps this frame.
static void start_edit(ui *screen, uint32_t key, const char *text, size_t room) {
    screen->next_field = screen->edit.finished ? key : 0;
    if (!screen->edit.finished) {
        screen->edit =
            (edit){.key = key, .fresh = true, .room = room < LINE_BYTES ? room : LINE_BYTES};
        snprintf(screen->edit.text, screen->edit.room, "%s", text);
    }
}

/// Shows `text` in a well, or what is being typed there. `start` begins typing, as a press does.
/// Returns the edit if it is this field's.
static edit *field(ui *screen, ui_box box, const char *text, size_t room, bool start) {
    node *well = open_widget(screen, box, ROLE_PRESS, SKIN_FIELD);
    well->takes_keys = false;
    well->min_height = ui_pixels(screen, CHIP_HEIGHT - UI_STEP);
    well->padding.x = ui_pixels(screen, 1.5f * UI_STEP);
    start |= ui_request_of(screen, well->key).pressed || screen->next_field == well->key;
    if (start && screen->edit.key != well->key) {
        start_edit(screen, well->key, text, room);
    }
    edit *editing = screen->edit.key == well->key ? &screen->edit : NULL;
    color ink = editing && editing->fresh ? screen->theme.accent : screen->theme.text;
    ui_tinted_text(screen, UI_CAPTION, ink, "%s%s", editing ? editing->text : text,
                   editing ? "|" : "");
    ui_close(screen);
    return editing;
}

static void add_label(ui *screen, const char *label) {
    UI_COLUMN(screen, .width = label_width) {
        ui_text(screen, UI_BODY, "%s", label);
    }
}

bool ui_text_field(ui *screen, const char *id, const char *label, char *text, size_t size) {
    request asked = ui_request_of(
        screen, open_widget(screen, (ui_box){.id = id, .row = true}, ROLE_PRESS, SKIN_LINE)->key);
    add_label(screen, label);
    edit *editing =
        field(screen, (ui_box){.id = part(id, "field").text, .grow = true, .width = label_width},
              text, size, asked.pressed && !asked.by_gamepad);
    ui_close(screen);
    if (!editing || strcmp(editing->text, text) == 0) {
        return false;
    }
    snprintf(text, size, "%s", editing->text);
    return true;
}

/// A range that spans two orders of magnitude is spread by ratio, so that small values get room.
static bool is_logarithmic(const ty_parameter *parameter) {
    return parameter->useful_min > 0 && parameter->useful_max >= 100 * parameter->useful_min;
}

static float slider_fraction(const ty_parameter *parameter, double value) {
    double low = (double)parameter->useful_min, high = (double)parameter->useful_max;
    value = fmin(high, fmax(low, value));
    return (float)(is_logarithmic(parameter) ? log(value / low) / log(high / low)
                                             : (value - low) / (high - low));
}

/// The value at a place on the slider, rounded to a number that reads well.
static double slider_value(const ty_parameter *parameter, float fraction) {
    double low = (double)parameter->useful_min, high = (double)parameter->useful_max;
    bool by_ratio = is_logarithmic(parameter);
    double value =
        by_ratio ? low * pow(high / low, (double)fraction) : low + (high - low) * (double)fraction;
    double step = pow(10, floor(log10(by_ratio ? value / 10 : (high - low) / 100)));
    step = parameter->kind == TY_PARAMETER_WHOLE ? fmax(step, 1) : step;
    return fmin(high, fmax(low, round(value / step) * step + 0.0));
}

static double nudged(const ty_parameter *parameter, double value, int steps) {
    float fraction = slider_fraction(parameter, value) + (float)steps / slider_steps;
    double moved = slider_value(parameter, fraction);
    if (parameter->kind == TY_PARAMETER_WHOLE && moved == value) {
        moved =
            fmin((double)parameter->useful_max, fmax((double)parameter->useful_min, value + steps));
    }
    return moved;
}

static void take_typed_number(ui *screen, const char *label, const ty_parameter *parameter,
                              void *values) {
    char *text = screen->edit.text, *comma = strchr(text, ','), *end;
    if (comma && parameter->kind == TY_PARAMETER_NUMBER && strlen(comma) != 4) {
        *comma = '.';
    }
    double typed = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] || ty_parameter_set(parameter, values, typed).error) {
        ui_notify(screen, ui_string(screen, screen->theme.out_of_range_string), label,
                  (double)parameter->min, (double)parameter->max);
    }
}

bool ui_parameter(ui *screen, const char *label, const ty_parameter *parameter, void *values) {
    const char *id = parameter->name;
    if (parameter->kind == TY_PARAMETER_SWITCH) {
        return ui_switch(screen, id, label, (bool *)((char *)values + parameter->offset));
    }
    double before = ty_parameter_get(parameter, values);
    request asked = ui_request_of(
        screen, open_widget(screen, (ui_box){.id = id, .row = true}, ROLE_STEPPER, SKIN_LINE)->key);
    add_label(screen, label);
    node *track = add_leaf(screen, NODE_SLIDER, part(id, "slider").text, 64, CHIP_HEIGHT);
    track->role = ROLE_DRAG;
    track->box.grow = true;
    request drag = ui_request_of(screen, track->key);
    if (drag.dragged || asked.nudge) {
        ty_parameter_set(parameter, values,
                         drag.dragged ? slider_value(parameter, drag.fraction)
                                      : nudged(parameter, before, asked.nudge));
    }
    double value = ty_parameter_get(parameter, values);
    track->value = slider_fraction(parameter, value);

    char text[16];
    snprintf(text, sizeof text, "%.*g",
             parameter->kind == TY_PARAMETER_WHOLE ? 7
             : fabs(value) < 100                   ? 3
                                                   : 5,
             value);
    edit *editing = field(
        screen, (ui_box){.id = part(id, "field").text, .align = UI_END, .width = number_width},
        text, NUMBER_BYTES, asked.pressed && !asked.by_gamepad);
    if (editing && editing->finished && editing->changed) {
        take_typed_number(screen, label, parameter, values);
    }
    ui_close(screen);
    return ty_parameter_get(parameter, values) != before;
}
