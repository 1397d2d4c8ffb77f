// The campaign's eight battles. The posts on the player's side are the bot's plan.
#include "games/battle/rules/battle.h"

#define SPEARS TROOP_SPEARS
#define ARCHERS TROOP_ARCHERS
#define HORSE TROOP_HORSE
#define LINE CHOICE(SHAPE_LINE)
#define NORTH \
    { 0, -1 }
#define SOUTH \
    { 0, 1 }
#define EAST \
    { 1, 0 }
#define WEST \
    { -1, 0 }
#define ROUND(x, z, radius) \
    { {x, z}, {x, z}, radius }

enum {
    ALWAYS = 3600 ///< Seconds.
};

/// Two columns come down a road. A line is ready for them.
static const campaign_battle_t THE_LINE = {
    .scenario.ground = {120, 1.5f,
                        {{TERRAIN_WOOD, {{-85, -60}, {-75, 30}, 20}},
                         {TERRAIN_WOOD, ROUND(85, -40, 24)},
                         {TERRAIN_ROAD, {{0, -125}, {0, 125}, 3}}},
                        .wind = {2, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 54, {-12, 75}, SHAPE_COLUMN, .post = {90, 20, .goal = {{-12, 60}, NORTH}, LINE}},
        {SPEARS, 54, {12, 75}, SHAPE_COLUMN, .post = {90, 20, .goal = {{12, 60}, NORTH}, LINE}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 46, {-9, -100}, SHAPE_COLUMN},
        {SPEARS, 46, {9, -100}, SHAPE_COLUMN}},
    .enemy = 1,
    .medals = {700, 1000, 1150}};

/// Two great regiments come one after the other. One holds each, and the rest go round.
static const campaign_battle_t THE_FLANK = {
    .scenario.ground = {130, 2,
                        {{TERRAIN_WOOD, {{-105, -70}, {-90, 10}, 22}},
                         {TERRAIN_ROCK, ROUND(90, -75, 9)},
                         {TERRAIN_ROCK, ROUND(100, 60, 7)}},
                        .wind = {-2, 1}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 80, {0, 60}, .post = {70, 12, .goal = {{0, 30}, NORTH}, .width = 28}},
        {SPEARS, 50, {-40, 85}, .post = {70, .cue = 1, .goal = {{-34, 29}, EAST}}},
        {SPEARS, 50, {40, 85}, .post = {70, .cue = 1, .goal = {{34, 29}, WEST}}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 120, {0, -70}, .post = {1, .target = CHOICE(0)}},
        {SPEARS, 100, {0, -115}, .post = {45, 40}}},
    .enemy = 1,
    .medals = {700, 1000, 1150}};

/// The wind blows from the west, over a marsh. From that side, bows outreach the enemy's.
static const campaign_battle_t THE_WIND = {
    .scenario.ground = {150, 1.5f,
                        {{TERRAIN_MARSH, {{-22, -75}, {-22, 0}, 24}},
                         {TERRAIN_WOOD, {{110, -110}, {125, -20}, 22}}},
                        .wind = {10, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 60, {-45, 65}, .post = {150, 10, .goal = {{-50, -35}, EAST}}},
        {ARCHERS, 70, {-85, 75}, .post = {150, .goal = {{-58, -48}, EAST}}},
        {ARCHERS, 70, {-58, 80}, .post = {150, .goal = {{-58, -22}, EAST}}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 70, {18, -22}, .post = {130, 25}},
        {SPEARS, 70, {44, -22}, .post = {130, 25}},
        {ARCHERS, 90, {20, -38}, .post = {130, 25}}},
    .enemy = 2,
    .medals = {700, 1000, 1150}};

