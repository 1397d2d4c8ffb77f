/// Units of a crowd that keep a formation: the company decides who takes which slot, carries the
/// slots in a frame that marches and wheels, and closes ranks as units come and go.
///
/// Among walls it finds a way for its whole width, or folds into a column and opens out again. A
/// crowd may hold several companies and loose units. Companies of one team take turns in a narrow
/// way, and in the open they pass through each other in lanes. On each tick, step every company and
/// then the crowd.
#ifndef TILTYARD_COMPANY_H
#define TILTYARD_COMPANY_H

#include "assignment.h"
#include "crowd.h"

#define TY_MAX_ROLES 32          ///< Roles are numbered from 0 to one less than this.
#define TY_COMPANY_MAX_ORDERS 32 ///< The order in hand, and those queued after it.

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
    ty_frame frame;  ///< Where it starts, wherever its members are: put it among them.
    ty_vec2 front;   ///< Which way is forward in the slots' own coordinates.
    /// The frame moves no slot faster than this share of the slowest member's speed, so that
    /// stragglers can catch up. Above 0 and up to 1.
    float pace;
    int64_t budget;         ///< Solver work in each step, as for ty_assignment_advance; above 0.
    ty_allocator allocator; ///< Zero for malloc and free.
    /// The share of its pace, from 0 to 1, that it keeps whatever holds it up. At 0 it halts for
    /// members who lag, and waits its turn in a narrow way; above 0 it crowds through with the
    /// rest.
    float least_pace;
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

typedef struct ty_point_span {
    const ty_vec2 *items;
    int count;
} ty_point_span;

/// How a company stands.
typedef struct ty_company_report {
    ty_frame frame;         ///< Where the frame is now. In column, that is the column's middle.
    ty_frame order;         ///< Where it is going: the order in hand, or as near as it can come.
    bool marching;          ///< It has an order in hand, or its files are open for another company.
    bool matching;          ///< Who goes where is still being worked out.
    float progress;         ///< The share of that work done; 1 when not matching.
    ty_crowd_census census; ///< Of the members. Those with no slot have not arrived.
    int orders;             ///< Those not yet fulfilled.
    int files;              ///< Of the column that it marches in; 0 while it keeps its shape.
    int displaced;          ///< Slots moved off walls, where it stands or is next to form up.
    bool waiting;           ///< Another company has the way.
    bool cut_off;           ///< The order cannot be reached. It tries again when the walls change.
    bool blocked;           ///< Enemies bar its way. It keeps the order, and presses on them.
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

/// Drops any other orders, and marches the frame to `order`, or to the nearest place that can be
/// reached. On a long way the company faces where it is going, and at the end it faces as told; a
/// zero facing means the way that it came. Members keep their slots, except that with
/// TY_MATCH_NEAREST a turn of over 135 degrees starts with an about-turn and a fresh matching, so
/// that a symmetric shape turns on the spot, and a column that is formed from a flank or turned
/// back fills the slots in the order of arriving. To follow a moving anchor, call it on every step.
/// Slots that would leave the world stop at its edge. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_order(ty_company *company, ty_frame order);

/// Adds an order after those in hand, the last of which becomes a waypoint: the company passes it
/// with no halt, facing any way. Fails with TY_ERROR_FULL or TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_queue(ty_company *company, ty_frame order);

/// Orders several companies of one crowd as one body, whose middle goes to `order` and whose layout
/// turns with its facing. They march at the slowest one's pace, and arrive together. Fails with
/// TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_order_together(ty_company *const *companies, int count, ty_frame order);

/// The same, after the orders that they have. Fails with TY_ERROR_FULL or TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_queue_together(ty_company *const *companies, int count, ty_frame order);

/// Puts the frame at `frame` at once, and drops all orders. Members keep their slots and walk
/// there. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_place(ty_company *company, ty_frame frame);

/// Moves the frame by `dt` seconds, from 0 to TY_CROWD_MAX_STEP, spends one budget on matching, and
/// sends the members to their slots. Fails with TY_ERROR_ARGUMENT.
TY_API ty_status ty_company_step(ty_company *company, float dt);

/// Where a point in the slots' coordinates lies on the ground when the company stands at `frame`.
TY_API ty_vec2 ty_company_to_ground(const ty_company *company, ty_frame frame, ty_vec2 point);

/// The line that the company is following, as far as its next change of shape, for drawing. It is
/// empty while the company is halted, and valid until it next steps.
TY_API ty_point_span ty_company_route(const ty_company *company);

/// The members in order of joining, valid until the company next changes or steps. Those who were
/// dismissed or removed drop out at the next step.
TY_API ty_member_span ty_company_members(const ty_company *company);

/// How the company stands, from one quick pass over the crowd.
TY_API ty_company_report ty_company_inspect(const ty_company *company);

/// Writes the members, shape, orders and march to `bytes`, and their length to `size`; with null
/// and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
TY_API ty_status ty_company_save(const ty_company *company, void *bytes, size_t capacity,
                                 size_t *size);

/// Replaces the state with a saved one. Load the map and the crowd first, and then every company,
/// in any order. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_company_load(ty_company *company, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_company_hash(const ty_company *company);

#endif
