// Saving what is on parade as CSV, JSON or SVG, the way up that it is on the screen.
//
// Coordinates are those of the company that takes commands, turned by quarters so that +Z is the
// side nearest to the camera. One company on an empty field is a plain list of points.
#include "engine/platform/system.h"
#include "formats/output_file.h"
#include "formats/points_writer.h"
#include "formats/svg.h"
#include "games/formations/parade/settings.h"
#include "games/formations/parade/view.h"

#include <unistd.h>

static const char *const company_names[PARADE_COMPANIES] = {"blue", "crimson"};
static const struct {
    const char *name, *colour;
} kinds[FEATURE_KIND_COUNT] = {
    [FEATURE_WALL] = {"wall", "#96683f"},      [FEATURE_TREE] = {"tree", "#376b3d"},
    [FEATURE_RAMPART] = {"rampart", SVG_GREY}, [FEATURE_TOWER] = {"tower", SVG_GREY},
    [FEATURE_WELL] = {"well", SVG_GREY},       [FEATURE_WATER] = {"water", "#7cb8d8"},
    [FEATURE_HOUSES] = {"houses", "#b8603a"},  [FEATURE_FORD] = {"ford", "#cfe6e0"},
    [FEATURE_BRIDGE] = {"bridge", "#c2965f"},  [FEATURE_TRACK] = {"track", "#e8dcbc"},
    [FEATURE_STREET] = {"street", "#e8dcbc"},  [FEATURE_GATEWAY] = {"gateway", "#cfc7b4"},
};

/// A plan laid out in the export's coordinates.
typedef struct sheet {
    parade_plan_t plan;
    ty_vec2 *slots[PARADE_COMPANIES];
    int counts[PARADE_COMPANIES];
    feature_list_t features;
} sheet_t;

/// False if memory runs out.
static bool lay_out(sheet_t *sheet, float yaw) {
    const parade_plan_t *plan = &sheet->plan;
    ty_frame page = plan->companies[plan->selected].frame;
    for (int turn = 0; turn < 4 && ty_vec2_dot(page.facing, (ty_vec2){sinf(yaw), cosf(yaw)}) < 0.7f;
         turn++) {
        page.facing = (ty_vec2){page.facing.y, -page.facing.x};
    }
    for (int i = 0; i < plan->company_count; i++) {
        const company_plan_t *company = &plan->companies[i];
        expect_ok(ty_formation_count(&company->formation, &sheet->counts[i]));
        ty_vec2 *slots = sheet->slots[i] = calloc((size_t)sheet->counts[i] + 1, sizeof *slots);
        if (!slots) {
            return false;
        }
        parade_lay_slots(&company->formation, sheet->counts[i], slots);
        ty_frame frame = {frame_to_local(page, company->frame.position),
                          frame_to_local((ty_frame){.facing = page.facing}, company->frame.facing)};
        for (int slot = 0; slot < sheet->counts[i]; slot++) {
            slots[slot] = frame_to_ground(frame, slots[slot]);
        }
    }
    list_features(&plan->field, &sheet->features);
    for (int i = 0; i < sheet->features.count; i++) {
        ty_obstacle *shape = &sheet->features.items[i].shape;
        *shape = (ty_obstacle){frame_to_local(page, shape->from), frame_to_local(page, shape->to),
                               shape->radius};
    }
    return true;
}

static void write_csv(FILE *file, const sheet_t *sheet) {
    fputs("x,z,kind,pace,to_x,to_z,radius\n", file);
    for (int i = 0; i < PARADE_COMPANIES && sheet->slots[i]; i++) {
        for (const ty_vec2 *slot = sheet->slots[i]; slot < sheet->slots[i] + sheet->counts[i];
             slot++) {
            fprintf(file, "%f,%f,%s,%s,,,\n", (double)slot->x, (double)slot->y, company_names[i],
                    PACE_NAMES[sheet->plan.pace]);
        }
    }
    for (int i = 0; i < sheet->features.count; i++) {
        ty_obstacle shape = sheet->features.items[i].shape;
        fprintf(file, "%f,%f,%s,,%f,%f,%f\n", (double)shape.from.x, (double)shape.from.y,
                kinds[sheet->features.items[i].kind].name, (double)shape.to.x, (double)shape.to.y,
                (double)shape.radius);
    }
}

static void write_json_point(json_t *out, const char *key, ty_vec2 point) {
    json_begin_object(out, key);
    json_number(out, "x", (double)point.x);
    json_number(out, "z", (double)point.y);
    json_end_object(out);
}

