// Levels and terrains.
#include "api/guard.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

LevelBuilder& begunLevel(Scene& scene) {
    return begun(scene.level, "phLevelBuildBegin");
}

void transposeGrid(std::vector<float>& grid, std::size_t side) {
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t column = 0; column < row; ++column)
            std::swap(grid[row * side + column], grid[column * side + row]);
    }
}

}  // namespace

void NWPHX_CALL phLevelBuildBegin() {
    withScene(__func__, [&](Scene& scene) { scene.level.emplace(); });
}

void NWPHX_CALL phLevelSetMat(int material) {
    withScene(__func__, [&](Scene& scene) {
        LevelBuilder& level = begunLevel(scene);
        level.setMaterial(material == -1 ? bodyMaterial : scene.materialFrom(ARG(material)));
    });
}

void NWPHX_CALL phLevelAddFace(float x1, float y1, float z1, float x2, float y2, float z2, float x3, float y3,
                               float z3) {
    withScene(__func__, [&](Scene& scene) {
        begunLevel(scene).addTriangle(vectorFrom(ARG(x1), ARG(y1), ARG(z1)),
                                      vectorFrom(ARG(x2), ARG(y2), ARG(z2)),
                                      vectorFrom(ARG(x3), ARG(y3), ARG(z3)));
    });
}

int NWPHX_CALL phLevelBuildEnd() {
    return withScene(__func__, [&](Scene& scene) {
        const int body = scene.addStaticBody(begunLevel(scene).shape());
        scene.level.reset();
        return body;
    });
}

int NWPHX_CALL phTerrainCreate(int size, float cellWidth, const float* heights) {
    return withScene(__func__, [&](Scene& scene) {
        const auto side = static_cast<std::size_t>(intFrom(ARG(size), 2, limits::terrainSize));
        const float width = numberFrom(ARG(cellWidth));
        std::vector<float> grid = numbersFrom(ARG(heights), side * side);
        if (library.options.terrainOrder == TerrainOrder::Xz) transposeGrid(grid, side);
        return scene.addStaticBody(makeShape(Terrain(size, width, std::move(grid))));
    });
}
