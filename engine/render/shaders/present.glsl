// Copies the resolved picture to the window, with a vignette.

VARYING vec2 corner;

#ifdef VERTEX
void main() {
    corner = covering_corner(gl_VertexID);
    gl_Position = vec4(corner, 0.0, 1.0);
}

#else
uniform sampler2D picture;

void main() {
    float reach = dot(corner, corner) * 0.5;
    vec3 color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb;
    fragment = vec4(color * (1.0 - reach * reach * vec3(0.16, 0.17, 0.14)), 1.0);
}
#endif
