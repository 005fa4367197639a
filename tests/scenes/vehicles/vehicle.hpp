// The vehicle that the tests drive.
#pragma once

#include "scenes/stage.hpp"

namespace nwphx::test {

/// Stands on y = 0 with its springs unloaded, and faces +Z. Tires 1 and 2 are in front; 1 and 3 on the left.
struct TestVehicle {
    static constexpr float chassisMass = 1000;
    static constexpr float tireMass = 20;
    static constexpr float radius = 0.4F;
    static constexpr float wheelbase = 3;
    static constexpr float height = 0.7F;  ///< of the chassis' centre
    static constexpr float mass = chassisMass + 4 * tireMass;
    static constexpr float tireInertia = 0.4F * tireMass * radius * radius;
    static constexpr float rollingMass = mass + 4 * tireInertia / (radius * radius);
    static constexpr std::array<int, 4> tires{1, 2, 3, 4};

    explicit TestVehicle(const Vec3& place = Vec3::Zero(), int material = 0)
        : chassis(undamped(at(place + Vec3(0, height, 0), phBodyCreateBox(2, 0.5F, 4, chassisMass)))),
          handle(phJointVehicleCreate(0, 1, 0, chassis)) {
        for (const int tire : tires) {
            const Vec3 hub = mount(tire);
            phJointVehicleAddTire(handle, hub.x(), hub.y(), hub.z(), 1, 0, 0, tireMass, 0.3F, radius, 40, 400,
                                  0.2F, material);
        }
    }

    static Vec3 mount(int tire) {
        return {tire % 2 == 1 ? -1.0F : 1.0F, radius - height, tire <= 2 ? wheelbase / 2 : -wheelbase / 2};
    }

    [[nodiscard]] Vec3 hub(int tire) const {
        return {phJointVehicleGetTireX(handle, tire), phJointVehicleGetTireY(handle, tire),
                phJointVehicleGetTireZ(handle, tire)};
    }

    [[nodiscard]] Vec3 tireAngles(int tire) const {
        return {phJointVehicleGetTirePitch(handle, tire), phJointVehicleGetTireYaw(handle, tire),
                phJointVehicleGetTireRoll(handle, tire)};
    }

    /// From the mount to the hub, in the chassis' axes.
    [[nodiscard]] Vec3 travel(int tire) const {
        return axes(chassis).transpose() * (hub(tire) - position(chassis)) - mount(tire);
    }

    /// The sum of a getter over the tires.
    template <class Getter>
    [[nodiscard]] auto total(Getter getter) const {
        return getter(handle, 1) + getter(handle, 2) + getter(handle, 3) + getter(handle, 4);
    }

    [[nodiscard]] float speed() const { return velocity(chassis).norm(); }

    void steer(float angle) const {
        for (const int tire : {1, 2}) phJointVehicleSetTireSteer(handle, tire, angle);
    }

    /// Each of these steps for `seconds`, with the same call on every tire before each step.
    void drive(float torque, float seconds) const {
        hold(seconds, [&](int tire) { phJointVehicleAddTireTorque(handle, tire, torque); });
    }
    void brake(float torque, float seconds, float strength = 1) const {
        hold(seconds, [&](int tire) { phJointVehicleSetTireBrake(handle, tire, strength, torque); });
    }

    /// Settles, and then takes 2 s for each 10 units/s.
    void accelerateTo(float wanted) const {
        step(90);
        drive(5 * rollingMass * radius / 4, wanted / 5);
    }

    int chassis;
    int handle;

private:
    static void hold(float seconds, const std::function<void(int)>& call) {
        for (long i = std::lround(seconds / frameTime); i > 0; --i) {
            for (const int tire : tires) call(tire);
            step();
        }
    }
};

/// The plane, with friction 0.5 and restitution 0.
struct VehicleGround : EmptyWorld {
    int ground = stageGround(Ground::Plane);
};

}  // namespace nwphx::test
