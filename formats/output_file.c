// Writing by rename.
#include "formats/output_file.h"

#include "formats/file_system.h"
#include "tiltyard/base.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/// The drafts that are open, for a signal that ends the program to remove.
static const char *volatile drafts[4];

static void remove_drafts(int signal_number) {
    for (int i = 0; i < TY_COUNT_OF(drafts); i++) {
        if (drafts[i]) {
            unlink(drafts[i]);
        }
    }
    raise(signal_number);
}

static void swap_draft(const char *old, const char *replacement) {
    for (int i = 0; i < TY_COUNT_OF(drafts); i++) {
        if (drafts[i] == old) {
            drafts[i] = replacement;
            return;
        }
    }
}

static bool cannot_write(const char *path, problem_t *error) {
    return failure(error, "cannot write %s: %s", path, strerror(errno));
}

bool output_open(output_file_t *out, const char *path, problem_t *error) {
    *out = (output_file_t){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    snprintf(out->path, sizeof out->path, "%s", path);
    if (strcmp(path, "-") == 0) {
        snprintf(out->path, sizeof out->path, "standard output");
        out->file = stdout;
    } else if (!*path || (exists && !S_ISREG(old.st_mode))) {
        out->file = fopen(path, "wb");
    } else if (!exists || (access(path, W_OK) == 0 && file_resolve(path, out->path))) {
        // Resolving makes a symbolic link keep pointing at the file, rather than be replaced.
        snprintf(out->draft, sizeof out->draft, "%s.%ld.part", out->path, (long)getpid());
        on_ending_signals(remove_drafts);
        swap_draft(NULL, out->draft);
        out->file = fopen(out->draft, "wb");
        if (!out->file) {
            swap_draft(out->draft, NULL);
            out->draft[0] = '\0';
        } else if (exists) {
            chmod(out->draft, old.st_mode & 0777);
        }
    }
    return out->file || cannot_write(path, error);
}

bool output_commit(output_file_t *out, problem_t *error) {
    bool drafted = out->draft[0] != '\0';
    bool written =
        fflush(out->file) == 0 && !ferror(out->file) && (!drafted || file_sync(out->file));
    if (written && drafted) {
        fclose(out->file); // Windows renames no open file.
        out->file = NULL;
        written = file_replace(out->draft, out->path);
    }
    if (written) {
        out->draft[0] = '\0';
    } else {
        cannot_write(out->path, error);
    }
    output_discard(out);
    return written;
}

void output_discard(output_file_t *out) {
    if (out->file && out->file != stdout) {
        fclose(out->file);
    }
    if (out->draft[0]) {
        unlink(out->draft);
    }
    swap_draft(out->draft, NULL);
    out->file = NULL;
    out->draft[0] = '\0';
}
