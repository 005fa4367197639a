// Bodies that rest on each other.
#include <algorithm>

#include "scenery/props.hpp"
#include "scenes/scenes.hpp"

namespace nwphx::bench {
namespace {

constexpr float maxPileOverlap = 0.1F;

Outcome settleInBin(World& world, int steps, float width, float maxOverlap = maxPileOverlap) {
    const auto inBin = [width](Vector at) {
        return std::abs(at.x) < width / 2 && std::abs(at.z) < width / 2;
    };
    return {simulate(world.engine, steps), checkBodies(world, maxOverlap, inBin)};
}

// Gives the width of the bin, which leaves a little room around the lattice.
float addFilledBin(World& world, const std::vector<Shape>& shapes, Lattice lattice) {
    const float width = lattice.columns * lattice.spacing + 0.5F;
    addBin(world, width, width);
    tossLattice(world, shapes, lattice);
    return width;
}

Outcome pyramid(World& world, int steps) {
    constexpr int rows = 40;
    addGround(world);
    for (int row = 0; row < rows; ++row) {
        const int count = rows - row;
        for (int i = 0; i < count; ++i) world.add({cube(1), {{centred(i, count, 1), 0.5F + row, 0}}, 1});
    }
    return {simulate(world.engine, steps), checkStanding(world, 0.25F)};
}

Outcome pile(World& world, int steps) {
    constexpr Lattice lattice;
    addPile(world, lattice);
    return settleInBin(world, steps, pileRoomPerBody * lattice.columns);
}

Outcome barrels(World& world, int steps) {
    const float width = addFilledBin(world, {barrel}, {.columns = 7, .rows = 7, .layers = 10});
    return settleInBin(world, steps, width);
}

Outcome furniture(World& world, int steps) {
    constexpr float maxOverlap = 0.045F;  // under half of a leg's thickness
    const float width =
        addFilledBin(world, {table(), chair()}, {.columns = 4, .rows = 4, .layers = 16, .spacing = 2});
    return settleInBin(world, steps, width, maxOverlap);
}

struct BoundingBall {
    Vector centre;
    float radius;
};

BoundingBall raisedClearOf(const std::vector<BoundingBall>& others, BoundingBall ball) {
    constexpr float clearance = 0.15F;
    const auto isInTheWay = [&](const BoundingBall& other) {
        return length(other.centre - ball.centre) < other.radius + ball.radius + clearance;
    };
    while (std::any_of(others.begin(), others.end(), isInTheWay)) ball.centre.y += 0.25F;
    return ball;
}

// Cubes and balls of one density, whose sizes are spread evenly in the logarithm.
Outcome sizes(World& world, int steps) {
    constexpr float width = 12;
    constexpr float margin = 0.1F;  // from the bin
    constexpr float smallest = 0.2F;
    constexpr float largestOverSmallest = 15;
    constexpr float density = 100;
    addBin(world, width, width);
    std::vector<BoundingBall> taken;
    for (int i = 0; i < 400; ++i) {
        const bool isCube = i % 2 == 0;
        const float size = smallest * std::pow(largestOverSmallest, world.random.fraction());
        const float radius = size * (isCube ? 0.87F : 0.5F);
        const float room = width / 2 - margin - radius;
        const Vector lowest{world.random.within(room), radius + margin, world.random.within(room)};
        taken.push_back(raisedClearOf(taken, {lowest, radius}));

        const float mass = density * size * size * size * (isCube ? 1 : pi / 6);
        world.toss(isCube ? Shape(cube(size)) : Shape(Sphere{size / 2}), taken.back().centre, mass);
    }
    return settleInBin(world, steps, width);
}

constexpr float drumRadius = 6;  // inside
constexpr float drumDepth = 5;

// A piece of a ring about Z, between two radii and two angles in degrees.
Part drumSegment(float inner, float outer, float from, float to) {
    Hull hull;
    for (const float z : {drumDepth / 2, -drumDepth / 2}) {
        for (const float radius : {outer, inner}) {
            for (const float angle : {to, from})
                hull.points.push_back(rotationAbout(unitZ, angle * degree) * Vector{radius, 0, z});
        }
    }
    return {hull};
}

// Staves that overlap by two degrees, and four paddles.
Shape drumShape() {
    std::vector<Part> parts;
    for (int angle = 0; angle < 360; angle += 10)
        parts.push_back(drumSegment(drumRadius, drumRadius + 1, angle - 1, angle + 11));
    for (int angle = 0; angle < 360; angle += 90)
        parts.push_back(drumSegment(drumRadius - 1, drumRadius, angle, angle + 10));
    return Shape(parts);
}

// Small cubes tumble in a kinematic drum, between two fixed walls.
Outcome washer(World& world, int steps) {
    static constexpr Vector hub{0, 8, 0};
    constexpr float turnPerStep = 25 * degree * stepSeconds;
    constexpr int side = 12;
    constexpr int slices = 6;
    constexpr float spacing = 0.6F;

    const int drum = world.add({.shape = drumShape(), .pose = {hub}, .kinematic = true});
    for (const float end : {-0.5F, 0.5F})
        world.add({Box{{16, 16, 1}}, {hub + end * (drumDepth + 1) * unitZ}});
    for (int i = 0; i < side * side * slices; ++i) {
        const Vector offset{centred(i % side, side, spacing), centred(i / side % side, side, spacing),
                            centred(i / side / side, slices, spacing)};
        world.add({cube(0.4F), {hub + offset}, 1});
    }

    const auto turn = [&](int step) {
        world.engine.drive(drum, {hub, rotationAbout(unitZ, turnPerStep * (step + 1))});
    };
    const auto inDrum = [](Vector at) {
        return std::hypot(at.x, at.y - hub.y) < drumRadius && std::abs(at.z) < drumDepth / 2;
    };
    return {simulate(world.engine, steps, turn), checkBodies(world, maxPileOverlap, inDrum)};
}

}  // namespace

std::vector<Scene> pileScenes() {
    return {{"pyramid", pyramid, 300},     {"pile", pile, 300},   {"barrels", barrels, 300},
            {"furniture", furniture, 300}, {"sizes", sizes, 300}, {"washer", washer, 300}};
}

}  // namespace nwphx::bench
