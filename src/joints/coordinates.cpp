// Vectors here are in frame B's axes, and w is A's angular velocity relative to B. Each angle's
// Cdot is w . n for some n, so J = [0, n, 0, -n].
#include "joints/coordinates.hpp"

#include "base/arctangent.hpp"
#include "joints/tuning.hpp"

namespace nwphx {
namespace {

/// The shorter way round.
Quat relativeRotation(const Quat& a, const Quat& b) {
    const Quat rotation = b.conjugate() * a;
    return rotation.w() < 0 ? Quat(-rotation.coeffs()) : rotation;
}

/// A's X axis, and what turns B's onto it.
struct Swing {
    Swing(const Quat& a, const Quat& b)
        : pin(relativeRotation(a, b) * Vec3::UnitX()),
          cross(0, -pin.z(), pin.y()),
          sine(cross.norm()),
          angle(arctangent(sine, pin.x())) {}

    Vec3 pin;
    Vec3 cross;  ///< X x pin
    float sine;
    float angle;
};

}  // namespace

Quat frameAlong(const Vec3& axis) {
    return frameAlong(axis, perpendicular(axis));
}

Quat frameAlong(const Vec3& axis, const Vec3& across) {
    Mat3 axes;
    axes << axis, across, axis.cross(across);
    return Quat(axes).normalized();
}

JointCoordinate travelOf(const JointPose& pose, const Vec3& direction) {
    const Vec3 rail = pose.b.frame * direction;
    return {prismaticJacobian(pose, rail), pose.separation.dot(rail)};
}

// Cdot = w . (X + pin) / (1 + X . pin).
JointCoordinate twistOf(const Quat& a, const Quat& b) {
    const Quat rotation = relativeRotation(a, b);
    const Vec3 middle = rotation * Vec3::UnitX() + Vec3::UnitX();
    return {angularJacobian(b * middle / std::max(middle.x(), tuning::swingSingularity)),
            2 * arctangent(rotation.x(), rotation.w())};
}

// Cdot = w . (X x pin) / sine.
JointCoordinate coneOf(const Quat& a, const Quat& b) {
    const Swing swing(a, b);
    return {angularJacobian(
                b * (swing.sine > tuning::minConeAxisSine ? Vec3(swing.cross / swing.sine) : Vec3::UnitY())),
            swing.angle};
}

// The swing is f c, with c = X x pin and f = angle / sine. The rate of c is w cos - pin (w . X), and that of
// f is g (w . c), with g = (1 - f cos) / sine^2.
std::array<JointCoordinate, 2> swingOf(const Quat& a, const Quat& b) {
    const Swing swing(a, b);
    const float cosine = swing.pin.x();
    if (1 + cosine < tuning::swingSingularity) {
        return {{{angularJacobian(b * Vec3::UnitY()), pi + swing.pin.z()},
                 {angularJacobian(b * Vec3::UnitZ()), -swing.pin.y()}}};
    }
    const float f = swing.sine > tuning::jointSmallAngleSine ? swing.angle / swing.sine : 1;
    const float g = swing.sine > tuning::jointSmallAngleSine ? (1 - f * cosine) / square(swing.sine) : 0;
    const auto part = [&](int i) -> JointCoordinate {
        const Vec3 rate =
            f * (cosine * Vec3::Unit(i) - swing.pin[i] * Vec3::UnitX()) + g * swing.cross[i] * swing.cross;
        return {angularJacobian(b * rate), f * swing.cross[i]};
    };
    return {part(1), part(2)};
}

// The rate of a rotation vector r is w - r x w / 2 + c r x (r x w), with c = (1 - h cot h) / (2 h)^2 for the
// half angle h.
std::array<JointCoordinate, 3> rotationOf(const Quat& a, const Quat& b) {
    const Quat rotation = relativeRotation(a, b);
    const float sine = rotation.vec().norm();
    const float half = arctangent(sine, rotation.w());
    const float f = sine > tuning::jointSmallAngleSine ? half / sine : 1;
    const float c = sine > tuning::jointSmallAngleSine ? (1 - f * rotation.w()) / square(2 * half) : 0;
    const Vec3 rotationVector = 2 * f * rotation.vec();
    const auto part = [&](int i) -> JointCoordinate {
        const Vec3 across = rotationVector.cross(Vec3::Unit(i));
        return {angularJacobian(b * (Vec3::Unit(i) + 0.5F * across + c * rotationVector.cross(across))),
                rotationVector[i]};
    };
    return {part(0), part(1), part(2)};
}

}  // namespace nwphx
