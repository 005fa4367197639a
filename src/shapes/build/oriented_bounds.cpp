#include "shapes/build/oriented_bounds.hpp"

#include <cassert>

#include "shapes/thin.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// The point whose offset from `origin` gets the highest score.
template <class Score>
Vec3 bestPoint(std::span<const Vec3> points, const Vec3& origin, Score score) {
    const Vec3* best = points.data();
    double bestScore = 0;
    for (const Vec3& point : points) {
        const double value = score(Vec3d(point.cast<double>() - origin.cast<double>()));
        if (value > bestScore) {
            best = &point;
            bestScore = value;
        }
    }
    return *best;
}

std::vector<Vec3> cornersOfBox(const Vec3d& centre, const Mat3d& axes, const Vec3d& sizes) {
    const Eigen::AlignedBox3d box(-0.5 * sizes, 0.5 * sizes);
    std::vector<Vec3> corners(8);
    for (int i = 0; i < 8; ++i) {
        corners[i] =
            (centre + axes * box.corner(static_cast<Eigen::AlignedBox3d::CornerType>(i))).cast<float>();
    }
    return corners;
}

}  // namespace

OrientedBounds::OrientedBounds(std::span<const Vec3> points) {
    assert(!points.empty());
    const auto distance = [](const Vec3d& offset) { return offset.squaredNorm(); };
    tetrahedron[0] = bestPoint(points, points[0], distance);
    const Vec3d origin = tetrahedron[0].cast<double>();

    tetrahedron[1] = bestPoint(points, tetrahedron[0], distance);
    const Vec3d span = tetrahedron[1].cast<double>() - origin;
    const Vec3d along = span.squaredNorm() > 0 ? span.normalized() : Vec3d::UnitX();

    tetrahedron[2] = bestPoint(points, tetrahedron[0],
                               [&](const Vec3d& offset) { return along.cross(offset).squaredNorm(); });
    const Vec3d across = along.cross(tetrahedron[2].cast<double>() - origin);
    const Vec3d normal = across.norm() > tuning::hullCollinearRatio * span.norm() ? across.normalized()
                                                                                  : along.unitOrthogonal();

    tetrahedron[3] =
        bestPoint(points, tetrahedron[0], [&](const Vec3d& offset) { return std::abs(normal.dot(offset)); });
    axes << along, normal.cross(along), normal;

    Eigen::AlignedBox3d oriented;
    for (const Vec3& point : points) {
        bounds.extend(point);
        oriented.extend(Vec3d(axes.transpose() * (point.cast<double>() - origin)));
    }
    centre = origin + axes * oriented.center();
    sizes = oriented.sizes();
    rounding =
        double{std::numeric_limits<float>::epsilon()} * bounds.max().cwiseMax(-bounds.min()).maxCoeff();
}

bool OrientedBounds::isFlatAlong(int axis) const {
    assert(axis >= 0 && axis < 3);
    return sizes[axis] < std::max({thinSizeFor(sizes[0]) / tuning::hullFlatDivisor,
                                   tuning::hullFlatUlps * rounding, tuning::minShapeSize});
}

double OrientedBounds::thinSize() const {
    return std::max({thinSizeFor(sizes[0]), tuning::hullThinUlps * rounding, tuning::minThinSize});
}

std::vector<Vec3> thickened(std::span<const Vec3> points, const OrientedBounds& obb) {
    const double thin = obb.thinSize();
    if (obb.sizes[0] < thin) return boxAround(obb);
    if (obb.sizes[1] < thin) return cornersOfBox(obb.centre, obb.axes, obb.sizes.cwiseMax(thin));

    const Vec3d normal = obb.axes.col(2);
    std::vector<Vec3> bothSides;
    bothSides.reserve(2 * points.size());
    for (const double side : {-thin / 2, thin / 2}) {
        for (const Vec3& point : points) {
            const double height = normal.dot(point.cast<double>() - obb.centre);
            bothSides.emplace_back((point.cast<double>() + (side - height) * normal).cast<float>());
        }
    }
    return bothSides;
}

std::vector<Vec3> boxAround(const OrientedBounds& obb) {
    const Eigen::AlignedBox3d box = obb.bounds.cast<double>();
    return cornersOfBox(box.center(), Mat3d::Identity(), box.sizes().cwiseMax(obb.thinSize()));
}

}  // namespace nwphx
