// Vectors here are in frame B's axes, and w is A's spin relative to B.
#include "joints/measures.hpp"

#include "base/arctangent.hpp"

namespace nwphx {
namespace {

/// Below this sine the limits of the formulas stand in for them.
constexpr float leastSine = 1e-3F;

/// 1 + cos(swing) within 6 degrees of a half turn, where neither a twist nor a way back is well defined.
constexpr float nearlyReversed = 0.005F;

/// The shorter way round.
Quat relativeRotation(const Quat& a, const Quat& b) {
    const Quat rotation = b.conjugate() * a;
    return rotation.w() < 0 ? Quat(-rotation.coeffs()) : rotation;
}

/// A's X axis, and what turns B's onto it.
struct Tilt {
    Tilt(const Quat& a, const Quat& b)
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

Measure travelOf(const JointPose& pose, const Vec3& direction) {
    const Vec3 rail = pose.b.frame * direction;
    return {alongRail(pose, rail), pose.gap.dot(rail)};
}

// Its rate is w . (X + pin) / (1 + X . pin).
Measure twistOf(const Quat& a, const Quat& b) {
    const Quat rotation = relativeRotation(a, b);
    const Vec3 middle = rotation * Vec3::UnitX() + Vec3::UnitX();
    return {aboutAxis(b * middle / std::max(middle.x(), nearlyReversed)),
            2 * arctangent(rotation.x(), rotation.w())};
}

Measure coneOf(const Quat& a, const Quat& b) {
    const Tilt tilt(a, b);
    return {aboutAxis(b * (tilt.sine > 1e-6F ? Vec3(tilt.cross / tilt.sine) : Vec3::UnitY())), tilt.angle};
}

// The swing is f c, with c = X x pin and f = angle / sine. The rate of c is w cos - pin (w . X), and that of
// f is g (w . c), with g = (1 - f cos) / sine^2.
std::array<Measure, 2> swingOf(const Quat& a, const Quat& b) {
    const Tilt tilt(a, b);
    const float cosine = tilt.pin.x();
    if (1 + cosine < nearlyReversed) {
        return {{{aboutAxis(b * Vec3::UnitY()), pi + tilt.pin.z()},
                 {aboutAxis(b * Vec3::UnitZ()), -tilt.pin.y()}}};
    }
    const float f = tilt.sine > leastSine ? tilt.angle / tilt.sine : 1;
    const float g = tilt.sine > leastSine ? (1 - f * cosine) / square(tilt.sine) : 0;
    const auto part = [&](int i) -> Measure {
        const Vec3 rate =
            f * (cosine * Vec3::Unit(i) - tilt.pin[i] * Vec3::UnitX()) + g * tilt.cross[i] * tilt.cross;
        return {aboutAxis(b * rate), f * tilt.cross[i]};
    };
    return {part(1), part(2)};
}

// The rate of a rotation vector r is w - r x w / 2 + c r x (r x w), with c = (1 - h cot h) / (2 h)^2 for the
// half angle h.
std::array<Measure, 3> rotationOf(const Quat& a, const Quat& b) {
    const Quat rotation = relativeRotation(a, b);
    const float sine = rotation.vec().norm();
    const float half = arctangent(sine, rotation.w());
    const float f = sine > leastSine ? half / sine : 1;
    const float c = sine > leastSine ? (1 - f * rotation.w()) / square(2 * half) : 0;
    const Vec3 turn = 2 * f * rotation.vec();
    const auto part = [&](int i) -> Measure {
        const Vec3 across = turn.cross(Vec3::Unit(i));
        return {aboutAxis(b * (Vec3::Unit(i) + 0.5F * across + c * turn.cross(across))), turn[i]};
    };
    return {part(0), part(1), part(2)};
}

}  // namespace nwphx
