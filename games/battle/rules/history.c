// Going back in time: a ring of snapshots, each made of the library's saves and the plain state.
#include "games/battle/rules/fight.h"

enum {
    MAX_SNAPSHOTS = 11,
    GREAT_BATTLE = 20000, ///< One of more soldiers keeps only the snapshots for one rewind.
    SNAPSHOT_TICKS = 2 * TICKS_PER_SECOND,
    SNAPSHOT_PHASE =
        2, ///< Of a beat, so that a snapshot and the beat's work fall in different ticks.
    REWIND_TICKS = 10 * TICKS_PER_SECOND,
    // Room for a snapshot's saves, beyond a margin on what they take at the start.
    ROOM_FOR_ARROW = 128,
    ROOM_FOR_COMPANY = 32768
};

typedef struct snapshot {
    fight_t fight;
    size_t crowd_size, arrows_size, company_sizes[BOTH_SIDES];
} snapshot_t;

typedef struct history {
    snapshot_t snapshots[MAX_SNAPSHOTS];
    int capacity, newest, count;
    size_t room;           ///< For each snapshot's bytes.
    unsigned char bytes[]; ///< For each: the soldiers, the crowd, the arrows, then the companies.
} history_t;

static size_t soldiers_size(const battle_t *battle) {
    return (size_t)battle->tuning.soldiers * sizeof(soldier_t);
}

static ty_company *nth_company(const battle_t *battle, int number) {
    return battle->companies[number / MAX_REGIMENTS][number % MAX_REGIMENTS];
}

ty_status history_create(battle_t *battle, int arrow_capacity) {
    size_t size = 0, room = soldiers_size(battle) + (size_t)(arrow_capacity + 16) * ROOM_FOR_ARROW;
    expect_ok(ty_crowd_save(battle->crowd, NULL, 0, &size));
    room += size + size / 4;
    for (int number = 0; number < BOTH_SIDES; number++) {
        if (nth_company(battle, number)) {
            expect_ok(ty_company_save(nth_company(battle, number), NULL, 0, &size));
            room += 2 * size + ROOM_FOR_COMPANY;
        }
    }
    int capacity =
        battle->tuning.soldiers > GREAT_BATTLE ? REWIND_TICKS / SNAPSHOT_TICKS + 1 : MAX_SNAPSHOTS;
    battle->history =
        rules_allocate(battle->allocator, sizeof(history_t) + (size_t)capacity * room);
    if (!battle->history) {
        return OUT_OF_MEMORY;
    }
    battle->history->capacity = capacity;
    battle->history->room = room;
    return (ty_status){TY_OK, "no error"};
}

void history_clear(battle_t *battle) {
    if (battle->history) {
        battle->history->count = 0;
    }
}

/// False if the saves do not fit.
static bool take_snapshot(const battle_t *battle, snapshot_t *snapshot, unsigned char *at) {
    const unsigned char *end = at + battle->history->room;
    snapshot->fight = battle->fight;
    memcpy(at, battle->soldiers, soldiers_size(battle));
    at += soldiers_size(battle);
    if (ty_crowd_save(battle->crowd, at, (size_t)(end - at), &snapshot->crowd_size).error) {
        return false;
    }
    at += snapshot->crowd_size;
    if (ty_projectiles_save(battle->arrows, at, (size_t)(end - at), &snapshot->arrows_size).error) {
        return false;
    }
    at += snapshot->arrows_size;
    for (int number = 0; number < BOTH_SIDES; number++) {
        size_t *size = &snapshot->company_sizes[number];
        const ty_company *company = nth_company(battle, number);
        if (company && ty_company_save(company, at, (size_t)(end - at), size).error) {
            return false;
        }
        at += *size;
    }
    return true;
}

void history_record(battle_t *battle) {
    history_t *history = battle->history;
    if (battle->fight.ticks % SNAPSHOT_TICKS != SNAPSHOT_PHASE) {
        return;
    }
    int next = (history->newest + 1) % history->capacity;
    history->count -= history->count == history->capacity;
    if (take_snapshot(battle, &history->snapshots[next],
                      history->bytes + (size_t)next * history->room)) {
        history->newest = next;
        history->count++;
    }
}

bool battle_can_rewind(const battle_t *battle) {
    return battle->phase == ROUND_PLAYING && battle->history->count > 0 &&
           (battle->history->count > 1 ||
            battle->history->snapshots[battle->history->newest].fight.ticks < battle->fight.ticks);
}

void history_rewind(battle_t *battle) {
    history_t *history = battle->history;
    int wanted = battle->fight.ticks - REWIND_TICKS + SNAPSHOT_TICKS / 2;
    for (; history->count > 1 && history->snapshots[history->newest].fight.ticks > wanted;
         history->count--) {
        history->newest = (history->newest + history->capacity - 1) % history->capacity;
    }
    const snapshot_t *snapshot = &history->snapshots[history->newest];
    const unsigned char *at = history->bytes + (size_t)history->newest * history->room;
    battle->fight = snapshot->fight;
    field_shut_gate(&battle->field, battle->fight.gate > 0);
    memcpy(battle->soldiers, at, soldiers_size(battle));
    at += soldiers_size(battle);
    expect_ok(ty_crowd_load(battle->crowd, at, snapshot->crowd_size));
    at += snapshot->crowd_size;
    expect_ok(ty_projectiles_load(battle->arrows, at, snapshot->arrows_size));
    at += snapshot->arrows_size;
    for (int number = 0; number < BOTH_SIDES; number++) {
        if (nth_company(battle, number)) {
            expect_ok(
                ty_company_load(nth_company(battle, number), at, snapshot->company_sizes[number]));
            at += snapshot->company_sizes[number];
        }
    }
}
