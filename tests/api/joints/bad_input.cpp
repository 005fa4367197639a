#include "api/checks.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(FloorWorld, "A joint that makes no sense is refused, and changes nothing",
                 "[joints][errors]") {
    const int cube = sleepingCube();
    const std::vector<float> before = stateOf(cube);
    const auto check = [](int result, const char* command, const char* cause) {
        CHECK(result == 0);
        CHECK_THAT(takeError(), names(command, cause));
    };
    check(phJointBallCreate(0, 0, 0, cube, cube), "phJointBallCreate", "body1 and body2 are the same body");
    check(phJointFixedCreate(0, 0), "phJointFixedCreate", "are both 0, the world");
    check(phJointFixedCreate(cube, floorHandle()), "phJointFixedCreate", "is the floor");
    check(phJointFixedCreate(cube, 7), "phJointFixedCreate", "body2 7 is not the handle of a body");
    check(phJointHingeCreate(0, 0, 0, 0, 0, 0, cube, 0), "phJointHingeCreate", "nx, ny and nz are all zero");
    check(phJointSliderCreate(0, notANumber, 0, 1, 0, 0, cube, 0), "phJointSliderCreate",
          "y is not a number");
    check(phJointUniversalCreate(0, 0, 0, 1, 2, 0, -2, -4, 0, cube, 0), "phJointUniversalCreate",
          "are parallel");
    check(phJointSuspCreate(0, 0, 0, 0, 1, 0, 0, 3, 0, 1, 1, cube, 0), "phJointSuspCreate", "are parallel");
    check(phJointSpringCreate(0, 0, 0, 0, 1, 0, infinity, 1, cube, 0), "phJointSpringCreate",
          "strength is infinite");
    check(phJointUpVectorCreate(0, 1, 0, 0), "phJointUpVectorCreate", "body 0 is not the handle of a body");
    check(phJointPlaneCreate(cube, notANumber, 0, 0, 0, 1, 0), "phJointPlaneCreate", "x is not a number");
    check(phJointDryRollingCreate(cube, 1, 2e18F), "phJointDryRollingCreate", "friction is too large");
    step();
    CHECK(stateOf(cube) == before);
}

TEST_CASE_METHOD(SpaceWorld, "A joint command names a handle of the wrong kind", "[joints][errors]") {
    const int cube = cubeAt({0, 0, 0});
    const int slider = phJointSliderCreate(0, 0, 0, 1, 0, 0, cube, 0);
    CHECK(slider % 2 == 1);
    phJointHingeSetLimit(slider, 0, 0);
    CHECK_THAT(takeError(), names("phJointHingeSetLimit", "is a slider, not a hinge"));
    phJointDestroy(cube);
    CHECK_THAT(takeError(), names("phJointDestroy", "is a body, not a joint"));
    phBodyDestroy(slider);
    CHECK_THAT(takeError(), names("phBodyDestroy", "is a joint, not a body"));
    phJointDestroy(slider);
    phJointSliderCreate(0, 0, 0, 1, 0, 0, cube, 0);
    phJointSetStiffness(slider, 1);
    CHECK_THAT(takeError(), names("phJointSetStiffness", "has been destroyed"));
}

TEST_CASE_METHOD(SpaceWorld, "A refused limit sets neither of its ranges", "[joints][errors]") {
    const int cube = undamped(moving({1, 0, 0}, cubeAt({0, 0, 0})));
    const int cork = phJointCorkCreate(0, 0, 0, 1, 0, 0, cube, 0);
    phJointCorkSetLimit(cork, 0, 0, 0, notANumber);
    CHECK_THAT(takeError(), names("phJointCorkSetLimit", "maxAngle is not a number"));
    step(60);
    CHECK(phJointCorkGetPos(cork) == about(1));
}

TEST_CASE_METHOD(SpaceWorld, "A joint between static bodies waits until one is dynamic", "[joints]") {
    const int cube = cubeAt({0, 0, 0}, 0);
    const int joint = phJointSuspCreate(0, 0, 0, 0, 1, 0, 1, 0, 0, 10, 1, cube, 0);
    phJointSuspAddTorque(joint, 100);
    step();
    phBodySetMass(cube, 1);
    moving({1, 0, 0}, cube);
    step(10);
    CHECK_THAT(position(cube), IsNear(Vec3::Zero()));
    CHECK_THAT(omega(cube), IsNear(Vec3::Zero()));
}

TEST_CASE_METHOD(FloorWorld, "Extreme and contradictory joints leave the state finite", "[joints][errors]") {
    const float large = GENERATE(1e4F, 1e18F);
    const float mass = GENERATE(1e-18F, 1.0F, 1e18F);
    const int first = cubeAt({0, 2, 0}, mass);
    const int second = cubeAt({2, 2, 0});
    const int far = hinge({large, 0, -large}, {1, 1, 0}, first, second);
    phJointHingeSetLimit(far, large, large);
    phJointSliderSetLimit(phJointSliderCreate(0, 0, 0, 1, 0, 0, first, 0), large, large);
    phJointSpringCreate(large, 0, 0, 0, -large, 0, large, large, first, second);
    phJointDryRollingCreate(first, large, large);
    const int wheel = phJointSuspCreate(0, 0, 0, 0, 1, 0, 1, 0, 0, large, large, first, second);
    for (int i = 0; i < 10; ++i) {
        phJointSuspSetSteer(wheel, large);
        phJointSuspAddTorque(wheel, large);
        step();
    }
    for (const int body : {first, second}) {
        for (const float value : stateOf(body)) CHECK(std::isfinite(value));
    }
    CHECK(std::isfinite(phJointHingeGetForce(far) + phJointHingeGetAngle(far) + phJointSuspGetPos(wheel)));
}
