// What is written to a bound entity, and when.
#include <cstring>

#include "api/entities/scene.hpp"

namespace stand_in {

TEST_CASE("An entity has its body's pose after each step and keeps its scale", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    scene.host.place(entity, {9, 9, 9}, Quat::Identity(), {2, 3, 4});
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    CHECK(phBodyGetEntity(body) == entity);
    CHECK((entity < 0) == (scene.build == Build::Msvc2017));

    for (int i = 0; i < 5; ++i) {
        Scene::step();
        scene.checkFollows(entity, body);
    }
    CHECK(scene.host.scale(entity) == Vec3(2, 3, 4));
    CHECK(std::string(phGetError()).empty());
}

TEST_CASE("Only flags, rotation and position are written, the rotation as Blitz stores it", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    Host::Bytes expected = Host::bytes(entity);
    Scene::bodyAt(entity, {1, 2, 3});

    const int flags = scene.host.flagsOffset();
    std::array<float, 4> stored{};
    std::memcpy(stored.data(), &Host::bytes(entity)[flags + 4], sizeof stored);
    CHECK(std::abs(
              Eigen::Vector4f(stored.data()).dot(Eigen::Vector4f(0.9437F, -0.03813F, 0.1893F, -0.2685F))) ==
          Approx(1).margin(1e-4));

    std::memcpy(expected.data(), Host::bytes(entity).data(), 4);
    std::memcpy(&expected[flags], &Host::bytes(entity)[flags], 32);
    CHECK(Host::bytes(entity) == expected);
}

TEST_CASE("An entity follows in world space under turned, scaled and mirrored parents", "[entity]") {
    Scene scene;
    const float mirror = GENERATE(1.0F, -1.0F);
    const int grandparent = scene.host.create();
    const int parent = scene.host.create(grandparent);
    const int entity = scene.host.create(parent);
    scene.host.place(grandparent, {5, -1, 2}, turned(40, -70, 15), {2 * mirror, 0.5F, 3});
    scene.host.place(parent, {-1, 2, 1}, turned(-20, 130, 80), {0.7F, 2, 1.5F});
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    scene.checkFollows(entity, body);

    scene.host.place(grandparent, {0, 4, 0}, turned(5, 6, 7), {1, 2, mirror});
    Scene::step();
    scene.checkFollows(entity, body);
}

TEST_CASE("Under a flattened parent an entity follows along the axes that are left", "[entity]") {
    Scene scene;
    const int parent = scene.host.create();
    const int entity = scene.host.create(parent);
    scene.host.place(parent, {0, 7, 0}, Quat::Identity(), {2, 0, 2});
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    scene.checkPose(entity, {1, 7, 3}, Scene::rotationOf(body));

    const float hopeless = GENERATE(1e-42F, std::numeric_limits<float>::quiet_NaN());
    scene.host.place(parent, {0, 7, 0}, Quat::Identity(), Vec3::Constant(hopeless));
    Scene::step();
    CHECK(scene.host.localPosition(entity).allFinite());
}

TEST_CASE("An entity follows after it is given another parent", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int movingParent = scene.host.create();
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    Scene::bodyAt(movingParent, {-4, 1, 0});
    for (const int parent : {movingParent, 0}) {
        scene.host.setParent(entity, parent);
        Scene::step();
        scene.checkFollows(entity, body);
    }
}

TEST_CASE("Children and grandchildren go with a bound entity", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int elder = scene.host.create(entity);
    const int grandchild = scene.host.create(elder);
    const int younger = scene.host.create(entity);
    scene.host.place(elder, {1, 0, 0});
    scene.host.place(grandchild, {0, 1, 0});
    scene.host.place(younger, {0, 0, 1});
    const int body = Scene::bodyAt(entity, {1, 2, 3});

    for (int i = 0; i < 2; ++i) {
        Scene::step();
        const Quat rotation = Scene::rotationOf(body);
        scene.checkPose(grandchild, Scene::positionOf(body) + rotation * Vec3(1, 1, 0), rotation);
        scene.checkPose(younger, Scene::positionOf(body) + rotation * Vec3(0, 0, 1), rotation);
    }
}

TEST_CASE("Bones follow in whatever order their bodies were made", "[entity]") {
    Scene scene;
    std::array<int, 4> bones{};
    bones[0] = scene.host.create();
    bones[1] = scene.host.create(scene.host.create(bones[0]));
    bones[2] = scene.host.create(bones[1]);
    bones[3] = scene.host.create(bones[0]);
    scene.host.place(bones[0], Vec3::Zero(), Quat::Identity(), {0.5F, 2, 1});

    std::array<int, 4> order{0, 1, 2, 3};
    do {
        std::array<int, 4> bodies{};
        for (const int i : order) bodies[i] = Scene::bodyAt(bones[i], Vec3(1, -1, 2) * static_cast<float>(i));
        Scene::step();
        for (const int i : order) scene.checkFollows(bones[i], bodies[i]);
        phWorldCreate(0);
    } while (std::next_permutation(order.begin(), order.end()));
}

TEST_CASE("A chain of a thousand bones follows", "[entity]") {
    Scene scene;
    std::vector<int> bones{scene.host.create()};
    while (bones.size() < 1000) bones.push_back(scene.host.create(bones.back()));
    std::vector<int> bodies(bones.size());
    for (std::size_t i = bones.size(); i-- > 0;) {
        bodies[i] = Scene::bodyAt(0, {static_cast<float>(i % 7), static_cast<float>(i % 5), 0});
        phBodySetEntity(bodies[i], bones[i]);
    }
    Scene::step();
    for (std::size_t i = 0; i < bones.size(); i += 111) scene.checkFollows(bones[i], bodies[i], 2e-3F);
}

TEST_CASE("A ring of parents does not hang a step", "[entity]") {
    Scene scene;
    const int upper = scene.host.create();
    const int lower = scene.host.create(upper);
    const int leaf = scene.host.create(lower);
    const int upperBody = Scene::bodyAt(upper, {1, 2, 3});
    const int leafBody = Scene::bodyAt(leaf, {3, 2, 1});

    scene.host.setParent(upper, lower);
    Scene::step();
    phBodySetPos(upperBody, 0, 0, 0);
    phBodySetPos(leafBody, 1, 1, 1);
    scene.host.setParent(upper, 0);
    Scene::step();
    scene.checkFollows(leaf, leafBody);
}

TEST_CASE("Binding and placing write only what has been set or simulated", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const Vec3 position(4, 5, 6);
    const Quat rotation = turned(-30, 100, 45);
    scene.host.place(entity, position, rotation);
    const int body = phBodyCreateNull(1);
    const bool bindFirst = GENERATE(true, false);
    if (bindFirst) phBodySetEntity(body, entity);
    const auto check = [&](const Vec3& expectedPosition, const Quat& expectedRotation) {
        if (!bindFirst) phBodySetEntity(body, entity);
        scene.checkPose(entity, expectedPosition, expectedRotation);
    };

    SECTION("nothing") {
        check(position, rotation);
    }
    SECTION("a position, even the one that the body had") {
        phBodySetPos(body, 0, 0, 0);
        check(Vec3::Zero(), rotation);
    }
    SECTION("a rotation") {
        phBodySetRot(body, 10, 20, 30);
        check(position, turned(10, 20, 30));
    }
    SECTION("a step") {
        Scene::step();
        check(Vec3::Zero(), Quat::Identity());
    }
}

TEST_CASE("Placing a simulated body writes only that half of its pose", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    const int body = Scene::bodyAt(entity, {1, 2, 3});
    Scene::step();

    scene.host.place(entity, {4, 5, 6}, turned(1, 2, 3));
    phBodySetPos(body, 7, 8, 9);
    scene.checkPose(entity, {7, 8, 9}, turned(1, 2, 3));

    scene.host.place(entity, {4, 5, 6});
    phBodySetRot(body, 50, 60, 70);
    scene.checkPose(entity, {4, 5, 6}, turned(50, 60, 70));
}

TEST_CASE("A new body inherits nothing from a destroyed one", "[entity]") {
    Scene scene;
    const int entity = scene.host.create();
    phBodyDestroy(Scene::bodyAt(entity, {1, 2, 3}));
    const int body = phBodyCreateNull(1);
    CHECK(phBodyGetEntity(body) == 0);
    phBodySetEntity(body, entity);
    scene.checkPose(entity, {1, 2, 3}, turned(10, 20, 30));
}

TEST_CASE("A resting body's entity is written only when it is placed or a bound ancestor moves", "[entity]") {
    Scene scene;
    const int ancestor = scene.host.create();
    const int entity = scene.host.create(scene.host.create(ancestor));
    const float mass = GENERATE(0.0F, 1.0F);
    const int body = Scene::bodyAt(entity, {1, 2, 3}, mass);
    if (mass > 0) {
        phBodySetVel(body, 0, 0, 0);
        phBodySetOmega(body, 0, 0, 0);
        Scene::step(30);
        REQUIRE(phBodyGetSleep(body) == 1);
    }
    scene.host.place(entity, {9, 9, 9});
    Scene::step(2);
    scene.checkPose(entity, {9, 9, 9}, Quat::Identity());

    SECTION("placed") {
        phBodySetPos(body, 3, 2, 1);
        scene.checkPose(entity, {3, 2, 1}, Quat::Identity());
    }
    SECTION("an ancestor is placed") {
        Scene::bodyAt(ancestor, {-5, 0, 5}, 0);
        scene.checkFollows(entity, body);
    }
    SECTION("an ancestor is simulated") {
        Scene::bodyAt(ancestor, {-5, 1, 5});
        Scene::step(3);
        scene.checkPose(entity, {1, 2, 3}, turned(10, 20, 30));
    }
}

}  // namespace stand_in
