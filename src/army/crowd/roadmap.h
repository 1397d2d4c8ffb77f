// The corners at which bodies of one size turn round obstacles, and which of them see each other.
#ifndef TILTYARD_ARMY_CROWD_ROADMAP_H
#define TILTYARD_ARMY_CROWD_ROADMAP_H

#include "army/crowd/obstacles.h"
#include "base/support.h"

typedef struct crowd_corner {
    ty_vec2 at;
    ty_vec2 out; // Away from its obstacle, of length 1; zero for one that marks a narrow passage.
} crowd_corner;

typedef struct crowd_roadmap {
    float radius; // Of the bodies that it was made for; 0 until it is made.
    int count, capacity;
    crowd_corner *corners;
    int row_words;
    uint64_t *links; // A row of bits for each corner.
} crowd_roadmap;

void ty_crowd_roadmap_layout(crowd_roadmap *roadmap, ty_block *block, int obstacle_capacity);

void ty_crowd_roadmap_make(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, float radius);

/// The shortest way from a corner to some goal.
typedef struct crowd_signpost {
    float distance; // CROWD_FAR if there is none.
    int next;       // Its next corner, or -1 if it runs straight to the goal.
} crowd_signpost;

/// Writes each corner's signpost to `goal`, which a body sees with `clearance`. `open` is scratch,
/// by corner.
void ty_crowd_roadmap_search(const crowd_roadmap *roadmap, const crowd_obstacles *obstacles,
                             ty_vec2 goal, float clearance, float *open, crowd_signpost *signposts);

#endif
