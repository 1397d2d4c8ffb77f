// Buttons, switches, choices, sliders and fields, each built from boxes and text.
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// In points.
static const float label_width = 104, number_width = 66, line_height_points = 34;

enum {
    MAX_NUMBER_CHARACTERS = 10,
    MAX_TEXT_CHARACTERS = (MAX_LINE_BYTES - 2) / 4
};

/// Steps of the arrow keys across a slider.
static const float slider_steps = 50;

static node_t *open_widget(ui_t *ui, ui_box_t box, role_t role, skin_t skin) {
    node_t *widget = ui_add_open(ui, NODE_BOX, box);
    widget->role = role;
    widget->skin = skin;
    widget->takes_keys = ui->taking_keys;
    widget->min_height = ui_pixels(ui, line_height_points);
    return widget;
}

/// The id of one part of a widget.
typedef struct part_id {
    char text[2 * MAX_ID_BYTES];
} part_id_t;

static part_id_t part(const char *id, const char *name) {
    part_id_t made;
    snprintf(made.text, sizeof made.text, "%s.%s", id, name);
    return made;
}

static node_t *add_leaf(ui_t *ui, node_kind_t kind, const char *id, float width, float height) {
    node_t *leaf = ui_add(ui, kind, (ui_box_t){.id = id});
    leaf->preferred_width = leaf->min_width = ui_pixels(ui, width);
    leaf->min_height = ui_pixels(ui, height);
    return leaf;
}

bool ui_open_button(ui_t *ui, const char *id, ui_look_t look, ui_box_t box) {
    bool chip = look == UI_CHIP || look == UI_SELECTED;
    box.id = id;
    node_t *opened = open_widget(ui, box, ROLE_PRESS, SKIN_BUTTON);
    opened->look = look;
    opened->min_height = ui_pixels(ui, chip ? CHIP_HEIGHT : WIDGET_HEIGHT);
    opened->padding = (ui_point_t){ui_pixels(ui, (chip ? 2.5f : 3.5f) * UI_STEP),
                                   ui_pixels(ui, (chip ? 1 : 2) * UI_STEP)};
    return ui_request_of(ui, opened->key).pressed;
}

bool ui_styled_button(ui_t *ui, const char *id, const char *label, ui_look_t look) {
    bool chip = look == UI_CHIP || look == UI_SELECTED;
    bool pressed = ui_open_button(ui, id, look, (ui_box_t){.align = UI_MIDDLE});
    color_t color =
        look == UI_PRIMARY || look == UI_SELECTED ? ui->theme.on_accent : ui->theme.text;
    ui_tinted_text(ui, chip ? UI_CAPTION : UI_STRONG, color, "%s", label);
    ui_close(ui);
    return pressed;
}

bool ui_button(ui_t *ui, const char *id, const char *label) {
    return ui_styled_button(ui, id, label, UI_PLAIN);
}

bool ui_switch(ui_t *ui, const char *id, const char *label, bool *value) {
    request_t request = ui_request_of(
        ui, open_widget(ui, (ui_box_t){.id = id, .row = true}, ROLE_PRESS, SKIN_LINE)->key);
    *value ^= request.pressed;
    ui_text(ui, UI_BODY, "%s", label);
    ui_spring(ui);
    add_leaf(ui, NODE_TOGGLE, NULL, 42, 24)->value = *value;
    ui_close(ui);
    return request.pressed;
}

/// It is dimmed if there is no option that way.
static int arrow(ui_t *ui, const char *id, int direction, bool at_end) {
    node_t *added = add_leaf(ui, NODE_ARROW, part(id, direction < 0 ? "previous" : "next").text,
                             CHIP_HEIGHT, CHIP_HEIGHT);
    added->role = ROLE_PRESS;
    added->skin = SKIN_BUTTON;
    added->value = (float)direction;
    added->box.fade = at_end ? 0.6f : 0;
    return ui_request_of(ui, added->key).pressed ? direction : 0;
}

bool ui_choice(ui_t *ui, const char *id, const char *label, const char *const *options, int count,
               int *index) {
    request_t request =
        ui_request_of(ui, open_widget(ui, (ui_box_t){.id = id, .row = true, .gap = UI_STEP},
                                      ROLE_STEPPER, SKIN_LINE)
                              ->key);
    int step = request.steps;
    if (label) {
        ui_text(ui, UI_BODY, "%s", label);
        ui_spring(ui);
    }
    step += arrow(ui, id, -1, *index == 0);
    // As wide as the widest option, so that the arrows stay under the pointer.
    float widest = 0, min_width;
    for (int i = 0; i < count; i++) {
        float width;
        measure_text(ui_typeface(ui, UI_STRONG), options[i], &width, &min_width);
        widest = fmaxf(widest, width);
    }
    UI_COLUMN(ui, .align = UI_MIDDLE, .grow = !label,
              .width = fmaxf(label_width, widest / ui->scale + 2 * UI_STEP)) {
        ui_text(ui, UI_STRONG, "%s", options[*index]);
    }
    step += arrow(ui, id, 1, *index == count - 1);
    ui_close(ui);
    int before = *index;
    *index = (int)fmin(count - 1, fmax(0, before + step));
    *index = (*index + request.pressed) % count;
    return *index != before;
}

