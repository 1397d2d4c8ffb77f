// Drilling companies, for their tests.
#ifndef TESTS_LIBRARY_COMPANY_DRILL_H
#define TESTS_LIBRARY_COMPANY_DRILL_H

#include "tests/library/crowd_helpers.h"

static const ty_frame HOME = {{0, 0}, {0, -1}};

/// The worst that was seen on any tick of a manoeuvre.
typedef struct drill_record {
    float seconds;
    float lag; ///< From a unit to its slot.
    float overlap;
} drill_record;

/// A crowd with one company in a box at HOME.
typedef struct parade {
    ty_crowd *crowd;
    ty_company *company;
    ty_handle units[400];
    ty_vec2 slots[464];
    int count;
} parade;

bool is_busy(const ty_company *company);

/// `second` may be null.
void march_both(ty_crowd *crowd, ty_company *first, ty_company *second, int ticks);

/// Steps until both companies are done, which must be within that many seconds.
drill_record drill_both(ty_crowd *crowd, ty_company *first, ty_company *second, float most_seconds);

drill_record drill(ty_crowd *crowd, ty_company *company, float most_seconds);

/// Every member stands on a slot of its own, worked out from the frame by hand, and faces front.
void assert_formed(const ty_crowd *crowd, const ty_company *company, const ty_vec2 *slots,
                   ty_frame frame);

parade parade_of(int width, int depth);

void dismiss_parade(const parade *box);

#endif
