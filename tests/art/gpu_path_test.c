// What the renderer asks of a GPU. libepoxy's functions are pointers, so Mesa can be given a GPU's
// name and have its calls noted.
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"
#include "engine/render/renderer.h"
#include "tests/support/test.h"

#include <epoxy/egl.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 240,
    HEIGHT = 160,
    FILES = 24,
    MAX_FRAMEBUFFERS = 32,
    COLOR = GL_COLOR_BUFFER_BIT,
    DEPTH = GL_DEPTH_BUFFER_BIT
};

#define MESA(type, name) ((type)eglGetProcAddress(name))

static const char *driver_name;
static uint8_t shown[HEIGHT][WIDTH][3];

/// Of one frame. The masks are of COLOR and DEPTH, by the framebuffer's name.
static struct calls {
    int flushes, reads, uploads, scene_width;
    GLbitfield cleared[MAX_FRAMEBUFFERS], discarded[MAX_FRAMEBUFFERS];
    GLuint window, scene_target, shadow_target;
} calls;

static GLuint bound(GLenum binding) {
    GLint name;
    glGetIntegerv(binding, &name);
    assert_in_range(name, 0, MAX_FRAMEBUFFERS - 1);
    return (GLuint)name;
}

static const GLubyte *get_string(GLenum name) {
    return name == GL_RENDERER ? (const GLubyte *)driver_name
                               : MESA(PFNGLGETSTRINGPROC, "glGetString")(name);
}

static void flush(void) {
    calls.flushes++;
}

static void read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                        void *pixels) {
    calls.reads++;
    MESA(PFNGLREADPIXELSPROC, "glReadPixels")(x, y, width, height, format, type, pixels);
}

static void upload(GLenum target, GLint mip, GLint x, GLint y, GLsizei width, GLsizei height,
                   GLenum format, GLenum type, const void *texels) {
    calls.uploads++;
    PFNGLTEXSUBIMAGE2DPROC real = MESA(PFNGLTEXSUBIMAGE2DPROC, "glTexSubImage2D");
    real(target, mip, x, y, width, height, format, type, texels);
}

static void clear(GLbitfield mask) {
    calls.cleared[bound(GL_DRAW_FRAMEBUFFER_BINDING)] |= glIsEnabled(GL_SCISSOR_TEST) ? 0 : mask;
    MESA(PFNGLCLEARPROC, "glClear")(mask);
}

static void invalidate(GLenum target, GLsizei count, const GLenum *attachments) {
    GLenum binding =
        target == GL_READ_FRAMEBUFFER ? GL_READ_FRAMEBUFFER_BINDING : GL_DRAW_FRAMEBUFFER_BINDING;
    for (int i = 0; i < count; i++) {
        calls.discarded[bound(binding)] |= attachments[i] == GL_DEPTH_ATTACHMENT ? DEPTH : COLOR;
    }
    MESA(PFNGLINVALIDATEFRAMEBUFFERPROC, "glInvalidateFramebuffer")(target, count, attachments);
}

/// Models are drawn into the shadow map first, and into the scene's target last.
static void draw_models(GLenum mode, GLsizei count, GLenum type, const void *indices,
                        GLsizei instances) {
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    calls.scene_width = viewport[2];
    calls.scene_target = bound(GL_DRAW_FRAMEBUFFER_BINDING);
    calls.shadow_target = calls.shadow_target ? calls.shadow_target : calls.scene_target;
    PFNGLDRAWELEMENTSINSTANCEDPROC real =
        MESA(PFNGLDRAWELEMENTSINSTANCEDPROC, "glDrawElementsInstanced");
    real(mode, count, type, indices, instances);
}

/// Draws ranks that run from near to far, under a white line of the interface one pixel wide.
/// `calls` is of the third frame, in which they begin their second stride.
static void draw_on(const char *driver, quality_t quality, float pixel_ratio) {
    const char *cause;
    platform_t *window = platform_open(&(platform_def_t){WIDTH, HEIGHT, .offscreen = true}, &cause);
    assert_non_null(window);
    driver_name = driver;
    glGetString = get_string;
    glFlush = flush;
    glReadPixels = read_pixels;
    glTexSubImage2D = upload;
    glClear = clear;
    glInvalidateFramebuffer = invalidate;
    glDrawElementsInstanced = draw_models;
    renderer_t *renderer = renderer_create((ty_parallel){0});
    scene_t *scene = scene_create();
    static army_soldier_t soldiers[FILES * FILES];
    canvas_vertex_t line[] = {{7, -1e4f, 0, 0, HEX_INIT(PAINT_WHITE)},
                              {7, 1e4f, 0, 0, HEX_INIT(PAINT_WHITE)},
                              {8, 0, 0, 0, HEX_INIT(PAINT_WHITE)}};
    for (int frame = 0; frame < 3; frame++) {
        calls = (struct calls){.window = platform_framebuffer(window)};
        scene_begin(scene, WIDTH, HEIGHT, quality);
        scene->pixel_ratio = pixel_ratio;
        scene->camera = camera_orbit(V3(0, 0, -2), 0, 0.6f, 7, 0.9f, scene_viewport(scene));
        scenery_plain_field(scene, V3(0, 0, 0), 40, 0);
        for (int i = 0; i < FILES * FILES; i++) {
            int file = i % FILES - FILES / 2, rank = i / FILES;
            soldiers[i] = (army_soldier_t){{(float)file, (float)(2 - rank)},
                                           {0, 1},
                                           .phase = 0.5f * (float)frame,
                                           .walking = 1};
        }
        scene_add_army(scene, (army_t){&soldier_type, soldiers, FILES * FILES, HEX(PAINT_BLUE)});
        renderer_draw(renderer, scene, &(canvas_t){line, 3, (uint8_t[]){255}, 1, 1, 1});
    }
    int reads = calls.reads;
    assert_true(platform_read_pixels(window, shown[0][0]));
    calls.reads = reads;
    assert_int_equal(glGetError(), GL_NO_ERROR);
    scene_destroy(scene);
    renderer_destroy(renderer);
    platform_close(window);
}

