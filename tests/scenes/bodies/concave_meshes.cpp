#include "scenes/stage.hpp"
#include "support/mesh_bodies.hpp"

namespace nwphx::test {
namespace {

/// Seen from the origin, its surface is nowhere hidden, unless `roughness` is 1 or more.
TriangleList lumpyBall(Dice& dice, float roughness) {
    constexpr int rings = 6;
    constexpr int segments = 8;
    std::array<float, (rings + 1) * segments> radii{};
    for (float& radius : radii) radius = 1 + roughness * dice();
    const auto point = [&](int ring, int segment) -> Vec3 {
        const Vec2 down = onUnitCircle(ring, 2 * rings);
        const Vec2 around = down.y() * onUnitCircle(segment, segments);
        return radii[ring * segments + (ring % rings == 0 ? 0 : segment % segments)] *
               Vec3(around.x(), -down.x(), around.y());
    };
    TriangleList mesh;
    for (int i = 0; i < rings; ++i) {
        for (int j = 0; j < segments; ++j)
            addMeshQuad(mesh, point(i, j), point(i + 1, j), point(i + 1, j + 1), point(i, j + 1));
    }
    return mesh;
}

}  // namespace

TEST_CASE_METHOD(Stage, "A ball stays in a falling cup") {
    stageGround(GENERATE(Ground::Plane, Ground::Level));
    const int cup = at({0, 5, 0}, meshBody(cupMesh(0.5F, 1, 0.05F), 1));
    const int ball = ballAt({0.1F, 5.6F, 0.05F}, 0.15F, 0.5F);
    run(4, [&] {
        const Vec3 inCup = axes(cup).transpose() * (position(ball) - position(cup));
        REQUIRE(Vec2(inCup.x(), inCup.z()).norm() < 0.31F);
        REQUIRE(inCup.y() > 0.19F);
    });
    CHECK(phBodyGetY(cup) == about(0, 0.002));
    CHECK(phBodyGetY(ball) == about(0.2, 0.015));
}

TEST_CASE_METHOD(Stage, "Two rings stay linked when they are pulled apart", "[soak]") {
    phWorldSetGravity(0, 0, 0);
    const float pull = GENERATE(10.0F, 300.0F);
    const TriangleList mesh = torusMesh(1, 0.2F);
    const int left = lively(meshBody(mesh, 1));
    const int right = lively(at({1, 0, 0}, meshBody(mesh, 1)));
    phBodySetRot(right, 90, 0, 0);
    const auto distance = [&] { return (position(right) - position(left)).norm(); };
    run(5, [&] {
        REQUIRE(distance() < 1.63F);
        phBodyAddForce(left, -pull, 0, 0);
        phBodyAddForce(right, pull, 0, 0);
    });
    CHECK(distance() == about(1.6, 0.06));
}

TEST_CASE_METHOD(Stage, "A cup floats as deep as its walls must to displace its mass") {
    constexpr int segments = 24;
    const auto disc = [](float radius) {
        return segments * onUnitCircle(1, segments).y() / 2 * square(radius);
    };
    const float displaced = disc(2) * 0.2F + (disc(2) - disc(1.8F)) * 0.3F;
    const int cup = lively(meshBody(cupMesh(2, 1, 0.2F, segments), 1000 * displaced));
    phBodySetWater(cup, 0, 0, 0, 0, 1, 0, 1000, 3, 3);
    run(30);
    CHECK(phBodyGetY(cup) == about(-0.5, 0.002));
}

TEST_CASE_METHOD(Stage, "The body of a random mesh holds all of its surface, and lies close to it",
                 "[soak]") {
    Dice dice(GENERATE(range(1U, 21U)));
    const TriangleList mesh = lumpyBall(dice, 0.4F);
    const int body = meshBody(mesh, 1);
    float volume = 0;
    for (std::size_t i = 0; i < mesh.size(); i += 3) {
        const float cone = mesh[i].dot(mesh[i + 1].cross(mesh[i + 2])) / 6;
        volume += cone;
        if (cone < 1e-4F) continue;
        const Vec3 centre = (mesh[i] + mesh[i + 1] + mesh[i + 2]) / 3;
        const Vec3 normal = (mesh[i + 1] - mesh[i]).cross(mesh[i + 2] - mesh[i]).normalized();
        REQUIRE(bodyOnRay(10 * centre, Vec3::Zero()) == body);
        const float height = normal.dot(rayPoint() - centre);
        CHECK(height > -5e-4F);
        CHECK(height < 0.08F);
    }
    CHECK(phBodyGetVolume(body) == about(volume, 1e-3));

    // Rays in every direction would miss a gap in the middle, but one that starts in a solid ignores it.
    for (int i = 0; i < 50; ++i) CHECK(bodyOnRay(0.2F * Vec3{dice(), dice(), dice()}, {9, 9, 9}) == 0);
}

TEST_CASE_METHOD(Stage, "A mesh that passes through itself still makes a body that lands on the floor",
                 "[soak]") {
    stageGround(Ground::Plane);
    Dice dice(GENERATE(range(1U, 11U)));
    const int body = at({0, 4, 0}, meshBody(lumpyBall(dice, 2), 1));
    CHECK(phBodyGetVolume(body) > 0);
    CHECK(moments(body).minCoeff() > 0);
    run(3);
    CHECK(phBodyGetY(body) == about(1.5, 1.6));
}

}  // namespace nwphx::test
