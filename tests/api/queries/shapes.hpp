// The shapes of sweeps and overlaps as values, so that one test can try them all.
#pragma once

#include "scenes/stage.hpp"

namespace nwphx::test {

struct Probe {
    enum class Kind : std::uint8_t { Sphere, Box, Capsule };

    Kind kind;
    Vec3 sizes;  ///< in full; X is a round shape's diameter
    Vec3 eulerAngles = Vec3::Zero();
    int mask = -1;
    int skipped = 0;

    int sweep(const Vec3& a, const Vec3& b) const {  // NOLINT(modernize-use-nodiscard): getters tell the rest
        const float radius = sizes.x() / 2;
        if (kind == Kind::Sphere)
            return phSweepSphere(radius, a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), mask, skipped);
        if (kind == Kind::Capsule) {
            return phSweepCapsule(radius, sizes.y(), eulerAngles.x(), eulerAngles.y(), eulerAngles.z(), a.x(),
                                  a.y(), a.z(), b.x(), b.y(), b.z(), mask, skipped);
        }
        return phSweepBox(sizes.x(), sizes.y(), sizes.z(), eulerAngles.x(), eulerAngles.y(), eulerAngles.z(),
                          a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), mask, skipped);
    }

    /// The body that a sweep hits, or 0.
    [[nodiscard]] int firstBody(const Vec3& a, const Vec3& b) const {
        const int hit = sweep(a, b);
        CHECK(hit == (phSweepGetBody() != 0 ? 1 : 0));
        return phSweepGetBody();
    }

    [[nodiscard]] int overlapCount(const Vec3& c) const {
        const float radius = sizes.x() / 2;
        if (kind == Kind::Sphere) return phOverlapSphere(radius, c.x(), c.y(), c.z(), mask, skipped);
        if (kind == Kind::Capsule) {
            return phOverlapCapsule(radius, sizes.y(), eulerAngles.x(), eulerAngles.y(), eulerAngles.z(),
                                    c.x(), c.y(), c.z(), mask, skipped);
        }
        return phOverlapBox(sizes.x(), sizes.y(), sizes.z(), eulerAngles.x(), eulerAngles.y(),
                            eulerAngles.z(), c.x(), c.y(), c.z(), mask, skipped);
    }

    [[nodiscard]] std::vector<int> bodiesAt(const Vec3& centre) const {
        std::vector<int> bodies(overlapCount(centre));
        for (std::size_t i = 0; i < bodies.size(); ++i) bodies[i] = phOverlapGetBody(static_cast<int>(i));
        return bodies;
    }
};

/// Each reaches 0.5 from its centre along X and along Y. The capsule lies along Z.
inline Probe unitProbe(int index) {
    return std::array{Probe{Probe::Kind::Sphere, {1, 1, 1}}, Probe{Probe::Kind::Box, {1, 1, 1}},
                      Probe{Probe::Kind::Capsule, {1, 2, 1}, {90, 0, 0}}}[index];
}

inline Vec3 sweepPoint() {
    return {phSweepGetX(), phSweepGetY(), phSweepGetZ()};
}

inline Vec3 sweepNormal() {
    return {phSweepGetNX(), phSweepGetNY(), phSweepGetNZ()};
}

inline Vec3 sweepStop() {
    return {phSweepGetStopX(), phSweepGetStopY(), phSweepGetStopZ()};
}

/// A static compound of two boxes, 4 wide and 2 high, with their tops at y = 0 and a `gap` about x = 0.
inline int twinSlabs(float gap) {
    phBodyCompoundBegin();
    phBodyCompoundAddHull(boxCorners({-4 - gap / 2, -2, -4}, {-gap / 2, 0, 4}).data(), 8);
    phBodyCompoundAddHull(boxCorners({gap / 2, -2, -4}, {4 + gap / 2, 0, 4}).data(), 8);
    return phBodyCompoundEnd(0);
}

/// Faces along `u x v`.
inline void addParallelogram(const Vec3& corner, const Vec3& u, const Vec3& v) {
    addFace(corner, corner + u, corner + u + v);
    addFace(corner, corner + u + v, corner + v);
}

}  // namespace nwphx::test
