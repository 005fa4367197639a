#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

/// How far the surface of the only body lies from the origin, along an axis.
float reachAlong(const Vec3& axis) {
    return bodyOnRay(50 * axis, Vec3::Zero()) == 0 ? 0 : rayPoint().dot(axis);
}

Vec3 reaches() {
    return {reachAlong(Vec3::UnitX()), reachAlong(Vec3::UnitY()), reachAlong(Vec3::UnitZ())};
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A new body is awake and still, at the origin, with the default modes",
                 "[shapes]") {
    const int body = phBodyCreateBox(1, 2, 3, 4);
    for (const auto getter : {position, angles, velocity, omega, massCentre}) CHECK(getter(body).isZero(0));
    CHECK(phBodyGetMass(body) == 4);
    CHECK(phBodyGetSleep(body) == 0);
    CHECK(phBodyGetGravityMode(body) == 1);
    CHECK(phBodyGetRayCasting(body) == 1);
    CHECK(phBodyGetContinuousCollisionMode(body) == 0);
    CHECK(phBodyGetData(body) == 0);
    CHECK(phBodyGetEntity(body) == 0);
    CHECK(phBodyGetCollNum(body) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A box takes full sizes, whatever their sign", "[shapes]") {
    const int box = phBodyCreateBox(GENERATE(1.0F, -1.0F), 2, 3, 12);
    CHECK_THAT(reaches(), IsNear({0.5F, 1, 1.5F}));
    CHECK(phBodyGetVolume(box) == about(6));
    CHECK_THAT(moments(box), IsNear({4 + 9, 1 + 9, 1 + 4}));
}

TEST_CASE_METHOD(EmptyWorld, "A sphere takes three semi-axes, and is a true ellipsoid", "[shapes]") {
    const int ellipsoid = phBodyCreateSphere(1, 2, 3, 5);
    CHECK_THAT(reaches(), IsNear({1, 2, 3}));
    CHECK(phBodyGetVolume(ellipsoid) == about(8 * pi));
    CHECK_THAT(moments(ellipsoid), IsNear({4 + 9, 1 + 9, 1 + 4}));
    bodyOnRay({0.6F, 9, 0}, {0.6F, 0, 0});
    CHECK(phRayGetY() == about(2 * 0.8));
}

TEST_CASE_METHOD(EmptyWorld, "A cylinder lies along Y, and is truly round", "[shapes]") {
    const int cylinder = phBodyCreateCyl(1, 4, 12);
    CHECK_THAT(reaches(), IsNear({1, 2, 1}));
    CHECK(reachAlong({0.6F, 0, 0.8F}) == about(1));
    CHECK(phBodyGetVolume(cylinder) == about(4 * pi));
    CHECK_THAT(moments(cylinder), IsNear({3 + 16, 6, 3 + 16}));
}

TEST_CASE_METHOD(EmptyWorld, "A cone has its tip up, and the inertia about its centroid at its origin",
                 "[shapes]") {
    const int cone = phBodyCreateCone(1, 4, 80);
    CHECK(reachAlong({0.6F, 0, 0.8F}) == about(0.5));
    CHECK(reachAlong(-Vec3::UnitY()) == about(2));
    bodyOnRay({0.25F, 9, 0}, {0.25F, 0, 0});
    CHECK(phRayGetY() == about(1));
    CHECK(phBodyGetVolume(cone) == about(4 * pi / 3));
    CHECK(massCentre(cone).isZero(0));
    CHECK_THAT(moments(cone), IsNear({12 + 48, 24, 12 + 48}));
}

TEST_CASE_METHOD(EmptyWorld, "A capsule's height includes its caps", "[shapes]") {
    const int capsule = phBodyCreateCapsule(1, 4, 10);
    CHECK_THAT(reaches(), IsNear({1, 2, 1}));
    CHECK(phBodyGetVolume(capsule) == about(2 * pi + 4 * pi / 3));
    // The cylinder has mass 6, and the caps 4, with their centroids 3/8 beyond its ends.
    const float across = 6 * (3 + 4) / 12.0F + 4 * (0.4F + 1 + 0.75F);
    CHECK_THAT(moments(capsule), IsNear({across, 6 * 0.5F + 4 * 0.4F, across}));
}

TEST_CASE_METHOD(EmptyWorld, "With round_axis x, round shapes lie along X", "[shapes][options]") {
    const ScopedOption option("round_axis", "x", "y");
    SECTION("a cylinder") {
        CHECK_THAT(moments(phBodyCreateCyl(1, 4, 12)), IsNear({6, 19, 19}));
        CHECK_THAT(reaches(), IsNear({2, 1, 1}));
    }
    SECTION("a capsule, which stays so when the option changes") {
        phBodyCreateCapsule(1, 4, 1);
        phSetOption("round_axis", "y");
        CHECK_THAT(reaches(), IsNear({2, 1, 1}));
    }
    SECTION("a cone, with its tip at +X") {
        const int cone = phBodyCreateCone(1, 4, 80);
        CHECK(massCentre(cone).isZero(0));
        CHECK_THAT(moments(cone), IsNear({24, 60, 60}));
        bodyOnRay({1, 9, 0}, {1, 0, 0});
        CHECK(phRayGetY() == about(0.25));
    }
}

TEST_CASE_METHOD(FloorWorld, "A null body touches nothing, and its inertia is its mass", "[shapes]") {
    const int ghost = at({0, 0.1F, 0}, phBodyCreateNull(3));
    CHECK_THAT(moments(ghost), IsNear({3, 3, 3}));
    CHECK(phBodyGetVolume(ghost) == 0);
    step(60);
    CHECK(phBodyGetY(ghost) < -4);
    CHECK(phBodyGetCollNum(ghost) == 0);
}

TEST_CASE_METHOD(EmptyWorld, "A hull has a computed centre of mass, and ignores extra points", "[shapes]") {
    std::vector<float> bank = boxCorners({0, 0, 0}, {1, 2, 3});
    bank.insert(bank.end(), {0.5F, 1, 1, 1, 2, 3, 0, 0, 0});
    const int hull = GENERATE(&phBodyCreateHull, &phBodyCreateMesh)(bank.data(), 11, 12);
    CHECK(phBodyGetVolume(hull) == about(6));
    CHECK_THAT(massCentre(hull), IsNear({0.5F, 1, 1.5F}));
    CHECK_THAT(moments(hull), IsNear({13, 10, 5}));
    CHECK(position(hull).isZero(0));
}

TEST_CASE_METHOD(FloorWorld, "A zero size or a flat hull gives a thin shape that can rest", "[shapes]") {
    const std::vector<float> flat = boxCorners({-1, 0, -1}, {1, 0, 1});
    const std::vector<int> bodies{phBodyCreateBox(1, 0, 1, 1),        phBodyCreateBox(0, 0, 0, 1),
                                  phBodyCreateSphere(0, 0, 0, 1),     phBodyCreateCyl(1, 0, 1),
                                  phBodyCreateCone(1, 0, 1),          phBodyCreateCapsule(0, 0, 1),
                                  phBodyCreateHull(flat.data(), 8, 1)};
    float x = 0;
    for (const int body : bodies) at({x += 5, 0.3F, 0}, body);
    step(120);
    for (const int body : bodies) {
        CAPTURE(phBodyGetX(body));
        CHECK(phBodyGetVolume(body) > 0);
        CHECK(phBodyGetY(body) == about(0, 0.02));
    }
}
