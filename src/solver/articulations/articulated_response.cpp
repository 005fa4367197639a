#include "solver/articulations/articulated_response.hpp"

#include "solver/joint_rows.hpp"
#include "solver/kernels/lane_access.hpp"

namespace nwphx {

void ArticulatedResponse::reset(Problem& problem, const Island& island) {
    problem_ = &problem;
    graph_.build(problem, island);
    statuses_.assign(graph_.componentCount(), Status::Unbuilt);
    if (articulations_.size() < statuses_.size()) articulations_.resize(statuses_.size());
}

int ArticulatedResponse::articulationOf(int body) {
    const int index = graph_.componentOf(body);
    if (index < 0) return -1;
    if (statuses_[index] == Status::Unbuilt) {
        const bool built = articulations_[index].build(*problem_, graph_, index);
        if (built) describe(articulations_[index]);
        statuses_[index] = built ? Status::Built : Status::TooDense;
    }
    return statuses_[index] == Status::Built ? index : -1;
}

// On a copy of each joint's state, since the first substep describes it again.
void ArticulatedResponse::describe(Articulation& articulation) {
    scratch_.resize(1);
    JointBatch& batch = scratch_.front();
    for (Articulation::Joint& joint : articulation.joints()) {
        const JointConstraint& constraint = problem_->joints[joint.index];
        JointState state = *constraint.state;
        JointRows rows(JointStage::Impact, problem_->seconds, constraint.pose, problem_->bodies[constraint.a],
                       problem_->bodies[constraint.b], state, batch, 0);
        constraint.rows.describe(constraint.pose, rows);
        rows.finish();
        articulation.loadRows(joint, state, batch, 0, tuning::loopImpactCompliance);

        for (int i = 0; i < joint.rowCount; ++i) {
            Articulation::Row& row = joint.storage[i];
            row.impulse = 0;
            if (!state.rows[i].isRigid()) row.minImpulse = row.maxImpulse = 0;
        }
    }
}

void ArticulatedResponse::project(int articulation, std::span<Twist> velocities) {
    assert(statuses_[articulation] == Status::Built);
    Articulation& system = articulations_[articulation];
    for (Articulation::Body& body : system.bodies()) body.setVelocity(velocities[body.index]);
    system.solve();
    for (const Articulation::Body& body : system.movingBodies()) velocities[body.index] = body.velocity();
}

void ArticulatedResponse::addResponse(int body, const Twist& impulse, std::span<Twist> velocities) {
    const SolverBody& hit = problem_->bodies[body];
    const Twist free{impulse.linear * hit.inverseMass, hit.inverseInertia * impulse.angular};
    const int index = articulationOf(body);
    if (index < 0) {
        velocities[body] += free;
        return;
    }
    Articulation& system = articulations_[index];
    for (Articulation::Body& each : system.bodies()) each.setVelocity(each.index == body ? free : Twist{});
    system.holdLoadedRows();
    system.projectOntoActiveRows();
    for (const Articulation::Body& each : system.movingBodies()) velocities[each.index] += each.velocity();
}

void ArticulatedResponse::commit(int articulation) {
    assert(statuses_[articulation] == Status::Built);
    for (Articulation::Joint& joint : articulations_[articulation].joints()) {
        JointState& state = *problem_->joints[joint.index].state;
        for (int i = 0; i < joint.rowCount; ++i)
            state.impactImpulses[i] += static_cast<float>(std::exchange(joint.storage[i].impulse, 0));
    }
}

}  // namespace nwphx
