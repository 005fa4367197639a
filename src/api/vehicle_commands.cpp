// Vehicles and their tires.
#include "api/angles.hpp"
#include "api/joint_handles.hpp"
#include "nwphx.h"
#include "world/bodies.hpp"
#include "world/grip.hpp"
#include "world/vehicle.hpp"
#include "world/vehicle_fit.hpp"

using namespace nwphx;

namespace {

/// The game's view of a vehicle. All that a step changes is in the world.
class Vehicle : public JointAssembly {
public:
    static constexpr const char* kindName = "a vehicle";
    static constexpr int mostTires = 32;

    Vehicle(BodyId body, Vec3 upInBody) : chassis(body), up(std::move(upInBody)) {}

    [[nodiscard]] const char* name() const override { return kindName; }
    [[nodiscard]] std::unique_ptr<JointAssembly> clone() const override {
        return std::make_unique<Vehicle>(*this);
    }

    void destroy(World& world) override {
        for (const BodyId tire : tires_) destroyBody(world, tire);
        fitTires(world, chassis);
    }

    /// Tires sit inside their chassis, so the two never collide.
    void setCollides(World& /*world*/, bool /*collide*/) override {}

    void setStiffness(World& world, float stiffness) override {
        stiffness_ = stiffness;
        for (const BodyId tire : tires_) setJointStiffness(world, tireJointId(world, tire), stiffness);
    }

    /// Returns the tire's number.
    int add(World& world, const TireDesign& design, MaterialId material) {
        checkLimit(tires_.size() + 1, mostTires, "tires");
        tires_.push_back(addTire(world, chassis, design, material));
        setStiffness(world, stiffness_);
        return static_cast<int>(tires_.size());
    }

    void reset(World& world) const {
        for (const BodyId tire : tires_) resetTire(world, tire);
    }

    [[nodiscard]] BodyId tireFrom(IntArgument tire) const {
        if (tire.value < 1 || tire.value > static_cast<int>(tires_.size()))
            refuse(tire, "is not a tire of this vehicle");
        return tires_[tire.value - 1];
    }

    BodyId chassis;
    Vec3 up;  ///< in the chassis' axes

private:
    InplaceVector<BodyId, mostTires> tires_;
    float stiffness_ = JointMemory().givenStiffness;
};

/// `work(World&, BodyId tire)`
template <class Work>
auto withTire(const char* command, int vehicle, int tire, const Work& work) noexcept {
    return withScene(command, [&](Scene& scene) {
        const Vehicle& owner = assemblyFrom<Vehicle>(scene, ARG(vehicle));
        const BodyId id = owner.tireFrom(ARG(tire));
        return work(scene.world, id);
    });
}

float readTire(const char* command, int vehicle, int tire, double (*read)(const TireState&)) noexcept {
    return withTire(command, vehicle, tire, [&](const World& world, BodyId id) {
        return static_cast<float>(read(tireState(world, id)));
    });
}

int readHold(const char* command, int vehicle, int tire, bool Footing::*holds) noexcept {
    return withTire(command, vehicle, tire, [&](const World& world, BodyId id) {
        const bool flagsHold = library.options.tireFlags == TireFlags::Holds;
        return footingOf(world, world.bodies[id]).*holds == flagsHold ? 1 : 0;
    });
}

}  // namespace

int NWPHX_CALL phJointVehicleCreate(float upX, float upY, float upZ, int body) {
    return withScene(__func__, [&](Scene& scene) {
        const Vec3 up = directionFrom(ARG(upX), ARG(upY), ARG(upZ));
        const BodyId chassis = scene.bodyFrom(ARG(body));
        const Vec3 upInBody = (scene.world.bodies[chassis].pose.rotation.conjugate() * up).normalized();
        return addAssembly(scene, chassis, std::make_unique<Vehicle>(chassis, upInBody));
    });
}

