#include "shapes/mass_properties.hpp"

#include <catch2/catch.hpp>

#include "core/shapes/sample_solids.hpp"

namespace nwphx::test {
namespace {

void checkMass(const ShapePtr& shape, double volume, const Vec3d& centre, const Mat3d& inertia) {
    const MassProperties found = massPropertiesOf(*shape);
    CHECK(found.mass == Approx(volume).epsilon(1e-6));
    CHECK((found.centre - centre).norm() < 1e-6);
    CHECK(found.inertiaOverMass.isApprox(inertia, 1e-6));
}

Mat3d principalMoments(double x, double y, double z) {
    return Vec3d(x, y, z).asDiagonal();
}

}  // namespace

TEST_CASE("Primitives have the volume and inertia of the textbooks") {
    const Vec3d origin = Vec3d::Zero();
    checkMass(makeBox({1, 2, 3}), 6, origin, principalMoments(13, 10, 5) / 12);
    checkMass(makeEllipsoid({3, 3, 3}), 36 * pi, origin, principalMoments(3.6, 3.6, 3.6));
    checkMass(makeEllipsoid({1, 2, 3}), 8 * pi, origin, principalMoments(13, 10, 5) / 5);
    checkMass(makeCylinder(2, 6, RoundAxis::Y), 24 * pi, origin, principalMoments(4, 2, 4));
    checkMass(makeCone(2, 8, RoundAxis::Y), 32 * pi / 3, {0, -2, 0}, principalMoments(3, 1.2, 3));
    checkMass(makeCone(2, 8, RoundAxis::X), 32 * pi / 3, {-2, 0, 0}, principalMoments(1.2, 3, 3));
    // The tube has 3/5 of the mass, with the moments 7/12 and 1/2; the caps have 43/20 and 2/5.
    checkMass(makeCapsule(1, 4, RoundAxis::Y), 10 * pi / 3, origin, principalMoments(1.21, 0.46, 1.21));
}

TEST_CASE("A hull's inertia is about its centroid, wherever it lies") {
    const float at = GENERATE(0.0F, 10000.0F);
    const std::vector<Vec3> corners = {{at, 0, 0}, {at + 1, 0, 0}, {at, 1, 0}, {at, 0, 1}};
    checkMass(makeShape(Convex(buildHull(corners))), 1.0 / 6, {at + 0.25, 0.25, 0.25},
              Mat3d::Constant(1.0 / 80) + Mat3d::Identity() * 5 / 80);
}

TEST_CASE("Two cubes in a compound weigh as the box that they fill") {
    const Quat rotation = Quat(1, 2, 3, 4).normalized();
    const Mat3d axes = rotation.toRotationMatrix().cast<double>();
    checkMass(compoundOfCubes({{0, 0, 0}, {1, 0, 0}}, rotation), 2, 0.5 * axes.col(0),
              axes * principalMoments(2, 5, 5) / 12 * axes.transpose());
}

TEST_CASE("Unequal masses combine about their common centre") {
    const std::vector<MassProperties> pieces = {{3, {0, 0, 0}, Mat3d::Zero()}, {1, {4, 0, 0}, Mat3d::Zero()}};
    const MassProperties whole = combined(pieces);
    CHECK(whole.centre == Vec3d(1, 0, 0));
    CHECK(whole.inertiaOverMass.isApprox(principalMoments(0, 3, 3)));
}

TEST_CASE("A shape that is no solid has no mass") {
    checkMass(makeShape(NullShape()), 0, Vec3d::Zero(), Mat3d::Identity());
}

}  // namespace nwphx::test
