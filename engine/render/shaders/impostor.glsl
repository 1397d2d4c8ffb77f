// A far soldier and his shadow, as one quad that shows a picture from the impostor atlas.

VARYING vec2 texel;
flat VARYING vec4 texel_bounds;
flat VARYING vec3 fog_color;
flat VARYING vec2 multiplier; // Of the colour and of the alpha.

#ifdef VERTEX
// As impostor_quad_t in impostor_atlas.h.
layout(location = 0) in vec4 corner_and_size;
layout(location = 1) in vec2 skew_and_depth;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec2 brightness_and_opacity;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1), offset = corner * corner_and_size.zw;
    offset.x += skew_and_depth.x * offset.y;
    vec2 clip = (corner_and_size.xy + offset) / viewport.zw * 2.0 - 1.0;
    float depth = skew_and_depth.y;
    gl_Position = vec4(clip, 1.0 - 2.0 * eye.w / max(depth, eye.w), 1.0);
    texel_bounds = (vec4(texels.xy, texels.xy + texels.zw) + 0.5) / ATLAS_SIZE;
    texel = mix(texel_bounds.xy, texel_bounds.zw, corner);

    float opacity = brightness_and_opacity.y / 255.0;
    vec3 from_eye = ray_through(clip) * depth;
    float fog = fog_share(length(from_eye), air.xy);
    float light = mix(0.62, 1.0, cloud_light(eye.xz + from_eye.xz)) * brightness_and_opacity.x /
                  IMPOSTOR_UNIT_BRIGHTNESS;
    fog_color = horizon.rgb * fog * opacity;
    multiplier = vec2((1.0 - fog) * light, 1.0) * opacity;
}

#else
uniform sampler2D picture;

void main() {
    // With multisampling, a pixel's centre may lie outside the quad.
    vec4 color = textureLod(picture, clamp(texel, texel_bounds.xy, texel_bounds.zw), 0.0);
    fragment = vec4(color.rgb * multiplier.x + fog_color * color.a, color.a * multiplier.y);
}
#endif
