// Compiles the embedded shaders into programs, as each is first needed.
#include "engine/platform/platform.h"
#include "engine/render/gpu.h"
#include "engine/render/muster.h"

#include <stdio.h>

extern const unsigned char common_glsl[], solid_glsl[], ground_glsl[], sky_glsl[], effect_glsl[],
    sprite_glsl[], sprite_layer_glsl[], present_glsl[], canvas_glsl[];

static const struct {
    const unsigned char *body;
    const char *options;
    bool by_quality; ///< It differs from one quality to another.
} sources[SHADER_COUNT] = {
    [SHADER_SOLID] = {solid_glsl, "", true},
    [SHADER_DEPTH] = {solid_glsl, "#define DEPTH\n"},
    [SHADER_SILHOUETTE] = {solid_glsl, "#define SILHOUETTE\n"},
    [SHADER_UNSHADOWED] = {solid_glsl, "#define UNSHADOWED\n"},
    [SHADER_GROUND] = {ground_glsl, "", true},
    [SHADER_GROUND_SHADOWED] = {ground_glsl, "#define SHADOWED\n", true},
    [SHADER_GROUND_SANDY] = {ground_glsl, "#define SHADOWED\n#define SANDY\n", true},
    [SHADER_SKY] = {sky_glsl, ""},
    [SHADER_EFFECT] = {effect_glsl, ""},
    [SHADER_SPRITE] = {sprite_glsl, ""},
    [SHADER_SPRITE_LAYER] = {sprite_layer_glsl, ""},
    [SHADER_PRESENT] = {present_glsl, ""},
    [SHADER_CANVAS] = {canvas_glsl, ""},
};

static GLuint attach_stage(GLuint program, GLenum kind, shader_t which, quality_t level) {
    char constants[512];
    snprintf(constants, sizeof constants,
             "#define %s\n#define QUALITY %d\n#define SHADOW_SIZE %d.0\n#define SHADOW_LIFT %d.0\n"
             "#define SPRITE_POSES %d\n#define SPRITE_PLAIN_LIGHT %d.0\n"
             "#define SPRITE_BANDS %d\n#define SPRITE_COLUMNS %d.0\n"
             "#define SPRITE_CELL_TEXELS %d.0\n#define SPRITE_CELL_METRES %d.0\n",
             kind == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", level, SHADOW_SIZE,
             level == QUALITY_MEDIUM ? 2 : 3, SPRITE_POSES, SPRITE_PLAIN_LIGHT, SPRITE_BANDS,
             SPRITE_FACINGS, SPRITE_CELL_TEXELS, SPRITE_CELL_METRES);
    const char *texts[] = {GLSL_HEADER, constants, sources[which].options,
                           (const char *)common_glsl, (const char *)sources[which].body};
    GLuint stage = glCreateShader(kind);
    glShaderSource(stage, TY_COUNT_OF(texts), texts, NULL);
    glCompileShader(stage);
    glAttachShader(program, stage);
    return stage;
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

static GLuint link_program(shader_t which, quality_t level) {
    GLuint program = glCreateProgram();
    GLuint stages[] = {attach_stage(program, GL_VERTEX_SHADER, which, level),
                       attach_stage(program, GL_FRAGMENT_SHADER, which, level)};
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
    return program;
}

GLuint shader_use(shader_set_t *shaders, shader_t which) {
    quality_t level = sources[which].by_quality ? shaders->level : QUALITY_LOW;
    GLuint *program = &shaders->programs[level][which];
    // A lost context makes null shaders, on which Emscripten throws.
    if (!shaders->tried[level][which] && !platform_context_lost()) {
        shaders->tried[level][which] = true;
        *program = link_program(which, level);
    }
    glUseProgram(*program);
    return *program;
}

void shader_set_free(shader_set_t *shaders) {
    for (int level = 0; level <= QUALITY_HIGH; level++) {
        for (int which = 0; which < SHADER_COUNT; which++) {
            glDeleteProgram(shaders->programs[level][which]);
        }
    }
}
