#include "collision/convex/cylinders.hpp"

#include "collision/tuning.hpp"

namespace nwphx {
namespace {

Segment axisOf(const PlacedCylinder& cylinder) {
    return {cylinder.centre, cylinder.halfHeight * cylinder.axis};
}

Vec3d radialPart(const PlacedCylinder& cylinder, const Vec3d& vector) {
    return vector - cylinder.axis.dot(vector) * cylinder.axis;
}

/// From the centre to the farthest point along a unit vector.
double extentAlong(const PlacedCylinder& cylinder, const Vec3d& direction) {
    return cylinder.halfHeight * std::abs(cylinder.axis.dot(direction)) +
           cylinder.radius * cylinder.axis.cross(direction).norm();
}

/// A cap, or the circle of its rim.
struct Cap {
    Vec3d centre;
    Vec3d normal;  ///< outward
    double radius;
};

Cap capFacing(const PlacedCylinder& cylinder, const Vec3d& direction) {
    const Vec3d normal = std::copysign(1.0, cylinder.axis.dot(direction)) * cylinder.axis;
    return {cylinder.centre + cylinder.halfHeight * normal, normal, cylinder.radius};
}

/// Two points of a rim near which it may touch another: where it enters the sphere that has the other for
/// its equator. They are given as radial directions.
std::optional<std::array<Vec3d, 2>> likelyCrossings(const Cap& rim, const Cap& other) {
    const Vec3d offset = other.centre - rim.centre;
    const Vec3d aside = offset - rim.normal.dot(offset) * rim.normal;
    const double distance = aside.norm();
    if (!(distance > 0)) return std::nullopt;
    const double cosine = std::clamp(
        (offset.squaredNorm() + square(rim.radius) - square(other.radius)) / (2 * rim.radius * distance),
        -1.0, 1.0);
    const Vec3d toward = aside * (1 / distance);
    const Vec3d across = std::sqrt(1 - square(cosine)) * rim.normal.cross(toward);
    return {{cosine * toward + across, cosine * toward - across}};
}

/// Tries each kind of contact in turn: on a cap, on a side, and between two rims. An axis is proved by a
/// pair of points that are as far apart along it as the shapes are.
class CylinderPair {
public:
    CylinderPair(const PlacedCylinder& a, const PlacedCylinder& b, const Tolerances& tolerances,
                 double margin)
        : a_(a), b_(b), tolerances_(tolerances), margin_(margin) {}

    std::optional<ContactAxis> findAxis() {
        const ContactAxis ofB = capAxis(b_, a_);
        const ContactAxis ofA = capAxis(a_, b_);
        best_ = std::max(ofA.separation, ofB.separation);
        if (best_ > margin_) return ofB.separation == best_ ? ofB : ofA.swapped();
        if (std::optional axis = proveCap(b_, a_, ofB)) return axis;
        if (std::optional axis = proveCap(a_, b_, ofA)) return axis->swapped();

        const NearestPair fromA = nearestBetween(b_, axisOf(a_));
        if (std::optional axis = sideAxis(a_, fromA)) return axis;
        const NearestPair fromB = nearestBetween(a_, axisOf(b_));
        if (std::optional axis = sideAxis(b_, fromB)) return axis->swapped();
        return rimAxis(capFacing(a_, fromA.onSecond - a_.centre), capFacing(b_, fromB.onSecond - b_.centre));
    }

private:
    /// From a cap of `flat` to `other`, as yet without its point.
    static ContactAxis capAxis(const PlacedCylinder& flat, const PlacedCylinder& other) {
        const Cap cap = capFacing(flat, other.centre - flat.centre);
        return {cap.normal, cap.normal.dot(other.centre - cap.centre) - extentAlong(other, cap.normal),
                other.centre};
    }

    /// Deeper than this, EPA must find the way out.
    [[nodiscard]] bool isBest(double separation) const {
        return separation >= best_ - tolerances_.noise &&
               separation > -tuning::cylinderMaxDepth * tolerances_.size;
    }

