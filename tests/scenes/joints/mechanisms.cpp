#include "scenes/stage.hpp"
#include "support/joints.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

float mechanicalEnergy(const std::vector<int>& bodies) {
    float sum = 0;
    for (const int body : bodies)
        sum += kineticEnergy(body) + phBodyGetMass(body) * defaultGravity * phBodyGetY(body);
    return sum;
}

/// 1 wide along X from its hinge, which stands on the Y axis.
struct Door : Stage {
    int door = lively(at({0.5F, 0, 0}, phBodyCreateBox(1, 2, 0.1F, 20)));
    int joint = hinge({0, 0, 0}, {0, 1, 0}, door, 0);
};

}  // namespace

TEST_CASE_METHOD(Stage, "A pendulum has its period", "[joints]") {
    constexpr float length = 2;
    constexpr float swing = 0.1F;
    const int bob = lively(ballAt(length * Vec3(std::sin(swing), -std::cos(swing), 0), 0.25F));
    GENERATE(true, false) ? ballJoint({0, 0, 0}, bob, 0) : hinge({0, 0, 0}, {0, 0, 1}, 0, bob);
    const float moment = square(length) + 0.4F * square(0.25F);
    const float period = 2 * pi * std::sqrt(moment / (defaultGravity * length)) * (1 + square(swing) / 16);
    CHECK(periodOf([&] { return phBodyGetX(bob); }, 600) == about(period, 0.002));
}

TEST_CASE_METHOD(Stage, "A pendulum that is swung from level keeps its energy", "[joints]") {
    const int bob = lively(ballAt({1, 0, 0}, 0.25F));
    GENERATE(true, false) ? ballJoint({0, 0, 0}, bob, 0) : hinge({0, 0, 0}, {0, 0, 1}, 0, bob);
    run(28, [&] { REQUIRE(phBodyGetY(bob) < 5e-4F); });
    float highest = -1;
    run(2, [&] { highest = std::max(highest, phBodyGetY(bob)); });
    CHECK(highest > -0.02F);
}

TEST_CASE_METHOD(Stage, "Each joint of a hanging chain carries what hangs below it", "[joints]") {
    std::vector<int> joints;
    int last = 0;
    for (int index = 0; index < 10; ++index) {
        const auto y = static_cast<float>(-index);
        const int link = at({0, y - 0.5F, 0}, phBodyCreateBox(0.2F, 1, 0.2F, 2));
        joints.push_back(ballJoint({0, y, 0}, link, last));
        last = link;
    }
    REQUIRE(stepUntilAsleep(last));
    for (int i = 0; i < 10; ++i)
        CHECK(phJointBallGetForce(joints[i]) == Approx((10 - i) * 2.0 * defaultGravity).epsilon(2e-4));
    CHECK(phBodyGetY(last) == about(-9.5, 0.005));
}

TEST_CASE_METHOD(Stage, "A light chain holds a heavy ball that is swung from level", "[joints]") {
    std::vector<AnchorPair> anchorPairs;
    std::vector<int> bodies;
    for (int i = 0; i <= 20; ++i) {
        const Vec3 start(0.5F * static_cast<float>(i), 0, 0);
        const int last = bodies.empty() ? 0 : bodies.back();
        const int link =
            i < 20 ? phBodyCreateBox(0.5F, 0.1F, 0.1F, 1) : phBodyCreateSphere(0.25F, 0.25F, 0.25F, 100);
        bodies.push_back(lively(at(start + Vec3(0.25F, 0, 0), link)));
        ballJoint(start, link, last);
        anchorPairs.emplace_back(start, link, last);
    }
    float maxSeparation = 0;
    float maxEnergy = 0;
    run(10, [&] {
        for (const AnchorPair& anchors : anchorPairs)
            maxSeparation = std::max(maxSeparation, anchors.separation());
        maxEnergy = std::max(maxEnergy, mechanicalEnergy(bodies));
    });
    CHECK(maxSeparation < 0.02F);
    CHECK(maxEnergy < 0.005F * 100 * defaultGravity * 10);
}

