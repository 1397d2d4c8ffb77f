// The layouts of walls and grounds, and fitting them to a company.
//
// Each is given in metres at life size: X runs across the company's front, and Z away from it.
#include "games/formations/parade/rules/field_plan.h"

#include "tiltyard/random.h"

#include <math.h>

static const float small_company = 12;     ///< Metres wide. Walls grow with a wider company.
static const float wall_clearance = 3;     ///< Between the ranks and the walls, on either side.
static const float ground_clearance = 9;   ///< The same for a ground, which leaves room for walls.
static const float life_size_scale = 3.4f; ///< Grounds grow past this scale, by its square root.

typedef struct piece {
    feature_kind_t kind;
    ty_vec2 from, to;
    float radius;
} piece_t;

#define WALL(...) \
    { FEATURE_WALL, __VA_ARGS__, WALL_RADIUS }
#define ROUND(kind, x, z, radius) \
    { FEATURE_##kind, {x, z}, {x, z}, radius }

// clang-format off
static const piece_t gate[] = {WALL({-30, 0}, {-1.4f, 0}), WALL({1.4f, 0}, {30, 0})};
static const piece_t two_gates[] = {WALL({-30, 0}, {-4.4f, 0}), WALL({-1.6f, 0}, {30, 0}),
                                    WALL({-30, 5}, {1.6f, 5}), WALL({4.4f, 5}, {30, 5})};
static const piece_t pocket[] = {WALL({-5, 0}, {-5, 5}), WALL({-5, 5}, {5, 5}),
                                 WALL({5, 5}, {5, 0})};

/// The way through turns right at the first corner, crosses the market and turns left again.
static const piece_t town[] = {
    {FEATURE_STREET, {0, -2}, {0, 20}, 3.6f}, {FEATURE_STREET, {-41, 23.5f}, {10, 23.5f}, 3.6f},
    {FEATURE_STREET, {10, 31}, {35, 31}, 11.2f}, {FEATURE_STREET, {22, 42}, {22, 64}, 3.6f},
    {FEATURE_STREET, {-28, 27}, {-28, 42}, 2.5f},
    {FEATURE_TRACK, {0, -2}, {0, -8}, 3}, {FEATURE_TRACK, {0, -8}, {-1, -14}, 2.3f},
    {FEATURE_TRACK, {-1, -14}, {-3, -19}, 1.5f}, {FEATURE_TRACK, {-3, -19}, {-6, -23}, 0.7f},
    {FEATURE_TRACK, {22, 64}, {22, 70}, 3}, {FEATURE_TRACK, {22, 70}, {20.5f, 76}, 2.3f},
    {FEATURE_TRACK, {20.5f, 76}, {18, 81}, 1.5f}, {FEATURE_TRACK, {18, 81}, {14, 85}, 0.7f},
    {FEATURE_GATEWAY, {-5, 0}, {5, 0}, 1}, {FEATURE_GATEWAY, {17, 62}, {27, 62}, 1},
    {FEATURE_RAMPART, {-42, 0}, {-5.6f, 0}, 1}, {FEATURE_RAMPART, {5.6f, 0}, {42, 0}, 1},
    {FEATURE_RAMPART, {-42, 62}, {16.4f, 62}, 1}, {FEATURE_RAMPART, {27.6f, 62}, {42, 62}, 1},
    {FEATURE_RAMPART, {-42, 0}, {-42, 62}, 1}, {FEATURE_RAMPART, {42, 0}, {42, 62}, 1},
    ROUND(TOWER, -5.6f, 0, 2.6f), ROUND(TOWER, 5.6f, 0, 2.6f), ROUND(TOWER, 16.4f, 62, 2.6f),
    ROUND(TOWER, 27.6f, 62, 2.6f), ROUND(TOWER, -42, 0, 2.8f), ROUND(TOWER, 42, 0, 2.8f),
    ROUND(TOWER, -42, 62, 2.8f), ROUND(TOWER, 42, 62, 2.8f), ROUND(TOWER, -42, 31, 2.4f),
    ROUND(TOWER, -12, 62, 2.4f), ROUND(TOWER, -28, 46, 5), ROUND(WELL, 29, 26, 1.2f),
    {FEATURE_HOUSES, {-7.6f, 4}, {-7.6f, 19.9f}, 4}, {FEATURE_HOUSES, {7.6f, 4}, {7.6f, 19.9f}, 4},
    {FEATURE_HOUSES, {-39, 15.9f}, {-11.5f, 15.9f}, 4}, {FEATURE_HOUSES, {11.5f, 15.9f}, {39, 15.9f}, 4},
    {FEATURE_HOUSES, {-25, 31.1f}, {10, 31.1f}, 4}, {FEATURE_HOUSES, {-39, 31.1f}, {-31, 31.1f}, 4},
    {FEATURE_HOUSES, {6, 35}, {6, 49}, 4}, {FEATURE_HOUSES, {37.6f, 19.8f}, {37.6f, 42}, 3.5f},
    {FEATURE_HOUSES, {14.2f, 42}, {14.2f, 58}, 4.2f}, {FEATURE_HOUSES, {25.6f, 46}, {40, 46}, 4},
    {FEATURE_HOUSES, {-16, 54}, {-2, 54}, 4},
    ROUND(TREE, -18, 7, 0.45f), ROUND(TREE, -26, 6, 0.4f), ROUND(TREE, -34, 7.5f, 0.5f),
    ROUND(TREE, 19, 6.5f, 0.5f), ROUND(TREE, 31, 7, 0.4f), ROUND(TREE, -5, 42, 0.5f),
    ROUND(TREE, -15, 43, 0.4f), ROUND(TREE, -37, 54, 0.45f), ROUND(TREE, 34, 55, 0.45f),
    ROUND(TREE, 4, 55.5f, 0.4f),
};
// clang-format on

/// Where a layout's own coordinates lie on the field.
typedef struct placing {
    feature_list_t *list;
    ty_frame frame;
    float scale;
} placing_t;

static void place(const placing_t *placing, piece_t piece) {
    ty_vec2 from = frame_to_ground(placing->frame, ty_vec2_scale(piece.from, placing->scale));
    ty_vec2 to = frame_to_ground(placing->frame, ty_vec2_scale(piece.to, placing->scale));
    ty_vec2 square = direction_or((ty_vec2){from.y - to.y, to.x - from.x}, placing->frame.facing);
    placing->list->items[placing->list->count++] =
        (feature_t){piece.kind,
                    {from, to, piece.radius * placing->scale},
                    piece.kind == FEATURE_HOUSES ? square : placing->frame.facing,
                    placing->scale};
}

/// A winding river with two fords and a bridge.
static void place_river(const placing_t *placing) {
    const int stretches = 55; // Each way.
    const float length = 8, radius = 5;
    ty_vec2 from = {0};
    for (int i = -stretches; i <= stretches; i++) {
        float x = length * ((float)i + 0.5f);
        ty_vec2 to = {x, 11 - 3.5f * ty_cos((x - 8) / 17) + 9 * (1 - ty_cos(x / 70))};
        feature_kind_t kind = i == 1 || i == -4 ? FEATURE_FORD
                              : i == 7          ? FEATURE_BRIDGE
                                                : FEATURE_WATER;
        if (i > -stretches) {
            place(placing, (piece_t){kind, from, to, radius});
        }
        from = to;
    }
}

static float track_x(float z) {
    return 7 * ty_sin(z / 9);
}

/// Trees on a jittered grid, with ragged edges and a track that winds through.
static void place_wood(const placing_t *placing) {
    const int columns = 31, rows = 10;
    const float spacing = 5, track_radius = 2.4f, verge = 1.8f;
    for (int i = -6; i < 2 * rows + 4; i++) {
        float z = (float)i * spacing / 2, next = z + spacing / 2;
        float taper = fminf(fminf((float)(i + 7), (float)(2 * rows + 4 - i)) / 6, 1);
        place(
            placing,
            (piece_t){FEATURE_TRACK, {track_x(z), z}, {track_x(next), next}, track_radius * taper});
    }
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns, column = i % columns - columns / 2;
        ty_vec2 at;
        at.x = spacing *
               ((float)column + ty_random_float(&random, -0.3f, 0.3f) + (row % 2 ? 0.5f : 0));
        at.y = spacing * ((float)row + ty_random_float(&random, -0.3f, 0.3f));
        float out_x = at.x / (spacing * (float)columns / 2),
              out_z = 2 * (float)row / (float)(rows - 1) - 1;
        bool inside = out_x * out_x + out_z * out_z < ty_random_float(&random, 0.9f, 1.7f);
        float radius = ty_random_float(&random, 0.36f, 0.56f);
        if (inside && fabsf(at.x - track_x(at.y)) > track_radius + verge) {
            place(placing, (piece_t){FEATURE_TREE, at, at, radius});
        }
    }
}

