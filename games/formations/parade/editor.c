// Checking each edit against what the company can take, and moving the sliders that sweep.
#include "games/formations/parade/editor.h"

#include "art/lettering.h"
#include "art/sounds.h"
#include "formats/picture.h"

#include <math.h>

static const float sweep_seconds = 14; ///< There and back.
static const float sweep_share = 0.6f; ///< Of a slider's span, so that the soldiers can keep up.

float editor_brush_radius(const editor_t *editor) {
    const float rubber_size = 5; // In a wall's radii.
    float scale = roundf(sqrtf(site_before((ty_frame){0}, editor->company->area).scale));
    return WALL_RADIUS * scale * (editor->tool == TOOL_RUB ? rubber_size : 1);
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

/// Whole values count soldiers, so the capacity and the world's edge bound them.
static void find_limits(editor_t *editor) {
    ty_formation trial = editor->formation;
    ty_parameter_span table = ty_shape_parameters(trial.shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        double now = ty_parameter_get(value, &trial);
        editor->limits[i] = value->max;
        if (value->kind == TY_PARAMETER_WHOLE) {
            int fits = (int)now;
            for (int too_large = (int)value->max + 1; too_large - fits > 1;) {
                int middle = fits + (too_large - fits) / 2;
                expect_ok(ty_parameter_set(value, &trial, middle));
                *(parade_slot_count(editor->company, &trial) ? &fits : &too_large) = middle;
            }
            editor->limits[i] = (float)fits;
            expect_ok(ty_parameter_set(value, &trial, now));
        }
    }
}

void editor_follow(editor_t *editor, const parade_company_t *company) {
    bool another = editor->company != company;
    editor->company = company;
    if (another || (!editor->changed && !same_formation(&editor->formation, &company->formation))) {
        editor->formation = company->formation;
        editor->head_count = company->units;
        editor->preset = -1;
        memcpy(editor->words, company->words, sizeof editor->words);
        editor_fit_sliders(editor);
        find_limits(editor);
    }
}

bool editor_change(editor_t *editor, const ty_formation *next, const game_context_t *context) {
    int count = parade_slot_count(editor->company, next);
    if (count) {
        editor->formation = *next;
        editor->changed = true;
        editor->head_count = count;
        editor->preset = -1;
        find_limits(editor);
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

void editor_pick_shape(editor_t *editor, ty_shape shape, const game_context_t *context) {
    ty_formation next = editor->formation;
    pick_shape(&next, shape, editor->head_count, editor->company->capacity);
    editor_reshape(editor, &next, context);
    editor_stop_sweeps(editor);
    editor->tool = shape == TY_SHAPE_PATH ? TOOL_PATH : TOOL_ORDER;
}

/// The company grows to the mask's own amount if it has fewer, as far as its capacity allows.
static void form_mask(editor_t *editor, const ty_mask_shape *mask, const game_context_t *context) {
    ty_formation next = editor->formation;
    int amount = editor->head_count > mask->amount ? editor->head_count : mask->amount;
    next.shape = TY_SHAPE_MASK;
    next.mask.mask = mask->mask;
    next.mask.amount = amount < editor->company->capacity ? amount : editor->company->capacity;
    editor->words_changed = editor_reshape(editor, &next, context);
    editor_stop_sweeps(editor);
    editor->tool = TOOL_ORDER;
}

void editor_spell(editor_t *editor, const game_context_t *context) {
    text_mask_t letters = text_to_mask(editor->words);
    if (letters.missing) {
        ui_notify(context->ui, "%s", ui_string(context->ui, STR_PARADE_NO_GLYPH));
    } else if (letters.shape.amount) {
        form_mask(editor, &letters.shape, context);
    }
}

void editor_open_picture(editor_t *editor, const char *path, const game_context_t *context) {
    static const string_t refusals[] = {[PICTURE_UNREADABLE] = STR_PICTURE_UNREADABLE,
                                        [PICTURE_NOT_PNG] = STR_PICTURE_NOT_PNG,
                                        [PICTURE_DAMAGED] = STR_PICTURE_DAMAGED,
                                        [PICTURE_TOO_LARGE] = STR_PICTURE_TOO_LARGE,
                                        [PICTURE_BLANK] = STR_PICTURE_BLANK};
    ty_mask_shape silhouette = {.amount = SILHOUETTE_AMOUNT};
    picture_status_t status = picture_read_silhouette(path, &silhouette.mask, &(problem_t){0});
    if (status == PICTURE_OK) {
        memset(editor->words, 0, sizeof editor->words);
        form_mask(editor, &silhouette, context);
    } else {
        ui_notify(context->ui, "%s", ui_string(context->ui, refusals[status]));
        sound_play(context->sounds, &SOUND_REFUSE, 1, 0, 1);
    }
}

void editor_pick_preset(editor_t *editor, preset_t preset, const game_context_t *context) {
    ty_formation next = editor->formation;
    apply_preset(&next, preset);
    editor_change(editor, &next, context);
    editor_fit_sliders(editor);
    editor_stop_sweeps(editor);
    editor->preset = (int)preset;
    editor->tool = TOOL_ORDER;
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
