// Characters.
#include "api/angles.hpp"
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/activity.hpp"
#include "world/characters.hpp"

using namespace nwphx;

namespace {

/// `work(World&, BodyId)`
template <class Work>
auto withCharacter(const char* command, int character, const Work& work) noexcept {
    return withScene(command, [&](Scene& scene) {
        const BodyId id = scene.bodyOrFloorFrom(ARG(character));
        if (!scene.world.bodies[id].character) refuse(ARG(character), "is a body, but not a character");
        return work(scene.world, id);
    });
}

/// `value()` checks the argument.
template <class Value>
void setOnCharacter(const char* command, int character, float Character::*setting,
                    const Value& value) noexcept {
    withCharacter(command, character, [&](World& world, BodyId id) {
        const float given = value();
        if (std::exchange(world.characters.at(id).*setting, given) != given) wake(world, id);
    });
}

}  // namespace

int NWPHX_CALL phCharacterCreate(float radius, float height, float mass) {
    return withScene(__func__, [&](Scene& scene) {
        const ShapePtr shape = makeCharacterShape(positiveFrom(ARG(radius)), nonNegativeFrom(ARG(height)));
        return scene.addBody(shape, spreadThrough(*shape, positiveFrom(ARG(mass))),
                             [&](BodyId id) { makeCharacter(scene.world, id); });
    });
}

void NWPHX_CALL phCharacterWalk(int character, float vx, float vz) {
    withCharacter(__func__, character, [&](World& world, BodyId id) {
        setWalk(world, id, {numberFrom(ARG(vx)), 0, numberFrom(ARG(vz))});
    });
}

int NWPHX_CALL phCharacterJump(int character, float speed) {
    return withCharacter(__func__, character, [&](World& world, BodyId id) {
        return jump(world, id, nonNegativeFrom(ARG(speed))) ? 1 : 0;
    });
}

int NWPHX_CALL phCharacterSetHeight(int character, float height) {
    return withCharacter(__func__, character, [&](World& world, BodyId id) {
        return setCharacterHeight(world, id, nonNegativeFrom(ARG(height))) ? 1 : 0;
    });
}

float NWPHX_CALL phCharacterGetHeight(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return world.characters.at(id).height; });
}

void NWPHX_CALL phCharacterSetStepHeight(int character, float height) {
    setOnCharacter(__func__, character, &Character::stepHeight, [&] { return nonNegativeFrom(ARG(height)); });
}

void NWPHX_CALL phCharacterSetMaxSlope(int character, float angle) {
    setOnCharacter(__func__, character, &Character::slopeCosine, [&] {
        const Quat tilt = rotationFromAngles(std::clamp(numberFrom(ARG(angle)), 0.0F, 80.0F), 0, 0);
        return (tilt * Vec3::UnitY()).y() - Character::slopeTolerance;
    });
}

void NWPHX_CALL phCharacterSetPushForce(int character, float force) {
    setOnCharacter(__func__, character, &Character::pushForce, [&] { return nonNegativeFrom(ARG(force)); });
}

int NWPHX_CALL phCharacterGetGround(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return footholdOf(world, id).tag; });
}

float NWPHX_CALL phCharacterGetGroundNX(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return footholdOf(world, id).normal.x(); });
}

float NWPHX_CALL phCharacterGetGroundNY(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return footholdOf(world, id).normal.y(); });
}

float NWPHX_CALL phCharacterGetGroundNZ(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return footholdOf(world, id).normal.z(); });
}

int NWPHX_CALL phCharacterGetGroundMat(int character) {
    return withCharacter(__func__, character,
                         [](World& world, BodyId id) { return int{footholdOf(world, id).material}; });
}
