// The passes over an object's description, and the bytes of a save.
//
// Numbers are stored as they lie in memory, which is little-endian on every supported platform.
#include "base/save.h"

#include "tiltyard/hash.h"

typedef struct save_header {
    char magic[4];
    uint32_t version;
    char kind[16]; ///< Padded with zeros.
    uint64_t size; ///< Of the whole save.
} save_header;

typedef struct field_header {
    uint64_t tag, size;
} field_header;

static const char save_magic[4] = {'T', 'Y', 'S', '1'};

static const size_t value_sizes[] = {
    [TY_VALUE_BOOL] = 1,  [TY_VALUE_U8] = 1,    [TY_VALUE_I16] = 2, [TY_VALUE_U16] = 2,
    [TY_VALUE_I32] = 4,   [TY_VALUE_U32] = 4,   [TY_VALUE_I64] = 8, [TY_VALUE_U64] = 8,
    [TY_VALUE_FLOAT] = 4, [TY_VALUE_DOUBLE] = 8};

/// Expands `CASE(constant, C type)` for each type of value.
// clang-format off
#define EACH_VALUE_TYPE(CASE)                                                           \
    CASE(TY_VALUE_BOOL, uint8_t) CASE(TY_VALUE_U8, uint8_t) CASE(TY_VALUE_I16, int16_t) \
    CASE(TY_VALUE_U16, uint16_t) CASE(TY_VALUE_I32, int32_t) CASE(TY_VALUE_U32, uint32_t) \
    CASE(TY_VALUE_I64, int64_t) CASE(TY_VALUE_U64, uint64_t) CASE(TY_VALUE_FLOAT, float) \
    CASE(TY_VALUE_DOUBLE, double)
// clang-format on

static inline double read_value(const unsigned char *from, ty_value_type type) {
#define READ_VALUE(constant, c_type)        \
    if (type == (constant)) {               \
        c_type value;                       \
        memcpy(&value, from, sizeof value); \
        return (double)value;               \
    }
    EACH_VALUE_TYPE(READ_VALUE)
    return 0;
}

static void write_value(unsigned char *to, ty_value_type type, double value) {
#define WRITE_VALUE(constant, c_type)                         \
    if (type == (constant)) {                                 \
        memcpy(to, &(c_type){(c_type)value}, sizeof(c_type)); \
    }
    EACH_VALUE_TYPE(WRITE_VALUE)
}

static bool values_in_range(const unsigned char *bytes, size_t size, const ty_field *field) {
    double min = field->range.min, max = field->type == TY_VALUE_BOOL ? 1 : field->range.max;
    int outside = 0;
    // Floats and ints are nearly all of a save, and their loops compile to SIMD.
    if (field->type == TY_VALUE_FLOAT) {
        for (size_t at = 0; at < size; at += sizeof(float)) {
            float value;
            memcpy(&value, bytes + at, sizeof value);
            outside |= !(value >= (float)min) | !(value <= (float)max);
        }
    } else if (field->type == TY_VALUE_I32) {
        int32_t low = (int32_t)fmax(min, INT32_MIN), high = (int32_t)fmin(max, INT32_MAX);
        for (size_t at = 0; at < size; at += sizeof(int32_t)) {
            int32_t value;
            memcpy(&value, bytes + at, sizeof value);
            outside |= (value < low) | (value > high);
        }
    } else if (field->type != TY_VALUE_U8 || min > 0 || max < UINT8_MAX) {
        for (size_t at = 0; at < size; at += value_sizes[field->type]) {
            double value = read_value(bytes + at, field->type);
            outside |= !(value >= min && value <= max);
        }
    }
    return !outside;
}

/// Four interleaved streams of words, which the processor mixes side by side, and then ty_hash of
/// those and of the bytes left over. A change to any one word always changes the result.
static uint64_t save_checksum(uint64_t seed, const unsigned char *bytes, size_t size) {
    uint64_t streams[4] = {0};
    for (; size >= sizeof streams; size -= sizeof streams, bytes += sizeof streams) {
        for (int i = 0; i < TY_COUNT_OF(streams); i++) {
            uint64_t word;
            memcpy(&word, bytes + (size_t)i * sizeof word, sizeof word);
            streams[i] = ty_hash_word(streams[i], word);
        }
    }
    return ty_hash(ty_hash(seed, streams, sizeof streams), bytes, size);
}

