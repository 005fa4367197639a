#include "world/contacts/spatial_sort.hpp"

#include <algorithm>
#include <numeric>

namespace nwphx {

void SpatialSort::run(World& world) {
    const std::size_t room = world.contacts.span();
    if (room > tuning::minReleasedItems && room > tuning::releaseRatio * world.contacts.size()) {
        sortContacts(world);
        world.contacts.shrink();
    }

    const std::size_t awake = world.awake.size();
    if (awake < tuning::minBodiesToSort || world.stepNumber % tuning::stepsBetweenSorts != 0 ||
        world.contacts.size() > tuning::maxSortedContactsPerBody * awake)
        return;
    sortAwakeBodies(world);
    sortContacts(world);
}

// In slices about a body thick, so that a crowd at rest keeps its order.
void SpatialSort::sortAwakeBodies(World& world) {
    constexpr float minLength = 1e-6F;  // a crowd at one spot has none
    Aabb bounds;
    for (const BodyId id : world.awake) bounds.extend(world.bodies[id].centre().cast<float>());
    int axis = 0;
    const float length = bounds.sizes().maxCoeff(&axis);
    const float thickness = std::max(length, minLength) / std::sqrt(static_cast<float>(world.awake.size()));

    slices_.clear();
    for (const BodyId id : world.awake) {
        const float along = static_cast<float>(world.bodies[id].centre()[axis]) - bounds.min()[axis];
        slices_.emplace_back(static_cast<int>(along / thickness), id);
    }
    std::ranges::sort(slices_);
    for (int i = 0; i < std::ssize(slices_); ++i) {
        world.awake[i] = slices_[i].second;
        world.bodies[world.awake[i]].status.awakeIndex = i;
    }
}

// A counting sort by awake index, with the sleepers' contacts first.
void SpatialSort::sortContacts(World& world) {
    newIds_.resize(world.contacts.span());
    starts_.assign(world.awake.size() + 2, 0);
    const auto rankOf = [&](ContactId id) {
        const Contact& contact = world.contacts[id];
        const int index = awakeIndexOf(world, contact.a);
        return 1 + (index >= 0 ? index : awakeIndexOf(world, contact.b));
    };
    world.contacts.forEach([&](ContactId id) { ++starts_[rankOf(id) + 1]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    world.activeContacts.clear();
    world.contacts.forEach([&](ContactId id) {
        const Contact& contact = world.contacts[id];
        const int rank = rankOf(id);
        const ContactId newId = newIds_[static_cast<std::size_t>(id)] =
            static_cast<ContactId>(starts_[rank]++);
        world.bodies[contact.a].links.contacts[contact.indexInA] =
            world.bodies[contact.b].links.contacts[contact.indexInB] = newId;
        if (rank > 0) world.activeContacts.insert(newId);
    });
    world.contacts.rearrange(newIds_);
}

}  // namespace nwphx
