// Cars.
#include "world/vehicle/cars.hpp"

#include "api/angles.hpp"
#include "api/car_calls.hpp"
#include "nwphx.h"
#include "world/vehicle/powertrain.hpp"
#include "world/vehicle/tuning.hpp"
#include "world/vehicle/vehicle.hpp"

using namespace nwphx;

namespace {

float clampedShare(Call& call, FloatArgument share, float min = 0) {
    return std::clamp(call.number(share), min, 1.0F);
}

/// Refuses a negative value, and brings a greater one than `max` down to it.
float boundedSetting(Call& call, FloatArgument value, float max) {
    return std::min(call.nonNegative(value), max);
}

/// `change(CarSettings&)`
template <class Change>
void tuneCar(Call& call, BodyId id, const Change& change) {
    call.run([&](World& world) {
        CarSettings settings = world.cars.at(id).settings;
        change(settings);
        setCarSettings(world, id, settings);
    });
}

int gearFrom(Call& call, BodyId id, IntArgument gear, bool takesNeutral) {
    if (call.accepted() && gear.value >= -1 && gear.value <= call.world().cars.at(id).settings.gears &&
        (gear.value != 0 || takesNeutral))
        return gear.value;
    call.refuse(gear, " is not a gear of this car");
    return 1;
}

/// A getter: `read(const World&, const WheelContact&)`.
template <class Read>
auto readWheelContact(const char* command, int car, int wheel, const Read& read) noexcept {
    Call call(command);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel));
    return call.run([&](const World& world) {
        const Car& owner = world.cars.at(id);
        return read(world, wheelContactOf(world, owner, owner.wheels[index]));
    });
}

float readWheelFigure(const char* command, int car, int wheel, double (*read)(const WheelContact&)) noexcept {
    return readWheelContact(command, car, wheel, [&](const World& /*world*/, const WheelContact& contact) {
        return finiteOrZero(static_cast<float>(read(contact)));
    });
}

float readWheelPose(const char* command, int car, int wheel, double (*read)(const WorldPose&)) noexcept {
    Call call(command);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel));
    return call.run([&](const World& world) {
        return static_cast<float>(read(drawnTirePose(world, world.cars.at(id).wheels[index].tire)));
    });
}

void checkChassis(Call& call, IntArgument body, BodyId id) {
    if (!call.accepted()) return;
    const Body& chassis = call.world().bodies[id];
    const auto isOwn = [&](const auto& vehicle) { return vehicle.second.chassis == id; };
    if (call.world().cars.contains(id)) call.refuse(body, " is a car already");
    if (chassis.isCharacter()) call.refuse(body, " is a character");
    if (call.accepted() && std::ranges::any_of(call.scene().vehicles, isOwn))
        call.refuse(body, " is the chassis of a vehicle");
}

}  // namespace

int NWPHX_CALL phCarCreate(int body) {
    Call call(__func__);
    const BodyId id = call.solid(ARG(body));
    if (call.accepted() && !call.world().bodies[id].isDynamic())
        call.refuse(ARG(body), " is static or kinematic");
    checkChassis(call, ARG(body), id);
    if (call.accepted()) call.limit(call.scene().bodyCount() + Car::minWheels, limits::bodies, "bodies");
    return call.run([&](Scene& scene) {
        makeCar(scene.world, id);
        scene.entities.forgetWheels(body);
        return body;
    });
}

void NWPHX_CALL phCarDestroy(int car) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    call.run([&](Scene& scene) {
        unmakeCar(scene.world, id);
        if (scene.snapshots.empty()) scene.entities.forgetWheels(car);
    });
}

void NWPHX_CALL phCarDrive(int car, float throttle, float steering, float brake, float handbrake) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const CarControls controls{clampedShare(call, ARG(throttle), -1), clampedShare(call, ARG(steering), -1),
                               clampedShare(call, ARG(brake)), clampedShare(call, ARG(handbrake))};
    call.run([&](World& world) { setCarControls(world, id, controls); });
}

