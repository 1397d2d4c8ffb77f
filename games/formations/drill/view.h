// The drill's view state, which the files of this folder share. Each calls only those listed after
// it: view.c, hud.c, draw.c, draw_course.c, draw_volley.c.
#ifndef GAMES_FORMATIONS_DRILL_VIEW_H
#define GAMES_FORMATIONS_DRILL_VIEW_H

#include "engine/render/scene.h"
#include "games/common/effects.h"
#include "games/common/sketch.h"
#include "games/common/troops.h"
#include "games/formations/drill/rules/drill.h"
#include "games/formations/game.h"

#define VOLLEY_FLIGHT 2.5f ///< Metres that the company marches while a volley is in the air.

enum {
    LESSON_HURRY
};

/// Each type of hazard is a lesson, learnt by passing it with no loss. Those of the first course
/// are basic.
static inline int hazard_lesson(const hazard_t *hazard) {
    return (int)hazard->type + (hazard->type > PORTCULLIS ? FIRST_ADVANCED_LESSON : 0);
}

/// A soldier who is out, while he is still seen.
typedef struct fallen {
    drill_loss_t loss;
    int fell_at; ///< By the view's ticks.
} fallen_t;

/// Where each slot will be at the next hazard, on the present course.
typedef struct forecast {
    ty_vec2 places[DRILL_SOLDIERS];
    bool caught[DRILL_SOLDIERS];
    int count, caught_count;
    float distance; ///< Metres for the company to march until it stands on them.
} forecast_t;

typedef struct drill_view {
    effects_t *effects;
    int ticks;
    int asked_stance;   ///< A CHOICE from the HUD, for the next tick.
    bool hurry_latched; ///< By the HUD's button, since a finger is needed for steering.
    int streak;         ///< Hazards in a row with no loss.
    int cheered_at, finished_at;
    float finale; ///< From 0 to 1, as the camera closes in and the company turns to face it.
    float camera_x, previous_camera_x;
    forecast_t ahead;
    fallen_t fallen[DRILL_SOLDIERS];
    int fallen_count;
    sketch_t stance_sketches[STANCE_COUNT];
    gait_t gaits[DRILL_SOLDIERS];
    wear_map_t wear;
    float cheer; ///< The spectators', from 0 to 1.
    army_soldier_t soldiers[DRILL_SOLDIERS];
} drill_view_t;

extern const game_rules_t DRILL_RULES;
extern const game_view_t DRILL_VIEW;

void drill_hud(void *view_state, const void *rules_state, const game_context_t *context);
void drill_results(void *view_state, const void *rules_state, const game_context_t *context);
void drill_draw(void *view_state, const void *rules_state, const game_context_t *context,
                scene_t *scene);

/// From behind and above, with the company and the next hazard both in view.
camera_t drill_camera(const drill_view_t *view, const drill_t *rules,
                      const game_context_t *context);

/// Adds the part of the course that can be seen from behind an anchor at `anchor_z`. Gateways
/// fade once `rear_z` is through them, so that they never hide the company.
void draw_course(const course_t *course, float anchor_z, float rear_z, float seconds,
                 scene_t *scene);

/// Its marks fill from their middles as the company nears, and are full as the arrows land.
void draw_volley(const hazard_t *hazard, float anchor_z, float seconds, scene_t *scene);

#endif
