// The few parts of cmocka that the library's tests use, for targets that have no build of it. The
// first failure ends the program.
#ifndef TESTS_PORTABLE_CMOCKA_H
#define TESTS_PORTABLE_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct CMUnitTest {
    void (*run)(void **state);
};

#define print_message(...) printf(__VA_ARGS__)
#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define _fail(file, line) (print_error("%s:%d: failed\n", file, line), exit(1))
#define fail() _fail(__FILE__, __LINE__)
#define fail_msg(...) (print_error(__VA_ARGS__), fail())

#define assert_true(claim) ((claim) ? (void)0 : fail())
#define assert_false(claim) assert_true(!(claim))
#define assert_ptr_equal(a, b) assert_true((const void *)(a) == (const void *)(b))
#define assert_null(pointer) assert_false(pointer)
#define assert_non_null(pointer) assert_true(pointer)
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, min, max) \
    assert_true((uintmax_t)(value) - (uintmax_t)(min) <= (uintmax_t)(max) - (uintmax_t)(min))
#define assert_string_equal(a, b) assert_false(strcmp(a, b))
#define assert_memory_equal(a, b, size) assert_false(memcmp(a, b, size))
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size))

#define cmocka_unit_test(function) \
    { function }
#define cmocka_run_group_tests(tests, setup, teardown) \
    run_each(tests, sizeof(tests) / sizeof *(tests))

static inline int run_each(const struct CMUnitTest *tests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tests[i].run(NULL);
    }
    return 0;
}

#endif
