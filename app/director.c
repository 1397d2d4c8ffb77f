// Changing sessions and screens, and keeping a tournament's score.
#include "app/director.h"

#include "app/play/set_values.h"
#include "app/replay/file.h"
#include "app/storage/setups.h"
#include "art/sounds.h"

/// A backdrop gives way to the next after this long, or this long after its round.
enum {
    BACKDROP_TICKS = 16 * TICKS_PER_SECOND,
    BACKDROP_LINGER_TICKS = 2 * TICKS_PER_SECOND
};

static void reset_screens(director_t *director, screen_id_t bottom) {
    menus_t *menus = &director->menus;
    if (menus->depth > 0 || menus->stack[0] != bottom) {
        frontend_cancel_input(director->host.frontend);
    }
    guard_screen_changed(&director->guard);
    menus->depth = 0;
    menus->stack[0] = bottom;
    menus->rebinding.seconds = 0;
}

void director_open_screen(director_t *director, screen_id_t screen) {
    menus_t *menus = &director->menus;
    if (menus->depth + 1 < MAX_SCREEN_DEPTH) {
        menus->stack[++menus->depth] = screen;
    }
    guard_screen_changed(&director->guard);
    session_flush_setup(director->session); // It takes no more steps under a screen.
    if (screen == SCREEN_REPLAYS && director->host.profile->stored) {
        list_saved_replays(&menus->replays);
    }
}

void director_go_back(director_t *director) {
    menus_t *menus = &director->menus;
    if (menus->depth == 0) {
        return;
    }
    menus->depth--;
    guard_screen_changed(&director->guard);
    menus->rebinding.seconds = 0;
    sound_play(&director->host.frontend->sounds, &SOUND_BACK, 1, 0, 1);
    if (top_screen(menus) == SCREEN_PLAY) {
        frontend_cancel_input(director->host.frontend);
    }
}

bool director_save_recording(director_t *director, problem_t *error) {
    match_t *match = director->session ? &director->session->match : NULL;
    if (!match || !match->records_whole) {
        return true;
    }
    match->records_whole = false;
    const replay_t *replay = match_recording(match, &match->whole);
    return replay_save(replay, director->record_path, error) &&
           (!match->whole.sealed ||
            failure(error, "%s holds only the first %d ticks: the run passed the limit of a replay",
                    director->record_path, replay->ticks));
}

void director_stop_watching(director_t *director) {
    if (director->watched) {
        session_close(director->session);
        director->session = director->watched;
        director->watched = NULL;
        reset_screens(director, SCREEN_PLAY);
    }
}

bool director_watch_round(director_t *director, problem_t *error) {
    session_t *session = session_open(&director->host, SESSION_REPLAY, NULL,
                                      session_round(director->session), error);
    if (!session) {
        return false;
    }
    director_stop_watching(director);
    director->watched = director->session;
    director->session = session;
    reset_screens(director, SCREEN_PLAY);
    return true;
}

static bool replace_session(director_t *director, session_kind_t kind, const round_spec_t *spec,
                            const replay_t *replay, problem_t *error) {
    session_t *session = session_open(&director->host, kind, spec, replay, error);
    if (!session) {
        return false;
    }
    director_stop_watching(director);
    director_save_recording(director, &director->error);
    session_close(director->session);
    director->session = session;
    if (kind != SESSION_BACKDROP) {
        reset_screens(director, SCREEN_PLAY);
    }
    return true;
}

bool director_play(director_t *director, const round_spec_t *spec, problem_t *error) {
    frontend_t *frontend = director->host.frontend;
    if (spec->players > 1 && spec->players != frontend->seating.count) {
        frontend_seat(frontend, seating_for_one(spec->players));
    }
    return replace_session(director, director->bot_plays ? SESSION_BOT : SESSION_PLAYER, spec, NULL,
                           error);
}

bool director_open_mode(director_t *director, const round_spec_t *spec, bool as_named,
                        problem_t *error) {
    replay_t setup = {0};
    bool has_setup = mode_has_setup(round_mode(spec)) && director_is_for_person(director) &&
                     director->host.profile->stored && setup_load(spec, &setup);
    director->host.spares_setup = has_setup && as_named;
    if (has_setup && !as_named && director_play(director, &setup.spec, error)) {
        director->session->setup = setup;
        return true;
    }
    replay_free(&setup);
    return director_play(director, spec, error);
}

