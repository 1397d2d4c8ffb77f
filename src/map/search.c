// A* over a mesh's junctions, with exact lengths along the corridors between them.
//
// Each step carries the funnel of shortest ways to the edge that it crosses (Lee and Preparata,
// 1984), as a tree that all steps share. Its bound is the shortest way through that funnel to the
// focus, as in Polyanya (Cui, Harabor and Grastien, 2017). Only the first funnel to cross an edge
// goes on, which makes the search linear in the mesh and leaves its ways very nearly the shortest.
#include "map/search.h"

#include <string.h>

enum {
    SEARCH_ROUND_WORK = 4, // A step from the heap, over one along a corridor.
    SEARCH_STEPS_A_CORNER = 4,
    SEARCH_SPARE_STEPS = 16,
};

/// The way to a point through a funnel.
typedef struct search_way {
    int32_t bend;
    int side; // The chain that `bend` is on: 1 for the left, -1 for the right, 0 for the apex.
    float cost;
} search_way;

void ty_search_layout(map_search *search, ty_block *block, int corner_capacity) {
    search->step_capacity = SEARCH_STEPS_A_CORNER * (corner_capacity + SEARCH_SPARE_STEPS);
    size_t steps = (size_t)search->step_capacity;
    search->steps = ty_block_take_unset(block, steps, sizeof(search_step));
    search->heap = ty_block_take_unset(block, steps / 2, sizeof(uint64_t));
    search->taken =
        ty_block_take_unset(block, 4 * mesh_triangle_capacity(corner_capacity), sizeof(int32_t));
    search->cleared = 0;
}

static inline search_way search_through(const search_step *steps, search_funnel funnel,
                                        map_point point) {
    search_way way = {.bend = funnel.left, .side = 1};
    while (way.bend != funnel.apex &&
           map_turn(steps[steps[way.bend].bend].at, steps[way.bend].at, point) <= 0) {
        way.bend = steps[way.bend].bend;
    }
    if (way.bend == funnel.apex) {
        way.bend = funnel.right;
        while (way.bend != funnel.apex &&
               map_turn(steps[steps[way.bend].bend].at, steps[way.bend].at, point) >= 0) {
            way.bend = steps[way.bend].bend;
        }
        way.side = way.bend == funnel.apex ? 0 : -1;
    }
    way.cost = steps[way.bend].cost + map_distance(steps[way.bend].at, point);
    return way;
}

/// The step that has crossed a half-edge, or MESH_NONE.
static inline int32_t search_taken(const map_search *search, int32_t edge) {
    int32_t mark = search->taken[edge];
    return mark < search->step_count && search->steps[mark].edge == edge &&
                   search->steps[mark].bend != MESH_NONE
               ? mark
               : MESH_NONE;
}

/// Finds the way to a step's third vertex, and returns its side.
static inline int search_complete(map_search *search, search_step *step) {
    step->at = mesh_apex(search->mesh, step->edge);
    search_way way = search_through(search->steps, step->funnel, step->at);
    step->bend = way.bend;
    step->cost = way.cost;
    return way.side;
}

/// The funnel of one of the two sides by which a completed step can leave its triangle.
static inline search_funnel search_onward(const search_step *step, int32_t index, int side,
                                          int32_t exit) {
    search_funnel funnel = step->funnel;
    if (exit == mesh_next(step->edge)) {
        return (search_funnel){index, funnel.right, side < 0 ? step->bend : funnel.apex};
    }
    return (search_funnel){funnel.left, index, side > 0 ? step->bend : funnel.apex};
}

static float search_toll_at(const map_search *search, int32_t edge) {
    float cost = 0;
    for (int i = 0; i < search->toll_count; i++) {
        cost += search->tolls[i].edge == edge ? search->tolls[i].cost : 0;
    }
    return cost;
}

/// Adds a step, not yet completed, that leaves by `exit`. MESH_NONE if the body does not fit.
static inline int32_t search_add(map_search *search, int32_t previous, search_funnel funnel,
                                 int32_t exit) {
    float width = mesh_width(search->mesh, exit);
    if (width < search->request.width || search->step_count == search->step_capacity) {
        search->refused = width > search->refused ? width : search->refused;
        return MESH_NONE;
    }
    int32_t edge = mesh_twin(search->mesh, exit), lesser = map_min(edge, exit);
    float tolls = previous == MESH_NONE ? 0 : search->steps[previous].tolls;
    if (search->toll_filter >> (lesser & 63) & 1) {
        tolls += search_toll_at(search, lesser);
    }
    search->steps[search->step_count] = (search_step){
        .bend = MESH_NONE, .funnel = funnel, .edge = edge, .previous = previous, .tolls = tolls};
    return search->step_count++;
}

/// Whether a step is of no use: its edge has been crossed that way, or more cheaply the other way.
static inline bool search_is_beaten(const map_search *search, const search_step *step) {
    if (search_taken(search, step->edge) != MESH_NONE) {
        return true;
    }
    int32_t other = search_taken(search, mesh_twin(search->mesh, step->edge));
    if (other == MESH_NONE) {
        return false;
    }
    const search_step *steps = search->steps, *rival = &steps[other];
    float lead = step->tolls - rival->tolls;
    return steps[rival->funnel.right].cost <= steps[step->funnel.left].cost + lead &&
           steps[rival->funnel.left].cost <= steps[step->funnel.right].cost + lead;
}

