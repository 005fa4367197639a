// Measures joints from their bodies' poses, and not by what they say of themselves.
#include "laws/judge/laws.hpp"

namespace nwphx::laws {
namespace {

double excessOver(const std::optional<Range>& range, double value) {
    return range ? std::max({range->min - value, value - range->max, 0.0}) : 0;
}

class JointGauge {
public:
    JointGauge(const Run& run, int index) : run_(run), joint_(run.scene.joints[index]), index_(index) {}

    Finding measure() {
        switch (joint_.kind) {
            case JointKind::Ball:
                holdPoint();
                holdCone();
                break;
            case JointKind::Hinge:
                holdPoint();
                holdAxis(joint_.axis);
                holdTwist();
                break;
            case JointKind::Slider:
                holdRail();
                holdRotation();
                break;
            case JointKind::Cork:
                holdRail();
                holdAxis(joint_.axis);
                holdTwist();
                break;
            case JointKind::Universal:
                holdPoint();
                holdCross();
                break;
            case JointKind::Fixed:
                holdPoint();
                holdRotation();
                break;
            case JointKind::Rope:
                takeGap("is stretched by", stretchOf(run_, joint_));
                break;
            case JointKind::Suspension:
                holdRail();
                holdAxis(joint_.axis2);
                break;
            case JointKind::UpVector:
                holdAxis(joint_.axis);
                break;
            case JointKind::Plane:
                takeGap("is off its plane by", std::abs(travelOf(run_, run_.now, joint_)));
                holdAxis(joint_.axis);
                break;
            case JointKind::Spring:
            case JointKind::DryRolling:
            case JointKind::Grab:
                break;
        }
        return worst_;
    }

private:
    Vec in1(const Vec& direction) const { return run_.turned(run_.now, joint_.body1, unit(direction)); }
    Vec in2(const Vec& direction) const { return run_.turned(run_.now, joint_.body2, unit(direction)); }
    Vec gap() const {
        return run_.carried(run_.now, joint_.body1, joint_.anchor) -
               run_.carried(run_.now, joint_.body2, joint_.anchor);
    }

    void takeGap(const char* what, double distance) {
        worst_.take({distance / (jointGapTolerance * run_.scene.scale), what, distance, "joint", index_});
    }
    void takeAngle(const char* what, double angle) {
        worst_.take({angle / jointAngleTolerance, what, angle / degree, "joint", index_});
    }
    void limitAngle(const std::optional<Range>& range, double angle) {
        takeAngle("is past its limit, in degrees, by", excessOver(range, angle / degree) * degree);
    }

    void holdPoint() { takeGap("is open by", length(gap())); }
    void holdAxis(const Vec& axis) {
        takeAngle("is bent, in degrees, by", angleBetween(in1(axis), in2(axis)));
    }

    void holdRotation() {
        for (const Vec& axis : {Vec{1, 0, 0}, Vec{0, 1, 0}, Vec{0, 0, 1}}) holdAxis(axis);
    }

    void holdRail() {
        takeGap("is off its rail by", length(cross(gap(), in2(joint_.axis))));
        takeGap("is past its limit by", excessOver(joint_.travel, travelOf(run_, run_.now, joint_)));
    }

    /// The twist that is left once the axes are swung together by the shortest way.
    void holdTwist() {
        if (!joint_.angle) return;
        const Vec across = perpendicular(unit(joint_.axis));
        const Vec axis1 = in1(joint_.axis);
        const Vec axis2 = in2(joint_.axis);
        const Vec swung = in1(across) - (axis1 + axis2) * (dot(in1(across), axis2) / (1 + dot(axis1, axis2)));
        limitAngle(joint_.angle, angleAbout(axis2, in2(across), swung));
    }

    void holdCone() {
        if (joint_.angle2) limitAngle(joint_.angle2, angleBetween(in1(joint_.axis), in2(joint_.axis)));
        holdTwist();
    }

    /// Each of a universal joint's angles is that of a body about its own arm of the cross.
    void holdCross() {
        const Vec arm1 = in1(joint_.axis);
        const Vec arm2 = in2(joint_.axis2);
        const Vec normal = cross(joint_.axis, joint_.axis2);
        takeAngle("is bent, in degrees, by",
                  std::abs(angleBetween(arm1, arm2) - angleBetween(joint_.axis, joint_.axis2)));
        limitAngle(joint_.angle, angleAbout(arm1, cross(arm1, arm2), in1(normal)));
        limitAngle(joint_.angle2, angleAbout(arm2, cross(arm1, arm2), in2(normal)));
    }

    const Run& run_;
    const Joint& joint_;
    int index_;
    Finding worst_;
};

/// A tire's travel stops at its length, or at twice the resting sag if that is more.
Finding checkTires(const Run& run, const Vehicle& vehicle) {
    const double sag = run.scene.bodies[vehicle.chassis].mass * earthGravity /
                       (Vehicle::tires * tireStiffness(run, vehicle));
    const double travel = std::max(vehicle.travel, 2 * sag);
    Finding worst;
    for (int i = 0; i < Vehicle::tires; ++i) {
        const Vec offset =
            run.now.bodies[vehicle.chassis].pose.toLocal(run.now.tires[i].hub) - vehicle.hubOf(i);
        const double gap = length({offset.x, excessOver(Range{-travel, travel}, offset.y), offset.z});
        worst.take({gap / (jointGapTolerance * run.scene.scale), "is off its strut by", gap, "tire", i + 1});
    }
    return worst;
}

}  // namespace

Finding checkJoints(const Run& run) {
    Finding worst = run.scene.vehicle ? checkTires(run, *run.scene.vehicle) : Finding{};
    for (std::size_t i = 0; i < run.scene.joints.size(); ++i)
        worst.take(JointGauge(run, static_cast<int>(i)).measure());
    return worst;
}

}  // namespace nwphx::laws
