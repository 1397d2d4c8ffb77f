// The sound and the effect that answer each event.
#include "games/pickup/stage.h"

#include "art/knight.h"
#include "art/palette.h"
#include "games/common/medals.h"
#include "games/pickup/art.h"

#define WIDEST_PAN 0.7f
#define HIT_SHAKE 0.025f
#define SMASH_SHAKE 0.06f
#define GO_TICKS 40
#define WAVE_TICKS 90

// Where words start, in metres: over the plume, or beside him when he is far up the floor.
#define OVERHEAD (KNIGHT_HEIGHT + 1.1f)
#define BESIDE 2.8f
#define FAR_STRIP (-2.0f)

typedef struct reaction {
    pickup_stage_t *stage;
    const pickup_t *rules;
    const game_context_t *context;
    const pickup_event_t *event;
} reaction_t;

static void sound(reaction_t to, const sound_recipe_t *recipe, float volume, float pitch) {
    sound_play(to.context->sounds, recipe, volume, to.event->at.x / PICKUP_HALF_FLOOR * WIDEST_PAN,
               pitch);
}

static void scatter(reaction_t to, burst_kind_t kind, uint32_t paint, int count, float size) {
    float height = kind == BURST_DUST ? 0.1f : 0.35f;
    effects_burst(to.stage->effects,
                  (burst_t){kind, above_ground(to.event->at, height), HEX(paint), count, size});
}

static const char *words(reaction_t to, string_t id) {
    return ui_string(to.context->ui, id);
}

/// Where the words that go along with the knight start. Beside him, they take the side that he is
/// leaving, if the floor has room there.
static ty_vec3 by_knight(reaction_t to) {
    const pickup_knight_t *knight = &to.rules->round.knight;
    ty_vec2 at = knight->position;
    if (at.y >= FAR_STRIP) {
        return V3(at.x, OVERHEAD, at.y);
    }
    float shunned = fabsf(at.x) + BESIDE > PICKUP_HALF_FLOOR ? at.x : knight->heading.x;
    return V3(at.x - copysignf(BESIDE, shunned), 0, (at.y + FAR_STRIP) / 2);
}

static void exclaim(reaction_t to, string_t id, color_t tint) {
    effects_float_text(to.stage->effects, by_knight(to), UI_HEADING, tint, "%s", words(to, id));
}

static void dealt(reaction_t to) {
    if (to.rules->round.state == PICKUP_COUNTDOWN) {
        sound(to, &SOUND_TICK, 1, 1);
    }
}

static void landed(reaction_t to) {
    if (to.rules->round.wave.number == 1) {
        sound(to, &SOUND_GO, 1, 1);
        news_post(&to.stage->news, GO_TICKS, "%s", words(to, STR_PICKUP_GO));
    }
}

static void stepped(reaction_t to) {
    sound(to, &SOUND_FOOTSTEP, 1, 1);
    scatter(to, BURST_DUST, PAINT_CREAM, 3, 0.55f);
    if (to.rules->tuning.streak_speed > 0 &&
        to.rules->round.streak >= to.rules->tuning.streak_max) {
        scatter(to, BURST_SPARKS, PAINT_BLUE_LIGHT, 6, 0.7f);
    }
}

static void swung(reaction_t to) {
    sound(to, &SOUND_SWING, 1, 1);
}

static void float_ball_time(reaction_t to) {
    const pickup_round_t *round = &to.rules->round;
    effects_t *all = to.stage->effects;
    ty_vec3 at = by_knight(to);
    int behind;
    if (to.rules->tuning.waves) {
        effects_float_text(all, at, UI_FIGURE, HEX(PAINT_WHITE), words(to, STR_PICKUP_TIME_ADDED),
                           seconds_in(to.event->ticks));
    } else if (pickup_ghost_split(to.rules, to.context, round->wave.collected - 1, &behind)) {
        effects_float_text(all, at, UI_FIGURE, pickup_split_tint(behind), "%+.2f",
                           seconds_in(behind));
    } else {
        effects_float_text(all, at, UI_FIGURE, HEX(PAINT_WHITE), "%.2f",
                           seconds_in(round->elapsed));
    }
}

/// The crowd greets each medal of a run as it is earned. Returns false if there is no new one.
static bool hail_medal(reaction_t to) {
    medal_t earned = to.stage->earned;
    if (!to.rules->tuning.waves || earned == MEDAL_GOLD ||
        to.rules->round.collected < pickup_outcome(to.rules).medal_scores[earned]) {
        return false;
    }
    exclaim(to, medal_title(++to.stage->earned), HEX(PAINT_GOLD));
    sound(to, &SOUND_CHEER, 0.7f, 1);
    to.stage->cheer = 1.5f;
    return true;
}

