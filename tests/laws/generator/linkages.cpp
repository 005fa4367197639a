// Draws jointed bodies. Joints are made where the bodies are, so each starts satisfied and within its limits.
#include "laws/generator/draft.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

/// Whole numbers, so that two axes can be exactly at right angles. Half are axes of the world.
Vec drawAxis(Dice& dice) {
    if (dice.chance(0.5)) return dice.among<Vec>({{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
    const Vec axis = dice.direction() * 5;
    return {std::round(axis.x), std::round(axis.y), std::round(axis.z)};
}

Range drawRange(Dice& dice, double most) {
    return {-dice.between(0, most), dice.between(0.1 * most, most)};
}

void drawLimits(Draft& draft, Joint& joint) {
    Dice& dice = draft.dice;
    const JointKind kind = joint.kind;
    if (kind == JointKind::Slider || kind == JointKind::Cork || kind == JointKind::Suspension)
        joint.travel = drawRange(dice, draft.scene.scale);
    if (kind == JointKind::Hinge || kind == JointKind::Cork || kind == JointKind::Universal)
        joint.angle = drawRange(dice, 130);
    if (kind == JointKind::Universal) joint.angle2 = drawRange(dice, 80);
    if (kind != JointKind::Ball) return;

    // A twist has no meaning once the axis is reversed, so it comes only with a cone.
    joint.angle2 = {0, dice.between(10, 100)};
    const double twist = dice.between(10, 90);
    if (dice.chance(0.7)) joint.angle = {-twist, twist};
}

Joint drawJoint(Draft& draft, JointKind kind, int body1, int body2, const Vec& anchor) {
    Dice& dice = draft.dice;
    const std::vector<Body>& bodies = draft.scene.bodies;
    const bool held = body2 == theWorld || bodies[body2].path;
    // A suspension's wheel is the lighter body.
    if (kind == JointKind::Suspension && !held && bodies[body1].mass > bodies[body2].mass)
        std::swap(body1, body2);

    Joint joint{kind, body1, body2, onGrid(anchor), onGrid(anchor), drawAxis(dice)};
    while (joint.axis2 == Vec{}) joint.axis2 = cross(joint.axis, drawAxis(dice));
    if (dice.chance(0.5)) drawLimits(draft, joint);
    if (kind == JointKind::Rope || kind == JointKind::Spring) {
        joint.anchor = onGrid((anchor + bodies[body1].position) / 2);
        if (!held) joint.anchor2 = onGrid((anchor + bodies[body2].position) / 2);
    }
    if (kind == JointKind::Spring || kind == JointKind::Suspension) {
        const double frequency = draft.unitSpin() * dice.spread(1.5, 10);
        const double mass = kind == JointKind::Spring ? bodies[body1].mass : 1;
        joint.stiffness = rounded(mass * square(frequency));
        joint.damper = rounded(mass * frequency * dice.among({0.0, 0.2, 1.0}));
    }
    return joint;
}

JointKind drawJointKind(Dice& dice) {
    using enum JointKind;
    return dice.among({Ball, Ball, Ball, Hinge, Hinge, Hinge, Slider, Cork, Universal, Fixed, Fixed, Rope,
                       Spring, Suspension});
}

/// The point between two bodies where their bounding spheres would meet.
Vec pointBetween(const Body& a, const Body& b) {
    return a.position + (b.position - a.position) * (radiusOf(a) / (radiusOf(a) + radiusOf(b)));
}

}  // namespace

void addLinkage(Draft& draft, Topology topology) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    const int count = topology == Topology::Chain ? dice.whole(2, 6) : dice.whole(3, 6);
    const bool alike = dice.chance(0.4);
    const JointKind common = drawJointKind(dice);
    const auto join = [&](int body1, int body2) {
        const JointKind kind = alike ? common : drawJointKind(dice);
        scene.joints.push_back(
            drawJoint(draft, kind, body1, body2, pointBetween(scene.bodies[body1], scene.bodies[body2])));
    };

    scene.bodies.push_back(drawBody(draft, scene.scale));
    const double bend = topology == Topology::Chain ? dice.among({0.0, 0.5, 2.0}) : 3;
    Vec heading{1, 0, 0};
    for (int i = 1; i < count; ++i) {
        const int parent = topology == Topology::Tree ? dice.whole(0, (i - 1) / 2) : i - 1;
        Body body = drawBody(draft, scene.scale * dice.between(0.6, 1));
        double distance = radiusOf(body) + radiusOf(scene.bodies[parent]) + gridStep;
        do {
            distance *= 1.02;
            heading = unit(heading + dice.direction() * bend);
            body.position = onGrid(scene.bodies[parent].position + heading * distance);
        } while (!isClear(scene, body));
        scene.bodies.push_back(body);
        join(i, parent);
    }
    if (topology == Topology::Loop) join(count - 1, 0);
}

void addLimbs(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    const double yaw = dice.between(-180, 180);
    double pitch = dice.between(-90, 90);
    const bool hung = dice.chance(0.5);
    Vec tip;
    for (int i = 0, count = dice.whole(hung ? 1 : 2, 4); i < count; ++i) {
        const double half = rounded(scene.scale * dice.between(0.35, 0.5));
        const double radius = rounded(scene.scale * dice.between(0.07, 0.15));
        const double lean = sine(pitch * degree);
        const Vec axis{-sine(yaw * degree) * lean, cosine(pitch * degree), cosine(yaw * degree) * lean};
        const Vec reach = axis * (half + 0.1 * radius + gridStep);
        scene.bodies.push_back({{{Form::Capsule, {radius, half, radius}}},
                                drawMass(draft),
                                onGrid(tip - reach),
                                {pitch, yaw, 0}});
        if (i > 0 || hung) {
            const JointKind kind = dice.among({JointKind::Ball, JointKind::Ball, JointKind::Hinge});
            scene.joints.push_back(drawJoint(draft, kind, i, i > 0 ? i - 1 : theWorld, tip));
            if (kind == JointKind::Ball) scene.joints.back().axis = rounded(axis);
        }
        tip = tip - reach * 2;
        pitch = rounded(pitch + dice.between(-30, 30));
    }
}

void addNet(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    const int side = dice.whole(2, 3);
    const double spacing = 0.5 * scene.scale;
    const double radius = rounded(0.4 * spacing);
    const JointKind kind = dice.among({JointKind::Ball, JointKind::Ball, JointKind::Rope});
    for (int i = 0; i < side * side; ++i) {
        const int x = i % side;
        const int z = i / side;
        const Vec place = onGrid(Vec{x - (side - 1) / 2.0, 0, z - (side - 1) / 2.0} * spacing);
        scene.bodies.push_back(
            {{{Form::Ellipsoid, {radius, radius, radius}}}, rounded(draft.unitMass()), place});
        const auto join = [&](int other, const Vec& way) {
            scene.joints.push_back(drawJoint(draft, kind, i, other, place + way * (spacing / 2)));
        };
        join(x > 0 ? i - 1 : theWorld, {-1, 0, 0});
        join(z > 0 ? i - side : theWorld, {0, 0, -1});
        if (x == side - 1) join(theWorld, {1, 0, 0});
        if (z == side - 1) join(theWorld, {0, 0, 1});
    }
}

void hangLinkage(Draft& draft, int holder) {
    Scene& scene = draft.scene;
    const JointKind kind = drawJointKind(draft.dice);
    const Body& first = scene.bodies[0];
    scene.joints.push_back(drawJoint(draft, kind, 0, holder, first.position + Vec{0, radiusOf(first), 0}));
}

void addLoneJoint(Draft& draft, int body) {
    using enum JointKind;
    Scene& scene = draft.scene;
    const JointKind kind = draft.dice.among({UpVector, Plane, DryRolling, Grab});
    Joint joint = drawJoint(draft, kind, body, theWorld, scene.bodies[body].position);
    if (kind == DryRolling)
        joint.strength = rounded(draft.dice.spread(0.03, 1) * square(draft.unitSpin()) / scene.scale);
    if (kind == Grab)
        joint.strength = rounded(draft.dice.spread(0.5, 20) * scene.bodies[body].mass * earthGravity);
    scene.joints.push_back(joint);
}

void addMotors(Draft& draft) {
    Dice& dice = draft.dice;
    Scene& scene = draft.scene;
    scene.drivenSteps = 180;
    for (Joint& joint : scene.joints) {
        if (&joint != &scene.joints.back() && dice.chance(0.5)) continue;
        const bool turns = dice.chance(0.7);
        joint = drawJoint(draft, turns ? JointKind::Hinge : JointKind::Slider, joint.body1, joint.body2,
                          joint.anchor);
        // Unchecked, a slider's motor would drive its body any distance.
        if (!turns) joint.travel = drawRange(dice, scene.scale);

        const double weight = scene.bodies[joint.body1].mass * earthGravity;
        Motor motor{rounded(dice.spread(0.2, 3) * (turns ? draft.unitSpin() : draft.unitSpeed() / 3)),
                    rounded(dice.spread(0.3, 300) * weight * (turns ? scene.scale : 1))};
        if (dice.chance(0.5))
            motor.goal = rounded(dice.between(-1, 1) * (turns ? 120 : scene.scale));
        else
            motor.speed *= dice.sign();
        joint.motor = motor;
    }
}

}  // namespace nwphx::laws
