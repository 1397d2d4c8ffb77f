// The shapes of straight ranks: box, wedge and line.
#include "army/shape.h"

#include <math.h>
#include <stdlib.h>

static const ty_parameter box_values[] = {
    TY_SHAPE_WHOLE("width", box.width, 40),
    TY_SHAPE_WHOLE("depth", box.depth, 40),
    TY_SHAPE_SWITCH("hollow", box.hollow),
    TY_SHAPE_SIGNED("nth_offset", box.nth_offset, -1, 1),
    TY_SHAPE_SHARED,
};

static int64_t count_box(const ty_formation *formation) {
    int64_t width = formation->box.width;
    int64_t depth = formation->box.depth;
    bool has_hole = formation->box.hollow && width > 2 && depth > 2;
    return width * depth - (has_hole ? (width - 2) * (depth - 2) : 0);
}

static double box_reach(const ty_formation *formation) {
    const ty_box_shape *box = &formation->box;
    return fmax(box->width, box->depth) / 2 + fabs((double)box->nth_offset);
}

static void write_box(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_box_shape *box = &formation->box;
    for (int x = 0; x < box->width; x++) {
        bool ends_only = box->hollow && x > 0 && x < box->width - 1 && box->depth > 1;
        for (int z = 0; z < box->depth; z += ends_only ? box->depth - 1 : 1) {
            double stagger = z % 2 ? (double)box->nth_offset : 0;
            ty_write_point(writer, z, x - (box->width - 1) / 2.0 + stagger,
                           z - (box->depth - 1) / 2.0);
        }
    }
}

static void number_box(const ty_formation *formation, ty_slot_rank *ranks, int count) {
    const ty_box_shape *box = &formation->box;
    for (int i = 0, x = -1; i < count; i++) {
        int z = ranks[i].rank;
        x += z == 0;
        bool ends_only = box->hollow && z > 0 && z < box->depth - 1 && box->width > 1;
        ranks[i] = (ty_slot_rank){z, ends_only ? x > 0 : x, ends_only ? 2 : box->width};
    }
}

/// Takes the nearest count among boxes from square to three times as wide, the squarest first.
static void fit_box(ty_formation *formation, int count) {
    ty_box_shape *box = &formation->box;
    box->hollow = box->hollow && count >= 8 && count <= TY_MAX_HOLLOW;
    if (box->hollow) {
        int sides = (count + 4) / 2;
        box->depth = sides / 2;
        box->width = sides - box->depth;
        return;
    }
    int least_miss = count;
    int square = (int)sqrt(count);
    for (int depth = square; depth == square || 3 * depth * depth >= count; depth--) {
        int width = (count + (depth - 1) / 2) / depth;
        int miss = abs(width * depth - count);
        if (miss < least_miss && width * depth <= TY_FORMATION_LIMIT) {
            least_miss = miss;
            box->width = width;
            box->depth = depth;
        }
    }
}

const ty_shape_kind ty_box_kind = {
    .name = "box",
    .parameters = TY_SHAPE_TABLE(box_values),
    .count = count_box,
    .reach = box_reach,
    .write = write_box,
    .number = number_box,
    .fit = fit_box,
};

static const ty_parameter wedge_values[] = {
    TY_SHAPE_WHOLE("depth", wedge.depth, 30),
    TY_SHAPE_SWITCH("hollow", wedge.hollow),
    TY_SHAPE_SHARED,
};

static int64_t count_wedge(const ty_formation *formation) {
    int64_t depth = formation->wedge.depth;
    return formation->wedge.hollow && depth > 1 ? 4 * (depth - 1) : depth * depth;
}

static double wedge_reach(const ty_formation *formation) {
    return formation->wedge.depth;
}

static void write_wedge(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_wedge_shape *wedge = &formation->wedge;
    for (int z = 0; z < wedge->depth; z++) {
        bool ends_only = wedge->hollow && z > 0 && z < wedge->depth - 1;
        for (int x = -z; x <= z; x += ends_only ? 2 * z : 1) {
            ty_write_point(writer, z, x, z - (wedge->depth - 1) / 2.0);
        }
    }
}

static void fit_wedge(ty_formation *formation, int count) {
    ty_wedge_shape *wedge = &formation->wedge;
    wedge->hollow = wedge->hollow && count <= TY_MAX_HOLLOW;
    wedge->depth = wedge->hollow ? 1 + (count + 1) / 4 : (int)(sqrt(count) + 0.5);
}

const ty_shape_kind ty_wedge_kind = {
    .name = "wedge",
    .parameters = TY_SHAPE_TABLE(wedge_values),
    .count = count_wedge,
    .reach = wedge_reach,
    .write = write_wedge,
    .fit = fit_wedge,
};

static const ty_parameter line_values[] = {
    TY_SHAPE_WHOLE("amount", line.amount, 200),
    TY_SHAPE_WHOLE("ranks", line.ranks, 10),
    TY_SHAPE_SIGNED("slant", line.slant, -1, 1),
    TY_SHAPE_SHARED,
};

static double line_reach(const ty_formation *formation) {
    const ty_line_shape *line = &formation->line;
    double half_width = ty_rank_size(line->amount, line->ranks, line->ranks - 1) / 2.0;
    return half_width * (1 + fabs((double)line->slant)) + line->ranks / 2.0;
}

static void write_line(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_line_shape *line = &formation->line;
    for (int rank = 0; rank < line->ranks; rank++) {
        int size = ty_rank_size(line->amount, line->ranks, rank);
        for (int i = 0; i < size; i++) {
            double x = i - (size - 1) / 2.0;
            ty_write_point(writer, rank, x,
                           rank - (line->ranks - 1) / 2.0 + x * (double)line->slant);
        }
    }
}

static void fit_line(ty_formation *formation, int count) {
    formation->line.amount = count;
    formation->line.ranks = ty_ranks_for(count);
    formation->line.slant = 0;
}

const ty_shape_kind ty_line_kind = {
    .name = "line",
    .parameters = TY_SHAPE_TABLE(line_values),
    .reach = line_reach,
    .write = write_line,
    .fit = fit_line,
};
