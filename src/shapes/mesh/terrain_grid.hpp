#pragma once

#include <array>
#include <cassert>
#include <span>

#include "shapes/mesh/triangle.hpp"

namespace nwphx {

/// The triangles over a square of heights, or over every `stride`th row and column of it and the last. Where
/// x + z is even, cell (x, z) is cut from (x, z) to (x + 1, z + 1), and otherwise across the other way.
class TerrainGrid {
public:
    struct Point {
        int x;
        int z;
    };

    /// The first edge is the diagonal of the cell.
    using Half = std::array<Point, 3>;

    TerrainGrid(std::span<const float> heights, int size, double cellWidth, int stride = 1)
        : heights_(heights), size_(size), cellWidth_(cellWidth), stride_(stride) {
        assert(size >= 2 && stride >= 1 && cellWidth > 0);
    }

    /// Along each side.
    [[nodiscard]] int cellCount() const { return (size_ - 2) / stride_ + 1; }

    /// The cell that holds a coordinate, or else the nearest one.
    [[nodiscard]] int cellAt(double coordinate) const {
        return static_cast<int>(
            std::min(std::max(0.0, coordinate / (cellWidth_ * stride_)), cellCount() - 1.0));
    }

    [[nodiscard]] double coordinateOf(int line) const { return sampleOf(line) * cellWidth_; }
    [[nodiscard]] float heightAt(Point point) const {
        assert(point.x >= 0 && point.z >= 0);
        return heights_[static_cast<std::size_t>(sampleOf(point.z)) * size_ + sampleOf(point.x)];
    }

    [[nodiscard]] static std::array<Half, 2> halvesOf(Point cell);
    [[nodiscard]] TriangleCorners cornersOf(const Half& half) const;
    [[nodiscard]] Triangle triangleOf(const Half& half) const;

private:
    [[nodiscard]] int sampleOf(int line) const { return std::min(line * stride_, size_ - 1); }
    [[nodiscard]] Vec3d positionOf(Point point) const {
        return {coordinateOf(point.x), heightAt(point), coordinateOf(point.z)};
    }

    std::span<const float> heights_;
    int size_;
    double cellWidth_;
    int stride_;
};

}  // namespace nwphx
