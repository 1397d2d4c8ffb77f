// Printing coordinates digit by digit, which is several times faster than printf.
#include "formats/point_text.h"

#include <math.h>

static void write_coordinate(FILE *file, float value) {
    enum {
        DECIMALS = 6
    };
    long long millionths = llrint(fabs((double)value) * 1e6);
    if (value < 0 && millionths > 0) {
        putc_unlocked('-', file);
    }
    char digits[24];
    int count = 0;
    for (; millionths > 0 || count <= DECIMALS; millionths /= 10) {
        digits[count++] = (char)('0' + millionths % 10);
    }
    while (count > 0) {
        if (count == DECIMALS) {
            putc_unlocked('.', file);
        }
        putc_unlocked(digits[--count], file);
    }
}

void write_point(FILE *file, ty_vec2 point, const char *between) {
    write_coordinate(file, point.x);
    fputs(between, file);
    write_coordinate(file, point.y);
}
