// The desktop's gamepads, clipboard, full screen and file dialog, on stand-ins for what no test
// machine has. The functions here take the place of GLFW's own.
#include "engine/platform/desktop/gamepads.h"
#include "engine/platform/platform.h"
#include "tests/support/test.h"

#include <GLFW/glfw3.h>
#include <linux/input-event-codes.h>
#include <sys/stat.h>
#include <unistd.h>

/// The event codes that a Linux driver gives a pad, in rising order and ending in 0.
typedef struct driver {
    int buttons[32], axes[8], hats;
    int west, right_x, right_trigger; ///< The codes of those controls.
} driver_t;

static struct stand_in {
    const driver_t *unknown_pad;
    char mapping[512];
    GLFWgamepadstate pads[2];
    bool wayland, clipboard_refuses, maximised;
    int error, monitor_count;
    GLFWmonitor *fullscreen_monitor;
    char clipboard[64];
} fake;

static int count_of(const int *codes) {
    int count = 1; // ABS_X is 0.
    while (codes[count]) {
        count++;
    }
    return count;
}

// NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter)
#pragma GCC diagnostic ignored "-Wunused-parameter"
// clang-format off
int glfwJoystickPresent(int jid) { return jid == 0 && fake.unknown_pad; }
int glfwJoystickIsGamepad(int jid) { return false; }
const char *glfwGetJoystickGUID(int jid) { return "0123"; }
const unsigned char *glfwGetJoystickHats(int jid, int *count) { *count = fake.unknown_pad->hats; return NULL; }
const unsigned char *glfwGetJoystickButtons(int jid, int *count) { *count = count_of(fake.unknown_pad->buttons); return NULL; }
const float *glfwGetJoystickAxes(int jid, int *count) { *count = count_of(fake.unknown_pad->axes); return NULL; }
int glfwUpdateGamepadMappings(const char *string) { return snprintf(fake.mapping, sizeof fake.mapping, "%s", string); }
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) { *state = fake.pads[jid % 2]; return jid < 2; }

int glfwInit(void) { return true; }
GLFWwindow *glfwCreateWindow(int width, int height, const char *title, GLFWmonitor *monitor, GLFWwindow *share) { return (GLFWwindow *)&fake; }
void glfwSetClipboardString(GLFWwindow *window, const char *string) { snprintf(fake.clipboard, sizeof fake.clipboard, "%s", fake.clipboard_refuses ? "old" : string); }
const char *glfwGetClipboardString(GLFWwindow *window) { return fake.clipboard; }

int glfwGetError(const char **description) { int error = fake.error; fake.error = 0; return error; }
void glfwGetWindowPos(GLFWwindow *window, int *xpos, int *ypos) { *xpos = fake.wayland ? 0 : 2500; *ypos = 0; fake.error = fake.wayland; }
void glfwGetMonitorWorkarea(GLFWmonitor *monitor, int *xpos, int *ypos, int *width, int *height) { *xpos = *(int *)monitor; *ypos = 0; *width = *height = 1920; }
const GLFWvidmode *glfwGetVideoMode(GLFWmonitor *monitor) { static const GLFWvidmode MODE = {1920, 1920}; return &MODE; }
void glfwSetWindowMonitor(GLFWwindow *window, GLFWmonitor *monitor, int xpos, int ypos, int width, int height, int refreshRate) { fake.fullscreen_monitor = monitor; }
GLFWmonitor *glfwGetWindowMonitor(GLFWwindow *window) { return fake.fullscreen_monitor; }
void glfwMaximizeWindow(GLFWwindow *window) { fake.maximised = true; }
void glfwRestoreWindow(GLFWwindow *window) { fake.maximised = false; }
// clang-format on

/// A monitor is its left edge.
GLFWmonitor **glfwGetMonitors(int *count) {
    static int edges[] = {0, 1920};
    static GLFWmonitor *monitors[] = {(GLFWmonitor *)&edges[0], (GLFWmonitor *)&edges[1]};
    *count = fake.monitor_count;
    return monitors;
}
// NOLINTEND(misc-unused-parameters, readability-non-const-parameter)

/// Checks that the mapping names a control by its rank among the driver's codes.
static void assert_mapped(const driver_t *driver, const char *name, int code) {
    const int *codes = code >= BTN_MISC ? driver->buttons : driver->axes;
    int rank = 0;
    while (codes[rank] != code) {
        rank++;
    }
    char expected[32];
    snprintf(expected, sizeof expected, ",%s:%c%d,", name, code >= BTN_MISC ? 'b' : 'a', rank);
    assert_non_null(strstr(fake.mapping, expected));
}

