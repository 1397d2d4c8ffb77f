// A* over a mesh's junctions, with exact lengths along the corridors between them.
//
// Each step carries the funnel of shortest ways to the edge that it crosses (Lee and Preparata,
// 1984), as a tree that all steps share. Its bound is the shortest way through that funnel to the
// focus, as in Polyanya (Cui, Harabor and Grastien, 2017). A funnel goes no further once another
// has crossed its edge about as cheaply, which keeps the search linear in the mesh and its ways
// very nearly the shortest.
#include "map/search.h"

#include "tiltyard/map.h"

#include <string.h>

enum {
    SEARCH_ROUND_WORK = 4, // A step from the heap, over one along a corridor.
    SEARCH_STRIDE = 16,    // Steps along a corridor before the search looks at its bound again.
    SEARCH_STEPS_A_CORNER = 4,
    SEARCH_SPARE_STEPS = 32,
    SEARCH_LEFT = 0,
    SEARCH_RIGHT = 1,
    SEARCH_APEX = 2,
};

/// The margin is this share of the distance from the goal to the focus.
static const float SEARCH_MARGIN = 0.01f;
/// The way that is left counts for this much more than its length, which spares up to 40% of the
/// work, and adds under 0.1% to routes.
static const float SEARCH_GREED = 0.06f;

/// The way to a point through a funnel.
typedef struct search_way {
    int32_t bend;
    int32_t after; // The next bend on the funnel's chain, or `bend` at its end.
    int side;      // The chain that `bend` is on, or SEARCH_APEX.
    float cost;
} search_way;

void ty_search_layout(map_search *search, ty_block *block, search_room room) {
    search->step_capacity = SEARCH_STEPS_A_CORNER * (room.corners + SEARCH_SPARE_STEPS);
    size_t steps = (size_t)search->step_capacity;
    search->steps = ty_block_take_unset(block, steps, sizeof(search_step));
    search->heap.entries = ty_block_take_unset(block, steps / 4, sizeof(uint64_t));
    search->taken =
        ty_block_take_unset(block, 4 * mesh_triangle_capacity(room.vertices), sizeof(int32_t));
    search->cleared = search->step_count = 0;
    search->base = 1;
}

static inline search_way search_through(const search_step *steps, const search_funnel *funnel,
                                        map_point point) {
    map_point apex = steps[funnel->apex].at;
    bool is_left = map_turn(apex, steps[funnel->firsts[SEARCH_LEFT]].at, point) > 0;
    bool is_right = map_turn(apex, steps[funnel->firsts[SEARCH_RIGHT]].at, point) < 0;
    search_way way = {.bend = funnel->apex, .side = SEARCH_APEX};
    if (is_left | is_right) {
        way.side = !is_left;
        way.bend = way.after = funnel->ends[way.side];
        int64_t sign = is_left ? 1 : -1;
        while (way.bend != funnel->firsts[way.side] &&
               sign * map_turn(steps[steps[way.bend].bend].at, steps[way.bend].at, point) <= 0) {
            way.after = way.bend;
            way.bend = steps[way.bend].bend;
        }
    }
    way.cost = steps[way.bend].cost + map_distance(steps[way.bend].at, point);
    return way;
}

/// The last step that has crossed a half-edge, or a negative number.
static inline int32_t search_taken(const map_search *search, int32_t edge) {
    return (int32_t)(search->taken[edge] - search->base);
}

/// Finds the way to a step's third vertex.
static inline search_way search_complete(map_search *search, search_step *step) {
    step->at = mesh_apex(search->mesh, step->edge);
    search_way way = search_through(search->steps, &step->funnel, step->at);
    step->bend = way.bend;
    step->cost = way.cost;
    return way;
}

/// Sets the funnel of one of the two sides by which a completed step can leave its triangle.
static inline void search_onward(const search_step *steps, int32_t index, search_way way,
                                 int32_t exit, search_funnel *onward) {
    const search_funnel *funnel = &steps[index].funnel;
    int side = exit != mesh_next(steps[index].edge); // That the third vertex takes.
    bool moves_apex = way.side == !side;
    onward->ends[side] = index;
    onward->ends[!side] = funnel->ends[!side];
    onward->firsts[side] = way.side == side ? funnel->firsts[side] : index;
    onward->firsts[!side] = moves_apex ? way.after : funnel->firsts[!side];
    onward->apex = moves_apex ? way.bend : funnel->apex;
}

static float search_toll_at(const map_search *search, int32_t edge) {
    float cost = 0;
    for (int i = 0; i < search->toll_count; i++) {
        cost += search->tolls[i].edge == edge ? search->tolls[i].cost : 0;
    }
    return cost;
}

