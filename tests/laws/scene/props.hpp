// What takes many commands to make. A printed scene calls these too, so they need only the public header.
#pragma once

#include <array>
#include <vector>

#include "laws/scene/geometry.hpp"
#include "support/nwphx_api.hpp"

namespace nwphx::laws {

using Floats = std::vector<float>;
using Triangles = std::vector<std::array<Vec, 3>>;

/// Rises smoothly from 0 at even `t` to 1 at odd `t`. Its steepest slope is 1.5.
inline double wave(double t) {
    const double ramp = std::abs(t - 2 * std::round(t / 2));
    return ramp * ramp * (3 - 2 * ramp);
}

inline void addQuad(Triangles& mesh, const Vec& a, const Vec& b, const Vec& c, const Vec& d) {
    if (a != b && b != c) mesh.push_back({a, b, c});
    if (c != d && d != a) mesh.push_back({a, c, d});
}

/// An anticlockwise outline of (radius, y), turned about Y.
inline Triangles lathe(const Floats& outline, int sides) {
    const auto point = [&](std::size_t index, int side) {
        const double angle = 360 * degree * (side % sides) / sides;
        const double radius = outline[index % outline.size()];
        return Vec{radius * cosine(angle), outline[index % outline.size() + 1], radius * sine(angle)};
    };
    Triangles mesh;
    for (std::size_t i = 0; i < outline.size(); i += 2) {
        for (int k = 0; k < sides; ++k)
            addQuad(mesh, point(i, k), point(i + 2, k), point(i + 2, k + 1), point(i, k + 1));
    }
    return mesh;
}

/// An anticlockwise outline of (x, y), all of it in sight of its first corner, drawn out along Z.
inline Triangles prism(const Floats& outline, double halfDepth) {
    const auto point = [&](std::size_t index, double side) {
        return Vec{outline[index % outline.size()], outline[index % outline.size() + 1], side * halfDepth};
    };
    Triangles mesh;
    for (std::size_t i = 0; i < outline.size(); i += 2) {
        addQuad(mesh, point(i, -1), point(i + 2, -1), point(i + 2, 1), point(i, 1));
        if (i < 4) continue;
        mesh.push_back({point(0, 1), point(i - 2, 1), point(i, 1)});
        mesh.push_back({point(0, -1), point(i, -1), point(i - 2, -1)});
    }
    return mesh;
}

inline int meshBody(const Triangles& mesh, float mass) {
    Floats bank;
    for (const auto& triangle : mesh) {
        for (const Vec& corner : triangle) {
            for (const double coordinate : {corner.x, corner.y, corner.z})
                bank.push_back(static_cast<float>(coordinate));
        }
    }
    return phBodyCreateMesh(bank.data(), static_cast<int>(bank.size() / 3), mass);
}

inline int lathedBody(const Floats& outline, int sides, float mass) {
    return meshBody(lathe(outline, sides), mass);
}

inline int prismBody(const Floats& outline, float halfDepth, float mass) {
    return meshBody(prism(outline, halfDepth), mass);
}

inline int hullBody(const Floats& points, float mass) {
    return phBodyCreateHull(points.data(), static_cast<int>(points.size() / 3), mass);
}

inline int placed(int body, const Vec& position) {
    phBodySetPos(body, position.x, position.y, position.z);
    return body;
}

/// Moves a body into the compound that is being built.
inline void addPart(int body, float x, float y, float z) {
    phBodyCompoundAddBody(placed(body, {x, y, z}));
    phBodyDestroy(body);
}

/// A square grid about the Y axis, with hills in a bowl.
struct Hills {
    double halfWidth;
    int cells;
    double height, width, bowl;

    double cell() const { return 2 * halfWidth / cells; }

    Vec corner(int i, int k) const {
        const double x = i * cell() - halfWidth;
        const double z = k * cell() - halfWidth;
        return {x, height * wave(x / width + 0.3) * wave(z / width + 0.6) + bowl * (x * x + z * z), z};
    }
};

/// One level: the hills, four walls and a ceiling.
inline void levelRoom(float halfWidth, int cells, float height, float width, float bowl, float ceiling) {
    const Hills hills{halfWidth, cells, height, width, bowl};
    Triangles mesh;
    for (int i = 0; i < cells; ++i) {
        for (int k = 0; k < cells; ++k) {
            addQuad(mesh, hills.corner(i, k), hills.corner(i, k + 1), hills.corner(i + 1, k + 1),
                    hills.corner(i + 1, k));
        }
    }
    const double w = halfWidth;
    const std::array<Vec, 4> feet{{{-w, 0, -w}, {w, 0, -w}, {w, 0, w}, {-w, 0, w}}};
    const Vec up{0, ceiling, 0};
    for (int i = 0; i < 4; ++i)
        addQuad(mesh, feet[i], feet[(i + 1) % 4], feet[(i + 1) % 4] + up, feet[i] + up);
    addQuad(mesh, feet[0] + up, feet[1] + up, feet[2] + up, feet[3] + up);

    phLevelBuildBegin();
    for (const auto& [a, b, c] : mesh) phLevelAddFace(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
    phLevelBuildEnd();
}

inline void terrainFloor(float halfWidth, int cells, float height, float width, float bowl) {
    const Hills hills{halfWidth, cells, height, width, bowl};
    Floats heights;
    for (int k = 0; k <= cells; ++k) {
        for (int i = 0; i <= cells; ++i) heights.push_back(static_cast<float>(hills.corner(i, k).y));
    }
    placed(phTerrainCreate(cells + 1, hills.cell(), heights.data()), {-halfWidth, 0, -halfWidth});
}

/// Flush boxes, whose tops are at y = 0.
inline void tiledFloor(float halfWidth, int cells, float thickness) {
    const Hills grid{halfWidth, cells, 0, 1, 0};
    const Vec middle = Vec{grid.cell(), -thickness, grid.cell()} / 2;
    for (int i = 0; i < cells * cells; ++i)
        placed(phBodyCreateBox(grid.cell(), thickness, grid.cell(), 0),
               grid.corner(i % cells, i / cells) + middle);
}

/// Four walls and a ceiling, of boxes.
inline void boxWalls(float halfWidth, float ceiling, float thickness) {
    const float width = 2 * (halfWidth + thickness);
    const float height = ceiling + 2 * thickness;
    for (const float side : {-halfWidth - thickness / 2, halfWidth + thickness / 2}) {
        placed(phBodyCreateBox(thickness, height, width, 0), {side, ceiling / 2, 0});
        placed(phBodyCreateBox(width, height, thickness, 0), {0, ceiling / 2, side});
    }
    placed(phBodyCreateBox(width, thickness, width, 0), {0, ceiling + thickness / 2, 0});
}

/// Places an unturned kinematic body for a step of its way out and back, each of which takes `steps`.
inline void followPath(int body, int step, int steps, const Floats& start, const Floats& shift,
                       const Floats& turn) {
    const auto share = static_cast<float>(wave(static_cast<double>(step) / steps));
    phBodySetPos(body, start[0] + share * shift[0], start[1] + share * shift[1], start[2] + share * shift[2]);
    phBodySetRot(body, share * turn[0], share * turn[1], share * turn[2]);
}

}  // namespace nwphx::laws
