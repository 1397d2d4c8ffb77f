// Sampling and drawing paths.
#include "tools/trails.h"

#include "formats/svg.h"
#include "tiltyard/math.h"

#include <stdlib.h>

enum {
    MAX_SAMPLES = 256,
    MIN_SAMPLES = 4,
    MAX_TRAIL_POINTS = 4000000
};

/// A bend smaller than this share of a body's radius is drawn straight.
static const float min_bend = 0.05f;

bool trails_create(int unit_count, trails_t *out, problem_t *error) {
    int capacity = MAX_SAMPLES;
    while (capacity > MIN_SAMPLES && unit_count > MAX_TRAIL_POINTS / capacity) {
        capacity /= 2;
    }
    *out = (trails_t){.points = calloc((size_t)unit_count * (size_t)capacity + 1, sizeof(ty_vec2)),
                      .unit_count = unit_count,
                      .capacity = capacity,
                      .interval = 1};
    return out->points || failure(error, "out of memory");
}

static ty_vec2 *trail_of(const trails_t *paths, int unit) {
    return paths->points + unit * paths->capacity;
}

bool trails_want(const trails_t *paths, int tick) {
    return tick % paths->interval == 0;
}

void trails_add(trails_t *paths, const ty_vec2 *positions) {
    if (paths->sample_count == paths->capacity) {
        paths->sample_count /= 2;
        paths->interval *= 2;
        for (int unit = 0; unit < paths->unit_count; unit++) {
            ty_vec2 *trail = trail_of(paths, unit);
            for (int i = 1; i < paths->sample_count; i++) {
                trail[i] = trail[2 * i];
            }
        }
    }
    for (int unit = 0; unit < paths->unit_count; unit++) {
        trail_of(paths, unit)[paths->sample_count] = positions[unit];
    }
    paths->sample_count++;
}

/// Whether all the points between the first and the last lie near the straight way.
static bool is_straight(const ty_vec2 *points, int last, float tolerance) {
    ty_vec2 way = ty_vec2_sub(points[last], points[0]);
    for (int i = 1; i < last; i++) {
        ty_vec2 to = ty_vec2_sub(points[i], points[0]);
        float share = ty_clamp(ty_vec2_dot(to, way) / ty_vec2_dot(way, way), 0, 1);
        if (ty_vec2_distance(to, ty_vec2_scale(way, share)) > tolerance) {
            return false;
        }
    }
    return true;
}

static void draw_trail(const ty_vec2 *trail, int count, float tolerance, FILE *file) {
    ty_vec2 corners[MAX_SAMPLES] = {trail[0]};
    int corner_count = 1;
    for (int from = 0; from < count - 1;) {
        int steps = count - 1 - from;
        while (!is_straight(trail + from, steps, tolerance)) {
            steps /= 2;
        }
        from += steps;
        corners[corner_count++] = trail[from];
    }
    svg_line(file, corners, corner_count);
}

void trails_draw(const trails_t *paths, float body_radius, ty_map_view grid, FILE *file) {
    svg_frame_t frame = grid.cells ? svg_frame_with_cells(SVG_EMPTY_FRAME, grid) : SVG_EMPTY_FRAME;
    for (int unit = 0; unit < paths->unit_count; unit++) {
        frame = svg_frame_with(frame, trail_of(paths, unit), paths->sample_count);
    }
    svg_begin(file, frame, body_radius);
    if (grid.cells) {
        svg_cells(file, grid);
    }
    svg_begin_lines(file, body_radius / 4, SVG_GREY);
    for (int unit = 0; unit < paths->unit_count; unit++) {
        draw_trail(trail_of(paths, unit), paths->sample_count, min_bend * body_radius, file);
    }
    svg_end_lines(file);
    svg_dots(file, paths->points, paths->unit_count, paths->capacity, body_radius / 2, SVG_RED);
    svg_dots(file, paths->points + paths->sample_count - 1, paths->unit_count, paths->capacity,
             body_radius, SVG_BLUE);
    svg_end(file);
}