static float search_slowness(const map_mesh *mesh, int32_t triangle) {
    return mesh->has_speeds ? (float)TY_CELL_OPEN / (float)mesh->triangles[triangle].speed : 1;
}

/// Gives a step the slowness of the triangle that it enters, as if at the middle of its edge.
static void search_change_ground(const map_search *search, search_step *step) {
    float slowness = search_slowness(search->mesh, step->edge >> 2);
    if (slowness != step->slowness) {
        map_point a = mesh_start(search->mesh, step->edge), b = mesh_end(search->mesh, step->edge);
        map_point middle = {(a.x + b.x) / 2, (a.z + b.z) / 2};
        step->entered =
            fmaxf(search_through(search->steps, &step->funnel, middle).cost, step->entered);
        step->tolls += (step->slowness - slowness) * step->entered;
        step->slowness = slowness;
    }
}

static inline float search_time(const search_step *step, float length) {
    return step->tolls + step->slowness * (length > step->entered ? length : step->entered);
}

/// Adds a step, not yet completed, that leaves the triangle of the one before by `exit`. MESH_NONE
/// if the body does not fit.
static inline int32_t search_add(map_search *search, int32_t previous, search_way way,
                                 int32_t exit) {
    float width = mesh_width(search->mesh, exit);
    if (width < search->request.width || search->step_count == search->step_capacity) {
        search->refused = width > search->refused ? width : search->refused;
        return MESH_NONE;
    }
    search_step *step = &search->steps[search->step_count];
    step->edge = mesh_twin(search->mesh, exit);
    step->previous = previous;
    if (previous == MESH_NONE) {
        // The vertices of the goal's triangle are the steps after the goal's own.
        int32_t left = 1 + (mesh_next(exit) & 3), right = 1 + (exit & 3);
        step->funnel = (search_funnel){{left, right}, {left, right}, 0};
        step->tolls = step->entered = 0;
        step->slowness = search->steps[0].slowness;
    } else {
        search_onward(search->steps, previous, way, exit, &step->funnel);
        step->tolls = search->steps[previous].tolls;
        step->slowness = search->steps[previous].slowness;
        step->entered = search->steps[previous].entered;
    }
    if (search->mesh->has_speeds) {
        search_change_ground(search, step);
    }
    if (search->toll_filter >> (map_min(step->edge, exit) & 63) & 1) {
        step->tolls += search_toll_at(search, map_min(step->edge, exit));
    }
    return search->step_count++;
}

/// Whether a step reaches neither end of its edge more cheaply than a rival, by this margin.
static inline bool search_is_no_better(const search_step *steps, const search_step *step,
                                       const search_step *rival, bool is_opposed, float margin) {
    for (int side = 0; side < 2; side++) {
        if (search_time(rival, steps[rival->funnel.ends[side ^ is_opposed]].cost) >
            search_time(step, steps[step->funnel.ends[side]].cost) + margin) {
            return false;
        }
    }
    return true;
}

/// Whether a step is of no use, since its edge has been crossed as cheaply, either way.
static inline bool search_is_beaten(const map_search *search, const search_step *step) {
    const search_step *steps = search->steps;
    int32_t same = search_taken(search, step->edge);
    int32_t opposed = search_taken(search, mesh_twin(search->mesh, step->edge));
    // On slow ground a second funnel's time is too rough to be worth its work.
    bool is_once = search->mesh->has_speeds ||
                   search->step_count > map_min(search->mesh->live_vertices,
                                                search->step_capacity / SEARCH_STEPS_A_CORNER);
    return (same >= 0 &&
            (is_once || search_is_no_better(steps, step, &steps[same], false, search->margin))) ||
           (opposed >= 0 && search_is_no_better(steps, step, &steps[opposed], true, 0));
}