/// Shows `text` in a field, or what is being typed there. `start` begins typing, as a press does.
/// Returns the edit if it is this field's.
static edit_t *field(ui_t *ui, ui_box_t box, const char *text, int max_characters, bool start) {
    node_t *well = open_widget(ui, box, ROLE_PRESS, SKIN_FIELD);
    well->takes_keys = false;
    well->min_height = ui_pixels(ui, CHIP_HEIGHT - UI_STEP);
    well->padding.x = ui_pixels(ui, 1.5f * UI_STEP);
    start |= ui_request_of(ui, well->key).pressed;
    if (start && ui->edit.key != well->key) {
        ui->edit = (edit_t){.key = well->key,
                            .all_selected = true,
                            .max_characters = max_characters,
                            .window_height = ui->frame.height};
        snprintf(ui->edit.text, sizeof ui->edit.text, "%s", text);
    }
    edit_t *editing = ui->edit.key == well->key ? &ui->edit : NULL;
    color_t color = editing && editing->all_selected ? ui->theme.accent : ui->theme.text;
    ui_tinted_text(ui, UI_CAPTION, color, "%s%s", editing ? editing->text : text,
                   editing ? "|" : "");
    ui_close(ui);
    return editing;
}

static void add_label(ui_t *ui, const char *label) {
    UI_COLUMN(ui, .width = label_width) {
        ui_text(ui, UI_BODY, "%s", label);
    }
}

bool ui_text_field(ui_t *ui, const char *id, const char *label, char *text, size_t size) {
    request_t request = ui_request_of(
        ui, open_widget(ui, (ui_box_t){.id = id, .row = true}, ROLE_PRESS, SKIN_LINE)->key);
    add_label(ui, label);
    edit_t *editing =
        field(ui, (ui_box_t){.id = part(id, "field").text, .grow = true, .width = label_width},
              text, MAX_TEXT_CHARACTERS, request.pressed && !request.by_gamepad);
    ui_close(ui);
    // The edit may be longer than `text` can hold, as it is while an input method spells a word
    // out.
    size_t length = editing ? utf8_prefix(editing->text, size - 1) : 0;
    if (!editing || (strlen(text) == length && memcmp(editing->text, text, length) == 0)) {
        return false;
    }
    snprintf(text, length + 1, "%s", editing->text);
    return true;
}

/// A range that spans two orders of magnitude gets a logarithmic slider.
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
    bool logarithmic = is_logarithmic(parameter);
    double value = logarithmic ? low * pow(high / low, (double)fraction)
                               : low + (high - low) * (double)fraction;
    double step = pow(10, floor(log10(logarithmic ? value / 10 : (high - low) / 100)));
    step = parameter->kind == TY_PARAMETER_WHOLE ? fmax(step, 1) : step;
    return fmin(high, fmax(low, round(value / step) * step + 0.0));
}

static double stepped(const ty_parameter *parameter, double value, int steps) {
    float fraction = slider_fraction(parameter, value) + (float)steps / slider_steps;
    double moved = slider_value(parameter, fraction);
    if (parameter->kind == TY_PARAMETER_WHOLE && moved == value) {
        moved =
            fmin((double)parameter->useful_max, fmax((double)parameter->useful_min, value + steps));
    }
    return moved;
}

static bool set_from_edit(const edit_t *edit, number_format_t format, const ty_parameter *parameter,
                          void *values) {
    double typed;
    return ui_edit_number(edit, format, &typed) &&
           !ty_parameter_set(parameter, values, typed).error;
}

/// A comma separates thousands if it can, as it does wherever the games print a number.
static void take_typed_number(ui_t *ui, const char *label, const ty_parameter *parameter,
                              void *values) {
    bool whole = parameter->kind == TY_PARAMETER_WHOLE;
    bool taken = whole ? set_from_edit(&ui->edit, NUMBER_WHOLE, parameter, values)
                       : set_from_edit(&ui->edit, NUMBER_DECIMAL_POINT, parameter, values) ||
                             set_from_edit(&ui->edit, NUMBER_DECIMAL_COMMA, parameter, values);
    if (!taken) {
        const char *message = whole ? ui->theme.not_whole_string : ui->theme.out_of_range_string;
        ui_notify(ui, ui_string(ui, message), label, (double)parameter->min,
                  (double)parameter->max);
    }
}

bool ui_parameter(ui_t *ui, const char *label, const ty_parameter *parameter, void *values) {
    const char *id = parameter->name;
    if (parameter->kind == TY_PARAMETER_SWITCH) {
        return ui_switch(ui, id, label, (bool *)((char *)values + parameter->offset));
    }
    double before = ty_parameter_get(parameter, values);
    request_t request = ui_request_of(
        ui, open_widget(ui, (ui_box_t){.id = id, .row = true}, ROLE_STEPPER, SKIN_LINE)->key);
    add_label(ui, label);
    node_t *track = add_leaf(ui, NODE_SLIDER, part(id, "slider").text, 64, CHIP_HEIGHT);
    track->role = ROLE_DRAG;
    track->box.grow = true;
    request_t drag = ui_request_of(ui, track->key);
    if (drag.dragged || request.steps) {
        ty_parameter_set(parameter, values,
                         drag.dragged ? slider_value(parameter, drag.fraction)
                                      : stepped(parameter, before, request.steps));
    }
    double value = ty_parameter_get(parameter, values);
    track->value = slider_fraction(parameter, value);

    char text[16];
    snprintf(text, sizeof text, "%.*g",
             parameter->kind == TY_PARAMETER_WHOLE ? 7
             : fabs(value) < 100                   ? 3
                                                   : 5,
             value);
    edit_t *editing =
        field(ui, (ui_box_t){.id = part(id, "field").text, .align = UI_END, .width = number_width},
              text, MAX_NUMBER_CHARACTERS, request.pressed && !request.by_gamepad);
    if (editing && editing->finished && !editing->all_selected) {
        take_typed_number(ui, label, parameter, values);
    }
    ui_close(ui);
    return ty_parameter_get(parameter, values) != before;
}
