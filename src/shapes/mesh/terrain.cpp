#include "shapes/mesh/terrain.hpp"

#include <cassert>

#include "shapes/tuning.hpp"

namespace nwphx {
namespace {

/// Both ends are included.
struct CellRange {
    TerrainGrid::Point first;
    TerrainGrid::Point last;
};

int tilesInSide(const TerrainGrid& grid) {
    return (grid.cellCount() + tuning::terrainTileCells - 1) / tuning::terrainTileCells;
}

CellRange cellsOfTile(const TerrainGrid& grid, std::uint32_t tile) {
    assert(static_cast<int>(tile) < square(tilesInSide(grid)));
    const int x = static_cast<int>(tile) % tilesInSide(grid) * tuning::terrainTileCells;
    const int z = static_cast<int>(tile) / tilesInSide(grid) * tuning::terrainTileCells;
    const auto last = [&](int first) {
        return std::min(first + tuning::terrainTileCells, grid.cellCount()) - 1;
    };
    return {{x, z}, {last(x), last(z)}};
}

Aabb boundsOfCells(const TerrainGrid& grid, const CellRange& cells) {
    float low = infinity;
    float high = -infinity;
    for (int z = cells.first.z; z <= cells.last.z + 1; ++z) {
        for (int x = cells.first.x; x <= cells.last.x + 1; ++x) {
            low = std::min(low, grid.heightAt({x, z}));
            high = std::max(high, grid.heightAt({x, z}));
        }
    }
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    const auto from = [&](int cell) { return static_cast<float>(grid.coordinateOf(cell) * (1 - rounding)); };
    const auto to = [&](int cell) {
        return static_cast<float>(grid.coordinateOf(cell + 1) * (1 + rounding));
    };
    return {Vec3(from(cells.first.x), low, from(cells.first.z)),
            Vec3(to(cells.last.x), high, to(cells.last.z))};
}

/// What a box covers while its centre moves along part of a path.
Eigen::AlignedBox3d coveredAlong(const Ray& path, const RaySpan& span, const Vec3d& halfSizes) {
    const Vec3d from = path.start + span.entry * path.delta;
    const Vec3d to = path.start + span.exit * path.delta;
    const Vec3d padded =
        halfSizes + tuning::rayRelativeError * (path.start.cwiseAbs() + path.delta.cwiseAbs());
    return {from.cwiseMin(to) - padded, from.cwiseMax(to) + padded};
}

/// Calls `visit(half)` for the triangles of `cells` that a box may overlap along `path`, row by row.
template <class Visit>
void scanCells(const TerrainGrid& grid, const CellRange& cells, const Ray& path, const Vec3d& halfSizes,
               Visit&& visit) {
    const auto coveredInRows = [&](int first, int last) {
        constexpr double endless = std::numeric_limits<double>::infinity();
        const Vec3d low(grid.coordinateOf(cells.first.x), -endless, grid.coordinateOf(first));
        const Vec3d high(grid.coordinateOf(cells.last.x + 1), endless, grid.coordinateOf(last + 1));
        const RaySpan span = spanWithin(path, low - halfSizes, high + halfSizes);
        return span.entry <= span.exit ? coveredAlong(path, span, halfSizes) : Eigen::AlignedBox3d();
    };
    const Eigen::AlignedBox3d all = coveredInRows(cells.first.z, cells.last.z);
    const int lastRow = std::min(cells.last.z, grid.cellAt(all.max().z()));
    for (int z = std::max(cells.first.z, grid.cellAt(all.min().z())); z <= lastRow; ++z) {
        const Eigen::AlignedBox3d row = coveredInRows(z, z);
        const int lastColumn = std::min(cells.last.x, grid.cellAt(row.max().x()));
        for (int x = std::max(cells.first.x, grid.cellAt(row.min().x())); x <= lastColumn; ++x) {
            for (const TerrainGrid::Half& half : TerrainGrid::halvesOf({x, z})) {
                const auto [low, high] =
                    std::minmax({grid.heightAt(half[0]), grid.heightAt(half[1]), grid.heightAt(half[2])});
                if (low <= row.max().y() && high >= row.min().y()) visit(half);
            }
        }
    }
}

}  // namespace

/// The heights before scaling.
struct Terrain::Field {
    Field(int side, float width, std::vector<float> samples);