static void collected(reaction_t to) {
    const pickup_round_t *round = &to.rules->round;
    const pickup_tuning_t *tuning = &to.rules->tuning;
    int note = (tuning->waves ? round->streak : round->collected) - 1;
    if (to.stage->struck_at == to.stage->tick) {
        exclaim(to, STR_PICKUP_DOUBLE, HEX(PAINT_GOLD));
        note--;
    } else {
        float_ball_time(to);
        if (!hail_medal(to) && tuning->streak_speed > 0 && round->streak == tuning->streak_max) {
            exclaim(to, STR_PICKUP_FULL_SPEED, HEX(PAINT_GOLD));
        }
    }
    sound(to, &SOUND_CHIME, 1, sound_scale_pitch(note));
    scatter(to, BURST_SPARKS, PAINT_WHITE, 14, 1.7f);
    scatter(to, BURST_SPARKS, PAINT_GOLD, 10, 1.4f);
    scatter(to, BURST_CHIPS, to.event->index % 2 ? PAINT_BLUE : PAINT_CRIMSON, 9, 0.9f);
    effects_shake(to.stage->effects, HIT_SHAKE);
    to.stage->struck_at = to.stage->tick;
    to.stage->pops[to.event->index] = (ball_pop_t){to.event->at, to.stage->tick};
    to.stage->cheer = fmaxf(to.stage->cheer, 0.35f);
}

static void missed(reaction_t to) {
    static const string_t WHY[] = {[PICKUP_MISS_FAR] = STR_PICKUP_MISS,
                                   [PICKUP_MISS_EARLY] = STR_PICKUP_EARLY,
                                   [PICKUP_MISS_LATE] = STR_PICKUP_LATE,
                                   [PICKUP_MISS_WIDE] = STR_PICKUP_WIDE};
    sound(to, &SOUND_STAGGER, 1, 1);
    scatter(to, BURST_DUST, PAINT_TIMBER_LIGHT, 10, 1.2f);
    exclaim(to, WHY[to.event->index], HEX(PAINT_WHITE));
}

static void splinter(reaction_t to) {
    scatter(to, BURST_CHIPS, PAINT_TIMBER_DARK, 18, 1.3f);
    scatter(to, BURST_DUST, PAINT_CREAM, 8, 1.4f);
}

static void smashed(reaction_t to) {
    sound(to, &SOUND_THUD, 1, 0.8f);
    splinter(to);
    effects_shake(to.stage->effects, SMASH_SHAKE);
}

static void cleared(reaction_t to) {
    sound(to, &SOUND_MEDAL, 0.7f, 1);
    news_post(&to.stage->news, WAVE_TICKS, words(to, STR_PICKUP_WAVE_NUMBER),
              to.rules->round.wave.number, seconds_in(to.event->ticks));
    to.stage->cheer = 0.8f;
    for (int i = 0; i < to.stage->last_wave.barrel_count; i++) {
        const pickup_barrel_t *gone = &to.stage->last_wave.barrels[i];
        if (gone->standing) {
            to.event = &(pickup_event_t){.at = gone->position};
            splinter(to);
        }
    }
}

static void ended(reaction_t to) {
    if (pickup_is_success(to.rules)) {
        sound(to, &SOUND_FANFARE, 1, 1);
        sound(to, &SOUND_CHEER, 0.8f, 1);
        effects_confetti(to.stage->effects);
        to.stage->cheer = 2;
    } else {
        sound(to, &SOUND_LOSE, 1, 1);
    }
}

static void (*const REACTIONS[])(reaction_t) = {
    [PICKUP_DEALT] = dealt,     [PICKUP_LANDED] = landed,       [PICKUP_FOOTSTEP] = stepped,
    [PICKUP_SWUNG] = swung,     [PICKUP_COLLECTED] = collected, [PICKUP_MISSED] = missed,
    [PICKUP_SMASHED] = smashed, [PICKUP_CLEARED] = cleared,     [PICKUP_ENDED] = ended,
};

/// Each ball thuds and raises dust as it first meets the ground.
static void hear_landings(reaction_t to) {
    const pickup_wave_t *falling = &to.rules->round.wave;
    for (int i = 0; i < falling->ball_count && falling->drop_left && !pickup_is_over(to.rules);
         i++) {
        if (pickup_fall(falling, i, 0) < PICKUP_FIRST_BOUNCE &&
            pickup_fall(falling, i, 1) >= PICKUP_FIRST_BOUNCE) {
            to.event = &(pickup_event_t){.at = falling->balls[i].position};
            sound(to, &SOUND_BOUNCE, 0.6f, 1);
            scatter(to, BURST_DUST, PAINT_CREAM, 6, 0.8f);
        }
    }
}

void pickup_react(pickup_stage_t *stage, const pickup_t *rules, const game_context_t *context) {
    for (int i = 0; i < rules->event_count; i++) {
        REACTIONS[rules->events[i].kind]((reaction_t){stage, rules, context, &rules->events[i]});
    }
    hear_landings((reaction_t){.stage = stage, .rules = rules, .context = context});

    int left = rules->round.limit - rules->round.elapsed;
    if (rules->round.state == PICKUP_PLAYING && left <= PICKUP_HURRY_TICKS &&
        left % TICKS_PER_SECOND == 0) {
        sound_play(context->sounds, &SOUND_TICK, 1, 0, 1);
    }
}
