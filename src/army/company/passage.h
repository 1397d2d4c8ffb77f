// The passage of lines: two companies that are about to meet open their files, and pass through
// each other in lanes.
#ifndef TILTYARD_ARMY_COMPANY_PASSAGE_H
#define TILTYARD_ARMY_COMPANY_PASSAGE_H

#include "tiltyard/company.h"

enum {
    PASSAGE_STRIPS = 2048
};

/// The stations that lie in one thin strip along the way. Figures are metres across the way.
typedef struct passage_strip {
    float min, max; // From the frame. `min` is above `max` if there are none.
    float shift;    // How far they step aside.
} passage_strip;

typedef struct company_passage {
    ty_company *other;                // The company that it is passing, or null.
    float open;                       // From 0, when members are at their stations, to 1.
    float seconds;                    // That it takes to open.
    float opening_pace, closing_pace; // The shares of its pace that it keeps meanwhile.
    ty_vec2 heading;                  // On the ground, of its motion as the other sees it.
    ty_vec2 across;                   // In the slots' coordinates, as the shifts run.
    float behind;                     // How far its last member trails the frame, along `heading`.
    float first_strip, strips_per_metre;
    passage_strip *strips;
    int rest; // Steps until it next looks out for others.
} company_passage;

/// Starts, advances or ends the company's passage. Returns whether its members' slots have moved.
bool ty_company_pass(ty_company *company, float dt);

/// Ends the passage, for the other company too. Their files then close.
void ty_company_end_passage(ty_company *company);

static inline passage_strip *passage_strip_of(const company_passage *passage, float across) {
    float strip = (across - passage->first_strip) * passage->strips_per_metre;
    return &passage->strips[strip < 0                ? 0
                            : strip < PASSAGE_STRIPS ? (int)strip
                                                     : PASSAGE_STRIPS - 1];
}

/// The share of its pace that the company keeps now.
static inline float passage_pace(const company_passage *passage) {
    if (passage->other) {
        return passage->open < 1 ? passage->opening_pace : 1;
    }
    return passage->open > 0 ? passage->closing_pace : 1;
}

/// Where a member with this station stands now.
static inline ty_vec2 passage_shift(const company_passage *passage, ty_vec2 station) {
    ty_vec2 across = passage->across;
    float shift = passage_strip_of(passage, station.x * across.x + station.y * across.y)->shift;
    shift *= passage->open;
    return (ty_vec2){station.x + across.x * shift, station.y + across.y * shift};
}

#endif
