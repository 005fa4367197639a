// Just enough vector algebra for the scenes, which must build without nwphx or Eigen.
#pragma once

#include <cmath>
#include <numbers>

namespace nwphx::bench {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float degree = pi / 180;

struct Vector {
    float x = 0;
    float y = 0;
    float z = 0;
    bool operator==(const Vector&) const = default;
};

constexpr Vector unitX{1, 0, 0};
constexpr Vector unitY{0, 1, 0};
constexpr Vector unitZ{0, 0, 1};

constexpr Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

constexpr Vector operator*(float scale, Vector v) {
    return {scale * v.x, scale * v.y, scale * v.z};
}

constexpr Vector operator-(Vector v) {
    return -1 * v;
}

constexpr Vector operator-(Vector a, Vector b) {
    return a + -b;
}

constexpr float dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr Vector cross(Vector a, Vector b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(Vector v) {
    return std::sqrt(dot(v, v));
}

inline Vector normalised(Vector v) {
    return 1 / length(v) * v;
}

struct Quaternion {
    Vector xyz{};
    float w = 1;
    bool operator==(const Quaternion&) const = default;
};

inline Quaternion rotationAbout(Vector axis, float angle) {
    return {std::sin(angle / 2) * axis, std::cos(angle / 2)};
}

constexpr Quaternion inverse(Quaternion q) {
    return {-q.xyz, q.w};
}

constexpr Quaternion operator*(Quaternion a, Quaternion b) {
    return {a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz)};
}

constexpr Vector operator*(Quaternion q, Vector v) {
    const Vector aside = 2 * cross(q.xyz, v);
    return v + q.w * aside + cross(q.xyz, aside);
}

// The shortest rotation that takes the Y axis to a unit vector.
inline Quaternion aimY(Vector direction) {
    const Vector normal = cross(unitY, direction);
    const float sine = length(normal);
    return rotationAbout(sine > 1e-6F ? normalised(normal) : -unitZ, std::atan2(sine, direction.y));
}

struct Pose {
    Vector position{};
    Quaternion rotation{};
    bool operator==(const Pose&) const = default;
};

constexpr Vector operator*(const Pose& pose, Vector local) {
    return pose.position + pose.rotation * local;
}

constexpr Pose operator*(const Pose& outer, const Pose& inner) {
    return {outer * inner.position, outer.rotation * inner.rotation};
}

constexpr Vector toLocal(const Pose& pose, Vector point) {
    return inverse(pose.rotation) * (point - pose.position);
}

}  // namespace nwphx::bench
