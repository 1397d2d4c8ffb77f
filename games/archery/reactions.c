// The sounds, effects and headlines that answer each event.
#include "games/archery/view.h"

#include "art/palette.h"
#include "games/archery/rules/arrows.h"
#include "games/common/medals.h"

#define HEADLINE_TICKS 150
/// The wind's sound is at its loudest from this strength.
#define GALE 6.0f
#define MISS_WORDS_SLOPE 0.05f

/// The stereo pan for a place at this slope to the right of the line of sight.
static float pan_for(float slope) {
    return ty_clamp(slope / ARCHERY_VIEW_SLOPE, -0.9f, 0.9f);
}

static void sound_bow(bool drew_empty, const archery_t *rules, const archer_t *archer,
                      sound_queue_t *sounds) {
    const archer_events_t *events = &archer->events;
    if (events->nocked) {
        sound_play(sounds, &SOUND_NOCK, 1, -0.2f, 1);
    }
    if (events->drew || events->let_down) {
        sound_play(sounds, &SOUND_CREAK, events->drew ? 1 : 0.5f, -0.2f, events->drew ? 1 : 0.8f);
    }
    if (events->loosed) {
        sound_play(sounds, &SOUND_TWANG, 1, -0.2f, 1);
        sound_play(sounds, &SOUND_WHOOSH, 0.8f, pan_for(archer->aim.x), 1);
    }
    if (drew_empty && rules->round.phase == ROUND_PLAYING && rules->tuning.reload == 0) {
        sound_play(sounds, &SOUND_REFUSE, 0.6f, 0, 1);
    }
}

static void show_miss(feedback_t *feedback, const archery_t *rules, int seat,
                      const archery_shot_t *shot, const game_context_t *context) {
    const char *which_way = ui_string(context->ui, STR_ARCHERY_MISSES[shot->miss]);
    if (shot->position.y < 0.01f) {
        sound_play(context->sounds, &SOUND_THUD_GROUND, 0.8f,
                   pan_for(shot->position.x / shot->distance), 1);
        effects_burst(feedback->effects,
                      (burst_t){BURST_DUST, shot->position, HEX(PAINT_SAND), 7, 1});
    }
    if (archery_is_free_for_all(rules) && !context->party.inputs[seat]) {
        return; // Among so many arrows, only a person's miss is worth words.
    }
    if (rules->tuning.lanes > 0) {
        // The words keep among the lanes, where no panel lies over them.
        float reach = MISS_WORDS_SLOPE * shot->distance;
        ty_vec3 aimed = {shot->aim.x,
                         rules->tuning.height + ty_clamp(shot->aim.y, -2 * reach, reach),
                         -shot->distance};
        effects_float_text(feedback->effects, aimed, UI_STRONG,
                           rules->players > 1 ? player_light_tint(seat) : HEX(PAINT_WHITE), "%s",
                           which_way);
    } else {
        feedback_announce(feedback, HEADLINE_TICKS, "%s", which_way);
    }
}

/// Where a hit's score floats: over a moving target, or at a still one's shoulder, upwind of its
/// flag.
static ty_vec3 score_place(ty_vec2 wind, const archery_t *rules, const archery_shot_t *shot) {
    ty_vec3 centre = ty_vec3_sub(shot->position, V3(shot->at.x, shot->at.y, 0));
    ty_vec3 shoulder = {wind.x > 0 ? -0.9f : 0.9f, 0.9f, 0};
    return v3_step(centre, rules->tuning.lanes > 0 ? V3(0, 0.9f, 0) : shoulder,
                   archery_face_radius(&rules->tuning));
}

