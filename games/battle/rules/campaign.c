// The campaign's eight battles. The posts on the player's side are the bot's plan.
#include "games/battle/rules/battle.h"

#define SPEARS TROOP_SPEARS
#define ARCHERS TROOP_ARCHERS
#define HORSE TROOP_HORSE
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

static const campaign_battle_t BATTLES[CAMPAIGN_BATTLES] = {
    // The line: two columns come down a road.
    {.scenario = {.ground = {110,
                             1.5f,
                             {{TERRAIN_WOOD, {{-85, -60}, {-75, 30}, 20}},
                              {TERRAIN_WOOD, ROUND(85, -40, 24)},
                              {TERRAIN_ROAD, {{0, -115}, {0, 115}, 3}}},
                             .wind = {2, 0}},
                  .musters =
                      {{{SPEARS,
                         55,
                         {-12, 60},
                         SHAPE_COLUMN,
                         .post = {20, .goal = {{-12, 30}, NORTH}, .shape = CHOICE(SHAPE_LINE)}},
                        {SPEARS,
                         55,
                         {12, 60},
                         SHAPE_COLUMN,
                         .post = {20, .goal = {{12, 30}, NORTH}, .shape = CHOICE(SHAPE_LINE)}}},
                       {{SPEARS, 45, {-10, -85}, SHAPE_COLUMN},
                        {SPEARS, 45, {10, -85}, SHAPE_COLUMN}}}},
     .enemy = 1,
     .medals = {700, 1000, 1150}},
    // The flank.
    {.scenario = {.ground = {120,
                             1.5f,
                             {{TERRAIN_WOOD, {{-100, -70}, {-85, 10}, 22}},
                              {TERRAIN_ROCK, ROUND(90, -75, 9)}},
                             .wind = {-2, 1}},
                  .musters =
                      {{{SPEARS, 60, {-12, 80}}, {SPEARS, 60, {12, 80}}, {SPEARS, 50, {40, 85}}},
                       {{SPEARS, 90, {-13, -70}}, {SPEARS, 90, {13, -70}}}}},
     .enemy = 1,
     .medals = {700, 1000, 1150}},
    // Volleys in wind.
    {.scenario =
         {.ground = {140, 1.5f, {{TERRAIN_MARSH, {{-60, 0}, {60, 0}, 20}}}, .wind = {0, -9}},
          .musters =
              {{{SPEARS, 60, {0, 70}}, {ARCHERS, 70, {-25, 85}}, {ARCHERS, 70, {25, 85}}},
               {{SPEARS, 70, {-15, -80}}, {SPEARS, 70, {15, -80}}, {ARCHERS, 60, {0, -95}}}}},
     .enemy = 1,
     .medals = {700, 1000, 1150}},
    // Horse.
    {.scenario = {.ground = {150, 2, .wind = {3, 0}},
                  .musters = {{{SPEARS, 80, {-14, 80}},
                               {SPEARS, 80, {14, 80}},
                               {HORSE, 45, {-45, 90}},
                               {HORSE, 45, {45, 90}}},
                              {{SPEARS, 90, {-14, -70}},
                               {SPEARS, 90, {14, -70}},
                               {ARCHERS, 60, {-20, -90}},
                               {ARCHERS, 60, {20, -90}}}}},
     .enemy = 2,
     .medals = {700, 1000, 1150}},
    // A ford.
    {.scenario = {.ground = {150,
                             2,
                             {{TERRAIN_WATER, {{-160, 0}, {160, 0}, 8}},
                              {TERRAIN_FORD, ROUND(0, 0, 16)}},
                             .landmarks = {{LANDMARK_BRIDGE, {{105, -11}, {105, 11}, 4}}},
                             .wind = {3, 0}},
                  .musters = {{{SPEARS, 100, {-16, 60}},
                               {SPEARS, 100, {16, 60}},
                               {ARCHERS, 70, {-20, 75}},
                               {ARCHERS, 70, {20, 75}}},
                              {{SPEARS, 100, {-16, -80}},
                               {SPEARS, 100, {16, -80}},
                               {SPEARS, 100, {-16, -95}},
                               {SPEARS, 100, {16, -95}}}}},
     .enemy = 1,
     .medals = {700, 1000, 1150}},
    // A hill.
    {.scenario =
         {.ground = {170, 1, .hills = {{{{-30, 40}, {30, 40}, 60}, 12}}, .wind = {3, 0}},
          .musters =
              {{{SPEARS, 150, {-20, 110}}, {SPEARS, 150, {20, 110}}, {ARCHERS, 100, {0, 125}}},
               {{SPEARS, 150, {-38, -120}}, {SPEARS, 150, {0, -120}}, {SPEARS, 150, {38, -120}}}}},
     .enemy = 2,
     .medals = {700, 1000, 1150}},
    // An ambush in a wood.
    {.scenario = {.ground = {200,
                             2,
                             {{TERRAIN_WOOD, {{-70, -30}, {-70, 70}, 35}},
                              {TERRAIN_WOOD, {{70, -30}, {70, 70}, 35}},
                              {TERRAIN_ROAD, {{0, -205}, {0, 205}, 4}}},
                             .wind = {3, 0}},
                  .musters =
                      {{{SPEARS, 300, {0, 100}}, {SPEARS, 250, {-65, 90}}, {SPEARS, 250, {65, 90}}},
                       {{SPEARS, 300, {0, -100}},
                        {SPEARS, 300, {0, -125}},
                        {SPEARS, 300, {0, -150}}}}},
     .enemy = 2,
     .medals = {700, 1000, 1150}},
    // The castle.
    {.scenario = {.ground = {320,
                             1,
                             {{TERRAIN_ROAD, {{0, -200}, {0, 325}, 6}}},
                             .landmarks = {{LANDMARK_WALL, {{-120, -100}, {-24, -100}, 3}},
                                           {LANDMARK_WALL, {{24, -100}, {120, -100}, 3}},
                                           {LANDMARK_WALL, {{-120, -100}, {-120, -280}, 3}},
                                           {LANDMARK_WALL, {{120, -100}, {120, -280}, 3}},
                                           {LANDMARK_WALL, {{-120, -280}, {120, -280}, 3}},
                                           {LANDMARK_TOWER, ROUND(-24, -100, 6)},
                                           {LANDMARK_TOWER, ROUND(24, -100, 6)},
                                           {LANDMARK_TOWER, ROUND(-120, -100, 8)},
                                           {LANDMARK_TOWER, ROUND(120, -100, 8)},
                                           {LANDMARK_TOWER, ROUND(-120, -280, 8)},
                                           {LANDMARK_TOWER, ROUND(120, -280, 8)},
                                           {LANDMARK_KEEP, ROUND(0, -245, 20)},
                                           {LANDMARK_GATE, {{-20, -100}, {20, -100}, 1.5f}}},
                             .wind = {3, -3}},
                  .musters = {{{SPEARS, 2000, {-130, 150}},
                               {SPEARS, 2000, {0, 150}},
                               {SPEARS, 2000, {130, 150}},
                               {ARCHERS, 1800, {-70, 190}},
                               {ARCHERS, 1800, {70, 190}},
                               {HORSE, 1000, {-220, 220}},
                               {HORSE, 1000, {220, 220}}},
                              {{SPEARS, 2200, {-75, -20}},
                               {SPEARS, 2200, {75, -20}},
                               {SPEARS, 2000, {0, -135}, .post = {ALWAYS}},
                               {ARCHERS, 2000, {0, -180}, .post = {ALWAYS}}}}},
     .enemy = 3,
     .medals = {700, 1000, 1150}},
};

const campaign_battle_t *campaign_battle(int index) {
    return &BATTLES[index];
}
