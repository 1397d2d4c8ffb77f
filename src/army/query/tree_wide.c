// The tree's SIMD work: sort keys, and every unit's nearest enemy.
//
// Units next to each other in the tree have much the same enemies, so a packet of them, one in each
// lane, walks the tree together. It first tries the leaves round where the packet before ended,
// which gives it so tight a bound that the order of the walk no longer matters.
#include "army/query/tree.h"
#include "base/handle_table.h"
#include "base/wide.h"

enum {
    SEED_LEAVES = 3
};

/// The lanes from `first` on, with the last value repeated past the end.
static inline wide load_clamped(const float *values, int first, int count) {
    if (first + TY_LANES <= count) {
        return wide_load(values + first);
    }
    float lanes[TY_LANES];
    for (int lane = 0; lane < TY_LANES; lane++) {
        lanes[lane] = values[first + lane < count ? first + lane : count - 1];
    }
    return wide_load(lanes);
}

/// The least and the greatest of the values.
static ty_vec2 extent_of(const float *values, int count) {
    wide min = wide_all(values[0]), max = min;
    for (int i = 0; i < count; i += TY_LANES) {
        wide lanes = load_clamped(values, i, count);
        min = wide_min(min, lanes);
        max = wide_max(max, lanes);
    }
    return (ty_vec2){-wide_greatest(-min), wide_greatest(max)};
}

/// How far along a Hilbert curve each cell is. From the highest bit down, the cell's quadrant gives
/// two bits, and is then turned to lie as the whole curve does.
static inline wide_int hilbert_index(wide_int x, wide_int z) {
    wide_int index = wide_int_all(0);
    for (int bit = TREE_CURVE_BITS - 1; bit >= 0; bit--) {
        wide_int right = -((x >> bit) & 1), up = -((z >> bit) & 1);
        index = (index << 2) | ((right & 3) ^ (up & 1));
        wide_int change = ((x ^ z) ^ right) & ~up;
        x ^= change;
        z ^= change;
    }
    return index;
}

static void make_tree_keys(ty_crowd_view units, int32_t *keys) {
    ty_vec2 across = extent_of(units.x, units.count), along = extent_of(units.z, units.count);
    float side = fmaxf(fmaxf(across.y - across.x, along.y - along.x), 1);
    float scale = ((1 << TREE_CURVE_BITS) - 1) / side;
    for (int i = 0; i < units.count; i += TY_LANES) {
        wide_int x = wide_floor_to_int((load_clamped(units.x, i, units.count) - across.x) * scale);
        wide_int z = wide_floor_to_int((load_clamped(units.z, i, units.count) - along.x) * scale);
        wide_int_store(keys + i, hilbert_index(x, z));
    }
    for (int i = 0; i < units.count; i++) {
        keys[i] = (int32_t)((uint32_t)keys[i] | (uint32_t)units.teams[i] << 2 * TREE_CURVE_BITS);
    }
}

typedef struct enemy_packet {
    wide x, z;
    wide_int teams;
    wide best; ///< The squared distance to the nearest enemy yet, or the range.
    wide_int best_ids;
    wide min_x, min_z, max_x, max_z; ///< The box round the packet, in every lane.
    wide_int min_team, max_team;
    float worst;   ///< The greatest of `best`.
    int seed;      ///< The first of the SEED_LEAVES that were tried first.
    int next_seed; ///< The one with the last lane's enemy.
} enemy_packet;

/// Between two boxes. `other` is in the same order as the first four.
static inline wide squared_gap(wide min_x, wide min_z, wide max_x, wide max_z,
                               const wide other[4]) {
    wide x = wide_positive(wide_max(min_x - other[2], other[0] - max_x));
    wide z = wide_positive(wide_max(min_z - other[3], other[1] - max_z));
    return x * x + z * z;
}

static inline void packet_test_leaf(enemy_packet *packet, const unit_tree *tree, int leaf) {
    wide squares[TREE_LEAF], best = packet->best;
    for (int i = 0, place = leaf * TREE_LEAF; i < TREE_LEAF; i++, place++) {
        wide x = tree->x[place] - packet->x, z = tree->z[place] - packet->z;
        // All bits set make a friend's distance NaN, which is never the least.
        squares[i] = wide_from_bits(wide_as_int(x * x + z * z) |
                                    wide_int_is(packet->teams, tree->teams[place]));
        best = wide_min(squares[i], best);
    }
    wide_int ids =
        wide_int_select(wide_less(best, packet->best), wide_int_all(INT32_MAX), packet->best_ids);
    for (int i = 0; i < TREE_LEAF; i++) {
        wide_int id = wide_int_all(tree->ids[leaf * TREE_LEAF + i]);
        ids = wide_int_select(wide_less_equal(squares[i], best) & wide_int_less(id, ids), id, ids);
    }
    packet->next_seed =
        wide_mask_bits(wide_less(best, packet->best)) >> (TY_LANES - 1) ? leaf : packet->next_seed;
    packet->best = best;
    packet->best_ids = ids;
    packet->worst = wide_greatest(best);
}

