// Levels and terrains.
#include "api/call.hpp"
#include "nwphx.h"
#include "world/bodies/settings.hpp"

using namespace nwphx;

namespace {

void checkLevelIsBegun(Call& call) {
    if (call.accepted() && !call.scene().level) call.refuse("phLevelBuildBegin must be called first");
}

void transposeGrid(std::vector<float>& grid, std::size_t side) {
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t column = 0; column < row; ++column)
            std::swap(grid[row * side + column], grid[column * side + row]);
    }
}

}  // namespace

void NWPHX_CALL phLevelBuildBegin() {
    Call(__func__).run([](Scene& scene) { scene.level.emplace(); });
}

void NWPHX_CALL phLevelSetMat(int material) {
    Call call(__func__);
    checkLevelIsBegun(call);
    const MaterialId id = material == -1 ? bodyMaterial : call.material(ARG(material));
    call.run([&](Scene& scene) { scene.level->setMaterial(id); });
}

void NWPHX_CALL phLevelAddFace(float x1, float y1, float z1, float x2, float y2, float z2, float x3, float y3,
                               float z3) {
    Call call(__func__);
    checkLevelIsBegun(call);
    const Vec3 a = call.vector(ARG(x1), ARG(y1), ARG(z1));
    const Vec3 b = call.vector(ARG(x2), ARG(y2), ARG(z2));
    const Vec3 c = call.vector(ARG(x3), ARG(y3), ARG(z3));
    if (call.accepted())
        call.limit(call.scene().level->triangleCount() + 1, limits::levelTriangles, "triangles in a level");
    call.run([&](Scene& scene) { scene.level->addTriangle(a, b, c); });
}

int NWPHX_CALL phLevelBuildEnd() {
    Call call(__func__);
    checkLevelIsBegun(call);
    return call.createBody([](Scene& scene) {
        const bool twoSided = library.options.levelSides == LevelSides::Two;
        const int body = scene.addStaticBody(twoSided ? scene.level->twoSidedShape() : scene.level->shape());
        scene.level.reset();
        return body;
    });
}

int NWPHX_CALL phTerrainCreate(int size, float cellWidth, const float* heights) {
    Call call(__func__);
    const auto side = static_cast<std::size_t>(call.integer(ARG(size), 2, limits::terrainSize));
    const float width = call.number(ARG(cellWidth));
    const Bank bank = call.numbers(ARG(heights), side * side);
    return call.createBody([&](Scene& scene) {
        std::vector<float> grid = bank.numbers();
        if (library.options.terrainOrder == TerrainOrder::Xz) transposeGrid(grid, side);
        return scene.addStaticBody(makeShape(Terrain(size, width, std::move(grid))));
    });
}