    [[nodiscard]] TerrainGrid grid(int stride = 1) const { return {heights, size, cellWidth, stride}; }
    void findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const;

    int size;
    double cellWidth;
    std::vector<float> heights;
    Bvh tiles;  ///< over squares of cells
};

Terrain::Field::Field(int side, float width, std::vector<float> samples)
    : size(side),
      cellWidth(std::clamp(std::abs(width), tuning::terrainMinCellWidth, tuning::terrainMaxCellWidth)),
      heights(std::move(samples)) {
    assert(size >= 2 && heights.size() == square(static_cast<std::size_t>(size)));
    const TerrainGrid cells = grid();
    std::vector<Aabb> boxes(square(static_cast<std::size_t>(tilesInSide(cells))));
    for (std::uint32_t tile = 0; tile < boxes.size(); ++tile) {
        boxes[tile] = boundsOfCells(cells, cellsOfTile(cells, tile));
    }
    tiles = Bvh(boxes);
}

void Terrain::Field::findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const {
    const double width = 2.0 * std::max(halfSizes.x(), halfSizes.z());
    const double cellsAcross = std::min(size - 1.0, width / cellWidth);
    const int stride = cellsAcross > tuning::terrainMaxQueryCells
                           ? static_cast<int>(cellsAcross / tuning::terrainMaxQueryCells) + 1
                           : 1;
    const TerrainGrid cells = grid(stride);
    const auto scan = [&](const CellRange& range) {
        scanCells(cells, range, path, halfSizes.cast<double>(),
                  [&](const TerrainGrid::Half& half) { visitor.visit(cells.triangleOf(half)); });
    };
    if (stride > 1) {
        scan({{0, 0}, {cells.cellCount() - 1, cells.cellCount() - 1}});
    } else {
        tiles.castBox(path, halfSizes, [&](std::uint32_t tile) { scan(cellsOfTile(cells, tile)); });
    }
}

Terrain::Terrain(int size, float cellWidth, std::vector<float> heights)
    : field_(std::make_shared<const Field>(size, cellWidth, std::move(heights))) {}

Terrain Terrain::scaled(float factor) const {
    Terrain copy = *this;
    copy.scale_ = scale_.times(factor, field_->tiles.bounds());
    return copy;
}

Aabb Terrain::bounds() const {
    Aabb box = scale_.apply(field_->tiles.bounds());
    box.min().y() = std::min(box.min().y(), -tuning::unboundedExtent);
    return box;
}

std::optional<RayHit> Terrain::castRay(const Ray& ray) const {
    const TerrainGrid cells = field_->grid();
    Ray shortened = scale_.unapply(ray);
    TriangleRay exact(shortened);
    field_->tiles.castRay(shortened, [&](std::uint32_t tile) {
        scanCells(cells, cellsOfTile(cells, tile), shortened, Vec3d::Zero(),
                  [&](const TerrainGrid::Half& half) { exact.test(cells.cornersOf(half)); });
    });
    return exact.hit();
}

void Terrain::findTriangles(Ray& path, const Vec3& halfSizes, TriangleVisitor& visitor) const {
    scale_.find(path, halfSizes, visitor, [this](auto&&... unscaled) { field_->findTriangles(unscaled...); });
}

std::optional<TriangleCorners> Terrain::triangleAbove(const Vec3d& point) const {
    const Vec3d unscaled = scale_.unapply(point);
    const TerrainGrid cells = field_->grid();
    const double width = cells.coordinateOf(cells.cellCount());
    if (!(std::min(unscaled.x(), unscaled.z()) >= 0 && std::max(unscaled.x(), unscaled.z()) <= width))
        return std::nullopt;

    const auto halves = TerrainGrid::halvesOf({cells.cellAt(unscaled.x()), cells.cellAt(unscaled.z())});
    TriangleCorners corners = cells.cornersOf(halves[0]);
    if (areaVector({corners[0], corners[1], unscaled}).y() < 0) corners = cells.cornersOf(halves[1]);
    if (areaVector(corners).dot(unscaled - corners[0]) > 0) return std::nullopt;
    return scale_.apply(corners);
}

}  // namespace nwphx
