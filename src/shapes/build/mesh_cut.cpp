// The cost of a splitting plane. A solid is convex if none of it lies in front of any of its faces. So a cut
// is judged by how far each half overhangs its own faces, summed over their area. That needs no hull, and
// unlike the volume of the hulls it rewards the first cut through a ring.
#include "shapes/build/mesh_cut.hpp"

#include <cassert>
#include <numeric>

#include "shapes/build/oriented_bounds.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

struct WeightedPick {
    std::size_t item;
    double weight;  ///< what makes up for those that were passed over
};

/// Systematic sampling: about `count` items, each with a chance in proportion to its size.
std::vector<WeightedPick> sampleSystematically(std::span<const double> sizes, int count) {
    assert(count > 0);
    const double stride = std::accumulate(sizes.begin(), sizes.end(), 0.0) / count;
    std::vector<WeightedPick> picks;
    double due = stride / 2;
    for (std::size_t item = 0; item < sizes.size() && stride > 0; ++item) {
        due -= sizes[item];
        if (due >= 0) continue;
        picks.push_back({item, std::max(stride / sizes[item], 1.0)});
        due += stride * std::ceil(-due / stride);
    }
    return picks;
}

/// A few hundred polygons that stand for the surface. The deepest comes first.
MeshSurface sampleOfSurface(const MeshSurface& surface, std::size_t deepest) {
    MeshSurface sample;
    const auto take = [&](std::size_t index, double weight) {
        const MeshSurface::Polygon& polygon = surface.polygons[index];
        sample.add(surface.cornersOf(polygon), polygon.normal, static_cast<float>(weight));
    };
    take(deepest, 1);
    if (surface.polygons.size() <= tuning::cutSamplePolygons) {
        for (std::size_t index = 0; index < surface.polygons.size(); ++index) {
            if (index != deepest) take(index, 1);
        }
        return sample;
    }
    std::vector<double> areas;
    areas.reserve(surface.polygons.size());
    for (const MeshSurface::Polygon& polygon : surface.polygons) areas.push_back(surface.areaOf(polygon));
    for (const WeightedPick& pick : sampleSystematically(areas, tuning::cutSamplePolygons))
        take(pick.item, pick.weight);
    return sample;
}

/// For each polygon, its area times the distance by which the surface extends in front of it.
std::vector<double> overhangsOf(const MeshSurface& surface) {
    Eigen::ArrayX3f points(surface.corners.size(), 3);
    for (Eigen::Index i = 0; i < points.rows(); ++i) points.row(i) = surface.corners[i] - surface.corners[0];
    std::vector<double> overhangs;
    overhangs.reserve(surface.polygons.size());
    for (const MeshSurface::Polygon& polygon : surface.polygons) {
        const Vec3& n = polygon.normal;
        const auto heights = n.x() * points.col(0) + n.y() * points.col(1) + n.z() * points.col(2);
        overhangs.push_back(surface.areaOf(polygon) * polygon.weight *
                            (heights.maxCoeff() - heights(polygon.first)));
    }
    return overhangs;
}

CutPlane planeOfPolygon(const MeshSurface& surface, const MeshSurface::Polygon& polygon) {
    const Vec3d normal = polygon.normal.cast<double>().normalized();
    return {normal, normal.dot(surface.centreOf(polygon))};
}

/// Adds a polygon's own plane, and the mitre between it and the polygon that faces it from furthest off.
void addCutsAt(const MeshSurface& surface, const MeshSurface::Polygon& polygon, std::vector<CutPlane>& cuts) {
    const CutPlane own = planeOfPolygon(surface, polygon);
    cuts.push_back(own);
    const Vec3 centre = surface.centreOf(polygon).cast<float>();
    std::optional<CutPlane> mitre;
    double furthest = 0;
    for (const MeshSurface::Polygon& other : surface.polygons) {
        const CutPlane facing = planeOfPolygon(surface, other);
        const double distance =
            std::min(own.heightOf(surface.centreOf(other).cast<float>()), facing.heightOf(centre));
        const Vec3d across = own.normal - facing.normal;
        if (distance <= furthest || across.norm() < tuning::cutMinMitreAngle) continue;
        furthest = distance;
        mitre = {across.normalized(), (own.offset - facing.offset) / across.norm()};
    }
    if (mitre) cuts.push_back(*mitre);
}

std::vector<CutPlane> candidateCuts(const MeshSurface& sample, std::span<const double> overhangs) {
    const OrientedBounds obb(sample.corners);
    std::vector<CutPlane> cuts;
    addCutsAt(sample, sample.polygons[0], cuts);
    for (const WeightedPick& pick : sampleSystematically(overhangs, tuning::cutCandidatePolygons))
        addCutsAt(sample, sample.polygons[pick.item], cuts);
    for (int axis = 0; axis < 3; ++axis) {
        cuts.push_back({Vec3d::Unit(axis), obb.bounds.center()[axis]});
        cuts.push_back({obb.axes.col(axis), obb.axes.col(axis).dot(obb.centre)});
    }
    return cuts;
}

/// The thickness of the thinner of the two parts that the plane leaves.
double thinnerSideOf(const MeshSurface& surface, const CutPlane& plane) {
    double below = 0;
    double above = 0;
    for (const Vec3& corner : surface.corners) {
        below = std::max(below, -plane.heightOf(corner));
        above = std::max(above, plane.heightOf(corner));
    }
    return std::min(below, above);
}

}  // namespace

std::optional<CutPlane> chooseCut(const MeshSurface& surface, std::size_t deepest, const CutScale& scale) {
    assert(deepest < surface.polygons.size());
    const auto sum = [](const std::vector<double>& terms) {
        return std::accumulate(terms.begin(), terms.end(), 0.0);
    };
    const MeshSurface sample = sampleOfSurface(surface, deepest);
    const std::vector<double> overhangs = overhangsOf(sample);
    std::optional<CutPlane> best;
    double minCost = std::numeric_limits<double>::infinity();
    for (const CutPlane& cut : candidateCuts(sample, overhangs)) {
        const double thickness = thinnerSideOf(sample, cut);
        if (thickness < scale.tolerance / tuning::cutMinThicknessDivisor) continue;
        // Thin pieces are costly, since the thinnest sets the body's tolerances.
        double cost = tuning::cutThinnessWeight * sum(overhangs) * scale.tolerance / thickness;
        for (const CutPlane& side : {cut, cut.reversed()})
            cost += sum(overhangsOf(surfaceBelow(sample, side, scale.snap)));
        if (cost >= minCost) continue;
        minCost = cost;
        best = cut;
    }
    return best;
}

}  // namespace nwphx
