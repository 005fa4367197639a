// Entities under phWorldUpdate and snapshots.
#include "api/entities/scene.hpp"

namespace stand_in {

TEST_CASE("An update draws entities between steps, and a step puts them back on their bodies", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int body = phBodyCreateNull(1);
    phBodySetDamping(body, 0, 0);
    phBodySetVel(body, 6, 0, 0);
    phBodySetOmega(body, 0, -3, 0);
    phBodySetEntity(body, entity);
    phWorldUpdate(1.0F / 60);
    for (int frame = 1; frame <= 30; ++frame) {
        phWorldUpdate(0.005F);
        const float time = 0.005F * static_cast<float>(frame);
        scene.checkPose(entity, {6 * time, 0, 0}, turned(0, 3 * time * 180 / std::numbers::pi_v<float>, 0),
                        1e-3F);
    }
    SECTION("by a step") {
        Scene::step();
    }
    SECTION("once the body is still") {
        phBodySetSleep(body, 1);
        phWorldUpdate(0.001F);
    }
    scene.checkFollows(entity, body);
}

TEST_CASE("A body that a snapshot brings back has its entity, unless that is gone", "[entity]") {
    Scene scene;
    const std::array entities{scene.host.create(), scene.host.create(), scene.host.create()};
    const std::array bodies{Scene::bodyAt(entities[0], {1, 2, 3}), Scene::bodyAt(entities[1], {4, 5, 6}),
                            Scene::bodyAt(entities[2], {7, 8, 9})};
    const int snapshot = phSnapshotCreate();
    Scene::step(10);
    for (const int body : bodies) phBodyDestroy(body);
    scene.host.freeEntity(entities[1]);
    const int successor = scene.host.create();
    Scene::bodyAt(entities[2], {0, 0, 0});

    REQUIRE(phSnapshotRestore(snapshot) == 1);
    CHECK(phBodyGetEntity(bodies[0]) == entities[0]);
    CHECK(phBodyGetEntity(bodies[1]) == 0);
    CHECK(phBodyGetEntity(bodies[2]) == 0);
    scene.checkPose(entities[0], {1, 2, 3}, turned(10, 20, 30));
    Scene::step(10);
    scene.checkFollows(entities[0], bodies[0]);
    scene.checkPose(successor, {0, 0, 0}, Quat::Identity());

    phBodyDestroy(bodies[0]);
    SECTION("and the snapshot is freed") {
        phSnapshotFree(snapshot);
    }
    SECTION("and the world ends") {
        phWorldDestroy();
    }
    CHECK(Host::behavesAsItsClass(entities[0]));
    scene.host.freeEntity(entities[0]);
}

}  // namespace stand_in
