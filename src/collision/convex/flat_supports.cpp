#include "collision/convex/flat_supports.hpp"

#include <cassert>

#include "collision/convex/simplex.hpp"
#include "collision/tuning.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// A polygon that is seen nearly edge on has no useful height. This leaves its leading edge instead.
void keepEdgeIfSteep(const Vec3d& direction, SupportFeature& feature) {
    assert(feature.corners.size() >= 3);
    if (feature.plane.normal.dot(direction) > tuning::featureMinFacingCosine) return;

    const std::size_t count = feature.corners.size();
    std::size_t lead = 0;
    for (std::size_t i = 1; i < count; ++i) {
        if (direction.dot(feature.corners[i] - feature.corners[lead]) > 0) lead = i;
    }
    const Vec3d tip = feature.corners[lead];
    const Vec3d next = feature.corners[(lead + 1) % count];
    const Vec3d previous = feature.corners[(lead + count - 1) % count];
    const auto slope = [&](const Vec3d& end) { return direction.dot((tip - end).normalized()); };
    feature.setLine(tip, slope(next) < slope(previous) ? next : previous, 0);
}

/// In double: a float's error in height would tilt the normal on a round partner by its square root.
std::uint32_t exactSupportVertex(const Hull& hull, const Vec3d& direction) {
    std::uint32_t farthest = 0;
    double maxAlong = -infinity;
    for (std::uint32_t i = 0; i < hull.vertices.size(); ++i) {
        const double along = direction.dot(hull.vertices[i].cast<double>());
        farthest = along > maxAlong ? i : farthest;
        maxAlong = std::max(maxAlong, along);
    }
    return farthest;
}

const Hull::Face& highestFace(const Hull& hull, const Vec3d& point) {
    return hull.faces[hull.highestFace(point.cast<float>()).index];
}

}  // namespace

Vec3d HullSupport::support(const Vec3d& direction) const {
    const Vec3d local = placement_.unrotate(direction);
    lastSupport_ = hull_.vertices.size() <= tuning::hullMaxScannedVertices
                       ? exactSupportVertex(hull_, local)
                       : hull_.supportVertex(local.cast<float>(), lastSupport_);
    return placement_.transform(hull_.vertices[lastSupport_].cast<double>());
}

FacePlane HullSupport::planeOf(const Hull::Face& face) const {
    const Vec3d normal = placement_.rotate(face.normal.cast<double>());
    return {normal, face.offset + normal.dot(placement_.origin())};
}

FacePlane HullSupport::faceToward(const Vec3d& point) const {
    return planeOf(highestFace(hull_, placement_.untransform(point)));
}

// Above the face, the foot of `lowest` must lie in the hull. Below it, the face must be the nearest way out
// for that point, since no shorter move that leaves the point inside can separate the shapes.
bool HullSupport::isBestAxis(const FacePlane& face, const SupportShape& other, const Vec3d& lowest) const {
    const double height = face.heightOf(lowest);
    const Vec3d foot = lowest - std::max(height, 0.0) * face.normal;
    const float highest = hull_.highestFace(placement_.untransform(foot).cast<float>()).height;
    return highest <= std::min(height, 0.0) + Tolerances(*this, other).noise;
}

void HullSupport::findFeature(const Vec3d& direction, const Vec3d& point, SupportFeature& feature) const {
    // From a little way off the surface, the highest face is the best facing of those that hold the point.
    const Vec3d above = point + (tuning::featureProbeSizeRatio * innerRadius +
                                 tuning::featureProbeMagnitudeRatio * magnitude) *
                                    direction;
    setFace(highestFace(hull_, placement_.untransform(above)), direction, feature);
}

void HullSupport::findFeature(const Vec3d& direction, const PolytopeSide& side,
                              SupportFeature& feature) const {
    if (side.face != nullptr) return setFace(*side.face, direction, feature);
    assert(side.vertex != nullptr);
    findFeature(direction, placement_.transform(side.vertex->cast<double>()), feature);
}

bool HullSupport::findNextFace(const Vec3d& direction, const SupportFeature& best, const FacePlane& plane,
                               double margin, std::size_t& cursor, SupportFeature& feature) const {
    if (hull_.faces.size() <= tuning::facesOfBox) return false;
    const Vec3 facing = placement_.unrotate(direction).cast<float>();
    while (cursor < hull_.faces.size()) {
        const Hull::Face& face = hull_.faces[cursor++];
        if (!(face.normal.dot(facing) > tuning::bearingCosine) || planeOf(face).normal == best.plane.normal)
            continue;
        const Vec3d up = placement_.unrotate(plane.normal);
        const double limit = margin - plane.heightOf(placement_.origin());
        const auto isLow = [&](std::uint32_t corner) {
            return up.dot(hull_.vertices[corner].cast<double>()) <= limit;
        };
        if (std::ranges::none_of(hull_.cornersOf(face), isLow)) continue;
        setFace(face, direction, feature);
        return true;
    }
    return false;
}

