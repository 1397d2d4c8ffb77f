// Written by scripts/bindings from the C headers. Do not edit.
/**
 * The C functions as they are. A struct goes by its address, unless it is one number, and
 * one that is returned is written at `result`.
 */
export interface Exports {
  memory: { readonly buffer: ArrayBuffer };
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  /** Whether two handles name the same thing. */
  ty_handle_equal(a: number, b: number): number;
  /**
   * The curve at `t`: exactly 0 up to t = 0, and exactly 1 from t = 1. Never fails: NaN
   * gives 0, and an unknown easing is linear.
   */
  ty_ease(easing: number, t: number): number;
  /**
   * Goes from `from` to `to` in `duration` seconds. With equal ends it is a pause in a
   * sequence.
   */
  ty_tween(result: number, from: number, to: number, duration: number, easing: number): void;
  /**
   * Swings about zero `frequency` times a second, and dies away in `duration` seconds:
   * amplitude * (1 - t / duration)^2 * sin(2 pi * frequency * t). If the steps are too long
   * to show that frequency, it makes 0.4 of a swing in each.
   */
  ty_shake(result: number, amplitude: number, frequency: number, duration: number): void;
  /** The action, run `repeats` more times or TY_FOREVER, each from its start. */
  ty_repeat(result: number, action: number, repeats: number): void;
  /** The same, but every second run goes backward: with 1 it goes there and back. */
  ty_yoyo(result: number, action: number, repeats: number): void;
  /** The defaults above. */
  ty_actions_default(result: number): void;
  /** Makes a set with no actions. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY. */
  ty_actions_create(result: number, def: number, out: number): void;
  /** Frees the set. Null is fine. */
  ty_actions_destroy(actions: number): void;
  /** Starts an action. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL. */
  ty_actions_start(result: number, actions: number, action: number, out: number): void;
  /**
   * Starts copies of `count` parts that run one after another under one handle. Time left
   * over from a part goes to the next. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
   */
  ty_actions_start_sequence(result: number, actions: number, parts: number, count: number, out: number): void;
  /** Ends an action without reporting it as finished. Fails with TY_ERROR_STALE_HANDLE. */
  ty_actions_cancel(result: number, actions: number, handle: number): void;
  /** Cancels every action. */
  ty_actions_clear(actions: number): void;
  /**
   * Advances every action by `dt` seconds. One that lasts 1 s finishes in exactly the 60th
   * step of 1/60 s. Fails with TY_ERROR_ARGUMENT if `dt` is negative or not finite.
   */
  ty_actions_step(result: number, actions: number, dt: number): void;
  /** Whether the action has neither finished nor been cancelled. */
  ty_actions_running(actions: number, handle: number): number;
  /**
   * The action's value now, or `fallback` if it is not running. Pass a tween's end as its
   * fallback, and zero for a shake.
   */
  ty_actions_value(result: number, actions: number, handle: number, fallback: number): void;
  /**
   * How many whole runs a repeating action has made, as for counting beats; in a sequence,
   * its current part. 0 if it is not running.
   */
  ty_actions_runs(actions: number, handle: number): number;
  /**
   * The actions that finished in the last step; their handles are stale. Valid until the
   * next step.
   */
  ty_actions_finished(result: number, actions: number): void;
  /**
   * Writes a save of every action to `bytes`, and its length to `size`; with null and 0,
   * only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
   */
  ty_actions_save(result: number, actions: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_actions_load(result: number, actions: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_actions_hash(actions: number): bigint;
  /** The defaults above. It has no clips yet. */
  ty_animator_default(result: number): void;
  /** Makes an animator with nothing playing. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY. */
  ty_animator_create(result: number, def: number, out: number): void;
  /** Frees the animator. Null is fine. */
  ty_animator_destroy(animator: number): void;
  /**
   * Starts `clip` from its beginning at speed 1, even if it is playing already, and
   * crossfades to it over `fade` seconds. TY_NO_CLIP fades the layer out. Clips that fade
   * out keep moving, but report no markers. No weight changes in this call: if the blend is
   * full, its faintest clip fades out before the new one fades in. Fails with
   * TY_ERROR_ARGUMENT.
   */
  ty_animator_play(result: number, animator: number, layer: number, clip: number, fade: number): void;
  /**
   * Sets how fast the layer's present clip runs, from -1,000 to 1,000 times its own pace.
   * Below 0 it runs backward, passes its markers in reverse, and ends at its start. Fades
   * are not affected. Fails with TY_ERROR_ARGUMENT.
   */
  ty_animator_set_speed(result: number, animator: number, layer: number, speed: number): void;
  /**
   * Jumps to `time` seconds into the layer's present clip, and passes no marker on the way;
   * one right at that time passes in the next step. Call it after ty_animator_play to start
   * a clip anywhere. Fails with TY_ERROR_ARGUMENT.
   */
  ty_animator_set_time(result: number, animator: number, layer: number, time: number): void;
  /**
   * Advances every layer by `dt` seconds. A marker at 0.3 s passes in exactly the 18th step
   * of 1/60 s, and one at 0 in the first. Fails with TY_ERROR_ARGUMENT if `dt` is negative
   * or not finite, or with TY_ERROR_FULL if more than `max_events` markers would pass.
   */
  ty_animator_step(result: number, animator: number, dt: number): void;
  /** The markers of the last step, by layer and then by time. Valid until the next step. */
  ty_animator_events(result: number, animator: number): void;
  /**
   * The layer's present clip. TY_NO_CLIP if it has none, if a clip that does not loop has
   * reached its end, or if there is no such layer.
   */
  ty_animator_playing(animator: number, layer: number): number;
  /** What to draw for the layer. Empty if there is no such layer. */
  ty_animator_blend(result: number, animator: number, layer: number): void;
  /**
   * Writes a save of every layer, but not the clips, to `bytes`, and its length to `size`;
   * with null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small.
   * See docs/saves.md.
   */
  ty_animator_save(result: number, animator: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one. A time past the end of its clip is cut to that.
   * Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_animator_load(result: number, animator: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_animator_hash(animator: number): bigint;
  /** A capacity of 4,096. */
  ty_assignment_default(result: number): void;
  /**
   * Takes all the memory that the solver will ever need. Fails with TY_ERROR_ARGUMENT or
   * TY_ERROR_MEMORY.
   */
  ty_assignment_create(result: number, def: number, out: number): void;
  /** Frees the solver. Null is fine. */
  ty_assignment_destroy(solver: number): void;
  /**
   * Drops any problem in hand and takes a copy of this one, doing no solving yet. Fails with
   * TY_ERROR_FULL if a count passes the capacity, or TY_ERROR_ARGUMENT.
   */
  ty_assignment_begin(result: number, solver: number, problem: number): void;
  /**
   * Does about `budget` units of work and returns the stage reached. Work is counted, never
   * timed, so the same calls reach the same stage on every machine; a unit is roughly a
   * nanosecond. A budget of zero or less only asks. A solver with no problem, or a null one,
   * is done.
   */
  ty_assignment_advance(solver: number, budget: bigint): number;
  /**
   * An estimate of the share of the work that is done. It never falls, and is 1 only when
   * done.
   */
  ty_assignment_progress(solver: number): number;
  /**
   * Each unit's slot, or TY_NO_SLOT, at the stage reached; null while pending or for a null
   * solver. The array holds `unit_count` items, and is valid until the next begin, advance
   * or destroy.
   */
  ty_assignment_slots(solver: number): number;
  /** How many units the problem in hand has, whether it was begun or loaded. */
  ty_assignment_unit_count(solver: number): number;
  /**
   * Writes a save of the problem in hand, or of its answer, to `bytes`, and its length to
   * `size`; with null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too
   * small. See docs/saves.md.
   */
  ty_assignment_save(result: number, assignment: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one. An unfinished problem is worked again as far as it
   * had come. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it passes the capacity.
   */
  ty_assignment_load(result: number, assignment: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_assignment_hash(assignment: number): bigint;
  /**
   * Solves a problem in one call and writes each unit's slot, or TY_NO_SLOT, to `slots`,
   * which holds `unit_count` items. `def` may be null for the defaults; its capacity is
   * ignored. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
   */
  ty_assign(result: number, problem: number, def: number, slots: number): void;
  /**
   * The sum of squared distances, in square metres, when each unit takes its item of
   * `slots`. NaN if an argument is null or an item is neither TY_NO_SLOT nor a slot's index.
   */
  ty_assignment_cost(problem: number, slots: number): number;
  /**
   * Writes where each unit should walk, given its item of `slots`, to `goals`, which holds
   * `unit_count` items. A spare unit stays where it is, unless that is within `width` metres
   * (from 0.01) of another's goal: then it gets a free place nearby. Fails with
   * TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
   */
  ty_assignment_goals(result: number, problem: number, slots: number, width: number, allocator: number, goals: number): void;
  /** A clock at the start of a step, with the defaults above. */
  ty_clock_default(result: number): void;
  /**
   * Adds a frame of `seconds` of real time, to the nearest nanosecond, and returns how many
   * steps to run now. Never fails: a negative time or NaN counts as none, and a field
   * outside its range counts as the nearest end of it.
   */
  ty_clock_advance(clock: number, seconds: number): number;
  /**
   * How far the present is past the last step, in [0, 1). Draw this fraction of the way from
   * the state before that step to the state after it.
   */
  ty_clock_fraction(clock: number): number;
  /** No grid and no room for obstacles, with cells of 1 m from the origin. */
  ty_map_default(result: number): void;
  /**
   * Takes all the memory that the map will ever need. Every cell starts open, at height
   * zero. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
   */
  ty_map_create(result: number, def: number, out: number): void;
  /** Frees the map. Null is fine. Destroy its crowds first. */
  ty_map_destroy(map: number): void;
  /**
   * Opens and levels every cell and removes every obstacle. Old handles turn stale. Null is
   * fine.
   */
  ty_map_clear(map: number): void;
  /**
   * Copies in the cells of a box. Fails with TY_ERROR_ARGUMENT if the box leaves the grid,
   * or TY_ERROR_FULL if the walls would pass `corner_capacity`.
   */
  ty_map_set_cells(result: number, map: number, box: number, cells: number): void;
  /**
   * Copies in the heights at the centres of a box's cells. They change no route. Fails with
   * TY_ERROR_ARGUMENT.
   */
  ty_map_set_heights(result: number, map: number, box: number, heights: number): void;
  /**
   * Adds a wall or a circle. Obstacles may overlap each other and blocked cells. Fails with
   * TY_ERROR_ARGUMENT or TY_ERROR_FULL.
   */
  ty_map_add_obstacle(result: number, map: number, obstacle: number, out: number): void;
  /**
   * Adds a solid polygon of 3 to TY_MAP_MAX_POLYGON_POINTS points, in either order round it.
   * It may be concave, but its sides must not cross. Fails with TY_ERROR_ARGUMENT or
   * TY_ERROR_FULL.
   */
  ty_map_add_polygon(result: number, map: number, points: number, count: number, out: number): void;
  /**
   * Removes an obstacle or a polygon. Fails with TY_ERROR_STALE_HANDLE, or TY_ERROR_FULL if
   * the walls that it uncovers would pass `corner_capacity`.
   */
  ty_map_remove(result: number, map: number, obstacle: number): void;
  /** The handles of the obstacles and polygons. Valid until the next edit or load. */
  ty_map_obstacles(result: number, map: number): void;
  /**
   * Reads a wall or a circle. Fails with TY_ERROR_STALE_HANDLE, or TY_ERROR_ARGUMENT for a
   * polygon.
   */
  ty_map_get_obstacle(result: number, map: number, obstacle: number, out: number): void;
  /**
   * Reads a polygon's points, to the nearest 1/1024 m and perhaps in the other order round
   * it. A wall or a circle has a `count` of 0. Fails with TY_ERROR_STALE_HANDLE, or
   * TY_ERROR_FULL if there are more than `capacity`; TY_MAP_MAX_POLYGON_POINTS is always
   * enough.
   */
  ty_map_get_polygon(result: number, map: number, obstacle: number, points: number, capacity: number, count: number): void;
  /** The grid. Its arrays live as long as the map. */
  ty_map_cells(result: number, map: number): void;
  /**
   * Finds the quickest way for a body of `radius` metres, from 0, on which it touches no
   * wall. The route is valid until the next one or the next edit. Fails with
   * TY_ERROR_ARGUMENT, or TY_ERROR_NO_SOLUTION if the body does not fit at an end or there
   * is no way.
   */
  ty_map_route(result: number, map: number, from: number, to: number, radius: number, out: number): void;
  /**
   * The place nearest to `to` that a body at `from` can walk to: `to` itself if there is a
   * way. A body that does not fit at `from` starts from the nearest place where it does.
   * Fails with TY_ERROR_ARGUMENT, or TY_ERROR_NO_SOLUTION if it fits nowhere.
   */
  ty_map_nearest_reachable(result: number, map: number, from: number, to: number, radius: number, out: number): void;
  /**
   * Whether a body can go straight from one point to the other and touch no wall. With a
   * radius of zero it is a line of sight, and with one point twice it is whether the body
   * fits there.
   */
  ty_map_is_clear(map: number, from: number, to: number, radius: number): number;
  /**
   * The share of its top speed, from 0 to 1, that the cell under a point allows. Obstacles
   * do not count.
   */
  ty_map_speed(map: number, point: number): number;
  /** The ground's height, blended between the cells' centres and level beyond the outermost. */
  ty_map_height(map: number, point: number): number;
  /**
   * Whether a segment meets the ground, and if so the share of the way, from 0 to 1, at
   * which it first does. One that starts below the ground meets it at 0. `share` may be
   * null.
   */
  ty_map_hits_ground(map: number, from: number, to: number, share: number): number;
  /**
   * Writes a save of the cells, heights and obstacles to `bytes`, and its length to `size`;
   * with null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small.
   * See docs/saves.md.
   */
  ty_map_save(result: number, map: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one of the same grid, whose handles are then valid.
   * Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_map_load(result: number, map: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_map_hash(map: number): bigint;
  /** Room for 4,096 units and no obstacles, turning at 10 radians a second. */
  ty_crowd_default(result: number): void;
  /**
   * Takes all the memory that the crowd will ever need. Fails with TY_ERROR_ARGUMENT or
   * TY_ERROR_MEMORY.
   */
  ty_crowd_create(result: number, def: number, out: number): void;
  /** Frees the crowd. Null is fine. Destroy its companies first. */
  ty_crowd_destroy(crowd: number): void;
  /** At the origin, facing -Z, with radius 0.3, speed 3 and mass 80, on team 0. */
  ty_unit_default(result: number): void;
  /**
   * Adds a unit. If it overlaps others they walk apart. Until a unit is removed, handles
   * have the indices 0, 1, 2 and so on. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
   */
  ty_crowd_add(result: number, crowd: number, def: number, out: number): void;
  /** Removes a unit, from its company too. Fails with TY_ERROR_STALE_HANDLE. */
  ty_crowd_remove(result: number, crowd: number, unit: number): void;
  /**
   * Removes every unit and obstacle, so that all later results are those of a new crowd. Old
   * handles turn stale. Null is fine.
   */
  ty_crowd_clear(crowd: number): void;
  /**
   * Sends a unit to `slot`, to face along `facing` once there; a zero `facing` leaves it
   * facing the way it came. It is cheap enough to call on every step, and repeating the
   * present values does nothing. Fails with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
   */
  ty_crowd_send(result: number, crowd: number, unit: number, slot: number, facing: number): void;
  /**
   * Has a unit walk at `velocity`, or as near to that as its speed allows, until it is sent,
   * placed or steered again. Bodies and walls stop it, but it takes no route. Its slot rides
   * one second ahead of it. A zero `facing` has it face the way it goes. Fails with
   * TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
   */
  ty_crowd_steer(result: number, crowd: number, unit: number, velocity: number, facing: number): void;
  /**
   * Puts a unit at rest at `position`, which becomes its slot. A zero `facing` keeps the one
   * it has. If it overlaps others they walk apart. Fails with TY_ERROR_STALE_HANDLE or
   * TY_ERROR_ARGUMENT.
   */
  ty_crowd_place(result: number, crowd: number, unit: number, position: number, facing: number): void;
  /**
   * Adds `impulse` over the unit's mass to its velocity. It reels, slowing by 8 metres a
   * second squared or its own acceleration if that is less, and then goes back to its slot.
   * Bodies and walls stop it. Fails with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
   */
  ty_crowd_push(result: number, crowd: number, unit: number, impulse: number): void;
  /**
   * Sets whether a unit holds its ground. One that does still walks to its slot; there it
   * makes way for no friend, and braces against enemies with 2.5 times its mass. Fails with
   * TY_ERROR_STALE_HANDLE.
   */
  ty_crowd_hold(result: number, crowd: number, unit: number, hold: number): void;
  /**
   * Changes a unit's speed at any time. This and the five below take the values that
   * ty_unit_def does, and fail with TY_ERROR_STALE_HANDLE or TY_ERROR_ARGUMENT.
   */
  ty_crowd_set_speed(result: number, crowd: number, unit: number, speed: number): void;
  /** Changes a unit's radius. If it then overlaps others they walk apart. */
  ty_crowd_set_radius(result: number, crowd: number, unit: number, radius: number): void;
  /** Moves a unit to another team. */
  ty_crowd_set_team(result: number, crowd: number, unit: number, team: number): void;
  /** Changes a unit's mass. */
  ty_crowd_set_mass(result: number, crowd: number, unit: number, mass: number): void;
  /** Changes a unit's acceleration. */
  ty_crowd_set_acceleration(result: number, crowd: number, unit: number, acceleration: number): void;
  /** Changes a unit's tag. */
  ty_crowd_set_tag(result: number, crowd: number, unit: number, tag: number): void;
  /**
   * Replaces all the obstacles with a copy of these; a count of zero clears them. Units that
   * are caught inside one walk out. Routes are worked out afresh, so it is not for every
   * step. Fails with TY_ERROR_FULL if `count` passes the capacity, or TY_ERROR_ARGUMENT.
   */
  ty_crowd_set_obstacles(result: number, crowd: number, obstacles: number, count: number): void;
  /**
   * Advances by `dt` seconds, from 0 to TY_CROWD_MAX_STEP. A long step is cut into short
   * ones, so its cost follows its length. Fails with TY_ERROR_ARGUMENT.
   */
  ty_crowd_step(result: number, crowd: number, dt: number): void;
  /**
   * The last step's arrivals and first contacts, valid until the next step. A unit has at
   * most one in a step; if it has both, the arrival comes in the next.
   */
  ty_crowd_events(result: number, crowd: number): void;
  /** Copies out one unit. Fails with TY_ERROR_STALE_HANDLE. */
  ty_crowd_get(result: number, crowd: number, unit: number, out: number): void;
  /** The units' arrays, valid until the next step, add or remove. */
  ty_crowd_units(result: number, crowd: number): void;
  /** Counts the units, in one quick pass over them. */
  ty_crowd_inspect(result: number, crowd: number): void;
  /**
   * The deepest overlap of two bodies now, as a fraction of the sum of their radii. It
   * searches the whole crowd, at about the cost of a step, and changes no later result.
   */
  ty_crowd_worst_overlap(crowd: number): number;
  /**
   * Writes a save of every unit, and of the obstacles that ty_crowd_set_obstacles gave, to
   * `bytes`, and its length to `size`; with null and 0, only the length. A def's map and the
   * companies have saves of their own. Fails with TY_ERROR_FULL if `capacity` is too small.
   * See docs/saves.md.
   */
  ty_crowd_save(result: number, crowd: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one, whose handles are then valid. Load the def's map
   * before this, and the companies after it. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL
   * if it does not fit.
   */
  ty_crowd_load(result: number, crowd: number, bytes: number, size: number): void;
  /**
   * A hash of all that can affect a later step, for checking that two runs agree. A def's
   * map has a hash of its own.
   */
  ty_crowd_hash(crowd: number): bigint;
  /**
   * A capacity of 4,096, at the origin, with `front` and facing both -Z so that slots lie on
   * the ground as given, a pace of 0.85 and TY_ASSIGNMENT_TICK_BUDGET. The caller sets
   * `crowd`.
   */
  ty_company_default(result: number): void;
  /**
   * Makes a company with no members and no slots. Fails with TY_ERROR_ARGUMENT or
   * TY_ERROR_MEMORY.
   */
  ty_company_create(result: number, def: number, out: number): void;
  /** Frees the company; its members stay in the crowd. Null is fine. */
  ty_company_destroy(company: number): void;
  /**
   * Lets every member go, forgets the shape and puts the frame back where it started, so
   * that all later results are those of a new company. Null is fine.
   */
  ty_company_clear(company: number): void;
  /**
   * Makes a unit the last member, with role 0. While it holds a slot, leave ty_crowd_send to
   * the company. Fails with TY_ERROR_STALE_HANDLE, TY_ERROR_FULL, or TY_ERROR_ARGUMENT if it
   * is in a company already.
   */
  ty_company_enlist(result: number, company: number, unit: number): void;
  /**
   * Lets a member go. It stays in the crowd, bound for its last slot. Fails with
   * TY_ERROR_STALE_HANDLE, or TY_ERROR_ARGUMENT if it is not a member.
   */
  ty_company_dismiss(result: number, company: number, unit: number): void;
  /**
   * Gives a member a role, so that it takes a slot of that role. Fails with
   * TY_ERROR_STALE_HANDLE, or TY_ERROR_ARGUMENT if it is not a member or the role is out of
   * range.
   */
  ty_company_set_role(result: number, company: number, unit: number, role: number): void;
  /**
   * Takes a copy of a new shape, in metres from the frame's position. With more slots than
   * members the rearmost stay empty (in order: the last). With fewer, the spare members halt
   * where they are, or beside any slot that is there. Until the new matching is known,
   * members keep to their old slots; then they pace themselves to arrive together. Repeating
   * the present shape and matching does nothing. Fails with TY_ERROR_FULL if `count` passes
   * the capacity, or TY_ERROR_ARGUMENT.
   */
  ty_company_form(result: number, company: number, slots: number, count: number, matching: number): void;
  /**
   * ty_company_form with a role for each slot, or null for role 0. Members take the foremost
   * slots of their own role; only those left over take the empty slots of another.
   * TY_MATCH_IN_ORDER ignores roles.
   */
  ty_company_form_roles(result: number, company: number, slots: number, roles: number, count: number, matching: number): void;
  /** Changes the def's `pace`, at any time. Fails with TY_ERROR_ARGUMENT. */
  ty_company_set_pace(result: number, company: number, pace: number): void;
  /**
   * Drops any other orders, and marches the frame to `order`, or to the nearest place that
   * can be reached. On a long way the company faces where it is going, and at the end it
   * faces as told; a zero facing means the way that it came. Members keep their slots,
   * except that with TY_MATCH_NEAREST a turn of over 135 degrees starts with an about-turn
   * and a fresh matching, so that a symmetric shape turns on the spot, and a column that is
   * formed from a flank or turned back fills the slots in the order of arriving. To follow a
   * moving anchor, call it on every step. Slots that would leave the world stop at its edge.
   * Fails with TY_ERROR_ARGUMENT.
   */
  ty_company_order(result: number, company: number, order: number): void;
  /**
   * Adds an order after those in hand, the last of which becomes a waypoint: the company
   * passes it with no halt, facing any way. Fails with TY_ERROR_FULL or TY_ERROR_ARGUMENT.
   */
  ty_company_queue(result: number, company: number, order: number): void;
  /**
   * Orders several companies of one crowd as one body, whose middle goes to `order` and
   * whose layout turns with its facing. They march at the slowest one's pace, and arrive
   * together. Fails with TY_ERROR_ARGUMENT.
   */
  ty_company_order_together(result: number, companies: number, count: number, order: number): void;
  /**
   * The same, after the orders that they have. Fails with TY_ERROR_FULL or
   * TY_ERROR_ARGUMENT.
   */
  ty_company_queue_together(result: number, companies: number, count: number, order: number): void;
  /**
   * Puts the frame at `frame` at once, and drops all orders. Members keep their slots and
   * walk there. Fails with TY_ERROR_ARGUMENT.
   */
  ty_company_place(result: number, company: number, frame: number): void;
  /**
   * Moves the frame by `dt` seconds, from 0 to TY_CROWD_MAX_STEP, spends one budget on
   * matching, and sends the members to their slots. Fails with TY_ERROR_ARGUMENT.
   */
  ty_company_step(result: number, company: number, dt: number): void;
  /**
   * Where a point in the slots' coordinates lies on the ground when the company stands at
   * `frame`.
   */
  ty_company_to_ground(result: number, company: number, frame: number, point: number): void;
  /**
   * The line that the company is following, as far as its next change of shape, for drawing.
   * It is empty while the company is halted, and valid until it next steps.
   */
  ty_company_route(result: number, company: number): void;
  /**
   * The members in order of joining, valid until the company next changes or steps. Those
   * who were dismissed or removed drop out at the next step.
   */
  ty_company_members(result: number, company: number): void;
  /** How the company stands, from one quick pass over the crowd. */
  ty_company_inspect(result: number, company: number): void;
  /**
   * Writes the members, shape, orders and march to `bytes`, and their length to `size`; with
   * null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See
   * docs/saves.md.
   */
  ty_company_save(result: number, company: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one. Load the map and the crowd first, and then every
   * company, in any order. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not
   * fit.
   */
  ty_company_load(result: number, company: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_company_hash(company: number): bigint;
  /** The parameter of `table` called `name`, or null. */
  ty_parameter_find(table: number, name: number): number;
  /** Reads the parameter from the struct at `values`. */
  ty_parameter_get(parameter: number, values: number): number;
  /**
   * Writes the parameter into the struct at `values`. Fails with TY_ERROR_ARGUMENT if
   * `value` is not a number, is out of range, or has a fraction where the kind has none.
   */
  ty_parameter_set(result: number, parameter: number, values: number, value: number): void;
  /** A box of 5 by 5, with seed 1. The path is a star and the mask a cross. */
  ty_formation_default(result: number): void;
  /** "box", "radial" and so on; null if `shape` is not one. */
  ty_shape_name(shape: number): number;
  /**
   * The values that a shape uses, as places in a ty_formation: its own, then `noise`,
   * `spread`, `offset_x` and `offset_z`. Empty if `shape` is not one.
   */
  ty_shape_parameters(result: number, shape: number): void;
  /**
   * Checks a formation and gives its number of slots. Fails with TY_ERROR_ARGUMENT if a
   * value is outside its parameter's range, there would be over TY_FORMATION_LIMIT slots, or
   * one would lie past TY_WORLD_LIMIT.
   */
  ty_formation_count(result: number, formation: number, count: number): void;
  /**
   * Writes all the slots, in metres. Fails as ty_formation_count does, or with TY_ERROR_FULL
   * if there are more than `capacity`.
   */
  ty_formation_slots(result: number, formation: number, capacity: number, slots: number): void;
  /**
   * Writes each slot's rank and file, in the order of ty_formation_slots, and fails as that
   * does.
   */
  ty_formation_ranks(result: number, formation: number, capacity: number, ranks: number): void;
  /**
   * Changes the shape's values to give as near to `count` slots as it can, with its points
   * about a metre apart. A shape that has that count already is left alone. If the result
   * would leave the world, the shared values go back to their defaults. Fails with
   * TY_ERROR_ARGUMENT unless `count` is from 1 to TY_FORMATION_LIMIT and the formation's
   * values are in range.
   */
  ty_formation_fit(result: number, formation: number, count: number): void;
  /**
   * Returns `hash` with `size` bytes mixed in; start from 0. Pass single values or arrays of
   * them: a struct's padding and pointers differ between runs.
   */
  ty_hash(hash: bigint, bytes: number, size: number): bigint;
  /** The sine of `angle` radians. */
  ty_sin(angle: number): number;
  /** The cosine of `angle` radians. */
  ty_cos(angle: number): number;
  /** The angle from +x to (x, y), from -pi to pi. It is 0 at the origin. */
  ty_atan2(y: number, x: number): number;
  /** e to the power `x`. */
  ty_exp(x: number): number;
  /** The natural logarithm of `x`. */
  ty_log(x: number): number;
  /** The same direction as `angle`, from -pi to pi. */
  ty_angle_wrap(angle: number): number;
  /** `angle` turned the short way toward `target` by at most `max_turn` radians, and wrapped. */
  ty_angle_toward(angle: number, target: number, max_turn: number): number;
  /** The angle a fraction `t` of the short way from `from` to `to`, wrapped. */
  ty_angle_lerp(from: number, to: number, t: number): number;
  /** `value` held between `min` and `max`. NaN gives `min`. */
  ty_clamp(value: number, min: number, max: number): number;
  /** The value a fraction `t` of the way from `from` to `to`: exactly those at 0 and 1. */
  ty_lerp(from: number, to: number, t: number): number;
  /** a + b. */
  ty_vec2_add(result: number, a: number, b: number): void;
  /** a - b. */
  ty_vec2_sub(result: number, a: number, b: number): void;
  /** v times `factor`. */
  ty_vec2_scale(result: number, v: number, factor: number): void;
  /** The dot product. */
  ty_vec2_dot(a: number, b: number): number;
  /** a.x * b.y - a.y * b.x: positive where the short turn from a to b goes from +x toward +y. */
  ty_vec2_cross(a: number, b: number): number;
  /** The length of v. */
  ty_vec2_length(v: number): number;
  /** The distance between two points. */
  ty_vec2_distance(a: number, b: number): number;
  /** v at length 1, or zero if v is zero. */
  ty_vec2_normalize(result: number, v: number): void;
  /** ty_lerp on each part. */
  ty_vec2_lerp(result: number, from: number, to: number, t: number): void;
  /** v turned by `angle` radians, from +x toward +y. */
  ty_vec2_rotate(result: number, v: number, angle: number): void;
  /** a + b. */
  ty_vec3_add(result: number, a: number, b: number): void;
  /** a - b. */
  ty_vec3_sub(result: number, a: number, b: number): void;
  /** v times `factor`. */
  ty_vec3_scale(result: number, v: number, factor: number): void;
  /** The dot product. */
  ty_vec3_dot(a: number, b: number): number;
  /** The right-handed cross product. */
  ty_vec3_cross(result: number, a: number, b: number): void;
  /** The length of v. */
  ty_vec3_length(v: number): number;
  /** The distance between two points. */
  ty_vec3_distance(a: number, b: number): number;
  /** v at length 1, or zero if v is zero. */
  ty_vec3_normalize(result: number, v: number): void;
  /** ty_lerp on each part. */
  ty_vec3_lerp(result: number, from: number, to: number, t: number): void;
  /** The point `height` metres above a point on the ground, such as a unit's position. */
  ty_vec3_from_ground(result: number, ground: number, height: number): void;
  /** The X and Z of v, as a point or direction on the ground. */
  ty_vec3_to_ground(result: number, v: number): void;
  /** The defaults above. */
  ty_pool_default(result: number): void;
  /** Makes an empty pool. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY. */
  ty_pool_create(result: number, def: number, out: number): void;
  /** Frees the pool and its items. Null is fine. */
  ty_pool_destroy(pool: number): void;
  /** Takes an item whose bytes are all zero. Fails with TY_ERROR_FULL. */
  ty_pool_add(result: number, pool: number, out: number): void;
  /** Gives an item back, and its handle turns stale. Fails with TY_ERROR_STALE_HANDLE. */
  ty_pool_remove(result: number, pool: number, handle: number): void;
  /** Removes every item. The next ones added get the indices 0, 1, 2 and so on. */
  ty_pool_clear(pool: number): void;
  /** The item, or null if the handle is stale. An item never moves while it lives. */
  ty_pool_get(pool: number, handle: number): number;
  /**
   * The item whose handle has this `index`, or null if there is none. If there is one, its
   * handle goes to `handle`, which may be null. Counting up to the capacity visits the items
   * in the order of memory, which is the quickest way through a large pool, and any may be
   * removed on the way.
   */
  ty_pool_at(pool: number, index: number, handle: number): number;
  /**
   * The live items. Adding appends and removing moves the last into the gap, so walk the
   * span backward to remove as you go. Its count is that at the time of the call.
   */
  ty_pool_handles(result: number, pool: number): void;
  /**
   * Writes a save of the handles and items to `bytes`, and its length to `size`; with null
   * and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See
   * docs/saves.md. Items are copied as bytes, so keep pointers out of them.
   */
  ty_pool_save(result: number, pool: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one, whose handles are then valid. The `item_size` must
   * be the same. Fails with TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_pool_load(result: number, pool: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_pool_hash(pool: number): bigint;
  /**
   * Finds the unit nearest to a point, within `range` metres, which may be INFINITY. Fails
   * with TY_ERROR_ARGUMENT.
   */
  ty_crowd_nearest(result: number, crowd: number, point: number, range: number, filter: number, out: number): void;
  /**
   * Lists the units within `range` metres of a point, nearest first. If there are more than
   * `capacity`, it keeps the nearest. Fails with TY_ERROR_ARGUMENT.
   */
  ty_crowd_within(result: number, crowd: number, point: number, range: number, filter: number, units: number, capacity: number, count: number): void;
  /**
   * Finds the first body that a circle touches on its way between two points, and how far it
   * has then gone. A `radius` of 0 makes it a line. Fails with TY_ERROR_ARGUMENT.
   */
  ty_crowd_cast(result: number, crowd: number, from: number, to: number, radius: number, filter: number, out: number): void;
  /**
   * Finds every unit's nearest enemy within `range` metres, far sooner than a call for each
   * would. Each answer goes to `enemies` at its unit's handle index, so give it the crowd's
   * capacity as its `count`. Other items are left alone. Fails with TY_ERROR_ARGUMENT.
   */
  ty_crowd_nearest_enemies(result: number, crowd: number, range: number, enemies: number, count: number): void;
  /** A shot at rest at the origin, with the defaults above. */
  ty_projectile_default(result: number): void;
  /**
   * Finds the velocity of `speed` m/s that takes `shot` within 1 mm of `target`, allowing
   * for its gravity, force, drag and air. The shot's own velocity is ignored. Fails with
   * TY_ERROR_ARGUMENT, or with TY_ERROR_NO_SOLUTION if the target is out of range, or the
   * flight would outlast the shot's lifetime or leave the world.
   */
  ty_projectile_aim(result: number, shot: number, target: number, speed: number, arc: number, velocity: number): void;
  /**
   * The same for a target that is at `target` now and keeps its velocity. The seconds until
   * they meet go to `time`, which may be null.
   */
  ty_projectile_lead(result: number, shot: number, target: number, target_velocity: number, speed: number, arc: number, velocity: number, time: number): void;
  /**
   * Flies `shot` to its end at once, to see which of `count` surfaces it would hit. With a
   * shorter lifetime it shows where the shot is at that time. Fails with TY_ERROR_ARGUMENT.
   */
  ty_projectile_trace(result: number, shot: number, surfaces: number, count: number, out: number): void;
  /** The same among units and over a map's ground, as to see whether a shot is clear. */
  ty_projectile_trace_among(result: number, shot: number, targets: number, out: number): void;
  /** The defaults above. */
  ty_projectiles_default(result: number): void;
  /** Makes a set with nothing in flight. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY. */
  ty_projectiles_create(result: number, def: number, out: number): void;
  /** Frees the set. Null is fine. */
  ty_projectiles_destroy(projectiles: number): void;
  /** Launches a copy of `shot`. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL. */
  ty_projectiles_add(result: number, projectiles: number, shot: number, out: number): void;
  /** Ends a flight and reports no hit. Fails with TY_ERROR_STALE_HANDLE. */
  ty_projectiles_remove(result: number, projectiles: number, handle: number): void;
  /** Removes every projectile. */
  ty_projectiles_clear(projectiles: number): void;
  /**
   * Changes the velocity of the air around one projectile, for gusts. Fails with
   * TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
   */
  ty_projectiles_set_air(result: number, projectiles: number, handle: number, air: number): void;
  /**
   * Reads where a projectile is and how it moves. Either output may be null. Fails with
   * TY_ERROR_STALE_HANDLE.
   */
  ty_projectiles_get(result: number, projectiles: number, handle: number, position: number, velocity: number): void;
  /**
   * Flies every projectile for `dt` seconds. Each ends at the first of `count` surfaces that
   * it meets and is removed, so it hits once. Fails with TY_ERROR_ARGUMENT if `dt` is
   * negative or not finite, or a surface is not valid.
   */
  ty_projectiles_step(result: number, projectiles: number, dt: number, surfaces: number, count: number): void;
  /** The same among units and over a map's ground, which are met on chords of up to 1/30 s. */
  ty_projectiles_step_among(result: number, projectiles: number, dt: number, targets: number): void;
  /** The flights that ended in the last step. Valid until the next step. */
  ty_projectiles_hits(result: number, projectiles: number): void;
  /**
   * One segment for each projectile that flew in the last step, for drawing or for your own
   * collision. Valid until the next step.
   */
  ty_projectiles_segments(result: number, projectiles: number): void;
  /**
   * Writes a save of every flight to `bytes`, and its length to `size`; with null and 0,
   * only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See docs/saves.md.
   */
  ty_projectiles_save(result: number, projectiles: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_projectiles_load(result: number, projectiles: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_projectiles_hash(projectiles: number): bigint;
  /** A generator for `seed`. Any seed is good, and neighbouring seeds give unrelated numbers. */
  ty_random_seeded(seed: bigint): bigint;
  /** The next 64 random bits. They make a good seed for another generator. */
  ty_random_bits(random: number): bigint;
  /** A number spread evenly from `min` to `max`. */
  ty_random_float(random: number, min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. It is `min` if `max` is less. */
  ty_random_int(random: number, min: number, max: number): number;
  /** A number from the normal distribution with mean 0 and standard deviation 1. */
  ty_random_normal(random: number): number;
  /**
   * A number in [0, 1) that depends only on `seed` and `index`, for jitter that must hold
   * still.
   */
  ty_random_at(seed: bigint, index: bigint): number;
  /** A point at the origin, with the defaults above. */
  ty_trigger_default(result: number): void;
  /** A sphere about `position`, with the defaults above. */
  ty_trigger_sphere(result: number, position: number, radius: number): void;
  /** An upright cylinder that reaches half its height above and below `position`. */
  ty_trigger_cylinder(result: number, position: number, radius: number, height: number): void;
  /** The defaults above. */
  ty_triggers_default(result: number): void;
  /** Makes a set with no shapes. Fails with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY. */
  ty_triggers_create(result: number, def: number, out: number): void;
  /** Frees the set. Null is fine. */
  ty_triggers_destroy(triggers: number): void;
  /**
   * Adds a shape. The next step reports what it touches. Fails with TY_ERROR_ARGUMENT or
   * TY_ERROR_FULL.
   */
  ty_triggers_add(result: number, triggers: number, shape: number, out: number): void;
  /**
   * Removes a shape. The next step reports an exit for all that it touched. Fails with
   * TY_ERROR_STALE_HANDLE.
   */
  ty_triggers_remove(result: number, triggers: number, handle: number): void;
  /** Removes every shape and reports no exits. */
  ty_triggers_clear(triggers: number): void;
  /**
   * Has the next step sweep the shape in a straight line to `position`, so that it meets all
   * that lies between. Fails with TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
   */
  ty_triggers_move(result: number, triggers: number, handle: number, position: number): void;
  /**
   * Teleports the shape, so that it meets nothing on the way, and drops any move since the
   * last step. Fails with TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
   */
  ty_triggers_place(result: number, triggers: number, handle: number, position: number): void;
  /**
   * Reads a shape, with the position that it was last given. Fails with
   * TY_ERROR_STALE_HANDLE.
   */
  ty_triggers_get(result: number, triggers: number, handle: number, out: number): void;
  /**
   * Gives a shape another size, kind, layers, mask or tag at once, and moves it as
   * ty_triggers_move does. Pairs that touch both before and after report nothing. Fails with
   * TY_ERROR_ARGUMENT or TY_ERROR_STALE_HANDLE.
   */
  ty_triggers_set(result: number, triggers: number, handle: number, shape: number): void;
  /**
   * Carries out the moves and finds the events. If there are more than `max_events`, the
   * next steps report the rest, in order, and later changes wait until they have.
   */
  ty_triggers_step(result: number, triggers: number): void;
  /**
   * The enters and exits of the last step, in the order that they happened. Exits from
   * removing, placing and setting come first. Valid until the next step.
   */
  ty_triggers_events(result: number, triggers: number): void;
  /**
   * Whether events are left over from a step that had more than `max_events`. To get them
   * within one tick, step and read until this is false.
   */
  ty_triggers_pending(triggers: number): number;
  /**
   * Writes a save of the shapes and their waiting changes to `bytes`, and its length to
   * `size`; with null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too
   * small. See docs/saves.md.
   */
  ty_triggers_save(result: number, triggers: number, bytes: number, capacity: number, size: number): void;
  /**
   * Replaces the state with a saved one, whose handles are then valid. Fails with
   * TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
   */
  ty_triggers_load(result: number, triggers: number, bytes: number, size: number): void;
  /** A hash of all that a save holds, for checking that two runs agree. */
  ty_triggers_hash(triggers: number): bigint;
  /**
   * The air's velocity at `time` seconds. Never fails: a time that is not finite gives the
   * mean.
   */
  ty_wind_at(result: number, wind: number, time: number): void;
}

/** Each struct's size and its fields' offsets, in bytes. */
export const LAYOUTS = {
  ty_status: { size: 8, offsets: {"error": 0, "message": 4} },
  ty_allocator: { size: 12, offsets: {"allocate": 0, "release": 4, "context": 8} },
  ty_parallel: { size: 8, offsets: {"parallel_for": 0, "context": 4} },
  ty_handle: { size: 8, offsets: {"index": 0, "generation": 4} },
  ty_handle_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_vec2: { size: 8, offsets: {"x": 0, "y": 4} },
  ty_vec3: { size: 12, offsets: {"x": 0, "y": 4, "z": 8} },
  ty_actions_def: { size: 16, offsets: {"capacity": 0, "allocator": 4} },
  ty_action: { size: 44, offsets: {"from": 0, "to": 12, "duration": 24, "easing": 28, "frequency": 32, "repeats": 36, "yoyo": 40} },
  ty_marker: { size: 8, offsets: {"time": 0, "id": 4} },
  ty_clip: { size: 16, offsets: {"length": 0, "loop": 4, "markers": 8, "marker_count": 12} },
  ty_animator_def: { size: 28, offsets: {"clips": 0, "clip_count": 4, "layer_count": 8, "max_events": 12, "allocator": 16} },
  ty_clip_sample: { size: 12, offsets: {"clip": 0, "time": 4, "weight": 8} },
  ty_blend: { size: 52, offsets: {"samples": 0, "count": 48} },
  ty_marker_event: { size: 12, offsets: {"layer": 0, "clip": 4, "id": 8} },
  ty_marker_event_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_assignment_problem: { size: 20, offsets: {"units": 0, "unit_count": 4, "slots": 8, "slot_count": 12, "method": 16} },
  ty_assignment_def: { size: 28, offsets: {"capacity": 0, "max_lanes": 4, "parallel": 8, "allocator": 16} },
  ty_clock: { size: 24, offsets: {"steps_per_second": 0, "speed": 4, "longest_frame": 8, "progress": 16} },
  ty_map_def: { size: 44, offsets: {"columns": 0, "rows": 4, "cell": 8, "origin": 12, "has_heights": 20, "obstacle_capacity": 24, "corner_capacity": 28, "allocator": 32} },
  ty_obstacle: { size: 20, offsets: {"from": 0, "to": 8, "radius": 16} },
  ty_cell_box: { size: 16, offsets: {"column": 0, "row": 4, "columns": 8, "rows": 12} },
  ty_map_view: { size: 32, offsets: {"columns": 0, "rows": 4, "cell": 8, "origin": 12, "cells": 20, "heights": 24, "edits": 28} },
  ty_route: { size: 16, offsets: {"points": 0, "widths": 4, "count": 8, "length": 12} },
  ty_crowd_def: { size: 40, offsets: {"capacity": 0, "obstacle_capacity": 4, "turn_rate": 8, "max_lanes": 12, "parallel": 16, "allocator": 24, "map": 36} },
  ty_unit_def: { size: 40, offsets: {"position": 0, "facing": 8, "radius": 16, "speed": 20, "team": 24, "mass": 28, "acceleration": 32, "tag": 36} },
  ty_unit: { size: 64, offsets: {"position": 0, "velocity": 8, "facing": 16, "slot": 24, "radius": 32, "speed": 36, "state": 40, "team": 44, "mass": 48, "acceleration": 52, "tag": 56, "holding": 60} },
  ty_crowd_view: { size: 68, offsets: {"count": 0, "ids": 4, "x": 8, "z": 12, "previous_x": 16, "previous_z": 20, "facing_x": 24, "facing_z": 28, "slot_x": 32, "slot_z": 36, "radius": 40, "states": 44, "handles": 48, "velocity_x": 52, "velocity_z": 56, "teams": 60, "tags": 64} },
  ty_unit_event: { size: 20, offsets: {"kind": 0, "unit": 4, "enemy": 12} },
  ty_unit_event_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_crowd_census: { size: 20, offsets: {"units": 0, "arrived": 4, "moving": 8, "crowded": 12, "unreachable": 16} },
  ty_frame: { size: 16, offsets: {"position": 0, "facing": 8} },
  ty_company_def: { size: 64, offsets: {"crowd": 0, "capacity": 4, "frame": 8, "front": 24, "pace": 32, "budget": 40, "allocator": 48, "least_pace": 60} },
  ty_member: { size: 16, offsets: {"unit": 0, "slot": 8, "role": 12} },
  ty_member_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_point_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_company_report: { size: 76, offsets: {"frame": 0, "order": 16, "marching": 32, "matching": 33, "progress": 36, "census": 40, "orders": 60, "files": 64, "displaced": 68, "waiting": 72, "cut_off": 73, "blocked": 74} },
  ty_parameter: { size: 28, offsets: {"name": 0, "kind": 4, "offset": 8, "min": 12, "max": 16, "useful_min": 20, "useful_max": 24} },
  ty_parameter_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_box_shape: { size: 16, offsets: {"width": 0, "depth": 4, "hollow": 8, "nth_offset": 12} },
  ty_radial_shape: { size: 28, offsets: {"amount": 0, "radius": 4, "radius_growth": 8, "rotations": 12, "rings": 16, "ring_offset": 20, "nth_offset": 24} },
  ty_wedge_shape: { size: 8, offsets: {"depth": 0, "hollow": 4} },
  ty_line_shape: { size: 12, offsets: {"amount": 0, "ranks": 4, "slant": 8} },
  ty_arc_shape: { size: 16, offsets: {"amount": 0, "ranks": 4, "radius": 8, "angle": 12} },
  ty_disc_shape: { size: 8, offsets: {"amount": 0, "hole": 4} },
  ty_path: { size: 2052, offsets: {"count": 0, "points": 4} },
  ty_path_shape: { size: 2064, offsets: {"amount": 0, "ranks": 4, "scale": 8, "path": 12} },
  ty_mask: { size: 8192, offsets: {"rows": 0} },
  ty_mask_shape: { size: 8196, offsets: {"amount": 0, "mask": 4} },
  ty_formation: { size: 10376, offsets: {"shape": 0, "box": 4, "radial": 20, "wedge": 48, "line": 56, "arc": 68, "disc": 84, "path": 92, "mask": 2156, "noise": 10352, "spread": 10356, "offset_x": 10360, "offset_z": 10364, "seed": 10368} },
  ty_slot_rank: { size: 12, offsets: {"rank": 0, "file": 4, "files": 8} },
  ty_pool_def: { size: 20, offsets: {"capacity": 0, "item_size": 4, "allocator": 8} },
  ty_unit_filter: { size: 16, offsets: {"side": 0, "team": 4, "except": 8} },
  ty_found_unit: { size: 12, offsets: {"unit": 0, "distance": 8} },
  ty_projectiles_def: { size: 16, offsets: {"capacity": 0, "allocator": 4} },
  ty_projectile: { size: 84, offsets: {"position": 0, "velocity": 12, "gravity": 24, "mass": 28, "force": 32, "drag": 44, "air": 48, "lifetime": 60, "tag": 64, "hits": 68} },
  ty_surface: { size: 40, offsets: {"centre": 0, "normal": 12, "radius": 24, "velocity": 28} },
  ty_targets: { size: 24, offsets: {"surfaces": 0, "surface_count": 4, "map": 8, "crowd": 12, "height": 16, "heights": 20} },
  ty_hit: { size: 64, offsets: {"projectile": 0, "tag": 8, "surface": 12, "position": 16, "offset": 28, "velocity": 40, "time": 52, "unit": 56} },
  ty_hit_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_segment: { size: 36, offsets: {"projectile": 0, "tag": 8, "from": 12, "to": 24} },
  ty_segment_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_random: { size: 8, offsets: {"state": 0} },
  ty_triggers_def: { size: 24, offsets: {"capacity": 0, "max_events": 4, "max_lanes": 8, "allocator": 12} },
  ty_trigger: { size: 36, offsets: {"position": 0, "radius": 12, "height": 16, "cylinder": 20, "layers": 24, "mask": 28, "tag": 32} },
  ty_trigger_event: { size: 32, offsets: {"enter": 0, "a": 4, "b": 12, "tag_a": 20, "tag_b": 24, "fraction": 28} },
  ty_trigger_event_span: { size: 8, offsets: {"items": 0, "count": 4} },
  ty_wind: { size: 40, offsets: {"mean": 0, "gust": 12, "period": 24, "seed": 32} },
} as const;
