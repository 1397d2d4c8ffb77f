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
static const campaign_battle_t THE_LINE =
    {.scenario.ground = {120,
                         1.5f,
                         {{TERRAIN_WOOD, {{-85, -60}, {-75, 30}, 20}},
                          {TERRAIN_WOOD, ROUND(85, -40, 24)},
                          {TERRAIN_ROAD, {{0, -125}, {0, 125}, 3}}},
                         .wind = {2, 0}},
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS,
           54,
           {-12, 65},
           SHAPE_COLUMN,
           .post = {120, 15, .goal = {{-12, 65}, NORTH}, LINE}},
          {SPEARS, 54, {12, 65}, SHAPE_COLUMN, .post = {120, 15, .goal = {{12, 65}, NORTH}, LINE}}},
     .scenario.musters[SIDE_ENEMY] = {{SPEARS, 46, {-9, -70}, SHAPE_COLUMN, .post = {45, 100}},
                                      {SPEARS, 46, {9, -70}, SHAPE_COLUMN, .post = {45, 100}}},
     .enemy = 1,
     .medals = {500, 1000, 1220}};

/// Two great regiments come one after the other. One holds each, and the rest go round.
static const campaign_battle_t THE_FLANK =
    {.scenario.ground = {130,
                         2,
                         {{TERRAIN_WOOD, {{-105, -70}, {-90, 10}, 22}},
                          {TERRAIN_ROCK, ROUND(90, -75, 9)},
                          {TERRAIN_ROCK, ROUND(100, 60, 7)}},
                         .wind = {-2, 1}},
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS, 80, {0, 75}, .post = {90, 8, .goal = {{0, 55}, NORTH}, .width = 28}},
          {SPEARS, 55, {-40, 100}, .post = {90, .cue = 1, .goal = {{-32, 48}, EAST}}},
          {SPEARS, 55, {40, 100}, .post = {90, .cue = 1, .goal = {{32, 48}, WEST}}}},
     .scenario.musters[SIDE_ENEMY] = {{SPEARS, 110, {0, -50}, .post = {12, .target = CHOICE(0)}},
                                      {SPEARS, 80, {0, -105}, .post = {70, 40}}},
     .enemy = 1,
     .medals = {400, 750, 1000}};

/// The wind blows from the west, over a marsh. From that side, bows outreach the enemy's.
static const campaign_battle_t THE_WIND =
    {.scenario.ground = {150,
                         1.5f,
                         {{TERRAIN_MARSH, {{-22, -75}, {-22, 0}, 24}},
                          {TERRAIN_WOOD, {{110, -110}, {125, -20}, 22}}},
                         .wind = {10, 0}},
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS, 64, {55, 115}, .post = {160, 10, .goal = {{-52, -35}, EAST}}},
          {ARCHERS, 70, {-5, 90}, .post = {160, .goal = {{-60, -50}, EAST}}},
          {ARCHERS, 70, {25, 95}, .post = {160, .goal = {{-60, -18}, EAST}}}},
     .scenario.musters[SIDE_ENEMY] = {{SPEARS, 74, {22, -22}, .post = {110, 25, 7}},
                                      {SPEARS, 74, {51, -22}, .post = {110, 25, 7}},
                                      {ARCHERS, 128, {22, -38}, .post = {110, 25, 7}}},
     .enemy = 2,
     .medals = {400, 700, 880}};

