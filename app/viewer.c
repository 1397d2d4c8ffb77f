// `tiltyard view`: shows one model or clip alone, or saves a contact sheet of it.
#include "app/viewer.h"

#include "art/catalog.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/platform/platform.h"
#include "engine/platform/system.h"
#include "engine/render/renderer.h"
#include "formats/output_file.h"

#include <getopt.h>
#include <string.h>

enum {
    SHEET_COLUMNS = 4,
    SHEET_ROWS = 2,
    CELL_PIXELS = 400
};

static const float first_yaw = 0.6f, view_pitch = 0.22f, field_of_view = 0.5f;
static const float turn_rate = 0.4f;  // Radians a second, in a window.
static const float clip_room = 1.35f; // Of its size at rest, kept in view for a moving figure.

static const char usage[] =
    "usage: tiltyard view MODEL [--clip NAME] [--sheet FILE.png]\n"
    "Shows a model, turning, in a window. Escape closes it.\n"
    "  --clip NAME       play one of its clips\n"
    "  --sheet FILE.png  save eight frames of the clip, or eight sides of the model, instead\n"
    "Models and their clips:\n";

typedef struct viewer {
    const catalog_entry_t *item;
    const clip_t *clip;
    const char *sheet_path;
    bool wants_help;
    bounds_t extent;
    int triangle_count;
    platform_t *window;
    renderer_t *renderer;
    scene_t *scene;
    int64_t started;
} viewer_t;

static void print_help(void) {
    fputs(usage, stdout);
    for (const catalog_entry_t *item = CATALOG; item->name; item++) {
        printf("  %s", item->name);
        for (const named_clip_t *each = item->clips; each->name; each++) {
            printf("%s %s", each == item->clips ? ":" : ",", each->name);
        }
        putchar('\n');
    }
}

static bool choose_model(viewer_t *v, const char *name, problem_t *error) {
    bad_input(error, "view: expected one model, from:");
    for (const catalog_entry_t *item = CATALOG; item->name; item++) {
        v->item = name && strcmp(item->name, name) == 0 ? item : v->item;
        problem_append(error, " %s", item->name);
    }
    return v->item != NULL;
}

static bool choose_clip(viewer_t *v, const char *name, problem_t *error) {
    bad_input(error, "--clip: %s has no clip \"%s\"; it has:%s", v->item->name, name,
              v->item->clips[0].name ? "" : " none");
    for (const named_clip_t *each = v->item->clips; each->name; each++) {
        v->clip = strcmp(each->name, name) == 0 ? each->clip : v->clip;
        problem_append(error, " %s", each->name);
    }
    return v->clip != NULL;
}