/// The enemy has more of everything but horse, which must keep off his spear points.
static const campaign_battle_t THE_HORSE = {
    .scenario.ground = {160, 2.5f,
                        {{TERRAIN_WOOD, ROUND(-125, -110, 28)},
                         {TERRAIN_WOOD, ROUND(130, 105, 24)}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 80, {-15, 110}},
        {SPEARS, 80, {15, 110}},
        {HORSE, 45, {-52, 115}},
        {HORSE, 45, {52, 115}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 100, {-16, -105}},
        {SPEARS, 100, {16, -105}},
        {ARCHERS, 50, {-14, -125}},
        {ARCHERS, 50, {14, -125}}},
    .enemy = 2,
    .medals = {700, 1000, 1150}};

/// A host must wade a river, a few at a time. The bank is the place to meet it.
static const campaign_battle_t THE_FORD = {
    .scenario.ground = {150, 2,
                        {{TERRAIN_WATER, {{-160, -25}, {-40, 0}, 11}},
                         {TERRAIN_WATER, {{-40, 0}, {40, 0}, 11}},
                         {TERRAIN_WATER, {{40, 0}, {160, 20}, 11}},
                         {TERRAIN_FORD, {{0, -20}, {0, 20}, 14}},
                         {TERRAIN_ROAD, {{0, -155}, {0, 155}, 3}},
                         {TERRAIN_WOOD, ROUND(-100, -85, 28)},
                         {TERRAIN_WOOD, ROUND(95, 95, 26)}},
                        .landmarks = {{LANDMARK_BRIDGE, {{130, 2}, {130, 28}, 3}}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 120, {0, 70}, .post = {170, .goal = {{0, 15}, NORTH}, .width = 34}},
        {SPEARS, 80, {0, 82}, .post = {170, .cue = 0, .goal = {{0, 21}, NORTH}, .width = 30}},
        {ARCHERS, 60, {-32, 80}, .post = {170, .goal = {{-32, 24}, NORTH}}},
        {ARCHERS, 60, {32, 80}, .post = {170, .goal = {{32, 24}, NORTH}}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 100, {0, -45}, .post = {30, 25}},
        {SPEARS, 100, {-32, -55}, .post = {35, 35}},
        {SPEARS, 100, {32, -55}, .post = {40, 35}},
        {SPEARS, 100, {0, -70}, .post = {45, 45}}},
    .enemy = 1,
    .medals = {700, 1000, 1150}};

/// A ridge lies between the armies. Whoever stands on it strikes downhill, and shoots farther.
static const campaign_battle_t THE_HILL = {
    .scenario.ground = {180, 1,
                        {{TERRAIN_WOOD, ROUND(-135, -90, 30)},
                         {TERRAIN_ROCK, ROUND(135, -20, 10)}},
                        {{{{-60, 60}, {60, 60}, 70}, 13}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 130, {-34, 130}, .post = {150, .goal = {{-34, 32}, NORTH}, .width = 33}},
        {SPEARS, 130, {0, 130}, .post = {150, .goal = {{0, 32}, NORTH}, .width = 33}},
        {SPEARS, 130, {34, 130}, .post = {150, .goal = {{34, 32}, NORTH}, .width = 33}},
        {ARCHERS, 90, {0, 145}, .post = {150, .goal = {{0, 46}, NORTH}}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 170, {-38, -140}, .post = {25, 60}},
        {SPEARS, 170, {0, -140}, .post = {25, 60}},
        {SPEARS, 170, {38, -140}, .post = {25, 60}}},
    .enemy = 2,
    .medals = {700, 1000, 1150}};

