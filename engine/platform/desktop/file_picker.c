// Starts a dialog, and reads the path that it prints.
#include "engine/platform/desktop/file_picker.h"

#include "tiltyard/base.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

bool file_picker_open(file_picker_t *picker) {
    static char *const DIALOGS[][3] = {{"zenity", "--file-selection"},
                                       {"kdialog", "--getopenfilename"}};
    int ends[2];
    if (picker->dialog != 0 || pipe(ends) != 0) {
        return picker->dialog != 0;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    for (int i = 0; picker->dialog == 0 && i < TY_COUNT_OF(DIALOGS); i++) {
        pid_t dialog;
        if (posix_spawnp(&dialog, DIALOGS[i][0], &actions, NULL, DIALOGS[i], environ) == 0) {
            *picker = (file_picker_t){.dialog = dialog, .output = ends[0]};
        }
    }
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (picker->dialog == 0) {
        close(ends[0]);
        return false;
    }
    fcntl(picker->output, F_SETFL, O_NONBLOCK); // A helper of the dialog may keep the pipe open.
    return true;
}

const char *file_picker_result(file_picker_t *picker) {
    if (picker->dialog == 0 || waitpid(picker->dialog, NULL, WNOHANG) == 0) {
        return NULL;
    }
    ssize_t length = read(picker->output, picker->path, sizeof picker->path);
    close(picker->output);
    picker->dialog = 0;
    if (length < 2) {
        return NULL; // Cancelled.
    }
    picker->path[length - 1] = '\0'; // The end of the line.
    return picker->path;
}

void file_picker_close(file_picker_t *picker) {
    if (picker->dialog != 0) {
        kill(picker->dialog, SIGKILL);
        waitpid(picker->dialog, NULL, 0);
        close(picker->output);
        picker->dialog = 0;
    }
}
