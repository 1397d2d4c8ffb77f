// Every panel, prompt and card of every mode keeps off what the mode says must stay clear, and
// fits: at every size, in both languages, at both text sizes and on every device.
#include "tests/app/driver.h"

#include "tiltyard/hash.h"

/// Phones as their browsers leave them, upright and on their side, then tablets and desktops.
static const frame_size_t WINDOWS[] = {
    {750, 1106, 2}, {1080, 1920, 3}, {1170, 2532, 3}, {640, 1136, 2},  {1136, 640, 2},
    {1334, 662, 2}, {2220, 1080, 3}, {2532, 1170, 3}, {1536, 2048, 2}, {2048, 1536, 2},
    {600, 600, 1},  {800, 600, 1},   {1280, 720, 1},  {2560, 1440, 1},
};
static const frame_size_t USUAL = {1280, 720, 1};

enum {
    LOOK_EVERY_TICKS = 12,
    SETTLING_TICKS = 90, ///< For a sandbox's free camera to glide to a new window's shape.
    MAX_LOOKS = 512,
    MAX_REPORTS = 12
};

static int faults, reports;
static uint64_t looks[MAX_LOOKS]; ///< Of the HUDs that this mode has had audited.
static int look_count;

static bool touches(rect_t cover, clear_area_t area) {
    const float rounding = 1.5f;
    float radius = area.corner_radius;
    rect_t core = area.bounds;
    float x = fmaxf(cover.x - core.x - core.width, core.x - cover.x - cover.width) + radius;
    float y = fmaxf(cover.y - core.y - core.height, core.y - cover.y - cover.height) + radius;
    return (x > 0 && y > 0 ? hypotf(x, y) : fmaxf(x, y)) < radius - rounding;
}

static const char *find_fault(app_t *app) {
    static char text[256];
    const session_t *session = app->director.session;
    game_context_t context = session_context(session);
    clear_area_t areas[MAX_CLEAR_AREAS + 1] = {0};
    if (top_screen(&app->director.menus) == SCREEN_PLAY) {
        context.mode->view->keep_clear(session->view, session->match.rules, &context, areas);
    }
    for (const clear_area_t *area = areas; area->name; area++) {
        rect_t cover, window = {0, 0, (float)context.width, (float)context.height};
        rect_t seen = rect_intersection(area->bounds, window);
        if (seen.width * seen.height < 0.9f * area->bounds.width * area->bounds.height) {
            snprintf(text, sizeof text, "%s is out of the window", area->name);
            return text;
        }
        const char *name;
        for (int i = 0; (name = ui_covering(context.ui, i, &cover)); i++) {
            if (touches(cover, *area)) {
                snprintf(text, sizeof text, "'%.100s' covers %s", name, area->name);
                return text;
            }
        }
    }
    rect_t score = ui_rect(context.ui, "score"), card = ui_rect(context.ui, "results");
    if (context.card_shown && session->match.outcome.scored &&
        (score.height <= 0 || rect_intersection(score, card).height < score.height)) {
        return "the score is not wholly on the card";
    }
    return ui_find_fault(context.ui);
}

/// Twice, since a HUD may make room for what the last frame showed.
static void lay_out(app_t *app, frame_size_t size, int text_size, device_t device) {
    app->frontend.size = size;
    app->profile.settings.text_size = text_size;
    app->frontend.input.device = device;
    app_lay_out(app, 0);
    app_lay_out(app, 0);
}

static void audit(app_t *app) {
    static const char *const DEVICES[] = {
        [DEVICE_KEYBOARD] = "keys", [DEVICE_GAMEPAD] = "gamepad", [DEVICE_TOUCH] = "touch"};
    const round_spec_t *spec = &app->director.session->match.spec;
    for (int i = 0; i < TY_COUNT_OF(WINDOWS) * 2 * TY_COUNT_OF(DEVICES); i++) {
        frame_size_t size = WINDOWS[i / 2 / TY_COUNT_OF(DEVICES)];
        int text_size = i % 2 ? 130 : 100, device = i / 2 % TY_COUNT_OF(DEVICES);
        lay_out(app, size, text_size, (device_t)device);
        if (!round_mode(spec)->score_format) {
            run_ticks(app, SETTLING_TICKS);
        }
        const char *fault = find_fault(app);
        faults += fault != NULL;
        if (fault && reports++ < MAX_REPORTS) {
            print_error("%s %s, tick %d, %.0fx%.0f, text %d%%, %s: %s\n", spec->game->name,
                        round_mode(spec)->name, app->tick, size.width / (double)size.pixel_ratio,
                        size.height / (double)size.pixel_ratio, text_size, DEVICES[device], fault);
        }
    }
    lay_out(app, USUAL, 100, DEVICE_KEYBOARD);
}

