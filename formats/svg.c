// The SVG writer.
#include "formats/svg.h"

static const float page_pixels = 800;
static const float body_radius = 0.3f;
static const char paper[] = "#f7f2e4", wall[] = "#3d3a33";

enum {
    CELL_SHADES = 5
};

svg_frame_t svg_frame_with(svg_frame_t frame, const ty_vec2 *points, int count) {
    for (int i = 0; i < count; i++) {
        frame.low = (ty_vec2){fminf(frame.low.x, points[i].x), fminf(frame.low.y, points[i].y)};
        frame.high = (ty_vec2){fmaxf(frame.high.x, points[i].x), fmaxf(frame.high.y, points[i].y)};
    }
    return frame;
}

svg_frame_t svg_frame_with_cells(svg_frame_t frame, ty_map_view grid) {
    const ty_vec2 corners[] = {grid.origin,
                               {grid.origin.x + (float)grid.columns * grid.cell,
                                grid.origin.y + (float)grid.rows * grid.cell}};
    return svg_frame_with(frame, corners, grid.columns > 0 ? 2 : 0);
}

float svg_dot_radius(svg_frame_t frame, int count) {
    float side = fmaxf(frame.high.x - frame.low.x, frame.high.y - frame.low.y);
    if (!(side > 0)) {
        return body_radius;
    }
    float apart = 0.3f * side / sqrtf((float)count);
    return fminf(apart, fmaxf(body_radius, side / page_pixels));
}

void svg_begin(FILE *file, svg_frame_t frame, float radius) {
    if (frame.low.x > frame.high.x) {
        frame = (svg_frame_t){0};
    }
    ty_vec2 size = {frame.high.x - frame.low.x, frame.high.y - frame.low.y};
    float margin = 2 * radius + fmaxf(size.x, size.y) / 40;
    size = (ty_vec2){size.x + 2 * margin, size.y + 2 * margin};
    ty_vec2 corner = {frame.low.x - margin, frame.low.y - margin};
    float scale = page_pixels / fmaxf(size.x, size.y);
    fprintf(file, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\"",
            (double)(size.x * scale), (double)(size.y * scale));
    fprintf(file, " viewBox=\"%f %f %f %f\">\n<rect x=\"%f\" y=\"%f", (double)corner.x,
            (double)corner.y, (double)size.x, (double)size.y, (double)corner.x, (double)corner.y);
    fprintf(file, "\" width=\"100%%\" height=\"100%%\" fill=\"%s\"/>\n", paper);
}

void svg_end(FILE *file) {
    fputs("</svg>\n", file);
}

void svg_dots(FILE *file, const ty_vec2 *points, int count, int stride, float radius,
              const char *colour) {
    fprintf(file, "<g fill=\"%s\">\n", colour);
    for (int i = 0; i < count; i++) {
        fprintf(file, "<circle cx=\"%f\" cy=\"%f\" r=\"%.3g\"/>\n", (double)points[i * stride].x,
                (double)points[i * stride].y, (double)radius);
    }
    fputs("</g>\n", file);
}

/// From 0 for open to CELL_SHADES for blocked.
static int shade_of(uint8_t cell) {
    return cell == TY_CELL_BLOCKED ? CELL_SHADES : (TY_CELL_OPEN - cell + 63) / 64;
}

void svg_cells(FILE *file, ty_map_view grid) {
    for (int shade = 1; shade <= CELL_SHADES && grid.columns > 0; shade++) {
        fprintf(file,
                "<path fill=\"%s\" fill-opacity=\"%g\" transform=\"translate(%f %f) scale(%f)\" "
                "d=\"M0 0",
                wall, shade == CELL_SHADES ? 1 : 0.12 * shade, (double)grid.origin.x,
                (double)grid.origin.y, (double)grid.cell);
        for (int row = 0; row < grid.rows; row++) {
            const uint8_t *cells = grid.cells + row * grid.columns;
            for (int column = 0; column < grid.columns; column++) {
                int first = column;
                while (column < grid.columns && shade_of(cells[column]) == shade) {
                    column++;
                }
                if (column > first) {
                    fprintf(file, "\nM%d %dH%dv1H%dz", first, row, column, first);
                }
            }
        }
        fputs("\"/>\n", file);
    }
}

void svg_begin_lines(FILE *file, float width, const char *colour) {
    fprintf(file,
            "<g fill=\"none\" stroke=\"%s\" stroke-width=\"%.3g\" stroke-linejoin=\"round\">\n",
            colour, (double)width);
}

void svg_end_lines(FILE *file) {
    fputs("</g>\n", file);
}

void svg_line(FILE *file, const ty_vec2 *points, int count) {
    fputs("<polyline points=\"", file);
    for (int i = 0; i < count; i++) {
        fprintf(file, "%s%f,%f", i ? " " : "", (double)points[i].x, (double)points[i].y);
    }
    fputs("\"/>\n", file);
}
