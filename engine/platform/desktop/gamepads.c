// GLFW's names for a gamepad's controls.
#include "engine/platform/desktop/gamepads.h"

#include <GLFW/glfw3.h>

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
        pad_state_t state =
            focused && glfwGetGamepadState(joystick, &pad) ? state_of(&pad) : (pad_state_t){0};
        event_queue_update_pad(queue, joystick, &state);
    }
}