static void search_push(map_search *search, int32_t index) {
    if (index == MESH_NONE || search_is_beaten(search, &search->steps[index]) ||
        search->heap_count == search->step_capacity / 2) {
        return;
    }
    const search_step *step = &search->steps[index];
    map_point left = search->steps[step->funnel.left].at, focus = search->request.focus;
    map_point right = search->steps[step->funnel.right].at;
    int64_t beyond = map_turn(left, right, focus);
    if (beyond < 0) {
        // A way that must come back over the edge is as long as one to the focus's mirror image.
        map_vector span = map_between(map_vector_of(left), map_vector_of(right));
        focus = map_point_near(map_along(map_vector_of(focus), map_left_of(span),
                                         -2 * (double)beyond / map_dot(span, span)));
    }
    float bound = search_through(search->steps, step->funnel, focus).cost + step->tolls;
    uint32_t bits;
    memcpy(&bits, &bound, sizeof bits);
    uint64_t entry = (uint64_t)bits << 32 | (uint32_t)index;
    int place = search->heap_count++;
    for (; place > 0 && entry < search->heap[(place - 1) / 2]; place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = entry;
}

static float search_least_bound(const map_search *search) {
    uint32_t bits = (uint32_t)(search->heap[0] >> 32);
    float bound;
    memcpy(&bound, &bits, sizeof bound);
    return bound;
}

static int32_t search_pop(map_search *search) {
    uint64_t *heap = search->heap, first = heap[0], last = heap[--search->heap_count];
    int place = 0;
    for (int child; (child = 2 * place + 1) < search->heap_count; place = child) {
        child += heap[child + 1] < heap[child];
        if (last <= heap[child]) {
            break;
        }
        heap[place] = heap[child];
    }
    heap[place] = last;
    return (int32_t)(uint32_t)first;
}

/// Takes a step, and those after it as far as the next junction. Returns whether one of them
/// entered `watched`.
static bool search_follow(map_search *search, int32_t index, int32_t watched) {
    bool has_entered = false;
    while (index != MESH_NONE && !search_is_beaten(search, &search->steps[index])) {
        search_step *step = &search->steps[index];
        int32_t edge = step->edge;
        int side = search_complete(search, step);
        search->taken[edge] = index;
        has_entered |= edge >> 2 == watched;
        const map_triangle *triangle = &search->mesh->triangles[edge >> 2];
        // Where a region is all one dead end, the way out of it depends on the edits.
        search->work += !triangle->is_dead_end;
        int ways = triangle->ways & ~(1 << (edge & 3));
        if (ways & (ways - 1)) {
            for (int32_t exit = mesh_next(edge); exit != edge; exit = mesh_next(exit)) {
                search_funnel funnel = search_onward(step, index, side, exit);
                search_push(search, search_add(search, index, funnel, exit));
            }
            break;
        }
        int32_t exit = (edge & ~3) + (ways >> 1);
        index = ways ? search_add(search, index, search_onward(step, index, side, exit), exit)
                     : MESH_NONE;
    }
    return has_entered;
}

/// The funnel of a side of the goal's triangle, whose vertices are the steps after the goal's own.
static search_funnel search_first_funnel(int32_t exit) {
    return (search_funnel){1 + (mesh_next(exit) & 3), 1 + (exit & 3), 0};
}

void ty_search_begin(map_search *search, const map_mesh *mesh, search_request request,
                     const search_toll *tolls, int toll_count) {
    int edges = 4 * mesh->triangle_count;
    if (search->cleared < edges) {
        memset(search->taken + search->cleared, 0,
               (size_t)(edges - search->cleared) * sizeof(int32_t));
        search->cleared = edges;
    }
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
    search->rounds = search->heap_count = search->work = 0;
    search->steps[0] = (search_step){.at = request.goal, .edge = MESH_NONE};
    for (int i = 0; i < 3; i++) {
        map_point at = mesh_start(mesh, 4 * search->source + i);
        search->steps[1 + i] =
            (search_step){.at = at, .cost = map_distance(request.goal, at), .edge = MESH_NONE};
    }
    search->step_count = 4;
    const map_triangle *source = &mesh->triangles[search->source];
    int32_t exit = mesh_first_side(mesh, search->source);
    for (int i = 0; i < 3; i++, exit = mesh_next(exit)) {
        if (source->ways >> (exit & 3) & 1) {
            int32_t first = search_add(search, MESH_NONE, search_first_funnel(exit), exit);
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
    return search_follow(search, search_pop(search), watched);
}

void ty_search_replay(map_search *search, int32_t rounds) {
    while (search->rounds < rounds && search->heap_count > 0) {
        search_round(search, MESH_NONE);
    }
}

/// The side by which a dead end is left.
static int32_t search_way_out(const map_mesh *mesh, int32_t triangle) {
    return 4 * triangle + (mesh->triangles[triangle].ways >> 1);
}

static bool search_has_entered(const map_search *search, int32_t triangle) {
    return triangle == search->source || search_taken(search, 4 * triangle) != MESH_NONE ||
           search_taken(search, 4 * triangle + 1) != MESH_NONE ||
           search_taken(search, 4 * triangle + 2) != MESH_NONE;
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
    search_funnel funnel = index == MESH_NONE ? (search_funnel){0} : steps[index].funnel;
    int side = index == MESH_NONE ? 0 : search_through(steps, funnel, steps[index].at).side;
    for (; climbed > 0; climbed--) {
        int32_t exit = mesh_twin(search->mesh, steps[search->step_capacity - climbed].previous);
        funnel = index == MESH_NONE ? search_first_funnel(exit)
                                    : search_onward(&steps[index], index, side, exit);
        index = search_add(search, index, funnel, exit);
        side = search_complete(search, &steps[index]);
    }
    search->step_count = kept;
    return search_through(steps, funnel, point).cost +
           (index == MESH_NONE ? 0 : steps[index].tolls);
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
        float cost = step == MESH_NONE ? FLT_MAX : search_descend(search, step, climbed, point);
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
    float offset = map_distance(point, search->request.focus);
    while (!is_only_way && search->heap_count > 0 &&
           search_least_bound(search) - offset <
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
