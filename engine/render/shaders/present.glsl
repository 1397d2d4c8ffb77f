// Stretches the scene's picture over the window, with a vignette above low quality.

VARYING vec2 corner;

#ifdef VERTEX
void main() {
    corner = covering_corner(gl_VertexID);
    gl_Position = vec4(corner, 0.0, 1.0);
}

#else
uniform sampler2D picture;

void main() {
    float reach = QUALITY > 0 ? dot(corner, corner) * 0.5 : 0.0;
    vec3 color = textureLod(picture, corner * 0.5 + 0.5, 0.0).rgb;
    fragment = vec4(color * (1.0 - reach * reach * vec3(0.16, 0.17, 0.14)), 1.0);
}
#endif
