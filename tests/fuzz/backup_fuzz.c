// Backups, and with them the file of unfinished tournaments. Ghosts land in a scratch home.
#include "app/storage/backup.h"
#include "tests/fuzz/stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static profile_t profile;
    static tournaments_t first, second;
    first.count = second.count = 0;
    check_store(&TOURNAMENTS_STORE, data, size, &first, &second);
    profile_open(&profile, false);
    FILE *file = open_bytes(data, size);
    backup_read(&profile, file, "backup", &(problem_t){0});
    fclose(file);
    profile_close(&profile);
    return 0;
}
