// Putting features on the map, and cutting walls.
#include "games/formations/parade/rules/field.h"

#include "games/rules.h"

#include <math.h>

enum {
    MAX_CORNERS = 14000, ///< Enough for the wood and every painted wall.
    MAX_DABS = 32        ///< Of the round brush, along one tick's rubbing.
};

static const float min_length = 0.2f; ///< Metres, of what is left of a wall that is cut.

ty_status field_create(field_t *field, ty_allocator allocator) {
    ty_map_def def = ty_map_default();
    def.obstacle_capacity = MAX_FEATURES;
    def.corner_capacity = MAX_CORNERS;
    def.allocator = allocator;
    return ty_map_create(&def, &field->map);
}

static ty_status add_feature(ty_map *map, const feature_t *feature) {
    ty_handle unused;
    ty_obstacle shape = feature->shape;
    if (feature->kind < FEATURE_WATER) {
        return ty_map_add_obstacle(map, shape, &unused);
    }
    ty_vec2 half = ty_vec2_scale(feature->across, shape.radius);
    ty_vec2 corners[] = {ty_vec2_sub(shape.from, half), ty_vec2_sub(shape.to, half),
                         ty_vec2_add(shape.to, half), ty_vec2_add(shape.from, half)};
    return ty_map_add_polygon(map, corners, TY_COUNT_OF(corners), &unused);
}

static bool add_wall(field_t *field, ty_obstacle wall) {
    field_plan_t *plan = &field->plan;
    if (plan->painted_count == MAX_PAINTED_WALLS || !(wall.radius >= WALL_RADIUS) ||
        ty_map_add_obstacle(field->map, wall, &field->painted[plan->painted_count]).error) {
        return false;
    }
    plan->painted[plan->painted_count++] = wall;
    return true;
}

bool field_paint(field_t *field, ty_obstacle wall) {
    bool added = add_wall(field, wall);
    list_features(&field->plan, &field->features);
    return added;
}

void field_rebuild(field_t *field) {
    field_plan_t wanted = field->plan;
    field->plan.painted_count = 0;
    memset(field->plan.painted, 0, sizeof field->plan.painted);
    ty_map_clear(field->map);
    feature_list_t *features = &field->features;
    list_features(&field->plan, features);
    for (feature_t *feature = features->items; feature < features->items + features->count;
         feature++) {
        // Only a feature that the world's edge has squashed flat is refused. It then blocks nobody.
        ty_status status =
            feature_is_solid(feature->kind) ? add_feature(field->map, feature) : (ty_status){0};
        if (status.error != TY_ERROR_ARGUMENT) {
            expect_ok(status);
        }
    }
    for (int i = 0; i < wanted.painted_count; i++) {
        add_wall(field, wanted.painted[i]);
    }
    list_features(&field->plan, features);
}

/// The part of a wall's line within `radius` of `centre`, as shares of it. False if there is none.
static bool part_within(ty_obstacle wall, ty_vec2 centre, float radius, float *first, float *last) {
    float length = fmaxf(ty_vec2_distance(wall.from, wall.to), 1e-3f);
    ty_vec2 along = direction_or(ty_vec2_sub(wall.to, wall.from), (ty_vec2){1, 0});
    ty_vec2 apart = ty_vec2_sub(centre, wall.from);
    float aside = ty_vec2_cross(along, apart), nearest = ty_vec2_dot(along, apart);
    float half = sqrtf(fmaxf(radius * radius - aside * aside, 0));
    *first = fmaxf((nearest - half) / length, 0);
    *last = fminf((nearest + half) / length, 1);
    return *last - *first > 0.01f * fminf(1 / length, 1);
}

static void paint_part(field_t *field, ty_obstacle wall, float first, float last) {
    ty_obstacle part = {ty_vec2_lerp(wall.from, wall.to, first),
                        ty_vec2_lerp(wall.from, wall.to, last), wall.radius};
    if (ty_vec2_distance(part.from, part.to) >= min_length) {
        add_wall(field, part);
    }
}

/// A layout's walls become painted ones once the brush touches any of them.
static void release_layout(field_t *field, ty_vec2 centre, float radius) {
    field_plan_t *plan = &field->plan;
    int end = field->features.count - plan->painted_count, start = end;
    bool touched = false;
    for (float first, last; start > 0 && field->features.items[start - 1].kind == FEATURE_WALL;) {
        touched |= part_within(field->features.items[--start].shape, centre, radius, &first, &last);
    }
    if (touched && plan->painted_count + end - start < MAX_PAINTED_WALLS) {
        for (int i = start; i < end; i++) {
            plan->painted[plan->painted_count++] = field->features.items[i].shape;
        }
        plan->walls = WALLS_NONE;
        field_rebuild(field);
    }
}

static bool dab(field_t *field, ty_vec2 centre, float radius) {
    release_layout(field, centre, radius);
    field_plan_t *plan = &field->plan;
    bool cut = false;
    for (int i = plan->painted_count - 1; i >= 0; i--) {
        ty_obstacle wall = plan->painted[i];
        float first, last;
        if (!part_within(wall, centre, radius, &first, &last)) {
            continue;
        }
        bool splits = first > 0 && last < 1;
        if ((splits && plan->painted_count == MAX_PAINTED_WALLS) ||
            ty_map_remove(field->map, field->painted[i]).error) {
            continue;
        }
        plan->painted[i] = plan->painted[--plan->painted_count];
        plan->painted[plan->painted_count] = (ty_obstacle){0};
        field->painted[i] = field->painted[plan->painted_count];
        paint_part(field, wall, 0, first);
        paint_part(field, wall, last, 1);
        cut = true;
    }
    list_features(plan, &field->features);
    return cut;
}

bool field_rub_out(field_t *field, ty_obstacle brush) {
    int dabs = (int)fminf(ty_vec2_distance(brush.from, brush.to) / brush.radius + 1, MAX_DABS);
    bool cut = false;
    for (int i = 1; i <= dabs; i++) {
        cut |= dab(field, ty_vec2_lerp(brush.from, brush.to, (float)i / (float)dabs), brush.radius);
    }
    return cut;
}
