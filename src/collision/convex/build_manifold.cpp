#include "collision/convex/build_manifold.hpp"

#include "collision/bearing_points.hpp"
#include "collision/manifold_reduction.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// Adds the axis's witness point, unless another is as deep to within `tolerance`.
void includeDeepest(const ContactAxis& axis, double tolerance, ClippedPoints& points) {
    if (hasPointWithin(points, axis.separation + tolerance)) return;
    points.push_back({axis.pointOnA.cast<float>(), static_cast<float>(axis.separation)});
}

/// A hull of many faces tips from one on to the next within a step, and on uneven ground rests on several.
/// This adds the points of those beside the best. `clip(face, points)` finds them.
template <class Clip>
void includeFurtherFaces(const SupportShape& shape, const SupportFeature& best, const Vec3d& direction,
                         const FacePlane& plane, double margin, double weld, const Clip& clip,
                         ClippedPoints& points) {
    if (best.kind != SupportFeature::Kind::Polygon) return;
    SupportFeature face;
    for (std::size_t cursor = 0; shape.findNextFace(direction, best, plane, margin, cursor, face);) {
        ClippedPoints more;
        clip(face, more);
        includePoints(more, weld, points);
    }
}

/// The further faces of each shape, against the other's feature.
void clipFurtherFaces(const SupportShape& a, const SupportFeature& ofA, const SupportShape& b,
                      const SupportFeature& ofB, const Vec3d& normal, const ClipLimits& limits, double weld,
                      ClippedPoints& points) {
    if (limits.minSeparation > 0.5 * limits.margin) return;
    const auto planeOf = [](const SupportFeature& feature, const Vec3d& outward) {
        if (feature.hasArea()) return feature.plane;
        return FacePlane{outward,
                         std::max(outward.dot(feature.corners[0]), outward.dot(feature.corners.back()))};
    };
    const auto clipOfA = [&](const SupportFeature& face, ClippedPoints& more) {
        clipFeatures(face, ofB, normal, limits, more);
    };
    const auto clipOfB = [&](const SupportFeature& face, ClippedPoints& more) {
        clipFeatures(ofA, face, normal, limits, more);
    };
    includeFurtherFaces(a, ofA, -normal, planeOf(ofB, normal), limits.margin, weld, clipOfA, points);
    includeFurtherFaces(b, ofB, normal, planeOf(ofA, -normal), limits.margin, weld, clipOfB, points);
}

/// The features that two shapes turn toward each other.
class FacingFeatures {
public:
    FacingFeatures(const SupportShape& a, const SupportShape& b, const ContactAxis& axis)
        : a_(a), b_(b), tolerances_(a, b), axis_(axis) {
        a.findFeature(-axis.normal, axis.pointOnA, ofA_);
        b.findFeature(axis.normal, axis.pointOnB(), ofB_);
    }

    [[nodiscard]] const ContactAxis& axis() const { return axis_; }

    void preferFaces() {
        const Vec3d found = axis_.normal;
        if (!takeFace(ofB_, a_, 1) && !takeFace(ofA_, b_, -1)) return;
        const bool turned = found.dot(axis_.normal) < tuning::featureReuseCosine;
        if (a_.strictlyConvex) axis_.pointOnA = a_.farthest(-axis_.normal);
        if (b_.strictlyConvex) axis_.pointOnA = b_.farthest(axis_.normal) + axis_.separation * axis_.normal;
        if (turned || ofA_.kind != SupportFeature::Kind::Polygon)
            a_.findFeature(-axis_.normal, axis_.pointOnA, ofA_);
        if (turned || ofB_.kind != SupportFeature::Kind::Polygon)
            b_.findFeature(axis_.normal, axis_.pointOnB(), ofB_);
    }

    void build(double margin, Manifold& manifold) const {
        if (ofA_.kind == SupportFeature::Kind::Point || ofB_.kind == SupportFeature::Kind::Point) {
            return setSinglePoint(axis_, manifold);
        }
        ClippedPoints points;
        const ClipLimits limits{axis_.separation, margin, clipTolerance()};
        clipFeatures(ofA_, ofB_, axis_.normal, limits, points);
        clipFurtherFaces(a_, ofA_, b_, ofB_, axis_.normal, limits, tolerances_.weld, points);
        includeDeepest(axis_, tie() + ofA_.shortfall + ofB_.shortfall, points);
        finishManifold(points, axis_.normal.cast<float>(), tolerances_, manifold);
    }

private:
    [[nodiscard]] double tie() const { return tolerances_.tie(axis_.separation); }

    /// A round side that lies along an edge is in contact a little way to either side of its lowest line.
    [[nodiscard]] double clipTolerance() const {
        const auto curve = [](const SupportFeature& f) {
            return f.kind == SupportFeature::Kind::Line ? f.radius : 0;
        };
        return tuning::clipNoiseFactor * tolerances_.noise +
               tuning::clipRoundSideRatio * std::min(curve(ofA_) + curve(ofB_), tolerances_.size);
    }

