// Making and tuning cars. A car is named by its chassis, and wheels count from 0.
#pragma once

#include "world/state/world.hpp"

namespace nwphx {

/// In the chassis' coordinates.
struct WheelPlace {
    Vec3 hub;
    float radius;
    float width;
};

/// Gives a dynamic solid without children four wheels, and air drag in place of its linear damping. If memory
/// runs out, this and the next two change nothing.
void makeCar(World& world, BodyId chassis);
/// Replaces a wheel, or adds one after the last.
void placeWheel(World& world, BodyId chassis, int wheel, const WheelPlace& place);
/// Wheels that the game has not placed are fitted anew.
void setCarBasis(World& world, BodyId chassis, const Quat& basis);
/// The chassis stays, as an ordinary body.
void unmakeCar(World& world, BodyId chassis);

// One that changes nothing wakes nothing.
void setCarControls(World& world, BodyId chassis, const CarControls& controls);
void setCarSettings(World& world, BodyId chassis, const CarSettings& settings);
void setCarGear(World& world, BodyId chassis, int gear);
void setWheelGrip(World& world, BodyId chassis, int wheel, const Vec2& grip);
void setWheelSteering(World& world, BodyId chassis, int wheel, float share);

}  // namespace nwphx
