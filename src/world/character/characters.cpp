#include "world/character/characters.hpp"

#include "shapes/primitives.hpp"
#include "world/bodies/invalidate.hpp"
#include "world/bodies/mass.hpp"
#include "world/bodies/motion.hpp"
#include "world/bodies/settings.hpp"
#include "world/character/surroundings.hpp"

namespace nwphx {

ShapePtr makeCharacterShape(float radius, float height) {
    const ShapePtr capsule = makeCapsule(radius, height, RoundAxis::Y);
    const Pose raised{capsule->bounds.max().y() * Vec3::UnitY()};
    return makeShape(Compound({{{capsule, &std::get<Convex>(capsule->geometry)}, raised}}));
}

void makeCharacter(World& world, BodyId id) {
    Body& body = world.bodies[id];
    assert(body.isDynamic() && body.status.role == Role::None);
    Character& character = world.characters[id];
    character.radius = body.shape->innerRadius;
    character.height = body.shape->bounds.sizes().y();
    character.stepHeight = tuning::defaultStepHeight * character.height;
    character.pushForce = tuning::defaultPushAcceleration * body.mass.value;
    body.status.role = Role::Character;
    body.settings.locks.angular = AxisLocks::all;
    setDamping(world, id, {0, 0});
}

void setCharacterSetting(World& world, BodyId id, float Character::*setting, float value) {
    if (std::exchange(world.characters.at(id).*setting, value) != value)
        invalidate(world, id, Change::Setting);
}

void setWalk(World& world, BodyId id, const Vec3& velocity) {
    world.characters.at(id).walk = clampedLength(velocity, tuning::maxSpeed);
}

bool jump(World& world, BodyId id, float speed) {
    const Foothold foothold = footholdOf(world, id);
    if (foothold.body.id == BodyId::None || speed == 0) return false;
    const Vec3& velocity = world.bodies[id].state.velocity;
    setVelocity(world, id, {velocity.x(), foothold.risingSpeed + speed, velocity.z()});
    world.characters.at(id).foothold = {};
    return true;
}

bool setCharacterHeight(World& world, BodyId id, float height) {
    Character& character = world.characters.at(id);
    const ShapePtr shape = makeCharacterShape(character.radius, height);
    const float growth = shape->bounds.sizes().y() - character.height;
    if (growth == 0) return true;
    if (growth > 0 && world.bodies[id].status.enabled) {
        CharacterScratch scratch;
        Surroundings around(world, id, scratch);
        if (around.climb(Vec3::Zero(), growth).distance < growth - 0.1F * around.skin()) return false;
    }
    setShape(world, id, shape);
    character.height = shape->bounds.sizes().y();
    return true;
}

Foothold footholdOf(const World& world, BodyId id) {
    const Foothold& foothold = world.characters.at(id).foothold;
    const Body& body = world.bodies[id];
    const bool holds =
        body.status.enabled && foothold.feet == body.state.pose.position && isAlive(world, foothold.body);
    return holds ? foothold : Foothold{};
}

}  // namespace nwphx
