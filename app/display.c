// The window or off-screen frame, and drawing into it.
#include "app/session.h"
#include "formats/output_file.h"

bool app_open_display(app *self, problem *why) {
    const options *given = &self->given;
    const char *cause = NULL;
    self->window =
        platform_open(&(platform_def){given->width, given->height, given->headless}, &cause);
    if (!self->window) {
        return failure(why, "%s", cause);
    }
    if (!given->headless && self->chosen.full_screen) {
        platform_set_fullscreen(self->window, true);
    }
    frame_size size = platform_size(self->window);
    self->size = size.width > 0 && size.height > 0 ? size : self->size;
    self->painter = renderer_create(self->threads);
    self->picture = scene_create();
    return (self->painter && self->picture) || failure(why, "cannot set up drawing");
}

void app_close_display(app *self) {
    scene_destroy(self->picture);
    renderer_destroy(self->painter);
    if (self->window) {
        platform_close(self->window);
    }
}

quality app_quality(const app *self, quality automatic) {
    int wanted = self->given.quality >= 0 ? self->given.quality : self->chosen.quality;
    return wanted == QUALITY_AUTO ? automatic : (quality)wanted;
}

void app_draw(app *self, quality level) {
    const match *play = &self->now.play;
    game_context context = session_context(self);
    scene_begin(self->picture, self->size.width, self->size.height, level);
    play->spec.kind->draw(self->now.stage, play->rules, &context, self->picture);
    renderer_draw(self->painter, self->picture, ui_paint(self->screen));
}

bool app_save_screenshot(app *self, problem *why) {
    const char *path = self->given.screenshot_path;
    output_file out;
    if (!output_open(&out, path, why)) {
        return false;
    }
    self->blend = 1;
    app_lay_out(self, 0);
    app_draw(self, self->given.quality >= 0 ? (quality)self->given.quality : QUALITY_HIGH);
    if (!platform_write_png(self->window, out.file)) {
        output_discard(&out);
        return failure(why, "cannot write the picture to %s", path);
    }
    return output_commit(&out, why);
}
