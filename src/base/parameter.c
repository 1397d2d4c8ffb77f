// Reading and writing a struct's values through its parameter table.
#include "tiltyard/parameter.h"

#include "base/support.h"

#include <math.h>
#include <string.h>

const ty_parameter *ty_parameter_find(ty_parameter_span table, const char *name) {
    for (int i = 0; name && i < table.count; i++) {
        if (strcmp(table.items[i].name, name) == 0) {
            return &table.items[i];
        }
    }
    return NULL;
}

double ty_parameter_get(const ty_parameter *parameter, const void *values) {
    const void *field = (const char *)values + parameter->offset;
    if (parameter->kind == TY_PARAMETER_NUMBER) {
        return (double)*(const float *)field;
    }
    return parameter->kind == TY_PARAMETER_WHOLE ? *(const int *)field : *(const bool *)field;
}

ty_status ty_parameter_set(const ty_parameter *parameter, void *values, double value) {
    if (!parameter || !values) {
        return ty_fail(TY_ERROR_ARGUMENT, "the parameter and its struct must not be null");
    }
    // Compared as the float it will become, so that 0.1 is within a range that starts at 0.1f.
    if (!(fabs(value) < 1e30 && (float)value >= parameter->min && (float)value <= parameter->max)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the value must be a number in the parameter's range");
    }
    void *field = (char *)values + parameter->offset;
    if (parameter->kind == TY_PARAMETER_NUMBER) {
        *(float *)field = (float)value;
    } else if (value != floor(value)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the value must be a whole number");
    } else if (parameter->kind == TY_PARAMETER_WHOLE) {
        *(int *)field = (int)value;
    } else {
        *(bool *)field = value != 0;
    }
    return ty_ok();
}
