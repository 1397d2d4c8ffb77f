// OpenGL 3.3 on the desktop and OpenGL ES 3 in the browser. Use only what both have.
#ifndef ENGINE_PLATFORM_GL_H
#define ENGINE_PLATFORM_GL_H

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define GLSL_HEADER "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n"
#else
#include <epoxy/gl.h>
#define GLSL_HEADER "#version 330 core\n"
#endif

#include <stdbool.h>

/// Such as "llvmpipe (LLVM 15.0.6, 256 bits)". May be null while the context is lost.
const char *gl_renderer_name(void);

/// Whether glInvalidateFramebuffer exists. OpenGL 3.3 has it only as an extension.
bool gl_can_invalidate(void);

#endif
