// The path shape: even steps along straight lines, in ranks side by side.
//
// A rank runs parallel to the path: each corner is moved out along its mitre, and the rank's units
// share the length of the line through those corners.
#include "army/shape.h"
#include "base/support.h"
#include "tiltyard/math.h"

#include <math.h>

static const ty_parameter path_values[] = {
    TY_SHAPE_WHOLE("amount", path.amount, 400),
    TY_SHAPE_WHOLE("ranks", path.ranks, 8),
    TY_SHAPE_SIZE("scale", path.scale, 0.25f, 4),
    TY_SHAPE_SHARED,
};

static bool path_is_loop(const ty_path *path) {
    return ty_vec2_equal(path->points[0], path->points[path->count - 1]);
}

static double path_length(const ty_path *path) {
    double length = 0;
    for (int i = 1; i < path->count; i++) {
        length += (double)ty_vec2_distance(path->points[i - 1], path->points[i]);
    }
    return length;
}

static const char *check_path(const ty_formation *formation) {
    const ty_path *path = &formation->path.path;
    if (path->count < 2 || path->count > TY_PATH_LIMIT) {
        return "a path needs from 2 to 256 points";
    }
    for (int i = 0; i < path->count; i++) {
        if (!ty_vec2_in_world(path->points[i])) {
            return "a path's points must lie within 16,384 m of the origin";
        }
    }
    if (formation->path.ranks > 4096) { // Each rank costs a walk along the whole path.
        return "a path has at most 4,096 ranks";
    }
    return path_length(path) < 0.01 ? "a path must be at least a centimetre long" : NULL;
}

/// However sharp a corner, ranks there are no more than this many metres apart.
static const float longest_mitre = 3;

static double path_reach(const ty_formation *formation) {
    const ty_path_shape *shape = &formation->path;
    double reach = 0;
    for (int i = 0; i < shape->path.count; i++) {
        reach = fmax(reach, (double)ty_vec2_length(shape->path.points[i]));
    }
    return reach * (double)shape->scale + shape->ranks * (double)longest_mitre;
}

/// The way from corner `at` to the next different one, going by `step`; zero at an open end.
static ty_vec2 way_from_corner(const ty_path *path, int at, int step) {
    for (int i = at + step; i >= 0 && i < path->count; i += step) {
        if (!ty_vec2_equal(path->points[i], path->points[at])) {
            return ty_vec2_normalize(ty_vec2_sub(path->points[i], path->points[at]));
        }
    }
    int other_end = step > 0 ? 0 : path->count - 1;
    return path_is_loop(path) ? way_from_corner(path, other_end, step) : (ty_vec2){0};
}

/// How a corner moves for each metre that its rank lies to the side.
static ty_vec2 corner_mitre(const ty_path *path, int at) {
    ty_vec2 onward = way_from_corner(path, at, 1);
    ty_vec2 back = way_from_corner(path, at, -1);
    ty_vec2 along = ty_vec2_normalize(ty_vec2_sub(onward, back));
    float cosine = fmaxf(ty_vec2_dot(along, onward), -ty_vec2_dot(along, back));
    return ty_vec2_scale((ty_vec2){-along.y, along.x}, 1 / fmaxf(cosine, 1 / longest_mitre));
}

static void write_along(const ty_path *line, int rank, int size, bool loop,
                        ty_slot_writer *writer) {
    double length = path_length(line);
    int end = 1;
    double passed = 0;
    double leg = (double)ty_vec2_distance(line->points[0], line->points[1]);
    for (int i = 0; i < size; i++) {
        double distance = length * (size == 1 ? 0.5 : (double)i / (loop ? size : size - 1));
        while (distance > passed + leg && end + 1 < line->count) {
            passed += leg;
            end++;
            leg = (double)ty_vec2_distance(line->points[end - 1], line->points[end]);
        }
        float share = leg > 0 ? (float)((distance - passed) / leg) : 0;
        ty_vec2 point = ty_vec2_lerp(line->points[end - 1], line->points[end], share);
        ty_write_point(writer, rank, (double)point.x, (double)point.y);
    }
}

static void write_path(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_path_shape *shape = &formation->path;
    ty_vec2 mitres[TY_PATH_LIMIT] = {0};
    for (int i = 0; i < shape->path.count; i++) {
        mitres[i] = corner_mitre(&shape->path, i);
    }
    ty_path line = {.count = shape->path.count};
    for (int rank = 0; rank < shape->ranks; rank++) {
        float aside = (float)rank - (float)(shape->ranks - 1) / 2;
        for (int i = 0; i < line.count; i++) {
            line.points[i] = ty_vec2_add(ty_vec2_scale(shape->path.points[i], shape->scale),
                                         ty_vec2_scale(mitres[i], aside));
        }
        write_along(&line, rank, ty_rank_size(shape->amount, shape->ranks, rank),
                    path_is_loop(&shape->path), writer);
    }
}

static void fit_path(ty_formation *formation, int count) {
    const double step = 1.1; // Leaves room for the inner ranks of a bend.
    ty_path_shape *shape = &formation->path;
    shape->amount = count;
    shape->ranks = ty_ranks_for(count / 4);
    int longest = ty_rank_size(count, shape->ranks, shape->ranks - 1);
    shape->scale = (float)(step * longest / path_length(&shape->path));
}

const ty_shape_kind ty_path_kind = {
    .name = "path",
    .parameters = TY_SHAPE_TABLE(path_values),
    .check = check_path,
    .reach = path_reach,
    .write = write_path,
    .fit = fit_path,
};
