// What the player sees and touches at drill. The drill_*.c files share this state.
#ifndef GAMES_FORMATIONS_DRILL_STAGE_H
#define GAMES_FORMATIONS_DRILL_STAGE_H

#include "engine/render/scene.h"
#include "games/common/effects.h"
#include "games/formations/game.h"
#include "games/formations/rules/drill.h"
#include "games/formations/sketch.h"
#include "games/formations/troops.h"

#define VOLLEY_FLIGHT 2.5f ///< Metres that the company marches while a volley is in the air.

/// A soldier who is out, while he is still seen.
typedef struct fallen {
    drill_loss_t loss;
    int fell_at; ///< By the stage's ticks.
} fallen_t;

/// Where each slot will be at the next hazard, on the present course.
typedef struct forecast {
    ty_vec2 places[DRILL_SOLDIERS];
    bool caught[DRILL_SOLDIERS];
    int count, caught_count;
    float distance; ///< Metres for the company to march until it stands on them.
} forecast_t;

typedef struct drill_stage {
    effects_t *effects;
    int ticks;
    int asked_stance;   ///< A CHOICE from the HUD, for the next tick.
    bool hurry_latched; ///< By the HUD's button, since a finger is needed for steering.
    bool has_hurried;
    int streak; ///< Hazards in a row with no loss.
    int cheered_at, finished_at;
    float finale; ///< From 0 to 1, as the camera closes in and the company turns to face it.
    float camera_x, previous_camera_x;
    forecast_t ahead;
    fallen_t fallen[DRILL_SOLDIERS];
    int fallen_count;
    sketch_t stance_sketches[STANCE_COUNT];
    gait_t gaits[DRILL_SOLDIERS];
    army_soldier_t soldiers[DRILL_SOLDIERS];
} drill_stage_t;

drill_stage_t *drill_open(void);
void drill_close(drill_stage_t *stage);
void drill_control(drill_stage_t *stage, const drill_t *rules, const game_context_t *context,
                   formations_intent_t *intent);
void drill_observe(drill_stage_t *stage, const drill_t *rules, const game_context_t *context);
void drill_hud(drill_stage_t *stage, const drill_t *rules, const game_context_t *context);
void drill_results(const drill_t *rules, const game_context_t *context);
void drill_draw(drill_stage_t *stage, const drill_t *rules, const game_context_t *context,
                scene_t *world);

/// From behind and above, with the company and the next hazard both in view.
camera_t drill_camera(const drill_stage_t *stage, const drill_t *rules,
                      const game_context_t *context);

#endif
