// Bodies on joints.
#include "scenery/props.hpp"
#include "scenery/ragdoll.hpp"
#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

constexpr float maxLimbOverlap = 0.05F;

// Ten capsules that lie tip to tip on ball joints.
void addChain(World& world, Vector middle, Vector direction) {
    constexpr int count = 10;
    constexpr Capsule link{0.15F, 0.8F};
    int previous = 0;
    for (int i = 0; i < count; ++i) {
        const Vector centre = middle + centred(i, count, link.height) * direction;
        const int body = world.add({link, {centre, aimY(direction)}, 1});
        if (i > 0) world.join({previous, body, centre - link.height / 2 * direction});
        previous = body;
    }
}

// Each layer of chains lies across the one below.
Outcome chains(World& world, int steps) {
    constexpr int chainsPerLayer = 10;
    addGround(world);
    for (int layer = 0; layer < 10; ++layer) {
        const bool alongX = layer % 2 == 0;
        const float height = 1 + 0.6F * layer;
        for (int i = 0; i < chainsPerLayer; ++i) {
            const float offset = centred(i, chainsPerLayer, 0.8F) + world.random.within(0.1F);
            addChain(world, height * unitY + offset * (alongX ? unitZ : unitX), alongX ? unitX : unitZ);
        }
    }
    const Timing timing = simulate(world.engine, steps);
    JointErrors errors;
    errors.measure(world);
    return {timing, checkBodies(world, maxLimbOverlap) + errors.checkGaps(0.02F)};
}

// A net of balls that hangs from its fixed top row. Nothing collides.
Outcome grid(World& world, int steps) {
    constexpr int side = 40;
    constexpr int stepsBetweenChecks = 10;
    std::vector<int> knots(side);  // the latest of each row
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            const Vector at = column * unitX - row * unitY;
            const int knot =
                world.add({.shape = Sphere{0.4F}, .pose = {at}, .mass = row > 0 ? 1.0F : 0, .ghost = true});
            if (row > 0) world.join({knots[row - 1], knot, at + 0.5F * unitY});
            if (row > 0 && column > 0) world.join({knots[row], knot, at - 0.5F * unitX});
            knots[row] = knot;
        }
    }
    JointErrors errors;
    const auto watch = [&](int step) {
        if ((step + 1) % stepsBetweenChecks == 0 || step + 1 == steps) errors.measure(world);
    };
    return {simulate(world.engine, steps, {}, watch), errors.checkGaps(0.1F)};
}

Outcome dropRagdolls(World& world, int steps) {
    return {simulate(world.engine, steps), checkBodies(world, maxLimbOverlap) + checkRagdollJoints(world)};
}

Outcome ragdolls(World& world, int steps) {
    addRagdollHeaps(world);
    return dropRagdolls(world, steps);
}

// Ragdolls that land apart from each other, and should soon sleep.
Outcome corpses(World& world, int steps) {
    constexpr int side = 4;
    world.addLevel({32, 1, swellHeight});
    for (int i = 0; i < side * side; ++i) {
        const Vector feet{centred(i % side, side, 5), 2.5F, centred(i / side, side, 5)};
        addRagdoll(world, {feet, world.random.rotation()});
    }
    return dropRagdolls(world, steps);
}

}  // namespace

std::vector<Scene> jointScenes() {
    return {{"chains", chains, 300},
            {"grid", grid, 120},
            {"ragdolls", ragdolls, 300},
            {"corpses", corpses, 900, restful}};
}

}  // namespace nwphx::bench
