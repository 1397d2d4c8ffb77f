// The system's text, through Pango and Cairo.
#include "engine/platform/system_text.h"

#include <pango/pangocairo.h>
#include <stdlib.h>
#include <string.h>

static PangoLayout *lay_out(const char *text, float size, bool bold) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font =
        pango_font_description_from_string(bold ? "Lato,sans-serif Bold" : "Lato,sans-serif");
    pango_font_description_set_absolute_size(font, (double)size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    pango_font_description_free(font);
    g_object_unref(context);
    return layout;
}

static bool paint(PangoLayout *layout, PangoRectangle ink, uint8_t *coverage) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, ink.width, ink.height);
    cairo_t *cairo = cairo_create(surface);
    cairo_move_to(cairo, -ink.x, -ink.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_surface_flush(surface);
    bool painted = cairo_status(cairo) == CAIRO_STATUS_SUCCESS;
    for (int y = 0; painted && ink.width > 0 && y < ink.height; y++) {
        memcpy(coverage + y * ink.width,
               cairo_image_surface_get_data(surface) + y * cairo_image_surface_get_stride(surface),
               (size_t)ink.width);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return painted;
}

bool system_draw_text(const char *text, float size, bool bold, text_image_t *image) {
    *image = (text_image_t){0};
    if (!g_utf8_validate(text, -1, NULL)) {
        return false;
    }
    PangoLayout *layout = lay_out(text, size, bold);
    PangoRectangle ink, line;
    pango_layout_get_pixel_extents(layout, &ink, &line);
    bool drawable = pango_layout_get_unknown_glyphs_count(layout) == 0 &&
                    ink.width <= MAX_TEXT_IMAGE_SIDE && ink.height <= MAX_TEXT_IMAGE_SIDE;
    uint8_t *coverage = drawable ? malloc((size_t)(ink.width * ink.height) + 1) : NULL;
    if (coverage && paint(layout, ink, coverage)) {
        int top = ink.y - PANGO_PIXELS(pango_layout_get_baseline(layout));
        *image = (text_image_t){coverage, ink.width, ink.height, ink.x, top, (float)line.width};
    } else {
        free(coverage);
    }
    g_object_unref(layout);
    return image->coverage != NULL;
}
