// Writing the JSON.
#include "app/report.h"

#include "engine/ui/host.h"

static int compare_floats(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static void write_frame_times(frame_times_t *times, json_t *out) {
    qsort(times->items, (size_t)times->count, sizeof *times->items, compare_floats);
    int middle = times->count / 2, p99 = times->count - 1 - times->count / 100;
    json_begin_object(out, "frame_ms");
    json_number(out, "median", (double)times->items[middle]);
    json_number(out, "p99", (double)times->items[p99]);
    json_number(out, "max", (double)times->items[times->count - 1]);
    json_end_object(out);
}

static void write_result(result_t result, json_t *out) {
    json_begin_object(out, "result");
    if (result.scored) {
        json_number(out, "score", result.score);
    } else {
        json_null(out, "score");
    }
    json_string(out, "medal", MEDAL_NAMES[result.medal]);
    json_end_object(out);
}

static void write_tournament(const tournament_t *tournament, json_t *out) {
    json_begin_object(out, "tournament");
    json_begin_array(out, "points");
    for (int i = 0; i < tournament->finished; i++) {
        json_whole(out, NULL, tournament->events[i].points);
    }
    json_end_array(out);
    record_t total = tournament_record(tournament);
    json_whole(out, "total", (int)total.score);
    json_string(out, "medal", MEDAL_NAMES[total.medal]);
    json_end_object(out);
}

static void write_challenge(const session_t *session, json_t *out) {
    json_begin_object(out, "challenge");
    write_result(session->host->challenge.run.result, out);
    if (session->ghost.rules) {
        json_hash(out, "ghost_hash", round_rules(&session->ghost.spec)->hash(session->ghost.rules));
    }
    json_end_object(out);
}

/// In a tournament by turns, their totals.
static void write_players(const director_t *director, json_t *out) {
    const match_t *match = &director->session->match;
    const standings_t *standings = director_standings(director);
    result_t result = match_result(match);
    int players = standings ? standings->players : match->spec.players;
    if (standings) {
        standings_totals(standings, result.scores);
    } else if (players == 1) {
        result.scores[0] = director->in_tournament ? tournament_record(&director->tournament).score
                           : match->diverged       ? result.score
                                                   : match->outcome.score;
    }
    json_begin_array(out, "players");
    for (int seat = 0; seat < players; seat++) {
        json_begin_object(out, NULL);
        json_number(out, "score", result.scores[seat]);
        if (standings) {
            write_tournament(&standings->cards[seat], out);
        }
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_window(game_context_t context, bool new_record, json_t *out) {
    json_begin_object(out, "window");
    json_bool(out, "new_record", new_record);
    json_whole(out, "width", context.width);
    json_whole(out, "height", context.height);
    json_number(out, "scale", (double)ui_scale(context.ui));
    json_string(out, "fault", ui_find_fault(context.ui) ? ui_find_fault(context.ui) : "");
    if (context.has_best) {
        json_number(out, "best", context.best);
    }
    json_begin_object(out, "keys");
    for (int i = 0; i < context.input->bindings->count; i++) {
        json_string(out, context.input->bindings->actions[i].action->name, context.keys->in_use[i]);
    }
    json_end_object(out);
    json_begin_object(out, "widgets");
    rect_t area;
    const char *id;
    for (int i = 0; (id = ui_listed(context.ui, i, &area)); i++) {
        if (id[0] && area.height > 0) {
            json_begin_object(out, id);
            json_whole(out, "x", (int)area.x);
            json_whole(out, "y", (int)area.y);
            json_whole(out, "width", (int)area.width);
            json_whole(out, "height", (int)area.height);
            json_end_object(out);
        }
    }
    json_end_object(out);
    json_end_object(out);
}

void report_print(FILE *file, const director_t *director, int tick, frame_times_t *frame_times,
                  bool with_window) {
    const match_t *match = &director->session->match;
    const game_mode_t *mode = round_mode(&match->spec);
    json_t out = {.file = file};
    json_begin_object(&out, NULL);
    json_string(&out, "game", match->spec.game->name);
    json_string(&out, "mode", mode->name);
    json_unsigned(&out, "seed", match->spec.seed);
    json_whole(&out, "tick", tick);
    if (match->foreign || match->diverged) {
        json_bool(&out, match->foreign ? "earlier_release" : "diverged", true);
    }
    if (!match->diverged) {
        json_hash(&out, "hash", mode->rules->hash(match->rules));
        mode->rules->write_json(match->rules, &out);
    }
    write_result(match_result(match), &out);
    if (director->lists_players || match->spec.players > 1 || director_standings(director)) {
        write_players(director, &out);
    }
    if (director->in_tournament) {
        write_tournament(&director->tournament, &out);
    }
    if (director->host.challenge.kind != CHALLENGE_NONE) {
        write_challenge(director->session, &out);
    }
    if (with_window) {
        write_window(session_context(director->session), director->session->new_record, &out);
    }
    if (frame_times->count > 0) {
        write_frame_times(frame_times, &out);
    }
    json_end_object(&out);
    fputc('\n', file);
}
