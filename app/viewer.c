// `tiltyard view`: shows one model or clip alone, or saves a contact sheet of it.
#include "app/viewer.h"

#include "art/catalog.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/platform/platform.h"
#include "engine/platform/system.h"
#include "engine/render/renderer.h"
#include "formats/arguments.h"
#include "formats/output_file.h"

#include <string.h>

enum {
    SHEET_COLUMNS = 4,
    SHEET_ROWS = 2,
    CELL_PIXELS = 400
};

static const float first_yaw = 0.6f, view_pitch = 0.22f, field_of_view = 0.5f;
static const float turn_rate = 0.4f;  // Radians a second, in a window.
static const float clip_room = 1.35f; // Of its size at rest, kept in view for a moving figure.

enum {
    CLIP,
    SHEET,
    OPTION_COUNT
};

static const option_spec_t options[OPTION_COUNT] = {
    [CLIP] = {"clip", "NAME", "play one of its clips"},
    [SHEET] = {"sheet", "FILE.png", "save eight frames of the clip, or eight sides, instead"},
};

typedef struct viewer {
    const catalog_entry_t *entry;
    const clip_t *clip;
    const char *sheet_path;
    bounds_t extent;
    int triangle_count;
    platform_t *window;
    renderer_t *renderer;
    scene_t *scene;
    int64_t started;
} viewer_t;

static void print_help(void) {
    puts("Usage: tiltyard view MODEL [--clip NAME] [--sheet FILE.png]\n\n"
         "Shows a model, turning, in a window. Escape closes it.\n");
    print_options(stdout, options, OPTION_COUNT);
    puts("\nModels and their clips:");
    for (const catalog_entry_t *entry = CATALOG; entry->name; entry++) {
        printf("  %s", entry->name);
        for (const named_clip_t *each = entry->clips; each->name; each++) {
            printf("%s %s", each == entry->clips ? ":" : ",", each->name);
        }
        putchar('\n');
    }
}

static bool choose_model(viewer_t *viewer, const char *name, problem_t *error) {
    bad_input(error, "view: expected one model, from:");
    for (const catalog_entry_t *entry = CATALOG; entry->name; entry++) {
        viewer->entry = name && strcmp(entry->name, name) == 0 ? entry : viewer->entry;
        problem_append(error, " %s", entry->name);
    }
    return viewer->entry != NULL;
}

static bool choose_clip(viewer_t *viewer, const char *name, problem_t *error) {
    bad_input(error, "--clip: %s has no clip \"%s\"; it has:%s", viewer->entry->name, name,
              viewer->entry->clips[0].name ? "" : " none");
    for (const named_clip_t *each = viewer->entry->clips; each->name; each++) {
        viewer->clip = strcmp(each->name, name) == 0 ? each->clip : viewer->clip;
        problem_append(error, " %s", each->name);
    }
    return viewer->clip != NULL;
}

static void draw_entry(viewer_t *viewer, rect_t area, float yaw, float phase) {
    frame_size_t size = platform_size(viewer->window);
    ty_vec3 span = ty_vec3_sub(viewer->extent.high, viewer->extent.low);
    ty_vec3 centre = ty_vec3_lerp(viewer->extent.low, viewer->extent.high, 0.5f);
    float radius = ty_vec3_length(span) / 2 * (viewer->clip ? clip_room : 1);
    float lift = fmaxf(0, -viewer->extent.low.y);
    scene_begin(viewer->scene, size.width, size.height, QUALITY_HIGH);
    viewer->scene->camera = camera_orbit(V3(0, centre.y + lift, 0), 0, view_pitch,
                                         radius / tanf(field_of_view / 2), field_of_view, area);
    scenery_plain_field(viewer->scene, V3(0, 0, 0), 4 * radius, phase);
    transform_t place =
        transform_within(PLACE(.yaw = yaw), PLACE(.at = {-centre.x, lift, -centre.z}));
    material_t material = {.tint = HEX(viewer->entry->tint ? viewer->entry->tint : PAINT_BLUE)};
    scene_add_model(viewer->scene, viewer->entry->model, place, material);
    if (viewer->entry->figure) {
        pose_t pose = viewer->clip ? clip_sample(viewer->clip, phase) : (pose_t){0};
        scene_add_figure(viewer->scene, viewer->entry->figure, &pose, place, material);
    }
    renderer_draw(viewer->renderer, viewer->scene, NULL);
}

