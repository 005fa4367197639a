#include "scenes/stage.hpp"

namespace nwphx::test {
namespace {

struct Specimen {
    const char* name;
    std::function<int(float scale, float mass)> create;
    std::vector<float> restingHeights;  ///< of its origin, in each pose that it can balance in, at scale 1
};

int createHull(float scale, float mass) {
    std::vector<float> corners;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-0.6F, 0.6F}) {
            for (int i = 0; i < 3; ++i) corners.push_back(i == axis ? side * scale : 0);
        }
    }
    return phBodyCreateHull(corners.data(), 6, mass);
}

int createCompound(float scale, float mass) {
    phBodyCompoundBegin();
    for (const float left : {-0.7F, 0.2F}) {
        const Vec3 low(left, -0.25F, -0.25F);
        phBodyCompoundAddHull(boxCorners(low * scale, (low + Vec3::Constant(0.5F)) * scale).data(), 8);
    }
    return phBodyCompoundEnd(mass);
}

const std::vector<Specimen>& specimens() {
    // A cone's origin is at mid-height: r h / (2 slant) from its side. An octahedron's is a / sqrt 3 from a
    // face.
    static const std::vector<Specimen> all{
        {"box",
         [](float s, float m) { return phBodyCreateBox(s, 0.6F * s, 0.8F * s, m); },
         {0.3F, 0.4F, 0.5F}},
        {"sphere",
         [](float s, float m) { return phBodyCreateSphere(0.5F * s, 0.5F * s, 0.5F * s, m); },
         {0.5F}},
        {"ellipsoid",
         [](float s, float m) { return phBodyCreateSphere(0.7F * s, 0.3F * s, 0.5F * s, m); },
         {0.3F}},
        {"cylinder", [](float s, float m) { return phBodyCreateCyl(0.4F * s, s, m); }, {0.4F, 0.5F}},
        {"cone", [](float s, float m) { return phBodyCreateCone(0.6F * s, 0.8F * s, m); }, {0.24F, 0.4F}},
        {"capsule",
         [](float s, float m) { return phBodyCreateCapsule(0.3F * s, 1.2F * s, m); },
         {0.3F, 0.6F}},
        {"hull", createHull, {0.34641F, 0.6F}},
        {"compound", createCompound, {0.25F, 0.7F}},
    };
    return all;
}

void checkComesToRest(int body, const Specimen& specimen, float scale) {
    // What rolls is stopped by damping alone, which takes 8 s for each factor of e.
    CHECK(stepUntilAsleep(body, 4000));
    const float height = phBodyGetY(body) / scale;
    const auto miss = [&](float resting) { return std::abs(height - resting); };
    CHECK(height == about(std::ranges::min(specimen.restingHeights, {}, miss), 0.002));
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "Each shape dropped on each ground rests at the right height and falls asleep") {
    const Ground ground = GENERATE(from_range(allGrounds));
    const Specimen& specimen = specimens()[GENERATE(range(0, 8))];
    const bool tilted = GENERATE(false, true);
    CAPTURE(nameOf(ground), specimen.name, tilted);

    makeGround(ground, 40, 2);
    const int body = at({0.3F, 1.5F, 0.1F}, specimen.create(1, 1));
    if (tilted) phBodySetRot(body, 25, 40, 65);
    checkComesToRest(body, specimen, 1);
}

TEST_CASE_METHOD(FloorWorld, "Small, large, light and heavy bodies settle and sleep alike") {
    const auto [scale, mass] =
        GENERATE(table<float, float>({{0.02F, 0.01F}, {0.02F, 10000}, {50, 0.01F}, {50, 10000}}));
    const Specimen& specimen = specimens()[GENERATE(range(0, 8))];
    CAPTURE(specimen.name, scale, mass);

    const int body = at({0, scale, 0}, specimen.create(scale, mass));
    phBodySetRot(body, 10, 40, 15);
    phBodySetDamping(body, 0.3F, 0.3F);
    checkComesToRest(body, specimen, scale);
}

TEST_CASE_METHOD(FloorWorld, "Each shape dropped on each other shape stays out of it") {
    const Specimen& lower = specimens()[GENERATE(range(0, 8))];
    const Specimen& upper = specimens()[GENERATE(range(0, 8))];
    CAPTURE(lower.name, upper.name);

    const int base = at({0, 1, 0}, lower.create(1, 0));
    const int body = at({0.25F, 3, 0.05F}, upper.create(1, 1));
    bool touched = false;
    float nearest = infinity;
    run(1, [&] {
        touched = touched || phBodyIsCollidedWith(body, base) == 1;
        nearest = std::min(nearest, (position(body) - position(base)).norm());
    });
    CHECK(touched);
    CHECK(nearest > lower.restingHeights.front() + upper.restingHeights.front() - 0.01F);
}

TEST_CASE_METHOD(EmptyWorld, "A heap of every shape in a pit comes to rest and falls asleep") {
    makeGround(Ground::Plane);
    for (const float side : {-2.5F, 2.5F}) {
        at({side, 5, 0}, phBodyCreateBox(1, 10, 6, 0));
        at({0, 5, side}, phBodyCreateBox(6, 10, 1, 0));
    }
    Dice dice;
    std::vector<int> heap;
    for (int i = 0; i < 32; ++i) {
        const int layer = i / 4;
        const Vec3 place(i % 2 == 0 ? -1 : 1, 1 + 1.5F * static_cast<float>(layer), i % 4 < 2 ? -1 : 1);
        heap.push_back(at(place, specimens()[(i + layer) % 8].create(1, 1)));
        const Vec3 turn{dice(), dice(), dice()};
        phBodySetRot(heap.back(), 90 * turn.x(), 180 * turn.y(), 180 * turn.z());
    }
    for (const int body : heap) {
        CHECK(stepUntilAsleep(body, 3600));
        CHECK(phBodyGetY(body) > 0.23F);
    }
}

TEST_CASE_METHOD(SpaceWorld, "Ten cubes created at one spot ease apart and keep no speed") {
    std::vector<int> cubes(10);
    for (int& cube : cubes) cube = lively(cubeAt({0, 0, 0}));
    float fastest = 0;
    run(20, [&] {
        for (const int cube : cubes) fastest = std::max({fastest, velocity(cube).norm(), omega(cube).norm()});
    });
    CHECK(fastest < 0.005F);
    for (const int a : cubes) {
        for (const int b : cubes) {
            if (a < b) CHECK((position(a) - position(b)).norm() > 0.99F);
        }
    }
}

TEST_CASE_METHOD(SpaceWorld, "Cubes created at one spot and moved apart before the first step feel nothing") {
    std::vector<int> cubes(10);
    for (int& cube : cubes) cube = cubeAt({0, 0, 0});
    const auto placeOf = [](int i) { return Vec3(1.5F * static_cast<float>(i), 0, 0); };
    for (int i = 0; i < 10; ++i) at(placeOf(i), cubes[i]);
    step(10);
    for (int i = 0; i < 10; ++i) CHECK_THAT(position(cubes[i]), IsNear(placeOf(i), 0));
}

}  // namespace nwphx::test
