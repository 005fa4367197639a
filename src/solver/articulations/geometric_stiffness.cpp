#include "solver/articulations/geometric_stiffness.hpp"

namespace nwphx {
namespace {
/// r^2 / I, with I the mean of the two axes across r.
double inverseInertiaAcross(const SolverBody& body, const Vec3& anchor) {
    const Vec3d r = anchor.cast<double>();
    const Mat3d inverse = body.inverseInertia.cast<double>();
    return 0.5 * (r.squaredNorm() * inverse.trace() - r.dot(inverse * r));
}

}  // namespace

double inverseMassAcross(const SolverBody& body, const Vec3& anchor) {
    return body.inverseMass + inverseInertiaAcross(body, anchor);
}

void GeometricStiffness::prepare(Articulation& articulation, const Problem& problem) {
    bodies_.assign(articulation.bodies().size(), {});
    joints_.clear();
    for (const Articulation::Joint& joint : articulation.joints()) {
        ++bodies_[joint.a].joints;
        ++bodies_[joint.b].joints;
    }
    for (const Articulation::Joint& joint : articulation.joints()) {
        const JointConstraint& constraint = problem.joints[joint.index];
        const auto leverageOf = [&](BodyState& state, int own, const Vec3& anchor, int other,
                                    const Vec3& otherAnchor) {
            const double across = inverseInertiaAcross(problem.bodies[own], anchor);
            if (!(across > 0)) return 0.0;

            // A body that is pinned to the world, or hangs by one joint, cannot rotate without moving mass.
            const double beyond = inverseMassAcross(problem.bodies[other], otherAnchor);
            if (constraint.state->hasPointConstraint && (beyond == 0 || state.joints == 1))
                state.relief =
                    std::min(state.relief, 1 / (1 + across / (problem.bodies[own].inverseMass + beyond)));
            return across / anchor.cast<double>().norm();
        };
        const JointPose& pose = constraint.pose;
        joints_.push_back(
            {leverageOf(bodies_[joint.a], constraint.a, pose.a.anchor, constraint.b, pose.b.anchor),
             leverageOf(bodies_[joint.b], constraint.b, pose.b.anchor, constraint.a, pose.a.anchor)});
    }
}

[[gnu::flatten]] bool GeometricStiffness::measure(Articulation& articulation, double seconds) {
    for (BodyState& body : bodies_) body.ratio = 0;
    JointLoad* state = joints_.data();
    for (const Articulation::Joint& joint : articulation.joints()) {
        state->load = seconds * joint.linearImpulse().norm();
        bodies_[joint.a].ratio += state->load * state->leverageA * bodies_[joint.a].relief;
        bodies_[joint.b].ratio += state->load * state->leverageB * bodies_[joint.b].relief;
        ++state;
    }
    // Half of the bound of stability.
    return std::ranges::any_of(bodies_,
                               [](const BodyState& body) { return body.ratio > 2 * body.dampedRatio; });
}

void GeometricStiffness::setInertias(Articulation& articulation, const Problem& problem, bool mayFall) {
    const auto changes = [&](const BodyState& body) {
        return body.ratio > body.dampedRatio || (mayFall && body.dampedRatio > 1);
    };
    if (std::ranges::none_of(bodies_, changes)) return;

    for (BodyState& body : bodies_) body.stiffness.setZero();
    const JointLoad* state = joints_.data();
    for (const Articulation::Joint& joint : articulation.joints()) {
        const JointConstraint& constraint = problem.joints[joint.index];
        const auto addEnd = [&](BodyState& body, int index, const Vec3& start) {
            if (!changes(body) || start.isZero(0)) return;
            const Vec3d anchor = (problem.bodies[index].deltaRotation * start).cast<double>();
            body.stiffness += (Mat3d::Identity() * anchor.squaredNorm() - anchor * anchor.transpose()) *
                              (state->load / anchor.norm());
        };
        addEnd(bodies_[joint.a], constraint.a, constraint.pose.a.anchor);
        addEnd(bodies_[joint.b], constraint.b, constraint.pose.b.anchor);
        ++state;
    }
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        BodyState& own = bodies_[i];
        if (!changes(own)) continue;
        Articulation::Body& body = articulation.bodies()[i];
        const Mat3d inverseInertia = symmetricInverseInertia(problem.bodies[body.index]);
        own.dampedRatio = own.ratio > 1 ? own.ratio : 1;
        own.damping =
            (Mat3d::Identity() + inverseInertia * own.stiffness * (1 - 1 / own.dampedRatio)).inverse();
        body.inverseInertia = own.damping * inverseInertia;
    }
    articulation.invalidate();
}

}  // namespace nwphx
