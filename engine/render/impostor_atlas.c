// Pictures are packed on shelves and never freed one by one: a full cache starts again. As the
// camera turns or zooms they are baked afresh, a few in each frame.
#include "engine/render/impostor_atlas.h"

// The view's change, in radians or in emphasis, at which a picture may be baked again, and must.
static const float stale_change = 0.06f, max_change = 0.25f;
static const int min_alpha = 14; // Fainter texels at the ends of a row are not rasterised.

enum {
    BAKES_PER_FRAME = 48, ///< Of those that could wait.
    MAX_LOOKS = 32,       ///< That are kept from earlier frames.
    ROOM_STEP = 4         ///< Texels. Spare room lets a picture grow in place.
};

static void forget_pictures(impostor_atlas_t *atlas) {
    for (int i = 0; i < atlas->numbers.count; i++) {
        atlas->numbers.items[i] = 0;
    }
    atlas->sprites.count = atlas->texels.count = atlas->spans.count = atlas->shelved_height = 0;
    memset(atlas->shelves, 0, sizeof atlas->shelves);
}

void impostor_atlas_begin(impostor_atlas_t *atlas, const pass_uniforms_t *pass) {
    atlas->frame++;
    if (atlas->looks.count > MAX_LOOKS || !glms_vec4_eqv(atlas->sun, pass->sun)) {
        atlas->sun = pass->sun;
        atlas->looks.count = atlas->numbers.count = 0;
        forget_pictures(atlas);
    }
}

int impostor_atlas_look(impostor_atlas_t *atlas, const army_t *army) {
    for (int i = 0; i < atlas->looks.count; i++) {
        const soldier_look_t *look = &atlas->looks.items[i];
        if (look->type == army->type && memcmp(&look->tint, &army->tint, sizeof(color_t)) == 0) {
            return i;
        }
    }
    memset(ARRAY_EXTEND(&atlas->numbers, IMPOSTOR_PICTURES), 0,
           IMPOSTOR_PICTURES * sizeof(uint16_t));
    ARRAY_PUSH(&atlas->looks, (soldier_look_t){army->type, army->tint});
    return atlas->looks.count - 1;
}

/// False if the texture is full.
static bool find_room(impostor_atlas_t *atlas, sprite_t *sprite) {
    int width = (sprite->width + ROOM_STEP - 1) / ROOM_STEP * ROOM_STEP;
    int height = (sprite->height + ROOM_STEP - 1) / ROOM_STEP * ROOM_STEP;
    shelf_t *shelf = &atlas->shelves[height];
    if (shelf->free_width < width) {
        if (atlas->shelved_height + height > ATLAS_SIZE) {
            return false;
        }
        *shelf = (shelf_t){atlas->shelved_height, ATLAS_SIZE};
        atlas->shelved_height += height;
    }
    shelf->free_width -= width;
    sprite->x = shelf->free_width;
    sprite->y = shelf->y;
    sprite->room_width = width;
    sprite->room_height = height;
    sprite->first_texel = atlas->texels.count;
    sprite->first_span = atlas->spans.count;
    (void)ARRAY_EXTEND(&atlas->texels, width * height);
    (void)ARRAY_EXTEND(&atlas->spans, height);
    return true;
}

static texel_span_t span_of(const color_t *row, int width) {
    int first = 0, end = width;
    while (first < width && row[first].a < min_alpha) {
        first++;
    }
    while (end > first && row[end - 1].a < min_alpha) {
        end--;
    }
    return (texel_span_t){(uint8_t)first, (uint8_t)(first < end ? end - 1 : 0)};
}

/// False if there is no room for it.
static bool bake_sprite(impostor_atlas_t *atlas, sprite_t *sprite, impostor_picture_t picture,
                        const pass_uniforms_t *pass) {
    impostor_baker_t *baker = &atlas->baker;
    soldier_look_t look = atlas->looks.items[picture.look];
    impostor_bake(baker, look.type, look.tint, picture, &sprite->view, pass);
    sprite->width = baker->width;
    sprite->height = baker->height;
    sprite->feet = baker->feet;
    sprite->uploaded = false;
    if ((sprite->width > sprite->room_width || sprite->height > sprite->room_height) &&
        !find_room(atlas, sprite)) {
        return false;
    }
    memcpy(&atlas->texels.items[sprite->first_texel], baker->texels.items,
           (size_t)baker->texels.count * sizeof(color_t));
    for (int y = 0; y < sprite->height; y++) {
        atlas->spans.items[sprite->first_span + y] =
            span_of(&baker->texels.items[y * sprite->width], sprite->width);
    }
    return true;
}

