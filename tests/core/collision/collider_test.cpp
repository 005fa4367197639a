#include <catch2/catch.hpp>

#include "collision/collider.hpp"
#include "collision/tuning.hpp"
#include "shapes/primitives.hpp"
#include "support/surfaces.hpp"

namespace nwphx::surfaces {
namespace {

using Manifolds = std::vector<Manifold>;

struct Obstacle {
    ShapePtr shape;
    WorldPose pose = {};
};

Manifolds manifoldsOf(const ShapePtr& shape, const WorldPose& pose, const Obstacle& obstacle,
                      const Vec3& motion = Vec3::Zero()) {
    Manifolds manifolds;
    Collider().collide({*shape, pose, *obstacle.shape, obstacle.pose, motion}, 0.04F * shape->innerRadius,
                       0.004F * shape->innerRadius, manifolds);
    return manifolds;
}

ShapePtr ball(float radius = 0.5F) {
    return makeEllipsoid(Vec3::Constant(radius));
}

ShapePtr cube(float width = 1) {
    return makeBox(Vec3::Constant(width));
}

Obstacle levelOf(const Soup& soup) {
    return {makeShape(Level(soup))};
}

/// Each triangle has a material of its own.
Obstacle multiMaterialLevelOf(const Soup& soup) {
    std::vector<MaterialId> materials(soup.size() / 3);
    for (std::size_t i = 0; i < materials.size(); ++i) materials[i] = static_cast<MaterialId>(i);
    return {makeShape(Level(soup, materials))};
}

Part boxPart(const Vec3& halfSizes, const Vec3& position) {
    return {std::make_shared<const Convex>(boxHull(halfSizes)), {position}};
}

Quat rotationAbout(const Vec3& axis, float angle) {
    return Quat(Eigen::AngleAxisf(angle, axis));
}

/// Each extends 0.5 below its origin, as long as it stays upright.
std::vector<ShapePtr> sliders() {
    return {ball(),
            cube(),
            makeCylinder(0.4F, 1, RoundAxis::Y),
            makeCylinder(0.5F, 1.2F, RoundAxis::X),
            makeCapsule(0.5F, 2, RoundAxis::X),
            makeCone(0.6F, 1, RoundAxis::Y),
            makeEllipsoid({0.7F, 0.5F, 0.6F})};
}

/// Grounds whose tops are at y = 0 for at least 4 units around the origin, with an internal edge along x = 0.
std::vector<std::vector<Obstacle>> flatGrounds() {
    const Vec3 half = Vec3::Constant(4);
    return {{levelOf(ground(-4, -4, 8, 8))},
            {multiMaterialLevelOf(ground(-4, -4, 8, 8))},
            {multiMaterialLevelOf(joined(ground(-8, -4, 8, 3), ground(0, -4, 8, 7)))},
            {multiMaterialLevelOf(joined(block({-8, -8, -4}, 8, 4), block({0, -8, -4}, 8, 8)))},
            {levelOf(twoSided(ground(-4, -4, 8, 16)))},
            {levelOf(joined(ground(-8, -4, 8, 3), ground(0, -4, 8, 7)))},
            {levelOf(joined(block({-8, -8, -4}, 8, 4), block({0, -8, -4}, 8, 8)))},
            {levelOf(block({-8, -8, -4}, 8, 4)), levelOf(block({0, -8, -4}, 8, 16))},
            {{makeShape(Terrain(9, 1, std::vector<float>(81))), {{-4, 0, -4}}}},
            {{cube(8), {{-4, -4, 0}}}, {cube(8), {{4, -4, 0}}}},
            {{makeShape(Compound({boxPart(half, {-4, -4, 0}), boxPart(half, {4, -4, 0})}))}}};
}

/// How far a manifold would move A sideways within the step.
float sidewaysPush(const Manifold& manifold, const Vec3& motion) {
    const float overlap = -minSeparationOf(manifold) - std::min(manifold.normal.dot(motion), 0.0F);
    return std::max(overlap, 0.0F) * manifold.normal.cross(Vec3::UnitY()).norm();
}

/// The fraction of the motion at which A first hits a manifold, and its normal.
std::pair<float, Vec3> firstImpact(const Manifolds& manifolds, const Vec3& motion) {
    std::pair<float, Vec3> first(infinity, Vec3::Zero());
    for (const Manifold& manifold : manifolds) {
        const float closing = -manifold.normal.dot(motion);
        if (closing > minSeparationOf(manifold) && minSeparationOf(manifold) / closing < first.first)
            first = {minSeparationOf(manifold) / closing, manifold.normal};
    }
    return first;
}

}  // namespace

TEST_CASE("A shape that slides over internal edges is carried, and never pushed sideways") {
    const float speed = GENERATE(0.05F, 10.0F, 60.0F);
    const std::vector<std::vector<Obstacle>> grounds = flatGrounds();
    const std::vector<ShapePtr> shapes = sliders();
    Dice dice;
    for (std::size_t i = 0; i < grounds.size() * shapes.size(); ++i) {
        const std::size_t groundIndex = i / shapes.size();
        const std::size_t shapeIndex = i % shapes.size();
        float worstPush = 0;
        int uncarried = 0;
        for (int trial = 0; trial < 60; ++trial) {
            // Half of the trials put the front or the middle of an unturned shape right at that edge.
            const bool atEdge = trial % 2 == 0;
            const float x = atEdge ? (trial % 4 == 0 ? -0.5F : 0) + 0.002F * dice.number() : dice.number();
            const WorldPose pose{{x, 0.5 - 1e-4, dice.number()},
                                 rotationAbout(Vec3::UnitY(), atEdge ? 0 : 3 * dice.number())};
            const Vec3 motion = rotationAbout(Vec3::UnitY(), 1.5F * dice.number()) * Vec3(speed / 60, 0, 0);
            bool carried = false;
            for (const Obstacle& obstacle : grounds[groundIndex]) {
                for (const Manifold& manifold : manifoldsOf(shapes[shapeIndex], pose, obstacle, motion)) {
                    worstPush = std::max(worstPush, sidewaysPush(manifold, motion));
                    carried = carried || (manifold.normal.y() > 0.9999F &&
                                          std::abs(minSeparationOf(manifold) + 1e-4F) < 2e-5F);
                }
            }
            uncarried += carried ? 0 : 1;
        }
        CAPTURE(speed, groundIndex, shapeIndex);
        CHECK(worstPush < 5e-6F);
        CHECK(uncarried == 0);
    }
}

TEST_CASE("On a flat level a shape has the one manifold that it has on a floor") {
    const float far = GENERATE(0.0F, 9000.0F);
    const Obstacle level =
        levelOf(GENERATE(true, false) ? ground(far - 4, far - 4, 8, 32) : ground(-1e4F, -1e4F, 2e4F, 1));
    const std::vector<ShapePtr> shapes = sliders();
    const std::array<std::size_t, 5> points = {1, 4, 4, 2, 2};
    Dice dice;
    for (std::size_t i = 0; i < 20 * points.size(); ++i) {
        const std::size_t kind = i % points.size();
        const WorldPose pose{{far + dice.number(), 0.499, far + dice.number()},
                             rotationAbout(Vec3::UnitY(), 3 * dice.number())};
        const Manifolds manifolds = manifoldsOf(shapes[kind], pose, level);
        CAPTURE(far, kind);
        REQUIRE(manifolds.size() == 1);
        CHECK(manifolds[0].normal.isApprox(Vec3::UnitY(), 1e-5F));
        CHECK(manifolds[0].points.size() == points[kind]);
        for (const ManifoldPoint& point : manifolds[0].points)
            CHECK(point.separation == Approx(-0.001).margin(3e-7));
    }
}

TEST_CASE("A fast ball hits a wall exactly, and not the wall behind it") {
    const Soup wall = sheet({0, -4, -4}, {0, 0, 8}, {0, 8, 0}, 16);
    const Vec3 motion = GENERATE(1.0F, 100.0F) * Vec3(200.0F / 60, 0.2F, 0.1F);
    Dice dice;
    for (const Obstacle& obstacle : {levelOf(joined(wall, sheet({0.5F, -4, -4}, {1, 0, 8}, {0, 8, 0}))),
                                     Obstacle{cube(8), {{4, 0, 0}}}}) {
        for (int i = 0; i < 50; ++i) {
            const float gap = 1.6F + 1.5F * dice.number();
            const Manifolds manifolds =
                manifoldsOf(ball(0.05F), {{-0.05 - gap, dice.number(), dice.number()}}, obstacle, motion);
            REQUIRE(manifolds.size() == 1);
            CHECK(manifolds[0].normal.isApprox(-Vec3::UnitX(), 1e-4F));
            CHECK(minSeparationOf(manifolds[0]) == Approx(gap).epsilon(0).margin(3e-6));
        }
    }
}

TEST_CASE("A fast ball misses an edge that it clears, and hits one that it does not") {
    const Vec3 motion(10, 0, 0);
    for (const Obstacle& obstacle : {Obstacle{cube(2), {{1, -1, 0}}}, levelOf(block({0, -2, -1}, 2, 2))}) {
        CHECK(firstImpact(manifoldsOf(ball(), {{-3, 0.501, 0.2}}, obstacle, motion), motion).first > 1);
        const auto [fraction, normal] =
            firstImpact(manifoldsOf(ball(), {{-3, 0.3, 0.2}}, obstacle, motion), motion);
        CHECK(fraction == Approx(0.26).margin(3e-6));
        CHECK(normal.isApprox(Vec3(-0.8F, 0.6F, 0), 0.005F));
    }
}

TEST_CASE("A two-sided wall pushes a body out on the side of its centre") {
    const Soup wall = ground(-4, -4, 8, 16);
    const Obstacle oneSided = levelOf(wall);
    const Obstacle bothSides = levelOf(twoSided(wall));
    Dice dice;
    for (const ShapePtr& shape :
         {ball(), cube(), makeBox({0.1F, 3, 0.1F}), makeCapsule(0.3F, 2, RoundAxis::Y)}) {
        for (int i = 0; i < 40; ++i) {
            const WorldPose pose{{dice.number(), i == 0 ? 0 : 0.04 * dice.number(), dice.number()},
                                 dice.rotation()};
            const float side = pose.position.y() < 0 ? -1 : 1;
            const Manifolds manifolds = manifoldsOf(shape, pose, bothSides);
            REQUIRE(manifolds.size() == 1);
            if (i > 0) CHECK(manifolds[0].normal.y() * side > 0.9999F);
            if (i > 0) CHECK(manifoldsOf(shape, pose, oneSided).empty() == (side < 0));
        }
    }
}

TEST_CASE("A box pressed into the side of a step is not pushed on to it") {
    const Obstacle step = levelOf(block({0, -8, -4}, 8, 16));
    Dice dice;
    for (int i = 0; i < 200; ++i) {
        const WorldPose pose{{-0.49, 0.2, dice.number()}, rotationAbout(dice.vector().normalized(), 0.01F)};
        const Manifolds manifolds = manifoldsOf(cube(), pose, step);
        REQUIRE_FALSE(manifolds.empty());
        for (const Manifold& manifold : manifolds) CHECK(manifold.normal.x() < -0.9999F);
    }
}

TEST_CASE("On rough ground the deepest manifold is as near as the nearest triangle") {
    Dice dice;
    const std::vector<float> heights = roughHeights(13, GENERATE(0.03F, 0.15F), dice);
    const Soup soup = terrainSoup(13, 0.5F, heights);
    const std::vector<Convex> convexes = {Sphere{0.5F},        boxHull({0.5F, 0.4F, 0.3F}),
                                          Capsule{0.3F, 0.4F}, Cylinder{0.4F, 0.5F},
                                          Cone{0.5F, 0.5F},    Ellipsoid{{0.7F, 0.5F, 0.6F}}};
    for (const Obstacle& obstacle : {levelOf(soup), Obstacle{makeShape(Terrain(13, 0.5F, heights))}}) {
        for (int i = 0; i < 140; ++i) {
            const ShapePtr shape = makeShape(convexes[i % convexes.size()]);
            Pose pose{{3 + dice.number(), 1.5F, 3 + dice.number()}, dice.rotation()};
            float nearest = infinity;
            for (int round = 0; round < 5; ++round) {
                if (round > 0) pose.position.y() -= nearest - 0.002F;
                const Pose inward = pose.inverse();
                nearest = 2;
                for (std::size_t k = 0; k < soup.size(); k += 3) {
                    Manifold manifold;
                    const Corners corners = {inward * soup[k], inward * soup[k + 1], inward * soup[k + 2]};
                    if (collideTriangle(std::get<Convex>(shape->geometry), corners, nearest, manifold))
                        nearest = minSeparationOf(manifold);
                }
            }
            const Manifolds manifolds =
                manifoldsOf(shape, {pose.position.cast<double>(), pose.rotation}, obstacle);
            CAPTURE(i);
            REQUIRE_FALSE(manifolds.empty());
            CHECK(minSeparationOf(manifolds[0]) == Approx(nearest).margin(1e-4));
        }
    }
}

TEST_CASE("What is sunk in a terrain is pushed up, however deep") {
    const Obstacle terrain{makeShape(Terrain(5, 1, std::vector<float>(25, 2)))};
    const double depth = GENERATE(-0.2, 0.0, 0.3, 1000.0);
    for (const ShapePtr& shape : sliders()) {
        const Manifolds manifolds = manifoldsOf(shape, {{2, 2 - depth, 1.7}}, terrain);
        REQUIRE(manifolds.size() == 1);
        CHECK(manifolds[0].normal.isApprox(Vec3::UnitY()));
        CHECK(minSeparationOf(manifolds[0]) == Approx(-0.5 - depth).epsilon(1e-6));
    }
}

TEST_CASE("A compound of 4,096 parts stands on its four outermost corners") {
    std::vector<Part> parts;
    parts.reserve(4096);
    for (int i = 0; i < 4096; ++i)
        parts.push_back(boxPart(Vec3::Constant(0.5F), Vec3(i % 64 - 31.5F, 0.5F, (i >> 6) - 31.5F)));
    const ShapePtr slab = makeShape(Compound(parts));
    for (const Obstacle& obstacle : {Obstacle{makeShape(Floor())}, Obstacle{cube(100), {{0, -50, 0}}},
                                     levelOf(ground(-40, -40, 80, 50))}) {
        const Manifolds manifolds = manifoldsOf(slab, {}, obstacle);
        REQUIRE(manifolds.size() == 1);
        REQUIRE(manifolds[0].points.size() == 4);
        for (const ManifoldPoint& point : manifolds[0].points)
            CHECK(point.position.cwiseAbs().isApprox(Vec3(32, 0, 32)));
    }
}

TEST_CASE("A big box on fine, rough ground has a bounded number of manifolds, all upward") {
    Dice dice;
    const Obstacle terrain{makeShape(Terrain(65, 0.25F, roughHeights(65, 0.05F, dice)))};
    const Manifolds manifolds = manifoldsOf(cube(10), {{8, 5.04, 8}}, terrain);
    REQUIRE_FALSE(manifolds.empty());
    CHECK(manifolds.size() <= tuning::maxManifoldsPerPair);
    CHECK(minSeparationOf(manifolds[0]) == Approx(-0.01).margin(1e-3));
    for (const Manifold& manifold : manifolds) CHECK(manifold.normal.y() > 0.8F);
}

TEST_CASE("Sizes and motions from tiny to huge give finite manifolds") {
    const float size = GENERATE(0.0F, 1e-3F, 1e6F, 1e18F);
    const float distance = GENERATE(0.0F, 1e-20F, 1e7F);
    Dice dice;
    for (const Obstacle& obstacle :
         {levelOf(ground(-4, -4, 8, 4)), levelOf(ground(-1e18F, -1e18F, 2e18F, 2)),
          Obstacle{makeShape(Terrain(9, 0, roughHeights(9, 1, dice)))}, Obstacle{cube()}}) {
        for (const ShapePtr& shape :
             {cube(size), makeEllipsoid(Vec3::Constant(size)), makeCone(size, size, RoundAxis::Y)}) {
            const WorldPose pose{{0, 0.4 * size, 0}, dice.rotation()};
            for (const Manifold& manifold :
                 manifoldsOf(shape, pose, obstacle, distance * Vec3(0.6F, -0.8F, 0))) {
                CAPTURE(size, distance);
                CHECK(manifold.normal.norm() == Approx(1).epsilon(3e-6));
                CHECK(std::isfinite(minSeparationOf(manifold)));
                for (const ManifoldPoint& point : manifold.points) CHECK(point.position.allFinite());
            }
        }
    }
}

TEST_CASE("A sweep stops at the given depth, and lets a shape slide") {
    for (const std::vector<Obstacle>& obstacles : flatGrounds()) {
        for (const ShapePtr& shape : sliders()) {
            const auto sweep = [&](const Vec3d& from, const Vec3& motion) {
                float fraction = infinity;
                for (const Obstacle& obstacle : obstacles) {
                    const ShapePair pair{*shape, {from}, *obstacle.shape, obstacle.pose, motion};
                    fraction = std::min(fraction, Collider::timeOfImpact(pair, 0.01F).value_or(infinity));
                }
                return fraction;
            };
            CHECK(sweep({-0.3, 3.49, 0.1}, {1, -10, 1}) == Approx(0.3).epsilon(3e-6));
            CHECK(sweep({-2, 0.499, 0.1}, {4, 0, 1}) == infinity);
            CHECK(sweep({-2, 0.4, 0.1}, {0, 1, 0}) == infinity);
        }
    }
}

}  // namespace nwphx::surfaces
