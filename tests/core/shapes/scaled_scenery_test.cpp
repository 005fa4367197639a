#include <catch2/catch.hpp>

#include "shapes/mesh/level.hpp"
#include "shapes/mesh/terrain.hpp"
#include "support/surfaces.hpp"

namespace nwphx::surfaces {
namespace {

/// Sums the corners of what it is shown.
struct CornerSum final : TriangleVisitor {
    void visit(const Triangle& triangle) override {
        sum += triangle.corners[0] + triangle.corners[1] + triangle.corners[2];
        ++count;
        if (stops != nullptr) stops->limit = 0;
    }

    Vec3d sum = Vec3d::Zero();
    int count = 0;
    Ray* stops = nullptr;
};

template <class Surface>
void checkScaledCopy(const Surface& original, float factor) {
    const Surface copy = original.scaled(2 * factor).scaled(0.5F);
    CHECK(copy.bounds().max().isApprox(factor * original.bounds().max()));
    Dice dice;
    for (int i = 0; i < 100; ++i) {
        const Vec3d start = (Vec3(4, 4, 4) + 2 * dice.vector()).cast<double>();
        const Vec3d delta = (Vec3(0, -8, 0) + 2 * dice.vector()).cast<double>();
        Ray ray{start, delta};
        Ray scaledRay{start * factor, delta * factor};
        const RayHit hit = copy.castRay(scaledRay).value();
        CHECK(hit.fraction == Approx(original.castRay(ray).value().fraction).epsilon(1e-12));
        CHECK(hit.normal.isApprox(original.castRay(ray).value().normal));

        CornerSum own;
        CornerSum shown;
        original.findTriangles(ray, Vec3::Constant(0.4F), own);
        copy.findTriangles(scaledRay, Vec3::Constant(0.4F * factor), shown);
        CHECK(shown.count == own.count);
        CHECK(shown.sum.isApprox(own.sum * factor));
    }
}

}  // namespace

TEST_CASE("A scaled level or terrain answers as the original does, at its own size") {
    const float factor = GENERATE(0.001F, 1.0F, 3.0F, 1e6F);
    Dice dice;
    const std::vector<float> heights = roughHeights(19, 0.3F, dice);
    checkScaledCopy(Level(terrainSoup(19, 0.5F, heights)), factor);
    checkScaledCopy(Terrain(19, 0.5F, heights), factor);
}

TEST_CASE("A scaled terrain is solid below its scaled heights") {
    const Terrain terrain = Terrain(2, 1, {1, 1, 1, 1}).scaled(3);
    CHECK(terrain.triangleAbove({2.5, 2.9, 2.5}).value()[0].y() == 3);
    CHECK_FALSE(terrain.triangleAbove({2.5, 3.1, 2.5}));
    CHECK_FALSE(terrain.triangleAbove({3.1, 0, 2.5}));
}

TEST_CASE("A visitor can cut short its path through a scaled level") {
    const Level level = Level(ground(0, 0, 64, 64)).scaled(2);
    Ray path{{1, 0, 1}, {120, 0, 0}};
    CornerSum visitor;
    visitor.stops = &path;
    level.findTriangles(path, Vec3::Constant(0.1F), visitor);
    CHECK(visitor.count > 0);
    CHECK(visitor.count <= 8);
}

TEST_CASE("No scale takes a level or terrain beyond finite bounds") {
    const float factor = GENERATE(1e-38F, 1e18F);
    const Level level = Level(ground(0, 0, 1e9F, 2)).scaled(factor).scaled(factor).scaled(factor);
    const Terrain terrain = Terrain(2, 1e9F, {0, 0, 0, 0}).scaled(factor).scaled(factor).scaled(factor);
    for (const Aabb& bounds : {level.bounds(), terrain.bounds()}) {
        CHECK(bounds.max().x() > 0);
        CHECK(bounds.max().x() < 1.000001e18F);
    }
    CHECK(level.castRay({{0.5, 1e18, 0.5}, {0, -2e18, 0}}));
    CHECK(terrain.castRay({{0.5, 1e18, 0.5}, {0, -2e18, 0}}));
}

}  // namespace nwphx::surfaces
