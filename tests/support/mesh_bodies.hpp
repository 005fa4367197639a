#pragma once

#include "support/fixture.hpp"
#include "support/meshes.hpp"

namespace nwphx::test {

inline int meshBody(const TriangleList& mesh, float mass) {
    return phBodyCreateMesh(mesh[0].data(), static_cast<int>(mesh.size()), mass);
}

}  // namespace nwphx::test
