#include "collision/collider.hpp"

#include <cassert>

#include "collision/midphase.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

/// Whether a point on a hull lies on a face that has this normal, at least `inset` from the other faces.
bool liesWellInsideFace(const Convex& convex, const Vec3& point, const Vec3& normal, float inset) {
    const auto* const hull = std::get_if<Hull>(&convex);
    if (hull == nullptr) return false;
    bool onFace = false;
    for (const Hull::Face& face : hull->faces) {
        if ((face.normal - normal).squaredNorm() < square(tuning::faceNormalTolerance)) {
            onFace = true;
        } else if (face.normal.dot(point) - face.offset > -inset) {
            return false;
        }
    }
    return onFace;
}

/// Collects the manifolds of each part with each sub-shape of B, in world axes.
class ManifoldCollector final : public SubShapeVisitor {
public:
    ManifoldCollector(const SpeculativeSweep& sweep, float outerRadius, MeshManifolds& meshManifolds,
                      std::vector<Manifold>& manifolds)
        : sweep_(sweep), outerRadius_(outerRadius), meshManifolds_(meshManifolds), manifolds_(manifolds) {}

    void beginPart(const MovingPart& part) override {
        part_ = &part;
        sweep_ = SpeculativeSweep(part.motion, part.margin, sweep_.ghostTolerance);
        firstOfPart_ = manifolds_.size();
    }

    void endPart() override {
        assert(part_ != nullptr && firstOfPart_ <= manifolds_.size());
        if (onMesh_) meshManifolds_.finish(manifolds_);
        onMesh_ = false;
        const Pose& pose = part_->pose;
        if (firstOfPart_ == manifolds_.size()) return;
        const Mat3 axes = pose.rotation.toRotationMatrix();
        for (Manifold& manifold : std::span(manifolds_).subspan(firstOfPart_)) {
            cullBeyond(manifold);
            manifold.normal = axes * manifold.normal;
            manifold.sweepOffset = axes * manifold.sweepOffset;
            for (ManifoldPoint& point : manifold.points)
                point.position = pose.position + axes * point.position;
        }
    }

    void visitConvex(const Convex& other, const Pose& pose) override {
        const auto probe = [&](const Vec3& sweepOffset, float margin, Manifold& manifold) {
            float apart = 0;
            const ContactReach reach{margin, sweepOffset.isZero(0) ? sweep_.motion : Vec3::Zero()};
            const bool found = collideConvex(
                part_->convex, other, {pose.position - sweepOffset, pose.rotation}, reach, manifold, apart);
            if (sweepOffset.isZero(0))
                clearance = std::min(clearance, found ? minSeparationOf(manifold) : apart);
            return found;
        };
        const auto certain = [&](const Manifold& manifold) { return isCertain(manifold, other, pose); };
        Manifold manifold;
        if (sweep_.findManifold(probe, certain, manifold) != SweepOutcome::Misses) keep(manifold);
    }

    void visitHalfSpace(const UnitPlane& surface) override {
        Manifold manifold;
        const float speculativeDistance = sweep_.speculativeDistance(surface.normal);
        if (collideHalfSpace(part_->convex, surface.normal, surface.offset, speculativeDistance, manifold))
            keep(manifold);
    }

    void visitTriangle(const LocalTriangle& triangle) override {
        if (!onMesh_) meshManifolds_.begin(part_->convex, sweep_);
        onMesh_ = true;
        if (const Manifold* const certain = meshManifolds_.add(triangle)) cullBeyond(*certain);
    }

    float clearance = infinity;  ///< of the convex sub-shapes so far

private:
    void keep(const Manifold& manifold) {
        manifolds_.push_back(manifold);
        cullBeyond(manifold);
    }

    /// What lies behind a head-on hit is culled. After a glancing one A may fly on.
    void cullBeyond(const Manifold& manifold) {
        if (sweep_.distance <= outerRadius_ ||
            sweep_.closing(manifold.normal) < tuning::sweepHeadOnCosine * sweep_.distance)
            return;
        if (!sweep_.hits(manifold)) return;
        const float fraction = sweep_.impactFraction(manifold.normal, minSeparationOf(manifold));
        limit = std::min<double>(limit, fraction + outerRadius_ / sweep_.distance);
    }

    [[nodiscard]] bool isCertain(const Manifold& manifold, const Convex& other, const Pose& pose) const {
        const float ghostTolerance = sweep_.ghostTolerance;
        if (isSphereOrCapsule(other) && sweep_.hitsWithin(manifold, ghostTolerance)) return true;
        if (isSphereOrCapsule(part_->convex) && sweep_.hitsSteeply(manifold)) return true;
        if (!sweep_.hitsWithin(manifold, sweep_.margin)) return false;
        const Vec3 impact = sweep_.impactPoint(manifold);
        const Vec3 sweepOffset =
            sweep_.impactFraction(manifold.normal, minSeparationOf(manifold)) * sweep_.motion;
        const Quat toOther = pose.rotation.conjugate();
        return liesWellInsideFace(other, toOther * (impact - pose.position), toOther * manifold.normal,
                                  ghostTolerance) ||
               liesWellInsideFace(part_->convex, impact - sweepOffset, -manifold.normal, ghostTolerance);
    }

    SpeculativeSweep sweep_;  ///< in the frame of the present part
    float outerRadius_;
    MeshManifolds& meshManifolds_;
    std::vector<Manifold>& manifolds_;
    const MovingPart* part_ = nullptr;
    std::size_t firstOfPart_ = 0;
    bool onMesh_ = false;
};

}  // namespace

float Collider::collide(const ShapePair& pair, float margin, float ghostTolerance,
                        std::vector<Manifold>& manifolds) {
    assert(!(margin < 0) && !(ghostTolerance < 0));
    manifolds.clear();
    const SpeculativeSweep sweep(pair.motion, margin, ghostTolerance);
    ManifoldCollector collector(sweep, pair.a.outerRadius, meshManifolds_, manifolds);
    visitSubShapes(pair, margin, collector);
    if (collector.limit < 1) {
        std::erase_if(manifolds, [&](const Manifold& manifold) {
            const float separation = minSeparationOf(manifold);
            return separation > margin && sweep.impactFraction(manifold.normal, separation) > collector.limit;
        });
    }
    merger_.merge(manifolds, pair.a, sweep);
    assert(manifolds.size() <= tuning::maxManifoldsPerPair);
    assert(std::ranges::none_of(manifolds, [](const Manifold& manifold) { return manifold.points.empty(); }));

    // Of sub-shapes that the midphase has culled, it is only known that they are beyond the margin.
    return pair.a.is<Convex>() && pair.b.is<Convex>()
               ? collector.clearance
               : std::min(collector.clearance, margin - pair.spin.margin);
}

}  // namespace nwphx
