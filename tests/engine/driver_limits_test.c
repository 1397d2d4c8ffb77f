// The renderer on a driver that offers the least that OpenGL ES 3.0 allows. libepoxy's functions
// are pointers, so such a driver is Mesa with a few of them replaced.
#include "engine/platform/platform.h"
#include "engine/render/gpu.h"
#include "engine/render/pass.h"
#include "engine/render/renderer.h"
#include "tests/support/test.h"

#include <epoxy/egl.h>
#include <stdlib.h>

enum {
    MIN_TEXTURE_SIZE = 2048,
    MIN_ATTRIBUTES = 16,
    MIN_VARYING_VECTORS = 15,
    MIN_UNIFORM_VECTORS = 224,
    MIN_BLOCK_BYTES = 16384,
    HEIGHT = 64,
    BOARD_PIXELS = 55, // 0.8 by 2 metres at 6 pixels each, seen from 0.3 radians above.
    BOARD_LEEWAY = 11  // Soldiers differ in stature, and no paint shows at full strength.
};

static struct {
    PFNGLTEXIMAGE2DPROC make_texture;
    PFNGLATTACHSHADERPROC attach;
} mesa;

static int textures_refused, varying_vectors;

static void make_texture(GLenum target, GLint quality, GLint format, GLsizei width, GLsizei height,
                         GLint border, GLenum channels, GLenum type, const void *texels) {
    if (width > MIN_TEXTURE_SIZE || height > MIN_TEXTURE_SIZE) {
        textures_refused++;
    } else {
        mesa.make_texture(target, quality, format, width, height, border, channels, type, texels);
    }
}

/// The rows of four numbers that a program's variables take if none are packed together.
static int count_vectors(GLuint program, GLenum interface) {
    GLint count = 0, vectors = 0;
    glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        static const GLenum ASKED[] = {GL_TYPE, GL_ARRAY_SIZE};
        GLint said[2];
        glGetProgramResourceiv(program, interface, i, 2, ASKED, 2, NULL, said);
        vectors += said[1] * (said[0] == GL_FLOAT_MAT4 ? 4 : said[0] == GL_FLOAT_MAT3 ? 3 : 1);
    }
    return vectors;
}

/// Only a vertex stage that is linked alone lists its outputs.
static void attach(GLuint program, GLuint scene) {
    mesa.attach(program, scene);
    GLint kind;
    glGetShaderiv(scene, GL_SHADER_TYPE, &kind);
    if (kind == GL_VERTEX_SHADER) {
        GLuint alone = glCreateProgram();
        glProgramParameteri(alone, GL_PROGRAM_SEPARABLE, GL_TRUE);
        mesa.attach(alone, scene);
        glLinkProgram(alone);
        varying_vectors = count_vectors(alone, GL_PROGRAM_OUTPUT);
        glDeleteProgram(alone);
    }
}

static platform_t *open_frame(int width) {
    const char *cause;
    platform_t *window = platform_open(&(platform_def_t){width, HEIGHT, .offscreen = true}, &cause);
    assert_non_null(window);
    mesa.make_texture = (PFNGLTEXIMAGE2DPROC)eglGetProcAddress("glTexImage2D");
    mesa.attach = (PFNGLATTACHSHADERPROC)eglGetProcAddress("glAttachShader");
    glTexImage2D = make_texture;
    textures_refused = 0;
    return window;
}

static void build_board(mesh_t *out, const model_t *self) {
    (void)self;
    static const ty_vec3 CORNERS[] = {{-0.4f, 0, 0}, {0.4f, 0, 0}, {0.4f, 2, 0}, {-0.4f, 2, 0}};
    mesh_add_face(out, CORNERS, 4, HEX(0x0000FF), (surface_t){.glow = 255});
}

