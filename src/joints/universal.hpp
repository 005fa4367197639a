#pragma once

#include "base/arctangent.hpp"
#include "joints/shared_rows.hpp"

namespace nwphx {

/// The cross between a universal joint's bodies. Its arms are the frames' X axes, and both angles are 0 where
/// the frames' Y axes are at right angles to both arms.
struct UniversalCross {
    explicit UniversalCross(const JointPose& pose) {
        const Vec3 armA = pose.a.frame * Vec3::UnitX();
        const Vec3 armB = pose.b.frame * Vec3::UnitX();
        const Vec3 across = armA.cross(armB);
        const float sine = across.norm();
        const Vec3 normal = sine > 1e-4F ? Vec3(across / sine) : pose.b.frame * Vec3::UnitY();
        const auto turnOf = [&](const Quat& frame, const Vec3& otherArm) -> Measure {
            const Vec3 seen = frame.conjugate() * normal;
            return {aboutAxis(otherArm.cross(normal) / std::max(sine, leastSine)),
                    arctangent(-seen.z(), seen.y())};
        };
        spread = {aboutAxis(-normal), arctangent(sine, armA.dot(armB))};
        angles = {turnOf(pose.a.frame, armB), turnOf(pose.b.frame, armA)};
    }

    /// Axes that are nearer than this to each other count as parallel.
    static constexpr float leastSine = 0.01F;

    Measure spread;                 ///< the angle between the arms
    std::array<Measure, 2> angles;  ///< of each body about its own arm, relative to the cross
};

/// Turns about one axis in each body.
struct UniversalJoint final : JointOf<UniversalJoint> {
    static constexpr const char* kindName = "a universal joint";

    void describe(const JointPose& pose, JointRows& rows) override {
        const UniversalCross cross(pose);
        rows.pivot();
        rows.lock(cross.spread.axis, cross.spread.value - spread);
        for (int i = 0; i < 2; ++i)
            limit(rows, windings[i].unwrap(rows, cross.angles[i], angles[i]), angles[i]);
    }

    float spread = pi / 2;
    std::array<Interval, 2> angles{unlimited, unlimited};
    std::array<Winding, 2> windings;
};

}  // namespace nwphx
