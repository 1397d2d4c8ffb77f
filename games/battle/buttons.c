// The HUD's buttons: time and the camera, the regiments' cards, and their shapes.
#include "art/theme.h"
#include "games/battle/view.h"

typedef struct icon_button {
    const char *id;
    icon_t icon;
    string_t label;
    const action_t *action; ///< What it taps, and shows the key of. May be null.
    bool on, dimmed;
    bool prompted; ///< The prompt asks for it, so it is circled, and labelled in any window.
} icon_button_t;

/// Whether there is room for words on the buttons.
static bool is_roomy(const ui_t *ui) {
    return ui_width(ui) > 900 && !ui_is_short(ui);
}

/// Empty if the device in use has no button for it.
static const char *key_of(const game_context_t *context, const action_t *action) {
    const input_t *in = context->input;
    bool has_key =
        action && in->device != DEVICE_TOUCH && bindings_prompt(in->bindings, action, in->device);
    return has_key ? key_cap(context, action) : "";
}

static bool show_button(const game_context_t *context, icon_button_t button) {
    ui_t *ui = context->ui;
    const float size = 22;
    color_t ink = button.on ? THEME.on_accent : THEME.text;
    bool pressed =
        ui_open_button(ui, button.id, button.on ? UI_SELECTED : UI_CHIP,
                       (ui_box_t){.align = UI_MIDDLE, .gap = 2, .fade = button.dimmed ? 0.5f : 0});
    UI_ROW(ui, .gap = UI_STEP) {
        UI_FIGURE_BOX(ui, NULL, size, size + UI_STEP) {
            mark_icon(ui, button.icon, (rect_t){0, UI_STEP / 2, size, size}, ink);
            if (button.prompted) {
                ui_mark_ring(ui, (ui_point_t){size / 2, (size + UI_STEP) / 2}, 0.72f * size, 2.5f,
                             THEME.accent);
            }
        }
        if (is_roomy(ui) && *key_of(context, button.action)) {
            ui_text(ui, UI_CAPTION, "%s", key_of(context, button.action));
        }
    }
    if (is_roomy(ui) || button.prompted) {
        ui_tinted_text(ui, UI_CAPTION, ink, "%s", ui_string(ui, button.label));
    }
    ui_close(ui);
    if (pressed && button.action) {
        input_tap(context->input, button.action);
    }
    return pressed;
}

void battle_time_buttons(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    UI_ROW(context->ui, .id = "time", .gap = UI_STEP) {
        if (!context->watching) {
            show_button(context, (icon_button_t){"stop_time", ICON_HOURGLASS, STR_ACTION_STOP_TIME,
                                                 &ACTION_STOP_TIME, .on = view->time_stopped});
            show_button(context, (icon_button_t){"hurry", ICON_HURRY, STR_ACTION_HURRY,
                                                 &ACTION_HURRY, .on = view->hurrying});
            show_button(context,
                        (icon_button_t){"rewind", ICON_REWIND, STR_ACTION_REWIND, &ACTION_REWIND,
                                        .dimmed = !battle_can_rewind(battle)});
        }
        show_button(context, (icon_button_t){"camera", ICON_EYE, STR_ACTION_CAMERA, &ACTION_CAMERA,
                                             .on = !view->orbit.following});
    }
}

static void show_card(const battle_view_t *view, const battle_t *battle,
                      const game_context_t *context, int index) {
    ui_t *ui = context->ui;
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, index);
    bool selected = is_selected(view, SIDE_PLAYER, index);
    bool has_key = is_roomy(ui) && context->input->device == DEVICE_KEYBOARD;
    bool is_large = is_roomy(ui) && !has_key;
    float width = is_large ? 26 : 19, height = is_large ? 42 : 30;
    char id[24];
    snprintf(id, sizeof id, "card.%d", index + 1);
    if (ui_open_button(ui, id, selected ? UI_SELECTED : UI_CHIP,
                       (ui_box_t){.align = UI_MIDDLE,
                                  .gap = 2,
                                  .fade = regiment->state == REGIMENT_ABSENT ? 0.7f : 0})) {
        input_tap(context->input, &REGIMENT_ACTIONS[index]);
    }
    UI_FIGURE_BOX(ui, NULL, width, height) {
        battle_mark_banner(ui, view, battle, (pick_t){SIDE_PLAYER, index},
                           (rect_t){0, 0, width, height});
    }
    if (has_key) {
        ui_text(ui, UI_CAPTION, "%s", key_of(context, &REGIMENT_ACTIONS[index]));
    }
    ui_close(ui);
}

/// Whether there is a selection, and all of it is in this shape.
static bool is_formed(const battle_view_t *view, const battle_t *battle, int shape) {
    bool formed = view->selected != 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        formed &= !is_selected(view, SIDE_PLAYER, i) ||
                  (int)regiment_of(battle, SIDE_PLAYER, i)->layout.shape == shape;
    }
    return formed;
}

static void show_commands(battle_view_t *view, const battle_t *battle,
                          const game_context_t *context) {
    const action_t *prompted = battle_prompted_action(view, battle, context);
    for (int shape = 0; shape < REGIMENT_SHAPE_COUNT; shape++) {
        const action_t *action = &SHAPE_ACTIONS[shape];
        show_button(context, (icon_button_t){action->name, ICON_LINE + (icon_t)shape, action->title,
                                             action, is_formed(view, battle, shape),
                                             !view->selected, action == prompted});
    }
    show_button(context, (icon_button_t){"halt", ICON_HALT, STR_ACTION_HALT, &ACTION_HALT,
                                         .dimmed = !view->selected});
    bool queues = view->queues || context->input->buttons[BUTTON_SHIFT].held;
    if (show_button(context,
                    (icon_button_t){"queue", ICON_QUEUE, STR_BATTLE_QUEUE, .on = queues})) {
        view->queues = !view->queues;
        view->panel_has_keys = false;
    }
}

void battle_command_bar(battle_view_t *view, const battle_t *battle,
                        const game_context_t *context) {
    ui_t *ui = context->ui;
    UI_ROW(ui, .id = "commands", .panel = true, .wrap = true,
           .gap = ui_is_narrow(ui) ? UI_STEP : 3 * UI_STEP) {
        UI_ROW(ui, .wrap = true, .gap = UI_STEP) {
            show_commands(view, battle, context);
        }
        UI_ROW(ui, .wrap = true, .gap = UI_STEP) {
            for (int i = 0; i < battle->fight.sides[SIDE_PLAYER].regiment_count; i++) {
                show_card(view, battle, context, i);
            }
            show_button(context,
                        (icon_button_t){"all", ICON_ALL, STR_BATTLE_ALL, &ACTION_ALL_REGIMENTS});
        }
    }
}
