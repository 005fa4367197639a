// Time of impact, the backstop of continuous collision: how far a shape may move before it is a given depth
// inside another.
#include <cassert>

#include "collision/collider.hpp"
#include "collision/midphase.hpp"
#include "collision/tuning.hpp"

namespace nwphx {
namespace {

class TimeOfImpactFinder final : public SubShapeVisitor {
public:
    explicit TimeOfImpactFinder(float depth) : depth_(depth) {}

    [[nodiscard]] std::optional<float> result() const {
        return stopped_ ? std::optional(static_cast<float>(limit)) : std::nullopt;
    }

    void beginPart(const MovingPart& part) override {
        convex_ = &part.convex;
        sweep_ = SpeculativeSweep(part.motion, 0, depth_);
        onMesh_ = false;
    }

    void endPart() override {}

    void visitConvex(const Convex& other, const Pose& pose) override {
        Manifold manifold;
        const auto probe = [&](const Vec3& sweepOffset, float margin) {
            return collideConvex(*convex_, other, {pose.position - sweepOffset, pose.rotation}, margin,
                                 manifold);
        };
        if (const std::optional<float> fraction = advance(probe, manifold)) stopAt(*fraction);
    }

    void visitHalfSpace(const UnitPlane& surface) override {
        Manifold manifold;
        if (collideHalfSpace(*convex_, surface.normal, surface.offset, sweep_.distance, manifold)) {
            stopAt(fractionToPenetrate(surface.normal, minSeparationOf(manifold)));
        }
    }

    void visitTriangle(const LocalTriangle& triangle) override {
        if (!onMesh_) footprint_.setShape(*convex_);
        onMesh_ = true;
        const Footprint::Finding finding = footprint_.locate(triangle, sweep_);
        if (finding.place == Footprint::Place::Outside) return;
        const float throughFace = fractionToPenetrate(triangle.face.normal, finding.separation);
        if (finding.place == Footprint::Place::Inside) return stopAt(throughFace);

        Manifold manifold;
        const auto probe = [&](const Vec3& sweepOffset, float margin) {
            return collideTriangle(*convex_, triangle.cornersAfter(sweepOffset), margin, manifold);
        };
        const std::optional<float> fraction = advance(probe, manifold);
        if (!fraction) return;
        const bool onEdge =
            !triangle.isFaceNormal(manifold.normal) && triangle.hasEdgeNormal(manifold.normal, false);
        stopAt(onEdge ? *fraction : std::max(*fraction, throughFace));
    }

private:
    /// The fraction of the motion that takes A `depth_` through a plane; infinite if it moves along it or
    /// away.
    [[nodiscard]] float fractionToPenetrate(const Vec3& normal, float separation) const {
        return sweep_.hits(normal, separation)
                   ? (std::max(separation, 0.0F) + depth_) / sweep_.closing(normal)
                   : infinity;
    }

    /// Conservative advancement. `probe(sweepOffset, margin)` sets `manifold`.
    template <class Probe>
    std::optional<float> advance(const Probe& probe, Manifold& manifold) const {
        const float tolerance =
            tuning::toiDepthTolerance * depth_ + tuning::toiMotionTolerance * sweep_.distance;
        float fraction = 0;
        for (int iteration = 0; iteration < tuning::toiMaxIterations; ++iteration) {
            const Vec3 sweepOffset = fraction * sweep_.motion;
            if (!probe(sweepOffset, (1 - fraction) * sweep_.distance)) return std::nullopt;
            projectToStart(manifold, sweepOffset);
            const float next = fractionToPenetrate(manifold.normal, minSeparationOf(manifold));
            if (!(next <= limit)) return std::nullopt;
            if (iteration > 0 && (next - fraction) * sweep_.closing(manifold.normal) <= tolerance) {
                return std::max(fraction, next);
            }
            fraction = next;
        }
        return fraction;
    }

    void stopAt(float fraction) {
        if (!(fraction <= limit)) return;
        limit = fraction;
        stopped_ = true;
    }

    float depth_;
    const Convex* convex_ = nullptr;
    SpeculativeSweep sweep_{Vec3::Zero(), 0, 0};
    Footprint footprint_;
    bool onMesh_ = false;
    bool stopped_ = false;
};

}  // namespace

std::optional<float> Collider::timeOfImpact(const ShapePair& pair, float depth) {
    assert(!(depth < 0));
    TimeOfImpactFinder finder(depth);
    visitSubShapes(pair, 0, finder);
    return finder.result();
}

}  // namespace nwphx
