#pragma once

#include "shapes/build/mesh_surface.hpp"

namespace nwphx {

/// The lengths by which a mesh is cut into convex pieces.
struct CutScale {
    double snap;       ///< what counts as no distance
    double tolerance;  ///< the depth of a concavity that may be filled in
};

/// The plane that leaves the two halves of a piece most nearly convex, or none if all would only shave it.
/// `deepest` is the polygon that lies deepest in the piece's hull. Takes linear time.
std::optional<CutPlane> chooseCut(const MeshSurface& surface, std::size_t deepest, const CutScale& scale);

}  // namespace nwphx
