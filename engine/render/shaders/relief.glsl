// Ground with a shape, and the water on it. See relief.h.
//   SHADOWED  shadows may fall here

VARYING vec2 place;        // In the relief's textures.
VARYING vec4 sun_and_fog;  // What multiplies the paint in the sun, and the fog's share.
#ifdef SHADOWED
VARYING vec3 shadow_point;
#endif
flat VARYING vec3 in_shade, fog_color, shallow_color, deep_color;
#if QUALITY > 0
VARYING vec2 point;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 4) in mat3x4 rows;

uniform highp sampler2D heights;

float height_at(vec2 where) {
    return textureLod(heights, where * relief_place.xy + relief_place.zw, 0.0).r;
}

void main() {
    const float steepening = 2.4; // Slopes are lit as if this much steeper.
    // Its depth is pushed back by this share, so that it hides no mark or impostor that lies on it.
    const float sinking = 0.03;
    vec3 world = vec4(position, 1.0) * rows;
    float reach = rows[1].y; // Half a quad.
    vec4 around = vec4(height_at(world.xz - vec2(reach, 0.0)), height_at(world.xz + vec2(reach, 0.0)),
                       height_at(world.xz - vec2(0.0, reach)), height_at(world.xz + vec2(0.0, reach)));
    vec3 normal = normalize(vec3(around.x - around.y, 2.0 * reach / steepening, around.z - around.w));
    world.y += height_at(world.xz);

    // A slope that faces away keeps some sun, or it would be taken for a shadow.
    vec3 sunlight = sun.rgb * mix(max(dot(normal, to_sun.xyz), 0.0), to_sun.y, 0.3);
    vec3 fill = sky_fill.rgb * (0.7 + 0.3 * normal.y);
    sun_and_fog = vec4(sqrt(fill + sunlight), fog_share(distance(world, eye.xyz), air.xy));
    in_shade = sqrt(sky_fill.rgb) * 0.96;
    fog_color = horizon.rgb;
    shallow_color = shallows.rgb;
    deep_color = deeps.rgb;
    place = world.xz * relief_place.xy + relief_place.zw;
#if QUALITY > 0
    point = world.xz;
#endif
#ifdef SHADOWED
    shadow_point = (to_shadow * vec4(world, 1.0)).xyz;
#endif
    gl_Position = to_clip * vec4(world, 1.0);
    gl_Position.z += 2.0 * eye.w * sinking;
}

#else
uniform sampler2D picture, wear;

void main() {
#if QUALITY > 0
    vec2 grain = texture(noise, point * 0.061).rg - 0.5;
    vec4 paint = textureLod(picture, place + grain * relief_place.xy * 1.6, 0.0);
    paint.rgb *= 1.0 + grain.x * 0.08 + grain.y * 0.12;
    float trodden = earth.w > 0.0 ? textureLod(wear, (point + grain * 1.2) * earth.w + 0.5, 0.0).r : 0.0;
    paint.rgb = mix(paint.rgb, earth.rgb * 1.12, clamp(trodden * (0.8 + grain.y + 2.0 * grain.x) - 0.06, 0.0, 0.55));
#else
    vec4 paint = textureLod(picture, place, 0.0);
#endif

    float depth = paint.a * 2.0 - 1.0, blur = fwidth(depth) + 0.01;
    vec3 water = mix(shallow_color, deep_color, depth);
    water = mix(paint.rgb, water, min(0.5 + 1.3 * depth, 1.0)); // The bed shows through.
#if QUALITY > 0
    vec2 ripples = texture(noise, point * vec2(0.013, 0.03) + air.z * vec2(0.004, 0.0015)).rg;
    float lapping = 0.07 + 0.03 * sin(air.z * 1.3 + 14.0 * ripples.x);
    water += 0.1 * smoothstep(0.6, 0.66, ripples.y) - 0.1 * (ripples.x - 0.5);
    float on_sand = smoothstep(0.55, 0.7, paint.r); // A marsh's pools have no foam.
    water = mix(water, foam.rgb, 0.7 * on_sand * clamp((lapping - depth) / blur + 0.5, 0.0, 1.0));
    float sunshine = cloud_light(point);
#else
    float sunshine = 1.0;
#endif
#ifdef SHADOWED
    sunshine *= sunshine_at(shadow_point);
#endif
    vec3 color = mix(paint.rgb, water, clamp(depth / blur + 0.5, 0.0, 1.0));
    color *= mix(in_shade, sun_and_fog.rgb, sunshine);
    fragment = vec4(mix(color, fog_color, sun_and_fog.w), 1.0);
}
#endif
