// Particles, floating words, confetti and shake. Each piece is a formula of its age, so it is
// smooth between ticks and a step only has to count.
#include "games/common/effects.h"

#include "art/kit.h"
#include "engine/render/effects.h"
#include "games/common/framing.h"
#include "tiltyard/easing.h"
#include "tiltyard/random.h"

#include <stdarg.h>
#include <stdlib.h>

enum {
    MAX_PARTICLES = 384,
    MAX_WORDS = 12,
    CONFETTI_PIECES = 140
};

#define WORD_SECONDS 1.0f
#define WORD_POP_SECONDS 0.18f
#define WORD_RISE_POINTS 44.0f
#define WORD_MARGIN_POINTS 34.0f
#define WORD_YIELD_POINTS 10.0f ///< A figure is gone when this far into what it must not hide.
#define PLATE_PADDING_POINTS 10.0f
#define CONFETTI_SECONDS 3.6f
#define SHAKE_SECONDS 0.25f
#define SHAKE_HERTZ 16.0f
#define SPARK_TAIL_SECONDS 0.07f

typedef struct burst_style {
    float speed;    ///< Outward, at most.
    float min_rise; ///< Upward speed.
    float max_rise;
    float gravity;
    float seconds; ///< At most.
    float radius;
} burst_style_t;

static const burst_style_t BURST_STYLES[BURST_KIND_COUNT] = {
    [BURST_SPARKS] = {.speed = 4.2f,
                      .min_rise = -0.5f,
                      .max_rise = 4.5f,
                      .gravity = 5,
                      .seconds = 0.5f,
                      .radius = 0.035f},
    [BURST_DUST] =
        {.speed = 1.5f, .min_rise = 0.2f, .max_rise = 0.8f, .seconds = 0.6f, .radius = 0.2f},
    [BURST_CHIPS] = {.speed = 2.8f,
                     .min_rise = 2,
                     .max_rise = 5,
                     .gravity = 8,
                     .seconds = 0.85f,
                     .radius = 0.07f},
};

static const uint32_t CONFETTI_PAINTS[] = {PAINT_GOLD, PAINT_CRIMSON, PAINT_BLUE_LIGHT, PAINT_CREAM,
                                           PAINT_BLUE};

typedef struct particle {
    burst_t from;
    ty_vec3 velocity;
    int born;
    float seconds; ///< Its lifetime; zero in an unused entry.
} particle_t;

typedef struct word {
    char text[64];
    ty_vec3 at;
    ui_style_t style;
    color_t tint;
    int born;
    bool plated;
} word_t;

struct effects {
    int tick;
    ty_random random;
    particle_t particles[MAX_PARTICLES];
    word_t words[MAX_WORDS];
    int next_particle, next_word;
    bool confetti;
    int confetti_born;
    float shake_metres;
    int shake_born;
};

effects_t *effects_create(void) {
    return calloc(1, sizeof(effects_t));
}

void effects_destroy(effects_t *effects) {
    free(effects);
}

void effects_clear(effects_t *effects) {
    *effects = (effects_t){0};
}

void effects_burst(effects_t *effects, burst_t burst) {
    const burst_style_t *style = &BURST_STYLES[burst.kind];
    for (int i = 0; i < burst.count; i++) {
        float angle =
            TY_TAU * ((float)i + ty_random_float(&effects->random, 0, 1)) / (float)burst.count;
        float speed = style->speed * ty_random_float(&effects->random, 0.45f, 1);
        float rise = ty_random_float(&effects->random, style->min_rise, style->max_rise);
        effects->particles[effects->next_particle] = (particle_t){
            .from = burst,
            .velocity = {speed * ty_sin(angle), rise, speed * ty_cos(angle)},
            .born = effects->tick,
            .seconds = style->seconds * ty_random_float(&effects->random, 0.6f, 1),
        };
        effects->next_particle = (effects->next_particle + 1) % MAX_PARTICLES;
    }
}

static void add_word(effects_t *effects, word_t word, const char *format, va_list values) {
    vsnprintf(word.text, sizeof word.text, format, values);
    word.born = effects->tick;
    effects->words[effects->next_word] = word;
    effects->next_word = (effects->next_word + 1) % MAX_WORDS;
}

void effects_float_text(effects_t *effects, ty_vec3 at, ui_style_t style, color_t tint,
                        const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_word(effects, (word_t){.at = at, .style = style, .tint = tint}, format, values);
    va_end(values);
}

