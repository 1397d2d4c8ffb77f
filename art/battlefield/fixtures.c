// What grows and lies on a battlefield: woods, crags, hedges, the two camps, grass and reeds.
#include "art/battlefield/parts.h"

#include "art/course.h"
#include "tiltyard/random.h"

static const float min_plot_width = 5.5f;
static const float max_wood_trees = 900; // A larger wood has larger trees, further apart.
static const float max_plateau_trees = 700, max_reeds = 450;
static const float yielded_width = 0.32f, yielded_height = 0.5f;
static const float yield_rate = 2.5f, regrow_rate = 0.8f; // Of the whole change, in a second.
static const float eye_room = 12; // Metres from the eye within which a tree yields.

enum {
    MAX_OCCUPANTS = 1500, ///< Of one army that are looked at. They stand for the rest.
    HEDGE_TREES = 110,
    COUNTRY_GROVES = 260,
    CAMP_TENTS = 9,
    THICKETS = 70
};

/// From one side of a stand of trees to the other.
static const uint32_t foliage[] = {PAINT_LEAF_DARK,  PAINT_LEAF_DARK,  PAINT_LEAF,
                                   PAINT_LEAF,       PAINT_LEAF,       PAINT_LEAF_LIGHT,
                                   PAINT_LEAF_LIGHT, PAINT_LEAF_AUTUMN};

/// It reaches about 1 each way, and stands about 1 tall.
static const part_t crag_parts[] = {
    {"boulder", LATHE({1.05f, -0.4f}, {1.2f, 0.35f}, {0.6f, 0.95f}), .sides = 5,
     .stretch = {1.15f, 1, 0.9f}, .roll = 9, .pitch = -6, TINTED},
};
static const model_t crag_model = MODEL(crag_parts);
static const uint32_t rock_paints[] = {PAINT_ROCK, PAINT_ROCK, PAINT_STONE_DARK, PAINT_ROCK_LIGHT};

static ty_vec3 on_ground(const battlefield_t *field, ty_vec2 place) {
    return V3(place.x, relief_height(&field->relief, place.x, place.y), place.y);
}

/// Gives it a yaw by chance. The sizes are the model's own.
static fixture_t *add_fixture(battlefield_t *field, ty_random *random, const model_t *model,
                              ty_vec2 place, float scale, ty_vec2 radius_and_height) {
    float hue =
        0.6f * battlefield_noise(field->seed + 8, place, 25) + ty_random_float(random, 0, 0.39f);
    fixture_t *added = ARRAY_EXTEND(&field->fixtures, 1);
    *added = (fixture_t){.model = model,
                         .place = {.at = on_ground(field, place),
                                   .yaw = ty_random_float(random, 0, TY_TAU),
                                   .scale = scale},
                         .radius = scale * radius_and_height.x,
                         .height = scale * radius_and_height.y,
                         .tint = foliage[(int)(hue * TY_COUNT_OF(foliage))],
                         .plot = -1};
    return added;
}

static fixture_t *add_tree(battlefield_t *field, ty_random *random, ty_vec2 place, float scale) {
    bool pine =
        battlefield_noise(field->seed + 4, place, 40) + ty_random_float(random, 0, 0.5f) > 0.9f;
    scale *= ty_random_float(random, 0.8f, 1.2f);
    fixture_t *tree = add_fixture(field, random, pine ? &pine_model : &oak_model, place, scale,
                                  (ty_vec2){2.7f, 7});
    tree->tint = pine ? PAINT_LEAF_DARK : tree->tint;
    return tree;
}

/// For a place within the map.
static int plot_at(const battlefield_t *field, ty_vec2 place) {
    return (int)((place.y - field->area.y) / field->plot_width) * field->plot_columns +
           (int)((place.x - field->area.x) / field->plot_width);
}

/// A place by chance, up to `reach` cells each way from a cell's centre.
static ty_vec2 within_cell(const battlefield_t *field, ty_random *random, int cell, float reach) {
    int column = cell % field->columns, row = cell / field->columns;
    float x = (float)column + 0.5f + ty_random_float(random, -reach, reach);
    float z = (float)row + 0.5f + ty_random_float(random, -reach, reach);
    return (ty_vec2){field->area.x + x * field->cell, field->area.y + z * field->cell};
}

static bool is_built_on(const battlefield_t *field, ty_vec2 place, float room) {
    for (int i = 0; i < field->structures.count; i++) {
        ty_obstacle shape = field->structures.items[i].shape;
        if (distance_to_line(shape.from, shape.to, place) < shape.radius + room) {
            return true;
        }
    }
    return false;
}