bool director_watch(director_t *director, const replay_t *replay, problem_t *error) {
    if (!replace_session(director, SESSION_REPLAY, NULL, replay, error)) {
        return false;
    }
    if (director->session->match.foreign) {
        frontend_say(director->host.frontend, STR_EARLIER_RELEASE);
    }
    return true;
}

bool director_watch_file(director_t *director, const char *path, problem_t *error) {
    replay_t replay = {0};
    bool started = replay_load(&replay, path, error) && director_watch(director, &replay, error);
    replay_free(&replay);
    director->in_tournament &= !started;
    return started;
}

static bool play_event(director_t *director, tournament_t tournament, problem_t *error) {
    round_spec_t spec = tournament_round(&tournament, tournament.finished);
    if (!director_play(director, &spec, error)) {
        return false;
    }
    director->tournament = tournament;
    director->standings.players = director->host.turn = 0;
    director->in_tournament = director->session->single_round = true;
    ui_t *ui = director->host.frontend->ui;
    ui_notify(ui, ui_string(ui, STR_EVENT_OF), tournament.finished + 1, EVENT_COUNT,
              ui_string(ui, spec.game->title));
    return true;
}

/// Over the last event's card if that is on show, and otherwise over the menu's backdrop.
static bool show_final_standings(director_t *director, tournament_t tournament, problem_t *error) {
    if (director->in_tournament && tournament_is_over(&director->tournament) &&
        director->tournament.seed == tournament.seed) {
        director_open_screen(director, SCREEN_STANDINGS);
    } else if (director_show_menu(director, error)) {
        reset_screens(director, SCREEN_STANDINGS);
    } else {
        return false;
    }
    director->tournament = tournament;
    director->standings.players = 0;
    director->in_tournament = true;
    return true;
}

bool director_is_for_person(const director_t *director) {
    return !director->bot_plays && !director->host.scripted;
}

bool director_play_tournament(director_t *director, tournament_t tournament, problem_t *error) {
    if (director_is_for_person(director)) {
        profile_refresh(director->host.profile);
        tournament = *tournaments_best(&director->host.profile->unfinished, &tournament);
    }
    return (tournament_is_over(&tournament) ? show_final_standings : play_event)(director,
                                                                                 tournament, error);
}

/// A day that is still to come is no daily yet.
static tournament_t challenged_tournament(const challenge_t *challenge) {
    uint64_t seed = challenge->run.spec.seed;
    return (tournament_t){.daily =
                              challenge->kind == CHALLENGE_DAILY && seed <= daily_seed(time(NULL)),
                          .seed = seed};
}

bool director_open_challenge(director_t *director, const char *link, problem_t *error) {
    challenge_t challenge = {0};
    if (!challenge_read(&challenge, link, error) ||
        !(challenge.kind == CHALLENGE_ROUND
              ? director_play(director, &challenge.run.spec, error)
              : director_play_tournament(director, challenged_tournament(&challenge), error))) {
        replay_free(&challenge.run);
        return false;
    }
    director->in_tournament = challenge.kind != CHALLENGE_ROUND;
    replay_free(&director->host.challenge.run);
    director->host.challenge = challenge;
    director_open_screen(director, SCREEN_CHALLENGE);
    return true;
}

const standings_t *director_standings(const director_t *director) {
    return director->in_tournament && director->standings.players > 1 ? &director->standings : NULL;
}

void director_show_standings(director_t *director) {
    bool over = standings_finished(&director->standings) == EVENT_COUNT;
    reset_screens(director, SCREEN_PODIUM);
    sound_play(&director->host.frontend->sounds, over ? &SOUND_FANFARE : &SOUND_DRUM, 1, 0, 1);
}

/// Plays the next event for each bot among people, with nothing on show.
static bool play_bots_turns(const session_host_t *host, standings_t *standings, problem_t *error) {
    const seating_t *seating = &host->frontend->seating;
    for (int seat = 0; seat < standings->players; seat++) {
        tournament_t *card = &standings->cards[seat];
        if (seating->seats[seat].kind != SEAT_BOT) {
            continue;
        }
        round_spec_t spec = tournament_round(card, card->finished);
        match_def_t def = {DRIVER_BOT, &spec, seating->skill, .threads = host->threads,
                           .turn = seat};
        match_t match;
        if (!match_open(&match, &def, error)) {
            return false;
        }
        match_play_out(&match);
        tournament_finish_event(card, match.outcome);
        match_close(&match);
    }
    return true;
}