/// The enemy has more of everything but horse, which must keep off his spear points.
static const campaign_battle_t THE_HORSE = {
    .scenario.ground = {160,
                        2.5f,
                        {{TERRAIN_WOOD, ROUND(-125, -110, 28)},
                         {TERRAIN_WOOD, ROUND(130, 105, 24)}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] = {{SPEARS, 80, {-15, 85}},
                                      {SPEARS, 80, {15, 85}},
                                      {HORSE, 48, {-52, 90}},
                                      {HORSE, 48, {52, 90}}},
    .scenario.musters[SIDE_ENEMY] = {{SPEARS, 96, {-16, -75}},
                                     {SPEARS, 96, {16, -75}},
                                     {ARCHERS, 46, {-14, -95}},
                                     {ARCHERS, 46, {14, -95}},
                                     {ARCHERS, 50, {60, -140}, .post = {150}}},
    .enemy = 2,
    .medals = {400, 850, 1080}};

/// A host must wade a river, a few at a time. The bank is the place to meet it.
static const campaign_battle_t THE_FORD =
    {.scenario.ground = {150,
                         2,
                         {{TERRAIN_WATER, {{-160, -25}, {-40, 0}, 11}},
                          {TERRAIN_WATER, {{-40, 0}, {40, 0}, 11}},
                          {TERRAIN_WATER, {{40, 0}, {160, 20}, 11}},
                          {TERRAIN_FORD, {{0, -20}, {0, 20}, 18}},
                          {TERRAIN_ROAD, {{0, -155}, {0, 155}, 3}},
                          {TERRAIN_WOOD, ROUND(-100, -85, 28)},
                          {TERRAIN_WOOD, ROUND(95, 95, 26)}},
                         .landmarks = {{LANDMARK_BRIDGE, {{130, 2}, {130, 28}, 3}}},
                         .wind = {3, 0}},
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS, 140, {-12, 85}, SHAPE_COLUMN, .post = {170, .goal = {{0, 15}, NORTH}, LINE, 42}},
          {SPEARS, 120, {12, 100}, SHAPE_COLUMN, .post = {170, .goal = {{0, 21}, NORTH}, LINE, 42}},
          {ARCHERS, 40, {-75, 95}, .post = {170, .goal = {{-38, 24}, NORTH}}},
          {ARCHERS, 40, {75, 110}, .post = {170, .goal = {{38, 24}, NORTH}}}},
     .scenario.musters[SIDE_ENEMY] = {{SPEARS, 120, {0, -18}, .files = 36, .post = {60}},
                                      {SPEARS, 120, {-36, -40}, .post = {60}},
                                      {SPEARS, 120, {36, -40}, .post = {60}},
                                      {SPEARS, 120, {0, -55}, .post = {60}}},
     .enemy = 1,
     .medals = {400, 750, 1000}};

/// A ridge lies between the armies. Whoever stands on it strikes downhill, and shoots farther.
static const campaign_battle_t THE_HILL = {
    .scenario.ground = {180,
                        1,
                        {{TERRAIN_WOOD, ROUND(-135, -90, 30)}, {TERRAIN_ROCK, ROUND(135, -20, 10)}},
                        {{{{-60, 60}, {60, 60}, 70}, 13}},
                        .wind = {3, 0}},
    .scenario.musters[SIDE_PLAYER] =
        {{SPEARS, 130, {-34, 130}, .post = {150, .goal = {{-34, 32}, NORTH}, .width = 33}},
         {SPEARS, 130, {0, 130}, .post = {150, .goal = {{0, 32}, NORTH}, .width = 33}},
         {SPEARS, 130, {34, 130}, .post = {150, .goal = {{34, 32}, NORTH}, .width = 33}},
         {ARCHERS, 90, {0, 145}, .post = {150, .goal = {{0, 46}, NORTH}}}},
    .scenario.musters[SIDE_ENEMY] = {{SPEARS, 170, {-38, -140}, .post = {30, 60}},
                                     {SPEARS, 170, {0, -140}, .post = {30, 60}},
                                     {SPEARS, 170, {38, -140}, .post = {30, 60}}},
    .enemy = 2,
    .medals = {400, 700, 920}};

