// The panels of the formations game fit every window, and hide none of the company.
#include "tests/app/driver.h"

#include "engine/ui/tree.h"
#include "games/formations/drill/rules/drill.h"
#include "games/formations/parade/view.h"

static const parade_t *rules_of(const app_t *self) {
    return self->director.session->match.rules;
}

static const drill_t *drill_of(const app_t *self) {
    return self->director.session->match.rules;
}

static void assert_company_clear_of(app_t *self, const ty_crowd *crowd, const char *id) {
    camera_t view = view_of(self);
    rect_t covered = ui_rect(self->frontend.ui, id);
    ty_crowd_view units = ty_crowd_units(crowd);
    for (int unit = 0; unit < 2 * units.count; unit++) {
        ty_vec2 at = {-1, -1};
        camera_to_pixel(&view, V3(units.x[unit / 2], unit % 2 ? 1.6f : 0, units.z[unit / 2]), &at);
        assert_true(rect_contains(view.viewport, at.x, at.y));
        assert_false(rect_contains(covered, at.x, at.y));
    }
}

TEST(no_panel_hides_a_followed_company_in_any_window) {
    static const char *const sizes[] = {"1280x720", "800x600", "2560x1440", "390x844", "844x390"};
    static const char *const shapes[] = {"shape=box", "shape=line", "preset=star", "preset=cohort",
                                         "width=80 --set depth=80"};
    for (int i = 0; i < TY_COUNT_OF(sizes) * TY_COUNT_OF(shapes); i++) {
        app_t *self = open_app("formations --size %s --set %s", sizes[i % 5], shapes[i / 5]);
        run_ticks(self, 150);
        assert_company_clear_of(self, rules_of(self)->crowd, "panel");
        assert_company_clear_of(self, rules_of(self)->crowd, "status");
        close_app(self);
    }
}

TEST(the_results_of_a_drill_hide_none_of_the_company) {
    static const char *const sizes[] = {"1280x720", "800x600", "390x844", "844x390"};
    for (int i = 0; i < 2 * TY_COUNT_OF(sizes); i++) {
        app_t *self = open_app("formations --mode drill --bot --size %s --level %d", sizes[i / 2],
                               i % 2 ? 1 : 5); // One ends in a column, and the other in a line.
        const drill_round_t *round = &drill_of(self)->round;
        while (round->phase != ROUND_OVER) {
            run_ticks(self, 30);
        }
        run_ticks(self, 120);
        assert_true(is_shown(self, "results"));
        assert_company_clear_of(self, drill_of(self)->crowd, "results");
        close_app(self);
    }
}

TEST(every_tab_and_shape_fits_every_window_in_both_languages) {
    static const char *const sizes[] = {"1280x720", "800x600", "390x844", "844x390", "360x640"};
    for (int i = 0; i < 2 * TY_COUNT_OF(sizes); i++) {
        app_t *self = open_app("formations --size %s --lang %s --set companies=2 --set spread=0.4",
                               sizes[i / 2], i % 2 ? "zh" : "en");
        run_ticks(self, 2);
        hold_and_release(self, BUTTON_MINUS, 1);
        for (int page = 0; page < TY_SHAPE_COUNT + 4; page++) {
            static const char *const tabs[] = {"tab.1", "tab.2", "tab.3", "tab.3"};
            click(self, page < TY_SHAPE_COUNT ? ty_shape_name((ty_shape)page)
                                              : tabs[page - TY_SHAPE_COUNT]);
            const char *fault = ui_find_fault(self->frontend.ui);
            if (fault) {
                fail_msg("%s, page %d: %s", sizes[i / 2], page, fault);
            }
        }
        close_app(self);
    }
}

static void assert_nothing_covered(app_t *self, const char *size) {
    const session_t *session = self->director.session;
    game_context_t context = session_context(session);
    clear_area_t areas[MAX_CLEAR_AREAS] = {0};
    context.mode->view->keep_clear(session->view, session->match.rules, &context, areas);
    const char *fault = ui_find_fault(context.ui);
    if (fault) {
        fail_msg("%s, %s: %s", context.mode->name, size, fault);
    }
    for (const clear_area_t *area = areas; area->name; area++) {
        for (int i = 0; i < context.ui->node_count; i++) {
            const node_t *node = &context.ui->nodes[i];
            if ((node->box.panel || node->key == ui_key("pause")) && area->bounds.width > 0 &&
                gap_between(node->area, area->bounds) < 0) {
                fail_msg("%s, %s: %s covers %s", context.mode->name, size,
                         node->box.id ? node->box.id : "a panel", area->name);
            }
        }
    }
}

TEST(nothing_covers_the_soldiers_or_their_way_on_a_phone_with_large_text) {
    static const char *const sizes[] = {"375x553", "360x640", "568x320", "667x331",
                                        "740x360", "390x844", "800x600", "1280x720"};
    for (int i = 0; i < 2 * TY_COUNT_OF(sizes); i++) {
        const char *language = i % 2 ? "zh" : "en";
        app_t *self = open_app("formations --size %s --lang %s --set companies=2 --set walls=gate",
                               sizes[i / 2], language);
        self->profile.settings.text_size = 130;
        for (int lesson = 0; lesson <= LESSON_CAMERA; lesson++) {
            *session_context(self->director.session).lessons = (1u << lesson) - 1;
            self->frontend.input.device = DEVICE_TOUCH;
            run_ticks(self, 90);
            assert_nothing_covered(self, sizes[i / 2]);
        }
        start_round(self, &formations_game, 1, COURSE_COUNT - 1, (uint64_t)i);
        self->frontend.input.device = DEVICE_TOUCH;
        run_ticks(self, 30);
        assert_nothing_covered(self, sizes[i / 2]);
        input_tap(&self->frontend.input, &ACTION_START);
        for (int ticks = 0; ticks < 900 && drill_of(self)->round.phase != ROUND_OVER; ticks += 60) {
            run_ticks(self, 60);
            assert_nothing_covered(self, sizes[i / 2]);
        }
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(no_panel_hides_a_followed_company_in_any_window),
        TEST_AT_HOME(the_results_of_a_drill_hide_none_of_the_company),
        TEST_AT_HOME(every_tab_and_shape_fits_every_window_in_both_languages),
        TEST_AT_HOME(nothing_covers_the_soldiers_or_their_way_on_a_phone_with_large_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
