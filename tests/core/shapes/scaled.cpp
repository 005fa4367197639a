#include "shapes/scaled.hpp"

#include <catch2/catch.hpp>

#include "shapes/build/mesh_shape.hpp"
#include "shapes/mass_properties.hpp"
#include "shapes/primitives.hpp"
#include "support/meshes.hpp"

namespace nwphx::test {

TEST_CASE("A scaled solid's lengths, volume and inertia go with the powers of the scale") {
    const auto hull = std::make_shared<const Convex>(buildHull(elbowMesh()));
    const ShapePtr shape =
        GENERATE_COPY(makeEllipsoid({1, 1, 1}), makeEllipsoid({1, 2, 3}), makeCapsule(1, 5, RoundAxis::Y),
                      makeCylinder(1, 3, RoundAxis::Y), makeCone(1, 3, RoundAxis::Y), makeShape(*hull),
                      makeShape(Compound({{hull, {}}, {hull, {{3, 1, 2}, rotationBy({1, 2, 3})}}})),
                      makeMeshShape(torusMesh(2, 1)));
    const ShapePtr larger = shape->is<Convex>() ? makeShape(scaled(std::get<Convex>(shape->geometry), 3))
                                                : makeShape(scaled(std::get<Compound>(shape->geometry), 3));
    CHECK(larger->innerRadius == Approx(3 * shape->innerRadius));
    CHECK(larger->outerRadius == Approx(3 * shape->outerRadius));

    const MassProperties before = massPropertiesOf(*shape);
    const MassProperties after = massPropertiesOf(*larger);
    CHECK(after.mass == Approx(27 * before.mass));
    CHECK((after.centre - 3 * before.centre).norm() < 1e-6);
    CHECK(after.inertiaOverMass.isApprox(9 * before.inertiaOverMass, 1e-5));

    const Ray ray{{20, 0.1, 0.2}, {-20, 0, 0}};
    CHECK(castRay(*larger, {3 * ray.start, 3 * ray.delta}).value().fraction ==
          Approx(castRay(*shape, ray).value().fraction));
}

}  // namespace nwphx::test
