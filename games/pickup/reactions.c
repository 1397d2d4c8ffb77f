// The sounds and effects that answer each event.
#include "games/pickup/view.h"

#include "art/knight.h"
#include "art/palette.h"
#include "games/common/medals.h"

#define MAX_PAN 0.7f
#define HIT_SHAKE 0.025f
#define SMASH_SHAKE 0.06f
#define GO_TICKS 40
#define WAVE_TICKS 90
#define FIRST_BOUNCE 0.364f ///< The share of its fall at which a ball first meets the ground.

// Where words start, in metres: over the plume, or beside the knight when he is far up the floor.
#define OVERHEAD (KNIGHT_HEIGHT + 1.1f)
#define BESIDE 2.8f
#define FAR_STRIP (-2.0f)

/// What a reaction reads and writes, and where on the floor its event happened.
typedef struct reaction {
    feedback_t *feedback;
    const pickup_t *rules;
    const game_context_t *context;
    ty_vec2 at;
    int seat; ///< Of the knight who did it.
} reaction_t;

static const pickup_knight_t *knight_of(reaction_t here) {
    return &here.rules->round.knights[here.seat];
}

static void play(reaction_t here, const sound_recipe_t *sound, float volume, float pitch) {
    sound_play(here.context->sounds, sound, volume, here.at.x / PICKUP_HALF_FLOOR * MAX_PAN, pitch);
}

static void burst(reaction_t here, burst_kind_t kind, uint32_t paint, int count, float size) {
    ty_vec3 at = above_ground(here.at, kind == BURST_DUST ? 0.1f : 0.35f);
    effects_burst(here.feedback->effects, (burst_t){kind, at, HEX(paint), count, size});
}

/// Words beside the knight take the side that he is leaving, if the floor has room there.
static ty_vec3 word_position(const pickup_knight_t *knight) {
    ty_vec2 at = knight->position;
    if (at.y >= FAR_STRIP) {
        return V3(at.x, OVERHEAD, at.y);
    }
    float avoided = fabsf(at.x) + BESIDE > PICKUP_HALF_FLOOR ? at.x : knight->heading.x;
    return V3(at.x - copysignf(BESIDE, avoided), 0, (at.y + FAR_STRIP) / 2);
}

static void float_word(reaction_t here, string_t word, uint32_t paint) {
    effects_float_text(here.feedback->effects, word_position(knight_of(here)), UI_HEADING,
                       HEX(paint), "%s", ui_string(here.context->ui, word));
}

static void float_ball_time(reaction_t here, int ticks_added) {
    const pickup_round_t *round = &here.rules->round;
    const char *format = "%.2f";
    color_t tint = HEX(PAINT_WHITE);
    int ticks = round->elapsed;
    if (here.rules->tuning.waves && here.rules->tuning.ball_time == 0) {
        tint = here.rules->players > 1 ? player_light_tint(here.seat) : tint;
        effects_float_text(here.feedback->effects, above_ground(here.at, 0.6f), UI_HEADING, tint,
                           "+1");
        return;
    }
    if (here.rules->tuning.waves) {
        format = ui_string(here.context->ui, STR_PICKUP_TIME_ADDED);
        ticks = ticks_added;
    } else if (pickup_ghost_split(here.rules, here.context->ghost_end,
                                  knight_of(here)->collected - 1, &ticks)) {
        format = "%+.2f";
        tint = pickup_split_tint(ticks);
    }
    effects_float_text(here.feedback->effects, word_position(knight_of(here)), UI_FIGURE, tint,
                       format, seconds_in(ticks));
}

/// With waves, celebrates a medal as it is earned, or else a full streak.
static void celebrate_progress(reaction_t here) {
    const pickup_t *rules = here.rules;
    medal_t medal = here.feedback->medal;
    if (rules->tuning.waves && rules->players == 1 && medal < MEDAL_GOLD &&
        knight_of(here)->collected >= pickup_outcome(rules).medal_scores[medal]) {
        float_word(here, medal_title(++here.feedback->medal), PAINT_GOLD);
        play(here, &SOUND_CHEER, 0.7f, 1);
        here.feedback->cheer = 1.5f;
    } else if (rules->tuning.streak_speed > 0 &&
               knight_of(here)->streak == rules->tuning.streak_max) {
        float_word(here, STR_PICKUP_FULL_SPEED, PAINT_GOLD);
    }
}

/// `again` if the same swing has already collected a ball.
static void collect(reaction_t here, const pickup_event_t *event, bool again) {
    const pickup_knight_t *knight = knight_of(here);
    int note = (here.rules->tuning.waves ? knight->streak : knight->collected) - 1 - again;
    if (again) {
        float_word(here, STR_PICKUP_DOUBLE, PAINT_GOLD);
    } else {
        float_ball_time(here, event->ticks);
        celebrate_progress(here);
    }
    play(here, &SOUND_CHIME, 1, sound_scale_pitch(note));
    burst(here, BURST_SPARKS, PAINT_WHITE, 14, 1.7f);
    burst(here, BURST_SPARKS, PAINT_GOLD, 10, 1.4f);
    burst(here, BURST_CHIPS, event->index % 2 ? PAINT_BLUE : PAINT_CRIMSON, 9, 0.9f);
    if (here.rules->players == 1) {
        effects_shake(here.feedback->effects, HIT_SHAKE);
    }
    here.feedback->cheer = fmaxf(here.feedback->cheer, 0.35f);
}