void HullSupport::setFace(const Hull::Face& face, const Vec3d& direction, SupportFeature& feature) const {
    feature.start(SupportFeature::Kind::Polygon, 0);
    feature.plane = planeOf(face);

    const std::span<const std::uint32_t> corners = hull_.cornersOf(face);
    const bool thinned = corners.size() > SupportFeature::maxCorners;
    for (std::size_t i = 0; i < std::min(corners.size(), SupportFeature::maxCorners); ++i) {
        const std::uint32_t corner = corners[thinned ? i * corners.size() / SupportFeature::maxCorners : i];
        feature.corners.push_back(placement_.transform(hull_.vertices[corner].cast<double>()));
    }
    keepEdgeIfSteep(direction, feature);
}

Vec3d HullSupport::nearestOnOutline(const Vec3d& point) const {
    const Vec3d local = placement_.untransform(point);
    const std::span<const std::uint32_t> corners = hull_.cornersOf(highestFace(hull_, local));
    Vec3d from = hull_.vertices[corners.back()].cast<double>() - local;
    Vec3d nearest = from;
    for (const std::uint32_t corner : corners) {
        const Vec3d to = hull_.vertices[corner].cast<double>() - local;
        const Vec3d onEdge = nearestOnSegment(from, to).point;
        if (onEdge.squaredNorm() < nearest.squaredNorm()) nearest = onEdge;
        from = to;
    }
    return point + placement_.rotate(nearest);
}

TriangleSupport::TriangleSupport(const std::array<Vec3, 3>& corners, const Vec3d& target)
    : corners_{corners[0].cast<double>(), corners[1].cast<double>(), corners[2].cast<double>()},
      normal_((corners_[1] - corners_[0]).cross(corners_[2] - corners_[0])) {
    const double doubleArea = normal_.norm();
    if (doubleArea > 0) normal_ *= 1 / doubleArea;
    centre =
        target + nearestOnTriangle(corners_[0] - target, corners_[1] - target, corners_[2] - target).point;
    innerRadius = infinity;
    magnitude =
        corners[0].cwiseAbs().cwiseMax(corners[1].cwiseAbs()).cwiseMax(corners[2].cwiseAbs()).maxCoeff();
}

Polytope TriangleSupport::polytope(const std::array<Vec3, 3>& corners,
                                   std::array<Hull::Face, 2>& faces) const {
    static constexpr std::array<Hull::Edge, 3> edges{{{{0, 1}, {0, 1}}, {{1, 2}, {0, 1}}, {{2, 0}, {0, 1}}}};
    const auto offset = static_cast<float>(normal_.dot(centre));
    faces = {{{normal_.cast<float>(), offset, 0, 0}, {-normal_.cast<float>(), -offset, 0, 0}}};
    return {corners, faces, edges};
}

Vec3d TriangleSupport::support(const Vec3d& direction) const {
    const double first = corners_[0].dot(direction);
    const double second = corners_[1].dot(direction);
    const std::size_t better = second > first ? 1 : 0;
    return corners_[corners_[2].dot(direction) > std::max(first, second) ? 2 : better];
}

FacePlane TriangleSupport::sideFacing(const Vec3d& direction) const {
    const Vec3d normal = normal_.dot(direction) < 0 ? Vec3d(-normal_) : normal_;
    return {normal, normal.dot(corners_[0])};
}

FacePlane TriangleSupport::faceToward(const Vec3d& point) const {
    if (hasArea()) return sideFacing(point - corners_[0]);
    return {Vec3d::UnitY(), support(Vec3d::UnitY()).y()};
}

bool TriangleSupport::covers(const Vec3d& point, double inset) const {
    const auto within = [&](const Vec3d& from, const Vec3d& to) {
        const Vec3d edge = to - from;
        const double inward = normal_.cross(edge).dot(point - from);
        return inward > 0 && square(inward) >= square(inset) * edge.squaredNorm();
    };
    return within(corners_[0], corners_[1]) && within(corners_[1], corners_[2]) &&
           within(corners_[2], corners_[0]);
}

// Where the cores overlap, the other holds the segment from `lowest` to its centre, which pierces the plane.
// If no shorter move takes that segment clear of the triangle, none clears the whole shape.
bool TriangleSupport::isBestAxis(const FacePlane& face, const SupportShape& other,
                                 const Vec3d& lowest) const {
    const double depth = -face.heightOf(lowest);
    if (depth <= 0) return covers(lowest, 0);
    const Vec3d segment = other.centre - lowest;
    const double rise = face.normal.dot(segment);
    if (rise < 2 * depth) return false;
    const double fraction = depth / rise;
    return covers(lowest + fraction * segment, fraction * segment.norm());
}

void TriangleSupport::findFeature(const Vec3d& direction, const Vec3d& /*point*/,
                                  SupportFeature& feature) const {
    feature.start(SupportFeature::Kind::Polygon, 0);
    feature.plane = sideFacing(direction);
    const bool front = feature.plane.normal.dot(normal_) > 0;
    feature.corners.push_back(corners_[0]);
    feature.corners.push_back(corners_[front ? 1 : 2]);
    feature.corners.push_back(corners_[front ? 2 : 1]);
    keepEdgeIfSteep(direction, feature);
}

}  // namespace nwphx
