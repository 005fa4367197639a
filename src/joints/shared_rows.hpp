// The rows that joints are built from.
#pragma once

#include "joints/joint.hpp"
#include "joints/measures.hpp"

namespace nwphx {

inline constexpr Interval unlimited{-infinity, infinity};

inline void lock(JointRows& rows, const Measure& measure) {
    rows.lock(measure.axis, measure.value);
}

template <std::size_t Count>
void lock(JointRows& rows, const std::array<Measure, Count>& measures) {
    for (const Measure& measure : measures) lock(rows, measure);
}

inline void limit(JointRows& rows, const Measure& measure, Interval range) {
    rows.limit(measure.axis, measure.value, range);
}

/// Two rows that keep anchor A on frame B's X axis.
inline void lockToRail(JointRows& rows, const JointPose& pose) {
    lock(rows, travelOf(pose, Vec3::UnitY()));
    lock(rows, travelOf(pose, Vec3::UnitZ()));
}

/// Two rows that keep the frames' X axes together.
inline void lockAxis(JointRows& rows, const JointPose& pose) {
    lock(rows, swingOf(pose.a.frame, pose.b.frame));
}

/// Rows have bounds of their own. This shares out a bound on the size of three at right angles, in the
/// direction of the force that is `wanted`. What that does not need goes to each row alike.
Vec3 shareBound(double most, const Vec3d& wanted);

/// Counts the whole turns of an angle, so that its limits may lie beyond a half turn.
class Winding {
public:
    /// Call in each `describe`, with an angle from -pi to pi.
    [[nodiscard]] Measure unwrap(const JointRows& rows, Measure angle, Interval range);

private:
    float last_ = 0;
    float turns_ = 0;
};

}  // namespace nwphx