void effects_float_plate(effects_t *effects, ty_vec3 at, color_t tint, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_word(effects, (word_t){.at = at, .style = UI_HEADING, .tint = tint, .plated = true}, format,
             values);
    va_end(values);
}

void effects_confetti(effects_t *effects) {
    effects->confetti = true;
    effects->confetti_born = effects->tick;
}

void effects_shake(effects_t *effects, float metres) {
    effects->shake_metres = metres;
    effects->shake_born = effects->tick;
}

void effects_carry_words(effects_t *effects, ty_vec3 by) {
    for (int i = 0; i < MAX_WORDS; i++) {
        effects->words[i].at = ty_vec3_add(effects->words[i].at, by);
    }
}

void effects_carry_bursts(effects_t *effects, ty_vec3 by) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        effects->particles[i].from.at = ty_vec3_add(effects->particles[i].from.at, by);
    }
}

void effects_step(effects_t *effects) {
    effects->tick++;
}

camera_t effects_shaken(const effects_t *effects, const game_context_t *context, camera_t camera) {
    float age = (float)(effects->tick - effects->shake_born) * TICK_SECONDS;
    if (!context->reduced_motion && age < SHAKE_SECONDS) {
        float left = 1 - age / SHAKE_SECONDS;
        ty_vec3 jolt = ty_vec3_scale(V3(1, 0.5f, 0), effects->shake_metres * left * left *
                                                         ty_sin(TY_TAU * SHAKE_HERTZ * age));
        camera.eye = ty_vec3_add(camera.eye, jolt);
        camera.target = ty_vec3_add(camera.target, jolt);
    }
    return camera;
}

static float age_of(const effects_t *effects, const game_context_t *context, int born) {
    return ((float)(effects->tick - born) + context->blend) * TICK_SECONDS;
}

/// Where a word would be with no others about. Returns false if it is not to be seen.
static bool place_word(const word_t *word, float age, const game_context_t *context,
                       const camera_t *camera, rect_t *area) {
    ty_vec2 pixel;
    if (!word->text[0] || age >= WORD_SECONDS || !camera_to_pixel(camera, word->at, &pixel)) {
        return false;
    }
    float scale = ui_scale(context->ui), padding = PLATE_PADDING_POINTS * scale;
    float rise = (ty_ease(TY_EASE_BACK_OUT, age / WORD_POP_SECONDS) + age / WORD_SECONDS) / 2;
    ui_point_t at = {pixel.x,
                     fmaxf(pixel.y - rise * WORD_RISE_POINTS * scale, WORD_MARGIN_POINTS * scale)};
    *area = ui_text_area(context->ui, at, word->style, word->text);
    area->width += word->plated ? 2 * padding : 0;
    area->x = fmaxf(fminf(at.x - area->width / 2, (float)context->width - area->width - padding),
                    padding);
    return true;
}

/// Moves an area up or down until it is clear of all the others.
static rect_t stacked(rect_t area, const rect_t *others, int count, bool upward) {
    for (int i = 0; i < count; i++) {
        if (gap_between(area, others[i]) < 0) {
            area.y = upward ? others[i].y - area.height - 1 : others[i].y + others[i].height + 1;
            i = -1;
        }
    }
    return area;
}

static void show_word(const word_t *word, rect_t area, float opacity, ui_t *ui) {
    if (word->plated) {
        ui_mark_rect(ui, area, area.height / 2, 0, color_fade(HEX(PAINT_BLUE_DARK), opacity));
    }
    ui_mark_text(ui, (ui_point_t){area.x + area.width / 2, area.y + area.height / 2}, word->style,
                 color_fade(word->tint, opacity), "%s", word->text);
}

/// Places the words from the newest to the oldest, each clear of those before it.
static void show_words(const effects_t *effects, const game_context_t *context,
                       const camera_t *camera, const rect_t *kept_clear, int count) {
    rect_t taken[MAX_WORDS], area;
    int placed = 0;
    float yield = WORD_YIELD_POINTS * ui_scale(context->ui);
    for (int i = MAX_WORDS - 1; i >= 0; i--) {
        const word_t *word = &effects->words[(effects->next_word + i) % MAX_WORDS];
        float age = age_of(effects, context, word->born);
        if (!place_word(word, age, context, camera, &area)) {
            continue;
        }
        rect_t lifted = stacked(area, taken, placed, true);
        area = lifted.y >= 0 ? lifted : stacked(area, taken, placed, false);
        taken[placed++] = area;
        float gap = 0;
        for (int j = 0; j < count && word->style == UI_FIGURE; j++) {
            gap = fminf(gap, gap_between(area, kept_clear[j]));
        }
        float left = 1 - ty_ease(TY_EASE_EXPO_IN, age / WORD_SECONDS);
        show_word(word, area, left * ty_clamp(1 + gap / yield, 0, 1), context->ui);
    }
}

