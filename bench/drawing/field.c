// The benchmark's field: FIELD_FIGURES marching soldiers, all in view, under a sun with shadows.
// Draws FIELD_FRAMES frames at FIELD_QUALITY (0 to 2), and prints the microsecond at which each is
// finished. With FIELD_WIDTH and FIELD_HEIGHT it draws off-screen, and otherwise in a window.
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/platform/platform.h"
#include "engine/platform/system.h"
#include "engine/render/renderer.h"
#include "tools/threads.h"

#include <stdlib.h>

// The same as in godot/field.gd.
static const float spacing = 1.2f, least_side = 8, view_degrees = 40, distance_per_side = 1.45f;
static const float sway = 0.5f;

static int setting(const char *name) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

static void march(scene_t *scene, army_soldier_t *soldiers, int count, int frame) {
    int files = (int)ceilf(sqrtf((float)count));
    float side = fmaxf((float)files * spacing, least_side), middle = (float)(files - 1) / 2;
    float time = (float)frame / 60, advance = sway * sinf((float)frame / 10);
    for (int i = 0; i < count; i++) {
        int file = i % files, rank = i / files;
        soldiers[i] = (army_soldier_t){.position = {((float)file - middle) * spacing,
                                                    ((float)rank - middle) * spacing + advance},
                                       .facing = {0, 1},
                                       .phase = 2 * time,
                                       .walking = 1};
    }
    scene->camera = camera_orbit(V3(0, 0, side * 0.1f), 0, TY_PI / 4, side * distance_per_side,
                                 glm_rad(view_degrees), scene_viewport(scene));
    scenery_plain_field(scene, V3(0, 0, 0), side, time);
    scene_add_army(scene, (army_t){.type = &soldier_type,
                                   .soldiers = soldiers,
                                   .count = count,
                                   .tint = HEX(PAINT_BLUE)});
}

int main(void) {
    const char *cause = "cannot start";
    int count = setting("FIELD_FIGURES"), frames = setting("FIELD_FRAMES");
    int width = setting("FIELD_WIDTH"), height = setting("FIELD_HEIGHT");
    platform_def_t def = width ? (platform_def_t){width, height, .offscreen = true}
                               : (platform_def_t){.width = 1280, .height = 720};
    platform_t *window = platform_open(&def, &cause);
    renderer_t *renderer = window ? renderer_create(openmp_threads(0)) : NULL;
    scene_t *scene = scene_create();
    army_soldier_t *soldiers = calloc((size_t)count + 1, sizeof *soldiers);
    bool started = renderer && scene && soldiers;
    for (int frame = 0; started && frame < frames; frame++) {
        frame_size_t size = platform_size(window);
        scene_begin(scene, size.width, size.height, (quality_t)setting("FIELD_QUALITY"));
        march(scene, soldiers, count, frame);
        renderer_draw(renderer, scene, NULL);
        platform_present(window);
        renderer_finish(renderer);
        fprintf(stderr, "frame %lld\n", (long long)(system_nanoseconds() / 1000));
    }
    if (!started) {
        fprintf(stderr, "%s\n", cause);
    }
    free(soldiers);
    scene_destroy(scene);
    renderer_destroy(renderer);
    platform_close(window);
    return !started;
}
