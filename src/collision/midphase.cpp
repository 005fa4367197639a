#include "collision/midphase.hpp"

#include <utility>

namespace nwphx {
namespace {

/// Finds the sub-shapes of B for one part of A.
class SubShapeFinder final : TriangleVisitor {
public:
    /// `pose` is the part's, in world axes and from A's origin.
    SubShapeFinder(const ShapePair& pair, const Convex& convex, const Pose& pose, const Vec3& motion,
                   float margin, SubShapeVisitor& visitor)
        : pair_(pair),
          motion_(motion),
          margin_(margin),
          visitor_(visitor),
          part_{convex, pose, pose.rotation.conjugate() * motion, margin} {
        origin_ = pair.poseA.position - pair.poseB.position + part_.pose.position.cast<double>();
    }

    void run() {
        std::visit([this](const auto& geometry) { find(geometry); }, pair_.b.geometry);
        if (begun_) visitor_.endPart();
    }

private:
    SubShapeVisitor& visitor() {
        if (!std::exchange(begun_, true)) visitor_.beginPart(part_);
        return visitor_;
    }

    /// Brings the part's origin, axes and path into B's frame.
    void enterFrameOfB() {
        Eigen::Quaterniond rotation = part_.pose.rotation.cast<double>();
        Vec3d motion = motion_.cast<double>();
        if (!pair_.poseB.rotation.vec().isZero(0)) {
            const Eigen::Quaterniond fromWorld =
                renormalised(pair_.poseB.rotation.cast<double>()).conjugate();
            origin_ = fromWorld * origin_;
            motion = fromWorld * motion;
            rotation = fromWorld * rotation;
        }
        toPart_ = renormalised(rotation).conjugate().toRotationMatrix();
        const Aabb box = rotatedBounds(part_.convex, toPart_.transpose().cast<float>());
        path_ = {origin_ + box.center().cast<double>(), motion, visitor_.limit};
        centroid_ = centroidOf(part_.convex).cast<double>();
        halfSizes_ = 0.5F * box.sizes() + Vec3::Constant(margin_);
    }

    [[nodiscard]] Vec3d toPart(const Vec3d& point) const {
        const Vec3d offset = point - origin_;
        return toPart_.col(0) * offset.x() + toPart_.col(1) * offset.y() + toPart_.col(2) * offset.z();
    }

    void find(const NullShape& /*null*/) {}

    void find(const Floor& /*floor*/) {
        const Vec3d up = pair_.poseB.rotation.cast<double>().normalized() * Vec3d::UnitY();
        const Vec3 normal = part_.pose.rotation.conjugate() * up.cast<float>();
        visitor().visitHalfSpace({normal, static_cast<float>(-up.dot(origin_))});
    }

    void find(const Convex& convex) {
        const Quat fromWorld = part_.pose.rotation.conjugate();
        visitor().visitConvex(convex, {fromWorld * -origin_.cast<float>(), fromWorld * pair_.poseB.rotation});
    }

    void find(const Compound& compound) {
        enterFrameOfB();
        const Quat rotation = part_.pose.rotation.conjugate() * pair_.poseB.rotation;
        compound.tree().castBox(path_, halfSizes_, [&](std::uint32_t index) {
            const Part& other = compound.parts()[index];
            const Vec3 position = toPart(other.pose.position.cast<double>()).cast<float>();
            visitor().visitConvex(*other.convex, {position, rotation * other.pose.rotation});
            path_.limit = visitor_.limit;
        });
    }

    /// Finds a box and a sphere, in the part's frame, that hold it all along its path, with the margin.
    void enclosePath() {
        const Aabb box = swept(grown(boundsOf(part_.convex), margin_), part_.motion);
        low_ = packed(box.min());
        high_ = packed(box.max());
        const float radius = outerRadiusOf(part_.convex);
        reach_ = radius + margin_ + 0.5F * part_.motion.norm();
        nearby_ = tuning::maxFloatTriangleDistance * radius;
        roughlyToPart_ = {toPart_.cast<float>(), Vec3::Zero()};
        centroidInB_ = origin_ + toPart_.transpose() * centroid_;
    }

