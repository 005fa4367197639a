#pragma once

#include "base/math.hpp"

namespace nwphx {

/// A linear and an angular vector together: a body's velocity, its acceleration or a small move.
struct Twist {
    Vec3 linear = Vec3::Zero();
    Vec3 angular = Vec3::Zero();

    Twist operator+(const Twist& other) const { return {linear + other.linear, angular + other.angular}; }
    Twist operator-(const Twist& other) const { return {linear - other.linear, angular - other.angular}; }
    Twist operator*(float scale) const { return {linear * scale, angular * scale}; }
    Twist& operator+=(const Twist& other) { return *this = *this + other; }
    Twist& operator-=(const Twist& other) { return *this = *this - other; }

    /// The linear part at the end of `lever`.
    [[nodiscard]] Vec3 at(const Vec3& lever) const { return linear + angular.cross(lever); }
};

}  // namespace nwphx
