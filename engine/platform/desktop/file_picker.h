// The desktop's file dialog, which runs as another program while the game goes on.
#ifndef ENGINE_PLATFORM_DESKTOP_FILE_PICKER_H
#define ENGINE_PLATFORM_DESKTOP_FILE_PICKER_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

/// All zero is closed.
typedef struct file_picker {
    pid_t dialog;
    int output;
    char path[PATH_MAX];
} file_picker_t;

/// False if neither zenity nor kdialog is installed.
bool file_picker_open(file_picker_t *picker);

/// The chosen path, once, after the dialog has ended; otherwise null.
const char *file_picker_result(file_picker_t *picker);

void file_picker_close(file_picker_t *picker);

#endif
