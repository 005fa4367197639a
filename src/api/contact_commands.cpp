// What each body touched in the last step.
#include "api/guard.hpp"
#include "nwphx.h"
#include "world/contact_report.hpp"

using namespace nwphx;

namespace {

/// One past the end reads as 0, so that a loop from 1 to the count sees each contact too.
const ContactReport& contactFrom(Scene& scene, IntArgument body, IntArgument index) {
    const std::span<const ContactReport> contacts = contactsOf(scene.world, scene.bodyOrFloorFrom(body));
    const auto count = static_cast<int>(contacts.size());
    if (count == 0) refuse(index, "is out of range: the body has no contacts");
    return contacts[intFrom(index, 0, count) % count];
}

}  // namespace

int NWPHX_CALL phBodyGetCollNum(int body) {
    return withScene(__func__, [&](Scene& scene) {
        return static_cast<int>(contactsOf(scene.world, scene.bodyOrFloorFrom(ARG(body))).size());
    });
}

float NWPHX_CALL phBodyGetCollX(int body, int contact) {
    return withScene(__func__, [&](Scene& scene) {
        return static_cast<float>(contactFrom(scene, ARG(body), ARG(contact)).position.x());
    });
}

float NWPHX_CALL phBodyGetCollY(int body, int contact) {
    return withScene(__func__, [&](Scene& scene) {
        return static_cast<float>(contactFrom(scene, ARG(body), ARG(contact)).position.y());
    });
}

float NWPHX_CALL phBodyGetCollZ(int body, int contact) {
    return withScene(__func__, [&](Scene& scene) {
        return static_cast<float>(contactFrom(scene, ARG(body), ARG(contact)).position.z());
    });
}

float NWPHX_CALL phBodyGetCollNX(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).normal.x(); });
}

float NWPHX_CALL phBodyGetCollNY(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).normal.y(); });
}

float NWPHX_CALL phBodyGetCollNZ(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).normal.z(); });
}

float NWPHX_CALL phBodyGetCollFX(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).force.x(); });
}

float NWPHX_CALL phBodyGetCollFY(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).force.y(); });
}

float NWPHX_CALL phBodyGetCollFZ(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).force.z(); });
}

float NWPHX_CALL phBodyGetCollNVel(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).closingSpeed; });
}

float NWPHX_CALL phBodyGetCollTVel(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).slipSpeed; });
}

float NWPHX_CALL phBodyGetCollBVel(int body, int contact) {
    return withScene(__func__,
                     [&](Scene& scene) { return contactFrom(scene, ARG(body), ARG(contact)).crossSpeed; });
}

int NWPHX_CALL phBodyGetCollBody(int body, int contact) {
    return withScene(__func__, [&](Scene& scene) {
        return scene.handleOf(contactFrom(scene, ARG(body), ARG(contact)).other);
    });
}

int NWPHX_CALL phBodyIsCollidedWith(int body1, int body2) {
    return withScene(__func__, [&](Scene& scene) {
        return areInContact(scene.world, scene.bodyOrFloorFrom(ARG(body1)), scene.bodyOrFloorFrom(ARG(body2)))
                   ? 1
                   : 0;
    });
}
