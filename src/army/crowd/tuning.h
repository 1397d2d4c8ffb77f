// How units behave. Lengths are in radii, times in radii walked at full speed and speeds in parts
// of full speed, so that the same values suit any size and speed. A pair uses the smaller radius.
#ifndef TILTYARD_ARMY_CROWD_TUNING_H
#define TILTYARD_ARMY_CROWD_TUNING_H

/// A unit slows down over this distance from its slot.
static const float WALK_BRAKING = 1.0f;
/// The speed that it slows down to. One that is slower than this counts as stalled.
static const float WALK_CREEP = 0.12f;
/// The slowest that a unit walks so as to arrive together with others.
static const float WALK_SLOW_MARCH = 0.3f;
/// The rate at which velocity follows the preferred velocity.
static const float WALK_AGILITY = 2.2f;
/// A unit this near its slot stands on it.
static const float WALK_ON_SLOT = 0.01f;
/// A unit on its slot ignores pushes slower than this.
static const float WALK_DEAD_ZONE = 0.01f;
/// Within this distance of its slot, a slow unit side-steps without turning.
static const float WALK_SHUFFLE = 1.5f;
/// The speed above which it turns even there.
static const float WALK_SHUFFLE_SPEED = 0.4f;
/// A unit that goes its way faster than this is not being held up.
static const float WALK_BRISK = 0.3f;

/// Coming this much nearer to its slot refills a unit's stuck countdown.
static const float STUCK_PROGRESS = 0.3f;
/// Going this much farther from its slot is a setback, which resets its best distance.
static const float STUCK_SETBACK = 2.0f;
/// After this many setbacks the best distance is reset no more.
static const float STUCK_MAX_SETBACKS = 30.0f;
/// After this many, a unit gets no allowance for a longer route and backs out of no dead end.
static const float STUCK_LAST_SETBACKS = 50.0f;
/// A leg that makes the route longer counts as this many setbacks.
static const float STUCK_LONGER_LEG_SETBACKS = 0.1f;
/// A detour round a queue counts as this many setbacks.
static const float STUCK_DETOUR_SETBACKS = 3.0f;
/// Among walls, those who gave up try again once in this many substeps.
static const unsigned STUCK_RETRY_PERIOD = 512;
/// A unit whose slot has been blocked for this long knows that another has taken it.
static const float STUCK_SLOT_TAKEN = 4.0f;
/// A unit takes over a neighbour's fuller countdown, less this.
static const float STUCK_SPREAD_LOSS = 0.3f;
/// Effort fades over this last part of the countdown, so that bodies ease apart as they rest.
static const float STUCK_FADE = 6.0f;
/// Cap on a unit's countdown while neighbours block its slot.
static const float STUCK_BLOCKED_CAP = 8.0f;
/// Replaces STUCK_SPREAD_LOSS while neighbours block a unit's slot.
static const float STUCK_BLOCKED_LOSS = 1.0f;
/// The countdown's rate while a unit walks briskly, yields or is deadlocked.
static const float STUCK_SLOW_DRAIN = 0.1f;
/// The countdown's rate while a unit is inside a body or a wall.
static const float STUCK_PENETRATING_DRAIN = 0.02f;

/// A unit whose countdown is down to this is deadlocked, and adds a random velocity.
static const float JITTER_COUNTDOWN = 14.0f;
/// No unit is deadlocked within this distance of its slot.
static const float JITTER_DISTANCE = 4.0f;
/// The random velocity changes after this many substeps.
static const unsigned JITTER_PERIOD = 32;
/// The speed of the random velocity.
static const float JITTER_SPEED = 1.5f;

/// Bodies push apart beyond this overlap. Overlaps are fractions of the sum of two radii.
static const float BODY_SLOP = 0.005f;
/// Nobody steps past this overlap.
static const float BODY_MAX_OVERLAP = 0.04f;
/// Bodies placed deeper than this overlap penetrate, and have no hard limit.
static const float BODY_PENETRATION = 0.048f;
/// Two slots overlap if they are nearer than this fraction of the sum of the radii.
static const float BODY_CLASH = 0.975f;
/// A slot is blocked when a neighbour whose slot overlaps it is ahead, within this gap.
static const float BODY_BLOCKING_GAP = 0.3f;

