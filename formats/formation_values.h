// A formation's values as people type them, for the slots tool and the game.
#ifndef FORMATS_FORMATION_VALUES_H
#define FORMATS_FORMATION_VALUES_H

#include "formats/values.h"
#include "tiltyard/formation.h"

/// A shape's name, in any letter case.
bool parse_shape(const char *text, ty_shape *out, problem_t *error);

/// Applies `shape` first, then the rest in order, taken literally, and checks the result as a
/// whole; on failure `formation` is unchanged. Besides its parameters, a path takes
/// `points=0,0;4,0;4,3` and a mask takes `cells=010/111/010`. The error for an unknown name lists
/// the shape's names, then `other_names`, which may be null.
bool set_formation_values(ty_formation *formation, const setting_t *settings, int count,
                          const char *other_names, problem_t *error);

/// Whether some shape has this value, and could be given it. A failure is as above.
bool any_shape_takes(setting_t value, const char *other_names, problem_t *error);

#endif
