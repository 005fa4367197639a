// Draws the scenes with kinematic bodies and wheels. Only the press can pinch a body.
#include "laws/generator/draft.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

/// Goes out and back for 3 s or more. Each way takes `time` times as long as the unit speed takes for the
/// scale.
void addKinematic(Draft& draft, const std::vector<Part>& parts, const Vec& position, Path path, double time) {
    path.steps = std::max(static_cast<int>(time / draft.unitSpin() / stepSeconds), 8);
    path.shift = rounded(path.shift);
    draft.scene.drivenSteps = 2 * path.steps * (90 / path.steps + 1) + 1;
    draft.scene.bodies.push_back({.parts = parts, .position = onGrid(position), .path = path});
}

std::vector<Part> slab(const Vec& half) {
    return {{Form::Box, rounded(half)}};
}

Body drawChassis(Draft& draft) {
    const Vec half{draft.dice.between(0.3, 0.45), draft.dice.between(0.08, 0.15), draft.dice.between(0.6, 1)};
    return {.parts = slab(half * draft.scene.scale),
            .mass = rounded(draft.unitMass() * draft.dice.spread(1, 10))};
}

/// On any ground, in a room that is wide enough to drive in, with a few props to run into.
void addRoad(Draft& draft) {
    Scene& scene = draft.scene;
    scene.drivenSteps = 180;
    for (const double side : {-1.0, 1.0}) {
        Body prop = drawBody(draft, scene.scale * draft.dice.between(0.2, 0.6));
        prop.position =
            onGrid(Vec{draft.dice.between(-0.5, 0.5), 0, side * draft.dice.between(2.5, 5)} * scene.scale);
        scene.bodies.push_back(prop);
    }
    const GroundKind kind = drawGroundKind(draft);
    addGround(draft, kind, 0.1 * scene.scale);
}

}  // namespace

void drawPlatform(Draft& draft) {
    Dice& dice = draft.dice;
    const double scale = draft.scene.scale;
    addProps(draft, dice.whole(1, 3), scale);
    const Path path{dice.inCube(1.5 * scale),
                    {dice.between(-15, 15), dice.between(-90, 90), dice.between(-15, 15)}};
    addKinematic(draft, slab(Vec{2.5, 0.2, 2.5} * scale), {0, -0.21 * scale, 0}, path, dice.spread(2, 8));
    addGround(draft, GroundKind::Plane, 3 * scale);
}

void drawPaddle(Draft& draft) {
    Dice& dice = draft.dice;
    const double scale = draft.scene.scale;
    addProps(draft, dice.whole(1, 3), scale);
    // It reaches below the floor, so that nothing can be wedged under it.
    const Path path{{dice.between(2, 5) * scale, 0, 0}, {0, dice.between(-120, 120), 0}};
    addKinematic(draft, slab(Vec{dice.between(0.05, 0.3), 1.5, 2} * scale), Vec{-2.5, 1, 0} * scale, path,
                 dice.spread(2, 8));
    addFlatGround(draft, GroundKind::Plane);
}

void drawShaker(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    addProps(draft, dice.whole(1, 3), scene.scale);
    double top = 0;
    for (Body& body : scene.bodies) {
        body.continuous = true;
        top = std::max(top, body.position.y + radiusOf(body));
    }
    const double inner = rounded(std::max(dice.spread(2, 8) * scene.scale, 0.52 * top));
    const double wall = rounded(scene.scale * dice.spread(0.05, 0.3));
    const double outer = inner + 2 * wall;
    std::vector<Part> walls;
    for (const double side : {-inner - wall, inner + wall}) {
        walls.push_back({Form::Box, {wall, outer, outer}, {side, 0, 0}});
        walls.push_back({Form::Box, {outer, wall, outer}, {0, side, 0}});
        walls.push_back({Form::Box, {outer, outer, wall}, {0, 0, side}});
    }
    const Path path{.shift = dice.inCube(2 * inner), .turn = dice.inCube(60), .hollow = inner};
    addKinematic(draft, walls, {0, inner - gridStep, 0}, path, dice.spread(0.5, 4));
    addGround(draft, GroundKind::Plane, 2 * inner);
}

