// The ground that a battle is fought on: a square of cells about the origin, and what stands on it.
//
// The player's army starts toward +Z and faces -Z.
#ifndef GAMES_BATTLE_RULES_FIELD_H
#define GAMES_BATTLE_RULES_FIELD_H

#include "tiltyard/map.h"
#include "tiltyard/wind.h"

enum {
    MAX_FIELD_CELLS = 256, ///< Along each side.
    MAX_LANDMARKS = 32
};

typedef enum terrain {
    TERRAIN_GRASS,
    TERRAIN_ROAD,
    TERRAIN_WOOD, ///< Slow. It hides a regiment, and stops some arrows. Its trees block nobody.
    TERRAIN_MARSH,
    TERRAIN_FORD,
    TERRAIN_BRIDGE, ///< The map's height there is the deck's.
    // Blocked.
    TERRAIN_WATER,
    TERRAIN_ROCK,
    TERRAIN_COUNT
} terrain_t;

#define WATER_LEVEL (-0.4f) ///< Water and fords lie below it, and all other ground above.

typedef enum landmark_kind {
    LANDMARK_BRIDGE, ///< From bank to bank; the radius is half its width. Open to walk on.
    LANDMARK_WALL,
    LANDMARK_TOWER, ///< Both ends are its centre.
    LANDMARK_KEEP,  ///< The same.
    LANDMARK_GATE   ///< From post to post. It blocks the way while the battle's `gate` is above 0.
} landmark_kind_t;

typedef struct landmark {
    landmark_kind_t kind;
    ty_obstacle shape;
} landmark_t;

typedef struct field {
    ty_map *map;      ///< Speeds, heights and walls. A view may ask it for routes.
    float half_width; ///< Metres from the origin to each edge.
    uint8_t
        terrain[MAX_FIELD_CELLS * MAX_FIELD_CELLS]; ///< A terrain_t for each of the map's cells.
    landmark_t landmarks[MAX_LANDMARKS];
    int landmark_count;
    ty_wind wind;
    uint32_t layings; ///< Changes whenever the ground is laid afresh. Not part of the state.
} field_t;

/// Rock outside the field.
terrain_t field_terrain(const field_t *field, ty_vec2 place);

/// The castle's gate, or null.
const landmark_t *field_gate(const field_t *field);

#endif
