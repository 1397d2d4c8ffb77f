// Replays, settings and records.
#include "app/replay/file.h"
#include "bench/features/features.h"

#include <math.h>

enum {
    SAVE_ROUNDS = 9,
    MINUTE = 60 * TICKS_PER_SECOND
};

/// A restless player: the pointer never stops, and a key or button changes three times a second.
/// He answers a results card with Retry, since its other buttons would end the recording.
static void fidget(app_t *self, int tick) {
    static const button_t buttons[] = {BUTTON_ENTER, BUTTON_UP,         BUTTON_SPACE,
                                       BUTTON_LEFT,  BUTTON_MOUSE_LEFT, BUTTON_MOUSE_RIGHT};
    const int held_ticks = 20, turn = tick / held_ticks;
    move_pointer(self, MOUSE_POINTER,
                 (ty_vec2){640 + 90 * sinf((float)tick / 47), 300 + 60 * sinf((float)tick / 31)});
    static button_t held;
    if (tick % (2 * held_ticks) == 0) {
        held = self->director.session->match.outcome.phase == ROUND_OVER
                   ? BUTTON_LETTER('R')
                   : buttons[turn / 2 % TY_COUNT_OF(buttons)];
    }
    if (tick % held_ticks == 0) {
        send_button(self, turn % 2 ? EVENT_UP : EVENT_DOWN, held);
    }
}

static void time_replay(const char *name, int minutes) {
    app_t *self = open_app("%s --seed=77", name);
    match_t *play = &self->director.session->match;
    play->records_whole = true;
    double started = cpu_ms();
    for (int tick = 0; tick < minutes * MINUTE; tick++) {
        fidget(self, tick);
        run_ticks(self, 1);
    }
    double recorded = cpu_ms();
    bench_require(play->whole.ticks == minutes * MINUTE, "the player left the game");
    problem_t error;
    require_done(replay_save(match_recording(play, &play->whole), "run.replay", &error), &error);
    double saved = cpu_ms();
    replay_t run = {0};
    require_done(replay_load(&run, "run.replay", &error), &error);
    double loaded = cpu_ms();
    play->records_whole = false;
    close_app(self);
    bench_row("%s | %d | %d | %.0f | %.1f | %.1f | %.0f", name, minutes, run.changes.count,
              recorded - started, saved - recorded, loaded - saved,
              command_ms("--headless --replay=run.replay"));
    replay_free(&run);
}

void time_replays(void) {
    bench_table("Replay | Minutes | Changes | Record | Save | Load | Play back");
    for (int i = 0; i < GAME_COUNT; i++) {
        time_replay(GAMES[i]->name, 1);
        time_replay(GAMES[i]->name, 20);
    }
}

/// A save reads the file first, and waits for the disk.
static void time_store(const char *title, const store_t *kind, void *contents) {
    double cpu[SAVE_ROUNDS], wall[SAVE_ROUNDS];
    for (int round = 0; round < SAVE_ROUNDS; round++) {
        problem_t error;
        double cpu_started = cpu_ms(), wall_started = wall_ms();
        require_done(store_update(kind, contents, write_as_read, NULL, &error), &error);
        cpu[round] = cpu_ms() - cpu_started;
        wall[round] = wall_ms() - wall_started;
    }
    bench_row("%s | %.2f | %.2f", title, bench_median(cpu, SAVE_ROUNDS),
              bench_median(wall, SAVE_ROUNDS));
}

static void fill_records(records_t *all, int count) {
    for (int day = 0; day < count; day++) {
        record_t result = {.score = day / 7.0, .medal = MEDAL_SILVER};
        snprintf(result.name.text, sizeof result.name.text, "daily.%08d", day);
        records_offer(all, result);
    }
}

void time_saves(void) {
    bench_table("Save | ms | Wall");
    settings_t chosen = settings_default();
    time_store("settings", &SETTINGS_STORE, &chosen);
    records_t all = {0};
    fill_records(&all, 20);
    time_store("20 records", &RECORDS_STORE, &all);
    fill_records(&all, MAX_RECORDS);
    time_store("20,000 records", &RECORDS_STORE, &all);
    ARRAY_FREE(&all);
}
