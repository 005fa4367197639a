#include "world/copying.hpp"

#include "shapes/scaled.hpp"
#include "world/axis_locks.hpp"
#include "world/bodies.hpp"
#include "world/kinematic.hpp"
#include "world/triggers.hpp"

namespace nwphx {
namespace {

struct ScaleGeometry {
    float scale;

    Shape::Geometry operator()(const NullShape& null) const { return null; }
    Shape::Geometry operator()(const Floor& floor) const { return floor; }
    Shape::Geometry operator()(const Convex& convex) const { return scaled(convex, scale); }
    Shape::Geometry operator()(const Compound& compound) const { return scaled(compound, scale); }
    Shape::Geometry operator()(const Level& level) const { return level.scaled(scale); }
    Shape::Geometry operator()(const Terrain& terrain) const { return terrain.scaled(scale); }
};

Character scaledCharacter(const Character& original, float scale) {
    return {
        .radius = original.radius * scale,
        .height = original.height * scale,
        .stepHeight = std::min(original.stepHeight * scale, 1e18F),
        .slopeCosine = original.slopeCosine,
        .pushForce = static_cast<float>(std::min(original.pushForce * square<double>(scale) * scale, 1e20))};
}

}  // namespace

ShapePtr scaledShape(const ShapePtr& shape, float scale) {
    return scale == 1 ? shape : makeShape(std::visit(ScaleGeometry{scale}, shape->geometry));
}

MassProperties scaledMass(const Body& body, float scale) {
    const auto area = square<double>(scale);
    return {body.givenMass() * area * scale, body.massCentre.cast<double>() * scale,
            body.inertiaOverMass * area};
}

void copySettings(World& world, BodyId original, BodyId id, float scale) {
    const Body& from = world.bodies[original];
    Body& body = world.bodies[id];
    body.material = from.material;
    body.groups = from.groups;
    body.feelsGravity = from.feelsGravity;
    body.continuous = from.continuous;
    body.visibleToRays = from.visibleToRays;
    body.linearDamping = from.linearDamping;
    body.angularDamping = from.angularDamping;
    body.rest.threshold = from.rest.threshold;
    body.rest.autoSleep = from.rest.autoSleep;
    body.water = from.water;
    placeBody(world, id, givenPose(world, original));
    lockAxes(world, id, from.locks);
    setKinematic(world, id, from.kinematic);
    setTrigger(world, id, from.trigger);
    if (from.character) world.characters[id] = scaledCharacter(world.characters.at(original), scale);
    body.character = from.character;
}

}  // namespace nwphx
