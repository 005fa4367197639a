#include "scenes/stage.hpp"

namespace nwphx::test {

TEST_CASE_METHOD(ElasticSpace, "Newton's cradle passes the first ball's speed to the last") {
    const float gap = GENERATE(0.0F, 0.01F, 0.1F);
    const float radius = GENERATE(0.1F, 0.5F);
    const float speed = GENERATE(0.3F, 2.0F, 10.0F);
    CAPTURE(gap, radius, speed);
    std::vector<int> balls{moving({speed, 0, 0}, lively(ballAt({-2 * radius - 0.37F, 0, 0}, radius)))};
    for (int i = 0; i < 4; ++i)
        balls.push_back(lively(ballAt({static_cast<float>(i) * (2 * radius + gap), 0, 0}, radius)));
    run(3);
    for (const int ball : balls) {
        CHECK_THAT(velocity(ball), IsNear({ball == balls.back() ? speed : 0, 0, 0}, 0.001F * speed));
    }
}

TEST_CASE_METHOD(ElasticSpace, "Two balls into a row send two out, and cubes pass a hit on as balls do") {
    const bool cubes = GENERATE(false, true);
    std::vector<int> row;
    for (const float x : {-2.3F, -1.3F, 0.0F, 1.0F, 2.0F}) {
        row.push_back(
            moving({x < 0 ? 2.0F : 0.0F, 0, 0}, lively(cubes ? cubeAt({x, 0, 0}) : ballAt({x, 0, 0}))));
    }
    run(1);
    for (int i = 0; i < 5; ++i) {
        CHECK_THAT(velocity(row[i]), IsNear({i < 3 ? 0.0F : 2.0F, 0, 0}, 5e-4F));
        CHECK(omega(row[i]).norm() < 5e-4F);
    }
}

TEST_CASE_METHOD(ElasticSpace, "A cradle works on a floor, under gravity") {
    makeGround(Ground::Box);
    phWorldSetGravity(0, -defaultGravity, 0);
    const int first = moving({1, 0, 0}, lively(ballAt({-1.5F, 0.5F, 0})));
    int last = 0;
    for (const float x : {0.0F, 1.0F, 2.0F, 3.0F}) last = lively(ballAt({x, 0.5F, 0}));
    run(2);
    CHECK_THAT(velocity(first), IsNear({0, 0, 0}, 2e-4F));
    CHECK_THAT(velocity(last), IsNear({1, 0, 0}, 2e-4F));
}

TEST_CASE_METHOD(FloorWorld, "A ball bounces off a crate that rests on the floor, and the crate stays") {
    phMatSetDefElasticity(0);
    const int rubber = phMatCreate();
    phMatSetElasticity(0, rubber, 0.8F);
    const int crate = cubeAt({0, 0.5F, 0}, 1000);
    const int ball = undamped(ballAt({0, 3.5F, 0}));
    phBodySetMat(ball, rubber);
    run(0.8F);
    float peak = 0;
    run(0.7F, [&] { peak = std::max(peak, phBodyGetY(ball) - 1.5F); });
    CHECK(peak == about(2 * 0.64, 0.02));
    CHECK_THAT(position(crate), IsNear({0, 0.5F, 0}, 0.001F));
}

TEST_CASE_METHOD(ElasticSpace,
                 "A ball that rides a far heavier one leaves the floor at three times the speed") {
    const float gap = GENERATE(0.0F, 0.01F);
    const float radius = GENERATE(0.05F, 0.5F);
    CAPTURE(gap, radius);
    makeGround(Ground::Box);
    moving({0, -5, 0}, lively(ballAt({0, 1.53F, 0}, 0.5F, 1000)));
    const int light = moving({0, -5, 0}, lively(ballAt({0, 2.03F + radius + gap, 0}, radius)));
    run(0.5F);
    CHECK(phBodyGetVelY(light) == Approx(5 * 2999.0 / 1001).epsilon(2e-4));
}

TEST_CASE_METHOD(ElasticSpace, "A light ball between a wall and a heavy one turns the heavy one back") {
    at({-1, 0, 0}, phBodyCreateBox(2, 10, 10, 0));
    const int light = lively(ballAt({1, 0, 0}));
    const int heavy = moving({-1, 0, 0}, lively(ballAt({2.5F, 0, 0}, 0.5F, 1000)));
    float maxEnergy = 0;
    float minSeparation = infinity;
    run(4, [&] {
        maxEnergy = std::max(maxEnergy, kineticEnergy(light) + kineticEnergy(heavy));
        minSeparation =
            std::min({minSeparation, phBodyGetX(light) - 0.5F, phBodyGetX(heavy) - phBodyGetX(light) - 1});
    });
    CHECK(phBodyGetVelX(heavy) == about(1, 0.001));
    CHECK(maxEnergy < 500.1F);
    CHECK(minSeparation > -0.002F);
}

TEST_CASE_METHOD(Stage, "A ball at elasticity 1 keeps its height") {
    const Ground ground = GENERATE(Ground::Plane, Ground::Level);
    const float stepLength = GENERATE(1.0F / 60, 0.01F);
    CAPTURE(nameOf(ground), stepLength);
    stageGround(ground);
    phMatSetDefElasticity(1);
    const int ball = lively(ballAt({0.2F, 5.5F, 0.1F}));
    float peak = 0;
    const auto watch = [&] { peak = std::max(peak, phBodyGetY(ball) - 0.5F); };
    run(97, watch, stepLength);
    CHECK(peak < 5.002F);
    peak = 0;
    run(3, watch, stepLength);
    CHECK(peak == about(5, 0.001));
}

TEST_CASE_METHOD(ElasticSpace, "A slow ball rebounds") {
    const float speed = GENERATE(0.02F, 0.3F);
    at({1.52F, 0, 0}, phBodyCreateBox(2, 10, 10, 0));
    const int ball = moving({speed, 0, 0}, lively(ballAt({0, 0, 0})));
    run(2);
    CHECK_THAT(velocity(ball), IsNear({-speed, 0, 0}, 0.001F * speed));
}

TEST_CASE_METHOD(FloorWorld, "A ball at elasticity 0.5 rises a quarter as high, and comes to rest") {
    phMatSetDefElasticity(0.5F);
    const int ball = undamped(ballAt({0, 4.5F, 0}));
    run(1);
    float peak = 0;
    run(0.7F, [&] { peak = std::max(peak, phBodyGetY(ball) - 0.5F); });
    CHECK(peak == about(1, 0.002));
    CHECK(stepUntilAsleep(ball, 180));
    CHECK(phBodyGetY(ball) == about(0.5, 0.001));
}

TEST_CASE_METHOD(Stage, "A cube that lands flat leaves without spin") {
    stageGround(GENERATE(from_range(allGrounds)));
    phMatSetDefElasticity(0.8F);
    const int cube = lively(cubeAt({0.2F, 2.5F, 0.1F}));
    run(1);
    CHECK(phBodyGetY(cube) > 1.5F);
    CHECK(omega(cube).norm() < 0.003F);
}

TEST_CASE_METHOD(ElasticSpace, "Tumbling bodies in a closed box never gain energy") {
    const float friction = GENERATE(0.0F, 0.5F);
    phMatSetDefFriction(friction, friction);
    for (int wall = 0; wall < 6; ++wall) {
        at(Vec3::Unit(wall / 2) * (wall % 2 == 0 ? -6 : 6), phBodyCreateBox(8, 8, 8, 0));
    }
    const std::array bodies{at({-1, 0, 0}, phBodyCreateBox(1, 0.4F, 0.7F, 1)), ballAt({1, 0, 0}, 0.4F, 3),
                            at({0, 0, 1.2F}, phBodyCreateCapsule(0.2F, 1, 0.5F))};
    Dice dice;
    for (const int body : bodies) moving(4 * Vec3{dice(), dice(), dice()}, lively(body));
    const auto energy = [&] {
        return kineticEnergy(bodies[0]) + kineticEnergy(bodies[1]) + kineticEnergy(bodies[2]);
    };

    const float start = energy();
    float maxEnergy = 0;
    run(20, [&] { maxEnergy = std::max(maxEnergy, energy()); });
    CHECK(maxEnergy < 1.001F * start);
    if (friction == 0) CHECK(energy() > 0.95F * start);
}

TEST_CASE_METHOD(ElasticSpace, "A fast small ball returns from a triangle wall at its speed") {
    const int continuous = GENERATE(0, 1);
    const int distance = GENERATE(range(0, 20));
    CAPTURE(continuous, distance);
    phBodySetRot(flatLevel(4, 1), 0, 0, 90);
    const int ball = lively(ballAt({-4 - 0.173F * static_cast<float>(distance), 0.3F, 0}, 0.05F));
    phBodySetContinuousCollisionMode(moving({200, 0, 0}, ball), continuous);
    step(5);
    CHECK_THAT(velocity(ball), IsNear({-200, 0, 0}, 0.05F));
}

TEST_CASE_METHOD(FloorWorld, "The step of a bounce reports its impulse and closing speed") {
    phMatSetDefElasticity(0.5F);
    const int ball = lively(ballAt({0, 2.5F, 0}, 0.5F, 2));
    for (int i = 0; i < 60 && phBodyGetVelY(ball) <= 0; ++i) step();
    const float speed = std::sqrt(2 * defaultGravity * 2);
    REQUIRE(phBodyGetCollNum(ball) == 1);
    CHECK(contactForce(ball).y() * frameTime == Approx(2 * 1.5F * speed).epsilon(0.005));
    CHECK(phBodyGetCollNVel(ball, 0) == Approx(speed).epsilon(0.05));
}

}  // namespace nwphx::test
