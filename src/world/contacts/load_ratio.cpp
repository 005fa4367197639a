#include "world/contacts/load_ratio.hpp"

namespace nwphx {
namespace {

/// The mass ratio less 1; 0 if either body is held still.
float excessMass(const Body& a, const Body& b) {
    const auto [min, max] = std::minmax({a.contactInverseMass(), b.contactInverseMass()});
    return min > 0 ? max / min - 1 : 0;
}

Vec3 accelerationOf(const Body& body) {
    return body.predicted.gravity + body.predicted.acceleration.linear;
}

}  // namespace

LoadRatio loadRatioOf(const Body& a, const Body& b, const PersistentManifold& manifold, float force,
                      float seconds) {
    const float size = PairScale(a, b).size;
    const float gravity = a.predicted.gravity.norm();
    const float load = std::max(force * (a.contactInverseMass() + b.contactInverseMass()), gravity);
    const float measured = load / size * (gravity > 0 ? bucklingFactor(load / gravity) : 1);
    const float excess = excessMass(a, b);
    if (excess == 0) return {measured, 0};

    const Vec3& normal = manifold.normal;
    const float pressing =
        a.mass.value > b.mass.value ? -normal.dot(accelerationOf(a)) : normal.dot(accelerationOf(b));
    const float hitting = -normal.dot(manifold.relativeVelocity.linear) / seconds *
                          std::min(excess / tuning::impactMassRatio, 1.0F);
    return {measured, excess * std::max({pressing, hitting, 0.0F}) / size};
}

LoadRatio loadRatioOf(const World& world, const JointLink& link) {
    float radius = infinity;
    float inverseMass = 0;
    for (const BodyId id : {link.a, link.b}) {
        if (awakeIndexOf(world, id) < 0) continue;
        const Body& body = world.bodies[id];
        radius =
            std::min(radius, body.extent.outerRadius > 0 ? body.extent.outerRadius : tuning::nullBodyRadius);
        inverseMass += body.contactInverseMass();
    }
    LoadRatio ratio{link.state.meanForce.norm() * inverseMass / radius, 0};
    if (link.a == BodyId::None || link.b == BodyId::None) return ratio;
    const Body& a = world.bodies[link.a];
    const Body& b = world.bodies[link.b];
    ratio.predicted = excessMass(a, b) * accelerationOf(a.mass.value > b.mass.value ? a : b).norm() / radius;
    return ratio;
}

}  // namespace nwphx
