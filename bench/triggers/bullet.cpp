// Enter and exit events from btDbvtBroadphase, with the least work round it: no collision objects,
// no dispatcher, and each pair's state kept in the pair itself. It does not sweep.
#include "bench/triggers/bullet.h"

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>

#include <vector>

namespace {

struct sphere {
    btVector3 centre;
    float radius;
    btBroadphaseProxy *proxy;
};

struct contact_event {
    const sphere *a, *b;
    bool enter;
};

/// Reports an exit for a pair that Bullet drops while it is still marked as touching.
struct pair_cache : btHashedOverlappingPairCache {
    std::vector<contact_event> events;

    void mark(btBroadphasePair &pair, bool touching) {
        if (touching != (pair.m_internalTmpValue != 0)) {
            pair.m_internalTmpValue = touching;
            events.push_back({static_cast<sphere *>(pair.m_pProxy0->m_clientObject),
                              static_cast<sphere *>(pair.m_pProxy1->m_clientObject), touching});
        }
    }

    void *removeOverlappingPair(btBroadphaseProxy *a, btBroadphaseProxy *b,
                                btDispatcher *dispatcher) override {
        if (btBroadphasePair *pair = findPair(a, b)) {
            mark(*pair, false);
        }
        return btHashedOverlappingPairCache::removeOverlappingPair(a, b, dispatcher);
    }
};

btVector3 corner(const sphere &ball, float side) {
    return ball.centre + btVector3(side, side, side) * ball.radius;
}

} // namespace

struct bullet_spheres {
    pair_cache pairs;
    btDbvtBroadphase broadphase{&pairs};
    std::vector<sphere> balls;
};

bullet_spheres *bullet_spheres_create(const ty_vec3 *positions, const float *radii, int count) {
    auto *spheres = new bullet_spheres;
    spheres->broadphase.setVelocityPrediction(1);
    spheres->balls.resize(static_cast<size_t>(count));
    for (sphere &ball : spheres->balls) {
        ball = {btVector3(positions->x, positions->y, positions->z), *radii, nullptr};
        ball.proxy = spheres->broadphase.createProxy(corner(ball, -1), corner(ball, 1),
                                                     SPHERE_SHAPE_PROXYTYPE, &ball, 1, 1, nullptr);
        positions++;
        radii++;
    }
    spheres->broadphase.optimize();
    return spheres;
}

void bullet_spheres_destroy(bullet_spheres *spheres) {
    // destroyProxy would walk every pair for each proxy.
    for (sphere &ball : spheres->balls) {
        btAlignedFree(ball.proxy);
    }
    delete spheres;
}

int bullet_spheres_step(bullet_spheres *spheres, const ty_vec3 *positions, int moving) {
    spheres->pairs.events.clear();
    for (int i = 0; i < moving; i++) {
        sphere &ball = spheres->balls[static_cast<size_t>(i)];
        ball.centre = btVector3(positions[i].x, positions[i].y, positions[i].z);
        spheres->broadphase.setAabb(ball.proxy, corner(ball, -1), corner(ball, 1), nullptr);
    }
    spheres->broadphase.calculateOverlappingPairs(nullptr);
    btBroadphasePairArray &pairs = spheres->pairs.getOverlappingPairArray();
    for (int i = 0; i < pairs.size(); i++) {
        const auto *a = static_cast<sphere *>(pairs[i].m_pProxy0->m_clientObject);
        const auto *b = static_cast<sphere *>(pairs[i].m_pProxy1->m_clientObject);
        float reach = a->radius + b->radius;
        spheres->pairs.mark(pairs[i], a->centre.distance2(b->centre) <= reach * reach);
    }
    int change = 0;
    for (const contact_event &event : spheres->pairs.events) {
        change += event.enter ? 1 : -1;
    }
    return change;
}
