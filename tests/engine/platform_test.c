// The event queue, gamepads, key labels, folders and off-screen frames.
#include "engine/platform/event_queue.h"
#include "engine/platform/gl.h"
#include "engine/platform/key_label.h"
#include "engine/platform/platform.h"
#include "engine/platform/system.h"
#include "tests/support/test.h"

#include <epoxy/egl.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static event_queue_t queue;

static event_t next(void) {
    event_t event;
    assert_true(event_queue_pop(&queue, &event));
    return event;
}

TEST(a_flood_of_events_comes_out_whole_and_in_order) {
    for (int i = 0; i < 5000; i++) {
        ARRAY_PUSH(&queue.events, (event_t){.type = EVENT_TEXT, .character = (uint32_t)i});
    }
    for (int i = 0; i < 5000; i++) {
        assert_int_equal(next().character, i);
    }
    assert_false(event_queue_pop(&queue, &(event_t){0}));
}

TEST(a_trigger_that_wavers_is_one_press_and_unplugging_releases_it) {
    static const float PRESSURES[] = {0.45f, 0.55f, 0.45f, 0.55f, 0.4f};
    for (int i = 0; i < TY_COUNT_OF(PRESSURES); i++) {
        pad_state_t pad = {.pressure[BUTTON_PAD_RIGHT_TRIGGER - BUTTON_PAD_SOUTH] = PRESSURES[i]};
        event_queue_update_pad(&queue, 0, &pad);
    }
    assert_int_equal(next().button, BUTTON_PAD_RIGHT_TRIGGER);
    event_queue_update_pad(&queue, 0, &(pad_state_t){0});
    assert_int_equal(next().type, EVENT_UP);
}

TEST(a_gamepad_says_when_it_comes_and_goes) {
    for (int poll = 0; poll < 4; poll++) {
        event_queue_update_pad(&queue, 6, &(pad_state_t){.connected = poll < 2});
    }
    assert_int_equal(next().type, EVENT_PAD_ADDED);
    event_t removed = next();
    assert_true(removed.type == EVENT_PAD_REMOVED && event_source(&removed) == SOURCE_GAMEPAD + 6);
    assert_false(event_queue_pop(&queue, &(event_t){0}));
}

TEST(each_gamepad_reports_its_own_changes) {
    const pad_state_t pressed = {.pressure = {1}}, tilted = {.sticks[1] = {-0.75f, 0}};
    event_queue_update_pad(&queue, 0, &pressed);
    event_queue_update_pad(&queue, 3, &tilted);
    event_queue_update_pad(&queue, 0, &pressed);
    event_queue_update_pad(&queue, 1, &pressed);
    static const int PADS[] = {0, 3, 1};
    for (int i = 0; i < TY_COUNT_OF(PADS); i++) {
        event_t event = next();
        assert_int_equal(event.type, PADS[i] == 3 ? EVENT_STICK : EVENT_DOWN);
        assert_int_equal(event_source(&event), SOURCE_GAMEPAD + PADS[i]);
    }
    assert_false(event_queue_pop(&queue, &(event_t){0}));
}

TEST(keys_are_labelled_as_they_are_printed) {
    key_label_t buffer;
    assert_string_equal(key_label_for(BUTTON_LETTER('W'), "z", buffer), "Z");
    assert_string_equal(key_label_for(BUTTON_SEMICOLON, "ö", buffer), "Ö");
    assert_string_equal(key_label_for(BUTTON_SLASH, "÷", buffer), "÷");
    assert_string_equal(key_label_for(BUTTON_MINUS, "ß", buffer), "ß");
    assert_string_equal(key_label_for(BUTTON_LETTER('W'), "ц", buffer), "W");
    assert_string_equal(key_label_for(BUTTON_DIGIT(1), "&", buffer), "1");
    assert_string_equal(key_label_for(BUTTON_SPACE, " ", buffer), "Space");
}

