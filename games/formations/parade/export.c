// Saving the slots of the formation on the panel, as the slots tool would print them.
#include "engine/platform/system.h"
#include "formats/output_file.h"
#include "formats/points_writer.h"
#include "games/formations/parade/view.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/// The first name that is not taken, so that no earlier export is lost.
static bool choose_path(const ty_formation *formation, points_format_t format, char path[PATH_MAX],
                        problem_t *error) {
    int number = 0;
    do {
        char name[64];
        snprintf(name, sizeof name, "%s-%d.%s", ty_shape_name(formation->shape), ++number,
                 points_format_names[format]);
        if (!system_path(FOLDER_EXPORTS, name, path, PATH_MAX)) {
            return failure(error, "%s", strerror(errno));
        }
    } while (access(path, F_OK) == 0);
    return true;
}

static bool write_slots(const ty_formation *formation, points_format_t format, const char *path,
                        problem_t *error) {
    int count = 0;
    expect_ok(ty_formation_count(formation, &count));
    ty_vec2 *slots = malloc((size_t)count * sizeof *slots);
    output_file_t out = {0};
    bool written = slots ? output_open(&out, path, error) : failure(error, "out of memory");
    if (written) {
        expect_ok(ty_formation_slots(formation, count, slots));
        write_points(out.file, format, slots, count);
        written = output_commit(&out, error);
    }
    free(slots);
    return written;
}

void parade_export(const ty_formation *formation, ui_t *ui, int format) {
    char path[PATH_MAX];
    problem_t error;
    if (!choose_path(formation, (points_format_t)format, path, &error) ||
        !write_slots(formation, (points_format_t)format, path, &error)) {
        ui_notify(ui, ui_string(ui, STR_PARADE_NOT_SAVED), error.message);
    } else if (!system_offer_file(path)) {
        ui_notify(ui, ui_string(ui, STR_PARADE_SAVED), path);
    }
}
