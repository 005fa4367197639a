#pragma once

#include <span>

#include "collision/manifold.hpp"

namespace nwphx {

/// Completes a reduced manifold with the candidates that could bear the load in place of its points, as far
/// as it has room: those that could sink in while its points hold. Tolerances follow from the shapes' `size`
/// and rounding `noise`. Uses up `candidates`.
void addBearingPoints(std::span<ManifoldPoint> candidates, float size, float noise, Manifold& manifold);

}  // namespace nwphx
