// A CPU renderer would shade each impostor's whole square, in blocks of sixteen pixels. This visits
// only the pixels that a soldier covers, with bilinear filtering in fixed point, in about a fifth
// of the time.
#include "engine/render/impostor_raster.h"

#include <stdlib.h>
#include <string.h>

enum {
    ONE = 1 << 16,       ///< A texel, in fixed point.
    ROW_PADDING = 1,     ///< A run may rewrite the pixel after its last.
    STRIPS = 4,          ///< Of rows, for threads to share.
    MIN_THREADED = 2000, ///< Impostors. Fewer take less time than waking threads does.
};

/// Pixels from `low` up to but not including `high`.
typedef struct extent {
    int low, high;
} extent_t;

typedef struct pixel_box {
    extent_t columns, rows;
} pixel_box_t;

typedef struct raster_job {
    const impostor_raster_t *raster;
    const impostor_atlas_t *atlas;
    const impostor_t *impostors;
    int count;
    bool keeps_depths;
    int cuts[STRIPS + 1]; ///< The first row of each strip, and the end of the last.
} raster_job_t;

static uint32_t *row_of(const impostor_raster_t *raster, int y) {
    return &raster->pixels.items[y * (raster->width + ROW_PADDING)];
}

// Two colours side by side, as bytes and widened to make room for a product.
typedef uint8_t narrow_pair_t __attribute__((vector_size(16)));
typedef uint16_t color_pair_t __attribute__((vector_size(16)));
typedef uint64_t two_halves_t __attribute__((vector_size(16)));

#ifdef __clang__
#define SHUFFLE __builtin_shufflevector
#else // gcc has that only from version 12.
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