    /// The point is the lowest of the other's rim. Where two caps lie flat on each other, any over the cap
    /// serves as well.
    [[nodiscard]] std::optional<ContactAxis> proveCap(const PlacedCylinder& flat, const PlacedCylinder& other,
                                                      ContactAxis axis) const {
        if (!isBest(axis.separation)) return std::nullopt;
        const Cap cap = capFacing(other, -axis.normal);
        const Vec3d down = radialPart(other, -axis.normal);
        const double sine = down.norm();
        axis.pointOnA = cap.centre + (2 * sine * cap.radius > tolerances_.noise
                                          ? Vec3d(down * (cap.radius / sine))
                                          : radialPart(other, flat.centre - cap.centre) *
                                                (cap.radius / (cap.radius + flat.radius)));
        const double reach = flat.radius + std::min(axis.separation, 0.0);
        if (!(radialPart(flat, axis.pointOnA - flat.centre).squaredNorm() <= square(reach)))
            return std::nullopt;
        return axis;
    }

    /// A cylinder lies in the capsule about its axis, and shares its side with that. `nearest` runs from the
    /// other shape to the axis.
    std::optional<ContactAxis> sideAxis(const PlacedCylinder& own, const NearestPair& nearest) {
        const Vec3d between = nearest.onSecond - nearest.onFirst;
        const double distance = between.norm();
        if (!(distance > tolerances_.noise)) return std::nullopt;
        const Vec3d normal = between * (1 / distance);
        const double separation = normal.dot(own.centre - nearest.onFirst) - extentAlong(own, normal);
        // In overlap the side must be the nearest way out for the other's point.
        const bool proved =
            distance - own.radius - separation <= tuning::cylinderConvergedStep * tolerances_.size &&
            isBest(separation) &&
            std::abs(own.axis.dot(nearest.onFirst - own.centre)) <=
                own.halfHeight + std::min(separation, 0.0) + tolerances_.noise;
        best_ = std::max(best_, separation);
        if (!proved && !(separation > margin_)) return std::nullopt;
        return ContactAxis{normal, separation, nearest.onSecond - own.radius * normal};
    }

    [[nodiscard]] std::optional<ContactAxis> rimAxis(const Cap& ofA, const Cap& ofB) const {
        std::optional<std::array<Vec3d, 2>> spokes = likelyCrossings(ofA, ofB);
        if (!spokes) return std::nullopt;
        const auto heightOverB = [&](const Vec3d& spoke) {
            return std::abs(ofB.normal.dot(ofA.centre + ofA.radius * spoke - ofB.centre));
        };
        if (heightOverB((*spokes)[1]) < heightOverB((*spokes)[0])) std::swap((*spokes)[0], (*spokes)[1]);
        for (const Vec3d& spoke : *spokes) {
            if (std::optional axis = rimAxisFrom(ofA, ofB, spoke)) return axis;
        }
        return std::nullopt;
    }

