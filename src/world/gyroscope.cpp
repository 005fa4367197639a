#include "world/gyroscope.hpp"

namespace nwphx {
namespace {

/// In radians. Newton's method converges in one round for a turn this small.
constexpr float turnPerPiece = 0.25F;
constexpr int mostPieces = 16;

// The implicit midpoint rule for Euler's equation in body axes, I w' = -w x I w, keeps energy and the size of
// the angular momentum. Its midpoint m solves I (m - w) + (h / 2) m x I m = 0.
Vec3 midpointStep(const Mat3& inertia, const Vec3& omega, float seconds) {
    const Vec3 momentum = inertia * omega;
    const Mat3 slope = inertia + 0.5F * seconds * (crossMatrix(omega) * inertia - crossMatrix(momentum));
    return omega - slope.inverse() * (seconds * omega.cross(momentum));
}

}  // namespace

Vec3 precessed(const Body& body, const Vec3& omega, float seconds) {
    const float turn = omega.norm() * seconds;
    const bool locked = body.locks.angular != 0 || body.inertiaOverMass.diagonal().minCoeff() <= 0;
    if (turn < 1e-4F || locked) return omega;

    const Mat3 inertia = (body.inertiaOverMass / body.inertiaOverMass.trace()).cast<float>();
    const Vec3 before = body.pose.rotation.conjugate() * omega;
    const Vec3 momentum = inertia * before;
    if (before.cross(momentum).squaredNorm() <= 1e-12F * before.squaredNorm() * momentum.squaredNorm())
        return omega;

    const int pieces = std::min(1 + static_cast<int>(turn / turnPerPiece), mostPieces);
    const float piece = seconds * std::min(1 / static_cast<float>(pieces), turnPerPiece / turn);
    Vec3 after = before;
    for (int i = 0; i < pieces; ++i) after = midpointStep(inertia, after, piece);

    after *= std::sqrt(before.dot(momentum) / after.dot(inertia * after));
    return after.allFinite() ? body.pose.rotation * after : omega;
}

void keepEnergyOfSpin(Body& body, const Quat& before) {
    const auto energyAt = [&](const Quat& rotation) {
        const Vec3d spin = (rotation.conjugate() * body.omega).cast<double>();
        return spin.dot(body.inertiaOverMass * spin);
    };
    const double ratio = energyAt(before) / energyAt(body.pose.rotation);
    if (ratio > 0 && body.inertiaOverMass.diagonal().minCoeff() > 0) {
        body.omega =
            clampedLength(body.omega * static_cast<float>(std::sqrt(std::min(ratio, 1e6))), greatestSpin);
    }
}

}  // namespace nwphx
