// Stepping a mode's rules and view together, and keeping the ghosts and records that follow.
#include "app/play/session.h"

#include "app/storage/ghosts.h"
#include "app/storage/setups.h"

#include <math.h>

enum {
    NORMAL_REPLAY_SPEED = 2,
    SETUP_SAVE_DELAY_TICKS = 15 ///< After the last change, so that a slider's drag is one save.
};

static party_t party_of(const session_t *session) {
    frontend_t *frontend = session->host->frontend;
    party_t party = {.count = session->match.spec.players};
    bool plays = session->kind == SESSION_PLAYER;
    if (!plays || party.count == 1) {
        party.inputs[0] = plays ? &frontend->input : NULL;
        return party;
    }
    party.apart =
        !round_mode(&session->match.spec)->by_turns && seating_people(&frontend->seating) > 1;
    for (int seat = 0; seat < party.count; seat++) {
        seat_kind_t kind = frontend->seating.seats[seat].kind;
        party.bots[seat] = kind == SEAT_BOT;
        if (kind != SEAT_BOT) {
            party.inputs[seat] = party.apart ? &frontend->seat_inputs[seat] : &frontend->input;
            party.controls[seat] = frontend->seat_names[seat];
            party.in_corners |= party.apart && kind == SEAT_CORNER;
        }
    }
    return party;
}

game_context_t session_context(const session_t *session) {
    static const bool DEFAULT_OPTIONS[MAX_GAME_OPTIONS];
    static sound_queue_t unheard;
    static unsigned all_lessons = ~0U; // Several players are taught none.
    frontend_t *frontend = session->host->frontend;
    profile_t *profile = session->host->profile;
    const round_spec_t *spec = &session->match.spec;
    bool watching = session->kind != SESSION_PLAYER;
    const record_t *best =
        watching || spec->players > 1 || round_is_custom(spec)
            ? NULL
            : records_find(&profile->records, record_name_for(spec, profile_is_slowed(profile)));
    unheard.count = 0;
    return (game_context_t){
        .ui = frontend->ui,
        .input = &frontend->input,
        .sounds = session->kind == SESSION_BACKDROP ? &unheard : &frontend->sounds,
        .mode = round_mode(spec),
        .party = party_of(session),
        .width = frontend->size.width,
        .height = frontend->size.height,
        .blend = frontend->blend,
        .keys = &frontend->keys,
        .options = session->host->scripted ? DEFAULT_OPTIONS
                                           : profile->settings.options[game_index(spec->game)],
        .reduced_motion = profile->settings.reduced_motion,
        .lessons = spec->players > 1 ? &all_lessons : profile_lessons(profile, spec),
        .watching = watching,
        .replay_bar = session->kind == SESSION_REPLAY,
        .backdrop = session->kind == SESSION_BACKDROP,
        .card_shown = session_shows_card(session),
        .level = spec->level,
        .has_best = best != NULL,
        .best = best ? best->score : 0,
        .ghost = session->ghost.rules,
        .ghost_end = session->ghost_end.rules,
    };
}

session_t *session_open(const session_host_t *host, session_kind_t kind, const round_spec_t *spec,
                        const replay_t *replay, problem_t *error) {
    static const driver_t DRIVERS[] = {[SESSION_PLAYER] = DRIVER_PLAYER,
                                       [SESSION_BOT] = DRIVER_BOT,
                                       [SESSION_REPLAY] = DRIVER_REPLAY,
                                       [SESSION_BACKDROP] = DRIVER_BOT};
    session_t *session = malloc(sizeof *session);
    if (!session) {
        failure(error, "out of memory");
        return NULL;
    }
    *session = (session_t){
        .kind = kind,
        .host = host,
        .counts = kind == SESSION_PLAYER && host->profile->stored && !host->scripted &&
                  spec->players == 1 && !round_is_custom(spec),
        .replay_speed = NORMAL_REPLAY_SPEED,
    };
    match_def_t def = {
        DRIVERS[kind], spec,          kind == SESSION_BOT ? host->skill : SKILL_PERFECT,
        replay,        host->threads, .turn = kind == SESSION_BOT ? host->turn : 0};
    if (kind == SESSION_PLAYER && spec->players > 1) {
        def.skill = host->frontend->seating.skill;
        def.bot_seats = seating_bots(&host->frontend->seating);
    }
    if (match_open(&session->match, &def, error)) {
        while (kind == SESSION_BACKDROP && session->match.ticks < spec->game->backdrop_ticks) {
            match_drive(&session->match);
            match_step(&session->match);
        }
        game_context_t context = session_context(session);
        session->view = context.mode->view->open(session->match.rules, &context);
        if (session->view) {
            return session;
        }
        failure(error, "cannot start %s: out of memory", session->match.spec.game->name);
    }
    session_close(session);
    return NULL;
}

