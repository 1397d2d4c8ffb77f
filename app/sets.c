// Values from --set and a script: sorting them, checking them, and naming the line at fault.
#include "app/session.h"
#include "formats/lines.h"

#include <string.h>

int apply_tuning(round_spec_t *spec, const setting_t *settings, int count, setting_t *rest,
                 problem_t *error) {
    const game_rules_t *rules = round_mode(spec)->rules;
    int others = 0;
    for (const setting_t *each = settings; each < settings + count; each++) {
        const ty_parameter *parameter = ty_parameter_find(rules->tuning.fields, each->name);
        if (parameter && !parse_parameter(parameter, each->value, &spec->tuning, error)) {
            return -1;
        }
        if (!parameter && !rules->set) {
            bad_input(error, "%s has no value called '%.60s'; it has:", spec->kind->name,
                      each->name);
            list_parameters(rules->tuning.fields, error);
            return -1;
        }
        if (!parameter) {
            rest[others++] = *each;
        }
    }
    return others;
}

int session_sort_values(const app_t *self, round_spec_t *spec, const setting_t *settings, int count,
                        setting_t *rest, problem_t *error) {
    if (self->now.backdrop || self->tournament.held || self->now.play.driven_by == DRIVER_REPLAY) {
        bad_input(error, "set needs a single game in play");
        return -1;
    }
    return apply_tuning(spec, settings, count, rest, error);
}

/// Values that are each in range may still make no game together.
static bool tuning_can_start(const app_t *self, const round_spec_t *spec, problem_t *error) {
    match_t trial;
    if (!round_is_retuned(spec, &self->now.play.spec)) {
        return true;
    }
    bool started = match_open(&trial, spec, self->threads, error);
    match_close(&trial);
    return started;
}

bool session_try_values(app_t *self, const setting_t *settings, int count, problem_t *error) {
    match_t *play = &self->now.play;
    round_spec_t spec = play->spec;
    setting_t rest[MAX_SETTINGS];
    int others = session_sort_values(self, &spec, settings, count, rest, error);
    bool valid = others >= 0 && tuning_can_start(self, &spec, error) &&
                 (others == 0 || round_mode(&spec)->rules->set(play->rules, rest, others, NULL,
                                                               play->intent, error));
    memset(play->intent, 0, round_mode(&spec)->rules->intent.size);
    return valid;
}

static bool could_suit(const app_t *self, setting_t pair, problem_t *error) {
    round_spec_t spec = self->now.play.spec;
    setting_t other;
    int others = session_sort_values(self, &spec, &pair, 1, &other, error);
    return others == 0 || (others == 1 && round_mode(&spec)->rules->set(NULL, &other, 1,
                                                                        &spec.tuning, NULL, error));
}

bool app_check_script(app_t *self, problem_t *error) {
    const script_line_t *lines = self->events.lines.items;
    // From the menu, the script has yet to choose its game.
    for (size_t i = 0; i < self->events.lines.count && !self->now.backdrop; i++) {
        if (lines[i].sets && !could_suit(self, script_setting(&self->events, &lines[i]), error)) {
            return problem_at(error, "%s:%d", input_name(self->given.script_path), lines[i].number);
        }
    }
    return true;
}

/// Values are set together, so the one at fault is the first that brings on the same failure. Its
/// message may be shorter, by the values that are yet to come.
static int first_at_fault(app_t *self) {
    int count = 1;
    for (problem_t sooner; count < self->pending_count; count++) {
        if (!session_try_values(self, self->pending, count, &sooner) &&
            strncmp(sooner.message, self->error.message, strlen(sooner.message)) == 0) {
            break;
        }
    }
    return count - 1;
}

void app_step_game(app_t *self) {
    if (!session_step(self, self->pending, self->pending_count, &self->error)) {
        int line = self->pending_lines[first_at_fault(self)];
        if (line) {
            problem_at(&self->error, "%s:%d", input_name(self->given.script_path), line);
        }
    }
    self->pending_count = 0;
}
