// Far soldiers, already painted into one picture, laid level at the height of their chests.

VARYING vec3 pixel_and_nearness; // In the picture; one over the depth of the ground.
flat VARYING vec3 fog_color;
flat VARYING vec2 fog_terms;

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner(gl_VertexID);
    vec3 ray = ray_through(corner);
    pixel_and_nearness = vec3((corner * 0.5 + 0.5) * viewport.zw, -ray.y / eye.y);
    fog_color = horizon.rgb;
    fog_terms = air.xy;
    // Lowered so that the heads of the furthest, which pass the horizon, are not clipped.
    vec3 lowered = ray - vec3(0.0, 0.03 * step(eye.y, 4.0 * head_height), 0.0);
    gl_Position = vec4(corner, plane_depth(lowered, min(0.6 * head_height, 0.5 * eye.y)), 1.0);
}

#else
uniform sampler2D picture;

void main() {
    vec4 color = texelFetch(picture, ivec2(pixel_and_nearness.xy), 0);
    float fog = fog_share(1.0 / max(pixel_and_nearness.z, 0.0007), fog_terms);
    fragment = vec4(mix(color.rgb * (256.0 / IMPOSTOR_UNIT_BRIGHTNESS), fog_color * color.a, fog), color.a);
}
#endif