static void close_ghost(session_t *session) {
    match_close(&session->ghost);
    match_close(&session->ghost_end);
}

bool session_keeps_setup(const session_t *session) {
    return session->kind == SESSION_PLAYER && session->host->profile->stored &&
           !session->host->scripted && !session->host->spares_setup &&
           mode_has_setup(round_mode(&session->match.spec));
}

void session_flush_setup(session_t *session) {
    if (session->ticks_to_save > 0) {
        session->ticks_to_save = 0;
        profile_save_setup(session->host->profile, &session->match);
    }
}

/// A sandbox's first intent, and the return to none after it, only begin a scene from a link or
/// from storage. Any later one is the player's change.
static void update_setup(session_t *session) {
    const match_t *match = &session->match;
    if (session_keeps_setup(session) && round_rules(&match->spec)->restate && match->ticks > 2 &&
        replay_intent_changed(&match->round)) {
        session->ticks_to_save = SETUP_SAVE_DELAY_TICKS;
    } else if (session->ticks_to_save == 1) {
        session_flush_setup(session);
    } else if (session->ticks_to_save > 1) {
        session->ticks_to_save--;
    }
}

void session_close(session_t *session) {
    if (!session) {
        return;
    }
    session_flush_setup(session);
    replay_free(&session->setup);
    if (session->view) {
        round_mode(&session->match.spec)->view->close(session->view);
    }
    match_close(&session->match);
    close_ghost(session);
    free(session);
}

float session_speed(const session_t *session) {
    const game_view_t *view = round_mode(&session->match.spec)->view;
    if (session->kind == SESSION_REPLAY) {
        return exp2f((float)(session->replay_speed - NORMAL_REPLAY_SPEED));
    }
    return session->kind != SESSION_PLAYER
               ? 1
               : (float)session->host->profile->settings.game_speed / 100 *
                     (view->speed ? view->speed(session->view) : 1);
}

bool session_has_halted(const session_t *session) {
    const match_t *match = &session->match;
    bool cut_off =
        session->kind == SESSION_REPLAY && match->done && match->outcome.phase != ROUND_OVER;
    return match->diverged || (cut_off && !session->host->plays_past_end);
}

bool session_shows_card(const session_t *session) {
    return session->kind != SESSION_BACKDROP &&
           (session->ticks_over >= CARD_DELAY_TICKS || session_has_halted(session));
}

bool session_can_challenge(const session_t *session) {
    return session->kind == SESSION_PLAYER && !session->single_round &&
           session->match.spec.players == 1 && !session->match.spec.map.cells;
}

bool session_answers_challenge(const session_t *session) {
    return session_can_challenge(session) &&
           challenge_is_round(&session->host->challenge, &session->match.round.spec);
}

const replay_t *session_round(session_t *session) {
    match_t *match = &session->match;
    return session->kind == SESSION_REPLAY ? &match->source : match_recording(match, &match->round);
}

/// A ghost keeps the tuning that it was played with, so it outlasts a change of the mode's own.
static void start_ghost(session_t *session) {
    close_ghost(session);
    system_fetch_storage(); // Another tab may have played this seed.
    replay_t best = {0};
    const replay_t *rival = &session->host->challenge.run;
    bool challenged = session_answers_challenge(session) && rival->ticks > 0;
    match_def_t def = {.driver = DRIVER_REPLAY, .replay = challenged ? rival : &best};
    problem_t ignored;
    if ((challenged || (session->counts && ghost_load(&session->match.round.spec, &best))) &&
        match_open(&session->ghost_end, &def, &ignored)) {
        match_play_out(&session->ghost_end);
        if (session->ghost_end.diverged || !match_open(&session->ghost, &def, &ignored)) {
            close_ghost(session);
        }
    }
    replay_free(&best);
}

