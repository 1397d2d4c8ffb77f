// The main models and their clips by name, for the viewer and the tests.
#ifndef ART_CATALOG_H
#define ART_CATALOG_H

#include "engine/render/figure.h"

enum {
    MAX_EXHIBIT_CLIPS = 8
};

typedef struct named_clip {
    const char *name;
    const clip *motion;
} named_clip;

/// A model, or a figure with its clips.
typedef struct exhibit {
    const char *name;
    const model *shape;
    const figure *body;
    named_clip clips[MAX_EXHIBIT_CLIPS + 1]; ///< Ends at one with no name.
    uint32_t dye;                            ///< From the palette. Zero for blue.
} exhibit;

/// Ends at one with no name.
extern const exhibit CATALOG[];

/// Adds its triangles, at rest.
void exhibit_build(const exhibit *item, mesh *out);

#endif