/// A bit for each child that has an enemy, and whose box is near enough to the packet's.
static inline unsigned packet_cull(const enemy_packet *packet, const tree_group *group) {
    const wide box[] = {packet->min_x, packet->min_z, packet->max_x, packet->max_z};
    unsigned near = 0;
    for (int i = 0; i < TREE_FANOUT; i += TY_LANES) {
        wide square = squared_gap(wide_load(group->min_x + i), wide_load(group->min_z + i),
                                  wide_load(group->max_x + i), wide_load(group->max_z + i), box);
        wide_int friends = wide_int_equal(wide_int_load(group->min_team + i), packet->max_team) &
                           wide_int_equal(wide_int_load(group->max_team + i), packet->min_team);
        near |= wide_mask_bits(wide_less_equal(square, wide_all(packet->worst)) & ~friends) << i;
    }
    return near;
}

/// Whether some lane is near enough to a child's box.
static inline bool packet_may_gain(const enemy_packet *packet, const tree_group *group, int child) {
    const wide points[] = {packet->x, packet->z, packet->x, packet->z};
    wide square = squared_gap(wide_all(group->min_x[child]), wide_all(group->min_z[child]),
                              wide_all(group->max_x[child]), wide_all(group->max_z[child]), points);
    return wide_mask_bits(wide_less_equal(square, packet->best));
}

static void packet_search(enemy_packet *packet, const unit_tree *tree, int level, int index) {
    const tree_group *group = &tree->levels[level][index];
    for (unsigned near = packet_cull(packet, group); near; near &= near - 1) {
        int child = __builtin_ctz(near), below = index * TREE_FANOUT + child;
        if (!packet_may_gain(packet, group, child)) {
            continue;
        }
        if (level > 0) {
            packet_search(packet, tree, level - 1, below);
        } else if ((unsigned)(below - packet->seed) >= SEED_LEAVES) {
            packet_test_leaf(packet, tree, below);
        }
    }
}

static inline enemy_packet packet_begin(const enemy_job *job, int first, int seed) {
    const unit_tree *tree = job->tree;
    const tree_group *group = &tree->levels[0][first / TREE_LEAF / TREE_FANOUT];
    int child = first / TREE_LEAF % TREE_FANOUT;
    float limit = job->range * job->range < FLT_MAX ? job->range * job->range : FLT_MAX;
    return (enemy_packet){
        .x = wide_load(tree->x + first),
        .z = wide_load(tree->z + first),
        .teams = wide_int_load(tree->teams + first),
        .best = wide_all(limit),
        .best_ids = wide_int_all(INT32_MAX),
        .min_x = wide_all(group->min_x[child]),
        .min_z = wide_all(group->min_z[child]),
        .max_x = wide_all(group->max_x[child]),
        .max_z = wide_all(group->max_z[child]),
        .min_team = wide_int_all(group->min_team[child]),
        .max_team = wide_int_all(group->max_team[child]),
        .worst = limit,
        .seed = seed,
        .next_seed = seed,
    };
}

static void find_enemies(void *context, int task) {
    const enemy_job *job = context;
    const unit_tree *tree = job->tree;
    int end =
        (task + 1) * TREE_TASK_UNITS < tree->count ? (task + 1) * TREE_TASK_UNITS : tree->count;
    for (int first = task * TREE_TASK_UNITS, seed = 0; first < end; first += TY_LANES) {
        enemy_packet packet = packet_begin(job, first, seed);
        for (int leaf = seed; leaf < seed + SEED_LEAVES && leaf * TREE_LEAF < tree->count; leaf++) {
            packet_test_leaf(&packet, tree, leaf);
        }
        packet_search(&packet, tree, tree->top, 0);
        seed = packet.next_seed;
        float distances[TY_LANES];
        int32_t ids[TY_LANES];
        wide_store(distances, wide_sqrt(packet.best));
        wide_int_store(ids, packet.best_ids);
        for (int lane = 0; lane < TY_LANES && first + lane < end; lane++) {
            ty_found_unit enemy = {0};
            if (ids[lane] != INT32_MAX) {
                enemy.unit = (ty_handle){(uint32_t)ids[lane], job->entries[ids[lane]].generation};
                enemy.distance = distances[lane];
            }
            job->enemies[tree->ids[first + lane]] = enemy;
        }
    }
}

const tree_kernels TY_WIDE(ty_tree_kernels) = {make_tree_keys, find_enemies};
