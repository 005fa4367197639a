// Series, not the C runtime's functions: those run on the x87, which Blitz3D sets to 24 bits, and differ
// between systems.
#include "api/angles.hpp"

namespace nwphx {
namespace {

constexpr double radiansInDegree = std::numbers::pi / 180;

/// The same angle in -180..180. Long division, in which every subtraction is exact.
double wrappedDegrees(double degrees) {
    double rest = std::abs(degrees);
    double turns = 360;
    while (2 * turns <= rest) turns *= 2;
    while (turns >= 360) {
        if (rest >= turns) rest -= turns;
        turns /= 2;
    }
    if (rest > 180) rest -= 360;
    return degrees < 0 ? -rest : rest;
}

/// For -90..90, where the first term left out is below 2e-18.
double sineOfDegrees(double degrees) {
    const double x = degrees * radiansInDegree;
    double sum = 1;
    for (int n = 20; n > 0; n -= 2) sum = 1 - sum * (x * x / (n * (n + 1)));
    return x * sum;
}

Eigen::Quaterniond turnAbout(const Vec3d& axis, double degrees) {
    const double half = wrappedDegrees(degrees) / 2;
    const Vec3d sine = axis * sineOfDegrees(half);
    return {sineOfDegrees(90 - std::abs(half)), sine.x(), sine.y(), sine.z()};
}

/// For tangents of 0..1. Halving the angle twice brings it below 0.2, and the error of the series below
/// 1e-13.
double degreesOfTangent(double tangent) {
    for (int i = 0; i < 2; ++i) tangent /= 1 + std::sqrt(1 + square(tangent));
    double sum = 0;
    for (int n = 17; n > 0; n -= 2) sum = 1.0 / n - sum * square(tangent);
    return 4 * tangent * sum / radiansInDegree;
}

/// atan2 in degrees, for a point other than the origin. Never -0, which Blitz would print.
float degreesToward(double y, double x) {
    const double rise = std::abs(y);
    const double run = std::abs(x);
    double degrees = rise <= run ? degreesOfTangent(rise / run) : 90 - degreesOfTangent(run / rise);
    if (x < 0) degrees = 180 - degrees;
    return static_cast<float>(y < 0 ? -degrees : degrees) + 0.0F;
}

/// The body's own axes, in the world.
struct BodyAxes {
    explicit BodyAxes(const Quat& rotation) {
        const Mat3d axes = rotation.cast<double>().normalized().toRotationMatrix();
        x = axes.col(0);
        y = axes.col(1);
        z = axes.col(2);
    }

    [[nodiscard]] double cosineOfPitch() const { return std::sqrt(square(z.x()) + square(z.z())); }

    /// Nearer to straight up or down than this, the direction of Z is only the quaternion's rounding.
    [[nodiscard]] bool atPole() const { return cosineOfPitch() < 1e-6; }

    Vec3d x;
    Vec3d y;
    Vec3d z;
};

}  // namespace

Quat rotationFromAngles(float pitch, float yaw, float roll) {
    return (turnAbout(Vec3d::UnitY(), -yaw) * turnAbout(Vec3d::UnitX(), pitch) *
            turnAbout(Vec3d::UnitZ(), roll))
        .cast<float>();
}

float pitchOf(const Quat& rotation) {
    const BodyAxes axes(rotation);
    return degreesToward(-axes.z.y(), axes.atPole() ? 0 : axes.cosineOfPitch());
}

float yawOf(const Quat& rotation) {
    const BodyAxes axes(rotation);
    return axes.atPole() ? degreesToward(axes.x.z(), axes.x.x()) : degreesToward(-axes.z.x(), axes.z.z());
}

float rollOf(const Quat& rotation) {
    const BodyAxes axes(rotation);
    return axes.atPole() ? 0 : degreesToward(axes.x.y(), axes.y.y());
}

}  // namespace nwphx
