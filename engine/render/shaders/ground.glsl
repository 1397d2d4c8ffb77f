// The endless ground, found by following each pixel's ray to height 0.
//   SHADOWED  shadows may fall here
//   SANDY     the sand may show here
//   WORN      earth may show here
//   LAND      a mesh gives the ground its shape

#ifdef LAND
VARYING vec4 relief; // The change to the level ground's colour, and the sun's share of the light.
VARYING vec3 shadow_point;
#endif
#ifdef WORN
flat VARYING vec4 earth_color; // w: as in `earth`.
#endif
VARYING vec3 ray;
flat VARYING vec3 grass_color, mown_change, sand_color, shade_filter, fog_color;
flat VARYING vec3 origin, fog_terms; // The eye; the fog's start and rate, and the focal length.
flat VARYING vec4 mown_area, sand_area, map_place;
flat VARYING vec3 layout_terms; // As `stripes`.

#ifdef VERTEX
#ifdef LAND
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tint;
layout(location = 4) in mat3x4 rows;
#endif

void main() {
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
#ifdef WORN
    earth_color = vec4(lit_ground(earth.rgb, 1.0), earth.w);
#endif
#ifdef LAND
    vec3 world = vec4(position, 1.0) * rows;
    vec3 slope = normalize(normal / vec3(rows[0].x, rows[1].y, rows[2].z));
    float sunshine = max(dot(slope, to_sun.xyz), 0.0) / to_sun.y;
    relief = vec4(lit_ground(2.0 * tint.rgb * grass.rgb, sunshine) / grass_color, min(sunshine, 1.0));
    ray = world - eye.xyz;
    shadow_point = (to_shadow * vec4(world, 1.0)).xyz;
    gl_Position = to_clip * vec4(world, 1.0);
#else
    vec2 corner = covering_corner(gl_VertexID);
    ray = ray_through(corner);
    gl_Position = vec4(corner, plane_depth(ray, 0.0), 1.0);
#endif
}

#else
uniform sampler2D wear;

void main() {
#ifdef LAND
    const float depth = 1.0;
#else
    float depth = origin.y / max(-ray.y, 1e-6);
#endif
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

#ifdef WORN
    float trodden = textureLod(wear, (point + grain * 1.2) * earth_color.w + 0.5, 0.0).r;
    trodden = clamp(trodden * (1.1 + grain.y + 2.0 * grain.x) - 0.04, 0.0, 0.9);
    paint = mix(paint, earth_color.rgb * (1.0 + grain.y * 0.2), trodden);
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

    float sunshine = cloud_light(point);
#ifdef LAND
    paint *= relief.rgb;
    sunshine = mix(1.0, sunshine * sunshine_at(shadow_point), relief.w);
#elif defined SHADOWED
    sunshine *= sunshine_at(map_place.xyz + vec3(point * map_place.w, 0.0));
#endif
#if defined SHADOWED || QUALITY > 0
    paint *= mix(in_shade, vec3(1.0), sunshine);
#endif
    fragment = vec4(mix(paint, fog_color, fog_share(depth * length(ray), fog_terms.xy)), 1.0);
}
#endif
