// Unlit, translucent marks, with edges that are smooth at any quality.

VARYING vec3 shape; // The offset from the centre, and the softness.
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 offset_and_softness;
layout(location = 2) in vec4 tint;

void main() {
    shape = offset_and_softness;
    color = tint;
    // A little towards the eye, so that a mark on a surface shows. One below height 0 stays under
    // whatever lies on the ground.
    gl_Position = to_clip * vec4(mix(position, eye.xyz, position.y < 0.0 ? 0.0 : 0.003), 1.0);
}

#else
void main() {
    float reach = length(shape.xy);
    float pixel = length(vec2(dFdx(reach), dFdy(reach)));
    float cover = clamp((1.0 - reach) / max(max(pixel, shape.z), 1e-4), 0.0, 1.0);
    fragment = vec4(color.rgb, color.a * mix(cover, cover * cover, shape.z));
}
#endif
