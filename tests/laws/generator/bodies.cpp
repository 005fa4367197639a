// Draws shapes and loose bodies.
#include "laws/generator/draft.hpp"
#include "laws/scene/surfaces.hpp"

namespace nwphx::laws {
namespace {

Floats roundedFloats(std::initializer_list<double> values) {
    Floats floats;
    for (const double value : values) floats.push_back(static_cast<float>(rounded(value)));
    return floats;
}

/// From a cube to a plank or a rod of 1 : 10.
Vec drawProportions(Dice& dice, double half) {
    const double least = half * dice.among({0.6, 0.3, 0.1});
    const double a = dice.spread(least, half);
    const double b = dice.spread(least, half);
    return rounded(dice.among<Vec>({{half, a, b}, {a, half, b}}));
}

Part drawConvex(Dice& dice, double half) {
    Part part{dice.among({Form::Box, Form::Box, Form::Ellipsoid, Form::Ellipsoid, Form::Cylinder, Form::Cone,
                          Form::Capsule, Form::Hull}),
              drawProportions(dice, half)};
    Vec& size = part.half;
    if (part.form == Form::Ellipsoid && dice.chance(0.6)) size = rounded(Vec{half, half, half} * 0.7);
    if (part.form == Form::Capsule) size = {dice.between(0.1 * half, 0.6 * half), rounded(half), 0};
    if (part.form == Form::Cylinder || part.form == Form::Cone || part.form == Form::Capsule) size.z = size.x;
    if (part.form != Form::Hull) return part;

    // One point near each end of each axis keeps the hull from being flat.
    const std::array<Vec, 6> ends{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    for (int i = dice.whole(6, 14) - 1; i >= 0; --i) {
        const Vec p = unit(dice.direction() + (i < 6 ? ends[i] * 2 : Vec{})) * 0.99;
        for (const float value : roundedFloats({p.x * size.x, p.y * size.y, p.z * size.z}))
            part.points.push_back(value);
    }
    return part;
}

/// A cup, a ring, a spool or an angle bar.
Part drawConcaveMesh(Dice& dice, double half) {
    const double r = dice.between(0.5 * half, half);
    const double h = dice.between(0.3 * half, half);
    const double wall = dice.between(0.2, 0.5) * std::min(r, h);
    Part part{Form::LathedMesh, {r, h, r}, {}, {}, dice.whole(5, 10)};
    switch (dice.whole(0, 3)) {
        case 0:
            part.points = roundedFloats({0, -h, r, -h, r, h, r - wall, h, r - wall, wall - h, 0, wall - h});
            break;
        case 1:
            part.points = roundedFloats({r - wall, -wall, r, -wall, r, wall, r - wall, wall});
            break;
        case 2:
            part.points = roundedFloats({0, -h, r, -h, wall, 0, r, h, 0, h});
            break;
        default:
            part.form = Form::PrismMesh;
            part.half.z = dice.between(0.2 * half, half);
            part.points = roundedFloats({-r, -h, r, -h, r, wall - h, wall - r, wall - h, wall - r, h, -r, h});
    }
    return part;
}

std::vector<Part> drawTable(Dice& dice, double half) {
    const Vec top{dice.between(0.5 * half, 0.8 * half), rounded(0.05 * half),
                  dice.between(0.4 * half, 0.7 * half)};
    const Vec leg{top.y, dice.between(0.2 * half, 0.5 * half), top.y};
    std::vector<Part> parts{{Form::Box, top, {0, leg.y + top.y, 0}}};
    for (const double x : {leg.x - top.x, top.x - leg.x}) {
        for (const double z : {leg.z - top.z, top.z - leg.z}) parts.push_back({Form::Box, leg, {x, 0, z}});
    }
    return parts;
}

/// Convex parts one above another. They do not overlap, so the volume is the sum of theirs.
std::vector<Part> drawTotem(Dice& dice, double half) {
    std::vector<Part> parts(dice.whole(2, 3));
    double height = 0;
    for (Part& part : parts) {
        part = drawConvex(dice, half / 2);
        part.offset = {dice.between(-0.5, 0.5) * part.half.x, height + part.half.y, 0};
        height += 2 * part.half.y;
    }
    for (Part& part : parts) part.offset = rounded(part.offset - Vec{0, height / 2, 0});
    return parts;
}

}  // namespace

double drawMass(Draft& draft) {
    const double between = draft.dice.spread(1, draft.massRatio);
    return rounded(draft.unitMass()) * draft.dice.among({1.0, between, draft.massRatio});
}

Body drawBody(Draft& draft, double size) {
    Dice& dice = draft.dice;
    Body body;
    switch (dice.whole(0, 11)) {
        case 0:
            body.parts = drawTable(dice, size / 2);
            break;
        case 1:
            body.parts = drawTotem(dice, size / 2);
            break;
        case 2:
            body.parts = {drawConcaveMesh(dice, size / 2)};
            break;
        default:
            body.parts = {drawConvex(dice, size / 2)};
    }
    body.mass = drawMass(draft);
    body.angles = {dice.between(-90, 90), dice.between(-180, 180), dice.between(-180, 180)};
    body.continuous = dice.chance(0.2);
    return body;
}

bool isClear(const Scene& scene, const Body& body) {
    for (const Body& other : scene.bodies) {
        if (&other == &body || other.path) continue;
        if (length(other.position - body.position) < 1.01 * (radiusOf(other) + radiusOf(body))) return false;
    }
    return true;
}

void addProps(Draft& draft, int count, double reach) {
    Scene& scene = draft.scene;
    for (int i = 0; i < count; ++i) {
        Body body = drawBody(draft, scene.scale * draft.dice.between(0.4, 1));
        body.position = draft.dice.inCube(reach);
        body.position.y = 1.02 * radiusOf(body) + gridStep;
        body.position = onGrid(body.position);
        while (!isClear(scene, body)) body.position = onGrid(body.position + Vec{0, 0.2 * scene.scale, 0});
        scene.bodies.push_back(body);
    }
}

void throwBodies(Draft& draft, double vigour) {
    for (Body& body : draft.scene.bodies) {
        if (body.path) continue;
        body.velocity = draft.dice.inCube(vigour * draft.unitSpeed());
        body.omega = draft.dice.inCube(2 * vigour * draft.unitSpin());
    }
}

}  // namespace nwphx::laws
