// Comes before a file that clang-cl compiles, so that mingw's headers stand in for Microsoft's.
#include <_mingw.h>

// They take a compiler that does not claim to be gcc for MSVC itself.
#undef __attribute__
#undef __MINGW_ATTRIB_NORETURN
#undef __MINGW_ATTRIB_DEPRECATED
#define __MINGW_ATTRIB_NORETURN
#define __MINGW_ATTRIB_DEPRECATED

#include <math.h>

// As Microsoft's have them.
#undef INFINITY
#undef NAN
#define INFINITY ((float)(1e300 * 1e300))
#define NAN ((float)(INFINITY * 0.0f))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