typedef struct layout {
    float half_width, depth;
    const piece_t *pieces;
    int count;
    void (*place)(const placing_t *placing); ///< For one that has no table of pieces.
} layout_t;

static const layout_t wall_layouts[WALL_LAYOUT_COUNT] = {
    [WALLS_GATE] = {31, 0, gate, TY_COUNT_OF(gate), NULL},
    [WALLS_TWO_GATES] = {31, 5, two_gates, TY_COUNT_OF(two_gates), NULL},
    [WALLS_POCKET] = {6, 5, pocket, TY_COUNT_OF(pocket), NULL},
};

static const layout_t ground_layouts[GROUND_LAYOUT_COUNT] = {
    [GROUND_RIVER] = {440, 24, .place = place_river},
    [GROUND_WOOD] = {82, 48, .place = place_wood},
    [GROUND_TOWN] = {46, 66, town, TY_COUNT_OF(town), NULL},
};

/// A layout on its site.
typedef struct strip {
    const layout_t *layout;
    ty_frame frame;
    float scale;
    float near,
        far; ///< Metres of open field before the layout, and from the frame to the far edge.
} strip_t;

static strip_t strip_of(const field_plan_t *plan, bool ground) {
    site_t site = ground ? plan->ground_site : plan->wall_site;
    strip_t strip = {ground ? &ground_layouts[plan->ground] : &wall_layouts[plan->walls],
                     site.frame,
                     ground ? sqrtf(fmaxf(1, site.scale / life_size_scale)) : site.scale,
                     (ground ? ground_clearance : wall_clearance) * site.scale, 0};
    strip.far = strip.near + strip.layout->depth * strip.scale + wall_clearance * site.scale;
    return strip;
}

