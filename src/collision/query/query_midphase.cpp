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
        const double first = corners_[0].dot(direction);
        const double second = corners_[1].dot(direction);
        const std::size_t better = second > first ? 1 : 0;
        return corners_[corners_[2].dot(direction) > std::max(first, second) ? 2 : better];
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
        : shape_(shape),
          visitor_(visitor),
          motion_(motion),
          length_(motion.norm()),
          rotation_(pose.rotation),
          origin_(pose.position - start) {}

    void find(const NullShape& /*null*/) {}
    void find(const Convex& convex) { visitConvex(convex, origin_, rotation_); }

    void find(const Floor& /*floor*/) {
        enterFrame();
        visitor_.visitHalfSpace({axes_.col(1), axes_.col(1).dot(origin_)});
    }

    void find(const Level& level) {
        enterFrame();
        level.findTriangles(path_, halfSizes_, *this);
    }

    void find(const Compound& compound) {
        enterFrame();
        compound.tree().castBox(path_, halfSizes_, [&](std::uint32_t index) {
            const Part& part = compound.parts()[index];
            visitConvex(*part.convex, transform(part.pose.position.cast<double>()),
                        rotation_ * part.pose.rotation);
            path_.limit = visitor_.limit;
        });
    }

    void find(const Terrain& terrain) {
        enterFrame();
        if (const std::optional<TriangleCorners> above = terrain.triangleAbove(path_.start)) {
            const Vec3d normal = axes_ * directionOrUp(areaVector(*above));
            visitor_.visitHalfSpace({normal, normal.dot(transform((*above)[0]))});
            path_.limit = visitor_.limit;
        }
        if (path_.limit >= 0) terrain.findTriangles(path_, halfSizes_, *this);
    }

private:
    void enterFrame() {
        rotated_ = !rotation_.vec().isZero(0);
        axes_ = renormalised(rotation_.cast<double>()).toRotationMatrix();
        path_ = {axes_.transpose() * -origin_, axes_.transpose() * motion_, visitor_.limit};
        halfSizes_ =
            shape_.halfBounds(axes_.transpose()) + Vec3::Constant(static_cast<float>(visitor_.margin));
    }

    [[nodiscard]] Vec3d transform(const Vec3d& point) const {
        return origin_ + (rotated_ ? Vec3d(axes_ * point) : point);
    }

    /// Whether a ball lies clear of all of the path that is still of interest.
    [[nodiscard]] bool passesClear(const Vec3d& centre, double radius) const {
        const double fraction =
            length_ > 0 ? std::max(std::min(centre.dot(motion_) / square(length_), visitor_.limit), 0.0) : 0;
        const double reach =
            (radius + shape_.outerRadius() + visitor_.margin) * (1 + tuning::queryBoundsPadding) +
            tuning::castPlaneRounding * centre.lpNorm<1>();
        return visitor_.limit < 0 || (centre - fraction * motion_).squaredNorm() > square(reach);
    }

    /// Clips the path to the planes of a triangle's faces and edges, and gives the fraction at which the
    /// shape has come within all of them, if it does.
    [[nodiscard]] std::optional<double> entryInto(const TriangleCorners& corners, const Vec3d& normal) const {
        const double padding = shape_.skin() + visitor_.margin +
                               tuning::castPlaneRounding *
                                   (corners[0].lpNorm<1>() + corners[1].lpNorm<1>() + corners[2].lpNorm<1>());
        double entry = 0;
        double exit = visitor_.limit;
        const auto comesWithin = [&](const Vec3d& outward, const Vec3d& point) {
            const double separation = -outward.dot(point) - shape_.supportDistance(outward) - padding;
            const double closing = -outward.dot(motion_);
            if (separation > entry * closing) {
                if (!(closing > 0)) return false;
                entry = separation / closing;
            } else if (separation > exit * closing) {
                exit = separation / closing;
            }
            return entry <= exit;
        };
        if (!comesWithin(normal, corners[0]) || !comesWithin(-normal, corners[0])) return std::nullopt;
        for (int i = 0; i < 3; ++i) {
            const Vec3d across = (corners[(i + 1) % 3] - corners[i]).cross(normal);
            const double length = across.norm();
            if (length > 0 && !comesWithin(across * (1 / length), corners[i])) return std::nullopt;
        }
        return entry;
    }

    void visitConvex(const Convex& convex, const Vec3d& origin, const Quat& rotation) {
        if (passesClear(origin, outerRadiusOf(convex))) return;
        withSupport(convex, Placement({Vec3::Zero(), rotation}), [&](const SupportShape& mapping) {
            visitor_.visitSubShape({mapping, origin, directionOrUp(-origin - mapping.centre)});
        });
    }

    void visit(const Triangle& own) override {
        const TriangleCorners& corners = own.corners;
        const Triangle triangle{{transform(corners[0]), transform(corners[1]), transform(corners[2])},
                                own.edgeCosines,
                                own.materials};
        const Vec3d area = areaVector(corners);
        const Vec3d facing = rotated_ ? Vec3d(axes_ * directionOrUp(area)) : directionOrUp(area);
        const std::optional<double> entry = area.isZero(0) ? 0.0 : entryInto(triangle.corners, facing);
        if (!entry) return;
        const ExactTriangleSupport mapping(triangle.corners);
        visitor_.visitSubShape({mapping, Vec3d::Zero(), facing, &triangle, *entry * length_});
        path_.limit = visitor_.limit;
    }

    const QueryShape& shape_;
    QueryVisitor& visitor_;
    Vec3d motion_;
    double length_;
    Quat rotation_;
    Vec3d origin_;

    // See enterFrame.
    bool rotated_ = false;
    Mat3d axes_;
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
