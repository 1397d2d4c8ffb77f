// What a battle is set up from: its ground, and each regiment with its place and its first post.
#ifndef GAMES_BATTLE_RULES_SCENARIO_H
#define GAMES_BATTLE_RULES_SCENARIO_H

#include "games/battle/rules/field.h"
#include "games/battle/rules/orders.h"

/// What a commander has a regiment do before he uses his judgement. The enemy keeps to his side's
/// posts, and the bot to the player's. All zero is no post.
typedef struct post {
    int until;   ///< It keeps the post until this many seconds have passed,
    float alarm; ///< or until it sees an enemy within this many metres, or is shaken,
    int cue; ///< or until any of these regiments of its own side, by their bits, fights or leaves
             ///< its post.
    int sets_off;  ///< The second at which it marches to `goal`.
    ty_frame goal; ///< With no facing, it stays where it is.
    int shape;     ///< A CHOICE of regiment_shape_t for the march.
    float width;   ///< As in an order.
    int target;    ///< A CHOICE of the enemy regiment, or the gate, that it then attacks first.
} post_t;

typedef struct muster {
    troop_kind_t kind;
    int count;
    ty_vec2 place;
    regiment_shape_t shape;
    int files;      ///< Zero for the usual number.
    ty_vec2 facing; ///< Zero faces the other side's edge of the field.
    post_t post;
} muster_t;

typedef struct scenario {
    ground_plan_t ground;
    muster_t musters[SIDE_COUNT][MAX_REGIMENTS]; ///< Each list ends at its first count of zero.
    float toughness; ///< The share by which every guard is raised, to draw a small battle out.
} scenario_t;

/// A battle of the campaign, from 0, with what it is fought and judged by.
typedef struct campaign_battle {
    scenario_t scenario;
    int enemy;     ///< Its level.
    int medals[3]; ///< The scores for bronze, silver and gold.
} campaign_battle_t;

const campaign_battle_t *campaign_battle(int index);

int scenario_soldiers(const scenario_t *scenario);

void ground_plan_scale(ground_plan_t *ground, float scale);

/// Gives a scenario another head count, with its ground and places scaled to suit.
void scenario_resize(scenario_t *scenario, int soldiers);

/// Moves the enemy's regiments and turns the wind a little, as the seed says.
void scenario_vary(scenario_t *scenario, uint64_t seed);

/// Equal armies, on ground that the seed chooses. The armies and the field's size do not depend on
/// the seed.
void skirmish_scenario(scenario_t *scenario, int soldiers, uint64_t seed);

/// Where a regiment of `side` stands at the start.
deployment_t muster_placement(const muster_t *muster, int side);

#endif
