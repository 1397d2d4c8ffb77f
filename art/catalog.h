// The main models and their clips by name, for the viewer and the tests.
#ifndef ART_CATALOG_H
#define ART_CATALOG_H

#include "engine/render/figure.h"

enum {
    MAX_CATALOG_CLIPS = 10
};

typedef struct named_clip {
    const char *name;
    const clip_t *clip;
} named_clip_t;

/// A model, or a figure with its clips.
typedef struct catalog_entry {
    const char *name;
    const model_t *model;
    const figure_t *figure;
    named_clip_t clips[MAX_CATALOG_CLIPS + 1]; ///< Ends at one with no name.
    uint32_t tint;                             ///< From the palette. Zero for blue.
} catalog_entry_t;

/// Ends at one with no name.
extern const catalog_entry_t CATALOG[];

/// Adds its triangles, at rest.
void catalog_build_mesh(const catalog_entry_t *entry, mesh_t *out);

#endif
