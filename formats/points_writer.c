// The CSV and JSON forms of a list of points, and the choice among all three.
#include "formats/points_writer.h"

#include "formats/svg.h"

const char *const points_format_names[POINTS_FORMAT_COUNT] = {
    [POINTS_CSV] = "csv", [POINTS_JSON] = "json", [POINTS_SVG] = "svg"};

static void write_csv(FILE *file, const ty_vec2 *points, int count) {
    fputs("x,z\n", file);
    for (int i = 0; i < count; i++) {
        fprintf(file, "%.6f,%.6f\n", printable(points[i].x), printable(points[i].y));
    }
}

static void write_json(FILE *file, const ty_vec2 *points, int count) {
    fputs("[", file);
    for (int i = 0; i < count; i++) {
        fprintf(file, "%s{\"x\":%.6f,\"z\":%.6f}", i ? ",\n" : "", printable(points[i].x),
                printable(points[i].y));
    }
    fputs("]\n", file);
}

static void write_svg(FILE *file, const ty_vec2 *points, int count) {
    svg_frame_t frame = svg_frame_with(SVG_EMPTY_FRAME, points, count);
    float radius = svg_dot_radius(frame, count);
    svg_begin(file, frame, radius);
    svg_dots(file, points, count, 1, radius, SVG_BLUE);
    svg_end(file);
}

void write_points(FILE *file, points_format_t format, const ty_vec2 *points, int count) {
    (format == POINTS_CSV    ? write_csv
     : format == POINTS_JSON ? write_json
                             : write_svg)(file, points, count);
}
