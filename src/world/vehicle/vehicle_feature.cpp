#include "world/vehicle/vehicle_feature.hpp"

#include "world/bodies/activity.hpp"
#include "world/vehicle/suspension_fit.hpp"
#include "world/vehicle/tire_friction.hpp"
#include "world/vehicle/tire_joint.hpp"

namespace nwphx {

void VehicleFeature::prepare(World& world, const StepContext& /*step*/) {
    // A game releases a brake by saying nothing, so each step looks at those that hold a vehicle still.
    std::erase_if(world.heldBrakes, [&](BodyId tire) {
        const float given = tireJointOf(world, tire).input.brakeTorque;
        const float needed = std::abs(TireJoint::brakeTorque(world.joints[tireJointId(world, tire)].state));
        const bool weakened = given == 0 || given < (1 - tuning::idleBraking) * needed;
        if (weakened) wake(world, tire);
        return weakened;
    });
    // By index: fitting may wake more bodies.
    for (std::size_t i = 0; i < world.awake.size(); ++i) {
        if (!world.bodies[world.awake[i]].links.children.empty()) fitTires(world, world.awake[i]);
    }
}

bool VehicleFeature::prepareContact(const World& world, const Contact& contact, const Friction& friction,
                                    ContactConstraint& constraint) const {
    const BodyId tire = world.bodies[contact.a].status.role == Role::Tire ? contact.a : contact.b;
    if (world.bodies[tire].status.role != Role::Tire) return false;
    prepareTireFriction(world, tire, tire == contact.a, friction, constraint);
    return true;
}

// A brake acts for one step, even on a sleeper, whose joints are not solved.
void VehicleFeature::commit(World& world, float /*seconds*/) noexcept {
    for (const BodyId tire : world.heldBrakes) tireJointOf(world, tire).endStep();
}

}  // namespace nwphx
