// The parade's prompts, in the words of the device in use.
#include "games/formations/parade/view.h"

prompt_t device_prompt(const game_context_t *context, const string_t *by_device,
                       const action_t *action) {
    prompt_t made;
    snprintf(made.text, sizeof made.text, ui_string(context->ui, by_device[context->input->device]),
             key_cap(context, action));
    return made;
}

/// While keys are doing the aiming, the prompt is the gamepad's, with the order's other key.
static prompt_t aiming_prompt(const parade_view_t *view, const game_context_t *context,
                              const string_t *by_device) {
    const input_t *in = context->input;
    button_t key = bindings_of(in->bindings, &ACTION_ORDER)->buttons[SLOT_OTHER_KEY];
    if (in->device != DEVICE_KEYBOARD || !key ||
        !(view->stroke.ring_shown || view->panel_has_keys)) {
        return device_prompt(context, by_device, &ACTION_ORDER);
    }
    prompt_t made;
    snprintf(made.text, sizeof made.text, ui_string(context->ui, by_device[DEVICE_GAMEPAD]),
             second_key_cap(context, &ACTION_ORDER));
    return made;
}

prompt_t parade_prompt(const parade_view_t *view, const game_context_t *context) {
    prompt_t made = {""};
    if (view->editor.drawing) {
        return aiming_prompt(view, context, STR_TEACH_DRAW);
    }
    int lesson = 0;
    while (lesson < PARADE_LESSON_COUNT && !lesson_is_due(context, lesson)) {
        lesson++;
    }
    switch (lesson) {
    case LESSON_VALUE:
        return device_prompt(context, STR_TEACH_VALUE, &ACTION_PANEL);
    case LESSON_ORDER:
        return aiming_prompt(view, context, STR_TEACH_ORDER);
    case LESSON_PRESETS:
        snprintf(made.text, sizeof made.text, "%s", ui_string(context->ui, STR_TEACH_PRESETS));
        return made;
    case LESSON_CAMERA:
        return device_prompt(context, STR_TEACH_CAMERA, &ACTION_CONFIRM);
    default:
        return made;
    }
}
