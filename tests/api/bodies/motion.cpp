#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(SpaceWorld, "Omega about +X raises pitch, +Z raises roll and +Y lowers yaw", "[motion]") {
    const int axis = GENERATE(0, 1, 2);
    const Vec3 spin = Vec3::Unit(axis) * (pi / 3);
    const int body = undamped(cubeAt({0, 0, 0}));
    phBodySetOmega(body, spin.x(), spin.y(), spin.z());
    step(30);
    CHECK_THAT(omega(body), IsNear(spin));
    CHECK_THAT(angles(body), IsNear(Vec3::Unit(axis) * (axis == 1 ? -30 : 30), 0.01F));
}

TEST_CASE_METHOD(SpaceWorld, "Velocity is that of the centre of mass, which a body turns about", "[motion]") {
    const int body = moving({0, 0, 2}, undamped(cubeAt({0, 0, 0})));
    phBodySetMassCentre(body, 1, 0, 0);
    phBodySetOmega(body, 0, 0, pi);
    step(30);
    CHECK_THAT(velocity(body), IsNear({0, 0, 2}));
    CHECK_THAT(position(body), IsNear({1, -1, 1}, 1e-3F));
}

TEST_CASE_METHOD(SpaceWorld, "The velocity at a world point includes the spin", "[motion]") {
    const int body = moving({1, 2, 3}, cubeAt({10, 0, 0}));
    phBodySetMassCentre(body, 0, 1, 0);
    phBodySetOmega(body, 4, 5, 6);  // (4, 5, 6) x (1, 2, 4) = (8, -10, 3)
    CHECK(phBodyGetVelXAtPos(body, 11, 3, 4) == about(9));
    CHECK(phBodyGetVelYAtPos(body, 11, 3, 4) == about(-8));
    CHECK(phBodyGetVelZAtPos(body, 11, 3, 4) == about(6));
}

TEST_CASE_METHOD(SpaceWorld, "Damping takes 0.02 * c once a step, whatever its length", "[motion]") {
    const float seconds = GENERATE(1.0F / 60, 1.0F / 300);
    const int body = moving({10, 0, 0}, cubeAt({0, 0, 0}));
    phBodySetOmega(body, 0, 10, 0);
    Vec2 damping(0.1045F, 0.1045F);
    SECTION("by default") {}
    SECTION("as set") {
        phBodySetDamping(body, 0.5F, 0.25F);
        damping = {0.5F, 0.25F};
    }
    SECTION("clamped to 0..1") {
        phBodySetDamping(body, 9, -9);
        damping = {1, 0};
    }
    phWorldStep(seconds);
    CHECK(phBodyGetVelX(body) == about(10 * (1 - 0.02 * damping.x())));
    CHECK(phBodyGetOmegaY(body) == about(10 * (1 - 0.02 * damping.y())));
    CHECK(phBodyGetX(body) == about(phBodyGetVelX(body) * seconds, 1e-6));
}

TEST_CASE_METHOD(SpaceWorld, "A tumbling body feels gyroscopic torque, and keeps its momentum", "[motion]") {
    const int body = undamped(phBodyCreateBox(1, 2, 3, 12));
    const auto momentum = [&]() -> Vec3 {
        return axes(body) * moments(body).cwiseProduct(axes(body).transpose() * omega(body));
    };
    phBodySetOmega(body, 1, 1, 1);
    const Vec3 before = momentum();
    step(60);
    CHECK((omega(body) - Vec3::Ones()).norm() > 0.1F);
    CHECK_THAT(momentum(), IsNear(before, 0.02F * before.norm()));
}

TEST_CASE_METHOD(SpaceWorld, "Speed is capped at 100,000 and spin at 2,000", "[motion][limits]") {
    phWorldSetSize(-1e9F, -1e9F, -1e9F, 1e9F, 1e9F, 1e9F);
    const int body = undamped(cubeAt({0, 0, 0}, 1e-6F));
    SECTION("when set") {
        phBodySetVel(body, 1e18F, 0, 0);
        phBodySetOmega(body, 0, 1e18F, 0);
    }
    SECTION("when reached by force") {
        phBodyAddForce(body, 1e18F, 0, 0);
        phBodyAddTorque(body, 0, 1e18F, 0);
        step();
    }
    CHECK_THAT(velocity(body), IsNear({100'000, 0, 0}, 1));
    CHECK_THAT(omega(body), IsNear({0, 2'000, 0}, 0.1F));
}

TEST_CASE_METHOD(EmptyWorld, "A static body with a velocity stays put, and drags what it carries",
                 "[motion]") {
    const int belt = moving({2, 0, 0}, at({0, -0.5F, 0}, phBodyCreateBox(50, 1, 4, 0)));
    const int parcel = undamped(cubeAt({0, 0.5F, 0}));
    step(60);
    CHECK_THAT(position(belt), IsNear({0, -0.5F, 0}, 0));
    CHECK_THAT(velocity(belt), IsNear({2, 0, 0}, 0));
    CHECK_THAT(velocity(parcel), IsNear({2, 0, 0}, 5e-4F));
}

TEST_CASE_METHOD(SpaceWorld, "No body passes through static geometry", "[motion]") {
    phBodyCreateBox(0.02F, 5, 5, 0);
    const int bullet = moving({600, 0, 0}, ballAt({-15, 0, 0}, 0.05F));
    step(5);
    CHECK(phBodyGetX(bullet) < 0);
}

TEST_CASE_METHOD(SpaceWorld, "A continuous body does not pass through a moving one", "[motion]") {
    const int plate = moving({-1, 0, 0}, phBodyCreateBox(0.02F, 5, 5, 1000));
    const int bullet = moving({600, 0, 0}, ballAt({-15, 0, 0}, 0.05F));
    phBodySetContinuousCollisionMode(bullet, -2);
    CHECK(phBodyGetContinuousCollisionMode(bullet) == 1);
    step(5);
    CHECK(phBodyGetX(bullet) < phBodyGetX(plate));
}
