// A vehicle's set-up, read-outs and life.
#include "scenes/vehicles/vehicle.hpp"

#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

int addPlainTire(int vehicle, const Vec3& hub, const Vec3& pin = {1, 0, 0}, float mass = 20,
                 int material = 0) {
    return phJointVehicleAddTire(vehicle, hub.x(), hub.y(), hub.z(), pin.x(), pin.y(), pin.z(), mass, 0.3F,
                                 0.4F, 40, 400, 0.2F, material);
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "A tire is given in its chassis' space, and up in the world's", "[vehicle]") {
    const int chassis = cubeAt({5, 6, 7}, 1000);
    phBodySetRot(chassis, 0, 0, 90);  // its X axis points up
    const int vehicle = phJointVehicleCreate(0, 3, 0, chassis);
    REQUIRE(addPlainTire(vehicle, {-1, 2, 3}, {0, -2, 0}) == 1);
    CHECK(phJointVehicleGetTireX(vehicle, 1) == about(3));
    CHECK(phJointVehicleGetTireY(vehicle, 1) == about(5));
    CHECK(phJointVehicleGetTireZ(vehicle, 1) == about(10));
    CHECK(phJointVehicleGetTireRoll(vehicle, 1) == about(90, 1e-3));
    phJointVehicleSetTireSteer(vehicle, 1, 30);
    CHECK(phJointVehicleGetTireYaw(vehicle, 1) == about(-30, 1e-3));
    CHECK(phJointVehicleGetTireRoll(vehicle, 1) == about(90, 1e-3));
}

TEST_CASE_METHOD(SpaceWorld, "Steer lasts, in the unit of joint_angles, and does not turn the chassis",
                 "[vehicle]") {
    const TestVehicle car;
    phJointVehicleSetTireSteer(car.handle, 1, 20);
    const ScopedOption radians("joint_angles", "radians", "degrees");
    phJointVehicleSetTireSteer(car.handle, 2, -pi / 6);
    step(30);
    CHECK_THAT(car.tireAngles(1), IsNear({0, -20, 0}, 0.01F));
    CHECK_THAT(car.tireAngles(2), IsNear({0, 30, 0}, 0.01F));
    CHECK_THAT(angles(car.chassis), IsNear({0, 0, 0}, 0.01F));
}

