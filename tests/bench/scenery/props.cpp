#include "scenery/props.hpp"

namespace nwphx::bench {
namespace {

constexpr float timber = 0.1F;  // the thickness of furniture
constexpr float boardLevel = 0.1F;

std::vector<Part> boardOnLegs(float width, float depth, float legLength) {
    std::vector<Part> parts{{Box{{width, timber, depth}}, {boardLevel * unitY}}};
    for (const float z : {-0.5F, 0.5F}) {
        for (const float x : {-0.5F, 0.5F}) {
            const Vector centre{x * (width - timber), boardLevel - timber / 2 - legLength / 2,
                                z * (depth - timber)};
            parts.push_back({Box{{timber, legLength, timber}}, {centre}});
        }
    }
    return parts;
}

}  // namespace

float centred(int index, int count, float spacing) {
    return spacing * static_cast<float>(2 * index - (count - 1)) / 2;
}

void appendRing(std::vector<Vector>& points, int count, float radius, float y) {
    for (int i = 0; i < count; ++i) {
        const float angle = 2 * pi * i / count;
        points.push_back({radius * std::cos(angle), y, radius * std::sin(angle)});
    }
}

// Sixteen points spread over a sphere by the golden angle.
Hull pebble() {
    constexpr int count = 16;
    constexpr float radius = 0.6F;
    Hull hull;
    for (int i = 0; i < count; ++i) {
        const float y = 1 - static_cast<float>(2 * i + 1) / count;
        const float ring = std::sqrt(1 - y * y);
        const float angle = 2.39996323F * static_cast<float>(i);
        hull.points.push_back(radius * Vector{ring * std::cos(angle), y, ring * std::sin(angle)});
    }
    return hull;
}

Shape table() {
    return Shape(boardOnLegs(1.2F, 0.8F, 0.65F));
}

Shape chair() {
    constexpr float side = 0.5F;  // of the seat and of the back
    std::vector<Part> parts = boardOnLegs(side, side, 0.4F);
    const Vector back{0, boardLevel + side / 2 + timber / 2, (side - timber) / 2};
    parts.push_back({Box{{side, side, timber}}, {back}});
    return Shape(parts);
}

std::vector<Shape> mixedShapes() {
    return {cube(0.8F), Sphere{0.5F}, Capsule{0.3F, 1.2F}, pebble()};
}

void addGround(World& world) {
    world.add({Box{{200, 2, 200}}, {-unitY}});
}

void addBin(World& world, float width, float depth) {
    constexpr float height = 40;
    addGround(world);
    for (const float side : {-0.5F, 0.5F}) {
        world.add({Box{{1, height, depth + 2}}, {{side * (width + 1), height / 2, 0}}});
        world.add({Box{{width + 2, height, 1}}, {{0, height / 2, side * (depth + 1)}}});
    }
}

void tossLattice(World& world, const std::vector<Shape>& shapes, Lattice lattice) {
    const auto [columns, rows, layers, spacing] = lattice;
    for (int i = 0; i < columns * rows * layers; ++i) {
        const int x = i % columns;
        const int z = i / columns % rows;
        const int y = i / columns / rows;
        const Vector at{centred(x, columns, spacing), 1 + spacing * y, centred(z, rows, spacing)};
        world.toss(shapes[(x + y + z) % shapes.size()], at);
    }
}

void addPile(World& world, Lattice lattice) {
    addBin(world, pileRoomPerBody * lattice.columns, pileRoomPerBody * lattice.rows);
    tossLattice(world, mixedShapes(), lattice);
}

void strew(World& world, int count) {
    constexpr int side = 20;
    constexpr float spacing = 2;
    constexpr float clearance = 3;
    const std::vector<Shape> shapes = mixedShapes();
    for (int i = 0; i < count; ++i) {
        const int x = i % side;
        const int z = i / side % side;
        const int y = i / side / side;
        Vector at{centred(x, side, spacing), 0, centred(z, side, spacing)};
        at.y = world.groundHeight(at.x, at.z) + clearance + spacing * y;
        world.toss(shapes[(x + y + z) % shapes.size()], at);
    }
}

}  // namespace nwphx::bench
