// What each of the screens' commands does.
#include "app/commands.h"

#include "app/link.h"
#include "app/player_files.h"

static bool start_tournament(director_t *director, bool daily, uint64_t seed, problem_t *error) {
    return director_play_tournament(director, (tournament_t){.daily = daily, .seed = seed}, error);
}

/// A tournament is stored until the player leaves its final standings for good.
static void leave_standings(director_t *director) {
    if (top_screen(&director->menus) == SCREEN_STANDINGS && director_is_for_person(director)) {
        profile_discard_tournament(director->host.profile, &director->tournament);
    }
}

static bool play_again(director_t *director, bool same_seed, problem_t *error) {
    const session_t *session = director->session;
    const tournament_t *tournament = &director->tournament;
    if (top_screen(&director->menus) == SCREEN_STANDINGS) {
        return start_tournament(director, same_seed && tournament->daily,
                                same_seed ? tournament->seed : system_fresh_seed(), error);
    }
    if (top_screen(&director->menus) == SCREEN_PODIUM) {
        return director_play_by_turns(director, same_seed && tournament->daily,
                                      same_seed ? tournament->seed : system_fresh_seed(), error);
    }
    director_go_back(director);
    if (session->kind == SESSION_PLAYER) {
        input_tap(&director->host.frontend->input, same_seed ? &ACTION_RETRY : &ACTION_START);
        return true;
    }
    if (session->kind == SESSION_REPLAY) {
        return director->watched ? director_watch_round(director, error)
                                 : director_watch(director, &session->match.source, error);
    }
    round_spec_t spec = session->match.spec;
    spec.seed = same_seed ? spec.seed : system_fresh_seed();
    if (director_standings(director)) {
        return director_next_turn(director, error);
    }
    return director->in_tournament ? director_play_tournament(director, *tournament, error)
                                   : director_play(director, &spec, error);
}

static bool change_round(director_t *director, round_change_t change, problem_t *error) {
    round_spec_t spec = director->session->match.spec;
    spec.level = change.level;
    spec.seed = change.seed;
    spec.map = change.keeps_map ? spec.map : (map_cells_t){0};
    memcpy(&spec.tuning, change.tuning, round_rules(&spec)->tuning.size);
    return director_retune(director, &spec, error);
}

/// A round that is on show keeps its values, and its seed until it has begun.
static bool start_party(director_t *director, problem_t *error) {
    const join_t *join = &director->menus.join;
    const match_t *match = &director->session->match;
    seating_t seating = join->seating;
    if (seating_people(&seating) == 0) {
        seating.seats[0].kind = SEAT_SHARED;
    }
    frontend_seat(director->host.frontend, seating);
    bool waits = director->session->kind == SESSION_PLAYER && match->outcome.phase == ROUND_READY;
    if (!join->game) {
        uint64_t seed = join->daily ? daily_seed(time(NULL))
                        : waits     ? match->spec.seed
                                    : system_fresh_seed();
        return director_play_by_turns(director, join->daily, seed, error);
    }
    bool same = director->session->kind == SESSION_PLAYER && match->spec.game == join->game &&
                match->spec.mode == join->mode;
    round_spec_t spec = same ? match->spec : round_spec_for(join->game, join->mode, 0, 0);
    spec.seed = waits ? match->spec.seed : system_fresh_seed();
    spec.players = seating.count;
    bool started = director_retune(director, &spec, error);
    director->in_tournament &= !started;
    return started;
}

/// The commands that start something. Others succeed with nothing done.
static bool run_start_command(director_t *director, screen_command_t command, problem_t *error) {
    round_spec_t spec;
    switch (command.kind) {
    case COMMAND_MENU:
        leave_standings(director);
        return director_asks_before_leaving(director) || director_show_menu(director, error);
    case COMMAND_PLAY:
        spec = round_spec_for(command.game, command.mode, command.level, system_fresh_seed());
        return director_open_mode(director, &spec, false, error);
    case COMMAND_NEW_ROUND:
    case COMMAND_RETRY:
        leave_standings(director);
        return play_again(director, command.kind == COMMAND_RETRY, error);
    case COMMAND_RESTART_EVENT:
        director->restart_agreed = true;
        return play_again(director, true, error);
    case COMMAND_CHANGE_ROUND:
        return change_round(director, command.change, error);
    case COMMAND_PLAY_REPLAYED_ROUND:
        return director_play(director, &director->session->match.spec, error);
    case COMMAND_START_PARTY:
        return start_party(director, error);
    case COMMAND_NEXT_TURN:
        return director_next_turn(director, error);
    case COMMAND_TOURNAMENT:
        return start_tournament(director, false, system_fresh_seed(), error);
    case COMMAND_DAILY:
        return start_tournament(director, true, daily_seed(time(NULL)), error);
    case COMMAND_RESUME_TOURNAMENT:
        return director_play_tournament(director, command.tournament, error);
    case COMMAND_WATCH_ROUND:
        return director_watch_round(director, error);
    default:
        return true;
    }
}

