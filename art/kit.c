// Builds each solid of the mesh kit about its own origin, then finishes and places it.
#include "art/kit.h"

enum {
    DEFAULT_SIDES = 8,
    MAX_OUTLINE = 64
};

static color_t paint_of_side(const part_t *part, int side) {
    return HEX(part->stripe && side % 2 ? part->stripe : part->paint);
}

static int sides_of(const part_t *part) {
    return part->sides < 3 ? DEFAULT_SIDES : part->sides < MAX_OUTLINE ? part->sides : MAX_OUTLINE;
}

static void add_face(mesh_t *out, const part_t *part, const ty_vec3 *corners, int count) {
    mesh_add_face(out, corners, count, paint_of_side(part, 0), (surface_t){0});
}

/// A face of a convex solid about the origin, wound either way.
static void add_outward_face(mesh_t *out, const part_t *part, ty_vec3 *corners, int count) {
    ty_vec3 normal =
        ty_vec3_cross(ty_vec3_sub(corners[1], corners[0]), ty_vec3_sub(corners[2], corners[0]));
    if (ty_vec3_dot(normal, corners[0]) < 0) {
        ty_vec3 second = corners[1];
        corners[1] = corners[count - 1];
        corners[count - 1] = second;
    }
    add_face(out, part, corners, count);
}

/// A bevel splits each corner, named by a bit for each axis, into one point on each of its faces.
static ty_vec3 box_point(const part_t *part, int corner, int face_axis) {
    vec3s point = v3_to_glm(ty_vec3_scale(part->size, 0.5f));
    for (int axis = 0; axis < 3; axis++) {
        point.raw[axis] -= axis == face_axis ? 0 : part->bevel;
        point.raw[axis] *= corner >> axis & 1 ? 1.0f : -1.0f;
    }
    float width = 1 - part->taper * (point.y / part->size.y + 0.5f);
    return V3(point.x * width, point.y, point.z * width);
}

static void build_box(mesh_t *out, const part_t *part) {
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3, v = (axis + 2) % 3, along = corner | 1 << axis;
            if (!(corner & (1 << u | 1 << v))) {
                ty_vec3 face[] = {box_point(part, corner, axis),
                                  box_point(part, corner | 1 << u, axis),
                                  box_point(part, corner | 1 << u | 1 << v, axis),
                                  box_point(part, corner | 1 << v, axis)};
                add_outward_face(out, part, face, 4);
            }
            if (part->bevel > 0 && along != corner) {
                ty_vec3 edge[] = {box_point(part, corner, u), box_point(part, along, u),
                                  box_point(part, along, v), box_point(part, corner, v)};
                add_outward_face(out, part, edge, 4);
            }
        }
        if (part->bevel > 0) {
            ty_vec3 tip[] = {box_point(part, corner, 0), box_point(part, corner, 1),
                             box_point(part, corner, 2)};
            add_outward_face(out, part, tip, 3);
        }
    }
}

/// Side 0 is centred on +Z.
static ty_vec3 turned(kit_point_t point, int edge, int sides) {
    float yaw = TY_TAU * ((float)(edge % sides) - 0.5f) / (float)sides;
    return V3(point.x * sinf(yaw), point.y, point.x * cosf(yaw));
}

/// The unit normal on the right of the way from one point to another.
static kit_point_t right_of(kit_point_t from, kit_point_t to) {
    ty_vec3 normal = ty_vec3_normalize(V3(to.y - from.y, from.x - to.x, 0));
    return (kit_point_t){normal.x, normal.y};
}

static kit_point_t smooth_normal(const kit_point_t *outline, int count, int i) {
    kit_point_t before = right_of(outline[i > 0 ? i - 1 : i], outline[i]);
    kit_point_t after = right_of(outline[i], outline[i + 1 < count ? i + 1 : i]);
    return (kit_point_t){outline[i].x > 0 ? before.x + after.x : 0, before.y + after.y};
}

