// Building the tree of units. tree.h explains it.
#include "army/crowd/state.h"

#include <string.h>

enum {
    TREE_RADIX_BITS = 11,
    TREE_RADIX_PASSES = 3
};

void ty_tree_layout(unit_tree *tree, ty_block *block, int capacity) {
    size_t leaves = (size_t)ty_divide_up(capacity, TREE_LEAF);
    tree->x = ty_block_take_unset(block, leaves * TREE_LEAF, sizeof *tree->x);
    tree->z = ty_block_take_unset(block, leaves * TREE_LEAF, sizeof *tree->z);
    tree->teams = ty_block_take_unset(block, leaves * TREE_LEAF, sizeof *tree->teams);
    tree->ids = ty_block_take_unset(block, leaves * TREE_LEAF, sizeof *tree->ids);
    tree->levels[0] = ty_block_take_unset(block, leaves / (TREE_FANOUT - 1) + TREE_MAX_LEVELS,
                                          sizeof(tree_group));
}

static inline int tree_digit(int32_t key, int pass) {
    return (int)((uint32_t)key >> (pass * TREE_RADIX_BITS) & ((1U << TREE_RADIX_BITS) - 1));
}

/// A radix sort of the keys in `keys[0]`, which leaves their first places in `order[1]`.
static void tree_sort(int32_t *const keys[2], int32_t *const order[2], int count) {
    int starts[TREE_RADIX_PASSES][1 << TREE_RADIX_BITS] = {0};
    for (int i = 0; i < count; i++) {
        order[0][i] = i;
        for (int pass = 0; pass < TREE_RADIX_PASSES; pass++) {
            starts[pass][tree_digit(keys[0][i], pass)]++;
        }
    }
    for (int pass = 0; pass < TREE_RADIX_PASSES; pass++) {
        for (int digit = 0, sum = 0; digit < 1 << TREE_RADIX_BITS; digit++) {
            int size = starts[pass][digit];
            starts[pass][digit] = sum;
            sum += size;
        }
        int from = pass % 2, to = 1 - from;
        for (int i = 0; i < count; i++) {
            int32_t key = keys[from][i];
            int place = starts[pass][tree_digit(key, pass)]++;
            keys[to][place] = key;
            order[to][place] = order[from][i];
        }
    }
}

/// One child of a group.
typedef struct tree_node {
    ty_vec2 min, max;
    int32_t min_team, max_team;
    float max_radius;
} tree_node;

static inline tree_node tree_get_node(const tree_group *level, int index) {
    const tree_group *group = &level[index / TREE_FANOUT];
    int child = index % TREE_FANOUT;
    return (tree_node){{group->min_x[child], group->min_z[child]},
                       {group->max_x[child], group->max_z[child]},
                       group->min_team[child],
                       group->max_team[child],
                       group->max_radius[child]};
}

static inline tree_node tree_join(tree_node a, tree_node b) {
    map_box box = crowd_box_join((map_box){a.min, a.max}, (map_box){b.min, b.max});
    return (tree_node){box.min, box.max, a.min_team < b.min_team ? a.min_team : b.min_team,
                       a.max_team > b.max_team ? a.max_team : b.max_team,
                       a.max_radius > b.max_radius ? a.max_radius : b.max_radius};
}

static const tree_node no_node = {
    {INFINITY, INFINITY}, {-INFINITY, -INFINITY}, INT32_MAX, INT32_MIN, 0};

static inline void tree_put_node(tree_group *groups, int index, tree_node node) {
    tree_group *group = &groups[index / TREE_FANOUT];
    int child = index % TREE_FANOUT;
    group->min_x[child] = node.min.x;
    group->min_z[child] = node.min.y;
    group->max_x[child] = node.max.x;
    group->max_z[child] = node.max.y;
    group->min_team[child] = node.min_team;
    group->max_team[child] = node.max_team;
    group->max_radius[child] = node.max_radius;
}

static inline tree_node tree_of_unit(const ty_crowd_view *units, int index) {
    ty_vec2 position = {units->x[index], units->z[index]};
    return (tree_node){position, position, units->teams[index], units->teams[index],
                       units->radius[index]};
}

/// `ids` holds the sorted units' indices in the view, and gets their handles' in their place.
static void tree_fill_leaves(unit_tree *tree, ty_crowd_view units, int leaves) {
    for (int place = units.count; place < leaves * TREE_LEAF; place++) {
        tree->ids[place] = tree->ids[units.count - 1];
    }
    for (int leaf = 0; leaf < leaves; leaf++) {
        tree_node bounds = no_node;
        for (int place = leaf * TREE_LEAF; place < (leaf + 1) * TREE_LEAF; place++) {
            tree_node unit = tree_of_unit(&units, tree->ids[place]);
            bounds = tree_join(bounds, unit);
            tree->x[place] = unit.min.x;
            tree->z[place] = unit.min.y;
            tree->teams[place] = unit.min_team;
            tree->ids[place] = (int32_t)units.ids[tree->ids[place]];
        }
        tree_put_node(tree->levels[0], leaf, bounds);
    }
}

static void tree_fill_parents(unit_tree *tree, int nodes) {
    for (tree->top = 0;; tree->top++) {
        tree_group *level = tree->levels[tree->top];
        int groups = ty_divide_up(nodes, TREE_FANOUT);
        for (int index = nodes; index < groups * TREE_FANOUT; index++) {
            tree_put_node(level, index, no_node);
        }
        if (groups == 1) {
            return;
        }
        TY_ASSERT(tree->top + 1 < TREE_MAX_LEVELS);
        tree->levels[tree->top + 1] = level + groups;
        for (int group = 0; group < groups; group++) {
            tree_node bounds = no_node;
            for (int child = 0; child < TREE_FANOUT; child++) {
                bounds = tree_join(bounds, tree_get_node(level, group * TREE_FANOUT + child));
            }
            tree_put_node(level + groups, group, bounds);
        }
        nodes = groups;
    }
}

const unit_tree *ty_crowd_tree(ty_crowd *crowd) {
    unit_tree *tree = &crowd->tree;
    if (crowd->run.tree_built) {
        return tree;
    }
    ty_crowd_view units = ty_crowd_units(crowd);
    TY_ASSERT(units.count > 0);
    // The sort works in the arrays that its result then fills.
    int32_t *const keys[] = {(int32_t *)(void *)tree->x, (int32_t *)(void *)tree->z};
    TY_WIDE_PICK(ty_tree_kernels, crowd->def.max_lanes)->make_keys(units, keys[0]);
    tree_sort(keys, (int32_t *const[]){tree->teams, tree->ids}, units.count);
    int leaves = ty_divide_up(units.count, TREE_LEAF);
    tree_fill_leaves(tree, units, leaves);
    tree_fill_parents(tree, leaves);
    tree->count = units.count;
    crowd->run.tree_built = true;
    crowd->run.stale_states = crowd->count;
    return tree;
}
