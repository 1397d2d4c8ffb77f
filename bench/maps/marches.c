// Crowds and companies that cross a map. Each army stands on the cells nearest to an end of a trip.
#include "bench/maps/grounds.h"
#include "bench/maps/recast.h"
#include "bench/support/bench.h"
#include "tests/library/map_referee.h"
#include "tiltyard/tiltyard.h"

#include <math.h>

enum {
    ARMY = 1000,
    HOST = 100000,
    COMPANIES = 10,
    FILES = 10,
    CROSSING_METRES = 120,
    HOST_METRES = 600,
    TICKS_A_SECOND = 60,
    TIMED_TICKS = 20 * TICKS_A_SECOND,
    TICKS_A_TURN = 100, ///< Each side takes this many in its turn.
    MAX_TICKS = 3600 * TICKS_A_SECOND,
    TICKS_A_CHECK = 6,
    EVENTS = 13, ///< An order, and then buildings that go up and come down in turn.
    TICKS_AN_EVENT = 30,
    EDIT_ROUNDS = 5,
};

static const float tick_seconds = 1.0f / TICKS_A_SECOND, max_overlap = 0.05f;

typedef struct field {
    const ground_t *ground;
    ty_map *map;
    ty_crowd *crowd;
    ARRAY(ty_vec2) starts, slots; ///< By unit.
    ty_company *companies[COMPANIES];
    int company_count;
} field_t;

static field_t open_field(const ground_t *ground, int capacity) {
    field_t field = {ground, ground_map(ground, 1)};
    ty_crowd_def def = ty_crowd_default();
    def.capacity = capacity;
    def.map = field.map;
    bench_check(ty_crowd_create(&def, &field.crowd));
    return field;
}

static void close_field(field_t *field) {
    for (int i = 0; i < field->company_count; i++) {
        ty_company_destroy(field->companies[i]);
    }
    ty_crowd_destroy(field->crowd);
    ty_map_destroy(field->map);
    ARRAY_FREE(&field->starts);
    ARRAY_FREE(&field->slots);
}

/// The trip whose walk is nearest to this length, of those with room for an army at both ends.
static trip_t find_trip(const ground_t *ground, double metres) {
    trip_t best = {.walk = HUGE_VAL};
    for (int i = 0; i < ground->trips.count; i++) {
        trip_t trip = ground->trips.items[i];
        if (fabs(trip.walk - metres) < fabs(best.walk - metres)) {
            walk_t there = walk_from(ground->grid, trip.from, ARMY);
            walk_t back = walk_from(ground->grid, trip.to, ARMY);
            best = there.count == ARMY && back.count == ARMY ? trip : best;
            ARRAY_FREE(&there);
            ARRAY_FREE(&back);
        }
    }
    bench_require(best.walk < HUGE_VAL, "a map has no trip with room for an army");
    return best;
}

/// Writes the centres of the `count` cells nearest to a point that are not among those before.
static void find_places(const ground_t *ground, ty_vec2 centre, ty_vec2 *places, int before,
                        int count) {
    walk_t walk = walk_from(ground->grid, centre, before + count);
    bench_require(walk.count == before + count, "a map has no room for its army");
    for (int i = 0, found = 0; found < count; i++) {
        ty_vec2 place = cell_centre(ground->grid, walk.items[i].index);
        bool is_free = true;
        for (int other = 0; other < before; other++) {
            is_free &= places[other].x != place.x || places[other].y != place.y;
        }
        places[before + found] = place;
        found += is_free;
    }
    ARRAY_FREE(&walk);
}

static void add_starts(field_t *field, ty_vec2 centre, int count) {
    int before = field->starts.count;
    ty_vec2 *added = ARRAY_EXTEND(&field->starts, count);
    find_places(field->ground, centre, added - before, before, count);
}

