// A car is a chassis whose children are its wheels, with an engine, a gearbox and brakes.
#pragma once

#include <array>
#include <optional>

#include "base/inplace_vector.hpp"
#include "world/state/body.hpp"

namespace nwphx {

/// What the driver does. It holds until the game changes it.
struct CarControls {
    float throttle = 0;  ///< -1 to 1
    float steering = 0;  ///< -1 to 1, left to right
    float brake = 0;     ///< 0 to 1
    float handbrake = 0;

    bool operator==(const CarControls&) const = default;
};

/// What a game may tune. A value that is "fitted" follows the car's mass, wheelbase and gravity while it is
/// 0. The defaults are in world/vehicle/tuning.hpp.
struct CarSettings {
    static constexpr int maxGears = 12;

    float torque = 0;    ///< fitted: the engine's, where its curve is 1
    float idleSpin = 0;  ///< the engine's, in radians a second
    float maxSpin = 0;
    float engineBraking = 0;             ///< over `torque`, at `maxSpin`
    std::array<float, 5> torqueCurve{};  ///< at even steps from no spin to `maxSpin`

    int gears = 0;
    float firstSpeed = 0;  ///< fitted: at `maxSpin`, in first gear and in top gear
    float topSpeed = 0;
    std::array<float, maxGears + 1> ratios{};  ///< fitted: reverse, and then each gear
    bool automatic = true;

    float frontDrive = 0;  ///< the front wheels' share of the torque
    float differentialLock = 0;

    float brakeForce = 0;  ///< over the weight
    float frontBraking = 0;
    float handbrakeForce = 0;

    float steeringLock = 0;     ///< radians
    float steeringSeconds = 0;  ///< fitted: from straight to full lock

    float frequency = 0;  ///< fitted: of the springs, in hertz
    float dampingRatio = 0;
    float travel = 0;                 ///< fitted: to the stop on either side
    std::array<float, 2> antiRoll{};  ///< front and rear, over the springs' stiffness

    std::optional<float> drag{};  ///< force over the square of the speed; fitted if none
    float rollingResistance = 0;
    std::optional<MaterialId> tireMaterial{};  ///< in place of the chassis'

    bool antiLock = true;
    bool tractionControl = true;
    bool steeringAssist = true;
    bool rolloverGuard = true;

    bool operator==(const CarSettings&) const = default;
};

struct CarWheel {
    BodyId tire = BodyId::None;
    Vec2 grip = Vec2::Ones();         ///< over its material's friction: lengthwise, then sideways
    std::optional<float> steering{};  ///< its share of the steering angle; if none, 1 in front and 0 behind
    bool placed = false;              ///< by the game

    // These follow from the rest: see fitCar.
    bool isFront = false;
    float massShare = 0;        ///< of the chassis, that it bears at rest
    float maxSideFriction = 0;  ///< beyond which the car would tip before it slid

    bool operator==(const CarWheel&) const = default;
};

/// The scales of a car, which follow from the rest: see fitCar.
struct CarScale {
    float mass = 0;  ///< of the chassis, when it last had one
    float wheelbase = 0;
    float gravity = 0;
    float speed = 0;  ///< over that of a real car in the same state: sqrt(gravity * wheelbase), as a ratio
    float time = 0;   ///< the same for sqrt(wheelbase / gravity)

    bool operator==(const CarScale&) const = default;
};

/// What a step changes.
struct CarState {
    int gear = 1;            ///< -1 is reverse, and 0 neutral
    float shiftSeconds = 0;  ///< that are left of a change of gear
    float engineSpin = 0;    ///< as it sounds
    float steering = 0;      ///< on its way to that of the controls
    bool parked = true;      ///< an automatic gearbox holds it

    bool operator==(const CarState&) const = default;
};

struct Car {
    static constexpr int minWheels = 4;  ///< those of a new one
    static constexpr int maxWheels = 16;

    Quat basis = Quat::Identity();                ///< its right, up and forward, in the chassis' axes
    InplaceVector<CarWheel, maxWheels> wheels{};  ///< in pairs, left and then right
    CarSettings settings{};
    CarControls controls{};
    CarScale scale{};
    CarState state{};

    bool operator==(const Car&) const = default;
};

}  // namespace nwphx
