// A track: the line that a company follows, addressed by distance along it and to its right.
#ifndef TILTYARD_ARMY_COMPANY_TRACK_H
#define TILTYARD_ARMY_COMPANY_TRACK_H

#include "tiltyard/company.h"

enum {
    TRACK_MAX_POINTS = 4096
};

/// At a corner, a file stands up to this many times its usual distance from the track.
#define TRACK_MAX_MITRE 1.08f

/// What follows from the points. Each is for one point and the leg that starts there.
typedef struct track_corner {
    ty_vec2 direction;
    ty_vec2 mitre;  // Where the corner moves to, for each metre that a file is to the right.
    float distance; // Along the track.
    float stretch;  // How much longer a file is up to here, for each metre that it is to the right.
    float area;     // The integral of that, as it is along the legs, up to here.
} track_corner;

typedef struct company_track {
    ty_vec2 *points;
    track_corner *corners;
    int count;
    float length;
} company_track;

/// A place on a track, or the one nearest to some point.
typedef struct track_place {
    ty_vec2 position, direction;
    float along;
    float gap; // From that point.
} track_place;

/// Adds a point, unless it repeats the last. Returns false if the track is full.
bool ty_track_add(company_track *track, ty_vec2 point);

/// Works out the corners and the length, once there is at least one point.
void ty_track_finish(company_track *track);

void ty_track_lay_straight(company_track *track, ty_vec2 from, ty_vec2 to);

/// The place `along` metres from the start, which is clamped to the track.
track_place ty_track_at(const company_track *track, double along);

/// Where the file `right` metres to the side has its member of the rank at `along`. The outer file
/// has farther to go round a corner, and makes that up over `wheel_length` metres of the track.
track_place ty_track_file_at(const company_track *track, float along, float right,
                             float wheel_length);

/// The place nearest to a point between two distances along the track. With a map, only places that
/// a body of `radius` can walk to straight count; the gap is infinite if there are none.
track_place ty_track_nearest(const company_track *track, ty_vec2 point, float from, float to,
                             const ty_map *map, float radius);

static inline ty_vec2 track_right_of(ty_vec2 direction) {
    return (ty_vec2){-direction.y, direction.x};
}

static inline ty_vec2 track_offset(ty_vec2 point, ty_vec2 direction, float metres) {
    return (ty_vec2){point.x + direction.x * metres, point.y + direction.y * metres};
}

#endif
