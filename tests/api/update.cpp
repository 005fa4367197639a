#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

Vec3 drawnPosition(int body) {
    Eigen::Matrix4f matrix = Eigen::Matrix4f::Zero();
    phBodyGetDrawnMatrix(body, matrix.data());
    return matrix.topRightCorner<3, 1>();
}

}  // namespace

TEST_CASE_METHOD(SpaceWorld, "An update takes the steps that fit, and carries the rest over", "[update]") {
    const int body = moving({60, 0, 0}, undamped(cubeAt({0, 0, 0})));
    CHECK(phWorldUpdate(0.01F) == 0);
    CHECK(phWorldUpdate(0.01F) == 1);
    CHECK(phWorldUpdate(0.05F) == 3);
    CHECK(phWorldUpdate(0) == 0);
    CHECK(phWorldUpdate(-1) == 0);
    CHECK(phBodyGetX(body) == about(4));
    CHECK(phWorldUpdate(1000) == 15);

    phWorldSetUpdateStep(0.005F, 0.1F);
    CHECK(phWorldUpdate(1000) == 20);
    CHECK(phBodyGetX(body) == about(19 + 6));
    phWorldSetUpdateStep(frameTime, 0.25F);
    for (int frame = 0; frame < 1000; ++frame) REQUIRE(phWorldUpdate(frameTime) == 1);
}

TEST_CASE_METHOD(SpaceWorld, "A force in each frame gives the same motion at any frame rate", "[update]") {
    const int rate = GENERATE(20, 37, 60, 144, 1000);
    CAPTURE(rate);
    const int body = undamped(ballAt({0, 0, 0}, 0.5F, 2));
    const int wheel = undamped(ballAt({0, 9, 0}, 0.5F, 2));
    const int suspension = phJointSuspCreate(0, 9, 0, 0, 1, 0, 1, 0, 0, 100, 10, wheel, 0);
    for (int frame = 0; frame < 2 * rate; ++frame) {
        phBodyAddForce(body, 6, 0, 0);
        phBodyAddTorque(body, 0, 0.2F, 0);
        phJointSuspAddTorque(suspension, 0.2F);
        phWorldUpdate(1 / static_cast<float>(rate));
    }
    // x = a t (t + h) / 2 in Newton's order of integration, and the moment of inertia is 0.2.
    CHECK(phBodyGetX(body) == Approx(3 * (2 + frameTime)).epsilon(1e-4));
    CHECK(phBodyGetVelX(body) == Approx(6).epsilon(1e-3));
    CHECK(phBodyGetOmegaY(body) == Approx(2).epsilon(1e-3));
    CHECK(omega(wheel).norm() == Approx(2).epsilon(1e-3));
}

TEST_CASE_METHOD(SpaceWorld, "A force in one frame acts for that frame's time, and for none at 0",
                 "[update]") {
    const float frame = GENERATE(0.0F, 0.002F, 0.03F, 0.1F);
    const int body = undamped(cubeAt({0, 0, 0}));
    phWorldUpdate(0.004F);
    phBodyAddForce(body, 100, 0, 0);
    phWorldUpdate(frame);
    for (int i = 0; i < 20; ++i) phWorldUpdate(0.003F);
    CHECK(phBodyGetVelX(body) == about(100 * frame));
}

TEST_CASE_METHOD(SpaceWorld, "Bodies are drawn one step behind real time, between their steps", "[update]") {
    const int body = moving({3, 0, 0}, undamped(cubeAt({0, 0, 0})));
    const int platform = cubeAt({0, 5, 0});
    phBodySetKinematic(platform, 1);
    phWorldUpdate(frameTime);
    for (int frame = 1; frame <= 100; ++frame) {
        const float time = static_cast<float>(frame) / 144;
        phBodySetPos(platform, 2 * time, 5, 0);
        phBodySetRot(body, 0, time, 0);
        phWorldUpdate(1.0F / 144);
        REQUIRE(drawnPosition(body).x() == about(3 * time));
        REQUIRE(drawnPosition(platform).x() == about(2 * std::max(time - frameTime, 0.0F)));
    }
    phBodySetPos(body, 0, -7, 0);
    CHECK_THAT(drawnPosition(body), IsNear({0, -7, 0}));
    step();
    CHECK_THAT(drawnPosition(body), IsNear(position(body), 0));
}