/// The distance left to walk at which priority is a half: see priority.h.
static const float PRIORITY_DISTANCE = 1.7f;
/// Each unit's priority is lowered by a random fraction up to this, to break ties.
static const float PRIORITY_JITTER = 0.35f;
/// The priority of a unit that walks by velocity, and so has no distance left.
static const float PRIORITY_BY_VELOCITY = 0.95f;
/// A unit at the corner that it heads for has a priority of 1 plus this.
static const float PRIORITY_CORNER = 4.0f;
/// The distance from the corner at which it has half of that extra.
static const float PRIORITY_CORNER_DISTANCE = 4.0f;
/// A unit with a claim to a narrow passage has this priority, plus its claim.
static const float PRIORITY_CLAIM = 10.0f;
/// The right of way, from -1 to 1, for each unit of difference in priority.
static const float PRIORITY_GAIN = 1.3f;
/// The most right of way that comes from being much the larger of two.
static const float PRIORITY_SIZE = 2.0f;

/// The time gap that a unit keeps to one ahead.
static const float AVOID_TIME_GAP = 0.4f;
/// The fraction of the speed of one ahead that a unit counts on.
static const float AVOID_FOLLOW = 0.86f;
/// How fast one with the right of way walks into another.
static const float AVOID_SHOVE = 1.7f;
/// The gap that two keep while they pass.
static const float AVOID_ROOM = 0.15f;
/// The rate at which they open that gap.
static const float AVOID_STIFFNESS = 1.35f;
/// How fast two that would collide step aside.
static const float AVOID_SIDESTEP = 1.7f;
/// How sharply the nearer side wins in choosing which way to step.
static const float AVOID_SIDE_GAIN = 4.2f;
/// How much the right side is favoured in that choice.
static const float AVOID_KEEP_RIGHT = 0.7f;
/// The gap beyond which a neighbour has no proximity, and so no influence.
static const float AVOID_RANGE = 1.2f;

/// Pressure builds where the neighbours' proximity adds up past this, and else drains.
static const float PRESSURE_DENSITY = 2.45f;
/// The rate at which pressure builds and drains.
static const float PRESSURE_GAIN = 6.0f;
/// Pressure drains by this much more everywhere.
static const float PRESSURE_LEAK = 0.03f;
/// Cap on the density that builds pressure, so that a heap stores no more than it can soon shed.
static const float PRESSURE_MAX_SURPLUS = 1.5f;
/// A unit with less proximity than this is in the open, and sheds pressure in proportion.
static const float PRESSURE_OPEN = 1.3f;
/// How sharply a neighbour starts to count, as the two come nearer than their slots are.
static const float PRESSURE_SQUEEZE = 2.3f;
/// The rate at which pressure evens out between neighbours.
static const float PRESSURE_SPREAD = 5.0f;
/// The greatest fraction that evens out in one substep.
static const float PRESSURE_MAX_SPREAD = 0.9f;
/// The top speed of the flow down the pressure's gradient.
static const float PRESSURE_FLOW = 1.3f;
/// How far a unit that walks up the gradient bears right.
static const float PRESSURE_CURL = 0.46f;

/// In the open, a unit checks its leg once in this many substeps. A power of two.
static const int WALL_OPEN_PERIOD = 256;
/// The same near a wall, or while it is held up. A power of two.
static const int WALL_CHECK_PERIOD = 64;
/// The same while a wall is in its way. A power of two.
static const int WALL_BLOCKED_PERIOD = 16;
/// A wall that a unit touches is in its way if the cosine of its bearing is over this.
static const float WALL_IN_THE_WAY = 0.3f;

/// A unit is in the narrows while its gaps to two opposite walls add up to less than this.
static const float NARROWS_ROOM = 3.2f;
/// Two walls are opposite if the cosine between their bearings is under this.
static const float NARROWS_OPPOSITE = -0.2f;
/// Within this distance of a narrow gate, a unit is queueing for it.
static const float NARROWS_QUEUE = 50.0f;
/// A queueing unit's stream is its heading plus this many times the way through the gate.
static const float NARROWS_LEAN = 5.0f;
/// The claim that a unit gains on entering. It then grows by the distance advanced.
static const float NARROWS_CLAIM = 40.0f;
/// The claim of a unit that is inside a wall, which is beyond any that walking earns.
static const float NARROWS_URGENT_CLAIM = 1e4f;
/// The rate at which a claim fades after the narrows.
static const float NARROWS_FADE = 0.3f;
/// The rate at which a claim fades while the unit is stalled in the narrows.
static const float NARROWS_STALL_FADE = 1.0f;
/// A unit this near its slot is idle: it claims nothing, and is part of no stream.
static const float NARROWS_IDLE = 0.25f;
/// A unit this near its slot is standing about, and not passing by.
static const float NARROWS_BYSTANDER = 4.0f;
/// Two units are in one stream if the cosine between their streams is over this.
static const float NARROWS_ALIKE = 0.5f;
/// A unit heads toward another if the cosine of the other's bearing is over this.
static const float NARROWS_ONCOMING = 0.2f;
/// The time for which a unit yields after a head-on meeting.
static const float NARROWS_YIELD = 5.0f;
/// The time for which a unit yields just to step back or aside.
static const float NARROWS_BRIEF_YIELD = 1.5f;
/// What that time loses as it spreads from one unit to the next.
static const float NARROWS_SPREAD_LOSS = 0.3f;
/// Two are abreast if the cosine between their stream and the line joining them is under this.
static const float NARROWS_ABREAST = 0.7f;
/// How fast a unit that yields steps away.
static const float NARROWS_RETREAT = 2.0f;

