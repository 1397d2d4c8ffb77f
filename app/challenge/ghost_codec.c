// Each tick codes, for each field, whether it changed and by how many steps. Those decisions go
// through an adaptive binary arithmetic coder (Witten, Neal and Cleary, 1987), so a held key costs
// a few hundredths of a bit a tick, and a moving thumb about four bits. Stored links depend on
// every constant here.
#include "app/challenge/ghost_codec.h"

#include "formats/lines.h"

#include <math.h>

enum {
    STEPS_PER_UNIT = 32,
    MAX_FIELDS = 16,
    MAX_GHOST_TICKS = 600 * TICKS_PER_SECOND,
    MAX_CHANGE_BITS = 8, ///< A change is of fewer than 2^8 steps.
    CHANCE_BITS = 12,
    LEARNING_SHIFT = 4 ///< An estimate moves 1/16 of the way to each outcome.
};

/// The chance that a bit is set, less one half, in units of 2^-CHANCE_BITS.
typedef int16_t estimate_t;

/// The interval that the bits so far have narrowed to. With `out` it encodes, and otherwise
/// decodes.
typedef struct coder {
    uint32_t low, high;
    FILE *out;
    uint32_t window; ///< The next four coded bytes.
    const unsigned char *next, *end;
} coder_t;

/// What has been learnt of one field.
typedef struct field_model {
    int steps;             ///< Its value.
    bool changed, fell;    ///< On the last tick; at its last change.
    estimate_t changes[4]; ///< By `changed`, and by whether the field before it just changed.
    estimate_t falls[4];   ///< By `fell`, and by whether the value is above zero.
    estimate_t is_longer[MAX_CHANGE_BITS], digits[MAX_CHANGE_BITS];
} field_model_t;

static void shift_byte(coder_t *coder) {
    if (coder->out) {
        fputc((int)(coder->high >> 24), coder->out);
    } else {
        coder->window = coder->window << 8 | (coder->next < coder->end ? *coder->next++ : 0U);
    }
    coder->low <<= 8;
    coder->high = coder->high << 8 | 0xFFU;
}

/// Encodes `bit` and returns it, or ignores it and returns the decoded one.
static bool code_bit(coder_t *coder, estimate_t *estimate, bool bit) {
    const int half = 1 << (CHANCE_BITS - 1);
    uint64_t width = coder->high - coder->low;
    uint32_t split = coder->low + (uint32_t)(width * (uint64_t)(half + *estimate) >> CHANCE_BITS);
    bit = coder->out ? bit : coder->window <= split;
    *(bit ? &coder->high : &coder->low) = bit ? split : split + 1;
    *estimate =
        (estimate_t)(*estimate + ((bit ? half : -half) - *estimate) / (1 << LEARNING_SHIFT));
    while ((coder->low ^ coder->high) >> 24 == 0) {
        shift_byte(coder);
    }
    return bit;
}

/// An Elias gamma code of a number from 1 up: its length in unary, then its lower digits.
static int code_size(coder_t *coder, field_model_t *model, int size) {
    int digits = 0, coded = 1;
    while (digits + 1 < MAX_CHANGE_BITS &&
           code_bit(coder, &model->is_longer[digits], size >> (digits + 1))) {
        digits++;
    }
    for (int i = digits - 1; i >= 0; i--) {
        coded = 2 * coded + code_bit(coder, &model->digits[digits], size >> i & 1);
    }
    return coded;
}

/// Brings one tick's fields to `steps`, or when decoding to what was coded.
static void code_tick(coder_t *coder, field_model_t *fields, int count, const int *steps) {
    for (int i = 0; i < count; i++) {
        field_model_t *field = &fields[i];
        int change = steps[i] - field->steps;
        bool follows_change = i > 0 && fields[i - 1].changed;
        field->changed =
            code_bit(coder, &field->changes[2 * field->changed + follows_change], change != 0);
        if (field->changed) {
            field->fell =
                code_bit(coder, &field->falls[2 * field->fell + (field->steps > 0)], change < 0);
            field->steps += (field->fell ? -1 : 1) * code_size(coder, field, abs(change));
        }
    }
}

/// Lists the intent's fields that the run uses. Returns their count, or -1 if it cannot be coded.
static int list_fields(const replay_t *run, int used[MAX_FIELDS]) {
    int count = 0, numbers = round_rules(&run->spec)->intent.fields.count;
    for (int field = 0; field < numbers + round_rules(&run->spec)->intent.byte_field_count;
         field++) {
        bool is_used = false;
        for (int i = 0; i < run->changes.count; i++) {
            const field_change_t *change = &run->changes.items[i];
            if (change->field != field) {
                continue;
            }
            double steps = field < numbers ? change->value * STEPS_PER_UNIT : HUGE_VAL;
            if (fabs(steps) >= 1 << (MAX_CHANGE_BITS - 1) || steps != round(steps) ||
                count == MAX_FIELDS) {
                return -1;
            }
            is_used = true;
        }
        if (is_used) {
            used[count++] = field;
        }
    }
    return count;
}

bool ghost_encode(const replay_t *run, FILE *out) {
    int used[MAX_FIELDS], steps[MAX_FIELDS] = {0};
    int count = run->ticks <= MAX_GHOST_TICKS ? list_fields(run, used) : -1;
    if (count < 0) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        fprintf(out, "%s ", round_rules(&run->spec)->intent.fields.items[used[i]].name);
    }
    fputc('\0', out);
    coder_t coder = {.high = UINT32_MAX, .out = out};
    field_model_t fields[MAX_FIELDS] = {{0}};
    estimate_t goes_on = 0;
    for (int tick = 0, next = 0; code_bit(&coder, &goes_on, tick < run->ticks); tick++) {
        for (; next < run->changes.count && run->changes.items[next].tick == tick; next++) {
            const field_change_t *change = &run->changes.items[next];
            for (int i = 0; i < count; i++) {
                steps[i] =
                    used[i] == change->field ? (int)(change->value * STEPS_PER_UNIT) : steps[i];
            }
        }
        code_tick(&coder, fields, count, steps);
    }
    shift_byte(&coder); // With zeros after it, the top byte of `high` lies in the interval.
    return true;
}

int ghost_decode(char *names, const unsigned char *coded, size_t size, FILE *lines) {
    static const int UNKNOWN[MAX_FIELDS];
    const char *used[MAX_FIELDS];
    int count = 0, tick = 0;
    while (count < MAX_FIELDS && *(used[count] = next_word(&names))) {
        count++;
    }
    coder_t coder = {.next = coded, .end = coded + size};
    for (int i = 0; i < 4; i++) {
        shift_byte(&coder);
    }
    field_model_t fields[MAX_FIELDS] = {{0}};
    estimate_t goes_on = 0;
    for (; tick < MAX_GHOST_TICKS && code_bit(&coder, &goes_on, false); tick++) {
        code_tick(&coder, fields, count, UNKNOWN);
        for (int i = 0; i < count; i++) {
            if (fields[i].changed) {
                fprintf(lines, "%d %s=%.12g\n", tick, used[i],
                        (double)fields[i].steps / STEPS_PER_UNIT);
            }
        }
    }
    return tick;
}
