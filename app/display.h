// The window or off-screen frame, and drawing a session and the interface into it.
#ifndef APP_DISPLAY_H
#define APP_DISPLAY_H

#include "app/director.h"
#include "engine/render/renderer.h"

/// All zero is closed.
typedef struct display {
    platform_t *platform;
    renderer_t *renderer;
    scene_t *scene;
} display_t;

/// Close it whether or not this succeeds.
bool display_open(display_t *display, const platform_def_t *def, ty_parallel threads,
                  problem_t *error);
void display_close(display_t *display);

void display_draw(display_t *display, const director_t *director, quality_t quality);
/// Saves what was last drawn.
bool display_save_png(display_t *display, const char *path, problem_t *error);

#endif
