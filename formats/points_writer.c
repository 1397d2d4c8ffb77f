// The CSV and JSON forms of a list of points, and the choice among all three.
#include "formats/points_writer.h"

#include "formats/point_text.h"
#include "formats/svg.h"

const char *const points_format_names[POINTS_FORMAT_COUNT] = {
    [POINTS_CSV] = "csv", [POINTS_JSON] = "json", [POINTS_SVG] = "svg"};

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
    svg_frame_t frame = svg_frame_with(SVG_EMPTY_FRAME, points, count);
    float radius = svg_dot_radius(frame, count);
    svg_begin(file, frame, radius);
    svg_dots(file, points, count, radius, SVG_BLUE);
    svg_end(file);
}

void write_points(FILE *file, points_format_t format, const ty_vec2 *points, int count) {
    static void (*const writers[POINTS_FORMAT_COUNT])(FILE *, const ty_vec2 *, int) = {
        [POINTS_CSV] = write_csv, [POINTS_JSON] = write_json, [POINTS_SVG] = write_svg};
    writers[format](file, points, count);
}
