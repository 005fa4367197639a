// Contact manifolds feed no energy to what rests on them, so it falls asleep.
#include "laws/faults/makers.hpp"
#include "support/dice.hpp"

namespace nwphx::test {
namespace {

constexpr int halfMinute = 1800;

/// A standing figure of eleven bodies, with its feet at `feet`. The pelvis comes first.
std::vector<int> standingFigure(const Vec3& feet) {
    const auto socket = [&](const Vec3& point, int limb, int trunk) {
        phJointBallSetLimit(ballJoint(feet + point, limb, trunk), 0, 1, 0, 45, 20);
    };
    const int pelvis = boxAt(feet + Vec3(0, 1, 0), {0.3F, 0.2F, 0.2F}, 12);
    const int chest = boxAt(feet + Vec3(0, 1.32F, 0), {0.32F, 0.4F, 0.2F}, 22);
    const int head = ballAt(feet + Vec3(0, 1.66F, 0), 0.11F, 5);
    socket({0, 1.11F, 0}, chest, pelvis);
    socket({0, 1.54F, 0}, head, chest);
    std::vector<int> bodies{pelvis, chest, head};
    for (const float side : {-1.0F, 1.0F}) {
        const float hip = 0.09F * side;
        const float shoulder = 0.23F * side;
        const int thigh = capsuleAt(feet + Vec3(hip, 0.68F, 0), 0.07F, 0.44F, 8);
        const int shin = capsuleAt(feet + Vec3(hip, 0.24F, 0), 0.055F, 0.44F, 4);
        const int arm = capsuleAt(feet + Vec3(shoulder, 1.35F, 0), 0.045F, 0.3F, 2);
        const int forearm = capsuleAt(feet + Vec3(shoulder, 1.03F, 0), 0.04F, 0.34F, 1.5F);
        socket({hip, 0.9F, 0}, thigh, pelvis);
        phJointHingeSetLimit(hinge(feet + Vec3(hip, 0.46F, 0), Vec3::UnitX(), shin, thigh), 0, 130);
        socket({shoulder, 1.5F, 0}, arm, chest);
        phJointHingeSetLimit(hinge(feet + Vec3(shoulder, 1.2F, 0), Vec3::UnitX(), forearm, arm), -130, 0);
        bodies.insert(bodies.end(), {thigh, shin, arm, forearm});
    }
    return bodies;
}

int makeTable() {
    std::vector<int> parts{boxAt({0, 0.35F, 0}, {0.8F, 0.05F, 0.7F}, 1)};
    for (const float z : {-0.3F, 0.3F}) {
        for (const float x : {-0.35F, 0.35F}) parts.push_back(boxAt({x, 0, z}, {0.05F, 0.7F, 0.05F}, 1));
    }
    return compoundOf(parts, 10);
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A capsule that leans from a ball joint to the floor does not spin up", "") {
    constexpr float nudge = 0.1F;
    const Vec3 along(std::cos(20 * degree), std::sin(20 * degree), 0);
    const Vec3 foot(0, 0.04F, 0);
    const int capsule = rotated({0, 0, -70}, capsuleAt(foot + 0.13F * along, 0.04F, 0.34F, 1.5F));
    ballJoint(foot + 0.3F * along, capsule, 0);
    spinning(nudge * along, capsule);
    step(halfMinute);
    CHECK(omega(capsule).norm() <= nudge);
}

TEST_CASE_METHOD(EmptyWorld, "Ragdolls that fall to the floor are asleep within a minute") {
    Dice dice(1);
    const auto level = [&]() -> Vec3 { return dice.inCube().cast<float>().cwiseProduct(Vec3(1, 0, 1)); };
    int awake = 0;
    // One in eight may still be swinging a limb.
    for (int trial = 0; trial < 8 && awake <= 1; ++trial) {
        phWorldCreate(1);
        const std::vector<int> figure = standingFigure({0, static_cast<float>(dice.between(0.2, 1)), 0});
        const Vec3 shove = 2 * level();
        for (const int body : figure) moving(shove + level(), body);
        if (!stepUntilAsleep(figure[0], 2 * halfMinute)) ++awake;
    }
    CHECK(awake <= 1);
}

TEST_CASE_METHOD(EmptyWorld, "A crate comes to rest on a finely divided swell") {
    for (int trial = 0; trial < 10; ++trial) {
        phWorldCreate(0);
        hillyLevel({0, 0, -2}, 20, 0.5F,
                   [](float x, float z) { return 0.4F * std::sin(0.314F * x) * std::sin(0.628F * z); });
        const Vec3 place(3.6F + 0.7F * (trial % 5), 1, trial < 5 ? 1.9F : 2.27F);
        CAPTURE(trial);
        REQUIRE(stepUntilAsleep(rotated({0, 17.0F * trial, 0}, boxAt(place, {2, 1, 2}, 10)), halfMinute));
    }
}

TEST_CASE_METHOD(EmptyWorld, "A table comes to rest however it falls") {
    Dice dice(1);
    for (int trial = 0; trial < 40; ++trial) {
        phWorldCreate(1);
        const Vec3 tumble = dice.inCube().cast<float>().cwiseProduct(Vec3(90, 180, 180));
        CAPTURE(trial);
        REQUIRE(stepUntilAsleep(rotated(tumble, at({0, 1.5F, 0}, makeTable())), halfMinute));
    }
}

TEST_CASE_METHOD(EmptyWorld, "A stone of many faces comes to rest on a level of small triangles") {
    hillyLevel({-2, 0, -2}, 120, 1.0F / 30, [](float /*x*/, float /*z*/) { return 0.0F; });
    Dice dice(2);
    std::vector<Vec3> corners(60);
    for (Vec3& corner : corners)
        corner = dice.inCube().cast<float>().normalized().cwiseProduct(Vec3(0.1F, 0.07F, 0.08F));
    for (int trial = 0; trial < 4; ++trial) {
        const int stone =
            at({0, 0.3F, 0}, phBodyCreateHull(corners.front().data(), static_cast<int>(corners.size()), 1));
        CAPTURE(trial);
        REQUIRE(stepUntilAsleep(rotated(180 * dice.inCube().cast<float>(), stone), halfMinute / 2));
        phBodyDestroy(stone);
    }
}

TEST_CASE_METHOD(FloorWorld, "A chip that is 1 mm thick comes to rest") {
    CHECK(stepUntilAsleep(boxAt({0, 0.0025F, 0}, {0.02F, 0.001F, 0.018F}, 0.02F), halfMinute));
}

}  // namespace nwphx::test