/// Gives the units from `first` on these places, with the least walking as the crow flies.
static void add_slots(field_t *field, int first, const ty_vec2 *places, int count) {
    ty_assignment_problem problem = {field->starts.items + first, count, places, count,
                                     TY_ASSIGN_FAST};
    int *chosen = malloc((size_t)count * sizeof *chosen);
    bench_check(ty_assign(&problem, NULL, chosen));
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&field->slots, places[chosen[i]]);
    }
    free(chosen);
}

static ty_handle enter(field_t *field, int unit, float radius) {
    ty_unit_def body = ty_unit_default();
    body.position = field->starts.items[unit];
    body.radius = radius;
    ty_handle handle;
    bench_check(ty_crowd_add(field->crowd, &body, &handle));
    return handle;
}

static void enter_and_send(field_t *field) {
    for (int i = 0; i < field->starts.count; i++) {
        bench_check(ty_crowd_send(field->crowd, enter(field, i, BODY_RADIUS), field->slots.items[i],
                                  (ty_vec2){0}));
    }
}

static field_t plan_crossing(const ground_t *ground, int count, double metres) {
    field_t field = open_field(ground, count);
    trip_t trip = find_trip(ground, metres);
    ty_vec2 *places = malloc((size_t)count * sizeof *places);
    add_starts(&field, trip.from, count);
    find_places(ground, trip.to, places, 0, count);
    add_slots(&field, 0, places, count);
    free(places);
    return field;
}

static double time_ticks(field_t *field, int ticks) {
    double start = bench_thread_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        bench_check(ty_crowd_step(field->crowd, tick_seconds));
    }
    return bench_thread_seconds() - start;
}

/// The mean distance of the units from where they started.
static double measure_progress(const field_t *field) {
    ty_crowd_view units = ty_crowd_units(field->crowd);
    double sum = 0;
    for (int i = 0; i < units.count; i++) {
        sum += (double)ty_vec2_distance((ty_vec2){units.x[i], units.z[i]},
                                        field->starts.items[units.ids[i]]);
    }
    return sum / units.count;
}

void time_crossings(ground_list_t grounds) {
    bench_table("Map | ns a unit and step | DetourCrowd | Ratio | 100x | Come, m | DetourCrowd's");
    for (const ground_t *ground = grounds.items; ground < grounds.items + grounds.count; ground++) {
        field_t field = plan_crossing(ground, ARMY, CROSSING_METRES);
        recast_map_t *peer = recast_create(ground->grid);
        enter_and_send(&field);
        recast_send(peer, field.starts.items, field.slots.items, ARMY, ty_unit_default());
        double ours = 0, theirs = 0, come = 0;
        for (int turn = 0; turn < TIMED_TICKS / TICKS_A_TURN; turn++) {
            ours += time_ticks(&field, TICKS_A_TURN);
            double start = bench_thread_seconds();
            for (int tick = 0; tick < TICKS_A_TURN; tick++) {
                recast_step(peer, tick_seconds);
            }
            theirs += bench_thread_seconds() - start;
        }
        for (int i = 0; i < ARMY; i++) {
            come +=
                (double)ty_vec2_distance(recast_position(peer, i), field.starts.items[i]) / ARMY;
        }
        bench_row("%s | %.1f | %.0f | %.0f | %s | %.1f | %.1f", ground->name,
                  ours * 1e9 / ARMY / TIMED_TICKS, theirs * 1e9 / ARMY / TIMED_TICKS, theirs / ours,
                  bench_verdict(theirs >= 100 * ours), measure_progress(&field), come);
        recast_destroy(peer);
        close_field(&field);
    }
}

