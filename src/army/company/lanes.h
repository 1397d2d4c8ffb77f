// Lanes: two companies that are about to meet open their files, and pass through each other.
#ifndef TILTYARD_ARMY_COMPANY_LANES_H
#define TILTYARD_ARMY_COMPANY_LANES_H

#include "tiltyard/company.h"
#include "tiltyard/math.h"

enum {
    LANES_STRIPS = 2048
};

/// The stations that lie in one thin strip along the way. Figures are metres across the way.
typedef struct lanes_strip {
    float min, max; // From the frame. `min` is above `max` if there are none.
    float shift;    // How far they step aside.
} lanes_strip;

typedef struct company_lanes {
    uint32_t partner;                 // The serial of the company that it is passing, or 0.
    float open;                       // From 0, when members are at their stations, to 1.
    float seconds;                    // How long opening takes.
    float opening_pace, closing_pace; // Shares of its pace while files move aside.
    ty_vec2 heading;                  // Its direction relative to the other, on the ground.
    ty_vec2 across;                   // The direction of the shifts, in the slots' coordinates.
    float behind;                     // How far its last member trails the frame, along `heading`.
    float first_strip, strips_per_metre;
    lanes_strip *strips;
    int search_delay; // Steps until it next looks for a company to pass.
} company_lanes;

/// Opens, holds or closes the company's lanes. Returns whether its members' slots have moved.
bool ty_company_step_lanes(ty_company *company, float dt);

/// Starts the lanes closing, the other company's too.
void ty_company_close_lanes(ty_company *company);

static inline lanes_strip *lanes_strip_of(const company_lanes *lanes, float across) {
    float strip = (across - lanes->first_strip) * lanes->strips_per_metre;
    return &lanes->strips[(int)ty_clamp(strip, 0, LANES_STRIPS - 1)];
}

/// The share of its pace that the company keeps now.
static inline float lanes_pace(const company_lanes *lanes) {
    if (lanes->partner) {
        return lanes->open < 1 ? lanes->opening_pace : 1;
    }
    return lanes->open > 0 ? lanes->closing_pace : 1;
}

/// Where a member with this station stands now.
static inline ty_vec2 lanes_shift(const company_lanes *lanes, ty_vec2 station) {
    ty_vec2 across = lanes->across;
    float shift = lanes_strip_of(lanes, ty_vec2_dot(station, across))->shift * lanes->open;
    return (ty_vec2){station.x + across.x * shift, station.y + across.y * shift};
}

#endif
