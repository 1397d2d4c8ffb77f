// How units behave. Lengths are in radii, times in radii walked at full speed and speeds in shares
// of full speed, so that the same values suit any size and speed. A pair uses the smaller radius.
#ifndef TILTYARD_ARMY_CROWD_TUNING_H
#define TILTYARD_ARMY_CROWD_TUNING_H

/// A unit slows down over this distance from its slot, to this speed.
static const float WALK_BRAKING = 1.0f;
static const float WALK_CREEP = 0.12f;
/// The slowest that it walks so as to arrive with the others.
static const float WALK_SLOW_MARCH = 0.3f;
/// The rate at which its velocity follows its wish.
static const float WALK_AGILITY = 2.2f;
/// It stands on its slot when it is this near, and there a push below this speed does not move it.
static const float WALK_ON_SLOT = 0.01f;
static const float WALK_TREMOR = 0.01f;
/// It side-steps without turning when it is this near its slot and slower than this.
static const float WALK_SHUFFLE = 1.5f;
static const float WALK_SHUFFLE_SPEED = 0.4f;
/// It is making headway above this speed.
static const float WALK_HEADWAY = 0.3f;

/// Coming this much nearer renews a unit's patience.
static const float PATIENCE_PROGRESS = 0.3f;
/// Going this much farther is a setback, and this many of those are forgiven.
static const float PATIENCE_SETBACK = 2.0f;
static const float PATIENCE_MOST_SETBACKS = 30.0f;
/// Patience passes from neighbour to neighbour, less this, so a queue waits while its head moves.
static const float PATIENCE_HEARSAY = 0.3f;
/// A unit's drive fades over the last of its patience, so that bodies ease apart before they rest.
static const float PATIENCE_FADE = 6.0f;
/// The most that one has of its own while it is hemmed in, and what hearsay then loses.
static const float PATIENCE_HEMMED = 8.0f;
static const float PATIENCE_HEMMED_HEARSAY = 1.0f;
/// It drains at this share of the usual rate while the unit is getting somewhere, and at this while
/// it is tangled.
static const float PATIENCE_SLOW_DRAIN = 0.1f;
static const float PATIENCE_TANGLED_DRAIN = 0.02f;

/// A unit this far from its slot and down to this much patience is in a deadlock. It jostles in a
/// direction that changes after this many short steps.
static const float JOSTLE_DISTANCE = 4.0f;
static const float JOSTLE_PATIENCE = 14.0f;
static const unsigned JOSTLE_PERIOD = 32;
static const float JOSTLE_SPEED = 1.5f;

/// Overlaps, as shares of the sum of two radii: bodies push apart from the first, and nobody steps
/// past the second. Those that were put deeper than the third are tangled, and only push.
static const float BODY_GIVE = 0.005f;
static const float BODY_LIMIT = 0.04f;
static const float BODY_TANGLED = 0.048f;
/// Two slots clash if they are nearer than this share of that sum.
static const float BODY_CLASH = 0.975f;
/// A unit is hemmed in when one whose slot clashes with its own is ahead of it, within this gap.
static const float BODY_HEMMED = 0.3f;

/// A unit this far from its slot has half the rank of one that is very far.
static const float RANK_DISTANCE = 1.7f;
/// Each unit's rank is lower by its own share of this, so that two even ranks do not lock.
static const float RANK_WHIM = 0.35f;
/// One that heads for a corner outranks all those, by up to this much as it comes within this.
static const float RANK_CORNER = 4.0f;
static const float RANK_CORNER_DISTANCE = 4.0f;
/// The right of way that comes from a difference in rank.
static const float RANK_GAIN = 1.3f;
/// The most that comes from being much the larger of two.
static const float RANK_BULK = 2.0f;

/// The time that a unit keeps to one in its way, and how far it trusts that one to walk on.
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
/// It drains where they add up to less, and by this much everywhere.
static const float PRESSURE_LEAK = 0.03f;
/// The most surplus that counts, so that a heap stores up no more than it can soon let go.
static const float PRESSURE_MOST_SURPLUS = 1.5f;
/// A unit with less nearness than this is in the open, and sheds pressure in proportion.
static const float PRESSURE_OPEN = 1.3f;
/// How sharply a neighbour starts to count, as the two come nearer than their slots are.
static const float PRESSURE_SQUEEZE = 2.3f;
/// The rate at which pressure evens out, and the most of that in one short step.
static const float PRESSURE_SPREAD = 5.0f;
static const float PRESSURE_MOST_SPREAD = 0.9f;
/// The fastest that its slope carries a unit, and how far one bears right when it walks uphill.
static const float PRESSURE_FLOW = 1.3f;
static const float PRESSURE_CURL = 0.46f;

#endif
