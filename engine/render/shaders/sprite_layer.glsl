// Far soldiers, already painted into one picture, laid level at the height of their chests.

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner(gl_VertexID);
    ray = ray_through(corner);
    // Lowered so that the heads of the furthest, which pass the horizon, are not clipped.
    vec3 lowered = ray - vec3(0.0, 0.03 * step(eye.y, 4.0 * head_height), 0.0);
    gl_Position = vec4(corner, plane_depth(lowered, min(0.6 * head_height, 0.5 * eye.y)), 1.0);
}

#else
uniform sampler2D picture;

void main() {
    vec4 color = texelFetch(picture, ivec2(gl_FragCoord.xy - viewport.xy), 0);
    float fog = fog_share(eye.y / max(-ray.y, 0.002));
    fragment = vec4(mix(color.rgb * (256.0 / SPRITE_PLAIN_LIGHT), horizon.rgb * color.a, fog), color.a);
}
#endif