static void search_push(map_search *search, int32_t index) {
    if (index == MESH_NONE || search_is_beaten(search, &search->steps[index]) ||
        search->heap.count == search->step_capacity / 4) {
        return;
    }
    const search_step *step = &search->steps[index];
    map_point left = search->steps[step->funnel.ends[SEARCH_LEFT]].at,
              focus = search->request.focus;
    map_point right = search->steps[step->funnel.ends[SEARCH_RIGHT]].at;
    map_point nearer = map_nearer(left, right, focus);
    int64_t beyond = map_turn(left, right, focus);
    if (beyond < 0) {
        // A way that must come back over the edge is as long as one to the focus's mirror image.
        map_vector span = map_between(map_vector_of(left), map_vector_of(right));
        focus = map_point_near(map_along(map_vector_of(focus), map_left_of(span),
                                         -2 * (double)beyond / map_dot(span, span)));
    }
    float bound = search_through(search->steps, &step->funnel, focus).cost + step->tolls +
                  SEARCH_GREED * map_distance(nearer, search->request.focus);
    if (step->slowness > 1) {
        // The ground beyond the edge may be fast.
        const search_step *apex = &search->steps[step->funnel.apex];
        map_point nearest =
            map_point_near(mesh_nearest(search->mesh, step->edge, map_vector_of(apex->at)));
        bound += (step->slowness - 1) *
                 fmaxf(apex->cost + map_distance(apex->at, nearest), step->entered);
    }
    heap_push(&search->heap, bound > 0 ? bound : 0, index);
}

/// Takes a step, and those after it as far as the next junction. Returns whether one of them
/// entered `watched`.
static bool search_follow(map_search *search, int32_t index, int32_t watched) {
    const map_triangle *triangles = search->mesh->triangles;
    bool has_entered = false;
    for (int stride = SEARCH_STRIDE;
         index != MESH_NONE && !search_is_beaten(search, &search->steps[index]);) {
        search_step *step = &search->steps[index];
        int32_t edge = step->edge;
        const map_triangle *triangle = &triangles[edge >> 2];
        int ways = triangle->ways & ~(1 << (edge & 3));
        search_way way = search_complete(search, step);
        search->taken[edge] = search->base + (uint32_t)index;
        has_entered |= edge >> 2 == watched;
        // Where a region is all one dead end, the way out of it depends on the edits.
        search->work += !triangle->is_dead_end;
        if (ways & (ways - 1)) {
            for (int32_t exit = mesh_next(edge); exit != edge; exit = mesh_next(exit)) {
                search_push(search, search_add(search, index, way, exit));
            }
            break;
        }
        index = ways ? search_add(search, index, way, (edge & ~3) + (ways >> 1)) : MESH_NONE;
        if (!triangle->is_dead_end && --stride == 0) {
            search_push(search, index);
            break;
        }
    }
    return has_entered;
}

void ty_search_prepare(map_search *search, const map_mesh *mesh) {
    int edges = 4 * mesh->triangle_count;
    if (search->cleared < edges) {
        memset(search->taken + search->cleared, 0,
               (size_t)(edges - search->cleared) * sizeof(int32_t));
        search->cleared = edges;
    }
}

void ty_search_begin(map_search *search, const map_mesh *mesh, search_request request,
                     const search_toll *tolls, int toll_count) {
    search->base += (uint32_t)search->step_count;
    if (search->base > INT32_MAX / 2) {
        search->base = 1;
        search->cleared = 0;
    }
    ty_search_prepare(search, mesh);
    search->mesh = mesh;
    search->request = request;
    search->tolls = tolls;
    search->toll_count = toll_count;
    search->toll_filter = 0;
    for (int i = 0; i < toll_count; i++) {
        search->toll_filter |= (uint64_t)1 << (tolls[i].edge & 63);
    }
    search->source = ty_mesh_locate(mesh, request.goal);
    search->refused = 0;
    search->margin = SEARCH_MARGIN * map_distance(request.goal, request.focus);
    search->rounds = search->heap.count = search->work = 0;
    search->steps[0] =
        (search_step){.at = request.goal, .slowness = search_slowness(mesh, search->source)};
    for (int i = 0; i < 3; i++) {
        map_point at = mesh_start(mesh, 4 * search->source + i);
        search->steps[1 + i] = (search_step){.at = at, .cost = map_distance(request.goal, at)};
    }
    search->step_count = 4;
    const map_triangle *source = &mesh->triangles[search->source];
    int32_t exit = mesh_first_side(mesh, search->source);
    for (int i = 0; i < 3; i++, exit = mesh_next(exit)) {
        if (source->ways >> (exit & 3) & 1) {
            int32_t first = search_add(search, MESH_NONE, (search_way){0}, exit);
            if (source->is_dead_end) {
                search_follow(search, first, MESH_NONE);
            } else {
                search_push(search, first);
            }
        }
    }
}

static bool search_round(map_search *search, int32_t watched) {
    search->rounds++;
    search->work += SEARCH_ROUND_WORK;
    return search_follow(search, heap_pop(&search->heap), watched);
}

void ty_search_replay(map_search *search, int32_t rounds) {
    while (search->rounds < rounds && search->heap.count > 0) {
        search_round(search, MESH_NONE);
    }
}