static float view_change(const band_view_t *a, const band_view_t *b) {
    return fmaxf(fmaxf(ty_vec3_distance(a->ray, b->ray), ty_vec3_distance(a->across, b->across)),
                 0.6f * fabsf(a->emphasis - b->emphasis));
}

/// Goes from front to back, and returns how many impostors were left when room ran out.
static int bake_wanted(impostor_atlas_t *atlas, const draw_list_t *list,
                       const pass_uniforms_t *pass) {
    band_view_t views[IMPOSTOR_BANDS];
    for (int band = 0; band < IMPOSTOR_BANDS; band++) {
        views[band] = band_view_of(pass, band);
    }
    int bakes = 0;
    for (int i = list->impostors.count - 1; i >= 0; i--) {
        const impostor_t *impostor = &list->impostors.items[i];
        bool is_new = atlas->numbers.items[impostor->picture] == 0;
        if (is_new) {
            if (atlas->sprites.count == UINT16_MAX) {
                return i + 1;
            }
            ARRAY_PUSH(&atlas->sprites, (sprite_t){.checked = atlas->frame - 1});
            atlas->numbers.items[impostor->picture] = (uint16_t)atlas->sprites.count;
        }
        sprite_t *sprite = impostor_sprite(atlas, impostor);
        if (sprite->checked == atlas->frame) {
            continue;
        }
        sprite->checked = atlas->frame;
        impostor_picture_t picture = impostor_picture_of(impostor->picture);
        if (is_new || view_change(&sprite->view, &views[picture.band]) >
                          (bakes < BAKES_PER_FRAME ? stale_change : max_change)) {
            bakes++;
            sprite->view = views[picture.band];
            if (!bake_sprite(atlas, sprite, picture, pass)) {
                *sprite = (sprite_t){.checked = atlas->frame}; // So stale that it is tried again.
                return i + 1;
            }
        }
    }
    return 0;
}

void impostor_atlas_update(impostor_atlas_t *atlas, draw_list_t *list,
                           const pass_uniforms_t *pass) {
    if (bake_wanted(atlas, list, pass) > 0) {
        forget_pictures(atlas);
        int dropped = bake_wanted(atlas, list, pass);
        list->impostors.count -= dropped;
        memmove(list->impostors.items, list->impostors.items + dropped,
                (size_t)list->impostors.count * sizeof(impostor_t));
    }
}

void impostor_atlas_upload(impostor_atlas_t *atlas, const draw_list_t *list) {
    if (!atlas->texture) {
        atlas->texture = gpu_texture(UNIT_PICTURE, GL_RGBA8, ATLAS_SIZE, ATLAS_SIZE, 1);
    }
    gpu_bind_texture(UNIT_PICTURE, atlas->texture);
    atlas->quads.count = 0;
    impostor_quad_t *quads = ARRAY_EXTEND(&atlas->quads, list->impostors.count);
    for (int i = 0; i < list->impostors.count; i++) {
        const impostor_t *impostor = &list->impostors.items[i];
        sprite_t *sprite = impostor_sprite(atlas, impostor);
        if (!sprite->uploaded) {
            sprite->uploaded = true;
            glTexSubImage2D(GL_TEXTURE_2D, 0, sprite->x, sprite->y, sprite->width, sprite->height,
                            GL_RGBA, GL_UNSIGNED_BYTE, &atlas->texels.items[sprite->first_texel]);
        }
        // From the centre of the first texel to that of the last.
        ty_vec2 scale = impostor->scale;
        float drop = (sprite->feet.y - 0.5f) * scale.y;
        quads[i] = (impostor_quad_t){
            .corner = {impostor->feet.x - (sprite->feet.x - 0.5f) * scale.x - impostor->skew * drop,
                       impostor->feet.y - drop},
            .size = {(float)(sprite->width - 1) * scale.x, (float)(sprite->height - 1) * scale.y},
            .skew = impostor->skew,
            .depth = impostor->depth,
            .texels = {(uint16_t)sprite->x, (uint16_t)sprite->y, (uint16_t)(sprite->width - 1),
                       (uint16_t)(sprite->height - 1)},
            .brightness = impostor->brightness,
            .opacity = impostor->opacity};
    }
}

void impostor_atlas_free(impostor_atlas_t *atlas, bool has_context) {
    if (has_context) {
        glDeleteTextures(1, &atlas->texture);
    }
    impostor_baker_free(&atlas->baker);
    free(atlas->looks.items);
    free(atlas->numbers.items);
    free(atlas->sprites.items);
    free(atlas->texels.items);
    free(atlas->spans.items);
    free(atlas->quads.items);
}