static void show_hit(archery_view_t *view, const archery_t *rules, int seat,
                     const archery_shot_t *shot, const game_context_t *context) {
    const archery_tuning_t *tuning = &rules->tuning;
    bool bullseye = shot->ring == tuning->rings, special = bullseye || shot->golden;
    float size = sqrtf(archery_face_radius(tuning)) * 0.75f;
    float pan = pan_for(shot->position.x / shot->distance);
    ty_vec3 at = v3_step(shot->position, V3(0, 0, 1), 0.1f);
    int streak = rules->round.archers[seat].streak;
    int note = tuning->lanes > 0 ? streak - 1 : shot->ring - 1 + streak;
    sound_play(context->sounds, &SOUND_THUD, 1, pan, 1);
    sound_play(context->sounds, &SOUND_CHIME, special ? 0.8f : 0.45f, pan, sound_scale_pitch(note));
    effects_burst(view->feedback.effects,
                  (burst_t){BURST_CHIPS, at, HEX(PAINT_STRAW), 8, size * 0.6f});
    ty_vec3 aside = score_place(view->now.wind, rules, shot);
    color_t tint = HEX(special ? PAINT_GOLD_LIGHT : PAINT_WHITE);
    if (archery_is_free_for_all(rules)) {
        effects_float_plate(view->feedback.effects, aside, player_light_tint(seat),
                            ui_string(context->ui, STR_ARCHERY_PLAYER_SCORES), seat + 1,
                            shot->points);
    } else if (tuning->lanes > 0) {
        effects_float_plate(view->feedback.effects, aside, tint, "+%d", shot->points);
    } else {
        effects_float_text(view->feedback.effects, aside, UI_FIGURE, tint, "+%d", shot->points);
    }
    if (special) {
        view->feedback.cheer = 1;
        sound_play(context->sounds, &SOUND_CHEER, tuning->lanes > 0 && !shot->golden ? 0.4f : 0.8f,
                   0, 1);
        effects_burst(view->feedback.effects,
                      (burst_t){BURST_SPARKS, at, HEX(PAINT_GOLD_LIGHT), 18, size});
    }
    if (bullseye && tuning->lanes == 0) {
        feedback_announce(&view->feedback, HEADLINE_TICKS, "%s",
                          ui_string(context->ui, STR_ARCHERY_BULLSEYE));
    }
}

static void mark_progress(feedback_t *feedback, const archery_t *rules,
                          const game_context_t *context) {
    ui_t *ui = context->ui;
    const archery_round_t *round = &rules->round;
    const archer_t *archer = archery_shooter(rules);
    const archery_tuning_t *tuning = &rules->tuning;
    if (archery_is_by_turns(rules) && (rules->events.turn_passed || rules->events.began)) {
        feedback_announce(feedback, HEADLINE_TICKS, ui_string(ui, STR_PLAYERS_TURN),
                          round->turn + 1);
    }
    // By turns the target goes to each archer's own distance, which is no news.
    if (rules->events.target_moved && (rules->players == 1 || round->turn_ticks > 0)) {
        bool home = round->distance == tuning->distance;
        feedback_announce(feedback, HEADLINE_TICKS,
                          ui_string(ui, home ? STR_ARCHERY_COMES_HOME : STR_ARCHERY_STEPS_BACK),
                          (double)round->distance);
        sound_play(context->sounds, home ? &SOUND_BACK : &SOUND_DRUM, 0.7f, 0, 1);
    }
    if (archery_shooter(rules)->events.landed && archer->landed == archer->loosed &&
        archery_is_between_ends(rules, rules->round.turn)) {
        int end = archer->landed / tuning->end_arrows;
        feedback_announce(feedback, HEADLINE_TICKS, ui_string(ui, STR_ARCHERY_END_DONE), end,
                          archery_end_score(rules, rules->round.turn, end - 1));
    }
    medal_t earned = archery_outcome(rules).medal;
    if (earned > feedback->medal && round->phase == ROUND_PLAYING) {
        const char *name = ui_string(ui, medal_title(earned));
        feedback_announce(feedback, HEADLINE_TICKS, ui_string(ui, STR_ARCHERY_RUN_MEDAL), name,
                          archer->best_run);
    }
    if (earned > feedback->medal || (rules->events.finished && rules->players > 1)) {
        feedback->cheer = 1;
        sound_play(context->sounds, &SOUND_FANFARE, 1, 0, 1);
        effects_confetti(feedback->effects);
    } else if (rules->events.finished) {
        sound_play(context->sounds, &SOUND_HORN, 0.8f, 0, 1);
    }
    feedback->medal = earned;
}

void archery_react(archery_view_t *view, const archery_t *rules, const game_context_t *context) {
    ty_vec2 wind = view->now.wind;
    sound_play(context->sounds, &SOUND_WIND, fminf(0.1f + ty_vec2_length(wind) / GALE, 1),
               ty_clamp(-wind.x / GALE, -1, 1), 1);
    for (int seat = 0; seat < rules->players; seat++) {
        const archer_t *archer = &rules->round.archers[seat];
        sound_bow(view->controls[seat].drew_empty && rules->players == 1, rules, archer,
                  context->sounds);
        for (int i = archer->landed - archer->events.landed; i < archer->landed; i++) {
            const archery_shot_t *shot = archery_shot_at(rules, seat, i);
            if (shot->miss) {
                show_miss(&view->feedback, rules, seat, shot, context);
            } else {
                show_hit(view, rules, seat, shot, context);
            }
        }
    }
    mark_progress(&view->feedback, rules, context);
    if (rules->events.began) {
        sound_play(context->sounds, &SOUND_GO, 0.7f, 0, 1);
    } else if (rules->round.phase == ROUND_PLAYING) {
        sound_clock(context->sounds, archery_ticks_left(rules));
    }
}
