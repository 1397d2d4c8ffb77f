// Reads PNG files with stb_image, after the checks that it leaves out: checksums and sizes.
#include "formats/picture.h"

#include "formats/lines.h"
#include "formats/silhouette.h"
#include "util/array.h"

#include <errno.h>

/// stb_image inflates the whole stream, whatever size the header gives. This stops one that holds
/// far more than the largest picture, at eight bytes a pixel.
static void *limited_realloc(void *block, size_t size) {
    return size <= (size_t)MAX_PICTURE_PIXELS * 20 ? realloc(block, size) : NULL;
}

#define STBI_MALLOC malloc
#define STBI_REALLOC limited_realloc
#define STBI_FREE free
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_FAILURE_STRINGS
#define STBI_NO_THREAD_LOCALS
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

enum {
    SIGNATURE_BYTES = 8,
    CHUNK_FRAME_BYTES = 12, ///< A length and a type before the data, and a checksum after it.
    WIDTH_OFFSET = 16,      ///< In the header chunk, which comes first. The height follows.
    READ_BYTES = 1 << 16
};

typedef ARRAY(uint8_t) bytes_t;

static bool read_signature(FILE *file, uint8_t start[SIGNATURE_BYTES]) {
    return fread(start, SIGNATURE_BYTES, 1, file) == 1 &&
           memcmp(start, "\x89PNG\r\n\x1a\n", SIGNATURE_BYTES) == 0;
}

static picture_status_t read_bytes(FILE *file, bytes_t *bytes) {
    if (!read_signature(file, ARRAY_EXTEND(bytes, SIGNATURE_BYTES))) {
        return ferror(file) ? PICTURE_UNREADABLE : PICTURE_NOT_PNG;
    }
    while (bytes->count <= MAX_PICTURE_FILE_BYTES && ARRAY_RESERVE(bytes, READ_BYTES)) {
        size_t count = fread(bytes->items + bytes->count, 1, READ_BYTES, file);
        if (count == 0) {
            return ferror(file) ? PICTURE_UNREADABLE : PICTURE_OK;
        }
        bytes->count += (int)count;
    }
    return PICTURE_TOO_LARGE;
}

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static uint32_t crc32_of(const uint8_t *bytes, size_t count) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

/// Whether the chunks run on to the closing one, and those that hold the picture are unharmed.
static bool chunks_are_intact(const bytes_t *bytes) {
    const uint8_t *chunk = bytes->items + SIGNATURE_BYTES, *end = bytes->items + bytes->count;
    while (end - chunk >= CHUNK_FRAME_BYTES &&
           big_endian(chunk) <= (size_t)(end - chunk - CHUNK_FRAME_BYTES)) {
        size_t length = big_endian(chunk);
        const uint8_t *type = chunk + 4;
        bool is_needed = type[0] <= 'Z' || memcmp(type, "tRNS", 4) == 0;
        if (is_needed && crc32_of(type, 4 + length) != big_endian(type + 4 + length)) {
            return false;
        }
        if (memcmp(type, "IEND", 4) == 0) {
            return true;
        }
        chunk += CHUNK_FRAME_BYTES + length;
    }
    return false;
}

static picture_status_t decode(const bytes_t *bytes, rgba_image_t *image) {
    const uint8_t *size = bytes->items + WIDTH_OFFSET;
    if (bytes->count < WIDTH_OFFSET + 8 || memcmp(size - 4, "IHDR", 4) != 0 ||
        !chunks_are_intact(bytes)) {
        return PICTURE_DAMAGED;
    }
    if ((uint64_t)big_endian(size) * big_endian(size + 4) > MAX_PICTURE_PIXELS) {
        return PICTURE_TOO_LARGE;
    }
    image->pixels = (uint8_t(*)[4])stbi_load_from_memory(bytes->items, bytes->count, &image->width,
                                                         &image->height, NULL, 4);
    return image->pixels ? PICTURE_OK : PICTURE_DAMAGED;
}

static picture_status_t explain(picture_status_t status, const char *path, problem_t *error) {
    if (status == PICTURE_UNREADABLE) {
        bad_input(error, "cannot read %s: %s", path, strerror(errno));
    } else if (status == PICTURE_NOT_PNG) {
        bad_input(error, "%s is not a PNG picture; save it as one", path);
    } else if (status == PICTURE_DAMAGED) {
        bad_input(error, "%s is damaged or cut short", path);
    } else if (status == PICTURE_TOO_LARGE) {
        bad_input(error, "%s is too large; a picture takes at most %d pixels (4096x4096) and %d MB",
                  path, MAX_PICTURE_PIXELS, MAX_PICTURE_FILE_BYTES >> 20);
    } else if (status == PICTURE_BLANK) {
        bad_input(error, "%s shows no shape: it is all one colour", path);
    }
    return status;
}

static picture_status_t read_image(FILE *file, const char *name, rgba_image_t *image,
                                   problem_t *error) {
    bytes_t bytes = {0};
    picture_status_t status = file ? read_bytes(file, &bytes) : PICTURE_UNREADABLE;
    status = explain(status ? status : decode(&bytes, image), name, error);
    ARRAY_FREE(&bytes);
    return status;
}

picture_status_t picture_read(FILE *file, const char *name, picture_t *picture, problem_t *error) {
    rgba_image_t image = {0};
    picture_status_t status = read_image(file, name, &image, error);
    if (status != PICTURE_OK) {
        *picture = (picture_t){0};
        return status;
    }
    *picture = (picture_t){image.width, image.height, (uint8_t *)image.pixels};
    // In place, with the weights of Rec. 601 out of 256.
    for (int i = 0; i < picture->width * picture->height; i++) {
        const uint8_t *pixel = image.pixels[i];
        int luma = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2] + 128) / 256;
        picture->grey[i] = (uint8_t)(255 - (255 - luma) * pixel[3] / 255);
    }
    return status;
}

picture_status_t picture_read_silhouette(const char *path, ty_mask *mask, problem_t *error) {
    rgba_image_t image = {0};
    FILE *file = fopen(path, "rb");
    picture_status_t status = read_image(file, path, &image, error);
    input_close(file);
    if (status == PICTURE_OK && !find_silhouette(image, mask)) {
        status = explain(PICTURE_BLANK, path, error);
    }
    free(image.pixels);
    return status;
}
