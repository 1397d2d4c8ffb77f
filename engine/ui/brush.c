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
    canvas_vertex_t points[MAX_CONTOUR];
    int count;
} contour_t;

static canvas_vertex_t solid(const brush_t *brush, float x, float y, color_t tint) {
    float middle = ATLAS_SOLID / 2.0f;
    return (canvas_vertex_t){x, y, middle, middle, color_fade(tint, brush->opacity)};
}

/// Sutherland-Hodgman: keeps the part of a polygon where `side` * (y - `limit`) is not positive.
static int clip_polygon(const canvas_vertex_t *from, int count, float limit, float side,
                        canvas_vertex_t *to) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        canvas_vertex_t a = from[i], b = from[(i + 1) % count];
        bool inside = side * (a.y - limit) <= 0;
        if (inside) {
            to[kept++] = a;
        }
        if (inside != (side * (b.y - limit) <= 0)) {
            float t = (limit - a.y) / (b.y - a.y);
            to[kept++] = (canvas_vertex_t){a.x + (b.x - a.x) * t, limit, a.u + (b.u - a.u) * t,
                                           a.v + (b.v - a.v) * t, color_mix(a.tint, b.tint, t)};
        }
    }
    return kept;
}

static void triangle(brush_t *brush, canvas_vertex_t a, canvas_vertex_t b, canvas_vertex_t c) {
    if (!isfinite(a.x + a.y + b.x + b.y + c.x + c.y)) {
        return;
    }
    canvas_vertex_t corners[6] = {a, b, c}, below_top[6];
    int count = 3;
    if (fminf(a.y, fminf(b.y, c.y)) < brush->top || fmaxf(a.y, fmaxf(b.y, c.y)) > brush->bottom) {
        count = clip_polygon(below_top, clip_polygon(corners, 3, brush->top, -1, below_top),
                             brush->bottom, 1, corners);
    }
    canvas_t *canvas = brush->canvas;
    for (int i = 2; i < count && canvas->vertex_count < MAX_CANVAS_VERTICES; i++) {
        canvas->vertices[canvas->vertex_count++] = corners[0];
        canvas->vertices[canvas->vertex_count++] = corners[i - 1];
        canvas->vertices[canvas->vertex_count++] = corners[i];
    }
}

static void quad(brush_t *brush, canvas_vertex_t a, canvas_vertex_t b, canvas_vertex_t c,
                 canvas_vertex_t d) {
    triangle(brush, a, b, c);
    triangle(brush, a, c, d);
}

static void band(brush_t *brush, const contour_t *inner, const contour_t *outer) {
    for (int i = 0, last = inner->count - 1; i < inner->count; last = i++) {
        quad(brush, inner->points[last], outer->points[last], outer->points[i], inner->points[i]);
    }
}

/// Fills a convex contour with a strip from both ends inward, whose triangles are not as thin as
/// a fan's.
static void fill(brush_t *brush, const contour_t *shape) {
    const canvas_vertex_t *points = shape->points;
    for (int low = 0, high = shape->count - 1; high - low >= 2; low++, high--) {
        triangle(brush, points[low], points[low + 1], points[high]);
        if (high - low > 2) {
            triangle(brush, points[low + 1], points[high - 1], points[high]);
        }
    }
}

/// The rounded rectangle's edge, moved `outward`.
static contour_t rounded(const brush_t *brush, rect_t area, float radius, float outward,
                         color_t upper, color_t lower) {
    const float quarter_turn = 1.5707963f;
    radius = fmaxf(0, fminf(radius, fminf(area.width, area.height) / 2));
    int steps = (int)fminf(MAX_CORNER_STEPS, 1 + sqrtf(radius));
    float inset = fmaxf(radius, -outward);
    contour_t shape = {.count = 4 * (steps + 1)};
    for (int i = 0; i < shape.count; i++) {
        int corner = i / (steps + 1); // Clockwise from the bottom right.
        float angle = quarter_turn * ((float)corner + (float)(i % (steps + 1)) / (float)steps);
        float x = corner == 0 || corner == 3 ? area.width - inset : inset;
        float y = corner < 2 ? area.height - inset : inset;
        x += cosf(angle) * (inset + outward);
        y += sinf(angle) * (inset + outward);
        color_t tint = color_mix(upper, lower, fminf(1, fmaxf(0, y / area.height)));
        shape.points[i] = solid(brush, area.x + x, area.y + y, tint);
    }
    return shape;
}

void brush_fill(brush_t *brush, rect_t area, float radius, color_t upper, color_t lower) {
    contour_t inner = rounded(brush, area, radius, -0.5f, upper, lower);
    contour_t outer =
        rounded(brush, area, radius, 0.5f, color_fade(upper, 0), color_fade(lower, 0));
    fill(brush, &inner);
    band(brush, &inner, &outer);
}

void brush_outline(brush_t *brush, rect_t area, float radius, float thickness, color_t tint) {
    color_t clear = color_fade(tint, 0), color = color_fade(tint, thickness);
    thickness = fmaxf(thickness, 1);
    const contour_t rings[] = {
        rounded(brush, area, radius, -thickness - 0.5f, clear, clear),
        rounded(brush, area, radius, -thickness + 0.5f, color, color),
        rounded(brush, area, radius, -0.5f, color, color),
        rounded(brush, area, radius, 0.5f, clear, clear),
    };
    band(brush, &rings[0], &rings[1]);
    if (thickness > 1) {
        band(brush, &rings[1], &rings[2]);
    }
    band(brush, &rings[2], &rings[3]);
}