/// Audits the HUD whenever its panels take a shape that they have not had before.
static void audit_if_new(app_t *app) {
    if (app->tick % LOOK_EVERY_TICKS != 0) {
        return;
    }
    app_lay_out(app, 0);
    uint64_t look = 0;
    rect_t cover;
    for (int i = 0; ui_covering(app->frontend.ui, i, &cover); i++) {
        look = ty_hash(look, &cover, sizeof cover);
    }
    for (int i = 0; i < look_count; i++) {
        if (looks[i] == look) {
            return;
        }
    }
    assert_true(look_count < MAX_LOOKS);
    looks[look_count++] = look;
    audit(app);
}

/// A new player's clumsy round, a better one against its record and ghost, and a replay of that.
static void audit_mode(const game_t *game, int mode, const char *language) {
    remove(records_path());
    app_t *app = open_app("%s --mode %s --lang %s", game->name, game->modes[mode].name, language);
    look_count = reports = 0;
    audit(app);
    if (!game->modes[mode].score_format) {
        close_app(app);
        return;
    }
    for (skill_t skill = SKILL_WEAK; skill <= SKILL_GOOD; skill++) {
        start_round(app, game, mode, 0, 1);
        watch_as_person_plays(app, skill, audit_if_new);
        run_ticks(app, TICKS_PER_SECOND);
        audit(app);
    }
    problem_t error;
    assert_true(director_watch(&app->director, session_round(app->director.session), &error));
    int ticks = app->director.session->match.source.ticks;
    for (int tick = 0; tick < ticks / 2; tick++) {
        run_ticks(app, 1);
        audit_if_new(app);
    }
    close_app(app);
}

TEST(no_panel_prompt_or_card_covers_what_must_stay_clear) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            audit_mode(GAMES[i], mode, "en");
            audit_mode(GAMES[i], mode, "zh");
        }
    }
    assert_int_equal(faults, 0);
}

static void audit_party(const game_t *game, int mode, const char *language, seating_t seating) {
    app_t *app = open_app("%s --mode %s --players %d --lang %s", game->name, game->modes[mode].name,
                          seating.count, language);
    reports = 0;
    app->director.menus.join = (join_t){game, mode, .seating = seating};
    director_open_screen(&app->director, SCREEN_JOIN);
    audit(app);
    click(app, "begin");
    audit(app);
    wait_a_moment(app);
    click(app, "start");
    audit(app);
    match_t *match = &app->director.session->match;
    for (int seat = 0; seat < seating.count; seat++) {
        // Bots play for the people too, whose HUD it still is.
        void *bot = (char *)match->bot + (size_t)seat * round_rules(&match->spec)->bot_size;
        round_rules(&match->spec)->start_bot(bot, SKILL_GOOD, (uint64_t)seat);
        round_rules(&match->spec)->seat_bot(bot, seat);
    }
    match->bot_seats = ~0U;
    run_ticks(app, 900);
    audit(app);
    app->director.host.rules_only = true;
    while (match->outcome.phase != ROUND_OVER) {
        run_ticks(app, 1);
    }
    app->director.host.rules_only = false;
    run_ticks(app, 3 * TICKS_PER_SECOND);
    audit(app);
    app->frontend.seating.seats[0].unplugged = true;
    director_open_screen(&app->director, SCREEN_PAUSE);
    audit(app);
    close_app(app);
}

TEST(nor_does_any_with_several_players_and_their_own_screens_fit) {
    static const seating_t SEATINGS[] = {
        {4, {{SEAT_KEYS, 0}, {SEAT_KEYS, 1}, {SEAT_PAD, 0}, {SEAT_PAD, 1}}},
        {4, {{SEAT_CORNER, 0}, {SEAT_CORNER, 1}, {SEAT_CORNER, 2}, {SEAT_CORNER, 3}}},
        {3, {{SEAT_SHARED}}}};
    faults = 0;
    for (int i = 0; i < GAME_COUNT * MAX_MODES; i++) {
        const game_t *game = GAMES[i / MAX_MODES];
        int mode = i % MAX_MODES;
        for (int each = 0; each < TY_COUNT_OF(SEATINGS) && mode < game->mode_count &&
                           game->modes[mode].max_players > 1;
             each++) {
            audit_party(game, mode, "en", SEATINGS[each]);
            audit_party(game, mode, "zh", SEATINGS[each]);
        }
    }
    for (int zh = 0; zh < 2; zh++) {
        app_t *app = open_app("tournament --players 4 --lang %s", zh ? "zh" : "en");
        reports = 0;
        for (int event = 0; event < EVENT_COUNT; event++) {
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                tournament_t *card = &app->director.standings.cards[seat];
                card->events[card->finished++].points = 1250 - seat;
            }
            director_show_standings(&app->director);
            audit(app);
        }
        close_app(app);
    }
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(no_panel_prompt_or_card_covers_what_must_stay_clear),
        TEST_AT_HOME(nor_does_any_with_several_players_and_their_own_screens_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
