// Writing by rename.
#include "formats/output_file.h"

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

static void remove_if_interrupted(const char *draft) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    signal(SIGXFSZ, SIG_IGN); // A file past the size limit is then an error like a full disk.
    for (int i = 0; i < TY_COUNT_OF(endings); i++) {
        struct sigaction present;
        if (sigaction(endings[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            struct sigaction once = {.sa_handler = remove_drafts, .sa_flags = (int)SA_RESETHAND};
            sigaction(endings[i], &once, NULL);
        }
    }
    swap_draft(NULL, draft);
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
    } else if (!exists || (access(path, W_OK) == 0 && realpath(path, out->path))) {
        // realpath makes a symbolic link keep pointing at the file, rather than be replaced.
        snprintf(out->draft, sizeof out->draft, "%s.%ld.part", out->path, (long)getpid());
        remove_if_interrupted(out->draft);
        out->file = fopen(out->draft, "wb");
        if (!out->file) {
            swap_draft(out->draft, NULL);
        } else if (exists) {
            fchmod(fileno(out->file), old.st_mode & 0777);
        }
    }
    return out->file || cannot_write(path, error);
}

bool output_commit(output_file_t *out, problem_t *error) {
    bool drafted = out->draft[0] != '\0';
    bool written =
        fflush(out->file) == 0 && !ferror(out->file) &&
        (!drafted || (fsync(fileno(out->file)) == 0 && rename(out->draft, out->path) == 0));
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
    if (out->file && out->draft[0]) {
        unlink(out->draft);
    }
    swap_draft(out->draft, NULL);
    out->file = NULL;
}
