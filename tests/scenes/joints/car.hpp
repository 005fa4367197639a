#pragma once

#include "scenes/stage.hpp"
#include "support/joints.hpp"

namespace nwphx::test {

/// A chassis and four wheel bodies on suspension joints, standing on y = 0 at the origin and facing +Z.
class JointCar {
public:
    static constexpr float chassisMass = 800;
    static constexpr float wheelMass = 20;
    static constexpr float radius = 0.3F;
    static constexpr float spring = 40;

    /// What a force must accelerate: each wheel counts one and a half times, since it must also spin.
    static constexpr float rollingMass = chassisMass + 4 * 1.5F * wheelMass;

    struct Wheel {
        int body;
        int joint;
        Vec3 mount;  ///< in the chassis
    };

    /// `slope` is the ground's, in degrees.
    explicit JointCar(float slope = 0) {
        const Mat3 tilt = Eigen::AngleAxisf(-slope * degree, Vec3::UnitX()).toRotationMatrix();
        const Vec3 up = tilt.col(1);
        chassis = undamped(at(0.6F * up, phBodyCreateBox(1.6F, 0.4F, 3.4F, chassisMass)));
        phBodySetRot(chassis, -slope, 0, 0);
        for (int i = 0; i < 4; ++i) {
            const Vec3 mount(i % 2 == 0 ? -0.9F : 0.9F, radius - 0.6F, i < 2 ? 1.3F : -1.3F);
            const Vec3 hub = position(chassis) + tilt * mount;
            const int body = undamped(at(hub, phBodyCreateCyl(radius, 0.2F, wheelMass)));
            phBodySetRot(body, 0, 0, 90);
            const int joint = phJointSuspCreate(hub.x(), hub.y(), hub.z(), up.x(), up.y(), up.z(), 1, 0, 0,
                                                spring, 3, chassis, body);
            phJointSuspSetLimit(joint, -0.15F, 0.2F);
            wheels.push_back({body, joint, mount});
        }
    }

    /// Pushes with `force` through all four wheels.
    void drive(
        float force, float seconds, const std::function<void()>& watch = [] {}) const {
        for (long i = std::lround(seconds / frameTime); i > 0; --i) {
            for (const Wheel& wheel : wheels) phJointSuspAddTorque(wheel.joint, force * radius / 4);
            step();
            watch();
        }
    }

    void brake(float force) const {
        for (const Wheel& wheel : wheels)
            phJointSuspSetFriction(wheel.joint, -force * radius / 4, force * radius / 4);
    }

    void steer(float degrees) const {
        for (int i = 0; i < 2; ++i) phJointSuspSetSteer(wheels[i].joint, degrees);
    }

    [[nodiscard]] float speed() const { return velocity(chassis).dot(axes(chassis).col(2)); }

    int chassis;
    std::vector<Wheel> wheels;  ///< the front ones first
};

}  // namespace nwphx::test
