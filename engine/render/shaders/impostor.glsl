// A far soldier and his shadow, as one quad that shows a cell of the impostor atlas.

VARYING vec2 texel;
flat VARYING vec4 cell_bounds;
flat VARYING vec4 fog_and_mip;
flat VARYING vec2 multiplier; // Of the colour and of the alpha.

#ifdef VERTEX
// As impostor_t in army_lod.h.
layout(location = 0) in vec4 feet_and_scale;
layout(location = 1) in vec2 skew_and_depth;
layout(location = 2) in vec4 cell; // Facing, row, brightness and opacity.

uniform vec4 frames[IMPOSTOR_BANDS];

void main() {
    vec4 frame = frames[int(cell.y) / IMPOSTOR_POSES];
    vec2 scale = feet_and_scale.zw;
    float skew = skew_and_depth.x, depth = skew_and_depth.y;

    // In metres from the cell's centre, with a pixel's margin for the filter.
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    corner *= min(frame.z / 2.0 + 1.0 / scale, IMPOSTOR_CELL_METRES / 2.0);
    vec2 from_feet = (frame.xy + corner) * scale;
    from_feet.x += skew * from_feet.y;
    vec2 clip = (feet_and_scale.xy + from_feet) / viewport.zw * 2.0 - 1.0;
    float chest_depth = depth + 0.6 * head_height * ray_centre.y;
    gl_Position = vec4(clip, 1.0 - 2.0 * eye.w / max(chest_depth, eye.w), 1.0);

    vec2 middle = (cell.xy + 0.5) / IMPOSTOR_COLUMNS;
    float reach = (0.5 - 0.5 / (scale.x * IMPOSTOR_CELL_METRES)) / IMPOSTOR_COLUMNS;
    texel = middle + corner / (IMPOSTOR_CELL_METRES * IMPOSTOR_COLUMNS);
    cell_bounds = vec4(middle - reach, middle + reach);

    float opacity = cell.w / 255.0;
    float texels_per_pixel = max(IMPOSTOR_CELL_TEXELS / IMPOSTOR_CELL_METRES / scale.x, 1.0);
    vec3 from_eye = ray_through(clip) * depth;
    float fog = fog_share(length(from_eye), air.xy);
    float light = mix(0.62, 1.0, cloud_light(eye.xz + from_eye.xz)) * cell.z / IMPOSTOR_UNIT_BRIGHTNESS;
    fog_and_mip = vec4(horizon.rgb * fog * opacity, log2(texels_per_pixel));
    multiplier = vec2((1.0 - fog) * light, 1.0) * opacity;
}

#else
uniform sampler2D picture;

void main() {
    vec4 color = textureLod(picture, clamp(texel, cell_bounds.xy, cell_bounds.zw), fog_and_mip.w);
    fragment = vec4(color.rgb * multiplier.x + fog_and_mip.rgb * color.a, color.a * multiplier.y);
}
#endif