static ty_status fail_damaged(void) {
    return ty_fail(TY_ERROR_BAD_SAVE, "the save is damaged");
}

void ty_save_refuse(ty_archive *archive, ty_status status) {
    TY_ASSERT(archive->pass == TY_SAVE_CHECK);
    archive->status = archive->status.error ? archive->status : status;
}

bool ty_save_require(ty_archive *archive, bool condition) {
    if (!condition) {
        ty_save_refuse(archive, fail_damaged());
    }
    return condition;
}

double ty_column_part(ty_column column, int item, int part) {
    size_t offset = (size_t)item * column.stride + (size_t)part * value_sizes[column.type];
    return column.bytes ? read_value(column.bytes + offset, column.type) : column.fallback;
}

static bool is_contiguous(const ty_field *field) {
    return field->stride == field->size && !field->order && !field->where;
}

static inline bool is_saved(const ty_field *field, int item) {
    const ty_column *where = field->where;
    if (where && value_sizes[where->type] == sizeof(int32_t)) {
        return ty_column_int(*where, item) != 0;
    }
    return !where || ty_column_get(*where, item) != 0;
}

static unsigned char *item_in_object(const ty_field *field, int item) {
    size_t index = field->order ? field->order[item].index : (size_t)item;
    return (unsigned char *)field->items + field->offset + index * field->stride;
}

static uint64_t field_size(const ty_field *field) {
    int count = field->count;
    for (int i = 0; field->where && i < field->count; i++) {
        count -= !is_saved(field, i);
    }
    return (uint64_t)count * field->size;
}

static inline void copy_item(void *to, const void *from, size_t size) {
    if (size == 4) { // A constant size needs no call.
        memcpy(to, from, 4);
    } else {
        memcpy(to, from, size);
    }
}

static void hash_field(ty_archive *archive, const ty_field *field) {
    if (is_contiguous(field) && field->count > 0) {
        archive->hash =
            save_checksum(archive->hash, item_in_object(field, 0), (size_t)field_size(field));
        return;
    }
    for (int i = 0; i < field->count; i++) {
        if (is_saved(field, i)) {
            archive->hash = ty_hash(archive->hash, item_in_object(field, i), field->size);
        }
    }
}

static void write_field(ty_archive *archive, const ty_field *field, field_header header) {
    uint64_t start = archive->at;
    archive->at += sizeof header + header.size;
    if (!archive->out) {
        return;
    }
    memcpy(archive->out + start, &header, sizeof header);
    unsigned char *to = archive->out + start + sizeof header;
    if (is_contiguous(field) && field->count > 0) {
        memcpy(to, item_in_object(field, 0), (size_t)header.size);
    } else {
        for (int i = 0; i < field->count; i++) {
            if (is_saved(field, i)) {
                copy_item(to, item_in_object(field, i), field->size);
                to += field->size;
            }
        }
    }
    TY_ASSERT(values_in_range(archive->out + start + sizeof header, (size_t)header.size, field));
}

/// With null for `from`, it gives each number the fallback.
static void load_field(const ty_field *field, const unsigned char *from) {
    if (from && is_contiguous(field) && field->count > 0) {
        memcpy(item_in_object(field, 0), from, (size_t)field_size(field));
        return;
    }
    for (int i = 0; i < field->count; i++) {
        if (from && is_saved(field, i)) {
            copy_item(item_in_object(field, i), from, field->size);
            from += field->size;
        }
        for (size_t at = 0; !from && at < field->size; at += value_sizes[field->type]) {
            write_value(item_in_object(field, i) + at, field->type, field->fallback);
        }
    }
}

static field_header next_field(ty_archive *archive) {
    field_header header;
    memcpy(&header, archive->in + archive->at, sizeof header);
    archive->at += sizeof header + header.size;
    return header;
}

