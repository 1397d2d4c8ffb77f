// Compiles the embedded shaders into programs, as each is first needed.
#include "engine/platform/platform.h"
#include "engine/render/gpu.h"
#include "engine/render/impostor_raster.h"

#include <stdio.h>

extern const unsigned char common_glsl[], solid_glsl[], ground_glsl[], relief_glsl[], sky_glsl[],
    effect_glsl[], impostor_glsl[], impostor_raster_glsl[], present_glsl[], canvas_glsl[];

static const struct {
    const unsigned char *body;
    const char *options;
    bool by_quality; ///< It differs from one quality to another.
} sources[SHADER_COUNT] = {
    [SHADER_SOLID] = {solid_glsl, "", true},
    [SHADER_DEPTH] = {solid_glsl, "#define DEPTH\n"},
    [SHADER_GROUND] = {ground_glsl, "", true},
    [SHADER_GROUND_SHADOWED] = {ground_glsl, "#define SHADOWED\n", true},
    [SHADER_GROUND_SANDY] = {ground_glsl, "#define SHADOWED\n#define SANDY\n", true},
    [SHADER_GROUND_WORN] = {ground_glsl, "#define SHADOWED\n#define SANDY\n#define WORN\n", true},
    [SHADER_LAND] = {ground_glsl, "#define SHADOWED\n#define LAND\n", true},
    [SHADER_RELIEF] = {relief_glsl, "", true},
    [SHADER_RELIEF_SHADOWED] = {relief_glsl, "#define SHADOWED\n", true},
    [SHADER_SKY] = {sky_glsl, ""},
    [SHADER_EFFECT] = {effect_glsl, ""},
    [SHADER_IMPOSTOR] = {impostor_glsl, "", true},
    [SHADER_IMPOSTOR_RASTER] = {impostor_raster_glsl, ""},
    [SHADER_IMPOSTOR_RASTER_DEEP] = {impostor_raster_glsl, "#define DEEP\n"},
    [SHADER_PRESENT] = {present_glsl, "", true},
    [SHADER_CANVAS] = {canvas_glsl, ""},
};

static GLuint attach_stage(GLuint program, GLenum kind, shader_t shader_id, quality_t quality) {
    char constants[512];
    snprintf(constants, sizeof constants,
             "#define %s\n#define QUALITY %d\n#define SHADOW_SIZE %d.0\n#define SHADOW_LIFT %d.0\n"
             "#define IMPOSTOR_UNIT_BRIGHTNESS %d.0\n#define ATLAS_SIZE %d.0\n"
             "#define RASTER_DEPTH_STEP %d\n",
             kind == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", quality, SHADOW_SIZE,
             quality == QUALITY_MEDIUM ? 2 : 3, IMPOSTOR_UNIT_BRIGHTNESS, ATLAS_SIZE,
             RASTER_DEPTH_STEP);
    const char *texts[] = {GLSL_HEADER, constants, sources[shader_id].options,
                           (const char *)common_glsl, (const char *)sources[shader_id].body};
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, TY_COUNT_OF(texts), texts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

static void report_failure(GLuint program, const GLuint stages[2]) {
    char log[2048] = "";
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    fprintf(stderr, "tiltyard: the graphics driver refused a shader: %s\n", log);
    for (int i = 0; i < 2; i++) {
        glGetShaderInfoLog(stages[i], sizeof log, NULL, log);
        fputs(log, stderr);
    }
}

static GLuint link_program(shader_t shader_id, quality_t quality) {
    GLuint program = glCreateProgram();
    GLuint stages[] = {attach_stage(program, GL_VERTEX_SHADER, shader_id, quality),
                       attach_stage(program, GL_FRAGMENT_SHADER, shader_id, quality)};
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked && !platform_context_lost()) {
        report_failure(program, stages);
    }
    for (int i = 0; i < 2; i++) {
        glDetachShader(program, stages[i]); // First, since Emscripten forgets a deleted name.
        glDeleteShader(stages[i]);
    }
    if (!linked) {
        glDeleteProgram(program);
        return 0;
    }
    // The `picture` sampler and the `pass` block keep their default binding of 0.
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW_MAP);
    glUniform1i(glGetUniformLocation(program, "noise"), UNIT_NOISE);
    glUniform1i(glGetUniformLocation(program, "wear"), UNIT_WEAR);
    glUniform1i(glGetUniformLocation(program, "heights"), UNIT_HEIGHTS);
    glUniform1i(glGetUniformLocation(program, "depths"), UNIT_DEPTHS);
    return program;
}

GLuint shader_use(shader_set_t *shaders, shader_t shader_id) {
    quality_t quality = sources[shader_id].by_quality ? shaders->quality : QUALITY_LOW;
    GLuint *program = &shaders->programs[quality][shader_id];
    // A lost context makes null shaders, on which Emscripten throws.
    if (!shaders->tried[quality][shader_id] && !platform_context_lost()) {
        shaders->tried[quality][shader_id] = true;
        *program = link_program(shader_id, quality);
    }
    glUseProgram(*program);
    return *program;
}

void shader_set_free(shader_set_t *shaders) {
    for (int quality = 0; quality <= QUALITY_HIGH; quality++) {
        for (int shader_id = 0; shader_id < SHADER_COUNT; shader_id++) {
            glDeleteProgram(shaders->programs[quality][shader_id]);
        }
    }
}
