#include "solver/impacts/impulse_response.hpp"

namespace nwphx {

void ImpulseResponse::bind(Problem& problem, const Island& island) {
    clear();
    problem_ = &problem;
    changes_.resize(problem.bodies.size());
    projected_.resize(problem.bodies.size());
    statuses_.assign(island.joints.size(), Status::Unmet);
    joints_.reset(problem, island);
}

void ImpulseResponse::clear() {
    for (const int body : moved_) changes_[body] = {};
    moved_.clear();
    movedArticulations_.clear();
    pushes_.clear();
}

void ImpulseResponse::add(const BodyRow& row, float impulse, bool internal) {
    push(row.a, Twist{row.jacobian.linear, row.jacobian.angularA} * impulse, internal);
    push(row.b, Twist{-row.jacobian.linear, row.jacobian.angularB} * impulse, internal);
}

void ImpulseResponse::push(int body, const Twist& impulse, bool internal) {
    if (problem_->bodies[body].inverseMass == 0) return;
    const auto found = std::ranges::find(pushes_, body, &Push::body);
    Push& push = found != pushes_.end() ? *found : pushes_.emplace_back(Push{body, {}, {}});
    push.impulse += impulse;
    if (!internal) push.external += impulse;
}

void ImpulseResponse::propagate() {
    assert(moved_.empty());
    for (const Push& push : pushes_) {
        const int articulation = articulationOf(push.body);
        if (articulation < 0) {
            moved_.push_back(push.body);
            changes_[push.body] = freeResponse(push.body, push.impulse);
            continue;
        }
        if (std::ranges::count(movedArticulations_, articulation) == 0) {
            movedArticulations_.push_back(articulation);
            const std::span<const int> bodies = joints_.bodiesOf(articulation);
            moved_.insert(moved_.end(), bodies.begin(), bodies.end());
        }
        joints_.addResponse(push.body, push.impulse, changes_);
    }
}

bool ImpulseResponse::loadJoints() {
    if (movedArticulations_.empty()) return true;
    for (const Push& push : pushes_) projected_[push.body] = freeResponse(push.body, push.external);
    bool borne = true;
    for (const int articulation : movedArticulations_) borne = project(articulation) && borne;
    for (const int articulation : movedArticulations_) endBlow(articulation, borne);
    for (const int body : moved_) projected_[body] = {};
    return borne;
}

/// Returns whether its joints can bear that.
bool ImpulseResponse::project(int articulation) {
    joints_.project(articulation, projected_);
    const bool holds = std::ranges::all_of(joints_.jointsOf(articulation),
                                           [&](const auto& joint) { return canBear(joint); });
    statuses_[articulation] = holds ? Status::Holding : Status::Overloaded;
    return holds;
}

void ImpulseResponse::endBlow(int articulation, bool borne) {
    for (Articulation::Joint& joint : joints_.jointsOf(articulation)) {
        for (Articulation::Row& row : joint.rows()) row.impulse = borne ? row.impulse : 0;
    }
    joints_.commit(articulation);
}

// A joint's impulse does work on a velocity that the joint forbids. So such a velocity is taken away before
// the first blow, as the first substep would take it.
void ImpulseResponse::meet(int articulation) {
    const auto forEachEnd = [&](auto visit) {
        for (const Articulation::Joint& joint : joints_.jointsOf(articulation)) {
            visit(problem_->joints[joint.index].a);
            visit(problem_->joints[joint.index].b);
        }
    };
    forEachEnd([&](int body) { projected_[body] = problem_->bodies[body].velocity; });
    const bool borne = project(articulation);
    endBlow(articulation, borne);
    if (borne) {
        for (const int body : joints_.bodiesOf(articulation))
            problem_->bodies[body].velocity = projected_[body];
    }
    forEachEnd([&](int body) { projected_[body] = {}; });
}

std::span<const int> ImpulseResponse::bodiesJoinedTo(int body) {
    const int articulation = articulationOf(body);
    return articulation < 0 ? std::span<const int>() : joints_.bodiesOf(articulation);
}

int ImpulseResponse::articulationOf(int body) {
    if (!problem_->bodies[body].jointed) return -1;
    const int articulation = joints_.articulationOf(body);
    if (articulation < 0) return -1;
    if (statuses_[articulation] == Status::Unmet) meet(articulation);
    return statuses_[articulation] == Status::Holding ? articulation : -1;
}

Twist ImpulseResponse::freeResponse(int body, const Twist& impulse) const {
    const SolverBody& pushed = problem_->bodies[body];
    return {impulse.linear * pushed.inverseMass, pushed.inverseInertia * impulse.angular};
}

/// With what earlier impacts of the step have given it.
bool ImpulseResponse::canBear(const Articulation::Joint& joint) const {
    const JointConstraint& constraint = problem_->joints[joint.index];
    if (constraint.breakForce == 0 && constraint.breakTorque == 0) return true;
    Vec3d linear = Vec3d::Zero();
    Vec3d angular = Vec3d::Zero();
    for (int i = 0; i < joint.rowCount; ++i) {
        const Articulation::Row& row = joint.rows()[i];
        const double impulse = row.impulse + constraint.state->impactImpulses[i];
        linear += row.linear * impulse;
        if (row.linear.isZero(0)) angular += row.angularA * impulse;
    }
    const auto isWithin = [&](const Vec3d& impulse, float limit) {
        return limit == 0 || impulse.norm() <= limit * problem_->seconds;
    };
    return isWithin(linear, constraint.breakForce) && isWithin(angular, constraint.breakTorque);
}

}  // namespace nwphx
