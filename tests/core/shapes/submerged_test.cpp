#include "shapes/submerged.hpp"

#include <catch2/catch.hpp>

#include "core/shapes/sample_solids.hpp"
#include "shapes/mass_properties.hpp"
#include "support/dice.hpp"

namespace nwphx::test {
namespace {

Vec3d submergedMoment(const Submerged& part) {
    return part.volume * part.centroid.cast<double>();
}

void checkSubmerged(const Submerged& part, double volume, const Vec3& centroid) {
    CHECK(part.volume == Approx(volume).epsilon(1e-6));
    CHECK((part.centroid - centroid).norm() < 1e-6F);
}

}  // namespace

TEST_CASE("Submerged parts have the volume and centroid of the textbooks") {
    const float root = std::sqrt(0.5F);
    const ShapePtr cylinder = makeCylinder(1, 2, RoundAxis::Y);
    const ShapePtr cone = makeCone(1, 2, RoundAxis::Y);
    checkSubmerged(submergedPart(*makeEllipsoid({1, 2, 3}), {0, 1, 0}, 0), 4 * pi, {0, -0.75F, 0});
    checkSubmerged(submergedPart(*makeBox({2, 2, 2}), {root, root, 0}, 0), 4, {-1 / 3.0F, -1 / 3.0F, 0});
    checkSubmerged(submergedPart(*cylinder, {0, 1, 0}, -0.5F), pi / 2, {0, -0.75F, 0});
    checkSubmerged(submergedPart(*cylinder, {1, 0, 0}, 0), pi, {-4 / (3 * pi), 0, 0});
    checkSubmerged(submergedPart(*cylinder, {root, root, 0}, -root), 2.0 / 3,
                   {-3 * pi / 16, 3 * pi / 32 - 1, 0});
    checkSubmerged(submergedPart(*cone, {0, -1, 0}, 0), pi / 12, {0, 0.25F, 0});
    checkSubmerged(submergedPart(*cone, {0, 0, 1}, 0), pi / 3, {0, -0.5F, -1 / pi});
    checkSubmerged(submergedPart(*makeCapsule(1, 4, RoundAxis::X), {1, 0, 0}, -1), 2 * pi / 3,
                   {-1.375F, 0, 0});
    checkSubmerged(submergedPart(*compoundOfCubes({{0, 0, 0}, {3, 0.5F, 0}}), {0, 1, 0}, 0.5F), 1.5,
                   {1, 1 / 12.0F, 0});
}

TEST_CASE("The parts on the two sides of a plane make up the whole solid") {
    Dice dice(4);
    for (const SampleSolid& solid : sampleSolids()) {
        const MassProperties whole = massPropertiesOf(*solid.shape);
        double worst = 0;
        for (int i = 0; i < 200; ++i) {
            const Vec3 up = dice.direction().cast<float>();
            const auto level = static_cast<float>(dice.between(-2, 2));
            const Submerged under = submergedPart(*solid.shape, up, level);
            const Submerged over = submergedPart(*solid.shape, -up, -level);
            worst = std::max(
                {worst, std::abs((under.volume + over.volume) / whole.mass - 1),
                 ((submergedMoment(under) + submergedMoment(over)) / whole.mass - whole.centre).norm()});
        }
        CAPTURE(solid.name);
        CHECK(worst < 3e-7);
    }
}

// Otherwise water would not be a conservative force, and a body could draw energy from it.
TEST_CASE("What rising water adds lies at its surface") {
    Dice dice(5);
    for (const SampleSolid& solid : sampleSolids()) {
        double worst = 0;
        for (int i = 0; i < 500; ++i) {
            const Vec3 up = dice.direction().cast<float>();
            const auto level = static_cast<float>(dice.between(-1.5, 1.5));
            const Submerged before = submergedPart(*solid.shape, up, level - 0.005F);
            const Submerged after = submergedPart(*solid.shape, up, level + 0.005F);
            const double moment = up.cast<double>().dot(submergedMoment(after) - submergedMoment(before));
            worst = std::max(worst, std::abs(moment - level * (after.volume - before.volume)));
        }
        CAPTURE(solid.name);
        CHECK(worst < 2e-5);
    }
}

TEST_CASE("A capsule that is nearly a ball floats as the ball does") {
    Dice dice(6);
    const ShapePtr ball = makeEllipsoid({1, 1, 1});
    const ShapePtr capsule = makeShape(Convex(Capsule{1, 1e-7F}));
    double worst = 0;
    for (int i = 0; i < 1000; ++i) {
        const Vec3 up = dice.direction().cast<float>();
        const auto level = static_cast<float>(dice.between(-1, 1));
        const Submerged exact = submergedPart(*ball, up, level);
        const Submerged summed = submergedPart(*capsule, up, level);
        worst = std::max({worst, std::abs(summed.volume - exact.volume),
                          (submergedMoment(summed) - submergedMoment(exact)).norm()});
    }
    CHECK(worst < 1e-6 * 4 * pi / 3);
}

TEST_CASE("Water turns neither a ball, nor a barrel about its axis") {
    Dice dice(7);
    for (int i = 0; i < 50; ++i) {
        const Vec3 up = dice.direction().cast<float>();
        CHECK(submergedPart(*makeEllipsoid({1, 1, 1}), up, 0.3F).centroid.cross(up).norm() < 1e-7F);
        CHECK(std::abs(submergedPart(*makeCylinder(1, 3, RoundAxis::Y), up, 0.3F).centroid.cross(up).y()) <
              1e-7F);
    }
}

TEST_CASE("A shape that is no solid displaces nothing") {
    CHECK(submergedPart(*makeShape(Floor()), {0, 1, 0}, 5).volume == 0);
}

}  // namespace nwphx::test
