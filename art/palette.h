// Every colour of the world, as 0xRRGGBB. Warm greens and sand are for the ground; royal blue,
// crimson and gold are for what matters. HEX() makes a `color` of one.
#ifndef ART_PALETTE_H
#define ART_PALETTE_H

#include "engine/color.h"

enum {
    // What matters.
    PAINT_BLUE = 0x2558D8,
    PAINT_BLUE_DARK = 0x1C3585,
    PAINT_BLUE_LIGHT = 0x6FA3F2,
    PAINT_CRIMSON = 0xC8283C,
    PAINT_CRIMSON_DARK = 0x86192C,
    PAINT_DANGER = 0xF0202C, ///< For translucent marks, which grass turns brown.
    PAINT_GOLD = 0xF4B62B,
    PAINT_GOLD_DARK = 0xB97E1C,
    PAINT_GOLD_LIGHT = 0xFFE28A,
    PAINT_SILVER = 0xD5DCE6,
    PAINT_BRONZE = 0xCB7F46,
    PAINT_WHITE = 0xFFFFFF,
    PAINT_CREAM = 0xF3E9D2,
    PAINT_INK = 0x23202B,
    PAINT_AHEAD = 0x8CF0A0, ///< Light enough to read on a panel.
    PAINT_BEHIND = 0xFF8A7A,

    // Under a dye, for a darker shade of it.
    PAINT_DYE_DIMMED = 0xE2E8E4,
    PAINT_DYE_SHADED = 0x9A9AA0,

    // Materials.
    PAINT_STEEL = 0xB9C2CE,
    PAINT_STEEL_DARK = 0x667082,
    PAINT_LEATHER = 0x6E4428,
    PAINT_LEATHER_DARK = 0x45301F,
    PAINT_SKIN = 0xE9B48C,
    PAINT_SKIN_DARK = 0x9C6644,
    PAINT_TIMBER = 0x96683F,
    PAINT_TIMBER_DARK = 0x65452C,
    PAINT_TIMBER_LIGHT = 0xC2965F,
    PAINT_TIMBER_WORN = 0xB08653,
    PAINT_STRAW = 0xDDB962,
    PAINT_STRAW_SHADE = 0xD2AB55,
    PAINT_STRAW_DARK = 0xB48E42,
    PAINT_STONE = 0xBDB4A4,
    PAINT_STONE_DARK = 0x8A8479,
    PAINT_CANVAS = 0x2F5548,
    PAINT_WATER = 0x3E9BC4,
    PAINT_WATER_DEEP = 0x226A9E,
    PAINT_WATER_SHALLOW = 0x7CC8CC,
    PAINT_FOAM = 0xE2F4F4,

    // The land.
    PAINT_GRASS = 0x6A9940,
    PAINT_GRASS_MOWN = 0x77A546,
    PAINT_GRASS_LUSH = 0x548F45,
    PAINT_GRASS_LUSH_MOWN = 0x5F9B4B,
    PAINT_GRASS_DRY = 0x8A9C45,
    PAINT_GRASS_DRY_MOWN = 0x96A74C,
    PAINT_SAND = 0xD3BB88,
    PAINT_SAND_RAKED = 0xC7A977,
    PAINT_SAND_DARK = 0xBC9C68,
    PAINT_LEAF = 0x55893A,
    PAINT_LEAF_DARK = 0x376B3D,
    PAINT_LEAF_LIGHT = 0x8BAE43,
    PAINT_LEAF_AUTUMN = 0xD8902F,
    PAINT_HILL = 0x6A9650,
    PAINT_MOUNTAIN = 0x4C6CA0,

    // Homespun, for the crowd.
    PAINT_RUST = 0xB8603A,
    PAINT_TEAL = 0x3F8A88,
    PAINT_PLUM = 0x7C4A7E,

    // The sky and its light.
    PAINT_ZENITH = 0x3B82DA,
    PAINT_LOW_SKY = 0xA8DCF4,
    PAINT_HORIZON = 0xFBE8C4,
    PAINT_CLOUD = 0xFFF6E6,
    PAINT_SUNLIGHT = 0xFFE4B6,
    PAINT_SKYLIGHT = 0xBCCCFF,
    PAINT_BOUNCE = 0xD8C8A0,
};

/// As HEX, for a paint that is not a constant.
static inline color paint_color(uint32_t paint) {
    return (color){(uint8_t)(paint >> 16), (uint8_t)(paint >> 8), (uint8_t)paint, 255};
}

#endif