static void add_lathe_facet(mesh_t *out, const part_t *part, const kit_point_t *outline, int count,
                            int band, int side) {
    const struct {
        int point, edge;
    } around[] = {{band, side}, {band, side + 1}, {band + 1, side + 1}, {band + 1, side}};
    ty_vec3 corners[4];
    mesh_vertex_t rounded[4];
    int used = 0, sides = sides_of(part);
    for (int i = 0; i < 4; i++) {
        kit_point_t point = outline[around[i].point];
        if (point.x > 0 || around[i].edge == side) {
            kit_point_t normal = smooth_normal(outline, count, around[i].point);
            corners[used] = turned(point, around[i].edge, sides);
            rounded[used] = (mesh_vertex_t){.position = corners[used],
                                            .normal = turned(normal, around[i].edge, sides),
                                            .color = paint_of_side(part, side)};
            used++;
        }
    }
    if (part->smooth) {
        mesh_add_fan(out, rounded, used);
    } else {
        mesh_add_face(out, corners, used, paint_of_side(part, side), (surface_t){0});
    }
}

static void build_lathe(mesh_t *out, const part_t *part, const kit_point_t *outline, int count) {
    int sides = sides_of(part);
    ty_vec3 bottom[MAX_OUTLINE], top[MAX_OUTLINE];
    for (int side = 0; side < sides; side++) {
        for (int band = 0; band + 1 < count; band++) {
            add_lathe_facet(out, part, outline, count, band, side);
        }
        bottom[side] = turned(outline[0], sides - side, sides);
        top[side] = turned(outline[count - 1], side, sides);
    }
    bool closed = outline[0].x == outline[count - 1].x && outline[0].y == outline[count - 1].y;
    if (!closed && !part->open) {
        add_face(out, part, bottom, sides);
        add_face(out, part, top, sides);
    }
}

static void build_ball(mesh_t *out, const part_t *part) {
    kit_point_t outline[MAX_OUTLINE] = {0};
    int bands = (sides_of(part) + 1) / 2;
    for (int i = 0; i <= bands; i++) {
        float angle = TY_PI * (float)i / (float)bands;
        outline[i] = (kit_point_t){i < bands ? sinf(angle) : 0, -cosf(angle)};
    }
    build_lathe(out, part, outline, bands + 1);
}

static void build_rod(mesh_t *out, const part_t *part) {
    kit_point_t outline[] = {
        {part->size.x, 0},
        {part->size.x * (1 - part->taper), ty_vec3_length(ty_vec3_sub(part->to, part->from))}};
    build_lathe(out, part, outline, 2);
}

/// Positive if the path through three points turns left.
static float turn_at(kit_point_t a, kit_point_t b, kit_point_t c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Whether a corner can be cut off an outline as a triangle that holds no other corner.
static bool is_ear(const kit_point_t *outline, int count, int i) {
    kit_point_t a = outline[(i + count - 1) % count], b = outline[i], c = outline[(i + 1) % count];
    for (int k = 2; k < count - 1; k++) {
        kit_point_t other = outline[(i + k) % count];
        if (turn_at(a, b, other) >= 0 && turn_at(b, c, other) >= 0 && turn_at(c, a, other) >= 0) {
            return false;
        }
    }
    return turn_at(a, b, c) >= 0;
}

/// Fills both ends of an extrusion by cutting ears off its outline, which is used up.
static void add_ends(mesh_t *out, const part_t *part, kit_point_t *outline, int count) {
    float z = part->size.z / 2;
    for (; count >= 3; count--) {
        int ear = 0;
        while (ear < count - 1 && !is_ear(outline, count, ear)) {
            ear++;
        }
        kit_point_t a = outline[(ear + count - 1) % count], b = outline[ear];
        kit_point_t c = outline[(ear + 1) % count];
        add_face(out, part, (ty_vec3[]){{a.x, a.y, z}, {b.x, b.y, z}, {c.x, c.y, z}}, 3);
        add_face(out, part, (ty_vec3[]){{c.x, c.y, -z}, {b.x, b.y, -z}, {a.x, a.y, -z}}, 3);
        for (int i = ear; i + 1 < count; i++) {
            outline[i] = outline[i + 1];
        }
    }
}

static void add_wall(mesh_t *out, const part_t *part, const kit_point_t *back, float back_z,
                     const kit_point_t *front, float front_z, int count) {
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        ty_vec3 corners[] = {{back[i].x, back[i].y, back_z},
                             {back[next].x, back[next].y, back_z},
                             {front[next].x, front[next].y, front_z},
                             {front[i].x, front[i].y, front_z}};
        add_face(out, part, corners, 4);
    }
}

