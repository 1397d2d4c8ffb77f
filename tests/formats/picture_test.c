// PNG files of every kind, their silhouettes, and the refusal of bad ones.
#include "formats/picture.h"
#include "tests/support/png.h"
#include "tests/support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    GREY = 0,
    RGB = 2,
    PALETTE = 3,
    GREY_ALPHA = 4,
    RGBA = 6,
    MAX_BLOCK = 65535
};

typedef struct png {
    int width, height, depth, color_type;
    const uint8_t *rows; ///< Each after its filter byte.
    size_t size;
} png_t;

static char path[] = "/tmp/tiltyard-picture-XXXXXX";
static problem_t error;
static ty_mask mask;

/// A zlib stream of stored blocks.
static void write_pixels(FILE *file, const uint8_t *rows, size_t size) {
    png_write_chunk(file, "IDAT", "\x78\x01", 2);
    uint32_t a = 1, b = 0;
    for (size_t at = 0; at < size; at += MAX_BLOCK) {
        size_t count = size - at < MAX_BLOCK ? size - at : MAX_BLOCK;
        uint8_t low = (uint8_t)count, high = (uint8_t)(count >> 8);
        png_write_chunk(file, "IDAT",
                        (uint8_t[]){at + count == size, low, high, low ^ 255, high ^ 255}, 5);
        png_write_chunk(file, "IDAT", rows + at, count);
    }
    for (size_t i = 0; i < size; i++) {
        a = (a + rows[i]) % 65521;
        b = (b + a) % 65521;
    }
    png_write_chunk(file, "IDAT",
                    (uint8_t[]){(uint8_t)(b >> 8), (uint8_t)b, (uint8_t)(a >> 8), (uint8_t)a}, 4);
}

/// A palette is black, grey and a transparent black. Gives the file's size.
static long save(png_t png) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(PNG_SIGNATURE, file);
    uint8_t header[13] = {[8] = (uint8_t)png.depth, (uint8_t)png.color_type};
    for (int i = 0; i < 4; i++) {
        header[3 - i] = (uint8_t)(png.width >> 8 * i);
        header[7 - i] = (uint8_t)(png.height >> 8 * i);
    }
    png_write_chunk(file, "IHDR", header, sizeof header);
    if (png.color_type == PALETTE) {
        png_write_chunk(file, "PLTE", "\0\0\0\x55\x55\x55\0\0\0", 9);
        png_write_chunk(file, "tRNS", "\xff\xff\0", 3);
    }
    write_pixels(file, png.rows, png.size);
    png_write_chunk(file, "IEND", "", 0);
    long size = ftell(file);
    fclose(file);
    return size;
}

#define ROW(bytes) .rows = (const uint8_t *)"\0" bytes, .size = sizeof(bytes)

/// Each shows black, a third of white, and white.
static const png_t KINDS[] = {
    {3, 1, 2, GREY, ROW("\x1c")},
    {3, 1, 8, GREY, ROW("\0\x55\xff")},
    {3, 1, 16, GREY, ROW("\0\0\x55\x55\xff\xff")},
    {3, 1, 8, GREY_ALPHA, ROW("\0\xff\0\xaa\0\0")},
    {3, 1, 4, PALETTE, ROW("\x01\x20")},
    {3, 1, 8, RGB, ROW("\0\0\0\x55\x55\x55\xff\xff\xff")},
    {3, 1, 8, RGBA, ROW("\0\0\0\xff\x55\x55\x55\xff\xff\0\0\0")},
};

static picture_status_t read_saved(picture_t *picture) {
    FILE *file = fopen(path, "rb");
    picture_status_t status = picture_read(file, path, picture, &error);
    fclose(file);
    return status;
}

TEST(every_kind_of_png_gives_the_same_greys_with_transparency_over_white) {
    for (int i = 0; i < TY_COUNT_OF(KINDS); i++) {
        save(KINDS[i]);
        picture_t picture;

        assert_int_equal(read_saved(&picture), PICTURE_OK);
        assert_true(picture.width == 3 && picture.height == 1);
        assert_memory_equal(picture.grey, "\0\x55\xff", 3);
        free(picture.grey);
    }
}

static picture_status_t read_status(void) {
    picture_t picture;
    picture_status_t status = read_saved(&picture);
    assert_true(status == PICTURE_OK || (!picture.grey && strstr(error.message, path)));
    free(picture.grey);
    return status;
}

TEST(a_file_that_is_cut_or_changed_anywhere_is_refused) {
    const long size = save(KINDS[4]), signature = 8;
    for (long at = 0; at < size; at++) {
        picture_status_t expected = at < signature ? PICTURE_NOT_PNG : PICTURE_DAMAGED;
        save(KINDS[1]);
        FILE *file = fopen(path, "r+b");
        fseek(file, at, SEEK_SET);
        int byte = fgetc(file);
        fseek(file, at, SEEK_SET);
        fputc(byte ^ 4, file);
        fclose(file);
        assert_int_equal(read_status(), byte == EOF ? PICTURE_OK : expected);
        save(KINDS[4]);
        assert_int_equal(truncate(path, at), 0);
        assert_int_equal(read_status(), expected);
    }
}

