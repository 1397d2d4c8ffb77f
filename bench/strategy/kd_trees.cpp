// A k-d tree of two fixed dimensions for each team, built afresh on every call.
#include "bench/strategy/kd_trees.h"

#include <array>
#include <nanoflann.hpp>

namespace {

struct team_points {
    std::vector<std::array<float, 2>> points;
    std::vector<uint32_t> ids;

    size_t kdtree_get_point_count() const {
        return points.size();
    }
    float kdtree_get_pt(size_t index, size_t axis) const {
        return points[index][axis];
    }
    template <class Box> bool kdtree_get_bbox(Box &) const {
        return false;
    }
};

using kd_tree =
    nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, team_points>,
                                        team_points, 2, uint32_t>;

} // namespace

void kd_nearest_enemies(ty_crowd_view units, int leaf_size, float *distances) {
    static team_points teams[2];
    for (team_points &team : teams) {
        team.points.clear();
        team.ids.clear();
    }
    for (int i = 0; i < units.count; i++) {
        teams[units.teams[i]].points.push_back({units.x[i], units.z[i]});
        teams[units.teams[i]].ids.push_back(units.ids[i]);
    }
    const nanoflann::KDTreeSingleIndexAdaptorParams leaves(static_cast<size_t>(leaf_size));
    const kd_tree first(2, teams[0], leaves), second(2, teams[1], leaves);
    const kd_tree *trees[] = {&first, &second};
    for (int team = 0; team < 2; team++) {
        for (uint32_t i : trees[team]->vAcc) {
            uint32_t nearest = 0;
            float square = 0;
            trees[1 - team]->knnSearch(teams[team].points[i].data(), 1, &nearest, &square);
            distances[teams[team].ids[i]] = std::sqrt(square);
        }
    }
}