TEST_CASE_METHOD(SpaceWorld, "Tire torques add up, act for one step and leave the chassis alone",
                 "[vehicle]") {
    const TestVehicle car;
    phJointVehicleAddTireTorque(car.handle, 1, 50);
    phJointVehicleAddTireTorque(car.handle, 1, 14);
    step(31);
    const float spin = 64 * frameTime / TestVehicle::tireInertia;
    CHECK(phJointVehicleGetTireOmega(car.handle, 1) == about(spin));
    CHECK(phJointVehicleGetTirePitch(car.handle, 1) == about(spin * 30.5 * frameTime * 180 / pi, 0.1));
    CHECK_THAT(omega(car.chassis), IsNear({0, 0, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "A brake takes its share of the spin for one step, within its torque",
                 "[vehicle]") {
    const TestVehicle car;
    phBodySetMass(car.chassis, 0);
    car.drive(10 * TestVehicle::tireInertia, 1);
    phJointVehicleSetTireBrake(car.handle, 1, 0.25F, 1e6F);
    phJointVehicleSetTireBrake(car.handle, 2, -7, 1e6F);
    phJointVehicleSetTireBrake(car.handle, 3, 1, 60 * TestVehicle::tireInertia);
    phJointVehicleSetTireBrake(car.handle, 4, 1, 1e6F);
    phJointVehicleAddTireTorque(car.handle, 4, 1000);
    step(5);
    for (const auto& [tire, spin] : {std::pair{1, 7.5}, {2, 0.0}, {3, 9.0}, {4, 0.0}})
        CHECK(phJointVehicleGetTireOmega(car.handle, tire) == about(spin, 1e-3));
}

TEST_CASE_METHOD(SpaceWorld, "Tire speeds are along pin x up and against the pin", "[vehicle]") {
    const TestVehicle car;
    phBodySetVel(car.chassis, 2, 0, 5);
    phJointVehicleSetTireSteer(car.handle, 2, 90);
    step();
    CHECK(phJointVehicleGetTireLongitudinalSpeed(car.handle, 1) == about(5));
    CHECK(phJointVehicleGetTireLateralSpeed(car.handle, 1) == about(-2));
    CHECK(phJointVehicleGetTireLongitudinalSpeed(car.handle, 2) == about(2));
    CHECK(phJointVehicleGetTireLateralSpeed(car.handle, 2) == about(5));
    CHECK(car.total(phJointVehicleGetTireAir) == 4);
}

TEST_CASE_METHOD(VehicleGround, "Grip and traction each tell of their own slip, either way round",
                 "[vehicle]") {
    const bool lost = GENERATE(false, true);
    const ScopedOption flags("tire_flags", lost ? "lost" : "holds", "holds");
    const int flagsWithGrip = lost ? 0 : 4;
    const TestVehicle car;
    step(90);
    CHECK(car.total(phJointVehicleGetTireAir) == 0);
    CHECK(car.total(phJointVehicleGetTireGrip) == flagsWithGrip);
    CHECK(car.total(phJointVehicleGetTireTraction) == flagsWithGrip);

    const bool sideways = GENERATE(false, true);
    phBodySetVel(car.chassis, sideways ? 3 : 0, 0, sideways ? 0 : 3);
    step();
    CHECK(car.total(phJointVehicleGetTireGrip) == (sideways ? 4 - flagsWithGrip : flagsWithGrip));
    CHECK(car.total(phJointVehicleGetTireTraction) == (sideways ? flagsWithGrip : 4 - flagsWithGrip));
}

TEST_CASE_METHOD(SpaceWorld, "A chassis' damping counts once in 1/180 s", "[vehicle]") {
    const int chassis = moving({10, 0, 0}, cubeAt({0, 0, 0}, 1000));
    phBodySetDamping(chassis, 1, 1);
    const int vehicle = phJointVehicleCreate(0, 1, 0, chassis);
    addPlainTire(vehicle, {0, 0, 0}, {1, 0, 0}, 1e-3F);
    step();
    CHECK(phBodyGetVelX(chassis) == about(10 * 0.98 * 0.98 * 0.98));
    phJointDestroy(vehicle);
    step();
    CHECK(phBodyGetVelX(chassis) == about(10 * 0.98 * 0.98 * 0.98 * 0.98));
}

TEST_CASE_METHOD(VehicleGround, "Tires follow a placed chassis at once, and Reset unloads them",
                 "[vehicle]") {
    const TestVehicle car;
    car.accelerateTo(5);
    const Vec3 travel = car.travel(1);
    REQUIRE(travel.y() > 0.03F);
    phBodySetPos(car.chassis, 30, 20, 10);
    phBodySetRot(car.chassis, 10, 70, 20);
    CHECK_THAT(car.travel(1), IsNear(travel));

    const std::vector<float> chassis = stateOf(car.chassis);
    phJointVehicleReset(car.handle);
    CHECK(stateOf(car.chassis) == chassis);
    CHECK_THAT(car.travel(1), IsNear({0, 0, 0}));
    CHECK_THAT(car.tireAngles(1), IsNear({10, 70, 20}, 0.01F));
    CHECK(phJointVehicleGetTireOmega(car.handle, 1) == about(0));
}

TEST_CASE_METHOD(VehicleGround, "Rays miss tires, whose contacts name the chassis", "[vehicle]") {
    const TestVehicle car;
    step(120);
    CHECK(bodyOnRay({1.1F, 2, 1.5F}, {1.1F, -1, 1.5F}) == ground);
    CHECK(phBodyGetCollBody(ground, 0) == car.chassis);
    CHECK_THAT(contactForce(car.chassis), IsNear({0, TestVehicle::mass * defaultGravity, 0}, 20));
}

TEST_CASE_METHOD(VehicleGround, "A vehicle ends with its handle or its chassis", "[vehicle]") {
    const TestVehicle first;
    const TestVehicle second({10, 0, 0});
    phJointSetStiffness(first.handle, 0.5F);
    phJointSetCollisionMode(first.handle, 1);
    REQUIRE(stepUntilAsleep(first.chassis));
    phJointDestroy(first.handle);
    phBodyDestroy(second.chassis);
    step(120);
    CHECK(phBodyGetY(first.chassis) == about(0.25, 2e-3));
    CHECK(takeError().empty());
    for (const int handle : {first.handle, second.handle}) {
        phJointVehicleReset(handle);
        CHECK_THAT(takeError(), names("phJointVehicleReset", "is not the handle of a joint"));
    }
}

TEST_CASE_METHOD(VehicleGround, "A vehicle stands on 32 tires, and refuses another", "[vehicle]") {
    const int chassis = at({0, 1, 0}, phBodyCreateBox(2, 0.5F, 16, 8000));
    const int vehicle = phJointVehicleCreate(0, 1, 0, chassis);
    for (int axle = 0; axle < 16; ++axle) {
        const float z = static_cast<float>(axle) - 7.5F;
        CHECK(addPlainTire(vehicle, {-1, -0.6F, z}) == 2 * axle + 1);
        CHECK(addPlainTire(vehicle, {1, -0.6F, z}) == 2 * axle + 2);
    }
    CHECK(addPlainTire(vehicle, {0, 0, 0}) == 0);
    CHECK_THAT(takeError(), names("phJointVehicleAddTire", "the limit is 32"));
    REQUIRE(stepUntilAsleep(chassis));
    float load = 0;
    for (int tire = 1; tire <= 32; ++tire) load += phJointVehicleGetTireLoad(vehicle, tire);
    CHECK(load == Approx(8000 * defaultGravity).epsilon(2e-4));
}

TEST_CASE_METHOD(SpaceWorld, "Bad input to a vehicle is named and changes nothing", "[vehicle]") {
    const TestVehicle car;
    const auto refusedTire = [&](int result, const char* cause) {
        CHECK(result == 0);
        CHECK_THAT(takeError(), names("phJointVehicleAddTire", cause));
    };
    refusedTire(addPlainTire(car.handle, {notANumber, 0, 0}), "x is not a number");
    refusedTire(addPlainTire(car.handle, {0, 0, 0}, {0, 0, 0}), "are all zero");
    refusedTire(addPlainTire(car.handle, {0, 0, 0}, {0, -2, 0}), "parallel");
    refusedTire(addPlainTire(car.handle, {0, 0, 0}, {1, 0, 0}, -1), "mass is negative");
    refusedTire(addPlainTire(car.chassis, {0, 0, 0}), "vehicle");
    CHECK(phJointVehicleCreate(0, 0, 0, car.chassis) == 0);
    CHECK_THAT(takeError(), names("phJointVehicleCreate", "are all zero"));
    CHECK(phJointVehicleCreate(0, 1, 0, 0) == 0);
    CHECK_THAT(takeError(), names("phJointVehicleCreate", "body 0"));
    for (const int tire : {0, 5, INT32_MIN}) {
        CHECK(phJointVehicleGetTireAir(car.handle, tire) == 0);
        CHECK_THAT(takeError(), names("phJointVehicleGetTireAir", "is not a tire of this vehicle"));
    }
    phJointVehicleSetTireSteer(car.handle, 1, infinity);
    CHECK_THAT(takeError(), names("phJointVehicleSetTireSteer", "angle is infinite"));
    CHECK_THAT(car.tireAngles(1), IsNear({0, 0, 0}));

    CHECK(addPlainTire(car.handle, {0, 0, 0}, {1, 0, 0}, 20, 9) == 5);
    CHECK_THAT(takeError(), names("phJointVehicleAddTire", "material 9 is not a material"));
}

TEST_CASE_METHOD(VehicleGround, "A tire stays finite with any one of its numbers extreme", "[vehicle]") {
    const float extreme = GENERATE(0.0F, 1e-30F, 1e18F);
    std::array<float, 11> n{1, 20, 0.3F, 0.4F, 40, 400, 0.2F, 10, 100, 100, 1};
    const int index = GENERATE(range(0, 11));
    n[index] = extreme;
    const TestVehicle car;
    REQUIRE(phJointVehicleAddTire(car.handle, 0, -0.3F, n[0], 1, 0, 0, n[1], n[2], n[3], n[4], n[5], n[6],
                                  0) == 5);
    for (int i = 0; i < 10; ++i) {
        phJointVehicleSetTireSteer(car.handle, 5, n[7]);
        phJointVehicleAddTireTorque(car.handle, 5, n[8]);
        phJointVehicleSetTireBrake(car.handle, 5, 1, n[9]);
        phJointVehicleSetTireSliding(car.handle, 5, n[10], 1, n[10], 1);
        step();
    }
    CAPTURE(index, extreme);
    CHECK(std::isfinite(position(car.chassis).sum() + car.hub(5).sum() + car.tireAngles(5).sum() +
                        phJointVehicleGetTireOmega(car.handle, 5) +
                        phJointVehicleGetTireLoad(car.handle, 5)));
}

TEST_CASE_METHOD(SpaceWorld, "Spinning tires do not steer their chassis as gyroscopes", "[vehicle]") {
    const TestVehicle car;
    car.drive(500 * TestVehicle::tireInertia, 1);
    phBodySetOmega(car.chassis, 0, 1, 0);
    step(60);
    CHECK_THAT(omega(car.chassis), IsNear({0, 1, 0}, 0.02F));
    CHECK(phJointVehicleGetTireOmega(car.handle, 1) == about(500, 1));
}
