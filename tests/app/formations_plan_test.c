// What is on parade, as a link, an export and a fresh start give it.
#include "tests/app/driver.h"

#include "games/formations/parade/mask_text.h"
#include "games/formations/parade/view.h"

typedef struct pairs {
    setting_t items[MAX_SETTINGS];
    int count;
} pairs_t;

static void add_pair(void *link, const char *name, const char *value) {
    pairs_t *pairs = link;
    assert_true(pairs->count < MAX_SETTINGS);
    pairs->items[pairs->count++] = (setting_t){strdup(name), strdup(value)};
}

/// One tick with these values, written as a link's query is.
static bool try_set(parade_t *game, const char *query, problem_t *error) {
    char text[512], *rest = NULL;
    snprintf(text, sizeof text, "%s", query);
    pairs_t pairs = {0};
    for (char *pair = strtok_r(text, "&", &rest); pair; pair = strtok_r(NULL, "&", &rest)) {
        assert_true(parse_setting(pair, &pairs.items[pairs.count++], error));
    }
    parade_intent_t intent = {0};
    bool valid = parade_set(NULL, pairs.items, pairs.count, NULL, NULL, error) &&
                 parade_set(game, pairs.items, pairs.count, NULL, &intent, error);
    if (valid) {
        parade_step(game, &intent, NULL);
    }
    return valid;
}

static void set(parade_t *game, const char *query) {
    problem_t error;
    if (!try_set(game, query, &error)) {
        fail_msg("%s: %s", query, error.message);
    }
}

static parade_t *new_parade(void) {
    void *game = NULL;
    assert_ok(
        parade_create(&(parade_tuning_t){4000}, 1, (ty_allocator){0}, (ty_parallel){0}, &game));
    return game;
}

static void assert_same_frame(ty_frame a, ty_frame b) {
    assert_near(ty_vec2_distance(a.position, b.position), 0, 1e-4);
    assert_near(ty_vec2_distance(a.facing, b.facing), 0, 1e-5);
}

static void assert_same_parade(const parade_t *a, const parade_t *b) {
    assert_true(a->selected == b->selected && a->pace == b->pace && a->matching == b->matching);
    assert_int_equal(parade_company_count(a), parade_company_count(b));
    for (int i = 0; i < parade_company_count(a); i++) {
        assert_true(same_formation(&a->companies[i].formation, &b->companies[i].formation));
        assert_string_equal(a->companies[i].words, b->companies[i].words);
        assert_same_frame(a->companies[i].report.order, b->companies[i].report.order);
    }
    assert_int_equal(a->field.features.count, b->field.features.count);
    for (int i = 0; i < a->field.features.count; i++) {
        assert_near(ty_vec2_distance(a->field.features.items[i].shape.from,
                                     b->field.features.items[i].shape.from),
                    0, 1e-3);
        assert_near(ty_vec2_distance(a->field.features.items[i].shape.to,
                                     b->field.features.items[i].shape.to),
                    0, 1e-3);
        assert_near(a->field.features.items[i].shape.radius,
                    b->field.features.items[i].shape.radius, 1e-5);
    }
}

TEST(a_link_and_a_fresh_start_both_bring_back_the_whole_parade) {
    static const char *const histories[][3] = {
        {"preset=spiral&noise=0.3"},
        {"text=Hi", "at=4,-9"},
        {"at=3,3,1,0&ground=town", "walls=gate&painted=-9,-9,-4.5,-7.25,0.3;20,-30,20,-20,0.9"},
        {"text=士兵", "companies=2"},
        {"shape=mask&cells=0110/1001/0110&amount=40"},
        {"shape=path&points=0,0;30,2.5;7,-20&spread=2", "companies=2&other.preset=star"},
        {"width=30&walls=two_gates", "companies=2&pace=4&at=-20,-20,1,1",
         "company=2&shape=wedge&matching=in_order"},
    };
    for (int i = 0; i < TY_COUNT_OF(histories); i++) {
        parade_t *game = new_parade(), *linked = new_parade();
        for (int tick = 0; tick < 3 && histories[i][tick]; tick++) {
            set(game, histories[i][tick]);
        }
        pairs_t link = {0};
        parade_describe(game, add_pair, &link);
        parade_intent_t intent = {0};
        assert_true(parade_set(linked, link.items, link.count, NULL, &intent, &(problem_t){0}));
        parade_step(linked, &intent, NULL);
        assert_same_parade(game, linked);
        assert_int_equal(linked->census.arrived, linked->census.units);

        set(linked, "companies=1&preset=rabble&walls=pocket&pace=0&at=50,50");
        intent = intent_to_begin(&linked->initial);
        parade_step(linked, &intent, NULL);
        assert_same_parade(game, linked);
        for (int pair = 0; pair < link.count; pair++) {
            free((char *)link.items[pair].name);
            free((char *)link.items[pair].value);
        }
        parade_destroy(game);
        parade_destroy(linked);
    }
}

