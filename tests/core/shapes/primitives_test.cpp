#include <catch2/catch.hpp>

#include "core/shapes/sample_solids.hpp"
#include "shapes/mass_properties.hpp"
#include "shapes/submerged.hpp"
#include "support/dice.hpp"

namespace nwphx::test {

TEST_CASE("Equal semi-axes and a short capsule give a sphere") {
    for (const ShapePtr& shape :
         {makeEllipsoid({2, -2, 2}), makeCapsule(2, 4, RoundAxis::X), makeCapsule(-2, 0, RoundAxis::Y)}) {
        CHECK(std::get<Sphere>(std::get<Convex>(shape->geometry)).radius == 2);
    }
}

TEST_CASE("Only a size of zero is made thin") {
    CHECK(makeBox({-1, 0, 5})->bounds.sizes().isApprox(Vec3(1, 0.01F, 5)));
    CHECK(makeBox({0, 0, 0})->bounds.sizes().isApprox(Vec3::Constant(0.002F)));
    CHECK(makeBox({1e6F, 0.001F, 1e6F})->bounds.sizes().y() == 0.001F);
}

TEST_CASE("Primitives of any size have finite mass, float and stop rays") {
    for (const float a : {0.0F, 1e-30F, 1e-4F, -1.0F, 1e18F}) {
        for (const float b : {0.0F, 1e-4F, 1.0F, -1e18F}) {
            for (const ShapePtr& shape :
                 {makeBox({a, b, a}), makeEllipsoid({a, b, b}), makeCone(a, b, RoundAxis::Y),
                  makeCylinder(a, b, RoundAxis::X), makeCapsule(a, b, RoundAxis::Y)}) {
                CAPTURE(a, b);
                const MassProperties mass = massPropertiesOf(*shape);
                CHECK((shape->innerRadius > 0 && std::isfinite(square(shape->outerRadius))));
                CHECK((mass.inertiaOverMass.allFinite() && mass.inertiaOverMass.diagonal().minCoeff() > 0));
                CHECK(submergedPart(*shape, {0.6F, 0.8F, 0}, 3e38F).volume / mass.mass == Approx(1));
                const Vec3d above(0, 2.0 * shape->outerRadius, 0);
                const RayHit hit = castRay(*shape, {above, -2 * above}).value();
                CHECK(hit.normal.norm() == Approx(1));
            }
        }
    }
}

TEST_CASE("A solid lies within its bounds and its outer radius, and holds its inner ball") {
    Dice dice(3);
    for (const SampleSolid& solid : sampleSolids()) {
        const Vec3d centroid = massPropertiesOf(*solid.shape).centre;
        int faults = 0;
        for (int i = 0; i < 2000; ++i) {
            const Vec3d point = 2 * dice.inCube();
            const bool bounded =
                solid.shape->bounds.contains(point.cast<float>()) && point.norm() <= solid.shape->outerRadius;
            if (solid.excess(point) < 0 && !bounded) ++faults;
            if (solid.excess(centroid + solid.shape->innerRadius * dice.direction()) > 1e-6) ++faults;
        }
        CAPTURE(solid.name);
        CHECK(faults == 0);
    }
}

TEST_CASE("A compound finds the parts that a box meets") {
    const ShapePtr row = compoundOfCubes({{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {6, 0, 0}, {8, 0, 0}, {10, 0, 0}});
    std::vector<std::uint32_t> found;
    std::get<Compound>(row->geometry).findParts({Vec3(2.4F, 0, 0), Vec3(7, 1, 1)}, found);
    std::sort(found.begin(), found.end());
    CHECK(found == std::vector<std::uint32_t>{1, 2, 3});
}

}  // namespace nwphx::test
