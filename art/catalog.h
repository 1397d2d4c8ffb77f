// The main models and their clips by name, for the viewer and the tests.
#ifndef ART_CATALOG_H
#define ART_CATALOG_H

#include "engine/render/figure.h"

enum {
    MAX_EXHIBIT_CLIPS = 8
};

typedef struct named_clip {
    const char *name;
    const clip_t *motion;
} named_clip_t;

/// A model, or a figure with its clips.
typedef struct exhibit {
    const char *name;
    const model_t *shape;
    const figure_t *body;
    named_clip_t clips[MAX_EXHIBIT_CLIPS + 1]; ///< Ends at one with no name.
    uint32_t tint;                             ///< From the palette. Zero for blue.
} exhibit_t;

/// Ends at one with no name.
extern const exhibit_t CATALOG[];

/// Adds its triangles, at rest.
void exhibit_build(const exhibit_t *item, mesh_t *out);

#endif