/// The field's bytes, or null. The search starts after the last field found, where it nearly always
/// ends too, and goes round once.
static const unsigned char *find_field(ty_archive *archive, field_header wanted) {
    for (uint64_t left = archive->end - sizeof(save_header); left > 0;) {
        archive->at = archive->at == archive->end ? sizeof(save_header) : archive->at;
        field_header header = next_field(archive);
        if (header.tag == wanted.tag) {
            bool whole = ty_save_require(archive, header.size == wanted.size);
            return whole ? archive->in + archive->at - header.size : NULL;
        }
        left -= sizeof header + header.size;
    }
    return NULL;
}

static uint64_t field_tag(const ty_archive *archive, const char *name) {
    return ty_hash(archive->scope, name, strlen(name));
}

ty_column ty_save_field(ty_archive *archive, const ty_field *field) {
    TY_ASSERT(field->count >= 0);
    ty_column column = {.stride = field->size, .type = field->type};
    if (archive->status.error) {
        return column;
    }
    field_header header = {field_tag(archive, field->name), field_size(field)};
    if (archive->pass == TY_SAVE_WRITE || archive->pass == TY_SAVE_HASH) {
        if (archive->pass == TY_SAVE_WRITE) {
            write_field(archive, field, header);
        } else {
            hash_field(archive, field);
        }
        column.bytes =
            field->count > 0 && !field->order && !field->where ? item_in_object(field, 0) : NULL;
        column.stride = field->stride;
        return column;
    }
    const unsigned char *bytes = find_field(archive, header);
    if (archive->pass == TY_SAVE_LOAD) {
        load_field(field, bytes);
    } else {
        ty_save_require(archive, bytes ? values_in_range(bytes, (size_t)header.size, field)
                                       : field->optional);
    }
    if (!archive->status.error) {
        column.bytes = bytes;
        column.fallback = field->fallback;
    }
    return column;
}

// NOLINTNEXTLINE(readability-non-const-parameter): loading writes the count.
int ty_save_count(ty_archive *archive, const char *name, int *count, int capacity) {
    int saved = (int)TY_SAVE_VALUE(archive, name, *count, TY_RANGE(0, INT32_MAX));
    if (saved > capacity) {
        ty_save_refuse(archive,
                       ty_fail(TY_ERROR_FULL, "the save holds more than the object's capacity"));
        return 0;
    }
    return saved;
}

bool ty_save_internals(ty_archive *archive, int revision) {
    int saved = revision;
    return TY_SAVE_VALUE(archive, "revision", saved, TY_RANGE_ANY) == revision;
}

uint64_t ty_save_enter(ty_archive *archive, const char *name, int index) {
    uint64_t outer = archive->scope;
    archive->scope = ty_hash(field_tag(archive, name), &index, sizeof index);
    return outer;
}

ty_saved_handles ty_save_handles(ty_archive *archive, const char *name, ty_handle_table *table) {
    uint64_t outer = ty_save_enter(archive, name, 0);
    ty_saved_handles saved = {
        .issued = ty_save_count(archive, "issued", &table->issued, table->capacity)};
    int issued = saved.issued;
    saved.count = (int)TY_SAVE_VALUE(archive, "count", table->count, TY_RANGE(0, issued));
    saved.indices =
        TY_SAVE_MEMBER(archive, "index", table->handles, index, issued, TY_RANGE_BELOW(issued));
    saved.dense =
        TY_SAVE_MEMBER(archive, "dense", table->entries, dense, issued, TY_RANGE_BELOW(issued));
    saved.generations = TY_SAVE_MEMBER(archive, "generation", table->entries, generation, issued,
                                       TY_RANGE(1, UINT32_MAX));
    // With both directions saved, no memory is needed to check that each index comes once.
    for (int i = 0; ty_save_checking(archive) && i < issued; i++) {
        ty_save_require(archive, ty_column_int(saved.dense, ty_column_int(saved.indices, i)) == i);
    }
    for (int i = 0; archive->pass == TY_SAVE_LOAD && i < issued; i++) {
        table->handles[i].generation = table->entries[table->handles[i].index].generation;
    }
    archive->scope = outer;
    return archive->status.error ? (ty_saved_handles){0} : saved;
}