TEST(a_picture_past_the_limit_or_missing_is_refused) {
    save((png_t){4097, 4096, 8, GREY, ROW("")});
    assert_int_equal(read_status(), PICTURE_TOO_LARGE);
    save((png_t){4096, 4096, 8, GREY, ROW("")});
    assert_int_equal(read_status(), PICTURE_DAMAGED);
    assert_int_equal(truncate(path, MAX_PICTURE_FILE_BYTES + 1), 0);
    assert_int_equal(read_status(), PICTURE_TOO_LARGE);
    assert_int_equal(picture_read_silhouette("/", &mask, &error), PICTURE_UNREADABLE);
}

/// Saves a square picture in which `shape` picks one of the colours, 0xRRGGBBAA, for each pixel.
static picture_status_t trace(int side, int (*shape)(int x, int y), const uint32_t *colors) {
    size_t size = (size_t)side * (4 * (size_t)side + 1);
    uint8_t *rows = calloc(size, 1);
    for (int i = 0; i < 4 * side * side; i++) {
        int x = i / 4 % side, y = i / 4 / side;
        rows[i + y + 1] = (uint8_t)(colors[shape(x, y)] >> (24 - i % 4 * 8));
    }
    save((png_t){side, side, 8, RGBA, rows, size});
    free(rows);
    return picture_read_silhouette(path, &mask, &error);
}

static bool is_set(int x, int z) {
    return mask.rows[z][x / 8] >> x % 8 & 1;
}

/// An L, 12 wide and 20 tall, in two colours. The corners of the picture are a fourth.
static int letter(int x, int y) {
    if (x % 39 == 0 && y % 39 == 0) {
        return 3;
    }
    x -= 9;
    y -= 5;
    return x < 0 || y < 0 || x >= 12 || y >= 20 ? 0 : x < 4 ? 1 : y >= 16 ? 2 : 0;
}

static int cropped_letter(int x, int y) {
    return x < 4 || y >= 16;
}

TEST(the_subject_is_found_whatever_its_colours_and_its_background) {
    const uint32_t schemes[][4] = {
        {0xFFFFFFFF, 0x000000FF, 0x000000FF, 0xFFFFFFFF}, // Dark on light.
        {0x101018FF, 0xF0F0F0FF, 0xF0F0F0FF, 0x101018FF}, // Light on dark.
        {0xFFFFFFFF, 0x000000FF, 0xFFFF00FF, 0xFFFFFFFF}, // Black and yellow on white.
        {0x008200FF, 0xFF0000FF, 0xFF0000FF, 0x008200FF}, // Red on a green that is as light.
        {0x808080FF, 0x000000FF, 0xFFFFFFFF, 0x808080FF}, // Both sides of grey.
        {0xF0F0F0FF, 0xD0D0D0FF, 0xD0D0D0FF, 0xF4F4F4FF}, // Pencil.
        {0x00000000, 0x000000FF, 0xFFFFFFFF, 0x00000000}, // A cut-out.
        {0xFFFFFFFF, 0x000000FF, 0x000000FF, 0x00000000}, // A screenshot with round corners.
    };
    for (int i = 0; i < TY_COUNT_OF(schemes); i++) {
        assert_int_equal(trace(40, letter, schemes[i]), PICTURE_OK);
        for (int cell = 0; cell < 40 * 40; cell++) {
            int x = cell % 40, z = cell / 40;
            assert_int_equal(is_set(x, z), x < 12 && z < 20 && cropped_letter(x, z));
        }
    }
    assert_int_equal(trace(20, cropped_letter, schemes[0]), PICTURE_OK);
    assert_true(is_set(0, 0) && !is_set(19, 0) && is_set(19, 19));
}

TEST(a_picture_of_one_colour_has_no_silhouette) {
    const uint32_t schemes[][2] = {{0x336699FF, 0x356497FF}, {0x00000000, 0xFFFFFF00}};
    for (int i = 0; i < TY_COUNT_OF(schemes); i++) {
        assert_int_equal(trace(20, cropped_letter, schemes[i]), PICTURE_BLANK);
    }
}

static int fine_circle(int x, int y) {
    return fabs(hypot(x - 400, y - 400) - 383.5) < 0.5;
}

TEST(a_large_drawing_shrinks_to_the_mask_and_keeps_lines_finer_than_a_cell) {
    assert_int_equal(trace(800, fine_circle, (uint32_t[]){0xFFFFFFFF, 0x000000FF}), PICTURE_OK);
    for (int z = 0; z < TY_MASK_SIDE; z++) {
        int cells = 0;
        for (int x = 0; x < TY_MASK_SIDE; x++) {
            cells += is_set(x, z);
            assert_true(!is_set(x, z) || fabs(hypot(x - 127.5, z - 127.5) - 127.5) < 1.5);
        }
        assert_true(cells >= 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_gives_the_same_greys_with_transparency_over_white),
        cmocka_unit_test(a_file_that_is_cut_or_changed_anywhere_is_refused),
        cmocka_unit_test(a_picture_past_the_limit_or_missing_is_refused),
        cmocka_unit_test(the_subject_is_found_whatever_its_colours_and_its_background),
        cmocka_unit_test(a_picture_of_one_colour_has_no_silhouette),
        cmocka_unit_test(a_large_drawing_shrinks_to_the_mask_and_keeps_lines_finer_than_a_cell),
    };
    close(mkstemp(path));
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remove(path);
    return failures;
}
