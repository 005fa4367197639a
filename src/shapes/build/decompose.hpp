#pragma once

#include "shapes/build/mesh_cut.hpp"
#include "shapes/hull.hpp"

namespace nwphx {

/// Approximate convex decomposition: hulls that together hold the solids, and fill in no concavity deeper
/// than the tolerance unless the limits on cuts and on work are hit first. Each cut adds at most one hull.
std::vector<Hull> decompose(std::span<const ClosedMesh> solids, const CutScale& scale);

}  // namespace nwphx
