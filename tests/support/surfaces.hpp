// Meshes and seeded random numbers for the tests of levels, terrains and collision with them.
#pragma once

#include <cstdint>
#include <vector>

#include "base/math.hpp"

namespace nwphx::surfaces {

class Dice {
public:
    /// From -1 to 1.
    float number() {
        state_ = state_ * 1664525 + 1013904223;
        return static_cast<float>(state_ >> 8) / (1 << 23) - 1;
    }
    Vec3 vector() { return Vec3{number(), number(), number()}; }
    Quat rotation() { return Quat{number(), number(), number(), number()}.normalized(); }

private:
    std::uint32_t state_ = 12345;
};

using Soup = std::vector<Vec3>;

/// A parallelogram of `cuts` x `cuts` cells that faces along `u x v`.
inline Soup sheet(const Vec3& corner, const Vec3& u, const Vec3& v, int cuts = 1) {
    const auto at = [&](int i, int j) -> Vec3 { return corner + (u * i + v * j) / cuts; };
    Soup soup;
    for (int i = 0; i < cuts; ++i) {
        for (int j = 0; j < cuts; ++j) {
            soup.insert(soup.end(),
                        {at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j), at(i + 1, j + 1), at(i, j + 1)});
        }
    }
    return soup;
}

/// A level square at y = 0 that faces up.
inline Soup ground(float x, float z, float width, int cuts) {
    return sheet({x, 0, z}, {0, 0, width}, {width, 0, 0}, cuts);
}

inline Soup joined(Soup soup, const Soup& more) {
    soup.insert(soup.end(), more.begin(), more.end());
    return soup;
}

inline Soup twoSided(const Soup& soup) {
    return joined(soup, Soup(soup.rbegin(), soup.rend()));
}

/// The six faces of a cube, facing out.
inline Soup block(const Vec3& low, float width, int cuts) {
    Soup soup;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 u = width * Vec3::Unit((axis + 1) % 3);
        const Vec3 v = width * Vec3::Unit((axis + 2) % 3);
        soup =
            joined(joined(soup, sheet(low, v, u, cuts)), sheet(low + width * Vec3::Unit(axis), u, v, cuts));
    }
    return soup;
}

/// A terrain's triangles, cut as Blitz3D cuts them.
inline Soup terrainSoup(int size, float width, const std::vector<float>& heights) {
    const auto at = [&](int x, int z) { return Vec3(x * width, heights[z * size + x], z * width); };
    Soup soup;
    for (int z = 0; z + 1 < size; ++z) {
        for (int x = 0; x + 1 < size; ++x) {
            const std::array<Vec3, 4> ring = {at(x, z), at(x, z + 1), at(x + 1, z + 1), at(x + 1, z)};
            for (const int corner : {0, 1, 2, 0, 2, 3}) soup.push_back(ring[(corner + (x + z) % 2) % 4]);
        }
    }
    return soup;
}

inline std::vector<float> roughHeights(int size, float height, Dice& dice) {
    std::vector<float> heights(static_cast<std::size_t>(size) * size);
    for (float& each : heights) each = height * dice.number();
    return heights;
}

}  // namespace nwphx::surfaces