    /// `rounding` is the error of the packed corners.
    [[nodiscard]] bool isOffPath(const std::array<float4::Value, 3>& corners, float rounding) const {
        const float4::Value low = float4::min(float4::min(corners[0], corners[1]), corners[2]) - rounding;
        const float4::Value high = float4::max(float4::max(corners[0], corners[1]), corners[2]) + rounding;
        if (float4::bits((low > high_) | (high < low_)) != 0) return true;
        const float4::Value middle = 0.5F * packed(part_.motion);
        return unpacked(float4::min(float4::max(middle, low), high) - middle).squaredNorm() > square(reach_);
    }

    /// False for a triangle that the part cannot hit.
    bool bringToPart(const Triangle& triangle, LocalTriangle& local) const {
        const TriangleCorners& corners = triangle.corners;
        const auto roughly = [&](const Vec3d& corner) {
            return roughlyToPart_.rotate((corner - origin_).cast<float>());
        };
        const std::array near{roughly(corners[0]), roughly(corners[1]), roughly(corners[2])};
        const float size = -float4::minOfLanes(
            -float4::max(float4::max(float4::abs(near[0]), float4::abs(near[1])), float4::abs(near[2])))[0];
        if (isOffPath(near, 16 * std::numeric_limits<float>::epsilon() * size)) return false;

        const Vec3d area = areaVector(corners);
        const double doubleArea = area.norm();
        const auto longest = unpacked(float4::abs(near[1] - near[0]) + float4::abs(near[2] - near[0]));
        if (!(size < nearby_ && doubleArea > tuning::minFloatAspectRatio * longest.squaredNorm())) {
            return local.set({toPart(corners[0]), toPart(corners[1]), toPart(corners[2])},
                             triangle.edgeCosines, centroid_);
        }
        if (!facesPoint(area, centroidInB_ - corners[0])) return false;
        const Vec3d normal = area * (1 / doubleArea);
        local.setNear(near,
                      {unpacked(roughlyToPart_.rotate(normal.cast<float>())),
                       static_cast<float>(normal.dot(corners[0] - origin_))},
                      triangle.edgeCosines);
        return true;
    }

    void find(const Level& level) {
        enterFrameOfB();
        enclosePath();
        level.findTriangles(path_, halfSizes_, *this);
    }

    void find(const Terrain& terrain) {
        enterFrameOfB();
        const Vec3d centre = origin_ + toPart_.transpose() * centroid_;
        if (const std::optional<TriangleCorners> above = terrain.triangleAbove(centre)) {
            visitSlopeAbove(centre, *above);
        } else {
            enclosePath();
            terrain.findTriangles(path_, halfSizes_, *this);
        }
    }

    /// A part whose centre is under the terrain is pushed out along the slope above it; from deep down,
    /// straight up.
    void visitSlopeAbove(const Vec3d& centre, const TriangleCorners& above) {
        const Vec3d slope = areaVector(above).normalized();
        const double depth = slope.dot(above[0] - centre) / slope.y();
        const Vec3d normal = toPart_ * (depth > halfSizes_.norm() ? Vec3d::UnitY() : slope);
        const double offset = normal.dot(toPart(centre + depth * Vec3d::UnitY()));
        visitor().visitHalfSpace({normal.cast<float>(), static_cast<float>(offset)});
    }

    void visit(const Triangle& triangle) override {
        if (pair_.filter != nullptr && !pair_.filter->accepts(triangle.materials.own)) return;
        LocalTriangle local;
        if (!bringToPart(triangle, local)) return;
        local.material = triangle.materials.own;
        if (pair_.filter != nullptr) exposeFilteredEdges(triangle.materials, local);
        visitor().visitTriangle(local);
        path_.limit = visitor_.limit;
    }

    /// A neighbour that is filtered out leaves a hole, and the edge becomes a boundary.
    void exposeFilteredEdges(const TriangleMaterials& materials, LocalTriangle& local) const {
        for (int edge = 0; edge < 3; ++edge) {
            const MaterialId beyond = materials.beyond[edge];
            if (beyond != materials.own && !pair_.filter->accepts(beyond))
                local.edgeCosines[edge] = boundaryEdge;
        }
    }

    const ShapePair& pair_;
    Vec3 motion_;  ///< in world axes
    float margin_;
    SubShapeVisitor& visitor_;
    MovingPart part_;
    bool begun_ = false;
    Vec3d origin_;  ///< the part's, from B's: in world axes at first, then in B's

