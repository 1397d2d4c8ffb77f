// Comes before every shader: what a pass knows, and the light, sky, fog and shadow.
//
// One file holds both stages of a program, chosen by VERTEX. Colours are lit as the squares of
// their sRGB values, which is near enough to linear and costs one multiply.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
out vec4 fragment;
#endif

// The same as pass_uniforms_t in pass.h.
layout(std140) uniform pass {
    mat4 to_clip;
    mat4 to_shadow; // Into the unit cube of the shadow map.
    vec4 viewport;  // Its corner and size, in pixels from the bottom left.
    vec4 eye;       // w: the near plane.
    vec4 ray_centre, ray_right, ray_up; // A pixel's ray, one metre deep, from its place in clip space.
    vec4 to_sun;    // w: metres in a texel of the shadow map.
    vec4 sun, sky_fill, ground_fill, rim;
    vec4 zenith, low_sky, horizon;
    vec4 air; // The fog's start, its inverse distance, the time, and the focal length.
    vec4 clouds; // Their shadows' offset and scale in the noise, and the share of sun that they take.
    vec4 grass, mown_grass, sand;
    vec4 earth;      // w: the scale from metres to the wear map.
    vec4 stripes;    // xy: pairs to the metre. z: the radius of the sand's corners.
    vec4 mown_patch, sand_patch; // The centre of each, and half its size.
    vec4 relief_place; // The scale and the offset from X and Z to its textures.
    vec4 shallows, deeps, foam;
};

// Leaves middle tones alone and rolls highlights off towards white.
vec3 tone_map(vec3 light) {
    light = max(light, 0.0); // The reflection of the ground in metal can take away more than is there.
    vec3 power = light * light;
    power *= power;
    return sqrt(light * inversesqrt(sqrt(sqrt(1.0 + power * power))));
}

vec3 fill_light(vec3 normal) {
    return mix(ground_fill.rgb, sky_fill.rgb, normal.y * 0.5 + 0.5);
}

// Level ground of this colour, in the share of the sun that reaches it.
vec3 lit_ground(vec3 paint, float sunshine) {
    return tone_map(paint * paint * (sky_fill.rgb + sun.rgb * to_sun.y * sunshine));
}

// These two take the pass's values as arguments. A fragment shader gets its copies as flat inputs,
// which a software driver reads much faster than uniforms.

// `rise` is the sine of the angle above the horizon. The colours run from the horizon up.
vec3 sky_color(float rise, mat3 colors) {
    rise = max(rise, 0.0);
    vec3 blue = mix(colors[1], colors[2], 1.25 * rise / (rise + 0.25));
    return mix(colors[0], blue, rise * rise / (rise * rise + 0.006));
}

float fog_share(float range, vec2 start_and_rate) {
    float depth = max(range - start_and_rate.x, 0.0) * start_and_rate.y;
    return depth / (1.0 + depth);
}

mat3 sky_colors() {
    return mat3(horizon.rgb, low_sky.rgb, zenith.rgb);
}

// One of three corners of a triangle that covers the viewport.
vec2 covering_corner(int index) {
    return vec2(index == 1 ? 3.0 : -1.0, index == 2 ? 3.0 : -1.0);
}

vec3 ray_through(vec2 clip) {
    return ray_centre.xyz + ray_right.xyz * clip.x + ray_up.xyz * clip.y;
}

// The depth in clip space at which a ray meets a level plane. It is linear on screen, and passes 1,
// where it is clipped, above the horizon.
float plane_depth(vec3 ray, float height) {
    return 1.0 + 2.0 * eye.w * ray.y / (eye.y - height);
}

uniform sampler2D noise;

// The share of the sun that the clouds let through to a point of the ground.
float cloud_light(vec2 point) {
#if QUALITY > 0
    float cover = textureLod(noise, point * clouds.z + clouds.xy, 0.0).r;
    return 1.0 - clouds.w * smoothstep(0.52, 0.62, cover);
#else
    return 1.0;
#endif
}

uniform sampler2DShadow shadow_map;

// The share of the sun that reaches a point of the shadow map's cube.
float sunshine_at(vec3 point) {
#if QUALITY < 2
    return textureLod(shadow_map, point, 0.0);
#else
    const vec2 ring[6] = vec2[6](vec2(1.9, 0.5), vec2(0.5, 1.9), vec2(-1.4, 1.4),
                                 vec2(-1.9, -0.5), vec2(-0.5, -1.9), vec2(1.4, -1.4));
    float sum = 2.0 * textureLod(shadow_map, point, 0.0);
    for (int i = 0; i < 6; i++) {
        sum += textureLod(shadow_map, point + vec3(ring[i] / SHADOW_SIZE, 0.0), 0.0);
    }
    vec2 from_centre = abs(point.xy - 0.5);
    return mix(sum / 8.0, 1.0, smoothstep(0.46, 0.5, max(from_centre.x, from_centre.y)));
#endif
}