/// The side by which a dead end is left.
static int32_t search_way_out(const map_mesh *mesh, int32_t triangle) {
    return 4 * triangle + (mesh->triangles[triangle].ways >> 1);
}

static bool search_has_entered(const map_search *search, int32_t triangle) {
    return triangle == search->source || search_taken(search, 4 * triangle) >= 0 ||
           search_taken(search, 4 * triangle + 1) >= 0 ||
           search_taken(search, 4 * triangle + 2) >= 0;
}

/// Climbs out of the arrival's dead end to set `join`, and notes the sides that it leaves by at the
/// far end of the steps. Returns how many, or -1 if the body cannot get out.
static int search_climb(map_search *search, search_arrival *arrival) {
    const map_mesh *mesh = search->mesh;
    int count = 0;
    for (arrival->join = arrival->start; mesh->triangles[arrival->join].is_dead_end &&
                                         !search_has_entered(search, arrival->join);) {
        int32_t exit = search_way_out(mesh, arrival->join);
        if (mesh->triangles[arrival->join].ways == 0 ||
            mesh_width(mesh, exit) < search->request.width ||
            search->step_count + 2 * ++count > search->step_capacity) {
            search->refused = fmaxf(search->refused, search->request.width);
            return -1;
        }
        search->steps[search->step_capacity - count].previous = exit;
        arrival->join = mesh_twin(mesh, exit) >> 2;
    }
    return count;
}

/// The cost of reaching a point by a step into `join`, and on down the sides that were climbed.
static float search_descend(map_search *search, int32_t index, int climbed, map_point point) {
    search_step *steps = search->steps;
    int kept = search->step_count;
    search_way way = {0};
    for (; climbed > 0; climbed--) {
        way = index == MESH_NONE ? way : search_complete(search, &steps[index]);
        int32_t exit = mesh_twin(search->mesh, steps[search->step_capacity - climbed].previous);
        index = search_add(search, index, way, exit);
    }
    search->step_count = kept;
    return index == MESH_NONE
               ? search_time(steps, map_distance(steps[0].at, point))
               : search_time(&steps[index],
                             search_through(steps, &steps[index].funnel, point).cost);
}

/// Sets the arrival's best step so far. Returns false if there can be none.
static bool search_choose(map_search *search, map_point point, search_arrival *arrival) {
    int climbed = search_climb(search, arrival);
    if (climbed < 0) {
        return false;
    }
    if (arrival->join == search->source) {
        arrival->cost = search_descend(search, MESH_NONE, climbed, point);
        return true;
    }
    int32_t edge = mesh_first_side(search->mesh, arrival->join);
    for (int i = 0; i < 3; i++, edge = mesh_next(edge)) {
        int32_t step = search_taken(search, edge);
        float cost = step < 0 ? FLT_MAX : search_descend(search, step, climbed, point);
        if (cost < arrival->cost) {
            arrival->cost = cost;
            arrival->step = step;
        }
    }
    return true;
}

search_outcome ty_search_reach(map_search *search, map_point point, int32_t triangle,
                               float max_cost, int max_work, search_arrival *arrival) {
    *arrival = (search_arrival){.start = triangle, .step = MESH_NONE, .cost = FLT_MAX};
    if (!search_choose(search, point, arrival)) {
        return SEARCH_NO_WAY;
    }
    bool is_only_way =
        arrival->join == search->source || search->mesh->triangles[arrival->join].is_dead_end;
    // A way not yet found costs at least its bound, less the distance on from here to the focus.
    float offset = (1 + SEARCH_GREED) * map_distance(point, search->request.focus);
    while (!is_only_way && search->heap.count > 0 &&
           heap_least_bound(&search->heap) - offset <
               (arrival->cost < max_cost ? arrival->cost : max_cost)) {
        if (search->work >= max_work) {
            return SEARCH_PAUSED;
        }
        if (search_round(search, arrival->join)) {
            search_choose(search, point, arrival);
        }
    }
    return arrival->cost < max_cost ? SEARCH_FOUND : SEARCH_NO_WAY;
}

int ty_search_corridor(const map_search *search, const search_arrival *arrival, int32_t *edges,
                       int capacity) {
    int count = 0;
    for (int32_t triangle = arrival->start; triangle != arrival->join && count < capacity;) {
        edges[count] = search_way_out(search->mesh, triangle);
        triangle = mesh_twin(search->mesh, edges[count++]) >> 2;
    }
    for (int32_t step = arrival->step; step != MESH_NONE && count < capacity;) {
        edges[count++] = search->steps[step].edge;
        step = search->steps[step].previous;
    }
    return count;
}
