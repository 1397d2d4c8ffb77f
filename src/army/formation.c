// From a shape's points to slots: checking, jitter, spread and offset.
#include "army/shape.h"
#include "base/support.h"
#include "tiltyard/math.h"
#include "tiltyard/random.h"

#include <math.h>
#include <string.h>

static const ty_shape_kind *shape_kind(ty_shape shape) {
    static const ty_shape_kind *const kinds[TY_SHAPE_COUNT] = {
        [TY_SHAPE_BOX] = &ty_box_kind,     [TY_SHAPE_RADIAL] = &ty_radial_kind,
        [TY_SHAPE_WEDGE] = &ty_wedge_kind, [TY_SHAPE_LINE] = &ty_line_kind,
        [TY_SHAPE_ARC] = &ty_arc_kind,     [TY_SHAPE_DISC] = &ty_disc_kind,
        [TY_SHAPE_PATH] = &ty_path_kind,   [TY_SHAPE_MASK] = &ty_mask_kind,
    };
    return (unsigned)shape < TY_SHAPE_COUNT ? kinds[shape] : NULL;
}

static void draw_star_path(ty_path *path) {
    const int corners = 10;
    const float tip_radius = 8;
    const float notch_radius = 3.5f;
    path->count = corners + 1;
    for (int i = 0; i <= corners; i++) {
        ty_vec2 ahead = {0, i % 2 ? -notch_radius : -tip_radius};
        path->points[i] = ty_vec2_rotate(ahead, TY_TAU * (float)(i % corners) / (float)corners);
    }
}

ty_formation ty_formation_default(void) {
    ty_formation formation = {
        .shape = TY_SHAPE_BOX,
        .box = {.width = 5, .depth = 5},
        .radial = {.amount = 10,
                   .radius = 1,
                   .rotations = 1,
                   .rings = 1,
                   .ring_offset = 1,
                   .nth_offset = 1},
        .wedge = {.depth = 5},
        .line = {.amount = 12, .ranks = 1},
        .arc = {.amount = 16, .ranks = 1, .radius = 5, .angle = TY_PI},
        .disc = {.amount = 50},
        .path = {.amount = 50, .ranks = 1, .scale = 1},
        .mask = {.amount = 45, .mask.rows = {{0x2}, {0x7}, {0x2}}},
        .spread = 1,
        .seed = 1,
    };
    draw_star_path(&formation.path.path);
    return formation;
}

const char *ty_shape_name(ty_shape shape) {
    const ty_shape_kind *kind = shape_kind(shape);
    return kind ? kind->name : NULL;
}

ty_parameter_span ty_shape_parameters(ty_shape shape) {
    const ty_shape_kind *kind = shape_kind(shape);
    return kind ? kind->parameters : (ty_parameter_span){0};
}

int ty_ranks_for(int count) {
    return 1 + (int)(sqrt(count) / 6);
}

void ty_write_point(ty_slot_writer *writer, int rank, double x, double z) {
    const ty_formation *formation = writer->formation;
    if (formation->noise > 0) {
        uint64_t draw = 2 * (uint64_t)writer->count;
        x += (double)((ty_random_at(formation->seed, draw) - 0.5f) * formation->noise);
        z += (double)((ty_random_at(formation->seed, draw + 1) - 0.5f) * formation->noise);
    }
    ty_vec2 slot = {(float)(x * (double)formation->spread + (double)formation->offset_x),
                    (float)(z * (double)formation->spread + (double)formation->offset_z)};
    if (writer->slots) {
        writer->slots[writer->count] = slot;
    } else if (!ty_vec2_in_world(slot)) {
        writer->left_world = true;
    }
    if (writer->ranks) {
        writer->ranks[writer->count].rank = rank;
    }
    writer->count++;
}

static ty_status check_shape_values(const ty_formation *formation) {
    const ty_shape_kind *kind = formation ? shape_kind(formation->shape) : NULL;
    if (!kind) {
        return ty_fail(TY_ERROR_ARGUMENT, "the formation must not be null, and must name a shape");
    }
    for (int i = 0; i < kind->parameters.count; i++) {
        const ty_parameter *parameter = &kind->parameters.items[i];
        double value = ty_parameter_get(parameter, formation);
        if (!(value >= (double)parameter->min && value <= (double)parameter->max)) {
            return ty_fail(TY_ERROR_ARGUMENT, strchr(parameter->name, 0) + 1);
        }
    }
    const char *message = kind->check ? kind->check(formation) : NULL;
    return message ? ty_fail(TY_ERROR_ARGUMENT, message) : ty_ok();
}

