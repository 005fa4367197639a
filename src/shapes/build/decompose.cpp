// Splits solids recursively by planes, always the piece of deepest concavity next. A piece is the part of a
// solid in a convex cell. Cut faces are never built: its hull is that of its surface and of those corners of
// the cell that are inside.
#include "shapes/build/decompose.hpp"

#include <cassert>

#include "shapes/build/merge_hulls.hpp"
#include "shapes/build/mesh_interior.hpp"
#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

struct MeshPiece {
    std::size_t solid;
    std::vector<CutPlane> cell;
    MeshSurface surface;
    Hull hull{};
    double concavity = 0;     ///< the deepest; 0 once it is to be cut no more
    std::size_t deepest = 0;  ///< the polygon at the bottom of that
};

/// How far a point in a hull can go along `direction`. Gives up once it is known to be no more than
/// `threshold`.
double exitDistance(const Hull& hull, const Vec3d& point, const Vec3d& direction, double threshold) {
    double distance = std::numeric_limits<double>::max();
    for (const Hull::Face& face : hull.faces) {
        const Vec3d normal = face.normal.cast<double>();
        const double rate = normal.dot(direction);
        const double room = face.offset - normal.dot(point);
        if (rate <= tuning::concavityMinExitCosine || room >= distance * rate) continue;
        distance = room / rate;
        if (distance <= threshold) break;
    }
    return distance;
}

class MeshCutter {
public:
    MeshCutter(std::span<const ClosedMesh> solids, const CutScale& scale) : scale_(scale) {
        for (const ClosedMesh& solid : solids) {
            interiors_.emplace_back(solid);
            bounds_.extend(boundsOf(solid));
            add({interiors_.size() - 1, {}, polygonsOf(solid)});
        }
    }

    std::vector<Hull> cutAll() {
        for (int cuts = 0; cuts < tuning::decompositionMaxCuts && !pieces_.empty() && !isOverBudget();
             ++cuts) {
            const auto worst = std::ranges::max_element(pieces_, {}, &MeshPiece::concavity);
            if (worst->concavity == 0) break;
            const std::optional<CutPlane> plane = chooseCut(worst->surface, worst->deepest, scale_);
            worst->concavity = 0;
            if (!plane) continue;
            const MeshPiece whole = std::move(*worst);
            pieces_.erase(worst);
            addHalf(whole, *plane);
            addHalf(whole, plane->reversed());
        }
        std::vector<Hull> hulls;
        for (std::size_t solid = 0; solid < interiors_.size(); ++solid) {
            std::vector<Hull> own;
            for (MeshPiece& piece : pieces_) {
                if (piece.solid == solid) own.push_back(std::move(piece.hull));
            }
            mergeHulls(own, scale_.tolerance);
            std::ranges::move(own, std::back_inserter(hulls));
        }
        return hulls;
    }

private:
    /// Work is counted, not timed, so that every machine makes the same pieces.
    [[nodiscard]] bool isOverBudget() const {
        return polygonsMade_ > tuning::decompositionMaxPolygons ||
               trianglesTested_ > tuning::decompositionMaxTriangleTests;
    }

    void addHalf(const MeshPiece& whole, const CutPlane& plane) {
        MeshPiece half{whole.solid, whole.cell, surfaceBelow(whole.surface, plane, scale_.snap)};
        half.cell.push_back(plane);
        add(std::move(half));
    }

    void add(MeshPiece piece) {
        polygonsMade_ += piece.surface.polygons.size();
        std::vector<Vec3> points = innerCornersOf(piece);
        points.insert(points.end(), piece.surface.corners.begin(), piece.surface.corners.end());
        if (points.empty()) return;
        piece.hull = buildHull(points);
        measureConcavity(piece);
        if (piece.concavity == 0) piece.surface = {};
        pieces_.push_back(std::move(piece));
    }

    /// Each is tried a little way into the cell, since cuts often run along the surface.
    std::vector<Vec3> innerCornersOf(const MeshPiece& piece) {
        std::vector<Vec3> corners = cornersOfCell(piece.cell, bounds_);
        Vec3d middle = Vec3d::Zero();
        for (const Vec3& corner : corners)
            middle += corner.cast<double>() / static_cast<double>(corners.size());
        std::erase_if(corners, [&](const Vec3& corner) {
            const Vec3d inward = (middle - corner.cast<double>()).normalized();
            return !interiors_[piece.solid].contains(
                corner.cast<double>() + tuning::cellCornerInset * scale_.snap * inward, trianglesTested_);
        });
        return corners;
    }

    /// Concavity is the distance from the surface along its normal to the hull.
    void measureConcavity(MeshPiece& piece) {
        const std::size_t count = piece.surface.polygons.size();
        for (std::size_t i = 0; i < std::min(count, tuning::concavityMaxSamples); ++i) {
            // A large prime stride scatters the tries, so that deep ones come early and spare the rest.
            const auto index = static_cast<std::size_t>(std::uint64_t{i} * 2'654'435'761U % count);
            const MeshSurface::Polygon& polygon = piece.surface.polygons[index];
            const Vec3d centre = piece.surface.centreOf(polygon);
            measureFrom(piece, index, centre);
            for (const Vec3& corner : piece.surface.cornersOf(polygon)) {
                const Vec3d spoke = corner.cast<double>() - centre;
                if (spoke.norm() > scale_.tolerance)
                    measureFrom(piece, index, centre + tuning::concavitySampleSpread * spoke);
            }
        }
    }

    void measureFrom(MeshPiece& piece, std::size_t polygon, const Vec3d& point) {
        const Vec3d normal = piece.surface.polygons[polygon].normal.cast<double>();
        const double threshold = std::max(piece.concavity, scale_.tolerance);
        const double concavity = exitDistance(piece.hull, point, normal, threshold);
        if (concavity <= threshold || !crossesOpenSpace(interiors_[piece.solid], {point, normal, concavity}))
            return;
        piece.concavity = concavity;
        piece.deepest = polygon;
    }

    /// A long ray to the hull is no concavity if it runs close by a wall, as from a narrow ledge, or through
    /// the solid, as from a face where two boxes of a model meet.
    bool crossesOpenSpace(const MeshInterior& interior, const Ray& ray) {
        for (int tolerances = 1; tolerances <= tuning::concavityMaxProbeDistance && !isOverBudget();
             tolerances *= 2) {
            if (tolerances * scale_.tolerance > ray.limit) break;
            const Vec3d point = ray.start + tolerances * scale_.tolerance * ray.delta;
            if (!interior.isNearSurface(point, tuning::concavityClearance * scale_.tolerance,
                                        trianglesTested_) &&
                !interior.contains(point, trianglesTested_))
                return true;
        }
        return false;
    }

    CutScale scale_;
    Aabb bounds_;
    std::vector<MeshInterior> interiors_;  ///< of each solid
    std::vector<MeshPiece> pieces_;
    std::size_t polygonsMade_ = 0;
    std::size_t trianglesTested_ = 0;
};

}  // namespace

std::vector<Hull> decompose(std::span<const ClosedMesh> solids, const CutScale& scale) {
    assert(scale.snap > 0 && scale.tolerance > scale.snap);
    assert(std::ranges::all_of(solids, isClosed));
    return MeshCutter(solids, scale).cutAll();
}

}  // namespace nwphx
