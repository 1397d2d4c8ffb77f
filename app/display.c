// The window or off-screen frame, and drawing into it.
#include "app/session.h"
#include "formats/output_file.h"

bool app_open_display(app_t *self, problem_t *error) {
    const options_t *given = &self->given;
    const char *cause = NULL;
    self->window =
        platform_open(&(platform_def_t){given->width, given->height, given->headless}, &cause);
    if (!self->window) {
        return failure(error, "%s", cause);
    }
    if (!given->headless && self->chosen.full_screen) {
        platform_set_fullscreen(self->window, true);
    }
    frame_size_t size = platform_size(self->window);
    self->size = size.width > 0 && size.height > 0 ? size : self->size;
    self->renderer = renderer_create(self->threads);
    self->picture = scene_create();
    return (self->renderer && self->picture) || failure(error, "cannot set up drawing");
}

void app_close_display(app_t *self) {
    scene_destroy(self->picture);
    renderer_destroy(self->renderer);
    if (self->window) {
        platform_close(self->window);
    }
}

quality_t app_quality(const app_t *self, quality_t automatic) {
    int wanted = self->given.quality >= 0 ? self->given.quality : self->chosen.quality;
    return wanted == QUALITY_AUTO ? automatic : (quality_t)wanted;
}

void app_draw(app_t *self, quality_t level) {
    const match_t *play = &self->now.play;
    game_context_t context = session_context(self);
    scene_begin(self->picture, self->size.width, self->size.height, level);
    round_mode(&play->spec)->view->draw(self->now.stage, play->rules, &context, self->picture);
    renderer_draw(self->renderer, self->picture, ui_paint(self->ui));
}

bool app_save_screenshot(app_t *self, problem_t *error) {
    const char *path = self->given.screenshot_path;
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    self->blend = 1;
    app_lay_out(self, 0);
    app_draw(self, self->given.quality >= 0 ? (quality_t)self->given.quality : QUALITY_HIGH);
    if (!platform_write_png(self->window, out.file)) {
        output_discard(&out);
        return failure(error, "cannot write the picture to %s", path);
    }
    return output_commit(&out, error);
}
