// Files and signals, on POSIX and on Windows.
#include "formats/file_system.h"

#include "tiltyard/base.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

bool file_resolve(const char *path, char resolved[PATH_MAX]) {
    return _fullpath(resolved, path, PATH_MAX) != NULL;
}

bool file_sync(FILE *file) {
    return _commit(fileno(file)) == 0;
}

bool file_replace(const char *from, const char *to) {
    errno = EACCES; // The usual cause is that another program has the file open.
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING);
}

static bool identify(FILE *file, BY_HANDLE_FILE_INFORMATION *facts) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives the handle as a number.
    return GetFileInformationByHandle((HANDLE)_get_osfhandle(fileno(file)), facts);
}

bool file_is_same(FILE *one, FILE *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return identify(one, &a) && identify(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

FILE *file_of_bytes(void *bytes, size_t size) {
    char folder[MAX_PATH], path[MAX_PATH];
    bool named = GetTempPathA(MAX_PATH, folder) && GetTempFileNameA(folder, "ty", 0, path);
    FILE *file = named ? fopen(path, "w+bTD") : NULL; // Kept in memory, and deleted on closing.
    if (file && (fwrite(bytes, 1, size, file) != size || fseek(file, 0, SEEK_SET) != 0)) {
        fclose(file);
        return NULL;
    }
    return file;
}

void on_ending_signals(void (*handler)(int)) {
    signal(SIGINT, handler);
}

#else
#include <sys/stat.h>
#include <unistd.h>

bool file_resolve(const char *path, char resolved[PATH_MAX]) {
    return realpath(path, resolved) != NULL;
}

bool file_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool file_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool file_is_same(FILE *one, FILE *other) {
    struct stat a, b;
    return fstat(fileno(one), &a) == 0 && fstat(fileno(other), &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

FILE *file_of_bytes(void *bytes, size_t size) {
    return fmemopen(bytes, size, "rb");
}

void on_ending_signals(void (*handler)(int)) {
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    signal(SIGXFSZ, SIG_IGN); // A file past the size limit is then an error like a full disk.
    for (int i = 0; i < TY_COUNT_OF(endings); i++) {
        struct sigaction present;
        if (sigaction(endings[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL) {
            struct sigaction once = {.sa_handler = handler, .sa_flags = (int)SA_RESETHAND};
            sigaction(endings[i], &once, NULL);
        }
    }
}
#endif
