// A vehicle on the road.
#include "scenes/course.hpp"
#include "scenes/vehicles/vehicle.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Ground of that kind whose height along Z is `profile`, in straight pieces 2 long, from z = -40 to 40.
void profiledGround(Ground kind, const std::function<float(float)>& profile) {
    constexpr int size = 41;
    const auto corner = [&](int x, int z) {
        const auto along = static_cast<float>(2 * z - 40);
        return Vec3(static_cast<float>(2 * x - 40), profile(along), along);
    };
    if (kind == Ground::Terrain) {
        std::vector<float> heights;
        for (int z = 0; z < size; ++z) heights.insert(heights.end(), size, corner(0, z).y());
        at({-40, 0, -40}, phTerrainCreate(size, 2, heights.data()));
        return;
    }
    phLevelBuildBegin();
    for (int z = 0; z + 1 < size; ++z) {
        for (int x = 15; x < 25; ++x) {
            addFace(corner(x, z), corner(x, z + 1), corner(x + 1, z + 1));
            addFace(corner(x, z), corner(x + 1, z + 1), corner(x + 1, z));
        }
    }
    phLevelBuildEnd();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A vehicle gains and loses speed as its torques say, on any ground",
                 "[vehicle]") {
    const Ground ground = GENERATE(from_range(allGrounds));
    CAPTURE(nameOf(ground));
    stageGround(ground, 60, 2);
    const TestVehicle car;
    car.accelerateTo(10);
    CHECK_THAT(velocity(car.chassis), IsNear({0, 0, 10}, 0.002F));
    run(1);
    CHECK_THAT(velocity(car.chassis), IsNear({0, 0, 10}, 0.002F));
    CHECK(phJointVehicleGetTireOmega(car.handle, 3) == about(10 / TestVehicle::radius, 0.005));
    CHECK(car.total(phJointVehicleGetTireLoad) ==
          Approx(TestVehicle::chassisMass * defaultGravity).epsilon(2e-4));

    const float start = phBodyGetZ(car.chassis);
    car.brake(4 * TestVehicle::rollingMass * TestVehicle::radius / 4, 6);
    CHECK(phBodyGetZ(car.chassis) - start == about(10.0 * 10 / (2 * 4), 0.15));
    CHECK(phBodyGetSleep(car.chassis) == 1);
}

TEST_CASE_METHOD(EmptyWorld, "A steered vehicle turns right about its rear axle's line", "[vehicle]") {
    const Ground ground = GENERATE(from_range(allGrounds));
    CAPTURE(nameOf(ground));
    stageGround(ground, 60, 2);
    const TestVehicle car;
    car.accelerateTo(5);
    constexpr float turningRadius = 12;
    phJointVehicleSetTireSteer(car.handle, 1,
                               std::atan(TestVehicle::wheelbase / (turningRadius + 1)) * 180 / pi);
    phJointVehicleSetTireSteer(car.handle, 2,
                               std::atan(TestVehicle::wheelbase / (turningRadius - 1)) * 180 / pi);
    run(3);
    const float speed = axes(car.chassis).col(2).dot(velocity(car.chassis));
    CHECK(speed > 4.5F);
    CHECK(speed / phBodyGetOmegaY(car.chassis) == Approx(turningRadius).epsilon(0.002));
}

TEST_CASE_METHOD(FloorWorld, "A vehicle climbs a kerb of half its tires' radius", "[vehicle]") {
    const TestVehicle car;
    course::kerb(8, 0.2F);
    car.accelerateTo(GENERATE(2.0F, 6.0F));
    car.drive(100, 4);
    REQUIRE(phBodyGetZ(car.chassis) > 11);
    for (const int tire : TestVehicle::tires)
        CHECK(car.hub(tire).y() == about(0.2 + TestVehicle::radius, 2e-4));
    CHECK(phBodyGetX(car.chassis) == about(0, 0.3));
}

TEST_CASE_METHOD(EmptyWorld, "A vehicle lands a jump, drives on and stops", "[vehicle][soak]") {
    const Ground ground = GENERATE(Ground::Plane, Ground::Level, Ground::Terrain);
    CAPTURE(nameOf(ground));
    if (ground == Ground::Plane) {
        phWorldCreate(1);
        course::ramp(-10, 6, 10);
    } else {
        profiledGround(ground, [](float z) { return z > -10 && z < -3 ? (z + 10) / 6 : 0; });
    }
    const TestVehicle car({0.3F, 0, -36});
    car.accelerateTo(14);
    int stepsInAir = 0;
    float lowest = infinity;
    run(2.5F, [&] {
        stepsInAir += car.total(phJointVehicleGetTireAir) / 4;
        for (const int tire : TestVehicle::tires) lowest = std::min(lowest, car.hub(tire).y());
    });
    CHECK(stepsInAir > 20);
    CHECK(lowest > TestVehicle::radius - 0.002F);
    CHECK(phBodyGetVelZ(car.chassis) > 11);
    car.brake(1e4F, 5);
    CHECK(phBodyGetSleep(car.chassis) == 1);
    CHECK_THAT(angles(car.chassis), IsNear({0, 0, 0}, 0.1F));
}

