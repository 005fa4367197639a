#pragma once

#include "base/twist.hpp"
#include "collision/manifold.hpp"

namespace nwphx {

struct ContactPoint {
    Vec2 offset;           ///< from the patch's centre, along its tangent and bitangent
    float found = 0;       ///< the separation when the patch was found
    float separation = 0;  ///< at the start of this step
    float force = 0;       ///< in the last substep: the next step starts from it
    float impulse = 0;     ///< of the whole step, impacts included

    /// How deep the solver's own spring was pressed, over the square of the substep. Anything deeper is
    /// overlap, which is removed without velocity.
    float compression = 0;
};

/// Where two bodies, A and B, touch or may touch within a step. It lasts from step to step, in world axes.
/// Friction has three parts: along the tangent, along the bitangent, and a twist about the normal.
struct ContactPatch {
    Vec3 normal;  ///< toward A
    Vec3 tangent;
    Vec3 leverA;  ///< from A's centre of mass to the patch's centre
    Vec3 leverB;
    Vec3 place;  ///< the centre on B's surface, from A's centre of mass
    InplaceVector<ContactPoint, maxManifoldPoints> points;

    float recession = 0;  ///< the speed at which the game draws B, a static body, away along the normal

    Vec3 frictionForce = Vec3::Zero();
    Vec3 frictionImpulse = Vec3::Zero();
    Twist approach;  ///< A's velocity relative to B at the centre, before this step was solved

    float earlierForce = 0;              ///< force() one step before, which tells a load from a blow
    MaterialId material = bodyMaterial;  ///< of B

    [[nodiscard]] Vec3 bitangent() const { return normal.cross(tangent); }
    [[nodiscard]] Vec3 offsetOf(const ContactPoint& point) const {
        return point.offset.x() * tangent + point.offset.y() * bitangent();
    }

    [[nodiscard]] float force() const {
        float sum = 0;
        for (const ContactPoint& point : points) sum += point.force;
        return sum;
    }

    [[nodiscard]] float leastSeparation() const {
        float least = infinity;
        for (const ContactPoint& point : points) least = std::min(least, point.separation);
        return least;
    }

    /// The motion of A relative to B at the centre.
    [[nodiscard]] Twist relative(const Twist& a, const Twist& b) const {
        return {a.at(leverA) - b.at(leverB), a.angular - b.angular};
    }

    /// The normal part of a relative motion: at the centre, and its slopes along the tangent and bitangent.
    [[nodiscard]] Vec3 liftOf(const Twist& motion) const {
        return {normal.dot(motion.linear), -bitangent().dot(motion.angular), tangent.dot(motion.angular)};
    }

    [[nodiscard]] Vec3 slipOf(const Twist& motion) const {
        return {tangent.dot(motion.linear), bitangent().dot(motion.linear), normal.dot(motion.angular)};
    }
};

inline float liftAt(const Vec3& lift, const ContactPoint& point) {
    return lift.x() + lift.y() * point.offset.x() + lift.z() * point.offset.y();
}

}  // namespace nwphx
