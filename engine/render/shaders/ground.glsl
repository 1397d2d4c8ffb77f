// The endless ground, found by following each pixel's ray to height 0.
//   SHADOWED  shadows may fall here
//   SANDY     the sand may show here

VARYING vec3 ray;
flat VARYING vec3 grass_color, mown_change, sand_color, shade_filter, fog_color;
flat VARYING vec3 origin, fog_terms; // The eye; the fog's start and rate, and the focal length.
flat VARYING vec4 mown_area, sand_area, map_place;
flat VARYING vec3 layout_terms; // As `stripes`.

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner(gl_VertexID);
    ray = ray_through(corner);
    grass_color = lit_ground(grass.rgb, 1.0);
    mown_change = lit_ground(mown_grass.rgb, 1.0) - grass_color;
    sand_color = lit_ground(sand.rgb, 1.0);
    shade_filter = lit_ground(grass.rgb, 0.0) / grass_color;
    fog_color = horizon.rgb;
    origin = eye.xyz;
    fog_terms = air.xyw;
    mown_area = mown_patch;
    sand_area = sand_patch;
    map_place = vec4(to_shadow[3].xyz, to_shadow[0].x);
    layout_terms = stripes.xyz;
    gl_Position = vec4(corner, plane_depth(ray, 0.0), 1.0);
}

#else
uniform sampler2D noise;

void main() {
    float depth = origin.y / max(-ray.y, 1e-6);
    vec2 point = origin.xz + ray.xz * depth;

    // Stripes blur by what a pixel spans, and fade to their mean before they can shimmer.
    float phase = dot(point, layout_terms.xy);
    float blur = fwidth(phase) + 0.012;
    float stripe = clamp((abs(fract(phase) - 0.5) - 0.25) / blur, -0.5, 0.5);
    vec2 within = mown_area.zw - abs(point - mown_area.xy);
    float mown = clamp(min(within.x, within.y) * fog_terms.z / depth * 0.3, 0.0, 1.0);
    stripe *= clamp(1.6 - 4.0 * blur, 0.0, 1.0);
    vec3 paint = grass_color + mown_change * ((0.75 + stripe) * mown - 0.25);

#if QUALITY > 0
    vec2 patches = texture(noise, point * length(layout_terms.xy) * 0.0148).rg - 0.5;
    vec2 grain = texture(noise, point * 0.061).rg - 0.5;
    patches.x = mix(patches.x * 1.5 + patches.y * 0.4, patches.x, mown);
    paint *= 1.0 + patches.x * vec3(0.26, 0.14, 0.04) + grain.x * 0.06 + grain.y * 0.09;
#else
    const vec2 grain = vec2(0.0);
#endif

    vec3 in_shade = shade_filter;
#ifdef SANDY
    vec2 past = max(abs(point - sand_area.xy) - sand_area.zw + layout_terms.z, 0.0);
    float outside = length(past) - layout_terms.z + grain.x * 0.35;
    float worn = clamp(1.0 + outside * 1.4, 0.0, 1.0);
    vec3 sandy = sand_color * (1.0 + grain.x * 0.07 + grain.y * 0.035 - worn * worn * 0.09);
    float grassy = clamp(0.5 + outside / (fwidth(outside) + 0.02), 0.0, 1.0);
    paint = mix(sandy, paint, grassy);
    in_shade *= mix(vec3(1.24, 1.04, 0.93), vec3(1.0), grassy); // Bright sand warms its own shade.
#endif

#ifdef SHADOWED
    vec3 shadow_point = map_place.xyz + vec3(point * map_place.w, 0.0);
    paint *= mix(in_shade, vec3(1.0), sunshine_at(shadow_point));
#endif
    fragment = vec4(mix(paint, fog_color, fog_share(depth * length(ray), fog_terms.xy)), 1.0);
}
#endif