static void copy_challenge(director_t *director) {
    const tournament_t *tournament = &director->tournament;
    challenge_t challenge = {CHALLENGE_ROUND, *session_round(director->session)};
    if (director->in_tournament) {
        challenge = (challenge_t){tournament->daily ? CHALLENGE_DAILY : CHALLENGE_TOURNAMENT,
                                  {.spec.seed = tournament->seed,
                                   .result.score = tournament_record(tournament).score,
                                   .slowed = tournament->slowed}};
    }
    char code[MAX_CHALLENGE_CODE + 1];
    frontend_t *frontend = director->host.frontend;
    challenge_fit_t fit = challenge_write(&challenge, code);
    frontend->when_copied =
        fit == CHALLENGE_FITS ? STR_CHALLENGE_COPIED : STR_CHALLENGE_COPIED_BARE;
    if (fit == CHALLENGE_TOO_LONG) {
        frontend_say(frontend, STR_CHALLENGE_TOO_LONG);
    } else if (frontend->window) {
        platform_copy_link(frontend->window, &(link_value_t){CHALLENGE_NAME, code}, 1);
    }
}

void run_screen_command(director_t *director, screen_command_t command) {
    frontend_t *frontend = director->host.frontend;
    profile_t *profile = director->host.profile;
    session_t *session = director->session;
    char path[PATH_MAX];
    problem_t error;
    switch (command.kind) {
    case COMMAND_OPEN:
        director_open_screen(director, command.screen);
        break;
    case COMMAND_BACK:
        director_go_back(director);
        break;
    case COMMAND_SHOW_STANDINGS:
        director_show_standings(director);
        break;
    case COMMAND_QUIT:
        director->quitting = true;
        break;
    case COMMAND_DISCARD_TOURNAMENT:
        profile_discard_tournament(profile, &command.tournament);
        director_go_back(director);
        break;
    case COMMAND_WATCH_SAVED:
        if (system_path(FOLDER_EXPORTS, director->menus.replays.names[command.index], path,
                        sizeof path)) {
            open_players_file(director, path);
        }
        break;
    case COMMAND_STOP_WATCHING:
        director_stop_watching(director);
        break;
    case COMMAND_REPLAY_SPEED:
        session->replay_speed = command.index;
        break;
    case COMMAND_PAUSE_REPLAY:
        session->replay_paused = !session->replay_paused;
        break;
    case COMMAND_SAVE_REPLAY:
        save_players_replay(frontend, session_round(session));
        guard_screen_changed(&director->guard); // A double click makes one file.
        break;
    case COMMAND_SAVE_BACKUP:
        save_players_backup(frontend, profile);
        guard_screen_changed(&director->guard);
        break;
    case COMMAND_PICK_FILE:
        if (!frontend->window || !platform_pick_file(frontend->window)) {
            frontend_say(frontend, STR_DROP_FILE);
        }
        break;
    case COMMAND_CHALLENGE:
        copy_challenge(director);
        break;
    case COMMAND_COPY_LINK:
        frontend->when_copied = STR_COPIED;
        if (director->in_tournament) {
            copy_tournament_link(frontend->window, director->tournament.seed,
                                 director->standings.players);
        } else {
            copy_round_link(frontend->window, &session->match);
        }
        break;
    case COMMAND_AWAIT_BUTTON:
        guard_screen_changed(&director->guard); // A double click on the cell binds nothing.
        break;
    case COMMAND_FULL_SCREEN:
        if (frontend->window) {
            platform_set_fullscreen(frontend->window, profile->settings.full_screen);
        }
        profile_save_settings(profile);
        break;
    case COMMAND_SAVE_SETTINGS:
        profile_save_settings(profile);
        break;
    default:
        if (!run_start_command(director, command, &error)) {
            frontend_warn(frontend, &error, STR_CANNOT_START);
        }
    }
}
