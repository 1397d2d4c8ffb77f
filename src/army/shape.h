// What formation.c needs from each shape, and what the shapes share.
#ifndef TILTYARD_ARMY_SHAPE_H
#define TILTYARD_ARMY_SHAPE_H

#include "tiltyard/formation.h"

/// Takes a shape's points in order and makes slots of them.
typedef struct ty_slot_writer {
    const ty_formation *formation;
    ty_vec2 *slots;      ///< Null for a dry run, which only sets `left_world`.
    ty_slot_rank *ranks; ///< Optional. Takes each point's `rank`.
    int count;
    bool left_world;
} ty_slot_writer;

/// `rank` is any number that is the same along a rank and differs from the one before.
void ty_write_point(ty_slot_writer *writer, int rank, double x, double z);

/// One shape's functions. All but `check` may assume that the formation's values are in range.
typedef struct ty_shape_kind {
    const char *name;
    ty_parameter_span parameters;
    /// Optional. What is wrong with data that no parameter covers, or null.
    const char *(*check)(const ty_formation *formation);
    /// Null for a shape whose first parameter is its `amount`.
    int64_t (*count)(const ty_formation *formation);
    /// No point is further than this from the origin on either axis.
    double (*reach)(const ty_formation *formation);
    void (*write)(const ty_formation *formation, ty_slot_writer *writer);
    /// Optional. Gives ranks and files, where slots are not listed rank by rank.
    void (*number)(const ty_formation *formation, ty_slot_rank *ranks, int count);
    bool last_rank_leads; ///< The rank that is listed last is rank 0.
    void (*fit)(ty_formation *formation, int count);
} ty_shape_kind;

extern const ty_shape_kind ty_box_kind, ty_radial_kind, ty_wedge_kind, ty_line_kind, ty_arc_kind,
    ty_disc_kind, ty_path_kind, ty_mask_kind;

/// How many of `amount` stand in one of `ranks`, where the last take any left over, one each.
static inline int ty_rank_size(int amount, int ranks, int rank) {
    return amount / ranks + (rank >= ranks - amount % ranks);
}

/// A number of ranks that keeps a shape of `count` units thin, yet not too long to use.
int ty_ranks_for(int count);

/// A hollow shape of more units than this is too large to be of use, so fitting fills it.
#define TY_MAX_HOLLOW 2000

/// The greatest length, angle or factor that a parameter takes.
#define TY_SHAPE_FAR 1e6f

// Rows of the parameter tables. A slider spans `from` to `to`. A name's end is followed by the
// message that refuses its value, since ty_parameter has no field for one.
#define TY_SHAPE_VALUE(label, field, type, least, most, from, to)                          \
    {                                                                                      \
        .name = label "\0the formation's " #field " is outside its range", .kind = (type), \
        .offset = offsetof(ty_formation, field), .min = (least), .max = (most),            \
        .useful_min = (from), .useful_max = (to)                                           \
    }
#define TY_SHAPE_WHOLE(label, field, to) \
    TY_SHAPE_VALUE(label, field, TY_PARAMETER_WHOLE, 1, TY_FORMATION_LIMIT, 1, to)
#define TY_SHAPE_SIZE(label, field, from, to) \
    TY_SHAPE_VALUE(label, field, TY_PARAMETER_NUMBER, 0, TY_SHAPE_FAR, from, to)
#define TY_SHAPE_SIGNED(label, field, from, to) \
    TY_SHAPE_VALUE(label, field, TY_PARAMETER_NUMBER, -TY_SHAPE_FAR, TY_SHAPE_FAR, from, to)
#define TY_SHAPE_SWITCH(label, field) TY_SHAPE_VALUE(label, field, TY_PARAMETER_SWITCH, 0, 1, 0, 1)
#define TY_SHAPE_SHARED                                                            \
    TY_SHAPE_SIZE("noise", noise, 0, 2), TY_SHAPE_SIZE("spread", spread, 0.5f, 4), \
        TY_SHAPE_SIGNED("offset_x", offset_x, -20, 20),                            \
        TY_SHAPE_SIGNED("offset_z", offset_z, -20, 20)
#define TY_SHAPE_TABLE(rows) \
    { rows, TY_COUNT_OF(rows) }

#endif
