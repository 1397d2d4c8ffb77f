// The sky's gradient, behind everything.

VARYING vec3 ray;
flat VARYING mat3 colors;

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner(gl_VertexID);
    ray = ray_through(corner);
    colors = sky_colors();
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else
void main() {
    fragment = vec4(sky_color(ray.y * inversesqrt(dot(ray, ray)), colors), 1.0);
}
#endif