float NWPHX_CALL phCarGetSpeed(int car) {
    return readCar(__func__, car, [](const World& world, BodyId id, const Car& read) {
        return carMotionOf(world, id, read).velocity.z() + 0.0F;  // never -0, which Blitz prints
    });
}

float NWPHX_CALL phCarGetRevs(int car) {
    return readCar(__func__, car, [](const World& world, BodyId id, const Car& read) {
        const bool sleeps = world.bodies[id].status.activity != Activity::Awake;
        return (sleeps ? read.settings.idleSpin : read.state.engineSpin) / tuning::spinOfOneRev;
    });
}

int NWPHX_CALL phCarGetGear(int car) {
    return readCar(__func__, car,
                   [](const World& /*world*/, BodyId /*id*/, const Car& read) { return read.state.gear; });
}

void NWPHX_CALL phCarSetAxes(int car, float forwardX, float forwardY, float forwardZ, float upX, float upY,
                             float upZ) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const Vec3 forward = call.direction(ARG(forwardX), ARG(forwardY), ARG(forwardZ));
    const Vec3 up = call.direction(ARG(upX), ARG(upY), ARG(upZ));
    if (up.cross(forward).norm() < 1e-3F) call.refuse("forward and up are parallel");
    call.run([&](Scene& scene) {
        const Vec3 right = up.cross(forward).normalized();
        Mat3 axes;
        axes << right, up, right.cross(up);
        setCarBasis(scene.world, id, Quat(axes).normalized());
        scene.entities.placeWheels(scene.world, id);
    });
}

void NWPHX_CALL phCarSetWheel(int car, int wheel, float x, float y, float z, float radius, float width) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel), 1);
    const WheelPlace place{call.vector(ARG(x), ARG(y), ARG(z)), call.positive(ARG(radius)),
                           call.positive(ARG(width))};
    call.limit(index + 1, Car::maxWheels, "wheels");
    call.createBody([&](Scene& scene) {
        placeWheel(scene.world, id, index, place);
        scene.entities.placeWheels(scene.world, id);
        return 1;
    });
}

int NWPHX_CALL phCarExists(int handle) {
    return Call(__func__, Call::Needs::Nothing).run([&] {
        const Scene* const scene = library.scene.get();
        const bool isBody = scene != nullptr && scene->handles.has(handle, HandleKind::Body);
        return isBody && scene->world.cars.contains(scene->bodyOf(handle)) ? 1 : 0;
    });
}

int NWPHX_CALL phCarGetWheelCount(int car) {
    return readCar(__func__, car, [](const World& /*world*/, BodyId /*id*/, const Car& read) {
        return static_cast<int>(read.wheels.size());
    });
}

int NWPHX_CALL phCarSetWheelEntity(int car, int wheel, int entity, int keepPlace) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel));
    const auto placing = static_cast<Entities::WheelPlacing>(call.integer(ARG(keepPlace), 0, 2));
    return call.run([&](Scene& scene) {
        if (scene.entities.bindWheel(scene.world, id, index, entity, placing)) return 1;
        call.refuse(ARG(entity), " is not a Blitz3D entity");
        return 0;
    });
}

int NWPHX_CALL phCarGetWheelEntity(int car, int wheel) {
    Call call(__func__);
    const int index = wheelFrom(call, carFrom(call, ARG(car)), ARG(wheel));
    return call.run([&](const Scene& scene) { return scene.entities.wheelValueOf(car, index); });
}

void NWPHX_CALL phCarSetWheelSteering(int car, int wheel, float share) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel));
    const float checked = clampedShare(call, ARG(share), -1);
    call.run([&](World& world) { setWheelSteering(world, id, index, checked); });
}

void NWPHX_CALL phCarSetEngine(int car, float torque, float idleRevs, float maxRevs, float braking) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float checkedTorque = call.nonNegative(ARG(torque));
    const float idleSpin = call.nonNegative(ARG(idleRevs)) * tuning::spinOfOneRev;
    const float maxSpin = call.nonNegative(ARG(maxRevs)) * tuning::spinOfOneRev;
    const float share = clampedShare(call, ARG(braking));
    if (maxSpin <= idleSpin) call.refuse("maxRevs is not above idleRevs");
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.torque = checkedTorque;
        settings.idleSpin = idleSpin;
        settings.maxSpin = maxSpin;
        settings.engineBraking = share;
    });
}

