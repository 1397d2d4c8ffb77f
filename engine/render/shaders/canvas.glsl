// The interface.

VARYING vec2 texel;
VARYING vec4 color;

#ifdef VERTEX
layout(location = 0) in vec4 pixel_and_texel;
layout(location = 1) in vec4 tint;

void main() {
    texel = pixel_and_texel.zw;
    color = tint;
    vec2 share = pixel_and_texel.xy / viewport.zw;
    gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}

#else
uniform sampler2D picture;

void main() {
    fragment = vec4(color.rgb, color.a * texelFetch(picture, ivec2(texel), 0).r);
}
#endif
