// Projectiles as Bullet's rigid bodies: small spheres over a ground plane, filtered so that they
// ignore each other, and with no continuous collision, which would cost Bullet more.
#include "bench/parts/bullet.h"

#include <btBulletDynamicsCommon.h>

#include <deque>

struct bullet_shots {
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSphereShape tip{0.01f};
    btBoxShape slab{btVector3(1000, 1, 1000)};
    btRigidBody ground{0, nullptr, &slab};
    std::deque<btRigidBody> bodies;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

static btVector3 to_bullet(ty_vec3 v) {
    return {v.x, v.y, v.z};
}

bullet_shots *bullet_shots_create(const ty_projectile *shots, int count) {
    const int ground_group = 1;
    const int shot_group = 2;
    auto *set = new bullet_shots;
    set->broadphase.setVelocityPrediction(1);
    set->world.setGravity(btVector3(0, -shots->gravity, 0));
    set->world.setForceUpdateAllAabbs(false);
    set->ground.getWorldTransform().setOrigin(btVector3(0, -1, 0));
    set->world.addRigidBody(&set->ground, ground_group, shot_group);
    for (const ty_projectile *shot = shots; shot < shots + count; shot++) {
        set->bodies.emplace_back(shot->mass, nullptr, &set->tip);
        btRigidBody &body = set->bodies.back();
        body.getWorldTransform().setOrigin(to_bullet(shot->position));
        body.setLinearVelocity(to_bullet(shot->velocity));
        set->world.addRigidBody(&body, shot_group, ground_group);
    }
    return set;
}

void bullet_shots_destroy(bullet_shots *shots) {
    delete shots;
}

void bullet_shots_step(bullet_shots *shots, float dt) {
    shots->world.stepSimulation(dt, 0);
}

ty_vec3 bullet_shots_position(const bullet_shots *shots, int index) {
    const btVector3 &at = shots->bodies[static_cast<size_t>(index)].getCenterOfMassPosition();
    return {at.x(), at.y(), at.z()};
}
