// Impacts among more than two free bodies: at one moment, on supports and through joints.
#include "scenes/stage.hpp"
#include "support/joints.hpp"

namespace nwphx::test {
namespace {

int plateAt(const Vec3& place, const Vec3& size, float mass) {
    return lively(at(place, phBodyCreateBox(size.x(), size.y(), size.z(), mass)));
}

/// A ball's velocity after it has hit, at `speed`, something at rest that has an effective mass.
double speedAfterHit(double speed, double mass, double effectiveMass, double elasticity) {
    return speed * (mass - elasticity * effectiveMass) / (mass + effectiveMass);
}

}  // namespace

TEST_CASE_METHOD(ElasticSpace, "A ball that hits a ring of balls sends them all off alike", "[impacts]") {
    const int count = GENERATE(2, 3, 4);
    const float mass = GENERATE(0.01F, 1.0F, 30.0F);
    const float elasticity = GENERATE(0.0F, 0.6F, 1.0F);
    CAPTURE(count, mass, elasticity);
    phMatSetDefElasticity(elasticity);
    std::vector<int> ring;
    for (int i = 0; i < count; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / static_cast<float>(count);
        ring.push_back(lively(ballAt({0, 0.8F * std::cos(angle), 0.8F * std::sin(angle)}, 0.5F, mass)));
    }
    const int ball = moving({5, 0, 0}, lively(ballAt({-2.03F, 0, 0})));
    run(0.5F);

    // The lines of centres have a cosine of 0.6 to the path.
    const double after = speedAfterHit(5, 1, count * 0.36 * mass, elasticity);
    CHECK_THAT(velocity(ball), IsNear({static_cast<float>(after), 0, 0}, 0.02F));
    for (const int each : ring)
        CHECK(velocity(each).norm() == Approx((5 - after) / (count * 0.6 * mass)).epsilon(0.01));
}

TEST_CASE_METHOD(ElasticSpace, "A break of a rack of balls is symmetric, and keeps its energy", "[impacts]") {
    std::vector<std::vector<int>> rows(5);
    for (int row = 0; row < 5; ++row) {
        for (int i = 0; i <= row; ++i) {
            const auto depth = static_cast<float>(row);
            rows[row].push_back(
                lively(ballAt({depth * std::sqrt(0.75F), 0, static_cast<float>(i) - depth / 2})));
        }
    }
    const int cue = moving({8, 0, 0}, lively(ballAt({-2.05F, 0, 0})));
    run(0.5F);

    float energy = kineticEnergy(cue);
    for (const std::vector<int>& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            energy += kineticEnergy(row[i]);
            CHECK_THAT(velocity(row[i]),
                       IsNear(velocity(row[row.size() - 1 - i]).cwiseProduct(Vec3(1, 1, -1)), 0.02F));
        }
    }
    CHECK(energy == Approx(32).epsilon(0.01));
}

TEST_CASE_METHOD(Stage, "A ball bounces off a pile of mats as off the floor", "[impacts]") {
    const int mats = GENERATE(1, 3);
    const float mass = GENERATE(0.005F, 0.5F, 5.0F, 50.0F);
    const float elasticity = GENERATE(0.4F, 0.9F);
    const float drift = GENERATE(0.0F, 0.5F);
    CAPTURE(mats, mass, elasticity, drift);
    stageGround(Ground::Box);
    phMatSetDefElasticity(elasticity);
    for (int i = 0; i < mats; ++i) plateAt({0, 0.1F + 0.2F * static_cast<float>(i), 0}, {2, 0.2F, 2}, mass);
    run(0.5F);

    const float rest = 0.2F * static_cast<float>(mats) + 0.3F;
    const int ball = moving({drift, 0, 0}, lively(ballAt({0, rest + 3, 0.1F}, 0.3F, 5)));
    run(0.85F);
    float peak = 0;
    run(0.8F, [&] { peak = std::max(peak, phBodyGetY(ball) - rest); });
    CHECK(peak == Approx(3 * square(elasticity)).epsilon(0.05));
}

