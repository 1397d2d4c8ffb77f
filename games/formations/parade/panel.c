// The parade's panel: shapes and their sliders, presets, and commands.
#include "art/theme.h"
#include "formats/points_writer.h"
#include "games/formations/parade/view.h"

static const float sheet_share = 0.42f; ///< Of a narrow window's height.

/// What each part of the panel needs.
typedef struct panel {
    parade_view_t *view;
    const parade_t *rules;
    const game_context_t *context;
    ui_t *ui;
} panel_t;

typedef struct widget_id {
    char text[48];
} widget_id_t;

static widget_id_t numbered(const char *name, int number) {
    widget_id_t id;
    snprintf(id.text, sizeof id.text, "%s.%d", name, number);
    return id;
}

static void sketch_formation(sketch_t *picture, const ty_formation *formation) {
    expect_ok(ty_formation_count(formation, &picture->count));
    expect_ok(ty_formation_slots(formation, MAX_SKETCH_DOTS, picture->dots));
}

void parade_sketch_buttons(parade_view_t *view) {
    static const ty_path wave = {5, {{-4, 2}, {-2, -2}, {0, 0}, {2, 2}, {4, -2}}};
    static const ty_mask letter = {{{0x1f}, {0x4}, {0x4}, {0x4}, {0x4}}};
    ty_formation small = ty_formation_default();
    small.box.depth = small.wedge.depth = 4;
    small.radial.radius = 2;
    small.line.amount = 7;
    small.arc = (ty_arc_shape){.amount = 9, .ranks = 1, .radius = 3, .angle = TY_PI};
    small.disc.amount = 24;
    small.path = (ty_path_shape){.amount = 13, .ranks = 1, .scale = 0.85f, .path = wave};
    small.mask = (ty_mask_shape){.amount = 9, .mask = letter};
    for (int shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        small.shape = (ty_shape)shape;
        sketch_formation(&view->shape_sketches[shape], &small);
    }
    for (int which = 0; which < PRESET_COUNT; which++) {
        apply_preset(&small, (preset_t)which);
        if (which >= PRESET_COHORT) { // An army is drawn with fewer.
            expect_ok(ty_formation_fit(&small, MAX_SKETCH_DOTS / (PRESET_COUNT - which)));
        }
        sketch_formation(&view->preset_sketches[which], &small);
    }
}

/// Returns the shape that was pressed, or the present one.
static ty_shape shape_picker(panel_t *p) {
    const unsigned per_row = 4;
    ty_shape present = p->view->editor.formation.shape, picked = present;
    for (ty_shape first = 0; first < TY_SHAPE_COUNT; first += per_row) {
        UI_ROW(p->ui, .gap = UI_STEP) {
            for (ty_shape shape = first; shape < first + per_row; shape++) {
                if (sketch_button(p->ui, ty_shape_name(shape), &p->view->shape_sketches[shape], 24,
                                  ui_string(p->ui, STR_SHAPES[shape]), shape == present)) {
                    picked = shape;
                }
            }
        }
    }
    return picked;
}

static bool sweep_button(ui_t *ui, const char *name, bool on) {
    widget_id_t id;
    snprintf(id.text, sizeof id.text, "%s.sweep", name);
    bool pressed = ui_open_button(ui, id.text, on ? UI_SELECTED : UI_CHIP, (ui_box_t){0});
    color_t ink = on ? THEME.on_accent : THEME.text;
    UI_FIGURE_BOX(ui, NULL, 14, 10) {
        ui_mark_triangle(ui, (ui_point_t){0, 5}, (ui_point_t){6, 0}, (ui_point_t){6, 10}, ink);
        ui_mark_triangle(ui, (ui_point_t){14, 5}, (ui_point_t){8, 0}, (ui_point_t){8, 10}, ink);
    }
    ui_close(ui);
    return pressed;
}

static void value_row(panel_t *p, const ty_parameter *value, int index) {
    parade_view_t *view = p->view;
    sweep_t *sweep = &view->editor.sweeps[index];
    ty_parameter slider = *value;
    slider.max = view->editor.limits[index];
    slider.useful_max = fminf(view->editor.slider_tops[index], slider.max);
    ty_formation next = view->editor.formation;
    UI_ROW(p->ui, .gap = UI_STEP) {
        UI_COLUMN(p->ui, .grow = true) {
            const char *label = ui_string(p->ui, STR_SHAPE_VALUES[shape_value_index(value)]);
            if (ui_parameter(p->ui, label, &slider, &next) &&
                editor_change(&view->editor, &next, p->context)) {
                sweep->on = false;
                if (ty_parameter_get(value, &next) > (double)slider.useful_max) {
                    editor_fit_sliders(&view->editor);
                }
            }
        }
        if (value->kind != TY_PARAMETER_SWITCH && sweep_button(p->ui, value->name, sweep->on)) {
            editor_toggle_sweep(&view->editor, &slider, index);
        }
    }
}

