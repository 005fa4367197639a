#include "solver/impact.hpp"

namespace nwphx {
namespace {

constexpr int mostImpactSweeps = 48;

/// Of the closing speed.
constexpr float impactPrecision = 1e-4F;

}  // namespace

void Impact::begin(SolverBody& a, SolverBody& b, float time, float seconds) {
    a_ = &a;
    b_ = &b;
    time_ = time;
    seconds_ = seconds;
    fastest_ = 0;
    touches_.clear();
}

void Impact::add(const ContactConstraint& contact) {
    ContactPatch& patch = *contact.patch;
    const PatchCourse course(contact, *a_, *b_, seconds_);
    const Vec3 parabola = (a_->leading - b_->leading) * (time_ - 0.5F * seconds_);
    Touch touch{.contact = &contact, .points = {}, .normals = {}, .tangents = {}, .slideMass = 0};
    Vec3 centre = Vec3::Zero();
    for (ContactPoint& point : patch.points) {
        // The moment of touch is rounded, which leaves a gap in proportion to the speed.
        const float closing = -course.rate(point, time_);
        const float reach = contact.tolerance + impactPrecision * std::abs(closing) * seconds_;
        if (course.gap(point, time_) > reach) continue;
        const Vec3 offset = patch.offsetOf(point);
        touch.points.push_back(&point);
        touch.normals.push_back(
            makeRow(patch, offset, patch.normal, parabola.dot(patch.normal) + patch.recession));
        centre += offset;
        fastest_ = std::max(fastest_, closing);
    }
    if (touch.points.empty()) return;

    centre /= static_cast<float>(touch.points.size());
    for (int i = 0; i < 2; ++i) {
        const Vec3 direction = i == 0 ? patch.tangent : patch.bitangent();
        touch.tangents[i] =
            makeRow(patch, centre, direction, parabola.dot(direction) - contact.surfaceSlip[i]);
    }
    const auto& [first, second] = touch.tangents;
    const float coupling = std::abs(first.armA.dot(second.spinA) + first.armB.dot(second.spinB));
    touch.slideMass = 1 / (std::max(first.inverseMass, second.inverseMass) + coupling);
    touches_.push_back(touch);
}

void Impact::resolve() {
    const Twist beforeA = a_->velocity;
    const Twist beforeB = b_->velocity;
    converge(impactPrecision * fastest_);
    for (Touch& touch : touches_) {
        record(touch);
        beginRebound(touch);
    }
    converge(impactPrecision * fastest_);
    for (const Touch& touch : touches_) record(touch);

    if (a_->inverseMass > 0) a_->withheld += (a_->velocity - beforeA) * (time_ / seconds_);
    if (b_->inverseMass > 0) b_->withheld += (b_->velocity - beforeB) * (time_ / seconds_);
}

Impact::Row Impact::makeRow(const ContactPatch& patch, const Vec3& offset, const Vec3& direction,
                            float bias) const {
    const Vec3 armA = (patch.leverA + offset).cross(direction);
    const Vec3 armB = (patch.leverB + offset).cross(direction);
    const Vec3 spinA = a_->inverseInertia * armA;
    const Vec3 spinB = b_->inverseInertia * armB;
    const Vec3 moveA = withoutAxes(direction * a_->inverseMass, a_->lockedAxes);
    const Vec3 moveB = withoutAxes(direction * b_->inverseMass, b_->lockedAxes);
    // Where locks leave next to no way to give, the impulse must stay bounded.
    const float inverseMass = std::max(direction.dot(moveA + moveB) + armA.dot(spinA) + armB.dot(spinB),
                                       1e-3F * (a_->inverseMass + b_->inverseMass));
    return {direction, armA, armB, moveA, moveB, spinA, spinB, inverseMass, bias};
}

float Impact::rateOf(const Row& row) const {
    return row.direction.dot(a_->velocity.linear - b_->velocity.linear) + row.armA.dot(a_->velocity.angular) -
           row.armB.dot(b_->velocity.angular) + row.bias;
}

void Impact::push(const Row& row, float impulse) {
    if (a_->inverseMass > 0) a_->velocity += {row.moveA * impulse, row.spinA * impulse};
    if (b_->inverseMass > 0) b_->velocity -= {row.moveB * impulse, row.spinB * impulse};
}

/// Returns the largest change of a rate.
float Impact::relax(Touch& touch) {
    float largest = 0;
    const auto set = [&](Row& row, float impulse) {
        push(row, impulse - row.impulse);
        largest = std::max(largest, std::abs(impulse - row.impulse) * row.inverseMass);
        row.impulse = impulse;
    };

    float load = 0;
    for (Row& row : touch.normals) {
        set(row, std::max(row.impulse - rateOf(row) / row.inverseMass, row.least));
        load += row.impulse;
    }

    auto& [first, second] = touch.tangents;
    const Vec2 wanted(first.impulse - rateOf(first) * touch.slideMass,
                      second.impulse - rateOf(second) * touch.slideMass);
    const float bound = touch.contact->friction.minCoeff() * load;
    const float size = wanted.norm();
    const float share = size > bound ? bound / size : 1;
    set(first, wanted.x() * share);
    set(second, wanted.y() * share);
    return largest;
}

void Impact::converge(float tolerance) {
    for (int sweep = 0; sweep < mostImpactSweeps; ++sweep) {
        float largest = 0;
        for (Touch& touch : touches_) largest = std::max(largest, relax(touch));
        if (largest <= tolerance) return;
    }
}

void Impact::beginRebound(Touch& touch) {
    for (Row& row : touch.normals) {
        row.least = row.impulse *= touch.contact->elasticity;
        push(row, row.impulse);
    }
    for (Row& row : touch.tangents) row.impulse = 0;
}

void Impact::record(const Touch& touch) {
    for (std::size_t i = 0; i < touch.points.size(); ++i) {
        touch.points[i]->impulse += finiteOrZero(touch.normals[i].impulse);
    }
    touch.contact->patch->frictionImpulse +=
        finiteOrZero(Vec3(touch.tangents[0].impulse, touch.tangents[1].impulse, 0));
}

}  // namespace nwphx