static bool play_turn(director_t *director, standings_t standings, problem_t *error) {
    if (!standings_in_mid_event(&standings) && !director->bot_plays &&
        !play_bots_turns(&director->host, &standings, error)) {
        return false;
    }
    int seat = standings_next_seat(&standings);
    const tournament_t *card = &standings.cards[seat];
    director->host.turn = seat; // A bot's session reads it as it opens.
    if (!play_event(director, *card, error)) {
        return false;
    }
    director->standings = standings;
    director->host.turn = seat;
    director->session->counts = false;
    ui_t *ui = director->host.frontend->ui;
    ui_notify(ui, ui_string(ui, STR_TURN_IN_EVENT), seat + 1, card->finished + 1, EVENT_COUNT);
    return true;
}

bool director_play_by_turns(director_t *director, bool daily, uint64_t seed, problem_t *error) {
    standings_t fresh = {director->host.frontend->seating.count};
    for (int seat = 0; seat < fresh.players; seat++) {
        fresh.cards[seat] = (tournament_t){.daily = daily, .seed = seed};
    }
    return play_turn(director, fresh, error);
}

bool director_next_turn(director_t *director, problem_t *error) {
    if (standings_finished(&director->standings) == EVENT_COUNT) {
        director_show_standings(director);
        return true;
    }
    return play_turn(director, director->standings, error);
}

/// The contest that the join screen has chosen, if that is on top and the contest is one game.
static const join_t *chosen_contest(const menus_t *menus) {
    return top_screen(menus) == SCREEN_JOIN && menus->join.game ? &menus->join : NULL;
}

static bool show_backdrop(director_t *director, const join_t *contest, problem_t *error) {
    const game_t *game = contest ? contest->game : GAMES[director->menus.game];
    round_spec_t spec =
        round_spec_for(game, contest ? contest->mode : 0, contest ? 0 : game->backdrop_level,
                       (uint64_t)director->guard.tick + 1);
    spec.players = contest ? contest->seating.count : 1;
    return replace_session(director, SESSION_BACKDROP, &spec, NULL, error);
}

bool director_show_menu(director_t *director, problem_t *error) {
    if (!show_backdrop(director, NULL, error)) {
        return false;
    }
    director->in_tournament = director->bot_plays = false;
    director->host.turn = director->host.frontend->seating.count = 0;
    profile_refresh(director->host.profile);
    reset_screens(director, SCREEN_MENU);
    return true;
}

bool director_session_runs(const director_t *director) {
    const session_t *session = director->session;
    return session->kind == SESSION_BACKDROP ||
           (top_screen(&director->menus) == SCREEN_PLAY && !session->replay_paused &&
            !session_has_halted(session));
}

void director_advance(director_t *director) {
    const session_t *session = director->session;
    menus_t *menus = &director->menus;
    screen_id_t top = top_screen(menus);
    if (session->kind == SESSION_BACKDROP) {
        bool listing = top == SCREEN_MODES || top == SCREEN_LEVELS;
        bool stale =
            session->match.ticks > session->match.spec.game->backdrop_ticks + BACKDROP_TICKS ||
            session->ticks_over > BACKDROP_LINGER_TICKS;
        const join_t *contest = chosen_contest(menus);
        const round_spec_t *shown = &session->match.spec;
        bool differs = contest ? contest->game != shown->game || contest->mode != shown->mode ||
                                     contest->seating.count != shown->players
                               : listing && GAMES[menus->game] != shown->game;
        if (stale || differs) {
            menus->game =
                listing || top == SCREEN_JOIN ? menus->game : (menus->game + 1) % GAME_COUNT;
            show_backdrop(director, contest, &director->error);
        }
    } else if (session->kind == SESSION_BOT && director->in_tournament && top == SCREEN_PLAY &&
               session_shows_card(session)) {
        if (director_standings(director)) {
            director_next_turn(director, &director->error);
        } else {
            director_play_tournament(director, director->tournament, &director->error);
        }
    } else if (director->watched && top == SCREEN_PLAY &&
               (session->ticks_over + 1 >= CARD_DELAY_TICKS || session_has_halted(session))) {
        director_stop_watching(director);
        guard_round_ended(&director->guard, 0);
    }
}