static void mask_fields(panel_t *p) {
    editor_t *editor = &p->view->editor;
    if (ui_text_field(p->ui, "words", ui_string(p->ui, STR_PARADE_WORDS), editor->words,
                      sizeof editor->words)) {
        editor_spell(editor, p->context);
    }
    *p->context->pick_file |=
        ui_styled_button(p->ui, "picture", ui_string(p->ui, STR_PARADE_PICTURE), UI_CHIP);
}

/// A chip that shares the width of its row.
static bool wide_chip(ui_t *ui, const char *id, const char *label, bool selected) {
    bool pressed = false;
    UI_COLUMN(ui, .grow = true) {
        pressed = ui_styled_button(ui, id, label, selected ? UI_SELECTED : UI_CHIP);
    }
    return pressed;
}

/// Takes up a tool, and hands the keys back to the field, or puts it down again.
static void tool_button(panel_t *p, const char *id, string_t label, tool_t tool) {
    parade_view_t *view = p->view;
    bool in_hand = view->editor.tool == tool;
    if (wide_chip(p->ui, id, ui_string(p->ui, label), in_hand)) {
        view->editor.tool = in_hand ? TOOL_ORDER : tool;
        view->stroke.ring_shown |= view->panel_has_keys;
        view->panel_has_keys &= in_hand;
    }
}

static void shape_tab(panel_t *p) {
    parade_view_t *view = p->view;
    ty_shape picked = shape_picker(p);
    if (view->editor.formation.shape == TY_SHAPE_MASK) {
        mask_fields(p);
    } else if (view->editor.formation.shape == TY_SHAPE_PATH) {
        UI_ROW(p->ui, .tight = true) {
            tool_button(p, "draw", STR_PARADE_DRAW, TOOL_PATH);
        }
    }
    ty_parameter_span table = ty_shape_parameters(view->editor.formation.shape);
    for (int i = 0; i < table.count; i++) {
        if (table.items[i].offset == offsetof(ty_formation, noise)) {
            ui_rule(p->ui);
        }
        value_row(p, &table.items[i], i);
    }
    // Last, so that a number which was being typed for the old shape is still taken.
    if (picked != view->editor.formation.shape) {
        editor_pick_shape(&view->editor, picked, p->context);
    }
}

static void presets_tab(panel_t *p) {
    const int per_row = 3;
    for (int first = 0; first < PRESET_COUNT; first += per_row) {
        UI_ROW(p->ui, .gap = UI_STEP) {
            for (int i = first; i < first + per_row; i++) {
                if (sketch_button(p->ui, numbered("preset", i).text, &p->view->preset_sketches[i],
                                  52, ui_string(p->ui, STR_PRESETS[i]),
                                  p->view->editor.preset == i)) {
                    editor_pick_preset(&p->view->editor, (preset_t)i, p->context);
                    p->view->orbit.following = true;
                }
            }
        }
    }
}

static void layout_choice(ui_t *ui, const char *id, string_t label, const string_t *titles,
                          int present, int *asked) {
    _Static_assert((int)WALL_LAYOUT_COUNT == (int)GROUND_LAYOUT_COUNT, "one row suits both");
    ui_text(ui, UI_CAPTION, "%s", ui_string(ui, label));
    UI_ROW(ui, .gap = UI_STEP, .wrap = true) {
        for (int i = 0; i < WALL_LAYOUT_COUNT; i++) {
            if (ui_styled_button(ui, numbered(id, i).text, ui_string(ui, titles[i]),
                                 i == present ? UI_SELECTED : UI_CHIP)) {
                *asked = CHOICE(i);
            }
        }
    }
}

static void field_tab(panel_t *p) {
    const field_plan_t *plan = &p->rules->field.plan;
    UI_ROW(p->ui, .gap = UI_STEP) {
        tool_button(p, "paint", STR_PARADE_PAINT, TOOL_PAINT);
        tool_button(p, "rub", STR_PARADE_RUB, TOOL_RUB);
    }
    layout_choice(p->ui, "ground", STR_PARADE_GROUND, STR_GROUNDS, (int)plan->ground,
                  &p->view->asked.ground);
    layout_choice(p->ui, "walls", STR_PARADE_WALLS, STR_WALLS, (int)plan->walls,
                  &p->view->asked.walls);
}

