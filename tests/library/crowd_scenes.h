// The scenes that the crowd's tests and its benchmark share.
#ifndef TESTS_LIBRARY_CROWD_SCENES_H
#define TESTS_LIBRARY_CROWD_SCENES_H

#include "tiltyard/crowd.h"

#define SCENE_TICK (1.0f / 60)
#define SCENE_RADIUS 0.4f
#define SCENE_SPEED 3.0f
#define SCENE_SPACING 1.2f

typedef struct crowd_scene {
    int count;
    ty_unit_def *units;
    ty_vec2 *slots;
    ty_handle *handles; ///< In the crowd that was last made from it.
    int obstacle_count;
    ty_obstacle obstacles[TY_OBSTACLE_LIMIT];
} crowd_scene;

/// Places a scene's units, which start with the usual radius and speed, and their slots.
typedef void scene_layout(crowd_scene *scene);

scene_layout scene_march;      ///< A block goes 30 m.
scene_layout scene_rings;      ///< A block becomes rings, with the least sum of squared distances.
scene_layout scene_swap;       ///< Two blocks 10 m apart trade places, each unit keeping its slot.
scene_layout scene_mirror;     ///< The same, each unit trading with its mirror image.
scene_layout scene_crossroads; ///< Two blocks cross at right angles.
scene_layout scene_four_ways;  ///< Four blocks cross at one point.
scene_layout scene_circle;     ///< Those on circles trade with the ones opposite.
scene_layout scene_reverse;    ///< A block turns inside out through its centre.
scene_layout scene_shuffle;    ///< Everyone in a block takes another's slot, at random.
scene_layout scene_lines;      ///< Two ranks trade places.
scene_layout scene_files;      ///< Two files on one line trade places.
scene_layout scene_through;    ///< A block walks through one that stands still.
scene_layout scene_clumps;     ///< Scattered clumps become a block.
scene_layout scene_spiral;     ///< A block becomes a spiral.
scene_layout scene_mixed;      ///< A swap of units of many sizes and speeds.
scene_layout scene_far_swap;   ///< A swap 3 km from the origin.
scene_layout scene_gate;       ///< A block passes a gate three bodies wide.
scene_layout scene_two_gates;  ///< It passes two such gates that are not in line.
scene_layout scene_pocket;     ///< It starts inside a U-shaped wall that opens away from its slots.
scene_layout scene_forest;     ///< It crosses a wood of 256 trees.

crowd_scene scene_make(scene_layout *layout, int count);
void scene_free(crowd_scene *scene);

/// The ith point of a squarish block of `count`, centred on the origin.
ty_vec2 scene_block_point(int i, int count);

/// T: the seconds that the longest straight trip takes at full speed.
float scene_longest_trip(const crowd_scene *scene);

/// A crowd with the scene's units sent to their slots. Unit i has handle index i. The def's
/// capacities are set here. Aborts on failure.
ty_crowd *scene_crowd(const crowd_scene *scene, ty_crowd_def def);

#endif
