#include <catch2/catch.hpp>

#include "core/shapes/sample_solids.hpp"
#include "support/dice.hpp"

namespace nwphx::test {
namespace {

/// Whether the library's answer for a ray agrees with the solid's own description.
bool castsTruly(const SampleSolid& solid, const Ray& ray, Dice& dice) {
    const auto excessAt = [&](double fraction) { return solid.excess(ray.start + fraction * ray.delta); };
    const std::optional<RayHit> hit = castRay(*solid.shape, ray);
    if (excessAt(0) < -1e-6) return !hit;
    if (excessAt(0) < 1e-6) return true;
    for (int i = 0; i < 32; ++i) {
        if (excessAt((hit ? hit->fraction : 1) * i / 32) < -1e-6) return false;
    }
    if (!hit) return true;

    const Vec3d point = ray.start + hit->fraction * ray.delta;
    const Vec3d normal = hit->normal.cast<double>();
    const Vec3d inTangentPlane = point + 0.01 * normal.cross(dice.direction());
    return std::abs(solid.excess(point)) < 1e-5 && solid.excess(inTangentPlane) > -1e-5 &&
           normal.dot(ray.delta) < 1e-6 && std::abs(normal.norm() - 1) < 1e-6;
}

}  // namespace

TEST_CASE("A ray stops at the first point of a solid, with its normal") {
    Dice dice(8);
    for (const SampleSolid& solid : sampleSolids()) {
        int faults = 0;
        for (int i = 0; i < 3000; ++i) {
            // Half of the rays join points of a lattice, and so run along axes, sides and caps' edges.
            const auto end = [&]() -> Vec3d {
                const Vec3d point = 2 * dice.inCube();
                return i % 2 == 0 ? point
                                  : Vec3d((2 * point).array().round() * Eigen::Array3d(0.375, 0.5, 0.5));
            };
            const Vec3d start = end();
            const Vec3d delta = end() - start;
            if (!delta.isZero() && !castsTruly(solid, {start, delta}, dice)) ++faults;
        }
        CAPTURE(solid.name);
        CHECK(faults == 0);
    }
}

TEST_CASE("A very long ray hits where a short one does") {
    Dice dice(9);
    for (const SampleSolid& solid : sampleSolids()) {
        CAPTURE(solid.name);
        const Vec3d target = 0.1 * dice.inCube();
        const Vec3d way = dice.direction();
        const RayHit close = castRay(*solid.shape, {target - 4 * way, 8 * way}).value();
        const RayHit distant = castRay(*solid.shape, {target - 1e9 * way, 2e9 * way}).value();
        CHECK(distant.fraction * 2e9 - 1e9 == Approx(close.fraction * 8 - 4).epsilon(0).margin(1e-6));
        CHECK(distant.normal.isApprox(close.normal, 1e-5F));
        const RayHit endless = castRay(*solid.shape, {target - 4 * way, 1e18 * way}).value();
        CHECK(endless.fraction * 1e18 == Approx(close.fraction * 8).epsilon(1e-12));
    }
}

TEST_CASE("No ray slips past a vertex or an edge of a hull") {
    Dice dice(10);
    std::vector<Vec3> points(40);
    for (Vec3& point : points) point = dice.direction().cast<float>();
    const Hull hull = buildHull(points);
    const ShapePtr shape = makeShape(Convex(hull));
    for (const Hull::Edge& edge : hull.edges) {
        const Vec3d from = hull.vertices[edge.vertices[0]].cast<double>();
        const Vec3d to = hull.vertices[edge.vertices[1]].cast<double>();
        for (const Vec3d& target : {from, Vec3d((from + to) / 2)}) {
            const Vec3d way = 5 * dice.direction();
            CHECK(castRay(*shape, {target - way, 2 * way}).value().fraction < 0.500001);
        }
    }
}

TEST_CASE("No ray slips between the flush parts of a compound") {
    Dice dice(11);
    for (int i = 0; i < 100; ++i) {
        const Eigen::Quaterniond rotation = dice.rotation();
        const ShapePtr wall = compoundOfCubes({{7, 0, 0}, {8, 0, 0}}, rotation.cast<float>());
        const Ray ray{rotation * Vec3d(7.5, 2.5, 0.1), rotation * Vec3d(0, -4, 0)};
        CHECK(castRay(*wall, ray).value().fraction == Approx(0.5));
    }
}

TEST_CASE("A ray hits a compound's nearest part, unless it starts inside any") {
    const ShapePtr row = compoundOfCubes({{6, 0, 0}, {0, 0, 0}, {3, 0, 0}});
    CHECK(castRay(*row, {{1.5, 0, 0}, {10, 0, 0}}).value().fraction == Approx(0.1));
    CHECK_FALSE(castRay(*row, {{1.5, 0, 0}, {10, 0, 0}, 0.09}));
    CHECK_FALSE(castRay(*row, {{0, 0, 0}, {10, 0, 0}}));
}

TEST_CASE("A ray from a box's surface hits it only on the way in") {
    const ShapePtr box = makeBox({2, 2, 2});
    CHECK(castRay(*box, {{0, 1, 0}, {0, -1, 0}}).value().fraction == 0);
    CHECK_FALSE(castRay(*box, {{0, 1, 0}, {0, 1, 0}}));
}

TEST_CASE("Rays hit the floor from above only, and never a null shape") {
    const ShapePtr floor = makeShape(Floor());
    const RayHit hit = castRay(*floor, {{1e9, 1, 0}, {5, -4, 0}}).value();
    CHECK(hit.fraction == 0.25);
    CHECK(hit.normal == Vec3::UnitY());
    CHECK_FALSE(castRay(*floor, {{0, -1, 0}, {0, 4, 0}}));
    CHECK_FALSE(castRay(*floor, {{0, 1, 0}, {4, 0, 0}}));
    CHECK_FALSE(castRay(*makeShape(NullShape()), {{0, 1, 0}, {0, -2, 0}}));
}

}  // namespace nwphx::test