void brush_glow(brush_t *brush, rect_t area, float radius, float reach, color_t tint) {
    contour_t inner = rounded(brush, area, radius, 0, tint, tint);
    contour_t outer = rounded(brush, area, radius, reach, color_fade(tint, 0), color_fade(tint, 0));
    band(brush, &inner, &outer);
}

static ui_point_t normal_of(ui_point_t from, ui_point_t to) {
    float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6f);
    return (ui_point_t){(to.y - from.y) / length, (from.x - to.x) / length};
}

static void convex(brush_t *brush, const ui_point_t *corners, int count, color_t tint) {
    float turn = (corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
                 (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
    contour_t inner = {.count = count}, outer = {.count = count};
    for (int i = 0; i < count; i++) {
        ui_point_t at = corners[i];
        ui_point_t before = normal_of(corners[(i + count - 1) % count], at);
        ui_point_t after = normal_of(at, corners[(i + 1) % count]);
        float mitre =
            copysignf(0.5f, turn) / fmaxf(0.25f, 1 + before.x * after.x + before.y * after.y);
        ui_point_t out = {(before.x + after.x) * mitre, (before.y + after.y) * mitre};
        inner.points[i] = solid(brush, at.x - out.x, at.y - out.y, tint);
        outer.points[i] = solid(brush, at.x + out.x, at.y + out.y, color_fade(tint, 0));
    }
    fill(brush, &inner);
    band(brush, &inner, &outer);
}

void brush_line(brush_t *brush, ui_point_t from, ui_point_t to, float thickness, color_t tint) {
    ui_point_t side = normal_of(from, to);
    float half = fmaxf(thickness, 1) / 2, x = side.x * half, y = side.y * half;
    const ui_point_t corners[] = {{from.x + x, from.y + y},
                                  {to.x + x, to.y + y},
                                  {to.x - x, to.y - y},
                                  {from.x - x, from.y - y}};
    convex(brush, corners, 4, color_fade(tint, thickness));
}

void brush_triangle(brush_t *brush, ui_point_t a, ui_point_t b, ui_point_t c, color_t tint) {
    convex(brush, (const ui_point_t[]){a, b, c}, 3, tint);
}

static void draw_glyph(brush_t *brush, const pen_t *pen, float left, float baseline, color_t tint) {
    float x = left + pen->glyph_x;
    if (!isfinite(x)) {
        return;
    }
    x = pen->glyph_size < LARGE_TEXT ? x + 0.5f / SUBPIXEL_STEPS : roundf(x);
    int subpixel = (int)((x - floorf(x)) * SUBPIXEL_STEPS) % SUBPIXEL_STEPS;
    const glyph_bitmap_t *bitmap =
        font_bitmap(pen->type.font, pen->glyph, (int)pen->glyph_size, subpixel);
    if (!bitmap || bitmap->texels.width == 0) {
        return;
    }
    canvas_vertex_t corners[4];
    for (int i = 0; i < 4; i++) {
        float across = i == 1 || i == 2 ? bitmap->texels.width : 0;
        float down = i >= 2 ? bitmap->texels.height : 0;
        corners[i] = (canvas_vertex_t){floorf(x) + bitmap->left + across,
                                       baseline + bitmap->top + down, bitmap->texels.x + across,
                                       bitmap->texels.y + down, color_fade(tint, brush->opacity)};
    }
    quad(brush, corners[0], corners[1], corners[2], corners[3]);
}

/// Draws the cap that `pen` has just entered.
static void key_cap(brush_t *brush, pen_t pen, const char *end, ui_point_t corner, color_t tint) {
    float size = pen.type.size, left = pen.x - KEY_INNER_MARGIN * size;
    while (pen.in_key && pen.next < end) {
        pen_step(&pen);
    }
    float height = roundf(size * 1.16f);
    rect_t cap = {roundf(corner.x + left), roundf(corner.y + (line_height(pen.type) - height) / 2),
                  roundf(pen.x - KEY_OUTER_MARGIN * size - left), height};
    brush_fill(brush, cap, size * 0.26f, tint, color_mix(tint, (color_t){.a = tint.a}, 0.16f));
}

void brush_text(brush_t *brush, typeface_t type, const char *text, const char *end,
                ui_point_t corner, text_colors_t colors) {
    const float boldness = 0.03f;     // In ems.
    const float half_capital = 0.36f; // In ems. Capitals are centred in the line.
    for (pen_t pen = {.type = type, .next = text}; pen.next < end;) {
        if (pen_step(&pen)) {
            float baseline =
                roundf(corner.y + line_height(type) / 2 + pen.glyph_size * half_capital);
            color_t color = pen.in_key ? colors.on_key : colors.text;
            draw_glyph(brush, &pen, corner.x, baseline, color);
            // The fallback faces have one weight, so bold is a second copy a little to the side.
            if (pen.glyph.face >= FACE_FALLBACK && type.face == FACE_BOLD) {
                draw_glyph(brush, &pen, corner.x + pen.glyph_size * boldness, baseline, color);
            }
        } else if (pen.in_key) {
            key_cap(brush, pen, end, corner, colors.key);
        }
    }
}
