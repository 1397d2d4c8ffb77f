// Places along a track, and along the files that run beside it.
//
// A file is the track with each corner moved out along its mitre. Were every rank square to the
// track, the inner file would pile up at a corner and the outer would have to jump. So a file's
// extra length is averaged over a stretch of the track: ranks slant into a corner, and are dressed
// again after it.
#include "army/company/track.h"

#include "base/support.h"
#include "tiltyard/math.h"

bool ty_track_add(company_track *track, ty_vec2 point) {
    if (track->count == TRACK_MAX_POINTS) {
        return false;
    }
    if (track->count == 0 || ty_vec2_distance(track->points[track->count - 1], point) > 0) {
        track->points[track->count++] = point;
    }
    return true;
}

/// A file's extra length for each metre to the right, at a place square to the corner's leg.
static float track_leg_stretch(const track_corner *corner) {
    return corner->stretch - ty_vec2_dot(corner->mitre, corner->direction);
}

void ty_track_finish(company_track *track) {
    TY_ASSERT(track->count > 0);
    for (int i = 0; i < track->count; i++) {
        track_corner *corner = &track->corners[i];
        *corner = (track_corner){0};
        const track_corner *last = i > 0 ? corner - 1 : corner;
        corner->direction =
            i + 1 < track->count
                ? ty_vec2_normalize(ty_vec2_sub(track->points[i + 1], track->points[i]))
                : last->direction;
        ty_vec2 middle = ty_vec2_normalize(ty_vec2_add(last->direction, corner->direction));
        float cosine = fmaxf(ty_vec2_dot(middle, corner->direction), 1 / TRACK_MAX_MITRE);
        corner->mitre = ty_vec2_scale(track_right_of(middle), 1 / cosine);
        if (i > 0) {
            float leg = ty_vec2_distance(track->points[i - 1], track->points[i]);
            corner->distance = last->distance + leg;
            corner->stretch = last->stretch +
                              ty_vec2_dot(ty_vec2_sub(corner->mitre, last->mitre), last->direction);
            corner->area = last->area + track_leg_stretch(last) * leg;
        }
    }
    track->length = track->corners[track->count - 1].distance;
}

void ty_track_lay_straight(company_track *track, ty_vec2 from, ty_vec2 to) {
    track->count = 0;
    ty_track_add(track, from);
    ty_track_add(track, to);
    ty_track_finish(track);
}

static float track_file_distance(const track_corner *corner, float right) {
    return corner->distance + right * corner->stretch;
}

/// The leg on which the file `right` metres to the side has come `along` metres of its own.
static int track_leg_at(const company_track *track, float along, float right) {
    int low = 0, high = track->count - 2;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (track_file_distance(&track->corners[middle], right) <= along) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

track_place ty_track_at(const company_track *track, double along) {
    int leg = track_leg_at(track, (float)along, 0);
    const track_corner *corner = &track->corners[leg];
    if (along >= (double)track->length) {
        return (track_place){track->points[track->count - 1], corner->direction, track->length, 0};
    }
    float on_leg = fmaxf((float)(along - (double)corner->distance), 0);
    return (track_place){track_offset(track->points[leg], corner->direction, on_leg),
                         corner->direction, corner->distance + on_leg, 0};
}

static float track_area_to(const company_track *track, float along) {
    const track_corner *corner = &track->corners[track_leg_at(track, along, 0)];
    return corner->area + track_leg_stretch(corner) * (along - corner->distance);
}

track_place ty_track_file_at(const company_track *track, float along, float right,
                             float wheel_length) {
    if (right == 0 || track->count < 2) {
        return ty_track_at(track, (double)along);
    }
    float area = track_area_to(track, along + wheel_length / 2) -
                 track_area_to(track, along - wheel_length / 2);
    float own = along + right * area / wheel_length;
    int leg = track_leg_at(track, own, right);
    const track_corner *corner = &track->corners[leg];
    float start = track_file_distance(corner, right);
    float length = track_file_distance(corner + 1, right) - start;
    ty_vec2 position = ty_vec2_lerp(track_offset(track->points[leg], corner[0].mitre, right),
                                    track_offset(track->points[leg + 1], corner[1].mitre, right),
                                    length > 0 ? ty_clamp((own - start) / length, 0, 1) : 0);
    return (track_place){position, corner->direction, along, 0};
}

track_place ty_track_nearest(const company_track *track, ty_vec2 point, float from, float to,
                             const ty_map *map, float radius) {
    track_place best = {.along = from, .gap = INFINITY};
    for (int leg = track_leg_at(track, from, 0); leg == 0 || leg + 1 < track->count; leg++) {
        const track_corner *corner = &track->corners[leg];
        float end = fminf(leg + 1 < track->count ? corner[1].distance : 0, to);
        float start = fminf(fmaxf(corner->distance, from), end);
        if (corner->distance > to) {
            break;
        }
        ty_vec2 offset = ty_vec2_sub(point, track->points[leg]);
        float along =
            ty_clamp(corner->distance + ty_vec2_dot(offset, corner->direction), start, end);
        ty_vec2 at = track_offset(track->points[leg], corner->direction, along - corner->distance);
        float gap = ty_vec2_distance(point, at);
        if (gap < best.gap && (!map || ty_map_is_clear(map, point, at, radius))) {
            best = (track_place){at, corner->direction, along, gap};
        }
    }
    return best;
}
