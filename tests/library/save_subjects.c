// The list of subjects, and what is done alike to each.
#include "tests/library/save_subjects.h"

#include <string.h>

const save_subject_t *const SAVE_SUBJECTS[] = {&pool_subject,     &assignment_subject,
                                               &actions_subject,  &animator_subject,
                                               &triggers_subject, &projectiles_subject,
                                               &map_subject,      &crowd_subject,
                                               &company_subject,  NULL};

void *used_subject(const save_subject_t *subject, uint64_t seed, int calls) {
    void *object = subject->create(SUBJECT_ITEMS, (ty_allocator){0});
    ty_random random = ty_random_seeded(seed);
    for (int i = 0; i < calls; i++) {
        subject->call(object, &random);
    }
    return object;
}

void reseal_save(unsigned char *bytes, size_t size) {
    uint64_t streams[4] = {0}, word = size;
    memcpy(bytes + 24, &word, sizeof word);
    size_t body = size - sizeof word, whole = body / sizeof streams * sizeof streams;
    for (size_t at = 0; at < whole; at += sizeof word) {
        uint64_t *stream = &streams[at / sizeof word % 4];
        memcpy(&word, bytes + at, sizeof word);
        *stream = (*stream ^ word) * UINT64_C(0x9e3779b97f4a7c15) + 1;
        *stream ^= *stream >> 29;
    }
    word = ty_hash(ty_hash(0, streams, sizeof streams), bytes + whole, body - whole);
    memcpy(bytes + body, &word, sizeof word);
}

bool survives_load(const save_subject_t *subject, void *object, const void *bytes, size_t size) {
    static unsigned char again[MAX_SAVE_BYTES];
    uint64_t before = subject->hash(object);
    if (subject->load(object, bytes, size).error) {
        return subject->hash(object) == before;
    }
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < 12; i++) {
        subject->call(object, &random);
    }
    subject->inspect(object);
    return !subject->save(object, again, sizeof again, &size).error &&
           !subject->load(object, again, size).error;
}

ty_handle find_handle(const void *object, int index, bool (*is_live)(const void *, ty_handle)) {
    for (ty_handle handle = {(uint32_t)index, 1}; handle.generation < 200; handle.generation++) {
        if (is_live(object, handle)) {
            return handle;
        }
    }
    return (ty_handle){0};
}

ty_vec3 random_vec3(ty_random *random, float reach) {
    ty_vec3 point;
    point.x = ty_random_float(random, -reach, reach);
    point.y = ty_random_float(random, -reach, reach);
    point.z = ty_random_float(random, -reach, reach);
    return point;
}
