#include "shapes/hull.hpp"

#include <catch2/catch.hpp>

#include "fuzz/hull_property.hpp"
#include "fuzz/kept_cases.hpp"
#include "shapes/mass_properties.hpp"

namespace nwphx::test {
namespace {

double hullVolume(const Hull& hull) {
    return massPropertiesOf(*makeShape(Convex(hull))).mass;
}

}  // namespace

TEST_CASE("A box's hull is closed, with six faces") {
    const Hull box = boxHull({1, 2, 3});
    CHECK_THAT(HullChecker(box, box.vertices).fault(0), Catch::Equals(""));
    CHECK(box.faces.size() == 6);
    CHECK(box.innerRadius == 1);
}

TEST_CASE("A hull's validator finds damage to its topology") {
    Hull box = boxHull({1, 2, 3});
    REQUIRE(box.isValid());
    SECTION("a corner out of range") {
        box.corners[5] = 8;
    }
    SECTION("a lost edge") {
        box.edges.pop_back();
    }
    SECTION("an edge with one face") {
        box.edges[0].faces[1] = box.edges[0].faces[0];
    }
    SECTION("a neighbour out of range") {
        box.neighbours[3] = 8;
    }
    CHECK_FALSE(box.isValid());
}

TEST_CASE("Any cloud of points gives a valid hull that holds it") {
    for (std::uint32_t seed = 0; seed < 1000; ++seed) {
        const Cloud cloud = awkwardCloud(seed);
        CAPTURE(seed);
        CHECK_THAT(HullChecker(buildHull(cloud), cloud).fault(), Catch::Equals(""));
    }
}

TEST_CASE("Nearly straight corners stay convex, and sharp tips are not taken for noise") {
    const Cloud cloud = awkwardCloud(GENERATE(2341, 14277, 20487));
    CHECK_THAT(HullChecker(buildHull(cloud), cloud).fault(), Catch::Equals(""));
}

TEST_CASE("The clouds kept from fuzzing give valid hulls") {
    for (const auto& [name, bytes] : keptCases("hull")) {
        CAPTURE(name);
        CHECK_THAT(hullFault(bytes), Catch::Equals(""));
    }
}

TEST_CASE("Repeated, inner, coplanar and collinear points leave an exact box") {
    Dice dice(1);
    const Cloud cloud = cloudOf(GENERATE(CloudKind::Lattice, CloudKind::BoxSurface), 2000, dice);
    const Hull hull = buildHull(cloud);
    REQUIRE(hull.vertices.size() == 8);
    REQUIRE(hull.faces.size() == 6);
    for (const Vec3& vertex : hull.vertices) CHECK(vertex.cwiseAbs() == Vec3::Ones());
    for (const Hull::Face& face : hull.faces) {
        CHECK(face.normal.cwiseAbs().sum() == 1);
        CHECK(face.offset == 1);
    }
}

TEST_CASE("A noisy box has six faces") {
    const double noise = GENERATE(0.0, 1e-6, 1e-5, 1e-4);
    const CloudKind kind = GENERATE(CloudKind::Clusters, CloudKind::BoxSurface, CloudKind::Lattice);
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Dice dice(seed);
        const Eigen::Quaterniond rotation = dice.rotation();
        Cloud cloud = cloudOf(kind, 1500, dice);
        for (Vec3& point : cloud)
            point = (rotation * point.cast<double>() + noise * dice.inCube()).cast<float>();
        const Hull hull = buildHull(cloud);
        CAPTURE(noise, kind, seed);
        CHECK(hull.faces.size() == 6);
        CHECK(hull.vertices.size() == 8);
        CHECK(hullVolume(hull) == Approx(8).epsilon(1e-6 + 6 * noise));
    }
}

TEST_CASE("Noisy copies of an octahedron's corners become one vertex each") {
    Dice dice(GENERATE(range(0U, 8U)));
    Cloud cloud;
    for (int i = 0; i < 60; ++i) {
        cloud.emplace_back(((i % 2 == 0 ? 1 : -1) * Vec3d::Unit(i % 3) + 1e-5 * dice.inCube()).cast<float>());
    }
    const Hull hull = buildHull(cloud);
    CHECK(hull.vertices.size() == 6);
    CHECK(hull.faces.size() == 8);
}

TEST_CASE("A prism keeps each of its sides, and one face at each end") {
    const std::size_t sides = GENERATE(3, 16, 64, 128);
    Cloud cloud;
    for (std::size_t i = 0; i < sides; ++i) {
        const Vec3 onCircle = onUnitCircle(static_cast<double>(i) / static_cast<double>(sides)).cast<float>();
        for (const float y : {-1.0F, 0.0F, 1.0F}) cloud.emplace_back(onCircle + Vec3(0, y, 0));
    }
    const Hull hull = buildHull(cloud);
    CHECK(hull.vertices.size() == 2 * sides);
    CHECK(hull.faces.size() == sides + 2);
}

TEST_CASE("A dense round cloud gives a bounded hull that holds it closely") {
    const Vec3 axes = GENERATE(Vec3(1, 1, 1), Vec3(30, 1, 5));
    Dice dice(2);
    Cloud cloud = cloudOf(CloudKind::Sphere, 30000, dice);
    for (Vec3& point : cloud) point = point.cwiseProduct(axes);
    const Hull hull = buildHull(cloud);
    CHECK_THAT(HullChecker(hull, cloud).fault(2e-5), Catch::Equals(""));
    CHECK(hullVolume(hull) == Approx(4 * pi / 3 * axes.prod()).epsilon(0.005));
}

TEST_CASE("Flat, collinear and single points give a thin solid") {
    const auto sizesOf = [](const Cloud& cloud) { return Vec3(boundsOf(buildHull(cloud)).sizes()); };
    const Cloud triangle = {{0, 5, 0}, {1, 5, 0}, {0, 5, 1}};
    CHECK(buildHull(triangle).faces.size() == 5);
    CHECK(sizesOf(triangle).isApprox(Vec3(1, 0.0028F, 1), 1e-4F));
    CHECK(sizesOf({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}).isApprox(Vec3(2, 0.004F, 0.004F)));
    CHECK(sizesOf({{0, 0, 0}}).isApprox(Vec3::Constant(0.002F)));
}

TEST_CASE("Tiny and huge hulls keep their volume") {
    const float size = GENERATE(1e-4F, 1e18F);
    const Hull hull = buildHull(Cloud{{0, 0, 0}, {size, 0, 0}, {0, size, 0}, {0, 0, size}});
    CHECK(hullVolume(hull) / std::pow(double{size}, 3) == Approx(1.0 / 6));
}

}  // namespace nwphx::test
