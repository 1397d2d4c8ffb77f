// The cost of a battle's ticks while its lines are fighting, beside that of a marching parade's.
#include "bench/battle/parade.h"
#include "bench/support/bench.h"
#include "games/battle/rules/bot.h"

enum {
    SECONDS = 20,
    TICKS = SECONDS * TICKS_PER_SECOND,
    SPEAR_REGIMENTS = 4
};

static const float front_gap = 30; ///< Metres between the lines at the start.

typedef struct timing {
    double ticks[TICKS];
    int count;
    double mean, slow, worst; ///< `slow` is the 99th percentile.
} timing_t;

typedef struct skirmish {
    battle_t *battle;
    battle_bot_t bot;
    size_t bytes;
} skirmish_t;

static void *counted_allocate(void *context, size_t size) {
    *(size_t *)context += size;
    return malloc(size);
}

static void counted_release(void *context, void *block) {
    (void)context;
    free(block);
}

static void skirmish_tick(void *context) {
    skirmish_t *skirmish = context;
    battle_intent_t intent = {0};
    bench_require(battle_bot_play(&skirmish->bot, skirmish->battle, &intent), "the battle ended");
    battle_step(skirmish->battle, &intent, NULL);
}

static int spears_in_melee(const battle_t *battle) {
    int count = 0;
    for (int i = 0; i < SPEAR_REGIMENTS; i++) {
        count += battle->fight.sides[SIDE_PLAYER].regiments[i].in_melee;
    }
    return count;
}

/// A skirmish whose armies start close, played until all their spears are in melee.
static void open_skirmish(skirmish_t *skirmish, int soldiers) {
    static scenario_t scenario;
    skirmish_scenario(&scenario, soldiers, 3);
    deployment_t first = muster_placement(scenario.musters[SIDE_PLAYER], SIDE_PLAYER);
    float nearer = first.frame.position.y - (layout_size(&first.layout).y + front_gap) / 2;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        scenario.musters[SIDE_PLAYER][i].place.y -= nearer;
        scenario.musters[SIDE_ENEMY][i].place.y += nearer;
    }
    *skirmish = (skirmish_t){.bot.commander.level = 2};
    battle_def_t def = {battle_default_tuning(BATTLE_SKIRMISH, 1), 3, .scenario = &scenario,
                        .allocator = {counted_allocate, counted_release, &skirmish->bytes}};
    bench_check(battle_create(&def, &skirmish->battle));
    while (spears_in_melee(skirmish->battle) < SPEAR_REGIMENTS) {
        skirmish_tick(skirmish);
    }
}

static void time_a_second(timing_t *timing, void (*tick)(void *context), void *context) {
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        double start = bench_thread_seconds();
        tick(context);
        timing->ticks[timing->count] = 1e3 * (bench_thread_seconds() - start);
        timing->mean += timing->ticks[timing->count++] / TICKS;
    }
}

static void sum_up(timing_t *timing) {
    bench_median(timing->ticks, TICKS);
    timing->slow = timing->ticks[TICKS * 99 / 100];
    timing->worst = timing->ticks[TICKS - 1];
}

int main(void) {
    static timing_t parade, small, large;
    skirmish_t skirmishes[2];
    void *marchers = marching_parade(20000);
    open_skirmish(&skirmishes[0], 20000);
    open_skirmish(&skirmishes[1], MAX_SOLDIERS);
    for (int second = 0; second < SECONDS; second++) {
        time_a_second(&parade, marching_parade_tick, marchers);
        time_a_second(&small, skirmish_tick, &skirmishes[0]);
        time_a_second(&large, skirmish_tick, &skirmishes[1]);
    }
    marching_parade_end(marchers);
    sum_up(&parade);
    sum_up(&small);
    sum_up(&large);

    bench_table("A tick, ms | Mean | 99th percentile | Worst | Fell meanwhile | Memory, MB");
    bench_row("20,000 on parade | %.2f | %.2f | %.2f | |", parade.mean, parade.slow, parade.worst);
    for (int i = 0; i < 2; i++) {
        const timing_t *timing = i ? &large : &small;
        bench_row("%s fighting | %.2f | %.2f | %.2f | %d | %zu", i ? "100,000" : "20,000",
                  timing->mean, timing->slow, timing->worst,
                  skirmishes[i].battle->fight.fallen_count, skirmishes[i].bytes >> 20);
        battle_destroy(skirmishes[i].battle);
    }
    bench_table("Ratio | Means | 99th percentiles | Worst | Target for the means");
    double ratio = small.mean / parade.mean, growth = large.mean / small.mean / 5;
    bench_row("20,000 fighting over the parade | %.1f× | %.1f× | %.1f× | 5×: %s", ratio,
              small.slow / parade.slow, small.worst / parade.worst, bench_verdict(ratio <= 5));
    bench_row("100,000 over 20,000, for each soldier | %.1f× | %.1f× | %.1f× | 2×: %s", growth,
              large.slow / small.slow / 5, large.worst / small.worst / 5,
              bench_verdict(growth <= 2));
    return 0;
}