static void write_json(FILE *file, const sheet_t *sheet) {
    json_t *out = &(json_t){.file = file};
    json_begin_object(out, NULL);
    json_whole(out, "pace", PACE_STEPS[sheet->plan.pace]);
    for (int i = 0; i < PARADE_COMPANIES && sheet->slots[i]; i++) {
        json_begin_array(out, company_names[i]);
        for (int slot = 0; slot < sheet->counts[i]; slot++) {
            write_json_point(out, NULL, sheet->slots[i][slot]);
        }
        json_end_array(out);
    }
    json_begin_array(out, "features");
    for (int i = 0; i < sheet->features.count; i++) {
        json_begin_object(out, NULL);
        json_string(out, "kind", kinds[sheet->features.items[i].kind].name);
        write_json_point(out, "from", sheet->features.items[i].shape.from);
        write_json_point(out, "to", sheet->features.items[i].shape.to);
        json_number(out, "radius", (double)sheet->features.items[i].shape.radius);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
    fputc('\n', file);
}

static void write_svg(FILE *file, const sheet_t *sheet) {
    svg_frame_t frame = svg_frame_with(SVG_EMPTY_FRAME, sheet->slots[0], sheet->counts[0]);
    frame = svg_frame_with(frame, sheet->slots[1], sheet->counts[1]);
    for (int i = 0; i < sheet->features.count; i++) {
        const feature_t *feature = &sheet->features.items[i];
        if (feature->kind != FEATURE_WATER) { // A river runs off the page.
            frame = svg_frame_with(frame, (ty_vec2[]){feature->shape.from, feature->shape.to}, 2);
        }
    }
    float radius = svg_dot_radius(frame, sheet->counts[0] + sheet->counts[1]);
    svg_begin(file, frame, radius);
    fprintf(file, "<desc>pace=%s</desc>\n", PACE_NAMES[sheet->plan.pace]);
    for (int i = 0; i < sheet->features.count; i++) {
        const feature_t *feature = &sheet->features.items[i];
        ty_vec2 ends[] = {feature->shape.from, feature->shape.to};
        svg_begin_lines(file, 2 * feature->shape.radius, kinds[feature->kind].colour);
        svg_line(file, ends, 2);
        svg_end_lines(file);
        if (feature->kind < FEATURE_WATER) {
            svg_dots(file, ends, 2, 1, feature->shape.radius, kinds[feature->kind].colour);
        }
    }
    for (int i = 0; i < PARADE_COMPANIES && sheet->slots[i]; i++) {
        svg_dots(file, sheet->slots[i], sheet->counts[i], 1, radius, i ? SVG_RED : SVG_BLUE);
    }
    svg_end(file);
}

/// The first name that is not taken, so that no earlier export is lost.
static bool choose_path(const char *stem, points_format_t format, char path[PATH_MAX]) {
    int number = 0;
    do {
        char name[64];
        snprintf(name, sizeof name, "%s-%d.%s", stem, ++number, points_format_names[format]);
        if (!system_path(FOLDER_EXPORTS, name, path, PATH_MAX)) {
            return false;
        }
    } while (access(path, F_OK) == 0);
    return true;
}

static bool save(const sheet_t *sheet, points_format_t format, char path[PATH_MAX]) {
    static void (*const writers[POINTS_FORMAT_COUNT])(FILE *, const sheet_t *) = {
        [POINTS_CSV] = write_csv, [POINTS_JSON] = write_json, [POINTS_SVG] = write_svg};
    bool plain = sheet->plan.company_count == 1 && sheet->features.count == 0;
    output_file_t out = {0};
    problem_t error;
    if (!choose_path(plain ? ty_shape_name(sheet->plan.companies[0].formation.shape) : "parade",
                     format, path) ||
        !output_open(&out, path, &error)) {
        return false;
    }
    if (plain) {
        write_points(out.file, format, sheet->slots[0], sheet->counts[0]);
    } else {
        writers[format](out.file, sheet);
    }
    return output_commit(&out, &error);
}

void parade_export(const parade_t *rules, float yaw, int format, ui_t *ui) {
    sheet_t sheet = {.plan = parade_plan(rules)};
    char path[PATH_MAX];
    if (!lay_out(&sheet, yaw) || !save(&sheet, (points_format_t)format, path)) {
        ui_notify(ui, "%s", ui_string(ui, STR_PARADE_NOT_SAVED));
    } else if (!system_offer_file(path)) {
        ui_notify(ui, ui_string(ui, STR_PARADE_SAVED), path);
    }
    free(sheet.slots[0]);
    free(sheet.slots[1]);
}
