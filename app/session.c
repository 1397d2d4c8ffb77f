// Changing the game on show.
#include "app/session.h"

#include "app/screens/screens.h"
#include "app/storage/replay_file.h"

const float REPLAY_SPEEDS[] = {0.25f, 0.5f, 1, 2, 4};

bool session_save_recording(app *self, problem *why) {
    match *play = &self->now.play;
    if (!play->records_whole) {
        return true;
    }
    play->records_whole = false;
    const replay *run = match_recording(play, &play->whole);
    return replay_save(run, self->given.record_path, why) &&
           (run->ticks == play->ticks ||
            failure(why, "%s holds only the first %d ticks: the run passed the limit of a replay",
                    self->given.record_path, run->ticks));
}

void session_close(app *self) {
    session *now = &self->now;
    if (now->stage) {
        now->play.spec.kind->close(now->stage);
    }
    match_close(&now->play);
    ghost_close(&now->rival);
    *now = (session){0};
}

/// Puts a newly opened match on show, or closes it.
static bool present(app *self, const match *play, bool backdrop, problem *why) {
    session_save_recording(self, &self->trouble);
    session before = self->now;
    self->now = (session){
        .play = *play,
        .backdrop = backdrop,
        .counts = play->driven_by == DRIVER_PLAYER && self->given.stores &&
                  !self->given.script_path && !round_is_custom(&play->spec),
        .replay_speed = NORMAL_REPLAY_SPEED,
    };
    game_context context = session_context(self);
    self->now.stage = play->spec.kind->open(play->rules, &context);
    session opened = self->now;
    self->now = opened.stage ? before : opened;
    session_close(self);
    self->now = opened.stage ? opened : before;
    if (!opened.stage) {
        return failure(why, "cannot start %s: out of memory", play->spec.kind->name);
    }
    if (!backdrop) {
        screens_reset(self, SCREEN_PLAY);
    }
    return true;
}

bool session_play(app *self, const round_spec *spec, problem *why) {
    match play;
    bool opened = self->given.bot
                      ? match_open_bot(&play, spec, self->given.bot_skill, self->threads, why)
                      : match_open(&play, spec, self->threads, why);
    return opened && present(self, &play, false, why);
}

bool session_watch(app *self, const replay *run, problem *why) {
    match play;
    return match_open_replay(&play, run, self->threads, why) && present(self, &play, false, why);
}

bool session_watch_file(app *self, const char *path, problem *why) {
    replay run = {0};
    bool started = replay_load(&run, path, why) && session_watch(self, &run, why);
    replay_free(&run);
    self->contest.held &= !started;
    return started;
}

bool session_start_tournament(app *self, bool daily, uint64_t seed, problem *why) {
    tournament before = self->contest;
    self->contest =
        (tournament){.held = true, .daily = daily, .seed = daily ? daily_seed(time(NULL)) : seed};
    bool started = session_next_event(self, why);
    self->contest = started ? self->contest : before;
    return started;
}

bool session_next_event(app *self, problem *why) {
    const tournament *contest = &self->contest;
    if (tournament_is_over(contest)) {
        screens_push(self, SCREEN_STANDINGS);
        return true;
    }
    round_spec spec = tournament_round(contest, contest->finished);
    if (!session_play(self, &spec, why)) {
        return false;
    }
    ui_notify(self->screen, ui_string(self->screen, STR_EVENT_OF), contest->finished + 1,
              GAME_COUNT, ui_string(self->screen, (int)spec.kind->title));
    return true;
}

bool session_backdrop(app *self, int game_index, problem *why) {
    round_spec spec = round_spec_for(GAMES[game_index], 0, 0, (uint64_t)self->tick + 1);
    match play;
    return match_open_bot(&play, &spec, SKILL_PERFECT, self->threads, why) &&
           present(self, &play, true, why);
}

bool session_menu(app *self, problem *why) {
    if (!session_backdrop(self, self->menu.game_index, why)) {
        return false;
    }
    self->contest = (tournament){0};
    self->given.bot = false;
    screens_reset(self, SCREEN_MENU);
    return true;
}