static void company_tab(panel_t *p) {
    ui_t *ui = p->ui;
    parade_intent_t *asked = &p->view->asked;
    bool two = parade_company_count(p->rules) == 2;
    bool in_order = p->rules->matching == TY_MATCH_IN_ORDER;
    if (ui_switch(ui, "second", ui_string(ui, STR_PARADE_SECOND), &two)) {
        asked->companies = two ? 2 : 1;
    }
    if (parade_company_count(p->rules) == 2) {
        UI_ROW(ui, .gap = UI_STEP) {
            for (int i = 0; i < PARADE_COMPANIES; i++) {
                if (wide_chip(ui, numbered("company", i).text, ui_string(ui, STR_COMPANIES[i]),
                              p->rules->selected == i)) {
                    asked->company = CHOICE(i);
                }
            }
            asked->cross |= wide_chip(ui, "cross", ui_string(ui, STR_PARADE_CROSS), false);
        }
    }
    ui_switch(ui, "queue", ui_string(ui, STR_PARADE_QUEUE), &p->view->queues);
    ui_rule(ui);
    ui_switch(ui, "lines", ui_string(ui, STR_PARADE_LINES), &p->view->show_lines);
    if (ui_switch(ui, "in_order", ui_string(ui, STR_PARADE_IN_ORDER), &in_order)) {
        asked->matching = CHOICE(in_order ? TY_MATCH_IN_ORDER : TY_MATCH_NEAREST);
    }
    ui_rule(ui);
    UI_ROW(ui, .gap = UI_STEP) {
        static const char *const labels[POINTS_FORMAT_COUNT] = {"CSV", "JSON", "SVG"};
        ui_text(ui, UI_BODY, "%s", ui_string(ui, STR_PARADE_EXPORT));
        ui_spring(ui);
        for (int format = 0; format < POINTS_FORMAT_COUNT; format++) {
            if (ui_styled_button(ui, points_format_names[format], labels[format], UI_CHIP)) {
                parade_export(p->rules, p->view->orbit.yaw, format, ui);
            }
        }
    }
    ui_rule(ui);
    ui_text(ui, UI_CAPTION, "%s",
            device_prompt(p->context, STR_TEACH_ORDER, &ACTION_ORDER, false).text);
    ui_text(ui, UI_CAPTION, "%s",
            device_prompt(p->context, STR_TEACH_CAMERA, &ACTION_CONFIRM, false).text);
}

/// Pressing the open tab folds the panel away. Leaving a tab puts down its tool.
static void tab_row(panel_t *p) {
    parade_view_t *view = p->view;
    UI_ROW(p->ui, .gap = UI_STEP) {
        for (int i = 0; i < TAB_COUNT; i++) {
            bool open = (int)view->tab == i && !view->folded;
            if (wide_chip(p->ui, numbered("tab", i).text, ui_string(p->ui, STR_TABS[i]), open)) {
                view->folded = open;
                view->editor.tool = (int)view->tab == i ? view->editor.tool : TOOL_ORDER;
                view->tab = (panel_tab_t)i;
            }
        }
    }
}

void parade_panel(parade_view_t *view, const parade_t *rules, const game_context_t *context) {
    static void (*const tabs[TAB_COUNT])(panel_t *) = {shape_tab, presets_tab, company_tab,
                                                       field_tab};
    ui_t *ui = context->ui;
    panel_t p = {view, rules, context, ui};
    bool sheet = parade_panel_is_sheet(context);
    float points = 1 / ui_scale(ui);
    UI_COLUMN(ui, .id = "panel", .anchor = sheet ? UI_BOTTOM : UI_TOP_LEFT, .panel = true,
              .width = sheet ? (float)context->width * points : parade_panel_width(ui),
              .max_height = sheet ? (float)context->height * points * sheet_share : 0) {
        // A new tab shows from the next frame, so that a number being typed on this one is taken.
        panel_tab_t tab = view->tab;
        bool folded = view->folded;
        tab_row(&p);
        if (!folded) {
            ui_rule(ui);
            UI_COLUMN(ui, .id = numbered("page", (int)tab).text, .scroll = true, .gap = UI_STEP) {
                tabs[tab](&p);
            }
        }
    }
}
