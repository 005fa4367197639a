// Joints made from vectors, and what tests measure on them.
#pragma once

#include <functional>

#include "support/fixture.hpp"

namespace nwphx::test {

inline constexpr float degree = pi / 180;

inline int ballJoint(const Vec3& point, int body1, int body2) {
    return phJointBallCreate(point.x(), point.y(), point.z(), body1, body2);
}

inline int hinge(const Vec3& point, const Vec3& axis, int body1, int body2) {
    return phJointHingeCreate(point.x(), point.y(), point.z(), axis.x(), axis.y(), axis.z(), body1, body2);
}

inline int spinning(const Vec3& spin, int body) {
    phBodySetOmega(body, spin.x(), spin.y(), spin.z());
    return body;
}

/// A point that is fixed in a body, or in the world.
class BodyPoint {
public:
    BodyPoint(int body, const Vec3& point)
        : body_(body), local_(body == 0 ? point : axes(body).transpose() * (point - position(body))) {}

    [[nodiscard]] Vec3 place() const { return body_ == 0 ? local_ : position(body_) + axes(body_) * local_; }

private:
    int body_;
    Vec3 local_;
};

/// A joint's anchor on each of its bodies. Their separation is its position error.
struct AnchorPair {
    AnchorPair(const Vec3& point, int body1, int body2) : first(body1, point), second(body2, point) {}

    [[nodiscard]] float separation() const { return (first.place() - second.place()).norm(); }

    BodyPoint first, second;
};

inline float degreesBetween(const Vec3& a, const Vec3& b) {
    return std::atan2(a.cross(b).norm(), a.dot(b)) / degree;
}

/// The mean time between upward zero crossings of a reading, over `steps` steps.
inline float periodOf(const std::function<float()>& reading, int steps) {
    std::vector<float> crossings;
    for (int i = 0; i < steps; ++i) {
        const float before = reading();
        step();
        const float after = reading();
        if (before < 0 && after >= 0) crossings.push_back(static_cast<float>(i) + before / (before - after));
    }
    REQUIRE(crossings.size() >= 2);
    return frameTime * (crossings.back() - crossings.front()) / static_cast<float>(crossings.size() - 1);
}

}  // namespace nwphx::test
