// OpenGL 3.3 on the desktop and OpenGL ES 3 in the browser. Use only what both have.
#ifndef ENGINE_PLATFORM_GL_H
#define ENGINE_PLATFORM_GL_H

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#define GLSL_HEADER "#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n"
#define POINT_SIZE_RANGE GL_ALIASED_POINT_SIZE_RANGE
#else
#include <epoxy/gl.h>
#define GLSL_HEADER "#version 330 core\n"
#define POINT_SIZE_RANGE GL_POINT_SIZE_RANGE
#endif

#endif