/// A piece is thrown up from a bottom corner, slowed by the air, then fluttering down.
static void show_confetti_piece(int index, float age, const game_context_t *context) {
    ty_random random = ty_random_seeded((uint64_t)index);
    float across = ty_random_float(&random, 0.02f, 0.55f);
    float up = ty_random_float(&random, 0.45f, 1.25f);
    float sink = ty_random_float(&random, 0.16f, 0.3f);
    float spin = ty_random_float(&random, 5, 12) * age + (float)index;

    float thrown = 1 - ty_exp(-4.5f * age);
    float x = across * thrown + 0.012f * ty_sin(spin / 2);
    ui_point_t center = {(index % 2 ? 1 - x : x) * (float)context->width,
                         (1 - up * thrown + sink * age) * (float)context->height};
    float size = 5 * ui_scale(context->ui);
    ty_vec2 half = ty_vec2_rotate((ty_vec2){size, 0}, spin / 3);
    color_t paint = HEX(CONFETTI_PAINTS[index % TY_COUNT_OF(CONFETTI_PAINTS)]);
    ui_mark_line(context->ui, (ui_point_t){center.x - half.x, center.y - half.y},
                 (ui_point_t){center.x + half.x, center.y + half.y},
                 size * (0.3f + fabsf(ty_sin(spin))), color_fade(paint, CONFETTI_SECONDS - age));
}

void effects_hud(const effects_t *effects, const game_context_t *context, const camera_t *camera,
                 const rect_t *kept_clear, int count) {
    show_words(effects, context, camera, kept_clear, count);
    float age = age_of(effects, context, effects->confetti_born);
    if (effects->confetti && age < CONFETTI_SECONDS && !context->reduced_motion) {
        for (int i = 0; i < CONFETTI_PIECES; i++) {
            show_confetti_piece(i, age, context);
        }
    }
}

/// A particle slows to a stop as its life runs out, while gravity goes on pulling.
static ty_vec3 particle_position(const particle_t *particle, float age) {
    float coasted = age * (1 - age / (2 * particle->seconds));
    ty_vec3 offset = ty_vec3_scale(particle->velocity, coasted);
    offset.y -= BURST_STYLES[particle->from.kind].gravity * age * age / 2;
    ty_vec3 at = v3_step(particle->from.at, offset, particle->from.size);
    at.y = fmaxf(at.y, 0.02f);
    return at;
}

static void draw_particle(const particle_t *particle, float age, scene_t *scene) {
    float spent = age / particle->seconds;
    float radius = BURST_STYLES[particle->from.kind].radius * particle->from.size;
    ty_vec3 at = particle_position(particle, age);
    color_t tint = color_fade(particle->from.tint, 1 - spent * spent * spent);
    if (particle->from.kind == BURST_SPARKS) {
        ty_vec3 tail = particle_position(particle, fmaxf(age - SPARK_TAIL_SECONDS, 0));
        effect_line(scene, tail, at, 2 * radius * (1 - spent / 2), tint);
    } else if (particle->from.kind == BURST_DUST) {
        effect_spot(scene, at, radius * (0.5f + spent), 0.6f, color_fade(tint, 0.6f * (1 - spent)));
    } else {
        float tumble = age * 14 + particle->velocity.x * 9;
        ty_vec3 half = V3(ty_sin(tumble), ty_cos(tumble), ty_sin(tumble / 2));
        effect_line(scene, v3_step(at, half, -radius), v3_step(at, half, radius), radius, tint);
    }
}

void effects_draw(const effects_t *effects, const game_context_t *context, scene_t *scene) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const particle_t *particle = &effects->particles[i];
        float age = age_of(effects, context, particle->born);
        if (age < particle->seconds) {
            draw_particle(particle, age, scene);
        }
    }
}
