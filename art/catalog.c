// The models and clips that the viewer shows.
#include "art/catalog.h"

#include "art/balls.h"
#include "art/bow.h"
#include "art/course.h"
#include "art/knight.h"
#include "art/range.h"
#include "art/scenery/props.h"
#include "art/soldier.h"

const exhibit_t CATALOG[] = {
    {"knight", .body = &knight_figure,
     .clips = {{"idle", &knight_idle},
               {"run", &knight_run},
               {"attack", &knight_attack},
               {"stagger", &knight_stagger},
               {"cheer", &knight_cheer},
               {"slump", &knight_slump}}},
    {"ball", .shape = &ball_models[0]},
    {"barrel", .shape = &barrel_model},

    {"arrow", .shape = &arrow_model, .tint = PAINT_CRIMSON},
    {"riser", .shape = &riser_model},
    {"target", .shape = &target_models[false][5 - 1]},
    {"olympic-target", .shape = &target_models[false][10 - 1]},
    {"golden-target", .shape = &target_models[true][5 - 1]},

    {"soldier", .body = &soldier_fine, .clips = {{"idle", &soldier_idle}, {"walk", &soldier_walk}}},
    {"far-soldier", .body = &soldier_coarse,
     .clips = {{"idle", &soldier_idle}, {"walk", &soldier_walk}}},

    {"stakes", .shape = &stakes_model},
    {"gate-post", .shape = &gate_post_model, .tint = PAINT_BLUE},
    {"grille", .shape = &grille_model},
    {"parapet", .shape = &parapet_model},
    {"archer", .shape = &archer_model},
    {"archer-tower", .shape = &archer_tower_model},
    {"volley-arrow", .shape = &volley_arrow_model},

    {"fence", .shape = &draped_fence_model},
    {"bunting", .shape = &bunting_model},
    {"stand", .shape = &stand_model},
    {"canopy", .shape = &canopy_model},
    {"pavilion", .shape = &pavilion_model},
    {"banner", .shape = &banner_model},
    {"hay", .shape = &hay_stack_model},
    {"keg", .shape = &keg_model},
    {"lance-rack", .shape = &lance_rack_model},
    {"spectator", .shape = &spectator_model},
    {"castle", .shape = &castle_model},
    {"oak", .shape = &oak_model, .tint = PAINT_LEAF},
    {"pine", .shape = &pine_model, .tint = PAINT_LEAF_DARK},
    {"grove", .shape = &grove_model, .tint = PAINT_LEAF},
    {"bush", .shape = &bush_model, .tint = PAINT_LEAF},
    {"flowers", .shape = &flowers_model, .tint = PAINT_WHITE},
    {"hill", .shape = &hill_model},
    {"mountain", .shape = &mountain_model},
    {"cloud", .shape = &cloud_model},
    {0},
};

void exhibit_build(const exhibit_t *item, mesh_t *out) {
    if (item->shape) {
        item->shape->build(out, item->shape);
    }
    for (int j = 0; item->body && j < item->body->joint_count; j++) {
        const model_t *shape = item->body->joints[j].shape;
        if (shape) {
            shape->build(out, shape);
        }
    }
}
