// Keeps and ages a view's feedback.
#include "games/common/feedback.h"

#include "art/scenery.h"
#include "art/sounds.h"
#include "games/common/framing.h"

#include <stdarg.h>

#define CHEER_SECONDS 2.5f
#define TURN_TICKS 80 ///< How long a headline stays when another is waiting.

void *feedback_open_view(size_t size) {
    feedback_t *feedback = calloc(1, size);
    if (feedback && (feedback->effects = effects_create())) {
        return feedback;
    }
    free(feedback);
    return NULL;
}

void feedback_close_view(void *view) {
    effects_destroy(view ? ((feedback_t *)view)->effects : NULL);
    free(view);
}

void feedback_step(feedback_t *feedback, bool began, const game_context_t *context) {
    if (began) {
        effects_clear(feedback->effects);
        feedback->medal = MEDAL_NONE;
        feedback->headline_count = 0;
    }
    feedback->tick++;
    feedback->cheer = fmaxf(feedback->cheer - TICK_SECONDS / CHEER_SECONDS, 0);
    feedback->shown_cheer = scenery_follow_cheer(feedback->shown_cheer, feedback->cheer);
    feedback->finale_before = feedback->finale;
    feedback->finale = finale_step(feedback->finale, context);
    effects_step(feedback->effects);
}

void feedback_announce(feedback_t *feedback, int ticks, const char *format, ...) {
    int index = feedback->announced_at == feedback->tick ? feedback->headline_count : 0;
    index -= index == MAX_HEADLINES;
    va_list values;
    va_start(values, format);
    vsnprintf(feedback->headlines[index], sizeof *feedback->headlines, format, values);
    va_end(values);
    feedback->headline_count = index + 1;
    feedback->announced_at = feedback->tick;
    feedback->last_headline_ticks = ticks;
}

const char *feedback_headline(const feedback_t *feedback) {
    int age = feedback->tick - feedback->announced_at, last = feedback->headline_count - 1;
    if (last < 0 || age >= last * TURN_TICKS + feedback->last_headline_ticks) {
        return NULL;
    }
    return feedback->headlines[age / TURN_TICKS < last ? age / TURN_TICKS : last];
}

float feedback_finale(const feedback_t *feedback, const game_context_t *context) {
    float progress = ty_lerp(feedback->finale_before, feedback->finale, context->blend);
    return !context->card_shown ? 0 : context->reduced_motion ? 1 : progress;
}

void sound_clock(sound_queue_t *sounds, int ticks_left) {
    if (ticks_left > 0 && ticks_left <= HURRY_TICKS && ticks_left % TICKS_PER_SECOND == 0) {
        sound_play(sounds, &SOUND_TICK, 1, 0, 1);
    }
}
