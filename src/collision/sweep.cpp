// The backstop against tunnelling: how far a shape may move before it is a given depth inside another.
#include "collision/collide.hpp"
#include "collision/pieces.hpp"

namespace nwphx {
namespace {

class Sweeper final : public PieceVisitor {
public:
    explicit Sweeper(float depth) : depth_(depth) {}

    [[nodiscard]] std::optional<float> result() const {
        return stopped_ ? std::optional(static_cast<float>(limit)) : std::nullopt;
    }

    void beginPart(const MovingPart& part) override {
        convex_ = &part.convex;
        approach_ = Approach(part.motion, 0, depth_);
        onMesh_ = false;
    }

    void endPart() override {}

    void visitConvex(const Convex& other, const Pose& pose) override {
        Manifold patch;
        const auto probe = [&](const Vec3& travel, float margin) {
            return collideConvex(*convex_, other, {pose.position - travel, pose.rotation}, margin, patch);
        };
        if (const std::optional<float> share = advance(probe, patch)) stopAt(*share);
    }

    void visitHalfSpace(const UnitPlane& surface) override {
        Manifold patch;
        if (collideHalfSpace(*convex_, surface.normal, surface.offset, approach_.distance, patch)) {
            stopAt(shareToSink(surface.normal, gapOf(patch)));
        }
    }

    void visitFacet(const Facet& facet) override {
        if (!onMesh_) footprint_.setShape(*convex_);
        onMesh_ = true;
        const Footprint::Finding finding = footprint_.locate(facet, approach_);
        if (finding.place == Footprint::Place::Outside) return;
        const float throughFace = shareToSink(facet.face.normal, finding.gap);
        if (finding.place == Footprint::Place::Inside) return stopAt(throughFace);

        Manifold patch;
        const auto probe = [&](const Vec3& travel, float margin) {
            return collideTriangle(*convex_, facet.cornersAfter(travel), margin, patch);
        };
        const std::optional<float> share = advance(probe, patch);
        if (!share) return;
        const bool onEdge = !facet.isFaceNormal(patch.normal) && facet.hasEdgeNormal(patch.normal, false);
        stopAt(onEdge ? *share : std::max(*share, throughFace));
    }

private:
    /// The share of the motion that takes A `depth_` through a plane; infinite if it moves along it or away.
    [[nodiscard]] float shareToSink(const Vec3& normal, float gap) const {
        return approach_.runsInto(normal, gap) ? (std::max(gap, 0.0F) + depth_) / approach_.closing(normal)
                                               : infinity;
    }

    /// Conservative advancement. `probe(travel, margin)` sets `patch`.
    template <class Probe>
    std::optional<float> advance(const Probe& probe, Manifold& patch) const {
        constexpr int mostRounds = 16;
        const float tolerance = 0.01F * depth_ + 1e-6F * approach_.distance;
        float share = 0;
        for (int round = 0; round < mostRounds; ++round) {
            const Vec3 travel = share * approach_.motion;
            if (!probe(travel, (1 - share) * approach_.distance)) return std::nullopt;
            projectToStart(patch, travel);
            const float next = shareToSink(patch.normal, gapOf(patch));
            if (!(next <= limit)) return std::nullopt;
            if (round > 0 && (next - share) * approach_.closing(patch.normal) <= tolerance) {
                return std::max(share, next);
            }
            share = next;
        }
        return share;
    }

    void stopAt(float share) {
        if (!(share <= limit)) return;
        limit = share;
        stopped_ = true;
    }

    float depth_;
    const Convex* convex_ = nullptr;
    Approach approach_{Vec3::Zero(), 0, 0};
    Footprint footprint_;
    bool onMesh_ = false;
    bool stopped_ = false;
};

}  // namespace

std::optional<float> Collider::sweep(const ShapePair& pair, float depth) {
    Sweeper sweeper(depth);
    visitPieces(pair, 0, sweeper);
    return sweeper.result();
}

}  // namespace nwphx