TEST_CASE_METHOD(EmptyWorld, "A vehicle stays parked on a hill until its brake is let go",
                 "[vehicle][soak]") {
    const Ground ground = GENERATE(Ground::Box, Ground::Level, Ground::Terrain);
    CAPTURE(nameOf(ground));
    constexpr float slope = 20 * pi / 180;
    if (ground == Ground::Box) {
        course::hill(20);
    } else {
        profiledGround(ground, [](float z) { return z * std::tan(slope); });
    }
    const TestVehicle car({0, 0.05F, 0});
    phBodySetRot(car.chassis, -20, 0, 0);
    car.brake(5000, 3);
    const Vec3 parked = position(car.chassis);
    car.brake(5000, 30);
    CHECK_THAT(position(car.chassis), IsNear(parked, 1e-3F));

    run(2);
    const float pull = TestVehicle::mass * defaultGravity * std::sin(slope);
    CHECK(car.speed() == Approx(2 * pull / TestVehicle::rollingMass).epsilon(2e-4));
}

TEST_CASE_METHOD(EmptyWorld, "A vehicle sleeps on its brakes on a hill, and wakes when they are let go",
                 "[vehicle]") {
    constexpr float slope = 20 * pi / 180;
    course::hill(20);
    const TestVehicle car({0, 0.05F, 0});
    phBodySetAutoSleep(car.chassis, 1);
    phBodySetRot(car.chassis, -20, 0, 0);
    car.brake(5000, 5);
    REQUIRE(phBodyGetSleep(car.chassis) == 1);

    run(1);
    const float pull = TestVehicle::mass * defaultGravity * std::sin(slope);
    CHECK(car.speed() == Approx(pull / TestVehicle::rollingMass).epsilon(1e-3));
}

TEST_CASE_METHOD(EmptyWorld, "A vehicle's tires stay true at 60 units a second", "[vehicle][soak]") {
    const Ground ground = GENERATE(Ground::Plane, Ground::Level, Ground::Terrain);
    CAPTURE(nameOf(ground));
    stageGround(ground, 100, 8);
    const TestVehicle car({3, 0, -390});
    car.accelerateTo(60);
    CHECK_THAT(velocity(car.chassis), IsNear({0, 0, 60}, 0.3F));

    car.steer(0.2F);
    float offAxle = 0;
    int stepsInAir = 0;
    run(4, [&] {
        stepsInAir += car.total(phJointVehicleGetTireAir);
        for (const int tire : TestVehicle::tires)
            offAxle = std::max(offAxle, std::hypot(car.travel(tire).x(), car.travel(tire).z()));
    });
    CHECK(offAxle < 5e-4F);
    CHECK(stepsInAir == 0);
    CHECK(car.speed() == about(60, 0.6));
    CHECK(phBodyGetOmegaY(car.chassis) == Approx(60 * 0.2 * pi / 180 / TestVehicle::wheelbase).epsilon(0.15));
}

TEST_CASE_METHOD(FloorWorld, "A vehicle sleeps through idle calls, and wakes at steer or torque",
                 "[vehicle]") {
    const TestVehicle car;
    car.steer(10);
    REQUIRE(stepUntilAsleep(car.chassis));
    car.steer(10);
    car.drive(0, 0.1F);
    car.brake(100, 0.1F);
    CHECK(phBodyGetSleep(car.chassis) == 1);
    CHECK(car.total(phJointVehicleGetTireAir) == 0);

    car.steer(0);
    CHECK(phBodyGetSleep(car.chassis) == 0);
    if (GENERATE(false, true)) phBodySetSleep(car.chassis, 1);
    REQUIRE(stepUntilAsleep(car.chassis));
    car.drive(200, 1);
    CHECK(car.speed() == Approx(4 * 200 / TestVehicle::radius / TestVehicle::rollingMass).epsilon(0.03));
}

TEST_CASE_METHOD(EmptyWorld, "A plank bridge carries a vehicle", "[vehicle]") {
    const course::Bridge bridge = course::bridge(6, 12, 50);
    const TestVehicle car;
    car.accelerateTo(5);
    float lowest = 0;
    for (int i = 0; i < 600 && phBodyGetZ(car.chassis) < 24; ++i) {
        car.drive(100, frameTime);
        lowest = std::min(lowest, phBodyGetY(bridge.middlePlank));
    }
    CHECK(phBodyGetZ(car.chassis) >= 24);
    CHECK(lowest > -0.5F);
    CHECK(car.total(phJointVehicleGetTireAir) == 0);
}

TEST_CASE_METHOD(FloorWorld, "A vehicle coasts through a slow bend without scrubbing", "[vehicle]") {
    const TestVehicle car;
    phJointVehicleSetTireSteer(car.handle, 1, std::atan(TestVehicle::wheelbase / 13) * 180 / pi);
    phJointVehicleSetTireSteer(car.handle, 2, std::atan(TestVehicle::wheelbase / 11) * 180 / pi);
    car.accelerateTo(2);
    run(1);
    const float before = car.speed();
    run(3);
    CHECK(car.speed() == Approx(before).epsilon(0.01));
}

TEST_CASE_METHOD(FloorWorld, "Tires that spin at any rate pull straight, with their kinetic grip",
                 "[vehicle]") {
    const TestVehicle car;
    step(60);
    car.drive(20000, 2);
    CHECK(car.total(phJointVehicleGetTireTraction) == 0);
    CHECK_THAT(velocity(car.chassis), IsNear({0, 0, 2 * 3 * 0.5F * defaultGravity}, 0.6F));
    CHECK_THAT(angles(car.chassis), IsNear({0, 0, 0}, 2));
}

TEST_CASE_METHOD(FloorWorld, "Wheelspin at full lock keeps every tire on the ground", "[vehicle]") {
    const TestVehicle car;
    step(60);
    car.steer(30);
    int stepsInAir = 0;
    for (int i = 0; i < 120; ++i) {
        car.drive(6000, frameTime);
        stepsInAir += car.total(phJointVehicleGetTireAir);
    }
    CHECK(phBodyGetOmegaY(car.chassis) > 3);
    CHECK(stepsInAir == 0);
}
