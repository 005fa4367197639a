#include "collision/convex/round_supports.hpp"

#include "collision/tuning.hpp"

namespace nwphx {

void CapsuleSupport::findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const {
    const bool lying = square(half_.dot(direction)) < tuning::capsuleSideSquaredCosine * half_.squaredNorm();
    if (!lying) return feature.setPoint(point);
    const Vec3d middle = centre + convexRadius * direction;
    feature.setLine(middle - half_, middle + half_, convexRadius);
}

FrustumSupport::FrustumSupport(double baseRadius, double topRadius, double halfHeight,
                               const Placement& placement)
    : placement_(placement), baseRadius_(baseRadius), topRadius_(topRadius), halfHeight_(halfHeight) {
    centre = placement.origin();
    innerRadius = std::min(baseRadius, halfHeight);
    magnitude = centre.lpNorm<1>() + baseRadius + halfHeight;
}

FrustumSupport::Bearing FrustumSupport::bearingOf(const Vec3d& direction) const {
    const Vec3d local = placement_.unrotate(direction);
    const double across = std::sqrt(square(local.x()) + square(local.z()));
    if (!(across > 0)) return {local.y(), 0, placement_.axis(0)};
    return {local.y(), across, placement_.rotate(Vec3d(local.x(), 0, local.z()) * (1 / across))};
}

bool FrustumSupport::topIsFarther(const Bearing& bearing) const {
    return 2 * halfHeight_ * bearing.along > (baseRadius_ - topRadius_) * bearing.across;
}

Vec3d FrustumSupport::capEdgePoint(bool top, const Vec3d& radial) const {
    return centre + (top ? halfHeight_ : -halfHeight_) * placement_.axis(1) +
           (top ? topRadius_ : baseRadius_) * radial;
}

Vec3d FrustumSupport::support(const Vec3d& direction) const {
    const Bearing bearing = bearingOf(direction);
    return capEdgePoint(topIsFarther(bearing), bearing.radial);
}

void FrustumSupport::setCap(bool top, const Bearing& bearing, SupportFeature& feature) const {
    // On a nearly flat cap the lowest point jumps about with any jitter, so fixed points stand in for it.
    const bool flat = bearing.across < tuning::flatCapSine;
    const Vec3d normal = (top ? 1.0 : -1.0) * placement_.axis(1);
    feature.start(SupportFeature::Kind::Disc, top ? topRadius_ : baseRadius_);
    feature.centre = centre + halfHeight_ * normal;
    feature.plane = {normal, normal.dot(feature.centre)};
    if (flat) feature.shortfall = feature.radius * tuning::flatCapSine;

    const Vec3d first = feature.radius * (flat ? placement_.axis(0) : bearing.radial);
    const Vec3d second = normal.cross(first);
    for (const Vec3d& spoke : {first, second, Vec3d(-first), Vec3d(-second)}) {
        feature.corners.push_back(feature.centre + spoke);
    }
}

void FrustumSupport::findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const {
    const Bearing bearing = bearingOf(direction);
    const bool top = topIsFarther(bearing);
    const double taper = baseRadius_ - topRadius_;
    const double slant = std::sqrt(square(taper) + square(2 * halfHeight_));
    const double sideFacing = 2 * halfHeight_ * bearing.across + taper * bearing.along;
    const double capFacing = slant * (top ? bearing.along : -bearing.along);
    const bool atTip = top && topRadius_ == 0;

    if (!atTip && capFacing > sideFacing) return setCap(top, bearing, feature);
    if (atTip && bearing.across < tuning::coneTipSine) return feature.setPoint(point);
    feature.setLine(capEdgePoint(false, bearing.radial), capEdgePoint(true, bearing.radial),
                    topRadius_ + tuning::coneSideRadiusRatio * taper);
}

EllipsoidSupport::EllipsoidSupport(const Ellipsoid& ellipsoid, const Placement& placement)
    : placement_(placement), semiAxes_(ellipsoid.semiAxes.cast<double>()) {
    centre = placement.origin();
    innerRadius = semiAxes_.minCoeff();
    magnitude = centre.lpNorm<1>() + semiAxes_.maxCoeff();
    strictlyConvex = true;
}

Vec3d EllipsoidSupport::support(const Vec3d& direction) const {
    const Vec3d onUnitSphere = semiAxes_.cwiseProduct(placement_.unrotate(direction)).normalized();
    return placement_.transform(semiAxes_.cwiseProduct(onUnitSphere));
}

void EllipsoidSupport::findFeature(const Vec3d& direction, const Vec3d& /*point*/,
                                   SupportFeature& feature) const {
    feature.setPoint(support(direction));
}

namespace {

/// The multiple of `half`, from -1 to 1, that is nearest `offset`.
double nearestAlong(const Vec3d& half, const Vec3d& offset) {
    const double squaredLength = half.squaredNorm();
    return squaredLength > 0 ? std::clamp(half.dot(offset) / squaredLength, -1.0, 1.0) : 0;
}

/// A normal for cores that intersect, and so give none: at right angles to both.
Vec3d acrossBoth(const Vec3d& first, const Vec3d& second) {
    const Vec3d across = first.cross(second);
    if (across.squaredNorm() >
        tuning::capsuleParallelSquaredSine * first.squaredNorm() * second.squaredNorm())
        return across.normalized();
    const Vec3d& longer = first.squaredNorm() > second.squaredNorm() ? first : second;
    return longer.squaredNorm() > 0 ? acrossAxis(longer) : Vec3d::UnitY();
}

}  // namespace

// Starts from the closest points of the two lines, and clamps to each segment in turn.
NearestPair nearestBetween(const Segment& a, const Segment& b) {
    const Vec3d toB = b.centre - a.centre;
    const double onLine = nearestAlong(a.half.cross(b.half), toB.cross(b.half));
    const Vec3d onB = b.centre + nearestAlong(b.half, onLine * a.half - toB) * b.half;
    return {a.centre + nearestAlong(a.half, onB - a.centre) * a.half, onB};
}

ContactAxis axisBetweenCapsules(const CapsuleSupport& a, const CapsuleSupport& b) {
    const auto [onA, onB] = nearestBetween(a.core(), b.core());
    const double distance = (onA - onB).norm();
    const bool apart = distance > tuning::capsuleCoincidentRatio * (a.magnitude + b.magnitude);
    const Vec3d normal =
        apart ? Vec3d((onA - onB) * (1 / distance)) : acrossBoth(a.core().half, b.core().half);
    return ContactAxis{normal, distance, onA}.inflated(a, b);
}

}  // namespace nwphx
