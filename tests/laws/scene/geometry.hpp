// Vectors and rotations in double precision. The generator uses no function of the C library whose last bit
// differs between platforms, so that a seed is the same scene everywhere.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace nwphx::laws {

inline constexpr double degree = std::numbers::pi / 180;

struct Vec {
    double x = 0, y = 0, z = 0;

    bool operator==(const Vec&) const = default;
    Vec operator+(const Vec& v) const { return {x + v.x, y + v.y, z + v.z}; }
    Vec operator-(const Vec& v) const { return {x - v.x, y - v.y, z - v.z}; }
    Vec operator*(double s) const { return {x * s, y * s, z * s}; }
    Vec operator/(double s) const { return {x / s, y / s, z / s}; }
    Vec& operator+=(const Vec& v) { return *this = *this + v; }
};

inline double square(double x) {
    return x * x;
}
inline double dot(const Vec& a, const Vec& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec cross(const Vec& a, const Vec& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(const Vec& v) {
    return std::sqrt(dot(v, v));
}
inline Vec unit(const Vec& v) {
    return v / length(v);
}

/// A unit vector at right angles to the unit vector `axis`.
inline Vec perpendicular(const Vec& axis) {
    return unit(cross(axis, std::abs(axis.x) < 0.6 ? Vec{1, 0, 0} : Vec{0, 1, 0}));
}

inline double angleBetween(const Vec& a, const Vec& b) {
    return std::atan2(length(cross(a, b)), dot(a, b));
}

/// The turn about the unit vector `axis` that takes `from` toward `to`, between -pi and pi.
inline double angleAbout(const Vec& axis, const Vec& from, const Vec& to) {
    return std::atan2(dot(axis, cross(from, to)), dot(from, to) - dot(from, axis) * dot(to, axis));
}

/// By Taylor's series, which is exact to rounding within a turn either way.
inline double sine(double angle) {
    double sum = 1;
    for (int n = 41; n > 1; n -= 2) sum = 1 - sum * angle * angle / (n * (n - 1));
    return angle * sum;
}

inline double cosine(double angle) {
    return 1 - 2 * square(sine(angle / 2));
}

/// A 3 x 3 matrix, by its columns.
struct Mat {
    Vec x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1};

    Vec operator*(const Vec& v) const { return x * v.x + y * v.y + z * v.z; }
    Mat operator*(const Mat& m) const { return {*this * m.x, *this * m.y, *this * m.z}; }
};

inline Mat transposed(const Mat& m) {
    return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

inline Mat inverse(const Mat& m) {
    const double determinant = dot(m.x, cross(m.y, m.z));
    return transposed(
        {cross(m.y, m.z) / determinant, cross(m.z, m.x) / determinant, cross(m.x, m.y) / determinant});
}

/// The rotation vector of a rotation of less than a half turn.
inline Vec rotationVector(const Mat& m) {
    const Vec axis = Vec{m.y.z - m.z.y, m.z.x - m.x.z, m.x.y - m.y.x} / 2;
    const double sin = length(axis);
    return sin > 0 ? axis * (std::atan2(sin, (m.x.x + m.y.y + m.z.z - 1) / 2) / sin) : Vec{};
}

struct Pose {
    Vec position{};
    Mat axes{};

    Vec operator*(const Vec& local) const { return position + axes * local; }
    Vec toLocal(const Vec& point) const { return transposed(axes) * (point - position); }
};

}  // namespace nwphx::laws