static void keep_results(session_t *session) {
    profile_t *profile = session->host->profile;
    const match_t *match = &session->match;
    record_t record = {record_name_for(&match->spec, session->slowed), match->outcome.score,
                       match->outcome.medal};
    session->new_record = match->outcome.scored && profile_offer_record(profile, record);
    if (match->outcome.scored && round_mode(&match->spec)->has_ghost && !session->slowed) {
        profile_offer_ghost(profile, &match->round);
    }
}

/// Whether a mode whose rounds never end has something new to keep.
static bool has_progressed(const match_t *match, outcome_t before) {
    const outcome_t *after = &match->outcome;
    return round_mode(&match->spec)->endless && after->scored &&
           (!before.scored || after->score != before.score || after->medal != before.medal);
}

static void update_round(session_t *session, outcome_t before) {
    match_t *match = &session->match;
    const outcome_t *after = &match->outcome;
    if (after->began) {
        session->slowed = session->new_record = false;
    }
    if (after->began && session->kind == SESSION_PLAYER && round_mode(&match->spec)->has_ghost) {
        start_ghost(session);
    }
    if (session->ghost.rules) {
        match_drive(&session->ghost);
        match_step(&session->ghost);
    }
    if (after->began || before.phase != ROUND_OVER) {
        session->slowed |= session->kind == SESSION_PLAYER
                               ? profile_is_slowed(session->host->profile)
                               : match->source.slowed;
        match->round.slowed = session->slowed;
        match->whole.slowed |= session->slowed;
    }
    session->round_ended = after->phase == ROUND_OVER && before.phase != ROUND_OVER;
    if (session->round_ended) {
        session->losses = after->scored ? 0 : session->losses + 1;
    }
    if (session->counts && (session->round_ended || has_progressed(match, before))) {
        keep_results(session);
    }
    bool over = session->kind == SESSION_REPLAY ? match->done : after->phase == ROUND_OVER;
    session->ticks_over = over ? session->ticks_over + 1 : 0;
}

/// A corner's stick and button work its seat's input as a gamepad's would.
static void read_corners(session_t *session, const game_context_t *context) {
    for (int seat = 0; seat < context->party.count && context->party.in_corners; seat++) {
        seat_t sitter = session->host->frontend->seating.seats[seat];
        if (sitter.kind == SEAT_CORNER) {
            touch_controls_t *touch = &session->corners[seat];
            input_t *input = context->party.inputs[seat];
            touch_read_corner(touch, context, sitter.index);
            input->sticks[0] = touch->direction;
            input_hold(input, context->mode->seat_action, touch->pressed || touch->held);
            input_hold(input, context->mode->seat_action, touch->held);
        }
    }
}

bool session_step(session_t *session, const setting_t *pairs, int count, problem_t *error) {
    match_t *match = &session->match;
    const game_mode_t *mode = round_mode(&match->spec);
    if (session->kind != SESSION_BACKDROP && !session->host->rules_only) {
        game_context_t context = session_context(session);
        read_corners(session, &context);
        mode->view->control(session->view, match->rules, &context, match->intent);
    }
    match_drive(match);
    if (match->ticks == 0 && session->setup.ticks > 0) {
        replay_read_tick(&session->setup, 0, &(int){0},
                         (tick_data_t){{match->intent, match->track}});
    }
    if (session->single_round && match->outcome.phase == ROUND_OVER) {
        memset(match->intent, 0, mode->rules->intent.size);
    }
    if (count > 0 && !mode->rules->set(match->rules, pairs, count, NULL, match->intent, error)) {
        return false;
    }
    outcome_t before = match->outcome;
    match_step(match);
    update_round(session, before);
    update_setup(session);
    if (!session->host->rules_only) {
        game_context_t context = session_context(session);
        mode->view->observe(session->view, match->rules, &context);
    }
    if (session->kind == SESSION_PLAYER && !session->host->scripted) {
        profile_save_lessons(session->host->profile, &match->spec);
    }
    return true;
}
