// Joints, limits and contacts are rigid under any load, and give back no more than they took.
#include "laws/faults/makers.hpp"

namespace nwphx::test {
namespace {

/// A square of balls, 0.3 apart and joined halfway between. Those on the rim are static.
void makeNet(int side) {
    std::vector<int> knots;
    const auto inside = [&](int i) { return i > 0 && i < side - 1; };
    for (int z = 0; z < side; ++z) {
        for (int x = 0; x < side; ++x) {
            const Vec3 place = Eigen::Vector3i(x, 0, z).cast<float>() * 0.3F;
            const int knot = ballAt(place, 0.1F, inside(x) && inside(z) ? 0.2F : 0);
            if (x > 0 && inside(z)) ballJoint(place - Vec3(0.15F, 0, 0), knot, knots.back());
            if (z > 0 && inside(x)) ballJoint(place - Vec3(0, 0, 0.15F), knot, knots[knots.size() - side]);
            knots.push_back(knot);
        }
    }
}

/// Returns the body.
int weldedTo(int holder, int body) {
    phJointFixedCreate(body, holder);
    return body;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A net throws a ball no higher than it fell from") {
    makeNet(20);
    step(60);
    const int ball = ballAt({3, 3, 3}, 1, 20);
    step(30);
    CHECK(extremesOver(270, [&] { return phBodyGetY(ball); }).max <= 3);
}

TEST_CASE_METHOD(EmptyWorld, "A long welded arm with a heavy tip neither sags nor whips") {
    constexpr float spacing = 8;
    int tip = 0;
    float length = 0;
    for (const float mass : {3.0F, 1.3F, 1.1F, 17.0F}) {
        tip = weldedTo(tip, ballAt({length + spacing / 2, 0, 0}, 1.2F, mass));
        length += spacing;
    }
    const Extremes height = extremesOver(600, [&] { return phBodyGetY(tip); });
    CHECK(height.max <= 0.001F * spacing);
    CHECK(height.min >= -0.02F * length);
}

TEST_CASE_METHOD(EmptyWorld, "A beam of ten welded blocks stays straight") {
    int tip = 0;
    for (int i = 0; i < 10; ++i)
        tip = weldedTo(tip, boxAt({0.25F + 0.5F * i, 0, 0}, Vec3::Constant(0.5F), 10));
    CHECK(extremesOver(600, [&] { return phBodyGetY(tip); }).min >= -0.1F);
}

TEST_CASE_METHOD(EmptyWorld, "An arm of three servos holds a heavy load still") {
    int link = 0;
    for (const float x : {0.0F, 1.0F, 2.0F}) {
        const int next = boxAt({x + 0.5F, 0, 0}, {1, 0.1F, 0.1F}, 2);
        phJointHingeSetServo(hinge({x, 0, 0}, Vec3::UnitZ(), next, link), 0, 2, 64000);
        link = next;
    }
    const int load = weldedTo(link, boxAt({3.2F, 0, 0}, Vec3::Constant(0.4F), 200));
    step(1200);
    const Extremes height = extremesOver(120, [&] { return phBodyGetY(load); });
    CHECK(height.max - height.min <= 0.002F);
}

TEST_CASE_METHOD(EmptyWorld, "A strong motor stalls at its hinge's limit") {
    const int joint = hinge(Vec3::Zero(), Vec3::UnitZ(), boxAt({0.5F, 0, 0}, {1, 0.1F, 0.1F}, 1), 0);
    phJointHingeSetLimit(joint, -30, 30);
    phJointHingeSetMotor(joint, 2, 5000);
    step(180);
    CHECK(phJointHingeGetAngle(joint) == about(30, 1));
    CHECK(phJointHingeGetOmega(joint) == about(0, 0.1));
}

TEST_CASE_METHOD(FloorWorld, "A pack of 30 playing cards keeps its height and its order") {
    constexpr float thickness = 0.0003F;
    std::array<int, 30> cards{};
    for (std::size_t i = 0; i < cards.size(); ++i)
        cards[i] = boxAt({0, (i + 0.5F) * thickness, 0}, {0.063F, thickness, 0.088F}, 0.002F);
    step(300);
    CHECK(phBodyGetY(cards.back()) + thickness / 2 >= 0.9F * cards.size() * thickness);
    CHECK(std::ranges::is_sorted(cards, {}, [](int card) { return phBodyGetY(card); }));
}

}  // namespace nwphx::test