float NWPHX_CALL phCarGetEngineTorque(int car) {
    return readCar(__func__, car, [](const World& /*world*/, BodyId /*id*/, const Car& read) {
        return engineTorqueOf(read);
    });
}

void NWPHX_CALL phCarSetTorqueCurve(int car, float at0, float at25, float at50, float at75, float at100) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const std::array curve{call.nonNegative(ARG(at0)), call.nonNegative(ARG(at25)),
                           call.nonNegative(ARG(at50)), call.nonNegative(ARG(at75)),
                           call.nonNegative(ARG(at100))};
    tuneCar(call, id, [&](CarSettings& settings) { settings.torqueCurve = curve; });
}

void NWPHX_CALL phCarSetGears(int car, int count, float firstSpeed, float topSpeed) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int gears = call.integer(ARG(count), 1, CarSettings::maxGears);
    const float first = call.nonNegative(ARG(firstSpeed));
    const float top = call.nonNegative(ARG(topSpeed));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.gears = gears;
        settings.firstSpeed = first;
        settings.topSpeed = top;
        settings.ratios = {};
    });
}

void NWPHX_CALL phCarSetGearRatio(int car, int gear, float ratio) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int checkedGear = gearFrom(call, id, ARG(gear), false);
    const float checkedRatio = call.nonNegative(ARG(ratio));
    tuneCar(call, id,
            [&](CarSettings& settings) { settings.ratios[std::max(checkedGear, 0)] = checkedRatio; });
}

float NWPHX_CALL phCarGetGearRatio(int car, int gear) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int checked = gearFrom(call, id, ARG(gear), true);
    return call.run(
        [&](const World& world) { return std::abs(gearRatioOf(world, world.cars.at(id), checked)); });
}

void NWPHX_CALL phCarSetAutomatic(int car, int automatic) {
    Call call(__func__);
    tuneCar(call, carFrom(call, ARG(car)),
            [&](CarSettings& settings) { settings.automatic = automatic != 0; });
}

void NWPHX_CALL phCarSetGear(int car, int gear) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int checked = gearFrom(call, id, ARG(gear), true);
    call.run([&](World& world) { setCarGear(world, id, checked); });
}

void NWPHX_CALL phCarSetDrivetrain(int car, float frontShare, float lock) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float front = clampedShare(call, ARG(frontShare));
    const float checkedLock = clampedShare(call, ARG(lock));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.frontDrive = front;
        settings.differentialLock = checkedLock;
    });
}

void NWPHX_CALL phCarSetBrakes(int car, float force, float frontShare, float handbrakeForce) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float brake = call.nonNegative(ARG(force));
    const float front = clampedShare(call, ARG(frontShare));
    const float handbrake = call.nonNegative(ARG(handbrakeForce));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.brakeForce = brake;
        settings.frontBraking = front;
        settings.handbrakeForce = handbrake;
    });
}

void NWPHX_CALL phCarSetSteering(int car, float angle, float seconds) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float lock = boundedSetting(call, ARG(angle), tuning::maxSteeringDegrees) * pi / 180;
    const float time = call.nonNegative(ARG(seconds));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.steeringLock = lock;
        settings.steeringSeconds = time;
    });
}

void NWPHX_CALL phCarSetSuspension(int car, float frequency, float damping, float travel) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float hertz = call.nonNegative(ARG(frequency));
    const float ratio = call.nonNegative(ARG(damping));
    const float length = call.nonNegative(ARG(travel));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.frequency = hertz;
        settings.dampingRatio = ratio;
        settings.travel = length;
    });
}

