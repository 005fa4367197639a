#include "base/pose.hpp"

namespace nwphx {

Aabb rotated(const Aabb& box, const Quat& rotation) {
    const Mat3 axes = rotation.toRotationMatrix();
    const Vec3 middle = axes * box.center();
    const Vec3 half = axes.cwiseAbs() * (0.5F * box.sizes());
    return {middle - half, middle + half};
}

Aabb placed(const Aabb& box, const Vec3d& position) {
    const Vec3 offset = position.cast<float>();
    const Vec3 rounding = offset.cwiseAbs() * (2 * std::numeric_limits<float>::epsilon());
    return {box.min() + offset - rounding, box.max() + offset + rounding};
}

// A series, not the C runtime's sine: that is slow under Wine and gives other bits on other systems.
Quat rotationBy(const Vec3& turn) {
    constexpr int mostHalvings = 64;
    Vec3 half = 0.5F * turn;
    int halvings = 0;
    for (; half.squaredNorm() > square(0.25F) && halvings < mostHalvings; ++halvings) half *= 0.5F;

    const float x = half.squaredNorm();
    const float cosine = 1 - x * (1.0F / 2 - x * (1.0F / 24 - x * (1.0F / 720)));
    const Vec3 sine = half * (1 - x * (1.0F / 6 - x * (1.0F / 120 - x * (1.0F / 5040))));
    Quat rotation(cosine, sine.x(), sine.y(), sine.z());
    for (; halvings > 0; --halvings) rotation = (rotation * rotation).normalized();
    return rotation;
}

}  // namespace nwphx
