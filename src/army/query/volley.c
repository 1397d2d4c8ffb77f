// Projectiles against a crowd's bodies and a map's ground, one short chord of a flight at a time.
#include "army/crowd/state.h"
#include "physics/flight.h"
#include "tiltyard/map.h"
#include "tiltyard/math.h"

static const float default_unit_height = 1.8f;

typedef struct volley_chord {
    const ty_targets *targets;
    float from_y, to_y;
} volley_chord;

/// A body is an upright cylinder that stands on the ground under its centre.
static float chord_at_unit(const tree_query *query, const ty_crowd *crowd, int place) {
    const volley_chord *chord = query->context;
    const ty_targets *targets = chord->targets;
    time_interval shares = ty_tree_cast_interval(query, crowd, place);
    if (shares.begin > shares.end) {
        return INFINITY;
    }
    const unit_tree *tree = &crowd->tree;
    float base = ty_map_height(targets->map, (ty_vec2){tree->x[place], tree->z[place]});
    double half =
        (double)(targets->heights ? targets->heights[tree->ids[place]] : targets->height) / 2;
    dvec3 start = {0, (double)chord->from_y - (double)base - half, 0};
    dvec3 move = {0, (double)chord->to_y - (double)chord->from_y, 0};
    shares = clip_to_radius(shares, start, move, half);
    return half > 0 && shares.begin <= shares.end ? (float)shares.begin : INFINITY;
}

static ty_found_unit first_unit(const ty_targets *targets, ty_unit_filter filter, ty_vec3 from,
                                ty_vec3 to) {
    ty_found_unit found = {0};
    bool overhead = !targets->map && !targets->heights && fminf(from.y, to.y) > targets->height;
    if (targets->crowd && !overhead) {
        tree_query query =
            ty_tree_cast_query(ty_vec3_to_ground(from), ty_vec3_to_ground(to), 0, filter);
        query.measure = chord_at_unit;
        query.context = &(volley_chord){targets, from.y, to.y};
        ty_tree_search(targets->crowd, query, &found, 1);
    }
    return found;
}

static ty_chord_hit test_chord(const void *context, ty_flight *flight, ty_vec3 from, ty_vec3 to) {
    const ty_targets *targets = context;
    // A shot that starts inside a body is taken to be that unit's own.
    if (!flight->has_flown && !flight->hits.except.generation &&
        flight->hits.side != TY_SIDE_ENEMIES) {
        flight->hits.except = first_unit(targets, flight->hits, from, from).unit;
    }
    ty_chord_hit hit = {.surface = TY_NO_SURFACE};
    if (targets->map && ty_map_hits_ground(targets->map, from, to, &hit.share)) {
        hit.surface = TY_HIT_GROUND;
    }
    ty_found_unit found = first_unit(targets, flight->hits, from, to);
    if (found.unit.generation && (hit.surface == TY_NO_SURFACE || found.distance <= hit.share)) {
        hit = (ty_chord_hit){.surface = TY_HIT_UNIT, .share = found.distance, .unit = found.unit};
        int index = crowd_index_of(targets->crowd, found.unit);
        ty_vec2 feet = crowd_position(targets->crowd, index);
        hit.origin = ty_vec3_from_ground(feet, ty_map_height(targets->map, feet));
    }
    return hit;
}

/// Checks the targets, and fills in their default height.
static ty_status resolve_targets(const ty_targets *given, ty_targets *targets,
                                 ty_flight_world *world) {
    if (!given || !(given->height >= 0 && given->height <= TY_WORLD_LIMIT)) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "the targets must not be null, and need a height from 0 to 16,384 m");
    }
    *targets = *given;
    targets->height = given->height > 0 ? given->height : default_unit_height;
    *world = (ty_flight_world){given->surfaces, given->surface_count, test_chord, targets};
    return ty_ok();
}

ty_status ty_projectiles_step_among(ty_projectiles *projectiles, float dt,
                                    const ty_targets *targets) {
    ty_targets resolved;
    ty_flight_world world;
    ty_status status = resolve_targets(targets, &resolved, &world);
    return status.error ? status : ty_projectiles_step_in(projectiles, dt, &world);
}

ty_status ty_projectile_trace_among(const ty_projectile *shot, const ty_targets *targets,
                                    ty_hit *out) {
    ty_targets resolved;
    ty_flight_world world;
    ty_status status = resolve_targets(targets, &resolved, &world);
    return status.error ? status : ty_projectile_trace_in(shot, &world, out);
}
