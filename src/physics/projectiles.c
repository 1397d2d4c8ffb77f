// The set of projectiles in flight.
#include "tiltyard/projectiles.h"

#include "base/save.h"
#include "physics/flight.h"

struct ty_projectiles {
    ty_handle_table table;
    ty_flight *flights; ///< In the handle table's order.
    ty_segment *segments;
    ty_hit *hits;
    int segment_count, hit_count;
};

ty_projectiles_def ty_projectiles_default(void) {
    return (ty_projectiles_def){.capacity = 256};
}

static void lay_out_projectiles(void *object, ty_block *block, const void *context) {
    const ty_projectiles_def *def = context;
    ty_projectiles *projectiles = object;
    size_t capacity = (size_t)def->capacity;
    projectiles->table = ty_handle_table_layout(block, def->capacity);
    projectiles->flights = ty_block_take(block, capacity, sizeof *projectiles->flights);
    projectiles->segments = ty_block_take(block, capacity, sizeof *projectiles->segments);
    projectiles->hits = ty_block_take(block, capacity, sizeof *projectiles->hits);
}

ty_status ty_projectiles_create(const ty_projectiles_def *def, ty_projectiles **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    return ty_create(lay_out_projectiles, def, def->allocator, &(ty_projectiles){0}, sizeof **out,
                     out);
}

void ty_projectiles_destroy(ty_projectiles *projectiles) {
    ty_destroy(projectiles);
}

ty_status ty_projectiles_add(ty_projectiles *projectiles, const ty_projectile *shot,
                             ty_handle *out) {
    ty_flight flight;
    ty_status status = projectiles ? ty_flight_begin(shot, &flight) : ty_fail_null();
    status = status.error ? status : ty_handle_table_add(&projectiles->table, out);
    if (!status.error) {
        projectiles->flights[projectiles->table.count - 1] = flight;
    }
    return status;
}

static ty_status find_flight(const ty_projectiles *projectiles, ty_handle handle, int *dense) {
    *dense = projectiles ? ty_handle_table_find(&projectiles->table, handle) : -1;
    return *dense >= 0 ? ty_ok() : projectiles ? ty_fail_stale() : ty_fail_null();
}

ty_status ty_projectiles_remove(ty_projectiles *projectiles, ty_handle handle) {
    int dense;
    ty_status status = find_flight(projectiles, handle, &dense);
    if (!status.error) {
        ty_handle_table_remove(&projectiles->table, handle.index);
        projectiles->flights[dense] = projectiles->flights[projectiles->table.count];
    }
    return status;
}

void ty_projectiles_clear(ty_projectiles *projectiles) {
    if (!projectiles) {
        return;
    }
    ty_handle_table_clear(&projectiles->table);
    projectiles->segment_count = 0;
    projectiles->hit_count = 0;
}

ty_status ty_projectiles_set_air(ty_projectiles *projectiles, ty_handle handle, ty_vec3 air) {
    int dense;
    ty_status status = find_flight(projectiles, handle, &dense);
    if (status.error) {
        return status;
    }
    if (!ty_vec3_in_world(air)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the air's velocity must be within 16,384");
    }
    projectiles->flights[dense].air = air;
    return ty_ok();
}

ty_status ty_projectiles_get(const ty_projectiles *projectiles, ty_handle handle, ty_vec3 *position,
                             ty_vec3 *velocity) {
    int dense;
    ty_status status = find_flight(projectiles, handle, &dense);
    if (status.error) {
        return status;
    }
    if (position) {
        *position = dvec3_to_float(projectiles->flights[dense].position);
    }
    if (velocity) {
        *velocity = dvec3_to_float(projectiles->flights[dense].velocity);
    }
    return ty_ok();
}

ty_status ty_projectiles_step_in(ty_projectiles *projectiles, float dt,
                                 const ty_flight_world *world) {
    if (!projectiles) {
        return ty_fail_null();
    }
    ty_status status = ty_is_duration(dt) ? ty_check_surfaces(world) : ty_fail_step();
    if (status.error) {
        return status;
    }
    projectiles->segment_count = projectiles->table.count;
    projectiles->hit_count = 0;
    for (int dense = 0; dense < projectiles->table.count; dense++) {
        ty_flight *flight = &projectiles->flights[dense];
        ty_segment *segment = &projectiles->segments[dense];
        ty_hit *hit = &projectiles->hits[projectiles->hit_count];
        segment->projectile = projectiles->table.handles[dense];
        segment->tag = flight->tag;
        segment->from = dvec3_to_float(flight->position);
        if (ty_flight_advance(flight, (double)dt, world, hit)) {
            hit->projectile = segment->projectile;
            projectiles->hit_count++;
        }
        segment->to = dvec3_to_float(flight->position);
    }
    for (int i = projectiles->hit_count - 1; i >= 0; i--) {
        ty_projectiles_remove(projectiles, projectiles->hits[i].projectile);
    }
    return ty_ok();
}

ty_status ty_projectiles_step(ty_projectiles *projectiles, float dt, const ty_surface *surfaces,
                              int count) {
    return ty_projectiles_step_in(projectiles, dt,
                                  &(ty_flight_world){.surfaces = surfaces, .surface_count = count});
}

ty_hit_span ty_projectiles_hits(const ty_projectiles *projectiles) {
    return projectiles ? (ty_hit_span){projectiles->hits, projectiles->hit_count}
                       : (ty_hit_span){0};
}

ty_segment_span ty_projectiles_segments(const ty_projectiles *projectiles) {
    return projectiles ? (ty_segment_span){projectiles->segments, projectiles->segment_count}
                       : (ty_segment_span){0};
}

static void describe_projectiles(ty_archive *archive, void *object) {
    ty_projectiles *projectiles = object;
    ty_flight *flights = projectiles->flights;
    const ty_range speed = TY_RANGE(-1e6, 1e6); // More than any flight gains inside the world.
    int count = ty_save_handles(archive, "handles", &projectiles->table).count;
    TY_SAVE_MEMBER(archive, "x", flights, position.x, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "y", flights, position.y, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "z", flights, position.z, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "velocity_x", flights, velocity.x, count, speed);
    TY_SAVE_MEMBER(archive, "velocity_y", flights, velocity.y, count, speed);
    TY_SAVE_MEMBER(archive, "velocity_z", flights, velocity.z, count, speed);
    TY_SAVE_MEMBER(archive, "life_left", flights, life_left, count, TY_RANGE(0, TY_MAX_LIFETIME));
    TY_SAVE_MEMBER(archive, "acceleration", flights, acceleration, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "air", flights, air, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "drag", flights, drag, count, TY_RANGE(0, TY_MAX_DRAG_PER_MASS));
    TY_SAVE_MEMBER(archive, "tag", flights, tag, count, TY_RANGE_ANY);
    TY_SAVE_MEMBER(archive, "side", flights, hits.side, count, TY_RANGE(0, TY_SIDE_ENEMIES));
    TY_SAVE_MEMBER(archive, "team", flights, hits.team, count, TY_RANGE_ANY);
    TY_SAVE_MEMBER(archive, "except", flights, hits.except, count, TY_RANGE_ANY);
    TY_SAVE_MEMBER(archive, "has_flown", flights, has_flown, count, TY_RANGE_ANY);
    if (archive->pass == TY_SAVE_LOAD) {
        projectiles->segment_count = projectiles->hit_count = 0;
    }
}

TY_DEFINE_SAVE(projectiles, "projectiles", 1)
