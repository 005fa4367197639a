#include "shapes/hull.hpp"

namespace nwphx {

bool Hull::isValid() const {
    const auto isVertex = [&](std::uint32_t vertex) { return vertex < vertices.size(); };
    const auto isPolygon = [&](const Face& face) {
        return face.count >= 3 && face.first + face.count <= corners.size();
    };
    const auto joinsTwoFaces = [&](const Edge& edge) {
        return std::ranges::all_of(edge.vertices, isVertex) && edge.faces[0] != edge.faces[1] &&
               std::max(edge.faces[0], edge.faces[1]) < faces.size();
    };
    return vertices.size() + faces.size() == edges.size() + 2 && corners.size() == 2 * edges.size() &&
           std::ranges::all_of(corners, isVertex) && std::ranges::all_of(faces, isPolygon) &&
           std::ranges::all_of(edges, joinsTwoFaces) && std::ranges::all_of(neighbours, isVertex) &&
           firstNeighbour.size() == vertices.size() + 1 && std::ranges::is_sorted(firstNeighbour) &&
           firstNeighbour.back() == neighbours.size();
}

}  // namespace nwphx