static bool save_sheet(viewer_t *viewer, problem_t *error) {
    const int cells = SHEET_COLUMNS * SHEET_ROWS;
    for (int i = 0; i < cells; i++) {
        int column = i % SHEET_COLUMNS, row = i / SHEET_COLUMNS;
        rect_t area = {(float)column * CELL_PIXELS, (float)row * CELL_PIXELS, CELL_PIXELS,
                       CELL_PIXELS};
        float share = (float)i / (float)(viewer->clip && !viewer->clip->loops ? cells - 1 : cells);
        draw_entry(viewer, area, viewer->clip ? first_yaw : TY_TAU * share, share);
    }
    output_file_t out;
    if (!output_open(&out, viewer->sheet_path, error)) {
        return false;
    }
    if (!platform_write_png(viewer->window, out.file)) {
        output_discard(&out);
        return failure(error, "--sheet: cannot write %s", viewer->sheet_path);
    }
    return output_commit(&out, error);
}

static bool show_frame(void *context) {
    viewer_t *viewer = context;
    for (event_t next; platform_next_event(viewer->window, &next);) {
        if (next.type == EVENT_DOWN && next.button == BUTTON_ESCAPE) {
            return false;
        }
    }
    frame_size_t size = platform_size(viewer->window);
    float seconds = (float)(system_nanoseconds() - viewer->started) * 1e-9f;
    draw_entry(viewer, (rect_t){0, 0, (float)size.width, (float)size.height},
               first_yaw + turn_rate * seconds, seconds - floorf(seconds));
    platform_present(viewer->window);
    return true;
}

static int window_closed(void *context) {
    (void)context;
    return 0;
}

static bool run(viewer_t *viewer, problem_t *error) {
    const char *cause = NULL;
    viewer->window = platform_open(&(platform_def_t){.width = SHEET_COLUMNS * CELL_PIXELS,
                                                     .height = SHEET_ROWS * CELL_PIXELS,
                                                     .offscreen = viewer->sheet_path != NULL},
                                   &cause);
    if (!viewer->window) {
        return failure(error, "%s", cause);
    }
    viewer->renderer = renderer_create((ty_parallel){0});
    viewer->scene = scene_create();
    if (!viewer->renderer || !viewer->scene) {
        return failure(error, "cannot start the renderer");
    }
    mesh_t mesh = {0};
    catalog_build_mesh(viewer->entry, &mesh);
    viewer->extent = mesh_bounds(&mesh);
    viewer->triangle_count = mesh.indices.count / 3;
    mesh_free(&mesh);
    viewer->started = system_nanoseconds();
    return viewer->sheet_path
               ? save_sheet(viewer, error)
               : platform_run(viewer->window, show_frame, NULL, window_closed, viewer) == 0;
}

int viewer_main(int argc, char **argv) {
    viewer_t viewer = {0};
    problem_t error;
    arguments_t arguments;
    if (!parse_arguments(argc, argv, options, OPTION_COUNT, &arguments, &error)) {
        return problem_report(&error);
    }
    if (arguments.help) {
        print_help();
        return 0;
    }
    if (arguments.version) {
        puts("tiltyard " TY_VERSION);
        return 0;
    }
    const char *model = arguments.operand_count == 1 ? arguments.operands[0] : NULL;
    const char *clip = arguments.values[CLIP];
    if (!choose_model(&viewer, model, &error) || (clip && !choose_clip(&viewer, clip, &error))) {
        return problem_report(&error);
    }
    viewer.sheet_path = arguments.values[SHEET];
    bool shown = run(&viewer, &error);
    if (shown) {
        printf("%s: %d triangles\n", viewer.entry->name, viewer.triangle_count);
    }
    scene_destroy(viewer.scene);
    renderer_destroy(viewer.renderer);
    if (viewer.window) {
        platform_close(viewer.window);
    }
    return shown ? 0 : problem_report(&error);
}
