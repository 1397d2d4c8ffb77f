// A link's wrong part is named with the nearest right one, and sharing tags do no harm.
#include "app/link.h"
#include "tests/app/driver.h"

/// Returns the arguments that are kept, or the message.
static const char *check(const char *arguments) {
    static char text[COMMAND_LINE_BYTES];
    command_line_t line;
    snprintf(line.text, sizeof line.text, "%s", arguments);
    split_command_line(&line);
    link_fault_t fault;
    int count = check_link(line.count, line.words, &fault);
    if (count < 0) {
        snprintf(text, sizeof text, fault.format, fault.part, fault.advice);
    }
    for (int i = 1, used = 0; i < count; i++) {
        used +=
            snprintf(text + used, sizeof text - (size_t)used, i > 1 ? " %s" : "%s", line.words[i]);
    }
    return text;
}

TEST(a_wrong_part_is_named_with_the_nearest_right_one) {
    static const char *const CASES[][2] = {
        {"--set=gme=pickup --", "“gme=pickup”. Did you mean “game=pickup”?"},
        {"--set=sed=12 -- pickup", "“sed=12”. Did you mean “seed=12”?"},
        {"--set=blals=5 -- pickup", "Did you mean “balls=5”?"},
        {"--set=widht=5 -- formations", "Did you mean “width=5”?"},
        {"-- archry", "“game=archry”. Did you mean “game=archery”?"},
        {"--level=2 --mode=dril -- formations", "Did you mean “mode=drill”?"},
        {"--level=9 --mode=drill -- formations", "“level=9”, but that takes 1 – 8."},
        {"--lang=cn --", "“lang=cn”. Did you mean"},
        {"--seed=abc -- pickup", "“seed=abc”, which the game cannot take."},
        {"--set=balls=0 -- pickup", "“balls=0”, but that takes 1 – "},
        {"--set=preset=blob -- formations", "“preset=blob”, which the game cannot take."},
        {"--set=rings=3 -- pickup", "“rings=3”, which the game cannot take."},
        {"--set=shape=box --", "“shape=box”, but names no game."},
        {"--mode=rush --", "“mode=rush”, but names no game."},
    };
    for (int i = 0; i < TY_COUNT_OF(CASES); i++) {
        if (!strstr(check(CASES[i][0]), CASES[i][1])) {
            fail_msg("%s gave: %s", CASES[i][0], check(CASES[i][0]));
        }
    }
}

TEST(sharing_tags_are_dropped_and_the_rest_is_kept) {
    assert_string_equal(check("--set=from=groupmessage --"), "--");
    assert_string_equal(check("--seed=4 --set=isappinstalled=0 --set=balls=5 --lockstep -- pickup"),
                        "--seed=4 --set=balls=5 --lockstep -- pickup");
    assert_string_equal(check("--set=shape=radial --set=from=timeline --set=rings=3 -- formations"),
                        "--set=shape=radial --set=rings=3 -- formations");
    assert_string_equal(check("--seed=4 --set=source=app -- tournament"), "--seed=4 -- tournament");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(a_wrong_part_is_named_with_the_nearest_right_one),
        TEST_AT_HOME(sharing_tags_are_dropped_and_the_rest_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
