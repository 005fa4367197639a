#include "collision/convex/small_hulls.hpp"

#include "collision/convex/build_manifold.hpp"
#include "collision/convex/lane_clipping.hpp"
#include "collision/convex/sat.hpp"

namespace nwphx {
namespace {

/// Clips the faces that two hulls turn toward each other, in A's frame.
class HullClipper {
public:
    HullClipper(const Hull& a, const Hull& b, const Mat3& rotation, const Vec3& translation,
                const PolytopeAxis& axis, const Tolerances& tolerances, float margin)
        : a_(a),
          b_(b),
          rotation_(rotation),
          translation_(translation),
          up_(axis.normal),
          upInB_(rotation.transpose() * axis.normal),
          margin_(margin),
          tolerance_(static_cast<float>(tuning::clipNoiseFactor * tolerances.noise)),
          weld_(tolerances.weld),
          faceOfA_(faceOf(a, axis.ofA, -up_)),
          faceOfB_(faceOf(b, axis.ofB, upInB_)) {}

    /// False for a face that has too many corners, or is seen nearly edge on.
    bool clipBestFaces(ClippedPoints& points) {
        if (std::max(faceOfA_.count, faceOfB_.count) > LanePolygon::maxCorners ||
            !(std::min(-faceOfA_.normal.dot(up_), faceOfB_.normal.dot(upInB_)) >
              tuning::featureMinFacingCosine))
            return false;
        ofA_.setFace(a_, faceOfA_);
        ofB_.setFace(b_, faceOfB_, rotation_, translation_);
        clip(ofA_, ofB_, points);
        return true;
    }

    void clipFurtherFaces(ClippedPoints& points) const {
        LanePolygon further;
        const auto include = [&](const LanePolygon& ofA, const LanePolygon& ofB) {
            ClippedPoints more;
            clip(ofA, ofB, more);
            includePoints(more, weld_, points);
        };
        forEachFurtherFace(a_, faceOfA_, -up_, ofB_.normal, ofB_.offset + margin_,
                           [&](const Hull::Face& face) {
                               further.setFace(a_, face);
                               include(further, ofB_);
                           });
        if (b_.isBox) return;
        forEachFurtherFace(b_, faceOfB_, upInB_, rotation_.transpose() * ofA_.normal,
                           ofA_.offset + margin_ - ofA_.normal.dot(translation_),
                           [&](const Hull::Face& face) {
                               further.setFace(b_, face, rotation_, translation_);
                               include(ofA_, further);
                           });
    }

private:
    static const Hull::Face& faceOf(const Hull& hull, const PolytopeSide& side, const Vec3& direction) {
        return side.face != nullptr ? *side.face : bestFaceAt(hull, *side.vertex, direction);
    }

    void clip(const LanePolygon& ofA, const LanePolygon& ofB, ClippedPoints& points) const {
        addClippedEdges(ofA, LanePrism(ofB, up_, tolerance_), margin_, points);
        const Overhang overhang{ofA, up_, margin_, tolerance_};
        for (std::size_t group = 0; group < ofB.groups(); ++group)
            overhang.addPointsOver(ofB.corners[group], ofB.lanesOf(group), ofB.lanesOf(group), points);
    }

    const Hull& a_;
    const Hull& b_;
    const Mat3& rotation_;
    const Vec3& translation_;
    Vec3 up_;
    Vec3 upInB_;
    float margin_;
    float tolerance_;
    double weld_;
    const Hull::Face& faceOfA_;
    const Hull::Face& faceOfB_;
    LanePolygon ofA_;
    LanePolygon ofB_;
};

}  // namespace

SmallHullsOutcome collideSmallHulls(const Hull& a, const Hull& b, const Pose& poseOfB,
                                    const ContactReach& reach, Manifold& manifold, float& clearance) {
    const float margin = reach.margin;
    const Vec3& translation = poseOfB.position;
    const float size = std::min(a.innerRadius, b.innerRadius);
    if (!polytopeOf(a).isSmall() || !polytopeOf(b).isSmall() ||
        !(translation.lpNorm<1>() < tuning::maxFloatDistance * size))
        return SmallHullsOutcome::Unsuited;

    const Mat3 rotation = renormalised(poseOfB.rotation).toRotationMatrix();
    const Tolerances tolerances(size, translation.lpNorm<1>() + 2 * (a.outerRadius + b.outerRadius));
    PolytopeAxis axis;
    const bool near = a.isBox && b.isBox ? findBoxAxis(a, b, rotation, translation, tolerances, margin, axis)
                                         : findPolytopeAxis(polytopeOf(a), polytopeOf(b), rotation,
                                                            translation, tolerances, margin, axis);
    if (!near || axis.separation > reach.along(axis.normal)) {
        clearance = axis.separation;
        return SmallHullsOutcome::Apart;
    }

    HullClipper clipper(a, b, rotation, translation, axis, tolerances, margin);
    ClippedPoints points;
    if (!clipper.clipBestFaces(points)) return SmallHullsOutcome::Unsuited;
    if (!hasPointWithin(points,
                        axis.separation + tuning::satAcceptTieFactor * tolerances.tie(axis.separation)))
        return axis.separation > 0 ? SmallHullsOutcome::Beside : SmallHullsOutcome::Unsuited;
    if (axis.separation <= 0.5F * margin) clipper.clipFurtherFaces(points);
    for (ManifoldPoint& point : points) point.separation = std::max(point.separation, axis.separation);
    finishManifold(points, axis.normal, tolerances, manifold);
    return SmallHullsOutcome::Near;
}

}  // namespace nwphx
