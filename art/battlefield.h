// A battle's ground, made from a map's cells: hills, water, marsh, woods, rocks and a castle, with
// the country round it.
#ifndef ART_BATTLEFIELD_H
#define ART_BATTLEFIELD_H

#include "engine/render/scene.h"
#include "tiltyard/map.h"

/// What a cell looks like.
typedef enum cover {
    COVER_GRASS,
    COVER_ROAD,
    COVER_WOOD, ///< Trees are planted for it.
    COVER_MARSH,
    COVER_FORD,
    COVER_BRIDGE, ///< Water, over which the map's height is a deck's.
    COVER_WATER,
    COVER_ROCK,
    COVERS
} cover_t;

typedef enum structure_kind {
    STRUCTURE_BRIDGE, ///< From bank to bank. The radius is half its width.
    STRUCTURE_WALL,
    STRUCTURE_TOWER, ///< Both ends are its centre.
    STRUCTURE_KEEP,  ///< The same.
    STRUCTURE_GATE,  ///< From post to post.
} structure_kind_t;

typedef struct structure {
    structure_kind_t kind;
    ty_obstacle shape;
} structure_t;

typedef struct battlefield_def {
    ty_map_view map;       ///< Of at least 2 by 2 cells.
    const uint8_t *covers; ///< A cover_t for each cell.
    float water_level;     ///< The height of the surface of all water.
    const structure_t *structures;
    int structure_count;
    uint64_t seed;
} battlefield_def_t;

typedef struct battlefield battlefield_t;

/// Keeps nothing of `def`. Null if memory runs out.
battlefield_t *battlefield_create(const battlefield_def_t *def);
void battlefield_destroy(battlefield_t *field);

/// Sets the scene's ground, fog and shadows, and adds all that stands on the field. Set the camera
/// and add the armies first: trees thin out round soldiers, and dust follows horse. `time` is in
/// seconds. `gate_damage` is from 0, whole, through splintered, to 1, broken down. The field must
/// last until the scene is drawn.
void battlefield_draw(battlefield_t *field, scene_t *scene, float time, float gate_damage);

/// Lays on the ground, or the water, every effect that was added since the scene's count of them
/// was `first`: each corner's Y becomes its height above the ground. Cut long lines into pieces of
/// a few metres.
void battlefield_drape(const battlefield_t *field, scene_t *scene, int first);

#endif
