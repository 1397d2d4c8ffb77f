// The parade field's map, kept in step with its plan as walls are put up, painted and rubbed out.
#ifndef GAMES_FORMATIONS_PARADE_RULES_FIELD_H
#define GAMES_FORMATIONS_PARADE_RULES_FIELD_H

#include "games/formations/parade/rules/field_plan.h"

typedef struct field {
    ty_map *map;
    field_plan_t plan;
    feature_list_t features;              ///< All that the plan holds.
    ty_handle painted[MAX_PAINTED_WALLS]; ///< Each painted wall's, on the map.
} field_t;

ty_status field_create(field_t *field, ty_allocator allocator);

/// Puts a plan that has been changed on the map, less any painted wall that is not valid.
void field_rebuild(field_t *field);

/// False if there is no room for another wall.
bool field_paint(field_t *field, ty_obstacle wall);

/// Cuts away every wall where it lies within the brush. Returns whether there was any.
bool field_rub_out(field_t *field, ty_obstacle brush);

#endif
