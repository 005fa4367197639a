// A solid is convex if none of it lies in front of any of its faces. So a cut is judged by how far each half
// overhangs its own faces, summed over their area. That needs no hull, and unlike the volume of the hulls it
// rewards the first cut through a ring.
#include "shapes/build/mesh_cut.hpp"

#include <numeric>

#include "shapes/build/hull_spread.hpp"

namespace nwphx {
namespace {

struct SharePick {
    std::size_t item;
    double weight;  ///< what makes up for those that were passed over
};

/// About `count` items, spread evenly over the sum of their shares.
std::vector<SharePick> pickByShare(std::span<const double> shares, int count) {
    const double stride = std::accumulate(shares.begin(), shares.end(), 0.0) / count;
    std::vector<SharePick> picks;
    double due = stride / 2;
    for (std::size_t item = 0; item < shares.size() && stride > 0; ++item) {
        due -= shares[item];
        if (due >= 0) continue;
        picks.push_back({item, std::max(stride / shares[item], 1.0)});
        due += stride * std::ceil(-due / stride);
    }
    return picks;
}

/// A few hundred polygons that stand for the skin. The deepest comes first.
MeshSkin sampleOfSkin(const MeshSkin& skin, std::size_t deepest) {
    constexpr int sampleCount = 256;
    MeshSkin sample;
    const auto take = [&](std::size_t index, double weight) {
        const MeshSkin::Polygon& polygon = skin.polygons[index];
        sample.add(skin.cornersOf(polygon), polygon.normal, static_cast<float>(weight));
    };
    take(deepest, 1);
    if (skin.polygons.size() <= sampleCount) {
        for (std::size_t index = 0; index < skin.polygons.size(); ++index) {
            if (index != deepest) take(index, 1);
        }
        return sample;
    }
    std::vector<double> areas;
    areas.reserve(skin.polygons.size());
    for (const MeshSkin::Polygon& polygon : skin.polygons) areas.push_back(skin.areaOf(polygon));
    for (const SharePick& pick : pickByShare(areas, sampleCount)) take(pick.item, pick.weight);
    return sample;
}

/// For each polygon, its area times the distance by which the skin reaches in front of it.
std::vector<double> overhangsOf(const MeshSkin& skin) {
    Eigen::ArrayX3f points(skin.corners.size(), 3);
    for (Eigen::Index i = 0; i < points.rows(); ++i) points.row(i) = skin.corners[i] - skin.corners[0];
    std::vector<double> overhangs;
    overhangs.reserve(skin.polygons.size());
    for (const MeshSkin::Polygon& polygon : skin.polygons) {
        const Vec3& n = polygon.normal;
        const auto heights = n.x() * points.col(0) + n.y() * points.col(1) + n.z() * points.col(2);
        overhangs.push_back(skin.areaOf(polygon) * polygon.weight *
                            (heights.maxCoeff() - heights(polygon.first)));
    }
    return overhangs;
}

CutPlane planeOfPolygon(const MeshSkin& skin, const MeshSkin::Polygon& polygon) {
    const Vec3d normal = polygon.normal.cast<double>().normalized();
    return {normal, normal.dot(skin.centreOf(polygon))};
}

/// Adds a polygon's own plane, and the mitre between it and the polygon that faces it from furthest off.
void addCutsAt(const MeshSkin& skin, const MeshSkin::Polygon& polygon, std::vector<CutPlane>& cuts) {
    const CutPlane own = planeOfPolygon(skin, polygon);
    cuts.push_back(own);
    const Vec3 centre = skin.centreOf(polygon).cast<float>();
    std::optional<CutPlane> mitre;
    double furthest = 0;
    for (const MeshSkin::Polygon& other : skin.polygons) {
        const CutPlane facing = planeOfPolygon(skin, other);
        const double distance =
            std::min(own.heightOf(skin.centreOf(other).cast<float>()), facing.heightOf(centre));
        const Vec3d across = own.normal - facing.normal;
        if (distance <= furthest || across.norm() < 1e-3) continue;
        furthest = distance;
        mitre = {across.normalized(), (own.offset - facing.offset) / across.norm()};
    }
    if (mitre) cuts.push_back(*mitre);
}

std::vector<CutPlane> candidateCuts(const MeshSkin& sample, std::span<const double> overhangs) {
    constexpr int polygonsTried = 12;
    const Spread spread(sample.corners);
    std::vector<CutPlane> cuts;
    addCutsAt(sample, sample.polygons[0], cuts);
    for (const SharePick& pick : pickByShare(overhangs, polygonsTried))
        addCutsAt(sample, sample.polygons[pick.item], cuts);
    for (int axis = 0; axis < 3; ++axis) {
        cuts.push_back({Vec3d::Unit(axis), spread.bounds.center()[axis]});
        cuts.push_back({spread.axes.col(axis), spread.axes.col(axis).dot(spread.centre)});
    }
    return cuts;
}

/// How far the skin reaches on the side of the plane where it reaches less.
double thinnerSideOf(const MeshSkin& skin, const CutPlane& plane) {
    double below = 0;
    double above = 0;
    for (const Vec3& corner : skin.corners) {
        below = std::max(below, -plane.heightOf(corner));
        above = std::max(above, plane.heightOf(corner));
    }
    return std::min(below, above);
}

}  // namespace

std::optional<CutPlane> chooseCut(const MeshSkin& skin, std::size_t deepest, const CutScale& scale) {
    const auto sum = [](const std::vector<double>& terms) {
        return std::accumulate(terms.begin(), terms.end(), 0.0);
    };
    const MeshSkin sample = sampleOfSkin(skin, deepest);
    const std::vector<double> overhangs = overhangsOf(sample);
    std::optional<CutPlane> best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (const CutPlane& cut : candidateCuts(sample, overhangs)) {
        const double thickness = thinnerSideOf(sample, cut);
        if (thickness < scale.tolerance / 4) continue;
        // Thin pieces are costly, since the thinnest sets the body's tolerances.
        double cost = 0.5 * sum(overhangs) * scale.tolerance / thickness;
        for (const CutPlane& side : {cut, cut.reversed()})
            cost += sum(overhangsOf(skinBelow(sample, side, scale.snap)));
        if (cost >= leastCost) continue;
        leastCost = cost;
        best = cut;
    }
    return best;
}

}  // namespace nwphx
