// The sky's gradient, behind everything.

VARYING vec3 ray;

#ifdef VERTEX
void main() {
    vec2 corner = covering_corner(gl_VertexID);
    ray = ray_through(corner);
    gl_Position = vec4(corner, 1.0, 1.0);
}

#else
void main() {
    fragment = vec4(sky_color(ray.y * inversesqrt(dot(ray, ray))), 1.0);
}
#endif
