// A battlefield's insides, and the files that make and draw each part.
#ifndef ART_BATTLEFIELD_PARTS_H
#define ART_BATTLEFIELD_PARTS_H

#include "art/battlefield.h"
#include "art/scenery/dressing.h"

#define MIN_MARGIN 140.0f ///< Metres of country round a small map.

/// The one cover that the art adds: rock with rock all round it, which is raised and overgrown.
#define COVER_PLATEAU COVERS

/// Something that stands on the ground and never moves.
typedef struct fixture {
    const model_t *model;
    placement_t place;
    float radius, height; ///< Metres.
    uint32_t tint;
    int plot;       ///< If it yields to soldiers, its square among the plots. Otherwise -1.
    float yielding; ///< From 0 to 1: how far it has shrunk, to show the soldiers under it.
} fixture_t;

struct battlefield {
    uint64_t seed;
    rect_t area;  ///< The map's, in X and Z.
    float margin; ///< Metres of country round it.
    int columns, rows;
    float cell;
    ARRAY(uint8_t) covers;
    ARRAY(structure_t) structures;
    ARRAY(float) decks; ///< The map's height at the middle of each structure.

    lighting_t lighting;
    relief_t relief;
    ARRAY(float) heights;
    ARRAY(color_t) paint;

    ARRAY(fixture_t) fixtures;
    /// The map is cut into square plots, and each plot of a wood has one tree.
    float plot_width;
    int plot_columns, plot_rows;
    ARRAY(bool) occupied; ///< Whether a soldier stands in each plot, or just behind it.
    float drawn_at;       ///< The time of the last frame.
};

/// That of the nearest cell.
cover_t battlefield_cover(const battlefield_t *field, ty_vec2 place);

/// Metres from the map's edge, or 0 within it.
float battlefield_outside(const battlefield_t *field, ty_vec2 place);

/// Smooth value noise from 0 to 1, with lumps about `width` metres across.
float battlefield_noise(uint64_t seed, ty_vec2 place, float width);

/// ground.c: finds the plateaus, and fills the relief.
void battlefield_shape(battlefield_t *field, const battlefield_def_t *def);

/// Paints contact shade under a footprint, fading out over `margin` metres more.
void battlefield_shade(battlefield_t *field, ty_obstacle footprint, float margin, float strength);

/// fixtures.c: places trees, crags and camps, and draws them and the small plants near the eye.
void battlefield_plant(battlefield_t *field);
void battlefield_draw_fixtures(battlefield_t *field, const dresser_t *dresser, float elapsed);

/// structures.c
void battlefield_draw_structures(const battlefield_t *field, const dresser_t *dresser,
                                 float gate_damage);

#endif
