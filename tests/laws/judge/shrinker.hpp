#pragma once

#include <functional>

#include "laws/scene/scene.hpp"

namespace nwphx::laws {

/// Takes bodies, joints and features from a scene, one at a time, for as long as it still `fails`. What is
/// left starts as fairly as the scene did.
Scene shrink(Scene scene, const std::function<bool(const Scene&)>& fails);

}  // namespace nwphx::laws
