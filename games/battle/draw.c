// The battle in three dimensions: the camera and the ground, under the armies and their
// orders.
#include "art/scenery.h"
#include "games/battle/view.h"

_Static_assert((int)TERRAIN_COUNT == COVERS && (int)LANDMARK_GATE == STRUCTURE_GATE,
               "the field's terrain and landmarks are numbered as the art's are");

static const float tour_radius = 9; ///< Metres of the fight that are seen behind the menu.

static void build_ground(battle_view_t *view, const battle_t *battle) {
    const field_t *field = &battle->field;
    structure_t structures[MAX_LANDMARKS];
    for (int i = 0; i < field->landmark_count; i++) {
        structures[i] =
            (structure_t){(structure_kind_t)field->landmarks[i].kind, field->landmarks[i].shape};
    }
    battlefield_destroy(view->ground);
    view->ground = battlefield_create(&(battlefield_def_t){.map = ty_map_cells(field->map),
                                                           .covers = field->terrain,
                                                           .water_level = WATER_LEVEL,
                                                           .structures = structures,
                                                           .structure_count = field->landmark_count,
                                                           .seed = battle->seed});
    array_require(view->ground);
    view->ground_layings = field->layings;
}

void battle_draw(void *view_state, const void *rules, const game_context_t *context,
                 scene_t *scene) {
    battle_view_t *view = view_state;
    const battle_t *battle = rules;
    if (!view->ground || view->ground_layings != battle->field.layings) {
        build_ground(view, battle);
    }
    float seconds =
        context->reduced_motion ? 0 : ((float)view->ticks + context->blend) * TICK_SECONDS;
    scene->camera = context->backdrop ? scenery_tour(over_field(battle, view->tour_centre, 0),
                                                     tour_radius, seconds, scene_viewport(scene))
                                      : battle_camera(view, battle, context);
    battle_draw_armies(view, battle, context->blend, scene);
    battlefield_draw(view->ground, scene, seconds, 1 - battle->fight.gate);
    scene->environment.ground.wear = &view->wear;
    if (battle->phase != ROUND_OVER && !context->backdrop) {
        int first = scene->effects.count;
        battle_draw_orders(view, battle, context, scene);
        battlefield_drape(view->ground, scene, first);
    }
    effects_draw(view->effects, context, scene);
}
