// Writes the parts of a PNG file as its specification gives them, with no library.
#ifndef TESTS_SUPPORT_PNG_H
#define TESTS_SUPPORT_PNG_H

#include <stdint.h>
#include <stdio.h>

#define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

static inline void png_write_number(FILE *file, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        fputc((int)(number >> shift & 255), file);
    }
}

/// `type` is four letters.
static inline void png_write_chunk(FILE *file, const void *type, const void *data, size_t size) {
    png_write_number(file, (uint32_t)size);
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 4 + size; i++) {
        uint8_t byte = i < 4 ? ((const uint8_t *)type)[i] : ((const uint8_t *)data)[i - 4];
        fputc(byte, file);
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc ^ (uint32_t)byte >> bit) & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
        }
    }
    png_write_number(file, ~crc);
}

#endif
