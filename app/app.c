// Opening, ticking and closing the program.
#include "app/app.h"

#include "app/commands.h"
#include "app/events.h"
#include "app/play/set_values.h"
#include "art/sounds.h"
#include "art/theme.h"
#include "engine/ui/host.h"
#include "formats/lines.h"
#include "formats/output_file.h"

#include <errno.h>

void app_lay_out(app_t *app, float seconds) {
    frontend_t *frontend = &app->frontend;
    director_t *director = &app->director;
    menus_t *menus = &director->menus;
    int text_size = app->profile.settings.text_size;
    menus->held_text_size = top_screen(menus) == SCREEN_SETTINGS ? menus->held_text_size : 0;
    ui_begin(
        frontend->ui,
        &(ui_frame_t){
            .width = frontend->size.width,
            .height = frontend->size.height,
            .pixel_ratio = frontend->size.pixel_ratio,
            .text_size = (float)(menus->held_text_size ? menus->held_text_size : text_size) / 100,
            .sample_text_size = (float)text_size / 100,
            .scrolls = top_screen(menus) != SCREEN_PLAY && top_screen(menus) != SCREEN_PODIUM,
            .seconds = seconds,
            .touch = frontend->input.device == DEVICE_TOUCH,
            .screen_depth = menus->depth,
            .language = (int)profile_language(&app->profile),
        });
    frontend_update_key_caps(frontend);
    if (director->session) {
        screen_t screen = {frontend->ui,
                           frontend,
                           menus,
                           &app->profile,
                           director->session,
                           director->in_tournament ? &director->tournament : NULL,
                           director->watched != NULL,
                           director_standings(director)};
        run_screen_command(director, screens_show(screen, seconds));
    }
    if (app->profile.warning.exit_code) {
        frontend_warn(frontend, &app->profile.warning, NULL);
        app->profile.warning.exit_code = 0;
    }
    ui_end(frontend->ui);
    if (ui_was_pressed(frontend->ui)) {
        sound_play(&frontend->sounds, &SOUND_CLICK, 1, 0, 1);
    }
}

static void run_script(app_t *app) {
    pending_pairs_t *pending = &app->pending;
    for (const script_line_t *line; (line = script_take(&app->script, app->tick));) {
        event_t event = line->event;
        if (event.type == EVENT_POINTER) {
            event.x *= (float)app->frontend.size.width;
            event.y *= (float)app->frontend.size.height;
        }
        if (!line->sets) {
            route_event(&app->director, &event);
        } else if (pending->count < MAX_SETTINGS) {
            pending->lines[pending->count] = line->number;
            pending->pairs[pending->count++] = script_setting(&app->script, line);
        } else {
            bad_input(&app->director.error,
                      "%s:%d: more than the limit of %d values set during a pause",
                      input_name(app->options.script_path), line->number, MAX_SETTINGS);
            return;
        }
    }
}

static void step_session(director_t *director, pending_pairs_t *pending, const char *script_path) {
    if (!director_step(director, pending->pairs, pending->count, &director->error)) {
        int line = pending->lines[session_pair_at_fault(director->session, pending->pairs,
                                                        pending->count, &director->error)];
        if (line) {
            problem_at(&director->error, "%s:%d", input_name(script_path), line);
        }
    }
    pending->count = 0;
}

void app_tick(app_t *app) {
    const options_t *options = &app->options;
    run_script(app);
    director_advance(&app->director);
    if (director_session_runs(&app->director)) {
        step_session(&app->director, &app->pending, options->script_path);
    }
    frontend_end_tick(&app->frontend);
    app->director.guard.tick = ++app->tick;
    // A script's pointer must find the same widgets whatever the frame rate.
    if (!app->director.host.rules_only && (options->script_path || options->headless)) {
        app_lay_out(app, options->headless ? TICK_SECONDS : 0);
    }
}

