#include "api/checks.hpp"
#include "support/mesh_bodies.hpp"

namespace nwphx::test {
namespace {

bool passesAlongZ(float x, float y) {
    return bodyOnRay({x, y, -50}, {x, y, 50}) == 0;
}

void checkElbow(int body) {
    CHECK(phBodyGetVolume(body) == about(3));
    CHECK_THAT(massCentre(body), IsNear({5.0F / 6, 5.0F / 6, 0.5F}));
    // Three cubes of mass 1 give 1/6 each, and their offsets 2/3 along both X and Y.
    CHECK_THAT(moments(body), IsNear({7.0F / 6, 7.0F / 6, 11.0F / 6}));
    CHECK(passesAlongZ(1.02F, 1.02F));
    CHECK_FALSE(passesAlongZ(0.98F, 1.98F));
    CHECK_FALSE(passesAlongZ(1.98F, 0.98F));
}

}  // namespace

TEST_CASE_METHOD(EmptyWorld,
                 "A mesh in the shape of an L has its own mass and outline, however it is wound") {
    checkElbow(meshBody(GENERATE(elbowMesh(), insideOut(elbowMesh())), 3));
}

TEST_CASE_METHOD(EmptyWorld, "A mesh may be made of boxes that share faces") {
    const TriangleList row = together(boxMesh({0, 0, 0}, {1, 1, 1}), boxMesh({1, 0, 0}, {2, 1, 1}));
    checkElbow(meshBody(together(row, boxMesh({0, 1, 0}, {1, 2, 1})), 3));
}

TEST_CASE_METHOD(EmptyWorld, "A mesh's triangles without area are ignored") {
    checkElbow(meshBody(together(elbowMesh(), {{0, 0, 0}, {0, 0, 0}, {2, 1, 1}}), 3));
}

TEST_CASE_METHOD(EmptyWorld, "A torus mesh has the mass of a torus, and a hole that a ray passes") {
    const int ring = meshBody(torusMesh(2, 0.5F, 128, 64), 1);
    CHECK(phBodyGetVolume(ring) == Approx(2 * pi * pi * 2 * 0.25).epsilon(0.003));
    CHECK_THAT(massCentre(ring), IsNear({0, 0, 0}));
    const float across = 4.0F / 2 + 0.25F * 5 / 8;
    CHECK_THAT(moments(ring), IsNear({across, 4 + 0.25F * 3 / 4, across}, 0.005F));
    for (int i = 0; i < 50; ++i) {
        const Vec2 way = onUnitCircle(i, 50);
        const auto downAt = [&](float radius) {
            return bodyOnRay({radius * way.x(), 5, radius * way.y()},
                             {radius * way.x(), -5, radius * way.y()});
        };
        CHECK(downAt(1.43F) == 0);
        REQUIRE(downAt(2) == ring);
        CHECK(phRayGetY() == about(0.5, 0.002));
    }
}

TEST_CASE_METHOD(EmptyWorld, "A concave mesh keeps its shape at any size") {
    const float size = GENERATE(0.01F, 1.0F, 1e3F, 1e9F);
    TriangleList mesh = cupMesh(1, 2, 0.1F);
    for (Vec3& corner : mesh) corner *= size;
    const int cup = meshBody(mesh, 0);
    REQUIRE(bodyOnRay(size * Vec3(0.3F, 3, 0.2F), size * Vec3(0.3F, -1, 0.2F)) == cup);
    CHECK(phRayGetY() / size == about(0.1, 0.03));
}

TEST_CASE_METHOD(EmptyWorld, "A mesh that encloses no solid gives the hull of its points") {
    TriangleList mesh = elbowMesh();
    SECTION("a triangle is missing") {
        mesh.resize(mesh.size() - 3);
    }
    SECTION("a corner is left over") {
        mesh.push_back(mesh[0]);
    }
    SECTION("a triangle is turned over") {
        std::swap(mesh[0], mesh[1]);
    }
    SECTION("it has two sides") {
        mesh = together(mesh, insideOut(mesh));
    }
    const int body = meshBody(mesh, 1);
    CHECK(phBodyGetVolume(body) == about(3.5));
    CHECK_FALSE(passesAlongZ(1.4F, 1.4F));
}

TEST_CASE_METHOD(EmptyWorld, "A convex, flat or vanishing mesh is the same body as the hull of its points") {
    const TriangleList mesh = GENERATE(boxMesh({0, 0, 0}, {1, 2, 3}), boxMesh({0, 0, 0}, {1, 0, 3}),
                                       boxMesh({0, 0, 0}, {1, 0, 0}), TriangleList(12, Vec3(1, 2, 3)));
    const int hull = phBodyCreateHull(mesh[0].data(), static_cast<int>(mesh.size()), 2);
    CHECK(stateOf(meshBody(mesh, 2)) == stateOf(hull));
}

TEST_CASE_METHOD(EmptyWorld, "The shells of a mesh are solids, however each is wound") {
    const TriangleList second = boxMesh({3, 0, 0}, {5, 1, 1});
    const int body = meshBody(
        together(boxMesh({0, 0, 0}, {1, 1, 1}), GENERATE(false, true) ? insideOut(second) : second), 1);
    CHECK(phBodyGetVolume(body) == about(3));
    CHECK(passesAlongZ(2, 0.5F));
    CHECK_FALSE(passesAlongZ(4, 0.5F));
}

TEST_CASE_METHOD(EmptyWorld, "A shell that is wound against the one around it is a cavity") {
    const TriangleList mesh =
        together(boxMesh({0, 0, 0}, {5, 5, 5}), insideOut(boxMesh({2, 2, 2}, {3, 3, 3})));
    const int body = meshBody(GENERATE(false, true) ? insideOut(mesh) : mesh, 1);
    CHECK(phBodyGetVolume(body) == about(124, 1e-3));
    REQUIRE(bodyOnRay({2.5F, 2.5F, 2.5F}, {2.5F, 9, 2.5F}) == body);
    CHECK(phRayGetY() == about(3));
}

TEST_CASE_METHOD(EmptyWorld, "A mesh of hundreds of shells keeps the gaps between its groups") {
    TriangleList mesh;
    for (int i = 0; i < 200; ++i) {
        const Vec3 low(i % 2 == 0 ? 0 : 9, 0, 0.1F * static_cast<float>(i));
        mesh = together(mesh, insideOut(boxMesh(low, low + Vec3(1, 1, 0.1F))));
    }
    CHECK(phBodyGetVolume(meshBody(mesh, 1)) == about(20, 1e-3));
    CHECK(passesAlongZ(5, 0.5F));
}

}  // namespace nwphx::test