int NWPHX_CALL phJointVehicleAddTire(int vehicle, float x, float y, float z, float pinX, float pinY,
                                     float pinZ, float mass, float width, float radius, float shock,
                                     float spring, float length, int material) {
    const char* command = __func__;
    return withScene(command, [&](Scene& scene) {
        auto& owner = assemblyFrom<Vehicle>(scene, ARG(vehicle));
        const TireDesign design{.hub = vectorFrom(ARG(x), ARG(y), ARG(z)),
                                .up = owner.up,
                                .pin = directionFrom(ARG(pinX), ARG(pinY), ARG(pinZ)),
                                .mass = nonNegativeFrom(ARG(mass)),
                                .width = std::abs(numberFrom(ARG(width))),
                                .radius = std::abs(numberFrom(ARG(radius))),
                                .shock = std::max(numberFrom(ARG(shock)), 0.0F),
                                .spring = std::max(numberFrom(ARG(spring)), 0.0F),
                                .length = std::abs(numberFrom(ARG(length)))};
        if (design.pin.cross(design.up).norm() < 1e-3F)
            refuse("pinX, pinY and pinZ", "are parallel to the vehicle's up");
        checkLimit(scene.world.bodies.size() + (scene.floor == BodyId::None ? 1 : 0), limits::bodies,
                   "bodies");

        const bool known = material >= 0 && material < scene.world.materials.count();
        if (!known) {
            library.reportError(command, "material " + std::to_string(material) +
                                             " is not a material of this world, and counts as 0");
        }
        return owner.add(scene.world, design, static_cast<MaterialId>(known ? material : 0));
    });
}

void NWPHX_CALL phJointVehicleReset(int vehicle) {
    withScene(__func__, [&](Scene& scene) { assemblyFrom<Vehicle>(scene, ARG(vehicle)).reset(scene.world); });
}

void NWPHX_CALL phJointVehicleSetTireSteer(int vehicle, int tire, float angle) {
    withTire(__func__, vehicle, tire,
             [&](World& world, BodyId id) { steerTire(world, id, jointAngleFrom(ARG(angle))); });
}

void NWPHX_CALL phJointVehicleAddTireTorque(int vehicle, int tire, float torque) {
    withTire(__func__, vehicle, tire,
             [&](World& world, BodyId id) { addTireTorque(world, id, numberFrom(ARG(torque))); });
}

void NWPHX_CALL phJointVehicleSetTireBrake(int vehicle, int tire, float strength, float maxTorque) {
    withTire(__func__, vehicle, tire, [&](World& world, BodyId id) {
        brakeTire(world, id, numberFrom(ARG(strength)), numberFrom(ARG(maxTorque)));
    });
}

void NWPHX_CALL phJointVehicleSetTireSliding(int vehicle, int tire, float sideSpeed, float sideSoftness,
                                             float longSpeed, float longSoftness) {
    withTire(__func__, vehicle, tire, [&](World& world, BodyId id) {
        setTread(world, id,
                 {{numberFrom(ARG(longSpeed)), numberFrom(ARG(sideSpeed))},
                  {numberFrom(ARG(longSoftness)), numberFrom(ARG(sideSoftness))}});
    });
}

float NWPHX_CALL phJointVehicleGetTireX(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return state.pose.position.x(); });
}

float NWPHX_CALL phJointVehicleGetTireY(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return state.pose.position.y(); });
}

float NWPHX_CALL phJointVehicleGetTireZ(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return state.pose.position.z(); });
}

float NWPHX_CALL phJointVehicleGetTirePitch(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return pitchOf(state.pose.rotation); });
}

float NWPHX_CALL phJointVehicleGetTireYaw(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return yawOf(state.pose.rotation); });
}

float NWPHX_CALL phJointVehicleGetTireRoll(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return rollOf(state.pose.rotation); });
}

float NWPHX_CALL phJointVehicleGetTireOmega(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire, [](const TireState& state) -> double { return state.spin; });
}

float NWPHX_CALL phJointVehicleGetTireLoad(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire, [](const TireState& state) -> double { return state.load; });
}

float NWPHX_CALL phJointVehicleGetTireLateralSpeed(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return state.sidewaysSpeed; });
}

float NWPHX_CALL phJointVehicleGetTireLongitudinalSpeed(int vehicle, int tire) {
    return readTire(__func__, vehicle, tire,
                    [](const TireState& state) -> double { return state.lengthwiseSpeed; });
}

int NWPHX_CALL phJointVehicleGetTireAir(int vehicle, int tire) {
    return withTire(__func__, vehicle, tire, [](const World& world, BodyId id) {
        return footingOf(world, world.bodies[id]).touches ? 0 : 1;
    });
}

int NWPHX_CALL phJointVehicleGetTireGrip(int vehicle, int tire) {
    return readHold(__func__, vehicle, tire, &Footing::holdsSideways);
}

int NWPHX_CALL phJointVehicleGetTireTraction(int vehicle, int tire) {
    return readHold(__func__, vehicle, tire, &Footing::holdsLengthwise);
}
