// A cut-out's subject is whatever is opaque. In any other picture the background is the colour of
// the border, and the subject is whatever is far from that colour, lighter or darker. How far is
// chosen from the histogram (Otsu, "A threshold selection method from gray-level histograms").
#include "formats/silhouette.h"

#include <math.h>
#include <stdlib.h>

enum {
    ALPHA = 3,
    SHADES = 256,
    MIN_SUBJECT_ALPHA = 128,
    MIN_CONTRAST = 12,     ///< Smaller differences from the background are noise.
    MIN_PAPER_SHADE = 240, ///< In every channel.
};

/// Opaque pixels that fill this much of their bounds are a card, such as a screenshot with round
/// corners, and the subject is looked for on it.
static const double min_card_fill = 0.95;
/// A drawing that is cropped tight may leave only this much of the border to its white paper.
static const double min_paper_share = 0.2;

/// The bounds of the pixels whose alpha marks them as the subject, and their number.
typedef struct subject {
    int left, top, width, height, count;
} subject_t;

static uint8_t *pixel_at(rgba_image_t image, subject_t within, int x, int y) {
    return image.pixels[(within.top + y) * image.width + within.left + x];
}

static subject_t measure_subject(rgba_image_t image) {
    int left = image.width, right = 0, top = 0, bottom = 0, count = 0;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            if (image.pixels[y * image.width + x][ALPHA] >= MIN_SUBJECT_ALPHA) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = count++ ? top : y;
                bottom = y;
            }
        }
    }
    return (subject_t){left, top, right + 1 - left, bottom + 1 - top, count};
}

/// White if the border has enough of it, and otherwise the border's median in each channel.
static void find_background(rgba_image_t image, subject_t card, int background[3]) {
    int histograms[3][SHADES] = {0}, count = 0, paper = 0;
    for (int y = 0; y < card.height; y++) {
        bool whole_row = y == 0 || y == card.height - 1 || card.width == 1;
        for (int x = 0; x < card.width; x += whole_row ? 1 : card.width - 1) {
            const uint8_t *pixel = pixel_at(image, card, x, y);
            bool opaque = pixel[ALPHA] >= MIN_SUBJECT_ALPHA, white = opaque;
            for (int channel = 0; channel < 3; channel++) {
                histograms[channel][pixel[channel]] += opaque;
                white &= pixel[channel] >= MIN_PAPER_SHADE;
            }
            count += opaque;
            paper += white;
        }
    }
    for (int channel = 0; channel < 3; channel++) {
        int shade = SHADES - 1, lighter = histograms[channel][shade];
        while (paper < min_paper_share * count && 2 * lighter < count) {
            lighter += histograms[channel][--shade];
        }
        background[channel] = shade;
    }
}

static int contrast_of(const uint8_t *pixel, const int background[3]) {
    int most = 0;
    for (int channel = 0; pixel[ALPHA] >= MIN_SUBJECT_ALPHA && channel < 3; channel++) {
        int difference = abs(pixel[channel] - background[channel]);
        most = difference > most ? difference : most;
    }
    return most;
}

/// The least value of the upper class, where the variance between the classes is greatest. SHADES
/// if no value reaches MIN_CONTRAST.
static int otsu_threshold(const int histogram[SHADES]) {
    double count = 0, sum = 0, lower_count = 0, lower_sum = 0, best_variance = 0;
    for (int value = 0; value < SHADES; value++) {
        count += histogram[value];
        sum += (double)value * histogram[value];
    }
    int best = SHADES;
    for (int value = 0; value < SHADES && lower_count < count; value++) {
        double gap = sum * lower_count - lower_sum * count;
        double variance = lower_count > 0 ? gap * gap / (lower_count * (count - lower_count)) : 0;
        if (value >= MIN_CONTRAST && variance > best_variance) {
            best_variance = variance;
            best = value;
        }
        lower_count += histogram[value];
        lower_sum += (double)value * histogram[value];
    }
    return best;
}

/// Makes the card's background transparent. False, with nothing changed, if it is all one colour.
static bool cut_out_by_color(rgba_image_t image, subject_t card) {
    int background[3], histogram[SHADES] = {0};
    find_background(image, card, background);
    for (int y = 0; y < card.height; y++) {
        for (int x = 0; x < card.width; x++) {
            histogram[contrast_of(pixel_at(image, card, x, y), background)]++;
        }
    }
    int threshold = otsu_threshold(histogram);
    for (int y = 0; threshold < SHADES && y < card.height; y++) {
        for (int x = 0; x < card.width; x++) {
            uint8_t *pixel = pixel_at(image, card, x, y);
            pixel[ALPHA] = contrast_of(pixel, background) >= threshold ? UINT8_MAX : 0;
        }
    }
    return threshold < SHADES;
}

/// The share of a cell of the mask, `scale` pixels wide, that the subject covers.
static double cell_coverage(rgba_image_t image, subject_t subject, double scale, int cell) {
    int column = cell % TY_MASK_SIDE, row = cell / TY_MASK_SIDE, covered = 0;
    int left = (int)(column * scale), right = (int)((column + 1) * scale);
    int top = (int)(row * scale), bottom = (int)((row + 1) * scale);
    for (int y = top; y < bottom && y < subject.height; y++) {
        for (int x = left; x < right && x < subject.width; x++) {
            covered += pixel_at(image, subject, x, y)[ALPHA] >= MIN_SUBJECT_ALPHA;
        }
    }
    return (double)covered / (right - left) / (bottom - top);
}

/// A cell is set if it has half the coverage of the cell that holds a typical subject pixel. That
/// is half a cell for a solid shape, and less for lines finer than a cell, so that they survive.
static void shrink_to_mask(rgba_image_t image, subject_t subject, ty_mask *mask) {
    double scale = fmax(1, fmax(subject.width, subject.height) / TY_MASK_SIDE);
    double sum = 0, squares = 0;
    for (int cell = 0; cell < TY_MASK_SIDE * TY_MASK_SIDE; cell++) {
        double coverage = cell_coverage(image, subject, scale, cell);
        sum += coverage;
        squares += coverage * coverage;
    }
    *mask = (ty_mask){0};
    for (int cell = 0; cell < TY_MASK_SIDE * TY_MASK_SIDE; cell++) {
        bool set = 2 * cell_coverage(image, subject, scale, cell) >= squares / sum;
        mask->rows[cell / TY_MASK_SIDE][cell % TY_MASK_SIDE / 8] |= (uint8_t)(set << cell % 8);
    }
}

bool find_silhouette(rgba_image_t image, ty_mask *mask) {
    subject_t subject = measure_subject(image);
    if (subject.count == 0) {
        return false;
    }
    if (subject.count >= min_card_fill * subject.width * subject.height &&
        cut_out_by_color(image, subject)) {
        subject = measure_subject(image);
    }
    if (subject.count == image.width * image.height) {
        return false;
    }
    shrink_to_mask(image, subject, mask);
    return true;
}
