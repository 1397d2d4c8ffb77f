// Shorthand for the tests of crowds and companies. Each fails the test if the library refuses.
#ifndef TESTS_LIBRARY_CROWD_HELPERS_H
#define TESTS_LIBRARY_CROWD_HELPERS_H

#include "tests/library/crowd_referee.h"
#include "tests/support/test.h"
#include "tiltyard/company.h"
#include "tiltyard/math.h"

/// The overlap that the crowd promises never to pass, as a share of a body's width.
#define MOST_OVERLAP 0.05f

#define assert_at(actual, expected, tolerance) \
    assert_near(ty_vec2_distance(actual, expected), 0, tolerance)

/// With room for 16 obstacles.
ty_crowd *new_crowd(int capacity);

/// Adds a default unit: radius 0.3 and speed 3.
ty_handle add_unit(ty_crowd *crowd, ty_vec2 position);

void send_unit(ty_crowd *crowd, ty_handle unit, ty_vec2 slot);
ty_unit unit_of(const ty_crowd *crowd, ty_handle unit);
void step_for(ty_crowd *crowd, float seconds);

/// Steps until the crowd is at rest, which must be within that many seconds.
ty_crowd_census come_to_rest(ty_crowd *crowd, float most_seconds);

/// Plays a scene and checks all that the crowd promises, with arrival within so many times T.
void assert_scene_arrives(scene_layout *layout, int count, float most_trips);

/// Writes the slots of a box with a spacing of 1, column by column, and returns their count.
int box_slots(int width, int depth, ty_vec2 *slots);

/// A company that stands at `frame` in such a box, with room for 64 more members. Writes its
/// members' handles to `units` unless that is null.
ty_company *muster_box(ty_crowd *crowd, int width, int depth, ty_frame frame, ty_handle *units);

#endif
