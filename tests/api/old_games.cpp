// A world that is created with a key follows the original library.
#include "api/checks.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

struct OldWorld : EmptyWorld {
    OldWorld() { phWorldCreateWithKey(0, "any key"); }
};

float capsuleHeight(float radius, float height) {
    const int capsule = at({0, 0, 50}, phBodyCreateCapsule(radius, height, 0));
    REQUIRE(bodyOnRay({0, 10, 50}, {0, 0, 50}) == capsule);
    phBodyDestroy(capsule);
    return 2 * phRayGetY();
}

int inWater(float density, int body, float damping = 0.3F) {
    phBodySetWater(body, 0, 0, 0, 0, 1, 0, density, damping, damping);
    return body;
}

int weightless(int body) {
    phBodySetGravityMode(body, 0);
    phBodySetAutoSleep(body, 0);
    return undamped(body);
}

/// Two triangles at y = 0 that face down.
int ceilingLevel() {
    phLevelBuildBegin();
    addFace({-9, 0, -9}, {9, 0, -9}, {9, 0, 9});
    addFace({-9, 0, -9}, {9, 0, 9}, {-9, 0, 9});
    return phLevelBuildEnd();
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "With a key, a capsule's height is its straight part", "[old]") {
    CHECK(capsuleHeight(0.6F, 2) == about(2));
    phWorldCreateWithKey(1, GENERATE("a key", "", static_cast<const char*>(nullptr)));
    CHECK(capsuleHeight(0.6F, 2) == about(3.2));
    CHECK(capsuleHeight(-0.6F, -2) == about(3.2));
    CHECK(capsuleHeight(0.6F, 0) == about(1.2));

    const int player = at({0, 3, 0}, phBodyCreateCapsule(0.6F, 1.2F, 100));
    phJointUpVectorCreate(0, 1, 0, player);
    step(180);
    CHECK(phBodyGetY(player) == about(1.2, 1e-3));

    phWorldCreateWithoutKey(0);
    CHECK(capsuleHeight(0.6F, 2) == about(2));
}

TEST_CASE_METHOD(EmptyWorld, "The option capsule_height overrules either world", "[old][options]") {
    if (GENERATE(false, true)) phWorldCreateWithKey(0, "");
    const bool straight = GENERATE(false, true);
    const ScopedOption option("capsule_height", straight ? "straight" : "total", "auto");
    CHECK(capsuleHeight(0.5F, 2) == about(straight ? 3 : 2));
}

TEST_CASE_METHOD(OldWorld, "Sweeps, overlaps and characters take a total height in an old game's world",
                 "[old]") {
    cubeAt({0, -0.5F, 0}, 0);
    REQUIRE(phSweepCapsule(0.5F, 2, 0, 0, 0, 0, 5, 0, 0, 0, 0, -1, 0) == 1);
    CHECK(phSweepGetStopY() == about(1, 1e-3));
    CHECK(phOverlapCapsule(0.5F, 2, 0, 0, 0, 0, 1.1F, 0, -1, 0) == 0);
    CHECK(phCharacterGetHeight(phCharacterCreate(0.5F, 2, 80)) == about(2));
}

TEST_CASE_METHOD(OldWorld, "A cube dives and floats as it did on Newton, whatever the dampings",
                 "[old][water]") {
    const int cube = inWater(15, moving({0, -5, 0}, cubeAt({0, 5, 0}, 10)), GENERATE(0.0F, 0.3F, 100.0F));
    float lowest = 0;
    for (int i = 0; i < 20 * 60; ++i) {
        step();
        lowest = std::min(lowest, phBodyGetY(cube));
    }
    CHECK(lowest == about(-4.4, 0.4));
    CHECK(phBodyGetY(cube) == about(0.5 - 10.0 / 15, 0.005));
    CHECK(phBodyGetSleep(cube) == 1);
}

TEST_CASE_METHOD(OldWorld, "A wet body meets a force of -10 v and a torque of -2 omega, at any mass",
                 "[old][water]") {
    const float mass = GENERATE(1e-4F, 0.05F, 0.3F, 0.5F, 3.0F);
    const float depth = GENERATE(0.0F, 50.0F);
    const float seconds = frameTime / GENERATE(1.0F, 5.0F);
    phWorldSetGravity(0, GENERATE(0.0F, -10.0F), 0);
    CAPTURE(mass, depth, seconds);
    const int cube = inWater(0, weightless(cubeAt({0, -depth, 0}, mass)));
    for (int i = 0; i < static_cast<int>(4 / seconds); ++i) {
        phBodyAddForce(cube, 30, 0, -10);
        phBodyAddTorque(cube, 0, 4, 0);
        phWorldStep(seconds);
    }
    CHECK_THAT(velocity(cube), IsNear({3, 0, -1}, 0.01F));
    CHECK_THAT(omega(cube), IsNear({0, 2, 0}, 0.01F));

    at({0, 0.6F, 0}, cube);
    step();
    CHECK_THAT(velocity(cube), IsNear({3, 0, -1}, 0.01F));
}

