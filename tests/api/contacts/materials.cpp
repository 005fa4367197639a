#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

int ofMaterial(int material, int body) {
    phBodySetMat(body, material);
    return body;
}

/// The ratio of parting to closing speed, where a ball of one material meets a ball of another.
float bounceBetween(int first, int second, float speed = 2) {
    const int thrown = ofMaterial(first, moving({speed, 0, 0}, undamped(ballAt({-1 - speed / 10, 0, 0}))));
    const int struck = ofMaterial(second, undamped(ballAt({0, 0, 0})));
    for (const int ball : {thrown, struck}) phBodySetAutoSleep(ball, 0);
    step(12);
    const float ratio = (phBodyGetVelX(struck) - phBodyGetVelX(thrown)) / speed;
    for (const int ball : {thrown, struck}) phBodyDestroy(ball);
    return ratio;
}

int slabOnFloor(int material) {
    const int slab = ofMaterial(material, undamped(at({0, 0.1F, 0}, phBodyCreateBox(2, 0.2F, 2, 1))));
    step(5);
    return slab;
}

/// Deceleration over gravity, of a slab that slides along `direction`.
float slidingFriction(int material, const Vec3& direction = Vec3::UnitX()) {
    const int slab = moving(10 * direction, slabOnFloor(material));
    step(12);
    const float lost = 10 - velocity(slab).dot(direction);
    phBodyDestroy(slab);
    return lost / (12 * frameTime * defaultGravity);
}

/// Whether friction holds a slab against a sideways force of `share` times its weight.
bool holdsAgainst(float share, int material, float speed = 0) {
    const int slab = moving({speed, 0, 0}, slabOnFloor(material));
    for (int i = 0; i < 40; ++i) {
        phBodyAddForce(slab, share * defaultGravity, 0, 0);
        step();
    }
    const bool holds = velocity(slab).norm() < 0.01F;
    phBodyDestroy(slab);
    return holds;
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "Materials count from 1, and a body starts with material 0", "[materials]") {
    CHECK(phMatCreate() == 1);
    CHECK(phMatCreate() == 2);
    const int body = phBodyCreateNull(1);
    CHECK(phBodyGetMat(body) == 0);
    CHECK(phBodyGetMat(ofMaterial(2, body)) == 2);
}

TEST_CASE_METHOD(SpaceWorld, "Elasticity starts at 0.4, and even 0.02 units a second rebounds",
                 "[materials]") {
    CHECK(bounceBetween(0, 0) == about(0.4, 2e-4));
    CHECK(bounceBetween(0, 0, 0.02F) == about(0.4, 2e-4));
}

TEST_CASE_METHOD(SpaceWorld, "Elasticity is clamped to 0..2", "[materials]") {
    const auto [given, ratio] = GENERATE(table<float, float>({{-1, 0}, {0.7F, 0.7F}, {1.5F, 1.5F}, {9, 2}}));
    phMatSetElasticity(0, 0, given);
    CHECK(bounceBetween(0, 0) == about(ratio, 5e-4));
}

TEST_CASE_METHOD(SpaceWorld, "A value belongs to an unordered pair, and defaults fill in the rest",
                 "[materials]") {
    const int wood = phMatCreate();
    const int steel = phMatCreate();
    phMatSetElasticity(steel, wood, 0.9F);
    phMatSetFriction(wood, wood, 1, 1);  // gives the pair no restitution of its own
    phMatSetDefElasticity(0.2F);
    CHECK(bounceBetween(wood, steel) == about(0.9, 2e-4));
    CHECK(bounceBetween(steel, wood) == about(0.9, 2e-4));
    CHECK(bounceBetween(wood, wood) == about(0.2, 2e-4));
    CHECK(bounceBetween(steel, phMatCreate()) == about(0.2, 2e-4));
}

TEST_CASE_METHOD(SpaceWorld, "Bodies of a pair that is not collidable pass through each other",
                 "[materials]") {
    const int ghost = phMatCreate();
    phMatSetCollidable(0, ghost, 0);
    CHECK(bounceBetween(ghost, 0) == about(-1));
    CHECK(bounceBetween(ghost, ghost) == about(0.4, 2e-4));
    phMatSetDefCollidable(0);
    phMatSetCollidable(0, ghost, -7);
    CHECK(bounceBetween(ghost, ghost) == about(-1));
    CHECK(bounceBetween(ghost, 0) == about(0.4, 2e-4));
}

TEST_CASE_METHOD(FloorWorld, "Friction starts at 0.9 static and 0.5 kinetic, in every direction",
                 "[materials]") {
    CHECK(slidingFriction(0) == about(0.5, 2e-4));
    CHECK(slidingFriction(0, {0.6F, 0, -0.8F}) == about(0.5, 2e-4));
    CHECK(holdsAgainst(0.87F, 0));
    CHECK_FALSE(holdsAgainst(0.99F, 0));
}

TEST_CASE_METHOD(FloorWorld, "Static friction holds below 0.3 units a second of slip", "[materials]") {
    CHECK(holdsAgainst(0.7F, 0, 0.25F));
    CHECK_FALSE(holdsAgainst(0.7F, 0, 0.35F));
}

TEST_CASE_METHOD(FloorWorld, "Friction is clamped to 0..2, and static is raised to kinetic", "[materials]") {
    const int rubber = phMatCreate();
    phMatSetFriction(0, rubber, 0.1F, 0.8F);
    CHECK(slidingFriction(rubber) == about(0.8, 2e-4));
    CHECK(holdsAgainst(0.75F, rubber));
    phMatSetDefFriction(50, 50);
    CHECK(slidingFriction(0) == about(2, 5e-4));
    phMatSetDefFriction(-1, -1);
    CHECK(slidingFriction(0) == about(0, 0.001));
}

TEST_CASE_METHOD(SpaceWorld, "Overlap goes at 10 * softness * depth a second, and leaves no speed",
                 "[materials]") {
    const auto [given, softness] =
        GENERATE(table<float, float>({{0.1F, 0.1F}, {0.4F, 0.4F}, {7, 1}, {0, 0.01F}}));
    if (GENERATE(true, false)) {
        phMatSetSoftness(0, 0, given);
    } else {
        phMatSetDefSoftness(given);
    }
    cubeAt({0, 0, 0}, 0);
    step();
    const int ball = ballAt({0, 0.7F, 0});
    step(3);
    const float rate = 10 * softness * frameTime;
    CHECK(phBodyGetY(ball) - 0.7F == Approx(0.3 * (1 - std::pow(1 - rate, 3))).epsilon(0.15));
    CHECK_THAT(velocity(ball), IsNear({0, 0, 0}, 1e-3F));
}

TEST_CASE_METHOD(FloorWorld, "A stack rests at its height at any softness and elasticity", "[materials]") {
    phMatSetDefSoftness(GENERATE(0.01F, 1.0F));
    phMatSetDefElasticity(1);
    cubeAt({0, 0.5F, 0});
    cubeAt({0, 1.5F, 0});
    const int top = cubeAt({0, 2.5F, 0});
    CHECK(stepUntilAsleep(top));
    CHECK_THAT(position(top), IsNear({0, 2.5F, 0}, 0.01F));
}
