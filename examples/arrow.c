// Two arrows at a target 70 m off in a gusty crosswind. Only the second allows for the wind.
#include <tiltyard/tiltyard.h>

#include <math.h>
#include <stdio.h>

static const ty_wind wind = {.mean = {3, 0, 0}, .gust = {1, 0, 0}, .period = 2, .seed = 1};
static const ty_surface surfaces[] = {
    {.centre = {0, 1.3f, -70}, .normal = {0, 0, 1}, .radius = 0.61f},
    {.normal = {0, 1, 0}, .radius = INFINITY},
};

/// Returns whether it hit the target.
static bool shoot(ty_projectiles *arrows, ty_vec3 expected_wind) {
    ty_projectile arrow = ty_projectile_default();
    arrow.position = (ty_vec3){0, 1.6f, 0};
    arrow.mass = 0.0197f;
    arrow.drag = 2.4e-5f;
    arrow.air = expected_wind;
    ty_handle handle;
    if (ty_projectile_aim(&arrow, surfaces[0].centre, 57, TY_ARC_LOW, &arrow.velocity).error ||
        ty_projectiles_add(arrows, &arrow, &handle).error) {
        return false;
    }
    for (int tick = 0;; tick++) {
        ty_projectiles_set_air(arrows, handle, ty_wind_at(&wind, (float)tick / 60));
        ty_projectiles_step(arrows, 1.0f / 60, surfaces, 2);
        ty_hit_span hits = ty_projectiles_hits(arrows);
        if (hits.count > 0) {
            printf("%+.0f mm to the right\n", 1000 * (double)hits.items[0].offset.x);
            return hits.items[0].surface == 0;
        }
    }
}

int main(void) {
    ty_projectiles_def def = ty_projectiles_default();
    ty_projectiles *arrows;
    if (ty_projectiles_create(&def, &arrows).error) {
        return 1;
    }
    bool both_hit = shoot(arrows, (ty_vec3){0, 0, 0}) && shoot(arrows, wind.mean);
    ty_projectiles_destroy(arrows);
    return !both_hit;
}
