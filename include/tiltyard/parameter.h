/// Tables that describe a struct's values by name, for sliders, files and command lines.
#ifndef TILTYARD_PARAMETER_H
#define TILTYARD_PARAMETER_H

#include "base.h"

typedef enum ty_parameter_kind {
    TY_PARAMETER_NUMBER, ///< Stored as a float.
    TY_PARAMETER_WHOLE,  ///< Stored as an int.
    TY_PARAMETER_SWITCH, ///< Stored as a bool; its values are 0 and 1.
} ty_parameter_kind;

/// One named value of a struct.
typedef struct ty_parameter {
    const char *name;
    ty_parameter_kind kind;
    size_t offset;                ///< Where it lies in the struct, from offsetof.
    float min, max;               ///< What ty_parameter_set accepts, ends included.
    float useful_min, useful_max; ///< What a slider should span.
} ty_parameter;

typedef struct ty_parameter_span {
    const ty_parameter *items;
    int count;
} ty_parameter_span;

/// The parameter of `table` called `name`, or null.
TY_API const ty_parameter *ty_parameter_find(ty_parameter_span table, const char *name);

/// Reads the parameter from the struct at `values`.
TY_API double ty_parameter_get(const ty_parameter *parameter, const void *values);

/// Writes the parameter into the struct at `values`. Fails with TY_ERROR_ARGUMENT if `value` is
/// not a number, is out of range, or has a fraction where the kind has none.
TY_API ty_status ty_parameter_set(const ty_parameter *parameter, void *values, double value);

#endif
