// A far soldier and his shadow, as one point that shows a cell of the impostor atlas.

flat VARYING vec2 origin;  // The atlas's coordinates at pixel 0.
flat VARYING vec3 steps;   // Their change: across for a pixel across, then both for a pixel up.
flat VARYING vec4 limits;  // Of the cell.
flat VARYING vec4 shading; // The fog to add, and the mip level.
flat VARYING vec2 multiplier;    // Of the colour and of the alpha.

#ifdef VERTEX
// As `impostor` in army_lod.h.
layout(location = 0) in vec4 feet_and_scale;
layout(location = 1) in vec2 skew_and_depth;
layout(location = 2) in vec4 cell;

uniform vec4 frames[IMPOSTOR_BANDS];

void main() {
    vec4 frame = frames[int(cell.y) / IMPOSTOR_POSES];
    vec2 scale = feet_and_scale.zw;
    float skew = skew_and_depth.x, depth = skew_and_depth.y;
    vec2 centre = feet_and_scale.xy + frame.xy * scale + vec2(skew * frame.y * scale.y, 0.0);
    // A point whose centre is out of view may be dropped whole, so the centre is held inside.
    vec2 clip = clamp(centre, vec2(0.5), viewport.zw - 0.5) / viewport.zw * 2.0 - 1.0;
    vec3 ray = ray_through(clip);

    float opacity = cell.w / 255.0;
    float texels = max(IMPOSTOR_CELL_TEXELS / IMPOSTOR_CELL_METRES / scale.x, 1.0);
    float fog = fog_share(depth * length(ray), air.xy);
    shading = vec4(horizon.rgb * fog * opacity, log2(texels));
    multiplier = vec2((1.0 - fog) * cell.z / IMPOSTOR_UNIT_BRIGHTNESS, 1.0) * opacity;

    vec2 rate = 1.0 / (scale * IMPOSTOR_CELL_METRES * IMPOSTOR_COLUMNS);
    vec2 middle = (cell.xy + 0.5) / IMPOSTOR_COLUMNS;
    centre += viewport.xy;
    steps = vec3(rate.x, -skew * rate.x, rate.y);
    origin = middle - vec2(centre.x * steps.x, 0.0) - centre.y * steps.yz;
    float reach = 0.5 / IMPOSTOR_COLUMNS - 0.5 * rate.x;
    limits = vec4(middle - reach, middle + reach);

    gl_PointSize = frame.z * max(scale.x, scale.y) + 1.5;
    float chest_depth = depth + 0.6 * head_height * ray_centre.y;
    gl_Position = vec4(clip, 1.0 - 2.0 * eye.w / max(chest_depth, eye.w), 1.0);
}

#else
uniform sampler2D picture;

void main() {
    vec2 at = origin + vec2(gl_FragCoord.x * steps.x, 0.0) + gl_FragCoord.y * steps.yz;
    vec4 color = textureLod(picture, clamp(at, limits.xy, limits.zw), shading.w);
    fragment = vec4(color.rgb * multiplier.x + shading.rgb * color.a, color.a * multiplier.y);
}
#endif
