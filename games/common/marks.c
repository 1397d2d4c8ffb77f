// Drawing slots, routes and rings.
#include "games/common/marks.h"

#include "engine/render/effects.h"

#include <math.h>

static const float piece_widths = 8; ///< The length of a line's pieces, in its own widths.
static const float min_piece = 3;    ///< Metres.

void mark_footprint(marker_t marker, footprint_t footprint) {
    for (int i = 0; i < footprint.count; i++) {
        if (is_sampled((uint32_t)i, footprint.count)) {
            ty_vec2 place = frame_to_ground(footprint.frame, footprint.slots[i]);
            effect_disc(marker.scene, above_ground(place, MARK_HEIGHT), fmaxf(0.22f, marker.width),
                        0.15f, marker.tint);
        }
    }
    float size = fmaxf(0.7f, 10 * marker.width);
    ty_vec2 tip = {extent_middle(footprint.area).x, footprint.area.max.y + 2.2f * size};
    marker.width = size / 4;
    mark_chevron(marker, (ty_frame){frame_to_ground(footprint.frame, tip), footprint.frame.facing},
                 size);
}

void mark_line(marker_t marker, ty_vec2 from, ty_vec2 to) {
    float length = ty_vec2_distance(from, to), height = MARK_HEIGHT + marker.width;
    int pieces = 1 + (int)(length / fmaxf(min_piece, piece_widths * marker.width));
    for (int i = 0; i < pieces; i++) {
        effect_line(marker.scene,
                    above_ground(ty_vec2_lerp(from, to, (float)i / (float)pieces), height),
                    above_ground(ty_vec2_lerp(from, to, (float)(i + 1) / (float)pieces), height),
                    marker.width, marker.tint);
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
