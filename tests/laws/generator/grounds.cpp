// Draws grounds to fit the bodies.
#include "laws/generator/draft.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

/// With room on every side, and overhead for the hills that may lift the bodies.
Ground flatGround(Draft& draft, GroundKind kind) {
    const double scale = draft.scene.scale;
    double reach = 0;
    double top = 0;
    for (const Body& body : draft.scene.bodies) {
        reach =
            std::max(reach, std::max(std::abs(body.position.x), std::abs(body.position.z)) + radiusOf(body));
        top = std::max(top, body.position.y + radiusOf(body));
    }
    Ground ground{kind, rounded(reach + scale * draft.dice.between(1, 4)), rounded(top + 10 * scale),
                  rounded(scale * draft.dice.spread(0.05, 1)), draft.dice.whole(1, 4)};
    if (kind == GroundKind::FineLevel || kind == GroundKind::Terrain) {
        const double cell = scale * draft.dice.between(0.2, kind == GroundKind::Terrain ? 1.5 : 0.5);
        ground.cells = std::clamp(static_cast<int>(2 * ground.halfWidth / cell), 2, 48);
    }
    return ground;
}

void liftScene(Scene& scene, double height) {
    const Vec lift = onGrid({0, height + gridStep, 0});
    for (Body& body : scene.bodies) body.position += lift;
    for (Joint& joint : scene.joints) {
        joint.anchor += lift;
        joint.anchor2 += lift;
    }
    scene.ground.ceiling = rounded(scene.ground.ceiling + lift.y);
}

}  // namespace

GroundKind drawGroundKind(Draft& draft) {
    using enum GroundKind;
    return draft.dice.among({Plane, Boxes, CoarseLevel, FineLevel, Terrain});
}

void addFlatGround(Draft& draft, GroundKind kind) {
    draft.scene.ground = flatGround(draft, kind);
}

void addValley(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    Ground& ground = scene.ground =
        flatGround(draft, dice.among({GroundKind::FineLevel, GroundKind::Terrain}));
    ground.halfWidth = rounded(scene.scale * dice.spread(20, 200));
    ground.cells = dice.whole(16, 64);
    ground.bowl = rounded(dice.between(0.2, 0.5) / ground.halfWidth);
    ground.ceiling = rounded(1.5 * ground.halfWidth);

    // Above the highest corner of any cell that a body is over.
    const Vec side = onGrid({0.7 * ground.halfWidth, 0, dice.between(0, 0.3) * ground.halfWidth});
    const double margin = 2 * ground.halfWidth / ground.cells + 2 * scene.scale;
    for (Body& body : scene.bodies) body.position += side;
    liftScene(scene, ground.bowl * (square(side.x + margin) + square(side.z + margin)));
}

void addGround(Draft& draft, GroundKind kind, double clearance) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    Ground& ground = scene.ground = flatGround(draft, kind);
    if (kind > GroundKind::Boxes && dice.chance(0.75)) {
        // Slopes of up to 20 degrees on the hills, and up to 17 at the sides of the bowl.
        ground.hillWidth = rounded(scene.scale * dice.between(1.5, 5));
        ground.hillHeight = rounded(ground.hillWidth * dice.between(0.02, 0.25));
        if (dice.chance(0.4)) ground.bowl = rounded(dice.between(0.03, 0.15) / ground.halfWidth);
    }
    double bottom = scene.bodies[0].position.y;
    for (const Body& body : scene.bodies) bottom = std::min(bottom, body.position.y - radiusOf(body));
    liftScene(scene, ground.hillHeight + 2 * ground.bowl * square(ground.halfWidth) + clearance - bottom);
}

}  // namespace nwphx::laws
