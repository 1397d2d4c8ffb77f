// PNG files of any kind, as shades of grey or as the silhouette of what they show.
#ifndef FORMATS_PICTURE_H
#define FORMATS_PICTURE_H

#include "formats/problem.h"
#include "tiltyard/formation.h"

#include <stdio.h>

enum {
    MAX_PICTURE_PIXELS = 4096 * 4096,
    MAX_PICTURE_FILE_BYTES = 64 << 20,
    SILHOUETTE_AMOUNT = 3000 ///< Slots that are enough to make a picture out.
};

/// For a caller that has its own words for each refusal. The problem_t gets the English ones.
typedef enum picture_status {
    PICTURE_OK,
    PICTURE_UNREADABLE,
    PICTURE_NOT_PNG,
    PICTURE_DAMAGED,
    PICTURE_TOO_LARGE,
    PICTURE_BLANK, ///< Only of a silhouette: nothing stands out from the background.
} picture_status_t;

typedef struct picture {
    int width, height;
    uint8_t *grey; ///< From 0, black, to 255. The top row comes first. The caller frees it.
} picture_t;

/// What is transparent is laid over white. Messages call the file `name`.
picture_status_t picture_read(FILE *file, const char *name, picture_t *picture, problem_t *error);

/// The subject of the picture, cropped and shrunk to fit a mask, with its top at row 0.
picture_status_t picture_read_silhouette(const char *path, ty_mask *mask, problem_t *error);

#endif
