#include "world/vehicle/cars.hpp"

#include "world/bodies/activity.hpp"
#include "world/bodies/lifetime.hpp"
#include "world/bodies/settings.hpp"
#include "world/vehicle/car_fit.hpp"
#include "world/vehicle/tuning.hpp"
#include "world/vehicle/vehicle.hpp"

namespace nwphx {
namespace {

using WheelPlaces = std::array<std::optional<WheelPlace>, Car::maxWheels>;

/// At a lower corner of the chassis' bounds, flush with its side.
WheelPlace fittedPlace(const Body& chassis, const Quat& basis, std::size_t wheel) {
    const Aabb bounds = rotated(chassis.shape->bounds, basis.conjugate());
    const Vec3 size = bounds.sizes();
    const float radius = tuning::wheelRadiusOverLength * size.z();
    const float width = std::min(tuning::wheelWidthOverRadius * radius, size.x() / 4);
    const Vec3 corner((wheel % 2 == 0 ? -1.0F : 1.0F) * (size.x() - width), -size.y(),
                      (wheel < 2 ? 1.0F : -1.0F) * tuning::wheelbaseOverLength * size.z());
    return {basis * (bounds.center() + corner / 2), radius, width};
}

/// Gives `car` a new tire at each of the places, and makes it the chassis' car. All tires are made before any
/// is destroyed.
void rebuildWheels(World& world, BodyId chassis, Car car, const WheelPlaces& places) {
    const std::size_t formerCount = world.bodies[chassis].links.children.size();
    InplaceVector<BodyId, Car::maxWheels> replaced;
    try {
        for (std::size_t i = 0; i < car.wheels.size(); ++i) {
            const std::optional<WheelPlace>& place = places[i];
            if (!place) continue;
            if (car.wheels[i].tire != BodyId::None) replaced.push_back(car.wheels[i].tire);
            const TireDesign design{.hub = place->hub,
                                    .up = car.basis * Vec3::UnitY(),
                                    .pin = car.basis * Vec3::UnitX(),
                                    .mass = 1,  // until it is fitted
                                    .width = place->width,
                                    .radius = place->radius};
            car.wheels[i].tire = createTire(world, chassis, design, 0);
        }
        world.cars.insert_or_assign(chassis, car);
    } catch (...) {
        while (world.bodies[chassis].links.children.size() > formerCount)
            destroyBody(world, world.bodies[chassis].links.children.back());
        throw;
    }
    for (const BodyId tire : replaced) destroyBody(world, tire);
    fitCar(world, chassis, world.cars.at(chassis));
}

}  // namespace

void makeCar(World& world, BodyId chassis) {
    assert(world.bodies[chassis].isDynamic() && world.bodies[chassis].links.children.empty());
    Car car{.settings = tuning::defaultCarSettings};
    car.state.engineSpin = car.settings.idleSpin;
    WheelPlaces places;
    for (std::size_t i = 0; i < Car::minWheels; ++i) {
        car.wheels.push_back({.grip = Vec2::Constant(tuning::defaultTireGrip)});
        places[i] = fittedPlace(world.bodies[chassis], car.basis, i);
    }
    rebuildWheels(world, chassis, car, places);
    setDamping(world, chassis, {0, world.bodies[chassis].settings.damping.angular});
}

void placeWheel(World& world, BodyId chassis, int wheel, const WheelPlace& place) {
    Car car = world.cars.at(chassis);
    assert(wheel >= 0 && wheel <= std::ssize(car.wheels));
    if (wheel == std::ssize(car.wheels)) car.wheels.push_back({.grip = car.wheels.back().grip});
    car.wheels[wheel].placed = true;
    WheelPlaces places;
    places[wheel] = place;
    rebuildWheels(world, chassis, car, places);
}

void setCarBasis(World& world, BodyId chassis, const Quat& basis) {
    Car car = world.cars.at(chassis);
    if (std::exchange(car.basis, basis).coeffs() == basis.coeffs()) return;
    WheelPlaces places;
    for (std::size_t i = 0; i < car.wheels.size(); ++i) {
        const TireDesign& design = tireJointOf(world, car.wheels[i].tire).design;
        places[i] = car.wheels[i].placed ? WheelPlace{design.hub, design.radius, design.width}
                                         : fittedPlace(world.bodies[chassis], basis, i);
    }
    rebuildWheels(world, chassis, car, places);
}

void unmakeCar(World& world, BodyId chassis) {
    for (const CarWheel& wheel : world.cars.at(chassis).wheels) destroyBody(world, wheel.tire);
    world.cars.erase(chassis);
}

void setCarControls(World& world, BodyId chassis, const CarControls& controls) {
    if (std::exchange(world.cars.at(chassis).controls, controls) != controls) wake(world, chassis);
    if (controls.throttle != 0) forceAwake(world, chassis);
}

void setCarSettings(World& world, BodyId chassis, const CarSettings& settings) {
    assert(settings.gears >= 1 && settings.gears <= CarSettings::maxGears && settings.maxSpin > 0);
    Car& car = world.cars.at(chassis);
    if (std::exchange(car.settings, settings) == settings) return;
    car.state.gear = std::min(car.state.gear, settings.gears);
    fitCar(world, chassis, car);
    wake(world, chassis);
}

void setCarGear(World& world, BodyId chassis, int gear) {
    Car& car = world.cars.at(chassis);
    assert(gear >= -1 && gear <= car.settings.gears);
    if (std::exchange(car.state.gear, gear) == gear) return;
    car.state.shiftSeconds = tuning::shiftSeconds * car.scale.time;
    wake(world, chassis);
}

void setWheelGrip(World& world, BodyId chassis, int wheel, const Vec2& grip) {
    if (std::exchange(world.cars.at(chassis).wheels[wheel].grip, grip) != grip) wake(world, chassis);
}

void setWheelSteering(World& world, BodyId chassis, int wheel, float share) {
    if (std::exchange(world.cars.at(chassis).wheels[wheel].steering, share) != share) wake(world, chassis);
}

}  // namespace nwphx
