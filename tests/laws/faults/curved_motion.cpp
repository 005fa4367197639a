// Collision follows the way that a body really takes within a step: curved, turning, or changed by a motor.
#include "laws/faults/makers.hpp"

namespace nwphx::test {
namespace {

/// In the XZ plane, from +X toward +Z.
Vec3 bearing(float angle) {
    return {std::cos(angle), 0, std::sin(angle)};
}

/// Drives a car along +Z up to `speed`, lets it coast for half a second, and returns its chassis.
int coastingCar(float speed) {
    const int chassis = undamped(boxAt({0, 0.7F, 0}, {1.6F, 0.5F, 3.8F}, 1200));
    const int car = phJointVehicleCreate(0, 1, 0, chassis);
    for (const float z : {-1.3F, 1.3F}) {
        for (const float x : {-0.85F, 0.85F})
            phJointVehicleAddTire(car, x, -0.35F, z, 1, 0, 0, 24, 0.25F, 0.35F, 40, 800, 0.25F, 0);
    }
    step(60);
    for (int i = 0; i < 1500 && velocity(chassis).norm() < speed; ++i) {
        for (int tire = 1; tire <= 4; ++tire) phJointVehicleAddTireTorque(car, tire, 600);
        step();
    }
    step(30);
    return chassis;
}

/// Sixteen teeth about Y on a pitch circle of radius 1, turned by `phase` of a tooth.
int gearAt(const Vec3& place, float phase) {
    const std::array<Vec2, 3> flank{{{0.85F, 0.095F}, {1, 0.085F}, {1.1F, 0.04F}}};  // radius, half width
    std::vector<int> parts{phBodyCreateCyl(0.88F, 0.2F, 1)};
    for (int tooth = 0; tooth < 16; ++tooth) {
        const Vec3 outward = bearing((tooth + phase) * pi / 8);
        const Vec3 across = outward.cross(Vec3::UnitY());
        std::vector<float> bank;
        for (const float y : {-0.1F, 0.1F}) {
            for (const float side : {-1.0F, 1.0F}) {
                for (const Vec2& point : flank) {
                    const Vec3 corner = outward * point.x() + across * (side * point.y());
                    bank.insert(bank.end(), {corner.x(), y, corner.z()});
                }
            }
        }
        parts.push_back(phBodyCreateHull(bank.data(), 12, 1));
    }
    return undamped(at(place, compoundOf(parts, 10)));
}

bool entersTriggerWithin(int steps) {
    step(steps);
    bool entered = false;
    while (const int event = phEventNext()) entered = entered || event == NWPHX_EVENT_TRIGGER_ENTERED;
    return entered;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A small ball rolls through a valley without standing still") {
    constexpr int size = 121;
    constexpr float cell = 0.25F;
    std::vector<float> heights(size * size);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = square(static_cast<float>(i % size) * cell - 15) / 24;
    phTerrainCreate(size, cell, heights.data());
    const int ball = ballAt({3, 6.03F, 5.01F}, 0.035F, 0.06F);

    int frozenSteps = 0;
    for (int i = 0; i < 420; ++i) {
        const Vec3 before = position(ball);
        step();
        const float speed = velocity(ball).norm();
        if (speed > 1 && (position(ball) - before).norm() < 0.1F * speed * frameTime) ++frozenSteps;
    }
    CHECK(frozenSteps <= 3);
}

TEST_CASE_METHOD(EmptyWorld, "A flipper that starts from rest hits a ball just before it") {
    for (const float gap : {0.005F, 0.01F, 0.02F, 0.03F}) {
        restartInSpace();
        phMatSetDefFriction(0, 0);
        const int joint =
            hinge(Vec3::Zero(), Vec3::UnitY(), boxAt({0.04F, 0, 0}, {0.08F, 0.025F, 0.015F}, 0.1F), 0);
        phJointHingeSetLimit(joint, -55, 0);
        const int ball = madeContinuous(ballAt({0.05F, 0, 0.021F + gap}, 0.0135F, 0.08F));
        step();
        phJointHingeSetMotor(joint, -50, 20);
        step(8);
        // The flipper's face comes at 2.5 units/s.
        CAPTURE(gap);
        CHECK(velocity(ball).norm() >= 1);
    }
}

TEST_CASE_METHOD(EmptyWorld, "A kerb of 10 cm does not launch a car at 30 units/s") {
    constexpr float speed = 30;
    for (int sixths = 0; sixths < 6; ++sixths) {  // of a step, by which the kerb comes later
        phWorldCreate(1);
        const int chassis = coastingCar(speed);
        boxAt({0, 0.05F, phBodyGetZ(chassis) + 105 + sixths * speed * frameTime / 6}, {20, 0.1F, 200}, 0);
        CAPTURE(sixths);
        CHECK(extremesOver(36, [&] { return phBodyGetVelY(chassis); }).max <= 4);
    }
}

TEST_CASE_METHOD(SpaceWorld, "A gear at 16 rad/s turns its twin as fast the other way") {
    phMatSetDefFriction(0.1F, 0.1F);
    const Vec3 secondAxle(2.02F, 0, 0);
    const int driver = gearAt(Vec3::Zero(), 0);
    const int follower = gearAt(secondAxle, 0.5F);
    phJointHingeSetMotor(hinge(Vec3::Zero(), Vec3::UnitY(), driver, 0), 16, 200);
    hinge(secondAxle, Vec3::UnitY(), follower, 0);
    step(150);
    float meanSpin = 0;
    for (int i = 0; i < 30; ++i) {
        step();
        meanSpin += phBodyGetOmegaY(follower) / 30;
    }
    CHECK(meanSpin == about(-16, 1.6));
}

TEST_CASE_METHOD(EmptyWorld, "Dice stay in a closed box that is shaken and tilted") {
    std::vector<int> walls;
    for (const float side : {-0.1F, 0.1F}) {
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 size = Vec3::Constant(0.21F);
            size[axis] = 0.01F;
            walls.push_back(boxAt(side * Vec3::Unit(axis), size, 1));
        }
    }
    const int shaker = madeKinematic(compoundOf(walls, 0));
    std::array<int, 5> dice{};
    for (int i = 0; i < 5; ++i)
        dice[i] = madeContinuous(boxAt({0.03F * i - 0.06F, 0, 0}, Vec3::Constant(0.016F), 0.005F));
    step(30);
    for (int i = 0; i < 600; ++i) {
        const float phase = i * frameTime * (6 * pi);  // 3 Hz
        at({0.15F * std::sin(phase), 0.1F * std::sin(1.3F * phase), 0}, shaker);
        rotated({30 * std::sin(0.7F * phase), 0, 30 * std::sin(phase)}, shaker);
        step();
    }
    for (const int die : dice)
        CHECK((axes(shaker).transpose() * (position(die) - position(shaker))).cwiseAbs().maxCoeff() < 0.1F);
}

TEST_CASE_METHOD(EmptyWorld, "A blade at 80 rad/s is stopped by a post") {
    constexpr float spin = 80;
    int passes = 0;
    for (int trial = 0; trial < 40; ++trial) {
        restartInSpace();
        const int blade = undamped(boxAt(Vec3::Zero(), {2, 0.1F, 0.04F}, 5));
        hinge(Vec3::Zero(), Vec3::UnitY(), blade, 0);
        madeContinuous(spinning({0, -spin, 0}, blade));
        const float angle = (60 + 2.5F * trial) * degree;
        cylinderAt(0.85F * bearing(angle), 0.04F, 2, 0);
        step(static_cast<int>(angle / spin / frameTime) + 2);
        if (phBodyGetOmegaY(blade) < -spin / 2) ++passes;
    }
    CHECK(passes == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A trigger sees a ball that crosses it and rebounds within a step", "") {
    constexpr float speed = 100;
    int misses = 0;
    for (int trial = 0; trial < 20; ++trial) {
        restartInSpace();
        phBodySetTrigger(boxAt(Vec3::Zero(), {0.1F, 3, 3}, 0), 1);
        boxAt({0.8F, 0, 0}, {1, 5, 5}, 0);
        moving({speed, 0, 0}, undamped(ballAt({-5 - trial * speed * frameTime / 20, 0, 0}, 0.05F)));
        if (!entersTriggerWithin(30)) ++misses;
    }
    CHECK(misses == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A trigger that swings like a sword sees what it sweeps over") {
    constexpr float spin = 20;
    int misses = 0;
    for (int trial = 0; trial < 20; ++trial) {
        restartInSpace();
        const int sword = madeKinematic(boxAt(Vec3::Zero(), {2.4F, 0.05F, 0.05F}, 0));
        phBodySetTrigger(sword, 1);
        spinning({0, -spin, 0}, sword);
        const float angle = (60 + 4.0F * trial) * degree;
        ballAt(bearing(angle), 0.1F);
        if (!entersTriggerWithin(static_cast<int>(angle / spin / frameTime) + 2)) ++misses;
    }
    CHECK(misses == 0);
}

}  // namespace nwphx::test
