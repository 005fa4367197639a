#include "support/fixture.hpp"

using namespace nwphx;
using namespace nwphx::test;

TEST_CASE_METHOD(EmptyWorld, "SetMass keeps inertia over mass, even through a static spell", "[mass]") {
    const int box = moving({1, 2, 3}, phBodyCreateBox(1, 2, 3, 12));
    phBodySetOmega(box, 1, 1, 1);
    phBodySetMass(box, 24);
    CHECK(phBodyGetMass(box) == 24);
    CHECK_THAT(moments(box), IsNear({26, 20, 10}));
    CHECK_THAT(velocity(box), IsNear({1, 2, 3}, 0));

    phBodySetMass(box, 0);
    step();
    for (const auto getter : {position, velocity, omega, moments}) CHECK(getter(box).isZero(0));

    phBodySetMass(box, 12);
    step();
    CHECK_THAT(moments(box), IsNear({13, 10, 5}));
    CHECK(phBodyGetVelY(box) == about(-defaultGravity * frameTime));
}

TEST_CASE_METHOD(EmptyWorld, "A body made with mass 0 has its shape's inertia for later", "[mass]") {
    const int box = phBodyCreateBox(1, 2, 3, 0);
    phBodySetMass(box, 12);
    CHECK_THAT(moments(box), IsNear({13, 10, 5}));
}

TEST_CASE_METHOD(SpaceWorld, "SetMassMatrix sets a diagonal tensor in body axes", "[mass]") {
    const int body = cubeAt({0, 0, 0});
    phBodySetMassMatrix(body, 5, 2, 3, 4);
    phBodySetRot(body, 0, 0, 90);
    CHECK(phBodyGetMass(body) == 5);
    CHECK_THAT(moments(body), IsNear({2, 3, 4}));
    phBodyAddTorque(body, 0, 60, 0);  // about its X axis
    step();
    CHECK_THAT(omega(body), IsNear({0, 0.5F, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "A moment of 0 locks its axis", "[mass]") {
    const int body = cubeAt({0, 0, 0});
    phBodySetMassMatrix(body, 1, 0, 2, 0);
    phBodyAddTorque(body, 60, 60, 60);
    step();
    CHECK_THAT(omega(body), IsNear({0, 0.5F, 0}));
    CHECK_THAT(moments(body), IsNear({0, 2, 0}));
}

TEST_CASE_METHOD(SpaceWorld, "A computed tensor keeps its products of inertia", "[mass]") {
    const int bar = phBodyCreateBox(1, 2, 3, 0);
    phBodySetRot(bar, 0, 0, 45);
    phBodyCompoundBegin();
    phBodyCompoundAddBody(bar);
    phBodyDestroy(bar);
    const int body = phBodyCompoundEnd(12);
    CHECK_THAT(moments(body), IsNear({11.5F, 11.5F, 5}));
    phBodyAddTorque(body, 13 * 60, 13 * 60, 0);  // about the bar's own X axis, of moment 13
    step();
    CHECK_THAT(omega(body), IsNear({1, 1, 0}));
}

TEST_CASE_METHOD(EmptyWorld, "SetMassCentre changes neither pose, inertia nor velocity", "[mass]") {
    const int box = moving({1, 2, 3}, at({4, 5, 6}, phBodyCreateBox(1, 2, 3, 12)));
    phBodySetRot(box, 10, 20, 30);
    phBodySetOmega(box, 3, 2, 1);
    phBodySetMassCentre(box, 0.1F, 0.2F, 0.3F);
    CHECK_THAT(massCentre(box), IsNear({0.1F, 0.2F, 0.3F}, 0));
    CHECK_THAT(position(box), IsNear({4, 5, 6}, 0));
    CHECK_THAT(angles(box), IsNear({10, 20, 30}));
    CHECK_THAT(moments(box), IsNear({13, 10, 5}));
    CHECK_THAT(velocity(box), IsNear({1, 2, 3}, 0));
    CHECK_THAT(omega(box), IsNear({3, 2, 1}, 0));
}

TEST_CASE_METHOD(EmptyWorld, "The largest body has a finite volume and inertia", "[mass][limits]") {
    const int box = phBodyCreateBox(1e18F, 1e18F, 1e18F, 1e18F);
    step();
    CHECK(phBodyGetVolume(box) == std::numeric_limits<float>::max());
    for (const auto getter : {position, angles, velocity, moments}) CHECK(getter(box).allFinite());
}