static void score_tournament(director_t *director) {
    tournament_t *tournament = &director->tournament;
    const session_t *session = director->session;
    if (session->match.outcome.began) {
        // Saved before this start counts, so that a reload in mid-round costs nothing.
        if (session->counts) {
            profile_offer_tournament(director->host.profile, tournament);
        }
        tournament->events[tournament->finished].starts++;
    }
    if (session->round_ended) {
        tournament->slowed |= session->slowed;
        tournament_finish_event(tournament, session->match.outcome);
        director->standings.cards[director->host.turn] = *tournament;
    }
    if (session->round_ended && session->counts) {
        profile_offer_tournament(director->host.profile, tournament);
    }
    if (session->round_ended && session->counts && tournament_is_over(tournament)) {
        profile_offer_record(director->host.profile, tournament_record(tournament));
    }
}

bool director_retune(director_t *director, const round_spec_t *spec, problem_t *error) {
    bool records_whole = director->session->match.records_whole;
    director->session->match.records_whole = false;
    bool started = director_play(director, spec, error);
    director->session->match.records_whole = records_whole;
    if (started && session_keeps_setup(director->session)) {
        profile_save_setup(director->host.profile, &director->session->match);
    }
    return started;
}

static void ask(director_t *director, question_t question) {
    director->menus.question = question;
    director_open_screen(director, SCREEN_QUESTION);
}

static bool is_in_long_round(const session_t *session) {
    return session->kind == SESSION_PLAYER && round_mode(&session->match.spec)->is_long &&
           session->match.outcome.phase == ROUND_PLAYING;
}

bool director_asks_before_leaving(director_t *director) {
    const standings_t *standings = director_standings(director);
    bool in_contest = standings && standings_finished(standings) < EVENT_COUNT &&
                      (standings_finished(standings) > 0 || standings_in_mid_event(standings));
    bool asks = (in_contest || is_in_long_round(director->session)) &&
                director_is_for_person(director) && top_screen(&director->menus) != SCREEN_QUESTION;
    if (asks) {
        ask(director, (question_t){STR_ASK_LEAVE, 0, STR_LEAVE, {COMMAND_MENU}});
    }
    return asks;
}

/// Holds back a restart that would cost a person points or a long round, whichever button asked for
/// it, until they have agreed. True if it did.
static bool asks_before_restart(director_t *director) {
    const session_t *session = director->session;
    bool agreed = director->restart_agreed;
    director->restart_agreed = false;
    bool costs_points = session->single_round && session->match.outcome.phase == ROUND_PLAYING;
    if (agreed || !(costs_points || is_in_long_round(session)) ||
        !director_is_for_person(director) ||
        !input_pressed(&director->host.frontend->input, &ACTION_RETRY)) {
        return false;
    }
    string_t text = costs_points ? STR_ASK_RESTART : STR_ASK_RESTART_ROUND;
    ask(director, (question_t){text, RESTART_PENALTY, STR_RESTART, {COMMAND_RESTART_EVENT}});
    return true;
}

bool director_step(director_t *director, const setting_t *pairs, int count, problem_t *error) {
    if (asks_before_restart(director)) {
        return true;
    }
    setting_t rest[MAX_SETTINGS];
    int others = 0;
    if (count > 0) {
        round_spec_t spec = director->session->match.spec;
        others = session_sort_pairs(director->session, &spec, pairs, count, rest, error);
        if (others < 0 || (round_is_retuned(&spec, &director->session->match.spec) &&
                           !director_retune(director, &spec, error))) {
            return false;
        }
    }
    if (!session_step(director->session, rest, others, error)) {
        return false;
    }
    const session_t *session = director->session;
    if (session->kind == SESSION_PLAYER && session->match.outcome.began) {
        guard_screen_changed(&director->guard);
    } else if (session->kind == SESSION_PLAYER && session->round_ended) {
        guard_round_ended(&director->guard, CARD_DELAY_TICKS);
    }
    if (session->single_round) {
        score_tournament(director);
    }
    return true;
}
