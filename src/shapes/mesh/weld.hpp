#pragma once

#include <optional>

#include "shapes/mesh/triangle_soup.hpp"

namespace nwphx {

/// Vertex welding: the soup's corners, with the vertices of boundary edges that nearly coincide moved on to
/// one of them. None if that moves nothing. `triangles` is what `connectSoup` made of `corners`.
std::optional<std::vector<Vec3>> weldCracks(std::span<const Vec3> corners,
                                            std::span<const SoupTriangle> triangles);

}  // namespace nwphx
