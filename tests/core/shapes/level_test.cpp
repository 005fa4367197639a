#include <catch2/catch.hpp>

#include "shapes/mesh/level.hpp"
#include "shapes/mesh/terrain.hpp"
#include "support/surfaces.hpp"

namespace nwphx::surfaces {
namespace {

struct Gathered final : TriangleVisitor {
    void visit(const Triangle& triangle) override { triangles.push_back(triangle); }

    [[nodiscard]] long edgesWithCosine(float cosine) const {
        long count = 0;
        for (const Triangle& triangle : triangles) {
            for (const float edgeCosine : triangle.edgeCosines)
                count += std::abs(edgeCosine - cosine) < 1e-6F ? 1 : 0;
        }
        return count;
    }

    std::vector<Triangle> triangles;
};

template <class Surface>
Gathered allTrianglesOf(const Surface& surface) {
    Gathered gathered;
    Ray still{Vec3d::Zero(), Vec3d::Zero()};
    surface.findTriangles(still, Vec3::Constant(100), gathered);
    return gathered;
}

Ray rayBetween(const Vec3& from, const Vec3& to) {
    return {from.cast<double>(), to.cast<double>() - from.cast<double>()};
}

}  // namespace

TEST_CASE("A tree finds just the boxes that a query meets") {
    Dice dice;
    std::vector<Aabb> boxes;
    boxes.reserve(777);
    for (int i = 0; i < 777; ++i) boxes.push_back(grown(Aabb(Vec3(10 * dice.vector())), 1 + dice.number()));
    const Bvh tree(boxes);
    for (int i = 0; i < 100; ++i) {
        const Aabb box = grown(Aabb(Vec3(10 * dice.vector())), 2);
        std::vector<std::uint32_t> expected;
        for (std::uint32_t item = 0; item < boxes.size(); ++item) {
            if (boxes[item].intersects(box)) expected.push_back(item);
        }
        std::vector<std::uint32_t> found;
        std::vector<std::uint32_t> foundStill;
        Ray still{box.center().cast<double>(), Vec3d::Zero()};
        tree.query(box, [&](std::uint32_t item) { found.push_back(item); });
        tree.castBox(still, Vec3::Constant(2), [&](std::uint32_t item) { foundStill.push_back(item); });
        CHECK_THAT(found, Catch::UnorderedEquals(expected));
        CHECK_THAT(foundStill, Catch::UnorderedEquals(expected));
    }
}

TEST_CASE("A tree holds boxes that coincide or grow without bound") {
    std::vector<Aabb> boxes(2000, Aabb(Vec3::Zero()));
    for (int i = -725; i < 725; ++i)
        boxes.emplace_back(Vec3::Zero(), Vec3::Constant(std::pow(1.1F, static_cast<float>(i))));
    std::size_t count = 0;
    Bvh(boxes).query(Aabb(Vec3::Zero()), [&](std::uint32_t) { ++count; });
    CHECK(count == boxes.size());
}

TEST_CASE("A level drops repeats and triangles of no area, and keeps reverses") {
    const Vec3 a(0, 0, 0);
    const Vec3 b(0, 0, 1);
    const Vec3 c(1, 0, 0);
    CHECK(Level(Soup{a, b, c, b, c, a, -a, b, c, a, a, b, a, b, 2 * b}).triangleCount() == 1);
    CHECK(Level(Soup{a, b, c, c, b, a}).triangleCount() == 2);
    const Level empty(Soup{a, a, a});
    CHECK(empty.triangleCount() == 0);
    CHECK_FALSE(empty.castRay(rayBetween({0, 1, 0}, {0, -1, 0})));
}

TEST_CASE("A level knows its internal, convex and boundary edges") {
    const Gathered cube = allTrianglesOf(Level(block(Vec3::Zero(), 1, 1)));
    CHECK(cube.edgesWithCosine(0) == 24);
    CHECK(cube.edgesWithCosine(internalEdge) == 12);

    const Soup outward = block(Vec3::Zero(), 1, 1);
    CHECK(allTrianglesOf(Level(Soup(outward.rbegin(), outward.rend()))).edgesWithCosine(internalEdge) == 36);

    const Gathered wall = allTrianglesOf(Level(twoSided(sheet({1, 2, 3}, {1, 0.3F, 0}, {0.1F, 1, 0.7F}, 2))));
    CHECK(wall.edgesWithCosine(boundaryEdge) == 16);
    CHECK(wall.edgesWithCosine(internalEdge) == 32);
}

TEST_CASE("A level takes under 80 bytes for each triangle") {
    const Soup soup = ground(0, 0, 50, 50);
    const Level level(soup, std::vector(soup.size() / 3, GENERATE(MaterialId{bodyMaterial}, MaterialId{1})));
    CHECK(level.bytesUsed() < 80 * level.triangleCount());
}

TEST_CASE("A level has materials only if a triangle that it keeps has one") {
    const Vec3 a(0, 0, 0);
    const Vec3 b(0, 0, 1);
    const Vec3 c(1, 0, 0);
    const Soup soup{a, b, c, a, a, b, b, c, a};
    CHECK_FALSE(Level(soup).hasMaterials());
    CHECK_FALSE(Level(soup, std::vector<MaterialId>{bodyMaterial, 1, 2}).hasMaterials());
    CHECK(Level(soup, std::vector<MaterialId>{0, bodyMaterial, bodyMaterial}).scaled(2).hasMaterials());
}

TEST_CASE("A ray tells the material of the triangle that it hits") {
    const Soup soup = joined(ground(0, 0, 5, 5), Soup{{9, 0, 0}, {9, 0, 1}, {10, 0, 0}});
    std::vector<MaterialId> materials(soup.size() / 3);
    for (std::size_t i = 0; i < materials.size(); ++i) materials[i] = static_cast<MaterialId>(i);
    const Level level(soup, materials);
    for (std::size_t i = 0; i < materials.size(); ++i) {
        const Vec3 middle = (soup[3 * i] + soup[3 * i + 1] + soup[3 * i + 2]) / 3;
        CHECK(level.castRay(rayBetween(middle + Vec3::UnitY(), middle - Vec3::UnitY())).value().material ==
              i);
    }
}

TEST_CASE("A ray hits the front of a level and passes its back") {
    const Level level(ground(-2, -2, 4, 4));
    const std::optional<RayHit> hit = level.castRay(rayBetween({0.3F, 1, 0}, {1, -3, 1}));
    REQUIRE(hit);
    CHECK(hit->fraction == Approx(0.25));
    CHECK(hit->normal == Vec3::UnitY());
    CHECK_FALSE(level.castRay(rayBetween({1, -3, 1}, {0.3F, 1, 0})));
    CHECK_FALSE(level.castRay({{0, 1, 0}, {0, -4, 0}, 0.2}));
    CHECK(level.castRay({{2, 1e12, 2}, {0, -2e12, 0}}));
}

TEST_CASE("A ray through a level's tree finds the nearest of all triangles") {
    Dice dice;
    Soup soup;
    for (int i = 0; i < 501; ++i) {
        const Vec3 middle = 5 * dice.vector();
        for (int corner = 0; corner < 3; ++corner) soup.push_back(middle + dice.vector());
    }
    const Level level(soup);
    for (int i = 0; i < 300; ++i) {
        const Vec3 from = 8 * dice.vector();
        Ray ray = rayBetween(from, 8 * dice.vector());
        const std::optional<RayHit> hit = level.castRay(ray);
        TriangleRay each(ray);
        for (std::size_t k = 0; k < soup.size(); k += 3) {
            each.test({soup[k].cast<double>(), soup[k + 1].cast<double>(), soup[k + 2].cast<double>()});
        }
        REQUIRE(hit.has_value() == each.hit().has_value());
        if (hit) CHECK(hit->fraction == Approx(ray.limit).epsilon(1e-12));
    }
}

TEST_CASE("No ray slips through an edge or a vertex") {
    const float width = GENERATE(0.0078125F, 0.5F, 512.0F);
    Dice dice;
    const std::vector<float> heights = roughHeights(20, 0.1F * width, dice);
    const Soup soup = terrainSoup(20, width, heights);
    const Level level(soup);
    const Terrain terrain(20, width, heights);
    int wrong = 0;
    for (std::size_t i = 0; i + 1 < soup.size(); ++i) {
        const Vec3d from = soup[i].cast<double>();
        const Vec3d target = from + (i % 3 == 0 ? 0.37 : 0) * (soup[i + 1].cast<double>() - from);
        if (std::min(target.x(), target.z()) <= 0 || std::max(target.x(), target.z()) >= 19 * width) continue;
        const Vec3 slant = i % 5 == 0 ? Vec3(0, 0, 0) : dice.vector();
        const Vec3d back = (slant + Vec3(0, 3, 0)).cast<double>() * width * (i % 7 == 0 ? 1e4 : 1);
        const Ray ray{target + back, -2 * back};
        for (const std::optional<RayHit>& hit : {level.castRay(ray), terrain.castRay(ray)}) {
            wrong += hit && std::abs(hit->fraction - 0.5) < 1e-9 ? 0 : 1;
        }
    }
    CHECK(wrong == 0);
}

TEST_CASE("A terrain is the level of its alternating triangles, whatever the sign of its cell width") {
    Dice dice;
    const std::vector<float> heights = roughHeights(19, 1, dice);
    const Level level(terrainSoup(19, 0.5F, heights));
    const Terrain terrain(19, GENERATE(0.5F, -0.5F), heights);
    for (const float edgeCosine : {internalEdge, boundaryEdge}) {
        CHECK(allTrianglesOf(terrain).edgesWithCosine(edgeCosine) ==
              allTrianglesOf(level).edgesWithCosine(edgeCosine));
    }
    for (int i = 0; i < 500; ++i) {
        const Vec3 from = Vec3(4, 2, 4) + 6 * dice.vector();
        const Ray ray = rayBetween(from, Vec3(4, -1, 4) + 6 * dice.vector());
        const std::optional<RayHit> hit = terrain.castRay(ray);
        REQUIRE(hit.has_value() == level.castRay(ray).has_value());
        if (hit) CHECK(hit->fraction == Approx(level.castRay(ray)->fraction).epsilon(1e-12));
    }
}

TEST_CASE("A terrain of no width still has a top") {
    const Terrain terrain(2, 0, {1, 1, 1, 1});
    CHECK(terrain.castRay(rayBetween({0, 2, 0}, {0, 0, 0})).value().fraction == Approx(0.5));
}

}  // namespace nwphx::surfaces
