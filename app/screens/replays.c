// The player's saved replays: saving one, and the list to watch them from.
#include "app/screens/screens.h"
#include "app/session.h"
#include "app/storage/replay_file.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char suffix[] = ".replay";

/// Names start with the time, so that they sort by it. No earlier file is replaced.
static bool fresh_path(const round_spec_t *spec, char path[PATH_MAX]) {
    char stamp[32], name[FILE_NAME_BYTES];
    for (time_t now = time(NULL);; now++) {
        strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", localtime(&now));
        snprintf(name, sizeof name, "%s-%s-%s%s", stamp, spec->kind->name, round_mode(spec)->name,
                 suffix);
        if (!system_path(FOLDER_EXPORTS, name, path, PATH_MAX)) {
            return false;
        }
        if (access(path, F_OK) != 0) {
            return true;
        }
    }
}

void save_round(app_t *self) {
    match_t *play = &self->now.play;
    const replay_t *run =
        play->driven_by == DRIVER_REPLAY ? &play->source : match_recording(play, &play->round);
    char path[PATH_MAX];
    problem_t error;
    if (!(fresh_path(&run->spec, path) ||
          failure(&error, "there is no folder for replays: %s", strerror(errno))) ||
        !replay_save(run, path, &error)) {
        app_warn(self, &error);
    } else {
        ui_notify(self->ui, say(self, STR_SAVED_AS),
                  system_offer_file(path) ? strrchr(path, '/') + 1 : path);
    }
}

static int is_replay(const struct dirent *entry) {
    const char *dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, suffix) == 0;
}

void list_replays(app_t *self) {
    menus_t *menu = &self->menu;
    char folder[PATH_MAX];
    struct dirent **entries = NULL;
    int count = self->given.stores && system_path(FOLDER_EXPORTS, ".", folder, sizeof folder)
                    ? scandir(folder, &entries, is_replay, alphasort)
                    : 0;
    for (menu->replay_count = 0; count > 0; free(entries[--count])) {
        if (menu->replay_count < MAX_LISTED_REPLAYS) {
            snprintf(menu->replays[menu->replay_count++], FILE_NAME_BYTES, "%s",
                     entries[count - 1]->d_name);
        }
    }
    free(entries);
}

static void offer_replay(app_t *self, const char *name) {
    char label[FILE_NAME_BYTES], path[PATH_MAX];
    snprintf(label, sizeof label, "%.*s", (int)(strlen(name) - strlen(suffix)), name);
    problem_t error;
    if (ui_button(self->ui, name, label) && system_path(FOLDER_EXPORTS, name, path, sizeof path) &&
        !session_watch_file(self, path, &error)) {
        app_warn(self, &error);
    }
}

void show_replays(app_t *self) {
    open_page(self, say(self, STR_REPLAYS), 480);
    if (self->menu.replay_count == 0) {
        ui_text(self->ui, UI_BODY, "%s", say(self, STR_NO_REPLAYS));
    }
    for (int i = 0; i < self->menu.replay_count; i++) {
        offer_replay(self, self->menu.replays[i]);
    }
    if (say_button(self, "open", STR_OPEN_FILE, UI_PLAIN) &&
        (self->given.headless || !platform_pick_file(self->window))) {
        ui_notify(self->ui, "%s", say(self, STR_DROP_FILE));
    }
    close_page(self);
}
