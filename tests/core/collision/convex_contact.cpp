#include <catch2/catch.hpp>

#include "collision/manifold_reduction.hpp"
#include "convex_measure.hpp"

namespace nwphx::measure {
namespace {

constexpr float contactMargin = 0.05F;
const Vec3 up = Vec3::UnitY();

Convex unitCube() {
    return boxHull(Vec3::Constant(0.5F));
}

Manifold manifoldOf(const Convex& a, const Convex& b, const Pose& poseOfB) {
    Manifold manifold;
    REQUIRE(collideConvex(a, b, poseOfB, contactMargin, manifold));
    return manifold;
}

bool holds(const Manifold& manifold, const ManifoldPoint& wanted, float tolerance) {
    return std::any_of(manifold.points.begin(), manifold.points.end(), [&](const ManifoldPoint& point) {
        return (point.position - wanted.position).norm() < tolerance &&
               std::abs(point.separation - wanted.separation) < tolerance;
    });
}

void expectManifold(const Manifold& manifold, const Vec3& normal, const std::vector<ManifoldPoint>& points,
                    float tolerance = 1e-5F) {
    CHECK((manifold.normal - normal).norm() < tolerance);
    CHECK(manifold.points.size() == points.size());
    for (const ManifoldPoint& point : points) {
        CAPTURE(point.position.x(), point.position.y(), point.position.z(), point.separation);
        CHECK(holds(manifold, point, tolerance));
    }
}

/// Lays every kind of flat ground under `shape`, facing `normal` and `gap` below `lowest[0]`. Each must be
/// met at just the `lowest` points.
void expectOnGround(const Convex& shape, const Vec3& normal, const std::vector<Vec3>& lowest) {
    const float gap = GENERATE(0.01F, 0.0F, -0.01F);
    const int ground = GENERATE(range(0, 5));
    CAPTURE(gap, ground);
    const float level = normal.dot(lowest[0]) - gap;
    // The shortest rotation from `up`. Quat::FromTwoVectors would compile a whole SVD for opposite vectors.
    const Vec3 axis = up.cross(normal);
    const Pose top{level * normal, Quat(1 + up.dot(normal), axis.x(), axis.y(), axis.z()).normalized()};
    const Corners triangle{top * Vec3(-9, 0, -7), top * Vec3(0, 0, 9), top * Vec3(8, 0, -7)};

    Manifold manifold;
    if (ground == 0) REQUIRE(collideHalfSpace(shape, normal, level, contactMargin, manifold));
    if (ground == 1) REQUIRE(collideTriangle(shape, triangle, contactMargin, manifold));
    if (ground == 2) REQUIRE(collideTriangleFace(shape, triangle, normal, contactMargin, manifold));
    if (ground == 3) manifold = manifoldOf(shape, boxHull({100, 1, 100}), top * Pose{{3, -1, 2}});
    if (ground == 4) manifold = manifoldOf(shape, Cylinder{5, 1}, top * Pose{{1, -1, 0}});

    std::vector<ManifoldPoint> points;
    points.reserve(lowest.size());
    for (const Vec3& point : lowest) points.push_back({point, normal.dot(point) - level});
    expectManifold(manifold, normal, points);
}

}  // namespace

TEST_CASE("A ball has its contact on the ground straight below its centre", "[convex]") {
    const Vec3 normal = Vec3(1, 2, 2) / 3;
    expectOnGround(Sphere{0.5F}, normal, {-0.5F * normal});
}

TEST_CASE("A barrel on its side rests on the ends of its lowest line", "[convex]") {
    expectOnGround(Cylinder{0.5F, 1}, {0.6F, 0, 0.8F}, {{-0.3F, -1, -0.4F}, {-0.3F, 1, -0.4F}});
}

TEST_CASE("A lying capsule rests on two points", "[convex]") {
    expectOnGround(Capsule{0.5F, 1}, {0.6F, 0, 0.8F}, {{-0.3F, -1, -0.4F}, {-0.3F, 1, -0.4F}});
}

TEST_CASE("A cone on its side rests on its tip and its base's edge", "[convex]") {
    expectOnGround(Cone{0.75F, 0.5F}, {-0.8F, -0.6F, 0}, {{0, 0.5F, 0}, {0.75F, -0.5F, 0}});
}

TEST_CASE("A standing cylinder or cone keeps the same four points through tremors", "[convex]") {
    const Convex shape = GENERATE(Convex(Cylinder{0.5F, 1}), Convex(Cone{0.5F, 1}));
    const Vec3 normal = GENERATE(Vec3(0, 1, 0), Vec3(1e-4F, 1, 7e-5F), Vec3(-3e-5F, 1, 1e-4F));
    expectOnGround(shape, normal, {{-0.5F, -1, 0}, {0.5F, -1, 0}, {0, -1, 0.5F}, {0, -1, -0.5F}});
}

TEST_CASE("A tilted cylinder has a point at the bottom of its cap's edge", "[convex]") {
    expectOnGround(Cylinder{0.5F, 1}, Vec3(0.006F, 1, 0.008F).normalized(),
                   {{-0.3F, -1, -0.4F}, {0.3F, -1, 0.4F}, {0.4F, -1, -0.3F}, {-0.4F, -1, 0.3F}});
}

TEST_CASE("A leaning wheel rolls on the lowest point of its cap's edge", "[convex]") {
    expectOnGround(Cylinder{1, 0.1F}, {0.48F, 0.6F, 0.64F}, {{-0.6F, -0.1F, -0.8F}});
}

TEST_CASE("An ellipsoid has its contact where its surface faces the ground", "[convex]") {
    const Vec3 axes(1, 0.3F, 0.6F);
    const Vec3 normal = Vec3(2, 6, 3) / 7;
    expectOnGround(Ellipsoid{axes}, normal, {-axes.cwiseProduct(axes.cwiseProduct(normal).normalized())});
}

TEST_CASE("A tilted box that is about to land has all four corners", "[convex]") {
    expectOnGround(unitCube(), Vec3(0.01F, 1, 0.02F).normalized(),
                   {{-0.5F, -0.5F, -0.5F}, {0.5F, -0.5F, -0.5F}, {-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}});
}

TEST_CASE("A tiny box rests on its corners on a huge one", "[convex]") {
    constexpr float h = 0.01F;
    expectOnGround(boxHull({h, h, h}), up, {{-h, -h, -h}, {h, -h, -h}, {-h, -h, h}, {h, -h, h}});
}

TEST_CASE("An ellipsoid meets a box's edge or corner at its true nearest point", "[convex]") {
    const Vec3 axes(1, 0.3F, 0.6F);
    const float gap = GENERATE(0.02F, 1e-5F, -1e-5F, -0.02F);
    const Vec3 normal = GENERATE(Vec3(0.6F, 0.8F, 0), Vec3(Vec3(2, 6, 3) / 7));
    const Vec3 point = -axes.cwiseProduct(axes.cwiseProduct(normal).normalized());
    CAPTURE(gap, normal.z());
    const Vec3 centre = point - gap * normal - Vec3(0.5F, 0.5F, normal.z() > 0 ? 0.5F : 0.1F);
    expectManifold(manifoldOf(Ellipsoid{axes}, unitCube(), {centre}), normal, {{point, gap}}, 3e-5F);
}

TEST_CASE("Balls and capsules meet on the line between their cores", "[convex]") {
    expectManifold(manifoldOf(Sphere{0.4F}, Sphere{0.59F}, {{0.6F, 0.8F, 0}}), {-0.6F, -0.8F, 0},
                   {{{0.24F, 0.32F, 0}, 0.01F}});
    expectManifold(manifoldOf(Capsule{0.3F, 1}, Sphere{0.5F}, {{0.7F, 0.2F, 0}}), {-1, 0, 0},
                   {{{0.3F, 0.2F, 0}, -0.1F}});
}

TEST_CASE("Round sides meet at two points when parallel and at one when crossed", "[convex]") {
    const Convex a = GENERATE(Convex(Capsule{0.3F, 1}), Convex(Cylinder{0.3F, 1}));
    const Convex b = GENERATE(Convex(Capsule{0.2F, 1}), Convex(Cylinder{0.2F, 1}));
    const float gap = GENERATE(0.01F, -0.01F);
    const Vec3 place(0.5F + gap, 0.5F, 0);
    expectManifold(manifoldOf(a, b, {place}), {-1, 0, 0}, {{{0.3F, -0.5F, 0}, gap}, {{0.3F, 1, 0}, gap}},
                   1e-4F);
    expectManifold(manifoldOf(a, b, {place, rotationBy({1, 0, 0})}), {-1, 0, 0}, {{{0.3F, 0.5F, 0}, gap}},
                   1e-4F);
}

TEST_CASE("A barrel that overhangs a box rests on the stretch over it", "[convex]") {
    expectManifold(manifoldOf(Cylinder{0.5F, 2}, unitCube(), {{0.99F, 0.2F, 0.1F}}), {-1, 0, 0},
                   {{{0.5F, -0.3F, 0}, -0.01F}, {{0.5F, 0.7F, 0}, -0.01F}});
}

TEST_CASE("Stacked cubes keep the corners of their shared area through tremors", "[convex]") {
    const float offset = GENERATE(0.0F, 0.02F, 0.5F);
    const float gap = GENERATE(1e-3F, 0.0F, -1e-3F);
    Dice dice(7);
    for (int i = 0; i < 30; ++i) {
        const float tremor = std::pow(10.0F, dice.between(-8, -4));
        const Pose pose{Vec3(offset, -1 - gap, 0) + tremor * dice.direction(),
                        rotationBy(tremor * dice.direction())};
        const float edge = offset - 0.5F;
        CAPTURE(offset, gap, tremor);
        expectManifold(manifoldOf(unitCube(), unitCube(), pose), up,
                       {{{edge, -0.5F, -0.5F}, gap},
                        {{edge, -0.5F, 0.5F}, gap},
                        {{0.5F, -0.5F, -0.5F}, gap},
                        {{0.5F, -0.5F, 0.5F}, gap}},
                       1e-3F);
    }
}

TEST_CASE("Cubes that meet only along an edge have contacts at its ends", "[convex]") {
    const float gap = GENERATE(1e-3F, 1e-7F, 0.0F, -1e-7F);
    const Manifold manifold = manifoldOf(unitCube(), unitCube(), {{1 + gap, 1 + gap, 0}});
    CHECK(manifold.normal.maxCoeff() < 1e-6F);
    CHECK(manifold.points.size() == 2);
    for (const float z : {-0.5F, 0.5F})
        CHECK(holds(manifold, {{0.5F, 0.5F, z}, std::sqrt(2.0F) * gap}, 1e-5F));
}

TEST_CASE("Crossed edges meet at one point, on the normal to both", "[convex]") {
    const float gap = GENERATE(0.01F, 1e-5F, -1e-5F, -0.01F);
    const Vec3 normal = -Vec3(1, 1, 0).normalized();
    const Vec3 crossing(0.5F, 0.5F, 0.1F);
    const Pose pose{crossing - (gap + std::sqrt(0.5F)) * normal, rotationBy(normal)};
    expectManifold(manifoldOf(unitCube(), unitCube(), pose), normal, {{crossing, gap}});
}

TEST_CASE("Stacked cylinders rest on the lens that their caps share", "[convex]") {
    const Cylinder drum{0.5F, 0.5F};
    expectManifold(manifoldOf(drum, drum, {{0.6F, -0.99F, 0}}), up,
                   {{{0.1F, -0.5F, 0}, -0.01F},
                    {{0.5F, -0.5F, 0}, -0.01F},
                    {{0.3F, -0.5F, 0.4F}, -0.01F},
                    {{0.3F, -0.5F, -0.4F}, -0.01F}});
    CHECK(manifoldOf(drum, drum, {{0, -0.99F, 0}}).points.size() == 4);
}

TEST_CASE("Hulls of a thousand vertices meet as the round shapes that they follow", "[convex]") {
    const Convex ball = buildHull(spiral(1000));
    const float gap = GENERATE(0.02F, -0.02F, -0.5F);
    const Vec3 direction = Vec3(2, 6, 3) / 7;
    const Manifold manifold = manifoldOf(ball, ball, {(2 + gap) * direction, rotationBy({1, 2, 3})});
    CHECK(manifold.normal.dot(direction) < -0.998F);
    CHECK(deepestOf(manifold).separation == Approx(gap + 0.005F).margin(0.005F));
}

TEST_CASE("A prism of many sides stands on four points spread round its end", "[convex]") {
    std::vector<Vec3> points;
    for (int i = 0; i < 256; ++i) {
        const Vec3 spoke = rotationBy(up * (static_cast<float>(i) * pi / 128)) * Vec3::UnitX();
        points.insert(points.end(), {spoke + up, spoke - up});
    }
    const Manifold manifold = manifoldOf(buildHull(points), boxHull({9, 1, 9}), {{0, -1.99F, 0}});
    REQUIRE(manifold.points.size() == 4);
    Vec3 sum = Vec3::Zero();
    for (const ManifoldPoint& point : manifold.points) sum += point.position;
    CHECK((sum / 4 + up).norm() < 0.1F);
}

TEST_CASE("A thin plate that has sunk through another leaves by the nearer side", "[convex]") {
    const Convex plate = boxHull({1, 1e-3F, 1});
    const float side = GENERATE(1.0F, -1.0F);
    const Manifold manifold = manifoldOf(plate, plate, {{0.3F, -5e-4F * side, 0}, rotationBy(0.4F * up)});
    CHECK((manifold.normal - side * up).norm() < 1e-6F);
    CHECK(manifold.points.size() == 4);
    for (const ManifoldPoint& point : manifold.points)
        CHECK(point.separation == Approx(-1.5e-3F).margin(1e-6F));
}

TEST_CASE("Equal shapes in one place part by their smallest width", "[convex]") {
    const Convex shape = GENERATE(Convex(Sphere{0.5F}), Convex(Capsule{0.5F, 1}), Convex(Cylinder{0.5F, 1}),
                                  Convex(Cylinder{1, 0.5F}), Convex(Cone{3, 0.5F}),
                                  Convex(Ellipsoid{{0.5F, 1, 2}}), Convex(boxHull({2, 1, 0.5F})));
    CAPTURE(shape.index());
    CHECK(deepestOf(manifoldOf(shape, shape, {})).separation == Approx(-1).epsilon(1e-6));
}

TEST_CASE("A triangle's face takes only the points over it, however deep", "[convex]") {
    const Corners triangle{Vec3(0, 0.4F, 0), Vec3(0, 0.4F, 9), Vec3(9, 0.4F, 0)};
    Manifold manifold;
    REQUIRE(collideTriangleFace(unitCube(), triangle, up, contactMargin, manifold));
    expectManifold(manifold, up,
                   {{{0, -0.5F, 0}, -0.9F},
                    {{0.5F, -0.5F, 0}, -0.9F},
                    {{0, -0.5F, 0.5F}, -0.9F},
                    {{0.5F, -0.5F, 0.5F}, -0.9F}});
    CHECK_FALSE(collideTriangleFace(Sphere{1}, {Vec3(0.1F, 0, 0), Vec3(1, 0, 1), Vec3(1, 0, -1)}, up,
                                    contactMargin, manifold));
}

TEST_CASE("A triangle without area collides as its longest edge", "[convex]") {
    const float width = GENERATE(0.0F, 1e-6F);
    const Corners sliver{Vec3(-50, -0.49F, 0), Vec3(50, -0.49F, 0), Vec3(3, -0.49F, width)};
    Manifold manifold;
    REQUIRE(collideTriangle(unitCube(), sliver, contactMargin, manifold));
    expectManifold(manifold, up, {{{-0.5F, -0.5F, 0}, -0.01F}, {{0.5F, -0.5F, 0}, -0.01F}});
}

TEST_CASE("Sizes from nothing to 1e18 give finite manifolds", "[convex]") {
    std::vector<Convex> shapes;
    for (const float size : {0.0F, 1e-12F, 1.0F, 1e18F}) {
        const float solid = std::max(size, 1e-12F);
        shapes.insert(shapes.end(),
                      {Sphere{size}, Capsule{size, 1}, Cylinder{size, size}, Cylinder{1, size}, Cone{size, 1},
                       Ellipsoid{{size, 1, size}}, boxHull({solid, solid, solid})});
    }
    Dice dice(3);
    const auto isSound = [](const Manifold& manifold) {
        const auto finite = [](const ManifoldPoint& p) {
            return p.position.allFinite() && std::isfinite(p.separation);
        };
        return std::abs(manifold.normal.norm() - 1) < 1e-5F && !manifold.points.empty() &&
               std::all_of(manifold.points.begin(), manifold.points.end(), finite);
    };
    for (std::size_t i = 0; i < shapes.size() * shapes.size(); ++i) {
        const Convex& a = shapes[i / shapes.size()];
        const Convex& b = shapes[i % shapes.size()];
        CAPTURE(i / shapes.size(), i % shapes.size());
        CHECK(isSound(manifoldOf(a, b, {})));
        // Turned, the longest shapes are wider in rounding error than in fact, so they may miss.
        Manifold manifold;
        const Pose turned{dice.vector(-0.01F, 0.01F), dice.rotation()};
        CHECK((!collideConvex(a, b, turned, contactMargin, manifold) || isSound(manifold)));
        const float size = i % 3 == 0 ? 0 : std::pow(10.0F, dice.between(-12, 18));
        REQUIRE(collideTriangle(a, {Vec3::Zero(), size * dice.direction(), size * dice.direction()}, 1,
                                manifold));
        CHECK(isSound(manifold));
    }
}

TEST_CASE("Reducing a manifold keeps its deepest point and its spread", "[convex]") {
    Manifold manifold{up, {}};
    const std::vector<ManifoldPoint> corners{
        {{0, 0, 0}, 0}, {{1, 0, 0}, -0.1F}, {{1, 0, 1}, 0}, {{0, 0, 1}, 0}};
    std::vector<ManifoldPoint> points{{{0.5F, 0, 0}, 0}, {{0.4F, 0, 0.6F}, 0}, {{1, 0, 1e-4F}, 0}};
    points.insert(points.end(), corners.begin(), corners.end());
    reduceManifold(points, 1e-3F, manifold);
    expectManifold(manifold, up, corners);

    const std::vector<ManifoldPoint> line{{{0, 0, 0}, 0}, {{0.3F, 0, 0}, -0.1F}, {{1, 0, 0}, 0}};
    reduceManifold(line, 1e-3F, manifold);
    expectManifold(manifold, up, line);
}

}  // namespace nwphx::measure