TEST_CASE_METHOD(Door, "A slammed door stops at limits near and beyond a half turn", "[joints]") {
    const auto [minAngle, maxAngle] =
        GENERATE(std::pair(-200.0F, 45.0F), std::pair(-179.0F, 179.0F), std::pair(-400.0F, 270.0F));
    phJointHingeSetLimit(joint, minAngle, maxAngle);
    float angle = 0;
    for (const float spin : {-10.0F, 10.0F, -10.0F}) {
        moving(Vec3(0, spin, 0).cross(position(door)), spinning({0, spin, 0}, door));
        run(1.5F, [&, low = minAngle, high = maxAngle] {
            angle += std::remainder(phJointHingeGetAngle(joint) - angle, 360.0F);
            REQUIRE(angle > low - 0.1F);
            REQUIRE(angle < high + 0.1F);
        });
        CHECK(angle == about(spin < 0 ? minAngle : maxAngle, 0.1));
    }
}

TEST_CASE_METHOD(Door, "A game's own spring on a door never gains energy", "[joints]") {
    const float rate = GENERATE(3.0F, 10.0F, 20.0F);
    const float moment = phBodyGetMassIyy(door) + 20 * square(0.5F);
    moving({0, 0, -0.25F * rate}, spinning({0, 0.5F * rate, 0}, door));
    float maxSeparation = 0;
    run(20, [&] {
        const float angle = phJointHingeGetAngle(joint) * degree;
        phBodyAddTorque(door, 0, -square(rate) * moment * angle, 0);
        maxSeparation = std::max(maxSeparation, std::abs(angle));
    });
    // Steps of this length swing a little wider than the continuous answer, but never more so with time.
    CHECK(maxSeparation == Approx(0.5F / std::sqrt(1 - square(rate * frameTime / 2))).epsilon(0.01));
}

TEST_CASE_METHOD(Stage, "A game's own spring on a slider never gains energy", "[joints]") {
    const int cube = lively(moving({10, 0, 0}, cubeAt({0, 0, 0})));
    const int joint = phJointSliderCreate(0, 0, 0, 1, 0, 0, cube, 0);
    float maxSeparation = 0;
    run(20, [&] {
        phBodyAddForce(cube, -100 * phJointSliderGetPos(joint), 0, 0);
        maxSeparation = std::max(maxSeparation, std::abs(phJointSliderGetPos(joint)));
    });
    CHECK(maxSeparation == about(1, 0.01));
}

TEST_CASE_METHOD(Stage, "A loop of four hinges swings as a parallelogram, without locking or gaining energy",
                 "[joints]") {
    const Vec3 arm = 2 * Vec3(std::sin(60 * degree), -std::cos(60 * degree), 0);
    const Vec3 span(3, 0, 0);
    const int bar = lively(at(arm + span / 2, phBodyCreateBox(3, 0.1F, 0.1F, 2)));
    std::vector<int> bodies{bar};
    for (const Vec3& top : {Vec3(0, 0, 0), span}) {
        const int crank = lively(at(top + arm / 2, phBodyCreateBox(0.1F, 2, 0.1F, 1)));
        phBodySetRot(crank, 0, 0, 60);
        hinge(top, {0, 0, 1}, crank, 0);
        hinge(top + arm, {0, 0, 1}, crank, bar);
        bodies.push_back(crank);
    }
    const float start = mechanicalEnergy(bodies);
    const float swingEnergy = 3 * defaultGravity;  // the bar falls 1, and each crank a half
    run(20, [&] {
        REQUIRE(mechanicalEnergy(bodies) < start + 0.01F * swingEnergy);
        REQUIRE(std::abs(phBodyGetRoll(bar)) < 0.005F);
    });
    CHECK(mechanicalEnergy(bodies) > start - 0.03F * swingEnergy);
}

TEST_CASE_METHOD(Stage, "A cradle of hanging balls passes the swing to the last", "[joints]") {
    phMatSetDefElasticity(1);
    phMatSetDefFriction(0, 0);
    std::vector<int> balls;
    for (const float x : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F}) {
        balls.push_back(lively(ballAt(x == 0 ? Vec3(-2.4F, -3.2F, 0) : Vec3(x, -4, 0))));
        hinge({x, 0, 0}, {0, 0, 1}, balls.back(), 0);
    }
    float highest = -4;
    run(2.5F, [&] { highest = std::max(highest, phBodyGetY(balls[4])); });
    CHECK(highest == about(-3.2, 0.03));
    for (int i = 0; i < 4; ++i) CHECK(phBodyGetX(balls[i]) == about(i, 0.05));
}
