// Tessellation. A shape's edge is a band one pixel wide that fades out, so it needs no
// multisampling.
#include "engine/ui/brush.h"

#include <math.h>

enum {
    MAX_CORNER_STEPS = 16,
    MAX_CONTOUR = 4 * (MAX_CORNER_STEPS + 1),
    LARGE_TEXT = 30
};

typedef struct contour {
    canvas_vertex points[MAX_CONTOUR];
    int count;
} contour;

static canvas_vertex solid(const brush *painter, float x, float y, color tint) {
    float middle = ATLAS_SOLID / 2.0f;
    return (canvas_vertex){x, y, middle, middle, color_fade(tint, painter->opacity)};
}

/// Keeps the part of a polygon where `side` * (y - `limit`) is not positive.
static int cut(const canvas_vertex *from, int count, float limit, float side, canvas_vertex *to) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        canvas_vertex a = from[i], b = from[(i + 1) % count];
        bool inside = side * (a.y - limit) <= 0;
        if (inside) {
            to[kept++] = a;
        }
        if (inside != (side * (b.y - limit) <= 0)) {
            float t = (limit - a.y) / (b.y - a.y);
            to[kept++] = (canvas_vertex){a.x + (b.x - a.x) * t, limit, a.u + (b.u - a.u) * t,
                                         a.v + (b.v - a.v) * t, color_mix(a.tint, b.tint, t)};
        }
    }
    return kept;
}

static void triangle(brush *painter, canvas_vertex a, canvas_vertex b, canvas_vertex c) {
    if (!isfinite(a.x + a.y + b.x + b.y + c.x + c.y)) {
        return;
    }
    canvas_vertex corners[6] = {a, b, c}, below_top[6];
    int count = 3;
    if (fminf(a.y, fminf(b.y, c.y)) < painter->top ||
        fmaxf(a.y, fmaxf(b.y, c.y)) > painter->bottom) {
        count = cut(below_top, cut(corners, 3, painter->top, -1, below_top), painter->bottom, 1,
                    corners);
    }
    canvas *sheet = painter->canvas;
    for (int i = 2; i < count && sheet->vertex_count < MAX_CANVAS_VERTICES; i++) {
        sheet->vertices[sheet->vertex_count++] = corners[0];
        sheet->vertices[sheet->vertex_count++] = corners[i - 1];
        sheet->vertices[sheet->vertex_count++] = corners[i];
    }
}

static void quad(brush *painter, canvas_vertex a, canvas_vertex b, canvas_vertex c,
                 canvas_vertex d) {
    triangle(painter, a, b, c);
    triangle(painter, a, c, d);
}

static void band(brush *painter, const contour *inner, const contour *outer) {
    for (int i = 0, last = inner->count - 1; i < inner->count; last = i++) {
        quad(painter, inner->points[last], outer->points[last], outer->points[i], inner->points[i]);
    }
}

/// Fills a convex contour with a strip from both ends inward, whose triangles are not as thin as
/// a fan's.
static void fill(brush *painter, const contour *shape) {
    const canvas_vertex *points = shape->points;
    for (int low = 0, high = shape->count - 1; high - low >= 2; low++, high--) {
        triangle(painter, points[low], points[low + 1], points[high]);
        if (high - low > 2) {
            triangle(painter, points[low + 1], points[high - 1], points[high]);
        }
    }
}

/// The rounded rectangle's edge, moved `outward`.
static contour rounded(const brush *painter, rect area, float radius, float outward, color upper,
                       color lower) {
    const float quarter_turn = 1.5707963f;
    radius = fmaxf(0, fminf(radius, fminf(area.width, area.height) / 2));
    int steps = (int)fminf(MAX_CORNER_STEPS, 1 + sqrtf(radius));
    float inset = fmaxf(radius, -outward);
    contour shape = {.count = 4 * (steps + 1)};
    for (int i = 0; i < shape.count; i++) {
        int corner = i / (steps + 1); // Clockwise from the bottom right.
        float angle = quarter_turn * ((float)corner + (float)(i % (steps + 1)) / (float)steps);
        float x = corner == 0 || corner == 3 ? area.width - inset : inset;
        float y = corner < 2 ? area.height - inset : inset;
        x += cosf(angle) * (inset + outward);
        y += sinf(angle) * (inset + outward);
        color tint = color_mix(upper, lower, fminf(1, fmaxf(0, y / area.height)));
        shape.points[i] = solid(painter, area.x + x, area.y + y, tint);
    }
    return shape;
}

void brush_fill(brush *painter, rect area, float radius, color upper, color lower) {
    contour inner = rounded(painter, area, radius, -0.5f, upper, lower);
    contour outer =
        rounded(painter, area, radius, 0.5f, color_fade(upper, 0), color_fade(lower, 0));
    fill(painter, &inner);
    band(painter, &inner, &outer);
}