static int64_t shape_count(const ty_formation *formation, const ty_shape_kind *kind) {
    return kind->count ? kind->count(formation)
                       : (int64_t)ty_parameter_get(kind->parameters.items, formation);
}

/// The shape's bound decides this, except at the world's very edge, where each slot is tried.
static bool shape_leaves_world(const ty_formation *formation, const ty_shape_kind *kind) {
    double reach = kind->reach(formation) + (double)formation->noise / 2;
    double offset = fabs((double)formation->offset_x) + fabs((double)formation->offset_z);
    if (reach * (double)formation->spread + offset < (double)TY_WORLD_LIMIT - 1) {
        return false;
    }
    ty_slot_writer trial = {.formation = formation};
    kind->write(formation, &trial);
    return trial.left_world;
}

ty_status ty_formation_count(const ty_formation *formation, int *count) {
    ty_status status = check_shape_values(formation);
    if (status.error) {
        return status;
    }
    if (!count) {
        return ty_fail(TY_ERROR_ARGUMENT, "the count must not be null");
    }
    const ty_shape_kind *kind = shape_kind(formation->shape);
    int64_t slots = shape_count(formation, kind);
    if (slots > TY_FORMATION_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a shape has at most 1,000,000 slots");
    }
    if (shape_leaves_world(formation, kind)) {
        return ty_fail(TY_ERROR_ARGUMENT, "every slot must lie within 16,384 m of the origin");
    }
    *count = (int)slots;
    return ty_ok();
}

static ty_status write_shape(ty_slot_writer *writer, int capacity) {
    int count = 0;
    ty_status status = ty_formation_count(writer->formation, &count);
    if (status.error) {
        return status;
    }
    if (!writer->slots && !writer->ranks) {
        return ty_fail(TY_ERROR_ARGUMENT, "the array for the result must not be null");
    }
    if (count > capacity) {
        return ty_fail(TY_ERROR_FULL, "the shape has more slots than the capacity");
    }
    shape_kind(writer->formation->shape)->write(writer->formation, writer);
    TY_ASSERT(writer->count == count);
    return ty_ok();
}

ty_status ty_formation_slots(const ty_formation *formation, int capacity, ty_vec2 *slots) {
    return write_shape(&(ty_slot_writer){.formation = formation, .slots = slots}, capacity);
}

/// Makes a rank of each run of slots that the shape gave one number.
static void number_runs(ty_slot_rank *ranks, int count, bool last_rank_leads) {
    int runs = 0;
    for (int begin = 0, end = 0; begin < count; begin = end, runs++) {
        while (end < count && ranks[end].rank == ranks[begin].rank) {
            end++;
        }
        for (int i = begin; i < end; i++) {
            ranks[i] = (ty_slot_rank){runs, i - begin, end - begin};
        }
    }
    for (int i = 0; last_rank_leads && i < count; i++) {
        ranks[i].rank = runs - 1 - ranks[i].rank;
    }
}

ty_status ty_formation_ranks(const ty_formation *formation, int capacity, ty_slot_rank *ranks) {
    ty_slot_writer writer = {.formation = formation, .ranks = ranks};
    ty_status status = write_shape(&writer, capacity);
    if (status.error) {
        return status;
    }
    const ty_shape_kind *kind = shape_kind(formation->shape);
    if (kind->number) {
        kind->number(formation, ranks, writer.count);
    } else {
        number_runs(ranks, writer.count, kind->last_rank_leads);
    }
    return status;
}

ty_status ty_formation_fit(ty_formation *formation, int count) {
    ty_status status = check_shape_values(formation);
    if (status.error) {
        return status;
    }
    if (count < 1 || count > TY_FORMATION_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "the count must be from 1 to 1,000,000");
    }
    const ty_shape_kind *kind = shape_kind(formation->shape);
    if (shape_count(formation, kind) == count && !shape_leaves_world(formation, kind)) {
        return ty_ok();
    }
    ty_formation fitted = *formation;
    kind->fit(&fitted, count);
    if (shape_leaves_world(&fitted, kind)) {
        fitted.spread = 1;
        fitted.noise = fitted.offset_x = fitted.offset_z = 0;
    }
    status = ty_formation_count(&fitted, &count);
    if (!status.error) {
        *formation = fitted;
    }
    return status;
}
