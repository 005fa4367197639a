#include "collision/midphase.hpp"

#include <utility>

namespace nwphx {
namespace {

/// Finds the sub-shapes of B for one part of A.
class SubShapeFinder final : TriangleVisitor {
public:
    /// `pose` is the part's in A.
    SubShapeFinder(const ShapePair& pair, const Convex& convex, const Pose& pose, float margin,
                   SubShapeVisitor& visitor)
        : pair_(pair),
          margin_(margin),
          visitor_(visitor),
          part_{convex, Pose{Vec3::Zero(), pair.poseA.rotation} * pose, Vec3::Zero()} {
        part_.motion = part_.pose.rotation.conjugate() * pair.motion;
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
        const Eigen::Quaterniond fromWorld = pair_.poseB.rotation.cast<double>().normalized().conjugate();
        origin_ = fromWorld * origin_;
        toPart_ =
            (fromWorld * part_.pose.rotation.cast<double>()).normalized().conjugate().toRotationMatrix();
        const Aabb box = rotatedBounds(part_.convex, toPart_.transpose().cast<float>());
        path_ = {origin_ + box.center().cast<double>(), fromWorld * pair_.motion.cast<double>(),
                 visitor_.limit};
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

    /// The sphere that holds the part all along its path, with the margin.
    void enclosePath() {
        middle_ = origin_ + 0.5 * path_.delta;
        reach_ = outerRadiusOf(part_.convex) + margin_ + 0.5 * path_.delta.norm();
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
        const TriangleCorners& corners = triangle.corners;
        const Vec3d low = corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]);
        const Vec3d high = corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]);
        if ((middle_.cwiseMax(low).cwiseMin(high) - middle_).squaredNorm() > square(reach_)) return;
        LocalTriangle local;
        if (!local.set({toPart(corners[0]), toPart(corners[1]), toPart(corners[2])}, triangle.edgeCosines,
                       centroid_)) {
            return;
        }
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
    float margin_;
    SubShapeVisitor& visitor_;
    MovingPart part_;
    bool begun_ = false;
    Vec3d origin_;  ///< the part's, from B's: in world axes at first, then in B's

    Mat3d toPart_;    ///< from B's axes
    Vec3d centroid_;  ///< in the part's frame
    Ray path_;        ///< of the centre of the part's bounds, in B's frame
    Vec3 halfSizes_;  ///< of those bounds, with the margin
    Vec3d middle_;    ///< see enclosePath
    double reach_ = 0;
};

/// Calls `visit(index)` for at least the parts of A that B's bounds overlap on their way past.
template <class Visit>
void visitPartsNearB(const Compound& compound, const ShapePair& pair, float margin, Visit&& visit) {
    if (!pair.b.isSolid()) {
        for (std::uint32_t index = 0; index < compound.parts().size(); ++index) visit(index);
        return;
    }
    const Quat toA = pair.poseA.rotation.conjugate();
    const Aabb box = grown(rotated(pair.b.bounds, toA * pair.poseB.rotation), margin);
    Ray path{pair.poseA.toLocal(pair.poseB.position) + box.center().cast<double>(),
             (toA * -pair.motion).cast<double>()};
    compound.tree().castBox(path, 0.5F * box.sizes(), visit);
}

}  // namespace

void visitSubShapes(const ShapePair& pair, float margin, SubShapeVisitor& visitor) {
    if (const auto* convex = std::get_if<Convex>(&pair.a.geometry)) {
        SubShapeFinder(pair, *convex, Pose(), margin, visitor).run();
    } else if (const auto* compound = std::get_if<Compound>(&pair.a.geometry)) {
        visitPartsNearB(*compound, pair, margin, [&](std::uint32_t index) {
            const Part& part = compound->parts()[index];
            SubShapeFinder(pair, *part.convex, part.pose, margin, visitor).run();
        });
    }
}

}  // namespace nwphx
