// Bodies on a level of triangles.
#include "scenery/props.hpp"
#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

Outcome dropOnLevel(World& world, int steps, const StepWork& play = {}) {
    constexpr float maxOverlap = 0.1F;
    return {simulate(world.engine, steps, play), checkBodies(world, maxOverlap)};
}

Outcome mesh(World& world, int steps) {
    world.addLevel(bumpyBowl());
    strew(world, 1000);
    return dropOnLevel(world, steps);
}

// Bodies are made during the steps, and fall among others that sleep.
Outcome rain(World& world, int steps) {
    constexpr std::size_t total = 800;
    constexpr int dropsPerStep = 2;
    constexpr int side = 20;
    constexpr int stride = 149;  // visits every spot, each far from the last
    const std::vector<Shape> shapes{cube(0.8F), Box{{1.2F, 0.3F, 0.6F}}, pebble()};
    world.addLevel({80, 1, swellHeight});
    return dropOnLevel(world, steps, [&](int /*step*/) {
        for (int i = 0; i < dropsPerStep && world.moving.size() < total; ++i) {
            const int drop = static_cast<int>(world.moving.size());
            const int spot = drop * stride % (side * side);
            const Vector at{centred(spot % side, side, 2.5F), 8, centred(spot / side, side, 2.5F)};
            world.toss(shapes[drop % shapes.size()], at);
        }
    });
}

// Each box covers over a hundred triangles.
Outcome slabs(World& world, int steps) {
    constexpr int side = 8;
    world.addLevel({160, 0.25F, swellHeight});
    for (int i = 0; i < side * side; ++i)
        world.toss(Box{{2, 1, 2}}, {centred(i % side, side, 4), 2.5F, centred(i / side, side, 4)}, 10);
    return dropOnLevel(world, steps);
}

// A column of six-sided logs, each thinner than the last, 53 high from its origin.
Shape treeTrunk() {
    std::vector<Part> logs;
    float radius = 0.75F;
    float bottom = 0;
    for (int i = 0; i < 22; ++i) {
        const float top = bottom + (1.5F + 2 * radius);
        Hull hull;
        for (const float y : {bottom, top}) appendRing(hull.points, 6, radius, y);
        logs.push_back({hull});
        bottom = top;
        radius *= 0.95F;
    }
    return Shape(logs);
}

// A row of trunks topples to each side in turn, about their feet.
Outcome trees(World& world, int steps) {
    constexpr Vector centreOfMass{0, 16, 0};  // roughly
    world.addLevel({320, 0.5F, swellHeight});
    const Shape trunk = treeTrunk();
    for (int i = 0; i < 16; ++i) {
        const Vector spin = (0.25F + i / 64.0F) * (i % 2 == 0 ? -unitZ : unitZ);
        world.add({.shape = trunk,
                   .pose = {{0, 1, 3.0F * (i - 8)}},
                   .mass = 50,
                   .velocity = cross(spin, centreOfMass),
                   .spin = spin});
    }
    return dropOnLevel(world, steps);
}

}  // namespace

std::vector<Scene> levelScenes() {
    return {{"mesh", mesh, 300},
            {"rain", rain, 600, restful},
            {"slabs", slabs, 300},
            {"trees", trees, 400, {.friction = 0.9F}}};
}

}  // namespace nwphx::bench
