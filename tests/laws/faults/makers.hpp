// Short ways to make the bodies of these scenes. Each returns the body, so that they chain.
#pragma once

#include "support/joints.hpp"

namespace nwphx::test {

inline int boxAt(const Vec3& place, const Vec3& size, float mass) {
    return at(place, phBodyCreateBox(size.x(), size.y(), size.z(), mass));
}

inline int cylinderAt(const Vec3& place, float radius, float height, float mass) {
    return at(place, phBodyCreateCyl(radius, height, mass));
}

inline int capsuleAt(const Vec3& place, float radius, float height, float mass) {
    return at(place, phBodyCreateCapsule(radius, height, mass));
}

/// By pitch, yaw and roll.
inline int rotated(const Vec3& degrees, int body) {
    phBodySetRot(body, degrees.x(), degrees.y(), degrees.z());
    return body;
}

inline int madeKinematic(int body) {
    phBodySetKinematic(body, 1);
    return body;
}

inline int madeContinuous(int body) {
    phBodySetContinuousCollisionMode(body, 1);
    return body;
}

/// Destroys the parts.
inline int compoundOf(const std::vector<int>& parts, float mass) {
    phBodyCompoundBegin();
    for (const int part : parts) {
        phBodyCompoundAddBody(part);
        phBodyDestroy(part);
    }
    return phBodyCompoundEnd(mass);
}

/// A level of `cells` x `cells` squares that runs from `corner` along +X and +Z.
inline void hillyLevel(const Vec3& corner, int cells, float cell, float (*height)(float x, float z)) {
    const auto point = [&](int i, int k) -> Vec3 {
        const Vec3 flat = corner + Eigen::Vector3i(i, 0, k).cast<float>() * cell;
        return {flat.x(), height(flat.x(), flat.z()), flat.z()};
    };
    phLevelBuildBegin();
    for (int i = 0; i < cells; ++i) {
        for (int k = 0; k < cells; ++k) {
            addFace(point(i, k), point(i + 1, k + 1), point(i + 1, k));
            addFace(point(i, k), point(i, k + 1), point(i + 1, k + 1));
        }
    }
    phLevelBuildEnd();
}

/// For a test of many trials: a new world with no floor or gravity.
inline void restartInSpace() {
    phWorldCreate(0);
    phWorldSetGravity(0, 0, 0);
}

/// The least and the greatest of a reading.
struct Extremes {
    float min = infinity, max = -infinity;
};

/// Takes the reading after each of `steps` steps.
inline Extremes extremesOver(int steps, const std::function<float()>& reading) {
    Extremes extremes;
    for (int i = 0; i < steps; ++i) {
        step();
        const float value = reading();
        extremes = {std::min(extremes.min, value), std::max(extremes.max, value)};
    }
    return extremes;
}

}  // namespace nwphx::test
