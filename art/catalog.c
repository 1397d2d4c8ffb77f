// The models and clips that the viewer shows.
#include "art/catalog.h"

#include "art/balls.h"
#include "art/bow.h"
#include "art/course.h"
#include "art/knight.h"
#include "art/range.h"
#include "art/scenery/landmarks.h"
#include "art/scenery/props.h"
#include "art/scenery/spectators.h"
#include "art/soldier.h"
#include "art/soldiers/parts.h"

// clang-format off
#define FIGHTING(arm, body) \
    {"ready", &arm##_ready}, {"strike", &arm##_strike}, {"reel", &arm##_reel}, \
    {"fall", &body##_fall}, {"flee", &body##_flee}, {"cheer", &body##_cheer}
#define ON_FOOT(arm) {"idle", &soldier_idle}, {"walk", &soldier_walk}, {"run", &soldier_run}, FIGHTING(arm, soldier)
#define MOUNTED {"idle", &rider_idle}, {"walk", &rider_walk}, {"gallop", &rider_gallop}, FIGHTING(rider, rider)
// clang-format on

const catalog_entry_t CATALOG[] = {
    {"knight", .figure = &knight_figure,
     .clips = {{"idle", &knight_idle},
               {"run", &knight_run},
               {"attack", &knight_attack},
               {"stagger", &knight_stagger},
               {"cheer", &knight_cheer},
               {"slump", &knight_slump}}},
    {"ball", .model = &ball_models[0]},
    {"barrel", .model = &barrel_model},

    {"arrow", .model = &arrow_model, .tint = PAINT_CRIMSON},
    {"riser", .model = &riser_model},
    {"target", .model = &target_models[false][5 - 1]},
    {"olympic-target", .model = &target_models[false][10 - 1]},
    {"golden-target", .model = &target_models[true][5 - 1]},

    {"soldier", .figure = &soldier_high_detail, .clips = {ON_FOOT(spear)}},
    {"far-soldier", .figure = &soldier_low_detail, .clips = {ON_FOOT(spear)}},
    {"raider", .figure = &raider_high_detail, .clips = {ON_FOOT(spear)}, .tint = PAINT_CRIMSON},
    {"bowman", .figure = &archer_high_detail[LIVERY_BLUE],
     .clips = {ON_FOOT(bow), {"shoot", &bow_shoot}}},
    {"fur-bowman", .figure = &archer_high_detail[LIVERY_CRIMSON],
     .clips = {ON_FOOT(bow), {"shoot", &bow_shoot}}, .tint = PAINT_CRIMSON},
    {"rider", .figure = &rider_high_detail[LIVERY_BLUE], .clips = {MOUNTED}},
    {"far-rider", .figure = &rider_low_detail[LIVERY_BLUE], .clips = {MOUNTED}},
    {"horned-rider", .figure = &rider_high_detail[LIVERY_CRIMSON], .clips = {MOUNTED},
     .tint = PAINT_CRIMSON},

    {"stakes", .model = &stakes_model},
    {"gate-post", .model = &gate_post_model, .tint = PAINT_BLUE},
    {"grille", .model = &grille_model},
    {"parapet", .model = &parapet_model},
    {"archer", .model = &archer_model},
    {"archer-tower", .model = &archer_tower_model},
    {"volley-arrow", .model = &volley_arrow_model},

    {"water", .model = &water_models[0]},
    {"ford", .model = &ford_model},
    {"cottage", .model = &house_models[0], .tint = PAINT_STRAW},
    {"gabled-house", .model = &house_models[1], .tint = PAINT_RUST},
    {"tall-house", .model = &house_models[2], .tint = PAINT_RUST},
    {"rampart", .model = &rampart_model},
    {"gateway", .model = &gateway_model},
    {"wall-tower", .model = &wall_tower_model, .tint = PAINT_CRIMSON},
    {"keep", .model = &keep_model, .tint = PAINT_CRIMSON},
    {"well", .model = &well_model},

    {"fence", .model = &draped_fence_model},
    {"bunting", .model = &bunting_model},
    {"stand", .model = &stand_model},
    {"canopy", .model = &canopy_model},
    {"pavilion", .model = &pavilion_model},
    {"banner", .model = &banner_model},
    {"hay", .model = &hay_stack_model},
    {"keg", .model = &keg_model},
    {"lance-rack", .model = &lance_rack_model},
    {"spectator", .figure = &spectator_figure,
     .clips = {{"rise", &spectator_rise}, {"cheer", &spectator_cheer}}},
    {"castle", .model = &castle_model},
    {"oak", .model = &oak_model, .tint = PAINT_LEAF},
    {"pine", .model = &pine_model, .tint = PAINT_LEAF_DARK},
    {"grove", .model = &grove_model, .tint = PAINT_LEAF},
    {"bush", .model = &bush_model, .tint = PAINT_LEAF},
    {"flowers", .model = &flowers_model, .tint = PAINT_WHITE},
    {"hill", .model = &hill_model},
    {"mountain", .model = &mountain_model},
    {"cloud", .model = &cloud_model, .tint = PAINT_WHITE},
    {0},
};

void catalog_build_mesh(const catalog_entry_t *entry, mesh_t *out) {
    if (entry->model) {
        entry->model->build(out, entry->model);
    }
    if (!entry->figure) {
        return;
    }
    transform_t joints[MAX_JOINTS];
    figure_place(entry->figure, &(pose_t){0}, GLMS_MAT4_IDENTITY, joints);
    for (int j = 0; j < entry->figure->joint_count; j++) {
        const model_t *model = entry->figure->joints[j].model;
        if (model) {
            mesh_t mesh = {0};
            model->build(&mesh, model);
            mesh_add_mesh(out, &mesh, joints[j]);
            mesh_free(&mesh);
        }
    }
}
