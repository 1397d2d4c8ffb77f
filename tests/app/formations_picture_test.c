// What the formations game draws, rendered off-screen.
#include "tests/app/driver.h"

#include "games/formations/drill/rules/drill.h"
#include "games/formations/parade/view.h"

enum {
    WIDTH = 800,
    HEIGHT = 600
};

static uint8_t frame[HEIGHT][WIDTH][3];

static app_t *draw_game(const char *given, int ticks) {
    app_t *self = open_app("formations --size %dx%d --frame-times %s", WIDTH, HEIGHT, given);
    run_ticks(self, ticks);
    display_draw(&self->display, &self->director, QUALITY_LOW);
    assert_true(platform_read_pixels(self->display.platform, &frame[0][0][0]));
    return self;
}

/// Whether some pixel near a point is more of one primary colour than of either other.
static bool shows(const app_t *self, ty_vec3 point, int primary) {
    ty_vec2 at = {0};
    assert_true(camera_to_pixel(&self->display.scene->camera, point, &at));
    assert_true(rect_contains((rect_t){3, 3, WIDTH - 6, HEIGHT - 6}, at.x, at.y));
    bool found = false;
    for (int i = 0; i < 49; i++) {
        const uint8_t *pixel = frame[(int)at.y + i / 7 - 3][(int)at.x + i % 7 - 3];
        found |= pixel[primary] > pixel[(primary + 1) % 3] + 20 &&
                 pixel[primary] > pixel[(primary + 2) % 3] + 20;
    }
    return found;
}

enum {
    RED,
    GREEN,
    BLUE
};

TEST(each_company_shows_in_its_colour_with_grass_between) {
    app_t *self = draw_game("--set companies=2 --set spread=1.5", 200);
    const parade_t *rules = self->director.session->match.rules;
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    assert_int_equal(units.count, 50);
    for (int i = 0; i < units.count; i++) {
        int primary = rules->soldiers[units.ids[i]].company ? RED : BLUE;
        assert_true(shows(self, V3(units.x[i], 0.7f, units.z[i]), primary));
    }
    assert_true(shows(self, V3(0, 0, 7), GREEN));
    assert_false(shows(self, V3(0, 0, 7), BLUE));
    close_app(self);
}

TEST(an_army_of_100000_is_in_view_and_blue_to_its_corners) {
    app_t *self = draw_game("--set preset=host", 3);
    for (int corner = 0; corner < 4; corner++) {
        ty_vec2 at = extent_corner((extent_t){{-190, -115}, {190, 115}}, corner);
        assert_true(shows(self, V3(at.x, 0.7f, at.y), BLUE));
    }
    close_app(self);
}

TEST(a_drill_shows_the_company_and_the_marks_of_the_next_volley) {
    app_t *self = draw_game("--mode drill --level 2 --bot", 120);
    const drill_t *rules = self->director.session->match.rules;
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    assert_true(shows(self, V3(units.x[0], 0.7f, units.z[0]), BLUE));
    volley_mark_t marks[MAX_VOLLEY_MARKS];
    int count = hazard_marks(drill_next_hazard(rules), marks);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        assert_true(shows(self, V3(marks[i].center.x, 0, marks[i].center.y), RED));
    }
    close_app(self);
}

TEST(with_reduced_motion_the_camera_behind_the_menu_does_not_circle) {
    app_t *self = draw_game("", 1);
    problem_t error;
    self->profile.settings.reduced_motion = true;
    self->director.menus.game = game_index(find_game("formations"));
    assert_true(director_show_menu(&self->director, &error));
    float bearings[2];
    for (int i = 0; i < 2; i++) {
        run_ticks(self, 100);
        display_draw(&self->display, &self->director, QUALITY_LOW);
        ty_vec3 sight =
            ty_vec3_sub(self->display.scene->camera.target, self->display.scene->camera.eye);
        bearings[i] = atan2f(sight.x, -sight.z);
    }
    assert_string_equal(self->director.session->match.spec.game->name, "formations");
    assert_near(bearings[1], bearings[0], 1e-4);
    close_app(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(each_company_shows_in_its_colour_with_grass_between),
        TEST_AT_HOME(an_army_of_100000_is_in_view_and_blue_to_its_corners),
        TEST_AT_HOME(a_drill_shows_the_company_and_the_marks_of_the_next_volley),
        TEST_AT_HOME(with_reduced_motion_the_camera_behind_the_menu_does_not_circle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
