// tiltyard slots: a formation as data.
#include "art/lettering.h"
#include "formats/formation_values.h"
#include "formats/picture.h"
#include "formats/points_writer.h"
#include "tools/command.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: tiltyard slots SHAPE [--set NAME=VALUE]... [--seed N] [--format csv|json|svg]\n"
    "\n"
    "Prints a formation's slots, in metres.\n";

enum {
    SET,
    SEED,
    FORMAT,
    OPTION_COUNT
};

static const option_spec_t options[OPTION_COUNT] = {
    [SET] = {"set", "NAME=VALUE", "one of the shape's values; repeatable"},
    [SEED] = {"seed", "N", "the seed of the noise; default 1"},
    [FORMAT] = {"format", "FORMAT", "csv (the default), json or svg"},
};

static void print_shapes(void) {
    enum {
        VALUES_ON_A_LINE = 5
    };
    puts("\nA path also takes points=0,0;4,0;4,3. A mask takes cells=010/111/010, text=WORDS\n"
         "or picture=FILE.png.\n"
         "The shapes, with their values' defaults:");
    ty_formation defaults = ty_formation_default();
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        printf("  %-7s", ty_shape_name(shape));
        ty_parameter_span table = ty_shape_parameters(shape);
        for (int i = 0; i < table.count; i++) {
            printf("%s %s=%g", i > 0 && i % VALUES_ON_A_LINE == 0 ? "\n         " : "",
                   table.items[i].name, ty_parameter_get(&table.items[i], &defaults));
        }
        puts("");
    }
}

static bool set_text(const char *text, ty_mask_shape *shape, problem_t *error) {
    if (strlen(text) > MAX_MASK_TEXT_BYTES) {
        return bad_input(error, "text takes at most %d bytes", MAX_MASK_TEXT_BYTES);
    }
    text_mask_t drawn = text_to_mask(text);
    if (drawn.missing) {
        return bad_input(error, "no installed font has the character U+%04X of text '%s'",
                         (unsigned)drawn.missing, text);
    }
    *shape = drawn.shape;
    return shape->amount > 0 || bad_input(error, "text must have a character that can be seen");
}

/// A mask's text or picture comes first, wherever it stands, and the other values then change it.
static bool set_values(ty_formation *formation, const arguments_t *arguments, problem_t *error) {
    bool is_mask = formation->shape == TY_SHAPE_MASK, good = true;
    setting_t values[MAX_SETTINGS];
    int count = 0;
    for (int i = 0; good && i < arguments->setting_count; i++) {
        setting_t setting = arguments->settings[i];
        if (is_mask && strcmp(setting.name, "text") == 0) {
            good = set_text(setting.value, &formation->mask, error);
        } else if (is_mask && strcmp(setting.name, "picture") == 0) {
            formation->mask.amount = SILHOUETTE_AMOUNT;
            good =
                picture_read_silhouette(setting.value, &formation->mask.mask, error) == PICTURE_OK;
        } else {
            values[count++] = setting;
        }
    }
    return good &&
           set_formation_values(formation, values, count, is_mask ? "text, picture" : NULL, error);
}

static bool print_slots(const arguments_t *arguments, problem_t *error) {
    const char *seed = arguments->values[SEED], *format_name = arguments->values[FORMAT];
    ty_formation formation = ty_formation_default();
    int format = POINTS_CSV, count = 0;
    if ((seed && !parse_seed("--seed", seed, &formation.seed, error)) ||
        (format_name && !parse_choice("--format", format_name, points_format_names,
                                      POINTS_FORMAT_COUNT, &format, error)) ||
        !parse_shape(arguments->operands[0], &formation.shape, error) ||
        !set_values(&formation, arguments, error) ||
        !succeeded(ty_formation_count(&formation, &count), error)) {
        return false;
    }
    ty_vec2 *slots = calloc((size_t)count, sizeof *slots);
    bool made = slots ? succeeded(ty_formation_slots(&formation, count, slots), error)
                      : failure(error, "out of memory");
    if (made) {
        write_points(stdout, (points_format_t)format, slots, count);
    }
    free(slots);
    return made;
}

const command_t slots_command = {
    .name = "slots",
    .summary = "Print a formation's slots as CSV, JSON or SVG",
    .usage = usage,
    .print_more_help = print_shapes,
    .options = options,
    .option_count = OPTION_COUNT,
    .operands = "a SHAPE",
    .operand_count = 1,
    .run = print_slots,
};
