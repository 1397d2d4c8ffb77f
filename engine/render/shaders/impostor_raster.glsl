// Far soldiers, already painted into one picture.
//   DEEP  each pixel has a depth of its own. Without it, all lie level at the height of a chest.

VARYING vec3 pixel_and_nearness; // In the picture; one over the depth of level ground.
flat VARYING vec3 fog_color;
flat VARYING vec3 fog_terms; // z: the near plane.

#ifdef VERTEX
void main() {
    const float chest_height = 0.93;
    vec2 corner = covering_corner(gl_VertexID);
    vec3 ray = ray_through(corner);
    pixel_and_nearness = vec3((corner * 0.5 + 0.5) * viewport.zw, -ray.y / eye.y);
    fog_color = horizon.rgb;
    fog_terms = vec3(air.xy, eye.w);
#ifdef DEEP
    gl_Position = vec4(corner, 0.0, 1.0);
#else
    // Lowered so that the heads of the furthest, which pass the horizon, are not clipped.
    vec3 lowered = ray - vec3(0.0, 0.03 * step(eye.y, 7.0 * chest_height), 0.0);
    gl_Position = vec4(corner, plane_depth(lowered, min(chest_height, 0.5 * eye.y)), 1.0);
#endif
}

#else
uniform sampler2D picture;
uniform highp sampler2D depths; // In metres.

void main() {
    ivec2 pixel = ivec2(pixel_and_nearness.xy);
    vec4 color = texelFetch(picture, pixel, 0);
#ifdef DEEP
    float depth = max(texelFetch(depths, pixel / ivec2(RASTER_DEPTH_STEP, 1), 0).r, fog_terms.z);
    gl_FragDepth = 1.0 - fog_terms.z / depth;
#else
    float depth = 1.0 / max(pixel_and_nearness.z, 0.0007);
#endif
    float fog = fog_share(depth, fog_terms.xy);
    fragment = vec4(mix(color.rgb * (256.0 / IMPOSTOR_UNIT_BRIGHTNESS), fog_color * color.a, fog), color.a);
}
#endif
