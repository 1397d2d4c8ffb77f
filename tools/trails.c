// Sampling and drawing paths.
#include "tools/trails.h"

#include "formats/svg.h"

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
    ty_vec2 way = {points[last].x - points[0].x, points[last].y - points[0].y};
    float length_squared = way.x * way.x + way.y * way.y;
    for (int i = 1; i < last; i++) {
        ty_vec2 to = {points[i].x - points[0].x, points[i].y - points[0].y};
        float share = fminf(fmaxf((to.x * way.x + to.y * way.y) / length_squared, 0), 1);
        if (hypotf(to.x - share * way.x, to.y - share * way.y) > tolerance) {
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

static void draw_sample(const trails_t *paths, int sample, float radius, const char *colour,
                        FILE *file) {
    enum {
        BATCH = 1024
    };
    ty_vec2 dots[BATCH];
    for (int unit = 0; unit < paths->unit_count;) {
        int count = 0;
        while (count < BATCH && unit < paths->unit_count) {
            dots[count++] = trail_of(paths, unit++)[sample];
        }
        svg_dots(file, dots, count, radius, colour);
    }
}

void trails_draw(const trails_t *paths, float body_radius, FILE *file) {
    svg_frame_t frame = SVG_EMPTY_FRAME;
    for (int unit = 0; unit < paths->unit_count; unit++) {
        frame = svg_frame_with(frame, trail_of(paths, unit), paths->sample_count);
    }
    svg_begin(file, frame, body_radius);
    svg_begin_lines(file, body_radius / 4, SVG_GREY);
    for (int unit = 0; unit < paths->unit_count; unit++) {
        draw_trail(trail_of(paths, unit), paths->sample_count, min_bend * body_radius, file);
    }
    svg_end_lines(file);
    draw_sample(paths, 0, body_radius / 2, SVG_RED, file);
    draw_sample(paths, paths->sample_count - 1, body_radius, SVG_BLUE, file);
    svg_end(file);
}