/// Tuning values go into the rules now. The rest wait for the first step, but are tried here so
/// that a bad one is refused before a window opens.
static bool start_game(director_t *director, const options_t *options, uint64_t seed,
                       pending_pairs_t *pending, problem_t *error) {
    round_spec_t spec = round_spec_for(options->game, options->mode, options->level, seed);
    const game_mode_t *mode = round_mode(&spec);
    spec.players = options->players      ? options->players
                   : mode->usual_players ? mode->usual_players
                                         : 1;
    if (options->players > 1) {
        frontend_seat(director->host.frontend, seating_unasked(spec.players, mode->by_turns));
    }
    int count = round_tune(&spec, options->settings, options->setting_count, pending->pairs, error);
    pending->count = count;
    bool names_round =
        options->has_seed || options->has_level || options->map_path || options->setting_count > 0;
    bool started =
        (count == 0 || (count > 0 && round_rules(&spec)->set(NULL, pending->pairs, count,
                                                             &spec.tuning, NULL, error))) &&
        (!options->map_path || read_map_at(options->map_path, &spec.map, error)) &&
        director_open_mode(director, &spec, names_round, error) &&
        session_would_take(director->session, pending->pairs, count, error);
    free(spec.map.cells);
    return started;
}

static bool start_replay(director_t *director, const options_t *options, problem_t *error) {
    if (!director_watch_file(director, options->replay_path, error)) {
        return false;
    }
    const match_t *match = &director->session->match;
    if (options->game && options->game != match->spec.game) {
        return bad_input(error, "%s is a replay of %s, not of %s", options->replay_path,
                         match->spec.game->name, options->game->name);
    }
    if (match->foreign) {
        fprintf(stderr, "tiltyard: %s\n", STR_EARLIER_RELEASE);
    }
    return true;
}

/// A player goes on with an unfinished one, so that a reload loses nothing.
static bool start_tournament(director_t *director, const options_t *options, uint64_t seed,
                             problem_t *error) {
    tournament_t fresh = {.daily = options->daily,
                          .seed = options->daily ? daily_seed(time(NULL)) : seed};
    if (options->players > 1) {
        frontend_seat(director->host.frontend, seating_unasked(options->players, true));
        return director_play_by_turns(director, fresh.daily, fresh.seed, error);
    }
    const tournament_t *latest =
        fresh.daily || options->has_seed || !director_is_for_person(director)
            ? NULL
            : tournaments_find(&director->host.profile->unfinished, false, NULL);
    return director_play_tournament(director, latest ? *latest : fresh, error);
}

static bool start(app_t *app, problem_t *error) {
    const options_t *options = &app->options;
    director_t *director = &app->director;
    uint64_t seed = options->has_seed ? options->seed : options->headless ? 1 : system_fresh_seed();
    return options->challenge     ? director_open_challenge(director, options->challenge, error)
           : options->replay_path ? start_replay(director, options, error)
           : options->tournament  ? start_tournament(director, options, seed, error)
           : options->game        ? start_game(director, options, seed, &app->pending, error)
                                  : director_show_menu(director, error);
}

/// In a window, people say who sits where before a round for several begins.
static void ask_for_seats(director_t *director, const options_t *options) {
    int players = director->host.frontend->seating.count;
    if (players > 1 && !options->headless && !options->bot && !options->script_path) {
        director->menus.join =
            (join_t){options->game, options->mode, options->daily, {players, .skill = SKILL_GOOD}};
        director_open_screen(director, SCREEN_JOIN);
        ui_notify(director->host.frontend->ui, "%s", "");
    }
}

/// Refuses any `set` that could not suit the session, at whatever tick. From the menu, the script
/// has yet to choose its game.
static bool check_script(const script_t *script, const char *path, const session_t *session,
                         problem_t *error) {
    for (int i = 0; i < script->lines.count && session->kind != SESSION_BACKDROP; i++) {
        const script_line_t *line = &script->lines.items[i];
        if (line->sets && !session_could_take(session, script_setting(script, line), error)) {
            return problem_at(error, "%s:%d", input_name(path), line->number);
        }
    }
    return true;
}

/// So that a long run is not wasted on a path that cannot be written.
static bool check_writable(const char *path, problem_t *error) {
    output_file_t probe = {0};
    bool writable = !path || output_open(&probe, path, error);
    output_discard(&probe);
    return writable;
}

static bool open_display(app_t *app, problem_t *error) {
    const options_t *options = &app->options;
    platform_def_t def = {options->width, options->height, options->headless};
    if (!display_open(&app->display, &def, app->director.host.threads, error)) {
        return false;
    }
    app->frontend.window = options->headless ? NULL : app->display.platform;
    if (app->frontend.window && app->profile.settings.full_screen) {
        platform_set_fullscreen(app->frontend.window, true);
    }
    frontend_resize(&app->frontend, platform_size(app->display.platform));
    return true;
}

