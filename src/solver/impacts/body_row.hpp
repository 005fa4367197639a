#pragma once

#include "solver/articulations/articulation.hpp"

namespace nwphx {

/// A row of a Jacobian, with its two solver bodies.
struct BodyRow {
    int a;
    int b;
    Jacobian jacobian;

    [[nodiscard]] float rate(const Twist& ofA, const Twist& ofB) const { return jacobian.rate(ofA, ofB); }
};

/// At `offset` from the centre of the manifold.
inline BodyRow contactRow(const ContactConstraint& contact, const Vec3& offset, const Vec3& direction) {
    return {contact.a,
            contact.b,
            {direction, (contact.manifold->anchorA + offset).cross(direction),
             direction.cross(contact.manifold->anchorB + offset)}};
}

/// Calls `visit(bodyRow, row, isLock)` for a joint's locks, and for its limits that are at a stop. The rate
/// of those may not be negative.
template <class Visit>
void forEachRigidRow(const Problem& problem, const Articulation::Joint& joint, Visit visit) {
    const JointConstraint& ends = problem.joints[joint.index];
    for (const Articulation::Row& row : joint.rows()) {
        if (row.minImpulse == row.maxImpulse || (row.minRate != 0 && row.maxRate != 0)) continue;
        const float sign = row.minRate == 0 ? 1 : -1;
        visit(BodyRow{ends.a,
                      ends.b,
                      {row.linear.cast<float>() * sign, row.angularA.cast<float>() * sign,
                       row.angularB.cast<float>() * sign}},
              row, row.minRate == row.maxRate);
    }
}

}  // namespace nwphx
