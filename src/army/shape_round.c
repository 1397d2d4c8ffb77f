// The round shapes: radial, arc and disc.
//
// The disc is Vogel's spiral (H. Vogel, "A better way to construct the sunflower head", 1979):
// each point is a golden angle on from the last, at a radius that gives all the same area.
#include "army/shape.h"
#include "tiltyard/math.h"

#include <math.h>

static const double whole_turn = 6.28318530717958647692;

/// Whole turns are dropped while the angle is still a double, so a long spiral loses no accuracy.
static void write_polar(ty_slot_writer *writer, int rank, double radius, double turns) {
    float angle = (float)((turns - floor(turns + 0.5)) * whole_turn);
    ty_write_point(writer, rank, radius * (double)ty_cos(angle), radius * (double)ty_sin(angle));
}

static const ty_parameter radial_values[] = {
    TY_SHAPE_WHOLE("amount", radial.amount, 400),
    TY_SHAPE_SIZE("radius", radial.radius, 0.5f, 20),
    TY_SHAPE_SIGNED("radius_growth", radial.radius_growth, 0, 0.3f),
    TY_SHAPE_SIGNED("rotations", radial.rotations, 0.25f, 10),
    TY_SHAPE_WHOLE("rings", radial.rings, 10),
    TY_SHAPE_SIGNED("ring_offset", radial.ring_offset, 0.5f, 5),
    TY_SHAPE_SIGNED("nth_offset", radial.nth_offset, 0, TY_PI),
    TY_SHAPE_SHARED,
};

static double radial_reach(const ty_formation *formation) {
    const ty_radial_shape *radial = &formation->radial;
    int longest = ty_rank_size(radial->amount, radial->rings, radial->rings - 1);
    return (double)radial->radius + radial->rings * fabs((double)radial->ring_offset) +
           longest * fabs((double)radial->radius_growth);
}

static void write_radial(const ty_formation *formation, ty_slot_writer *writer) {
    const ty_radial_shape *radial = &formation->radial;
    for (int ring = 0; ring < radial->rings; ring++) {
        int size = ty_rank_size(radial->amount, radial->rings, ring);
        double radius = (double)radial->radius + ring * (double)radial->ring_offset;
        double start = ring % 2 ? (double)radial->nth_offset / whole_turn : 0;
        for (int i = 0; i < size; i++) {
            write_polar(writer, ring, radius + i * (double)radial->radius_growth,
                        start + (double)radial->rotations * i / size);
        }
    }
}

/// The radius at which the longest rank has a metre for each unit, to a tenth of a metre.
static float radius_for(int count, int ranks, double angle) {
    return (float)(ceil(10 * ty_rank_size(count, ranks, ranks - 1) / angle) / 10);
}

static void fit_radial(ty_formation *formation, int count) {
    ty_radial_shape *radial = &formation->radial;
    radial->amount = count;
    radial->rings = ty_ranks_for(4 * count);
    radial->radius = radius_for(count, radial->rings, whole_turn);
    radial->radius_growth = 0;
    radial->rotations = 1;
    radial->ring_offset = 1;
}

const ty_shape_kind ty_radial_kind = {
    .name = "radial",
    .parameters = TY_SHAPE_TABLE(radial_values),
    .reach = radial_reach,
    .write = write_radial,
    .last_rank_leads = true,
    .fit = fit_radial,
};

static const ty_parameter arc_values[] = {
    TY_SHAPE_WHOLE("amount", arc.amount, 300),
    TY_SHAPE_WHOLE("ranks", arc.ranks, 10),
    TY_SHAPE_SIZE("radius", arc.radius, 1, 30),
    TY_SHAPE_VALUE("angle", arc.angle, TY_PARAMETER_NUMBER, 0, 6.2832f, 0.5f, TY_TAU),
    TY_SHAPE_SHARED,
};

static double arc_reach(const ty_formation *formation) {
    return (double)formation->arc.radius + formation->arc.ranks;
}

/// Each unit stands in the middle of its share of the arc, so a whole circle repeats no slot.
static void write_arc(const ty_formation *formation, ty_slot_writer *writer) {
    const double front = -0.25;
    const ty_arc_shape *arc = &formation->arc;
    double turns = (double)arc->angle / whole_turn;
    for (int rank = 0; rank < arc->ranks; rank++) {
        int size = ty_rank_size(arc->amount, arc->ranks, rank);
        for (int i = 0; i < size; i++) {
            write_polar(writer, rank, (double)arc->radius + rank,
                        front + turns * ((i + 0.5) / size - 0.5));
        }
    }
}

static void fit_arc(ty_formation *formation, int count) {
    ty_arc_shape *arc = &formation->arc;
    arc->amount = count;
    arc->ranks = ty_ranks_for(2 * count);
    arc->angle = arc->angle < 1 ? 1 : arc->angle;
    arc->radius = radius_for(count, arc->ranks, (double)arc->angle);
}

const ty_shape_kind ty_arc_kind = {
    .name = "arc",
    .parameters = TY_SHAPE_TABLE(arc_values),
    .reach = arc_reach,
    .write = write_arc,
    .last_rank_leads = true,
    .fit = fit_arc,
};

static const ty_parameter disc_values[] = {
    TY_SHAPE_WHOLE("amount", disc.amount, 1000),
    TY_SHAPE_SIZE("hole", disc.hole, 0, 15),
    TY_SHAPE_SHARED,
};

static double disc_radius(const ty_disc_shape *disc, int index) {
    const double area_over_pi = 0.42; // Puts the nearest two points a metre apart.
    return sqrt((double)disc->hole * (double)disc->hole + area_over_pi * (index + 0.5));
}

static double disc_reach(const ty_formation *formation) {
    return disc_radius(&formation->disc, formation->disc.amount);
}

static void write_disc(const ty_formation *formation, ty_slot_writer *writer) {
    const double golden_turn = 0.38196601125010515;
    double rim = disc_radius(&formation->disc, formation->disc.amount - 1);
    for (int i = 0; i < formation->disc.amount; i++) {
        double radius = disc_radius(&formation->disc, i);
        write_polar(writer, (int)(rim - radius), radius, i * golden_turn);
    }
}

static void fit_disc(ty_formation *formation, int count) {
    formation->disc = (ty_disc_shape){.amount = count};
}

const ty_shape_kind ty_disc_kind = {
    .name = "disc",
    .parameters = TY_SHAPE_TABLE(disc_values),
    .reach = disc_reach,
    .write = write_disc,
    .last_rank_leads = true,
    .fit = fit_disc,
};
