#include "joints/tire.hpp"

namespace nwphx {
namespace {

// Places among the rows that `describe` gives.
constexpr int tireSpringRow = 4;
constexpr int tireStopRow = 5;
constexpr int tireBrakeRow = 7;

}  // namespace

void TireJoint::describe(const JointPose& pose, JointRows& rows) {
    holdHub(pose, rows);
    holdAxle(pose, rows);

    const Vec3 up = pose.b.frame * design.up;
    const RowAxis rail = alongRail(pose, up);
    rows.spring(rail, pose.gap.dot(up), spring.stiffness, spring.damping);
    rows.limit(rail, pose.gap.dot(up), {-spring.travel, spring.travel});

    // The brake comes after the drive, and so can hold it.
    drive(pose, rows);
    if (!brakedSpin_) brakedSpin_ = given.keptSpin * spin(pose);
    rows.motor(aboutAxis(axle(pose)), *brakedSpin_, {-given.brakeTorque, given.brakeTorque});
}

void TireJoint::holdHub(const JointPose& pose, JointRows& rows) const {
    const Vec3 first = perpendicular(design.up);
    for (const Vec3& across : {first, design.up.cross(first)}) {
        const Vec3 direction = pose.b.frame * across;
        rows.lock(alongRail(pose, direction), pose.gap.dot(direction));
    }
}

// The tire's own pin p stays at right angles to two directions d of the steered chassis. The rate of p . d is
// (wA - wB) . (p x d), which has no part of the spin in it, however fast that is.
void TireJoint::holdAxle(const JointPose& pose, JointRows& rows) const {
    const Vec3 pin = pose.a.frame * design.pin;
    const Vec3 first = heading(pose);
    for (const Vec3& across : {first, axle(pose).cross(first)})
        rows.lock(aboutAxis(pin.cross(across)), pin.dot(across));
}

// As in Newton, the chassis feels neither the drive nor the torque that turns a spinning tire's axle along
// with it. Games spin tires up without bound, and four such gyroscopes would throw the car over.
void TireJoint::drive(const JointPose& pose, JointRows& rows) const {
    constexpr float greatestTorque = 1e18F;
    const Vec3 pin = axle(pose);
    const Vec3 precession = inertia_ * spin(pose) * pose.b.velocity.angular.cross(pin);
    const Vec3 sum = clampedLength(pin * given.torque + precession, greatestTorque);
    const float size = sum.norm();
    rows.motor({.angularA = size > 0 ? Vec3(sum / size) : pin}, 0, {size, size});
}

void TireJoint::endStep() {
    given = {};
    brakedSpin_.reset();
}

Vec3 TireJoint::heading(const JointPose& pose) const {
    return axle(pose).cross(pose.b.frame * design.up).normalized();
}

float TireJoint::load(const JointMemory& memory) {
    return 0 - memory.rows[tireSpringRow].meanForce - memory.rows[tireStopRow].meanForce;
}

float TireJoint::brakeTorque(const JointMemory& memory) {
    return memory.rows[tireBrakeRow].meanForce;
}

}  // namespace nwphx
