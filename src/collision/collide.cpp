#include "collision/collide.hpp"

#include "collision/pieces.hpp"

namespace nwphx {
namespace {

/// Whether a point on a hull lies on a face that has this normal, at least `inset` from the other faces.
bool liesWellInsideFace(const Convex& convex, const Vec3& point, const Vec3& normal, float inset) {
    const auto* const hull = std::get_if<Hull>(&convex);
    if (hull == nullptr) return false;
    bool onFace = false;
    for (const Hull::Face& face : hull->faces) {
        if ((face.normal - normal).squaredNorm() < square(1e-4F)) {
            onFace = true;
        } else if (face.normal.dot(point) - face.offset > -inset) {
            return false;
        }
    }
    return onFace;
}

/// Collects the patches of each part with each piece, in world axes.
class PatchCollector final : public PieceVisitor {
public:
    PatchCollector(const Approach& approach, float outerRadius, MeshPatches& meshPatches,
                   std::vector<Manifold>& patches)
        : approach_(approach), outerRadius_(outerRadius), meshPatches_(meshPatches), patches_(patches) {}

    void beginPart(const MovingPart& part) override {
        part_ = &part;
        approach_.motion = part.motion;
        firstOfPart_ = patches_.size();
    }

    void endPart() override {
        if (onMesh_) meshPatches_.finish(patches_);
        onMesh_ = false;
        const Pose& pose = part_->pose;
        for (Manifold& patch : std::span(patches_).subspan(firstOfPart_)) {
            lookNoFartherThan(patch);
            const Mat3 axes = pose.rotation.toRotationMatrix();
            patch.normal = axes * patch.normal;
            patch.travel = axes * patch.travel;
            for (ManifoldPoint& point : patch.points) point.position = pose.position + axes * point.position;
        }
    }

    void visitConvex(const Convex& other, const Pose& pose) override {
        const auto probe = [&](const Vec3& travel, float margin, Manifold& patch) {
            return collideConvex(part_->convex, other, {pose.position - travel, pose.rotation}, margin,
                                 patch);
        };
        const auto certain = [&](const Manifold& patch) { return isCertain(patch, other, pose); };
        Manifold patch;
        if (approach_.follow(probe, certain, patch) != Encounter::Misses) keep(patch);
    }

    void visitHalfSpace(const UnitPlane& surface) override {
        Manifold patch;
        const float reach = approach_.reach(surface.normal);
        if (collideHalfSpace(part_->convex, surface.normal, surface.offset, reach, patch)) keep(patch);
    }

    void visitFacet(const Facet& facet) override {
        if (!onMesh_) meshPatches_.begin(part_->convex, approach_);
        onMesh_ = true;
        if (const Manifold* const sure = meshPatches_.add(facet)) lookNoFartherThan(*sure);
    }

private:
    void keep(const Manifold& patch) {
        patches_.push_back(patch);
        lookNoFartherThan(patch);
    }

    /// What lies behind a wall that A meets head on is never reached. After a glancing blow A flies on.
    void lookNoFartherThan(const Manifold& patch) {
        if (approach_.distance <= outerRadius_ || approach_.closing(patch.normal) < 0.9F * approach_.distance)
            return;
        if (!approach_.runsInto(patch)) return;
        const float share = approach_.shareToTouch(patch.normal, gapOf(patch));
        limit = std::min<double>(limit, share + outerRadius_ / approach_.distance);
    }

    [[nodiscard]] bool isCertain(const Manifold& patch, const Convex& other, const Pose& pose) const {
        const float graze = approach_.graze;
        if (isRounded(other) && approach_.landsWithin(patch, graze)) return true;
        if (isRounded(part_->convex) && approach_.meetsSquarely(patch)) return true;
        if (!approach_.landsWithin(patch, approach_.margin)) return false;
        const Vec3 landing = approach_.landingPoint(patch);
        const Vec3 travel = approach_.shareToTouch(patch.normal, gapOf(patch)) * approach_.motion;
        const Quat toOther = pose.rotation.conjugate();
        return liesWellInsideFace(other, toOther * (landing - pose.position), toOther * patch.normal,
                                  graze) ||
               liesWellInsideFace(part_->convex, landing - travel, -patch.normal, graze);
    }

    Approach approach_;  ///< in the frame of the present part
    float outerRadius_;
    MeshPatches& meshPatches_;
    std::vector<Manifold>& patches_;
    const MovingPart* part_ = nullptr;
    std::size_t firstOfPart_ = 0;
    bool onMesh_ = false;
};

}  // namespace

void Collider::collide(const ShapePair& pair, float margin, float graze, std::vector<Manifold>& manifolds) {
    manifolds.clear();
    const Approach approach(pair.motion, margin, graze);
    PatchCollector collector(approach, pair.a.outerRadius, meshPatches_, manifolds);
    visitPieces(pair, margin, collector);
    if (collector.limit < 1) {
        std::erase_if(manifolds, [&](const Manifold& patch) {
            const float gap = gapOf(patch);
            return gap > margin && approach.shareToTouch(patch.normal, gap) > collector.limit;
        });
    }
    merger_.merge(manifolds, pair.a, approach);
}

}  // namespace nwphx
