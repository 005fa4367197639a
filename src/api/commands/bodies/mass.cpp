// Mass, and how it is spread.
#include "world/bodies/mass.hpp"
#include "api/call.hpp"
#include "nwphx.h"

using namespace nwphx;

namespace {

/// The volume or inertia of a huge body is beyond a float.
float finiteFloat(double amount) {
    return static_cast<float>(std::min<double>(amount, std::numeric_limits<float>::max()));
}

float massFrom(Call& call, BodyId id, FloatArgument mass) {
    const float checked = call.nonNegative(mass);
    if (call.accepted() && checked == 0 && call.world().bodies[id].isCharacter())
        call.refuse(mass.name, " is zero, which a character's cannot be");
    return checked;
}

float momentAbout(const Body& body, int axis) {
    return finiteFloat(body.mass.given * body.mass.inertiaOverMass(axis, axis));
}

}  // namespace

void NWPHX_CALL phBodySetMass(int body, float mass) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const float checkedMass = massFrom(call, id, ARG(mass));
    call.run([&](World& world) { setMass(world, id, checkedMass); });
}

void NWPHX_CALL phBodySetMassMatrix(int body, float mass, float ixx, float iyy, float izz) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const float checkedMass = massFrom(call, id, ARG(mass));
    const Vec3 moments{call.nonNegative(ARG(ixx)), call.nonNegative(ARG(iyy)), call.nonNegative(ARG(izz))};
    call.run([&](World& world) { setMassAndMoments(world, id, checkedMass, moments); });
}

float NWPHX_CALL phBodyGetMass(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.mass.given; });
}

float NWPHX_CALL phBodyGetMassIxx(int body) {
    return readBody(__func__, body, [](const Body& state) { return momentAbout(state, 0); });
}

float NWPHX_CALL phBodyGetMassIyy(int body) {
    return readBody(__func__, body, [](const Body& state) { return momentAbout(state, 1); });
}

float NWPHX_CALL phBodyGetMassIzz(int body) {
    return readBody(__func__, body, [](const Body& state) { return momentAbout(state, 2); });
}

void NWPHX_CALL phBodySetMassCentre(int body, float x, float y, float z) {
    Call call(__func__);
    const BodyId id = call.body(ARG(body));
    const Vec3 centre = call.vector(ARG(x), ARG(y), ARG(z));
    call.run([&](World& world) { setMassCentre(world, id, centre); });
}

float NWPHX_CALL phBodyGetMassCentreX(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.mass.centre.x(); });
}

float NWPHX_CALL phBodyGetMassCentreY(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.mass.centre.y(); });
}

float NWPHX_CALL phBodyGetMassCentreZ(int body) {
    return readBody(__func__, body, [](const Body& state) { return state.mass.centre.z(); });
}

float NWPHX_CALL phBodyGetVolume(int body) {
    return readBody(__func__, body, [](const Body& state) { return finiteFloat(state.mass.volume); });
}
