// Drawing slots, routes and rings.
#include "games/common/marks.h"

#include "engine/render/effects.h"

#include <math.h>

static const float piece_widths = 8; ///< The length of a line's pieces, in its own widths.
static const float max_pieces = 200;
static const float min_piece = 3; ///< Metres.

/// A mark is as fine on the screen wherever it lies, so it is wider the farther it is.
static float width_at(marker_t marker, ty_vec2 place) {
    const camera_t *camera = &marker.scene->camera;
    ty_vec3 point = above_ground(place, camera->target.y);
    return marker.width * ty_vec3_distance(camera->eye, point) /
           ty_vec3_distance(camera->eye, camera->target);
}

void mark_footprint(marker_t marker, footprint_t footprint) {
    for (int i = 0; i < footprint.count; i++) {
        if (is_sampled((uint32_t)i, footprint.count)) {
            ty_vec2 place = frame_to_ground(footprint.frame, footprint.slots[i]);
            effect_disc(marker.scene, above_ground(place, MARK_HEIGHT),
                        fmaxf(0.22f, width_at(marker, place)), 0.15f, marker.tint);
        }
    }
    float size = fmaxf(0.7f, 10 * marker.width);
    ty_vec2 tip = {extent_middle(footprint.area).x, footprint.area.max.y + 2.2f * size};
    marker.width = size / 4;
    mark_chevron(marker, (ty_frame){frame_to_ground(footprint.frame, tip), footprint.frame.facing},
                 size);
}

void mark_line(marker_t marker, ty_vec2 from, ty_vec2 to) {
    int pieces =
        1 + (int)fminf(ty_vec2_distance(from, to) / fmaxf(min_piece, piece_widths * marker.width),
                       max_pieces);
    for (int i = 0; i < pieces; i++) {
        ty_vec2 start = ty_vec2_lerp(from, to, (float)i / (float)pieces);
        ty_vec2 end = ty_vec2_lerp(from, to, (float)(i + 1) / (float)pieces);
        float width = width_at(marker, start);
        effect_line(marker.scene, above_ground(start, MARK_HEIGHT + width),
                    above_ground(end, MARK_HEIGHT + width_at(marker, end)), width, marker.tint);
    }
}

void mark_route(marker_t marker, ty_point_span route) {
    for (int i = 1; i < route.count; i++) {
        mark_line(marker, route.items[i - 1], route.items[i]);
    }
}

void mark_chevron(marker_t marker, ty_frame tip, float size) {
    mark_line(marker, tip.position, frame_to_ground(tip, (ty_vec2){-size, -size}));
    mark_line(marker, tip.position, frame_to_ground(tip, (ty_vec2){size, -size}));
}

void mark_waypoint(marker_t marker, ty_vec2 place) {
    effect_ring(marker.scene,
                (ring_mark_t){.centre = above_ground(place, MARK_HEIGHT + marker.width),
                              .radius = 5 * marker.width,
                              .width = 1.5f * marker.width,
                              .tint = marker.tint});
}

void mark_ripple(marker_t marker, ty_vec2 place, float ticks) {
    float age = ticks / ORDER_RIPPLE_TICKS;
    if (age < 1) {
        effect_ring(marker.scene, (ring_mark_t){.centre = above_ground(place, MARK_HEIGHT),
                                                .radius = 40 * marker.width * sqrtf(age),
                                                .width = 2 * marker.width,
                                                .tint = color_fade(marker.tint, 1 - age)});
    }
}

void mark_aim(marker_t marker, ty_vec2 place) {
    effect_ring(marker.scene, (ring_mark_t){.centre = above_ground(place, MARK_HEIGHT),
                                            .radius = 9 * marker.width,
                                            .width = 1.5f * marker.width,
                                            .dashes = 4,
                                            .tint = marker.tint});
}
