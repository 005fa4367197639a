#include "world/locality.hpp"

#include <algorithm>
#include <numeric>

namespace nwphx {
namespace {

constexpr std::size_t leastCrowd = 256;
constexpr unsigned stepsBetweenSorts = 32;
/// Sleepers' contacts are sorted too, which must not cost more than the awake bodies' step.
constexpr std::size_t mostContactsForAwakeBody = 64;

// In slices about a body thick, so that a crowd at rest keeps its order.
void sortAwakeBodies(World& world) {
    Aabb bounds;
    for (const BodyId id : world.awake) bounds.extend(world.bodies[id].centre().cast<float>());
    int axis = 0;
    const float length = bounds.sizes().maxCoeff(&axis);
    const float thickness = std::max(length, 1e-6F) / std::sqrt(static_cast<float>(world.awake.size()));

    std::vector<std::pair<int, BodyId>>& slices = world.workspace.slices;
    slices.clear();
    for (const BodyId id : world.awake) {
        const float along = static_cast<float>(world.bodies[id].centre()[axis]) - bounds.min()[axis];
        slices.emplace_back(static_cast<int>(along / thickness), id);
    }
    std::ranges::sort(slices);
    for (int i = 0; i < std::ssize(slices); ++i) {
        world.awake[i] = slices[i].second;
        world.bodies[world.awake[i]].awakeIndex = i;
    }
}

void sortContacts(World& world) {
    std::vector<ContactId>& places = world.workspace.updating;
    std::vector<int>& starts = world.workspace.planOf;

    places.resize(world.contacts.span());
    starts.assign(world.awake.size() + 2, 0);
    const auto rankOf = [&](ContactId id) {
        const Contact& contact = world.contacts[id];
        const int index = world.bodies[contact.a].awakeIndex;
        return 1 + (index >= 0 ? index : world.bodies[contact.b].awakeIndex);
    };
    world.contacts.forEach([&](ContactId id) { ++starts[rankOf(id) + 1]; });
    std::partial_sum(starts.begin(), starts.end(), starts.begin());

    world.watched.clear();
    world.contacts.forEach([&](ContactId id) {
        const Contact& contact = world.contacts[id];
        const int rank = rankOf(id);
        const ContactId place = places[static_cast<std::size_t>(id)] = static_cast<ContactId>(starts[rank]++);
        world.bodies[contact.a].contacts[contact.placeInA] =
            world.bodies[contact.b].contacts[contact.placeInB] = place;
        if (rank > 0) world.watched.insert(place);
    });
    world.contacts.rearrange(places);
}

}  // namespace

void keepNeighboursTogether(World& world) {
    const std::size_t awake = world.awake.size();
    if (awake < leastCrowd || world.stepNumber % stepsBetweenSorts != 0 ||
        world.contacts.size() > mostContactsForAwakeBody * awake)
        return;
    sortAwakeBodies(world);
    sortContacts(world);
}

}  // namespace nwphx
