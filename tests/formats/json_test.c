// Writing JSON.
#include "formats/json.h"

#include "tests/support/test.h"

#include <math.h>

TEST(json_keeps_text_as_text_and_has_no_nan) {
    char text[128] = "";
    json_t out = {.file = fmemopen(text, sizeof text, "w")};
    json_begin_object(&out, NULL);
    json_string(&out, "say", "\"\\\n");
    json_begin_array(&out, "list");
    json_number(&out, NULL, (double)NAN);
    json_number(&out, NULL, -1e-9);
    json_number(&out, NULL, 100);
    json_number(&out, NULL, 0.25);
    json_end_array(&out);
    json_end_object(&out);
    fclose(out.file);
    assert_string_equal(text, "{\"say\":\"\\u0022\\u005c\\u000a\",\"list\":[null,0,100,0.25]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_keeps_text_as_text_and_has_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