static int cells_of(const battlefield_t *field, cover_t cover) {
    int count = 0;
    for (int i = 0; i < field->covers.count; i++) {
        count += field->covers.items[i] == cover;
    }
    return count;
}

static void plant_woods(battlefield_t *field, ty_random *random) {
    float wooded = (float)cells_of(field, COVER_WOOD) * field->cell * field->cell;
    float width = field->plot_width = fmaxf(min_plot_width, sqrtf(wooded / max_wood_trees));
    field->plot_columns = (int)(field->area.width / width) + 1;
    field->plot_rows = (int)(field->area.height / width) + 1;
    int plots = field->plot_columns * field->plot_rows;
    (void)ARRAY_EXTEND(&field->occupied, plots);
    for (int i = 0; i < plots; i++) {
        int column = i % field->plot_columns, row = i / field->plot_columns;
        ty_vec2 place = {
            field->area.x + width * ((float)column + ty_random_float(random, 0.1f, 0.9f)),
            field->area.y + width * ((float)row + ty_random_float(random, 0.1f, 0.9f))};
        if (battlefield_cover(field, place) == COVER_WOOD) {
            add_tree(field, random, place, width / min_plot_width)->plot = i;
        }
    }
}

/// Bushes, stones and the odd tree, which block nobody but give the open ground a scale.
static void plant_thickets(battlefield_t *field, ty_random *random) {
    float scale = sqrtf(field->margin / MIN_MARGIN);
    for (int i = 0; i < THICKETS; i++) {
        ty_vec2 middle = {field->area.x + field->area.width * ty_random_float(random, 0, 1),
                          field->area.y + field->area.height * ty_random_float(random, 0, 1)};
        for (int j = 0; j < 1 + i % 4; j++) {
            ty_vec2 place = {middle.x + scale * ty_random_float(random, -2.5f, 2.5f),
                             middle.y + scale * ty_random_float(random, -2.5f, 2.5f)};
            if (battlefield_cover(field, place) != COVER_GRASS ||
                battlefield_outside(field, place) > 0 || is_built_on(field, place, 5 * scale)) {
                continue;
            }
            float size = scale * ty_random_float(random, 0.7f, 1.4f);
            fixture_t *added =
                i % 8 == 3 && j == 0 ? add_tree(field, random, place, 0.85f * scale)
                : i % 3
                    ? add_fixture(field, random, &bush_model, place, size, (ty_vec2){1.6f, 1})
                    : add_fixture(field, random, &crag_model, place, 0.4f * size, (ty_vec2){4, 1});
            added->tint = added->model == &crag_model ? PAINT_ROCK_LIGHT : added->tint;
            added->plot = plot_at(field, place);
        }
    }
}

static void plant_reeds(battlefield_t *field, ty_random *random) {
    float share = max_reeds / (float)(cells_of(field, COVER_MARSH) + 1);
    for (int i = 0; i < field->covers.count; i++) {
        if (field->covers.items[i] == COVER_MARSH && ty_random_float(random, 0, 1) < share) {
            float scale = ty_random_float(random, 1, 1.7f) * sqrtf(field->cell / 2);
            fixture_t *reeds =
                add_fixture(field, random, &reeds_model, within_cell(field, random, i, 0.5f), scale,
                            (ty_vec2){0.8f, 1.3f});
            reeds->place.stretch = V3(1.5f, 1, 1.5f);
        }
    }
}

static void plant_plateaus(battlefield_t *field, ty_random *random) {
    float share = fminf(max_plateau_trees / (float)(cells_of(field, COVER_PLATEAU) + 1), 0.3f);
    for (int i = 0; i < field->covers.count; i++) {
        if (field->covers.items[i] == COVER_PLATEAU && ty_random_float(random, 0, 1) < share) {
            float scale = ty_random_float(random, 0.6f, 1) *
                          ty_clamp(0.2f * field->cell / sqrtf(share), 0.8f, 1.7f);
            add_fixture(field, random, i % 3 ? &pine_model : &oak_model,
                        within_cell(field, random, i, 0.5f), scale, (ty_vec2){2.7f, 7});
        }
    }
}