static ty_archive begin_pass(ty_save_pass pass) {
    return (ty_archive){.pass = pass, .status = ty_ok(), .at = sizeof(save_header)};
}

ty_status ty_save_object(const ty_save_format *format, const void *object, void *bytes,
                         size_t capacity, size_t *size) {
    if (!object || !size || (!bytes && capacity > 0)) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "the object, the bytes and the place for the size must not be null");
    }
    ty_archive archive = begin_pass(TY_SAVE_WRITE);
    format->describe(&archive, (void *)object);
    save_header header = {.version = format->version, .size = archive.at + sizeof(uint64_t)};
    *size = (size_t)header.size;
    if (!bytes) {
        return ty_ok();
    }
    if (header.size > capacity) {
        return ty_fail(TY_ERROR_FULL, "the save needs more bytes than were given");
    }
    memcpy(header.magic, save_magic, sizeof header.magic);
    memcpy(header.kind, format->kind, strlen(format->kind));
    archive = begin_pass(TY_SAVE_WRITE);
    archive.out = memcpy(bytes, &header, sizeof header);
    format->describe(&archive, (void *)object);
    uint64_t checksum = save_checksum(0, archive.out, (size_t)archive.at);
    memcpy(archive.out + archive.at, &checksum, sizeof checksum);
    return ty_ok();
}

/// Whether the fields lie end to end, and fill the save exactly.
static bool fields_are_framed(ty_archive archive) {
    while (archive.end - archive.at >= sizeof(field_header)) {
        uint64_t room = archive.end - archive.at - sizeof(field_header);
        if (next_field(&archive).size > room) {
            return false;
        }
    }
    return archive.at == archive.end;
}

static ty_status check_envelope(const ty_save_format *format, const unsigned char *bytes,
                                size_t size) {
    save_header header;
    uint64_t checksum;
    if (size < sizeof header + sizeof checksum ||
        memcmp(bytes, save_magic, sizeof save_magic) != 0) {
        return ty_fail(TY_ERROR_BAD_SAVE, "the bytes are not a save, or only the start of one");
    }
    memcpy(&header, bytes, sizeof header);
    memcpy(&checksum, bytes + size - sizeof checksum, sizeof checksum);
    if (header.size != size) {
        return ty_fail(TY_ERROR_BAD_SAVE, "the save is cut short, or other bytes follow it");
    }
    if (checksum != save_checksum(0, bytes, size - sizeof checksum)) {
        return fail_damaged();
    }
    if (strncmp(header.kind, format->kind, sizeof header.kind) != 0) {
        return ty_fail(TY_ERROR_BAD_SAVE, "the save is of another kind of object");
    }
    if (header.version > format->version) {
        return ty_fail(TY_ERROR_BAD_SAVE, "the save is from a later release");
    }
    return ty_ok();
}

ty_status ty_load_object(const ty_save_format *format, void *object, const void *bytes,
                         size_t size) {
    if (!object || !bytes) {
        return ty_fail(TY_ERROR_ARGUMENT, "the object and the bytes must not be null");
    }
    ty_status status = check_envelope(format, bytes, size);
    if (status.error) {
        return status;
    }
    ty_archive check = begin_pass(TY_SAVE_CHECK);
    check.in = bytes;
    check.end = size - sizeof(uint64_t);
    ty_archive load = check;
    load.pass = TY_SAVE_LOAD;
    if (ty_save_require(&check, fields_are_framed(check))) {
        format->describe(&check, object);
    }
    if (!check.status.error) {
        format->describe(&load, object);
    }
    return check.status;
}

uint64_t ty_hash_object(const ty_save_format *format, const void *object) {
    ty_archive archive = begin_pass(TY_SAVE_HASH);
    if (object) {
        format->describe(&archive, (void *)object);
    }
    return archive.hash;
}