static bool read_arguments(viewer_t *v, int argc, char **argv, problem_t *error) {
    static const struct option known[] = {{"clip", required_argument, NULL, 'c'},
                                          {"sheet", required_argument, NULL, 's'},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
    const char *clip_name = NULL;
    for (int found; (found = getopt_long(argc, argv, ":", known, NULL)) != -1;) {
        if (found == '?' || found == ':') {
            bad_input(error, "view: %s %s", argv[optind - 1],
                      found == ':' ? "needs a value" : "is not an option; try --help");
            return false;
        }
        clip_name = found == 'c' ? optarg : clip_name;
        v->sheet_path = found == 's' ? optarg : v->sheet_path;
        v->wants_help |= found == 'h';
    }
    return v->wants_help || (choose_model(v, optind + 1 == argc ? argv[optind] : NULL, error) &&
                             (!clip_name || choose_clip(v, clip_name, error)));
}

static void draw_exhibit(viewer_t *v, rect_t area, float yaw, float phase) {
    frame_size_t size = platform_size(v->window);
    ty_vec3 span = ty_vec3_sub(v->extent.high, v->extent.low);
    ty_vec3 centre = ty_vec3_lerp(v->extent.low, v->extent.high, 0.5f);
    float radius = ty_vec3_length(span) / 2 * (v->clip ? clip_room : 1);
    float lift = fmaxf(0, -v->extent.low.y);
    scene_begin(v->scene, size.width, size.height, QUALITY_HIGH);
    v->scene->camera = camera_orbit(V3(0, centre.y + lift, 0), 0, view_pitch,
                                    radius / tanf(field_of_view / 2), field_of_view, area);
    scenery_plain_field(v->scene, V3(0, 0, 0), 4 * radius, phase);
    transform_t place =
        transform_within(PLACE(.yaw = yaw), PLACE(.at = {-centre.x, lift, -centre.z}));
    material_t material = {.tint = HEX(v->item->tint ? v->item->tint : PAINT_BLUE)};
    scene_add_model(v->scene, v->item->model, place, material);
    if (v->item->figure) {
        pose_t pose = v->clip ? clip_sample(v->clip, phase) : (pose_t){0};
        scene_add_figure(v->scene, v->item->figure, &pose, place, material);
    }
    renderer_draw(v->renderer, v->scene, NULL);
}

static bool save_sheet(viewer_t *v, problem_t *error) {
    const int cells = SHEET_COLUMNS * SHEET_ROWS;
    for (int i = 0; i < cells; i++) {
        int column = i % SHEET_COLUMNS, row = i / SHEET_COLUMNS;
        rect_t area = {(float)column * CELL_PIXELS, (float)row * CELL_PIXELS, CELL_PIXELS,
                       CELL_PIXELS};
        float share = (float)i / (float)(v->clip && !v->clip->loops ? cells - 1 : cells);
        draw_exhibit(v, area, v->clip ? first_yaw : TY_TAU * share, share);
    }
    output_file_t out;
    if (!output_open(&out, v->sheet_path, error)) {
        return false;
    }
    if (!platform_write_png(v->window, out.file)) {
        output_discard(&out);
        return failure(error, "--sheet: cannot write %s", v->sheet_path);
    }
    return output_commit(&out, error);
}

static bool show_frame(void *context) {
    viewer_t *v = context;
    for (event_t next; platform_next_event(v->window, &next);) {
        if (next.type == EVENT_DOWN && next.button == BUTTON_ESCAPE) {
            return false;
        }
    }
    frame_size_t size = platform_size(v->window);
    float seconds = (float)(system_nanoseconds() - v->started) * 1e-9f;
    draw_exhibit(v, (rect_t){0, 0, (float)size.width, (float)size.height},
                 first_yaw + turn_rate * seconds, seconds - floorf(seconds));
    platform_present(v->window);
    return true;
}

static int window_closed(void *context) {
    (void)context;
    return 0;
}

static bool run(viewer_t *v, problem_t *error) {
    const char *cause = NULL;
    v->window = platform_open(&(platform_def_t){.width = SHEET_COLUMNS * CELL_PIXELS,
                                                .height = SHEET_ROWS * CELL_PIXELS,
                                                .offscreen = v->sheet_path != NULL},
                              &cause);
    if (!v->window) {
        return failure(error, "%s", cause);
    }
    v->renderer = renderer_create((ty_parallel){0});
    v->scene = scene_create();
    if (!v->renderer || !v->scene) {
        return failure(error, "cannot start the renderer");
    }
    mesh_t mesh = {0};
    catalog_build_mesh(v->item, &mesh);
    v->extent = mesh_bounds(&mesh);
    v->triangle_count = mesh.indices.count / 3;
    mesh_free(&mesh);
    v->started = system_nanoseconds();
    return v->sheet_path ? save_sheet(v, error)
                         : platform_run(v->window, show_frame, window_closed, v) == 0;
}

int viewer_main(int argc, char **argv) {
    viewer_t v = {0};
    problem_t error;
    if (!read_arguments(&v, argc, argv, &error)) {
        return problem_report(&error);
    }
    if (v.wants_help) {
        print_help();
        return 0;
    }
    bool shown = run(&v, &error);
    if (shown) {
        printf("%s: %d triangles\n", v.item->name, v.triangle_count);
    }
    scene_destroy(v.scene);
    renderer_destroy(v.renderer);
    if (v.window) {
        platform_close(v.window);
    }
    return shown ? 0 : problem_report(&error);
}
