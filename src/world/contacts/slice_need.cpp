#include "world/contacts/slice_need.hpp"

#include "world/contacts/predicted_motion.hpp"

namespace nwphx {
namespace {

/// See PredictedMotion. That of a kinematic body is taken where the other body is: radius * angle^2.
float arcError(const Body& body, const Body& other) {
    if (!body.predicted.travels) return body.predicted.arcError;
    const float angleSquared = visibleSpin(body, body.predicted.rotation).squaredNorm();
    const auto distance = static_cast<float>((other.centre() - body.centre()).norm());
    return std::min(distance + other.extent.outerRadius, body.extent.outerRadius) * angleSquared;
}

/// A plane that a body slides on to is tangent to a surface that may curve away, as a kerb's edge does. Free
/// flight needs no slices for it, since an impact takes no time.
float obliqueTravel(const Contact& contact, const Vec3& translation) {
    float farthest = 0;
    for (const PersistentManifold& manifold : contact.manifolds) {
        const float closing = -manifold.normal.dot(translation);
        if (closing > manifold.minSeparation())
            farthest =
                std::max(farthest, std::min(closing, (translation + closing * manifold.normal).norm()));
    }
    return farthest;
}

const PersistentManifold& nearestOf(std::span<const PersistentManifold> manifolds) {
    return *std::ranges::min_element(manifolds, {}, &PersistentManifold::minSeparation);
}

/// A thin leg does not make a table a small thing.
float scaleOf(const Body& a, const Body& b) {
    return std::max(PairScale(a, b).size,
                    std::min(a.extent.outerRadius, b.extent.outerRadius) / tuning::slenderness);
}

/// How far a surface that the pair slides along leaves its tangent plane: curvature * travel^2 / 2.
float curveError(const Contact& contact, const FormerContact& former, float travel) {
    const PersistentManifold& manifold = nearestOf(contact.manifolds);
    const auto distance = static_cast<float>((contact.offset - former.offset).norm());
    if (former.manifolds.empty() || distance == 0 || manifold.minSeparation() > contact.margin) return 0;
    return travel *
           std::min(0.5F * travel * (manifold.normal - nearestOf(former.manifolds).normal).norm() / distance,
                    1.0F);
}

}  // namespace

float slicesForContact(const Contact& contact, const FormerContact& former, const Body& a, const Body& b) {
    const float size = scaleOf(a, b);
    const float error = 0.5F * (arcError(a, b) + arcError(b, a));
    const float slices =
        error > tuning::maxArcError * size ? std::sqrt(error / (tuning::maxArcError * size)) : 0;

    const Vec3 translation = relativeTranslation(a, b);
    const float allowed = tuning::maxUnseenTravel * size;
    const bool held = a.status.supported || (b.isDynamic() && b.status.supported);
    if (!held || translation.squaredNorm() <= square(allowed)) return slices;
    return std::max({slices, obliqueTravel(contact, translation) / allowed,
                     curveError(contact, former, translation.norm()) / allowed});
}

float slicesForGyroscope(const Body& body, float seconds) {
    const float slices = body.predicted.velocity.angular.norm() * seconds / tuning::maxGyroscopeAngle;
    const Mat3& inverse = body.mass.inverseInertiaOverMass;
    return slices > 1 && !inverse.isApprox(inverse(0, 0) * Mat3::Identity()) ? slices : 0;
}

float slicesForSurprise(const Body& body, const Vec3& deltaPosition, const Quat& deltaRotation) {
    const PredictedMotion& motion = body.predicted;
    const float arc = longestArc(body, visibleSpin(body, 2 * deltaRotation.vec()));
    const float beyond = deltaPosition.norm() + std::min(arc, body.extent.eccentricity) -
                         (motion.translation + motion.impactTranslation).norm() - motion.angularMargin -
                         motion.gravityMargin;
    return beyond / (2 * tuning::maxUnseenTravel * body.extent.size);
}

}  // namespace nwphx
