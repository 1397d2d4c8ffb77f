// Saving, loading and hashing any object's state, from one description of it.
//
// A description is a function that names each field of the state, with its range. It runs in
// several passes: to write a save, to hash, to check a save, and then to load it. Nothing changes
// before the whole check has passed, so a bad save leaves the object as it was. While checking, the
// object still holds its old state: take every count and choice from what these calls return, and
// read only capacities from the object. physics/projectiles.c has a short description.
//
// Fields are found by name, so a release may add, drop and reorder them. A released name keeps its
// type and meaning for ever, and a field added later must be `optional`. What can be worked out
// again, or only steers, goes under ty_save_internals, where it may change freely. docs/saves.md
// gives the bytes.
#ifndef TILTYARD_BASE_SAVE_H
#define TILTYARD_BASE_SAVE_H

#include "base/handle_table.h"

#include <string.h>

typedef enum ty_save_pass {
    TY_SAVE_WRITE,
    TY_SAVE_HASH,
    TY_SAVE_CHECK, ///< It may use the object's scratch memory, but changes no state.
    TY_SAVE_LOAD,  ///< It cannot fail. Rebuild what was not saved in this pass.
} ty_save_pass;

/// One pass over one save.
typedef struct ty_archive {
    ty_save_pass pass;
    ty_status status; ///< The first failure. After it, every count and value reads as 0.
    uint64_t scope;   ///< Mixed into each name; see ty_save_enter.
    uint64_t hash;
    unsigned char *out; ///< Null while the size is measured.
    const unsigned char *in;
    uint64_t at, end; ///< Offsets of the next field, and of the end of the fields.
} ty_archive;

typedef struct ty_save_format {
    const char *kind; ///< Such as "crowd", in up to 16 letters. It never changes.
    uint32_t version; ///< From 1. Raise it only if older releases would misread the fields.
    void (*describe)(ty_archive *archive, void *object);
} ty_save_format;

/// The bodies of every ty_x_save, ty_x_load and ty_x_hash, with all their checks.
ty_status ty_save_object(const ty_save_format *format, const void *object, void *bytes,
                         size_t capacity, size_t *size);
ty_status ty_load_object(const ty_save_format *format, void *object, const void *bytes,
                         size_t size);
uint64_t ty_hash_object(const ty_save_format *format, const void *object);

// NOLINTBEGIN(bugprone-macro-parentheses): `name` declares a parameter.
/// Defines ty_NAME_save, ty_NAME_load and ty_NAME_hash from the function describe_NAME.
#define TY_DEFINE_SAVE(name, kind, version)                                         \
    static const ty_save_format name##_format = {kind, version, describe_##name};   \
    ty_status ty_##name##_save(const ty_##name *name, void *bytes, size_t capacity, \
                               size_t *size) {                                      \
        return ty_save_object(&name##_format, name, bytes, capacity, size);         \
    }                                                                               \
    ty_status ty_##name##_load(ty_##name *name, const void *bytes, size_t size) {   \
        return ty_load_object(&name##_format, name, bytes, size);                   \
    }                                                                               \
    uint64_t ty_##name##_hash(const ty_##name *name) {                              \
        return ty_hash_object(&name##_format, name);                                \
    }
// NOLINTEND(bugprone-macro-parentheses)

typedef enum ty_value_type {
    TY_VALUE_BOOL,
    TY_VALUE_U8,
    TY_VALUE_I16,
    TY_VALUE_U16,
    TY_VALUE_I32,
    TY_VALUE_U32,
    TY_VALUE_I64,
    TY_VALUE_U64,
    TY_VALUE_FLOAT,
    TY_VALUE_DOUBLE,
} ty_value_type;

/// Inclusive, for each number of a field. NaN is in no range.
typedef struct ty_range {
    double min, max;
} ty_range;

#define TY_RANGE(min, max) ((ty_range){(double)(min), (double)(max)})
#define TY_RANGE_ANY TY_RANGE(-INFINITY, INFINITY)
#define TY_RANGE_FINITE TY_RANGE(-FLT_MAX, FLT_MAX)
#define TY_RANGE_WORLD TY_RANGE(-TY_WORLD_LIMIT, TY_WORLD_LIMIT)
#define TY_RANGE_BELOW(count) TY_RANGE(0, (count)-1)

/// A field's items as the save has them, for checks that a range cannot express.
typedef struct ty_column {
    const unsigned char *bytes; ///< Null if the save lacks the field, or after a failure.
    size_t stride;
    ty_value_type type;
    double fallback;
} ty_column;

typedef struct ty_field {
    const char *name;
    ty_value_type type;
    size_t size; ///< Of one item: one number, or several as in a vector or a handle.
    void *items;
    size_t offset, stride; ///< Item i is at `items + offset + i * stride`.
    int count;
    ty_range range;
    bool optional; ///< If the save lacks it, each number is `fallback`.
    double fallback;
    const ty_handle *order; ///< If set, the items are those at the indices of `count` handles.
    const ty_column *where; ///< If set, only the items at which this earlier whole number is not 0.
} ty_field;

ty_column ty_save_field(ty_archive *archive, const ty_field *field);

// clang-format off
#define TY_VALUE_TYPE(value) _Generic((value),                                            \
    bool: TY_VALUE_BOOL, uint8_t: TY_VALUE_U8, int16_t: TY_VALUE_I16, uint16_t: TY_VALUE_U16, \
    int32_t: TY_VALUE_I32, uint32_t: TY_VALUE_U32, ty_handle: TY_VALUE_U32,                \
    int64_t: TY_VALUE_I64, uint64_t: TY_VALUE_U64, double: TY_VALUE_DOUBLE,                \
    float: TY_VALUE_FLOAT, ty_vec2: TY_VALUE_FLOAT, ty_vec3: TY_VALUE_FLOAT)