void drawPress(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    addProps(draft, dice.whole(1, 2), 1.5 * scene.scale);
    const GroundKind kind = drawGroundKind(draft);
    addGround(draft, kind, 0);
    double top = 0;
    for (const Body& body : scene.bodies) top = std::max(top, body.position.y + radiusOf(body));
    const double stroke = top - dice.between(0.1, 0.3) * scene.scale;
    addKinematic(draft, slab(Vec{3, 0.5, 3} * scene.scale), {0, top + 0.52 * scene.scale, 0},
                 {.shift = {0, -stroke, 0}, .pinches = true}, dice.between(3, 6) * stroke / scene.scale);
}

void drawCrane(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    addLinkage(draft, dice.among({Topology::Chain, Topology::Tree}));
    // The hook is out of the linkage's reach, and holds it as if by a rigid arm.
    const Path path{dice.inCube(2 * scene.scale)};
    addKinematic(draft, slab(Vec{0.1, 0.1, 0.1} * scene.scale), {0, 20 * scene.scale, 0}, path,
                 dice.spread(2, 8));
    hangLinkage(draft, static_cast<int>(scene.bodies.size()) - 1);
    // The crane's work is reckoned from the momentum of its load, which must therefore stay off the ground.
    for (Joint& joint : scene.joints) {
        if (joint.kind == JointKind::Spring) joint.kind = JointKind::Rope;
        const bool slides = joint.kind == JointKind::Slider || joint.kind == JointKind::Cork ||
                            joint.kind == JointKind::Suspension;
        if (slides && !joint.travel) joint.travel = {-scene.scale, scene.scale};
    }
    addGround(draft, GroundKind::Plane, 20 * scene.scale);
}

void drawVehicle(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    const Body chassis = drawChassis(draft);
    const Vec half = chassis.parts[0].half;
    const double radius = rounded(scene.scale * dice.between(0.12, 0.22));
    const double torquePerG = chassis.mass * earthGravity * radius / Vehicle::tires;
    scene.bodies.push_back(chassis);
    scene.vehicle = {.hub = rounded(Vec{half.x, -half.y, 0.7 * half.z}),
                     .tireMass = rounded(chassis.mass * dice.between(0.01, 0.03)),
                     .radius = radius,
                     .width = rounded(0.7 * radius),
                     .shock = rounded(dice.between(20, 60) / std::sqrt(scene.scale)),
                     .spring = rounded(dice.between(600, 2000) / scene.scale),
                     .travel = rounded(0.7 * radius),
                     .steer = dice.chance(0.5) ? dice.between(-30, 30) : 0,
                     .torque = rounded(torquePerG * dice.between(-0.8, 0.8)),
                     .brake = rounded(torquePerG * dice.between(1, 4))};
    addRoad(draft);
}

void drawCart(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    const Body chassis = drawChassis(draft);
    const Vec half = chassis.parts[0].half;
    const double radius = rounded(scene.scale * dice.between(0.15, 0.25));
    const bool round = dice.chance(0.3);
    Body wheel{.parts = {{round ? Form::Ellipsoid : Form::Cylinder,
                          {radius, round ? radius : rounded(0.4 * radius), radius}}},
               .mass = rounded(chassis.mass * dice.spread(0.01, 0.2)),
               .angles = {0, 0, 90}};
    const double frequency = draft.unitSpin() * dice.between(1.5, 4);
    Joint joint{.kind = JointKind::Suspension,
                .body2 = 0,
                .axis = {0, 1, 0},
                .axis2 = {1, 0, 0},
                .travel = Range{-radius, radius},
                .stiffness = rounded(square(frequency)),
                .damper = rounded(frequency * dice.between(0.1, 0.7)),
                .strength = rounded(chassis.mass * earthGravity * radius * dice.between(-0.1, 0.1))};
    scene.bodies.push_back(chassis);
    for (const double x : {-half.x - 1.1 * radius, half.x + 1.1 * radius}) {
        for (const double z : {-0.7 * half.z, 0.7 * half.z}) {
            joint.body1 = static_cast<int>(scene.bodies.size());
            joint.anchor = wheel.position = onGrid({x, -half.y, z});
            scene.bodies.push_back(wheel);
            scene.joints.push_back(joint);
        }
    }
    addRoad(draft);
}

}  // namespace nwphx::laws
