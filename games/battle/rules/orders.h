// What a commander can ask of his regiments, and where an order would put them.
#ifndef GAMES_BATTLE_RULES_ORDERS_H
#define GAMES_BATTLE_RULES_ORDERS_H

#include "tiltyard/company.h"

enum {
    SIDE_PLAYER, ///< Blue. A side is also its soldiers' team in the crowd.
    SIDE_ENEMY,
    SIDE_COUNT
};

enum {
    MAX_REGIMENTS = 10,         ///< On each side.
    TARGET_GATE = MAX_REGIMENTS ///< In place of an enemy regiment: the castle's gate.
};

typedef enum troop_kind {
    TROOP_SPEARS,
    TROOP_ARCHERS,
    TROOP_HORSE,
    TROOP_KIND_COUNT
} troop_kind_t;

typedef enum regiment_shape {
    SHAPE_LINE,
    SHAPE_COLUMN,
    SHAPE_WEDGE,
    SHAPE_RING,
    SHAPE_LOOSE,
    REGIMENT_SHAPE_COUNT
} regiment_shape_t;

typedef enum order_kind {
    ORDER_NONE, ///< Only `shape`, if that is set.
    ORDER_MARCH,
    ORDER_ATTACK, ///< Archers walk into range and shoot; the others charge.
    ORDER_HALT,
    ORDER_KIND_COUNT
} order_kind_t;

/// All zero asks for nothing. Regiments that are broken or gone ignore it.
typedef struct battle_order {
    int regiments;  ///< One bit for each of the side's own.
    int kind;       ///< An order_kind_t.
    int shape;      ///< A CHOICE of regiment_shape_t, taken at once.
    bool queue;     ///< The march or attack follows those already ordered.
    ty_vec2 place;  ///< Of a march: where the middle of the regiments goes.
    ty_vec2 facing; ///< Of a march. Zero for the way that they go.
    float width;    ///< Of a march: metres from flank to flank, in line or loose. Zero keeps it.
    int target;     ///< Of an attack: the index of an enemy regiment, or TARGET_GATE.
} battle_order_t;

/// How a regiment is drawn up.
typedef struct layout {
    troop_kind_t kind;
    regiment_shape_t shape;
    int count; ///< Of slots.
    int files; ///< In line or loose; zero for the usual number.
} layout_t;

/// A layout on the ground. The frame is at the middle of its slots.
typedef struct deployment {
    layout_t layout;
    ty_frame frame;
} deployment_t;

struct battle;

/// Where a march or a change of shape would put each regiment of `side`, by its index. Returns the
/// bits of those that would obey; the other items are left alone. It changes nothing.
int order_placements(const struct battle *battle, int side, const battle_order_t *order,
                     deployment_t placements[MAX_REGIMENTS]);

/// Writes `layout.count` slots, as places on the ground, the front rank first.
void placement_slots(const deployment_t *placement, ty_vec2 *slots);

/// Metres from flank to flank in `x`, and from front to rear in `y`.
ty_vec2 layout_size(const layout_t *layout);

#endif
