// Each kind of object that saves, behind one interface, for the tests and the fuzzer of saves.
#ifndef TESTS_LIBRARY_SAVE_SUBJECTS_H
#define TESTS_LIBRARY_SAVE_SUBJECTS_H

#include "tiltyard/tiltyard.h"

enum {
    SUBJECT_ITEMS = 12, ///< Random calls keep to this many items, whatever the capacity.
    MAX_SAVE_BYTES = 1 << 17
};

typedef struct save_subject {
    const char *name;
    void *(*create)(int capacity, ty_allocator allocator);
    void (*destroy)(void *object);
    ty_status (*save)(const void *object, void *bytes, size_t capacity, size_t *size);
    ty_status (*load)(void *object, const void *bytes, size_t size);
    uint64_t (*hash)(const void *object);
    /// Makes one call, with handles that it finds by trial. Returns a hash of what the call gave.
    uint64_t (*call)(void *object, ty_random *random);
    /// A hash of what the public functions show, which every later release must load unchanged.
    uint64_t (*inspect)(const void *object);
} save_subject_t;

/// Ends with null.
extern const save_subject_t *const SAVE_SUBJECTS[];
extern const save_subject_t pool_subject, assignment_subject, actions_subject, animator_subject,
    triggers_subject, projectiles_subject, map_subject, crowd_subject, company_subject;

/// A new object of SUBJECT_ITEMS, after this many random calls.
void *used_subject(const save_subject_t *subject, uint64_t seed, int calls);

/// Gives changed bytes the size and checksum of a sound save, as docs/saves.md describes them.
void reseal_save(unsigned char *bytes, size_t size);

/// Whether a load of any bytes at all is safe: a refusal changes nothing, and otherwise the object
/// takes random calls and then saves and loads again.
bool survives_load(const save_subject_t *subject, void *object, const void *bytes, size_t size);

#define MIX(hash, value) ((hash) = ty_hash(hash, &(value), sizeof(value)))

/// Defines NAME_subject from create_NAME, call_NAME, inspect_NAME and the library's own functions.
#define DEFINE_SUBJECT(name)                                                                       \
    static void destroy_##name(void *object) {                                                     \
        ty_##name##_destroy(object);                                                               \
    }                                                                                              \
    static ty_status save_##name(const void *object, void *bytes, size_t capacity, size_t *size) { \
        return ty_##name##_save(object, bytes, capacity, size);                                    \
    }                                                                                              \
    static ty_status load_##name(void *object, const void *bytes, size_t size) {                   \
        return ty_##name##_load(object, bytes, size);                                              \
    }                                                                                              \
    static uint64_t hash_##name(const void *object) {                                              \
        return ty_##name##_hash(object);                                                           \
    }                                                                                              \
    const save_subject_t name##_subject = {#name,       create_##name, destroy_##name,             \
                                           save_##name, load_##name,   hash_##name,                \
                                           call_##name, inspect_##name}

/// The live handle with this index, or the zero handle.
ty_handle find_handle(const void *object, int index, bool (*is_live)(const void *, ty_handle));

ty_vec3 random_vec3(ty_random *random, float reach);

#endif
