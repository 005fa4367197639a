#include "solver/contact_batches.hpp"

#include <cstddef>

#include "base/prefetch.hpp"
#include "solver/lane_access.hpp"

namespace nwphx {
namespace {

/// In tolerances.
constexpr float visibleOverlap = 20;

/// The least separation that the substeps are shown: they feel the give of their own spring, but no overlap.
float shownFloor(const ContactConstraint& contact, const ContactPoint& point, float substep) {
    return contact.overlaps ? -point.compression * square(substep) : -infinity;
}

}  // namespace

void ContactBatches::arrange(std::span<ContactConstraint> contacts, int bodyCount, float seconds,
                             float substep) {
    seconds_ = seconds;
    contacts_ = contacts;
    substep_ = substep;
    links_.clear();
    for (const ContactConstraint& contact : contacts) {
        links_.push_back({contact.a, contact.b, contact.pointCount - 1 + (contact.b == stillBody ? 4 : 0)});
    }
    colouring_.arrange(links_, bodyCount);
    makeRoomFor(batches_, colouring_.batchCount());
}

void ContactBatches::prefetchPatches(int index) const {
    if (index >= colouring_.batchCount()) return;
    for (const int contact : colouring_.batch(index)) prefetch(contacts_[contact].patch);
    if (index + 1 == colouring_.batchCount()) return;
    for (const int contact : colouring_.batch(index + 1)) prefetch(&contacts_[contact]);
}

void ContactBatches::pack(int index) {
    prefetchPatches(index + 1);
    const std::span<const int> lanes = colouring_.batch(index);
    int pointCount = 0;
    for (const int contact : lanes) pointCount = std::max<int>(pointCount, contacts_[contact].pointCount);

    ContactBatch& batch = batches_[index];
    clearLanes(&batch, offsetof(ContactBatch, points) + pointCount * sizeof(PointLanes));
    batch.laneCount = static_cast<int>(lanes.size());
    batch.pointCount = pointCount;
    for (int lane = 0; lane < batch.laneCount; ++lane) packLane(contacts_[lanes[lane]], batch, lane);
}

void ContactBatches::packLane(ContactConstraint& contact, ContactBatch& batch, int lane) const {
    const ContactPatch& patch = *contact.patch;
    batch.a.body[lane] = contact.a;
    batch.b.body[lane] = contact.b;
    setLane(batch.normal, lane, patch.normal);
    setLane(batch.tangent, lane, patch.tangent);
    setLane(batch.leverA, lane, patch.leverA);
    batch.recession.lane[lane] = patch.recession;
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

    contact.overlaps = std::ranges::any_of(patch.points, [&](const ContactPoint& point) {
        return -point.separation > point.compression * square(substep_) + contact.slop;
    });
    for (int i = 0; i < contact.pointCount; ++i) {
        const ContactPoint& point = patch.points[i];
        PointLanes& lanes = batch.points[i];
        lanes.x.lane[lane] = point.offset.x();
        lanes.y.lane[lane] = point.offset.y();
        lanes.separation.lane[lane] = std::max(point.separation, shownFloor(contact, point, substep_));
        lanes.impulse.lane[lane] = point.force * substep_;
        lanes.mass.lane[lane] = 1;
    }
}

void ContactBatches::unpack(int index) {
    prefetchPatches(index + 1);
    int lane = 0;
    for (const int contact : colouring_.batch(index)) unpackLane(contacts_[contact], batches_[index], lane++);
}

void ContactBatches::unpackLane(ContactConstraint& contact, ContactBatch& batch, int lane) const {
    ContactPatch& patch = *contact.patch;
    const float rate = 1 / substep_;
    patch.frictionForce = finiteOrZero(getLane(batch.friction, lane) * rate);
    patch.frictionImpulse += finiteOrZero(getLane(batch.frictionTotal, lane));

    for (std::size_t i = 0; i < patch.points.size(); ++i) {
        ContactPoint& point = patch.points[i];
        PointLanes& lanes = batch.points[i];
        point.force = finiteOrZero(lanes.impulse.lane[lane] * rate);
        point.impulse += finiteOrZero(lanes.total.lane[lane]);
        contact.pressed |= point.impulse > 0;
        const float separation = lanes.separation.lane[lane] + patch.recession * seconds_;
        const float floor = shownFloor(contact, point, substep_);
        point.compression = finiteOrZero(std::max(-separation, 0.0F) * square(rate));

        // A share of the overlap, and a little more, so that its removal comes to an end.
        const float overlap = std::max(floor - point.separation, 0.0F);
        if (overlap > visibleOverlap * contact.tolerance) contact.overlapsVisibly = true;
        const float removed = std::min(overlap, contact.removal * (overlap + 5 * contact.tolerance));
        lanes.separation.lane[lane] = std::max(separation, 0.0F) - removed;
        lanes.impulse.lane[lane] = 0;
    }
}

}  // namespace nwphx
