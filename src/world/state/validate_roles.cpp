#include "world/state/validate_roles.hpp"

#include <algorithm>

namespace nwphx {
namespace {

class RoleValidator {
public:
    explicit RoleValidator(const World& world) : world_(world) {}

    const char* run() {
        for (const auto& [id, kinematic] : world_.kinematics)
            require(lives(id) && world_.bodies[id].isKinematic(), "a kinematic state has no body");
        for (const auto& [id, character] : world_.characters)
            require(lives(id) && world_.bodies[id].isCharacter(), "a character has no body");
        for (const BodyId id : world_.heldBrakes) require(isTire(id), "a brake has no tire");
        for (const auto& [id, car] : world_.cars) checkCar(id, car);
        for (const auto& [handle, ragdoll] : world_.ragdolls) checkRagdoll(ragdoll);
        for (const auto& [handle, trigger] : world_.triggers) checkTrigger(trigger);
        world_.joints.forEach([&](JointId id) { checkHiddenJoint(world_.joints[id]); });
        world_.bodies.forEach([&](BodyId id) {
            if (lives(id)) checkBody(id, world_.bodies[id]);
        });
        return fault_;
    }

private:
    bool require(bool holds, const char* fault) {
        if (!holds && fault_ == nullptr) fault_ = fault;
        return holds;
    }

    [[nodiscard]] bool lives(BodyId id) const {
        return world_.bodies.contains(id) && !world_.bodies[id].status.destroyed;
    }
    [[nodiscard]] bool isTire(BodyId id) const {
        return lives(id) && world_.bodies[id].status.role == Role::Tire;
    }

    template <class Kind>
    [[nodiscard]] auto countJoints(const Body& body) const {
        return std::ranges::count_if(body.links.joints, [&](JointId id) {
            return std::holds_alternative<Kind>(world_.joints[id].joint);
        });
    }

    void checkBody(BodyId id, const Body& body) {
        require(body.isKinematic() == world_.kinematics.contains(id), "a kinematic body has no target");
        require(body.isCharacter() == world_.characters.contains(id), "a character's body has no character");
        require(body.shape->isSolid() || !(body.status.role != Role::None || body.settings.trigger),
                "a character, tire or trigger is not solid");
        const auto trigger = world_.triggers.find(body.handle);
        require(!body.settings.trigger || (trigger != world_.triggers.end() && trigger->second.body == id),
                "a trigger's body has no trigger");
        require(countJoints<AxisLockJoint>(body) == (body.settings.locks.linear != 0 ? 1 : 0),
                "a body's locks have not one joint");
        require(!body.immersion.water || world_.waters.contains(body.immersion.volume),
                "a body is in no water");
        if (!require(isTire(id) == (body.links.parent != BodyId::None), "only tires have parents") ||
            !isTire(id))
            return;
        require(body.links.joints.size() == 1 && countJoints<TireJoint>(body) == 1 &&
                    body.links.children.empty() && lives(body.links.parent) &&
                    world_.bodies[body.links.parent].handle == body.handle,
                "a tire is not on its chassis");
    }

    void checkHiddenJoint(const JointLink& link) {
        const bool ofTire = std::holds_alternative<TireJoint>(link.joint);
        const bool ofLock = std::holds_alternative<AxisLockJoint>(link.joint);
        require(!(ofTire || ofLock) || (link.handle == 0 && !link.broken),
                "a hidden joint is known to the game");
        require(!ofTire || (isTire(link.a) && world_.bodies[link.a].links.parent == link.b),
                "a tire joint has no tire");
        require(!ofLock || link.b == BodyId::None, "an axis lock has two bodies");
        require(!std::holds_alternative<GrabJoint>(link.joint) || link.a != BodyId::None,
                "a grab joint has no load");
    }

    void checkCar(BodyId id, const Car& car) {
        require(lives(id) && std::ssize(car.wheels) >= Car::minWheels,
                "a car lacks its chassis or its wheels");
        require(car.state.gear <= car.settings.gears, "a car is in a gear that it has not");
    }

    void checkRagdoll(const Ragdoll& ragdoll) {
        const auto isEarlier = [](int parent, int own) { return parent < own && (parent >= 0) == (own > 0); };
        require(!ragdoll.parts.empty(), "a ragdoll has no parts");
        for (int i = 0; i < std::ssize(ragdoll.parts); ++i) {
            const RagdollPart& part = ragdoll.parts[i];
            require(isEarlier(part.parent, i), "a ragdoll's parts are no tree");
            require(part.bone < std::ssize(ragdoll.bones) && ragdoll.bones[part.bone].part == i,
                    "a ragdoll's part has another's bone");
            require(!isAlive(world_, part.body) || !isTire(part.body.id), "a ragdoll's part is a tire");
        }
        for (int i = 0; i < std::ssize(ragdoll.bones); ++i) {
            require(isEarlier(ragdoll.bones[i].parent, i), "a ragdoll's bones are no tree");
            require(ragdoll.bones[i].part < std::ssize(ragdoll.parts), "a ragdoll's bone has a bad index");
        }
    }

    void checkTrigger(const Trigger& trigger) {
        require(std::ranges::is_sorted(trigger.overlaps, {},
                                       [](const auto& overlap) { return overlap.body.handle; }),
                "a trigger's overlaps are out of order");
    }

    const World& world_;
    const char* fault_ = nullptr;
};

}  // namespace

const char* validateRoles(const World& world) {
    return RoleValidator(world).run();
}

}  // namespace nwphx
