// Making a frame.
#include "app/display.h"

#include "app/podium.h"
#include "art/daylight.h"
#include "engine/ui/host.h"
#include "formats/output_file.h"

bool display_open(display_t *display, const platform_def_t *def, ty_parallel threads,
                  problem_t *error) {
    const char *cause = NULL;
    display->platform = platform_open(def, &cause);
    if (!display->platform) {
        return failure(error, "%s", cause);
    }
    display->renderer = renderer_create(threads);
    display->scene = scene_create();
    return (display->renderer && display->scene) || failure(error, "cannot set up drawing");
}

void display_close(display_t *display) {
    scene_destroy(display->scene);
    renderer_destroy(display->renderer);
    if (display->platform) {
        platform_close(display->platform);
    }
}

void display_draw(display_t *display, const director_t *director, quality_t quality) {
    const session_t *session = director->session;
    game_context_t context = session_context(session);
    scene_begin(display->scene, context.width, context.height, quality);
    display->scene->pixel_ratio = platform_size(display->platform).pixel_ratio;
    display->scene->environment.lighting =
        daylight_for(session->match.spec.seed, session->match.spec.level);
    if (director->menus.stack[0] == SCREEN_PODIUM) {
        podium_draw(&director->standings, (float)director->guard.tick * TICK_SECONDS, &context,
                    display->scene);
    } else {
        context.mode->view->draw(session->view, session->match.rules, &context, display->scene);
    }
    renderer_draw(display->renderer, display->scene, ui_paint(context.ui));
}

bool display_save_png(display_t *display, const char *path, problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    if (!platform_write_png(display->platform, out.file)) {
        output_discard(&out);
        return failure(error, "cannot write the picture to %s", path);
    }
    return output_commit(&out, error);
}
