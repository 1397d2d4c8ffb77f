// Makes a battlefield, and dresses a scene with it.
#include "art/battlefield/parts.h"

#include "art/warriors.h"
#include "tiltyard/hash.h"

static const float margin_share = 0.45f; // Of the map's width.
static const float cloud_share = 0.6f;   // Of the usual shade, so that no regiment is lost in it.
/// Metres. Over a wider view, low quality makes do with the shade that is painted on the ground.
static const float max_low_shadow_radius = 400;
static const float mark_lift = 0.06f; // Metres.

battlefield_t *battlefield_create(const battlefield_def_t *def) {
    battlefield_t *field = calloc(1, sizeof *field);
    if (!field) {
        return NULL;
    }
    const ty_map_view *map = &def->map;
    *field = (battlefield_t){.seed = def->seed,
                             .area = {map->origin.x, map->origin.y, (float)map->columns * map->cell,
                                      (float)map->rows * map->cell},
                             .columns = map->columns,
                             .rows = map->rows,
                             .cell = map->cell,
                             .drawn_at = -INFINITY};
    field->margin = fmaxf(MIN_MARGIN, margin_share * fmaxf(field->area.width, field->area.height));
    int cells = map->columns * map->rows;
    memcpy(ARRAY_EXTEND(&field->covers, cells), def->covers, (size_t)cells);
    for (int i = 0; i < def->structure_count; i++) {
        ARRAY_PUSH(&field->structures, def->structures[i]);
    }
    battlefield_shape(field, def);
    battlefield_plant(field);
    relief_t *relief = &field->relief;
    size_t samples = (size_t)field->paint.count;
    relief->signature = ty_hash(0, relief->heights, samples * sizeof(float));
    relief->signature = ty_hash(relief->signature, relief->paint, samples * sizeof(color_t)) | 1;
    return field;
}

void battlefield_destroy(battlefield_t *field) {
    if (!field) {
        return;
    }
    free(field->covers.items);
    free(field->structures.items);
    free(field->decks.items);
    free(field->heights.items);
    free(field->paint.items);
    free(field->fixtures.items);
    free(field->occupied.items);
    free(field);
}

static bool has_keep(const battlefield_t *field) {
    for (int i = 0; i < field->structures.count; i++) {
        if (field->structures.items[i].kind == STRUCTURE_KEEP) {
            return true;
        }
    }
    return false;
}

void battlefield_draw(battlefield_t *field, scene_t *scene, float time, float gate_damage) {
    dresser_t dresser = dresser_begin(scene, time, 0);
    scene->environment.ground.relief = &field->relief;
    dress_shadows_in_view(scene);
    if (scene->quality == QUALITY_LOW && scene->shadow_radius > max_low_shadow_radius) {
        scene->shadow_radius = 0;
    }
    dress_horizon(&dresser, field->area, !has_keep(field));
    field->lighting = *scene->environment.lighting;
    field->lighting.cloud_shade *= cloud_share;
    scene->environment.lighting = &field->lighting;
    battlefield_draw_fixtures(field, &dresser, fabsf(time - field->drawn_at));
    field->drawn_at = time;
    battlefield_draw_structures(field, &dresser, gate_damage);
    for (int i = 0; i < scene->armies.count; i++) {
        warriors_raise_dust(scene, &scene->armies.items[i]);
    }
}

void battlefield_drape(const battlefield_t *field, scene_t *scene, int first) {
    for (int i = first; i < scene->effects.count; i++) {
        ty_vec3 *at = &scene->effects.items[i].position;
        float ground = relief_height(&field->relief, at->x, at->z);
        for (int j = 0; j < field->structures.count; j++) {
            const structure_t *each = &field->structures.items[j];
            if (each->kind == STRUCTURE_BRIDGE &&
                distance_to_line(each->shape.from, each->shape.to, (ty_vec2){at->x, at->z}) <
                    each->shape.radius) {
                ground = fmaxf(ground, field->decks.items[j]);
            }
        }
        at->y += ground + mark_lift;
    }
}