    /// `sign` turns the feature's normal into one from B toward A.
    bool takeFace(const SupportFeature& feature, const SupportShape& other, double sign) {
        if (!feature.hasArea()) return false;
        const double separation = feature.plane.heightOf(other.farthest(-feature.plane.normal));
        if (separation < axis_.separation - tie()) return false;
        axis_.normal = sign * feature.plane.normal;
        axis_.separation = separation;
        return true;
    }

    const SupportShape& a_;
    const SupportShape& b_;
    Tolerances tolerances_;
    ContactAxis axis_;
    SupportFeature ofA_;
    SupportFeature ofB_;
};

}  // namespace

void includePoints(const ClippedPoints& more, double weld, ClippedPoints& points) {
    const auto squaredWeld = static_cast<float>(square(weld));
    for (const ManifoldPoint& point : more) {
        const auto isSame = [&](const ManifoldPoint& other) {
            return (other.position - point.position).squaredNorm() <= squaredWeld;
        };
        if (std::any_of(points.begin(), points.end(), isSame)) continue;
        if (!points.full()) points.push_back(point);
        if (!points.full()) continue;
        *std::ranges::max_element(points, {}, &ManifoldPoint::separation) = points.back();
        points.pop_back();
    }
}

void finishManifold(ClippedPoints& points, const Vec3& normal, const Tolerances& tolerances,
                    Manifold& manifold) {
    manifold.normal = normal;
    reduceManifold({points.begin(), points.end()}, static_cast<float>(tolerances.weld), manifold);
    addBearingPoints({points.begin(), points.end()}, static_cast<float>(tolerances.size),
                     static_cast<float>(tolerances.noise), manifold);
}

void buildManifold(const SupportShape& a, const SupportShape& b, const ContactAxis& axis, double margin,
                   Manifold& manifold) {
    if (a.strictlyConvex || b.strictlyConvex) return setSinglePoint(axis, manifold);
    FacingFeatures(a, b, axis).build(margin, manifold);
}

bool buildManifoldNear(const SupportShape& a, const SupportShape& b, const ContactAxis& axis, double margin,
                       Manifold& manifold) {
    if (!(axis.separation <= margin)) return false;
    FacingFeatures features(a, b, axis);
    features.preferFaces();
    if (!(features.axis().separation <= margin)) return false;
    features.build(margin, manifold);
    return true;
}

bool buildManifoldIfClose(const SupportShape& a, const SupportFeature& ofA, const SupportShape& b,
                          const SupportFeature& ofB, const Vec3d& normal, double separation, double margin,
                          Manifold& manifold) {
    const Tolerances tolerances(a, b);
    const ClipLimits limits{separation, margin, tuning::clipNoiseFactor * tolerances.noise};
    ClippedPoints points;
    clipFeatures(ofA, ofB, normal, limits, points);
    if (!hasPointWithin(points, separation + tuning::satAcceptTieFactor * tolerances.tie(separation)))
        return false;
    clipFurtherFaces(a, ofA, b, ofB, normal, limits, tolerances.weld, points);
    finishManifold(points, normal.cast<float>(), tolerances, manifold);
    return true;
}

bool buildManifoldOnFace(const SupportShape& a, const SupportShape* b, const FacePlane& plane, double margin,
                         Manifold& manifold) {
    const Vec3d lowest = a.farthest(-plane.normal);
    const ContactAxis axis{plane.normal, plane.heightOf(lowest), lowest};
    if (!(axis.separation <= margin)) return false;

    const Tolerances tolerances(a, b != nullptr ? *b : a);
    SupportFeature ofA;
    a.findFeature(-plane.normal, lowest, ofA);
    ClippedPoints points;
    if (b != nullptr) {
        SupportFeature ofB;
        b->findFeature(plane.normal, b->centre, ofB);
        const ClipLimits limits{axis.separation, margin, tuning::clipNoiseFactor * tolerances.noise};
        clipFeatures(ofA, ofB, plane.normal, limits, points);
        clipFurtherFaces(a, ofA, *b, ofB, plane.normal, limits, tolerances.weld, points);
    } else {
        const auto clip = [&](const SupportFeature& feature, ClippedPoints& low) {
            for (const Vec3d& corner : feature.corners) {
                const double height = plane.heightOf(corner);
                if (height <= margin) low.push_back({corner.cast<float>(), static_cast<float>(height)});
            }
        };
        clip(ofA, points);
        includeFurtherFaces(a, ofA, -plane.normal, plane, margin, tolerances.weld, clip, points);
        includeDeepest(axis, tolerances.noise + ofA.shortfall, points);
    }
    finishManifold(points, plane.normal.cast<float>(), tolerances, manifold);
    return !points.empty();
}

}  // namespace nwphx
