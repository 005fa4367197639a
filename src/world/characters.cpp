#include "world/characters.hpp"

#include "shapes/primitives.hpp"
#include "world/activity.hpp"
#include "world/bodies.hpp"
#include "world/pairs.hpp"
#include "world/surroundings.hpp"
#include "world/walk.hpp"

namespace nwphx {
namespace {

void moveFeet(World& world, Body& body, const Vec3d& feet) {
    body.pose.position = feet;
    measurePose(body);
    coverPose(world, body);
    for (const JointId joint : body.joints) world.joints[joint].memory.disturbed = true;
}

}  // namespace

ShapePtr makeCharacterShape(float radius, float height) {
    const ShapePtr capsule = makeCapsule(radius, height, RoundAxis::Y);
    const Pose raised{capsule->bounds.max().y() * Vec3::UnitY()};
    return makeShape(Compound({{{capsule, &std::get<Convex>(capsule->geometry)}, raised}}));
}

void makeCharacter(World& world, BodyId id) {
    Body& body = world.bodies[id];
    Character& character = world.characters[id];
    character.radius = body.shape->innerRadius;
    character.height = body.shape->bounds.sizes().y();
    character.stepHeight = 0.2F * character.height;
    character.pushForce = 8 * body.mass;
    body.character = true;
    body.locks.angular = AxisLocks::all;
    setDamping(world, id, 0, 0);
}

void setCharacterSetting(World& world, BodyId id, float Character::*setting, float value) {
    if (std::exchange(world.characters.at(id).*setting, value) != value) wake(world, id);
}

void setWalk(World& world, BodyId id, const Vec3& velocity) {
    world.characters.at(id).walk = clampedLength(velocity, greatestSpeed);
}

bool jump(World& world, BodyId id, float speed) {
    const Foothold foothold = footholdOf(world, id);
    if (foothold.body == BodyId::None || speed == 0) return false;
    const Vec3& velocity = world.bodies[id].velocity;
    setVelocity(world, id, {velocity.x(), foothold.risingSpeed + speed, velocity.z()});
    world.characters.at(id).foothold = {};
    return true;
}

bool setCharacterHeight(World& world, BodyId id, float height) {
    Character& character = world.characters.at(id);
    const ShapePtr shape = makeCharacterShape(character.radius, height);
    const float growth = shape->bounds.sizes().y() - character.height;
    if (growth == 0) return true;
    if (growth > 0 && world.bodies[id].enabled) {
        Surroundings around(world, id);
        if (around.climb(Vec3::Zero(), growth).distance < growth - 0.1F * around.nearness()) return false;
    }
    setShape(world, id, shape);
    character.height = shape->bounds.sizes().y();
    return true;
}

Foothold footholdOf(const World& world, BodyId id) {
    const Foothold& foothold = world.characters.at(id).foothold;
    const Body& body = world.bodies[id];
    const bool holds =
        body.enabled && foothold.feet == body.pose.position && isAlive(world, foothold.body, foothold.tag);
    return holds ? foothold : Foothold{};
}

void walkCharacters(World& world, float seconds) {
    for (auto& [id, character] : world.characters) {
        Body& body = world.bodies[id];
        character.foothold = footholdOf(world, id);
        character.start = body.pose.position;
        const Vec3 wanted = withoutAxes(character.walk * seconds, body.locks.linear);
        if (wanted.norm() < 1e-5F * character.radius) continue;
        rouse(world, id);
        if (!body.isMoving()) continue;
        character.move = walk(world, id, wanted, seconds);
        moveFeet(world, body, character.start + character.move.cast<double>());
    }
}

void undoWalks(World& world) noexcept {
    for (auto& [id, character] : world.characters) {
        if (!std::exchange(character.move, Vec3::Zero()).isZero(0))
            moveFeet(world, world.bodies[id], character.start);
    }
}

void finishWalks(World& world, float seconds) noexcept {
    for (auto& [id, character] : world.characters) {
        character.stride = character.move / seconds;
        if (world.bodies[id].isMoving()) world.bodies[id].trail.shift += character.move;
        character.move.setZero();
    }
}

void findFootholds(World& world) {
    for (auto& [id, character] : world.characters) {
        if (world.bodies[id].isMoving()) character.foothold = Surroundings(world, id).findFoothold();
    }
}

}  // namespace nwphx