void list_features(const field_plan_t *plan, feature_list_t *list) {
    list->count = 0;
    for (int ground = 1; ground >= 0; ground--) {
        strip_t strip = strip_of(plan, ground);
        placing_t placing = {
            list,
            {frame_to_ground(strip.frame, (ty_vec2){0, strip.near}), strip.frame.facing},
            strip.scale};
        for (int i = 0; i < strip.layout->count; i++) {
            place(&placing, strip.layout->pieces[i]);
        }
        if (strip.layout->place) {
            strip.layout->place(&placing);
        }
    }
    for (int i = 0; i < plan->painted_count; i++) {
        list->items[list->count++] = (feature_t){FEATURE_WALL, plan->painted[i],
                                                 .scale = plan->painted[i].radius / WALL_RADIUS};
    }
}

site_t site_before(ty_frame frame, extent_t area) {
    frame.position = frame_to_ground(frame, (ty_vec2){extent_middle(area).x, area.max.y});
    return (site_t){frame, fmaxf(1, extent_size(area).x / small_company)};
}

bool site_meets(const field_plan_t *plan, ty_frame frame, extent_t area) {
    bool meets = false;
    for (int ground = 0; ground < 2; ground++) {
        strip_t strip = strip_of(plan, ground);
        extent_t on_site = NO_EXTENT;
        for (int i = 0; i < 4; i++) {
            extent_add(&on_site,
                       frame_to_local(strip.frame, frame_to_ground(frame, extent_corner(area, i))));
        }
        float reach = strip.layout->half_width * strip.scale;
        meets |= reach > 0 && on_site.max.y > 0 && on_site.min.y < strip.far &&
                 on_site.max.x > -reach && on_site.min.x < reach;
    }
    return meets;
}

ty_vec2 site_beyond(const field_plan_t *plan, extent_t area) {
    strip_t strip = strip_of(plan, plan->ground != GROUND_FIELD);
    return frame_to_ground(strip.frame, (ty_vec2){0, strip.far + extent_size(area).y / 2});
}