/// Draws a blue board as a far soldier, where nothing else is blue, and gives its area in pixels.
static double draw_far_soldier(int width, quality_t quality) {
    static const model_t BOARD = {build_board};
    static const joint_t ROOT = {.model = &BOARD};
    static const figure_t BODY = {&ROOT, 1};
    static const clip_key_t AT_REST = {0};
    static const clip_t STILL = {&AT_REST, 1, true};
    static const action_clip_t NO_ACTIONS[SOLDIER_ACTIONS];
    static const soldier_type_t KIND = {
        &BODY, &BODY, .idle = &STILL, .actions = NO_ACTIONS, .height = 2, .idle_length = 1};
    static const lighting_t DAY = {.to_sun = {0, 1, 0.2f}, .sky_fill = {HEX_INIT(0xFFFFFF), 1}};
    const float pixels_per_metre = 6;

    platform_t *window = open_frame(width);
    renderer_t *renderer = renderer_create((ty_parallel){0});
    scene_t *scene = scene_create();
    scene_begin(scene, width, HEIGHT, quality);
    scene->camera = camera_orbit(V3(0, 0, 0), 0, 0.3f, 1, 0.2f, scene_viewport(scene));
    scene->camera.eye =
        ty_vec3_scale(scene->camera.eye, camera_focal_length(&scene->camera) / pixels_per_metre);
    scene->environment = (environment_t){.lighting = &DAY, .ground.grass = HEX(0x408000)};
    const army_soldier_t soldier = {.facing = {0, scene->camera.eye.z > 0 ? 1.0f : -1.0f}};
    scene_add_army(scene, (army_t){.type = &KIND, .soldiers = &soldier, .count = 1});
    renderer_draw(renderer, scene, NULL);

    uint8_t(*rgb)[3] = calloc((size_t)width * HEIGHT, sizeof *rgb);
    assert_true(platform_read_pixels(window, rgb[0]));
    double area = 0;
    for (int i = 0; i < width * HEIGHT; i++) {
        area += rgb[i][2] / 255.0;
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    free(rgb);
    scene_destroy(scene);
    renderer_destroy(renderer);
    platform_close(window);
    return area;
}

TEST(a_far_soldier_shows_even_in_a_frame_wider_than_any_texture) {
    for (int wider = 0; wider <= 1; wider++) {
        assert_near(draw_far_soldier(MIN_TEXTURE_SIZE + wider, QUALITY_MEDIUM), BOARD_PIXELS,
                    BOARD_LEEWAY);
        assert_int_equal(textures_refused, wider);
    }
    assert_near(draw_far_soldier(MIN_TEXTURE_SIZE, QUALITY_LOW), BOARD_PIXELS, BOARD_LEEWAY);
}

TEST(every_program_fits_the_least_that_a_driver_may_offer) {
    platform_t *window = open_frame(HEIGHT);
    glAttachShader = attach;
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        shader_set_t shaders = {.quality = quality};
        for (shader_t which = 0; which < SHADER_COUNT; which++) {
            varying_vectors = 0;
            GLuint program = shader_use(&shaders, which);
            assert_int_not_equal(program, 0);
            assert_in_range(varying_vectors, 1, MIN_VARYING_VECTORS);
            assert_in_range(count_vectors(program, GL_PROGRAM_INPUT), 1, MIN_ATTRIBUTES);
            assert_in_range(count_vectors(program, GL_UNIFORM), 1, MIN_UNIFORM_VECTORS);
            GLint bytes = 0;
            glGetActiveUniformBlockiv(program, 0, GL_UNIFORM_BLOCK_DATA_SIZE, &bytes);
            assert_in_range(bytes, 1, MIN_BLOCK_BYTES);
            assert_int_equal(bytes, sizeof(pass_uniforms_t));
        }
        shader_set_free(&shaders);
    }
    glAttachShader = mesa.attach;
    platform_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_soldier_shows_even_in_a_frame_wider_than_any_texture),
        cmocka_unit_test(every_program_fits_the_least_that_a_driver_may_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
