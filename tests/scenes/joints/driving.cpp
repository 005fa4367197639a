#include "scenes/course.hpp"
#include "scenes/joints/car.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

struct Road : FloorWorld {
    Road() { run(2); }

    JointCar car;
    const float rideHeight = 0.6F - defaultGravity / (4 * JointCar::spring);
};

}  // namespace

TEST_CASE_METHOD(Road, "A car on suspension joints sags as its springs say, and sleeps", "[joints]") {
    CHECK(stepUntilAsleep(car.chassis));
    CHECK(phBodyGetY(car.chassis) == about(rideHeight, 0.002));
    for (const JointCar::Wheel& wheel : car.wheels)
        CHECK(phJointSuspGetPos(wheel.joint) == about(0.6F - rideHeight, 0.001));
}

TEST_CASE_METHOD(Road, "A car on suspension joints accelerates and brakes as its torques say", "[joints]") {
    car.drive(3 * JointCar::rollingMass, 4);
    CHECK(car.speed() == about(12, 0.005));
    CHECK(std::abs(phBodyGetX(car.chassis)) < 0.001F);
    const float start = phBodyGetZ(car.chassis);
    car.brake(4 * JointCar::rollingMass);
    run(5);
    CHECK(phBodyGetZ(car.chassis) - start == about(square(12.0) / (2 * 4), 0.1));
    CHECK(stepUntilAsleep(car.chassis));
}

TEST_CASE_METHOD(Road, "A car on suspension joints turns on the circle of its steering", "[joints]") {
    const float steer = GENERATE(12.0F, -12.0F);
    car.drive(2 * JointCar::rollingMass, 2);
    for (int tenths = 1; tenths <= 10; ++tenths) {
        const float share = 0.1F * static_cast<float>(tenths);
        car.steer(share * steer);
        step();
    }
    run(2);
    CHECK(car.speed() > 3);
    CHECK(phBodyGetOmegaY(car.chassis) / car.speed() ==
          Approx(std::tan(steer * degree) / 2.6F).epsilon(0.12));
}

TEST_CASE_METHOD(Road, "A car on suspension joints climbs a kerb", "[joints]") {
    course::kerb(4, 0.12F);
    car.drive(1.5F * JointCar::rollingMass, 5);
    CHECK(phBodyGetZ(car.chassis) > 10);
    CHECK(phBodyGetY(car.chassis) == about(rideHeight + 0.12F, 5e-4));
}

TEST_CASE_METHOD(Road, "A car on suspension joints lands a jump on its wheels", "[joints]") {
    course::ramp(30, 6, 12);
    car.drive(3.5F * JointCar::rollingMass, 4);
    int airborne = 0;
    run(4, [&] {
        int contacts = 0;
        for (const JointCar::Wheel& wheel : car.wheels) {
            contacts += phBodyGetCollNum(wheel.body);
            REQUIRE(phJointSuspGetPos(wheel.joint) == about(0.025, 0.185));
        }
        airborne += contacts == 0 ? 1 : 0;
    });
    CHECK(airborne > 30);
    CHECK(car.speed() > 10);
    CHECK(phBodyGetY(car.chassis) == about(rideHeight, 5e-4));
    CHECK(axes(car.chassis)(1, 1) > 0.999F);
}

TEST_CASE_METHOD(Road, "Wheels stay true on their axles at 60 units a second", "[joints]") {
    float askew = 0;
    float astray = 0;
    car.drive(4 * JointCar::rollingMass, 15.5F, [&] {
        const Mat3 frame = axes(car.chassis);
        for (const JointCar::Wheel& wheel : car.wheels) {
            const Vec3 offset =
                frame.transpose() * (position(wheel.body) - position(car.chassis)) - wheel.mount;
            askew = std::max(askew, degreesBetween(-axes(wheel.body).col(1), frame.col(0)));
            astray = std::max(astray, std::hypot(offset.x(), offset.z()));
        }
    });
    CHECK(car.speed() > 60);
    CHECK(askew < 1);
    CHECK(astray < 5e-4F);
}

TEST_CASE_METHOD(EmptyWorld, "A braked car on suspension joints stays parked on a hill", "[joints]") {
    course::hill(15);
    const JointCar car(15);
    lively(car.chassis);
    car.brake(8 * JointCar::rollingMass);
    run(3);
    const Vec3 parked = position(car.chassis);
    run(30);
    CHECK_THAT(position(car.chassis), IsNear(parked, 5e-4F));
    car.brake(0);
    run(1);
    const float pull =
        (JointCar::chassisMass + 4 * JointCar::wheelMass) * defaultGravity * std::sin(15 * degree);
    CHECK(car.speed() == about(-pull / JointCar::rollingMass, 5e-4));
}

TEST_CASE_METHOD(EmptyWorld, "A plank bridge carries a car on suspension joints", "[joints]") {
    const course::Bridge bridge = course::bridge(5, 12, 30);
    const JointCar car;
    run(2);
    float lowest = 0;
    float strongest = 0;
    for (int i = 0; i < 900 && phBodyGetZ(car.chassis) < 22; ++i) {
        car.drive(std::clamp(4 - car.speed(), -1.0F, 1.0F) * 3 * JointCar::rollingMass, frameTime);
        lowest = std::min(lowest, phBodyGetY(bridge.middlePlank));
        strongest = std::max(strongest, phJointHingeGetForce(bridge.firstHinge));
    }
    CHECK(phBodyGetZ(car.chassis) >= 22);
    CHECK(phBodyGetY(car.chassis) > 0.4F);
    CHECK(lowest > -0.6F);
    CHECK(strongest > JointCar::chassisMass * defaultGravity);
}