TEST(folders_follow_xdg_and_ignore_relative_paths) {
    char home[] = "/tmp/tiltyard-XXXXXX", path[128], expected[128];
    assert_non_null(mkdtemp(home));
    setenv("HOME", home, true);
    setenv("XDG_CONFIG_HOME", "relative", true);
    setenv("XDG_DATA_HOME", home, true);
    static const char *const MADE[] = {"/tiltyard", "/.config/tiltyard", "/.config", ""};
    assert_true(system_path(FOLDER_RECORDS, "records", path, sizeof path));
    assert_true(system_path(FOLDER_SETTINGS, "settings", path, sizeof path));
    snprintf(expected, sizeof expected, "%s/.config/tiltyard/settings", home);
    assert_string_equal(path, expected);
    assert_false(system_path(FOLDER_SETTINGS, "settings", path, strlen(expected)));
    assert_int_equal(errno, ENAMETOOLONG);
    for (int i = 0; i < TY_COUNT_OF(MADE); i++) {
        snprintf(path, sizeof path, "%s%s", home, MADE[i]);
        assert_int_equal(rmdir(path), 0);
    }
}

TEST(an_offscreen_frame_is_drawn_and_a_full_disk_is_noticed) {
    const char *failure;
    platform_t *p = platform_open(&(platform_def_t){300, 200, .offscreen = true}, &failure);
    assert_non_null(p);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(299, 199, 1, 1); // GL counts rows from the bottom.
    glClearColor(1, 0.2f, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    static uint8_t rgb[200][300][3];
    static const uint8_t EXPECTED[200][300][3] = {[0][299] = {255, 51, 0}};
    assert_true(platform_read_pixels(p, rgb[0][0]));
    assert_memory_equal(rgb, EXPECTED, sizeof rgb);
    FILE *full = fopen("/dev/full", "wb");
    assert_false(platform_write_png(p, full));
    fclose(full);
    platform_close(p);
}

TEST(a_frame_too_large_for_the_driver_is_refused) {
    const char *failure;
    assert_null(platform_open(&(platform_def_t){100000, 100000, .offscreen = true}, &failure));
    assert_non_null(strstr(failure, "size"));
}

static EGLContext refuse_context(EGLDisplay display, EGLConfig config, EGLContext shared,
                                 const EGLint *attributes) {
    (void)display, (void)config, (void)shared, (void)attributes;
    return EGL_NO_CONTEXT;
}

static int destroyed;

static EGLBoolean count_destruction(EGLDisplay display, EGLContext context) {
    (void)display, (void)context;
    destroyed++;
    return EGL_TRUE;
}

TEST(a_driver_with_no_opengl_3_3_is_refused_and_no_context_is_destroyed) {
    PFNEGLCREATECONTEXTPROC create = eglCreateContext;
    PFNEGLDESTROYCONTEXTPROC destroy = eglDestroyContext;
    eglCreateContext = refuse_context; // libepoxy's functions are pointers.
    eglDestroyContext = count_destruction;
    const char *failure;
    platform_t *p = platform_open(&(platform_def_t){16, 16, .offscreen = true}, &failure);
    eglCreateContext = create;
    eglDestroyContext = destroy;
    assert_null(p);
    assert_non_null(strstr(failure, "OpenGL 3.3"));
    assert_int_equal(destroyed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_of_events_comes_out_whole_and_in_order),
        cmocka_unit_test(a_trigger_that_wavers_is_one_press_and_unplugging_releases_it),
        cmocka_unit_test(a_gamepad_says_when_it_comes_and_goes),
        cmocka_unit_test(each_gamepad_reports_its_own_changes),
        cmocka_unit_test(keys_are_labelled_as_they_are_printed),
        cmocka_unit_test(folders_follow_xdg_and_ignore_relative_paths),
        cmocka_unit_test(an_offscreen_frame_is_drawn_and_a_full_disk_is_noticed),
        cmocka_unit_test(a_frame_too_large_for_the_driver_is_refused),
        cmocka_unit_test(a_driver_with_no_opengl_3_3_is_refused_and_no_context_is_destroyed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
