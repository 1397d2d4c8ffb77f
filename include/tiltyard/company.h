/// Units of a crowd that keep a formation: the company decides who takes which slot, carries the
/// slots in a frame that marches and wheels, and closes ranks as units come and go.
///
/// A crowd may hold several companies and loose units. Two companies of one team that are about to
/// meet open their files and pass through each other in lanes. On each tick, step every company and
/// then the crowd.
#ifndef TILTYARD_COMPANY_H
#define TILTYARD_COMPANY_H

#include "assignment.h"
#include "crowd.h"

#define TY_MAX_ROLES 32 ///< Roles are numbered from 0 to one less than this.

typedef struct ty_company ty_company;

/// Where a company stands and which way it faces.
typedef struct ty_frame {
    ty_vec2 position;
    ty_vec2 facing; ///< A direction: any length but zero when given, length 1 when read.
} ty_frame;

/// Who goes where when the shape or the members change.
typedef enum ty_company_matching {
    TY_MATCH_NEAREST,  ///< The least sum of squared distances; the fast method above 4,096.
    TY_MATCH_IN_ORDER, ///< The nth member takes the nth slot.
} ty_company_matching;

typedef struct ty_company_def {
    ty_crowd *crowd; ///< Holds the members. The company uses its threads and SIMD width.
    int capacity;    ///< Most members, and most slots; from 1 to TY_CROWD_LIMIT.
    ty_frame frame;  ///< Where it starts.
    ty_vec2 front;   ///< Which way is forward in the slots' own coordinates.
    /// The frame moves no slot faster than this share of the slowest member's speed, so that
    /// stragglers can catch up. Above 0 and up to 1.
    float pace;
    int64_t budget;         ///< Solver work in each step, as for ty_assignment_advance; above 0.
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_company_def;

typedef struct ty_member {
    ty_handle unit;
    int slot; ///< Its index among the slots. TY_NO_SLOT if it is spare or not yet matched.
    int role;
} ty_member;

typedef struct ty_member_span {
    const ty_member *items;
    int count;
} ty_member_span;

/// How a company stands.
typedef struct ty_company_report {
    ty_frame frame; ///< Where the frame is now.
    ty_frame order; ///< Where it is going.
    bool marching;  ///< The frame is not there yet, or the files are open for another company.
    bool matching;  ///< Who goes where is still being worked out.
    float progress; ///< The share of that work done; 1 when not matching.
    ty_crowd_census census; ///< Of the members. Those with no slot have not arrived.
} ty_company_report;

/// A capacity of 4,096, at the origin, with `front` and facing both -Z so that slots lie on the
/// ground as given, a pace of 0.85 and TY_ASSIGNMENT_TICK_BUDGET. The caller sets `crowd`.
TY_API ty_company_def ty_company_default(void);

/// Makes a company with no members and no slots. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_company_create(const ty_company_def *def, ty_company **out);

/// Frees the company; its members stay in the crowd. Null is fine.
TY_API void ty_company_destroy(ty_company *company);

/// Lets every member go, forgets the shape and puts the frame back where it started, so that all
/// later results are those of a new company. Null is fine.
TY_API void ty_company_clear(ty_company *company);

/// Makes a unit the last member, with role 0. While it holds a slot, leave ty_crowd_send to the
/// company. Fails with TY_ERROR_STALE_HANDLE, TY_ERROR_FULL, or TY_ERROR_ARGUMENT if it is in a
/// company already.
TY_API ty_status ty_company_enlist(ty_company *company, ty_handle unit);

/// Lets a member go. It stays in the crowd, bound for its last slot. Fails with
/// TY_ERROR_STALE_HANDLE, or TY_ERROR_ARGUMENT if it is not a member.
TY_API ty_status ty_company_dismiss(ty_company *company, ty_handle unit);

/// Gives a member a role, so that it takes a slot of that role. Fails with TY_ERROR_STALE_HANDLE,
/// or TY_ERROR_ARGUMENT if it is not a member or the role is out of range.
TY_API ty_status ty_company_set_role(ty_company *company, ty_handle unit, int role);

/// Takes a copy of a new shape, in metres from the frame's position. With more slots than members
/// the rearmost stay empty (in order: the last). With fewer, the spare members halt where they
/// are, or beside any slot that is there. Until the new matching is known, members keep to their
/// old slots; then they pace themselves to arrive together. Repeating the present shape and
/// matching does nothing. Fails with TY_ERROR_FULL if `count` passes the capacity, or
/// TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_form(ty_company *company, const ty_vec2 *slots, int count,
                                 ty_company_matching matching);

/// ty_company_form with a role for each slot, or null for role 0. Members take the foremost slots
/// of their own role; only those left over take the empty slots of another. TY_MATCH_IN_ORDER
/// ignores roles.
TY_API ty_status ty_company_form_roles(ty_company *company, const ty_vec2 *slots,
                                       const uint8_t *roles, int count,
                                       ty_company_matching matching);

/// Changes the def's `pace`, at any time. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_set_pace(ty_company *company, float pace);

/// Marches the frame to `order`, round any obstacles, wheeling as it goes. Members keep their
/// slots, except that with TY_MATCH_NEAREST a turn of over 135 degrees starts with an about-turn
/// and a fresh matching, so that a symmetric shape turns on the spot. To follow a moving anchor,
/// call it on every step. A zero facing means the way from the frame to the position. Slots that
/// would leave the world stop at its edge. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_order(ty_company *company, ty_frame order);

/// Puts the frame at `frame` at once, and ends any march. Members keep their slots and walk there.
/// Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_place(ty_company *company, ty_frame frame);

/// Moves the frame by `dt` seconds, from 0 to TY_CROWD_MAX_STEP, spends one budget on matching, and
/// sends the members to their slots. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_step(ty_company *company, float dt);

/// Where a point in the slots' coordinates lies on the ground when the company stands at `frame`.
TY_API ty_vec2 ty_company_to_ground(const ty_company *company, ty_frame frame, ty_vec2 point);

/// The members in order of joining, valid until the company next changes or steps. Those who were
/// dismissed or removed drop out at the next step.
TY_API ty_member_span ty_company_members(const ty_company *company);

/// How the company stands, from one quick pass over the crowd.
TY_API ty_company_report ty_company_inspect(const ty_company *company);

#endif
