#include "api/checks.hpp"
#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

namespace {

const std::vector<float> leftCube = boxCorners({-2, -0.5F, -0.5F}, {-1, 0.5F, 0.5F});  // volume 1 at x = -1.5
const std::vector<float> rightBar = boxCorners({1, -0.5F, -0.5F}, {4, 0.5F, 0.5F});    // volume 3 at x = 2.5

}  // namespace

TEST_CASE_METHOD(EmptyWorld, "A compound spreads its mass by volume, and keeps its gaps", "[compounds]") {
    phBodyCompoundBegin();
    phBodyCompoundAddHull(leftCube.data(), 8);
    phBodyCompoundAddHull(rightBar.data(), 8);
    const int body = phBodyCompoundEnd(24);
    CHECK(phBodyGetMass(body) == 24);
    CHECK(phBodyGetVolume(body) == about(4));
    CHECK_THAT(massCentre(body), IsNear({1.5F, 0, 0}));
    const float across = (6 * 2 / 12.0F + 6 * 9) + (18 * 10 / 12.0F + 18 * 1);
    CHECK_THAT(moments(body), IsNear({4, across, across}));
    CHECK(bodyOnRay({0, 5, 0}, {0, -5, 0}) == 0);
    CHECK(bodyOnRay({3, 5, 0}, {3, -5, 0}) == body);
}

TEST_CASE_METHOD(EmptyWorld, "An added body gives its shape at its pose, and is left alone", "[compounds]") {
    const int bar = at({0, 3, 0}, phBodyCreateBox(4, 1, 1, 5));
    phBodySetRot(bar, 0, 0, 90);
    const std::vector<float> before = stateOf(bar);
    phBodyCompoundBegin();
    phBodyCompoundAddBody(bar);
    CHECK(stateOf(bar) == before);
    phBodyDestroy(bar);
    const int inner = phBodyCompoundEnd(12);
    CHECK(position(inner).isZero(0));
    CHECK_THAT(massCentre(inner), IsNear({0, 3, 0}));
    CHECK_THAT(moments(inner), IsNear({17, 2, 17}));

    phBodySetRot(at({10, 0, 0}, inner), 90, 0, 0);
    phBodyCompoundBegin();
    phBodyCompoundAddBody(inner);
    phBodyDestroy(inner);
    const int outer = phBodyCompoundEnd(12);
    CHECK_THAT(massCentre(outer), IsNear({10, 0, 3}));
    CHECK(bodyOnRay({10, 0, 20}, {10, 0, 0}) == outer);
    CHECK(phRayGetZ() == about(5));
}

TEST_CASE_METHOD(EmptyWorld, "Each part of an Ex compound brings its own mass or density", "[compounds]") {
    phBodyCompoundExBegin();
    phBodyCompoundExAddHull(leftCube.data(), 8, 18);
    phBodyCompoundExAddHullDens(rightBar.data(), 8, 2);
    const int body = phBodyCompoundExEnd();
    CHECK(phBodyGetMass(body) == about(24));
    CHECK(phBodyGetVolume(body) == about(4));
    CHECK_THAT(massCentre(body), IsNear({-0.5F, 0, 0}));
    const float across = (18 * 2 / 12.0F + 18 * 1) + (6 * 10 / 12.0F + 6 * 9);
    CHECK_THAT(moments(body), IsNear({4, across, across}));
}

TEST_CASE_METHOD(EmptyWorld, "A body brings its own mass properties to an Ex compound", "[compounds]") {
    const int tuned = cubeAt({5, 0, 0});
    phBodySetMassMatrix(tuned, 7, 1, 2, 3);
    phBodySetMassCentre(tuned, 0.25F, 0, 0);
    phBodySetRot(tuned, 0, 0, 90);
    phBodyCompoundExBegin();
    phBodyCompoundExAddBody(tuned);
    phBodyCompoundExAddBody(cubeAt({-5, 0, 0}, 0));
    const int body = phBodyCompoundExEnd();
    CHECK(phBodyGetMass(body) == about(7));
    CHECK(phBodyGetVolume(body) == about(2));
    CHECK_THAT(massCentre(body), IsNear({5, 0.25F, 0}));
    CHECK_THAT(moments(body), IsNear({2, 1, 3}));
}

TEST_CASE_METHOD(EmptyWorld, "An Ex compound of massless parts is static, and can be given a mass",
                 "[compounds]") {
    phBodyCompoundExBegin();
    phBodyCompoundExAddHull(leftCube.data(), 8, 0);
    const int body = phBodyCompoundExEnd();
    CHECK(phBodyGetMass(body) == 0);
    phBodySetMass(body, 6);
    CHECK_THAT(massCentre(body), IsNear({-1.5F, 0, 0}));
    CHECK_THAT(moments(body), IsNear({1, 1, 1}));
}

TEST_CASE_METHOD(EmptyWorld, "A second Begin starts afresh, and each kind of builder is apart",
                 "[compounds]") {
    for (const std::vector<float>* bank : {&rightBar, &leftCube}) {
        phBodyCompoundBegin();
        phBodyCompoundExBegin();
        phBodyCompoundAddHull(bank->data(), 8);
        phBodyCompoundExAddHull(rightBar.data(), 8, 1);
    }
    CHECK(phBodyGetVolume(phBodyCompoundEnd(1)) == about(1));
    CHECK(phBodyGetVolume(phBodyCompoundExEnd()) == about(3));
}

TEST_CASE_METHOD(EmptyWorld, "Add and End need a Begin, which End uses up", "[compounds][errors]") {
    phBodyCompoundAddHull(leftCube.data(), 8);
    CHECK_THAT(takeError(), names("phBodyCompoundAddHull", "phBodyCompoundBegin"));
    phBodyCompoundBegin();
    phBodyCompoundExAddHull(leftCube.data(), 8, 1);
    CHECK_THAT(takeError(), names("phBodyCompoundExAddHull", "phBodyCompoundExBegin"));
    CHECK(phBodyCompoundExEnd() == 0);
    CHECK_THAT(takeError(), names("phBodyCompoundExEnd", "phBodyCompoundExBegin"));
    phBodyCompoundAddHull(leftCube.data(), 8);
    CHECK(phBodyCompoundEnd(1) != 0);
    CHECK(phBodyCompoundEnd(1) == 0);
    CHECK_THAT(takeError(), names("phBodyCompoundEnd", "phBodyCompoundBegin"));
}

TEST_CASE_METHOD(EmptyWorld, "A refused Add or End leaves the compound as it was", "[compounds][errors]") {
    phBodyCompoundBegin();
    CHECK(phBodyCompoundEnd(1) == 0);
    CHECK_THAT(takeError(), names("phBodyCompoundEnd", "no parts"));
    phBodyCompoundAddHull(leftCube.data(), 8);
    phLevelBuildBegin();
    for (const int body : {phBodyCreateNull(1), phLevelBuildEnd()}) {
        phBodyCompoundAddBody(body);
        CHECK_THAT(takeError(), names("phBodyCompoundAddBody", "neither convex nor a compound"));
    }
    CHECK(phBodyCompoundEnd(-1) == 0);
    CHECK_THAT(takeError(), names("phBodyCompoundEnd", "mass is negative"));
    CHECK(phBodyGetVolume(phBodyCompoundEnd(1)) == about(1));

    phBodyCompoundExBegin();
    phBodyCompoundExAddHullDens(rightBar.data(), 8, 1e18F);
    CHECK_THAT(takeError(), names("phBodyCompoundExAddHullDens", "density gives too large a mass"));
}
