/// Formation shapes: a few values in, one slot on the ground for each unit out.
///
/// A shape gives points about a metre apart, with its front toward -Z, and each becomes a slot:
///
///     slot = (point + jitter) * spread + offset
///
/// Everything here is plain data, and nothing allocates.
#ifndef TILTYARD_FORMATION_H
#define TILTYARD_FORMATION_H

#include "parameter.h"

#define TY_FORMATION_LIMIT 1000000 ///< The most slots in a shape.
#define TY_PATH_LIMIT 256          ///< The most points in a path.
#define TY_MASK_SIDE 256           ///< A mask's width and depth, in cells.

typedef enum ty_shape {
    TY_SHAPE_BOX,
    TY_SHAPE_RADIAL,
    TY_SHAPE_WEDGE,
    TY_SHAPE_LINE,
    TY_SHAPE_ARC,
    TY_SHAPE_DISC,
    TY_SHAPE_PATH,
    TY_SHAPE_MASK,
    TY_SHAPE_COUNT
} ty_shape;

/// Columns and rows, listed column by column.
typedef struct ty_box_shape {
    int width, depth;
    bool hollow;      ///< Keeps only the outermost rows and columns.
    float nth_offset; ///< Moves every second row along X.
} ty_box_shape;

/// Rings and spirals, listed from the first ring out. Where `rings` does not divide `amount`, the
/// outermost rings take one more each.
typedef struct ty_radial_shape {
    int amount;
    float radius;        ///< Of the first ring.
    float radius_growth; ///< Added for each unit along a ring.
    float rotations;     ///< Turns that each ring makes.
    int rings;
    float ring_offset; ///< Added to the radius for each ring.
    float nth_offset;  ///< Turns every second ring, in radians.
} ty_radial_shape;

/// A triangle whose row z holds 2z + 1, listed from the tip.
typedef struct ty_wedge_shape {
    int depth;
    bool hollow; ///< Keeps only the two flanks and the last row.
} ty_wedge_shape;

/// Exactly `amount` abreast, in centred ranks. The rear ranks take any left over, one each.
typedef struct ty_line_shape {
    int amount;
    int ranks;
    float slant; ///< Metres back for each metre to the right, for an echelon.
} ty_line_shape;

/// Part of a circle about the origin, bulging forward. Further ranks stand outside the first.
typedef struct ty_arc_shape {
    int amount;
    int ranks;
    float radius; ///< Of the first rank.
    float angle;  ///< How much of the circle, in radians.
} ty_arc_shape;

/// An evenly filled circle, packed like a sunflower's seeds.
typedef struct ty_disc_shape {
    int amount;
    float hole; ///< The radius of an empty middle.
} ty_disc_shape;

/// Straight lines through points, in metres. It is a loop if it ends where it began.
typedef struct ty_path {
    int count; ///< From 2 to TY_PATH_LIMIT.
    ty_vec2 points[TY_PATH_LIMIT];
} ty_path;

/// Even steps along a path, from end to end, in ranks that run side by side.
typedef struct ty_path_shape {
    int amount;
    int ranks;
    float scale; ///< Multiplies the path's points.
    ty_path path;
} ty_path_shape;

/// One bit a cell: cell (x, z) is bit x % 8 of `rows[z][x / 8]`. At least one must be set.
typedef struct ty_mask {
    uint8_t rows[TY_MASK_SIDE][TY_MASK_SIDE / 8];
} ty_mask;

/// A square grid that fills a mask's set cells, centred, and as large as `amount` makes it.
typedef struct ty_mask_shape {
    int amount;
    ty_mask mask;
} ty_mask_shape;

/// Each shape keeps its own values, and only those of `shape` are used.
typedef struct ty_formation {
    ty_shape shape;
    ty_box_shape box;
    ty_radial_shape radial;
    ty_wedge_shape wedge;
    ty_line_shape line;
    ty_arc_shape arc;
    ty_disc_shape disc;
    ty_path_shape path;
    ty_mask_shape mask;
    float noise; ///< Jitter is even within half of this either way, on each axis.
    float spread;
    float offset_x, offset_z;
    uint64_t seed; ///< Jitter depends on this and a slot's index only.
} ty_formation;

/// Where a slot stands in its shape. The flanks are the files 0 and `files` - 1.
typedef struct ty_slot_rank {
    int rank;  ///< From 0 at the front, or at the outside of a radial, arc or disc.
    int file;  ///< From 0 at the rank's left end, or at the start of a ring or path.
    int files; ///< How many slots the rank has.
} ty_slot_rank;

/// A box of 5 by 5, with seed 1. The path is a star and the mask a cross.
TY_API ty_formation ty_formation_default(void);

/// "box", "radial" and so on; null if `shape` is not one.
TY_API const char *ty_shape_name(ty_shape shape);

/// The values that a shape uses, as places in a ty_formation: its own, then `noise`, `spread`,
/// `offset_x` and `offset_z`. Empty if `shape` is not one.
TY_API ty_parameter_span ty_shape_parameters(ty_shape shape);

/// Checks a formation and gives its number of slots. Fails with TY_ERROR_ARGUMENT if a value is
/// outside its parameter's range, there would be over TY_FORMATION_LIMIT slots, or one would lie
/// past TY_WORLD_LIMIT.
TY_API ty_status ty_formation_count(const ty_formation *formation, int *count);

/// Writes all the slots, in metres. Fails as ty_formation_count does, or with TY_ERROR_FULL if
/// there are more than `capacity`.
TY_API ty_status ty_formation_slots(const ty_formation *formation, int capacity, ty_vec2 *slots);

/// Writes each slot's rank and file, in the order of ty_formation_slots, and fails as that does.
TY_API ty_status ty_formation_ranks(const ty_formation *formation, int capacity,
                                    ty_slot_rank *ranks);

/// Changes the shape's values to give as near to `count` slots as it can, with its points about a
/// metre apart. A shape that has that count already is left alone. If the result would leave the
/// world, the shared values go back to their defaults. Fails with TY_ERROR_ARGUMENT unless `count`
/// is from 1 to TY_FORMATION_LIMIT and the formation's values are in range.
TY_API ty_status ty_formation_fit(ty_formation *formation, int count);

#endif
