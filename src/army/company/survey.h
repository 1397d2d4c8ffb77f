// Surveying the map for a company: where its shape has room, and how wide a column each way takes.
#ifndef TILTYARD_ARMY_COMPANY_SURVEY_H
#define TILTYARD_ARMY_COMPANY_SURVEY_H

#include "army/company/state.h"

enum {
    SURVEY_WHOLE = 0 // In place of a number of files: the shape as it is.
};

/// A company folds this many clearances before the way narrows, and forms up as many after.
#define SURVEY_APRON 3.0f

/// The points that a route must pass: where the company is, any waypoints, and its target.
typedef struct survey_stops {
    ty_vec2 points[TY_COMPANY_MAX_ORDERS + 1];
    int count;
} survey_stops;

typedef struct survey_route {
    int files;
    float radius;    // Of the body that it was found for.
    float length;    // Infinite if there is no way.
    float turning;   // The sum of its turns, in radians, from the company's facing on.
    float narrowest; // Gap between walls.
    float beyond;    // Of that length, what did not fit in the track.
    float stops[TY_COMPANY_MAX_ORDERS + 1]; // How far along the track each stop is.
} survey_route;

/// Where along a track there is room for the whole shape.
typedef struct survey_rooms {
    float open_until; // From the start. Negative if there is none there.
    float opens_at;   // The start of the next stretch that is worth forming up for, or negative.
} survey_rooms;

/// Finds a place near `point`, and in its sight, with `radius` metres to every wall, by pushing off
/// from the nearest wall a few times.
bool ty_survey_room(const ty_company *company, ty_vec2 point, float radius, ty_vec2 *room);

/// The place nearest to `to` that a member at `from` can walk to.
ty_vec2 ty_survey_reachable(const ty_company *company, ty_vec2 from, ty_vec2 to);

/// Lays the track straight, or with one swerve past slow ground if that pays. Returns the time that
/// any other way must beat, as metres of open ground.
float ty_survey_lay_open_track(ty_company *company, ty_vec2 from, ty_vec2 to);

/// Whether the map's route past slow ground beats that. It uses the track.
bool ty_survey_detour_pays(ty_company *company, ty_vec2 from, ty_vec2 to);

/// Lays the track for a body of `radius`, from and to the nearest room for it.
survey_route ty_survey_lay_track(ty_company *company, const survey_stops *stops, float radius);

/// Lays the track for the width that brings the last member in soonest.
survey_route ty_survey_choose_width(ty_company *company, const survey_stops *stops,
                                    bool may_stay_whole);

/// Room before `from` does not count. A stretch that leads to the end need not be `worthwhile`
/// long.
survey_rooms ty_survey_rooms(const ty_company *company, float from, int files);

/// The frame in the room beside a place on the track, facing along it.
ty_frame ty_survey_frame_at(const ty_company *company, float along);

/// The frame's position, or the nearest place to it that the members can reach.
ty_vec2 ty_survey_anchor(const ty_company *company);

#endif
