// Two peers play one battle over a link that delays and loses packets. Neither waits: each guesses
// that the other gave no order, and when one turns up late, loads that tick's save and plays the
// ticks since again. They end on the same hash as a run in which every order came in time.
#include <tiltyard/tiltyard.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    PEERS = 2,
    SOLDIERS = 100, // Each peer's.
    TICKS = 1200,
    MAX_ROLLBACK = 8, // A peer that is this far ahead of the other's orders waits.
    MAX_DELAY = 6,    // Frames on the link.
    LOSS_PERCENT = 20,
    SAVE_BYTES = 1 << 17
};

typedef struct order {
    bool given;
    ty_vec2 place;
} order_t;

typedef struct world {
    ty_crowd *crowd;
    ty_company *companies[PEERS];
} world_t;

typedef struct snapshot {
    unsigned char bytes[1 + PEERS][SAVE_BYTES]; // The crowd's, then each company's.
    size_t sizes[1 + PEERS];
} snapshot_t;

// It repeats every order that has not been acknowledged, so a lost one needs no resending.
typedef struct packet {
    int acknowledged, first, count;
    order_t orders[2 * MAX_ROLLBACK];
} packet_t;

typedef struct peer {
    world_t world;
    int tick;         // The next to play.
    int heard;        // The other's orders are known for all ticks before this.
    int acknowledged; // And ours are known to the other, before this.
    order_t orders[TICKS][PEERS];
    snapshot_t before[MAX_ROLLBACK]; // The last few ticks, in a ring.
    packet_t inbox[MAX_DELAY + 1];   // By the frame of arrival, in a ring.
    int rollbacks, deepest;
} peer_t;

static void check(ty_status status) {
    if (status.error) {
        fprintf(stderr, "%s\n", status.message);
        exit(1);
    }
}

static world_t make_world(void) {
    world_t made;
    ty_crowd_def crowd_def = ty_crowd_default();
    check(ty_crowd_create(&crowd_def, &made.crowd));
    ty_formation box = ty_formation_default();
    box.box.width = box.box.depth = 10;
    ty_vec2 slots[SOLDIERS];
    check(ty_formation_slots(&box, SOLDIERS, slots));
    for (int team = 0; team < PEERS; team++) {
        ty_company_def def = ty_company_default();
        def.crowd = made.crowd;
        def.frame.position = (ty_vec2){0, team ? -10.0f : 10.0f};
        check(ty_company_create(&def, &made.companies[team]));
        for (int i = 0; i < SOLDIERS; i++) {
            ty_unit_def soldier = ty_unit_default();
            soldier.position = ty_vec2_add(slots[i], def.frame.position);
            soldier.team = team;
            ty_handle handle;
            check(ty_crowd_add(made.crowd, &soldier, &handle));
            check(ty_company_enlist(made.companies[team], handle));
        }
        check(ty_company_form(made.companies[team], slots, SOLDIERS, TY_MATCH_NEAREST));
    }
    return made;
}

static void step(world_t *world, const order_t orders[PEERS]) {
    for (int team = 0; team < PEERS; team++) {
        if (orders[team].given) {
            check(ty_company_order(world->companies[team], (ty_frame){orders[team].place}));
        }
        check(ty_company_step(world->companies[team], 1.0f / 60));
    }
    check(ty_crowd_step(world->crowd, 1.0f / 60));
}

static void save(const world_t *world, snapshot_t *to) {
    check(ty_crowd_save(world->crowd, to->bytes[0], SAVE_BYTES, &to->sizes[0]));
    for (int i = 1; i <= PEERS; i++) {
        check(ty_company_save(world->companies[i - 1], to->bytes[i], SAVE_BYTES, &to->sizes[i]));
    }
}

static void load(world_t *world, const snapshot_t *from) {
    check(ty_crowd_load(world->crowd, from->bytes[0], from->sizes[0]));
    for (int i = 1; i <= PEERS; i++) {
        check(ty_company_load(world->companies[i - 1], from->bytes[i], from->sizes[i]));
    }
}

// Frees the world, and returns the hash that it ended on.
static uint64_t finish(world_t *world) {
    uint64_t hash = ty_crowd_hash(world->crowd);
    for (int team = 0; team < PEERS; team++) {
        uint64_t company = ty_company_hash(world->companies[team]);
        hash = ty_hash(hash, &company, sizeof company);
        ty_company_destroy(world->companies[team]);
    }
    ty_crowd_destroy(world->crowd);
    return hash;
}

static void play(peer_t *self, int tick) {
    save(&self->world, &self->before[tick % MAX_ROLLBACK]);
    step(&self->world, self->orders[tick]);
}

static void receive(peer_t *self, int other, const packet_t *got) {
    int wrong = self->tick; // The first tick that was played on a wrong guess.
    for (; self->heard < got->first + got->count; self->heard++) {
        order_t given = self->orders[self->heard][other] = got->orders[self->heard - got->first];
        wrong = given.given && self->heard < wrong ? self->heard : wrong;
    }
    if (got->acknowledged > self->acknowledged) {
        self->acknowledged = got->acknowledged;
    }
    if (wrong < self->tick) {
        self->rollbacks++;
        self->deepest = self->tick - wrong > self->deepest ? self->tick - wrong : self->deepest;
        load(&self->world, &self->before[wrong % MAX_ROLLBACK]);
        for (int tick = wrong; tick < self->tick; tick++) {
            play(self, tick);
        }
    }
}

static void run_frame(peer_t peers[PEERS], int team, int frame, ty_random *random) {
    peer_t *self = &peers[team];
    receive(self, 1 - team, &self->inbox[frame % (MAX_DELAY + 1)]);
    if (self->tick < TICKS && self->tick - self->heard < MAX_ROLLBACK) {
        order_t *own = &self->orders[self->tick][team];
        own->given = ty_random_int(random, 1, 45) == 1;
        own->place.x = ty_random_float(random, -6, 6);
        own->place.y = ty_random_float(random, -6, 6);
        play(self, self->tick++);
    }
    packet_t sent = {self->heard, self->acknowledged, self->tick - self->acknowledged};
    for (int i = 0; i < sent.count; i++) {
        sent.orders[i] = self->orders[sent.first + i][team];
    }
    if (ty_random_int(random, 1, 100) > LOSS_PERCENT) {
        int arrival = frame + ty_random_int(random, 2, MAX_DELAY);
        peers[1 - team].inbox[arrival % (MAX_DELAY + 1)] = sent;
    }
}

int main(void) {
    static peer_t peers[PEERS];
    peers[0].world = make_world();
    peers[1].world = make_world();
    ty_random random = ty_random_seeded(1);
    for (int frame = 0; peers[0].heard < TICKS || peers[1].heard < TICKS; frame++) {
        run_frame(peers, 0, frame, &random);
        run_frame(peers, 1, frame, &random);
    }

    world_t unbroken = make_world();
    for (int tick = 0; tick < TICKS; tick++) {
        step(&unbroken, peers[0].orders[tick]);
    }
    uint64_t expected = finish(&unbroken);
    bool agree = true;
    for (int team = 0; team < PEERS; team++) {
        uint64_t hash = finish(&peers[team].world);
        printf("Peer %d rolled back %d times, by up to %d ticks, and ends on %016llx.\n", team,
               peers[team].rollbacks, peers[team].deepest, (unsigned long long)hash);
        agree = agree && hash == expected;
    }
    return !agree;
}