static void place_crags(battlefield_t *field, ty_random *random) {
    for (int i = 0; i < field->covers.count; i++) {
        if (field->covers.items[i] != COVER_ROCK) {
            continue;
        }
        ty_vec2 place = within_cell(field, random, i, 0.15f);
        float reach = field->cell * ty_random_float(random, 0.48f, 0.7f);
        float tallness = ty_random_float(random, 0.7f, 1.5f) *
                         (0.6f + 1.6f * battlefield_noise(field->seed, place, 3 * field->cell));
        fixture_t *crag =
            add_fixture(field, random, &crag_model, place, reach, (ty_vec2){1.6f, tallness});
        crag->place.stretch.y = tallness;
        crag->tint = rock_paints[ty_random_int(random, 0, TY_COUNT_OF(rock_paints) - 1)];
    }
}

/// A place `beyond` metres outside the map, `share` of the way round it.
static ty_vec2 round_the_edge(const battlefield_t *field, float share, float beyond) {
    ty_vec2 outward = {sinf(TY_TAU * share), cosf(TY_TAU * share)};
    outward = ty_vec2_scale(outward, 1 / fmaxf(fabsf(outward.x), fabsf(outward.y)));
    ty_vec2 half = {field->area.width / 2, field->area.height / 2};
    return (ty_vec2){field->area.x + half.x + outward.x * (half.x + beyond),
                     field->area.y + half.y + outward.y * (half.y + beyond)};
}

static bool is_open_country(const battlefield_t *field, ty_vec2 place, float room) {
    for (int i = 0; i < 4; i++) {
        cover_t cover = battlefield_cover(
            field, (ty_vec2){place.x + (i & 1 ? room : -room), place.y + (i & 2 ? room : -room)});
        if (cover == COVER_WATER || cover == COVER_FORD || cover == COVER_ROAD) {
            return false;
        }
    }
    return true;
}

static void plant_country(battlefield_t *field, ty_random *random) {
    const float camp_share = 0.035f; // Of the way round, on each side of a camp's middle.
    float scale = sqrtf(field->margin / MIN_MARGIN);
    for (int i = 0; i < HEDGE_TREES; i++) {
        float share = ((float)i + ty_random_float(random, 0, 1)) / HEDGE_TREES;
        ty_vec2 place = round_the_edge(field, share, scale * ty_random_float(random, 4, 12));
        if (is_open_country(field, place, 3) && fabsf(remainderf(share, 0.5f)) > camp_share) {
            add_tree(field, random, place, scale);
        }
    }
    for (int i = 0; i < 2 * COUNTRY_GROVES; i++) {
        float share = ty_random_float(random, 0, 1);
        float beyond = ty_random_float(random, 0.45f, 1.55f);
        beyond *= beyond; // In margins. Further groves are fewer and larger.
        ty_vec2 place = round_the_edge(field, share, field->margin * beyond);
        if (is_open_country(field, place, 6 * scale) &&
            battlefield_noise(field->seed + 5, place, field->margin / 2) > 0.6f - 0.06f * beyond) {
            add_fixture(field, random, &grove_model, place,
                        scale * ty_random_float(random, 0.8f, 1.2f) * (1 + 0.6f * beyond),
                        (ty_vec2){7, 7.5f})
                ->place.at.y -= 0.3f * scale;
        }
    }
    for (int i = 0; i < 2 * CAMP_TENTS; i++) {
        int side = i / CAMP_TENTS;
        float along = 2 * (float)(i % CAMP_TENTS) / (CAMP_TENTS - 1) - 1;
        ty_vec2 place = round_the_edge(field, 0.5f * (float)side + 0.8f * camp_share * along,
                                       scale * (i % 2 ? 13.0f : 6.0f));
        if (is_open_country(field, place, 3)) {
            fixture_t *tent = add_fixture(field, random, &pavilion_model, place, 1.4f * scale,
                                          (ty_vec2){2, 4.5f});
            tent->tint = side ? PAINT_CRIMSON : PAINT_BLUE;
            tent->place.yaw = side ? 0 : TY_PI;
        }
    }
}

void battlefield_plant(battlefield_t *field) {
    ty_random random = ty_random_seeded(field->seed);
    plant_woods(field, &random);
    plant_thickets(field, &random);
    plant_reeds(field, &random);
    place_crags(field, &random);
    plant_plateaus(field, &random);
    plant_country(field, &random);
    for (int i = 0; i < field->fixtures.count; i++) {
        const fixture_t *each = &field->fixtures.items[i];
        ty_vec2 at = {each->place.at.x, each->place.at.z};
        bool in_wood = battlefield_cover(field, at) == COVER_WOOD;
        if (each->model != &reeds_model) {
            battlefield_shade(field, (ty_obstacle){at, at},
                              fminf(1.5f * each->radius, 2 * each->height), in_wood ? 0.15f : 0.4f);
        }
    }
    for (int i = 0; i < field->structures.count; i++) {
        const structure_t *each = &field->structures.items[i];
        if (each->kind != STRUCTURE_BRIDGE && each->kind != STRUCTURE_GATE) {
            battlefield_shade(field, each->shape, 3.5f, 0.4f);
        }
    }
}

