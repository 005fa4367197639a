// A minute of a small game: fifty bodies in a yard, most of which should be asleep at any time.
#include <algorithm>

#include "scenery/props.hpp"
#include "scenery/ragdoll.hpp"
#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

constexpr float playerOrbit = 6;

// Flat for 20 each way, with banks beyond.
float yardHeight(float x, float z) {
    return std::max({std::abs(x) - 20, std::abs(z) - 20, 0.0F}) / 2;
}

// The `index`th of `count` places on a circle about the yard's middle.
Pose aroundYard(int index, int count, float radius, float y) {
    return {rotationAbout(unitY, 2 * pi * index / count) * Vector{radius, y, 0}};
}

// Rings of pillars, stacked crates, barrels and furniture, from the outside in.
void furnishYard(World& world) {
    for (int i = 0; i < 12; ++i) world.add({Box{{2, 4, 2}}, aroundYard(i, 12, 17, 2)});
    for (int stack = 0; stack < 8; ++stack) {
        for (const float y : {0.5F, 1.5F, 2.5F}) world.add({cube(1), aroundYard(stack, 8, 12, y), 10});
    }
    for (int i = 1; i < 16; i += 2) world.add({barrel, aroundYard(i, 16, 9, barrel.height / 2), 20});
    for (int i = 0; i < 6; i += 2) {
        world.add({table(), aroundYard(i, 6, 3, 0.6F), 15});
        world.add({chair(), aroundYard(i + 1, 6, 3, 0.35F), 4});
    }
}

// The player chases a point that circles the yard.
void steerPlayer(Engine& engine, int player, int step) {
    constexpr float radiansPerSecond = 0.6F;
    constexpr float gain = 4;
    const Vector target = rotationAbout(unitY, step * stepSeconds * radiansPerSecond) * (playerOrbit * unitX);
    Vector velocity = gain * (target - engine.pose(player).position);
    velocity.y = engine.velocity(player).y;
    engine.setVelocity(player, velocity);
}

Outcome game(World& world, int steps) {
    constexpr int stepsBetweenKicks = 60;
    constexpr int stride = 7;  // visits every prop
    world.addLevel({32, 2, yardHeight});
    furnishYard(world);
    const std::vector<int> props = world.moving;
    addRagdoll(world, {0.2F * unitY, rotationAbout(unitX, 0.3F)});
    const int player = world.add({Sphere{0.5F}, {{playerOrbit, 0.5F, 0}}, 80});

    const auto play = [&](int step) {
        steerPlayer(world.engine, player, step);
        if ((step + 1) % stepsBetweenKicks != 0) return;
        const int kicked = props[step / stepsBetweenKicks * stride % props.size()];
        world.engine.setVelocity(kicked, 2 * world.random.direction() + 4 * unitY);
    };
    return {simulate(world.engine, steps, play), checkBodies(world, 0.05F) + checkRagdollJoints(world)};
}

}  // namespace

std::vector<Scene> gameScenes() {
    Settings bouncy = restful;
    bouncy.bounce = 0.4F;  // nwphx's default
    return {{"game", game, 3600, bouncy}};
}

}  // namespace nwphx::bench
