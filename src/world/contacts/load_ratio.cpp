#include "world/contacts/load_ratio.hpp"

namespace nwphx {
namespace {

/// The mass ratio less 1; 0 if either body is held still.
float excessMass(float inverseA, float inverseB) {
    const auto [min, max] = std::minmax(inverseA, inverseB);
    return min > 0 && min < max ? max / min - 1 : 0;
}

Vec3 accelerationOf(const Body& body) {
    return body.predicted.gravity + body.predicted.acceleration.linear;
}

/// A sheet's size is more than this. A compound's thinnest part may be a sliver that bears nothing.
float halfThicknessOf(const Body& body) {
    return body.shape->is<Convex>() ? body.shape->innerRadius : body.extent.size;
}

/// A tire's give would add to the sag of its spring.
bool isLimb(const Body& body) {
    return body.isJointed() && body.status.role != Role::Tire;
}

}  // namespace

PairLoad::PairLoad(const Body& a, const Body& b) : a_(a), b_(b) {
    const float inverseA = a.contactInverseMass();
    const float inverseB = b.contactInverseMass();
    inverseMass_ = inverseA + inverseB;
    excessMass_ = excessMass(inverseA, inverseB);
}

LoadRatio PairLoad::ratioOf(const PersistentManifold& manifold, float force, float seconds) const {
    const Body& a = a_;
    const Body& b = b_;
    const float size = PairScale(a, b).size;
    const float gravity = a.predicted.gravity.norm();
    const float load = std::max(force * inverseMass_, gravity);
    const float measured = load / size * (gravity > 0 ? bucklingFactor(load / gravity) : 1) *
                           (isLimb(a) ? tuning::jointedContactLoadShare : 1);
    const float excess = excessMass_;
    const float crushing = b.isDynamic() ? load / std::min(halfThicknessOf(a), halfThicknessOf(b)) : 0;
    if (excess == 0) return {measured, 0, crushing};

    const Vec3& normal = manifold.normal;
    const float pressing =
        a.mass.value > b.mass.value ? -normal.dot(accelerationOf(a)) : normal.dot(accelerationOf(b));
    const float hitting = -normal.dot(manifold.relativeVelocity.linear) / seconds *
                          std::min(excess / tuning::impactMassRatio, 1.0F);
    return {measured, excess * std::max({pressing, hitting, 0.0F}) / size, crushing};
}

LoadRatio loadRatioOf(const World& world, const JointLink& link, bool amidContacts) {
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
    if (link.state.direct) ratio.measured *= tuning::directJointLoadShare;
    if (link.a == BodyId::None || link.b == BodyId::None) return ratio;
    const Body& a = world.bodies[link.a];
    const Body& b = world.bodies[link.b];
    ratio.predicted = excessMass(a.contactInverseMass(), b.contactInverseMass()) *
                      accelerationOf(a.mass.value > b.mass.value ? a : b).norm() / radius;
    // A direct joint hands the heavier body's weight on to the lighter one's contacts.
    if (link.state.direct && !amidContacts) ratio.predicted *= tuning::directJointLoadShare;
    if (link.state.direct && amidContacts && isLimb(a) && isLimb(b))
        ratio.predicted *= tuning::jointedContactLoadShare;
    return ratio;
}

}  // namespace nwphx
