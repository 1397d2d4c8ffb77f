// How units behave. Lengths are in radii, times in radii walked at full speed and speeds in parts
// of full speed, so that the same values suit any size and speed. A pair uses the smaller radius.
#ifndef TILTYARD_ARMY_CROWD_TUNING_H
#define TILTYARD_ARMY_CROWD_TUNING_H

/// A unit slows down over this distance from its slot, to this speed.
static const float WALK_BRAKING = 1.0f;
static const float WALK_CREEP = 0.12f;
/// The slowest that a unit walks so as to arrive together with others.
static const float WALK_SLOW_MARCH = 0.3f;
/// The rate at which velocity follows the preferred velocity.
static const float WALK_AGILITY = 2.2f;
/// A unit this near its slot stands on it, and there it ignores pushes slower than the dead zone.
static const float WALK_ON_SLOT = 0.01f;
static const float WALK_DEAD_ZONE = 0.01f;
/// A unit side-steps without turning when it is this near its slot and slower than this.
static const float WALK_SHUFFLE = 1.5f;
static const float WALK_SHUFFLE_SPEED = 0.4f;
/// A unit is making headway above this speed.
static const float WALK_HEADWAY = 0.3f;

/// Coming this much nearer to its slot refills a unit's stuck timer.
static const float STUCK_PROGRESS = 0.3f;
/// Going this much farther is a setback, and this many setbacks reset the best distance.
static const float STUCK_SETBACK = 2.0f;
static const float STUCK_MAX_SETBACKS = 30.0f;
/// A leg that makes the way longer, and another way round a queue, count as this many setbacks.
static const float STUCK_LONGER_LEG_SETBACKS = 0.1f;
static const float STUCK_DETOUR_SETBACKS = 3.0f;
/// Among walls, those who gave up try again once in this many substeps, unless they have been
/// blocked for this long.
static const unsigned STUCK_RETRY_PERIOD = 512;
static const float STUCK_RETRY_BLOCKED = 4.0f;
/// A unit takes over a neighbour's fuller stuck timer, less this.
static const float STUCK_SPREAD_LOSS = 0.3f;
/// A unit's effort fades over this last part of its timer, so that bodies ease apart as they rest.
static const float STUCK_FADE = 6.0f;
/// Cap on a unit's stuck timer while neighbours block its slot, and its spread loss meanwhile.
static const float STUCK_BLOCKED_CAP = 8.0f;
static const float STUCK_BLOCKED_LOSS = 1.0f;
/// The timer runs at these fractions of its usual rate during headway, and during penetration.
static const float STUCK_SLOW_DRAIN = 0.1f;
static const float STUCK_PENETRATING_DRAIN = 0.02f;

/// A unit this far from its slot, with its timer down to this, is in a deadlock. It adds a random
/// velocity of this speed, which changes after this many substeps.
static const float JITTER_DISTANCE = 4.0f;
static const float JITTER_TIMER = 14.0f;
static const unsigned JITTER_PERIOD = 32;
static const float JITTER_SPEED = 1.5f;

/// Overlaps, as fractions of the sum of two radii. Bodies push apart beyond the first, and nobody
/// steps past the second. Bodies placed deeper than the third penetrate, and have no hard limit.
static const float BODY_SLOP = 0.005f;
static const float BODY_MAX_OVERLAP = 0.04f;
static const float BODY_PENETRATION = 0.048f;
/// Two slots overlap if they are nearer than this fraction of that sum.
static const float BODY_CLASH = 0.975f;
/// A unit is blocked when a neighbour whose slot overlaps its own is ahead, within this gap.
static const float BODY_BLOCKING_GAP = 0.3f;

/// Priority grows with the distance left to walk, from 0 toward 1. It is a half at this distance.
static const float PRIORITY_DISTANCE = 1.7f;
/// Each unit's priority is lowered by a random fraction up to this, to break ties.
static const float PRIORITY_JITTER = 0.35f;
/// A unit that heads for a corner has a priority over 1: by this at the corner, and by half as much
/// at this distance from it.
static const float PRIORITY_CORNER = 4.0f;
static const float PRIORITY_CORNER_DISTANCE = 4.0f;
/// A unit with a claim to a narrow passage has this priority, plus its claim.
static const float PRIORITY_CLAIM = 10.0f;
/// The right of way, from -1 to 1, for each unit of difference in priority.
static const float PRIORITY_GAIN = 1.3f;
/// The most right of way that comes from being much the larger of two.
static const float PRIORITY_SIZE = 2.0f;

/// The time gap that a unit keeps to one ahead, and the fraction of that one's speed it counts on.
static const float AVOID_HEADWAY = 0.4f;
static const float AVOID_FOLLOW = 0.86f;
/// How fast one with the right of way walks into another.
static const float AVOID_SHOVE = 1.7f;
/// The gap that two keep while they pass, and the rate at which they open it.
static const float AVOID_ROOM = 0.15f;
static const float AVOID_STIFFNESS = 1.35f;
/// How fast two step aside, how sharply the nearer side wins, and how much the right is favoured.
static const float AVOID_SIDESTEP = 1.7f;
static const float AVOID_SIDE_GAIN = 4.2f;
static const float AVOID_KEEP_RIGHT = 0.7f;
/// Nearness runs from 1 when two touch to 0 at this gap.
static const float AVOID_REACH = 1.2f;

