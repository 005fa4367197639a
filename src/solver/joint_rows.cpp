#include "solver/joint_rows.hpp"

#include "solver/lane_access.hpp"
#include "solver/problem.hpp"

namespace nwphx {
namespace {

constexpr float boundless = 1e30F;
constexpr Interval anyImpulse{-boundless, boundless};
constexpr Interval noImpulse{0, 0};

/// Less slack than this, in units or radians, is left to the solver's spring.
constexpr float leastSlack = 2e-5F;

/// In radians. No load makes an error so large: the angle has leapt, as one may at a half turn.
constexpr float greatestAngularGive = 0.2F;

}  // namespace

// Flattened, so that the commonest row is compiled with its kind and range known.
[[gnu::flatten]] void JointRows::lock(const RowAxis& axis, float error) {
    hold(RowKind::Lock, axis, error, {0, 0});
}

// Most joints have a pivot, so a wide kernel follows it after the first substep.
void JointRows::pivot() {
    assert(count_ == 0);
    if (stage_ == JointStage::LaterSubstep) {
        count_ = pivotRows;
        return;
    }
    for (int i = 0; i < pivotRows; ++i) lock(betweenAnchors(pose_, Vec3::Unit(i)), pose_.gap[i]);
    if (stage_ != JointStage::FirstSubstep) return;

    const Vec3 slack(memory_.rows[0].slack, memory_.rows[1].slack, memory_.rows[2].slack);
    PivotLanes& lanes = batch_.pivot;
    memory_.pivots = batch_.hasPivots = true;
    lanes.exists.lane[lane_] = 1;
    setLane(lanes.startLeverA, lane_, pose_.a.lever);
    setLane(lanes.startLeverB, lane_, pose_.b.lever);
    setLane(lanes.leverA, lane_, pose_.a.lever);
    setLane(lanes.leverB, lane_, pose_.b.lever);
    setLane(lanes.startError, lane_, pose_.gap - slack);
    setLane(lanes.error, lane_, pose_.gap - slack);
}

void JointRows::limit(const RowAxis& axis, float value, Interval range) {
    hold(range.least == range.most ? RowKind::Lock : RowKind::Limit, axis, value, range);
}

void JointRows::hold(RowKind kind, const RowAxis& axis, float value, Interval range) {
    RowMemory& row = nextRow(kind, axis);
    accountFor(row, value - std::clamp(value, range.least, range.most), axis.linear.isZero(0));

    const float allowed = isCorrecting() ? (1 - memory_.stiffness) * row.slack + row.give : row.slack;
    const float aboveLeast =
        value - range.least - (kind == RowKind::Lock ? allowed : std::min(allowed, 0.0F));
    const float belowMost = range.most - value + (kind == RowKind::Lock ? allowed : std::max(allowed, 0.0F));
    if (isCorrecting()) {
        write(axis, {-aboveLeast, belowMost}, anyImpulse, 0);
        return;
    }
    const float rate = axis.rate(pose_);
    if (kind == RowKind::Limit) {
        striking_ =
            striking_ || rate * substep_ > std::abs(belowMost) || -rate * substep_ > std::abs(aboveLeast);
    }

    // In a substep the value changes by h * (J v + (h / 2) J' v). Without the second term each substep would
    // shave the velocity to a new tangent, and a pendulum would lose energy.
    const float curving = 0.5F * (rate - row.axis.rate(pose_));
    row.axis = axis;

    const auto closingRate = [&](float room) {
        return (kind == RowKind::Limit && room > 0 ? room : rigidPush * room) / substep_;
    };
    write(axis, {-closingRate(aboveLeast) - curving, closingRate(belowMost) - curving}, anyImpulse, 0);
}

// Divides a row's error into slack and give.
void JointRows::accountFor(RowMemory& row, float violation, bool angular) const {
    if (stage_ == JointStage::LaterCorrection) return;
    const bool leapt = angular && std::abs(violation - row.slack) > greatestAngularGive;
    if (leapt || (stage_ == JointStage::FirstSubstep && (memory_.disturbed || memory_.shifted))) {
        row.slack = std::abs(violation - row.give) < leastSlack ? 0 : violation - row.give;
    }
    // What has moved back toward its range does not get the room again.
    if (row.kind == RowKind::Limit)
        row.slack = std::clamp(row.slack, std::min(violation, 0.0F), std::max(violation, 0.0F));
    row.give = violation - row.slack;
}

// While a limit is hit the joint does not give, or its springs would throw the body back.
void JointRows::finish() {
    memory_.rowCount = count_;
    batch_.rowCount = std::max(batch_.rowCount, count_);
    for (int i = 0; i < count_; ++i) {
        const RowKind kind = memory_.rows[i].kind;
        batch_.rows[i].rigid.lane[lane_] =
            !striking_ && (kind == RowKind::Lock || kind == RowKind::Limit) ? 1 : 0;
    }
}

// The force is -k (x + t h v) - c v, with v the rate after the substep. At t = 0 a spring keeps its energy,
// and at t = 1 it is stable however stiff; t grows with k K h^2, which must stay below 4 where t is 0.
void JointRows::spring(const RowAxis& axis, float stretch, float stiffness, float damping) {
    nextRow(RowKind::Spring, axis);
    stiffness = std::min(stiffness, boundless);
    damping = std::min(damping, boundless);
    const float hardness = stiffness * inverseMassAlong(axis) * square(substep_);
    const float resistance = damping + std::clamp(4 * hardness, 0.01F, 1.0F) * substep_ * stiffness;
    if (isCorrecting() || resistance * substep_ < 1 / boundless) {
        write(axis, {0, 0}, noImpulse, 0);
        return;
    }
    const float rate = -stretch * (stiffness / resistance);
    write(axis, {rate, rate}, anyImpulse, 1 / (resistance * substep_));
}

void JointRows::motor(const RowAxis& axis, float rate, Interval force) {
    nextRow(RowKind::Motor, axis).axis = axis;
    const Interval impulse{force.least * substep_, force.most * substep_};
    write(axis, {rate, rate}, isCorrecting() ? noImpulse : impulse, 0);
}

void JointRows::softMotor(const RowAxis& axis, float rate, Interval force) {
    motor(axis, rate, force);
    batch_.rows[count_ - 1].softness.lane[lane_] = inverseMassAlong(axis);
}

float JointRows::inverseMassAlong(const RowAxis& axis) const {
    return (a_.inverseMass + b_.inverseMass) * axis.linear.squaredNorm() +
           axis.angularA.dot(a_.inverseInertia * axis.angularA) +
           axis.angularB.dot(b_.inverseInertia * axis.angularB);
}

// By the parallel axis theorem, I = I0 + m r^2.
float JointRows::inverseInertiaAbout(const Vec3& direction) const {
    const auto ofEnd = [&](const SolverBody& body, const JointEnd& end) {
        const float free = direction.dot(body.inverseInertia * direction);
        return finiteOrZero(free / (1 + free * end.mass * end.lever.cross(direction).squaredNorm()));
    };
    return ofEnd(a_, pose_.a) + ofEnd(b_, pose_.b);
}

float JointRows::lastForce(int row) const {
    return stage_ == JointStage::LaterSubstep ? batch_.rows[row].impulse.lane[lane_] / substep_
                                              : memory_.rows[row].force;
}

RowMemory& JointRows::nextRow(RowKind kind, const RowAxis& axis) {
    assert(count_ < maxJointRows);
    RowMemory& row = memory_.rows[count_];
    if (stage_ == JointStage::FirstSubstep) {
        if (row.kind != kind || count_ >= memory_.rowCount) row = {.kind = kind, .axis = axis};
        if (memory_.disturbed) row.axis = axis;
        batch_.rows[count_].impulse.lane[lane_] = row.force * substep_;
    }
    return row;
}

void JointRows::write(const RowAxis& axis, Interval rate, Interval impulse, float softness) {
    const RowKind kind = memory_.rows[count_].kind;
    RowLanes& row = batch_.rows[count_++];
    setLane(row.linear, lane_, axis.linear);
    setLane(row.angularA, lane_, axis.angularA);
    setLane(row.angularB, lane_, axis.angularB);
    row.leastRate.lane[lane_] = rate.least;
    row.mostRate.lane[lane_] = rate.most;
    if (stage_ == JointStage::LaterSubstep && (kind == RowKind::Lock || kind == RowKind::Limit)) return;

    row.leastImpulse.lane[lane_] = impulse.least;
    row.mostImpulse.lane[lane_] = impulse.most;
    row.softness.lane[lane_] = softness;
    row.equality.lane[lane_] = kind != RowKind::Limit && impulse == anyImpulse ? 1 : 0;
}

}  // namespace nwphx