    // With w from the point on B's rim to that on A's, Newton's method seeks the two angles at which w is
    // square to both tangents. `u` and `v` are the radial directions.
    [[nodiscard]] std::optional<ContactAxis> rimAxisFrom(const Cap& ofA, const Cap& ofB, Vec3d u) const {
        constexpr double maxTurn = 0.5;
        Vec3d v = radialPart(b_, ofA.centre + ofA.radius * u - ofB.centre).normalized();
        double step = infinity;
        for (int iteration = 0; iteration < tuning::cylinderMaxIterations; ++iteration) {
            const Vec3d onA = ofA.centre + ofA.radius * u;
            const Vec3d w = onA - ofB.centre - ofB.radius * v;
            const Vec3d alongA = ofA.normal.cross(u);
            const Vec3d alongB = ofB.normal.cross(v);
            if (step < tuning::cylinderConvergedStep) return proveRims(alongA.cross(alongB), w, onA);

            const double cosine = alongA.dot(alongB);
            const double bendA = ofA.radius - w.dot(u);
            const double bendB = ofB.radius + w.dot(v);
            const double determinant = bendA * bendB - ofA.radius * ofB.radius * square(cosine);
            if (!(determinant > 0)) return std::nullopt;
            const double turnA = (ofB.radius * cosine * w.dot(alongB) - bendB * w.dot(alongA)) / determinant;
            const double turnB = (bendA * w.dot(alongB) - ofA.radius * cosine * w.dot(alongA)) / determinant;
            step = std::max(std::abs(turnA), std::abs(turnB));
            const double share = step > maxTurn ? maxTurn / step : 1;
            u = (u + share * turnA * alongA) * (1 / std::sqrt(1 + square(share * turnA)));
            v = (v + share * turnB * alongB) * (1 / std::sqrt(1 + square(share * turnB)));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<ContactAxis> proveRims(const Vec3d& across, const Vec3d& between,
                                                       const Vec3d& onA) const {
        const double sine = across.norm();
        if (!(sine > tuning::cylinderConvergedStep)) return std::nullopt;
        const Vec3d centres = a_.centre - b_.centre;
        const Vec3d normal = across * std::copysign(1 / sine, across.dot(centres));
        const double separation = normal.dot(centres) - extentAlong(a_, normal) - extentAlong(b_, normal);
        if (!(normal.dot(between) - separation <= tolerances_.convergence) || !isBest(separation))
            return std::nullopt;
        return ContactAxis{normal, separation, onA};
    }

    const PlacedCylinder& a_;
    const PlacedCylinder& b_;
    const Tolerances& tolerances_;
    double margin_;
    double best_ = -infinity;  ///< the largest separation of any axis so far
};

}  // namespace

// The squared distance is convex along the segment, so this is a bracketed search for the root of its slope.
NearestPair nearestBetween(const PlacedCylinder& cylinder, const Segment& segment) {
    const Vec3d offset = segment.centre - cylinder.centre;
    const double height = cylinder.axis.dot(offset);
    const double rise = cylinder.axis.dot(segment.half);
    const Vec3d aside = offset - height * cylinder.axis;
    const Vec3d run = segment.half - rise * cylinder.axis;
    const double asideSquared = aside.squaredNorm();
    const double asideOnRun = aside.dot(run);
    const double runSquared = run.squaredNorm();

    double t = runSquared > 0 ? std::clamp(-asideOnRun / runSquared, -1.0, 1.0) : 0;
    double low = -infinity;
    double high = infinity;
    for (int iteration = 0; iteration < tuning::cylinderMaxIterations; ++iteration) {
        const double y = height + t * rise;
        const double over = y - std::clamp(y, -cylinder.halfHeight, cylinder.halfHeight);
        double slope = over * rise;
        double curvature = over != 0 ? square(rise) : 0;
        const double outward = asideOnRun + t * runSquared;
        const double radiusSquared = asideSquared + t * (asideOnRun + outward);
        if (radiusSquared > square(cylinder.radius)) {
            const double within = cylinder.radius / std::sqrt(radiusSquared);
            slope += (1 - within) * outward;
            curvature += (1 - within) * runSquared + within * square(outward) / radiusSquared;
        }
        if (!(curvature > 0)) break;
        (slope > 0 ? high : low) = t;
        double next = std::clamp(t - slope / curvature, -1.0, 1.0);
        const bool converged = std::abs(next - t) < tuning::cylinderConvergedStep;
        if (!converged && !(next > low && next < high)) next = 0.5 * (low + high);
        t = next;
        if (converged) break;
    }

    const Vec3d radial = aside + t * run;
    const double radius = radial.norm();
    return {cylinder.centre +
                std::clamp(height + t * rise, -cylinder.halfHeight, cylinder.halfHeight) * cylinder.axis +
                (radius > cylinder.radius ? cylinder.radius / radius : 1) * radial,
            segment.centre + t * segment.half};
}

std::optional<ContactAxis> axisBetweenCylinders(const PlacedCylinder& a, const PlacedCylinder& b,
                                                const Tolerances& tolerances, double margin) {
    return CylinderPair(a, b, tolerances, margin).findAxis();
}

}  // namespace nwphx
