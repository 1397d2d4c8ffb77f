// What a challenge's code holds. A round is a replay's own lines, so the replay's reader checks it
// and the migration table keeps it open in later releases.
#include "app/challenge/code.h"
#include "app/challenge/ghost_codec.h"
#include "app/replay/file.h"
#include "app/replay/migrations.h"
#include "app/strings.inc"
#include "formats/lines.h"

#include <inttypes.h>

static const char *const TOURNAMENT_NAMES[] = {"tournament", "daily"};

/// Only those tuning values are written that a replay without them would not mean.
static void write_round(const replay_t *run, FILE *out) {
    const round_spec_t *spec = &run->spec;
    fprintf(out, "game=%s\nmode=%s\nlevel=%d\nseed=%" PRIu64 "\nrules=%d\n", spec->game->name,
            round_mode(spec)->name, spec->level + 1, spec->seed, run->rules_version);
    round_spec_t unsaid = round_spec_for(spec->game, spec->mode, spec->level, 0);
    migrate_defaults(MIGRATIONS, &unsaid, &(problem_t){0});
    ty_parameter_span tuning = round_rules(spec)->tuning.fields;
    for (const ty_parameter *each = tuning.items; each < tuning.items + tuning.count; each++) {
        if (ty_parameter_get(each, &spec->tuning) != ty_parameter_get(each, &unsaid.tuning)) {
            write_parameters("tuning.", (ty_parameter_span){each, 1}, &spec->tuning, out);
        }
    }
    fputc('\0', out);
    replay_write_result(run, out);
    fputc('\0', out);
}

challenge_fit_t challenge_write(const challenge_t *challenge, char code[MAX_CHALLENGE_CODE + 1]) {
    const replay_t *run = &challenge->run;
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    array_require(out);
    bool has_ghost = challenge->kind == CHALLENGE_ROUND && round_mode(&run->spec)->has_ghost;
    if (challenge->kind == CHALLENGE_ROUND) {
        write_round(run, out);
    } else {
        fprintf(out, "%s %" PRIu64 " %.17g %d",
                TOURNAMENT_NAMES[challenge->kind == CHALLENGE_DAILY], run->spec.seed,
                run->result.score, run->slowed);
    }
    size_t without_ghost = (size_t)ftell(out);
    bool encoded = has_ghost && ghost_encode(run, out);
    fclose(out);
    bool fits = size <= MAX_CODE_BYTES;
    payload_t payload = {.size = fits ? size : without_ghost};
    if (payload.size <= MAX_CODE_BYTES) {
        memcpy(payload.bytes, bytes, payload.size);
        code_write(&payload, code);
    }
    free(bytes);
    return payload.size > MAX_CODE_BYTES     ? CHALLENGE_TOO_LONG
           : has_ghost && !(encoded && fits) ? CHALLENGE_LOSES_GHOST
                                             : CHALLENGE_FITS;
}

static bool read_round(replay_t *run, payload_t *payload, problem_t *error) {
    char *head = (char *)payload->bytes, *result = head + strlen(head) + 1;
    char *names = result + strlen(result) + 1, *text;
    const unsigned char *coded = (unsigned char *)names + strlen(names) + 1;
    const unsigned char *end = payload->bytes + payload->size;
    size_t size;
    FILE *lines = open_memstream(&text, &size);
    array_require(lines);
    fprintf(lines, "%s = 2\n%s", REPLAY_FORMAT.name, head);
    int ticks = coded < end ? ghost_decode(names, coded, (size_t)(end - coded), lines) : 0;
    fprintf(lines, "ticks = %d\n%s", ticks, result);
    fclose(lines);
    lines = fmemopen(text, size, "r");
    array_require(lines);
    bool read = replay_read(run, lines, "the challenge", error);
    fclose(lines);
    free(text);
    return read;
}

static bool read_tournament(challenge_t *challenge, char *words, problem_t *error) {
    replay_t *run = &challenge->run;
    int daily = 0;
    bool read =
        parse_choice("the challenge", next_word(&words), TOURNAMENT_NAMES, 2, &daily, error);
    challenge->kind = daily ? CHALLENGE_DAILY : CHALLENGE_TOURNAMENT;
    run->result.scored = true;
    return read && parse_seed("the seed", next_word(&words), &run->spec.seed, error) &&
           parse_score(next_word(&words), &run->result.score, error) &&
           parse_switch((setting_t){"slowed", next_word(&words)}, &run->slowed, error);
}

/// Where the code starts in a link or a command line, or null.
static const char *find_code(const char *text) {
    const char *name = strstr(text, CHALLENGE_NAME "=");
    return name ? name + sizeof CHALLENGE_NAME : NULL;
}

bool is_challenge_link(const char *text) {
    return find_code(text);
}

bool challenge_read(challenge_t *challenge, const char *text, problem_t *error) {
    payload_t payload;
    if (!code_read(find_code(text) ? find_code(text) : text, &payload, error)) {
        return false;
    }
    challenge->kind = CHALLENGE_ROUND;
    if (after_prefix((char *)payload.bytes, "game=")
            ? read_round(&challenge->run, &payload, error)
            : read_tournament(challenge, (char *)payload.bytes, error)) {
        return true;
    }
    // Its check is right, so it names a game, mode or value that this release does not have yet.
    error->for_player = STR_CHALLENGE_FROM_LATER;
    return false;
}
