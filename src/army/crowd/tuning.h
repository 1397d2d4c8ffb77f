// How units behave. Lengths are in radii and times in radii walked at full speed, so that the same
// values suit any size and speed. A pair of units uses the smaller radius.
#ifndef TILTYARD_ARMY_CROWD_TUNING_H
#define TILTYARD_ARMY_CROWD_TUNING_H

// Walking.
static const float WALK_BRAKING = 1.0f;  // A unit slows down over this distance from its slot,
static const float WALK_CREEP = 0.12f;   // to this share of its speed.
static const float WALK_AGILITY = 3.5f;  // The rate at which its velocity follows its wish.
static const float WALK_TREMOR = 0.01f;  // A push below this share of its speed does not move it.
static const float WALK_ON_SLOT = 0.01f; // It stands on its slot when it is this near.
static const float WALK_SHUFFLE = 1.5f;  // It side-steps without turning, this near its slot.

// Giving up.
static const float PATIENCE_PROGRESS = 0.3f;   // Coming this much nearer renews a unit's patience,
static const float PATIENCE_PER_RADIUS = 1.0f; // with this much more for each radius left to go.
static const float PATIENCE_HEARSAY = 0.3f;    // Lost when a neighbour's patience is passed on.
static const float PATIENCE_FADE = 6.0f;    // A unit's drive fades over the last of its patience.
static const float PATIENCE_WALKING = 0.1f; // The rate at which it drains while the way is clear.

// Overlap, as shares of the sum of two radii.
static const float BODY_GIVE = 0.005f;    // Bodies push apart from here,
static const float BODY_LIMIT = 0.04f;    // and nobody steps past here.
static const float BODY_TANGLED = 0.048f; // Bodies that are put deeper than this only push apart.

// Avoiding.
static const float AVOID_HEADWAY = 0.6f;   // The time that a unit keeps to one in its way.
static const float AVOID_FOLLOW = 0.9f;    // How far it trusts that one to keep walking on.
static const float AVOID_ROOM = 0.4f;      // The gap that two keep while they pass.
static const float AVOID_STIFFNESS = 1.1f; // The rate at which they open it.
static const float AVOID_RANK_SCALE = 2.0f;
static const float AVOID_RANK_GAIN = 1.5f;
static const float AVOID_SHOVE = 1.0f;     // How fast one with the right of way walks into another.
static const float AVOID_NOTICE = 1.2f;    // The gap at which two begin to step aside.
static const float AVOID_SIDESTEP = 0.5f;  // How fast they do, as a share of their speed.
static const float AVOID_SIDE_GAIN = 3.0f; // How sharply the nearer side wins,
static const float AVOID_KEEP_RIGHT = 0.5f; // and how much the right is favoured.

static const float AVOID_SWEEPS = 2;
static const float PRESS_REACH = 1.2f;
static const float PRESS_SQUEEZE = 1.0f;
static const float PRESS_LEAK = 0.002f;
static const float PRESS_SPREAD = 6.0f;
static const float PRESS_GAIN = 5.0f;
static const float PRESS_DENSITY = 2.3f;
static const float PRESS_MOST = 2.0f;
static const float PRESS_CURL = 0.4f;
static const float PRESS_SWIRL = 0.0f;
static const float AVOID_HEMMED = 0.3f;
static const float AVOID_HEM_DENSITY = 9.0f;
static const float PATIENCE_HEMMED = 8.0f;
static const float PATIENCE_TANGLED = 0.02f;
static const float PATIENCE_HEMMED_HEARSAY = 1.0f;
static const float AVOID_STRAIN = 0.01f;
#endif
