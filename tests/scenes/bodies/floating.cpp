#include "scenes/stage.hpp"

namespace nwphx::test {
namespace {

int inWater(int body, float damping) {
    phBodySetWater(body, 0, 0, 0, 0, 1, 0, 1000, damping, damping);
    return body;
}

float tiltOf(int body) {
    return axes(body).col(1).cross(Vec3::UnitY()).norm();
}

}  // namespace

TEST_CASE_METHOD(Stage, "An undamped raft bobs and rolls no more than it did at first") {
    const int raft = inWater(lively(at({0, 0.1F, 0}, phBodyCreateBox(2, 1, 2, 2000))), 0);
    phBodySetRot(raft, 20, 0, 0);
    const auto extremes = [&] {
        Vec2 amplitudes = Vec2::Zero();
        run(20, [&] { amplitudes = amplitudes.cwiseMax(Vec2(std::abs(phBodyGetY(raft)), tiltOf(raft))); });
        return amplitudes;
    };
    const Vec2 first = extremes();
    run(60);
    const Vec2 last = extremes();
    CHECK(last.x() < 1.02F * first.x());
    CHECK(last.y() < 1.02F * first.y());
}

TEST_CASE_METHOD(Stage, "A damped raft levels at the draught that its mass displaces") {
    const auto [mass, damping, seconds] = GENERATE(table<float, float, float>(
        {{2000, 1, 40}, {2000, 100, 100}, {400, 5, 40}, {40, 1, 20}, {1, 1, 10}, {0.01F, 0, 10}}));
    CAPTURE(mass, damping);
    const int raft = inWater(lively(phBodyCreateBox(2, 1, 2, mass)), damping);
    phBodySetRot(raft, 20, 0, 0);
    float highest = 0;
    run(seconds, [&] { highest = std::max(highest, phBodyGetY(raft)); });
    CHECK(phBodyGetY(raft) == about(0.5 - mass / 4000, 0.002));
    CHECK(tiltOf(raft) < 5e-4F);
    CHECK(highest < 4);
}

TEST_CASE_METHOD(EmptyWorld, "A light body of any shape that is dropped in water settles on it and sleeps") {
    const float mass = GENERATE(0.01F, 1.0F, 30.0F);
    const int shape = GENERATE(0, 1, 2);
    CAPTURE(mass, shape);
    const int body = shape == 0   ? phBodyCreateSphere(0.5F, 0.5F, 0.5F, mass)
                     : shape == 1 ? phBodyCreateCapsule(0.3F, 1.5F, mass)
                                  : phBodyCreateBox(1, 0.1F, 1, mass);
    phBodySetRot(inWater(at({0, 3, 0}, body), 3), 30, 20, 40);
    CHECK(stepUntilAsleep(body, 4000));
    CHECK(phBodyGetY(body) > 0);
    CHECK(phBodyGetY(body) < 0.5F);
}

TEST_CASE_METHOD(Stage, "A light raft carries a heavy load at the right draught", "[soak]") {
    const int raft = inWater(lively(at({0, 0.2F, 0}, phBodyCreateBox(4, 0.4F, 4, 10))), 5);
    lively(at({0, 0.5F, 0}, phBodyCreateBox(2, 0.2F, 2, 790)));
    run(40);
    CHECK(phBodyGetY(raft) == about(0.2 - 800.0 / 16000, 0.003));
}

}  // namespace nwphx::test
