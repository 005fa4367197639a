// Mass, and how it is spread.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/bodies.hpp"

using namespace nwphx;

namespace {

/// The volume or inertia of a huge body is beyond a float.
float finiteFloat(double amount) {
    return static_cast<float>(std::min<double>(amount, std::numeric_limits<float>::max()));
}

float massFrom(const Body& body, FloatArgument mass) {
    if (body.character && nonNegativeFrom(mass) == 0)
        refuse(mass.name, "is zero, which a character's cannot be");
    return nonNegativeFrom(mass);
}

float momentAbout(const Body& body, int axis) {
    return finiteFloat(body.givenMass() * body.inertiaOverMass(axis, axis));
}

}  // namespace

void NWPHX_CALL phBodySetMass(int body, float mass) {
    changeBody(__func__, body,
               [&](World& world, BodyId id) { setMass(world, id, massFrom(world.bodies[id], ARG(mass))); });
}

void NWPHX_CALL phBodySetMassMatrix(int body, float mass, float ixx, float iyy, float izz) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        const Vec3 moments{nonNegativeFrom(ARG(ixx)), nonNegativeFrom(ARG(iyy)), nonNegativeFrom(ARG(izz))};
        setMassAndMoments(world, id, massFrom(world.bodies[id], ARG(mass)), moments);
    });
}

float NWPHX_CALL phBodyGetMass(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.givenMass(); });
}

float NWPHX_CALL phBodyGetMassIxx(int body) {
    return readBody(__func__, body, [&](const Body& state) { return momentAbout(state, 0); });
}

float NWPHX_CALL phBodyGetMassIyy(int body) {
    return readBody(__func__, body, [&](const Body& state) { return momentAbout(state, 1); });
}

float NWPHX_CALL phBodyGetMassIzz(int body) {
    return readBody(__func__, body, [&](const Body& state) { return momentAbout(state, 2); });
}

void NWPHX_CALL phBodySetMassCentre(int body, float x, float y, float z) {
    changeBody(__func__, body, [&](World& world, BodyId id) {
        setMassCentre(world, id, vectorFrom(ARG(x), ARG(y), ARG(z)));
    });
}

float NWPHX_CALL phBodyGetMassCentreX(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.massCentre.x(); });
}

float NWPHX_CALL phBodyGetMassCentreY(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.massCentre.y(); });
}

float NWPHX_CALL phBodyGetMassCentreZ(int body) {
    return readBody(__func__, body, [&](const Body& state) { return state.massCentre.z(); });
}

float NWPHX_CALL phBodyGetVolume(int body) {
    return readBody(__func__, body, [&](const Body& state) { return finiteFloat(state.volume); });
}
