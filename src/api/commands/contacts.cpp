// What each body touched in the last step.
#include "api/call.hpp"
#include "nwphx.h"
#include "world/queries/contact_report.hpp"

using namespace nwphx;

namespace {

std::span<const ContactReport> contactsFrom(Call& call, IntArgument body) {
    const BodyId id = call.bodyOrFloor(body);
    return call.run([&](Scene& scene) { return scene.contacts.contactsOf(scene.world, id); });
}

/// `read(const ContactReport&)`. One past the end reads as 0, so that a loop from 1 to the count sees each
/// contact too.
template <class Read>
auto readContact(const char* command, int body, int contact, const Read& read) noexcept {
    Call call(command);
    const std::span<const ContactReport> contacts = contactsFrom(call, ARG(body));
    const auto count = static_cast<int>(contacts.size());
    if (count == 0) call.refuse(ARG(contact), " is out of range: the body has no contacts");
    call.integer(ARG(contact), 0, count);
    return call.run([&] { return read(contacts[contact % count]); });
}

}  // namespace

int NWPHX_CALL phBodyGetCollNum(int body) {
    Call call(__func__);
    return static_cast<int>(contactsFrom(call, ARG(body)).size());
}

float NWPHX_CALL phBodyGetCollX(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return static_cast<float>(report.position.x()); });
}

float NWPHX_CALL phBodyGetCollY(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return static_cast<float>(report.position.y()); });
}

float NWPHX_CALL phBodyGetCollZ(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return static_cast<float>(report.position.z()); });
}

float NWPHX_CALL phBodyGetCollNX(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return report.normal.x(); });
}

float NWPHX_CALL phBodyGetCollNY(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return report.normal.y(); });
}

float NWPHX_CALL phBodyGetCollNZ(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return report.normal.z(); });
}

float NWPHX_CALL phBodyGetCollFX(int body, int contact) {
    return readContact(__func__, body, contact, [](const ContactReport& report) { return report.force.x(); });
}

float NWPHX_CALL phBodyGetCollFY(int body, int contact) {
    return readContact(__func__, body, contact, [](const ContactReport& report) { return report.force.y(); });
}

float NWPHX_CALL phBodyGetCollFZ(int body, int contact) {
    return readContact(__func__, body, contact, [](const ContactReport& report) { return report.force.z(); });
}

float NWPHX_CALL phBodyGetCollNVel(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return report.closingSpeed; });
}

float NWPHX_CALL phBodyGetCollTVel(int body, int contact) {
    return readContact(__func__, body, contact, [](const ContactReport& report) { return report.slipSpeed; });
}

float NWPHX_CALL phBodyGetCollBVel(int body, int contact) {
    return readContact(__func__, body, contact,
                       [](const ContactReport& report) { return report.crossSpeed; });
}

int NWPHX_CALL phBodyGetCollBody(int body, int contact) {
    return readContact(__func__, body, contact, [](const ContactReport& report) {
        return library.scene->handleOf(partnerOf(library.scene->world, report));
    });
}

int NWPHX_CALL phBodyIsCollidedWith(int body1, int body2) {
    Call call(__func__);
    const BodyId a = call.bodyOrFloor(ARG(body1));
    const BodyId b = call.bodyOrFloor(ARG(body2));
    return call.run([&](Scene& scene) {
        return areInContact(scene.world, a, b) ||
                       (scene.era == Era::OldGame && touchUnseen(scene.world, a, b))
                   ? 1
                   : 0;
    });
}
