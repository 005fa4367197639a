#include "collision/patch.hpp"

#include "collision/clipping.hpp"
#include "collision/reduce_points.hpp"

namespace nwphx {
namespace {

bool reaches(const PatchPoints& points, double separation) {
    for (const ManifoldPoint& point : points) {
        if (point.separation <= separation) return true;
    }
    return false;
}

/// Adds the axis's own point, unless another is as deep to within `tolerance`.
void includeDeepest(const ContactAxis& axis, double tolerance, PatchPoints& points) {
    if (reaches(points, axis.separation + tolerance)) return;
    points.push_back({axis.pointOnA.cast<float>(), static_cast<float>(axis.separation)});
}

void finishPatch(const PatchPoints& points, const Vec3d& normal, const Tolerances& tolerances,
                 Manifold& manifold) {
    manifold.normal = normal.cast<float>();
    reducePoints({points.begin(), points.end()}, static_cast<float>(tolerances.merge), manifold);
}

/// The features that two solids turn toward each other.
class FacingFeatures {
public:
    FacingFeatures(const Solid& a, const Solid& b, const ContactAxis& axis)
        : a_(a), b_(b), tolerances_(a, b), axis_(axis) {
        a.findFeature(-axis.normal, axis.pointOnA, ofA_);
        b.findFeature(axis.normal, axis.pointOnB(), ofB_);
    }

    [[nodiscard]] const ContactAxis& axis() const { return axis_; }

    void preferFaces() {
        const Vec3d found = axis_.normal;
        if (!takeFace(ofB_, a_, 1) && !takeFace(ofA_, b_, -1)) return;
        const bool turned = found.dot(axis_.normal) < 0.999;
        if (a_.smooth) axis_.pointOnA = a_.farthest(-axis_.normal);
        if (b_.smooth) axis_.pointOnA = b_.farthest(axis_.normal) + axis_.separation * axis_.normal;
        if (turned || ofA_.kind != Feature::Kind::Polygon)
            a_.findFeature(-axis_.normal, axis_.pointOnA, ofA_);
        if (turned || ofB_.kind != Feature::Kind::Polygon)
            b_.findFeature(axis_.normal, axis_.pointOnB(), ofB_);
    }

    void build(double margin, Manifold& manifold) const {
        if (ofA_.kind == Feature::Kind::Point || ofB_.kind == Feature::Kind::Point) {
            return setSinglePoint(axis_, manifold);
        }
        PatchPoints points;
        clipFeatures(ofA_, ofB_, axis_.normal, {axis_.separation, margin, slack()}, points);
        includeDeepest(axis_, tie() + ofA_.shortfall + ofB_.shortfall, points);
        finishPatch(points, axis_.normal, tolerances_, manifold);
    }

private:
    [[nodiscard]] double tie() const { return tolerances_.tie(axis_.separation); }

    /// A round side that lies along an edge touches it a little way to either side of its lowest line.
    [[nodiscard]] double slack() const {
        const auto curve = [](const Feature& f) { return f.kind == Feature::Kind::Line ? f.radius : 0; };
        return 4 * tolerances_.noise + 1e-3 * std::min(curve(ofA_) + curve(ofB_), tolerances_.size);
    }

    /// `sign` turns the feature's normal into one from B toward A.
    bool takeFace(const Feature& feature, const Solid& other, double sign) {
        if (!feature.hasArea()) return false;
        const double separation = feature.plane.heightOf(other.farthest(-feature.plane.normal));
        if (separation < axis_.separation - tie()) return false;
        axis_.normal = sign * feature.plane.normal;
        axis_.separation = separation;
        return true;
    }

    const Solid& a_;
    const Solid& b_;
    Tolerances tolerances_;
    ContactAxis axis_;
    Feature ofA_;
    Feature ofB_;
};

}  // namespace

void buildPatch(const Solid& a, const Solid& b, const ContactAxis& axis, double margin, Manifold& manifold) {
    if (a.smooth || b.smooth) return setSinglePoint(axis, manifold);
    FacingFeatures(a, b, axis).build(margin, manifold);
}

bool buildPatchNear(const Solid& a, const Solid& b, const ContactAxis& axis, double margin,
                    Manifold& manifold) {
    if (!(axis.separation <= margin)) return false;
    FacingFeatures features(a, b, axis);
    features.preferFaces();
    if (!(features.axis().separation <= margin)) return false;
    features.build(margin, manifold);
    return true;
}

bool buildPatchIfMet(const Feature& ofA, const Feature& ofB, const Vec3d& normal, double separation,
                     const Tolerances& tolerances, double margin, Manifold& manifold) {
    PatchPoints points;
    clipFeatures(ofA, ofB, normal, {separation, margin, 4 * tolerances.noise}, points);
    if (!reaches(points, separation + 2 * tolerances.tie(separation))) return false;
    finishPatch(points, normal, tolerances, manifold);
    return true;
}

bool buildPatchOnFace(const Solid& a, const Solid* b, const FacePlane& plane, double margin,
                      Manifold& manifold) {
    const Vec3d lowest = a.farthest(-plane.normal);
    const ContactAxis axis{plane.normal, plane.heightOf(lowest), lowest};
    if (!(axis.separation <= margin)) return false;

    const Tolerances tolerances(a, b != nullptr ? *b : a);
    Feature ofA;
    a.findFeature(-plane.normal, lowest, ofA);
    PatchPoints points;
    if (b != nullptr) {
        Feature ofB;
        b->findFeature(plane.normal, b->centre, ofB);
        clipFeatures(ofA, ofB, plane.normal, {axis.separation, margin, 4 * tolerances.noise}, points);
    } else {
        for (const Vec3d& corner : ofA.corners) {
            const double height = plane.heightOf(corner);
            if (height <= margin) points.push_back({corner.cast<float>(), static_cast<float>(height)});
        }
        includeDeepest(axis, tolerances.noise + ofA.shortfall, points);
    }
    finishPatch(points, plane.normal, tolerances, manifold);
    return !points.empty();
}

}  // namespace nwphx
