// The two ends of a column's way, and each member's link between its slot there and the track.
#ifndef TILTYARD_ARMY_COMPANY_LINKS_H
#define TILTYARD_ARMY_COMPANY_LINKS_H

#include "army/company/state.h"

/// One end of the column's way, where members join it or leave it.
typedef struct column_end {
    bool is_exit;
    bool formed;       // The members stand there in their shape.
    bool by_divisions; // Each walks along its own file, and turns beyond the shape's edge.
    ty_frame frame;
    float mouth; // Where along the track those in a shape join or leave, if nothing is in the way.
    float from, to; // The part of the track that members are beside.
    ty_vec2 axis;   // The way that they travel: the nearest axis of the slots' coordinates.
    float mitre;    // The tangent of half the sharpest turn that a division makes out of its files.
} column_end;

column_end ty_links_entry(const ty_company *company, bool formed);

column_end ty_links_exit(const ty_company *company);

/// The nearest place on the track that a member can walk to straight, or else the nearest of all.
track_place ty_links_nearest(const ty_company *company, ty_vec2 point, const column_end *end);

/// Draws the mouth back toward the shape until no wall is in anyone's way, so that all go the same
/// way. If there is no such place, it stays and this returns false.
bool ty_links_choose_mouth(const ty_company *company, column_end *end);

/// Sets a member's link at one end, and whether it can walk that way.
void ty_links_attach(const ty_company *company, member_state *state, const column_end *end);

/// Where a member's file has its place in the rank that is `along` metres down the track.
track_place ty_links_file_at(const ty_company *company, const member_state *state, float along);

/// Gives each member its file and its distance behind the head, and chooses both mouths (places.c).
void ty_company_give_places(ty_company *company, column_end *entry, column_end *exit);

static inline ty_vec2 links_point_of(const member_state *state, const column_end *end) {
    return end->is_exit ? state->to : state->from;
}

#endif
