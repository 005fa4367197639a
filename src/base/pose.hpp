#pragma once

#include "base/math.hpp"

namespace nwphx {

/// Where one frame lies in another, nearby one.
struct Pose {
    Vec3 position = Vec3::Zero();
    Quat rotation = Quat::Identity();

    [[nodiscard]] Vec3 operator*(const Vec3& point) const { return position + rotation * point; }
    [[nodiscard]] Pose operator*(const Pose& inner) const {
        return {*this * inner.position, rotation * inner.rotation};
    }
    [[nodiscard]] Pose inverse() const { return {rotation.conjugate() * -position, rotation.conjugate()}; }
};

/// Where a frame lies in the world. Double, so that a body far from the origin moves like one near it.
struct WorldPose {
    Vec3d position = Vec3d::Zero();
    Quat rotation = Quat::Identity();

    [[nodiscard]] Vec3d operator*(const Vec3& point) const {
        return position + (rotation * point).cast<double>();
    }
    bool operator==(const WorldPose& other) const {
        return position == other.position && rotation.coeffs() == other.rotation.coeffs();
    }
    [[nodiscard]] Vec3d toLocal(const Vec3d& point) const {
        return rotation.cast<double>().normalized().conjugate() * (point - position);
    }
};

/// The box around `box` after it has been turned by `rotation`.
Aabb rotated(const Aabb& box, const Quat& rotation);

/// `box` moved to `position`, rounded outward.
Aabb placed(const Aabb& box, const Vec3d& position);

/// The rotation about `turn` by its length in radians.
Quat rotationBy(const Vec3& turn);

/// The shortest turn for which `rotationBy(turn) * from` is `to`.
Vec3 turnBetween(const Quat& from, const Quat& to);

}  // namespace nwphx
