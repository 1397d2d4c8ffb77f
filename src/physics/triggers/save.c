// Saving a set of triggers. Which shapes sleep changes no event, so all are awake after a load.
#include "base/save.h"
#include "physics/triggers/world.h"

/// The `count` bodies for which `present` is not 0.
static void describe_shapes(ty_archive *archive, ty_body *bodies, int count,
                            const ty_column *present) {
    const ty_range size = TY_RANGE(0, TY_WORLD_LIMIT);
    TY_SAVE_MEMBER(archive, "position", bodies, from, count, TY_RANGE_WORLD, .where = present);
    TY_SAVE_MEMBER(archive, "radius", bodies, radius, count, size, .where = present);
    TY_SAVE_MEMBER(archive, "half_height", bodies, half_height, count,
                   TY_RANGE(0, TY_WORLD_LIMIT / 2), .where = present);
    TY_SAVE_MEMBER(archive, "cylinder", bodies, cylinder, count, TY_RANGE_ANY, .where = present);
    TY_SAVE_MEMBER(archive, "layers", bodies, layers, count, TY_RANGE_ANY, .where = present);
    TY_SAVE_MEMBER(archive, "mask", bodies, mask, count, TY_RANGE_ANY, .where = present);
    TY_SAVE_MEMBER(archive, "tag", bodies, tag, count, TY_RANGE_ANY, .where = present);
}

static void rebuild_body(ty_triggers *triggers, ty_body *body, bool teleported) {
    ty_triggers_fit_bound(triggers, body);
    body->outer_radius = body->generation ? body->outer_radius : TY_NO_RADIUS;
    body->inner_radius = teleported ? TY_NO_RADIUS : ty_body_inner_radius(body);
}

/// The set's bodies or the backlog's, with their snapshots. Returns the generations.
static ty_column describe_bodies(ty_archive *archive, ty_triggers *triggers, ty_body *bodies,
                                 int count) {
    ty_body *snapshots = bodies + triggers->table.capacity;
    if (archive->pass == TY_SAVE_LOAD) {
        memset(bodies, 0, (size_t)count * sizeof *bodies);
    }
    ty_column live = TY_SAVE_MEMBER(archive, "generation", bodies, generation, count, TY_RANGE_ANY);
    describe_shapes(archive, bodies, count, &live);
    TY_SAVE_MEMBER(archive, "destination", bodies, to, count, TY_RANGE_WORLD, .where = &live);
    // Only its sign lasts: it is negative after a teleport.
    TY_SAVE_MEMBER(archive, "inner_radius", bodies, inner_radius, count, TY_RANGE_FINITE,
                   .where = &live);
    ty_column kept =
        TY_SAVE_MEMBER(archive, "has_snapshot", bodies, has_snapshot, count, TY_RANGE_ANY);
    uint64_t outer = ty_save_enter(archive, "snapshot", 0);
    TY_SAVE_MEMBER(archive, "generation", snapshots, generation, count, TY_RANGE(1, UINT32_MAX),
                   .where = &kept);
    describe_shapes(archive, snapshots, count, &kept);
    archive->scope = outer;

    for (int i = 0; archive->pass == TY_SAVE_LOAD && i < count; i++) {
        ty_body *body = &bodies[i];
        rebuild_body(triggers, body, ty_body_teleported(body) || body->has_snapshot);
        if (body->has_snapshot) {
            snapshots[i].to = snapshots[i].from;
            rebuild_body(triggers, &snapshots[i], true);
        }
    }
    return live;
}

static void describe_backlog(ty_archive *archive, ty_triggers *triggers) {
    uint64_t outer = ty_save_enter(archive, "backlog", 0);
    ty_backlog *backlog = &triggers->backlog;
    int count = ty_save_count(archive, "count", &backlog->count, triggers->table.capacity);
    if (count > 0) {
        TY_SAVE_VALUE(archive, "fraction", backlog->last.fraction, TY_RANGE(-1, 1));
        TY_SAVE_VALUE(archive, "enter", backlog->last.enter, TY_RANGE_ANY);
        TY_SAVE_VALUE(archive, "a", backlog->last.a, TY_RANGE_ANY);
        TY_SAVE_VALUE(archive, "b", backlog->last.b, TY_RANGE_ANY);
        describe_bodies(archive, triggers, backlog->bodies, count);
    }
    archive->scope = outer;
}

static void wake_all(ty_triggers *triggers) {
    triggers->awake_count = ty_triggers_list_bodies(triggers, triggers->bodies,
                                                    triggers->table.issued, triggers->awake_ids);
    for (int i = 0; i < triggers->awake_count; i++) {
        ty_body *body = &triggers->bodies[triggers->awake_ids[i]];
        body->awake = body->changed = true;
    }
    triggers->needs_pruning = true;
}

static void describe_triggers(ty_archive *archive, void *object) {
    ty_triggers *triggers = object;
    if (archive->pass == TY_SAVE_LOAD) {
        ty_triggers_clear(triggers);
    }
    ty_saved_handles handles = ty_save_handles(archive, "handles", &triggers->table);
    ty_column generations = describe_bodies(archive, triggers, triggers->bodies, handles.issued);
    for (int i = 0; ty_save_checking(archive) && i < handles.issued; i++) {
        bool live = ty_column_int(handles.dense, i) < handles.count;
        ty_save_require(archive, ty_column_int(generations, i) ==
                                     (live ? ty_column_int(handles.generations, i) : 0));
    }
    describe_backlog(archive, triggers);
    if (archive->pass == TY_SAVE_LOAD) {
        wake_all(triggers);
    }
}

TY_DEFINE_SAVE(triggers, "triggers", 1)
