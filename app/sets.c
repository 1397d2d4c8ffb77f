// Values from --set and a script: sorting them, checking them, and naming the line at fault.
#include "app/session.h"
#include "formats/lines.h"

#include <string.h>

int apply_tuning(round_spec *spec, const setting *settings, int count, setting *rest,
                 problem *why) {
    const game_rules *rules = &spec->kind->rules;
    int others = 0;
    for (const setting *each = settings; each < settings + count; each++) {
        const ty_parameter *parameter = ty_parameter_find(rules->tuning, each->name);
        if (parameter && !parse_parameter(parameter, each->value, &spec->tuning, why)) {
            return -1;
        }
        if (!parameter && !rules->set) {
            bad_input(why, "%s has no value called '%.60s'; it has:", spec->kind->name, each->name);
            list_parameters(rules->tuning, why);
            return -1;
        }
        if (!parameter) {
            rest[others++] = *each;
        }
    }
    return others;
}

int session_sort_values(const app *self, round_spec *spec, const setting *settings, int count,
                        setting *rest, problem *why) {
    if (self->now.backdrop || self->contest.held || self->now.play.driven_by == DRIVER_REPLAY) {
        bad_input(why, "set needs a single game in play");
        return -1;
    }
    return apply_tuning(spec, settings, count, rest, why);
}

/// Values that are each in range may still make no game together.
static bool tuning_can_start(const app *self, const round_spec *spec, problem *why) {
    match trial;
    if (!round_is_retuned(spec, &self->now.play.spec)) {
        return true;
    }
    bool started = match_open(&trial, spec, self->threads, why);
    match_close(&trial);
    return started;
}

bool session_try_values(app *self, const setting *settings, int count, problem *why) {
    match *play = &self->now.play;
    round_spec spec = play->spec;
    setting rest[MAX_SETTINGS];
    int others = session_sort_values(self, &spec, settings, count, rest, why);
    bool valid =
        others >= 0 && tuning_can_start(self, &spec, why) &&
        (others == 0 || spec.kind->rules.set(play->rules, rest, others, play->intent, why));
    memset(play->intent, 0, spec.kind->rules.intent_size);
    return valid;
}

static bool could_suit(const app *self, setting pair, problem *why) {
    round_spec spec = self->now.play.spec;
    setting other;
    int others = session_sort_values(self, &spec, &pair, 1, &other, why);
    return others == 0 || (others == 1 && spec.kind->rules.could_set(spec.mode, other, why));
}

bool app_check_script(app *self, problem *why) {
    const script_line *lines = self->events.lines.items;
    // From the menu, the script has yet to choose its game.
    for (size_t i = 0; i < self->events.lines.count && !self->now.backdrop; i++) {
        if (lines[i].sets && !could_suit(self, script_setting(&self->events, &lines[i]), why)) {
            return problem_at(why, "%s:%d", input_name(self->given.script_path), lines[i].number);
        }
    }
    return true;
}

/// Values are set together, so the one at fault is the first that brings on the same failure. Its
/// message may be shorter, by the values that are yet to come.
static int first_at_fault(app *self) {
    int count = 1;
    for (problem sooner; count < self->pending_count; count++) {
        if (!session_try_values(self, self->pending, count, &sooner) &&
            strncmp(sooner.message, self->trouble.message, strlen(sooner.message)) == 0) {
            break;
        }
    }
    return count - 1;
}

void app_step_game(app *self) {
    if (!session_step(self, self->pending, self->pending_count, &self->trouble)) {
        int line = self->pending_lines[first_at_fault(self)];
        if (line) {
            problem_at(&self->trouble, "%s:%d", input_name(self->given.script_path), line);
        }
    }
    self->pending_count = 0;
}
