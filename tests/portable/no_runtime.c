// Calls the DLL as MSVC's code would, with structs of each size that Windows passes differently. It
// needs no C runtime, and its exit code is 0 if all is well.
#include <tiltyard/tiltyard.h>

int _fltused; // NOLINT(bugprone-reserved-identifier): the runtime's mark of code with floats.

int start(void) {
    ty_vec2 ground = ty_vec2_add((ty_vec2){1, 2}, (ty_vec2){3, 4});
    ty_vec3 point = ty_vec3_from_ground(ground, 5);
    ty_status status = ty_crowd_step(NULL, 0);
    return !(point.x == 4 && point.y == 5 && point.z == 6 && status.error == TY_ERROR_ARGUMENT);
}
