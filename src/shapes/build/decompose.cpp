// Cuts solids by planes, always the most concave piece next. A piece is the part of a solid in a convex cell.
// Cut faces are never built: its hull is that of its skin and of those corners of the cell that are inside.
#include "shapes/build/decompose.hpp"

#include "shapes/build/merge_hulls.hpp"
#include "shapes/build/mesh_interior.hpp"

namespace nwphx {
namespace {

struct MeshPiece {
    std::size_t solid;
    std::vector<CutPlane> cell;
    MeshSkin skin;
    Hull hull{};
    double depth = 0;         ///< of its deepest hollow; 0 once it is to be cut no more
    std::size_t deepest = 0;  ///< the polygon at the bottom of that
};

/// How far a point in a hull can go along `direction`. Gives up once it is known to be no more than `least`.
double wayOutOfHull(const Hull& hull, const Vec3d& point, const Vec3d& direction, double least) {
    double way = std::numeric_limits<double>::max();
    for (const Hull::Face& face : hull.faces) {
        const Vec3d normal = face.normal.cast<double>();
        const double rate = normal.dot(direction);
        const double room = face.offset - normal.dot(point);
        if (rate <= 1e-6 || room >= way * rate) continue;
        way = room / rate;
        if (way <= least) break;
    }
    return way;
}

class MeshCutter {
public:
    MeshCutter(std::span<const ClosedMesh> solids, const CutScale& scale) : scale_(scale) {
        for (const ClosedMesh& solid : solids) {
            interiors_.emplace_back(solid);
            bounds_.extend(boundsOf(solid));
            add({interiors_.size() - 1, {}, skinOf(solid)});
        }
    }

    std::vector<Hull> cutAll() {
        for (int cuts = 0; cuts < mostCuts && !pieces_.empty() && !isSpent(); ++cuts) {
            const auto worst = std::ranges::max_element(pieces_, {}, &MeshPiece::depth);
            if (worst->depth == 0) break;
            const std::optional<CutPlane> plane = chooseCut(worst->skin, worst->deepest, scale_);
            worst->depth = 0;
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
    static constexpr int mostCuts = 127;

    /// Work is counted, not timed, so that every machine makes the same pieces.
    [[nodiscard]] bool isSpent() const { return polygonsMade_ > 2'000'000 || trianglesTested_ > 30'000'000; }

    void addHalf(const MeshPiece& whole, const CutPlane& plane) {
        MeshPiece half{whole.solid, whole.cell, skinBelow(whole.skin, plane, scale_.snap)};
        half.cell.push_back(plane);
        add(std::move(half));
    }

    void add(MeshPiece piece) {
        polygonsMade_ += piece.skin.polygons.size();
        std::vector<Vec3> points = innerCornersOf(piece);
        points.insert(points.end(), piece.skin.corners.begin(), piece.skin.corners.end());
        if (points.empty()) return;
        piece.hull = buildHull(points);
        findDeepestHollow(piece);
        if (piece.depth == 0) piece.skin = {};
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
            return !interiors_[piece.solid].holds(corner.cast<double>() + 8 * scale_.snap * inward,
                                                  trianglesTested_);
        });
        return corners;
    }

    /// A hollow is measured from the skin along its normal to the hull.
    void findDeepestHollow(MeshPiece& piece) {
        constexpr std::size_t mostTried = 2048;
        const std::size_t count = piece.skin.polygons.size();
        for (std::size_t i = 0; i < std::min(count, mostTried); ++i) {
            // A large prime stride scatters the tries, so that deep ones come early and spare the rest.
            const auto index = static_cast<std::size_t>(std::uint64_t{i} * 2'654'435'761U % count);
            const MeshSkin::Polygon& polygon = piece.skin.polygons[index];
            const Vec3d centre = piece.skin.centreOf(polygon);
            soundFrom(piece, index, centre);
            for (const Vec3& corner : piece.skin.cornersOf(polygon)) {
                const Vec3d spoke = corner.cast<double>() - centre;
                if (spoke.norm() > scale_.tolerance) soundFrom(piece, index, centre + 0.75 * spoke);
            }
        }
    }

    void soundFrom(MeshPiece& piece, std::size_t polygon, const Vec3d& point) {
        const Vec3d normal = piece.skin.polygons[polygon].normal.cast<double>();
        const double least = std::max(piece.depth, scale_.tolerance);
        const double depth = wayOutOfHull(piece.hull, point, normal, least);
        if (depth <= least || !crossesOpenSpace(interiors_[piece.solid], {point, normal, depth})) return;
        piece.depth = depth;
        piece.deepest = polygon;
    }

    /// A long way to the hull is no hollow if it runs close by a wall, as from a narrow ledge, or through the
    /// solid, as from a face where two boxes of a model meet.
    bool crossesOpenSpace(const MeshInterior& interior, const Ray& way) {
        for (int tolerances = 1; tolerances <= 128 && !isSpent(); tolerances *= 2) {
            if (tolerances * scale_.tolerance > way.limit) break;
            const Vec3d point = way.start + tolerances * scale_.tolerance * way.delta;
            if (!interior.isNearSurface(point, 0.75 * scale_.tolerance, trianglesTested_) &&
                !interior.holds(point, trianglesTested_))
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
    return MeshCutter(solids, scale).cutAll();
}

}  // namespace nwphx
