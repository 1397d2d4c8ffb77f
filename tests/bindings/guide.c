// The programs of the C# and TypeScript guides, in C. Theirs must print what this does.
#include <tiltyard/tiltyard.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const float dt = 1.0f / 60;

static void require(ty_status status) {
    if (status.error) {
        puts(status.message);
        exit(1);
    }
}

static void pickup(void) {
    ty_animator_def animator_def = ty_animator_default();
    animator_def.clips =
        &(ty_clip){.length = 0.5f, .markers = &(ty_marker){.time = 0.3f}, .marker_count = 1};
    animator_def.clip_count = 1;
    ty_triggers_def triggers_def = ty_triggers_default();
    ty_animator *animator;
    ty_triggers *triggers;
    require(ty_animator_create(&animator_def, &animator));
    require(ty_triggers_create(&triggers_def, &triggers));
    ty_trigger shapes[] = {ty_trigger_sphere((ty_vec3){0, 1, 0}, 0.5f),
                           ty_trigger_sphere((ty_vec3){0, 1, -2}, 0.25f)};
    ty_handle hand, ball;
    require(ty_triggers_add(triggers, &shapes[0], &hand));
    require(ty_triggers_add(triggers, &shapes[1], &ball));
    require(ty_animator_play(animator, 0, 0, 0));
    bool in_reach = false;
    for (int tick = 1; tick <= 30; tick++) {
        require(ty_triggers_move(triggers, hand, (ty_vec3){0, 1, (float)-tick / 10}));
        require(ty_triggers_step(triggers));
        ty_trigger_event_span touches = ty_triggers_events(triggers);
        in_reach = touches.count > 0 ? touches.items[touches.count - 1].enter : in_reach;
        require(ty_animator_step(animator, dt));
        if (ty_animator_events(animator).count > 0 && in_reach) {
            require(ty_triggers_remove(triggers, ball));
            printf("picked up on tick %d\n", tick);
        }
    }
    printf("hash %" PRIx64 "\n", ty_triggers_hash(triggers));
    ty_triggers_destroy(triggers);
    ty_animator_destroy(animator);
}

static void arrow(void) {
    const ty_wind wind = {.mean = {3, 0, 0}, .gust = {1, 0, 0}, .period = 2, .seed = 1};
    const ty_surface target = {.centre = {0, 1.3f, -70}, .normal = {0, 0, 1}, .radius = 0.61f};
    ty_projectile shot = ty_projectile_default();
    shot.position = (ty_vec3){0, 1.6f, 0};
    shot.mass = 0.02f;
    shot.drag = 2.4e-5f;
    shot.air = wind.mean;
    require(ty_projectile_aim(&shot, target.centre, 57, TY_ARC_LOW, &shot.velocity));
    ty_projectiles_def def = ty_projectiles_default();
    ty_projectiles *arrows;
    ty_handle handle;
    require(ty_projectiles_create(&def, &arrows));
    require(ty_projectiles_add(arrows, &shot, &handle));
    for (int tick = 0; ty_projectiles_hits(arrows).count == 0; tick++) {
        require(ty_projectiles_set_air(arrows, handle, ty_wind_at(&wind, (float)tick / 60)));
        require(ty_projectiles_step(arrows, dt, &target, 1));
    }
    printf("%.0f mm from the centre\n",
           1000 * (double)ty_vec3_length(ty_projectiles_hits(arrows).items[0].offset));
    printf("hash %" PRIx64 "\n", ty_projectiles_hash(arrows));
    ty_projectiles_destroy(arrows);
}

static void march(void) {
    enum {
        SOLDIERS = 25
    };
    ty_crowd_def crowd_def = ty_crowd_default();
    crowd_def.capacity = 100;
    ty_company_def company_def = ty_company_default();
    ty_company *company;
    require(ty_crowd_create(&crowd_def, &company_def.crowd));
    require(ty_company_create(&company_def, &company));
    ty_crowd *crowd = company_def.crowd;
    ty_formation formation = ty_formation_default();
    ty_vec2 slots[SOLDIERS];
    require(ty_formation_slots(&formation, SOLDIERS, slots));
    for (int i = 0; i < SOLDIERS; i++) {
        ty_unit_def unit = ty_unit_default();
        unit.position = slots[i];
        ty_handle handle;
        require(ty_crowd_add(crowd, &unit, &handle));
        require(ty_company_enlist(company, handle));
    }
    formation.shape = TY_SHAPE_WEDGE;
    formation.wedge.depth = 5;
    require(ty_formation_slots(&formation, SOLDIERS, slots));
    require(ty_company_form(company, slots, SOLDIERS, TY_MATCH_NEAREST));
    require(ty_company_order(company, (ty_frame){.position = {0, -20}, .facing = {1, 0}}));
    for (int tick = 0; tick < 1200; tick++) {
        require(ty_company_step(company, dt));
        require(ty_crowd_step(crowd, dt));
    }
    ty_crowd_view units = ty_crowd_units(crowd);
    double depth = 0;
    for (int i = 0; i < units.count; i++) {
        depth -= (double)units.z[i] / units.count;
    }
    printf("%d in place, %.0f m on\n", ty_crowd_inspect(crowd).arrived, depth);
    printf("hash %" PRIx64 "\n", ty_crowd_hash(crowd));
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
}

static void detour(void) {
    ty_map_def def = ty_map_default();
    def.columns = def.rows = 20;
    ty_map *map;
    require(ty_map_create(&def, &map));
    require(ty_map_set_cells(map, (ty_cell_box){10, 0, 1, 15}, (uint8_t[15]){0}));
    ty_route route;
    require(ty_map_route(map, (ty_vec2){5, 5}, (ty_vec2){15, 5}, 0.3f, &route));
    printf("%.0f m round the wall\n", (double)route.length);
    ty_map_destroy(map);
}

int main(void) {
    pickup();
    arrow();
    march();
    detour();
    return 0;
}
