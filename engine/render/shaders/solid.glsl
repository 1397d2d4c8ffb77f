// Instanced meshes. Each vertex is lit twice, in sun and in shade, so a pixel only mixes the two.
//   DEPTH  only the depth, for the shadow map

// At low quality the vertex does the mixing too.
#if defined DEPTH
#elif QUALITY == 0
VARYING vec4 color;
#else
VARYING vec3 in_sun;
VARYING vec4 in_shade;
VARYING vec3 shadow_point;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 paint;
layout(location = 3) in vec4 surface; // Tint, shine, sway and glow.
layout(location = 4) in vec4 row_x;
layout(location = 5) in vec4 row_y;
layout(location = 6) in vec4 row_z;
layout(location = 7) in vec4 tint;
layout(location = 8) in vec3 material; // Glow, fade and emphasis.

// A translucent model is drawn twice, and its depth must be the same both times.
invariant gl_Position;

// A smooth wave from -1 to 1, once for each whole `turn`.
vec2 wave(vec2 turn) {
    vec2 ramp = abs(fract(turn) * 2.0 - 1.0);
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

#ifndef DEPTH
// impostor_bake.c follows this, so that a far soldier keeps his colour.
void light_vertex(vec3 world) {
    vec3 squared_scale = row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz;
    vec3 local = normal / squared_scale;
    vec3 world_normal = normalize(vec3(dot(row_x.xyz, local), dot(row_y.xyz, local), dot(row_z.xyz, local)));
    float range = distance(eye.xyz, world);
    vec3 to_eye = (eye.xyz - world) / range;

    vec3 albedo = paint.rgb * mix(vec3(1.0), tint.rgb, surface.x);
    albedo = mix(albedo, tint.rgb, 0.75 * material.z * (2.0 - material.z) * (1.0 - surface.y));
    albedo *= albedo;
    float towards_sun = dot(world_normal, to_sun.xyz);
    float fresnel = 1.0 - abs(dot(world_normal, to_eye));
    // What was baked into the vertex, and what the ground hides from anything near it.
    float occlusion = mix(0.45, 1.0, paint.a) *
                      clamp(0.66 + 0.6 * world.y + max(world_normal.y, 0.0), 0.66, 1.0);
    vec3 shade = albedo * fill_light(world_normal) * occlusion;
    // A stand-in for bounced light: warm colours stay warm in shade, and cool ones cool.
    shade *= 1.0 + (albedo.r - albedo.b) * vec3(0.55, 0.0, -0.45);
    shade += rim.rgb * (albedo + 0.15) * fresnel * fresnel * fresnel * (1.0 - world_normal.y * world_normal.y);

    vec3 mirrored = reflect(-to_eye, world_normal);
    float specular = max(dot(mirrored, to_sun.xyz), 0.0);
    specular *= specular;
    specular *= specular;
    shade += surface.y * albedo * sky_fill.rgb * 0.55 * mirrored.y;
    vec3 sunlight = sun.rgb * (albedo * max(towards_sun, 0.0) * (1.0 - 0.25 * surface.y) +
                               (albedo + 0.2) * surface.y * specular * specular * 0.8);

    float glow = max(max(surface.w, material.x), 0.3 * sqrt(material.z));
    shade = mix(shade, albedo * 1.2, glow) + 0.3 * material.x * material.x;
    sunlight *= (1.0 - 0.7 * glow) * mix(0.7, 1.0, paint.a) * cloud_light(world.xz);

    float fog = fog_share(range, air.xy) * (1.0 - 0.9 * surface.w);
    vec3 haze = sky_color(-to_eye.y, sky_colors());
    // Normal offset bias, against shadow acne.
    vec3 in_map = (to_shadow * vec4(world + world_normal * to_sun.w * SHADOW_LIFT, 1.0)).xyz;
#if QUALITY > 0
    in_sun = mix(tone_map(shade + sunlight), haze, fog);
    in_shade = vec4(mix(tone_map(shade), haze, fog), 1.0 - material.y);
    shadow_point = in_map;
#else
    color = vec4(mix(tone_map(shade + sunlight * sunshine_at(in_map)), haze, fog), 1.0 - material.y);
#endif
}
#endif

void main() {
    vec4 local = vec4(position, 1.0);
    vec3 world = vec3(dot(row_x, local), dot(row_y, local), dot(row_z, local));
#if defined DEPTH
    vec3 point = (to_shadow * vec4(world, 1.0)).xyz;
    gl_Position = vec4(point.xy * 2.0 - 1.0, max(point.z, 0.0) * 2.0 - 1.0, 1.0);
#else
    light_vertex(world);
    world.xz += surface.z * 0.16 * wave(air.z * vec2(0.43, 0.61) + world.x * 0.37 + world.z * 0.23);
    gl_Position = to_clip * vec4(world, 1.0);
#endif
}

#else
void main() {
#if defined DEPTH
    fragment = vec4(1.0);
#elif QUALITY == 0
    fragment = color;
#else
    fragment = vec4(mix(in_shade.rgb, in_sun, sunshine_at(shadow_point)), in_shade.a);
#endif
}
#endif
