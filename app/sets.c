// A script's `set` lines: checking them before the run, and naming the one at fault during it.
#include "app/session.h"
#include "formats/lines.h"

#include <string.h>

static bool could_suit(const app *self, setting pair, problem *why) {
    round_spec spec = self->now.play.spec;
    setting other;
    int others = session_takes_values(self, why) ? apply_tuning(&spec, &pair, 1, &other, why) : -1;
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
