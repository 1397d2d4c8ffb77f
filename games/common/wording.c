// Formatting prompts and counts.
#include "games/common/wording.h"

prompt_t device_prompt(const game_context_t *context, const string_t *by_device,
                       const action_t *action, bool aiming) {
    bool by_key = aiming && context->input->device == DEVICE_KEYBOARD &&
                  bindings_of(context->input->bindings, action)->buttons[SLOT_OTHER_KEY];
    prompt_t made;
    snprintf(made.text, sizeof made.text,
             ui_string(context->ui, by_device[by_key ? DEVICE_GAMEPAD : context->input->device]),
             (by_key ? second_key_cap : key_cap)(context, action));
    return made;
}

grouped_t group_digits(int count) {
    grouped_t made;
    if (count >= 1000000) {
        snprintf(made.text, sizeof made.text, "%d,%03d,%03d", count / 1000000, count / 1000 % 1000,
                 count % 1000);
    } else {
        snprintf(made.text, sizeof made.text, count >= 1000 ? "%d,%03d" : "%.0d%d", count / 1000,
                 count % 1000);
    }
    return made;
}
