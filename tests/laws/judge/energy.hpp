// A scene's mechanical energy, and the work that is put into it.
#pragma once

#include "laws/judge/state.hpp"

namespace nwphx::laws {

struct Energy {
    double kinetic = 0;
    double potential = 0;  ///< of gravity, springs and water
    double doubt = 0;      ///< the most by which the sum may be out, either way

    double total() const { return kinetic + potential; }
};

class EnergyMeter {
public:
    explicit EnergyMeter(const Run& run);

    /// In the run's present state.
    Energy read(const Run& run) const;

private:
    struct Hull {
        Triangles surface;
        double liftPerVolume;
    };

    std::vector<Hull> hulls_;  ///< of each body, if there is water
};

/// An upper bound on the work that motors, hands, tires and kinematic bodies did in the last step.
double workInStep(const Run& run);

/// Of each tire's spring, by the formula that phJointVehicleAddTire follows.
double tireStiffness(const Run& run, const Vehicle& vehicle);

/// How far body 1's anchor lies from body 2's along the joint's axis.
double travelOf(const Run& run, const State& state, const Joint& joint);

/// How much longer than at the start a rope or a spring is.
double stretchOf(const Run& run, const Joint& joint);

}  // namespace nwphx::laws
