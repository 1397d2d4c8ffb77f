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
    ty_allocator allocator;
    void *memory;
};

ty_projectiles_def ty_projectiles_default(void) {
    return (ty_projectiles_def){.capacity = 256};
}

static ty_projectiles *lay_out_projectiles(ty_block *block, const ty_projectiles_def *def) {
    size_t capacity = (size_t)def->capacity;
    ty_projectiles *object = ty_block_take(block, 1, sizeof *object);
    ty_projectiles set = {.allocator = def->allocator, .memory = block->memory};
    set.table = ty_handle_table_layout(block, def->capacity);
    set.flights = ty_block_take(block, capacity, sizeof *set.flights);
    set.segments = ty_block_take(block, capacity, sizeof *set.segments);
    set.hits = ty_block_take(block, capacity, sizeof *set.hits);
    if (object) {
        *object = set;
    }
    return object;
}

ty_status ty_projectiles_create(const ty_projectiles_def *def, ty_projectiles **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    ty_block block = {0};
    lay_out_projectiles(&block, def);
    ty_status status = ty_block_allocate(&block, def->allocator);
    if (!status.error) {
        *out = lay_out_projectiles(&block, def);
    }
    return status;
}

void ty_projectiles_destroy(ty_projectiles *projectiles) {
    if (projectiles) {
        ty_release(projectiles->allocator, projectiles->memory);
    }
}

ty_status ty_projectiles_add(ty_projectiles *projectiles, const ty_projectile *shot,
                             ty_handle *out) {
    if (!projectiles) {
        return ty_fail_null();
    }
    ty_flight flight;
    ty_status status = ty_flight_begin(shot, &flight);
    status = status.error ? status : ty_handle_table_add(&projectiles->table, out);
    if (!status.error) {
        projectiles->flights[projectiles->table.count - 1] = flight;
    }
    return status;
}

static void drop_projectile(ty_projectiles *projectiles, int dense) {
    ty_handle_table_remove(&projectiles->table, projectiles->table.handles[dense].index);
    projectiles->flights[dense] = projectiles->flights[projectiles->table.count];
}

ty_status ty_projectiles_remove(ty_projectiles *projectiles, ty_handle handle) {
    if (!projectiles) {
        return ty_fail_null();
    }
    int dense = ty_handle_table_find(&projectiles->table, handle);
    if (dense < 0) {
        return ty_fail_stale();
    }
    drop_projectile(projectiles, dense);
    return ty_ok();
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
    if (!projectiles) {
        return ty_fail_null();
    }
    int dense = ty_handle_table_find(&projectiles->table, handle);
    if (dense < 0) {
        return ty_fail_stale();
    }
    if (!ty_vec3_in_world(air)) {
        return ty_fail(TY_ERROR_ARGUMENT, "the air's velocity must be within 16,384");
    }
    projectiles->flights[dense].air = air;
    return ty_ok();
}

ty_status ty_projectiles_get(const ty_projectiles *projectiles, ty_handle handle, ty_vec3 *position,
                             ty_vec3 *velocity) {
    if (!projectiles) {
        return ty_fail_null();
    }
    int dense = ty_handle_table_find(&projectiles->table, handle);
    if (dense < 0) {
        return ty_fail_stale();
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
