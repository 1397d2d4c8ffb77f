// The parade's stage: opening it, and following each tick with strides and sound.
#include "games/formations/parade_stage.h"

#include "art/sounds.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETTLE_TICKS = 40, ///< After the last step, by when every stride has eased to a stand.
    DRUM_TICKS = 9,    ///< The least time between beats while a slider moves.
    LONG_AGO = -1000
};

static const float follow_share = 0.06f, scenery_share = 0.01f; ///< Of the way, each tick.

/// Takes in every soldier, his slot, and where his company is bound.
static void measure_subject(parade_stage_t *stage, const parade_t *rules,
                            const ty_crowd_view *units) {
    outline_t subject = NO_OUTLINE;
    for (int i = 0; i < units->count; i++) {
        outline_add(&subject, (ty_vec2){units->x[i], units->z[i]});
        outline_add(&subject, (ty_vec2){units->slot_x[i], units->slot_z[i]});
    }
    for (int i = 0; i < parade_company_count(rules); i++) {
        const parade_company_t *company = &rules->companies[i];
        for (int corner = 0; company->report.marching && corner < 4; corner++) {
            outline_add(&subject, ty_company_to_ground(company->ranks, company->report.order,
                                                       extent_corner(company->area, corner)));
        }
    }
    if (rules->walls.count > 0) {
        outline_add(&subject, rules->walls.beyond);
    }
    stage->subject = subject;
}

/// The scenery gives way at once, and comes back slowly.
static void clear_ground(parade_stage_t *stage, const parade_walls_t *walls, float share) {
    extent_t *ground = &stage->ground;
    extent_t needed = stage->subject.square;
    for (int i = 0; i < walls->count; i++) {
        extent_add(&needed, walls->items[i].from);
        extent_add(&needed, walls->items[i].to);
    }
    ground->min = ty_vec2_lerp(ground->min, needed.min, share);
    ground->max = ty_vec2_lerp(ground->max, needed.max, share);
    extent_add(ground, needed.min);
    extent_add(ground, needed.max);
}

parade_stage_t *parade_open(const parade_t *rules, const game_context_t *context) {
    parade_stage_t *stage = calloc(1, sizeof *stage);
    if (!stage) {
        return NULL;
    }
    size_t handles = (size_t)rules->capacity;
    stage->gaits = calloc(handles, sizeof *stage->gaits);
    stage->soldiers = malloc(PARADE_COMPANIES * handles * sizeof *stage->soldiers);
    stage->plan.slots = malloc((size_t)rules->companies[0].capacity * sizeof *stage->plan.slots);
    if (!stage->gaits || !stage->soldiers || !stage->plan.slots) {
        parade_close(stage);
        return NULL;
    }
    const parade_company_t *company = &rules->companies[rules->selected];
    stage->wanted = company->formation;
    stage->head_count = company->units;
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    measure_subject(stage, rules, &units);
    stage->preset = -1;
    stage->lesson = context->teach ? LESSON_VALUE : LESSONS_DONE;
    stage->view = stage->previous_view = orbit_default();
    stage->ordered_at = stage->drummed_at = stage->rested_at = LONG_AGO;
    parade_fit_sliders(stage);
    parade_sketch_buttons(stage);
    return stage;
}

void parade_close(parade_stage_t *stage) {
    if (stage) {
        free(stage->gaits);
        free(stage->soldiers);
        free(stage->plan.slots);
        free(stage);
    }
}

bool parade_want(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                 const ty_formation *next, bool rounded) {
    const parade_company_t *company = &rules->companies[rules->selected];
    int count = 0;
    if (!parade_refusal(company, next, &count)) {
        stage->wanted = *next;
        stage->wanted_changed = true;
        stage->head_count = rounded ? stage->head_count : count;
        stage->preset = -1;
        return true;
    }
    ty_formation at_origin = *next;
    at_origin.spread = at_origin.offset_x = at_origin.offset_z = 0;
    bool too_many = parade_refusal(company, &at_origin, &count);
    ui_notify(context->ui,
              ui_string(context->ui, too_many ? STR_PARADE_TOO_MANY : STR_PARADE_TOO_FAR),
              group_digits(company->capacity).text);
    sound_play(context->sounds, SOUND_REFUSE, 1, 0, 1);
    return false;
}

void parade_pick_preset(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                        preset_t which) {
    ty_formation next = stage->wanted;
    apply_preset(&next, which);
    parade_want(stage, rules, context, &next, false);
    parade_fit_sliders(stage);
    stage->preset = (int)which;
    stage->ready_to_draw = false;
    stage->view.following = true;
    stage->lesson += stage->lesson == LESSON_PRESETS;
    parade_stop_sweeps(stage);
}

void parade_stop_sweeps(parade_stage_t *stage) {
    for (int i = 0; i < MOST_SHAPE_VALUES; i++) {
        stage->sweeps[i].on = false;
    }
}

static void answer_events(parade_stage_t *stage, const parade_t *rules,
                          const game_context_t *context) {
    parade_events_t events = rules->events;
    if (events.reformed && stage->ticks - stage->drummed_at >= DRUM_TICKS) {
        bool roll = stage->ticks - stage->drummed_at < 3 * DRUM_TICKS;
        sound_play(context->sounds, SOUND_DRUM, roll ? 0.25f : 1, 0, 1);
        stage->drummed_at = stage->ticks;
    }
    if (events.ordered) {
        sound_play(context->sounds, SOUND_HORN, 1, 0, 1);
        stage->ordered_at = stage->ticks;
    }
    if (events.walls_changed) {
        sound_play(context->sounds, SOUND_THUD_GROUND, 1, 0, 0.7f);
    }
    if (events.came_to_rest) {
        sound_play(context->sounds, SOUND_DRUM, 0.6f, 0, 0.75f);
        stage->rested_at = stage->ticks;
    }
    if (events.mustered) {
        stage->mustered_at = stage->ticks;
        stage->view = orbit_default();
    }
    stage->lesson += (stage->lesson == LESSON_VALUE && events.came_to_rest) ||
                     (stage->lesson == LESSON_ORDER && events.ordered) ||
                     (stage->lesson == LESSON_CAMERA && !stage->view.following);
}

/// The panel shows the rules' formation, whoever set it: the player, a script or a bot.
static void match_rules(parade_stage_t *stage, const parade_t *rules) {
    const parade_company_t *company = &rules->companies[rules->selected];
    if (stage->wanted_changed || same_formation(&stage->wanted, &company->formation)) {
        return;
    }
    stage->wanted = company->formation;
    stage->head_count = company->units;
    stage->preset = -1;
    memcpy(stage->words, company->words, sizeof stage->words);
    parade_fit_sliders(stage);
}

void parade_observe(parade_stage_t *stage, const parade_t *rules, const game_context_t *context) {
    match_rules(stage, rules);
    answer_events(stage, rules, context);
    if (parade_unsettled(rules) || rules->events.mustered || rules->events.walls_changed) {
        stage->unsettled_at = stage->ticks;
    }
    bool cut = rules->events.mustered;
    if (stage->ticks - stage->unsettled_at < SETTLE_TICKS) {
        ty_crowd_view units = ty_crowd_units(rules->crowd);
        troops_sound(context, troops_stride(stage->gaits, &units, rules->steps),
                     rules->steps > 1 ? 1.3f : 1);
        measure_subject(stage, rules, &units);
    }
    clear_ground(stage, &rules->walls, cut ? 1 : scenery_share);
    parade_follow(stage, rules, context, cut ? 1 : follow_share);
    stage->previous_view = cut || context->backdrop ? stage->view : stage->previous_view;
    stage->ticks++;
}