void brush_outline(brush *painter, rect area, float radius, float thickness, color tint) {
    color clear = color_fade(tint, 0), ink = color_fade(tint, thickness);
    thickness = fmaxf(thickness, 1);
    const contour rings[] = {
        rounded(painter, area, radius, -thickness - 0.5f, clear, clear),
        rounded(painter, area, radius, -thickness + 0.5f, ink, ink),
        rounded(painter, area, radius, -0.5f, ink, ink),
        rounded(painter, area, radius, 0.5f, clear, clear),
    };
    band(painter, &rings[0], &rings[1]);
    if (thickness > 1) {
        band(painter, &rings[1], &rings[2]);
    }
    band(painter, &rings[2], &rings[3]);
}

void brush_glow(brush *painter, rect area, float radius, float reach, color tint) {
    contour inner = rounded(painter, area, radius, 0, tint, tint);
    contour outer = rounded(painter, area, radius, reach, color_fade(tint, 0), color_fade(tint, 0));
    band(painter, &inner, &outer);
}

static ui_point normal_of(ui_point from, ui_point to) {
    float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6f);
    return (ui_point){(to.y - from.y) / length, (from.x - to.x) / length};
}

static void convex(brush *painter, const ui_point *corners, int count, color tint) {
    float turn = (corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
                 (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
    contour inner = {.count = count}, outer = {.count = count};
    for (int i = 0; i < count; i++) {
        ui_point at = corners[i];
        ui_point before = normal_of(corners[(i + count - 1) % count], at);
        ui_point after = normal_of(at, corners[(i + 1) % count]);
        float mitre =
            copysignf(0.5f, turn) / fmaxf(0.25f, 1 + before.x * after.x + before.y * after.y);
        ui_point out = {(before.x + after.x) * mitre, (before.y + after.y) * mitre};
        inner.points[i] = solid(painter, at.x - out.x, at.y - out.y, tint);
        outer.points[i] = solid(painter, at.x + out.x, at.y + out.y, color_fade(tint, 0));
    }
    fill(painter, &inner);
    band(painter, &inner, &outer);
}

void brush_line(brush *painter, ui_point from, ui_point to, float thickness, color tint) {
    ui_point side = normal_of(from, to);
    float half = fmaxf(thickness, 1) / 2, x = side.x * half, y = side.y * half;
    const ui_point corners[] = {{from.x + x, from.y + y},
                                {to.x + x, to.y + y},
                                {to.x - x, to.y - y},
                                {from.x - x, from.y - y}};
    convex(painter, corners, 4, color_fade(tint, thickness));
}

void brush_triangle(brush *painter, ui_point a, ui_point b, ui_point c, color tint) {
    convex(painter, (const ui_point[]){a, b, c}, 3, tint);
}

static void stamp(brush *painter, const pen *nib, float left, float baseline, color tint) {
    float x = left + nib->glyph_x;
    if (!isfinite(x)) {
        return;
    }
    x = nib->glyph_size < LARGE_TEXT ? x + 0.5f / GLYPH_PHASES : roundf(x);
    int phase = (int)((x - floorf(x)) * GLYPH_PHASES) % GLYPH_PHASES;
    const glyph_picture *picture =
        font_picture(nib->type.font, nib->glyph, (int)nib->glyph_size, phase);
    if (!picture || picture->texels.width == 0) {
        return;
    }
    canvas_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        float across = i == 1 || i == 2 ? picture->texels.width : 0;
        float down = i >= 2 ? picture->texels.height : 0;
        corners[i] = (canvas_vertex){floorf(x) + picture->left + across,
                                     baseline + picture->top + down, picture->texels.x + across,
                                     picture->texels.y + down, color_fade(tint, painter->opacity)};
    }
    quad(painter, corners[0], corners[1], corners[2], corners[3]);
}

/// Draws the cap that `pen` has just entered.
static void key_cap(brush *painter, pen nib, const char *end, ui_point corner, color tint) {
    float size = nib.type.size, left = nib.x - KEY_INNER_MARGIN * size;
    while (nib.in_key && nib.next < end) {
        pen_step(&nib);
    }
    float height = roundf(size * 1.16f);
    rect cap = {roundf(corner.x + left), roundf(corner.y + (line_height(nib.type) - height) / 2),
                roundf(nib.x - KEY_OUTER_MARGIN * size - left), height};
    brush_fill(painter, cap, size * 0.26f, tint, color_mix(tint, (color){.a = tint.a}, 0.16f));
}

void brush_text(brush *painter, typeface type, const char *text, const char *end, ui_point corner,
                text_inks inks) {
    const float boldness = 0.03f;     // In ems.
    const float half_capital = 0.36f; // In ems. Capitals are centred in the line.
    for (pen nib = {.type = type, .next = text}; nib.next < end;) {
        if (pen_step(&nib)) {
            float baseline =
                roundf(corner.y + line_height(type) / 2 + nib.glyph_size * half_capital);
            color ink = nib.in_key ? inks.on_key : inks.text;
            stamp(painter, &nib, corner.x, baseline, ink);
            // The fallback face has one weight, so bold is a second stamp a little to the side.
            if (nib.glyph.face == FACE_FALLBACK && type.face == FACE_BOLD) {
                stamp(painter, &nib, corner.x + nib.glyph_size * boldness, baseline, ink);
            }
        } else if (nib.in_key) {
            key_cap(painter, nib, end, corner, inks.key);
        }
    }
}
