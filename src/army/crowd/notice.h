// What a unit shows its neighbours at the start of a short step. Steering reads only notices and
// writes only columns, so units can move in any order and on any thread.
#ifndef TILTYARD_ARMY_CROWD_NOTICE_H
#define TILTYARD_ARMY_CROWD_NOTICE_H

#include "army/crowd/plane.h"
#include "army/crowd/state.h"

typedef struct crowd_notice {
    plane position;
    plane move; // Its last velocity, as a move in this step.
    wide radius;
    wide distance; // To its goal, which is its slot or a corner; zero once it has given up.
    plane wish;    // Toward the goal, as a share of its speed.
    wide rank;     // Its right of way.

    wide patience;
    wide pressure;
    wide per_radius; // 1 / radius.
} crowd_notice;

static inline crowd_notice crowd_notice_read(const float *notices, const int32_t *offsets) {
    wide_fields a = wide_gather_fields(notices, offsets);
    wide_fields b = wide_gather_fields(notices + 4, offsets);
    wide_fields c = wide_gather_fields(notices + 8, offsets);
    return (crowd_notice){
        .position = {a.field[0], a.field[1]},
        .move = {a.field[2], a.field[3]},
        .radius = b.field[0],
        .distance = b.field[1],
        .wish = {b.field[2], b.field[3]},
        .rank = c.field[0],

        .patience = c.field[2],
        .pressure = c.field[3],
        .per_radius = c.field[1],
    };
}

static inline void crowd_notice_write(float *notices, int first, const crowd_notice *notice) {
    float *to = notices + first * CROWD_NOTICE;
    wide_store_fields(
        to, CROWD_NOTICE,
        (wide_fields){{notice->position.x, notice->position.z, notice->move.x, notice->move.z}});
    wide_store_fields(
        to + 4, CROWD_NOTICE,
        (wide_fields){{notice->radius, notice->distance, notice->wish.x, notice->wish.z}});
    wide_store_fields(
        to + 8, CROWD_NOTICE,
        (wide_fields){{notice->rank, notice->per_radius, notice->patience, notice->pressure}});
}

#endif
