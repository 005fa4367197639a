#include "blitz/entity_writer.hpp"

namespace nwphx {

void EntityWriter::write(Entity entity, const WorldPose& pose, PoseParts parts) {
    Vec3 position = pose.position.cast<float>();
    Quat rotation = pose.rotation;
    if (const Entity parent = entity.parent()) {
        const std::optional<Inward> inward = fromWorld(parent);
        if (!inward) return;
        position = (inward->linear * pose.position + inward->offset).cast<float>();
        rotation = (inward->rotation * rotation.cast<double>()).normalized().cast<float>();
    }
    if (parts.position && position.allFinite()) entity.setPosition(position);
    if (parts.rotation && rotation.coeffs().allFinite()) entity.setRotation(rotation);
    entity.markStale(Entity::BothMatrices);
}

std::optional<EntityWriter::Inward> EntityWriter::fromWorld(Entity parent) {
    if (parent == lastParent_) return lastInward_;

    Inward inward = Inward::fromParentOf(parent);
    Entity ancestor = parent.parent();
    for (int depth = 0; ancestor && ancestor != lastParent_; ancestor = ancestor.parent()) {
        if (++depth == deepestHierarchy) return std::nullopt;
        inward = inward.after(Inward::fromParentOf(ancestor));
    }
    lastInward_ = ancestor ? inward.after(lastInward_) : inward;
    lastParent_ = parent;
    return lastInward_;
}

// Along an axis of scale 0 every coordinate gives the same point, so 0 is as good as any.
EntityWriter::Inward EntityWriter::Inward::fromParentOf(Entity entity) {
    const Vec3d shrink = entity.scale().unaryExpr([](float scale) { return scale == 0 ? 0.0 : 1.0 / scale; });
    const Eigen::Quaterniond unturn = entity.rotation().cast<double>().normalized().conjugate();
    const Mat3d undo = shrink.asDiagonal() * unturn.toRotationMatrix();
    return {undo, undo * -entity.position().cast<double>(), unturn};
}

EntityWriter::Inward EntityWriter::Inward::after(const Inward& first) const {
    return {linear * first.linear, linear * first.offset + offset, rotation * first.rotation};
}

}  // namespace nwphx
