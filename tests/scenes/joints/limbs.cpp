#include "scenes/stage.hpp"
#include "support/joints.hpp"

namespace nwphx::test {
namespace {

/// A ball that hangs 0.3 below `pivot` from `holder` on a cone, and swings at about 1 radian a second.
int swingingHead(const Vec3& pivot, int holder) {
    const int head = ballAt(pivot - Vec3(0, 0.3F, 0), 0.25F);
    phJointBallSetLimit(ballJoint(pivot, head, holder), 0, -1, 0, 40, 40);
    phBodySetOmega(moving({0.3F, 0, 0}, head), 0, 0, 1);
    return head;
}

float topSpeedInASecond(int body) {
    float fastest = 0;
    run(1, [&] { fastest = std::max(fastest, velocity(body).norm()); });
    return fastest;
}

}  // namespace

TEST_CASE_METHOD(FloorWorld, "A lying limb stops rolling, and a wheel rolls on", "[joints]") {
    const bool isLimb = GENERATE(true, false);
    const auto roller = [](float x) {
        const int body = at({x, 0.1F, 0}, phBodyCreateCapsule(0.1F, 0.6F, 1));
        phBodySetRot(body, 0, 0, 90);
        phBodySetOmega(body, 10, 0, 0);
        return moving({0, 0, 1}, body);
    };
    const int first = roller(-0.35F);
    const int joint = ballJoint({0, 0.1F, 0}, first, roller(0.35F));
    if (isLimb) phJointBallSetLimit(joint, -1, 0, 0, 60, 30);
    run(2);
    // The default damping leaves exp(-0.125 t).
    CHECK(phBodyGetVelZ(first) == about(isLimb ? 0 : 0.78, 0.02));
}

TEST_CASE_METHOD(FloorWorld, "A head that dangles from a lying figure stops, and a lamp swings on",
                 "[joints]") {
    int trunk = cubeAt({0, 0.5F, 0}, 50);
    const int head = swingingHead({0, 0.9F, -1}, trunk);
    for (int i = 1; i < 5; ++i) {
        const auto z = 1.1F * static_cast<float>(i);
        const int next = cubeAt({0, 0.5F, z}, 50);
        ballJoint({0, 0.5F, z - 0.55F}, next, std::exchange(trunk, next));
    }
    const int lamp = swingingHead({5, 3, 0}, 0);
    run(5);
    CHECK(topSpeedInASecond(head) < 0.015F);
    // A pendulum's amplitude falls half as fast as a speed: exp(-0.0625 t).
    CHECK(topSpeedInASecond(lamp) == about(0.2, 0.02));
}

}  // namespace nwphx::test
