// The ground that a battle is fought on: a square of cells about the origin, and what stands on it.
//
// The player's army starts toward +Z and faces -Z.
#ifndef GAMES_BATTLE_RULES_FIELD_H
#define GAMES_BATTLE_RULES_FIELD_H

#include "tiltyard/map.h"
#include "tiltyard/wind.h"

enum {
    MAX_FIELD_CELLS = 256, ///< Along each side.
    MAX_PATCHES = 24,
    MAX_HILLS = 8,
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

/// The ground within `shape`, with a ragged edge if it is wood, marsh or rock. A ford replaces only
/// water, and a road only grass and wood.
typedef struct patch {
    terrain_t terrain;
    ty_obstacle shape;
} patch_t;

/// It is highest along the shape's line, and falls away to nothing at its radius.
typedef struct hill {
    ty_obstacle shape;
    float height;
} hill_t;

/// What a field is laid from. Each list ends at its first item of no radius.
typedef struct ground_plan {
    float half_width;
    float roll; ///< The height of the gentle swells that the seed adds.
    patch_t patches[MAX_PATCHES];
    hill_t hills[MAX_HILLS];
    landmark_t landmarks[MAX_LANDMARKS];
    ty_vec2 wind; ///< Its mean velocity.
} ground_plan_t;

typedef struct field {
    ty_map *map;      ///< Speeds, heights and walls. A view may ask it for routes.
    float half_width; ///< Metres from the origin to each edge.
    uint8_t
        terrain[MAX_FIELD_CELLS * MAX_FIELD_CELLS];    ///< A terrain_t for each of the map's cells.
    uint8_t speeds[MAX_FIELD_CELLS * MAX_FIELD_CELLS]; ///< Scratch for laying it.
    landmark_t landmarks[MAX_LANDMARKS];
    int landmark_count;
    ty_wind wind;
    ty_handle gate_obstacle; ///< Zero unless the gate is shut.
    uint32_t layings;        ///< Changes whenever the ground is laid afresh. Not part of the state.
} field_t;

/// Makes the map, which `field->map` then owns. A player's own ground needs room for more corners.
ty_status field_create_map(field_t *field, float half_width, bool is_users, ty_allocator allocator);

/// Lays the ground, with the gate shut. If `keeps_terrain`, the plan adds only its heights and
/// wind. It fails, with TY_ERROR_FULL, only if such terrain has too many corners.
ty_status field_lay(field_t *field, const ground_plan_t *plan, uint64_t seed, bool keeps_terrain);

/// Does nothing if there is no gate.
void field_shut_gate(field_t *field, bool shut);

/// The point of the shape's line that is nearest to a place.
ty_vec2 nearest_on_line(ty_obstacle shape, ty_vec2 place);

/// Rock outside the field.
terrain_t field_terrain(const field_t *field, ty_vec2 place);

/// The castle's gate, or null.
const landmark_t *field_gate(const field_t *field);

#endif
