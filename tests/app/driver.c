// Opening the app for a test, and playing its games.
#include "tests/app/driver.h"

#include "engine/ui/tree.h"

#include <stdlib.h>
#include <unistd.h>

/// Stands in for the C library's, so that a test's fresh seeds are the same on every run.
int getentropy(void *buffer, size_t length) {
    static uint8_t next;
    memset(buffer, ++next, length);
    return 0;
}

void hands_fail(const char *message) {
    fail_msg("%s", message);
    abort();
}

app_t *open_app(const char *format, ...) {
    char given[COMMAND_LINE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(given, sizeof given, format, values);
    va_end(values);
    return open_headless(
        &(headless_def_t){.usual = "--ticks=100000000", .given = given, .stores = true});
}

const char *records_path(void) {
    return home_path(FOLDER_RECORDS, "records.txt");
}

double stored_score(const char *name) {
    records_t all = {0};
    record_name_t wanted = {{0}};
    snprintf(wanted.text, sizeof wanted.text, "%s", name);
    problem_t error;
    assert_true(store_update(&RECORDS_STORE, &all, NULL, NULL, &error));
    const record_t *found = records_find(&all, wanted);
    double score = found ? found->score : -1;
    ARRAY_FREE(&all);
    return score;
}

bool says(app_t *app, const char *text) {
    app_lay_out(app, 0);
    const ui_t *ui = app->frontend.ui;
    bool found = false;
    for (int i = 0; i < ui->node_count; i++) {
        found |= ui->nodes[i].text && strstr(ui->nodes[i].text, text);
    }
    for (int i = 0; i < ui->marks.count; i++) {
        const mark_t *mark = &ui->marks.items[i];
        found |= mark->text && strstr(mark->text, text) && mark->tint.a > 240;
    }
    return found;
}

camera_t view_of(app_t *self) {
    scene_t *world = scene_create();
    game_context_t context = session_context(self->director.session);
    scene_begin(world, context.width, context.height, QUALITY_LOW);
    round_mode(&self->director.session->match.spec)
        ->view->draw(self->director.session->view, self->director.session->match.rules, &context,
                     world);
    camera_t view = world->camera;
    scene_destroy(world);
    return view;
}

void start_round(app_t *self, const game_t *game, int mode, int level, uint64_t seed) {
    round_spec_t spec = round_spec_for(game, mode, level, seed);
    problem_t error;
    assert_true(director_play(&self->director, &spec, &error));
}

uint64_t state_hash(const app_t *self) {
    return round_mode(&self->director.session->match.spec)
        ->rules->hash(self->director.session->match.rules);
}

static match_t *puppet;

static void control_by_bot(void *stage, const void *rules, const game_context_t *context,
                           void *intent) {
    (void)stage, (void)context;
    puppet->done |= !round_mode(&puppet->spec)->rules->play_bot(puppet->bot, rules, intent);
}

void play_as_person(app_t *self, skill_t level) {
    watch_as_person_plays(self, level, NULL);
}

void watch_as_person_plays(app_t *self, skill_t level, void (*each_tick)(app_t *)) {
    // The table of games is constant, so the session is lent a copy with other controls.
    puppet = &self->director.session->match;
    const game_t *real = puppet->spec.game;
    game_t copy = *real;
    game_mode_t modes[MAX_MODES];
    game_view_t view = *round_mode(&puppet->spec)->view;
    view.control = control_by_bot;
    modes[puppet->spec.mode] = *round_mode(&puppet->spec);
    modes[puppet->spec.mode].view = &view;
    copy.modes = modes;
    round_mode(&puppet->spec)->rules->start_bot(puppet->bot, level, puppet->spec.seed);
    puppet->spec.game = &copy;
    puppet->done = false;
    while (!puppet->done && puppet->outcome.phase != ROUND_OVER) {
        run_ticks(self, 1);
        if (each_tick) {
            each_tick(self);
        }
    }
    puppet->spec.game = puppet->round.spec.game = real;
    for (int i = 0; i < 2 * TICKS_PER_SECOND && !is_shown(self, "results"); i++) {
        run_ticks(self, 1);
    }
    wait_a_moment(self);
}
