// A link's values, which reach the program as its arguments: here, one to a line. They go as far
// as the game's first step.
#include "app/link.h"
#include "app/options.h"
#include "app/play/match.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/small_round.h"

#include <string.h>

enum {
    MAX_ARGUMENTS = 80
};

static void start_game(const options_t *given) {
    round_spec_t spec = round_spec_for(given->game, given->mode, given->level, given->seed);
    setting_t rest[MAX_SETTINGS];
    problem_t error;
    match_t play = {0};
    int others = round_tune(&spec, given->settings, given->setting_count, rest, &error);
    keep_round_small(&spec);
    if (others >= 0 && match_open(&play, &(match_def_t){.spec = &spec}, &error) &&
        (others == 0 ||
         round_mode(&spec)->rules->set(play.rules, rest, others, NULL, play.intent, &error))) {
        match_step(&play);
    }
    match_close(&play);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), *rest = text,
         *argv[MAX_ARGUMENTS + 1] = {"tiltyard"};
    int argc = 1;
    while (rest && argc < MAX_ARGUMENTS) {
        argv[argc++] = strsep(&rest, "\n");
    }
    link_fault_t fault;
    argc = check_link(argc, argv, &fault);
    options_t given;
    problem_t error;
    if (argc >= 0 && options_parse(argc, argv, &given, &error) && given.game) {
        start_game(&given);
    }
    free(text);
    return 0;
}
