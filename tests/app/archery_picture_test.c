// What archery draws, rendered off-screen, and how its HUD is laid out.
#include "tests/app/driver.h"

#include "games/archery/view.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 800,
    HEIGHT = 600
};

static uint8_t frame[HEIGHT][WIDTH][3], earlier[HEIGHT][WIDTH][3];

static void photograph(app_t *self) {
    app_lay_out(self, 0);
    display_draw(&self->display, &self->director, QUALITY_LOW);
    assert_true(platform_read_pixels(self->display.platform, &frame[0][0][0]));
}

static app_t *begin(const char *given) {
    app_t *self =
        open_app("archery --size %dx%d --frame-times --set wind=0 %s", WIDTH, HEIGHT, given);
    tap(self, BUTTON_ENTER);
    return self;
}

static int lightness(const camera_t *view, ty_vec3 point) {
    ty_vec2 at = {0};
    assert_true(camera_to_pixel(view, point, &at) && rect_contains(view->viewport, at.x, at.y));
    const uint8_t *pixel = frame[(int)at.y][(int)at.x];
    return (3 * pixel[0] + 6 * pixel[1] + pixel[2]) / 10;
}

/// Light and dark by turns. Of the eight places tried in each ring, a leaf may cover one.
static void assert_rings_show(const camera_t *view) {
    for (int ring = 0; ring < 5; ring++) {
        int right = 0;
        for (int turn = 0; turn < 8; turn++) {
            ty_vec2 at = ty_vec2_rotate((ty_vec2){0.5f * (float)ring + 0.3f, 0},
                                        0.4f + TY_TAU * (float)turn / 8);
            int seen = lightness(view, V3(at.x, 3 + at.y, -25));
            right += ring % 2 ? seen < 110 : seen > 160;
        }
        assert_in_range(right, 7, 8);
    }
}

TEST(all_five_rings_are_told_apart_without_colour_in_the_view_and_the_inset) {
    app_t *self = begin("");
    move_pointer(self, MOUSE_POINTER, (ty_vec2){700, 150});
    photograph(self);
    assert_rings_show(&self->display.scene->camera);
    assert_rings_show(&self->display.scene->inset);
    close_app(self);
}

/// How many of the inset's pixels change between now and some ticks later.
static int inset_motion(app_t *self, int ticks) {
    photograph(self);
    memcpy(earlier, frame, sizeof frame);
    run_ticks(self, ticks);
    photograph(self);
    rect_t area = self->display.scene->inset.viewport;
    int changed = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++) {
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++) {
            changed += abs(frame[y][x][1] - earlier[y][x][1]) > 60;
        }
    }
    return changed;
}

TEST(the_tremble_is_plain_in_the_inset_and_then_it_is_still) {
    app_t *self = begin("");
    self->profile.settings.reduced_motion = true; // The inset cuts to the arrow, and does not pan.
    move_pointer(self, MOUSE_POINTER, (ty_vec2){440, 300});
    tap(self, BUTTON_SPACE);
    tap(self, BUTTON_MOUSE_LEFT);
    while (!archery_last_shot(self->director.session->match.rules, 0)) {
        run_ticks(self, 1);
    }
    run_ticks(self, 3);
    int trembling = inset_motion(self, 4);
    run_ticks(self, 60);
    assert_in_range(inset_motion(self, 4), 0, 20);
    assert_in_range(trembling, 400, 4000);
    close_app(self);
}

TEST(the_inset_makes_no_room_for_a_replay_bar_while_a_bot_plays) {
    app_t *played = open_app("archery --size 390x844");
    app_t *watched = open_app("archery --size 390x844 --bot");
    tap(played, BUTTON_ENTER);
    run_ticks(played, 2);
    run_ticks(watched, 3);
    rect_t usual = ui_rect(played->frontend.ui, ARCHERY_INSET);
    assert_true(usual.width > 0);
    assert_near(ui_rect(watched->frontend.ui, ARCHERY_INSET).y, usual.y, 0);
    close_app(played);
    close_app(watched);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(all_five_rings_are_told_apart_without_colour_in_the_view_and_the_inset),
        TEST_AT_HOME(the_tremble_is_plain_in_the_inset_and_then_it_is_still),
        TEST_AT_HOME(the_inset_makes_no_room_for_a_replay_bar_while_a_bot_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