static void free_app(app_t *app) {
    session_close(app->director.session);
    session_close(app->director.watched);
    replay_free(&app->director.host.challenge.run);
    display_close(&app->display);
    ui_destroy(app->frontend.ui);
    script_free(&app->script);
    profile_close(&app->profile);
    ARRAY_FREE(&app->frame_times);
    free(app);
}

app_t *app_open(const options_t *options, ty_parallel threads, problem_t *error) {
    app_t *app = calloc(1, sizeof *app);
    ui_t *ui = ui_create(&THEME);
    if (!app || !ui) {
        free(app);
        ui_destroy(ui);
        failure(error, "out of memory");
        return NULL;
    }
    const char *script = options->script_path;
    app->options = *options;
    profile_open(&app->profile, options->stores);
    app->profile.language_override = options->language;
    app->profile.quality_override = options->quality;
    app->frontend = (frontend_t){
        .size = {options->width, options->height, 1},
        .ui = ui,
        .input.bindings = script ? default_bindings() : &app->profile.settings.keys,
        .input.device = system_usual_device(),
        .blend = 1,
    };
    app->director = (director_t){
        .host = {&app->frontend, &app->profile, threads, options->skill, .scripted = script != NULL,
                 .plays_past_end = options->ticks >= 0},
        .bot_plays = options->bot,
        .lists_players = options->players > 0,
        .record_path = options->record_path,
        .guard.scripted = script != NULL,
        .menus.join = join_default(),
    };
    app_lay_out(app, 0);
    bool draws = !options->headless || options->screenshot_path || options->frame_times;
    if ((script && !script_load(&app->script, script, error)) || !start(app, error) ||
        !check_script(&app->script, script, app->director.session, error) ||
        !check_writable(options->record_path, error) ||
        !check_writable(options->screenshot_path, error) || (draws && !open_display(app, error))) {
        free_app(app);
        return NULL;
    }
    ask_for_seats(&app->director, options);
    app->director.session->match.records_whole = options->record_path != NULL;
    if (options->ticks == 0 && app->pending.count > 0) {
        step_session(&app->director, &app->pending,
                     script); // They are part of how the game starts.
    }
    app_lay_out(app, 0);
    return app;
}

static void save_screenshot(app_t *app, const char *path, problem_t *error) {
    app->frontend.blend = 1;
    app_lay_out(app, 0);
    int quality = app->profile.quality_override;
    display_draw(&app->display, &app->director, quality >= 0 ? (quality_t)quality : QUALITY_HIGH);
    display_save_png(&app->display, path, error);
}

void app_save_strip(app_t *app) {
    const options_t *options = &app->options;
    int ticks = app->tick - options->skip;
    if (options->strip > 0 && ticks >= 0 && ticks % options->strip == 0) {
        const char *name = options->screenshot_path, *dot = strrchr(name, '.');
        size_t stem = dot && !strchr(dot, '/') ? (size_t)(dot - name) : strlen(name);
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s-%06d%s", (int)stem, name, app->tick, name + stem);
        save_screenshot(app, path, &app->director.error);
    }
}

static void describe_divergence(result_t recorded, problem_t *error) {
    failure(error,
            "the replay plays out differently from when it was recorded; its recorded result is ");
    if (recorded.scored) {
        problem_append(error, "a score of %g, medal %s", recorded.score,
                       MEDAL_NAMES[recorded.medal]);
    } else {
        problem_append(error, "no score");
    }
}

int app_finish(app_t *app) {
    problem_t *error = &app->director.error, unsaved;
    // What a person played cannot be had again, so only bad input leaves it unsaved.
    if (error->exit_code != EXIT_BAD_INPUT && !director_save_recording(&app->director, &unsaved) &&
        !error->exit_code) {
        *error = unsaved;
    }
    if (!error->exit_code && app->options.screenshot_path) {
        save_screenshot(app, app->options.screenshot_path, error);
    }
    if (!error->exit_code && app->options.json) {
        report_print(stdout, &app->director, app->tick, &app->frame_times, app->options.lockstep);
        if (fflush(stdout) != 0) {
            failure(error, "cannot write to standard output: %s", strerror(errno));
        }
    }
    const match_t *match = &app->director.session->match;
    if (!error->exit_code && match->diverged && !match->foreign) {
        describe_divergence(match->source.result, error);
    }
    int exit_code = error->exit_code ? problem_report(error) : EXIT_SUCCESS;
    free_app(app);
    return exit_code;
}
