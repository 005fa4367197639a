#pragma once

#include "world/state/feature.hpp"
#include "world/vehicle/suspension_fit.hpp"
#include "world/vehicle/tire_friction.hpp"

namespace nwphx {

class VehicleFeature final : public Feature {
public:
    void prepare(World& world, const StepContext& /*step*/) override {
        // By index: fitting may wake more bodies.
        for (std::size_t i = 0; i < world.awake.size(); ++i) {
            if (!world.bodies[world.awake[i]].links.children.empty()) fitTires(world, world.awake[i]);
        }
    }

    bool prepareContact(const World& world, const Contact& contact, const Friction& friction,
                        ContactConstraint& constraint) const override {
        const BodyId tire = world.bodies[contact.a].status.role == Role::Tire ? contact.a : contact.b;
        if (world.bodies[tire].status.role != Role::Tire) return false;
        prepareTireFriction(world, tire, tire == contact.a, friction, constraint);
        return true;
    }
};

}  // namespace nwphx
