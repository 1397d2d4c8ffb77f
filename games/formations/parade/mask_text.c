// Run lengths of a mask's cells, to letters and back.
#include "games/formations/parade/mask_text.h"

enum {
    BASE = 26,
    TOP_PLACE = BASE * BASE * BASE
};

static char *write_run(char *text, int length) {
    for (int place = TOP_PLACE; place > 1; place /= BASE) {
        if (length >= place) {
            *text++ = (char)('A' + length / place % BASE);
        }
    }
    *text++ = (char)('a' + length % BASE);
    return text;
}

void mask_to_text(const ty_mask *mask, char text[MASK_TEXT_BYTES]) {
    bool set = false;
    for (int cell = 0, start = 0; cell <= MASK_CELLS; cell++) {
        int x = cell % TY_MASK_SIDE;
        if (set != (cell < MASK_CELLS && mask->rows[cell / TY_MASK_SIDE][x / 8] >> x % 8 & 1)) {
            text = write_run(text, cell - start);
            start = cell;
            set = !set;
        }
    }
    *text = '\0';
}

bool mask_from_text(const char *text, ty_mask *mask) {
    *mask = (ty_mask){0};
    int cell = 0, length = 0;
    for (int set = 0; *text; text++) {
        bool last = *text >= 'a' && *text <= 'z';
        length = length * BASE + *text - (last ? 'a' : 'A');
        if ((!last && (*text < 'A' || *text > 'Z')) || cell + length > MASK_CELLS) {
            return false;
        }
        for (; last && length > 0; length--, cell++) {
            int x = cell % TY_MASK_SIDE;
            mask->rows[cell / TY_MASK_SIDE][x / 8] |= (uint8_t)(set << x % 8);
        }
        set ^= last;
    }
    return length == 0;
}
