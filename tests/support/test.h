// cmocka with what it needs included first, and what it lacks.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include "tiltyard/base.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/// Defines a test that needs no fixture.
#define TEST(name) static void name(void **unused_state __attribute__((unused)))

#define assert_ok(status) check_status(status, TY_OK, __FILE__, __LINE__)
#define assert_fails(status, error) check_status(status, error, __FILE__, __LINE__)

/// Unlike cmocka's float comparison, this one fails on NaN.
#define assert_near(actual, expected, tolerance) \
    check_near((double)(actual), (double)(expected), (double)(tolerance), __FILE__, __LINE__)

/// cmocka 1 compares these as unsigned, and cmocka 2 deprecates its own.
#undef assert_in_range
#define assert_in_range(actual, low, high) \
    check_in_range((int64_t)(actual), (int64_t)(low), (int64_t)(high), __FILE__, __LINE__)

/// Compares a hash with its recorded value, which scripts/record-goldens rewrites in place. Keep
/// the call on one line, with the value as 16 hexadecimal digits.
#define assert_golden(hash, recorded) check_golden(hash, UINT64_C(recorded), __FILE__, __LINE__)

/// The count in this environment variable, for a longer run, or else `usual`.
int count_asked(const char *variable, int usual);

void check_status(ty_status status, ty_error expected, const char *file, int line);
void check_near(double actual, double expected, double tolerance, const char *file, int line);
void check_in_range(int64_t actual, int64_t low, int64_t high, const char *file, int line);
void check_golden(uint64_t hash, uint64_t recorded, const char *file, int line);

#endif
