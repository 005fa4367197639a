#include <catch2/catch.hpp>

#include "convex_measure.hpp"

namespace nwphx::measure {
namespace {

enum class Kind { Sphere, Capsule, Cylinder, Cone, Ellipsoid, Box, Hull, FineHull, Triangle };
constexpr int kindCount = 9;

/// One with triangles only: a merged face lies a little off its corners, which are all that the measures see.
Hull randomHull(std::size_t count, const Vec3& sizes, Dice& dice) {
    std::vector<Vec3> points(count);
    Hull hull;
    do {
        for (Vec3& point : points) point = dice.direction().cwiseProduct(sizes);
        hull = buildHull(points);
    } while (hull.corners.size() != 3 * hull.faces.size());
    return hull;
}

Convex randomShape(Kind kind, float scale, Dice& dice) {
    const Vec3 sizes = scale * dice.vector(0.2F, 1);
    switch (kind) {
        case Kind::Sphere:
            return Sphere{sizes.x()};
        case Kind::Capsule:
            return Capsule{sizes.x(), sizes.y()};
        case Kind::Cylinder:
            return Cylinder{sizes.x(), sizes.y()};
        case Kind::Cone:
            return Cone{sizes.x(), sizes.y()};
        case Kind::Ellipsoid:
            return Ellipsoid{sizes};
        case Kind::Box:
            return boxHull(sizes);
        case Kind::Triangle: {
            Hull corners;  // only the measures see it as a hull
            for (int i = 0; i < 3; ++i) corners.vertices.emplace_back(scale * dice.vector(-2, 2));
            return corners;
        }
        default:
            return randomHull(kind == Kind::Hull ? 12 : 50, sizes, dice);
    }
}

struct Trial {
    Convex a;
    Convex b;
    bool triangle;
    Pose pose;

    bool collide(float margin, Manifold& manifold) const {
        if (!triangle) return collideConvex(a, b, pose, margin, manifold);
        const std::vector<Vec3>& corners = std::get<Hull>(b).vertices;
        return collideTriangle(a, {pose * corners[0], pose * corners[1], pose * corners[2]}, margin,
                               manifold);
    }

    [[nodiscard]] double gap(const Vec3d& normal) const { return separationAlong(a, b, pose, normal); }
};

bool hasCap(const Convex& convex) {
    return std::holds_alternative<Cylinder>(convex) || std::holds_alternative<Cone>(convex);
}

/// The axis is a true one and none is better, and the points lie on both surfaces.
void checkManifold(const Trial& trial, float scale, float margin, const Manifold& manifold) {
    const Vec3d normal = manifold.normal.cast<double>().normalized();
    const double minSeparation = deepestOf(manifold).separation;
    const double allowed = 1e-5 * scale + std::min(0.05 * std::abs(minSeparation), 2e-4 * scale);
    const double best = maximiseOver([&](const Vec3d& d) { return trial.gap(d); }, normal);
    // A cap that is all but flat keeps its fixed points, which miss the lowest by this much at most.
    const double capAllowance = hasCap(trial.a) || hasCap(trial.b) ? 3e-4 * scale : 0;
    CAPTURE(minSeparation, best, manifold.points.size());
    CHECK(std::abs(manifold.normal.norm() - 1) < 1e-6F);
    CHECK(std::abs(trial.gap(normal) - minSeparation) < allowed + capAllowance);
    CHECK(best - trial.gap(normal) < allowed + 2e-3 * std::max(-minSeparation, 0.0));

    const Pose intoB = trial.pose.inverse();
    for (const ManifoldPoint& point : manifold.points) {
        const Vec3 onB = intoB * (point.position - point.separation * manifold.normal);
        const Vec3d hintB = (intoB.rotation * manifold.normal).cast<double>();
        CHECK(point.separation <= margin);
        CHECK(distanceFrom(trial.a, point.position.cast<double>(), -normal) < 5e-4 * scale);
        CHECK(distanceFrom(trial.b, onB.cast<double>(), hintB) < 5e-4 * scale);
    }
}

/// Any rotation, or quarter turns, which line features up exactly, or those with a tremor.
Quat randomRotation(int style, Dice& dice) {
    if (style == 0) return dice.rotation();
    Quat rotation = Quat::Identity();
    for (int axis = 0; axis < 3; ++axis) {
        rotation = rotation * rotationBy(Vec3::Unit(axis) * (pi / 2) * std::floor(dice.between(0, 4)));
    }
    const float tremor = style == 1 ? 0 : std::pow(10.0F, dice.between(-7, -2));
    return (rotation * rotationBy(tremor * dice.direction())).normalized();
}

void checkFromFarToContact(Trial trial, float scale, Dice& dice) {
    Manifold manifold;
    REQUIRE(trial.collide(20 * scale, manifold));
    checkManifold(trial, scale, 20 * scale, manifold);

    // Moving along the axis changes the separation by just as much, down to contact and a little beyond.
    const float gap = std::copysign(std::pow(10.0F, dice.between(-6, -1.5F)), dice.between(-1, 1)) * scale;
    trial.pose.position += manifold.normal * (deepestOf(manifold).separation - gap);
    CAPTURE(gap);
    REQUIRE(trial.collide(0.05F * scale, manifold));
    checkManifold(trial, scale, 0.05F * scale, manifold);
    if (gap > 2e-3F * scale) CHECK_FALSE(trial.collide(0.5F * gap, manifold));
}

}  // namespace

TEST_CASE("Every pair of convex shapes gets the axis that a search of all directions finds", "[convex]") {
    constexpr int rounds = 9;
    for (int pair = 0; pair < (kindCount - 1) * kindCount; ++pair) {
        for (int round = 0; round < rounds; ++round) {
            Dice dice(static_cast<std::uint32_t>(pair * 100003 + round) * 2654435761U);
            const auto kindA = static_cast<Kind>(pair / kindCount);
            const auto kindB = static_cast<Kind>(pair % kindCount);
            const float scale = std::pow(10.0F, dice.between(-1.7F, 1.7F));
            Trial trial{randomShape(kindA, scale, dice),
                        randomShape(kindB, scale, dice),
                        kindB == Kind::Triangle,
                        {}};
            trial.pose = {scale * dice.vector(-1.5F, 1.5F), randomRotation(round % 3, dice)};
            for (float& part : trial.pose.position)
                part *= round % 3 != 0 && dice.between(0, 1) < 0.4F ? 0 : 1;
            CAPTURE(kindA, kindB, round, scale);
            checkFromFarToContact(trial, scale, dice);
        }
    }
}

}  // namespace nwphx::measure
