#include "world/touch_events.hpp"

#include "world/surfaces.hpp"

namespace nwphx {
namespace {

std::pair<std::int32_t, std::int32_t> tagsOf(const World& world, const Contact& contact) {
    return std::minmax(world.bodies[contact.a].tag, world.bodies[contact.b].tag);
}

/// At the point that took most of the impulse; failing that, the nearest.
WorldEvent beginningOf(const World& world, const Contact& contact) {
    WorldEvent event{.kind = EventKind::TouchBegan,
                     .first = world.bodies[contact.a].tag,
                     .second = world.bodies[contact.b].tag};
    std::pair<float, float> best{-1, 0};
    Vec3 moment = Vec3::Zero();
    for (const ContactPatch& patch : contact.patches) {
        for (const ContactPoint& point : patch.points) {
            const Vec3 place = patch.place + patch.offsetOf(point);
            event.impulse += point.impulse;
            moment += point.impulse * place;
            if (std::pair(point.impulse, -point.separation) <= best) continue;
            best = {point.impulse, -point.separation};
            event.material = materialOn(world.bodies[contact.b], patch.material);
            event.speed = std::max(0.0F, finiteOrZero(-liftAt(patch.liftOf(patch.approach), point)));
            event.position = place;
            event.normal = patch.normal;
        }
    }
    if (event.impulse > 0 && contact.patches.size() == 1) event.position = moment / event.impulse;
    event.impulse = finiteOrZero(event.impulse);
    event.position = (contact.origin + finiteOrZero(event.position).cast<double>()).cast<float>();
    return event;
}

void beginTouch(World& world, Contact& contact) {
    const bool shared = world.bodies[contact.a].sharesTag || world.bodies[contact.b].sharesTag;
    int alone = 0;
    int& count = shared ? world.sharedTouches[tagsOf(world, contact)] : alone;
    if (count == 0) world.events.add(beginningOf(world, contact));
    ++count;
    contact.touching = true;
    contact.touchShared = shared;
}

void reviewTouch(World& world, ContactId id) {
    if (!world.contacts.contains(id)) return;
    Contact& contact = world.contacts[id];
    const bool touches = std::ranges::any_of(contact.patches, [&](const ContactPatch& patch) {
        return contact.isWithinTouch(patch.leastSeparation()) ||
               std::ranges::any_of(patch.points, [](const ContactPoint& point) { return point.impulse > 0; });
    });
    if (touches != contact.touching) touches ? beginTouch(world, contact) : endTouch(world, contact);
}

}  // namespace

void noteTouchEvents(World& world) {
    for (const Findings& findings : world.workspace.usedFindings()) {
        for (const ContactId id : findings.changing) reviewTouch(world, id);
    }
    for (const ContactConstraint& constraint : world.workspace.problem.contacts) {
        if (constraint.pressed && constraint.watcher != ContactConstraint::noWatcher)
            reviewTouch(world, static_cast<ContactId>(constraint.watcher));
    }
}

void endTouch(World& world, Contact& contact) {
    const auto shared =
        contact.touchShared ? world.sharedTouches.find(tagsOf(world, contact)) : world.sharedTouches.end();
    if (contact.touchShared && shared->second > 1) {
        --shared->second;
    } else {
        world.events.add({.kind = EventKind::TouchEnded,
                          .first = world.bodies[contact.a].tag,
                          .second = world.bodies[contact.b].tag,
                          .position = world.bodies[contact.a].pose.position.cast<float>()});
        if (contact.touchShared) world.sharedTouches.erase(shared);
    }
    contact.touching = false;
}

}  // namespace nwphx
