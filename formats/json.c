// The JSON writer.
#include "formats/json.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>

static void write_quoted(FILE *file, const char *text) {
    putc('"', file);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\') {
            fprintf(file, "\\u%04x", *c);
        } else {
            putc(*c, file);
        }
    }
    putc('"', file);
}

/// Writes what comes before a value, and returns where the value goes.
static FILE *begin_value(json_t *out, const char *key) {
    if (out->after_value) {
        putc(',', out->file);
    }
    if (key) {
        write_quoted(out->file, key);
        putc(':', out->file);
    }
    out->after_value = true;
    return out->file;
}

void json_begin_object(json_t *out, const char *key) {
    putc('{', begin_value(out, key));
    out->after_value = false;
}

void json_end_object(json_t *out) {
    putc('}', out->file);
    out->after_value = true;
}

void json_begin_array(json_t *out, const char *key) {
    putc('[', begin_value(out, key));
    out->after_value = false;
}

void json_end_array(json_t *out) {
    putc(']', out->file);
    out->after_value = true;
}

void json_string(json_t *out, const char *key, const char *text) {
    write_quoted(begin_value(out, key), text);
}

void json_number(json_t *out, const char *key, double value) {
    if (!isfinite(value)) {
        json_null(out, key);
        return;
    }
    char text[DBL_MAX_10_EXP + 16];
    int length = snprintf(text, sizeof text, "%.6f", fabs(value) < 5e-7 ? 0 : value);
    while (text[length - 1] == '0') {
        length--;
    }
    fprintf(begin_value(out, key), "%.*s", length - (text[length - 1] == '.'), text);
}

void json_whole(json_t *out, const char *key, int64_t value) {
    fprintf(begin_value(out, key), "%" PRId64, value);
}

void json_unsigned(json_t *out, const char *key, uint64_t value) {
    fprintf(begin_value(out, key), "%" PRIu64, value);
}

void json_hash(json_t *out, const char *key, uint64_t hash) {
    fprintf(begin_value(out, key), "\"%016" PRIx64 "\"", hash);
}

void json_bool(json_t *out, const char *key, bool value) {
    fputs(value ? "true" : "false", begin_value(out, key));
}

void json_null(json_t *out, const char *key) {
    fputs("null", begin_value(out, key));
}