static color_pair_t load_pair(const uint32_t *colors) {
    uint64_t both;
    memcpy(&both, colors, sizeof both);
    narrow_pair_t bytes = (narrow_pair_t)(two_halves_t){both, 0};
    return (color_pair_t)SHUFFLE(bytes, (narrow_pair_t){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5,
                                 21, 6, 22, 7, 23);
}

/// A line through a picture, between two rows of texels whose weights total at most 256.
typedef struct texel_line {
    const uint32_t *lower, *upper;
    color_pair_t lower_weight, upper_weight;
    int u, step;
} texel_line_t;

/// The two texels on either side of `u`, each already mixed between the rows.
static two_halves_t neighbours(const texel_line_t *line, int u) {
    return (two_halves_t)((load_pair(&line->lower[u >> 16]) * line->lower_weight +
                           load_pair(&line->upper[u >> 16]) * line->upper_weight + 128) >>
                          8);
}

/// Lays filtered texels over pixels, two at a time. With an odd count, the pixel after the last is
/// read and written back unchanged.
static void paint_run(uint32_t *pixels, int count, texel_line_t line) {
    uint16_t first = (uint16_t)line.u, second = (uint16_t)(line.u + line.step);
    color_pair_t fractions = {first, first, first, first, second, second, second, second};
    for (int i = 0; i < count; i += 2, line.u += 2 * line.step) {
        bool pair = i + 1 < count;
        two_halves_t a = neighbours(&line, line.u);
        two_halves_t b = neighbours(&line, pair ? line.u + line.step : line.u) & -(uint64_t)pair;
        color_pair_t left = (color_pair_t)(two_halves_t){a[0], b[0]};
        color_pair_t right = (color_pair_t)(two_halves_t){a[1], b[1]};
        color_pair_t paint = (left * 256 + (right - left) * (fractions >> 8) + 128) >> 8;
        color_pair_t alpha = SHUFFLE(paint, paint, 3, 3, 3, 3, 7, 7, 7, 7);
        color_pair_t behind = load_pair(&pixels[i]) * (255 - alpha) + 128;
        narrow_pair_t sum = (narrow_pair_t)(paint + ((behind + (behind >> 8)) >> 8)); // Over 255.
        sum = SHUFFLE(sum, sum, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        memcpy(&pixels[i], &sum, 2 * sizeof *pixels);
        fractions += (uint16_t)(2 * line.step);
    }
}

static int min_int(int a, int b) {
    return a < b ? a : b;
}

static int max_int(int a, int b) {
    return a > b ? a : b;
}

/// The pixels of `limits` whose centres lie between two places.
static extent_t pixels_between(float from, float to, extent_t limits) {
    return (extent_t){max_int((int)(from + 0.51f), limits.low),
                      min_int((int)(to + 0.49f), limits.high)};
}

static int depth_columns(const impostor_raster_t *raster) {
    return raster->width / RASTER_DEPTH_STEP + 1;
}

static void mark_depth(const impostor_raster_t *raster, int y, extent_t run, float depth) {
    float *row = &raster->depths.items[y * depth_columns(raster)];
    for (int x = run.low / RASTER_DEPTH_STEP; x <= (run.high - 1) / RASTER_DEPTH_STEP; x++) {
        row[x] = depth;
    }
}

/// The pixels from the centre of the picture's first row to that of its last.
static ty_vec2 rows_spanned(const impostor_t *impostor, const sprite_t *sprite) {
    float bottom = impostor->feet.y - (sprite->feet.y - 0.5f) * impostor->scale.y;
    return (ty_vec2){bottom, bottom + impostor->scale.y * (float)(sprite->height - 1)};
}

/// Paints the rows of an impostor that lie in the strip.
static void paint_impostor(const raster_job_t *job, extent_t strip, const impostor_t *impostor) {
    const impostor_raster_t *raster = job->raster;
    const sprite_t *sprite = impostor_sprite(job->atlas, impostor);
    ty_vec2 spanned = rows_spanned(impostor, sprite);
    extent_t rows = pixels_between(spanned.x, spanned.y, strip);
    if (rows.low >= rows.high) {
        return;
    }
    const uint32_t *texels = &job->atlas->texels.items[sprite->first_texel];
    const texel_span_t *spans = &job->atlas->spans.items[sprite->first_span];

    // Where the centre of the first texel falls, and the pixels from one texel to the next.
    ty_vec2 pitch = impostor->scale, rate = {1 / pitch.x, 1 / pitch.y};
    float left = impostor->feet.x - (sprite->feet.x - 0.5f) * pitch.x, bottom = spanned.x;
    uint16_t opacity = (uint16_t)(impostor->opacity + 1),
             lit = (uint16_t)((opacity * impostor->brightness + 128) >> 8);
    color_pair_t weight = {lit, lit, lit, opacity, lit, lit, lit, opacity};
    for (int y = rows.low; y < rows.high; y++) {
        int v = (int)(((float)y + 0.5f - bottom) * rate.y * 256),
            row = min_int(v >> 8, sprite->height - 2);
        int first = min_int(spans[row].first, spans[row + 1].first) - 1;
        int end = max_int(spans[row].last, spans[row + 1].last) + 1;
        float start = left + impostor->skew * ((float)y + 0.5f - impostor->feet.y);
        extent_t run = pixels_between(start + (float)first * pitch.x, start + (float)end * pitch.x,
                                      (extent_t){0, raster->width});
        if (run.low < run.high) {
            color_pair_t upper_weight = weight * (uint16_t)(v & 255) >> 8;
            paint_run(row_of(raster, y) + run.low, run.high - run.low,
                      (texel_line_t){.lower = &texels[row * sprite->width],
                                     .upper = &texels[(row + 1) * sprite->width],
                                     .lower_weight = weight - upper_weight,
                                     .upper_weight = upper_weight,
                                     .u = (int)(((float)run.low + 0.5f - start) * rate.x * ONE),
                                     .step = (int)(rate.x * ONE)});
            if (job->keeps_depths) {
                mark_depth(raster, y, run, impostor->depth);
            }
        }
    }
}

/// One thread's task. No two strips share a row, and each is painted from back to front.
static void paint_strip(void *context, int index) {
    const raster_job_t *job = context;
    extent_t strip = {job->cuts[index], job->cuts[index + 1]};
    for (int i = 0; i < job->count; i++) {
        paint_impostor(job, strip, &job->impostors[i]);
    }
}

/// The later a soldier is in the list, the lower he tends to be in the picture. Cutting at
/// even steps through the list gives each strip about as many.
static void cut_strips(raster_job_t *job, extent_t rows, int strips) {
    job->cuts[0] = rows.low;
    for (int i = 1; i < strips; i++) {
        int row = (int)job->impostors[job->count / strips * (strips - i)].feet.y;
        job->cuts[i] = min_int(max_int(row, job->cuts[i - 1]), rows.high);
    }
    job->cuts[strips] = rows.high;
}

/// The pixels that the impostors may touch.
static pixel_box_t covered_pixels(const raster_job_t *job) {
    ty_vec2 low = job->impostors->feet, high = low;
    for (int i = 0; i < job->count; i++) {
        const impostor_t *impostor = &job->impostors[i];
        const sprite_t *sprite = impostor_sprite(job->atlas, impostor);
        ty_vec2 rows = rows_spanned(impostor, sprite);
        float reach =
            (float)sprite->width * impostor->scale.x + fabsf(impostor->skew) * (rows.y - rows.x);
        low = (ty_vec2){glm_min(low.x, impostor->feet.x - reach), glm_min(low.y, rows.x)};
        high = (ty_vec2){glm_max(high.x, impostor->feet.x + reach), glm_max(high.y, rows.y)};
    }
    return (pixel_box_t){.columns =
                             pixels_between(low.x, high.x, (extent_t){0, job->raster->width}),
                         .rows = pixels_between(low.y, high.y, (extent_t){0, job->raster->height})};
}

static void resize(impostor_raster_t *raster, int width, int height) {
    glDeleteTextures(2, (GLuint[]){raster->texture, raster->depth_texture});
    raster->texture = gpu_texture(UNIT_PICTURE, GL_RGBA8, width, height, 1);
    raster->width = width;
    raster->height = height;
    raster->pixels.count = 0;
    int count = (width + ROW_PADDING) * height;
    memset(ARRAY_EXTEND(&raster->pixels, count), 0, sizeof(uint32_t) * (size_t)count);
    raster->depth_texture = gpu_texture(UNIT_DEPTHS, GL_R32F, depth_columns(raster), height, 1);
    raster->depths.count = 0;
    count = depth_columns(raster) * height;
    memset(ARRAY_EXTEND(&raster->depths, count), 0, sizeof(float) * (size_t)count);
}

static void upload_depths(const impostor_raster_t *raster, extent_t rows) {
    gpu_bind_texture(UNIT_DEPTHS, raster->depth_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, rows.low, depth_columns(raster), rows.high - rows.low,
                    GL_RED, GL_FLOAT, &raster->depths.items[rows.low * depth_columns(raster)]);
}

/// Hands the painted pixels to the texture, and leaves them clear.
static void upload(impostor_raster_t *raster, pixel_box_t box) {
    int width = box.columns.high - box.columns.low;
    gpu_bind_texture(UNIT_PICTURE, raster->texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, raster->width + ROW_PADDING);
    glTexSubImage2D(GL_TEXTURE_2D, 0, box.columns.low, box.rows.low, width,
                    box.rows.high - box.rows.low, GL_RGBA, GL_UNSIGNED_BYTE,
                    row_of(raster, box.rows.low) + box.columns.low);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    for (int y = box.rows.low; y < box.rows.high; y++) {
        memset(row_of(raster, y) + box.columns.low, 0, sizeof(uint32_t) * (size_t)width);
    }
}

void impostor_raster_draw(impostor_raster_t *raster, const scene_t *scene,
                          const impostor_atlas_t *atlas, const draw_list_t *list) {
    rect_t area = scene->camera.viewport;
    int width = (int)roundf(area.width), height = (int)roundf(area.height);
    if (raster->width != width || raster->height != height) {
        resize(raster, width, height);
    }
    glFlush(); // The driver draws the ground meanwhile.
    raster_job_t job = {.raster = raster,
                        .atlas = atlas,
                        .impostors = list->impostors.items,
                        .count = list->impostors.count,
                        .keeps_depths = scene->environment.ground.relief != NULL};
    pixel_box_t box = covered_pixels(&job);
    if (box.rows.low >= box.rows.high || box.columns.low >= box.columns.high) {
        return;
    }
    bool shared = raster->threads.parallel_for && job.count >= MIN_THREADED;
    cut_strips(&job, box.rows, shared ? STRIPS : 1);
    if (shared) {
        raster->threads.parallel_for(raster->threads.context, paint_strip, &job, STRIPS);
    } else {
        paint_strip(&job, 0);
    }
    upload(raster, box);
    if (job.keeps_depths) {
        upload_depths(raster, box.rows);
    }
    gpu_scissor((rect_t){area.x + (float)box.columns.low, area.y + (float)(height - box.rows.high),
                         (float)(box.columns.high - box.columns.low),
                         (float)(box.rows.high - box.rows.low)},
                scene->width, scene->height);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gpu_scissor(area, scene->width, scene->height);
}

void impostor_raster_free(impostor_raster_t *raster, bool has_context) {
    if (has_context) {
        glDeleteTextures(2, (GLuint[]){raster->texture, raster->depth_texture});
    }
    free(raster->pixels.items);
    free(raster->depths.items);
}
