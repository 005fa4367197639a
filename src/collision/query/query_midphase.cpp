#include "collision/query/query_midphase.hpp"

#include "collision/convex/with_support.hpp"

namespace nwphx {
namespace {

/// A TriangleSupport has float corners, too coarse at the far end of a long cast.
class ExactTriangleSupport final : public SupportShape {
public:
    explicit ExactTriangleSupport(const TriangleCorners& corners) : corners_(corners) {
        centre = corners[0];
        innerRadius = infinity;
        magnitude = std::max({corners[0].lpNorm<1>(), corners[1].lpNorm<1>(), corners[2].lpNorm<1>()});
    }

    [[nodiscard]] Vec3d support(const Vec3d& direction) const override {
        return std::ranges::max(corners_, {}, [&](const Vec3d& corner) { return direction.dot(corner); });
    }
    void findFeature(const Vec3d& /*direction*/, const Vec3d& point, SupportFeature& feature) const override {
        feature.setPoint(point);
    }

private:
    const TriangleCorners& corners_;
};

Vec3d directionOrUp(const Vec3d& vector) {
    const double length = vector.norm();
    return length > 0 ? Vec3d(vector * (1 / length)) : Vec3d::UnitY();
}

class QuerySubShapeFinder final : TriangleVisitor {
public:
    QuerySubShapeFinder(const QueryShape& shape, const Vec3d& start, const Vec3d& motion,
                        const WorldPose& pose, QueryVisitor& visitor)
        : visitor_(visitor),
          rotation_(pose.rotation),
          axes_(pose.rotation.cast<double>().normalized().toRotationMatrix()),
          origin_(pose.position - start),
          path_{axes_.transpose() * -origin_, axes_.transpose() * motion, visitor.limit},
          halfSizes_(shape.halfBounds(axes_.transpose()) +
                     Vec3::Constant(static_cast<float>(visitor.margin))) {}

    void find(const NullShape& /*null*/) {}
    void find(const Floor& /*floor*/) { visitor_.visitHalfSpace({axes_.col(1), axes_.col(1).dot(origin_)}); }
    void find(const Convex& convex) { visitConvex(convex, origin_, rotation_); }
    void find(const Level& level) { level.findTriangles(path_, halfSizes_, *this); }

    void find(const Compound& compound) {
        compound.tree().castBox(path_, halfSizes_, [&](std::uint32_t index) {
            const Part& part = compound.parts()[index];
            visitConvex(*part.convex, transform(part.pose.position.cast<double>()),
                        rotation_ * part.pose.rotation);
            path_.limit = visitor_.limit;
        });
    }

    void find(const Terrain& terrain) {
        if (const std::optional<TriangleCorners> above = terrain.triangleAbove(path_.start)) {
            const Vec3d normal = axes_ * directionOrUp(areaVector(*above));
            visitor_.visitHalfSpace({normal, normal.dot(transform((*above)[0]))});
            path_.limit = visitor_.limit;
        }
        terrain.findTriangles(path_, halfSizes_, *this);
    }

private:
    [[nodiscard]] Vec3d transform(const Vec3d& point) const { return origin_ + axes_ * point; }

    void visitConvex(const Convex& convex, const Vec3d& origin, const Quat& rotation) {
        withSupport(convex, Placement({Vec3::Zero(), rotation}), [&](const SupportShape& mapping) {
            visitor_.visitSubShape({mapping, origin, directionOrUp(-origin - mapping.centre)});
        });
    }

    void visit(const Triangle& own) override {
        const TriangleCorners& corners = own.corners;
        const Triangle triangle{{transform(corners[0]), transform(corners[1]), transform(corners[2])},
                                own.edgeCosines,
                                own.materials};
        const ExactTriangleSupport mapping(triangle.corners);
        visitor_.visitSubShape(
            {mapping, Vec3d::Zero(), axes_ * directionOrUp(areaVector(corners)), &triangle});
        path_.limit = visitor_.limit;
    }

    QueryVisitor& visitor_;
    Quat rotation_;
    Mat3d axes_;
    Vec3d origin_;
    Ray path_;        ///< of the query's centre, in the other shape's frame
    Vec3 halfSizes_;  ///< of the query's bounds there
};

}  // namespace

void visitQuerySubShapes(const QueryShape& shape, const Vec3d& start, const Vec3d& motion, const Shape& other,
                         const WorldPose& pose, QueryVisitor& visitor) {
    QuerySubShapeFinder finder(shape, start, motion, pose, visitor);
    std::visit([&](const auto& geometry) { finder.find(geometry); }, other.geometry);
}

}  // namespace nwphx