TEST_CASE_METHOD(OldWorld, "A light body rises at the speed that Newton's drag allows, and comes to rest",
                 "[old][water]") {
    const float mass = GENERATE(0.001F, 0.15F, 1.0F);
    const int ball = inWater(15, undamped(ballAt({0, -30, 0}, 0.5F, mass)));
    step(90);
    CHECK(phBodyGetVelY(ball) == Approx((15 * pi / 6 - mass) * defaultGravity / 10).epsilon(0.01));
    CHECK(stepUntilAsleep(ball, 1200));

    // Against that drag, the lightest creeps its last centimetre below the sleep threshold.
    phBodySetAutoSleep(ball, 0);
    phBodySetSleep(ball, 0);
    step(1800);
    const double draught = 0.5 - phBodyGetY(ball);
    CHECK(15 * pi * draught * draught * (1.5 - draught) / 3 == Approx(mass).epsilon(0.05));
}

TEST_CASE_METHOD(EmptyWorld, "The option water_drag overrules either world", "[old][options]") {
    if (GENERATE(false, true)) phWorldCreateWithKey(0, "");
    const bool newton = GENERATE(false, true);
    const ScopedOption option("water_drag", newton ? "newton" : "rates", "auto");
    const int cube = inWater(0, weightless(moving({1, 0, 0}, cubeAt({0, -5, 0}, 10))), 3);
    step(60);
    CHECK(phBodyGetVelX(cube) == Approx(std::exp(newton ? -1 : -3)).epsilon(0.01));
}

TEST_CASE_METHOD(EmptyWorld, "The option level_sides makes each triangle solid from behind too",
                 "[old][options]") {
    const bool two = GENERATE(false, true);
    const ScopedOption option("level_sides", two ? "two" : "one", "one");
    const int level = ceilingLevel();
    CHECK(bodyOnRay({1, -1, 2}, {1, 1, 2}) == level);
    CHECK(bodyOnRay({1, 1, 2}, {1, -1, 2}) == (two ? level : 0));
    const int ball = ballAt({1, 2, 2});
    step(180);
    CHECK((phBodyGetY(ball) == about(0.5, 1e-3)) == two);
}

TEST_CASE_METHOD(OldWorld, "An old game finds overlaps without a step", "[old][contacts]") {
    const float mass = GENERATE(0.0F, 1.0F);
    const int cube = cubeAt({0, 0, 0}, mass);
    const int ball = ballAt({0.95F, 0, 0}, 0.5F, mass);
    CHECK(phBodyIsCollidedWith(cube, ball) == 1);
    CHECK(phBodyIsCollidedWith(ball, cube) == 1);
    CHECK(phBodyIsCollidedWith(cube, cube) == 0);
    CHECK(phBodyIsCollidedWith(cube, at({0.9F, 0.9F, 0}, ball)) == 0);  // only their bounds overlap
    CHECK(phBodyIsCollidedWith(cube, at({0.1F, 0, 0}, ball)) == 1);
    CHECK(phBodyIsCollidedWith(cube, phBodyCreateNull(mass)) == 0);

    const int level = ceilingLevel();
    CHECK(phBodyIsCollidedWith(level, at({0, -0.3F, 0}, ball)) == 1);
    CHECK(phBodyIsCollidedWith(at({0, -0.6F, 0}, ball), level) == 0);

    phMatSetDefCollidable(0);
    CHECK(phBodyIsCollidedWith(cube, ball) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "Two static bodies collide, after steps too, only in an old game's world",
                 "[old][contacts]") {
    const bool old = GENERATE(false, true);
    old ? phWorldCreateWithKey(1, "") : phWorldCreate(1);
    const int first = cubeAt({0, 0.4F, 0}, 0);
    const int second = cubeAt({0.9F, 1, 0}, 0);
    step(GENERATE(0, 3));
    CHECK(phBodyIsCollidedWith(first, second) == (old ? 1 : 0));
    CHECK(phBodyIsCollidedWith(floorHandle(), first) == (old ? 1 : 0));
    CHECK(phBodyIsCollidedWith(floorHandle(), second) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "An option reads as it was set", "[options]") {
    CHECK(std::string(phGetOption("capsule_height")) == "auto");
    const ScopedOption drag("water_drag", "Newton", "auto");
    const ScopedOption threads("threads", "3", "auto");
    CHECK(std::string(phGetOption(" Water_Drag")) == "newton");
    CHECK(std::string(phGetOption("threads")) == "3");
    CHECK(std::string(phGetOption("log")).empty());
    CHECK(std::string(phGetOption("colour")).empty());
    CHECK_THAT(takeError(), names("phGetOption", "name \"colour\" is unknown"));
    CHECK(phSetOption("capsule_height", "tall") == 0);
    CHECK_THAT(takeError(), names("phSetOption", "use auto, straight or total"));
}

TEST_CASE_METHOD(EmptyWorld, "A game can report an error of its own", "[options]") {
    phReportError("LoadLevel", "100% of the map is missing");
    CHECK(takeError() == "LoadLevel: 100% of the map is missing");
    phReportError("LoadLevel", nullptr);
    CHECK_THAT(takeError(), names("phReportError", "message cannot be read"));
}
