// The cache of far soldiers' pictures, and the quads in which a GPU draws them.
#ifndef ENGINE_RENDER_IMPOSTOR_ATLAS_H
#define ENGINE_RENDER_IMPOSTOR_ATLAS_H

#include "engine/render/gpu.h"
#include "engine/render/impostor_bake.h"

enum {
    ATLAS_SIZE = 2048
};

/// The first and last texels of a row that are not clear. If there are none, first is past last.
typedef struct texel_span {
    uint8_t first, last;
} texel_span_t;

/// One picture in the cache.
typedef struct sprite {
    int first_texel, first_span;
    int width, height; ///< With its clear border.
    ty_vec2 feet;      ///< Texels from its bottom left.
    int x, y; ///< Its place in the texture, which has room for `room_width` by `room_height`.
    int room_width, room_height;
    band_view_t view; ///< That it was baked for.
    unsigned checked; ///< The last frame that used it.
    bool uploaded;
} sprite_t;

typedef struct soldier_look {
    const soldier_type_t *type;
    color_t tint;
} soldier_look_t;

typedef struct impostor_quad {
    ty_vec2 corner, size; ///< In pixels.
    float skew, depth;
    uint16_t texels[4]; ///< Its corner and size in the texture.
    uint8_t brightness, opacity;
} impostor_quad_t;

/// A row of the texture that holds pictures of one height.
typedef struct shelf {
    int y, free_width;
} shelf_t;

/// Zero is empty.
typedef struct impostor_atlas {
    impostor_baker_t baker;
    ARRAY(soldier_look_t) looks;
    ARRAY(uint16_t) numbers; ///< For each picture: 0, or 1 more than its place among the sprites.
    ARRAY(sprite_t) sprites;
    ARRAY(uint32_t) texels; ///< RGBA bytes, with alpha multiplied in.
    ARRAY(texel_span_t) spans;
    shelf_t shelves[MAX_PICTURE_SIDE + 1]; ///< The open one for each height.
    int shelved_height;
    vec4s sun;
    unsigned frame;
    GLuint texture;
    ARRAY(impostor_quad_t) quads;
} impostor_atlas_t;

/// Starts a frame, and forgets all if the light has changed.
void impostor_atlas_begin(impostor_atlas_t *atlas, const pass_uniforms_t *pass);

/// The number of an army's look, for draw_list_add_army.
int impostor_atlas_look(impostor_atlas_t *atlas, const army_t *army);

/// Bakes the pictures that the list's impostors lack, and some that the view has turned away from.
/// If the cache cannot hold them all, the furthest impostors are dropped. Needs no GL.
void impostor_atlas_update(impostor_atlas_t *atlas, draw_list_t *list, const pass_uniforms_t *pass);

static inline sprite_t *impostor_sprite(const impostor_atlas_t *atlas, const impostor_t *impostor) {
    return &atlas->sprites.items[atlas->numbers.items[impostor->picture] - 1];
}

/// Fills `quads`, and brings the texture up to date and binds it.
void impostor_atlas_upload(impostor_atlas_t *atlas, const draw_list_t *list);

/// Frees the memory, and the texture too unless its context is gone.
void impostor_atlas_free(impostor_atlas_t *atlas, bool has_context);

#endif
