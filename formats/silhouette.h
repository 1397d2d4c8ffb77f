// Tells the subject of a picture from its background.
#ifndef FORMATS_SILHOUETTE_H
#define FORMATS_SILHOUETTE_H

#include "tiltyard/formation.h"

typedef struct rgba_image {
    int width, height;
    uint8_t (*pixels)[4]; ///< The top row comes first. Alpha is not multiplied in.
} rgba_image_t;

/// Fills the mask, and overwrites the image's alpha. False if the picture has no subject.
bool find_silhouette(rgba_image_t image, ty_mask *mask);

#endif
