// Closed triangle lists, wound to face outward.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "base/math.hpp"

namespace nwphx::test {

using TriangleList = std::vector<Vec3>;

inline void addMeshQuad(TriangleList& mesh, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    mesh.insert(mesh.end(), {a, b, c, a, c, d});
}

inline Vec2 onUnitCircle(int step, int steps) {
    const float angle = 2 * pi * static_cast<float>(step) / static_cast<float>(steps);
    return {std::cos(angle), std::sin(angle)};
}

/// An anticlockwise outline of (radius, y), turned about Y. As in a modeller's mesh, the seam closes only to
/// within rounding, and the triangles at the axis have no area.
inline TriangleList lathedMesh(std::span<const Vec2> outline, int segments) {
    const auto point = [&](std::size_t index, int segment) {
        const Vec2& place = outline[index % outline.size()];
        const Vec2 around = place.x() * onUnitCircle(segment, segments);
        return Vec3(around.x(), place.y(), around.y());
    };
    TriangleList mesh;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        for (int j = 0; j < segments; ++j)
            addMeshQuad(mesh, point(i, j), point(i + 1, j), point(i + 1, j + 1), point(i, j + 1));
    }
    return mesh;
}

inline TriangleList torusMesh(float radius, float tube, int segments = 32, int sides = 16) {
    std::vector<Vec2> outline(sides);
    for (int i = 0; i < sides; ++i) outline[i] = Vec2(radius, 0) + tube * onUnitCircle(i, sides);
    return lathedMesh(outline, segments);
}

/// Stands on y = 0. Its bottom is as thick as its wall.
inline TriangleList cupMesh(float radius, float height, float wall, int segments = 24) {
    const std::array<Vec2, 6> outline = {
        {{0, 0}, {radius, 0}, {radius, height}, {radius - wall, height}, {radius - wall, wall}, {0, wall}}};
    return lathedMesh(outline, segments);
}

/// An anticlockwise outline of (x, y), all of it in sight of its first corner, drawn out along Z.
inline TriangleList prismMesh(std::span<const Vec2> outline, float back, float front) {
    const auto point = [&](std::size_t index, float z) {
        return Vec3(outline[index % outline.size()].x(), outline[index % outline.size()].y(), z);
    };
    TriangleList mesh;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        addMeshQuad(mesh, point(i, back), point(i + 1, back), point(i + 1, front), point(i, front));
        if (i < 2) continue;
        mesh.insert(mesh.end(), {point(0, front), point(i - 1, front), point(i, front)});
        mesh.insert(mesh.end(), {point(0, back), point(i, back), point(i - 1, back)});
    }
    return mesh;
}

inline TriangleList boxMesh(const Vec3& low, const Vec3& high) {
    const std::array<Vec2, 4> outline = {
        {low.head<2>(), {high.x(), low.y()}, high.head<2>(), {low.x(), high.y()}}};
    return prismMesh(outline, low.z(), high.z());
}

/// Three unit cubes: one at the origin, one beside it along X, and one on top of it.
inline TriangleList elbowMesh() {
    const std::array<Vec2, 6> outline = {{{0, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}};
    return prismMesh(outline, 0, 1);
}

inline TriangleList insideOut(TriangleList mesh) {
    std::reverse(mesh.begin(), mesh.end());
    return mesh;
}

inline TriangleList together(TriangleList mesh, const TriangleList& other) {
    mesh.insert(mesh.end(), other.begin(), other.end());
    return mesh;
}

}  // namespace nwphx::test
