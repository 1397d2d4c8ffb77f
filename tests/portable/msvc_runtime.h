// Comes before a file that clang-cl compiles, so that mingw's headers stand in for Microsoft's.
#include <stdlib.h>

#undef __attribute__ // They empty it where the compiler does not claim to be gcc.

// Microsoft's stdlib.h has these.
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
