// The system's text, through a 2D canvas.
#include "engine/platform/system_text.h"

#include <emscripten.h>
#include <math.h>
#include <stdlib.h>

enum {
    LEFT,
    TOP,
    RIGHT,
    BOTTOM,
    ADVANCE,
    METRIC_COUNT
};

// Writes the metrics, from the pen. With `coverage`, it also draws that box of the text.
// clang-format off
EM_JS(void, canvas_text, (const char *text, float size, bool bold, float *metrics,
                          uint8_t *coverage, int left, int top, int width, int height), {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.font = (bold ? "bold " : "") + size + "px Lato, sans-serif";
    const box = context.measureText(UTF8ToString(text));
    HEAPF32.set([-box.actualBoundingBoxLeft, -box.actualBoundingBoxAscent,
                 box.actualBoundingBoxRight, box.actualBoundingBoxDescent, box.width], metrics / 4);
    if (coverage && width > 0 && height > 0) {
        context.fillText(UTF8ToString(text), -left, -top);
        const rgba = context.getImageData(0, 0, width, height).data;
        HEAPU8.set(rgba.filter((_, index) => index % 4 == 3), coverage);
    }
})
// clang-format on

bool system_draw_text(const char *text, float size, bool bold, text_image_t *image) {
    float metrics[METRIC_COUNT];
    canvas_text(text, size, bold, metrics, NULL, 0, 0, 1, 1);
    int left = (int)floorf(metrics[LEFT]), width = (int)ceilf(metrics[RIGHT]) - left;
    int top = (int)floorf(metrics[TOP]), height = (int)ceilf(metrics[BOTTOM]) - top;
    if (width <= 0 || height <= 0) {
        width = height = 0;
    }
    bool fits = width <= MAX_TEXT_IMAGE_SIDE && height <= MAX_TEXT_IMAGE_SIDE;
    uint8_t *coverage = fits ? malloc((size_t)(width * height) + 1) : NULL;
    *image = (text_image_t){0};
    if (coverage) {
        canvas_text(text, size, bold, metrics, coverage, left, top, width, height);
        *image = (text_image_t){coverage, width, height, left, top, metrics[ADVANCE]};
    }
    return coverage != NULL;
}
