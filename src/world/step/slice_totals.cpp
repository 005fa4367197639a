#include "world/step/slice_totals.hpp"

namespace nwphx {
namespace {

float impulseOf(const Contact& contact) {
    float sum = 0;
    for (const PersistentManifold& manifold : contact.manifolds) {
        for (const ContactPoint& point : manifold.points) sum += point.impulse;
    }
    return sum;
}

void scaleImpulses(Contact& contact, float factor) {
    for (PersistentManifold& manifold : contact.manifolds) {
        manifold.frictionImpulse = finiteOrZero(manifold.frictionImpulse * factor);
        for (ContactPoint& point : manifold.points) point.impulse = finiteOrZero(point.impulse * factor);
    }
}

}  // namespace

void SliceTotals::clear() {
    contacts_.clear();
}

void SliceTotals::keepJointForces(const World& world, const Islands& islands, bool isFirst) {
    joints_.assign(islands.joints.size(), {});
    if (isFirst) return;
    for (std::size_t i = 0; i < joints_.size(); ++i) {
        const JointState& state = world.joints[islands.joints[i]].state;
        joints_[i].force = state.meanForce;
        for (int row = 0; row < state.rowCount; ++row) joints_[i].rows[row] = state.rows[row].meanForce;
    }
}

void SliceTotals::addJointForces(World& world, const Islands& islands, int slices) const {
    assert(joints_.size() == islands.joints.size());
    const float share = 1 / static_cast<float>(slices);
    for (std::size_t i = 0; i < joints_.size(); ++i) {
        JointState& state = world.joints[islands.joints[i]].state;
        state.meanForce = finiteOrZero(joints_[i].force + state.meanForce * share);
        for (int row = 0; row < state.rowCount; ++row)
            state.rows[row].meanForce =
                finiteOrZero(joints_[i].rows[row] + state.rows[row].meanForce * share);
    }
}

SliceTotals::ContactTotal& SliceTotals::totalOf(const World& world, ContactId id) {
    indexOf_.resize(std::max(indexOf_.size(), world.contacts.span()));
    std::uint32_t& index = indexOf_[static_cast<std::uint32_t>(id)];
    if (index < contacts_.size() && contacts_[index] == id) return totals_[index];
    index = static_cast<std::uint32_t>(contacts_.size());
    totals_.resize(std::max<std::size_t>(totals_.size(), index + 1));
    contacts_.push_back(id);
    totals_[index].impulse = totals_[index].strongest = 0;
    return totals_[index];
}

void SliceTotals::addContacts(const World& world, FoundContacts found) {
    for (const NarrowPhaseOutput& output : found) {
        for (const ContactId id : output.touchChanging) totalOf(world, id);
        for (const ActiveContact& active : output.contacts) {
            const Contact& contact = world.contacts[active.contact];
            const float impulse = impulseOf(contact);
            if (impulse == 0) continue;
            ContactTotal& total = totalOf(world, active.contact);
            total.impulse += impulse;
            if (impulse <= total.strongest) continue;
            total.manifolds = contact.manifolds;
            total.strongest = impulse;
            total.origin = contact.origin;
        }
    }
}

void SliceTotals::finish(World& world, float seconds) {
    for (std::size_t i = 0; i < contacts_.size(); ++i) {
        ContactTotal& total = totals_[i];
        if (total.impulse == 0) continue;
        Contact& contact = world.contacts[contacts_[i]];
        // The last slice's manifolds stay where they tell the story too, since they hold the warm start.
        if (2 * impulseOf(contact) < total.strongest) {
            contact.manifolds.swap(total.manifolds);
            contact.origin = total.origin;
            contact.recyclable = false;
            for (PersistentManifold& manifold : contact.manifolds) manifold.dropWarmStart();
        }
        scaleImpulses(contact, total.impulse / impulseOf(contact));
        contact.seconds = seconds;
    }
}

}  // namespace nwphx