TEST(a_bad_value_is_refused_by_name) {
    static const char *const refusals[][2] = {
        {"at=3", "at must"},
        {"at=1,2,3", "at must"},
        {"at=1,nan", "at must"},
        {"at=1,2,", "at must"},
        {"at=99999,0", "at must"},
        {"wall_site=0,0,0,1,0", "wall_site must"},
        {"painted=0,0,1,1", "painted takes"},
        {"painted=0,0,1,1,0.1", "painted takes"},
        {"runs=a9", "runs must"},
        {"runs=ZZZZZz", "runs must"},
        {"runs=aB", "runs must"},
        {"other.width=3", "companies=2"},
        {"company=2", "companies=2"},
        {"companies=2&other.pace=4", "'pace'"},
    };
    parade_t *game = new_parade();
    for (int i = 0; i < TY_COUNT_OF(refusals); i++) {
        problem_t error;
        assert_false(try_set(game, refusals[i][0], &error));
        assert_non_null(strstr(error.message, refusals[i][1]));
    }
    parade_destroy(game);
}

TEST(any_mask_survives_being_written_as_text) {
    static char text[MASK_TEXT_BYTES];
    ty_random random = ty_random_seeded(5);
    for (int trial = 0; trial < 24; trial++) {
        ty_mask mask, read;
        memset(&mask, (int[]){0, 0xff, 0x55}[trial % 3], sizeof mask);
        for (int i = 0; i < trial / 3 * trial * trial; i++) {
            mask.rows[ty_random_int(&random, 0, 255)][ty_random_int(&random, 0, 31)] =
                (uint8_t)ty_random_bits(&random);
        }
        mask_to_text(&mask, text);
        assert_true(mask_from_text(text, &read));
        assert_memory_equal(&mask, &read, sizeof mask);
    }
    mask_to_text(&(ty_mask){{{0x0c}, {0x01}}}, text); // Runs of 2, 2, 252 and 1.
    assert_string_equal(text, "ccJsb");
}

TEST(every_parade_link_in_the_docs_forms_up) {
    const char *prefix = "index.html?game=formations&";
    static char page[1 << 15];
    int links = 0;
    for (int i = 0; i < 2; i++) {
        snprintf(page, sizeof page, "%s",
                 read_text(i ? TEST_DATA "/../../docs/formations.md"
                             : TEST_DATA "/../../docs/browser.md"));
        char *rest = NULL;
        for (char *word = strtok_r(page, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest)) {
            if (strncmp(word, prefix, strlen(prefix)) == 0) {
                parade_t *game = new_parade();
                set(game, word + strlen(prefix));
                assert_int_equal(game->census.arrived, game->census.units);
                assert_false(parade_is_too_tight(&game->companies[0]));
                parade_destroy(game);
                links++;
            }
        }
    }
    assert_true(links >= 2);
}

static const char *exported(const char *given, const char *format, const char *name) {
    app_t *self = open_app("formations %s", given);
    run_ticks(self, 2);
    click(self, "tab.2");
    click(self, format);
    close_app(self);
    return read_text(home_path(FOLDER_EXPORTS, name));
}

TEST(an_export_is_the_way_up_that_the_screen_is) {
    // The tip comes first. It points at the camera, and then away from it.
    assert_non_null(strstr(exported("--set shape=wedge --set depth=3", "csv", "wedge-1.csv"),
                           "x,z\n0.000000,1.000000\n"));
    assert_non_null(
        strstr(exported("--set shape=wedge --set depth=3 --set at=9,9,0,-1", "csv", "wedge-2.csv"),
               "x,z\n0.000000,-1.000000\n"));
}

TEST(an_export_holds_both_companies_the_walls_and_the_pace) {
    const char *given =
        "--set width=1 --set depth=1 --set companies=2 --set walls=gate --set pace=4";
    assert_string_equal(exported(given, "csv", "parade-1.csv"),
                        "x,z,kind,pace,to_x,to_z,radius\n"
                        "0.000000,0.000000,blue,4,,,\n"
                        "0.000000,10.000000,crimson,4,,,\n"
                        "-30.000000,3.000000,wall,,-1.400000,3.000000,0.300000\n"
                        "1.400000,3.000000,wall,,30.000000,3.000000,0.300000\n");
    assert_non_null(
        strstr(exported(given, "json", "parade-1.json"),
               "{\"pace\":4,\"blue\":[{\"x\":0,\"z\":0}],\"crimson\":[{\"x\":0,\"z\":10}],"
               "\"features\":[{\"kind\":\"wall\",\"from\":{\"x\":-30,\"z\":3}"));
    const char *svg = exported(given, "svg", "parade-1.svg");
    assert_true(strstr(svg, "cy=\"10.000000\"") && strstr(svg, "-30.000000,3.000000") &&
                strstr(svg, "pace=4"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_and_a_fresh_start_both_bring_back_the_whole_parade),
        cmocka_unit_test(a_bad_value_is_refused_by_name),
        cmocka_unit_test(any_mask_survives_being_written_as_text),
        cmocka_unit_test(every_parade_link_in_the_docs_forms_up),
        TEST_AT_HOME(an_export_is_the_way_up_that_the_screen_is),
        TEST_AT_HOME(an_export_holds_both_companies_the_walls_and_the_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
