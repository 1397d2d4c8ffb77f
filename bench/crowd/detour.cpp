// DetourCrowd on a navigation mesh of one square, with adaptive sampling at 7/3/3 and a range of
// 3 m. Agents are given velocities rather than targets, which spares it all path finding.
#include "bench/crowd/detour.h"

#include "bench/support/bench.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <cmath>
#include <vector>

struct detour_crowd {
    dtNavMesh mesh;
    dtCrowd agents;
    const ty_vec2 *slots;
    std::vector<float> x, z, radius;
};

static void make_ground(dtNavMesh *mesh) {
    const unsigned short side = 1000, none = 0xffff, walkable = 1;
    const unsigned short vertices[] = {0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
    const unsigned short polygon[] = {0, 1, 2, 3, none, none, none, none};
    const unsigned char area = 0;
    dtNavMeshCreateParams ground = {};
    ground.verts = vertices;
    ground.vertCount = ground.nvp = 4;
    ground.polys = polygon;
    ground.polyFlags = &walkable;
    ground.polyAreas = &area;
    ground.polyCount = 1;
    ground.bmin[0] = ground.bmin[2] = -side / 2.0f;
    ground.bmax[0] = ground.bmax[2] = side / 2.0f;
    ground.bmax[1] = ground.cs = ground.ch = ground.walkableClimb = 1;
    ground.walkableHeight = 2;
    unsigned char *data;
    int size;
    bench_require(dtCreateNavMeshData(&ground, &data, &size) &&
                      dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)),
                  "Detour refused the navigation mesh");
}

static void add_agent(detour_crowd *crowd, const ty_unit_def &unit) {
    dtCrowdAgentParams agent = {};
    agent.radius = unit.radius;
    agent.height = 2;
    agent.maxSpeed = unit.speed;
    agent.maxAcceleration = 20;
    agent.collisionQueryRange = agent.pathOptimizationRange = 3;
    agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    const float position[] = {unit.position.x, 0, unit.position.y};
    int index = crowd->agents.addAgent(position, &agent);
    bench_require(index >= 0 && crowd->agents.getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING,
                  "Detour refused an agent");
    crowd->radius.push_back(unit.radius);
}

detour_crowd *detour_create(const ty_unit_def *units, const ty_vec2 *slots, int count) {
    detour_crowd *crowd = new detour_crowd;
    crowd->slots = slots;
    make_ground(&crowd->mesh);
    bench_require(crowd->agents.init(count, units[0].radius, &crowd->mesh), "Detour has no memory");
    dtObstacleAvoidanceParams sampling = *crowd->agents.getObstacleAvoidanceParams(0);
    sampling.adaptiveDivs = 7;
    sampling.adaptiveRings = sampling.adaptiveDepth = 3;
    crowd->agents.setObstacleAvoidanceParams(0, &sampling);
    for (int i = 0; i < count; i++) {
        add_agent(crowd, units[i]);
    }
    return crowd;
}

void detour_destroy(detour_crowd *crowd) {
    delete crowd;
}

void detour_step(detour_crowd *crowd, float dt) {
    for (int i = 0; i < crowd->agents.getAgentCount(); i++) {
        // As with a target, an agent slows down over its last body's width.
        const dtCrowdAgent *agent = crowd->agents.getAgent(i);
        float x = crowd->slots[i].x - agent->npos[0], z = crowd->slots[i].y - agent->npos[2];
        float scale =
            agent->params.maxSpeed / std::max(std::sqrt(x * x + z * z), 2 * agent->params.radius);
        const float velocity[] = {x * scale, 0, z * scale};
        crowd->agents.requestMoveVelocity(i, velocity);
    }
    crowd->agents.update(dt, nullptr);
}

ty_crowd_view detour_units(detour_crowd *crowd) {
    crowd->x.clear();
    crowd->z.clear();
    for (int i = 0; i < crowd->agents.getAgentCount(); i++) {
        crowd->x.push_back(crowd->agents.getAgent(i)->npos[0]);
        crowd->z.push_back(crowd->agents.getAgent(i)->npos[2]);
    }
    ty_crowd_view view = {};
    view.count = crowd->agents.getAgentCount();
    view.x = crowd->x.data();
    view.z = crowd->z.data();
    view.radius = crowd->radius.data();
    return view;
}
