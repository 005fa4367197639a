// The shapes of a scene's bodies, worked out without the library.
#pragma once

#include "laws/scene/props.hpp"
#include "laws/scene/scene.hpp"

namespace nwphx::laws {

/// Closed and facing outward, in the body's coordinates. Each corner lies on the true surface.
Triangles surfaceOf(const Body& body);

/// Of a sphere about the body's origin that holds it.
double radiusOf(const Body& body);

double volumeOf(const Triangles& surface);

}  // namespace nwphx::laws
