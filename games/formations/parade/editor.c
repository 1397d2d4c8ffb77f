// Checking each edit against what the company can take, and moving the sliders that sweep.
#include "games/formations/parade/editor.h"

#include "art/sounds.h"

#include <math.h>

static const float sweep_seconds = 14; ///< There and back.
static const float sweep_share = 0.6f; ///< Of a slider's span, so that the soldiers can keep up.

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

void editor_fit_sliders(editor_t *editor) {
    ty_parameter_span table = ty_shape_parameters(editor->formation.shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        float now = (float)ty_parameter_get(value, &editor->formation);
        editor->slider_tops[i] =
            now > value->useful_max ? fminf(ceilf(now * 1.2f), value->max) : value->useful_max;
    }
}

void editor_follow(editor_t *editor, const parade_company_t *company) {
    editor->company = company;
    if (!editor->changed && !same_formation(&editor->formation, &company->formation)) {
        editor->formation = company->formation;
        editor->head_count = company->units;
        editor->preset = -1;
        memcpy(editor->words, company->words, sizeof editor->words);
        editor_fit_sliders(editor);
    }
}

bool editor_change(editor_t *editor, const ty_formation *next, const game_context_t *context) {
    int count = parade_slot_count(editor->company, next);
    if (count) {
        editor->formation = *next;
        editor->changed = true;
        editor->head_count = count;
        editor->preset = -1;
        return true;
    }
    ty_formation at_origin = *next;
    at_origin.spread = at_origin.offset_x = at_origin.offset_z = 0;
    bool too_far = parade_slot_count(editor->company, &at_origin);
    ui_notify(context->ui,
              ui_string(context->ui, too_far ? STR_PARADE_TOO_FAR : STR_PARADE_TOO_MANY),
              group_digits(editor->company->capacity).text);
    sound_play(context->sounds, &SOUND_REFUSE, 1, 0, 1);
    return false;
}

bool editor_reshape(editor_t *editor, const ty_formation *next, const game_context_t *context) {
    int head_count = editor->head_count;
    bool taken = editor_change(editor, next, context);
    editor->head_count = head_count;
    editor_fit_sliders(editor);
    return taken;
}

void editor_pick_preset(editor_t *editor, preset_t preset, const game_context_t *context) {
    ty_formation next = editor->formation;
    apply_preset(&next, preset);
    editor_change(editor, &next, context);
    editor_fit_sliders(editor);
    editor_stop_sweeps(editor);
    editor->preset = (int)preset;
    editor->drawing = false;
}

/// A sweep starts from the present value, and covers the part of the slider round it.
void editor_toggle_sweep(editor_t *editor, const ty_parameter *slider, int index) {
    float value = (float)ty_parameter_get(slider, &editor->formation);
    float span = (slider->useful_max - slider->useful_min) * sweep_share;
    float low = ty_clamp(value - span / 2, slider->useful_min, slider->useful_max - span);
    editor->sweeps[index] =
        (sweep_t){.on = !editor->sweeps[index].on,
                  .low = low,
                  .high = low + span,
                  .angle = acosf(ty_clamp(1 - 2 * (value - low) / span, -1, 1))};
}

void editor_step_sweeps(editor_t *editor, const game_context_t *context) {
    ty_parameter_span table = ty_shape_parameters(editor->formation.shape);
    for (int i = 0; i < table.count; i++) {
        sweep_t *sweep = &editor->sweeps[i];
        if (sweep->on) {
            ty_formation next = editor->formation;
            sweep->angle += TY_TAU * TICK_SECONDS / sweep_seconds;
            float value = ty_lerp(sweep->low, sweep->high, (1 - cosf(sweep->angle)) / 2);
            value = table.items[i].kind == TY_PARAMETER_WHOLE ? roundf(value) : value;
            sweep->on = !ty_parameter_set(&table.items[i], &next, (double)value).error &&
                        editor_change(editor, &next, context);
        }
    }
}

void editor_stop_sweeps(editor_t *editor) {
    memset(editor->sweeps, 0, sizeof editor->sweeps);
}
