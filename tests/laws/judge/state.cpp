#include "laws/judge/state.hpp"

namespace nwphx::laws {
namespace {

BodyState readBody(const BuiltBody& body) {
    const int id = body.handle.value;
    std::array<float, 16> m{};
    phBodyGetMatrix(id, m.data());
    const Pose pose{{m[12], m[13], m[14]}, {{m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}}};
    const Vec omega{phBodyGetOmegaX(id), phBodyGetOmegaY(id), phBodyGetOmegaZ(id)};
    return {pose,
            pose * body.massCentre,
            {phBodyGetVelX(id), phBodyGetVelY(id), phBodyGetVelZ(id)},
            omega,
            pose.axes * (body.inertia * (transposed(pose.axes) * omega)),
            phBodyGetSleep(id) != 0};
}

TireState readTire(int vehicle, int tire) {
    return {{phJointVehicleGetTireX(vehicle, tire), phJointVehicleGetTireY(vehicle, tire),
             phJointVehicleGetTireZ(vehicle, tire)},
            phJointVehicleGetTireOmega(vehicle, tire)};
}

}  // namespace

const BodyState& State::body(int index) const {
    static constexpr BodyState world;
    return index == theWorld ? world : bodies[index];
}

State readState(const Scene& scene, const Built& built, int steps) {
    State state{steps, {}, {}};
    state.bodies.reserve(built.bodies.size());
    for (const BuiltBody& body : built.bodies) state.bodies.push_back(readBody(body));
    for (int tire = 1; scene.vehicle && tire <= Vehicle::tires; ++tire)
        state.tires.push_back(readTire(built.vehicle.value, tire));
    return state;
}

}  // namespace nwphx::laws
