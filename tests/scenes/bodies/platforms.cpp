// Kinematic bodies.
#include "scenes/vehicles/vehicle.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// Its top is at y = 0.
int platformOf(float side) {
    const int platform = at({0, -0.25F, 0}, phBodyCreateBox(side, 0.5F, side, 100));
    phBodySetKinematic(platform, 1);
    return platform;
}

/// The farthest that a load gets from its place on the platform while that follows `path(time)`.
float slipAlong(int platform, int load, const std::function<Vec3(float)>& path, float frame) {
    const Vec3 start = position(platform);
    const Vec3 offset = position(load) - start;
    float slip = 0;
    for (int i = 1; static_cast<float>(i) * frame < 6; ++i) {
        at(start + path(static_cast<float>(i) * frame), platform);
        phWorldUpdate(frame);
        Eigen::Matrix4f ofLoad = Eigen::Matrix4f::Zero();
        Eigen::Matrix4f ofPlatform = ofLoad;
        phBodyGetDrawnMatrix(load, ofLoad.data());
        phBodyGetDrawnMatrix(platform, ofPlatform.data());
        slip = std::max(slip, ((ofLoad - ofPlatform).topRightCorner<3, 1>() - offset).norm());
    }
    return slip;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A platform wakes its load and carries it, with under 2 mm of slip",
                 "[platforms]") {
    const std::array<std::function<Vec3(float)>, 5> paths{
        [](float time) { return Vec3(2 * std::min(time, 3.0F), 0, 0); },
        [](float time) { return Vec3(0, 2 * std::abs(std::min(time, 4.0F) - 2) - 4, 0); },
        [](float time) {
            return Vec3(std::sin(1.5F * time), 0.5F * std::sin(2 * time), 1 - std::cos(1.5F * time));
        },
        [](float time) { return Vec3(std::abs(time - 2) - 2, time, 0); },
        [](float time) { return Vec3(0.005F * time, 0, 0); }};
    const int path = GENERATE(range(0, 5));
    const float frame = GENERATE(1.0F / 60, 1.0F / 144);
    const int kind = GENERATE(0, 1, 2);
    CAPTURE(path, frame, kind);
    const int platform = platformOf(4);
    if (kind == 1) cubeAt({1, 0.5F, 0});
    const int load = kind == 2 ? phCharacterCreate(0.3F, 1.8F, 70) : cubeAt({1, kind == 1 ? 1.5F : 0.5F, 0});
    REQUIRE(stepUntilAsleep(load));
    CHECK(slipAlong(platform, load, paths[path], frame) < 0.002F);
}

TEST_CASE_METHOD(EmptyWorld, "Scenery that is made kinematic under its load carries it from the first step",
                 "[platforms]") {
    const int ground = makeGround(GENERATE(Ground::Box, Ground::Level, Ground::Terrain), 6);
    const int load = cubeAt({0.3F, 0.5F, 0.4F});
    REQUIRE(stepUntilAsleep(load));
    phBodySetKinematic(ground, 1);
    CHECK(slipAlong(
              ground, load, [](float time) { return Vec3(2 * time, std::sin(time), 0); }, frameTime) <
          0.002F);
}

TEST_CASE_METHOD(EmptyWorld, "A turntable carries its load round, until friction gives out", "[platforms]") {
    const int table = platformOf(10);
    const int near = undamped(cubeAt({2, 0.5F, 0}));
    const int far = undamped(at({-4.5F, 0.1F, 0}, phBodyCreateBox(0.5F, 0.2F, 0.5F, 1)));
    const BodyPoint seat(table, position(near));
    REQUIRE(stepUntilAsleep(near));
    for (int i = 1; i <= 600; ++i) {
        phBodySetOmega(table, 0, std::min(0.01F * static_cast<float>(i), 1.5F), 0);
        step();
    }
    CHECK_THAT(position(near), IsNear(seat.place(), 0.01F));
    CHECK(phBodyGetY(far) < -1);
}

