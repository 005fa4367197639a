#include "shapes/mesh/terrain_grid.hpp"

namespace nwphx {

std::array<TerrainGrid::Half, 2> TerrainGrid::halvesOf(Point cell) {
    const Point nearLeft = cell;
    const Point nearRight{cell.x + 1, cell.z};
    const Point farLeft{cell.x, cell.z + 1};
    const Point farRight{cell.x + 1, cell.z + 1};
    if ((cell.x + cell.z) % 2 == 0)
        return {Half{nearLeft, farRight, nearRight}, Half{farRight, nearLeft, farLeft}};
    return {Half{farLeft, nearRight, nearLeft}, Half{nearRight, farLeft, farRight}};
}

TriangleCorners TerrainGrid::cornersOf(const Half& half) const {
    return {positionOf(half[0]), positionOf(half[1]), positionOf(half[2])};
}

// The diagonals alternate, so the neighbour across any edge is this triangle's mirror image in it.
Triangle TerrainGrid::triangleOf(const Half& half) const {
    const auto opposite = [](Point point, Point pivot) {
        return Point{2 * pivot.x - point.x, 2 * pivot.z - point.z};
    };
    const std::array<Point, 3> across = {
        Point{half[0].x + half[1].x - half[2].x, half[0].z + half[1].z - half[2].z},
        opposite(half[0], half[2]), opposite(half[1], half[2])};
    const int last = cellCount();
    Triangle triangle{cornersOf(half), {boundaryEdge, boundaryEdge, boundaryEdge}};
    for (int edge = 0; edge < 3; ++edge) {
        const Point other = across[edge];
        if (std::min(other.x, other.z) < 0 || std::max(other.x, other.z) > last) continue;
        triangle.edgeCosines[edge] =
            edgeCosineBetween(triangle.corners[edge], triangle.corners[(edge + 1) % 3],
                              triangle.corners[(edge + 2) % 3], positionOf(other));
    }
    return triangle;
}

}  // namespace nwphx