/// Columns march down a road between woods, and form line only when they see somebody.
static const campaign_battle_t THE_AMBUSH =
    {.scenario.ground = {220,
                         2,
                         {{TERRAIN_WOOD, {{-70, -20}, {-70, 85}, 45}},
                          {TERRAIN_WOOD, {{70, -20}, {70, 85}, 45}},
                          {TERRAIN_ROAD, {{0, -225}, {0, 225}, 5}}},
                         .wind = {3, 0}},
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS, 200, {0, 195}, .post = {105, 40}},
          {SPEARS, 200, {-42, 175}, .post = {103, .goal = {{-44, 75}, EAST}}},
          {SPEARS, 200, {42, 175}, .post = {103, .goal = {{44, 75}, WEST}}},
          {SPEARS, 200, {-20, 150}, .post = {103, .goal = {{-44, 25}, EAST}}},
          {SPEARS, 200, {20, 150}, .post = {103, .goal = {{44, 25}, WEST}}}},
     .scenario.musters[SIDE_ENEMY] =
         {{SPEARS, 350, {-7, -140}, SHAPE_COLUMN, .post = {135, 60, 15, 25, {{-7, 85}, SOUTH}}},
          {SPEARS, 350, {7, -140}, SHAPE_COLUMN, .post = {135, 60, 15, 25, {{7, 85}, SOUTH}}},
          {SPEARS, 350, {-7, -190}, SHAPE_COLUMN, .post = {135, 60, 15, 25, {{-7, 35}, SOUTH}}},
          {SPEARS, 350, {7, -190}, SHAPE_COLUMN, .post = {135, 60, 15, 25, {{7, 35}, SOUTH}}}},
     .enemy = 2,
     .medals = {400, 900, 1200}};

/// An army stands before the castle, and a garrison behind its gate.
static const campaign_battle_t THE_CASTLE =
    {.scenario.ground = {380,
                         1,
                         {{TERRAIN_ROAD, {{0, -200}, {0, 385}, 6}},
                          {TERRAIN_WATER, {{-390, -300}, {390, -320}, 18}},
                          {TERRAIN_ROCK, ROUND(-250, -220, 22)}},
                         {{{{-200, 60}, {200, 60}, 72}, 10}},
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
     .scenario.musters[SIDE_PLAYER] =
         {{SPEARS,
           1550,
           {-165, 75},
           .post = {70, 10, .sets_off = 10, .goal = {{-165, 28}, NORTH}, .width = 104}},
          {SPEARS, 1550, {-55, 75}, .post = {70, 10, .goal = {{-55, 28}, NORTH}, .width = 104}},
          {SPEARS, 1550, {55, 75}, .post = {70, 10, .goal = {{55, 28}, NORTH}, .width = 104}},
          {SPEARS,
           1550,
           {165, 75},
           .post = {70, 10, .sets_off = 10, .goal = {{165, 28}, NORTH}, .width = 104}},
          {ARCHERS, 850, {-70, 100}, .post = {1, .target = CHOICE(4)}},
          {ARCHERS, 850, {70, 100}, .post = {1, .target = CHOICE(5)}},
          {HORSE, 800, {-190, 25}, .post = {70, .cue = 15, .goal = {{-325, 10}, NORTH}}},
          {HORSE, 800, {190, 25}, .post = {70, .cue = 15, .goal = {{325, 10}, NORTH}}}},
     .scenario
         .musters[SIDE_ENEMY] = {{SPEARS, 2000, {-189, -35}, .post = {30, .target = CHOICE(0)}},
                                 {SPEARS, 2000, {-63, -35}, .post = {30}},
                                 {SPEARS, 2000, {63, -35}, .post = {30}},
                                 {SPEARS, 2000, {189, -35}, .post = {30, .target = CHOICE(3)}},
                                 {ARCHERS, 750, {-60, -65}, .post = {30}},
                                 {ARCHERS, 750, {60, -65}, .post = {30}},
                                 {SPEARS, 1000, {0, -130}, .post = {ALWAYS}}},
     .enemy = 2,
     .medals = {400, 650, 850}};

const campaign_battle_t *campaign_battle(int index) {
    static const campaign_battle_t *const BATTLES[CAMPAIGN_BATTLES] = {
        &THE_LINE, &THE_FLANK, &THE_WIND,   &THE_HORSE,
        &THE_FORD, &THE_HILL,  &THE_AMBUSH, &THE_CASTLE};
    return BATTLES[index];
}
