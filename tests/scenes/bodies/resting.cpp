#include "scenes/specimens.hpp"

namespace nwphx::test {
namespace {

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
        const Vec3 eulerAngles{dice(), dice(), dice()};
        phBodySetRot(heap.back(), 90 * eulerAngles.x(), 180 * eulerAngles.y(), 180 * eulerAngles.z());
    }
    for (const int body : heap) {
        CHECK(stepUntilAsleep(body, 3600));
        CHECK(phBodyGetY(body) > 0.238F);
    }
}

TEST_CASE_METHOD(SpaceWorld, "Ten cubes created at one spot ease apart and keep no speed") {
    std::vector<int> cubes(10);
    for (int& cube : cubes) cube = lively(cubeAt({0, 0, 0}));
    float fastest = 0;
    run(20, [&] {
        for (const int cube : cubes) fastest = std::max({fastest, velocity(cube).norm(), omega(cube).norm()});
    });
    CHECK(fastest < 0.0015F);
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
