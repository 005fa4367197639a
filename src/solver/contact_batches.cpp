#include "solver/contact_batches.hpp"

#include "solver/lane_access.hpp"

namespace nwphx {
namespace {

/// The least separation that the substeps are shown.
float shownFloor(const ContactConstraint& contact, float substep) {
    return hasOverlap(contact, substep) ? -contact.patch->compression * square(substep) : -infinity;
}

}  // namespace

void ContactBatches::pack(std::span<ContactConstraint> contacts, int bodyCount, float substep) {
    contacts_ = contacts;
    substep_ = substep;
    links_.clear();
    for (const ContactConstraint& contact : contacts) {
        const int points = static_cast<int>(contact.patch->points.size());
        links_.push_back({contact.a, contact.b, points - 1 + (contact.b == stillBody ? 4 : 0)});
    }
    colouring_.arrange(links_, bodyCount);
    if (std::ssize(batches_) < colouring_.batchCount()) batches_.resize(colouring_.batchCount());

    for (int index = 0; index < colouring_.batchCount(); ++index) {
        const std::span<const int> lanes = colouring_.batch(index);
        ContactBatch& batch = batches_[index];
        batch = {};
        batch.laneCount = static_cast<int>(lanes.size());
        for (int lane = 0; lane < batch.laneCount; ++lane) packLane(contacts[lanes[lane]], batch, lane);
    }
}

void ContactBatches::packLane(const ContactConstraint& contact, ContactBatch& batch, int lane) const {
    const ContactPatch& patch = *contact.patch;
    batch.a.body[lane] = contact.a;
    batch.b.body[lane] = contact.b;
    setLane(batch.normal, lane, patch.normal);
    setLane(batch.tangent, lane, patch.tangent);
    setLane(batch.leverA, lane, patch.leverA);
    if (contact.b != stillBody) {
        batch.bMoves = true;
        setLane(batch.leverB, lane, patch.leverB);
    }

    const Vec2& friction = contact.friction;
    const float stretch = friction.x() == friction.y() ? 1 : friction.x() / std::max(friction.y(), 1e-6F);
    setLane(batch.coefficient, lane, {friction.x(), stretch, friction.minCoeff()});
    setLane(batch.surfaceSlip, lane, contact.surfaceSlip);
    setLane(batch.friction, lane, patch.frictionForce * substep_);
    batch.creep[0].lane[lane] = contact.creep.x() / substep_;
    batch.creep[1].lane[lane] = contact.creep.y() / substep_;

    const float floor = shownFloor(contact, substep_);
    const int count = static_cast<int>(patch.points.size());
    batch.pointCount = std::max(batch.pointCount, count);
    for (int i = 0; i < count; ++i) {
        const ContactPoint& point = patch.points[i];
        PointLanes& lanes = batch.points[i];
        lanes.x.lane[lane] = point.offset.x();
        lanes.y.lane[lane] = point.offset.y();
        lanes.separation.lane[lane] = std::max(point.separation, floor);
        lanes.impulse.lane[lane] = point.force * substep_;
        lanes.mass.lane[lane] = 1;
    }
}

void ContactBatches::unpack() {
    for (int index = 0; index < colouring_.batchCount(); ++index) {
        const std::span<const int> lanes = colouring_.batch(index);
        ContactBatch& batch = batches_[index];
        for (int lane = 0; lane < batch.laneCount; ++lane) unpackLane(contacts_[lanes[lane]], batch, lane);
    }
}

void ContactBatches::unpackLane(const ContactConstraint& contact, ContactBatch& batch, int lane) const {
    ContactPatch& patch = *contact.patch;
    const float rate = 1 / substep_;
    patch.frictionForce = finiteOrZero(getLane(batch.friction, lane) * rate);
    patch.frictionImpulse += finiteOrZero(getLane(batch.frictionTotal, lane));

    const float floor = shownFloor(contact, substep_);
    float depth = 0;
    for (std::size_t i = 0; i < patch.points.size(); ++i) {
        ContactPoint& point = patch.points[i];
        PointLanes& lanes = batch.points[i];
        point.force = finiteOrZero(lanes.impulse.lane[lane] * rate);
        point.impulse += finiteOrZero(lanes.total.lane[lane]);
        const float separation = lanes.separation.lane[lane];
        depth = std::max(depth, -separation);

        // A share of the overlap, and a little more, so that its removal comes to an end.
        const float overlap = std::max(floor - point.separation, 0.0F);
        const float removed = std::min(overlap, contact.removal * (overlap + 5 * contact.tolerance));
        lanes.separation.lane[lane] = std::max(separation, 0.0F) - removed;
        lanes.impulse.lane[lane] = 0;
    }
    patch.compression = finiteOrZero(depth * square(rate));
}

}  // namespace nwphx
