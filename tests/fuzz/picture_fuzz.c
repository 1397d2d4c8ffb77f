// Any PNG is refused with a message, or gives a mask that soldiers can fill. Each chunk gets a
// right checksum first, so that changes to it reach the decoder.
#include "formats/picture.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/png.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = tmpfile();
    require(file);
    size_t at = size < 8 ? size : 8;
    fwrite(data, 1, at, file);
    while (at + 12 <= size) {
        size_t length = (size_t)data[at + 2] << 8 | data[at + 3];
        if (data[at] || data[at + 1] || at + 12 + length > size) {
            break;
        }
        png_write_chunk(file, data + at + 4, data + at + 8, length);
        at += 12 + length;
    }
    fwrite(data + at, 1, size - at, file);
    fflush(file);

    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    ty_formation formation = ty_formation_default();
    formation.shape = TY_SHAPE_MASK;
    problem_t error;
    int count;
    if (picture_read_silhouette(path, &formation.mask.mask, &error) == PICTURE_OK) {
        require(ty_formation_count(&formation, &count).error == TY_OK);
    } else {
        require(error.exit_code == EXIT_BAD_INPUT && strstr(error.message, path));
    }
    fclose(file);
    return 0;
}
