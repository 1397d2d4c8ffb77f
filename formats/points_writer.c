// The CSV and JSON forms of a list of points, and the choice among all three.
#include "formats/points_writer.h"

#include "formats/svg.h"

#include <math.h>

const char *const points_format_names[POINTS_FORMAT_COUNT] = {
    [POINTS_CSV] = "csv", [POINTS_JSON] = "json", [POINTS_SVG] = "svg"};

void write_coordinate(FILE *file, float value) {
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

static void write_csv(FILE *file, const ty_vec2 *points, int count) {
    fputs("x,z\n", file);
    for (int i = 0; i < count; i++) {
        write_point(file, points[i], ",");
        putc_unlocked('\n', file);
    }
}

static void write_json(FILE *file, const ty_vec2 *points, int count) {
    fputs("[", file);
    for (int i = 0; i < count; i++) {
        fputs(i ? ",\n{\"x\":" : "{\"x\":", file);
        write_point(file, points[i], ",\"z\":");
        putc_unlocked('}', file);
    }
    fputs("]\n", file);
}

static void write_svg(FILE *file, const ty_vec2 *points, int count) {
    svg_frame frame = svg_frame_with(SVG_EMPTY_FRAME, points, count);
    float radius = svg_dot_radius(frame, count);
    svg_begin(file, frame, radius);
    svg_dots(file, points, count, radius, SVG_BLUE);
    svg_end(file);
}

void write_points(FILE *file, points_format format, const ty_vec2 *points, int count) {
    static void (*const writers[POINTS_FORMAT_COUNT])(FILE *, const ty_vec2 *, int) = {
        [POINTS_CSV] = write_csv, [POINTS_JSON] = write_json, [POINTS_SVG] = write_svg};
    writers[format](file, points, count);
}
