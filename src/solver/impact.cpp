#include "solver/impact.hpp"

#include <cassert>

#include "solver/tuning.hpp"

namespace nwphx {

void Impact::begin(SolverBody& a, SolverBody& b, float time, float seconds) {
    assert(&a != &b && !(time > seconds));
    a_ = &a;
    b_ = &b;
    time_ = time;
    seconds_ = seconds;
    maxClosingSpeed_ = 0;
    blocks_.clear();
}

void Impact::add(const ContactConstraint& contact) {
    assert(a_ != nullptr);
    PersistentManifold& manifold = *contact.manifold;
    const ManifoldTrajectory trajectory(contact, *a_, *b_, seconds_);
    const Vec3 parabola = (a_->upfrontAcceleration - b_->upfrontAcceleration) * (time_ - 0.5F * seconds_);
    Block block{.contact = &contact, .points = {}, .normals = {}, .tangents = {}, .tangentMass = 0};
    Vec3 centre = Vec3::Zero();
    for (ContactPoint& point : manifold.points) {
        // The time of impact is rounded, which leaves a separation in proportion to the speed.
        const float closing = -trajectory.rate(point, time_);
        const float margin = contact.tolerance + tuning::impactTolerance * std::abs(closing) * seconds_;
        if (trajectory.separation(point, time_) > margin) continue;
        const Vec3 offset = manifold.offsetOf(point);
        block.points.push_back(&point);
        block.normals.push_back(makeRow(manifold, offset, manifold.normal,
                                        parabola.dot(manifold.normal) + manifold.recessionSpeed));
        centre += offset;
        maxClosingSpeed_ = std::max(maxClosingSpeed_, closing);
    }
    if (block.points.empty()) return;

    centre /= static_cast<float>(block.points.size());
    for (int i = 0; i < 2; ++i) {
        const Vec3 direction = i == 0 ? manifold.tangent : manifold.bitangent();
        block.tangents[i] =
            makeRow(manifold, centre, direction, parabola.dot(direction) - contact.surfaceVelocity[i]);
    }
    const auto& [first, second] = block.tangents;
    const float coupling =
        std::abs(first.angularA.dot(second.angularResponseA) + first.angularB.dot(second.angularResponseB));
    block.tangentMass = 1 / (std::max(first.inverseMass, second.inverseMass) + coupling);
    blocks_.push_back(block);
}

void Impact::resolve() {
    const Twist beforeA = a_->velocity;
    const Twist beforeB = b_->velocity;
    converge(tuning::impactTolerance * maxClosingSpeed_);
    for (Block& block : blocks_) {
        storeImpulses(block);
        beginRestitution(block);
    }
    converge(tuning::impactTolerance * maxClosingSpeed_);
    for (const Block& block : blocks_) storeImpulses(block);

    if (a_->inverseMass > 0) a_->deferredVelocity += (a_->velocity - beforeA) * (time_ / seconds_);
    if (b_->inverseMass > 0) b_->deferredVelocity += (b_->velocity - beforeB) * (time_ / seconds_);
}

Impact::Row Impact::makeRow(const PersistentManifold& manifold, const Vec3& offset, const Vec3& direction,
                            float bias) const {
    const Vec3 angularA = (manifold.anchorA + offset).cross(direction);
    const Vec3 angularB = (manifold.anchorB + offset).cross(direction);
    const Vec3 angularResponseA = a_->inverseInertia * angularA;
    const Vec3 angularResponseB = b_->inverseInertia * angularB;
    const Vec3 linearResponseA = withoutAxes(direction * a_->inverseMass, a_->lockedAxes);
    const Vec3 linearResponseB = withoutAxes(direction * b_->inverseMass, b_->lockedAxes);
    const float inverseMass = std::max(direction.dot(linearResponseA + linearResponseB) +
                                           angularA.dot(angularResponseA) + angularB.dot(angularResponseB),
                                       tuning::minImpactInverseMass * (a_->inverseMass + b_->inverseMass));
    return {direction,        angularA,    angularB, linearResponseA, linearResponseB, angularResponseA,
            angularResponseB, inverseMass, bias};
}

float Impact::rateOf(const Row& row) const {
    return row.direction.dot(a_->velocity.linear - b_->velocity.linear) +
           row.angularA.dot(a_->velocity.angular) - row.angularB.dot(b_->velocity.angular) + row.bias;
}

void Impact::applyImpulse(const Row& row, float impulse) {
    if (a_->inverseMass > 0) a_->velocity += {row.linearResponseA * impulse, row.angularResponseA * impulse};
    if (b_->inverseMass > 0) b_->velocity -= {row.linearResponseB * impulse, row.angularResponseB * impulse};
}

/// Returns the largest change of a rate.
float Impact::solveBlock(Block& block) {
    float largest = 0;
    const auto set = [&](Row& row, float impulse) {
        applyImpulse(row, impulse - row.impulse);
        largest = std::max(largest, std::abs(impulse - row.impulse) * row.inverseMass);
        row.impulse = impulse;
    };

    float normalImpulse = 0;
    for (Row& row : block.normals) {
        set(row, std::max(row.impulse - rateOf(row) / row.inverseMass, row.minImpulse));
        normalImpulse += row.impulse;
    }

    auto& [first, second] = block.tangents;
    const Vec2 wanted(first.impulse - rateOf(first) * block.tangentMass,
                      second.impulse - rateOf(second) * block.tangentMass);
    const float bound = block.contact->friction.minCoeff() * normalImpulse;
    const float size = wanted.norm();
    const float scale = size > bound ? bound / size : 1;
    set(first, wanted.x() * scale);
    set(second, wanted.y() * scale);
    return largest;
}

void Impact::converge(float tolerance) {
    for (int iteration = 0; iteration < tuning::maxImpactIterations; ++iteration) {
        float largest = 0;
        for (Block& block : blocks_) largest = std::max(largest, solveBlock(block));
        if (largest <= tolerance) return;
    }
}

void Impact::beginRestitution(Block& block) {
    for (Row& row : block.normals) {
        row.minImpulse = row.impulse *= block.contact->restitution;
        applyImpulse(row, row.impulse);
    }
    for (Row& row : block.tangents) row.impulse = 0;
}

void Impact::storeImpulses(const Block& block) {
    assert(block.points.size() == block.normals.size());
    for (std::size_t i = 0; i < block.points.size(); ++i) {
        block.points[i]->impulse += finiteOrZero(block.normals[i].impulse);
    }
    block.contact->manifold->frictionImpulse +=
        finiteOrZero(Vec3(block.tangents[0].impulse, block.tangents[1].impulse, 0));
}

}  // namespace nwphx