TEST_CASE_METHOD(EmptyWorld, "A platform without friction slides from under its load", "[platforms]") {
    phMatSetDefFriction(0, 0);
    const int platform = platformOf(10);
    const int load = cubeAt({0, 0.5F, 0});
    step(30);
    phBodySetVel(platform, 2, 0, 0);
    step(60);
    CHECK(phBodyGetX(platform) == about(2));
    CHECK(phBodyGetX(load) == about(0, 1e-3));
}

TEST_CASE_METHOD(VehicleGround, "A kinematic door pushes any mass, at any speed, and nothing moves it",
                 "[platforms]") {
    const float speed = GENERATE(1.0F, 120.0F);
    const int door = at({0, 1, 0}, phBodyCreateBox(0.1F, 2, 4, 5));
    phBodySetKinematic(door, 1);
    const int crate = cubeAt({1, 0.5F, 0}, GENERATE(0.1F, 1e4F));
    REQUIRE(stepUntilAsleep(crate));
    for (int i = 0; i < 60; ++i) {
        phBodySetPos(door, phBodyGetX(door) + speed * frameTime, 1, 0);
        phBodyAddForce(door, 0, 1000, 0);
        step();
        REQUIRE(phBodyGetX(crate) > phBodyGetX(door) + 0.54F);
    }
    CHECK_THAT(position(door), IsNear({speed, 1, 0}, 1e-3F));
    CHECK(phBodyGetVelX(door) == Approx(speed).epsilon(1e-3));
    CHECK(phBodyGetVelX(crate) == Approx(speed).epsilon(2e-4));
    CHECK(phBodyGetMass(door) == 5);
    step();
    CHECK(phBodyGetVelX(door) == 0);
}

TEST_CASE_METHOD(SpaceWorld, "A ball bounces off a kinematic bat with the bat's speed", "[platforms]") {
    const int bat = cubeAt({0, 0, 0}, 3);
    phBodySetKinematic(bat, 1);
    phBodySetVel(bat, 5, 0, 0);
    const int ball = undamped(ballAt({3, 0, 0}));
    step(60);
    CHECK_THAT(velocity(ball), IsNear({7, 0, 0}, 1e-3F));
    phBodySetKinematic(bat, 0);
    CHECK(phBodyGetKinematic(bat) == 0);
    phBodyApplyImpulse(bat, -3, 0, 0, 0, 0, 0);
    CHECK_THAT(velocity(bat), IsNear({4, 0, 0}));
}

TEST_CASE_METHOD(EmptyWorld, "A joint follows its kinematic body", "[platforms]") {
    const int crane = cubeAt({0, 3, 0});
    phBodySetKinematic(crane, 1);
    const int load = cubeAt({2, 1, 0}, 50);
    ballJoint({2, 3, 0}, load, crane);
    const AnchorPair anchors({2, 3, 0}, load, crane);
    REQUIRE(stepUntilAsleep(load));
    for (int i = 1; i <= 300; ++i) {
        const float rise = 1 - std::cos(static_cast<float>(i) * frameTime);
        phBodySetPos(crane, rise, 3 + rise, 0);
        phBodySetRot(crane, 0, 60 * rise, 0);
        step();
        REQUIRE(anchors.separation() < 5e-4F);
    }
}

TEST_CASE_METHOD(FloorWorld, "A teleport pushes and carries nothing", "[platforms]") {
    const int platform = at({0, 0.5F, 0}, phBodyCreateBox(2, 1, 2, 0));
    phBodySetKinematic(platform, GENERATE(0, 1));
    const int load = cubeAt({0, 1.5F, 0});
    const int between = cubeAt({3, 0.5F, 0});
    REQUIRE(stepUntilAsleep(load));
    phBodyTeleport(platform, 6, 0.5F, 0, 0, 30, 0);
    CHECK(bodyOnRay({6, 5, 0}, {6, 0, 0}) == platform);
    step(120);
    CHECK(phBodyGetYaw(platform) == about(30));
    CHECK_THAT(position(load), IsNear({0, 0.5F, 0}, 5e-4F));
    CHECK_THAT(position(between), IsNear({3, 0.5F, 0}, 5e-4F));
}
