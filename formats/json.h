// Writing JSON on one line. `key` is null for an array's items and for the outermost value.
#ifndef FORMATS_JSON_H
#define FORMATS_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/// Start from `(json_t){.file = file}`.
typedef struct json {
    FILE *file;
    bool after_value;
} json_t;

void json_begin_object(json_t *out, const char *key);
void json_end_object(json_t *out);
void json_begin_array(json_t *out, const char *key);
void json_end_array(json_t *out);

void json_string(json_t *out, const char *key, const char *text);
/// To six decimals at most. Null if it is not finite.
void json_number(json_t *out, const char *key, double value);
void json_whole(json_t *out, const char *key, int64_t value);
void json_unsigned(json_t *out, const char *key, uint64_t value);
/// As a string of 16 hexadecimal digits.
void json_hash(json_t *out, const char *key, uint64_t hash);
void json_bool(json_t *out, const char *key, bool value);
void json_null(json_t *out, const char *key);

#endif
