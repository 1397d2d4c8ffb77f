// What cmocka lacks.
#include "tests/support/test.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

int count_asked(const char *variable, int usual) {
    const char *asked = getenv(variable);
    return asked ? (int)strtol(asked, NULL, 10) : usual;
}

void check_status(ty_status status, ty_error expected, const char *file, int line) {
    if (status.error != expected || !status.message || !status.message[0]) {
        print_error("error %d (%s), expected %d\n", status.error, status.message, expected);
        _fail(file, line);
    }
}

void check_near(double actual, double expected, double tolerance, const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%.9g is not within %g of %.9g\n", actual, tolerance, expected);
        _fail(file, line);
    }
}

void check_in_range(int64_t actual, int64_t low, int64_t high, const char *file, int line) {
    if (actual < low || actual > high) {
        print_error("%" PRId64 " is not from %" PRId64 " to %" PRId64 "\n", actual, low, high);
        _fail(file, line);
    }
}

void check_golden(uint64_t hash, uint64_t recorded, const char *file, int line) {
    if (hash != recorded) {
        print_error("%s:%d: the golden hash is now 0x%016" PRIx64 "\n", file, line, hash);
        print_error("If the change is meant, run scripts/record-goldens.\n");
        _fail(file, line);
    }
}
