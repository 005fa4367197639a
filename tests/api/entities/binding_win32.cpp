// How a binding begins and ends.
#include <cstring>

#include "api/entities/scene.hpp"

namespace stand_in {

TEST_CASE("Binding an entity again takes it from its former body", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int former = Scene::bodyAt(entity, {1, 2, 3});
    const int latter = Scene::bodyAt(entity, {-3, 0, 1});
    phBodySetEntity(latter, entity);
    CHECK(phBodyGetEntity(former) == 0);
    CHECK(phBodyGetEntity(latter) == entity);

    Scene::step();
    phBodySetPos(former, 50, 50, 50);
    phBodyDestroy(former);
    scene.checkFollows(entity, latter);

    scene.host.freeEntity(entity);
    CHECK(phBodyGetEntity(latter) == 0);
    CHECK(std::string(phGetError()).empty());
}

TEST_CASE("An entity that is let go stays where it is, as it was before binding", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    CHECK(Host::behavesAsItsClass(entity));

    SECTION("by 0") {
        phBodySetEntity(body, 0);
        CHECK(phBodyGetEntity(body) == 0);
        CHECK(std::string(phGetError()).empty());
    }
    SECTION("for another entity") {
        phBodySetEntity(body, scene.host.create());
    }
    SECTION("for a value that is no entity") {
        phBodySetEntity(body, 7);
    }
    SECTION("with its body") {
        phBodyDestroy(body);
    }
    SECTION("with the world") {
        phWorldDestroy();
    }
    SECTION("with a world that is replaced") {
        phWorldCreate(0);
    }
    Scene::step();
    scene.checkPose(entity, {1, 2, 3}, turned(10, 20, 30));
    CHECK(Host::hasOwnVtable(entity));
}

TEST_CASE("Freeing an entity, its parent or the 3D world unbinds it", "[entity]") {
    Scene scene;
    const int parent = scene.host.create();
    const int entity = scene.host.create(parent);
    const int body = Scene::bodyAt(entity, {1, 2, 3});

    SECTION("the entity") {
        scene.host.freeEntity(entity);
        CHECK(scene.host.living() == 1);
    }
    SECTION("its parent, which is bound too") {
        const int parentBody = Scene::bodyAt(parent, {0, 0, 0});
        scene.host.freeEntity(parent);
        CHECK(phBodyGetEntity(parentBody) == 0);
        CHECK(scene.host.living() == 0);
    }
    SECTION("the 3D world") {
        scene.host.clearWorld();
        CHECK(scene.host.living() == 0);
    }
    CHECK(phBodyGetEntity(body) == 0);
    Scene::step();
    phBodySetPos(body, 0, 0, 0);
    phBodyDestroy(body);
    CHECK(std::string(phGetError()).empty());
}

TEST_CASE("A new entity at a freed one's address is not taken for it", "[entity]") {
    Scene scene;
    const int freed = scene.host.create();
    const int body = Scene::bodyAt(freed, {1, 2, 3});
    scene.host.freeEntity(freed);
    const int entity = scene.host.create();
    REQUIRE(entity == freed);

    Scene::step();
    scene.checkPose(entity, Vec3::Zero(), Quat::Identity());
    phBodySetEntity(body, entity);
    scene.checkFollows(entity, body);
}

TEST_CASE("The world can end after a bound entity's memory has gone", "[entity]") {
    Scene scene;
    const int lost = scene.host.create();
    const int kept = scene.host.create();
    Scene::bodyAt(lost, {1, 2, 3});
    Scene::bodyAt(kept, {1, 2, 3});
    scene.host.unmap(lost);
    phWorldDestroy();
    CHECK(Host::hasOwnVtable(kept));
}

TEST_CASE("A freed entity's handle is reported", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    scene.host.freeEntity(entity);
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    Scene::step();
    CHECK(phBodyGetEntity(body) == entity);
    CHECK_THAT(phGetError(), Catch::Contains("phBodySetEntity"));
}

TEST_CASE("Memory that is wrong for an entity in any one field is reported and never written", "[entity]") {
    Scene scene;
    const int parent = scene.host.create();
    const int entity = scene.host.create(parent);
    const int stranger = scene.host.create();
    const int flags = scene.host.flagsOffset();
    constexpr int notANumber = 0x7FC00000;
    static const int dataInImage = 0;
    const std::array<std::pair<int, int>, 15> flaws{{
        {0, 0},                                    // no vtable
        {0, stranger},                             // one in the heap
        {0, reinterpret_cast<int>(&dataInImage)},  // one that leads to no code
        {4, stranger},                             // links that do not point back
        {8, stranger},
        {12, stranger},
        {16, stranger},
        {20, stranger},
        {12, 64},          // a link to nowhere
        {24, 0x0102},      // visible is no bool
        {flags - 8, 999},  // the name is longer than its room
        {flags, 4},
        {flags + 4, 0x40000000},  // a quaternion of length 2
        {flags + 20, notANumber},
        {flags + 40, notANumber},
    }};

    const Host::Bytes sound = Host::bytes(entity);
    for (const auto& flaw : flaws) {
        CAPTURE(flaw.first, flaw.second);
        std::memcpy(&Host::bytes(entity)[flaw.first], &flaw.second, 4);
        const Host::Bytes flawed = Host::bytes(entity);
        const int body = Scene::bodyAt(entity, {1, 2, 3});
        CHECK_THAT(phGetError(), Catch::Contains("phBodySetEntity"));
        CHECK(phBodyGetEntity(body) == entity);
        Scene::step();
        CHECK(Host::bytes(entity) == flawed);
        Host::bytes(entity) = sound;
    }
}

}  // namespace stand_in