static void build_extrusion(mesh_t *out, const part_t *part) {
    int count = part->point_count < MAX_OUTLINE ? part->point_count : MAX_OUTLINE;
    float area = 0;
    for (int i = 2; i < count; i++) {
        area += turn_at(part->outline[0], part->outline[i - 1], part->outline[i]);
    }
    kit_point_t outer[MAX_OUTLINE] = {0}, inner[MAX_OUTLINE] = {0};
    for (int i = 0; i < count; i++) {
        outer[i] = part->outline[area < 0 ? count - 1 - i : i];
    }
    for (int i = 0; i < count; i++) {
        kit_point_t a = right_of(outer[(i + count - 1) % count], outer[i]);
        kit_point_t b = right_of(outer[i], outer[(i + 1) % count]);
        float mitre = part->bevel / fmaxf(0.25f, 1 + a.x * b.x + a.y * b.y);
        inner[i] =
            (kit_point_t){outer[i].x - (a.x + b.x) * mitre, outer[i].y - (a.y + b.y) * mitre};
    }
    float end = part->size.z / 2, shoulder = fmaxf(0, end - part->bevel);
    add_wall(out, part, inner, -end, outer, -shoulder, count);
    add_wall(out, part, outer, -shoulder, outer, shoulder, count);
    add_wall(out, part, outer, shoulder, inner, end, count);
    add_ends(out, part, inner, count);
}

/// Builds the solid, and gives the transform that completes its shape.
static transform_t build_solid(mesh_t *out, const part_t *part) {
    switch (part->kind) {
    case SOLID_BOX:
        build_box(out, part);
        break;
    case SOLID_BALL:
        build_ball(out, part);
        return PLACE(.stretch = part->size);
    case SOLID_LATHE:
        build_lathe(out, part, part->outline, part->point_count);
        break;
    case SOLID_EXTRUSION:
        build_extrusion(out, part);
        break;
    case SOLID_ROD:
        build_rod(out, part);
        return transform_within(transform_along(part->from, ty_vec3_sub(part->to, part->from)),
                                PLACE(.pitch = TY_PI / 2));
    case SOLID_MODEL:
        part->other->build(out, part->other);
        break;
    }
    return GLMS_MAT4_IDENTITY;
}

static uint8_t to_byte(float share) {
    return (uint8_t)(glm_clamp_zo(share) * 255);
}

static bool same_color(color_t a, color_t b) {
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

static void apply_surface(mesh_t *mesh, const part_t *part) {
    bounds_t box = mesh_bounds(mesh);
    float reach = fmaxf(ty_vec3_length(box.low), ty_vec3_length(box.high));
    color_t paint = paint_of_side(part, 0);
    for (int i = 0; i < mesh->vertices.count; i++) {
        mesh_vertex_t *vertex = &mesh->vertices.items[i];
        if (part->kind != SOLID_MODEL) {
            vertex->surface =
                (surface_t){.tint = part->tinted && same_color(vertex->color, paint) ? 255 : 0,
                            .shine = to_byte(part->shine),
                            .sway = to_byte(part->sway * ty_vec3_length(vertex->position) / reach),
                            .glow = to_byte(part->glow)};
        } else if (part->paint && vertex->surface.tint) {
            vertex->color = (color_t){(uint8_t)(vertex->color.r * paint.r / 255),
                                      (uint8_t)(vertex->color.g * paint.g / 255),
                                      (uint8_t)(vertex->color.b * paint.b / 255), 255};
            vertex->surface.tint = part->tinted ? 255 : 0;
        }
    }
}

void kit_add(mesh_t *out, const part_t *part) {
    mesh_t mesh = {0};
    transform_t shaping = build_solid(&mesh, part);
    apply_surface(&mesh, part);
    for (int copy = 0; copy == 0 || copy < part->copies; copy++) {
        transform_t place = PLACE(.at = v3_step(part->at, part->step, (float)copy),
                                  .yaw = glm_rad(part->yaw), .pitch = glm_rad(part->pitch),
                                  .roll = glm_rad(part->roll), .stretch = part->stretch);
        place = transform_within(PLACE(.yaw = glm_rad(part->spin * (float)copy)),
                                 transform_within(place, shaping));
        mesh_add_mesh(out, &mesh, place);
        if (part->mirror) {
            mesh_add_mesh(out, &mesh, transform_within(PLACE(.stretch.x = -1), place));
        }
    }
    mesh_free(&mesh);
}

void kit_build(mesh_t *out, const model_t *self) {
    const part_t *parts = self->recipe;
    for (int i = 0; i < self->count; i++) {
        kit_add(out, &parts[i]);
    }
}