TEST_CASE_METHOD(ElasticSpace, "A ball comes off a hinged door as the door's inertia says", "[impacts]") {
    const float distance = GENERATE(0.1F, 0.3F, 0.6F, 0.9F);
    const float mass = GENERATE(2.0F, 20.0F, 2000.0F);
    const float elasticity = GENERATE(0.0F, 0.5F, 1.0F);
    const int hinges = GENERATE(1, 2);
    CAPTURE(distance, mass, elasticity, hinges);
    phMatSetDefElasticity(elasticity);
    const int door = plateAt({0.5F, 0, 0}, {1, 2, 0.04F}, mass);
    for (int i = 0; i < hinges; ++i) hinge({0, i == 0 ? 0.8F : -0.8F, 0}, Vec3::UnitY(), door, 0);
    const int ball = moving({0, 0, 5}, lively(ballAt({distance, 0.4F, -0.31F}, 0.05F)));
    step(3);

    const double inertia = moments(door).y() + 0.25 * mass;
    const double after = speedAfterHit(5, 1, inertia / square(distance), elasticity);
    CHECK(phBodyGetVelZ(ball) == about(after, 0.05));
    CHECK(omega(door).norm() == Approx((5 - after) * distance / inertia).epsilon(0.02));
}

TEST_CASE_METHOD(ElasticSpace, "A door at its stop is a wall from one side only", "[impacts]") {
    const int door = plateAt({0.5F, 0, 0}, {1, 2, 0.04F}, 1);
    const bool flipped = GENERATE(false, true);
    phJointHingeSetLimit(hinge({0, 0, 0}, Vec3::UnitY() * (flipped ? -1 : 1), door, 0), flipped ? -90 : 0,
                         flipped ? 0 : 90);
    const float side = GENERATE(-1.0F, 1.0F);
    CAPTURE(flipped, side);
    const int ball = moving({0, 0, 5 * side}, lively(ballAt({0.7F, 0, -0.31F * side}, 0.05F)));
    step(3);

    const double free = speedAfterHit(5, 1, (moments(door).y() + 0.25) / 0.49, 1);
    CHECK(side * phBodyGetVelZ(ball) == about(side > 0 ? -5 : free, 0.05));
}

TEST_CASE_METHOD(Stage, "Welded bodies bounce as one", "[impacts]") {
    const float upperMass = GENERATE(0.01F, 1.0F, 1000.0F);
    const float elasticity = GENERATE(0.0F, 0.7F);
    CAPTURE(upperMass, elasticity);
    stageGround(Ground::Plane);
    phMatSetDefElasticity(elasticity);
    const int top = plateAt({0, 3.1F, 0}, {3, 0.2F, 1}, upperMass);
    for (const float x : {-1.0F, 1.0F}) phJointFixedCreate(lively(cubeAt({x, 2.5F, 0})), top);
    run(0.7F);
    float peak = 0;
    run(0.6F, [&] { peak = std::max(peak, phBodyGetY(top) - 1.1F); });
    CHECK(peak == about(2 * square(elasticity), 0.02));
    CHECK(omega(top).norm() < 0.02F);
}

TEST_CASE_METHOD(ElasticSpace, "A joint reports a blow, and breaks if it cannot bear it", "[impacts]") {
    const int pad = plateAt({0, 0, 0}, {1, 1, 0.1F}, 1);
    const int joint = ballJoint({0, 0, 0.3F}, pad, 0);
    const bool strong = GENERATE(true, false);
    const float force = 2 * 10 / frameTime;
    phJointSetBreakForce(joint, (strong ? 1.1F : 0.1F) * force);
    const int ball = moving({0, 0, 10}, lively(ballAt({0, 0, -0.25F}, 0.1F)));
    step();
    CHECK(phJointIsBroken(joint) == (strong ? 0 : 1));
    if (strong) {
        CHECK(phBodyGetVelZ(ball) == about(-10, 0.05));
        CHECK(phJointBallGetForce(joint) == Approx(force).epsilon(0.01));
    } else {
        CHECK(phBodyGetVelZ(ball) + phBodyGetVelZ(pad) == about(10 - 0.1 * force * frameTime, 0.5));
    }
}

TEST_CASE_METHOD(ElasticSpace, "A cradle of pendulums passes the swing to the last", "[impacts]") {
    const float pitch = GENERATE(0.2F, 0.201F);
    CAPTURE(pitch);
    phWorldSetGravity(0, -defaultGravity, 0);
    std::vector<int> balls;
    for (int i = 0; i < 5; ++i) {
        const Vec3 pivot(pitch * static_cast<float>(i), 0, 0);
        balls.push_back(lively(ballAt(pivot + (i == 0 ? Vec3(-0.6F, -0.8F, 0) : Vec3(0, -1, 0)), 0.1F)));
        hinge(pivot, Vec3::UnitZ(), balls.back(), 0);
    }
    float peak = -1;
    run(1.2F, [&] { peak = std::max(peak, phBodyGetY(balls.back())); });
    CHECK(peak == about(-0.8, 0.01));
    for (int i = 0; i < 4; ++i) CHECK(velocity(balls[i]).norm() < 0.05F);
}

}  // namespace nwphx::test