    Mat3d toPart_;    ///< from B's axes
    Vec3d centroid_;  ///< in the part's frame
    Ray path_;        ///< of the centre of the part's bounds, in B's frame
    Vec3 halfSizes_;  ///< of those bounds, with the margin
    // See enclosePath.
    float4::Value low_{};
    float4::Value high_{};
    float reach_ = 0;   ///< from the middle of the path
    float nearby_ = 0;  ///< within which single precision serves
    PackedTransform roughlyToPart_;
    Vec3d centroidInB_;
};

/// Culls the parts of A by their AABBs, against the tree of a compound B.
class PartCuller {
public:
    PartCuller(const ShapePair& pair, const Compound& b, float margin)
        : tree_(b.tree()),
          toB_((pair.poseB.rotation.conjugate() * pair.poseA.rotation).toRotationMatrix()),
          sizes_(toB_.cwiseAbs()) {
        const float rounding = 16 * std::numeric_limits<float>::epsilon() * pair.a.outerRadius;
        const Aabb origin = grown(Aabb(Vec3::Zero()), margin + rounding);
        path_ = placed(swept(origin, pair.poseB.rotation.conjugate() * pair.motion),
                       pair.poseB.toLocal(pair.poseA.position));
    }

    [[nodiscard]] bool mayHit(const Aabb& bounds) const {
        const Vec3 centre = toB_ * bounds.center();
        const Vec3 half = sizes_ * (0.5F * bounds.sizes());
        return tree_.overlaps({path_.min() + (centre - half), path_.max() + (centre + half)});
    }

private:
    const Bvh& tree_;
    Mat3 toB_;
    Mat3 sizes_;
    Aabb path_;  ///< of A's origin in B's frame, with the margin
};

/// Calls `visit(index)` for at least the parts of A that may meet B on their way.
template <class Visit>
void visitPartsNearB(const Compound& compound, const ShapePair& pair, float margin, const Visit& visit) {
    const auto* const other = std::get_if<Compound>(&pair.b.geometry);
    const bool isFew = compound.parts().size() <= tuning::maxScannedParts;
    const std::optional<PartCuller> culler =
        other != nullptr ? std::optional<PartCuller>({pair, *other, margin}) : std::nullopt;
    const auto visitIfNear = [&](std::uint32_t index) {
        if (!culler || culler->mayHit(compound.boundsOf(index))) visit(index);
    };
    if (!pair.b.isSolid() || (culler && isFew)) {
        for (std::uint32_t index = 0; index < compound.parts().size(); ++index) visitIfNear(index);
        return;
    }
    const Quat toA = pair.poseA.rotation.conjugate();
    const Aabb box = grown(rotated(pair.b.bounds, toA * pair.poseB.rotation), margin);
    Ray path{pair.poseA.toLocal(pair.poseB.position) + box.center().cast<double>(),
             (toA * -pair.motion).cast<double>()};
    compound.tree().castBox(path, 0.5F * box.sizes(), visitIfNear);
}

void visitPart(const Compound& compound, std::uint32_t index, const ShapePair& pair, float margin,
               SubShapeVisitor& visitor) {
    const Part& part = compound.parts()[index];
    const Aabb& bounds = compound.boundsOf(index);
    Vec3 motion = pair.motion;
    if (pair.spin.margin > 0 &&
        square(0.5F * tuning::smallPartRatio) * bounds.sizes().squaredNorm() < square(pair.a.outerRadius)) {
        motion += pair.spin.rotation.cross(pair.poseA.rotation * (bounds.center() - pair.spin.centre));
        margin -= (1 - tuning::smallPartMarginShare) * pair.spin.margin;
    }
    SubShapeFinder(pair, *part.convex, Pose{Vec3::Zero(), pair.poseA.rotation} * part.pose, motion, margin,
                   visitor)
        .run();
}

}  // namespace

void visitSubShapes(const ShapePair& pair, float margin, SubShapeVisitor& visitor) {
    if (const auto* convex = std::get_if<Convex>(&pair.a.geometry)) {
        SubShapeFinder(pair, *convex, {Vec3::Zero(), pair.poseA.rotation}, pair.motion, margin, visitor)
            .run();
    } else if (const auto* compound = std::get_if<Compound>(&pair.a.geometry)) {
        visitPartsNearB(*compound, pair, margin,
                        [&](std::uint32_t index) { visitPart(*compound, index, pair, margin, visitor); });
    }
}

}  // namespace nwphx