// clang-format on

#define TY_SAVE_ITEMS(archive, title, first, array, start, step, length, ...)                    \
    ty_save_field(archive, &(ty_field){title, TY_VALUE_TYPE(first), sizeof(first), array, start, \
                                       step, length, .range = __VA_ARGS__})

// These three end with a range, and then any of ty_field's later members: `.optional = true`.

/// An array of numbers, vectors or handles. Gives a ty_column.
#define TY_SAVE_ARRAY(archive, name, items, count, ...) \
    TY_SAVE_ITEMS(archive, name, *(items), items, 0, sizeof *(items), count, __VA_ARGS__)

/// One member of each struct in an array. Gives a ty_column.
#define TY_SAVE_MEMBER(archive, name, items, member, count, ...)                                 \
    TY_SAVE_ITEMS(archive, name, (items)->member, items, offsetof(__typeof__(*(items)), member), \
                  sizeof *(items), count, __VA_ARGS__)

/// One variable. Gives its saved value, or a vector's first part, as a double.
#define TY_SAVE_VALUE(archive, name, variable, ...) \
    ty_column_get(TY_SAVE_ARRAY(archive, name, &(variable), 1, __VA_ARGS__), 0)

/// Part `part` of a column's item: 1 is a vector's y or a handle's generation.
double ty_column_part(ty_column column, int item, int part);

static inline double ty_column_get(ty_column column, int item) {
    return ty_column_part(column, item, 0);
}

/// Copies out a whole item, such as a vector, of a field that is being checked and is not optional.
static inline void ty_column_read(ty_column column, int item, void *out) {
    memcpy(out, column.bytes + (size_t)item * column.stride, column.stride);
}

/// ty_column_get for a column of int32_t or uint32_t, and quicker.
static inline int32_t ty_column_int(ty_column column, int item) {
    int32_t value = (int32_t)column.fallback;
    if (column.bytes) {
        memcpy(&value, column.bytes + (size_t)item * column.stride, sizeof value);
    }
    return value;
}

/// A count of items. Returns the saved one; more than `capacity` fails with TY_ERROR_FULL.
int ty_save_count(ty_archive *archive, const char *name, int *count, int capacity);

/// Whether to make checks across fields now: this is the checking pass, and all is well so far.
static inline bool ty_save_checking(const ty_archive *archive) {
    return archive->pass == TY_SAVE_CHECK && !archive->status.error;
}

/// Refuses the save with this status, unless it has been refused already.
void ty_save_refuse(ty_archive *archive, ty_status status);

/// Refuses the save as damaged unless the condition holds. Returns the condition.
bool ty_save_require(ty_archive *archive, bool condition);

/// Returns whether to describe the fields that only this revision of the code understands. If not,
/// the save is from another revision: rebuild them while loading. Call it once in a scope.
bool ty_save_internals(ty_archive *archive, int revision);

/// Gives the names that follow a scope of their own, for a part or for one of a list of parts.
/// Returns the old scope, to put back in `archive->scope` afterward.
uint64_t ty_save_enter(ty_archive *archive, const char *name, int index);

typedef struct ty_saved_handles {
    int count, issued;
    ty_column indices;            ///< By dense index.
    ty_column dense, generations; ///< By a handle's index.
} ty_saved_handles;

/// A whole handle table, checked, with the order in which its free indices are given out.
ty_saved_handles ty_save_handles(ty_archive *archive, const char *name, ty_handle_table *table);

#endif