/// Pressure builds, at this rate, where the nearness of a unit's neighbours adds up past this.
static const float PRESSURE_GAIN = 6.0f;
static const float PRESSURE_DENSITY = 2.45f;
/// Pressure drains where the nearness adds up to less, and by this much everywhere.
static const float PRESSURE_LEAK = 0.03f;
/// Cap on the density that builds pressure, so that a heap stores no more than it can soon shed.
static const float PRESSURE_MAX_SURPLUS = 1.5f;
/// A unit with less nearness than this is in the open, and sheds pressure in proportion.
static const float PRESSURE_OPEN = 1.3f;
/// How sharply a neighbour starts to count, as the two come nearer than their slots are.
static const float PRESSURE_SQUEEZE = 2.3f;
/// The rate at which pressure evens out, and the most of that in one substep.
static const float PRESSURE_SPREAD = 5.0f;
static const float PRESSURE_MAX_SPREAD = 0.9f;
/// The top speed of the flow down the pressure's gradient, and how far a unit that walks up the
/// gradient bears right.
static const float PRESSURE_FLOW = 1.3f;
static const float PRESSURE_CURL = 0.46f;

/// A unit checks its leg once in this many substeps, or this many while a wall is in its way: one
/// that it touches, with this cosine between its heading and the line to the wall. Powers of two.
static const int WALL_CHECK_PERIOD = 64;
static const int WALL_BLOCKED_PERIOD = 16;
static const float WALL_IN_THE_WAY = 0.3f;

/// Within this distance of a narrow gap, a unit's way is its heading plus this many times the
/// direction through the gap.
static const float NARROWS_QUEUE = 50.0f;
static const float NARROWS_LEAN = 5.0f;
/// A unit is in the narrows while the room on its two sides adds up to less than this.
static const float NARROWS_ROOM = 4.6f;
/// A wall is on one side of a unit if the sine of its bearing is over this.
static const float NARROWS_SIDE = 0.5f;
/// The claim that a unit gains on entering. It then grows by the distance that the unit advances.
static const float NARROWS_CLAIM = 40.0f;
/// The rates at which a claim fades after the narrows, and while the unit is stalled in them.
static const float NARROWS_FADE = 0.3f;
static const float NARROWS_STALL_FADE = 1.0f;
/// A unit this near its slot is idle: it claims nothing, and has no way of its own.
static const float NARROWS_IDLE = 0.25f;
/// Two units go the same way if the cosine between their ways is over the first of these. One comes
/// toward the other if the cosine between its way and the line to the other is over the second.
static const float NARROWS_ALIKE = 0.5f;
static const float NARROWS_ONCOMING = 0.2f;
/// The time for which a unit yields after a head-on meeting, and what that loses as it spreads from
/// one unit to the next.
static const float NARROWS_YIELD = 15.0f;
static const float NARROWS_SPREAD_LOSS = 0.3f;
/// Two units are abreast if the cosine between their way and the line joining them is under this.
/// If they are wedged so, one yields for this time.
static const float NARROWS_ABREAST = 0.7f;
static const float NARROWS_WEDGE_YIELD = 1.5f;
/// How fast a unit that yields steps away.
static const float NARROWS_RETREAT = 2.0f;

/// Queues are counted once in this many substeps.
static const unsigned QUEUE_PERIOD = 64;
/// A unit queues if it is slower than this, and this near to a gap that is narrower than this.
static const float QUEUE_SPEED = 0.3f;
static const float QUEUE_LENGTH = 100.0f;
static const float QUEUE_WIDTH = 30.0f;
/// A gap passes one file for each such width, and a file passes one unit in this time.
static const float QUEUE_FILE_WIDTH = 2.6f;
static const float QUEUE_HEADWAY = 4.0f;
/// The least toll that is worth a search, and the toll on a gap where someone is deadlocked.
static const float QUEUE_MIN_TOLL = 40.0f;
static const float QUEUE_DEADLOCK = 1000.0f;
/// The fraction of a toll that is left at the next count, if the queue has gone.
static const float QUEUE_MEMORY = 0.8f;
/// At each count one in this many looks for another way, of those beyond this fraction of the
/// queue's length.
static const int QUEUE_DETOUR_SHARE = 12;
static const float QUEUE_BACK = 0.8f;

/// A unit brakes for its slot with this fraction of its acceleration.
static const float DYNAMICS_BRAKING = 0.8f;
/// The most acceleration that a pushed unit has, in metres a second squared.
static const float DYNAMICS_REELING = 8.0f;
/// A full stuck timer lasts at least as long as this many stops from full speed.
static const float DYNAMICS_STOPS = 4.0f;
/// The priority of a steered unit, which has no distance left to rank it by.
static const float DYNAMICS_STEERED_PRIORITY = 0.95f;

/// Enemies touch within the first gap, and are clear of each other again beyond the second.
static const float CONTACT_GAP = 0.5f;
static const float CONTACT_CLEAR = 0.8f;
/// A unit's weight grows by this fraction of its mass times the square of its speed in metres a
/// second. The slow advance of a winner then adds little, and a charge adds much.
static const float CONTACT_MOMENTUM = 0.08f;
/// A unit that holds its ground is braced within this distance of its slot, and weighs this many
/// times its mass.
static const float CONTACT_BRACE_DISTANCE = 2.0f;
static const float CONTACT_BRACE = 2.5f;
/// The fraction of a friend's weight that backs the unit in front, and how sharply that sets in
/// with their nearness.
static const float CONTACT_BACKING = 0.75f;
static const float CONTACT_BACKING_GAIN = 2.0f;
/// How much a unit's facing counts beside its preferred velocity, in telling who is behind it.
static const float CONTACT_FACING = 0.1f;
/// A unit gives ground to an enemy of over this many times its weight, at up to this speed.
static const float CONTACT_STALEMATE = 1.15f;
static const float CONTACT_RETREAT = 2.5f;
/// An enemy presses in full once it wants to close at one over this of the unit's speed.
static const float CONTACT_PRESS_GAIN = 4.0f;
/// How fast a unit edges round an enemy that is not pressing.
static const float CONTACT_SIDESTEP = 0.2f;

#endif
