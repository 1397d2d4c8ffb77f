// Changing the game on show.
#include "app/session.h"

#include "app/screens/screens.h"
#include "app/storage/replay_file.h"

const float REPLAY_SPEEDS[] = {0.25f, 0.5f, 1, 2, 4};

bool session_save_recording(app_t *self, problem_t *error) {
    match_t *play = &self->now.play;
    if (!play->records_whole) {
        return true;
    }
    play->records_whole = false;
    const replay_t *run = match_recording(play, &play->whole);
    return replay_save(run, self->given.record_path, error) &&
           (run->ticks == play->ticks ||
            failure(error, "%s holds only the first %d ticks: the run passed the limit of a replay",
                    self->given.record_path, run->ticks));
}

void session_close(app_t *self) {
    session_t *now = &self->now;
    if (now->stage) {
        round_mode(&now->play.spec)->view->close(now->stage);
    }
    match_close(&now->play);
    ghost_close(&now->rival);
    *now = (session_t){0};
}

/// Puts a newly opened match on show, or closes it.
static bool present(app_t *self, const match_t *play, bool backdrop, problem_t *error) {
    session_save_recording(self, &self->error);
    session_t before = self->now;
    self->now = (session_t){
        .play = *play,
        .backdrop = backdrop,
        .counts = play->driven_by == DRIVER_PLAYER && self->given.stores &&
                  !self->given.script_path && !round_is_custom(&play->spec),
        .replay_speed = NORMAL_REPLAY_SPEED,
    };
    game_context_t context = session_context(self);
    self->now.stage = round_mode(&play->spec)->view->open(play->rules, &context);
    session_t opened = self->now;
    self->now = opened.stage ? before : opened;
    session_close(self);
    self->now = opened.stage ? opened : before;
    if (!opened.stage) {
        return failure(error, "cannot start %s: out of memory", play->spec.kind->name);
    }
    if (!backdrop) {
        screens_reset(self, SCREEN_PLAY);
    }
    return true;
}

bool session_play(app_t *self, const round_spec_t *spec, problem_t *error) {
    match_t play;
    bool opened = self->given.bot
                      ? match_open_bot(&play, spec, self->given.bot_skill, self->threads, error)
                      : match_open(&play, spec, self->threads, error);
    return opened && present(self, &play, false, error);
}

bool session_watch(app_t *self, const replay_t *run, problem_t *error) {
    match_t play;
    return match_open_replay(&play, run, self->threads, error) &&
           present(self, &play, false, error);
}

bool session_watch_file(app_t *self, const char *path, problem_t *error) {
    replay_t run = {0};
    bool started = replay_load(&run, path, error) && session_watch(self, &run, error);
    replay_free(&run);
    self->tournament.held &= !started;
    return started;
}

bool session_start_tournament(app_t *self, bool daily, uint64_t seed, problem_t *error) {
    tournament_t before = self->tournament;
    self->tournament =
        (tournament_t){.held = true, .daily = daily, .seed = daily ? daily_seed(time(NULL)) : seed};
    bool started = session_next_event(self, error);
    self->tournament = started ? self->tournament : before;
    return started;
}

bool session_next_event(app_t *self, problem_t *error) {
    const tournament_t *tournament = &self->tournament;
    if (tournament_is_over(tournament)) {
        screens_push(self, SCREEN_STANDINGS);
        return true;
    }
    round_spec_t spec = tournament_round(tournament, tournament->finished);
    if (!session_play(self, &spec, error)) {
        return false;
    }
    ui_notify(self->ui, ui_string(self->ui, STR_EVENT_OF), tournament->finished + 1, GAME_COUNT,
              ui_string(self->ui, spec.kind->title));
    return true;
}

bool session_backdrop(app_t *self, int game_index, problem_t *error) {
    round_spec_t spec = round_spec_for(GAMES[game_index], 0, 0, (uint64_t)self->tick + 1);
    match_t play;
    return match_open_bot(&play, &spec, SKILL_PERFECT, self->threads, error) &&
           present(self, &play, true, error);
}

bool session_menu(app_t *self, problem_t *error) {
    if (!session_backdrop(self, self->menu.game_index, error)) {
        return false;
    }
    self->tournament = (tournament_t){0};
    self->given.bot = false;
    screens_reset(self, SCREEN_MENU);
    return true;
}
