#include "world/buoyancy.hpp"

#include "shapes/submerged.hpp"

namespace nwphx {
namespace {

/// About exp(-x), and between 0 and 1 for any x that is not negative.
float decay(float x) {
    return 1 / (1 + x * (1 + x * (0.5F + x / 6)));
}

}  // namespace

void applyWater(Body& body, const Vec3& gravity, float seconds) {
    const Water& water = *body.water;
    const Vec3 up = body.pose.rotation.conjugate() * water.normal;
    const auto level = static_cast<float>(water.normal.cast<double>().dot(water.point - body.pose.position));
    const Submerged wet = submergedPart(*body.shape, up, level);
    if (!(wet.volume > 0)) return;

    Flight& flight = body.flight;
    const auto share = static_cast<float>(wet.volume / body.volume);
    flight.velocity.linear *= decay(water.linearDamping * share * seconds);
    flight.velocity.angular *= decay(water.angularDamping * share * seconds);

    const Vec3 lift = gravity * static_cast<float>(-water.density * wet.volume);
    const Vec3 lever = body.pose.rotation * (wet.centroid - body.massCentre);
    flight.acceleration += {lift * body.inverseMass(), body.inverseInertia() * lever.cross(lift)};
}

}  // namespace nwphx
