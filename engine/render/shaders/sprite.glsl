// A far soldier and his shadow, as one point that shows a cell of the sprite sheet.

flat VARYING vec4 mapping; // The sheet's coordinates at pixel 0, their step, and their lean.
flat VARYING vec4 limits;  // Of the cell.
flat VARYING vec3 shading; // What is kept of the colour and of the alpha, and the mip level.

#ifdef VERTEX
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 cell; // Its column, row and band; the soldier's size, up to 255.

uniform vec4 frames[SPRITE_BANDS]; // A picture's centre from the feet, its size and its lean.

void main() {
    vec4 frame = frames[int(cell.z)];
    vec4 clip = to_clip * vec4(position.x, 0.0, position.y, 1.0);
    vec2 feet = viewport.xy + (clip.xy / clip.w * 0.5 + 0.5) * viewport.zw;
    float true_scale = air.w / clip.w * cell.w / 255.0; // Pixels to the metre.

    // Below the smallest mip he stays the same size, and thins out instead.
    float scale = max(true_scale, SPRITE_LEAST_PIXELS / SPRITE_CELL_METRES);
    float cover = true_scale * true_scale / (scale * scale);
    float texel_pixels = max(scale * SPRITE_CELL_METRES / SPRITE_CELL_TEXELS, 1.0);
    float level = log2(texel_pixels * SPRITE_CELL_TEXELS / (scale * SPRITE_CELL_METRES));
    shading = vec3(cover * (1.0 - fog_share(distance(eye.xyz, vec3(position.x, 0.0, position.y)))),
                   cover, level);

    // Upright things lean away from the middle of the picture.
    float lean = frame.w * dot(ray_through(vec2(clip.x / clip.w, 0.0)), normalize(ray_right.xyz));
    vec2 centre = feet + vec2(frame.x + lean * frame.y, frame.y) * scale;
    float step_size = 1.0 / (scale * SPRITE_CELL_METRES * SPRITE_COLUMNS);
    vec2 middle = (cell.xy + 0.5) / SPRITE_COLUMNS;
    mapping = vec4(middle - vec2(centre.x - lean * centre.y, centre.y) * step_size, step_size,
                   -lean * step_size);
    float reach = 0.5 / SPRITE_COLUMNS - 0.5 * step_size;
    limits = vec4(middle - reach, middle + reach);

    // A point whose centre is out of view may be dropped whole, so the centre is held inside.
    vec2 held = clamp(centre, viewport.xy + 0.5, viewport.xy + viewport.zw - 0.5);
    gl_PointSize = frame.z * scale + 1.0;
    // In front of the ground that his shadow lies on.
    float depth = max(clip.w * 0.98 - 2.0, eye.w);
    gl_Position = vec4((held - viewport.xy) / viewport.zw * 2.0 - 1.0, 1.0 - 2.0 * eye.w / depth, 1.0);
}

#else
uniform sampler2D picture;

void main() {
    vec2 at = mapping.xy + gl_FragCoord.xy * mapping.z + vec2(gl_FragCoord.y * mapping.w, 0.0);
    vec4 color = textureLod(picture, clamp(at, limits.xy, limits.zw), shading.z);
    fragment = vec4(color.rgb * shading.x + horizon.rgb * color.a * (shading.y - shading.x),
                    color.a * shading.y);
}
#endif
