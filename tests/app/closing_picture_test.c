// Once a round is over, the results card hides neither the knight nor the target.
#include "tests/app/driver.h"

#include "art/kit.h"
#include "art/knight.h"
#include "games/archery/view.h"
#include "games/pickup/view.h"

static const char *const SIZES[] = {"1280x720", "800x600", "2560x1440", "390x844", "844x390"};

static app_t *play_to_card(const char *given, const char *size, int seed) {
    app_t *self = open_app("%s --bot --size %s --seed %d", given, size, seed);
    while (!session_shows_card(self->director.session)) {
        run_ticks(self, 1);
    }
    return self;
}

static void assert_in_sight(const app_t *self, const char *panel, const camera_t *camera,
                            ty_vec3 point) {
    ty_vec2 at = {0};
    assert_true(camera_to_pixel(camera, point, &at));
    assert_true(rect_contains(camera->viewport, at.x, at.y));
    assert_true(is_shown(self, "results"));
    assert_false(rect_contains(ui_rect(self->frontend.ui, "results"), at.x, at.y));
    assert_false(rect_contains(ui_rect(self->frontend.ui, panel), at.x, at.y));
}

static void assert_knight_in_sight(app_t *self) {
    app_lay_out(self, 0);
    const pickup_view_t *view = self->director.session->view;
    game_context_t context = session_context(self->director.session);
    camera_t camera = pickup_camera(view, self->director.session->match.rules, &context);
    for (int corner = 0; corner < 4; corner++) {
        ty_vec3 offset = {corner % 2 ? 0.7f : -0.7f, corner < 2 ? 0 : KNIGHT_HEIGHT + 0.7f, 0};
        assert_in_sight(self, "pickup", &camera,
                        ty_vec3_add(view->knights[0].now.position, offset));
    }
}

TEST(the_knight_is_in_sight_wherever_he_finishes) {
    for (int i = 0; i < 4 * TY_COUNT_OF(SIZES); i++) {
        app_t *self = play_to_card("pickup", SIZES[i % TY_COUNT_OF(SIZES)], i);
        run_ticks(self, TICKS_PER_SECOND);
        assert_knight_in_sight(self);
        close_app(self);
    }
}

TEST(with_reduced_motion_the_camera_cuts_to_him) {
    app_t *self = play_to_card("pickup", "800x600", 1);
    self->profile.settings.reduced_motion = true;
    assert_knight_in_sight(self);
    close_app(self);
}

TEST(the_whole_face_is_in_sight_beside_the_scorecard) {
    for (int i = 0; i < TY_COUNT_OF(SIZES); i++) {
        app_t *self = play_to_card("archery --mode olympic --set ends=1", SIZES[i], i);
        run_ticks(self, TICKS_PER_SECOND);
        app_lay_out(self, 0);
        game_context_t context = session_context(self->director.session);
        archery_motion_t motion = archery_blend(self->director.session->view, &context);
        camera_t camera = archery_camera(self->director.session->match.rules, &motion, &context);
        for (int turn = 0; turn < 8; turn++) {
            ty_vec2 rim = ty_vec2_rotate((ty_vec2){0.61f, 0}, TY_TAU * (float)turn / 8);
            assert_in_sight(self, ARCHERY_PANEL, &camera,
                            archery_on_face(self->director.session->match.rules, &motion, rim));
        }
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_knight_is_in_sight_wherever_he_finishes),
        TEST_AT_HOME(with_reduced_motion_the_camera_cuts_to_him),
        TEST_AT_HOME(the_whole_face_is_in_sight_beside_the_scorecard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