static void splinter(reaction_t here) {
    burst(here, BURST_CHIPS, PAINT_TIMBER_DARK, 18, 1.3f);
    burst(here, BURST_DUST, PAINT_CREAM, 8, 1.4f);
}

/// The barrels that the cleared wave left standing break.
static void clear_wave(reaction_t here, const pickup_wave_t *cleared, int ticks_added) {
    play(here, &SOUND_MEDAL, 0.7f, 1);
    feedback_announce(here.feedback, WAVE_TICKS,
                      ui_string(here.context->ui, here.rules->tuning.wave_time > 0
                                                      ? STR_PICKUP_WAVE_NUMBER
                                                      : STR_PICKUP_WAVE_ALONE),
                      here.rules->round.wave.number, seconds_in(ticks_added));
    here.feedback->cheer = 0.8f;
    for (int i = 0; i < cleared->barrel_count; i++) {
        if (cleared->barrels[i].standing) {
            here.at = cleared->barrels[i].position;
            splinter(here);
        }
    }
}

static void end_round(reaction_t here) {
    bool success = here.rules->players > 1 || pickup_is_success(here.rules, 0);
    play(here, success ? &SOUND_FANFARE : &SOUND_LOSE, 1, 1);
    if (success) {
        play(here, &SOUND_CHEER, 0.8f, 1);
        effects_confetti(here.feedback->effects);
        here.feedback->cheer = 2;
    }
}

static void react(reaction_t here, pickup_view_t *view, int index) {
    static const string_t MISSES[] = {[PICKUP_MISS_FAR] = STR_PICKUP_MISS,
                                      [PICKUP_MISS_EARLY] = STR_PICKUP_EARLY,
                                      [PICKUP_MISS_LATE] = STR_PICKUP_LATE,
                                      [PICKUP_MISS_WIDE] = STR_PICKUP_WIDE};
    const pickup_t *rules = here.rules;
    const pickup_event_t *event = &rules->events[index];
    if (event->kind == PICKUP_DEALT && rules->round.state == PICKUP_COUNTDOWN) {
        play(here, &SOUND_TICK, 1, 1);
    } else if (event->kind == PICKUP_LANDED && rules->round.wave.number == 1) {
        play(here, &SOUND_GO, 1, 1);
        feedback_announce(here.feedback, GO_TICKS, "%s",
                          ui_string(here.context->ui, STR_PICKUP_GO));
    } else if (event->kind == PICKUP_FOOTSTEP) {
        play(here, &SOUND_FOOTSTEP, 1, 1);
        burst(here, BURST_DUST, PAINT_CREAM, 3, 0.55f);
        if (rules->tuning.streak_speed > 0 && knight_of(here)->streak >= rules->tuning.streak_max) {
            burst(here, BURST_SPARKS, PAINT_BLUE_LIGHT, 6, 0.7f);
        }
    } else if (event->kind == PICKUP_SWUNG) {
        play(here, &SOUND_SWING, 1, 1);
    } else if (event->kind == PICKUP_COLLECTED) {
        collect(here, event,
                index > 0 && event[-1].kind == PICKUP_COLLECTED && event[-1].seat == event->seat);
        view->pops[event->index] = (ball_pop_t){event->at, view->feedback.tick};
    } else if (event->kind == PICKUP_MISSED) {
        play(here, &SOUND_STAGGER, 1, 1);
        burst(here, BURST_DUST, PAINT_TIMBER_LIGHT, 10, 1.2f);
        if (!here.context->party.bots[here.seat]) {
            float_word(here, MISSES[event->index], PAINT_WHITE);
        }
    } else if (event->kind == PICKUP_STRUCK) {
        play(here, &SOUND_THUD, 1, 1.3f);
        play(here, &SOUND_STAGGER, 1, 1.2f);
        effects_burst(here.feedback->effects,
                      (burst_t){BURST_SPARKS, above_ground(here.at, KNIGHT_HEIGHT),
                                HEX(PAINT_GOLD_LIGHT), 20, 1.5f});
        effects_shake(here.feedback->effects, SMASH_SHAKE);
    } else if (event->kind == PICKUP_SMASHED) {
        play(here, &SOUND_THUD, 1, 0.8f);
        splinter(here);
        effects_shake(here.feedback->effects, SMASH_SHAKE);
    } else if (event->kind == PICKUP_CLEARED) {
        clear_wave(here, &view->last_wave, event->ticks);
    } else if (event->kind == PICKUP_ENDED) {
        end_round(here);
    }
}

void pickup_react(pickup_view_t *view, const pickup_t *rules, const game_context_t *context) {
    for (int i = 0; i < rules->event_count; i++) {
        react((reaction_t){&view->feedback, rules, context, rules->events[i].at,
                           rules->events[i].seat},
              view, i);
    }
    const pickup_wave_t *wave = &rules->round.wave;
    for (int i = 0; i < wave->ball_count && wave->drop_left && !pickup_is_over(rules); i++) {
        if (pickup_fall(wave, i, 0) < FIRST_BOUNCE && pickup_fall(wave, i, 1) >= FIRST_BOUNCE) {
            reaction_t here = {&view->feedback, rules, context, wave->balls[i].position};
            play(here, &SOUND_BOUNCE, 0.6f, 1);
            burst(here, BURST_DUST, PAINT_CREAM, 6, 0.8f);
        }
    }
    if (rules->round.state == PICKUP_PLAYING) {
        sound_clock(context->sounds, pickup_ticks_left(rules));
    }
}
