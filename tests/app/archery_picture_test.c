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
    display_draw(&self->display, self->director.session, QUALITY_LOW);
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
    while (!archery_last_shot(self->director.session->match.rules)) {
        run_ticks(self, 1);
    }
    run_ticks(self, 3);
    int trembling = inset_motion(self, 4);
    run_ticks(self, 60);
    assert_in_range(inset_motion(self, 4), 0, 20);
    assert_in_range(trembling, 400, 4000);
    close_app(self);
}

static void assert_clear_of_target(const app_t *self, const char *id) {
    float width = (float)self->frontend.size.width, height = (float)self->frontend.size.height;
    rect_t area = ui_rect(self->frontend.ui, id);
    ty_vec2 nearest = {ty_clamp(width / 2, area.x, area.x + area.width),
                       ty_clamp(height / 2, area.y, area.y + area.height)};
    if (ty_vec2_distance(nearest, (ty_vec2){width / 2, height / 2}) <
        0.24f * fminf(width, height)) {
        fail_msg("at %.0fx%.0f, tick %d, '%s' reaches the target", (double)width, (double)height,
                 self->tick, id);
    }
}

static void audit(app_t *self, const char *given) {
    app_lay_out(self, 0);
    const char *fault = ui_find_fault(self->frontend.ui);
    if (fault) {
        fail_msg("%s, tick %d: %s", given, self->tick, fault);
    }
    assert_clear_of_target(self, ARCHERY_PANEL);
    assert_clear_of_target(self, ARCHERY_INSET);
    assert_clear_of_target(self, ARCHERY_PROMPT);
}

TEST(nothing_in_the_hud_is_clipped_overlaps_or_hides_the_target) {
    enum {
        SIZE_COUNT = 9,
        MODE_COUNT = 4
    };
    static const char *const SIZES[SIZE_COUNT] = {"1280x720", "800x600", "2560x1440",
                                                  "390x844",  "844x390", "667x375",
                                                  "640x480",  "600x600", "768x1024"};
    // With no wind every shot is a bullseye, which brings all the headlines.
    static const char *const MODES[MODE_COUNT] = {"classic", "classic --set wind=0", "olympic",
                                                  "fair --set time_limit=15"};
    for (int i = 0; i < SIZE_COUNT * MODE_COUNT * 2; i++) {
        const char *mode = MODES[i / SIZE_COUNT % MODE_COUNT];
        char given[128];
        snprintf(given, sizeof given, "archery --size %s --mode %s --lang %s --seed %d",
                 SIZES[i % SIZE_COUNT], mode, i < SIZE_COUNT * MODE_COUNT ? "en" : "zh", i);
        app_t *self = open_app("%s", given);
        audit(self, given);
        tap(self, BUTTON_ENTER);
        for (int arrow = 0; arrow < 19; arrow++) {
            audit(self, given);
            if (self->director.session->match.outcome.phase != ROUND_OVER) {
                tap(self, BUTTON_SPACE);
            }
            audit(self, given);
            send_button(self, EVENT_DOWN, BUTTON_LETTER('J'));
            run_ticks(self, arrow == 4 ? 300 : 2);
            audit(self, given);
            send_button(self, EVENT_UP, BUTTON_LETTER('J'));
            run_ticks(self, 100);
        }
        assert_int_equal(is_shown(self, "results"), !strstr(mode, "classic"));
        close_app(self);
    }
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
        TEST_AT_HOME(nothing_in_the_hud_is_clipped_overlaps_or_hides_the_target),
        TEST_AT_HOME(the_inset_makes_no_room_for_a_replay_bar_while_a_bot_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