void time_scale(ground_list_t grounds) {
    const ground_t *largest = grounds.items;
    for (const ground_t *ground = largest; ground < grounds.items + grounds.count; ground++) {
        bool is_larger =
            ground->grid.columns * ground->grid.rows > largest->grid.columns * largest->grid.rows;
        largest = is_larger ? ground : largest;
    }
    bench_table("Map | Units | ns a unit and step | Over that of 1,000 | 2x | Come, m");
    double first = 0;
    for (int count = ARMY; count <= HOST; count *= HOST / ARMY) {
        field_t field = plan_crossing(largest, count, HOST_METRES);
        enter_and_send(&field);
        double cost = time_ticks(&field, TIMED_TICKS) / count / TIMED_TICKS;
        first = count == ARMY ? cost : first;
        bench_row("%s | %d | %.1f | %.2f | %s | %.1f", largest->name, count, cost * 1e9,
                  cost / first, bench_verdict(cost <= 2 * first), measure_progress(&field));
        close_field(&field);
    }
}

/// Plays the events once, and keeps the least time that each tick has taken.
static void play_events(const ground_t *ground, double *ticks) {
    field_t field = plan_crossing(ground, ARMY, CROSSING_METRES);
    ty_handle units[ARMY], building = {0};
    for (int i = 0; i < ARMY; i++) {
        units[i] = enter(&field, i, i % 100 == 99 ? 1 : 0.25f + 0.05f * (float)(i % 5));
    }
    time_ticks(&field, TICKS_AN_EVENT);
    trip_t trip = find_trip(ground, CROSSING_METRES);
    for (int tick = 0; tick < EVENTS * TICKS_AN_EVENT; tick++) {
        int event = tick % TICKS_AN_EVENT ? -1 : tick / TICKS_AN_EVENT;
        double start = bench_thread_seconds();
        for (int i = 0; event == 0 && i < ARMY; i++) {
            bench_check(ty_crowd_send(field.crowd, units[i], field.slots.items[i], (ty_vec2){0}));
        }
        if (event > 0 && event % 2) {
            building =
                add_building(field.map, ty_vec2_lerp(trip.from, trip.to, (float)event / EVENTS));
        } else if (event > 0) {
            bench_check(ty_map_remove(field.map, building));
        }
        bench_check(ty_crowd_step(field.crowd, tick_seconds));
        double seconds = bench_thread_seconds() - start;
        ticks[tick] = ticks[tick] > 0 ? fmin(ticks[tick], seconds) : seconds;
    }
    close_field(&field);
}

void time_edits(ground_list_t grounds) {
    bench_table("Map | Median tick, ms | Worst after an order | A building goes up | Comes down | "
                "A Recast tile | Verdict");
    for (const ground_t *ground = grounds.items; ground < grounds.items + grounds.count; ground++) {
        double ticks[EVENTS * TICKS_AN_EVENT] = {0}, worst[3] = {0};
        for (int round = 0; round < EDIT_ROUNDS; round++) {
            play_events(ground, ticks);
        }
        for (int tick = 0; tick < TY_COUNT_OF(ticks); tick++) {
            int event = tick / TICKS_AN_EVENT, kind = event == 0 ? 0 : 2 - event % 2;
            worst[kind] = fmax(worst[kind], ticks[tick]);
        }
        recast_map_t *peer = recast_create(ground->grid);
        double tile = recast_time_tile(peer), median = bench_median(ticks, TY_COUNT_OF(ticks));
        bench_row("%s | %.2f | %.2f | %.2f | %.2f | %.2f | %s", ground->name, median * 1e3,
                  worst[0] * 1e3, worst[1] * 1e3, worst[2] * 1e3, tile * 1e3,
                  bench_verdict(fmax(worst[0], fmax(worst[1], worst[2])) <= median + tile));
        recast_destroy(peer);
    }
}