/// Columns march down a road between woods, and form line only when they see somebody.
static const campaign_battle_t THE_AMBUSH = {
    .scenario.ground = {220, 2,
                        {{TERRAIN_WOOD, {{-72, -20}, {-72, 120}, 45}},
                         {TERRAIN_WOOD, {{72, -20}, {72, 120}, 45}},
                         {TERRAIN_ROAD, {{0, -225}, {0, 225}, 5}}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 200, {0, 165}, .post = {130, 40}},
        {SPEARS, 200, {-75, 105}, .post = {130, 34, .goal = {{-44, 65}, EAST}}},
        {SPEARS, 200, {75, 105}, .post = {130, 34, .goal = {{44, 65}, WEST}}},
        {SPEARS, 200, {-75, 50}, .post = {130, .cue = 6, .goal = {{-44, 15}, EAST}}},
        {SPEARS, 200, {75, 50}, .post = {130, .cue = 6, .goal = {{44, 15}, WEST}}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 320, {-7, -125}, SHAPE_COLUMN, .post = {130, 80, .goal = {{-7, 120}, SOUTH}}},
        {SPEARS, 320, {7, -125}, SHAPE_COLUMN, .post = {130, 80, .goal = {{7, 120}, SOUTH}}},
        {SPEARS, 320, {-7, -175}, SHAPE_COLUMN, .post = {130, 80, .goal = {{-7, 70}, SOUTH}}},
        {SPEARS, 320, {7, -175}, SHAPE_COLUMN, .post = {130, 80, .goal = {{7, 70}, SOUTH}}}},
    .enemy = 2,
    .medals = {700, 1000, 1150}};

/// An army stands before the castle, and a garrison behind its gate.
static const campaign_battle_t THE_CASTLE = {
    .scenario.ground = {320, 1,
                        {{TERRAIN_ROAD, {{0, -200}, {0, 325}, 6}},
                         {TERRAIN_WOOD, ROUND(-260, -200, 55)},
                         {TERRAIN_WOOD, ROUND(265, -170, 45)}},
                        .landmarks = {{LANDMARK_WALL, {{-110, -100}, {-30, -100}, 3}},
                                      {LANDMARK_WALL, {{30, -100}, {110, -100}, 3}},
                                      {LANDMARK_WALL, {{-110, -100}, {-110, -260}, 3}},
                                      {LANDMARK_WALL, {{110, -100}, {110, -260}, 3}},
                                      {LANDMARK_WALL, {{-110, -260}, {110, -260}, 3}},
                                      {LANDMARK_TOWER, ROUND(-30, -100, 7)},
                                      {LANDMARK_TOWER, ROUND(30, -100, 7)},
                                      {LANDMARK_TOWER, ROUND(-110, -100, 9)},
                                      {LANDMARK_TOWER, ROUND(110, -100, 9)},
                                      {LANDMARK_TOWER, ROUND(-110, -260, 9)},
                                      {LANDMARK_TOWER, ROUND(110, -260, 9)},
                                      {LANDMARK_KEEP, ROUND(0, -225, 20)},
                                      {LANDMARK_GATE, {{-25, -100}, {25, -100}, 1.5f}}},
                        .wind = {3, -3}},
    .scenario.musters[SIDE_PLAYER] = {
        {SPEARS, 1800, {-125, 120}},
        {SPEARS, 1800, {0, 120}},
        {SPEARS, 1800, {125, 120}},
        {ARCHERS, 1300, {-60, 150}},
        {ARCHERS, 1300, {60, 150}},
        {HORSE, 900, {-235, 150}},
        {HORSE, 900, {235, 150}}},
    .scenario.musters[SIDE_ENEMY] = {
        {SPEARS, 2400, {-140, -30}, .post = {60, 50}},
        {SPEARS, 2400, {0, -30}, .post = {60, 50}},
        {SPEARS, 2400, {140, -30}, .post = {60, 50}},
        {SPEARS, 1800, {0, -135}, .post = {ALWAYS}},
        {ARCHERS, 1200, {0, -175}, .post = {ALWAYS}}},
    .enemy = 2,
    .medals = {700, 1000, 1150}};

const campaign_battle_t *campaign_battle(int index) {
    static const campaign_battle_t *const BATTLES[CAMPAIGN_BATTLES] = {
        &THE_LINE, &THE_FLANK, &THE_WIND, &THE_HORSE, &THE_FORD, &THE_HILL, &THE_AMBUSH, &THE_CASTLE};
    return BATTLES[index];
}
