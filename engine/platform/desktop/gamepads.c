// Gamepads by GLFW's names, and mappings for those that its table lacks.
#include "engine/platform/desktop/gamepads.h"

#include <GLFW/glfw3.h>

#define HAT "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
#define XPAD_AXES "lefttrigger:a2,rightx:a3,righty:a4,righttrigger:a5,"

// GLFW knows a pad by an id that changes with its firmware. But Linux numbers the controls in the
// order of their event codes, so each driver has one layout, which its count of buttons tells.
static const struct {
    int min_buttons, min_axes;
    const char *mapping; ///< In SDL's format.
} LAYOUTS[] = {
    // The Steam Deck's own controls.
    {20, 4,
     "a:b3,b:b4,x:b5,y:b6,leftshoulder:b7,rightshoulder:b8,lefttrigger:b9,righttrigger:b10,"
     "back:b11,start:b12,leftstick:b14,rightstick:b15,dpup:b16,dpdown:b17,dpleft:b18,dpright:b19,"
     "rightx:a2,righty:a3,"},
    // Plain HID, as an Xbox pad over Bluetooth.
    {15, 6,
     "a:b0,b:b1,x:b3,y:b4,leftshoulder:b6,rightshoulder:b7,back:b10,start:b11,leftstick:b13,"
     "rightstick:b14,rightx:a2,righty:a3,righttrigger:a4,lefttrigger:a5," HAT},
    // PlayStation.
    {13, 6,
     "a:b0,b:b1,y:b2,x:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b9,leftstick:b11,"
     "rightstick:b12," XPAD_AXES HAT},
    // xpad: an Xbox pad on a cable, and Steam's virtual pad.
    {11, 6,
     "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b6,start:b7,leftstick:b9,"
     "rightstick:b10," XPAD_AXES HAT},
};

static void map_if_unknown(int joystick, int change) {
    if (change != GLFW_CONNECTED || glfwJoystickIsGamepad(joystick)) {
        return;
    }
    int buttons, axes, hats;
    glfwGetJoystickButtons(joystick, &buttons);
    glfwGetJoystickAxes(joystick, &axes);
    glfwGetJoystickHats(joystick, &hats);
    for (int i = 0; i < TY_COUNT_OF(LAYOUTS); i++) {
        if (buttons >= LAYOUTS[i].min_buttons && axes >= LAYOUTS[i].min_axes &&
            (hats > 0 || !strstr(LAYOUTS[i].mapping, HAT))) {
            char line[512];
            snprintf(line, sizeof line, "%s,Gamepad,leftx:a0,lefty:a1,%s",
                     glfwGetJoystickGUID(joystick), LAYOUTS[i].mapping);
            glfwUpdateGamepadMappings(line);
            return;
        }
    }
}

void gamepads_open(void) {
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    glfwUpdateGamepadMappings(mappings != NULL ? mappings : "");
    for (int joystick = 0; joystick < MAX_GAMEPADS; joystick++) {
        map_if_unknown(joystick,
                       glfwJoystickPresent(joystick) ? GLFW_CONNECTED : GLFW_DISCONNECTED);
    }
    glfwSetJoystickCallback(map_if_unknown);
}

static pad_state_t state_of(const GLFWgamepadstate *pad) {
    const unsigned char *held = pad->buttons;
    const float *axis = pad->axes;
    // In the order of button_t. A trigger's axis runs from -1 at rest to 1.
    return (pad_state_t){
        .pressure = {held[GLFW_GAMEPAD_BUTTON_A], held[GLFW_GAMEPAD_BUTTON_B],
                     held[GLFW_GAMEPAD_BUTTON_X], held[GLFW_GAMEPAD_BUTTON_Y],
                     held[GLFW_GAMEPAD_BUTTON_LEFT_BUMPER], held[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER],
                     (axis[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] + 1) / 2,
                     (axis[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] + 1) / 2,
                     held[GLFW_GAMEPAD_BUTTON_BACK],
                     held[GLFW_GAMEPAD_BUTTON_START] || held[GLFW_GAMEPAD_BUTTON_GUIDE],
                     held[GLFW_GAMEPAD_BUTTON_LEFT_THUMB], held[GLFW_GAMEPAD_BUTTON_RIGHT_THUMB],
                     held[GLFW_GAMEPAD_BUTTON_DPAD_UP], held[GLFW_GAMEPAD_BUTTON_DPAD_DOWN],
                     held[GLFW_GAMEPAD_BUTTON_DPAD_LEFT], held[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT]},
        .sticks = {{axis[GLFW_GAMEPAD_AXIS_LEFT_X], axis[GLFW_GAMEPAD_AXIS_LEFT_Y]},
                   {axis[GLFW_GAMEPAD_AXIS_RIGHT_X], axis[GLFW_GAMEPAD_AXIS_RIGHT_Y]}}};
}

void gamepads_poll(event_queue_t *queue, bool focused) {
    for (int joystick = 0; joystick < MAX_GAMEPADS; joystick++) {
        GLFWgamepadstate pad;
        bool connected = glfwGetGamepadState(joystick, &pad);
        pad_state_t state = connected && focused ? state_of(&pad) : (pad_state_t){0};
        state.connected = connected;
        event_queue_update_pad(queue, joystick, &state);
    }
}