void NWPHX_CALL phCarSetAntiRoll(int car, float front, float rear) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const std::array bars{boundedSetting(call, ARG(front), tuning::maxAntiRoll),
                          boundedSetting(call, ARG(rear), tuning::maxAntiRoll)};
    tuneCar(call, id, [&](CarSettings& settings) { settings.antiRoll = bars; });
}

void NWPHX_CALL phCarSetDrag(int car, float air, float rolling) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const float drag = call.number(ARG(air));
    const float resistance = call.nonNegative(ARG(rolling));
    tuneCar(call, id, [&](CarSettings& settings) {
        settings.drag = drag < 0 ? std::nullopt : std::optional(drag);
        settings.rollingResistance = resistance;
    });
}

void NWPHX_CALL phCarSetWheelGrip(int car, int wheel, float lengthwise, float sideways) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const int index = wheelFrom(call, id, ARG(wheel));
    const Vec2 grip{boundedSetting(call, ARG(lengthwise), tuning::maxTireGrip),
                    boundedSetting(call, ARG(sideways), tuning::maxTireGrip)};
    call.run([&](World& world) { setWheelGrip(world, id, index, grip); });
}

void NWPHX_CALL phCarSetTireMat(int car, int material) {
    Call call(__func__);
    const BodyId id = carFrom(call, ARG(car));
    const MaterialId checked = call.material(ARG(material));
    tuneCar(call, id, [&](CarSettings& settings) { settings.tireMaterial = checked; });
}

void NWPHX_CALL phCarSetAssists(int car, int antiLock, int traction, int steering, int rollover) {
    Call call(__func__);
    tuneCar(call, carFrom(call, ARG(car)), [&](CarSettings& settings) {
        settings.antiLock = antiLock != 0;
        settings.tractionControl = traction != 0;
        settings.steeringAssist = steering != 0;
        settings.rolloverGuard = rollover != 0;
    });
}

int NWPHX_CALL phCarGetWheelGround(int car, int wheel) {
    return readWheelContact(__func__, car, wheel, [](const World& world, const WheelContact& contact) {
        return contact.ground == BodyId::None ? 0 : world.bodies[contact.ground].handle;
    });
}

int NWPHX_CALL phCarGetWheelGroundMat(int car, int wheel) {
    return readWheelContact(__func__, car, wheel, [](const World& /*world*/, const WheelContact& contact) {
        return contact.ground == BodyId::None ? -1 : int{contact.material};
    });
}

float NWPHX_CALL phCarGetWheelSlip(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.slip.x(); });
}

float NWPHX_CALL phCarGetWheelSideSlip(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.slip.y(); });
}

float NWPHX_CALL phCarGetWheelLoad(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.load; });
}

float NWPHX_CALL phCarGetWheelOmega(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.spin; });
}

float NWPHX_CALL phCarGetWheelContactX(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.point.x(); });
}

float NWPHX_CALL phCarGetWheelContactY(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.point.y(); });
}

float NWPHX_CALL phCarGetWheelContactZ(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.point.z(); });
}

float NWPHX_CALL phCarGetWheelContactNX(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.normal.x(); });
}

float NWPHX_CALL phCarGetWheelContactNY(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.normal.y(); });
}

float NWPHX_CALL phCarGetWheelContactNZ(int car, int wheel) {
    return readWheelFigure(__func__, car, wheel,
                           [](const WheelContact& contact) -> double { return contact.normal.z(); });
}

float NWPHX_CALL phCarGetWheelX(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return pose.position.x(); });
}

float NWPHX_CALL phCarGetWheelY(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return pose.position.y(); });
}

float NWPHX_CALL phCarGetWheelZ(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return pose.position.z(); });
}

float NWPHX_CALL phCarGetWheelPitch(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return pitchOf(pose.rotation); });
}

float NWPHX_CALL phCarGetWheelYaw(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return yawOf(pose.rotation); });
}

float NWPHX_CALL phCarGetWheelRoll(int car, int wheel) {
    return readWheelPose(__func__, car, wheel,
                         [](const WorldPose& pose) -> double { return rollOf(pose.rotation); });
}