TEST(pads_that_glfw_does_not_know_are_mapped_by_their_driver) {
    // clang-format off
    static const driver_t DRIVERS[] = {
        // Xbox Series on a cable.
        {{BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL,
          BTN_THUMBR},
         {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ}, 1, BTN_X, ABS_RX, ABS_RZ},
        // The same over Bluetooth.
        {{BTN_A, BTN_B, BTN_C, BTN_X, BTN_Y, BTN_Z, BTN_TL, BTN_TR, BTN_TL2, BTN_TR2, BTN_SELECT,
          BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR},
         {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE}, 1, BTN_X, ABS_Z, ABS_GAS},
        // DualSense.
        {{BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST, BTN_TL, BTN_TR, BTN_TL2, BTN_TR2, BTN_SELECT,
          BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR},
         {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ}, 1, BTN_WEST, ABS_RX, ABS_RZ},
        // Steam Deck. GLFW takes its touch pads and analogue triggers for hats.
        {{BTN_THUMB, BTN_THUMB2, BTN_BASE, BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_TL2,
          BTN_TR2, BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR, BTN_DPAD_UP,
          BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY2},
         {ABS_X, ABS_Y, ABS_RX, ABS_RY}, 3, BTN_X, ABS_RX, BTN_TR2},
    };
    // clang-format on
    for (const driver_t *driver = DRIVERS; driver < DRIVERS + TY_COUNT_OF(DRIVERS); driver++) {
        fake = (struct stand_in){.unknown_pad = driver};
        gamepads_open();
        assert_memory_equal(fake.mapping, "0123,", 5);
        assert_mapped(driver, "a", BTN_SOUTH);
        assert_mapped(driver, "b", BTN_EAST);
        assert_mapped(driver, "x", driver->west);
        assert_mapped(driver, "rightshoulder", BTN_TR);
        assert_mapped(driver, "start", BTN_START);
        assert_mapped(driver, "lefty", ABS_Y);
        assert_mapped(driver, "rightx", driver->right_x);
        assert_mapped(driver, "righttrigger", driver->right_trigger);
    }
}

TEST(a_mouse_that_poses_as_a_joystick_is_left_alone) {
    static const driver_t MOUSE = {{BTN_LEFT, BTN_RIGHT, BTN_MIDDLE, BTN_SIDE}, {ABS_X, ABS_Y}};
    fake = (struct stand_in){.unknown_pad = &MOUSE};
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    gamepads_open();
    assert_string_equal(fake.mapping, "");
}

TEST(two_pads_report_apart_and_a_missing_trigger_is_not_held) {
    fake = (struct stand_in){0};
    fake.pads[0].axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] = 1;
    fake.pads[1].buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = GLFW_PRESS;
    event_queue_t queue = {0};
    gamepads_poll(&queue, true);
    assert_int_equal(queue.events.count, 4);
    const event_t *events = queue.events.items;
    assert_true(events[0].type == EVENT_PAD_ADDED && events[2].type == EVENT_PAD_ADDED);
    assert_true(events[1].button == BUTTON_PAD_RIGHT_TRIGGER && events[1].pad == 0);
    assert_true(events[3].button == BUTTON_PAD_LEFT && events[3].pad == 1);
    gamepads_poll(&queue, false); // Without the focus they let go, but have not dropped out.
    assert_int_equal(queue.events.count, 6);
    assert_true(queue.events.items[4].type == EVENT_UP && queue.events.items[5].type == EVENT_UP);
    ARRAY_FREE(&queue.events);
}

static platform_t *open_window(struct stand_in desktop) {
    fake = desktop;
    const char *failure;
    return platform_open(&(platform_def_t){640, 400}, &failure);
}

TEST(a_copy_says_once_whether_the_clipboard_took_it) {
    for (int refuses = 0; refuses < 2; refuses++) {
        platform_t *window = open_window((struct stand_in){.clipboard_refuses = refuses});
        platform_copy_link(window, &(link_value_t){"game", "pickup"}, 1);
        assert_string_equal(fake.clipboard, refuses ? "old" : "tiltyard pickup");
        assert_int_equal(platform_copy_result(window), refuses ? COPY_REFUSED : COPY_DONE);
        assert_int_equal(platform_copy_result(window), COPY_NONE);
        platform_close(window);
    }
}

TEST(full_screen_never_moves_the_window_to_another_monitor) {
    const struct {
        bool wayland;
        int monitors, edge; // Of the monitor that it takes, or -1 if it is maximised.
    } CASES[] = {{false, 2, 1920}, {true, 1, 0}, {true, 2, -1}};
    for (int i = 0; i < TY_COUNT_OF(CASES); i++) {
        platform_t *window = open_window(
            (struct stand_in){.wayland = CASES[i].wayland, .monitor_count = CASES[i].monitors});
        platform_set_fullscreen(window, true);
        assert_true(platform_fullscreen(window));
        assert_int_equal(fake.maximised ? -1 : *(int *)fake.fullscreen_monitor, CASES[i].edge);
        platform_set_fullscreen(window, false);
        assert_false(platform_fullscreen(window) || fake.maximised);
        platform_close(window);
    }
}

TEST(a_file_comes_from_the_desktops_dialog_if_it_has_one) {
    char folder[] = "/tmp/tiltyard-XXXXXX", program[64];
    setenv("PATH", mkdtemp(folder), true);
    platform_t *window = open_window((struct stand_in){0});
    assert_false(platform_pick_file(window));

    snprintf(program, sizeof program, "%s/kdialog", folder);
    FILE *script = fopen(program, "w");
    fputs("#!/bin/sh\necho '/pictures/my horse.png'\n", script);
    fclose(script);
    chmod(program, S_IRWXU);
    assert_true(platform_pick_file(window));
    const char *path = NULL;
    for (int tries = 0; tries < 60000 && !(path = platform_opened_file(window)); tries++) {
        usleep(1000);
    }
    assert_non_null(path);
    assert_string_equal(path, "/pictures/my horse.png");
    assert_null(platform_opened_file(window));
    platform_close(window);
    unlink(program);
    rmdir(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pads_that_glfw_does_not_know_are_mapped_by_their_driver),
        cmocka_unit_test(a_mouse_that_poses_as_a_joystick_is_left_alone),
        cmocka_unit_test(two_pads_report_apart_and_a_missing_trigger_is_not_held),
        cmocka_unit_test(a_copy_says_once_whether_the_clipboard_took_it),
        cmocka_unit_test(full_screen_never_moves_the_window_to_another_monitor),
        cmocka_unit_test(a_file_comes_from_the_desktops_dialog_if_it_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