static void occupy(battlefield_t *field, ty_vec2 place) {
    if (rect_contains(field->area, place.x, place.y)) {
        field->occupied.items[plot_at(field, place)] = true;
    }
}

/// Marks where soldiers stand, and where a crown would hide them.
static void find_occupants(battlefield_t *field, const scene_t *scene) {
    memset(field->occupied.items, 0, (size_t)field->occupied.count * sizeof(bool));
    ty_vec3 back = ty_vec3_sub(scene->camera.eye, scene->camera.target);
    ty_vec2 step = ty_vec2_scale(ty_vec2_normalize((ty_vec2){back.x, back.z}), field->plot_width);
    for (const army_t *army = scene->armies.items;
         army != scene->armies.items + scene->armies.count; army++) {
        for (int i = 0; i < army->count; i += army->count / MAX_OCCUPANTS + 1) {
            const army_soldier_t *soldier = &army->soldiers[i];
            if (soldier->hidden < 1 && soldier->action != SOLDIER_FALL) {
                occupy(field, soldier->position);
                occupy(field, ty_vec2_add(soldier->position, step));
            }
        }
    }
}

/// Tufts and flowers, within `reach` of the eye.
static void scatter_grass(const battlefield_t *field, const dresser_t *dresser, float reach) {
    const float spacing = 1.9f;
    ty_vec3 eye = dresser->scene->camera.eye;
    float above = eye.y - relief_height(&field->relief, eye.x, eye.z);
    int steps = (int)(sqrtf(fmaxf(reach * reach - above * above, 0)) / spacing);
    int middle_x = (int)floorf(eye.x / spacing), middle_z = (int)floorf(eye.z / spacing);
    for (int z = middle_z - steps; z < middle_z + steps; z++) {
        for (int x = middle_x - steps; x < middle_x + steps; x++) {
            uint64_t seed = (uint64_t)(uint32_t)x << 32 | (uint32_t)z;
            ty_vec2 place = {spacing * ((float)x + ty_random_at(seed, 0)),
                             spacing * ((float)z + ty_random_at(seed, 1))};
            if (battlefield_cover(field, place) != COVER_GRASS ||
                battlefield_outside(field, place) > 0) {
                continue;
            }
            ty_vec3 at = on_ground(field, place);
            float luck = ty_random_at(seed, 2);
            // They grow out of the ground as the eye comes near, and so never pop into sight.
            float size =
                (1 + luck) * (1 - glm_smoothstep(0.7f, 1, ty_vec3_distance(at, eye) / reach));
            const model_t *model = luck < 0.12f ? &flowers_model : &tuft_model;
            if (size > 0.1f) {

                dress_model(dresser, model,
                            (placement_t){.at = at, .yaw = 40 * luck, .scale = size}, size, size,
                            (material_t){.no_shadow = true});
            }
        }
    }
}

void battlefield_draw_fixtures(battlefield_t *field, const dresser_t *dresser, float elapsed) {
    static const float plant_reach[] = {
        [QUALITY_LOW] = 22, [QUALITY_MEDIUM] = 36, [QUALITY_HIGH] = 48};
    const scene_t *scene = dresser->scene;
    find_occupants(field, scene);
    // With the clock held still, trees must still give way.
    elapsed = elapsed > 0 ? elapsed : 1.0f / 60;
    for (int i = 0; i < field->fixtures.count; i++) {
        fixture_t *each = &field->fixtures.items[i];
        placement_t place = each->place;
        if (each->plot >= 0) {
            bool in_the_way =
                field->occupied.items[each->plot] ||
                ty_vec3_distance(place.at, scene->camera.eye) < eye_room * place.scale;
            each->yielding =
                glm_clamp_zo(each->yielding + elapsed * (in_the_way ? yield_rate : -regrow_rate));
            float share = glm_smooth(each->yielding), width = ty_lerp(1, yielded_width, share);
            place.stretch = V3(width, ty_lerp(1, yielded_height, share), width);
        }
        dress_model(
            dresser, each->model, place, each->radius, each->height,
            (material_t){.tint = HEX(each->tint), .no_shadow = each->model == &reeds_model});
    }
    scatter_grass(field, dresser, plant_reach[scene->quality]);
}
