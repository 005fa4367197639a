// Slow, plain measures of convex shapes, which share nothing with the narrow phase.
#pragma once

#include <cstdint>
#include <vector>

#include "collision/convex/collide_convex.hpp"

namespace nwphx::measure {

class Dice {
public:
    explicit Dice(std::uint32_t seed) : state_(seed) {}

    float between(float low, float high) {
        state_ = state_ * 1664525 + 1013904223;
        return low + (high - low) * static_cast<float>(state_ >> 8) / (1 << 24);
    }
    Vec3 vector(float low, float high) {
        Vec3 v;
        for (float& part : v) part = between(low, high);
        return v;
    }
    Vec3 direction() { return vector(-1, 1).normalized(); }
    Quat rotation() {
        const Vec3 v = vector(-1, 1);
        return Quat(between(-1, 1), v.x(), v.y(), v.z()).normalized();
    }

private:
    std::uint32_t state_;
};

/// Points spread evenly over the unit sphere.
inline std::vector<Vec3> spiral(int count, float radius = 1) {
    std::vector<Vec3> points;
    for (int i = 0; i < count; ++i) {
        const double y = 1 - (2.0 * i + 1) / count;
        const double ring = std::sqrt(1 - y * y);
        const Vec3d point(ring * std::cos(2.39996323 * i), y, ring * std::sin(2.39996323 * i));
        points.emplace_back(radius * point.cast<float>());
    }
    return points;
}

// The support function: how far each shape extends along the unit vector `d`.
inline double supportDistance(const Sphere& s, const Vec3d& /*d*/) {
    return s.radius;
}
inline double supportDistance(const Capsule& s, const Vec3d& d) {
    return s.radius + s.halfLength * std::abs(d.y());
}
inline double supportDistance(const Cylinder& s, const Vec3d& d) {
    return s.radius * std::hypot(d.x(), d.z()) + s.halfHeight * std::abs(d.y());
}
inline double supportDistance(const Cone& s, const Vec3d& d) {
    return std::max(s.halfHeight * d.y(), s.radius * std::hypot(d.x(), d.z()) - s.halfHeight * d.y());
}
inline double supportDistance(const Ellipsoid& s, const Vec3d& d) {
    return s.semiAxes.cast<double>().cwiseProduct(d).norm();
}
inline double supportDistance(const Hull& s, const Vec3d& d) {
    double maxAlong = -infinity;
    for (const Vec3& vertex : s.vertices) maxAlong = std::max(maxAlong, vertex.cast<double>().dot(d));
    return maxAlong;
}
inline double supportDistanceOf(const Convex& convex, const Vec3d& d) {
    return std::visit([&](const auto& shape) { return supportDistance(shape, d); }, convex);
}

/// The separation of A and B along a unit vector from B toward A.
inline double separationAlong(const Convex& a, const Convex& b, const Pose& poseOfB, const Vec3d& normal) {
    const Vec3d inB = poseOfB.rotation.cast<double>().normalized().conjugate() * normal;
    return -supportDistanceOf(a, -normal) - supportDistanceOf(b, inB) -
           poseOfB.position.cast<double>().dot(normal);
}

/// The largest value of `score` that a search over unit vectors finds, from an even spread and from `hint`.
template <class Score>
double maximiseOver(const Score& score, const Vec3d& hint) {
    static const std::vector<Vec3> spread = spiral(60);
    Vec3d coarse = hint;
    double coarseScore = -infinity;
    for (const Vec3& start : spread) {
        const Vec3d direction = start.cast<double>().normalized();
        const double value = score(direction);
        if (value > coarseScore) std::tie(coarse, coarseScore) = std::pair(direction, value);
    }
    Dice dice(1);
    double maxScore = -infinity;
    for (Vec3d best : {coarse, hint}) {
        double bestScore = score(best);
        double step = 0.3;
        for (int i = 0; i < 100; ++i, step *= 0.92) {
            const Vec3d direction = (best + step * dice.vector(-1, 1).cast<double>()).normalized();
            const double value = score(direction);
            if (value > bestScore) std::tie(best, bestScore) = std::pair(direction, value);
        }
        maxScore = std::max(maxScore, bestScore);
    }
    return maxScore;
}

/// The signed distance of a point from a shape, or a little less.
inline double distanceFrom(const Convex& convex, const Vec3d& point, const Vec3d& hint) {
    return maximiseOver([&](const Vec3d& d) { return point.dot(d) - supportDistanceOf(convex, d); },
                        hint.normalized());
}

inline const ManifoldPoint& deepestOf(const Manifold& manifold) {
    return *std::min_element(manifold.points.begin(), manifold.points.end(),
                             [](const auto& x, const auto& y) { return x.separation < y.separation; });
}

}  // namespace nwphx::measure