/// Each company starts as a heap at one end of a trip of its own.
static field_t plan_companies(const ground_t *ground) {
    const int members = ARMY / COMPANIES;
    field_t field = open_field(ground, ARMY);
    ty_vec2 slots[ARMY / COMPANIES];
    for (int i = 0; i < members; i++) {
        int file = i % FILES, rank = i / FILES;
        slots[i] = (ty_vec2){(float)file - (FILES - 1) / 2.0f, (float)rank - (FILES - 1) / 2.0f};
    }
    for (; field.company_count < COMPANIES; field.company_count++) {
        trip_t trip = find_trip(ground, CROSSING_METRES + 10 * field.company_count);
        ty_company_def def = ty_company_default();
        def.crowd = field.crowd;
        def.capacity = members;
        def.frame.position = trip.from;
        ty_company **company = &field.companies[field.company_count];
        bench_check(ty_company_create(&def, company));
        add_starts(&field, trip.from, members);
        for (int i = field.starts.count - members; i < field.starts.count; i++) {
            bench_check(ty_company_enlist(*company, enter(&field, i, BODY_RADIUS)));
        }
        bench_check(ty_company_form(*company, slots, members, TY_MATCH_NEAREST));
        bench_check(ty_company_order(*company, (ty_frame){trip.to}));
    }
    return field;
}

static field_t plan_trade(const ground_t *ground) {
    const int half = ARMY / 2;
    field_t field = open_field(ground, ARMY);
    trip_t trip = find_trip(ground, CROSSING_METRES);
    add_starts(&field, trip.from, half);
    add_starts(&field, trip.to, half);
    add_slots(&field, 0, field.starts.items + half, half);
    add_slots(&field, half, field.starts.items, half);
    return field;
}

/// The deepest that a body is in a wall, as a share of its width.
static double measure_trespass(const field_t *field) {
    map_referee_t referee = {.grid = field->ground->grid};
    ty_crowd_view units = ty_crowd_units(field->crowd);
    double room = (double)BODY_RADIUS;
    for (int i = 0; i < units.count; i++) {
        ty_vec2 at = {units.x[i], units.z[i]};
        room = referee_clearance(&referee, at, at, room);
    }
    return ((double)BODY_RADIUS - room) / (2 * (double)BODY_RADIUS);
}

static void check_march(field_t *field, const char *scene) {
    double overlap = 0, trespass = 0;
    int tick = 0;
    for (bool is_busy = true; is_busy && tick < MAX_TICKS; tick++) {
        for (int i = 0; i < field->company_count; i++) {
            bench_check(ty_company_step(field->companies[i], tick_seconds));
        }
        bench_check(ty_crowd_step(field->crowd, tick_seconds));
        if (tick % TICKS_A_CHECK == 0) {
            overlap = fmax(overlap, (double)ty_crowd_worst_overlap(field->crowd));
            trespass = fmax(trespass, measure_trespass(field));
            is_busy = ty_crowd_inspect(field->crowd).moving > 0;
            for (int i = 0; i < field->company_count && !is_busy; i++) {
                ty_company_report report = ty_company_inspect(field->companies[i]);
                is_busy = report.marching || report.matching;
            }
        }
    }
    int arrived = ty_crowd_inspect(field->crowd).arrived;
    bench_row("%s | %s | %d | %.0f | %.1f%% | %.1f%% | %s", field->ground->name, scene, arrived,
              (double)tick / TICKS_A_SECOND, 100 * overlap, 100 * trespass,
              bench_verdict(tick < MAX_TICKS && arrived == ARMY &&
                            fmax(overlap, trespass) < (double)max_overlap));
    close_field(field);
}

void check_armies(ground_list_t grounds) {
    bench_table("Map | Scene | Arrived of 1,000 | At rest, s | Worst overlap | Deepest in a wall | "
                "Verdict");
    for (const ground_t *ground = grounds.items; ground < grounds.items + grounds.count; ground++) {
        field_t field = plan_crossing(ground, ARMY, CROSSING_METRES);
        enter_and_send(&field);
        check_march(&field, "an army crosses");
        field = plan_trade(ground);
        enter_and_send(&field);
        check_march(&field, "two trade ends");
        field = plan_companies(ground);
        check_march(&field, "ten companies");
    }
}
