// A vehicle's suspension and tire friction, against their figures.
#include "scenes/vehicles/vehicle.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Newton's reference car, whose unloaded chassis is at y = 1. Returns the vehicle.
int referenceVehicle(int chassis, float tireMass, float shock, float spring, float length) {
    phWorldSetGravity(0, -10, 0);
    phBodySetMassMatrix(chassis, 1000, 2000, 2000, 2000);
    const int vehicle = phJointVehicleCreate(0, 1, 0, at({0, 1, 0}, lively(chassis)));
    for (const float x : {-2.0F, 2.0F}) {
        for (const float z : {-1.5F, 1.5F})
            phJointVehicleAddTire(vehicle, x, -0.5F, z, 1, 0, 0, tireMass, 0.3F, 0.5F, shock, spring, length,
                                  0);
    }
    return vehicle;
}

}  // namespace

TEST_CASE_METHOD(VehicleGround, "A vehicle sags as in Newton, whatever its travel", "[vehicle]") {
    const auto [mass, shock, spring, sag] =
        GENERATE(table<float, float, float, float>({{10, 60, 2000, 0.0345F}, {50, 20, 200, 0.064F}}));
    const int chassis = phBodyCreateNull(1);
    const int vehicle = referenceVehicle(chassis, mass, shock, spring, GENERATE(0.0F, 1.0F));
    run(
        3, [] {}, GENERATE(1.0F / 60, 1.0F / 240));
    CHECK(1 - phBodyGetY(chassis) == about(sag, 4e-4));
    for (int tire = 1; tire <= 4; ++tire) CHECK(phJointVehicleGetTireLoad(vehicle, tire) == about(2500, 0.5));
}

TEST_CASE_METHOD(VehicleGround, "Travel stops at its length, or at twice the sag", "[vehicle]") {
    const float length = GENERATE(0.01F, 0.2F);
    const int chassis = phBodyCreateNull(1);
    const int vehicle = referenceVehicle(chassis, 50, 20, 200, length);
    run(2, [&] { phBodyAddForce(chassis, 0, -30000, 0); });
    CHECK(1 - phBodyGetY(chassis) == about(std::max(length, 0.128F), 1e-3));
    CHECK(phJointVehicleGetTireLoad(vehicle, 1) == about(10000, 5));
}

TEST_CASE_METHOD(VehicleGround, "Tire loads follow the lever rule, with the full sag for each", "[vehicle]") {
    const int chassis = phBodyCreateNull(1);
    phBodySetMassCentre(chassis, 0, -1, 0.75F);
    const int vehicle = referenceVehicle(chassis, 10, 60, 2000, 0);
    run(3);
    CHECK(phJointVehicleGetTireLoad(vehicle, 1) == about(1250, 15));
    CHECK(phJointVehicleGetTireLoad(vehicle, 2) == about(3750, 15));
}

TEST_CASE_METHOD(VehicleGround, "Tires grip by their own material: 3 times lengthwise, 2 sideways",
                 "[vehicle]") {
    const int rubber = phMatCreate();
    phMatSetFriction(rubber, 0, 0.2F, 0.1F);
    const bool sideways = GENERATE(false, true);
    const float gain = sideways ? 2 : 3;
    const TestVehicle car(Vec3::Zero(), rubber);
    phBodySetRot(car.chassis, 0, 30, 0);
    const Vec3 way = axes(car.chassis).col(sideways ? 0 : 2);
    const auto pull = [&](float share, float seconds) {
        const Vec3 gravity = way * (share * gain * 0.2F * 10);
        phWorldSetGravity(gravity.x(), -10, gravity.z());
        car.brake(1e5F, seconds);
    };
    for (int i = 0; i <= 9; ++i) pull(0.1F * static_cast<float>(i), 0.4F);
    pull(0.9F, 1);
    CHECK(car.speed() < 5e-4F);

    pull(1.1F, 3);
    const float before = car.speed();
    pull(1.1F, 1);
    CHECK(car.speed() - before == Approx(gain * (1.1 * 0.2 - 0.1) * 10).epsilon(0.002));
}

TEST_CASE_METHOD(VehicleGround, "Below its sliding speed a tire keeps its static grip", "[vehicle]") {
    phMatSetDefFriction(0.2F, 0.1F);
    const float slidingSpeed = GENERATE(0.0F, 10.0F);
    const TestVehicle car;
    for (const int tire : TestVehicle::tires)
        phJointVehicleSetTireSliding(car.handle, tire, slidingSpeed, 0, 0, 0);
    step(90);
    phBodySetVel(car.chassis, 8, 0, 0);
    step(60);
    CHECK(8 - phBodyGetVelX(car.chassis) ==
          Approx(2 * (slidingSpeed > 8 ? 0.2 : 0.1) * defaultGravity).epsilon(0.002));
}

TEST_CASE_METHOD(VehicleGround, "A soft tire slips with the share of grip that it uses, while it rolls",
                 "[vehicle]") {
    const float speed = GENERATE(0.0F, 5.0F);
    const TestVehicle car;
    for (const int tire : TestVehicle::tires) phJointVehicleSetTireSliding(car.handle, tire, 2, 0.4F, 0, 0);
    car.accelerateTo(speed);
    phWorldSetGravity(0.25F * 2 * 0.5F * 10, -10, 0);
    run(3);
    CHECK(phJointVehicleGetTireLateralSpeed(car.handle, 1) == about(speed > 0 ? -0.25 * 0.4 * 2 : 0, 2e-4));
}

TEST_CASE_METHOD(VehicleGround, "Tires push back on what they stand on", "[vehicle]") {
    const int ice = phMatCreate();
    phMatSetFriction(ice, 0, 0, 0);
    phBodySetMat(ground, ice);
    const int raft = undamped(at({0, 0.25F, 0}, phBodyCreateBox(6, 0.5F, 20, 2000)));
    const TestVehicle car({0, 0.5F, 0});
    car.accelerateTo(5);
    REQUIRE(car.speed() > 4);
    CHECK(phBodyGetVelZ(raft) * 2000 == Approx(-car.speed() * TestVehicle::mass).epsilon(5e-4));
}
