// The parade's panel with an army on the ground: dragging its sliders, and its exports.
#include "bench/features/features.h"
#include "formats/points_writer.h"
#include "games/formations/parade/view.h"

#include <math.h>
#include <string.h>

enum {
    DRAG_FRAMES = 40,
    SETTLING_FRAMES = 5,
    SET_OFF_TARGET = 6
};

typedef struct drag {
    const char *shape, *slider;
    float from, to; ///< Fractions of the slider.
} drag;

static const drag DRAGS[] = {
    {"box", "spread", 0.2f, 0.5f},
    {"box", "width", 0.8f, 0.4f},
    {"disc", "hole", 0.1f, 0.9f},
    {"mask", "amount", 0.8f, 0.5f},
};

static const parade_t *parade_of(const app_t *self) {
    return self->director.session->match.rules;
}

static app_t *open_parade(const char *shape, int units, const char *more) {
    if (strcmp(shape, "box") != 0) {
        return open_app("formations --set=shape=%s --set=amount=%d %s", shape, units, more);
    }
    int width = (int)sqrtf(2.5f * (float)units);
    return open_app("formations --set=width=%d --set=depth=%d %s", width, units / width, more);
}

static void time_drag(drag how, int units) {
    app_t *self = open_parade(how.shape, units, "--frame-times");
    run_ticks(self, TICKS_PER_SECOND); // New soldiers come to rest a few at a time.
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        run_ticks(self, 1);
        draw_frame(self);
    }
    bench_require(parade_of(self)->census.moving == 0, "the parade did not start at rest");
    char id[64];
    snprintf(id, sizeof id, "%s.slider", how.slider);
    point_at(self, id, how.from);
    send_button(self, EVENT_DOWN, BUTTON_MOUSE_LEFT);
    double ticks[DRAG_FRAMES], frames[DRAG_FRAMES];
    int set_off = 0;
    double cpu_started = cpu_ms();
    for (int frame = 0; frame < DRAG_FRAMES; frame++) {
        double started = wall_ms();
        point_at(self, id, ty_lerp(how.from, how.to, (float)frame / DRAG_FRAMES));
        run_ticks(self, 1);
        ticks[frame] = wall_ms() - started;
        draw_frame(self);
        frames[frame] = wall_ms() - started;
        set_off = !set_off && parade_of(self)->census.moving > 0 ? frame + 1 : set_off;
    }
    bench_require(set_off > 0, "the drag moved nobody");
    double tick = bench_median(ticks, DRAG_FRAMES), frame = bench_median(frames, DRAG_FRAMES);
    bench_row("%d | %s `%s` | %.1f | %.1f | %.1f | %.1f | %.1f | %d: %s", units, how.shape,
              how.slider, tick, ticks[DRAG_FRAMES - 1], frame, frames[DRAG_FRAMES - 1],
              (cpu_ms() - cpu_started) / DRAG_FRAMES, set_off,
              bench_verdict(set_off <= SET_OFF_TARGET));
    close_app(self);
}

void time_sliders(void) {
    bench_table(
        "Soldiers | Slider | Tick, wall | Longest | Frame, wall | Longest | Frame, CPU | Set off "
        "within 6 ticks");
    for (int units = 10000; units <= 100000; units *= 10) {
        for (int i = 0; i < TY_COUNT_OF(DRAGS); i++) {
            time_drag(DRAGS[i], units);
        }
    }
}

void time_exports(void) {
    bench_table("Export, wall | csv | json | svg");
    for (int units = 25; units <= 100000; units *= 4000) {
        app_t *self = open_parade("disc", units, "");
        run_ticks(self, 1);
        click(self, "tab.2");
        double spent[POINTS_FORMAT_COUNT];
        for (int format = 0; format < POINTS_FORMAT_COUNT; format++) {
            double started = wall_ms();
            click(self, points_format_names[format]);
            spent[format] = wall_ms() - started;
        }
        bench_row("%d slots | %.1f | %.1f | %.1f", units, spent[0], spent[1], spent[2]);
        close_app(self);
    }
}