TEST(a_gpu_gets_whole_clears_and_discards_and_no_flush_or_painting_by_the_cpu) {
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        for (int ratio = quality == QUALITY_LOW ? 1 : 2; ratio <= 2; ratio++) {
            draw_on("Mali-G52", quality, (float)ratio);
            assert_true(calls.flushes == 0 && calls.reads == 0 && calls.uploads == 0);
            assert_int_equal(calls.cleared[calls.shadow_target], DEPTH);
            assert_int_equal(calls.cleared[calls.scene_target], COLOR | DEPTH);
            assert_int_equal(calls.cleared[calls.window], COLOR | DEPTH);
            assert_int_equal(calls.discarded[calls.window], DEPTH);
            assert_int_equal(calls.discarded[calls.scene_target],
                             quality == QUALITY_LOW ? DEPTH : COLOR | DEPTH);
        }
    }
}

static double mean_difference(const uint8_t *other) {
    double sum = 0;
    for (size_t i = 0; i < sizeof shown; i++) {
        sum += abs(((const uint8_t *)shown)[i] - other[i]);
    }
    return sum / sizeof shown;
}

/// The middle of the gold flag that one of the near soldiers carries.
static ty_vec2 flag_pixel(void) {
    ty_vec2 sum = {0};
    float count = 0;
    for (int i = 0; i < WIDTH * HEIGHT / 2; i++) { // Lower down, shields have gold on them.
        int x = i % WIDTH, y = i / WIDTH;
        if (shown[y][x][0] > 210 && shown[y][x][2] < 60) {
            sum = ty_vec2_add(sum, (ty_vec2){(float)x, (float)y});
            count++;
        }
    }
    return ty_vec2_scale(sum, 1 / count);
}

TEST(a_cpu_renderer_paints_far_soldiers_itself_and_gets_the_picture_that_a_gpu_does) {
    static uint8_t on_gpu[sizeof shown];
    draw_on("Apple GPU", QUALITY_LOW, 1);
    memcpy(on_gpu, shown, sizeof shown);
    const char *const names[] = {"llvmpipe (LLVM 15.0.6, 256 bits)",
                                 "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)))"};
    for (int i = 0; i < TY_COUNT_OF(names); i++) {
        draw_on(names[i], QUALITY_LOW, 1);
        assert_int_equal(calls.uploads, 1);
        assert_near(mean_difference(on_gpu), 0, 4);
    }
}

TEST(lower_quality_draws_fewer_pixels_of_the_same_scene_under_a_sharp_interface) {
    const int widths[] = {WIDTH * 6 / 10, WIDTH * 3 / 4, WIDTH};
    for (int quality = QUALITY_HIGH; quality >= QUALITY_LOW; quality--) {
        draw_on("Adreno (TM) 610", (quality_t)quality, 1);
        assert_int_equal(calls.scene_width, WIDTH);
        ty_vec2 flag = flag_pixel();
        draw_on("Adreno (TM) 610", (quality_t)quality, 2);
        assert_near(calls.scene_width, widths[quality], 1);
        assert_near(ty_vec2_distance(flag_pixel(), flag), 0, 3); // Its size varies a little.
        uint8_t(*row)[3] = shown[HEIGHT / 2];
        assert_true(row[6][0] < 250 && row[7][0] == 255 && row[8][0] < 250);
    }
    assert_near(quality_render_scale(QUALITY_MEDIUM, 3840, 2160, 1), 0.5, 1e-6);
    assert_near(quality_render_scale(QUALITY_LOW, 3840, 2160, 1), 1.0 / 3, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gpu_gets_whole_clears_and_discards_and_no_flush_or_painting_by_the_cpu),
        cmocka_unit_test(
            a_cpu_renderer_paints_far_soldiers_itself_and_gets_the_picture_that_a_gpu_does),
        cmocka_unit_test(
            lower_quality_draws_fewer_pixels_of_the_same_scene_under_a_sharp_interface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
