// Bodies between a kinematic body and something else that cannot move.
#include "scenes/stage.hpp"
#include "support/joints.hpp"

namespace nwphx::test {
namespace {

int kinematic(int body) {
    phBodySetKinematic(body, 1);
    return body;
}

/// Moves a kinematic body along a line. Returns the highest speed of the others.
float drive(
    int body, const Vec3& way, float speed, const std::vector<int>& others,
    const std::function<void()>& watch = [] {}) {
    moving(way.normalized() * speed, body);
    float top = 0;
    run(way.norm() / speed, [&] {
        for (const int other : others) top = std::max(top, velocity(other).norm());
        watch();
    });
    moving(Vec3::Zero(), body);
    return top;
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A narrow wedge moves a ball aside at a bounded speed", "[pinches]") {
    const float angle = GENERATE(1.0F, 8.0F, 25.0F, 50.0F);
    const float friction = GENERATE(0.0F, 0.9F);
    const float speed = GENERATE(0.5F, 4.0F);
    CAPTURE(angle, friction, speed);
    phMatSetDefFriction(friction, friction);
    const int ball = ballAt({0, 0.5F, 0});
    const int press =
        kinematic(at({0, 1.2F + 0.5F / std::cos(angle * degree) + 0.5F, 0}, phBodyCreateBox(40, 1, 40, 0)));
    phBodySetRot(press, 0, 0, angle);
    float lowest = infinity;
    const float top =
        drive(press, {0, -1.2F, 0}, speed, {ball}, [&] { lowest = std::min(lowest, phBodyGetY(ball)); });
    CHECK(top < 4 * speed);
    CHECK(lowest > 0.48F);
}

TEST_CASE_METHOD(FloorWorld, "A ram overlaps a row of crates that a wall holds, and they sleep",
                 "[pinches]") {
    const int count = GENERATE(1, 3, 8);
    const float ratio = GENERATE(1.0F, 100.0F);
    CAPTURE(count, ratio);
    phMatSetDefElasticity(0);
    at({-1, 2, 0}, phBodyCreateBox(2, 4, 10, 0));
    std::vector<int> crates(count);
    for (int i = 0; i < count; ++i)
        crates[i] = cubeAt({0.55F + 1.01F * static_cast<float>(i), 0.5F, 0}, i % 2 == 0 ? 1 : ratio);
    const int ram = kinematic(at({static_cast<float>(count) + 2.3F, 1.5F, 0}, phBodyCreateBox(4, 3, 10, 0)));
    CHECK(drive(ram, {-0.7F, 0, 0}, 1, crates) < 2);
    REQUIRE(stepUntilAsleep(crates.front()));
    for (int i = 0; i < count; ++i)
        CHECK_THAT(position(crates[i]), IsNear({0.5F + static_cast<float>(i), 0.5F, 0}, 0.02F));
}

TEST_CASE_METHOD(EmptyWorld, "A lift bears a load that it has brought up against the ceiling", "[pinches]") {
    const int load = cubeAt({0, 0.5F, 0}, GENERATE(0.1F, 1e4F));
    at({0, 2.5F, 0}, phBodyCreateBox(9, 1, 9, 0));
    const int lift = kinematic(at({0, -1, 0}, phBodyCreateBox(4, 2, 4, 0)));
    drive(lift, {0, 1.3F, 0}, 1, {});
    run(2);
    CHECK(phBodyGetY(load) == about(1.5, 0.02));
    drive(lift, {0, -1.3F, 0}, 1, {});
    run(6);
    CHECK(phBodyGetY(load) == about(0.5, 0.02));
}

TEST_CASE_METHOD(FloorWorld, "A blade pushes any crate up a ramp", "[pinches]") {
    const float angle = GENERATE(10.0F, 25.0F, 40.0F);
    const float mass = GENERATE(1.0F, 1e4F);
    CAPTURE(angle, mass);
    const Vec3 slope(std::cos(angle * degree), std::sin(angle * degree), 0);
    phBodySetRot(at(20 * slope + Vec3(slope.y(), -slope.x(), 0), phBodyCreateBox(40, 2, 10, 0)), 0, 0, angle);
    const int crate = cubeAt({-1, 0.5F, 0}, mass);
    const int blade = kinematic(at({-2.1F, 10, 0}, phBodyCreateBox(1, 30, 6, 0)));
    CHECK(drive(blade, {5, 0, 0}, 1, {crate}) < 4);
    CHECK(phBodyGetX(crate) > phBodyGetX(blade) + 0.9F);
}

TEST_CASE_METHOD(FloorWorld, "A kinematic body works a lever, which is no pinch", "[pinches]") {
    const int plank = at({0, 1, 0}, phBodyCreateBox(6, 0.1F, 1, 5));
    const int joint = hinge({0, 1, 0}, Vec3::UnitZ(), plank, 0);
    phJointHingeSetLimit(joint, -15, 15);
    const int load = at({-2, 1.3F, 0}, phBodyCreateBox(0.5F, 0.5F, 0.5F, 500));
    run(2);
    const int finger = kinematic(ballAt({1, 2, 0}, 0.3F, 0));
    drive(finger, {0, -0.65F, 0}, 0.5F, {});
    CHECK(phBodyGetY(load) == about(1.3, 0.03));

    // At its stop it is one.
    CHECK(drive(finger, {0, -0.45F, 0}, 0.5F, {plank, load}) < 2);
    CHECK(std::abs(phJointHingeGetAngle(joint)) == about(15, 0.5));
}

}  // namespace nwphx::test
