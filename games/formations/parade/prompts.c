// The parade's prompts, in the words of the device in use.
#include "games/formations/parade/view.h"

prompt_t parade_prompt(const parade_view_t *view, const game_context_t *context) {
    static const string_t presets[] = {STR_TEACH_PRESETS, STR_TEACH_PRESETS, STR_TEACH_PRESETS};
    bool aiming = view->stroke.ring_shown || view->panel_has_keys;
    static const string_t *const tools[] = {
        [TOOL_PATH] = STR_TEACH_DRAW, [TOOL_PAINT] = STR_TEACH_PAINT, [TOOL_RUB] = STR_TEACH_RUB};
    if (view->editor.tool != TOOL_ORDER) {
        return device_prompt(context, tools[view->editor.tool], &ACTION_ORDER, aiming);
    }
    if (lesson_is_due(context, LESSON_VALUE)) {
        return device_prompt(context, STR_TEACH_VALUE, &ACTION_PANEL, false);
    }
    if (lesson_is_due(context, LESSON_ORDER)) {
        return device_prompt(context, STR_TEACH_ORDER, &ACTION_ORDER, aiming);
    }
    if (lesson_is_due(context, LESSON_PRESETS)) {
        return device_prompt(context, presets, &ACTION_PANEL, false);
    }
    return lesson_is_due(context, LESSON_CAMERA)
               ? device_prompt(context, STR_TEACH_CAMERA, &ACTION_CONFIRM, false)
               : (prompt_t){""};
}
