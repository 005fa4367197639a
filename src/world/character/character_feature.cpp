#include "world/character/character_feature.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/journal.hpp"
#include "world/character/characters.hpp"
#include "world/character/walk.hpp"

namespace nwphx {
namespace {

float footFriction(const World& world, BodyId id, float normalY) {
    if (!world.bodies[id].isCharacter()) return 0;
    const Character& character = world.characters.at(id);
    const bool steep = character.foothold.contactNormalY < character.slopeCosine;
    if (normalY < (steep ? 0.5F * character.foothold.contactNormalY : character.slopeCosine)) return 0;
    constexpr float minDivisor = 0.01F;
    return 1 + tuning::footFrictionMargin * std::sqrt(std::max(1 - square(normalY), 0.0F)) /
                   std::max(normalY, minDivisor);
}

}  // namespace

void CharacterFeature::prepare(World& world, const StepContext& step) {
    for (auto& [id, character] : world.characters) {
        Body& body = world.bodies[id];
        character.foothold = footholdOf(world, id);
        character.move.setZero();
        const Vec3 wanted = withoutAxes(character.walk * step.seconds, body.settings.locks.linear);
        if (wanted.norm() < tuning::minWalk * character.radius) continue;
        forceAwake(world, id);
        if (!body.isSimulated()) continue;
        step.journal.record(world, id);
        character.move = walk(world, id, wanted, step.seconds, scratch_);
        body.state.pose.position += character.move.cast<double>();
        invalidate(world, id, Change::Walked);
    }
}

bool CharacterFeature::prepareContact(const World& world, const Contact& contact,
                                      const Friction& /*friction*/, ContactConstraint& constraint) const {
    if (!world.bodies[contact.a].isCharacter() && !world.bodies[contact.b].isCharacter()) return false;
    const float normalY = constraint.manifold->normal.y();
    constraint.friction =
        Vec2::Constant(footFriction(world, normalY > 0 ? contact.a : contact.b, std::abs(normalY)));
    constraint.frictionCompliance = Vec2::Zero();
    constraint.restitution = 0;
    // At once; but from deep within a kinematic body that has pinched it, no faster than is harmless.
    const float depth = -constraint.manifold->minSeparation();
    const float harmless = tuning::harmlessPenetration * world.bodies[contact.a].shape->innerRadius;
    constraint.depenetrationRate =
        world.bodies[contact.b].isKinematic() && depth > harmless ? harmless / depth : 1;
    return true;
}

void CharacterFeature::commit(World& world, float seconds) noexcept {
    for (auto& [id, character] : world.characters) {
        character.stride = character.move / seconds;
        if (world.bodies[id].isSimulated()) world.bodies[id].history.deltaPose.position += character.move;
    }
}

void CharacterFeature::observe(World& world) {
    for (auto& [id, character] : world.characters) {
        if (world.bodies[id].isSimulated())
            character.foothold = Surroundings(world, id, scratch_).findFoothold();
    }
}

}  // namespace nwphx
