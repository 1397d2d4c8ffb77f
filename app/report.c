// The final state as JSON.
#include "app/session.h"

#include <stdlib.h>

static int compare_floats(const void *a, const void *b) {
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

static void write_frame_times(growing_t *times, json_t *out) {
    float *sorted = times->items;
    size_t count = times->count;
    qsort(sorted, count, sizeof *sorted, compare_floats);
    size_t middle = count / 2, p99 = (count * 99 + 99) / 100 - 1;
    json_begin_object(out, "frame_ms");
    json_number(out, "median", (double)sorted[middle]);
    json_number(out, "p99", (double)sorted[p99]);
    json_number(out, "max", (double)sorted[count - 1]);
    json_end_object(out);
}

static void write_result(const char *key, bool scored, double score, medal_t award, json_t *out) {
    json_begin_object(out, key);
    if (scored) {
        json_number(out, "score", score);
    } else {
        json_null(out, "score");
    }
    json_string(out, "medal", MEDAL_NAMES[award]);
    json_end_object(out);
}

static void write_tournament(const tournament_t *tournament, json_t *out) {
    json_begin_object(out, "tournament");
    json_begin_array(out, "points");
    for (int i = 0; i < tournament->finished; i++) {
        json_whole(out, NULL, tournament->events[i].points);
    }
    json_end_array(out);
    json_whole(out, "total", tournament_total(tournament));
    json_string(out, "medal", MEDAL_NAMES[tournament_medal(tournament)]);
    json_end_object(out);
}

/// What a test of the real window needs to see.
static void write_window(app_t *self, json_t *out) {
    json_begin_object(out, "window");
    json_whole(out, "width", self->size.width);
    json_whole(out, "height", self->size.height);
    json_number(out, "scale", (double)ui_scale(self->ui));
    json_string(out, "fault", ui_find_fault(self->ui) ? ui_find_fault(self->ui) : "");
    game_context_t context = session_context(self);
    if (context.has_best) {
        json_number(out, "best", context.best);
    }
    json_begin_object(out, "keys");
    for (int i = 0; i < default_bindings()->count; i++) {
        json_string(out, (*default_bindings()).actions[i].action->name, self->keys.in_use[i]);
    }
    json_end_object(out);
    json_begin_object(out, "widgets");
    rect_t area;
    const char *id;
    for (int i = 0; (id = ui_listed(self->ui, i, &area)); i++) {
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

void app_print_json(app_t *self, FILE *file) {
    const match_t *play = &self->now.play;
    const game_rules_t *rules = round_mode(&play->spec)->rules;
    json_t out = {.file = file};
    json_begin_object(&out, NULL);
    json_string(&out, "game", play->spec.kind->name);
    json_string(&out, "mode", round_mode(&play->spec)->name);
    json_unsigned(&out, "seed", play->spec.seed);
    json_whole(&out, "tick", self->tick);
    if (play->diverged) {
        json_bool(&out, "diverged", true);
        write_result("result", play->source.scored, play->source.score, play->source.award, &out);
    } else {
        json_hash(&out, "hash", rules->hash(play->rules));
        rules->write_json(play->rules, &out);
        write_result("result", play->standing.scored, play->standing.score, play->standing.medal,
                     &out);
    }
    if (self->tournament.held) {
        write_tournament(&self->tournament, &out);
    }
    if (self->given.lockstep) {
        write_window(self, &out);
    }
    if (self->frame_times.count > 0) {
        write_frame_times(&self->frame_times, &out);
    }
    json_end_object(&out);
    fputc('\n', file);
}