/// Only a unit within this distance of its slot is cornered. The rest are passing through.
static const float DEAD_END_DEPTH = 30.0f;
/// A unit is cornered once it has been stalled among yielding units for this long.
static const float DEAD_END_CORNERED = 25.0f;
/// The rate at which that time is forgotten while it is not stalled.
static const float DEAD_END_FADE = 0.1f;
/// The claim of a unit that backs out, which is higher still than an urgent one.
static const float DEAD_END_CLAIM = 1e5f;
/// It backs out to the nearest place with this much room round its centre.
static const float DEAD_END_ROOM = 7.0f;
/// The time that it keeps out if its slot is at the dead end's mouth.
static const float DEAD_END_MAX_WAIT = 140.0f;
/// The time by which that wait is cut for each radius from the mouth to its slot.
static const float DEAD_END_HEAD_START = 4.0f;
/// Backing out counts as this many setbacks.
static const float DEAD_END_SETBACKS = 4.0f;

/// Queues are counted once in this many substeps.
static const unsigned QUEUE_PERIOD = 64;
/// Only units slower than this count as waiting.
static const float QUEUE_SPEED = 0.3f;
/// Only units this near their gate count as waiting.
static const float QUEUE_LENGTH = 100.0f;
/// Only gates narrower than this have queues.
static const float QUEUE_WIDTH = 30.0f;
/// A gate passes one file for each such width.
static const float QUEUE_FILE_WIDTH = 2.6f;
/// A file passes one unit in this time.
static const float QUEUE_INTERVAL = 4.0f;
/// The least toll that is worth a search.
static const float QUEUE_MIN_TOLL = 40.0f;
/// The toll on a gate where someone is deadlocked.
static const float QUEUE_DEADLOCK = 1000.0f;
/// The fraction of a toll that is left at the next count, if the queue has gone.
static const float QUEUE_MEMORY = 0.8f;
/// At each count, one in this many of a queue looks for another way.
static const int QUEUE_DETOUR_SHARE = 8;
/// Those who look are beyond this fraction of the queue's length.
static const float QUEUE_BACK = 0.8f;

/// A unit brakes for its slot with this fraction of its acceleration.
static const float DYNAMICS_BRAKING = 0.8f;
/// The most acceleration of a unit that is knocked back, in metres a second squared.
static const float DYNAMICS_KNOCKED_BACK = 8.0f;
/// A full stuck countdown lasts at least as long as this many stops from full speed.
static const float DYNAMICS_STOPS = 4.0f;

/// Enemies touch within this gap.
static const float CONTACT_GAP = 0.5f;
/// Enemies that have touched are clear of each other again beyond this gap.
static const float CONTACT_CLEAR = 0.8f;
/// A unit's weight grows by this fraction of its mass times the square of its speed in metres a
/// second. The slow advance of a winner then adds little, and a charge adds much.
static const float CONTACT_MOMENTUM = 0.08f;
/// A unit that holds its ground is braced within this distance of its slot.
static const float CONTACT_BRACE_DISTANCE = 2.0f;
/// A braced unit weighs this many times its mass.
static const float CONTACT_BRACE = 2.5f;
/// The fraction of a friend's weight that supports the unit in front.
static const float CONTACT_SUPPORT = 0.75f;
/// How sharply support sets in with the friend's proximity.
static const float CONTACT_SUPPORT_GAIN = 2.0f;
/// How much a unit's facing counts beside its preferred velocity, in telling who is behind it.
static const float CONTACT_FACING = 0.1f;
/// A unit gives ground to an enemy of over this many times its weight.
static const float CONTACT_STALEMATE = 1.15f;
/// The top speed at which it gives ground.
static const float CONTACT_RETREAT = 2.5f;
/// An enemy presses in full once it wants to close at one over this of the unit's speed.
static const float CONTACT_PRESS_GAIN = 4.0f;
/// How fast a unit edges round an enemy that is not pressing.
static const float CONTACT_SIDESTEP = 0.2f;

#endif
